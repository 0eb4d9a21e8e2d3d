import { drawFor, drawInteger } from '../util/random.ts';
import { clamp, type Board, type Chooser } from './board.ts';
import { itemAt, withItem } from './chunked.ts';
import type { Fact, Happening } from './fact.ts';
import { noticingDoors } from './known-doors.ts';
import { record } from './progress.ts';
import type { WorldState } from './state.ts';
import type { Variable } from './variables.ts';
import {
  GROUPS,
  movableCalled,
  placeCalled,
  type Group,
  type Movable,
  type Place,
  type World,
} from './world.ts';

/** The board of a real game. It starts from one state and replaces it with each write; no state is mutated. */
export class LiveBoard implements Board, Chooser {
  readonly happenings: Happening[] = [];
  readonly chooser: Chooser | undefined;
  readonly explaining: boolean;

  constructor(
    readonly world: World,
    public state: WorldState,
    mode?: 'explaining' | 'frozen',
  ) {
    this.chooser = mode === 'frozen' ? undefined : this;
    this.explaining = mode === 'explaining';
  }

  read(variable: Variable): number {
    return itemAt(this.state.values, variable.number);
  }

  test(variable: Variable, question: (value: number) => boolean): boolean {
    return question(this.read(variable));
  }

  write(variable: Variable, value: number): void {
    const was = this.read(variable);
    if (was === value) return;
    if (variable === this.world.player.at || variable.field === 'open') this.#noticeDoors();
    const { values, random, progress } = this.state;
    let { contents } = this.state;
    if (variable.kind === 'place') {
      const { number } = placeCalled(this.world, variable.owner);
      if (was) contents = withItem(contents, was, without(itemAt(contents, was), number));
      if (value) contents = withItem(contents, value, inserted(itemAt(contents, value), number));
    }
    this.state = { values: withItem(values, variable.number, value), contents, random, progress };
    if (variable.field === 'locked') this.#noticeDoors(variable.owner);
    else if (was && variable.section === 'people' && variable.kind === 'place')
      this.#noticeMove(variable.owner);
  }

  /** Told here, since a rule that moves someone would have to read where they were, which the checker pays for. */
  #noticeMove(id: string): void {
    const person = movableCalled(this.world, id);
    if (person.traits.initial !== undefined) this.tell({ kind: 'disturbed', thing: person });
  }

  #noticeDoors(lock?: string): void {
    const { progress } = this.state;
    const doors = noticingDoors(this, progress.doors, lock);
    if (doors !== progress.doors) this.state = { ...this.state, progress: { ...progress, doors } };
  }

  adjust(variable: Variable, by: number): void {
    this.write(variable, clamp(variable, this.read(variable) + by));
  }

  /** What is directly there: people, then things, each in alphabetical order. */
  contents(place: Place): Movable[] {
    // A loop, since V8's `map` changes its kind of array once it is optimised, which deoptimises the callers.
    const found: Movable[] = [];
    for (const number of itemAt(this.state.contents, place.number))
      found.push(this.world.places[number] as Movable);
    return found;
  }

  /** What is there at any depth, shut in or not. */
  everythingIn(place: Place): Movable[] {
    const found = this.contents(place);
    if (place.kind === 'room')
      for (const { barrier } of place.exits)
        if (barrier && !found.includes(barrier) && barrier.sides.includes(this.read(barrier.at)))
          found.push(barrier);
    for (const holder of found) {
      for (const number of itemAt(this.state.contents, holder.number))
        found.push(this.world.places[number] as Movable);
    }
    return found;
  }

  candidates(group: Group, place: Place): Movable[] {
    const members = this.everythingIn(place).filter(GROUPS[group]);
    return members.length > 1 ? members.sort((a, b) => a.number - b.number) : members;
  }

  pick<T>(kinds: readonly (readonly T[])[], isOpen: (choice: T) => boolean): T | undefined {
    const kind = this.#oneOf(kinds.filter((choices) => choices.some(isOpen)));
    // An only choice has just been found open.
    return kind && this.#oneOf(kind.length === 1 ? kind : kind.filter(isOpen));
  }

  #oneOf<T>(choices: readonly T[]): T | undefined {
    if (choices.length < 2) return choices[0];
    const { values, contents, progress } = this.state;
    const [index, random] = drawInteger(this.state.random, 0, choices.length - 1);
    this.state = { values, contents, random, progress };
    return choices[index];
  }

  draw(key: string, percent: number): boolean {
    const { seed, turn } = this.state.progress;
    return drawFor(seed, turn, key) * 100 < percent;
  }

  tell(fact: Fact): void {
    if (fact.kind === 'refused' && fact.action.verb.triesLock && fact.action.actor === this.world.player)
      this.#noticeDoors(fact.action.thing?.id);
    const { values, contents, random, progress: before } = this.state;
    const progress = record(this.world, before, fact);
    if (progress !== before) this.state = { values, contents, random, progress };
    else if (fact.kind === 'awarded') return;
    this.happenings.push({ fact, state: this.state });
  }
}

const without = (numbers: readonly number[], number: number): number[] =>
  numbers.toSpliced(numbers.indexOf(number), 1);

function inserted(ascending: readonly number[], number: number): number[] {
  const after = ascending.findIndex((other) => other > number);
  return ascending.toSpliced(after < 0 ? ascending.length : after, 0, number);
}
