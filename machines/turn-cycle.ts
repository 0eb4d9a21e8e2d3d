import { assertEvent, assign, createActor, setup } from 'xstate';
import type { CycleContext, CycleEvent, CycleInput, StartCycle } from '../src/turn/cycle.ts';
import { othersAct, playerActs, puzzlesTick } from '../src/turn/phases.ts';
import type { Board } from '../src/world/board.ts';
import { LiveBoard } from '../src/world/live-board.ts';
import { statusOf } from '../src/world/state.ts';

function boardFor({ world, state }: CycleContext, explaining: boolean): LiveBoard {
  return new LiveBoard(world, state, explaining ? 'explaining' : undefined);
}

/** Runs one phase, and keeps the world that it leaves and what happened in it. */
function after(phase: (board: Board) => void, context: CycleContext): Partial<CycleContext> {
  const board = boardFor(context, context.explaining);
  phase(board);
  return { state: board.state, happenings: [...context.happenings, ...board.happenings] };
}

/** One turn: the player acts, each computer person acts, and the puzzles get a tick. Any phase may end the game. */
export const turnCycle = setup({
  types: { context: {} as CycleContext, events: {} as CycleEvent, input: {} as CycleInput },
  guards: {
    nothingInReach: ({ context }) => context.result === 'outOfReach',
    gameIsOver: ({ context }) => statusOf(context.world, context.state) !== 'playing',
    gameIsWon: ({ context }) => statusOf(context.world, context.state) === 'won',
  },
  actions: {
    doTheCommand: assign(({ context, event }) => {
      assertEvent(event, 'command');
      const board = boardFor(context, event.explaining);
      const result = playerActs(board, event.command);
      return { state: board.state, happenings: board.happenings, result, explaining: event.explaining };
    }),
    letEachPersonAct: assign(({ context }) => after(othersAct, context)),
    tickThePuzzles: assign(({ context }) => after(puzzlesTick, context)),
    replaceTheWorld: assign(({ event }) => {
      assertEvent(event, 'load');
      return { state: event.state, happenings: [] };
    }),
  },
}).createMachine({
  id: 'turn-cycle',
  context: ({ input }) => ({ ...input, happenings: [], result: 'done', explaining: false }),
  initial: 'awaitingInput',
  on: {
    load: { target: '.awaitingInput', actions: 'replaceTheWorld' },
  },
  states: {
    awaitingInput: {
      always: { guard: 'gameIsOver', target: 'ending' },
      on: { command: 'playerActs' },
    },
    playerActs: {
      entry: 'doTheCommand',
      always: [
        { guard: 'nothingInReach', target: 'awaitingInput' },
        { guard: 'gameIsOver', target: 'ending' },
        { target: 'othersAct' },
      ],
    },
    othersAct: {
      entry: 'letEachPersonAct',
      always: [{ guard: 'gameIsOver', target: 'ending' }, { target: 'puzzlesTick' }],
    },
    puzzlesTick: {
      entry: 'tickThePuzzles',
      always: 'awaitingInput',
    },
    ending: {
      always: [{ guard: 'gameIsWon', target: 'won' }, { target: 'lost' }],
    },
    // Neither is final, since the player can still undo, restore or restart.
    won: {},
    lost: {},
  },
});

export const startTurnCycle: StartCycle = (input) => createActor(turnCycle, { input }).start();
