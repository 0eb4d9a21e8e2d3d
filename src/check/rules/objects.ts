// Which objects a verb can be given, and with which of them it can succeed.
import { firstStep, mayPrepare } from '../../verbs/needs.ts';
import type { Action } from '../../world/action.ts';
import type { Verb } from '../../world/verb.ts';
import { isMovable, type Noun, type Room, type Thing } from '../../world/world.ts';
import type { Budget } from '../common/budget.ts';
import type { CommandForm } from './forms.ts';
import type { SetBoard } from './set-board.ts';

export type Objects = readonly [thing: Noun | undefined, second: Noun | undefined];

/** Every way to fill a form's places with these nouns. */
export function objectsFor({ slots }: CommandForm, things: readonly Noun[], seconds = things): Objects[] {
  const [firsts, others] = [
    slots.includes('thing') ? things : [undefined],
    slots.includes('second') ? seconds : [undefined],
  ];
  return firsts.flatMap((thing) => others.map((second): Objects => [thing, second]));
}

/**
 * Runs a verb's own rules on every state at once, and sees what they look at. Where no room is given, a verb that
 * looks at it gets the benefit of the doubt.
 */
function tryOut(
  board: SetBoard,
  verb: Verb,
  [thing, second]: Objects,
  room?: Room,
): { canSucceed: boolean; readsSecond: boolean } {
  const found = { canSucceed: false, readsSecond: verb.standsFor !== undefined };
  const action: Action = {
    verb,
    actor: board.world.player,
    thing,
    direction: 'north',
    topic: '',
    get second() {
      found.readsSecond = true;
      return second;
    },
    get room() {
      if (room) return room;
      found.canSucceed = found.readsSecond = true;
      return board.world.rooms[0] as Room;
    },
  };
  board.explore([], () => {
    // What it does first is a change, even if it then fails.
    const prepares = firstStep(board, action) !== undefined;
    if (prepares) found.canSucceed = true;
    else if (verb.check?.(board, action) === undefined) {
      found.canSucceed = true;
      if (second && !found.readsSecond) verb.change?.(board, action);
    }
    return found.canSucceed && (found.readsSecond || !second) ? 'enough' : undefined;
  });
  return found;
}

/** Returns a function that gives, of a room's nouns, those with which a verb might get past its own check. */
export function successesOn(
  board: SetBoard,
  ignored: ReadonlySet<Thing>,
  budget: Budget,
): (form: CommandForm, nouns: readonly Noun[], room: Room) => Objects[] {
  const { player, people, things } = board.world;
  const movables = [player, ...people, ...things.filter((thing) => !ignored.has(thing))];
  /** Things and people turn up in many rooms, so they are worked out once. */
  const known = new Map<CommandForm, Objects[]>();

  function able(
    form: CommandForm,
    firsts: readonly Noun[],
    seconds: readonly Noun[],
    room?: Room,
  ): Objects[] {
    const { verb, slots, namedNouns, onTry } = form;
    if (slots.includes('second') && seconds.length === 0) return [];
    const where = slots.includes('direction') ? undefined : room;
    // In "light lamp with bell" the player stands in for the bell, unless a puzzle could take that out of reach.
    const mayStandIn =
      slots.includes('second') &&
      !namedNouns.has(player.id) &&
      !form.namesAnyNoun &&
      !mayPrepare(board.world, verb) &&
      !onTry.some(({ hasEffect, stops }) => hasEffect && !stops);
    return (slots.includes('thing') ? firsts : [player]).flatMap((first) => {
      const isIdle =
        mayStandIn && slots.includes('thing') && !tryOut(board, verb, [first, player], where).readsSecond;
      const worthTrying = isIdle
        ? seconds.filter((noun) => noun === player || namedNouns.has(noun.id))
        : seconds;
      return objectsFor(form, [first], worthTrying).filter((objects) => {
        budget.spend(0);
        return tryOut(board, verb, objects, where).canSucceed;
      });
    });
  }

  return (form, nouns, room) => {
    const common = known.get(form) ?? able(form, movables, movables);
    known.set(form, common);
    const factors = nouns.filter((noun) => !isMovable(noun));
    const mixed = [
      ...able(form, factors, nouns, room),
      ...(form.slots.includes('second') ? able(form, nouns.filter(isMovable), factors, room) : []),
    ];
    const here = new Set([undefined, ...nouns]);
    return [
      ...common.filter((objects) => objects.every((noun) => here.has(noun))),
      ...mixed.filter((objects) => objects.some((noun) => noun && !isMovable(noun))),
    ];
  };
}
