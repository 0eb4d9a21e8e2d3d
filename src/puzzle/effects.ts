// What each effect of the vocabulary does to the world.
import { assume } from '../assume.ts';
import type { Effect, EffectParams } from '../schema/vocabulary.ts';
import { clamp, is, type Board } from '../world/board.ts';
import { handsAreFull, moveThing, setWorn } from '../world/move.ts';
import { has, holderOf, isHeldBy, isInside, whereIs } from '../world/reach.ts';
import {
  BEHAVIOURS,
  FLAGS,
  movableCalled,
  NOWHERE,
  placeCalled,
  placeNumbered,
  type Movable,
  type Person,
  type Place,
} from '../world/world.ts';
import type { Situation } from './guards.ts';

/** What falls to the floor rather than break the carrying limit. */
function dropBy(board: Board, person: Person): Place {
  return whereIs(board, person) ?? NOWHERE;
}

function place(board: Board, thing: Movable, to: Place): void {
  if (thing.kind === 'person') {
    // The puzzle tells of anyone else in its own words, so there is no need to ask where they were.
    if (thing !== board.world.player) return board.write(thing.at, to.number);
    if (is(board, thing.at, to.number)) return;
    const from = placeNumbered(board.world, board.read(thing.at));
    board.write(thing.at, to.number);
    board.tell({ kind: 'moved', person: thing, from, to, direction: undefined });
  } else if (to.kind === 'person') {
    if (!isHeldBy(board, thing, to))
      moveThing(board, thing, handsAreFull(board, to) ? dropBy(board, to) : to);
  } else if (to.kind !== 'thing' || (to !== thing && !isInside(board, to, thing))) {
    moveThing(board, thing, to);
  }
}

function set(board: Board, params: EffectParams['set']): void {
  const thing = movableCalled(board.world, params.thing);
  for (const flag of FLAGS) {
    const wanted = params[flag];
    if (wanted === undefined || thing.kind !== 'thing') continue;
    if (flag !== 'worn') {
      board.write(assume(thing.flags[flag], `${flag} of ${thing.id}`), Number(wanted));
      continue;
    }
    const wearer = holderOf(board, thing);
    if (wearer?.kind !== 'person' || has(board, thing, 'worn') === wanted) continue;
    if (!wanted && handsAreFull(board, wearer)) moveThing(board, thing, dropBy(board, wearer));
    else setWorn(board, wearer, thing, wanted);
  }
}

export function applyEffect(effect: Effect, puzzle: string, { board, actor, room, action }: Situation): void {
  const { world } = board;
  switch (effect.type) {
    case 'say':
    case 'refuse':
    case 'instead':
      return board.tell({
        kind: 'said',
        puzzle,
        text: effect.params,
        tone: effect.type,
        actor,
        room,
        action,
      });
    case 'place':
      return place(board, movableCalled(world, effect.params.thing), placeCalled(world, effect.params.in));
    case 'remove':
      return place(board, movableCalled(world, effect.params), NOWHERE);
    case 'set':
      return set(board, effect.params);
    case 'count': {
      const { name, by = 1, to } = effect.params;
      const counter = assume(world.counters.get(name), name);
      return to === undefined ? board.adjust(counter, by) : board.write(counter, clamp(counter, to));
    }
    case 'reveal':
    case 'hide': {
      const revealed = assume(world.hiddenExits.get(effect.params), effect.params);
      if (effect.type === 'reveal') board.tell({ kind: 'revealing', revealed });
      return board.write(revealed, Number(effect.type === 'reveal'));
    }
    case 'behave': {
      const person = movableCalled(world, effect.params.person);
      if (person.kind === 'person') board.write(person.behaviour, BEHAVIOURS.indexOf(effect.params.as));
      return;
    }
    case 'award':
      if (typeof effect.params === 'number') throw new Error('An award is named before it runs.');
      return board.tell({ kind: 'awarded', award: effect.params.for, points: effect.params.points });
    case 'end': {
      const ending = world.endings.find(({ id }) => id === effect.params);
      if (is(board, world.ending, 0)) board.write(world.ending, assume(ending, effect.params).number);
    }
  }
}
