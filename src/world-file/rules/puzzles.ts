import type { PuzzleConfig } from '../../schema/puzzle.ts';
import { countConfigurations } from '../../statechart/configurations.ts';
import { stateAt } from '../../statechart/statechart.ts';
import { listed, quote } from '../../text/english.ts';
import { assume } from '../../util/errors.ts';
import type { PuzzleChart, PuzzleState } from '../../world/puzzle-chart.ts';
import { withCommas, WORLD_LIMITS } from '../reading/limits.ts';
import type { Report } from '../reading/report.ts';
import type { Position } from '../reading/tree.ts';
import { checkEvent, positionOf, warnOfIdleParts } from './events.ts';
import { checkLoops, warnOfUnreachableStates } from './flow.ts';
import { warnOfTopics } from './idle.ts';
import { checkId, type Subject } from './names.ts';
import { checkTargets } from './targets.ts';
import type { Verbs } from './words.ts';

/** These mean something in a target. */
const MARKS = '.#\\';

function checkKind(chart: PuzzleChart, state: PuzzleState, report: Report): void {
  const { name, config } = state;
  const parent = state.parent === undefined ? undefined : stateAt(chart, state.parent);
  const children = new Set(Object.keys(config.states ?? {}));
  const { type, initial } = config;
  const fault = (key: string, message: string): void =>
    report.error(report.at(config, key), `${quote(name)} ${message}`);
  if (type !== undefined && !report.isValid(report.at(config, 'type'))) return;
  if (type === 'final' && !parent)
    fault('type', 'is a whole puzzle, which cannot be final. Make one of its states final.');
  else if ((type === 'final' || type === 'atomic') && children.size > 0)
    fault('type', `is ${type}, so it cannot have "states".`);
  else if (type === 'final' && parent?.kind === 'parallel')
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
      report.at(config),
      `${quote(name)} needs "initial", to say which state it starts in: ${listed(keys, 'or')}.`,
    );
  }
}

function checkIds({ states }: PuzzleChart, report: Report): void {
  const ids = new Map<string, PuzzleState>();
  for (const state of states) {
    const { id } = state.config;
    if (state.index > 0) checkId(state.key, MARKS, report.at(state.config), report);
    if (!id) continue;
    const where = report.at(state.config, 'id');
    checkId(id, MARKS, where, report);
    const other = ids.get(id);
    if (other) report.error(where, `${quote(id)} is already the id of ${quote(other.name)}.`);
    else ids.set(id, state);
  }
}

function checkPuzzle({ world, report }: Subject, chart: PuzzleChart, where: Position, verbs: Verbs): void {
  const { states, transitions } = chart;
  const puzzle = stateAt(chart, 0).config as PuzzleConfig;
  const tooBig = (what: string, limit: number): void =>
    report.error(
      report.at(puzzle, 'id'),
      `The puzzle ${quote(puzzle.id)} has more than ${withCommas(limit)} ${what}. Split it into several, which can test each other with "inState".`,
    );
  if (states.length > WORLD_LIMITS.states) return tooBig('states', WORLD_LIMITS.states);
  const errorsBefore = report.errorCount;
  for (const state of states) checkKind(chart, state, report);
  checkIds(chart, report);
  for (const on of states.map(({ config }) => config.on ?? {}))
    for (const event of Object.keys(on)) checkEvent(event, report.atKey(on, event), verbs, report);
  for (const transition of transitions) checkTargets(chart, transition, report);
  if (report.errorCount === errorsBefore && report.isValid(where)) warnOfUnreachableStates(chart, report);
  warnOfIdleParts(puzzle, chart, verbs, report);
  for (const transition of transitions) {
    const { guard } = transition.config;
    if (guard && report.isValid(positionOf(transition, report))) warnOfTopics(world, guard, report);
  }
  if (transitions.filter(({ trigger }) => trigger === 'done').length > WORLD_LIMITS.onDone)
    tooBig('"onDone" transitions', WORLD_LIMITS.onDone);
  else checkLoops(chart, report);
  if (countConfigurations(chart) > WORLD_LIMITS.configurations)
    tooBig('combinations of states', WORLD_LIMITS.configurations);
}

export function checkPuzzles(subject: Subject, charts: readonly PuzzleChart[], verbs: Verbs): void {
  const { world, report } = subject;
  const ids = new Set<string>();
  let configurations = 0;
  for (const [i, [puzzle, where]] of report.each<PuzzleConfig>(world, 'puzzles', world.puzzles).entries()) {
    const chart = assume(charts[i], puzzle.id);
    checkPuzzle(subject, chart, where, verbs);
    if (puzzle.id !== '' && ids.has(puzzle.id))
      report.error(report.at(puzzle, 'id'), `Another puzzle has the id ${quote(puzzle.id)}.`);
    ids.add(puzzle.id);
    configurations += Math.min(countConfigurations(chart), WORLD_LIMITS.configurations);
  }
  if (configurations > WORLD_LIMITS.allConfigurations)
    report.error(
      report.atKey(world, 'puzzles'),
      `The puzzles have more than ${withCommas(WORLD_LIMITS.allConfigurations)} combinations of states between them. Split those with parallel regions.`,
    );
}
