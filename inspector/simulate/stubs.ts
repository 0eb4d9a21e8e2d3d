import type { AnyActorLogic, AnyStateMachine, EventObject, Snapshot } from 'xstate';

export const OUTCOMES = {
  done: 'xstate.promise.resolve',
  error: 'xstate.promise.reject',
  snapshot: 'xstate.observable.next',
} as const;

/** Stands in for a promise, a callback or any other actor that is no machine. It does nothing until told its outcome. */
export const stubActor = (): AnyActorLogic => ({
  getInitialSnapshot: (_, input: unknown) => ({
    status: 'active',
    output: undefined,
    error: undefined,
    input,
  }),
  getPersistedSnapshot: (snapshot: Snapshot<unknown>) => snapshot,
  transition(snapshot: object, { type, data }: EventObject & { readonly data?: unknown }) {
    if (type === OUTCOMES.done) return { ...snapshot, status: 'done', output: data };
    if (type === OUTCOMES.error) return { ...snapshot, status: 'error', error: data };
    if (type === OUTCOMES.snapshot) return { ...snapshot, context: data };
    return type === 'xstate.stop' ? { ...snapshot, status: 'stopped' } : snapshot;
  },
});

/** A module may leave actors and delays for its app to `provide`. */
export function fillGaps(machine: AnyStateMachine): void {
  const orElse = <Table extends object>(table: Table, standIn: () => unknown): Table =>
    new Proxy(table, { get: (_, name): unknown => Reflect.get(table, name) ?? standIn() });
  const { actors, delays } = machine.implementations;
  machine.implementations = {
    ...machine.implementations,
    actors: orElse(actors, stubActor),
    // Timers wait for a click, so no length is needed, and any real number would be shown as a fact.
    delays: orElse(delays, () => NaN),
  };
}
