// Turns a world's rules into relations, by symbolic execution: the engine's own phases are run on a `SetBoard`, whose
// variables hold sets of values, once for each way that the rules' questions can be answered.
//
// Example: `open door` asks whether the door is locked and whether it is open. One of its runs changes something, and
// becomes the relation "in the Hall, with the door unlocked and shut: the door is open".
import { isOver } from '../../puzzle/hear.ts';
import { playerActs } from '../../turn/phases.ts';
import { memoized } from '../../util/lists.ts';
import { actionOf } from '../../world/action.ts';
import { isHolder, isMovable, type Noun, type Thing, type World } from '../../world/world.ts';
import { OutOfBudget, TooLarge, type Budget } from '../common/budget.ts';
import { ApproximateBoard, approximationOf, type Approximation } from './approximate-board.ts';
import { attemptsIn, type Attempt } from './commands.ts';
import { domainsOf } from './domains.ts';
import { doomsOf, variablesOf } from './dooms.ts';
import { laterPhases } from './later-phases.ts';
import { groupsOf, hullOf, merged, outcomeOf } from './merge.ts';
import { nearbyIn } from './nearby.ts';
import { ANY_ROOM, observationsOf, only, type Relation, type Rules } from './relations.ts';
import { SetBoard, type Access } from './set-board.ts';
import { withoutSubsumed } from './subsume.ts';
import { unsettlingIn } from './triggers.ts';

const MOST_RELATIONS = 1_500_000;
const MANY_RUNS = 10_000;

interface ReadOptions {
  readonly world: World;
  readonly ignored: ReadonlySet<Thing>;
  readonly budget: Budget;
  /** Empty for an exact reading. */
  readonly approximation: Approximation;
  /** Of the rules, in one pass over the rooms. */
  readonly mostRuns: number;
}

/** A load that no rule or doom asks about follows from where things are, and would only swell the diagrams. */
function withoutIdleLoads(relations: Relation[], { world, domains, asked }: SetBoard): Relation[] {
  const inDooms = variablesOf(doomsOf(world, domains));
  const idle = new Set(
    world.variables
      .filter(({ kind }) => kind === 'load')
      .map(({ number }) => number)
      .filter((number) => !asked.has(number) && !inDooms.includes(number)),
  );
  return relations.map((relation) => ({
    ...relation,
    accesses: relation.accesses.filter(({ variable }) => !idle.has(variable)),
  }));
}

function putsInApproximated(
  approximation: Approximation,
  { command, objects: [thing, second] }: Attempt,
): boolean {
  const loose: readonly Noun[] = (thing && isMovable(thing) && approximation.get(thing)) || [];
  return ['putIn', 'putOn'].includes(command.verb) && second !== undefined && loose.includes(second);
}

/** Counts the runs for each part of the rules, so that a check that gets no further can name the part with most. */
function runCounters(budget: Budget): (part: string) => () => void {
  let most = MANY_RUNS;
  return memoized((part: string) => {
    const stage = `reading the rules, of which most were for ${part}` as const;
    let runs = 0;
    return (): void => {
      if (++runs > most) [most, budget.stage] = [runs, stage];
    };
  }, new Map());
}

function addWritten(values: readonly Set<number>[], accesses: readonly Access[]): void {
  for (const { variable, to } of accesses) if (typeof to === 'number') values[variable]?.add(to);
}

const sorted = (values: ReadonlySet<number>): number[] => [...values].sort((a, b) => a - b);

/**
 * Each phase is explored apart, so that the ways to act and the ways to tick add up instead of multiplying.
 * Adds to `allowed` any value that play goes on from, so the result is whole only if that has not grown.
 */
function explore(
  { world, ignored, budget, approximation, mostRuns }: ReadOptions,
  allowed: readonly Set<number>[],
  extent: 'handing over' | 'everything',
): Rules {
  const values = allowed.map(sorted);
  const mayUnsettle = unsettlingIn(world, values, budget);
  const newBoard = (): SetBoard =>
    approximation.size > 0
      ? new ApproximateBoard(world, values, mayUnsettle, approximation)
      : new SetBoard(world, values, mayUnsettle);
  const board = newBoard();
  const approximate = board instanceof ApproximateBoard ? board : undefined;
  const later = laterPhases(new SetBoard(world, values, mayUnsettle), budget);
  const phase = world.variables.length;
  const domains = [...values, [...Array(later.length + 1).keys()]];
  const relations: Relation[] = [];
  const counterFor = runCounters(budget);
  // A few rooms are enough to tell that all of them would be too much.
  const runsPerRoom = mostRuns / world.rooms.length;
  let runsLeft = runsPerRoom * Math.min(3, world.rooms.length / 8);

  function relationOf(from: number, attempt: Partial<Attempt>): Relation | undefined {
    const { command, mayIdle = true, isDoubtful = false } = attempt;
    const next = isOver(board) || from === later.length ? 0 : from + 1;
    approximate?.forgetUnknowns();
    const accesses = [...board.accesses.values()];
    const observations = observationsOf(world, board.facts);
    if (!mayIdle && observations.length === 0 && accesses.every(({ to }) => to === undefined))
      return undefined;
    if (!isOver(board)) addWritten(allowed, accesses);
    accesses.push(only(phase, from, next === from ? undefined : next));
    const [room = ANY_ROOM, ...others] = board.accesses.get(world.player.at.number)?.from ?? [];
    return {
      phase: from,
      room: others.length > 0 ? ANY_ROOM : room,
      command,
      accesses,
      observations,
      isChance: board.isChance,
      isDoubtful: isDoubtful || approximate?.doubt !== undefined,
    };
  }

  /** `run` says whether it took a turn. Runs that approximate the same thing, to the same end, are kept as one. */
  function read(from: number, attempt: Partial<Attempt>, given: readonly Access[], run: () => boolean): void {
    const exact: Relation[] = [];
    const doubts = new Map<Relation, string>();
    const count = counterFor(later[from - 1]?.name ?? `the verb "${attempt.command?.verb}"`);
    board.explore(given, () => {
      count();
      budget.spend(relations.length);
      if (from === 0 && --runsLeft < 0) throw new TooLarge('the rules are too many to read exactly');
      const relation = run() && !board.isVoid && relationOf(from, attempt);
      if (relation && approximate?.doubt !== undefined) doubts.set(relation, approximate.doubt);
      else if (relation) exact.push(relation);
      if (relations.length + exact.length + doubts.size > MOST_RELATIONS)
        throw new OutOfBudget(`the rules come to more than ${MOST_RELATIONS} relations`);
    });
    const widened = groupsOf(
      [...doubts.keys()],
      (one) => `${doubts.get(one)} ${one.isChance} ${outcomeOf(one)}`,
    );
    for (const one of merged(exact, domains, budget)) relations.push(one);
    for (const group of widened) relations.push(hullOf(group, domains));
  }

  const attempts = attemptsIn(newBoard(), ignored, budget);
  const nearby = nearbyIn(world, values, ignored);
  const holdersMet = new Set<Noun>([world.player]);
  for (const room of world.rooms) {
    runsLeft += runsPerRoom;
    const given = [only(world.ending.number, 0), only(world.player.at.number, room.number)];
    const near = nearby(room);
    const fresh = new Set<Noun>([...near.keys()].filter((one) => isHolder(one) && !holdersMet.has(one)));
    for (const holder of fresh) holdersMet.add(holder);
    if (extent === 'handing over' && fresh.size === 0) continue;
    for (const attempt of attempts(room, [...near.keys()])) {
      const { command, objects } = attempt;
      if (extent === 'handing over' && !objects.some((one) => fresh.has(one))) continue;
      const inSight = objects
        .filter(isMovable)
        .map((one) => ({ variable: one.at.number, from: near.get(one) ?? [], to: undefined }));
      const isLosingTrack = putsInApproximated(approximation, attempt);
      read(0, attempt, [...given, ...inSight], () => {
        if (approximate && isLosingTrack) approximate.doubt = 'putting';
        // Most ways to be refused are found without asking where the objects and the lights are.
        const action = attempt.mustSucceed ? actionOf(board, command) : undefined;
        return (
          action?.verb.check?.(board, action) === undefined && playerActs(board, command) !== 'outOfReach'
        );
      });
    }
  }
  for (const [i, { run }] of extent === 'everything' ? later.entries() : []) {
    read(i + 1, {}, [only(world.ending.number, 0)], () => {
      run(board);
      return true;
    });
  }
  return {
    world,
    domains,
    phase,
    actors: [undefined, ...later.map(({ actor }) => actor)],
    ignored,
    approximation,
    relations: withoutIdleLoads(relations, board),
    thresholds: budget.thresholds,
  };
}

/**
 * Begins from an estimate of each variable's values, and explores again whenever a rule writes one that was not in it.
 * A quick first look finds who and what can be made to hold things, which is what the estimate leaves out.
 */
function readAll(options: ReadOptions): Rules {
  const allowed = domainsOf(options.world, options.ignored).map((values) => new Set(values));
  explore(options, allowed, 'handing over');
  for (;;) {
    const rules = explore(options, allowed, 'everything');
    const hasGrown = (variable: number): boolean =>
      (allowed[variable]?.size ?? 0) > (rules.domains[variable]?.length ?? 0);
    if ([...allowed.keys()].some(hasGrown)) continue;
    // What only a game's last move writes leads to nothing, and so calls for no second reading.
    for (const { accesses } of rules.relations) addWritten(allowed, accesses);
    return {
      ...rules,
      domains: rules.domains.map((values, variable) =>
        hasGrown(variable) ? sorted(allowed[variable] as Set<number>) : values,
      ),
      relations: withoutSubsumed(rules.relations, rules.domains),
    };
  }
}

/** Exactly, unless things that can be carried in others make that too much. */
export function rulesOf(
  world: World,
  ignored: ReadonlySet<Thing>,
  budget: Budget,
  most = budget.thresholds.mostRuns,
): Rules {
  const approximation = approximationOf(world);
  const mostRuns = approximation.size > 0 ? most : Infinity;
  try {
    return readAll({ world, ignored, budget, approximation: new Map(), mostRuns });
  } catch (error) {
    if (!(error instanceof TooLarge)) throw error;
    return readAll({ world, ignored, budget, approximation, mostRuns: Infinity });
  }
}
