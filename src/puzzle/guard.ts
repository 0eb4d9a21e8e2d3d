import type { Condition } from '../schema/common.ts';
import type { Typed } from '../schema/schema.ts';
import type { ThingDefinition, WorldDefinition } from '../schema/world.ts';
import { assume } from '../util/errors.ts';
import type { Action, Situation, Slot } from '../world/action.ts';

// What a guard is. Its one entry in `guards.ts` is all that the engine, the checker and the tools know of it.

/** `origin` is the room in which the action began. */
export type ActionPart = 'verb' | Slot | 'origin';
/** What a guard can look at. `board` is the world's state, and `room` is where the actor is now, and `luck` is chance. */
export type Input = ActionPart | 'actor' | 'room' | 'board' | 'luck';

/** Lets a guard see only the inputs that it declares, since the checker skips commands that no guard can tell apart. */
type Shown<Reads extends Input> = Pick<Situation, Reads & ('board' | 'actor' | 'room')> & {
  readonly action:
    Pick<ShownAction, (Reads & ('verb' | Slot)) | ('origin' extends Reads ? 'room' : never)> | undefined;
};

/** A noun is seen only as its id and kind, which is all that `names` can describe. */
interface ShownNoun {
  readonly id: string;
  readonly traits: Pick<ThingDefinition, 'kind'>;
}

interface ShownAction extends Pick<Action, 'room' | 'direction' | 'topic'> {
  readonly verb: { readonly id: string };
  readonly thing: ShownNoun | undefined;
  readonly second: ShownNoun | undefined;
}

type Nameable = 'verb' | 'thing' | 'second' | 'topic';
type Names<Params> = (params: Params, world: WorldDefinition | undefined) => readonly string[];

/** Something wrong with a guard or an effect, and the value, item or key of its params to point at. */
export interface ParamsFault {
  readonly message: string;
  readonly severity?: 'warning';
  readonly at?: string | number;
  readonly atKey?: string;
}

/** What guards and effects both have. */
export interface Entry<Params> {
  readonly about: string;
  readonly params: Typed<Params>;
  /** What the schema cannot say. The ids that it names are checked already. */
  faults?(params: Params, world: WorldDefinition): ParamsFault[];
}

export interface GuardEntry<Params = unknown, Reads extends Input = Input> extends Entry<Params> {
  readonly reads: readonly Reads[];
  /** Whether it fails wherever there is no action, or the action lacks the slot that it reads. */
  readonly needsAction: boolean;
  /** For each of these that it reads, the values that it tells apart. All others must be alike to it. */
  readonly names: Record<NoInfer<Reads> & Nameable, Names<Params>> & { readonly actor?: Names<Params> };
  holds(params: Params, situation: Shown<NoInfer<Reads>>, self: Condition): boolean;
  /** A short cut for a guard that reads the board: true where it fails whatever the board says. */
  isRuledOut?(params: Params, situation: Omit<Shown<NoInfer<Reads>>, 'board' | 'room'>): boolean;
  /** That it holds, or that it does not. */
  words(params: Params, holds: boolean): Phrase | string;
}

/** By type, in the order declared. Import `conditions.ts` or `vocabulary.ts` to be sure that it is filled. */
export const GUARDS = new Map<string, GuardEntry>();

export const guardEntry = ({ type }: Condition): GuardEntry => assume(GUARDS.get(type), type);

/** Declares a guard, and returns the function with which a puzzle in TypeScript writes it. */
export function guard<const Type extends string, Params, const Reads extends Input>(
  type: Type,
  entry: GuardEntry<Params, Reads>,
): (params: Params) => Condition<Type, Params> {
  GUARDS.set(type, entry as unknown as GuardEntry);
  return (params) => ({ type, params });
}

/** Words, and the conjunction that joins their clauses if they have several. */
export interface Phrase {
  readonly words: string;
  readonly joint?: 'and' | 'or';
}

const asPhrase = (words: Phrase | string): Phrase => (typeof words === 'string' ? { words } : words);

/** A `not` is pushed down to the leaves (De Morgan's laws), where English puts it. */
export const phraseOf = (condition: Condition, holds: boolean): Phrase =>
  asPhrase(guardEntry(condition).words(condition.params, holds));

/** Brackets go only where `and` and `or` meet. */
export function joined(clauses: readonly (Phrase | string)[], joint: 'and' | 'or'): Phrase {
  const parts = clauses.map(asPhrase);
  if (parts[0] && parts.length === 1) return parts[0];
  const words = parts.map((part) => (part.joint && part.joint !== joint ? `(${part.words})` : part.words));
  return { words: words.join(` ${joint} `), joint };
}

export const guardWords = (condition: Condition): string => phraseOf(condition, true).words;
