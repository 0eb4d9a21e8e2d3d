import { DIRECTIONS } from './direction.ts';
import {
  anyText,
  either,
  fields,
  idOf,
  list,
  number,
  oneOf,
  optional,
  required,
  word,
  type Output,
  type Typed,
} from './schema.ts';

// The parts of the format that rooms, things and puzzles share.

/** `puzzle/guards.ts` has the types, and what each takes. */
export interface Condition<Type extends string = string, Params = unknown> {
  readonly type: Type;
  readonly params: Params;
  /** Never there: it lets the compiler tell guards from effects. */
  readonly kind?: 'guard';
}

/** `puzzle/effects.ts` has the types, and what each takes. */
export interface Effect<Type extends string = string, Params = unknown> {
  readonly type: Type;
  readonly params: Params;
  readonly kind?: 'effect';
}

/** Words for the player. The parts of a list are joined with spaces, except before punctuation. */
export type Text = TextPart | readonly TextPart[];
export type TextPart = string | Choice | Variation | { readonly counter: string };

export interface Variation {
  readonly oneOf: readonly Text[];
  readonly order?: 'random' | 'shuffle' | 'cycle' | 'once' | 'stopping' | undefined;
}

export interface Choice {
  readonly if: Condition;
  readonly then: Text;
  readonly else?: Text | undefined;
}

export const BEHAVIOURS = ['stay', 'wander', 'follow'] as const;
export type Behaviour = (typeof BEHAVIOURS)[number];

export const roomId = idOf('room');
export const thingId = idOf('thing');
export const personId = idOf('person');
/** A thing, a person, the player, or a door that has an id. */
export const nounId = idOf('noun');
/** A thing, a person or the player. */
export const movableId = idOf('movable');
/** A room, a container, a supporter, a person, `player` or `nowhere`. */
export const placeId = idOf('place');
export const verbId = idOf('verb');

export const kindName = idOf('kind');
export const direction = oneOf(DIRECTIONS, 'direction');
export const behaviour = oneOf(BEHAVIOURS);
export const amount = number(0, 1000);

export const redirection = fields(
  () => ({
    verb: required(verbId),
    thing: optional(nounId, 'Its first object.'),
    second: optional(nounId, 'Its second object.'),
    direction: optional(direction),
    topic: optional(word),
  }),
  'redirection',
);
export type Redirection = Output<typeof redirection>;

export const condition: Typed<Condition> = { kind: 'entry', called: 'guard' };
const effect: Typed<Effect> = { kind: 'entry', called: 'effect' };
export const effects: Typed<Effect | readonly Effect[]> = either([effect, list(effect, 0)], 'effects');

export const choice: Typed<Choice> = fields(
  () => ({
    if: required(condition),
    then: required(text, 'Shown while the guard holds.'),
    else: optional(text, 'Shown otherwise.'),
  }),
  'choice',
);

const variation: Typed<Variation> = fields(
  () => ({
    oneOf: required(list(text, 1), 'One of these is shown each time.'),
    order: optional(
      oneOf(['random', 'shuffle', 'cycle', 'once', 'stopping']),
      'With `shuffle`, each once a round, and never the same twice running. With `once`, each in turn, and then nothing; with `stopping`, then the last. Default: random.',
    ),
  }),
  'variation',
);

const figure = fields(() => ({ counter: required(idOf('counter'), 'Shows its value.') }), 'figure');

export const textPart: Typed<TextPart> = either([anyText, choice, variation, figure]);
export const text: Typed<Text> = either([anyText, choice, variation, figure, list(textPart, 0)], 'text');
