import type { MachineEvent } from '../../../inspector/journal/protocol.ts';
import type { Message } from './recording.ts';

/** `saved` is a history in a file, which has no link at all. */
export type Link = 'connecting' | 'open' | 'lost' | 'ended' | 'saved';

export type Send = (service: string, event: MachineEvent) => void;

/**
 * What feeds the page. It reports its link as `open`, then hands over a journal's messages, from a reset on.
 * `whenDrawn` resolves once the page has next been drawn with its chart.
 */
export type Transport = (
  onMessage: (message: Message) => void,
  onLink: (link: Link) => void,
  whenDrawn: () => Promise<void>,
) => Send;

/** One of a journal's messages, in which a registration's machine and state are still JSON text. */
export interface RawMessage {
  readonly type: string;
  readonly machine: string;
  readonly state: string;
}

export const readMessage = (text: string): Message => unwrapped(JSON.parse(text) as RawMessage);

/** Reads a message as @xstate/inspect's receiver would, for one that has not passed through it. */
export function unwrapped(message: RawMessage): Message {
  if (message.type !== 'service.register') return message as unknown as Message;
  const [config, state] = [message.machine, message.state].map((part): unknown => JSON.parse(part));
  return { ...message, machine: { config }, state } as unknown as Message;
}
