// The rules of a world as relations, got by running the engine's own phases on sets of states.
import { asList } from '../../lists.ts';
import { holds } from '../../puzzle/conditions.ts';
import { isOver } from '../../puzzle/hear.ts';
import { BEHAVIOURS } from '../../schema/common.ts';
import { othersAct, playerActs, puzzlesTick } from '../../turn/phases.ts';
import type { Command } from '../../world/action.ts';
import type { Board } from '../../world/board.ts';
import type { Fact } from '../../world/fact.ts';
import { SETTLE } from '../../world/puzzle-chart.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import { playerRoom } from '../../world/reach.ts';
import { isHolder, isMovable, type Room, type World } from '../../world/world.ts';
import { OutOfBudget, type Budget } from '../budget.ts';
import { attemptsIn } from './commands.ts';
import { nearbyIn } from './nearby.ts';
import { SetBoard, type Access, type Domains } from './set-board.ts';
import { withoutSubsumed } from './subsume.ts';

/** One way that one phase of a turn can go, for all the states that its accesses admit. */
export interface Relation {
  /** 0 for the player's action. */
  readonly phase: number;
  readonly room: number;
  readonly command: Command | undefined;
  readonly accesses: readonly Access[];
  /** What it passes through on the way: `room ID`, `state PUZZLE.STATE`, `unsettled PUZZLE`. */
  readonly sights: readonly string[];
}

export interface Rules {
  readonly world: World;
  /** The world's variables and, last, the phase of the turn. Between turns that is 0. */
  readonly domains: Domains;
  readonly phase: number;
  readonly relations: readonly Relation[];
}

const MOST_RELATIONS = 1_500_000;

export const only = (variable: number, value: number, to?: number): Access => ({
  variable,
  from: [value],
  to,
});

/** How the relation ends the game, if it does. */
export function endingIn(world: World, { accesses }: Relation): Access | undefined {
  return accesses.find(({ variable, to }) => variable === world.ending.number && to !== undefined);
}

export function sightsOf(world: World, facts: readonly Fact[]): string[] {
  return facts.flatMap((fact) => {
    if (fact.kind === 'entered') return fact.states.map((state) => `state ${state}`);
    if (fact.kind === 'moved' && fact.person === world.player) return `room ${fact.to.id}`;
    return fact.kind === 'unsettled' ? `unsettled ${fact.puzzle}` : [];
  });
}

export const isUnsettled = (sight: string): boolean => sight.startsWith('unsettled ');

/** The variables that a puzzle's `always` guards might read, found by asking them of every state. */
function watchedBy(world: World, domains: Domains, puzzle: Puzzle): number[] {
  const board = new SetBoard(world, domains);
  const guards = puzzle.chart.transitions.flatMap(({ event, config }) =>
    event === SETTLE ? asList(config.guard) : [],
  );
  const situation = {
    board,
    actor: world.player,
    action: undefined,
    get room(): Room {
      return playerRoom(board);
    },
  };
  for (const guard of guards) board.explore([], () => void holds(guard, situation));
  return [puzzle.variable.number, ...board.asked];
}

/** The phases after the player's that can do anything in this world, with wanderers frozen. */
function laterPhases(world: World, domains: Domains): ((board: Board) => void)[] {
  const follows = world.people.some(({ behaviour }) =>
    domains[behaviour.number]?.includes(BEHAVIOURS.indexOf('follow')),
  );
  return [...(follows ? [othersAct] : []), ...(world.listeners('tick').length > 0 ? [puzzlesTick] : [])];
}

/** A load that no rule asks about follows from where things are, and would only swell the diagrams. */
function withoutIdleLoads(relations: Relation[], { world, asked }: SetBoard): Relation[] {
  const idle = new Set(
    [world.player, ...world.people].map(({ load }) => load.number).filter((number) => !asked.has(number)),
  );
  return relations.map((relation) => ({
    ...relation,
    accesses: relation.accesses.filter(({ variable }) => !idle.has(variable)),
  }));
}

/**
 * Each phase is explored apart, so that the ways to act and the ways to tick add up instead of multiplying.
 * Adds to `allowed` any value that a rule writes, so the result is whole only if that has not grown.
 */
function explore(
  world: World,
  allowed: readonly Set<number>[],
  extent: 'handing over' | 'everything',
  budget: Budget,
): Rules {
  const domains = allowed.map((values) => [...values].sort((a, b) => a - b));
  const watched = new Map(
    world.listeners(SETTLE).map((puzzle) => [puzzle, watchedBy(world, domains, puzzle)]),
  );
  const board = new SetBoard(world, domains, watched);
  const later = laterPhases(world, domains);
  const phase = world.variables.length;
  const relations: Relation[] = [];

  function keep(from: number, room: Room, command: Command | undefined, mayIdle: boolean): void {
    const accesses = [...board.accesses.values()];
    const sights = sightsOf(world, board.facts);
    if (!mayIdle && sights.length === 0 && accesses.every(({ to }) => to === undefined)) return;
    for (const { variable, to } of accesses) if (typeof to === 'number') allowed[variable]?.add(to);
    const next = isOver(board) || from === later.length ? 0 : from + 1;
    accesses.push(only(phase, from, next === from ? undefined : next));
    if (relations.push({ phase: from, room: room.number, command, accesses, sights }) > MOST_RELATIONS) {
      throw new OutOfBudget(`the rules come to more than ${MOST_RELATIONS} relations`);
    }
  }

  const attempts = attemptsIn(new SetBoard(world, domains), budget);
  const nearby = nearbyIn(world, domains);
  for (const room of world.rooms) {
    const given = [only(world.ending.number, 0), only(world.player.at.number, room.number)];
    const near = nearby(room);
    const hasHolder = [...near.keys()].some((one) => one !== world.player && isHolder(one));
    if (extent === 'handing over' && !hasHolder) continue;
    for (const { command, objects, mayIdle } of attempts(room, [...near.keys()])) {
      if (extent === 'handing over' && !(objects.length === 2 && objects.some(isHolder))) continue;
      const inSight = objects
        .filter(isMovable)
        .map((one) => ({ variable: one.at.number, from: near.get(one) ?? [], to: undefined }));
      board.explore([...given, ...inSight], () => {
        budget.spend(relations.length);
        if (playerActs(board, command) !== 'outOfReach') keep(0, room, command, mayIdle);
      });
    }
    for (const [i, run] of extent === 'everything' ? later.entries() : []) {
      board.explore(given, () => {
        budget.spend(relations.length);
        run(board);
        keep(i + 1, room, undefined, true);
      });
    }
  }
  const phases = [...Array(later.length + 1).keys()];
  return { world, domains: [...domains, phases], phase, relations: withoutIdleLoads(relations, board) };
}

/**
 * Begins from a guess at each variable's values, and explores again whenever a rule writes one that was not in it.
 * A quick first look finds who and what can be made to hold things, which is what the guess leaves out.
 */
export function rulesOf(world: World, guess: Domains, budget: Budget): Rules {
  const allowed = guess.map((values) => new Set(values));
  explore(world, allowed, 'handing over', budget);
  for (;;) {
    const rules = explore(world, allowed, 'everything', budget);
    if (allowed.some((values, variable) => values.size > (rules.domains[variable]?.length ?? 0))) continue;
    return { ...rules, relations: withoutSubsumed(rules.relations, rules.domains) };
  }
}
