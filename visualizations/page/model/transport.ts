import type { MachineEvent } from '../../inspection/protocol.ts';
import type { Message } from './recording.ts';

/** `saved` is a history in a file, which has no link at all. */
export type Link = 'connecting' | 'open' | 'lost' | 'ended' | 'saved';

export type Send = (service: string, event: MachineEvent) => void;

/** What feeds the page. It reports its link as `open`, then hands over a journal's messages, from a reset on. */
export type Transport = (onMessage: (message: Message) => void, onLink: (link: Link) => void) => Send;

/** Reads one of a journal's messages as @xstate/inspect's receiver would, for a transport that has no socket. */
export function readMessage(text: string): Message {
  const message = JSON.parse(text) as { type: string; machine: string; state: string };
  if (message.type !== 'service.register') return message as unknown as Message;
  const [config, state] = [message.machine, message.state].map((part): unknown => JSON.parse(part));
  return { ...message, machine: { config }, state } as unknown as Message;
}
