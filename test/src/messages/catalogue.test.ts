import { readdirSync, readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { MESSAGES_PAGE, withTables } from '../../../scripts/messages-page.ts';
import { MESSAGES } from '../../../src/messages/catalogue.ts';
import { readTranscript } from '../../../src/transcript/read.ts';
import { standardAnswer } from '../../../src/verbs/gesture.ts';
import { GESTURES } from '../../../src/verbs/gestures.ts';
import { mapParts } from '../../../src/world-file/map-parts.ts';
import { slotsOfMessage } from '../../../src/world-file/rules/messages.ts';
import { text, textPart } from '../../../src/schema/common.ts';
import { worldSchema } from '../../../src/schema/world.ts';
import { cases } from '../../support/full.ts';
import { newGame } from '../../support/game.ts';
import { picker, randomLine } from '../../support/random-lines.ts';
import { read, small } from '../world-file/sample.ts';

const IDS = Object.keys(MESSAGES);
const PAGE = readFileSync(MESSAGES_PAGE, 'utf8');
const open = (path) => read(readFileSync(path, 'utf8'));
const SHIPPED = { cave, house, lighthouse: open('machines/worlds/lighthouse.yaml').definition };
const FIXTURES = ['devices', 'fair', 'kinds', 'prose', 'version-1'].map((name) => [
  name,
  open(`test/fixtures/worlds/${name}.yaml`).definition,
]);

test('something uses every message', () => {
  const source = readdirSync('src', { recursive: true })
    .filter((path) => path.endsWith('.ts') && !/^(messages|world-file)\b/.test(path))
    .map((path) => readFileSync(`src/${path}`, 'utf8'))
    .join('');
  const objects = [undefined, { traits: {} }, { traits: { alive: true } }];
  const ofGestures = GESTURES.flatMap((row) => objects.map((thing) => standardAnswer(row, thing)));
  expect(IDS.filter((id) => !source.includes(`'${id}'`) && !ofGestures.includes(id))).toEqual([]);
});

test('the manual is what "npm run messages" writes', () => expect(PAGE).toBe(withTables(PAGE)));

test("the manual's rows, copied into a world, are the catalogue", () => {
  const rows = [...PAGE.matchAll(/^\| `(\w+\.\w+: .*)` \|/gm)].map(([, row]) => `  ${row}`);
  const { definition, faults } = read(small(`messages:\n${rows.join('\n')}`));
  expect(faults).toEqual([]);
  expect(definition.messages).toEqual(MESSAGES);
});

test("the manual's example is sound", () => {
  const example = PAGE.split('```yaml\n')[1].split('```')[0];
  expect(read(small(`people: { pell: { in: hall } }\n${example}`)).faults).toEqual([]);
  expect(parse(example).messages).toHaveProperty(['take.done']);
});

test('no message has lost its id or a slot', () => {
  expect(open('test/fixtures/worlds/every-message.yaml').faults).toEqual([]);
});

/** The program speaks of itself in answer to these. */
const OF_THE_PROGRAM = ['help', 'verbs', 'about', 'hint', 'saves', 'script', 'unscript', 'remark', 'menu'];
const MORE_LINES = [
  ...[
    'undo',
    'redo',
    'map',
    'exits',
    'score',
    'topics',
    'brief',
    'verbose',
    'i',
    'oops',
    'yes',
    '',
    'restart',
  ],
  ...['tkae it', 'take', 'give', 'north east', 'take nine of them', 'take more', 'look look look', 'x them'],
  ...['sit', 'stand', 'enter', 'out', 'go to nowhere', 'left', 'x all', 'qq. z', 'ask about it', 'search'],
];

/** Each story is a way to start a game, and the lines to play in it. */
function storiesOf(name, definition) {
  const random = Array.from({ length: cases(12) }, (_, seed) => {
    const options = { seed: `${seed}`, directions: seed % 2 ? 'relative' : 'compass' };
    const [game, pick] = [newGame(definition, options), picker(`${name} ${seed}`)];
    const lines = Array.from({ length: 250 }, () => {
      const line = pick([1, 2, 3, 4]) > 1 ? randomLine(game, pick) : pick(MORE_LINES);
      game.send(line);
      return line;
    });
    return { options, lines };
  });
  const folder = `test/transcripts/${name}`;
  const written = (name in SHIPPED ? readdirSync(folder) : []).map((file) => {
    const source = readFileSync(`${folder}/${file}`, 'utf8');
    const { seed = '1', input, directions } = readTranscript(source).heading;
    return {
      options: { seed, input, directions },
      lines: [...source.matchAll(/^> ?(.*)$/gm)].map(([, line]) => line),
    };
  });
  return [...written, ...random];
}

function repliesTo(definition, { options, lines }) {
  const game = newGame(definition, options);
  // Errors about files are the program's own too, and these games have no disk.
  const played = lines.filter((line) => !/^(save|restore)\b/.test(line));
  return [game.opening, ...played.map((line) => game.send(line))];
}

describe.each([...Object.entries(SHIPPED), ...FIXTURES])('in %s', (name, definition) => {
  let stories;
  beforeAll(() => (stories = storiesOf(name, definition)));

  test('pasting every standard text into "messages" changes no word', () => {
    const pasted = { ...definition, messages: MESSAGES };
    const textOf = (world, story) => repliesTo(world, story).map((reply) => reply.text);
    for (const story of stories) expect(textOf(pasted, story)).toEqual(textOf(definition, story));
  });

  test('with every message replaced, no standard English is left', () => {
    // The author's prose becomes a mark too, so that only names and the player's own words remain.
    const marked = mapParts(definition, worldSchema, (part, schema, path) =>
      typeof part === 'string' && (schema === text || schema === textPart) && path[2] !== 'name' ? '¶' : part,
    );
    const messages = Object.fromEntries(IDS.map((id) => [id, '§']));
    const withSlots = Object.fromEntries(
      IDS.map((id) => [id, ['§', ...slotsOfMessage(id).map((slot) => `{${slot}}`)].join(' ')]),
    );
    const told = (world, story) =>
      repliesTo(world, story)
        .filter(({ kinds }) => !kinds.some((kind) => OF_THE_PROGRAM.includes(kind)))
        .flatMap(({ lines }) => lines.filter(({ style }) => style !== 'map'));
    const [bare, slotted] = [messages, withSlots].map((all) => ({ ...marked, messages: all }));
    for (const story of stories) {
      // A room's title is its name alone.
      const left = told(bare, story).filter(({ style, text }) => style !== 'title' && /[a-z]/i.test(text));
      expect(left).toEqual([]);
      const leaked = told(slotted, story).filter(({ text }) =>
        /[{\uf8f0]|undefined|\b(you|is|are)\b/i.test(text.replace(/".*"/, '')),
      );
      expect(leaked).toEqual([]);
    }
  });
});
