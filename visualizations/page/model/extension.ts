import type { VNode } from 'preact';
import type { Marks } from './marks.ts';
import type { Message, RecordedGroup, Service } from './recording.ts';

/**
 * Where the workbench adds to the page. Only the served page is given one, so that a published page or a saved history
 * holds none of its code. Where it answers nothing, the page is as it would be without it.
 */
export interface Extension {
  /** Is handed each message before the page takes it, and may give another in its place. */
  hear(message: Message): Message | undefined;
  /** Called after each message, once there is enough to draw. */
  onHeard(): void;
  /** The service for the overview. */
  followed(): Service | undefined;
  /** In place of the guide. */
  top(): VNode | undefined;
  /** In the stage's bar. */
  views(): VNode | undefined;
  /** In place of the stage. */
  stage(): VNode | undefined;
  /** Under the stage. */
  bottom(): VNode | undefined;
  markChart(service: Service, marks: Marks): Marks | undefined;
  markStory(group: RecordedGroup): string | undefined;
  /** The same function for as long as it would draw the same. */
  markMap(): ((svg: Element) => void) | undefined;
}
