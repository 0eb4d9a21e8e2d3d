import type { InspectedMicrostepEvent, StateValue } from 'xstate';
import type { Game } from '../../src/session/game.ts';
import type { Reply } from '../../src/session/reply.ts';
import { shorten, textOf, type Json } from '../../src/statechart/json.ts';
import type { CycleEvent, CycleSnapshot } from '../../src/turn/cycle.ts';
import { itemAt } from '../../src/world/chunked.ts';
import type { Puzzle } from '../../src/world/puzzle.ts';
import type { WorldState } from '../../src/world/state.ts';
import type { PuzzleStep } from '../../src/world/trace.ts';
import { puzzleChart, TURN_CYCLE } from '../world-charts.ts';
import type { Journal, Observation } from './journal.ts';
import { readMicrostep } from './microstep.ts';
import { WEIGHT } from './protocol.ts';
import { readPuzzleStep } from './puzzle-step.ts';
import { contextReader, planReader } from './world-pictures.ts';

const LONGEST_REPLY = 4000;

const valueIn = (state: WorldState, puzzle: Puzzle): StateValue =>
  puzzle.valueOf(itemAt(state.values, puzzle.variable.number));

/** Shows this game in place of whatever was shown, until the function that it returns is called. */
export function watchGame(journal: Journal, game: Game): () => void {
  const { world } = game;
  const charts = world.puzzles.map((puzzle) => ({ puzzle, machine: puzzleChart(puzzle) }));
  const contextOf = contextReader(world, game.state);
  const readPlan = planReader(world);
  const planOf = (state: WorldState): Json =>
    readPlan(state, game.settings.directions === 'relative') as unknown as Json;
  let { state } = game;
  let phase: StateValue = game.actor.getSnapshot().value;
  let observations: Observation[] = [];

  journal.begin({ title: `${world.definition.title}, seed ${state.progress.seed}`, plan: planOf(state) });
  const cycle = journal.add({
    name: TURN_CYCLE.chart.id,
    machine: TURN_CYCLE,
    value: phase,
    context: contextOf(state),
    controls: { accepts: 'lines', send: ({ line }) => void game.send(textOf(line) ?? '') },
  });
  // Puzzles are no actors, so XState's inspection never hears of them.
  const puzzles = new Map(
    charts.map(({ puzzle, machine }) => {
      const service = journal.add({ name: puzzle.id, machine, parent: cycle, value: valueIn(state, puzzle) });
      return [puzzle.id, { puzzle, service, chart: machine.chart }];
    }),
  );

  /** Undo, restore and restart put puzzles in other states by no transition. */
  function jumps(before: WorldState): Observation[] {
    return [...puzzles.values()]
      .filter(({ puzzle }) => valueIn(before, puzzle) !== valueIn(state, puzzle))
      .map(({ puzzle, service }) => {
        const to = valueIn(state, puzzle);
        return {
          service,
          event: { type: 'load' },
          to,
          considered: [],
          verdict: 'jump',
          weight: WEIGHT.moved,
        };
      });
  }

  function onMicrostep(microstep: InspectedMicrostepEvent): void {
    const step = readMicrostep(TURN_CYCLE.chart, phase, microstep);
    const sent = microstep.event as CycleEvent;
    const event =
      sent.type === 'command' && step.event.type === 'command'
        ? { ...sent.command, ...step.event }
        : step.event;
    const before = state;
    state = (microstep.snapshot as CycleSnapshot).context.state;
    phase = step.to;
    const hasShifted = state.contents !== before.contents || state.progress.facing !== before.progress.facing;
    const plan = hasShifted ? planOf(state) : undefined;
    observations.push({
      ...step,
      event,
      service: cycle,
      weight: WEIGHT.routine,
      context: contextOf(state),
      plan,
    });
    if (step.event.type === 'load') observations.push(...jumps(before));
  }

  function onPuzzleStep(step: PuzzleStep): void {
    const known = puzzles.get(step.puzzle);
    if (known) observations.push({ ...readPuzzleStep(known.chart, step), service: known.service });
  }

  function onReply(
    { input, text, outcome }: Pick<Reply, 'input' | 'text' | 'outcome'>,
    title = 'News',
  ): void {
    const reply = { text: shorten(text, LONGEST_REPLY), outcome };
    journal.record(input === null ? title : `> ${shorten(input, 200)}`, observations, reply);
    observations = [];
  }

  const { turn, room } = game.view();
  if (turn === 0) onReply(game.opening, 'Opening');
  else onReply({ input: null, text: room, outcome: 'done' }, `Joined after turn ${turn}`);
  // In this order, so that a phase comes before the puzzle steps that happened in it.
  const listening = [
    game.inspect((inspected) => inspected.type === '@xstate.microstep' && onMicrostep(inspected)),
    game.onPuzzleStep(onPuzzleStep),
    game.onReply(onReply),
  ];
  return () => listening.forEach((stop) => stop());
}
