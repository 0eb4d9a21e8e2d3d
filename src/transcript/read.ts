// Reads a transcript, as `script` wrote it or as someone typed it. The first character of a line says what it is:
//
//   world: cave       a field of the heading, which ends at the first line that is neither a field nor a comment
//   > take lantern    a command, which begins an entry
//   Taken.            the text that should answer it
//   # note            a comment, kept so that `--update` can write it back
//   @save {…}         a directive, with a save that the replay will need; or `@played […]`, with a `/reach`'s commands
import { TRANSCRIPT_VERSION, type TranscriptHeading } from '../session/transcript.ts';
import { didYouMean, nearest } from '../text/nearest.ts';
import { UserError } from '../util/errors.ts';
import { isObject } from '../util/json.ts';
import type { Command } from '../world/action.ts';

export const TRANSCRIPT_LIMITS = { bytes: 32_000_000, commands: 100_000 } as const;

/** A file that cannot be replayed at all, as against one whose text differs. */
export class BadTranscript extends UserError {
  constructor(
    readonly line: number,
    message: string,
  ) {
    super(message);
  }
}

export interface NumberedLine {
  readonly number: number;
  readonly text: string;
}

/** The opening, or one command, with the text that should answer it. */
export interface TranscriptEntry {
  readonly line: number;
  readonly input: string | null;
  /** Without blank lines. */
  readonly expected: NumberedLine[];
  readonly saves: string[];
  resume?: string;
  played?: readonly Command[];
  readonly commentsAbove: string[];
  readonly commentsWithin: string[];
}

export interface Transcript {
  readonly heading: Partial<TranscriptHeading>;
  /** Where the heading names the world. */
  readonly worldLine: number;
  /** The opening comes first, even if the file gives no text for it. */
  readonly entries: readonly [TranscriptEntry, ...TranscriptEntry[]];
  readonly closingComments: readonly string[];
}

const FIELDS = ['transcript', 'world', 'seed', 'input', 'directions'];
const NOT_ONE = `This is not a transcript: it starts with neither "transcript: ${TRANSCRIPT_VERSION}" nor a "> command" line.`;

function choiceOf<T extends string>(field: NumberedLine | undefined, choices: readonly T[]): T | undefined {
  if (!field) return undefined;
  const choice = choices.find((word) => word === field.text.toLowerCase());
  if (choice) return choice;
  const advice = didYouMean(field.text, choices);
  throw new BadTranscript(field.number, `"${field.text}" should be ${choices.join(' or ')}.${advice}`);
}

function seedOf(field: NumberedLine | undefined): string | undefined {
  if (!field?.text.startsWith('"')) return field?.text;
  try {
    return String(JSON.parse(field.text));
  } catch {
    throw new BadTranscript(field.number, 'This seed opens a quotation and does not end with its close.');
  }
}

function checkVersion({ number, text }: NumberedLine): void {
  if (Number(text) === TRANSCRIPT_VERSION) return;
  throw new BadTranscript(
    number,
    Number(text) > TRANSCRIPT_VERSION
      ? `A newer questchart wrote this transcript (version ${text}; this one reads ${TRANSCRIPT_VERSION}). Upgrade to replay it.`
      : `"${text}" is not a version of the transcript format. Write "transcript: ${TRANSCRIPT_VERSION}".`,
  );
}

/** Adds the line to the heading's fields, if it is one. */
function readField(fields: Map<string, NumberedLine>, { number, text }: NumberedLine): boolean {
  const [, written = '', value = ''] = /^(\w+)\s*:(.*)$/s.exec(text.trim()) ?? [];
  const key = written.toLowerCase();
  const unseen = FIELDS.filter((field) => !fields.has(field));
  if (!unseen.includes(key)) {
    if (!nearest(key, unseen)) return false;
    throw new BadTranscript(number, `A heading has no "${written}".${didYouMean(key, unseen)}`);
  }
  const field = { number, text: value.trim() };
  if (key === 'transcript') checkVersion(field);
  fields.set(key, field);
  return true;
}

function commandsIn(text: string, line: number): Command[] {
  const isCommand = (one: unknown): boolean =>
    isObject(one) &&
    typeof one.verb === 'string' &&
    Object.values(one).every((slot) => typeof slot === 'string');
  try {
    const commands: unknown = JSON.parse(text);
    if (Array.isArray(commands) && commands.every(isCommand)) return commands as Command[];
  } catch {
    // The same advice serves.
  }
  throw new BadTranscript(
    line,
    'The commands after @played are cut short. Delete the line to have a way found afresh.',
  );
}

function readDirective(entry: TranscriptEntry, { number, text }: NumberedLine): void {
  const [, word = '', save = ''] = /^@(\S*)\s*(.*)$/s.exec(text.trim()) ?? [];
  const directive = word.toLowerCase();
  if (directive === 'played') return void (entry.played = commandsIn(save, number));
  if (directive !== 'save' && directive !== 'resume') {
    const advice =
      didYouMean(`@${word}`, ['@save', '@resume', '@played']) || ' If the game says this, put \\ before it.';
    throw new BadTranscript(number, `A transcript has no "@${word.slice(0, 40)}" lines.${advice}`);
  }
  try {
    JSON.stringify(JSON.parse(save));
  } catch {
    throw new BadTranscript(number, `The save after @${directive} is cut short, or is not on one line.`);
  }
  if (directive === 'save') entry.saves.push(save);
  else entry.resume = save;
}

function entryAt(line: number, input: string | null, commentsAbove: string[]): TranscriptEntry {
  return { line, input, expected: [], saves: [], commentsAbove, commentsWithin: [] };
}

function headingOf(fields: ReadonlyMap<string, NumberedLine>): Transcript['heading'] {
  return {
    world: fields.get('world')?.text || undefined,
    seed: seedOf(fields.get('seed')) || undefined,
    input: choiceOf(fields.get('input'), ['parser', 'menu']),
    directions: choiceOf(fields.get('directions'), ['compass', 'relative']),
  };
}

class TranscriptReader {
  readonly #fields = new Map<string, NumberedLine>();
  readonly #entries: [TranscriptEntry, ...TranscriptEntry[]] = [entryAt(1, null, [])];
  /** Comments wait here until the next line shows which entry they belong to. */
  readonly #comments: string[] = [];
  #entry = this.#entries[0];
  #inHeading = true;

  read(line: NumberedLine): void {
    const mark = /^\s*([>@#])/.exec(line.text)?.[1];
    if (mark === '#') this.#comments.push(line.text.trim());
    else if (mark === '>') this.#beginEntry(line);
    else if (this.#inHeading && readField(this.#fields, line)) this.#moveComments(this.#entry.commentsAbove);
    else this.#addToEntry(line, mark === '@');
  }

  #moveComments(to: string[]): void {
    for (const comment of this.#comments.splice(0)) to.push(comment);
  }

  #beginEntry({ number, text }: NumberedLine): void {
    if (this.#entries.length > TRANSCRIPT_LIMITS.commands)
      throw new BadTranscript(number, `A transcript can hold ${TRANSCRIPT_LIMITS.commands} commands.`);
    this.#entry = entryAt(number, text.slice(text.indexOf('>') + 1).trim(), this.#comments.splice(0));
    this.#entries.push(this.#entry);
    this.#inHeading = false;
  }

  #addToEntry(line: NumberedLine, isDirective: boolean): void {
    if (this.#inHeading && !isDirective && this.#fields.size === 0)
      throw new BadTranscript(line.number, NOT_ONE);
    this.#inHeading = false;
    this.#moveComments(this.#entry.commentsWithin);
    if (isDirective) readDirective(this.#entry, line);
    else this.#entry.expected.push({ ...line, text: line.text.replace(/^\s*\\/, '') });
  }

  finish(): Transcript {
    const [fields, entries] = [this.#fields, this.#entries];
    const hasOpening = fields.has('transcript') && entries[0].expected.length > 0;
    if (entries.length === 1 && !hasOpening)
      throw new BadTranscript(
        1,
        'There is nothing to replay here. Write each command on a line that starts with "> ".',
      );
    const worldLine = fields.get('world')?.number ?? 1;
    return { heading: headingOf(fields), worldLine, entries, closingComments: this.#comments };
  }
}

/** Throws a `BadTranscript`. */
export function readTranscript(source: string): Transcript {
  const reader = new TranscriptReader();
  const lines = source.replace(/^\ufeff+/, '').split(/\r\n?|\n/);
  for (const [index, line] of lines.entries()) {
    const text = line.trimEnd();
    if (text !== '') reader.read({ number: index + 1, text });
  }
  return reader.finish();
}
