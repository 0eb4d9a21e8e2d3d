import type { InspectedMicrostepEvent, StateValue } from 'xstate';
import { puzzleChart, TURN_CYCLE } from '../../../machines/world-charts.ts';
import type { Game } from '../../../src/session/game.ts';
import type { Reply } from '../../../src/session/reply.ts';
import type { CycleEvent, CycleSnapshot } from '../../../src/turn/cycle.ts';
import { assume } from '../../../src/util/errors.ts';
import { textOf, type Json } from '../../../src/util/json.ts';
import { truncate } from '../../../src/util/truncate.ts';
import type { Command } from '../../../src/world/action.ts';
import { itemAt } from '../../../src/world/chunked.ts';
import type { Puzzle } from '../../../src/world/puzzle.ts';
import { valuesOf, type WorldState } from '../../../src/world/state.ts';
import type { PuzzleStep } from '../../../src/world/trace.ts';
import type { Journal, Observation } from '../../journal/journal.ts';
import { WEIGHT } from '../../journal/protocol.ts';
import { firstPuzzleOf } from './first-puzzle.ts';
import { readMicrostep } from './microstep.ts';
import { readGameOver, readPuzzleStep, readWayOut } from './puzzle-step.ts';
import { WayOutQueue, type FindWayOut } from './ways-out.ts';
import { contextReader, planReader } from './world-pictures.ts';

const LONGEST_PARAGRAPH = 20_000;

const valueIn = (state: WorldState, puzzle: Puzzle): StateValue =>
  puzzle.valueOf(itemAt(state.values, puzzle.variable.number));

export interface WatchOptions {
  /** It is given the page's lines. Default: the game takes them. */
  readonly play?: (line: string) => void;
  /** Without it, a refusal is shown with no way out. */
  readonly findWayOut?: FindWayOut;
}

/** A step that the player would rather had gone otherwise, and its place among the observations. */
interface Setback {
  readonly puzzle: string;
  readonly command: Command;
  readonly place: number;
  /** The state to find a way from, if not the one that the turn ends in. */
  readonly from?: WorldState;
}

function commandIn({ verb = '', thing, second, direction, topic }: PuzzleStep['event']): Command {
  return { verb, thing, second, direction: direction as Command['direction'], topic };
}

/** Shows this game in place of whatever was shown, until the function that it returns is called. */
export function watchGame(
  journal: Journal,
  game: Game,
  { play = (line) => void game.send(line), findWayOut }: WatchOptions = {},
): () => void {
  const waysOut = findWayOut && new WayOutQueue(findWayOut);
  const { world } = game;
  const charts = world.puzzles.map((puzzle) => ({ puzzle, machine: puzzleChart(puzzle) }));
  const contextOf = contextReader(world, game.state);
  const readPlan = planReader(world);
  const planOf = (state: WorldState): Json =>
    readPlan(state, game.settings.directions === 'relative') as unknown as Json;
  /** A door's state and a changing name are on the map, and change though nothing moves. */
  const followsValues =
    world.rooms.some(({ changingName }) => changingName) ||
    world.things.some(({ sides, traits }) => sides.length > 0 || typeof traits.name === 'object');
  let { state } = game;
  /** The world as the page has it, which trails `state` until the puzzles' steps have been told. */
  let pictured = state;
  /** The world at each puzzle step of this turn, just before the step took effect. */
  let moments: WorldState[] = [];
  let told = 0;
  /** The command of this turn, and the state in which it was given. */
  let given: { readonly command: Command; readonly from: WorldState } | undefined;
  let setback: Setback | undefined;
  /** For each turn since the last reply that had one, the setback and the state to find a way from. */
  let setbacks: Required<Setback>[] = [];
  const stirred = new Set<string>();
  let phase: StateValue = game.actor.getSnapshot().value;
  let observations: Observation[] = [];

  const title = `${world.definition.title}, seed ${state.progress.seed}`;
  journal.begin({
    title,
    plan: planOf(state),
    rooms: world.rooms.length,
    firstPuzzle: firstPuzzleOf(world, state),
  });
  const cycle = journal.add({
    name: TURN_CYCLE.chart.id,
    machine: TURN_CYCLE,
    value: phase,
    context: contextOf(state),
    controls: { accepts: 'lines', send: ({ line }) => play(textOf(line) ?? '') },
  });
  // Puzzles are no actors, so XState's inspection never hears of them.
  const puzzles = new Map(
    charts.map(({ puzzle, machine }) => {
      const service = journal.add({ name: puzzle.id, machine, parent: cycle, value: valueIn(state, puzzle) });
      return [puzzle.id, { puzzle, service, chart: machine.chart }];
    }),
  );

  function picture(now: WorldState): Pick<Observation, 'context' | 'plan'> {
    const hasShifted =
      (followsValues ? now.values !== pictured.values : now.contents !== pictured.contents) ||
      now.progress.facing !== pictured.progress.facing ||
      now.progress.visited !== pictured.progress.visited;
    pictured = now;
    return { context: contextOf(now), plan: hasShifted ? planOf(now) : undefined };
  }

  /** Undo, restore and restart set puzzles by no transition. Whatever they said before no longer stands. */
  function jumps(before: WorldState): Observation[] {
    const all = [...puzzles.values()].flatMap(({ puzzle, service }): Observation | [] => {
      const to = valueIn(state, puzzle);
      const hasMoved = to !== valueIn(before, puzzle);
      if (!hasMoved && !stirred.has(puzzle.id)) return [];
      const weight = hasMoved ? WEIGHT.moved : WEIGHT.background;
      return { service, event: { type: 'load' }, to, considered: [], verdict: 'jump', weight };
    });
    stirred.clear();
    return all;
  }

  function onMicrostep(microstep: InspectedMicrostepEvent): void {
    const step = readMicrostep(TURN_CYCLE.chart, phase, microstep);
    const sent = microstep.event as CycleEvent;
    const isCommand = sent.type === 'command' && step.event.type === 'command';
    const isLoad = step.event.type === 'load';
    const before = state;
    const { context } = microstep.snapshot as CycleSnapshot;
    state = context.state;
    phase = step.to;
    moments = context.happenings.filter(({ fact }) => fact.kind === 'stepped').map((each) => each.state);
    if (isCommand || isLoad) [told, setback] = [0, undefined];
    if (isCommand) given = { command: sent.command, from: before };
    // Entering a phase has already done its work. That is shown with the steps that follow, which account for it.
    observations.push({
      ...step,
      ...picture(isLoad ? state : before),
      event: isCommand ? { ...sent.command, ...step.event } : step.event,
      service: cycle,
      weight: WEIGHT.routine,
    });
    if (isLoad) observations.push(...jumps(before));
    else if (phase === 'awaitingInput' || phase === 'lost') endTurn();
  }

  /** The way out of a refusal starts from where its turn ends. */
  function endTurn(): void {
    const observation = setback && observations[setback.place];
    if (setback && observation && waysOut && (setback.from || phase !== 'lost')) {
      observations[setback.place] = { ...observation, wayOut: { status: 'pending', ways: [] } };
      setbacks.push({ from: state, ...setback });
    }
    setback = undefined;
  }

  function askForWayOut(group: number, { puzzle, command, place, from }: Required<Setback>): void {
    const { chart } = assume(puzzles.get(puzzle), 'puzzle');
    waysOut?.add({
      refusal: { puzzle, command, values: valuesOf(world, from) },
      answer: (found) => journal.setWayOut(group, place, readWayOut(chart, found)),
    });
  }

  function onPuzzleStep(step: PuzzleStep): void {
    const known = puzzles.get(step.puzzle);
    const [before = state, after = state] = [moments[told], moments[++told]];
    if (!known) return;
    stirred.add(step.puzzle);
    const read = readPuzzleStep(known.chart, step);
    const now = read.weight === WEIGHT.background ? before : after;
    const over = readGameOver(world, before, now);
    const at = { puzzle: step.puzzle, place: observations.length };
    if (read.weight === WEIGHT.refused) setback = { ...at, command: commandIn(step.event) };
    if (over?.gameOver?.outcome === 'lost' && phase === 'playerActs' && given) setback = { ...at, ...given };
    observations.push({ ...read, ...over, ...picture(now), service: known.service, holder: cycle });
  }

  function onReply(
    { input, lines, outcome }: Pick<Reply, 'input' | 'lines' | 'outcome'>,
    title = 'News',
  ): void {
    const reply = {
      lines: lines.map(({ text, style }) => ({ text: truncate(text, LONGEST_PARAGRAPH), style })),
      outcome,
    };
    const group = journal.record(input === null ? title : `> ${truncate(input, 200)}`, observations, reply);
    for (const one of setbacks) askForWayOut(group, one);
    [observations, setbacks] = [[], []];
  }

  const { turn, room } = game.view();
  if (turn === 0) onReply(game.opening, 'Opening');
  else {
    const lines = [
      { text: `This history begins after turn ${turn}.`, style: 'note' },
      { text: room, style: 'title' },
    ] as const;
    onReply({ input: null, lines, outcome: 'done' }, `Joined after turn ${turn}`);
  }
  // In this order, so that a phase comes before the puzzle steps that happened in it.
  const listening = [
    game.inspect((inspected) => inspected.type === '@xstate.microstep' && onMicrostep(inspected)),
    game.onPuzzleStep(onPuzzleStep),
    game.onReply(onReply),
  ];
  return () => {
    for (const stop of listening) stop();
    waysOut?.close();
  };
}
