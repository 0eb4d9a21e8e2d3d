// The rules of a world as relations, got by running the engine's own phases on sets of states.
import { asList } from '../../lists.ts';
import { holds } from '../../puzzle/conditions.ts';
import { hear, isOver, offer } from '../../puzzle/hear.ts';
import { BEHAVIOURS } from '../../schema/common.ts';
import { personActs, playerActs } from '../../turn/phases.ts';
import type { Command, Situation } from '../../world/action.ts';
import type { Board } from '../../world/board.ts';
import type { Fact } from '../../world/fact.ts';
import { SETTLE } from '../../world/puzzle-chart.ts';
import type { Puzzle } from '../../world/puzzle.ts';
import { playerRoom } from '../../world/reach.ts';
import { isHolder, isMovable, type Person, type Room, type Thing, type World } from '../../world/world.ts';
import { OutOfBudget, type Budget } from '../budget.ts';
import { attemptsIn, type Attempt } from './commands.ts';
import { domainsOf } from './domains.ts';
import { nearbyIn } from './nearby.ts';
import { SetBoard, type Access, type Domains } from './set-board.ts';
import { withoutSubsumed } from './subsume.ts';

/** One way that one phase of a turn can go, for all the states that its accesses admit. */
export interface Relation {
  /** 0 for the player's action. */
  readonly phase: number;
  /** The player's, or `ANY_ROOM`. */
  readonly room: number;
  readonly command: Command | undefined;
  readonly accesses: readonly Access[];
  /** What it passes through on the way: `room ID`, `state PUZZLE.STATE`, `took THING`, `unsettled PUZZLE`. */
  readonly sights: readonly string[];
  /** Whether it is only one of the ways that chance may go. */
  readonly isChance: boolean;
  /** Whether no line was found for its command. It might be taken, but nothing may rest on that. */
  readonly isDoubtful: boolean;
}

export const ANY_ROOM = 0;

export interface Rules {
  readonly world: World;
  /** The world's variables and, last, the phase of the turn. Between turns that is 0. */
  readonly domains: Domains;
  readonly phase: number;
  /** By phase, the person who acts in it, if one does. */
  readonly actors: readonly (Person | undefined)[];
  /** Things that the rules leave where they start, since no rule could tell them from others that are kept. */
  readonly ignored: ReadonlySet<Thing>;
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
    // The action that needed it may hand it on at once, and leave no other trace of the taking.
    if (fact.kind === 'did' && fact.action.origin === 'implied' && fact.action.verb.id === 'take')
      return `took ${fact.action.thing?.id}`;
    return fact.kind === 'unsettled' ? `unsettled ${fact.puzzle}` : [];
  });
}

export const isUnsettled = (sight: string): boolean => sight.startsWith('unsettled ');

/** For a guard with no action to look at. The player's room is read only if it is asked for. */
export const situationOn = (board: Board): Situation => ({
  board,
  actor: board.world.player,
  action: undefined,
  get room(): Room {
    return playerRoom(board);
  },
});

/** The variables that a puzzle's `always` guards might read, found by asking them of every state. */
function watchedBy(world: World, domains: Domains, puzzle: Puzzle): number[] {
  const board = new SetBoard(world, domains);
  const guards = puzzle.chart.transitions.flatMap(({ event, config }) =>
    event === SETTLE ? asList(config.guard) : [],
  );
  const situation = situationOn(board);
  for (const guard of guards) board.explore([], () => void holds(guard, situation));
  return [puzzle.variable.number, ...board.asked];
}

/** The phases after the player's that can do anything in this world: one for each person, and the tick. */
interface LaterPhase {
  readonly actor?: Person;
  readonly run: (board: Board) => void;
}

/**
 * The phases after the player's that can do anything in this world: one for each person, and the tick. The first
 * puzzles to hear the tick each get a phase of their own, for as long as they can unsettle nothing.
 */
function laterPhases(
  world: World,
  domains: Domains,
  watched: ReadonlyMap<Puzzle, readonly number[]>,
  budget: Budget,
): LaterPhase[] {
  const acting = world.people.filter(
    ({ behaviour, destination }) =>
      destination ?? domains[behaviour.number]?.some((value) => BEHAVIOURS[value] !== 'stay'),
  );
  const tick = (puzzles: readonly Puzzle[]): LaterPhase => ({
    run: (board) => void hear(board, 'tick', undefined, puzzles),
  });
  const [board, delicate] = [new SetBoard(world, domains, watched), new Set([...watched.values()].flat())];
  function mayUnsettle(puzzle: Puzzle): boolean {
    let may = false;
    board.explore([only(world.ending.number, 0)], () => {
      budget.spend(0);
      offer(board, puzzle, 'tick');
      may =
        !isOver(board) &&
        [...board.accesses.values()].some(({ variable, to }) => to !== undefined && delicate.has(variable));
      return may ? 'enough' : undefined;
    });
    return may;
  }
  const ticking = [...world.listeners('tick')];
  const phases: LaterPhase[] = acting.map((actor) => ({ actor, run: (on) => personActs(on, actor) }));
  while (ticking[0] && ticking[1] && !mayUnsettle(ticking[0])) phases.push(tick(ticking.splice(0, 1)));
  return ticking.length > 0 ? [...phases, tick(ticking)] : phases;
}

/** A load that no rule asks about follows from where things are, and would only swell the diagrams. */
function withoutIdleLoads(relations: Relation[], { world, asked }: SetBoard): Relation[] {
  const idle = new Set(
    world.variables
      .filter(({ kind }) => kind === 'load')
      .map(({ number }) => number)
      .filter((number) => !asked.has(number)),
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
  ignored: ReadonlySet<Thing>,
  allowed: readonly Set<number>[],
  extent: 'handing over' | 'everything',
  budget: Budget,
): Rules {
  const domains = allowed.map((values) => [...values].sort((a, b) => a - b));
  const watched = new Map(
    world.listeners(SETTLE).map((puzzle) => [puzzle, watchedBy(world, domains, puzzle)]),
  );
  const board = new SetBoard(world, domains, watched);
  const later = laterPhases(world, domains, watched, budget);
  const phase = world.variables.length;
  const relations: Relation[] = [];

  function keep(from: number, { command, mayIdle = true, isDoubtful = false }: Partial<Attempt>): void {
    if (board.isVoid) return;
    const accesses = [...board.accesses.values()];
    const sights = sightsOf(world, board.facts);
    if (!mayIdle && sights.length === 0 && accesses.every(({ to }) => to === undefined)) return;
    for (const { variable, to } of accesses) if (typeof to === 'number') allowed[variable]?.add(to);
    const next = isOver(board) || from === later.length ? 0 : from + 1;
    accesses.push(only(phase, from, next === from ? undefined : next));
    const [room = ANY_ROOM, ...others] = board.accesses.get(world.player.at.number)?.from ?? [];
    const relation = {
      phase: from,
      room: others.length > 0 ? ANY_ROOM : room,
      command,
      accesses,
      sights,
      isChance: board.isChance,
      isDoubtful,
    };
    if (relations.push(relation) > MOST_RELATIONS) {
      throw new OutOfBudget(`the rules come to more than ${MOST_RELATIONS} relations`);
    }
  }

  const attempts = attemptsIn(new SetBoard(world, domains), ignored, budget);
  const nearby = nearbyIn(world, domains, ignored);
  for (const room of world.rooms) {
    const given = [only(world.ending.number, 0), only(world.player.at.number, room.number)];
    const near = nearby(room);
    const hasHolder = [...near.keys()].some((one) => one !== world.player && isHolder(one));
    if (extent === 'handing over' && !hasHolder) continue;
    for (const attempt of attempts(room, [...near.keys()])) {
      const { command, objects } = attempt;
      if (extent === 'handing over' && !(objects.length === 2 && objects.some(isHolder))) continue;
      const inSight = objects
        .filter(isMovable)
        .map((one) => ({ variable: one.at.number, from: near.get(one) ?? [], to: undefined }));
      board.explore([...given, ...inSight], () => {
        budget.spend(relations.length);
        if (playerActs(board, command) !== 'outOfReach') keep(0, attempt);
      });
    }
  }
  for (const [i, { run }] of extent === 'everything' ? later.entries() : []) {
    board.explore([only(world.ending.number, 0)], () => {
      budget.spend(relations.length);
      run(board);
      keep(i + 1, {});
    });
  }
  const phases = [...Array(later.length + 1).keys()];
  return {
    world,
    domains: [...domains, phases],
    phase,
    actors: [undefined, ...later.map(({ actor }) => actor)],
    ignored,
    relations: withoutIdleLoads(relations, board),
  };
}

/**
 * Begins from a guess at each variable's values, and explores again whenever a rule writes one that was not in it.
 * A quick first look finds who and what can be made to hold things, which is what the guess leaves out.
 */
export function rulesOf(world: World, ignored: ReadonlySet<Thing>, budget: Budget): Rules {
  const allowed = domainsOf(world, ignored).map((values) => new Set(values));
  explore(world, ignored, allowed, 'handing over', budget);
  for (;;) {
    const rules = explore(world, ignored, allowed, 'everything', budget);
    if (allowed.some((values, variable) => values.size > (rules.domains[variable]?.length ?? 0))) continue;
    return { ...rules, relations: withoutSubsumed(rules.relations, rules.domains) };
  }
}

/** The same rules with wandering people standing still. */
export function frozen(rules: Rules): Rules {
  const { actors, phase, world } = rules;
  const wander = BEHAVIOURS.indexOf('wander');
  const standing = actors.flatMap((actor, from): Relation[] => {
    if (!actor || !rules.domains[actor.behaviour.number]?.includes(wander)) return [];
    const accesses = [
      only(world.ending.number, 0),
      only(actor.behaviour.number, wander),
      only(phase, from, (from + 1) % actors.length),
    ];
    return [
      {
        phase: from,
        room: ANY_ROOM,
        command: undefined,
        accesses,
        sights: [],
        isChance: false,
        isDoubtful: false,
      },
    ];
  });
  const isWandering = ({ phase: from, accesses }: Relation): boolean => {
    const { behaviour } = actors[from] ?? {};
    const values =
      accesses.find(({ variable }) => variable === behaviour?.number)?.from ??
      rules.domains[behaviour?.number ?? -1];
    return values?.join() === String(wander);
  };
  return standing.length === 0
    ? rules
    : { ...rules, relations: [...rules.relations.filter((one) => !isWandering(one)), ...standing] };
}
