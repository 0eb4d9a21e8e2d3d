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

/** The states that an actor goes through from now on, even those that `always` leaves before anyone can look. */
export function statesVisitedBy(actor) {
  const visited = [];
  actor.system.inspect((event) => {
    if (event.type === '@xstate.microstep' && event.actorRef === actor) visited.push(event.snapshot.value);
  });
  return visited;
}

/** Notes which of a machine's transitions are taken by the actors that are given `inspect`. */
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
