// An over-approximation for things in bags, in bags, in boats. Read exactly, each command needs a relation for each way
// to nest its objects and the lights. Where those are too many, this board treats the place of a thing in such a
// container as unknown, and follows every answer. Its relations allow all that the game does, and more.
import { worldSchema } from '../../schema/world.ts';
import { asList } from '../../util/lists.ts';
import { mapParts } from '../../world-file/map-parts.ts';
import type { Variable } from '../../world/variables.ts';
import {
  isHolder,
  isPortable,
  type Group,
  type Movable,
  type Room,
  type Thing,
  type World,
} from '../../world/world.ts';
import { SetBoard, type Access, type Domains, type MayUnsettle } from './set-board.ts';

/** For each thing, the holders in which it is lost track of. */
export type Approximation = ReadonlyMap<Movable, readonly Thing[]>;

const wordsIn = (part: unknown): unknown[] =>
  typeof part === 'object' && part !== null ? Object.values(part).flatMap(wordsIn) : [part];

/** A holder that can move is loose about all but what starts in it, what it `accepts`, and what a rule names with it. */
export function approximationOf(world: World): Approximation {
  const holders = world.things.filter(
    (one) =>
      isHolder(one) && (one.traits.vehicle === true || isPortable(one)) && one.traits.accepts === undefined,
  );
  if (holders.length === 0) return new Map();
  const rules: Set<unknown>[] = [];
  mapParts(world.definition, worldSchema, (part, { kind }) => {
    if (kind === 'entry') rules.push(new Set(wordsIn(part)));
    return part;
  });
  const naming = new Map(holders.map((holder) => [holder, rules.filter((words) => words.has(holder.id))]));
  const isMeantFor = ({ id, at, traits }: Thing, holder: Thing): boolean =>
    at.start === holder.number ||
    (naming.get(holder) ?? []).some((words) => [id, ...asList(traits.kind)].some((word) => words.has(word)));
  return new Map(
    world.things.filter(isPortable).flatMap((thing) => {
      const loose = holders.filter((holder) => holder !== thing && !isMeantFor(thing, holder));
      return loose.length > 0 ? [[thing, loose]] : [];
    }),
  );
}

export class ApproximateBoard extends SetBoard {
  /** What this run first treated as unknown. */
  doubt: string | undefined;
  /** Variables that stand for unknowns come after the world's and the phase. */
  readonly #firstUnknown: number;
  /** What stands in for all that is around a thing that is lost track of: glass, open or shut, that may be anywhere. */
  readonly #bags = new Map<Movable, Thing>();
  readonly #elsewhere: Thing;
  readonly #light: Variable;

  constructor(
    world: World,
    domains: Domains,
    mayUnsettle: MayUnsettle,
    private readonly approximation: Approximation,
  ) {
    const all = [...domains, []];
    super(world, all, mayUnsettle);
    this.#firstUnknown = all.length;
    const unknown = (values: readonly number[]): Variable => ({
      ...world.ending,
      number: all.push(values) - 1,
    });
    const hasGlass = world.things.some(({ traits }) => traits.transparent);
    const bagIn = (places: readonly number[]): Thing => ({
      ...(world.things[0] as Thing),
      at: unknown(places),
      sides: [],
      traits: { container: true, transparent: true },
      flags: hasGlass ? { open: unknown([0, 1]) } : {},
    });
    const anywhere = [0, ...[...world.rooms, world.player, ...world.people].map(({ number }) => number)];
    for (const thing of approximation.keys()) this.#bags.set(thing, bagIn(anywhere));
    this.#elsewhere = bagIn([0]);
    this.#light = unknown([0, 1]);
  }

  override explore(given: readonly Access[], run: () => void | 'enough'): void {
    super.explore(given, () => {
      this.doubt = undefined;
      return run();
    });
  }

  approximateHolder(thing: Movable, sought?: Movable): Movable | undefined {
    const loose = this.approximation.get(thing);
    if (!loose || !this.test(thing.at, (place) => loose.some(({ number }) => number === place)))
      return undefined;
    this.doubt ??= thing.id;
    if (!sought) return this.#bags.get(thing);
    return isHolder(sought) && this.choose(2) === 1 ? sought : this.#elsewhere;
  }

  /** A run that is approximate already loses nothing more by treating the light as unknown too. */
  override someIn(group: Group, room: Room, question: (member: Movable) => boolean): boolean {
    return this.doubt !== undefined && group === 'lights'
      ? this.read(this.#light) === 1
      : super.someIn(group, room, question);
  }

  /** Any change may have moved or shut a bag. */
  override write(variable: Variable, to: number): void {
    super.write(variable, to);
    this.forgetUnknowns();
  }

  forgetUnknowns(): void {
    for (const variable of this.doubt === undefined ? [] : this.accesses.keys())
      if (variable >= this.#firstUnknown) this.accesses.delete(variable);
  }
}
