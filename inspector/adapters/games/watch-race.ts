import type { Actor, ActorRefLike, SnapshotFrom, StateValue } from 'xstate';
import type { balloon } from '../../../machines/balloon.ts';
import type { race, RaceEvent, RaceSnapshot } from '../../../machines/race.ts';
import { BALLOON, RACE } from '../../../machines/race-charts.ts';
import type { Chart } from '../../../src/statechart/chart.ts';
import type { Json } from '../../../src/util/json.ts';
import type { Journal, Observation } from '../../journal/journal.ts';
import { WEIGHT } from '../../journal/protocol.ts';
import { atRest, readMicrostep } from './microstep.ts';

const EVENTS: readonly RaceEvent['type'][] = ['start', 'pause', 'resume', 'step', 'slower', 'faster'];
const NEW_RACE = 'new race';

/** Leaves out the sightings, since each balloon shows its own position. */
function raceContext({ context: { seed, steps, speed, course, sightings, winners } }: RaceSnapshot): Json {
  const farthest = Math.max(...sightings.map(({ x }) => x));
  const names = winners.map((winner) => sightings[winner]?.colour.name ?? '');
  return { seed, steps, speed, finish: course.finish, farthest, winners: names };
}

function balloonContext({ context: { colour, target, x, y } }: SnapshotFrom<typeof balloon>): Json {
  return { colour: colour.name, hex: colour.hex, target, x, y };
}

/** Shows this race from now on, in place of whatever was shown. With `onNewRace` the page can ask for another. */
export function watchRace(journal: Journal, actor: Actor<typeof race>, onNewRace?: () => void): void {
  const first = actor.getSnapshot();
  journal.begin({ title: `race, seed ${first.context.seed}`, isRace: true });
  const parent = journal.add({
    name: 'race',
    machine: RACE,
    value: first.value,
    context: raceContext(first),
    controls: {
      accepts: onNewRace ? [...EVENTS, NEW_RACE] : EVENTS,
      send: ({ type }) => (type === NEW_RACE ? onNewRace?.() : actor.send({ type } as RaceEvent)),
    },
  });
  const watched = new Map<
    ActorRefLike,
    { readonly service: string; readonly chart: Chart; value: StateValue }
  >();
  watched.set(actor, { service: parent, chart: RACE.chart, value: first.value });
  for (const child of first.context.balloons) {
    const snapshot = child.getSnapshot();
    const { value } = snapshot;
    const name = `balloon ${child.id} (${snapshot.context.colour.name})`;
    const service = journal.add({ name, machine: BALLOON, parent, value, context: balloonContext(snapshot) });
    watched.set(child, { service, chart: BALLOON.chart, value });
  }

  let observations: Observation[] = [];
  let steps = first.context.steps;
  actor.system.inspect((inspected) => {
    const known = watched.get(inspected.actorRef);
    const isRace = inspected.actorRef === actor;
    if (inspected.type === '@xstate.microstep' && known && inspected.event.type !== 'xstate.stop') {
      const step = readMicrostep(known.chart, known.value, inspected);
      const context = isRace
        ? raceContext(inspected.snapshot as RaceSnapshot)
        : balloonContext(inspected.snapshot as SnapshotFrom<typeof balloon>);
      known.value = step.to;
      observations.push({
        ...step,
        service: known.service,
        context,
        weight: isRace ? WEIGHT.routine : WEIGHT.background,
      });
    } else if (inspected.type === '@xstate.snapshot' && known) {
      const last = observations.at(-1);
      if (last?.service !== known.service) return;
      observations[observations.length - 1] = atRest(known.chart, last);
      if (!isRace) return;
      const before = steps;
      steps = actor.getSnapshot().context.steps;
      journal.record(steps > before ? `Step ${steps}` : inspected.event.type, observations);
      observations = [];
    }
  });
}
