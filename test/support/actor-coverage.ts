/** Every transition that a machine declares, `always` and `after` included, by a name like `idle: go #2`. */
function transitionsOf(state) {
  const lists = [...state.transitions, ['always', state.always ?? []]];
  return [
    ...lists.flatMap(([event, list]) =>
      list.map((transition, index) => [transition, `${state.id}: ${event} #${index + 1}`]),
    ),
    ...Object.values(state.states).flatMap(transitionsOf),
  ];
}

/**
 * Notes which of a machine's transitions its actors take. Give `inspect` to each `createActor` of a test
 * file, and let the file's last test expect `untaken()` to be empty.
 */
export function actorCoverage(machine) {
  const untaken = new Map(transitionsOf(machine.root));
  return {
    inspect(event) {
      if (event.type !== '@xstate.microstep') return;
      for (const transition of event._transitions) untaken.delete(transition);
    },
    untaken: () => [...untaken.values()],
  };
}
