// Turns the facts of one turn into the paragraphs that the player reads. Each fact is worded in the state that the world
// had when it happened, and is dropped if the player could not see it: a `moved` fact about Ann gives "Ann leaves to the
// north." in her old room, "Ann enters from the south." in her new one, and nothing elsewhere or in the dark.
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
  /** Collects the paragraphs that only say that a follower came along, which do not interrupt `go to`. */
  readonly routine?: Set<Paragraph> | undefined;
}

/** A scene, and what has been said so far. */
type Narration = Scene & { readonly lines: Paragraph[] };

function say(scene: Narration, style: Paragraph['style'], words: Text | undefined, action?: Action): void {
  const text = spoken(scene, words, action);
  if (text !== '') scene.lines.push({ text, style });
}

const sees = (scene: Scene, place: Place): boolean => place === scene.room && isLit(scene.board, scene.room);

type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;
type Move = FactOf<'moved'>;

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

function narrateAction(scene: Narration, action: Action): void {
  const { actor, verb, origin, room } = action;
  if (origin === 'implied') return;
  if (actor === scene.board.world.player) {
    if (verb.showsRoom) scene.lines.push(...describeRoom(scene));
    say(scene, 'plain', verb.narrate?.(scene, action), action);
  } else if (sees(scene, room)) say(scene, 'event', verb.witness?.(action));
}

function narrateRefusal(scene: Narration, { action, reason }: FactOf<'refused'>): void {
  if (action.actor === scene.board.world.player) say(scene, 'refusal', reason, action);
}

function narrateMove(scene: Narration, move: Move, before: WorldState, options: NarrationOptions): void {
  if (move.person !== scene.board.world.player) sayMove(scene, move, comingOrGoing(scene, move), options);
  else scene.lines.push(...describeRoom(scene, options.brief && hasVisited(before.progress, move.to)));
}

function narratePuzzleText(scene: Narration, fact: FactOf<'said'>): void {
  const { action, actor, tone, room } = fact;
  const isPlayer = actor === scene.board.world.player;
  if (!isPlayer && !sees(scene, room)) return;
  // A rule that stops the player's action must give some answer, even if its own text has run out.
  const text = tone !== 'say' && isPlayer ? orUsual(fact.text, NO_EFFECT) : fact.text;
  say(scene, tone === 'refuse' ? 'refusal' : 'puzzle', action ? filledIn(text, action) : text, action);
}

function narrateNewExit(scene: Narration, { revealed }: FactOf<'revealing'>): void {
  const { board, room, facing } = scene;
  const exit = room.exits.find((one) => one.revealed === revealed);
  if (!exit || is(board, revealed, 1) || !isListed(board, room, exit)) return;
  const direction = directionPhrase('to', exit.direction, facing).replace('by the way ', '');
  say(scene, 'list', `There is a new way ${direction}.`);
}

const scoreNotice = (points: number): string =>
  `[You ${points < 0 ? 'lose' : 'gain'} ${counted(Math.abs(points), 'point')}.]`;

function narrateFact(scene: Narration, fact: Fact, before: WorldState, options: NarrationOptions): void {
  switch (fact.kind) {
    case 'implied':
      return say(scene, 'implied', `(first ${doing(fact.action)})`);
    case 'gaveBack':
      return say(
        scene,
        'plain',
        `Your hands are full, so you put ${the(fact.thing)} ${whereBack(scene, fact.thing)}.`,
      );
    case 'did':
      return narrateAction(scene, fact.action);
    case 'refused':
      return narrateRefusal(scene, fact);
    case 'moved':
      return narrateMove(scene, fact, before, options);
    case 'said':
      return narratePuzzleText(scene, fact);
    case 'revealing':
      return narrateNewExit(scene, fact);
    case 'awarded':
      return say(scene, 'score', scoreNotice(fact.points));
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
    case 'applied':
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
  return fact.kind === 'turnBegan' || fact.kind === 'stepped' || fact.kind === 'applied';
}

/** The player has just entered a dark room. Finds the later move, if any, in which someone arrives with a light. */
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
  /** Lists every field, because this runs for every fact and a spread is measurably slower. */
  function at(state: WorldState): Narration {
    const { board, room, facing } = sceneOf(world, state, options.relative);
    return { board, room, facing, tally: options.tally, lines };
  }
  // The latest moment at which the player knew whether they could see.
  let known = at(before);
  // A light that arrives later in this turn. The room is described by it at once, so that darkness is never mentioned.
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
