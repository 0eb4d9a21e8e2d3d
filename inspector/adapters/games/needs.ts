// What guards ask of the world: listed, put in plain words, and granted on a copy of the game.
import { inOrOn } from '../../../src/prose/describe.ts';
import { the } from '../../../src/prose/nouns.ts';
import { holds, partsOf, reads, soFarAsKnown, standingIn } from '../../../src/puzzle/conditions.ts';
import { phraseOf } from '../../../src/puzzle/guard.ts';
import { effectEntry } from '../../../src/puzzle/vocabulary.ts';
import type { Condition } from '../../../src/schema/common.ts';
import { listed } from '../../../src/text/english.ts';
import { isObject } from '../../../src/util/json.ts';
import { asList } from '../../../src/util/lists.ts';
import { offOrOutOf } from '../../../src/verbs/refusals.ts';
import { actionOf, type Command, type Situation } from '../../../src/world/action.ts';
import { LiveBoard } from '../../../src/world/live-board.ts';
import { movePerson, moveThing } from '../../../src/world/move.ts';
import { effectsIn } from '../../../src/world/puzzle-chart.ts';
import { isInside, isPresent, playerRoom } from '../../../src/world/reach.ts';
import { idMeant } from '../../../src/world/stand-ins.ts';
import type { WorldState } from '../../../src/world/state.ts';
import type { Variable } from '../../../src/world/variables.ts';
import {
  isEnterable,
  isPortable,
  movableCalled,
  placeNumbered,
  type Movable,
  type Noun,
  type Room,
  type World,
} from '../../../src/world/world.ts';

/** A guard without parts, and the answer that is wanted of it. */
export interface Need {
  readonly guard: Condition;
  readonly isTrue: boolean;
}

/** Beyond this many, the sets of needs are dropped. Each is only a candidate, to be tried. */
const MOST_SETS = 16;
const MOST_VALUES = 300;

/** Each set of needs that would make all these guards answer so. What is `known` is no need. */
export function setsOf(
  answers: readonly Need[],
  known?: (guard: Condition) => boolean | undefined,
): Need[][] {
  function own({ guard, isTrue }: Need): Need[][] {
    const answer = known && soFarAsKnown(guard, known);
    if (answer !== undefined) return answer === isTrue ? [[]] : [];
    const parts = partsOf(guard)?.map((part) => ({ guard: part, isTrue: isTrue !== (guard.type === 'not') }));
    if (!parts) return [[{ guard, isTrue }]];
    return guard.type === (isTrue ? 'any' : 'all') ? parts.flatMap(own) : setsOf(parts, known);
  }
  return answers
    .map(own)
    .reduce(
      (sets, more) => sets.flatMap((set) => more.map((extra) => [...set, ...extra])).slice(0, MOST_SETS),
      [[]],
    );
}

/** A guard's answer, if the command settles it wherever and whenever it is given. */
export function answerFor(board: LiveBoard, guard: Condition, command: Command): boolean | undefined {
  if (reads(guard, 'board') || reads(guard, 'room') || reads(guard, 'origin')) return undefined;
  return isMet(board, { guard, isTrue: true }, command);
}

function situationOf(board: LiveBoard, command?: Command): Situation {
  const action = command && actionOf(board, command);
  return { board, actor: board.world.player, room: playerRoom(board), action };
}

export const isMet = (board: LiveBoard, { guard, isTrue }: Need, command?: Command): boolean =>
  holds(guard, situationOf(board, command)) === isTrue;

/** The same need, with ids for the X and Y of this command. `here` stays, since the player may yet be moved. */
export function spelledOut(board: LiveBoard, need: Need, command: Command): Need {
  if (standingIn(need.guard).length === 0) return need;
  const meant = (value: unknown): unknown => {
    if (value === 'X' || value === 'Y') return idMeant(value, situationOf(board, command)) ?? value;
    if (Array.isArray(value)) return value.map(meant);
    return isObject(value)
      ? Object.fromEntries(Object.entries(value).map(([key, one]) => [key, meant(one)]))
      : value;
  };
  return { ...need, guard: { ...need.guard, params: meant(need.guard.params) } };
}

class NotingBoard extends LiveBoard {
  readonly noted = new Set<Variable>();

  override read(variable: Variable): number {
    this.noted.add(variable);
    return super.read(variable);
  }
}

/** Out of the world or fixed in it, with no effect anywhere that moves it. */
function isStuck(board: LiveBoard, thing: Movable): boolean {
  const isLoose = thing.kind === 'person' || thing.traits.vehicle === true || isPortable(thing);
  if (isLoose && board.read(thing.at) !== 0) return false;
  const names = [thing.id, 'X', 'Y'];
  return !board.world.puzzles
    .flatMap(({ chart }) => effectsIn(chart))
    .some((effect) => {
      const { changes } = effectEntry(effect);
      return (
        changes !== 'nothing' &&
        changes(effect.params).some(
          (each) => each.kind === 'move' && names.includes(each.thing) && each.to !== 'nowhere',
        )
      );
    });
}

/** The world with one variable set, unless no play could come to that. */
export function withValue(
  world: World,
  state: WorldState,
  variable: Variable,
  value: number,
): LiveBoard | undefined {
  const board = new LiveBoard(world, state);
  if (variable.section === 'rooms' && value === 0) return undefined;
  if (variable === world.seat && value !== 0) {
    const seat = placeNumbered(world, value);
    if (seat.kind !== 'thing' || !isEnterable(seat.traits) || !isPresent(board, seat, playerRoom(board)))
      return undefined;
  }
  if (variable.kind !== 'place') {
    board.write(variable, value);
    return board;
  }
  const [thing, to] = [movableCalled(world, variable.owner), placeNumbered(world, value)];
  if (isStuck(board, thing) || to === thing || (to.kind === 'thing' && isInside(board, to, thing)))
    return undefined;
  if (thing.kind === 'thing') moveThing(board, thing, to);
  else if (to.kind === 'room' && board.read(variable) !== value) movePerson(board, thing, to);
  return board;
}

/** Meets one more need by changing one variable that it reads, other than `fixed`, and keeps the earlier ones met. */
export function grant(
  { world, state }: LiveBoard,
  need: Need,
  earlier: readonly Need[],
  fixed: Variable,
  command?: Command,
): LiveBoard | undefined {
  const noting = new NotingBoard(world, state);
  isMet(noting, need, command);
  // The player's place is read first and moved last: a bell that is missing is fetched, not visited.
  const variables = [...noting.noted].reverse().filter((variable) => variable !== fixed);
  for (const variable of variables) {
    const named = asList(need.guard.params).flatMap((id) => world.placesById.get(String(id))?.number ?? []);
    const likely =
      variable.kind === 'place' ? [world.player.number, playerRoom(noting).number, ...named] : [];
    for (const value of [...likely, ...Array(Math.min(variable.size, MOST_VALUES)).keys()]) {
      const board = withValue(world, state, variable, value);
      if (board && [need, ...earlier].every((each) => isMet(board, each, command))) return board;
    }
  }
  return undefined;
}

export const roomWords = ({ name }: Room): string => `the ${name.replace(/^the /i, '')}`;

export const nounOf = ({ nouns }: World, { guard: { type, params } }: Need): Noun | undefined =>
  typeof params === 'string' && type !== 'inRoom' ? nouns.get(params) : undefined;

/** As an order to the player. A guard with no wording here keeps the chart's. */
export function needWords(world: World, { guard, isTrue }: Need): string {
  const noun = nounOf(world, { guard, isTrue });
  const { words } = phraseOf(guard, isTrue);
  if (guard.type === 'inRoom' || (guard.type === 'visited' && isTrue)) {
    const rooms = listed(
      world.rooms.filter(({ id }) => asList(guard.params).includes(id)).map(roomWords),
      isTrue ? 'or' : 'and',
    );
    return guard.type === 'visited' ? `visit ${rooms}` : `be ${isTrue ? 'in' : 'outside'} ${rooms}`;
  }
  if (guard.type === 'chance') return `be lucky (${words})`;
  if (guard.type === 'at') {
    const { thing, in: places } = guard.params as { thing: string; in: string | string[] };
    const [seat, ...others] = asList(places).map((id) => world.nouns.get(id));
    if (thing === world.player.id && seat && others.length === 0)
      return `get ${isTrue ? inOrOn(seat) : offOrOutOf(seat)} ${the(seat)}`;
  }
  if (guard.type === 'carryingMoreThan') return `be ${words}`;
  if (noun && (guard.type === 'carrying' || guard.type === 'using'))
    return `${isTrue ? 'carry' : 'put down'} ${the(noun)}`;
  if (noun && guard.type === 'present' && isTrue) return `bring ${the(noun)}`;
  return `see that ${noun ? words.replace(noun.id, the(noun)) : words}`;
}
