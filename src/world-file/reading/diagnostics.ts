import { didYouMean } from '../../text/nearest.ts';
import { WORLD_LIMITS } from './limits.ts';
import { positionAt, type Position } from './tree.ts';

export type Severity = 'error' | 'warning';

export interface Diagnostic {
  readonly severity: Severity;
  readonly message: string;
  readonly where: Position;
}

/** Comparing every typo with every name would take quadratic time, so the guessing stops after this many. */
const MOST_COMPARISONS = 300_000;

/** Points at a value's key, and not at the value. */
export const keyOf = (where: Position): Position => ({ ...where, offset: where.keyOffset });

/** Collects a world's errors and warnings. It is also the source map: where each part of the definition was written. */
export class Diagnostics {
  readonly all: Diagnostic[] = [];
  readonly #origins = new Map<object, Position>();
  readonly #parts = new Map<object, Map<string | number, Position>>();
  readonly #faulty = new Set<Position>();
  #comparisons = 0;
  errorCount = 0;

  error(where: Position, message: string): void {
    this.all.push({ severity: 'error', message, where });
    this.errorCount++;
    for (let at: Position | undefined = where; at; at = at.parent) this.#faulty.add(at);
  }

  warn(where: Position, message: string): void {
    this.all.push({ severity: 'warning', message, where });
  }

  get hasErrors(): boolean {
    return this.errorCount > 0;
  }

  /** Whether no error has been found in it so far. What follows from an error is not worth a second message. */
  isValid(where: Position): boolean {
    return !this.#faulty.has(where);
  }

  mayCompare(names: number): boolean {
    return (this.#comparisons += names) <= MOST_COMPARISONS;
  }

  guess(word: string, names: ReadonlySet<string> | ReadonlyMap<string, unknown>): string {
    if (!this.mayCompare(names.size) || word.length > WORLD_LIMITS.idLetters) return '';
    return didYouMean(word, names.keys());
  }

  remember<T extends object>(value: T, where: Position, parts: Map<string | number, Position>): T {
    this.#origins.set(value, where);
    this.#parts.set(value, parts);
    return value;
  }

  /** Where a part of the definition was written; failing that, where its owner was. */
  at(owner: object, key?: string | number, otherwise?: Position): Position {
    const part = key === undefined ? undefined : this.#parts.get(owner)?.get(key);
    return part ?? otherwise ?? keyOf(this.#origins.get(owner) ?? positionAt(0));
  }

  atKey(owner: object, key: string): Position {
    return keyOf(this.at(owner, key));
  }

  /** The items of a value that is one item or a list, each with where it was written. */
  each<T>(owner: object, key: string, value: T | readonly T[] | undefined): [T, Position][] {
    if (value === undefined) return [];
    if (!Array.isArray(value)) return [[value as T, this.at(owner, key)]];
    return (value as readonly T[]).map((item, i) => [item, this.at(value, i)]);
  }
}
