import type { Paragraph } from '../prose/paragraph.ts';
import { UserError } from '../util/errors.ts';
import type { Files, Host } from './host.ts';
import { withoutWorldFile } from './saves/save-file.ts';
import { LIMITS } from './state/limits.ts';
import { exchangeText, headingText, type Exchange, type TranscriptHeading } from './transcript.ts';

type Writer = ReturnType<Files['beginTranscript']>;

export function shareable({ saves, resume, ...exchange }: Exchange): string {
  return exchangeText({
    ...exchange,
    saves: saves.map(withoutWorldFile),
    resume: resume && withoutWorldFile(resume),
  });
}

/**
 * Writes the transcript. It buffers the game from its start, so that a `script` typed later can still begin at the
 * opening.
 */
export class Recorder {
  /** All exchanges so far. Undefined once there are more than `LIMITS.recordedLines`. */
  #earlier: Exchange[] | undefined = [];
  #writer: Writer | undefined;
  #saves: string[] = [];
  #skipping = false;
  /** Whether a replay will have started again from a save, and so lost what undo and redo go back to. */
  #hasResumed = false;
  /** Paragraphs that the player sees and a transcript leaves out, since they depend on more than the game. */
  readonly omitted = new WeakSet<Paragraph>();

  constructor(
    private readonly heading: TranscriptHeading,
    private readonly onExchange: Host['onExchange'],
  ) {}

  /** Leaves out the line now being answered, since a replay could not give the same answer. */
  skipLine(): void {
    this.#skipping = true;
  }

  get isSkipping(): boolean {
    return this.#skipping;
  }

  /** Whether a transcript begun now would start at the opening. */
  get hasOpening(): boolean {
    return this.#earlier !== undefined;
  }

  /** Notes that undo can reach turns which a replay will not have played. */
  noteEarlierPlay(): void {
    this.#hasResumed = true;
  }

  noteUndoOrRedo(): void {
    if (this.#hasResumed) this.skipLine();
  }

  noteSave(text: string): void {
    this.#saves.push(text);
  }

  /**
   * Returns a complaint if the transcript could not be written, which also stops it.
   * `resume` is the game after a skipped line that changed it, which therefore cannot be left out.
   */
  record({ input, text, resume, played }: Omit<Exchange, 'saves'>): string | undefined {
    const exchange = { input, text, saves: this.#saves, resume, played };
    const skipping = this.#skipping;
    this.#saves = [];
    this.#skipping = false;
    if (resume !== undefined) this.#hasResumed = true;
    else if (skipping) return undefined;
    this.onExchange?.(exchange);
    if (this.#earlier && this.#earlier.push(exchange) > LIMITS.recordedLines) this.#earlier = undefined;
    try {
      this.#writer?.append(shareable(exchange));
      return undefined;
    } catch (error) {
      if (!(error instanceof UserError)) throw error;
      this.stop();
      return `${error.message} The transcript has stopped.`;
    }
  }

  /** `fromHere` gives an opening that resumes the game as it is now, for when the real one is forgotten. */
  start(begin: (text: string) => Writer, fromHere: () => Exchange): string {
    if (this.#writer) throw new UserError(`A transcript is already being written to ${this.#writer.path}.`);
    const exchanges = this.#earlier ?? [fromHere()];
    this.#writer = begin(headingText(this.heading) + exchanges.map(shareable).join(''));
    this.#hasResumed ||= !this.#earlier;
    return this.#writer.path;
  }

  stop(): string | undefined {
    const path = this.#writer?.path;
    this.#writer = undefined;
    return path;
  }
}
