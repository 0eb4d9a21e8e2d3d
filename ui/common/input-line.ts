import { textWidth } from '../../src/util/text-width.ts';

/** The line being typed, split at the cursor. */
export interface InputLine {
  readonly before: string;
  readonly after: string;
}

export const EMPTY_LINE: InputLine = { before: '', after: '' };

/** Far above what the game accepts, so that it is the game that explains why a line is too long. */
export const LONGEST_LINE = 16_384;

/**
 * An upper bound on a grapheme's length. Looking no further keeps the cost of a key independent of the line's length.
 */
const LONGEST_CHARACTER = 64;
let segmenter: Intl.Segmenter | undefined;

function characters(text: string): string[] {
  segmenter ??= new Intl.Segmenter();
  return Array.from(segmenter.segment(text), ({ segment }) => segment);
}

/** How far a motion reaches from the cursor: backward if negative. */
type Motion = (line: InputLine) => number;

const characterBack: Motion = ({ before }) =>
  -(characters(before.slice(-LONGEST_CHARACTER)).at(-1)?.length ?? 0);
const characterOn: Motion = ({ after }) => characters(after.slice(0, LONGEST_CHARACTER))[0]?.length ?? 0;
const wordBack: Motion = ({ before }) => before.trimEnd().lastIndexOf(' ') + 1 - before.length;
const wordOn: Motion = ({ after }) => /^ *[^ ]*/.exec(after)?.[0].length ?? 0;
const toStart: Motion = ({ before }) => -before.length;
const toEnd: Motion = ({ after }) => after.length;

type Edit = (line: InputLine) => InputLine;

const move =
  (motion: Motion): Edit =>
  (line) => {
    const [text, at] = [textOf(line), line.before.length + motion(line)];
    return { before: text.slice(0, at), after: text.slice(at) };
  };

const erase =
  (motion: Motion): Edit =>
  (line) => {
    const reach = motion(line);
    return reach < 0
      ? { ...line, before: line.before.slice(0, reach) }
      : { ...line, after: line.after.slice(reach) };
  };

const BINDINGS: readonly (readonly [keys: string, edit: Edit])[] = [
  ['left ctrl-b', move(characterBack)],
  ['right ctrl-f', move(characterOn)],
  ['ctrl-left alt-left alt-b', move(wordBack)],
  ['ctrl-right alt-right alt-f', move(wordOn)],
  ['home ctrl-a', move(toStart)],
  ['end ctrl-e', move(toEnd)],
  ['backspace ctrl-h', erase(characterBack)],
  ['delete ctrl-d', erase(characterOn)],
  ['ctrl-w alt-backspace', erase(wordBack)],
  ['alt-d ctrl-delete', erase(wordOn)],
  ['ctrl-u', erase(toStart)],
  ['ctrl-k', erase(toEnd)],
];

/** By key name. */
export const EDITS: ReadonlyMap<string, Edit> = new Map(
  BINDINGS.flatMap(([keys, edit]) => keys.split(' ').map((key) => [key, edit] as const)),
);

export function textOf({ before, after }: InputLine): string {
  return before + after;
}

export function insert({ before, after }: InputLine, text: string): InputLine {
  const kept = text.slice(0, Math.max(0, LONGEST_LINE - before.length - after.length));
  return { before: before + kept.replace(/\p{Cs}$/u, ''), after };
}

/** The part of a line that shows in `width` cells, and the cursor's cell in it. */
export function visiblePart({ before, after }: InputLine, width: number): { text: string; cursor: number } {
  const take = (all: readonly string[], room: number): { kept: string[]; used: number } => {
    let used = 0;
    const end = all.findIndex((character) => {
      if (used + textWidth(character) > room) return true;
      used += textWidth(character);
      return false;
    });
    return { kept: all.slice(0, end < 0 ? undefined : end), used };
  };
  const enough = 8 * Math.max(1, width);
  const [behind, ahead] = [[...before.slice(-enough)].reverse(), [...after.slice(0, enough)]];
  const room = width - Math.max(1, take(ahead, width >> 2).used);
  const cut = take(behind, room).kept.length < behind.length && room > 0;
  const left = take(behind, cut ? room - 1 : room);
  const cursor = left.used + (cut ? 1 : 0);
  const text = (cut ? '…' : '') + left.kept.reverse().join('') + take(ahead, width - cursor).kept.join('');
  return { text, cursor };
}
