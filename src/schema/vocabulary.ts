// What each guard and effect takes. The engine imports only types from this folder, so zod stays unloaded.
import { z } from 'zod';
import { assume } from '../assume.ts';
import { DIRECTIONS } from './direction.ts';

export type Refers =
  | 'room'
  | 'thing'
  | 'person'
  | 'noun'
  | 'movable'
  | 'place'
  | 'verb'
  | 'door'
  | 'counter'
  | 'state'
  | 'ending';

/** A string that names something. `refers` tells the loader where to look it up. */
const reference = (refers: Refers): z.ZodString => z.string().min(1).meta({ refers });

export const roomId = reference('room');
export const thingId = reference('thing');
const personId = reference('person');
/** A thing, a person, the player, or a door that has an id. */
const nounId = reference('noun');
/** A thing, a person or the player. */
const movableId = reference('movable');
/** A room, a container, a supporter, a person, `player` or `nowhere`. */
export const placeId = reference('place');
export const verbId = reference('verb');
export const direction = z.enum(DIRECTIONS).meta({ called: 'direction' });
export const behaviour = z.enum(['stay', 'wander', 'follow']);
export const amount = z.int().min(0).max(1000);

export const oneOrMore = <T extends z.ZodType>(one: T): z.ZodUnion<[T, z.ZodArray<T>]> =>
  z.union([one, z.array(one).min(1)]);

const PLAIN_GUARDS = {
  verbIs: oneOrMore(verbId).describe("The action's verb is one of these."),
  actorIs: oneOrMore(personId).describe('Whoever acts is one of these.'),
  thingIs: oneOrMore(nounId).describe("The action's first object (X) is one of these."),
  secondIs: oneOrMore(nounId).describe("The action's second object (Y) is one of these."),
  topicIs: oneOrMore(z.string().min(1)).describe("The action's topic is one of these."),
  directionIs: oneOrMore(direction).describe("The action's direction is one of these."),
  headingTo: oneOrMore(roomId).describe("The exit in the action's direction leads to one of these rooms."),
  cameFrom: oneOrMore(roomId).describe('The action began in one of these rooms.'),
  noExit: z.boolean().describe("There is no exit in the action's direction."),
  inRoom: oneOrMore(roomId).describe('The actor is in one of these rooms.'),
  dark: z.boolean().describe("The actor's room is dark, and has no light in it."),
  carrying: thingId.describe('The actor holds or wears it, or has it in something open.'),
  using: thingId.describe('The actor is carrying it, and named no other second object.'),
  carryingMoreThan: amount.describe('The actor holds more things than this. What is worn does not count.'),
  present: movableId.describe("It is in the actor's room, carried or not, and not shut in anything."),
  at: z
    .strictObject({ thing: movableId, in: oneOrMore(placeId) })
    .describe('It is directly in one of these places.'),
  lit: thingId.describe('It is lit.'),
  open: thingId.describe('It is open.'),
  locked: thingId.describe('It is locked.'),
  worn: thingId.describe('It is being worn.'),
  switchedOn: thingId.describe('It is switched on.'),
  revealed: reference('door').describe('This hidden exit has been revealed.'),
  counter: z
    .strictObject({
      name: reference('counter'),
      is: amount.optional(),
      atLeast: amount.optional(),
      atMost: amount.optional(),
    })
    .describe('The counter is within all the bounds given.'),
  inState: oneOrMore(reference('state')).describe(
    'A puzzle is in one of these states, written puzzle.state.substate.',
  ),
};

type Entries<Table> = {
  [Type in keyof Table]: { readonly type: Type; readonly params: Table[Type] };
}[keyof Table];
type Outputs<Schemas> = { [Type in keyof Schemas]: z.output<Schemas[Type]> };

export interface GuardParams extends Outputs<typeof PLAIN_GUARDS> {
  all: readonly Condition[];
  any: readonly Condition[];
  not: Condition;
}

export type Condition = Entries<GuardParams>;

/** Words for the player. The parts of a list are joined with spaces, except before punctuation. */
export type Text = string | Choice | readonly (string | Choice)[];

export interface Choice {
  readonly if: Condition;
  readonly then: Text;
  readonly else?: Text | undefined;
}

/** One entry of a vocabulary, as `{ type, params }`. A file may also write it in the short form `{ type: params }`. */
function entryOf<Entry>(table: Record<string, z.ZodType>, called: 'guard' | 'effect'): z.ZodType<Entry> {
  const [first, ...others] = Object.entries(table).map(([type, params]) =>
    z.strictObject({ type: z.literal(type), params }),
  );
  const entry: z.ZodType = z.discriminatedUnion('type', [assume(first, called), ...others]);
  return entry.meta({ called }) as z.ZodType<Entry>;
}

export const condition: z.ZodType<Condition> = z.lazy(() => entryOf<Condition>(GUARDS, 'guard'));

export const GUARDS = {
  ...PLAIN_GUARDS,
  all: z.array(condition).min(1).describe('Every one of these holds.'),
  any: z.array(condition).min(1).describe('At least one of these holds.'),
  not: condition.describe('This does not hold.'),
};

const choice: z.ZodType<Choice> = z.lazy(() =>
  z
    .strictObject({
      if: condition,
      then: text.describe('Shown while the guard holds.'),
      else: text.optional().describe('Shown otherwise.'),
    })
    .meta({ called: 'choice' }),
);

export const text: z.ZodType<Text> = z
  .union([z.string(), choice, z.array(z.union([z.string(), choice]))])
  .meta({ called: 'text' });

const points = z.int().min(-1000).max(1000);

export const EFFECTS = {
  say: text.describe('Tells the player this.'),
  refuse: text.describe('Stops the action being tried, with this reason.'),
  instead: text.describe(
    'Counts the action being tried as done, with this text in place of its usual result.',
  ),
  place: z.strictObject({ thing: movableId, in: placeId }).describe('Moves a thing, a person or the player.'),
  remove: movableId.describe('Takes a thing or a person out of the world.'),
  set: z
    .strictObject({
      thing: thingId,
      lit: z.boolean().optional(),
      open: z.boolean().optional(),
      locked: z.boolean().optional(),
      worn: z.boolean().optional(),
      switchedOn: z.boolean().optional(),
    })
    .describe("Changes a thing's state."),
  count: z
    .strictObject({ name: reference('counter'), by: points.optional(), to: amount.optional() })
    .describe(
      'Adds `by` (default 1) to a counter, or sets it `to` a value. It stays between 0 and its maximum.',
    ),
  reveal: reference('door').describe('Makes a hidden exit known and usable.'),
  hide: reference('door').describe('Hides such an exit again.'),
  behave: z
    .strictObject({ person: personId, as: behaviour })
    .describe('Changes what a person does on their turn.'),
  award: z
    .union([points, z.strictObject({ points, for: z.string().min(1) })])
    .describe('Gives points, once. Awards with the same `for` count as one.'),
  end: reference('ending').describe('Ends the game.'),
};

export type EffectParams = Outputs<typeof EFFECTS>;
export type Effect = Entries<EffectParams>;

const effect = entryOf<Effect>(EFFECTS, 'effect');

export const effects: z.ZodType<Effect | readonly Effect[]> = z
  .union([effect, z.array(effect)])
  .meta({ called: 'effects' });
