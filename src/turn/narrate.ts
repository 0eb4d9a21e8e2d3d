// Turns the facts of one turn into the paragraphs that the player reads. Each fact is worded in the state that the world
// had when it happened, and is dropped if the player could not see it: a `moved` fact about Ann gives "Ann leaves to the
// north." in her old room, "Ann enters from the south." in her new one, and nothing elsewhere or in the dark.
import { describeRoom } from '../prose/describe.ts';
import { directionPhrase, exitPhrase } from '../prose/directions.ts';
import { the } from '../prose/nouns.ts';
import { spoken, type Paragraph } from '../prose/paragraph.ts';
import { listParagraphs, paragraphsOf } from '../prose/wording.ts';
import { go } from '../verbs/go.ts';
import { act, type Action } from '../world/action.ts';
import { is } from '../world/board.ts';
import { itemAt } from '../world/chunked.ts';
import type { Fact, Happening } from '../world/fact.ts';
import { message, orUsual, type Message, type Wording } from '../world/message.ts';
import { hasVisited } from '../world/progress.ts';
import { exists, has, holderOf, isListed, isLit } from '../world/reach.ts';
import { sceneOf, type Scene, type Tally, type TypedTopic } from '../world/scene.ts';
import { thingsCarried } from '../world/sight.ts';
import { endingOf, type WorldState } from '../world/state.ts';
import type { Ending, Place, Thing, World } from '../world/world.ts';
import { isFollower } from './people.ts';

export interface NarrationOptions {
  readonly relative: boolean;
  /** Leaves out the prose of rooms seen before. */
  readonly brief: boolean;
  readonly tally?: Tally | undefined;
  readonly typedTopic?: TypedTopic | undefined;
  /** Collects the paragraphs that only say that a follower came along, which do not interrupt `go to`. */
  readonly routine?: Set<Paragraph> | undefined;
}

/** A scene, and what has been said so far. */
type Narration = Scene & { readonly lines: Paragraph[] };

function say(scene: Narration, style: Paragraph['style'], words: Wording | undefined, action?: Action): void {
  if (words !== undefined) scene.lines.push(...paragraphsOf(scene, style, words, action));
}

const sees = (scene: Scene, place: Place): boolean => place === scene.room && isLit(scene.board, scene.room);

type FactOf<Kind extends Fact['kind']> = Extract<Fact, { kind: Kind }>;
type Move = FactOf<'moved'>;

function comingOrGoing(scene: Scene, { person, from, to, direction }: Move): Message | undefined {
  if (from === to) return undefined;
  if (sees(scene, from)) {
    const way = direction ? directionPhrase('to', direction, scene.facing) : '';
    return message('person.leaves', { PERSON: person, WAY: way });
  }
  if (!sees(scene, to)) return undefined;
  const door = direction && scene.room.exits.find((exit) => exit.to === from && exists(scene.board, exit));
  const way = door ? directionPhrase('from', door.direction, scene.facing) : '';
  return message('person.enters', { PERSON: person, WAY: way });
}

function sayMove(
  scene: Narration,
  move: Move,
  words: Message | undefined,
  { routine }: NarrationOptions,
): void {
  if (!words) return;
  const { person, from, direction } = move;
  const start = scene.lines.length;
  // With the action, a replacement can ask who it is and which way they went.
  const going = from.kind === 'room' ? act(go, person, from, undefined, undefined, direction) : undefined;
  say(scene, 'event', words, going);
  const line = scene.lines[start];
  if (line && isFollower(scene.board, person)) routine?.add(line);
}

/** For someone who has brought the light that the room was described by. */
function bringingLight(scene: Scene, move: Move): Message | undefined {
  const { board } = scene;
  const { person, from } = move;
  const light = thingsCarried(board, person).find((thing) => has(board, thing, 'lit'));
  return light && from.number === board.state.progress.cameFrom
    ? message('person.bringsLight', { PERSON: person, THING: light })
    : comingOrGoing(scene, move);
}

function puttingBack({ board }: Scene, thing: Thing): Message {
  if (has(board, thing, 'worn')) return message('hands.putBackOn', { THING: thing });
  return message(holderOf(board, thing) ? 'hands.putBack' : 'hands.putDown', { THING: thing });
}

function narrateAction(scene: Narration, action: Action): void {
  const { actor, verb, origin, room } = action;
  if (origin === 'implied') return;
  if (actor === scene.board.world.player) {
    if (verb.showsRoom) scene.lines.push(...describeRoom(scene));
    say(scene, 'plain', verb.narrate?.(scene, action), action);
  } else if (verb.witness && sees(scene, room))
    say(scene, 'event', message(verb.witness, { PERSON: actor }), action);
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
  // A rule that stops the player's action must give some answer, even if its own text has nothing to say.
  const mustAnswer = tone !== 'say' && isPlayer;
  const words = mustAnswer
    ? orUsual(fact.text, message('action.noEffect'))
    : spoken(scene, fact.text, action);
  say(scene, tone === 'refuse' ? 'refusal' : 'puzzle', words, action);
}

function narrateNewExit(scene: Narration, { revealed }: FactOf<'revealing'>): void {
  const { board, room, facing } = scene;
  const exit = room.exits.find((one) => one.revealed === revealed);
  if (!exit || is(board, revealed, 1) || !isListed(board, room, exit)) return;
  const news = message('room.newExit', { WAY: exitPhrase(exit.direction, facing) });
  scene.lines.push(...listParagraphs(scene, news));
}

const scoreNotice = (points: number): Message =>
  message(points < 0 ? 'score.lost' : 'score.gained', { NUMBER: Math.abs(points) });

function narrateFact(scene: Narration, fact: Fact, before: WorldState, options: NarrationOptions): void {
  switch (fact.kind) {
    case 'implied':
      return say(scene, 'implied', fact.action.verb.announce?.(fact.action), fact.action);
    case 'gaveBack':
      return say(scene, 'plain', puttingBack(scene, fact.thing));
    case 'overloaded':
      return say(scene, 'puzzle', message('hands.overloaded', { LIST: fact.dropped.map(the) }));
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
    case 'ring':
      return say(
        scene,
        'note',
        `[The puzzle "${fact.puzzle}" is in a ring of redirects, so nothing is done.]`,
      );
    case 'disturbed':
    case 'turnBegan':
    case 'entered':
    case 'stepped':
    case 'applied':
      return;
  }
}

export function scoreSentence(world: World, { progress }: WorldState): Message {
  const { maxScore } = world.definition;
  const figures = { SCORE: progress.score, TURNS: progress.turn };
  return maxScore === undefined
    ? message('score.total', figures)
    : message('score.outOf', { ...figures, MOST: maxScore });
}

export function banner({ outcome, title }: Ending): Message {
  if (!title) return message(outcome === 'won' ? 'ending.won' : 'ending.lost');
  return message(outcome === 'won' ? 'ending.wonTitled' : 'ending.lostTitled', { TITLE: title });
}

export function narrateEnding(scene: Narration): void {
  const { world, state } = scene.board;
  const ending = endingOf(world, state);
  if (!ending) return;
  say(scene, 'puzzle', spoken(scene, ending.text));
  say(scene, 'ending', banner(ending));
  say(scene, 'score', scoreSentence(world, state));
  say(scene, 'note', message('ending.choices'));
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
    return { board, room, facing, tally: options.tally, typedTopic: options.typedTopic, lines };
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
  else say(now, 'event', message('room.nowDark'));
  return now;
}
