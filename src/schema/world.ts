import { MESSAGES, type MessageId } from '../messages/catalogue.ts';
import {
  amount,
  behaviour,
  choice,
  condition,
  direction,
  placeId,
  roomId,
  text,
  thingId,
  verbId,
  type Text,
} from './common.ts';
import { BEARINGS, type Direction } from './direction.ts';
import { puzzleConfig } from './puzzle.ts';
import {
  anyText,
  either,
  fields,
  flag,
  idOf,
  list,
  number,
  oneOf,
  oneOrMore,
  optional,
  required,
  table,
  word,
  type Output,
  type Typed,
} from './schema.ts';

// The one schema behind the TypeScript types, the validation of world files and the published JSON Schema.

const details = table(text);

const conditionalName = either([word, choice, list(either([word, choice]), 1)]) as Typed<Text>;

const named = {
  name: optional(word, 'Default: the id, with spaces for hyphens.'),
  aliases: optional(list(word, 0), 'Other names that the player may type.'),
  description: optional(text, 'What examining it shows.'),
};

const noun = {
  ...named,
  proper: optional(flag, 'The name takes no article. Default: true for people, false for things.'),
  plural: optional(flag, 'The name is a plural.'),
  article: optional(word, 'In place of "a" or "an", such as "some".'),
  pronoun: optional(oneOf(['it', 'him', 'her', 'them'])),
  replies: optional(table(text, verbId), 'By verb, its own answer to verbs that change nothing.'),
};

const exit = fields(
  () => ({
    to: optional(roomId, 'Where it leads. Without this, the exit only gives its message.'),
    message: optional(text, 'Why the way is shut: always, or while `if` fails.'),
    if: optional(condition, 'Must hold for anyone to pass.'),
    oneWay: optional(flag, 'There is no door back.'),
    back: optional(direction, 'The direction of the door back. Default: the opposite.'),
    key: optional(thingId, 'Locked: only whoever carries this passes.'),
    door: optional(thingId, 'An openable thing that is present on both sides, and must be open to pass.'),
    narrow: optional(flag, 'Nobody passes with something large.'),
    unlisted: optional(flag, 'While `if` fails, it is not listed or mapped.'),
    hidden: optional(flag, 'Not there until a puzzle reveals it. Needs an id.'),
    id: optional(word, 'For puzzles to name it by.'),
    ...named,
    name: optional(word, 'Lets the player examine and enter it.'),
  }),
  'exit',
);

const exits = table(either([roomId, exit]), direction) as Typed<
  Partial<Record<Direction, string | ExitDefinition>>
>;

const room = fields(
  () => ({
    name: optional(conditionalName, 'It may be conditional text. Default: the id, in title case.'),
    description: optional(text),
    dark: optional(either([flag, condition]), 'It needs a light: always, or while this holds.'),
    exits: optional(exits),
    details: optional(
      details,
      'Scenery that can only be examined. Each key lists its names, with commas between.',
    ),
  }),
  'room',
);

const thing = fields(
  () => ({
    ...noun,
    name: optional(conditionalName, 'It may be conditional text. Default: the id, with spaces for hyphens.'),
    in: optional(placeId, 'Where it starts. Default: nowhere.'),
    fixed: optional(flag, 'It cannot be taken.'),
    scenery: optional(flag, 'Fixed, and not listed: the description of its room mentions it.'),
    large: optional(flag, 'It does not fit through narrow doors.'),
    alive: optional(flag, 'A creature: the likely object of fighting and giving.'),
    text: optional(text, 'What reading it shows.'),
    bites: optional(number(1, 1000), 'It is food, and lasts this many bites.'),
    lightable: optional(flag, 'It can be lit and put out.'),
    lit: optional(flag, 'It starts lit.'),
    container: optional(flag, 'Things can be put in it.'),
    supporter: optional(flag, 'Things can be put on it.'),
    openable: optional(flag, 'It can be opened and closed, and starts closed.'),
    open: optional(flag, 'It starts open.'),
    locked: optional(flag, 'It starts locked.'),
    key: optional(thingId, 'What locks and unlocks it.'),
    wearable: optional(flag, 'It can be worn.'),
    worn: optional(flag, 'It starts worn.'),
    switchable: optional(flag, 'It can be switched on and off.'),
    switchedOn: optional(flag, 'It starts switched on.'),
    kind: optional(
      oneOrMore(word),
      'What sorts of thing it is, for `accepts` and for rules about a whole kind.',
    ),
    initial: optional(text, 'Its own paragraph in the room, until it is first moved.'),
    transparent: optional(
      flag,
      'Closed, it shows what is inside and lets light out, but nothing can be reached.',
    ),
    capacity: optional(amount, 'The most things that can be put in it, or on it.'),
    accepts: optional(
      oneOrMore(idOf('thingOrKind')),
      'The only things, or kinds, that can be put in it, or on it.',
    ),
    enterable: optional(flag, 'The player can get in it, or sit or lie on it.'),
    vehicle: optional(flag, 'It is enterable, and goes wherever the player in it does.'),
    toolFor: optional(verbId, 'The verb that "use" stands for, with this as its second object.'),
  }),
  'thing',
);

const person = fields(
  () => ({
    ...noun,
    in: optional(roomId, 'Where they start. Default: nowhere.'),
    behaviour: optional(behaviour, 'What they do on their turn. Default: stay.'),
    rooms: optional(list(roomId, 1), 'The only rooms that they walk into.'),
    handsOff: optional(flag, 'Wandering, they neither pick up nor set down.'),
    keeps: optional(list(thingId, 0), 'What they neither hand over nor set down.'),
    initial: optional(text, 'Their own paragraph in the room, until they first move.'),
    unlisted: optional(flag, 'They are never listed: the description of their room mentions them.'),
    greeting: optional(text, 'What they say when greeted.'),
    topics: optional(
      table(text),
      'Their answers. Each key lists the words for a topic, with commas between.',
    ),
    shrug: optional(text, 'Their answer on any other topic.'),
  }),
  'person',
);

const player = fields(() => ({
  in: required(roomId, 'Where the player starts.'),
  facing: optional(oneOf(BEARINGS, 'bearing'), 'Default: north.'),
  description: optional(text),
}));

const counter = fields(
  () => ({ max: required(number(1, 1000)), start: optional(amount, 'Default: 0.') }),
  'counter',
);

const verb = fields(
  () => ({
    grammar: required(list(word, 1), 'Such as "pour X into/in Y".'),
    reply: optional(
      text,
      'The answer where no puzzle has one. {X} and {Y} stand for the objects, and {TOPIC} for the topic.',
    ),
  }),
  'verb',
);

const ending = fields(
  () => ({ outcome: required(oneOf(['won', 'lost'])), title: optional(word), text: required(text) }),
  'ending',
);

/** A key for each standard message, described by its standard text. */
const messages = fields(
  () => Object.fromEntries(Object.entries(MESSAGES).map(([id, standard]) => [id, optional(text, standard)])),
  'messages',
) as Typed<Messages>;

export type Messages = { [Id in MessageId]?: Text | undefined };

export const worldSchema = fields(
  () => ({
    format: required(number<1>(1, 1), 'The version of this file format.'),
    id: required(word, 'Ties saves to the world. Keep it when the title changes.'),
    title: required(word),
    author: optional(word, 'Shown by the "about" command.'),
    about: optional(anyText, 'A line for the "about" command.'),
    intro: optional(text, 'Shown once, at the start.'),
    input: optional(oneOf(['parser', 'menu']), 'Default: parser.'),
    implicit: optional(flag, 'A command first takes, takes off, opens and unlocks what it plainly needs.'),
    carryLimit: optional(amount, 'The most that anyone can hold. Default: no limit.'),
    maxScore: optional(number(1, 1_000_000), 'Shown beside the score.'),
    player: required(player),
    rooms: required(table(room)),
    things: optional(table(thing)),
    people: optional(table(person), 'They act in this order.'),
    details: optional(details, 'Scenery that is in every room.'),
    counters: optional(table(counter)),
    verbs: optional(table(verb), 'New verbs, or more grammar for a built-in one.'),
    synonyms: optional(table(word), 'A new first word, and the words that it stands for.'),
    messages: optional(messages, 'By id, text in place of a standard message. An empty text silences it.'),
    endings: optional(table(ending)),
    dooms: optional(
      table(condition),
      'Dead ends that are meant, each by name: a guard that holds after the fatal move.',
    ),
    puzzles: optional(list(puzzleConfig, 0), 'They hear each event in this order.'),
  }),
  'world',
);

export type WorldDefinition = Output<typeof worldSchema>;
export type RoomDefinition = Output<typeof room>;
export type ExitDefinition = Output<typeof exit>;
export type ThingDefinition = Output<typeof thing>;
export type PersonDefinition = Output<typeof person>;
