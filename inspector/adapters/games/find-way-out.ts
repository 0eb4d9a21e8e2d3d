// The chart suggests ways out of a refusal, and each is played on a copy of the game before it is believed.
import { withNames } from '../../../src/prose/paragraph.ts';
import { namedBy } from '../../../src/puzzle/conditions.ts';
import { asList } from '../../../src/util/lists.ts';
import { slotSet, slotSetsOf } from '../../../src/verbs/grammar.ts';
import type { Command } from '../../../src/world/action.ts';
import { LiveBoard } from '../../../src/world/live-board.ts';
import type { Puzzle } from '../../../src/world/puzzle.ts';
import { SETTLE } from '../../../src/world/puzzle-chart.ts';
import { playerRoom } from '../../../src/world/reach.ts';
import { sceneOf } from '../../../src/world/scene.ts';
import { nounsInReach } from '../../../src/world/sight.ts';
import { statusOf, type WorldState } from '../../../src/world/state.ts';
import type { TransitionAddress } from '../../../src/world/trace.ts';
import type { Room, World } from '../../../src/world/world.ts';
import { answerFor, roomWords, setsOf, type Need } from './needs.ts';
import { endsTheGame, eventGroups, isHopeless, letsThrough, possibilities } from './reactions.ts';
import { commandWords, fetchableFrom, played, prepared, walkedTo, type Trial } from './trial.ts';

/** Commands weighed for one refusal. The player waits for this. */
const MOST_TRIES = 300;
const MOST_WAYS = 3;
const WAIT: Command = { verb: 'wait' };

export interface FoundWayOut {
  readonly ways: readonly {
    readonly steps: readonly string[];
    readonly taken: readonly TransitionAddress[];
    readonly works: boolean;
  }[];
  readonly isHopeless: boolean;
}

/** A trial that ends with the refused command working, or failing that, just before it goes unrefused. */
interface Way extends Trial {
  readonly works: boolean;
}

const stateIn = ({ board, puzzle }: Trial): number => board.read(puzzle.variable);

/** The commands that could be behind these events: with what the guards name, or else with anything at hand. */
function* commandsFor(
  board: LiveBoard,
  events: readonly string[],
  answers: readonly Need[],
): Generator<Command> {
  if (events.includes('tick')) yield WAIT;
  const room = playerRoom(board);
  const atHand = nounsInReach(board, room).map(({ id }) => id);
  for (const needs of setsOf(answers.filter(({ isTrue }) => isTrue))) {
    const wanted = needs.filter(({ isTrue }) => isTrue).map(({ guard }) => guard);
    /** The values that all the guards allow, or nothing if none of them cares. */
    const named = (slot: 'verb' | 'thing' | 'second' | 'topic'): string[] | undefined => {
      const [first, ...rest] = wanted.map((guard) => namedBy(guard, slot)).filter(({ length }) => length > 0);
      return first?.filter((id) => rest.every((ids) => ids.includes(id)));
    };
    const directions = wanted.flatMap(({ type, params }) =>
      type === 'directionIs' ? asList(params as Command['direction'][]) : [],
    );
    const heard = events.map((event) => event.replace(/^(try|did)\./, ''));
    for (const verb of named('verb')?.filter((id) => heard.includes(id)) ?? heard) {
      const shapes = slotSetsOf(board.world.verbs.get(verb)?.grammar ?? []);
      for (const thing of named('thing') ?? [undefined, ...atHand])
        for (const second of [...(named('second') ?? []), undefined, ...(named('second') ? [] : atHand)])
          for (const direction of directions.length > 0
            ? directions
            : [undefined, ...room.exits.map((exit) => exit.direction)])
            for (const topic of named('topic') ?? [undefined]) {
              const command = { verb, thing, second, direction, topic };
              if (shapes.includes(slotSet((slot) => command[slot] !== undefined))) yield command;
            }
    }
  }
}

class Search {
  private tries = 0;

  constructor(
    private readonly command: Command,
    private readonly origin: Room,
  ) {}

  /** The shortest ways after which the command works, or failing those, after which the puzzle lets it be. */
  ways(start: Trial): Way[] {
    const seen = new Set([stateIn(start)]);
    let fallback: Way[] = [];
    for (let trials = [start]; trials.length > 0;) {
      const ways = trials.flatMap((trial) => this.retries(trial));
      if (ways.some(({ works }) => works)) return ways.filter(({ works }) => works);
      if (fallback.length === 0) fallback = ways;
      trials = trials.flatMap((trial) => this.moves(trial, seen));
    }
    return fallback;
  }

  /** The copy made ready for a command, once for each set of needs that would give these answers. */
  private *readied(trial: Trial, answers: readonly Need[], command: Command): Generator<Trial> {
    if (++this.tries > MOST_TRIES) return;
    for (const needs of setsOf(answers, (guard) => answerFor(trial.board, guard, command))) {
      const ready = prepared(trial, needs, command);
      if (ready) yield ready;
    }
  }

  /** Tries the refused command again, for each way in which the puzzle might let it through. */
  private retries(trial: Trial): Way[] {
    const { command, origin } = this;
    // The same direction from another room is another door.
    const start = command.direction ? walkedTo(trial, origin, `be in ${roomWords(origin)}`) : trial;
    if (!start) return [];
    return possibilities(start.puzzle, stateIn(start), `try.${command.verb}`)
      .filter(letsThrough)
      .flatMap(({ answers }): Way[] => {
        for (const ready of this.readied(start, answers, command)) {
          const last =
            command.direction && playerRoom(ready.board) !== origin ? undefined : played(ready, command);
          const news = last?.heard.slice(ready.heard.length) ?? [];
          if (!last || news.some(({ verdict, event }) => verdict === 'refuse' && event.actor === 'player'))
            continue;
          if (last.result === 'done')
            return [{ ...last, heard: (trial.steps.length > 0 ? trial : last).heard, works: true }];
          if (ready.steps.length > 0) return [{ ...ready, works: false }];
        }
        return [];
      });
  }

  /** One trial for each state, not yet seen, to which the puzzle can be brought in one move. */
  private moves(trial: Trial, seen: Set<number>): Trial[] {
    const { board, puzzle } = trial;
    return eventGroups(board.world, puzzle, stateIn(trial)).flatMap((events) =>
      possibilities(puzzle, stateIn(trial), events[0]).flatMap(({ answers, reaction }) => {
        if (seen.has(reaction.to) || endsTheGame(reaction)) return [];
        for (const next of this.attempts(trial, events, answers)) {
          if (!next || seen.has(stateIn(next)) || statusOf(board.world, next.board.state) !== 'playing')
            continue;
          seen.add(stateIn(next));
          return next;
        }
        return [];
      }),
    );
  }

  private *attempts(
    trial: Trial,
    events: readonly string[],
    answers: readonly Need[],
  ): Generator<Trial | undefined> {
    // Meeting the needs may be all that it takes, as when a puzzle hears the player arrive.
    if (events.includes(SETTLE) || events.includes('did.go')) yield* this.readied(trial, answers, WAIT);
    const isAfterwards = events.some((event) => event.startsWith('did.'));
    for (const command of commandsFor(trial.board, events, answers)) {
      if (this.tries > MOST_TRIES) return;
      // What a guard asks for afterwards may be the command's own doing.
      if (isAfterwards) yield played(trial, command);
      for (const ready of this.readied(trial, answers, command)) yield played(ready, command);
    }
  }
}

/** For a command that the puzzle has refused, from the state after that turn. */
export function findWayOut(world: World, state: WorldState, puzzle: Puzzle, command: Command): FoundWayOut {
  const board = new LiveBoard(world, state);
  if (isHopeless(board, puzzle, command)) return { ways: [], isHopeless: true };
  const start = { puzzle, board, steps: [], heard: [], fetched: [] };
  const found = new Search(command, playerRoom(board)).ways(start);
  // Of a sword next door and a cookie beyond the dragon, only the sword is any use.
  const canFetch = found.length > 1 ? fetchableFrom(start) : () => true;
  const open = found.filter(({ fetched }) => fetched.every(canFetch));
  const scene = sceneOf(world, state, false);
  const ways = (open.length > 0 ? open : found).map(({ steps, heard, works }) => ({
    steps: steps.map((step) => withNames(scene, typeof step === 'string' ? step : commandWords(world, step))),
    taken: heard.flatMap(({ considered }) => considered.filter(({ taken }) => taken)),
    works,
  }));
  const distinct = new Map(ways.map((way) => [way.steps.join('\n'), way]));
  return { ways: [...distinct.values()].slice(0, MOST_WAYS), isHopeless: false };
}
