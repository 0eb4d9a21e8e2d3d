// The one schema behind the TypeScript types, the validation of world files and the published JSON Schema.
import { z } from 'zod';
import { BEARINGS } from './direction.ts';
import { puzzleConfig } from './puzzle.ts';
import {
  amount,
  behaviour,
  condition,
  direction,
  placeId,
  roomId,
  text,
  thingId,
  verbId,
} from './vocabulary.ts';

const word = z.string().min(1);
const flag = (meaning: string): z.ZodOptional<z.ZodBoolean> => z.boolean().optional().describe(meaning);
const byId = <T extends z.ZodType>(value: T): z.ZodRecord<z.ZodString, T> => z.record(z.string(), value);

const details = byId(text)
  .optional()
  .describe('Scenery that can only be examined. Each key lists its names, with commas between.');

const named = {
  name: word.optional().describe('Default: the id, with spaces for hyphens.'),
  aliases: z.array(word).optional().describe('Other names that the player may type.'),
  description: text.optional().describe('What examining it shows.'),
};

const noun = {
  ...named,
  proper: flag('The name takes no article. Default: true for people, false for things.'),
  plural: flag('The name is a plural.'),
  article: word.optional().describe('In place of "a" or "an", such as "some".'),
  pronoun: z.enum(['it', 'him', 'her', 'them']).optional(),
  replies: z
    .record(verbId, text)
    .optional()
    .describe('By verb, its own answer to verbs that change nothing.'),
};

const exit = z
  .strictObject({
    to: roomId.optional().describe('Where it leads. Without this, the exit only gives its message.'),
    message: text.optional().describe('Why the way is shut: always, or while `if` fails.'),
    if: condition.optional().describe('Must hold for anyone to pass.'),
    oneWay: flag('There is no door back.'),
    back: direction.optional().describe('The direction of the door back. Default: the opposite.'),
    key: thingId.optional().describe('Locked: only whoever carries this passes.'),
    narrow: flag('Nobody passes with something large.'),
    hidden: flag('Not there until a puzzle reveals it. Needs an id.'),
    id: word.optional().describe('For puzzles to name it by.'),
    ...named,
    name: word.optional().describe('Lets the player examine and enter it.'),
  })
  .meta({ called: 'exit' });

const room = z
  .strictObject({
    name: word.optional().describe('Default: the id, in title case.'),
    description: text.optional(),
    dark: z
      .union([z.boolean(), condition])
      .optional()
      .describe('It needs a light: always, or while this holds.'),
    exits: z.partialRecord(direction, z.union([roomId, exit])).optional(),
    details,
  })
  .meta({ called: 'room' });

const thing = z
  .strictObject({
    ...noun,
    in: placeId.optional().describe('Where it starts. Default: nowhere.'),
    fixed: flag('It cannot be taken.'),
    scenery: flag('Fixed, and not listed: the description of its room mentions it.'),
    large: flag('It does not fit through narrow doors.'),
    alive: flag('A creature: the likely object of fighting and giving.'),
    text: text.optional().describe('What reading it shows.'),
    bites: amount.min(1).optional().describe('It is food, and lasts this many bites.'),
    lightable: flag('It can be lit and put out.'),
    lit: flag('It starts lit.'),
    container: flag('Things can be put in it.'),
    supporter: flag('Things can be put on it.'),
    openable: flag('It can be opened and closed, and starts closed.'),
    open: flag('It starts open.'),
    locked: flag('It starts locked.'),
    key: thingId.optional().describe('What locks and unlocks it.'),
    wearable: flag('It can be worn.'),
    worn: flag('It starts worn.'),
    switchable: flag('It can be switched on and off.'),
    switchedOn: flag('It starts switched on.'),
    toolFor: verbId.optional().describe('The verb that "use" stands for, with this as its second object.'),
  })
  .meta({ called: 'thing' });

const person = z
  .strictObject({
    ...noun,
    in: roomId.optional().describe('Where they start. Default: nowhere.'),
    behaviour: behaviour.optional().describe('What they do on their turn. Default: stay.'),
    rooms: z.array(roomId).min(1).optional().describe('The only rooms that they walk into.'),
    handsOff: flag('Wandering, they neither pick up nor set down.'),
    keeps: z.array(thingId).optional().describe('What they neither hand over nor set down.'),
    greeting: text.optional().describe('What they say when greeted.'),
    topics: byId(text)
      .optional()
      .describe('Their answers. Each key lists the words for a topic, with commas between.'),
    shrug: text.optional().describe('Their answer on any other topic.'),
  })
  .meta({ called: 'person' });

export const worldSchema = z
  .strictObject({
    format: z.literal(1).describe('The version of this file format.'),
    id: word.describe('Ties saves to the world. Keep it when the title changes.'),
    title: word,
    about: z.string().optional().describe('A line for the start menu and the "about" command.'),
    intro: text.optional().describe('Shown once, at the start.'),
    input: z.enum(['parser', 'menu']).optional().describe('Default: parser.'),
    carryLimit: amount.optional().describe('The most that anyone can hold. Default: no limit.'),
    maxScore: z.int().min(1).max(1_000_000).optional().describe('Shown beside the score.'),
    player: z.strictObject({
      in: roomId.describe('Where the player starts.'),
      facing: z.enum(BEARINGS).meta({ called: 'bearing' }).optional().describe('Default: north.'),
      description: text.optional(),
    }),
    rooms: byId(room),
    things: byId(thing).optional(),
    people: byId(person).optional().describe('They act in this order.'),
    details: details.describe('Scenery that is in every room.'),
    counters: byId(
      z
        .strictObject({ max: amount.min(1), start: amount.optional().describe('Default: 0.') })
        .meta({ called: 'counter' }),
    ).optional(),
    verbs: byId(
      z
        .strictObject({
          grammar: z.array(word).min(1).describe('Such as "pour X into/in Y".'),
          reply: text
            .optional()
            .describe('The answer where no puzzle has one. {X} and {Y} stand for the objects.'),
        })
        .meta({ called: 'verb' }),
    )
      .optional()
      .describe('New verbs, or more grammar for a built-in one.'),
    synonyms: byId(word).optional().describe('A new first word, and the words that it stands for.'),
    endings: byId(
      z
        .strictObject({ outcome: z.enum(['won', 'lost']), title: word.optional(), text })
        .meta({ called: 'ending' }),
    ).optional(),
    puzzles: z.array(puzzleConfig).optional().describe('They hear each event in this order.'),
  })
  .meta({ called: 'world' });

export type WorldDefinition = z.output<typeof worldSchema>;
export type RoomDefinition = z.output<typeof room>;
export type ExitDefinition = z.output<typeof exit>;
export type ThingDefinition = z.output<typeof thing>;
export type PersonDefinition = z.output<typeof person>;
