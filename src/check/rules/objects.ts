// Which objects a verb can be given, and with which of them it can succeed.
import type { Action } from '../../world/action.ts';
import type { Verb } from '../../world/verb.ts';
import { isMovable, type Noun, type Room } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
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

/** Runs a verb's own check on every state at once. One that looks at the room gets the benefit of the doubt. */
function canSucceed(board: SetBoard, verb: Verb, [thing, second]: Objects): boolean {
  let can = false;
  const action: Action = {
    verb,
    actor: board.world.player,
    thing,
    second,
    direction: 'north',
    topic: '',
    get room(): Room {
      can = true;
      return board.world.rooms[0] as Room;
    },
  };
  board.explore([], () => {
    // Looking at the room sets `can` too.
    if (verb.check?.(board, action) === undefined) can = true;
    return can ? 'enough' : undefined;
  });
  return can;
}

/** Returns a function that gives, of a room's nouns, those with which a verb might get past its own check. */
export function successesOn(
  board: SetBoard,
  budget: Budget,
): (form: CommandForm, nouns: readonly Noun[]) => Objects[] {
  const { player, people, things } = board.world;
  /** Things and people turn up in many rooms, so they are worked out once. */
  const known = new Map<CommandForm, Objects[]>();
  return (form, nouns) => {
    const able = (all: Objects[]): Objects[] =>
      all.filter((objects) => {
        budget.spend(0);
        return canSucceed(board, form.verb, objects);
      });
    const common = known.get(form) ?? able(objectsFor(form, [player, ...people, ...things]));
    known.set(form, common);
    const features = nouns.filter((noun) => !isMovable(noun));
    const mixed = [
      ...objectsFor(form, features, nouns),
      ...objectsFor(form, nouns.filter(isMovable), features),
    ];
    const here = new Set([undefined, ...nouns]);
    return [
      ...common.filter((objects) => objects.every((noun) => here.has(noun))),
      ...able(mixed.filter((objects) => objects.some((noun) => noun && !isMovable(noun)))),
    ];
  };
}
