// Rooms, things and people in words.
import { listed, numberWord } from '../text/english.ts';
import type { LiveBoard } from '../world/live-board.ts';
import { isScenery } from '../world/loose.ts';
import {
  doorsOf,
  has,
  holderOf,
  isLit,
  isOpaque,
  isShut,
  playerRoom,
  surroundingsOf,
} from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import { peopleIn, thingsCarried, thingsIn } from '../world/sight.ts';
import { isMovable, type Movable, type Noun, type Person } from '../world/world.ts';
import { directionWords } from './directions.ts';
import { a, some, the, TheIs } from './nouns.ts';
import { asNamedIn, spoken, withNames, type Paragraph } from './paragraph.ts';

export function statesOf(board: LiveBoard, noun: Noun): string[] {
  const states: string[] = [];
  if (has(board, noun, 'lit')) states.push('lit');
  if (has(board, noun, 'worn')) states.push('worn');
  if (has(board, noun, 'switchedOn')) states.push('switched on');
  if (noun.flags.open) states.push(has(board, noun, 'open') ? 'open' : 'closed');
  return states;
}

/** ` (lit, in the chest)` */
function notesOn(board: LiveBoard, thing: Movable): string {
  const notes = statesOf(board, thing);
  const holder = holderOf(board, thing);
  if (holder?.kind === 'thing') notes.push(`${holder.traits.supporter ? 'on' : 'in'} ${the(holder)}`);
  return notes.length > 0 ? ` (${notes.join(', ')})` : '';
}

/** Things that would read the same are counted. */
function entries(board: LiveBoard, things: readonly Movable[], notes: (thing: Movable) => string): string[] {
  if (things.length === 0) return [];
  const groups = new Map<string, { thing: Movable; count: number }>();
  const scene = { board, room: playerRoom(board), facing: undefined };
  for (const one of things) {
    const thing = asNamedIn(scene, one);
    const entry = a(thing) + notes(thing);
    groups.set(entry, { thing, count: (groups.get(entry)?.count ?? 0) + 1 });
  }
  const all: string[] = [];
  for (const [entry, { thing, count }] of groups)
    all.push(count === 1 ? entry : some(count, thing) + notes(thing));
  return all;
}

export function carriedBy(board: LiveBoard, person: Person): string[] {
  return entries(board, thingsCarried(board, person), (thing) => notesOn(board, thing));
}

export function contentsOf(board: LiveBoard, noun: Noun): string[] {
  if (!isMovable(noun) || isOpaque(board, noun)) return [];
  return entries(
    board,
    board.contents(noun).filter((thing) => !isScenery(board, thing)),
    () => '',
  );
}

export function contentsSentence(board: LiveBoard, noun: Noun): string | undefined {
  const contents = noun.kind === 'person' ? carriedBy(board, noun) : contentsOf(board, noun);
  if (contents.length === 0)
    return noun.traits.container && !isOpaque(board, noun) ? `${TheIs(noun)} empty.` : undefined;
  if (noun.kind === 'person') return `${TheIs(noun)} carrying ${listed(contents)}.`;
  return `${noun.traits.supporter ? 'On' : 'In'} ${the(noun)} you see ${listed(contents)}.`;
}

function stateSentence(board: LiveBoard, noun: Noun): string | undefined {
  const { flags } = noun;
  const states = [
    flags.lit && (has(board, noun, 'lit') ? 'lit' : 'unlit'),
    flags.switchedOn && (has(board, noun, 'switchedOn') ? 'on' : 'off'),
    flags.open && (has(board, noun, 'open') ? 'open' : 'closed'),
  ].filter((state) => state !== undefined);
  return states.length > 0 ? `${TheIs(noun)} ${listed(states)}.` : undefined;
}

function wearerSentence(board: LiveBoard, noun: Noun): string | undefined {
  const wearer = isMovable(noun) && has(board, noun, 'worn') ? holderOf(board, noun) : undefined;
  return wearer?.kind === 'person' ? `${TheIs(wearer)} wearing ${the(noun)}.` : undefined;
}

export function describeNoun(scene: Scene, noun: Noun): string {
  const { board } = scene;
  const bites = noun.kind === 'thing' && noun.bites ? board.read(noun.bites) : 0;
  const sentences = [
    spoken(scene, noun.description ?? noun.traits.text),
    stateSentence(board, noun),
    wearerSentence(board, noun),
    bites > 1 && `There are ${numberWord(bites)} bites left.`,
    contentsSentence(board, noun),
  ];
  return sentences.filter(Boolean).join(' ') || `You see nothing special about ${the(noun)}.`;
}

export function exitsLine({ board, room, facing }: Scene): Paragraph | undefined {
  const exits = directionWords(doorsOf(board, room), facing);
  return exits.length > 0 ? { text: `Exits: ${exits.join(', ')}.`, style: 'list' } : undefined;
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

export function describeRoom(scene: Scene, brief = false): Paragraph[] {
  const { board, room } = scene;
  const around = surroundingsOf(board, board.world.player).map((thing) => `${inOrOn(thing)} ${the(thing)}`);
  const title = around.length > 0 ? `${room.name} (${withNames(scene, around.join(', '))})` : room.name;
  const lines: Paragraph[] = [{ text: title, style: 'title' }];
  const prose = !isLit(board, room)
    ? 'It is pitch dark. You can see nothing, but you can feel your way along the walls.'
    : !brief && spoken(scene, room.description);
  if (prose) lines.push({ text: prose, style: 'plain' });
  const toList: Movable[] = [];
  for (const thing of thingsIn(board, room)) {
    const firstSight = isUndisturbed(board, thing) && spoken(scene, thing.traits.initial);
    if (firstSight) lines.push({ text: firstSight, style: 'plain' });
    else toList.push(thing);
  }
  const exits = exitsLine(scene);
  if (exits) lines.push(exits);
  const people = peopleIn(board, room);
  if (people.length > 0) lines.push({ text: `People: ${people.map(a).join(', ')}.`, style: 'list' });
  const things = entries(board, toList, (thing) => notesOn(board, thing));
  if (things.length > 0)
    lines.push({ text: withNames(scene, `Things: ${things.join(', ')}.`), style: 'list' });
  return lines;
}

/** Why nothing can be had from a holder, if it has nothing to show. */
export function whyEmpty(board: LiveBoard, holder: Noun): string | undefined {
  if (isShut(board, holder)) return `${TheIs(holder)} closed.`;
  if (!isMovable(holder) || board.contents(holder).length > 0) return undefined;
  if (holder.kind === 'person') return `${TheIs(holder)} carrying nothing.`;
  return holder.traits.container ? `${TheIs(holder)} empty.` : `There is nothing on ${the(holder)}.`;
}
