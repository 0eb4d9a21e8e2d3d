// Rooms, things and people in words.
import type { MessageId } from '../messages/catalogue.ts';
import type { Action } from '../world/action.ts';
import type { LiveBoard } from '../world/live-board.ts';
import { isScenery } from '../world/loose.ts';
import { message, type Message, type Phrase, type Wording } from '../world/message.ts';
import { doorsOf, has, holderOf, isLit, isOpaque, isShut, surroundingsOf } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import { peopleIn, thingsCarried, thingsIn } from '../world/sight.ts';
import { isMovable, type Flag, type Movable, type Noun, type Person } from '../world/world.ts';
import { directionWords } from './directions.ts';
import { a, some } from './nouns.ts';
import { asNamedIn, roomNameIn, spoken, type Paragraph } from './paragraph.ts';
import { fragments, listParagraphs, worded } from './wording.ts';

/** In the words that the parser takes back, whatever the world's messages. */
export function statesOf(board: LiveBoard, noun: Noun): string[] {
  const states: string[] = [];
  if (has(board, noun, 'lit')) states.push('lit');
  if (has(board, noun, 'worn')) states.push('worn');
  if (has(board, noun, 'switchedOn')) states.push('switched on');
  if (noun.flags.open) states.push(has(board, noun, 'open') ? 'open' : 'closed');
  return states;
}

function notesOn(board: LiveBoard, thing: Movable): Message[] {
  const notes: Message[] = [];
  if (has(board, thing, 'lit')) notes.push(message('note.lit', { THING: thing }));
  if (has(board, thing, 'worn')) notes.push(message('note.worn', { THING: thing }));
  if (has(board, thing, 'switchedOn')) notes.push(message('note.switchedOn', { THING: thing }));
  if (thing.flags.open)
    notes.push(message(has(board, thing, 'open') ? 'note.open' : 'note.closed', { THING: thing }));
  const holder = holderOf(board, thing);
  if (holder?.kind === 'thing')
    notes.push(message(holder.traits.supporter ? 'note.on' : 'note.in', { HOLDER: holder }));
  return notes;
}

/** "a lamp (lit, in the chest)", "three coins". Things that would read the same are counted. */
function entries(scene: Scene, things: readonly Movable[], hasNotes: boolean): Phrase[] {
  if (things.length === 0) return [];
  const groups = new Map<string, { thing: Movable; notes: string[]; count: number }>();
  for (const one of things) {
    const thing = asNamedIn(scene, one);
    const notes = hasNotes ? fragments(scene, notesOn(scene.board, thing)) : [];
    const key = a(thing) + notes.join();
    groups.set(key, { thing, notes, count: (groups.get(key)?.count ?? 0) + 1 });
  }
  const all: Phrase[] = [];
  for (const { thing, notes, count } of groups.values()) {
    const name = some(count, thing);
    const noted = notes.length > 0 && worded(scene, message('note.entry', { NAME: name, LIST: notes }));
    all.push({ text: noted || name, plural: count > 1 || thing.plural });
  }
  return all;
}

export function carriedBy(scene: Scene, person: Person): Phrase[] {
  return entries(scene, thingsCarried(scene.board, person), true);
}

export function contentsOf(scene: Scene, noun: Noun): Phrase[] {
  const { board } = scene;
  if (!isMovable(noun) || isOpaque(board, noun)) return [];
  const inside = board.contents(noun).filter((thing) => !isScenery(board, thing));
  return entries(scene, inside, false);
}

export function contentsSentence(scene: Scene, noun: Noun): Message | undefined {
  const contents = noun.kind === 'person' ? carriedBy(scene, noun) : contentsOf(scene, noun);
  if (contents.length === 0) {
    const isOpenVessel = noun.traits.container && !isOpaque(scene.board, noun);
    return isOpenVessel ? message('contents.noneIn', { HOLDER: noun }) : undefined;
  }
  if (noun.kind === 'person') return message('contents.carried', { PERSON: noun, LIST: contents });
  return message(noun.traits.supporter ? 'contents.on' : 'contents.in', { HOLDER: noun, LIST: contents });
}

const STATES: readonly (readonly [Flag, set: MessageId, clear: MessageId])[] = [
  ['lit', 'state.lit', 'state.unlit'],
  ['switchedOn', 'state.switchedOn', 'state.switchedOff'],
  ['open', 'state.open', 'state.closed'],
];

function stateSentence(scene: Scene, noun: Noun): Message | undefined {
  const states = STATES.filter(([flag]) => noun.flags[flag]).map(([flag, set, clear]) =>
    message(has(scene.board, noun, flag) ? set : clear),
  );
  const words = fragments(scene, states);
  return words.length > 0 ? message('state.sentence', { THING: noun, LIST: words }) : undefined;
}

function wearerSentence(board: LiveBoard, noun: Noun): Message | undefined {
  const wearer = isMovable(noun) && has(board, noun, 'worn') ? holderOf(board, noun) : undefined;
  return wearer?.kind === 'person' ? message('state.worn', { PERSON: wearer, THING: noun }) : undefined;
}

/** What examining the action's object shows. */
export function describeNoun(scene: Scene, action: Action<'thing'>): Wording {
  const { board } = scene;
  const { thing: noun } = action;
  const bites = noun.kind === 'thing' && noun.bites ? board.read(noun.bites) : 0;
  const sentences = [
    spoken(scene, noun.description ?? noun.traits.text),
    stateSentence(scene, noun) ?? '',
    wearerSentence(board, noun) ?? '',
    bites > 1 ? message('state.bites', { THING: noun, NUMBER: bites }) : '',
    contentsSentence(scene, noun) ?? '',
  ];
  return worded(scene, sentences, { action }) || message('examine.nothing');
}

/** None if there are no exits. */
export function describeExits(scene: Scene): Paragraph[] {
  const exits = directionWords(doorsOf(scene.board, scene.room), scene.facing);
  return exits.length > 0 ? listParagraphs(scene, message('room.exits', { LIST: exits })) : [];
}

export const inOrOn = ({ traits }: Noun): 'in' | 'on' =>
  !traits.supporter && (traits.container ?? traits.vehicle) ? 'in' : 'on';

/** Whether it has an `initial` description, and has not been moved. A save from before it had one does not list it. */
function isUndisturbed(board: LiveBoard, { id, at, traits }: Movable): boolean {
  return (
    traits.initial !== undefined &&
    (at.start === 0 || board.read(at) === at.start) &&
    !board.state.progress.disturbed.includes(id)
  );
}

/** "Hall (on the bench)" */
function titleOf(scene: Scene): string {
  const { board, room } = scene;
  const seats = surroundingsOf(board, board.world.player).map((seat) =>
    message(inOrOn(seat) === 'in' ? 'note.in' : 'note.on', { HOLDER: seat }),
  );
  const [name, around] = [roomNameIn(scene, room), fragments(scene, seats)];
  return (
    (around.length > 0 && worded(scene, message('room.titleWithin', { ROOM: name, LIST: around }))) || name
  );
}

export function describeRoom(scene: Scene, brief = false): Paragraph[] {
  const { board, room } = scene;
  const lines: Paragraph[] = [{ text: titleOf(scene), style: 'title' }];
  const prose = isLit(board, room)
    ? !brief && spoken(scene, room.description)
    : worded(scene, message('room.dark'));
  if (prose) lines.push({ text: prose, style: 'plain' });
  /** Adds its own paragraph, if it still has one. */
  function isSetApart(one: Movable): boolean {
    const firstSight = isUndisturbed(board, one) && spoken(scene, one.traits.initial);
    if (firstSight) lines.push({ text: firstSight, style: 'plain' });
    return Boolean(firstSight);
  }
  const toList = thingsIn(board, room).filter((thing) => !isSetApart(thing));
  const present = peopleIn(board, room).filter((person) => !isSetApart(person) && !person.habits.unlisted);
  lines.push(...describeExits(scene));
  const people = present.map((person) => ({ text: a(person), plural: person.plural }));
  if (people.length > 0) lines.push(...listParagraphs(scene, message('room.people', { LIST: people })));
  const things = entries(scene, toList, true);
  if (things.length > 0) lines.push(...listParagraphs(scene, message('room.things', { LIST: things })));
  return lines;
}

/** Why nothing can be had from a holder, if it has nothing to show. */
export function whyEmpty(board: LiveBoard, holder: Noun): Message | undefined {
  if (isShut(board, holder)) return message('thing.closed', { THING: holder });
  if (!isMovable(holder) || board.contents(holder).length > 0) return undefined;
  if (holder.kind === 'person') return message('contents.noneCarried', { PERSON: holder });
  return message(holder.traits.container ? 'contents.noneIn' : 'contents.noneOn', { HOLDER: holder });
}
