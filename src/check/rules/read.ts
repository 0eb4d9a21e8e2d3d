// Turns a world's rules into relations, by symbolic execution: the engine's own phases are run on a `SetBoard`, whose
// variables hold sets of values, once for each way that the rules' questions can be answered.
//
// Example: `open door` asks whether the door is locked and whether it is open. One of its runs changes something, and
// becomes the relation "in the Hall, with the door unlocked and shut: the door is open".
import { isOver } from '../../puzzle/hear.ts';
import { playerActs } from '../../turn/phases.ts';
import { memoized } from '../../util/lists.ts';
import { actionOf } from '../../world/action.ts';
import {
  isHolder,
  isMovable,
  isPortable,
  type Movable,
  type Room,
  type Thing,
  type World,
} from '../../world/world.ts';
import { OutOfBudget, type Budget } from '../common/budget.ts';
import { after, only, type Access } from './access.ts';
import { attemptsIn, type Attempt } from './commands.ts';
import { Derivations } from './derivations.ts';
import { domainsOf } from './domains.ts';
import { doomsOf, variablesOf } from './dooms.ts';
import { laterPhases, type LaterPhase } from './later-phases.ts';
import { merged } from './merge.ts';
import { nearbyIn } from './nearby.ts';
import { ANY_ROOM, MOST_RELATIONS, observationsOf, type Relation, type Rules } from './relations.ts';
import { SetBoard } from './set-board.ts';
import { withoutSubsumed } from './subsume.ts';
import { unsettlingIn } from './triggers.ts';

const MANY_RUNS = 10_000;

/** By variable, the values that play is known to go on from. It grows as rules are seen to write others. */
type Estimate = readonly Set<number>[];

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

function addWritten(estimate: Estimate, accesses: readonly Access[]): void {
  for (const access of accesses) {
    const { variable, from, to } = access;
    if (typeof to === 'number') estimate[variable]?.add(to);
    else if (to && (estimate[variable]?.size ?? 0) < to.length)
      for (const value of from) estimate[variable]?.add(after(access, value));
  }
}

function putsInItself(world: World, { variable, to }: Access): boolean {
  const place = typeof to === 'number' ? world.places[to] : undefined;
  return place !== undefined && isMovable(place) && place.at.number === variable;
}

const sorted = (values: ReadonlySet<number>): number[] => [...values].sort((a, b) => a - b);

/** One pass over the rules. Each phase is read apart, so that the ways to act and to tick add up instead of multiplying. */
class Pass {
  readonly #relations: Relation[] = [];
  readonly #board: SetBoard;
  readonly #later: readonly LaterPhase[];
  readonly #domains: Rules['domains'];
  readonly #counterFor: (part: string) => () => void;

  constructor(
    private readonly world: World,
    private readonly ignored: ReadonlySet<Thing>,
    private readonly budget: Budget,
    private readonly estimate: Estimate,
  ) {
    const derivations = new Derivations(world, estimate.map(sorted), budget);
    this.#board = new SetBoard(derivations, unsettlingIn(derivations, budget));
    this.#later = laterPhases(this.#board.fresh(), budget);
    this.#domains = [...derivations.domains, [...Array(this.#later.length + 1).keys()]];
    this.#counterFor = runCounters(budget);
  }

  /** Puts or gives each thing to each holder once, to learn who and what can be made to hold it. That spares a whole pass. */
  tryHandingOver(): void {
    const { world, ignored } = this;
    const { player, rooms, people, things } = world;
    const nearby = rooms.map(nearbyIn(world, this.#board.domains, ignored));
    const portables = things.filter((thing) => isPortable(thing) && !ignored.has(thing));
    for (const holder of [...people, ...things.filter(isHolder)]) {
      const at = nearby.findIndex((near) => near.has(holder));
      const [room, near] = [rooms[at], nearby[at]];
      if (!room || !near) continue;
      const verb = holder.kind === 'person' ? 'give' : holder.traits.container ? 'putIn' : 'putOn';
      for (const thing of portables) {
        const attempt = { command: { verb, thing: thing.id, second: holder.id }, objects: [thing, holder] };
        this.#readAction(
          attempt,
          room,
          new Map([
            [thing, [player.number]],
            [holder, near.get(holder) ?? []],
          ]),
        );
      }
    }
  }

  read(): Rules {
    const { world, ignored, budget } = this;
    const board = this.#board;
    this.#readActions();
    for (const [i, { name, run }] of this.#later.entries())
      this.#read(i + 1, name, {}, [only(world.ending.number, 0)], () => (run(board), true));

    const dooms = doomsOf(board.source);
    // A load that no rule or doom asks about follows from where things are, and would only swell the diagrams.
    const asked = new Set([...board.asked, ...variablesOf(dooms)]);
    const isIdle = ({ variable }: Access): boolean =>
      world.variables[variable]?.kind === 'load' && !asked.has(variable);
    return {
      world,
      domains: this.#domains,
      phase: world.variables.length,
      actors: [undefined, ...this.#later.map(({ actor }) => actor)],
      ignored,
      source: board.source,
      dooms,
      relations: this.#relations.map((one) => ({
        ...one,
        accesses: one.accesses.filter((access) => !isIdle(access)),
      })),
      budget,
    };
  }

  #readActions(): void {
    const { world, ignored, budget } = this;
    const attempts = attemptsIn(this.#board.fresh(), ignored, budget);
    const nearby = nearbyIn(world, this.#board.domains, ignored);
    for (const room of world.rooms) {
      const near = nearby(room);
      for (const attempt of attempts(room, [...near.keys()])) this.#readAction(attempt, room, near);
    }
  }

  #readAction(
    attempt: Pick<Attempt, 'command' | 'objects'> & Partial<Attempt>,
    room: Room,
    near: ReadonlyMap<Movable, number[]>,
  ): void {
    const board = this.#board;
    const { ending, player } = this.world;
    const { command, objects, mustSucceed } = attempt;
    const given = [
      only(ending.number, 0),
      only(player.at.number, room.number),
      ...objects.filter(isMovable).map((one) => ({
        variable: one.at.number,
        from: near.get(one) ?? [],
        to: undefined,
        derived: undefined,
      })),
    ];
    this.#read(0, `the verb "${command.verb}"`, attempt, given, () => {
      // Most ways to be refused are found without asking where the objects and the lights are.
      const action = mustSucceed ? actionOf(board, command) : undefined;
      return action?.verb.check?.(board, action) === undefined && playerActs(board, command) !== 'outOfReach';
    });
  }

  /** `run` says whether it took a turn. */
  #read(
    phase: number,
    part: string,
    attempt: Partial<Attempt>,
    given: readonly Access[],
    run: () => boolean,
  ): void {
    const found: Relation[] = [];
    const count = this.#counterFor(part);
    this.#board.explore(given, () => {
      count();
      this.budget.spend(this.#relations.length, 30);
      const relation = run() && !this.#board.isVoid && this.#relationOf(phase, attempt);
      if (relation && this.#relations.length + found.push(relation) > MOST_RELATIONS)
        throw new OutOfBudget(`the rules come to more than ${MOST_RELATIONS} relations`);
    });
    for (const one of merged(found, this.#domains, this.budget)) this.#relations.push(one);
  }

  /** Of the run that has just ended. Nothing if it did nothing, and is not needed as a way to let a turn pass. */
  #relationOf(
    phase: number,
    { command, mayIdle = true, isDoubtful = false }: Partial<Attempt>,
  ): Relation | undefined {
    const { world } = this;
    const board = this.#board;
    const accesses = [...board.accesses.values()];
    // Only from a state that cannot be, such as that of a player who carries the boat that they are in.
    if (accesses.some((access) => putsInItself(world, access))) return undefined;
    const observations = observationsOf(world, board.facts);
    if (!mayIdle && observations.length === 0 && accesses.every(({ to }) => to === undefined))
      return undefined;
    const hasEnded = isOver(board);
    if (!hasEnded) addWritten(this.estimate, accesses);
    const next = hasEnded || phase === this.#later.length ? 0 : phase + 1;
    const [room = ANY_ROOM, ...others] = board.accesses.get(world.player.at.number)?.from ?? [];
    return {
      phase,
      room: others.length > 0 ? ANY_ROOM : room,
      command,
      // Derived variables are dearer to look up, so they are asked last.
      accesses: [
        ...accesses.filter(({ derived }) => !derived),
        only(world.variables.length, phase, next === phase ? undefined : next),
        ...accesses.filter(({ derived }) => derived),
      ],
      observations,
      isChance: board.isChance,
      odds: board.odds,
      isDoubtful,
    };
  }
}

/** Begins from an estimate of each variable's values, and reads again whenever a rule writes one that was not in it. */
export function rulesOf(world: World, ignored: ReadonlySet<Thing>, budget: Budget): Rules {
  const estimate = domainsOf(world, ignored).map((values) => new Set(values));
  new Pass(world, ignored, budget, estimate).tryHandingOver();
  for (;;) {
    const rules = new Pass(world, ignored, budget, estimate).read();
    const hasGrown = (variable: number): boolean =>
      (estimate[variable]?.size ?? 0) > (rules.domains[variable]?.length ?? 0);
    if ([...estimate.keys()].some(hasGrown)) continue;
    // What only a game's last move writes leads to nothing, and so calls for no second reading.
    for (const { accesses } of rules.relations) addWritten(estimate, accesses);
    return {
      ...rules,
      domains: rules.domains.map((values, variable) =>
        hasGrown(variable) ? sorted(estimate[variable] as Set<number>) : values,
      ),
      relations: withoutSubsumed(rules.relations, rules.domains),
    };
  }
}
