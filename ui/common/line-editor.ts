import { printable } from '../../src/text/printable.ts';
import { EDITS, EMPTY_LINE, insert, type InputLine, textOf } from './input-line.ts';
import type { Key } from './key.ts';

export interface Editor {
  readonly line: InputLine;
  /** Oldest first. */
  readonly history: readonly string[];
  /** Set while an earlier line is shown. The draft comes back below the newest. */
  readonly recall?: { readonly index: number; readonly draft: InputLine };
  /** Set while Tab has several lines to offer. */
  readonly offer?: Offer;
}

export interface Offer {
  readonly lines: readonly string[];
  /** -1 until Tab is pressed again. */
  readonly index: number;
}

/** The whole lines that a start could become. */
export type Complete = (start: string) => readonly string[];

/** The start with its last word replaced by each of these. */
export function completed(start: string, words: readonly string[]): string[] {
  const stem = /^[^]*[^\p{L}\p{M}\p{N}-]/u.exec(start)?.[0] ?? '';
  return words.map((word) => stem + printable(word));
}

export const NEW_EDITOR: Editor = { line: EMPTY_LINE, history: [] };

const LONGEST_HISTORY = 1000;

/** The editor after a key other than Enter. */
export function pressKey(editor: Editor, key: Key, complete: Complete): Editor {
  switch (key.name) {
    case 'up':
    case 'ctrl-p':
      return recall(editor, -1);
    case 'down':
    case 'ctrl-n':
      return recall(editor, 1);
    case 'tab':
      return editor.offer ? cycle(editor, editor.offer, 1) : offer(editor, complete);
    case 'shift-tab':
      return editor.offer ? cycle(editor, editor.offer, -1) : editor;
    case 'escape':
      return editor.offer ? { ...editor, offer: undefined } : { line: EMPTY_LINE, history: editor.history };
    default: {
      const edit = EDITS.get(key.name);
      return edit ? { ...editor, line: edit(editor.line), offer: undefined } : typeText(editor, key.text);
    }
  }
}

export function typeText(editor: Editor, text: string): Editor {
  return { ...editor, line: insert(editor.line, text), offer: undefined };
}

/** The editor after Enter. */
export function submit({ line, history }: Editor): Editor {
  const text = textOf(line);
  const isNew = text.trim() !== '' && text !== history.at(-1);
  return { line: EMPTY_LINE, history: isNew ? [...history.slice(1 - LONGEST_HISTORY), text] : history };
}

function recall(editor: Editor, step: number): Editor {
  const { history } = editor;
  const { index, draft } = editor.recall ?? { index: history.length, draft: editor.line };
  if (index + step === history.length) return { history, line: draft };
  const before = history[index + step];
  if (before === undefined) return editor;
  return { history, line: { before, after: '' }, recall: { index: index + step, draft } };
}

function offer(editor: Editor, complete: Complete): Editor {
  const { before, after } = editor.line;
  const lines = complete(before);
  const [first] = lines;
  if (first === undefined) return editor;
  if (lines.length === 1)
    return { ...editor, line: { before: after.startsWith(' ') ? first : `${first} `, after } };
  const shared = sharedStart(lines);
  return {
    ...editor,
    line: { before: shared.length > before.length ? shared : before, after },
    offer: { lines, index: -1 },
  };
}

function cycle(editor: Editor, { lines, index }: Offer, step: number): Editor {
  const next = (Math.max(index, step < 0 ? 0 : -1) + step + lines.length) % lines.length;
  return { ...editor, line: { ...editor.line, before: lines[next] ?? '' }, offer: { lines, index: next } };
}

export function sharedStart([first = '', ...others]: readonly string[]): string {
  let shared = '';
  for (const character of first) {
    if (!others.every((other) => other.startsWith(character, shared.length))) break;
    shared += character;
  }
  return shared;
}
