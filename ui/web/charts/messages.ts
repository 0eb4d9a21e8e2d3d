import type { MachineEvent } from '../../../inspector/journal/protocol.ts';

/** What the visualizer posts to the page around it: a key that was meant for the prompt, or an event to play. */
export type FrameMessage =
  { readonly key: string } | { readonly service: string; readonly event: MachineEvent };
