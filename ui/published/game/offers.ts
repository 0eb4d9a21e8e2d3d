// What can be tapped. No offer may tell the player more than looking would: see docs/publishing.md.
import { nameIn } from '../../../src/prose/paragraph.ts';
import type { Game } from '../../../src/session/game.ts';
import { has, seatOf } from '../../../src/world/reach.ts';
import { sceneOf } from '../../../src/world/scene.ts';
import { peopleIn, thingsCarried, thingsIn } from '../../../src/world/sight.ts';
import type { Flag, Movable } from '../../../src/world/world.ts';

export interface Offer {
  readonly label: string;
  readonly line: string;
  /** Where the line is only begun: whether a tap on another thing ends it, or typing. */
  readonly then?: 'thing' | 'words';
}

/** The states that examining a thing tells of, with the verbs that set and clear each. */
const TOGGLES: readonly (readonly [Flag, on: string, off: string])[] = [
  ['open', 'open', 'close'],
  ['lit', 'light', 'put out'],
  ['switchedOn', 'switch on', 'switch off'],
];

export interface InSight {
  readonly here: readonly Movable[];
  readonly carried: readonly Movable[];
}

/** Those that the game's view lists. */
export function inSight({ world, state }: Game): InSight {
  const { board, room } = sceneOf(world, state, false);
  return {
    here: [...peopleIn(board, room), ...thingsIn(board, room)],
    carried: thingsCarried(board, world.player),
  };
}

/** Apart from its visible states, one thing is offered just what any other would be in its place. */
export function offersFor(game: Game, noun: Movable): Offer[] {
  const scene = sceneOf(game.world, game.state, false);
  const { board } = scene;
  const name = nameIn(scene, noun);
  const plain = (verb: string): Offer => ({ label: verb, line: `${verb} ${name}` });
  const begun = (verb: string, word: string, then: Offer['then']): Offer => ({
    label: `${verb} ${word}…`,
    line: `${verb} ${name} ${word} `,
    then,
  });
  if (noun.kind === 'person') {
    const asking = [begun('ask', 'about', 'words'), begun('ask', 'for', 'words')];
    return [plain('examine'), plain('talk to'), ...asking, plain('fight')];
  }
  const toggles = TOGGLES.flatMap(([flag, on, off]) =>
    noun.flags[flag] ? (has(board, noun, flag) ? off : on) : [],
  );
  const seating = seatOf(board, game.world.player) === noun ? ['leave'] : game.world.seat ? ['enter'] : [];
  if (!inSight(game).carried.includes(noun))
    return ['examine', 'take', ...toggles, ...seating, 'use', 'read', 'search', 'move'].map(plain);
  const wearing = has(board, noun, 'worn') ? 'take off' : 'wear';
  return [
    ...['examine', 'drop', ...toggles, 'use', 'read', 'eat', wearing].map(plain),
    begun('use', 'on', 'thing'),
    begun('give', 'to', 'thing'),
    begun('put', 'in', 'thing'),
  ];
}
