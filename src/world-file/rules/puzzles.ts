import { listed } from '../../prose/nouns.ts';
import { countConfigurations } from '../../puzzle/chart.ts';
import type { PuzzleConfig, TransitionConfig, Transitions } from '../../schema/puzzle.ts';
import type { WorldDefinition } from '../../schema/world.ts';
import { withCommas, WORLD_LIMITS } from '../limits.ts';
import { quote, type Report } from '../report.ts';
import type { Position } from '../tree.ts';
import { checkEvent, warnOfIdleParts } from './events.ts';
import { checkLoops, warnOfUnreachableStates } from './flow.ts';
import { warnOfTopics } from './idle.ts';
import { checkId } from './names.ts';
import {
  commonAncestor,
  everyState,
  isParallel,
  resolveTarget,
  stateTree,
  unknownTarget,
  type State,
  type Transition,
} from './statechart.ts';
import type { Verbs } from './words.ts';

/** These mean something in a target. */
const MARKS = '.#\\';

function checkKind({ name, config, spot, parent, children }: State, report: Report): void {
  const { type, initial } = config;
  const fault = (key: string, message: string): void =>
    report.error(report.at(config, key), `${quote(name)} ${message}`);
  if (type !== undefined && !report.isValid(report.at(config, 'type'))) return;
  if (type === 'final' && !parent)
    fault('type', 'is a whole puzzle, which cannot be final. Make one of its states final.');
  else if ((type === 'final' || type === 'atomic') && children.size > 0)
    fault('type', `is ${type}, so it cannot have "states".`);
  else if (type === 'final' && isParallel(parent))
    fault('type', 'is a parallel region, which cannot be final. Give it a final substate.');
  else if ((type === 'parallel' || type === 'compound') && children.size === 0)
    fault('type', `is ${type}, so it needs "states".`);
  else if (type === 'parallel' && initial !== undefined)
    fault('initial', 'is parallel, so all its states start at once. Remove "initial".');
  else if (initial && !children.has(initial)) {
    const help = children.size === 0 ? ' It has no "states" at all.' : report.guess(initial, children);
    fault('initial', `has no state ${quote(initial)} to start in.${help}`);
  } else if (initial === undefined && type !== 'parallel' && children.size > 0) {
    const keys = [...children.keys()].slice(0, 4).map(quote);
    report.error(
      spot,
      `${quote(name)} needs "initial", to say which state it starts in: ${listed(keys, 'or')}.`,
    );
  }
}

function idsAmong(states: readonly State[], report: Report): Map<string, State> {
  const ids = new Map<string, State>();
  for (const state of states) {
    const { id } = state.config;
    if (state.parent) checkId(state.key, MARKS, state.spot, report);
    if (!id) continue;
    const spot = report.at(state.config, 'id');
    checkId(id, MARKS, spot, report);
    const other = ids.get(id);
    if (other) report.error(spot, `${quote(id)} is already the id of ${quote(other.name)}.`);
    else ids.set(id, state);
  }
  return ids;
}

function checkRegions(targets: readonly State[], spot: Position, report: Report): void {
  for (const [i, one] of targets.entries()) {
    const rival = targets.slice(0, i).find((other) => {
      const common = commonAncestor(one, other);
      return !isParallel(common) || common === one || common === other;
    });
    if (rival)
      return report.error(
        spot,
        `${quote(rival.name)} and ${quote(one.name)} cannot both be targets. Several targets must each be in a parallel region of its own.`,
      );
  }
}

function transitionsIn(states: readonly State[], verbs: Verbs, report: Report): Transition[] {
  const ids = idsAmong(states, report);
  function read(source: State, owner: object, event: string, list: Transitions | undefined): Transition[] {
    return report.each<string | TransitionConfig>(owner, event, list).map(([written, spot]) => {
      const config = typeof written === 'string' ? { target: written } : written;
      const named =
        typeof written === 'string'
          ? [[written, spot] as const]
          : report.each(config, 'target', config.target);
      const targets = named.flatMap(([target, at]) => {
        const state = target === '' ? [] : resolveTarget(target, source, ids);
        if (!state) report.error(at, unknownTarget(target, source, states, ids, report));
        return state ?? [];
      });
      checkRegions(targets, report.at(config, 'target'), report);
      return { source, event, config, spot, targets };
    });
  }
  return states.flatMap((state) => {
    const { on = {}, always, onDone } = state.config;
    const heard = Object.entries(on).flatMap(([event, list]) => {
      checkEvent(event, report.atKey(on, event), verbs, report);
      return read(state, on, event, list);
    });
    return [
      ...heard,
      ...read(state, state.config, 'always', always),
      ...read(state, state.config, 'onDone', onDone),
    ];
  });
}

function checkPuzzle(
  world: WorldDefinition,
  puzzle: PuzzleConfig,
  spot: Position,
  verbs: Verbs,
  report: Report,
): void {
  const root = stateTree(puzzle.id, puzzle, report);
  const states = everyState(root);
  const tooBig = (what: string, limit: number): void =>
    report.error(
      report.at(puzzle, 'id'),
      `The puzzle ${quote(puzzle.id)} has more than ${withCommas(limit)} ${what}. Split it into several, which can test each other with "inState".`,
    );
  if (states.length > WORLD_LIMITS.states) return tooBig('states', WORLD_LIMITS.states);
  const errorsBefore = report.errorCount;
  for (const state of states) checkKind(state, report);
  const transitions = transitionsIn(states, verbs, report);
  if (report.errorCount === errorsBefore && report.isValid(spot))
    warnOfUnreachableStates(root, transitions, report);
  warnOfIdleParts(puzzle, transitions, verbs, report);
  for (const { config, spot: at } of transitions)
    if (config.guard && report.isValid(at)) warnOfTopics(world, config.guard, report);
  if (transitions.filter(({ event }) => event === 'onDone').length > WORLD_LIMITS.onDone)
    tooBig('"onDone" transitions', WORLD_LIMITS.onDone);
  else checkLoops(transitions, report);
  if (countConfigurations(puzzle) > WORLD_LIMITS.configurations)
    tooBig('combinations of states', WORLD_LIMITS.configurations);
}

export function checkPuzzles(world: WorldDefinition, verbs: Verbs, report: Report): void {
  const ids = new Set<string>();
  let configurations = 0;
  for (const [puzzle, spot] of report.each<PuzzleConfig>(world, 'puzzles', world.puzzles)) {
    checkPuzzle(world, puzzle, spot, verbs, report);
    if (puzzle.id !== '' && ids.has(puzzle.id))
      report.error(report.at(puzzle, 'id'), `Another puzzle has the id ${quote(puzzle.id)}.`);
    ids.add(puzzle.id);
    configurations += Math.min(countConfigurations(puzzle), WORLD_LIMITS.configurations);
  }
  if (configurations > WORLD_LIMITS.allConfigurations)
    report.error(
      report.atKey(world, 'puzzles'),
      `The puzzles have more than ${withCommas(WORLD_LIMITS.allConfigurations)} combinations of states between them. Split those with parallel regions.`,
    );
}
