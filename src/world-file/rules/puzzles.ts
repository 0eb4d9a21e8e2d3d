import type { PuzzleConfig } from '../../schema/puzzle.ts';
import { countConfigurations } from '../../statechart/configurations.ts';
import { stateAt } from '../../statechart/statechart.ts';
import { listed, quote } from '../../text/english.ts';
import { assume } from '../../util/errors.ts';
import type { PuzzleChart, PuzzleState } from '../../world/puzzle-chart.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import { withCommas, WORLD_LIMITS } from '../reading/limits.ts';
import type { Position } from '../reading/tree.ts';
import { checkEvent, positionOf, warnOfIdleParts } from './events.ts';
import { checkLoops, warnOfUnreachableStates } from './flow.ts';
import { warnOfTopics } from './idle.ts';
import { checkId, type RuleContext } from './names.ts';
import { checkRedirects } from './redirects.ts';
import { checkTargets } from './targets.ts';
import type { Verbs } from './words.ts';

/** These mean something in a target. */
const MARKS = '.#\\';

/** Why a state cannot have its `type`, as the end of a sentence about it. */
function faultInType(chart: PuzzleChart, state: PuzzleState): string | undefined {
  const { type, states = {} } = state.config;
  const parent = state.parent === undefined ? undefined : stateAt(chart, state.parent);
  const hasChildren = Object.keys(states).length > 0;
  if (type === 'final' && !parent)
    return 'is a whole puzzle, which cannot be final. Make one of its states final.';
  if ((type === 'final' || type === 'atomic') && hasChildren)
    return `is ${type}, so it cannot have "states".`;
  if (type === 'final' && parent?.kind === 'parallel')
    return 'is a parallel region, which cannot be final. Give it a final substate.';
  if ((type === 'parallel' || type === 'compound') && !hasChildren)
    return `is ${type}, so it needs "states".`;
  return undefined;
}

function checkInitial({ name, config }: PuzzleState, diagnostics: Diagnostics): void {
  const { type, initial, states = {} } = config;
  const children = new Set(Object.keys(states));
  const where = diagnostics.at(config, 'initial');
  if (type === 'parallel') {
    if (initial !== undefined)
      diagnostics.error(
        where,
        `${quote(name)} is parallel, so all its states start at once. Remove "initial".`,
      );
  } else if (initial && !children.has(initial)) {
    const help = children.size === 0 ? ' It has no "states" at all.' : diagnostics.guess(initial, children);
    diagnostics.error(where, `${quote(name)} has no state ${quote(initial)} to start in.${help}`);
  } else if (initial === undefined && children.size > 0) {
    const keys = [...children].slice(0, 4).map(quote);
    diagnostics.error(
      diagnostics.at(config),
      `${quote(name)} needs "initial", to say which state it starts in: ${listed(keys, 'or')}.`,
    );
  }
}

function checkKind(chart: PuzzleChart, state: PuzzleState, diagnostics: Diagnostics): void {
  const where = diagnostics.at(state.config, 'type');
  if (state.config.type !== undefined && !diagnostics.isValid(where)) return;
  const fault = faultInType(chart, state);
  if (fault) diagnostics.error(where, `${quote(state.name)} ${fault}`);
  else checkInitial(state, diagnostics);
}

function checkIds({ states }: PuzzleChart, diagnostics: Diagnostics): void {
  const ids = new Map<string, PuzzleState>();
  for (const state of states) {
    const { id } = state.config;
    if (state.index > 0) checkId(state.key, MARKS, diagnostics.at(state.config), diagnostics);
    if (!id) continue;
    const where = diagnostics.at(state.config, 'id');
    checkId(id, MARKS, where, diagnostics);
    const other = ids.get(id);
    if (other) diagnostics.error(where, `${quote(id)} is already the id of ${quote(other.name)}.`);
    else ids.set(id, state);
  }
}

function checkPuzzle(
  { world, diagnostics }: RuleContext,
  chart: PuzzleChart,
  where: Position,
  verbs: Verbs,
): void {
  const { states, transitions } = chart;
  const puzzle = stateAt(chart, 0).config as PuzzleConfig;
  const tooBig = (what: string, limit: number): void =>
    diagnostics.error(
      diagnostics.at(puzzle, 'id'),
      `The puzzle ${quote(puzzle.id)} has more than ${withCommas(limit)} ${what}. Split it into several, which can test each other with "inState".`,
    );
  if (states.length > WORLD_LIMITS.states) return tooBig('states', WORLD_LIMITS.states);
  const errorsBefore = diagnostics.errorCount;
  for (const state of states) checkKind(chart, state, diagnostics);
  checkIds(chart, diagnostics);
  for (const on of states.map(({ config }) => config.on ?? {}))
    for (const event of Object.keys(on)) checkEvent(event, diagnostics.atKey(on, event), verbs, diagnostics);
  for (const transition of transitions) checkTargets(chart, transition, diagnostics);
  if (diagnostics.errorCount === errorsBefore && diagnostics.isValid(where))
    warnOfUnreachableStates(chart, diagnostics);
  warnOfIdleParts(puzzle, chart, verbs, diagnostics);
  checkRedirects(world, chart, verbs, diagnostics);
  for (const transition of transitions) {
    const { guard } = transition.config;
    if (guard && diagnostics.isValid(positionOf(transition, diagnostics)))
      warnOfTopics(world, guard, diagnostics);
  }
  if (transitions.filter(({ trigger }) => trigger === 'done').length > WORLD_LIMITS.onDone)
    tooBig('"onDone" transitions', WORLD_LIMITS.onDone);
  else checkLoops(chart, diagnostics);
  if (countConfigurations(chart) > WORLD_LIMITS.configurations)
    tooBig('combinations of states', WORLD_LIMITS.configurations);
}

export function checkPuzzles(context: RuleContext, charts: readonly PuzzleChart[], verbs: Verbs): void {
  const { world, diagnostics } = context;
  const ids = new Set<string>();
  let configurations = 0;
  for (const [i, [puzzle, where]] of diagnostics
    .each<PuzzleConfig>(world, 'puzzles', world.puzzles)
    .entries()) {
    const chart = assume(charts[i], puzzle.id);
    checkPuzzle(context, chart, where, verbs);
    if (puzzle.id !== '' && ids.has(puzzle.id))
      diagnostics.error(diagnostics.at(puzzle, 'id'), `Another puzzle has the id ${quote(puzzle.id)}.`);
    ids.add(puzzle.id);
    configurations += Math.min(countConfigurations(chart), WORLD_LIMITS.configurations);
  }
  if (configurations > WORLD_LIMITS.allConfigurations)
    diagnostics.error(
      diagnostics.atKey(world, 'puzzles'),
      `The puzzles have more than ${withCommas(WORLD_LIMITS.allConfigurations)} combinations of states between them. Split those with parallel regions.`,
    );
}
