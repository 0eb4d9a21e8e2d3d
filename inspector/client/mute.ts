import type { Watchable } from './watch.ts';

/**
 * XState copies every inspection event for whoever inspects, which alone makes a step a third slower. So where
 * `inspect` is all that was given to a new root, its system sends none while `isWanted` says no.
 */
export function muteWhileIdle(root: Watchable, inspect: unknown, isWanted: () => boolean): void {
  if (root.options.inspect !== inspect) return;
  const { system } = root;
  const { _sendInspectionEvent: send, inspect: subscribe } = system as unknown as Inspectable;
  let isShared = false;
  Object.assign(system, {
    _sendInspectionEvent(event) {
      if (isShared || isWanted()) send.call(system, event);
    },
    inspect(observer) {
      isShared = true;
      return subscribe.call(system, observer);
    },
  } satisfies Inspectable);
}

interface Inspectable {
  readonly _sendInspectionEvent: (event: unknown) => void;
  readonly inspect: (observer: unknown) => unknown;
}
