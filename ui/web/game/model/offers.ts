// What can be tapped. No offer may tell the player more than looking would: see docs/publishing.md.
import { alikeGroups, labelsOf } from '../../../../src/parser/nouns/alike.ts';
import { statesOf } from '../../../../src/prose/describe.ts';
import { some } from '../../../../src/prose/nouns.ts';
import { nameIn, withNames } from '../../../../src/prose/paragraph.ts';
import type { Game } from '../../../../src/session/game.ts';
import { addTo } from '../../../../src/util/lists.ts';
import { has, surroundsPlayer } from '../../../../src/world/reach.ts';
import { sceneOf, type Scene } from '../../../../src/world/scene.ts';
import { nounsInReach, peopleListedIn, thingsCarried, thingsIn } from '../../../../src/world/sight.ts';
import type { Flag, Movable } from '../../../../src/world/world.ts';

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

/** A person, a thing, or several things that read the same. */
export interface Sight {
  readonly noun: Movable;
  readonly label: string;
  /** The words by which the parser knows it from its namesakes. */
  readonly phrase: string;
}

function sightsOf(scene: Scene, nouns: readonly Movable[]): Sight[] {
  const { board, room } = scene;
  const noted = (name: string, noun: Movable): string => {
    const states = statesOf(board, noun).join(', ');
    return states ? `${name} (${states})` : name;
  };
  const groups = new Map<string, Movable[]>();
  for (const noun of nouns) addTo(groups, noted(nameIn(scene, noun), noun), noun);
  const inReach = nounsInReach(board, room);
  return [...groups].flatMap(([label, group]) => {
    const [noun] = group;
    if (!noun) return [];
    const namesakes = inReach.filter((other) => nameIn(scene, other) === nameIn(scene, noun));
    const needsMore = alikeGroups(scene, namesakes).length > 1 && alikeGroups(scene, group).length === 1;
    return {
      noun,
      label: group.length > 1 ? noted(withNames(scene, some(group.length, noun)), noun) : label,
      phrase: (needsMore && labelsOf(scene, namesakes)[namesakes.indexOf(noun)]) || nameIn(scene, noun),
    };
  });
}

/** Those that the game's view lists. */
export function inSight({ world, state }: Game): Record<'here' | 'carried', readonly Sight[]> {
  const scene = sceneOf(world, state, false);
  const { board, room } = scene;
  return {
    here: sightsOf(scene, [...peopleListedIn(board, room), ...thingsIn(board, room)]),
    carried: sightsOf(scene, thingsCarried(board, world.player)),
  };
}

/** Apart from its visible states, one thing is offered just what any other would be in its place. */
export function offersFor(game: Game, { noun, phrase }: Sight): Offer[] {
  const { board } = sceneOf(game.world, game.state, false);
  const plain = (verb: string): Offer => ({ label: verb, line: `${verb} ${phrase}` });
  const begun = (verb: string, word: string, then: Offer['then']): Offer => ({
    label: `${verb} ${word}…`,
    line: `${verb} ${phrase} ${word} `,
    then,
  });
  if (noun.kind === 'person') {
    const asking = [begun('ask', 'about', 'words'), begun('ask', 'for', 'words')];
    return [plain('examine'), plain('talk to'), ...asking, plain('fight')];
  }
  const toggles = TOGGLES.flatMap(([flag, on, off]) =>
    noun.flags[flag] ? (has(board, noun, flag) ? off : on) : [],
  );
  const seating = surroundsPlayer(board, noun) ? ['leave'] : game.world.seat ? ['enter'] : [];
  if (!thingsCarried(board, game.world.player).includes(noun))
    return ['examine', 'take', ...toggles, ...seating, 'use', 'read', 'search', 'move'].map(plain);
  const wearing = has(board, noun, 'worn') ? 'take off' : 'wear';
  return [
    ...['examine', 'drop', ...toggles, 'use', 'read', 'eat', wearing].map(plain),
    begun('use', 'on', 'thing'),
    begun('give', 'to', 'thing'),
    begun('put', 'in', 'thing'),
    ...(game.world.things.some(({ traits }) => traits.supporter) ? [begun('put', 'on', 'thing')] : []),
  ];
}
