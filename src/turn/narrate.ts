// Turns the facts that the player witnesses into text.
import { describeRoom, inOrOn } from '../prose/describe.ts';
import { directionPhrase } from '../prose/directions.ts';
import { filledIn, The, the } from '../prose/nouns.ts';
import { spoken, type Paragraph } from '../prose/paragraph.ts';
import type { Text } from '../schema/common.ts';
import { counted } from '../text/english.ts';
import { assume } from '../util/errors.ts';
import { offOrOutOf } from '../verbs/refusals.ts';
import { NO_EFFECT, orUsual } from '../verbs/replies.ts';
import type { Action } from '../world/action.ts';
import { is } from '../world/board.ts';
import { itemAt } from '../world/chunked.ts';
import type { Fact, Happening } from '../world/fact.ts';
import { hasVisited } from '../world/progress.ts';
import { exists, has, holderOf, isListed, isLit } from '../world/reach.ts';
import { sceneOf, type Scene, type Tally } from '../world/scene.ts';
import { thingsCarried } from '../world/sight.ts';
import { endingOf, type WorldState } from '../world/state.ts';
import type { Place, Thing, World } from '../world/world.ts';
import { isFollower } from './people.ts';

export interface NarrationOptions {
  readonly relative: boolean;
  /** Leaves out the prose of rooms seen before. */
  readonly brief: boolean;
  readonly tally?: Tally | undefined;
  /** Collects the paragraphs that tell only that a follower has kept up. */
  readonly routine?: Set<Paragraph> | undefined;
}

/** A scene, and what has been said so far. */
type Narration = Scene & { readonly lines: Paragraph[] };

function say(scene: Narration, style: Paragraph['style'], words: Text | undefined, action?: Action): void {
  const text = spoken(scene, words, action);
  if (text !== '') scene.lines.push({ text, style });
}

const sees = (scene: Scene, place: Place): boolean => place === scene.room && isLit(scene.board, scene.room);

type Move = Extract<Fact, { kind: 'moved' }>;

function comingOrGoing(scene: Scene, { person, from, to, direction }: Move): string {
  const s = person.plural ? '' : 's';
  if (from === to) return '';
  if (sees(scene, from))
    return `${The(person)} leave${s}${direction ? ` ${directionPhrase('to', direction, scene.facing)}` : ''}.`;
  if (!sees(scene, to)) return '';
  const door = direction && scene.room.exits.find((exit) => exit.to === from && exists(scene.board, exit));
  return `${The(person)} enter${s}${door ? ` ${directionPhrase('from', door.direction, scene.facing)}` : ''}.`;
}

function sayMove(scene: Narration, { person }: Move, words: string, { routine }: NarrationOptions): void {
  const start = scene.lines.length;
  say(scene, 'event', words);
  const line = scene.lines[start];
  if (line && isFollower(scene.board, person)) routine?.add(line);
}

/** For someone who has brought the light that the room was described by. */
function bringingLight(scene: Scene, move: Move): string {
  const { board } = scene;
  const { person, from } = move;
  const light = thingsCarried(board, person).find((thing) => has(board, thing, 'lit'));
  return light && from.number === board.state.progress.cameFrom
    ? `${The(person)} follow${person.plural ? '' : 's'} you with ${the(light)}.`
    : comingOrGoing(scene, move);
}

const DOING: Readonly<Record<string, string>> = {
  take: 'taking',
  takeOff: 'taking off',
  close: 'closing',
  drop: 'setting down',
};

/** "taking off the hat" */
function doing({ verb: { id }, thing }: Action): string {
  const object = assume(thing, 'object');
  if (id === 'enter') return `getting ${inOrOn(object)}to ${the(object)}`;
  if (id === 'leave') return `getting ${offOrOutOf(object)} ${the(object)}`;
  return `${DOING[id] ?? `${id}ing`} ${the(object)}`;
}

function whereBack({ board }: Scene, thing: Thing): string {
  if (has(board, thing, 'worn')) return 'back on';
  return holderOf(board, thing) ? 'back' : 'down';
}

function narrateFact(scene: Narration, fact: Fact, before: WorldState, options: NarrationOptions): void {
  const { player } = scene.board.world;
  switch (fact.kind) {
    case 'implied':
      return say(scene, 'implied', `(first ${doing(fact.action)})`);
    case 'gaveBack':
      return say(
        scene,
        'plain',
        `Your hands are full, so you put ${the(fact.thing)} ${whereBack(scene, fact.thing)}.`,
      );
    case 'did': {
      const { action } = fact;
      if (action.origin === 'implied') return;
      if (action.actor === player && action.verb.showsRoom) scene.lines.push(...describeRoom(scene));
      if (action.actor === player) return say(scene, 'plain', action.verb.narrate?.(scene, action), action);
      return sees(scene, action.room) ? say(scene, 'event', action.verb.witness?.(action)) : undefined;
    }
    case 'refused':
      return fact.action.actor === player ? say(scene, 'refusal', fact.reason, fact.action) : undefined;
    case 'moved':
      if (fact.person !== player) return sayMove(scene, fact, comingOrGoing(scene, fact), options);
      scene.lines.push(...describeRoom(scene, options.brief && hasVisited(before.progress, fact.to)));
      return;
    case 'said': {
      const { action, actor, tone } = fact;
      if (actor !== player && !sees(scene, fact.room)) return;
      const text = tone !== 'say' && actor === player ? orUsual(fact.text, NO_EFFECT) : fact.text;
      return say(
        scene,
        tone === 'refuse' ? 'refusal' : 'puzzle',
        action ? filledIn(text, action) : text,
        action,
      );
    }
    case 'revealing': {
      const exit = scene.room.exits.find(({ revealed }) => revealed === fact.revealed);
      if (!exit || is(scene.board, fact.revealed, 1) || !isListed(scene.board, scene.room, exit)) return;
      return say(
        scene,
        'list',
        `There is a new way ${directionPhrase('to', exit.direction, scene.facing).replace('by the way ', '')}.`,
      );
    }
    case 'awarded':
      return say(
        scene,
        'score',
        `[You ${fact.points < 0 ? 'lose' : 'gain'} ${counted(Math.abs(fact.points), 'point')}.]`,
      );
    case 'unsettled':
      return say(
        scene,
        'note',
        `[The puzzle "${fact.puzzle}" never settles: its "always" transitions go round in a loop.]`,
      );
    case 'disturbed':
    case 'turnBegan':
    case 'entered':
    case 'stepped':
      return;
  }
}

export function scoreSentence(world: World, { progress }: WorldState): string {
  const { maxScore } = world.definition;
  const score =
    maxScore === undefined ? counted(progress.score, 'point') : `${progress.score} of ${maxScore} points`;
  return `Your score is ${score}, in ${counted(progress.turn, 'turn')}.`;
}

export const AFTER_THE_END = 'You can undo, restart, restore or quit.';

export function narrateEnding(scene: Narration): void {
  const { world, state } = scene.board;
  const ending = endingOf(world, state);
  if (!ending) return;
  say(scene, 'puzzle', ending.text);
  say(scene, 'ending', `*** You have ${ending.outcome}${ending.title ? `: ${ending.title}` : ''} ***`);
  say(scene, 'score', scoreSentence(world, state));
  say(scene, 'note', AFTER_THE_END);
}

/** Most of what computer people do is done elsewhere, and needs no scene to be passed over. */
function isElsewhere(world: World, { fact, state }: Happening): boolean {
  const here = itemAt(state.values, world.player.at.number);
  if (fact.kind === 'did') return fact.action.actor !== world.player && fact.action.room.number !== here;
  if (fact.kind === 'moved') return fact.from.number !== here && fact.to.number !== here;
  return fact.kind === 'turnBegan' || fact.kind === 'stepped';
}

/** Of what happens after the player has come into a dark room, the arrival of someone who lights it. */
function lightBrought(dark: Scene, later: readonly Happening[]): Happening | undefined {
  const { world } = dark.board;
  for (const happening of later) {
    const { fact, state } = happening;
    if (fact.kind !== 'moved') continue;
    if (fact.person === world.player) return undefined;
    if (fact.to === dark.room && isLit(sceneOf(world, state, false).board, dark.room)) return happening;
  }
  return undefined;
}

/** Tells one turn, which led from `before` to `after`. */
export function narrate(
  world: World,
  before: WorldState,
  happenings: readonly Happening[],
  after: WorldState,
  options: NarrationOptions,
): Paragraph[] {
  const lines: Paragraph[] = [];
  /** Spelt out, because this runs for every fact, and a spread is slow. */
  function at(state: WorldState): Narration {
    const { board, room, facing } = sceneOf(world, state, options.relative);
    return { board, room, facing, tally: options.tally, lines };
  }
  // The latest moment at which the player knew whether they could see.
  let known = at(before);
  // While this is still to come, the player has been shown the room by its light, and is told nothing of the dark.
  let awaited: Happening | undefined;
  for (const happening of happenings) {
    if (isElsewhere(world, happening)) continue;
    const { fact, state } = happening;
    const scene = at(state);
    if (fact.kind === 'moved' && fact.person === world.player) {
      const isDark = !isLit(scene.board, scene.room);
      awaited = isDark ? lightBrought(scene, happenings.slice(happenings.indexOf(happening) + 1)) : undefined;
      known = awaited ? at(awaited.state) : scene;
      narrateFact(known, fact, before, options);
    } else if (fact.kind === 'moved' && happening === awaited) {
      sayMove(scene, fact, bringingLight(scene, fact), options);
      awaited = undefined;
    } else {
      narrateFact(scene, fact, before, options);
      if (fact.kind === 'did' && !awaited) known = noticeLight(known, scene);
    }
  }
  narrateEnding(noticeLight(known, at(after)));
  return lines;
}

function noticeLight(known: Scene, now: Narration): Narration {
  const lit = isLit(now.board, now.room);
  if (lit === isLit(known.board, known.room)) return now;
  if (lit) now.lines.push(...describeRoom(now));
  else say(now, 'event', 'It is now pitch dark.');
  return now;
}
