// The last move of a path into a dead end, and all that is known of it: from the finding, and from the steps that the
// game really took. Nothing is marked for a finding that the present version's check has not made.
import { onChart } from '../../../inspector/adapters/games/puzzle-step.ts';
import { withoutChanges } from '../../../inspector/journal/changes.ts';
import type { Finding } from '../../../inspector/journal/workbench.ts';
import { stateName } from '../../../src/statechart/statechart.ts';
import type { FloorPlan } from '../../../src/world/floor-plan.ts';
import type { Marks } from '../model/marks.ts';
import type { Entry, RecordedGroup, Recording, Service } from '../model/recording.ts';
import { hasMoved } from '../model/rows.ts';
import { standingOf } from './standing.ts';

export interface Taken {
  readonly service: Service;
  readonly transition: number;
}

export interface FatalMove {
  readonly finding: Finding;
  readonly group: RecordedGroup;
  /** The player's room before it and after it. */
  readonly from: string | undefined;
  readonly to: string | undefined;
  /** Whether `taken` is the rule that the check blames. If not, it is all that answered the move or changed a state. */
  readonly isBlamed: boolean;
  readonly taken: readonly Taken[];
  /** The states of each puzzle that no play can enter any more. */
  readonly closed: readonly { readonly service: Service; readonly states: readonly number[] }[];
}

/** The player's room just before a step group. */
function roomBefore({ plan, groups }: Recording, id: number): string | undefined {
  const steps = groups.filter((group) => group.id >= id).flatMap(({ entries }) => entries);
  const changes = steps.flatMap(({ step }) => step.plan ?? []);
  return (withoutChanges(plan, changes) as FloorPlan | undefined)?.here;
}

const takenIn = ({ service, step }: Entry): Taken[] =>
  step.considered.filter(({ taken }) => taken === true).map(({ transition }) => ({ service, transition }));

/** A clock that ticks in every turn says nothing about this one. */
function isTelling({ service, step }: Entry): boolean {
  const { type, actor = 'player' } = step.event;
  return (
    service.parent !== undefined && (hasMoved(step) || (/^(try|did)\./.test(type) && actor === 'player'))
  );
}

function read(recording: Recording, finding: Finding, group: RecordedGroup): FatalMove {
  const { rule, closedStates = [] } = finding;
  const puzzles = [...recording.services.values()].filter(({ parent }) => parent);
  const owner = puzzles.find(({ name }) => name === rule?.puzzle);
  const index = owner && rule && onChart(owner.machine.chart, rule)?.index;
  const blamed = owner && index !== undefined ? [{ service: owner, transition: index }] : undefined;
  const closed = puzzles.map((service) => {
    const { chart } = service.machine;
    const isClosed = (state: number): boolean =>
      closedStates.includes(`${service.name}.${stateName(chart, state)}`);
    return {
      service,
      states: chart.states
        .slice(1)
        .map((state) => state.index)
        .filter(isClosed),
    };
  });
  return {
    finding,
    group,
    from: roomBefore(recording, group.id),
    to: roomBefore(recording, group.id + 1),
    isBlamed: blamed !== undefined,
    taken: blamed ?? group.entries.filter(isTelling).flatMap(takenIn),
    closed: closed.filter(({ states }) => states.length > 0),
  };
}

const known = new WeakMap<RecordedGroup, FatalMove>();

/** Always the same object for one move. */
export function fatalMoveIn(recording: Recording): FatalMove | undefined {
  const standing = recording.workbench && standingOf(recording.workbench);
  if (standing?.kind !== 'current' || standing.finding.mark === undefined) return undefined;
  const { finding } = standing;
  // The opening is the first step group, and each line of the path makes one more.
  const id = (finding.path?.lines.length ?? 0) + 1;
  const group = recording.groups[id - recording.groupsBefore - 1];
  if (!group) return undefined;
  const move = known.get(group) ?? read(recording, finding, group);
  known.set(group, move);
  return move;
}

export const puzzleToShow = (move: FatalMove | undefined): Service | undefined =>
  (move?.taken[0] ?? move?.closed[0])?.service;

/** A transition into a state that is closed off can never be taken, since it would enter it. */
export function withFatalMove({ finding, taken, closed }: FatalMove, service: Service, marks: Marks): Marks {
  const [states, transitions] = [new Map(marks.states), new Map(marks.transitions)];
  const shut = closed.find((each) => each.service === service)?.states ?? [];
  for (const state of shut) states.set(state, 'closed');
  for (const { index, source, targets } of service.machine.chart.transitions)
    if (!shut.includes(source) && targets.some((target) => shut.includes(target)))
      transitions.set(index, 'closed');
  for (const each of taken)
    if (each.service === service) transitions.set(each.transition, finding.isLastMoveFatal ? 'harm' : 'late');
  return { ...marks, states, transitions };
}
