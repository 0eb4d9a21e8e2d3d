import type { Service } from '../model/recording.ts';

/** A run of text. A `term` is a word of the trade, and a `name` is quoted from a chart or a command. */
export interface Span {
  readonly text: string;
  readonly kind: 'plain' | 'term' | 'name';
}

/** A command to try, and what follows it in the sentence "Try …". */
export interface Suggestion {
  readonly line: string;
  readonly purpose: string;
}

/** What the guide says at one time. */
export interface Card {
  readonly title: string;
  readonly words: readonly Span[];
  readonly suggestion?: Suggestion;
  /** The machine that it speaks of. */
  readonly subject?: Service;
  readonly isLast?: boolean;
}

/** A template whose terms are between asterisks. A value is a name, or spans to splice in, and is never read as markup. */
export function say(texts: TemplateStringsArray, ...values: (string | readonly Span[])[]): Span[] {
  return texts.flatMap((literal, place): Span[] => {
    const pieces = literal.replace(/\s+/g, ' ').split('*');
    const value = values[place] ?? [];
    return [
      ...pieces.map((text, index): Span => ({ text, kind: index % 2 === 1 ? 'term' : 'plain' })),
      ...(typeof value === 'string' ? [{ text: value, kind: 'name' } as const] : value),
    ];
  });
}
