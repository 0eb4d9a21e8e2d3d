// The letter menu, and its numbered lists.
import type { MessageId } from '../messages/catalogue.ts';
import { directionFrom } from '../parser/grammar/directions.ts';
import { alikeGroups, labelsOf } from '../parser/nouns/alike.ts';
import { numbersFor } from '../parser/nouns/choices.ts';
import { described } from '../parser/nouns/described.ts';
import type { ParserContext } from '../parser/result.ts';
import { directionWords } from '../prose/directions.ts';
import type { Paragraph } from '../prose/paragraph.ts';
import { paragraphsOf } from '../prose/wording.ts';
import { fold, wordsOf } from '../text/words.ts';
import { drop } from '../verbs/drop.ts';
import { rulesFor } from '../verbs/slots.ts';
import { take } from '../verbs/take.ts';
import type { Command } from '../world/action.ts';
import { message, type Message } from '../world/message.ts';
import { doorsOf } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import type { Verb } from '../world/verb.ts';
import type { Noun } from '../world/world.ts';

const MENU: readonly MessageId[] = [
  'menu.look',
  'menu.inventory',
  'menu.take',
  'menu.drop',
  'menu.go',
  'menu.show',
  'menu.quit',
];

export const menuLines = (scene: Scene): Paragraph[] =>
  MENU.flatMap((id) => paragraphsOf(scene, 'list', message(id)));

/** The letters that are short for a sentence. */
export const MENU_WORDS: ReadonlyMap<string, string> = new Map(
  Object.entries({ l: 'look', i: 'inventory', c: 'menu', q: 'quit' }),
);

export interface MenuList {
  readonly kind: 'list';
  readonly question: Message;
  readonly ifEmpty: Message;
  readonly entries: readonly { readonly name: string; readonly command: Command; readonly noun?: Noun }[];
}

function thingsFor({ scene, nouns }: ParserContext, verb: Verb): MenuList['entries'] {
  const suiting = nouns().filter((noun) => rulesFor(verb, 'thing').suits?.(scene.board, noun));
  const kinds = alikeGroups(scene, suiting).flatMap((group) => group.slice(0, 1));
  const labels = labelsOf(scene, kinds);
  return kinds.map((noun, i) => ({
    name: labels[i] ?? noun.name,
    command: { verb: verb.id, thing: noun.id },
    noun,
  }));
}

export function listFor(context: ParserContext, letter: string): MenuList | undefined {
  const list = (question: MessageId, ifEmpty: MessageId, entries: MenuList['entries']): MenuList => ({
    kind: 'list',
    question: message(question),
    ifEmpty: message(ifEmpty),
    entries,
  });
  if (letter === 'p') return list('menu.takeWhat', 'menu.nothingToTake', thingsFor(context, take));
  if (letter === 's') return list('menu.dropWhat', 'menu.nothingToDrop', thingsFor(context, drop));
  if (letter !== 'm') return undefined;
  const { board, room, facing } = context.scene;
  const doors = directionWords(doorsOf(board, room), facing).map((name) => {
    return { name, command: { verb: 'go', direction: directionFrom(wordsOf(name), facing) } };
  });
  return list('menu.goWhere', 'menu.nowhereToGo', doors);
}

/** The entry that a number or a name picks. */
export function pickFrom(context: ParserContext, { entries }: MenuList, line: string): Command | undefined {
  const number = /^(\d+)[.)]?$/.exec(fold(line).trim());
  if (number) return entries[numbersFor(entries.map(({ name }) => name)).indexOf(Number(number[1]))]?.command;
  const words = wordsOf(line);
  const direction = directionFrom(words, context.scene.facing);
  const nouns = described(
    { context, among: entries.flatMap(({ noun }) => noun ?? []), isAnswer: true },
    words,
  );
  return entries.find(({ command, noun }) =>
    noun ? nouns.length === 1 && noun === nouns[0] : command.direction === direction,
  )?.command;
}
