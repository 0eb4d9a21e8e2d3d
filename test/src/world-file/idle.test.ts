import { patternsOf } from '../../../src/verbs/grammar.ts';
import { BUILT_IN_VERBS } from '../../../src/verbs/verbs.ts';
import { newGame, play } from '../../support/game.ts';
import { read, small } from './sample.ts';

const CAST = `things: { key: { in: hall } }\npeople: { bob: { in: hall, topics: { 'rug, carpet': Mine. } } }`;
const warnings = (text) => read(text).faults.map(({ severity, message }) => `${severity}: ${message}`);
const hearing = (on) => warnings(small(`${CAST}\npuzzles: [{ id: p, on: { ${on} } }]`));

test.each([
  ['try.go: { guard: { thingIs: key } }', 'the verb "go" has no X. Use "directionIs" or "headingTo"'],
  ['did.take: { guard: { thingIs: key, secondIs: bob } }', 'the verb "take" has no Y'],
  ['try.eat: { guard: { headingTo: hall } }', 'the verb "eat" has no DIRECTION'],
  ['try.greet: { guard: { topicIs: rug } }', 'the verb "greet" has no TOPIC'],
  ['did.ask: { guard: { topicIs: Carpet } }', 'name its first: "rug"'],
  ["did.ask: { guard: { topicIs: 'rug, carpet' } }", 'is read as one phrase'],
  ['try.dig: { actions: { say: Gold! } }', 'Use "instead"'],
])('%s is warned of', (on, words) => {
  expect(hearing(on)).toEqual([expect.stringContaining(words)]);
  expect(hearing(on)[0]).toMatch(/^warning/);
});

test.each([
  'did.take: { guard: { any: [{ thingIs: key }, { secondIs: key }] } }',
  'did.take: { guard: { not: { secondIs: key } } }',
  'try.*: { guard: { secondIs: key } }',
  'did.ask: { guard: { topicIs: [rug, carpet, moon] } }',
  'try.dig: { actions: { say: Clink., instead: Gold! } }',
  'try.jump: { actions: { say: You brace yourself. } }',
])('%s is not warned of', (on) => expect(hearing(on)).toEqual([]));

test('an effect that moves a thing to nowhere does not bring it into play', () => {
  const banish = 'puzzles: [{ id: p, entry: { place: { thing: ghost, in: nowhere } } }]';
  expect(warnings(small(`things: { ghost: }\n${banish}`))).toEqual([
    expect.stringContaining('never comes into play'),
  ]);
});

test('a thing with no place is warned of, unless that is meant or an effect brings it', () => {
  const bring = 'puzzles: [{ id: p, entry: { place: { thing: ghost, in: hall } } }]';
  expect(warnings(small('things: { ghost: }'))).toEqual([expect.stringContaining('never comes into play')]);
  expect(warnings(small('things: { ghost: { in: nowhere } }'))).toEqual([]);
  expect(warnings(small(`things: { ghost: }\n${bring}`))).toEqual([]);
});

describe.each([
  ['things', 'fixed: true'],
  ['things', 'bites: 1, text: Hi., container: true, lit: false, locked: false, wearable: true'],
  ['things', 'supporter: true, switchable: true'],
  ['people', 'proper: true'],
])('among %s, with %s,', (section, traits) => {
  const verbs = BUILT_IN_VERBS.filter(({ always }) => !always);
  test('no reply that is warned of can be had by trying its verb', () => {
    const replies = verbs.map(({ id }) => `${id}: OWN ${id}.`).join(', ');
    const own = `zed: { in: hall, ${traits}, replies: { ${replies} } }`;
    const pin = 'pin: { in: player }';
    const { definition, faults } = read(
      small(section === 'things' ? `things: { ${pin}, ${own} }` : `things: { ${pin} }\npeople: { ${own} }`),
    );
    const idle = verbs.filter(({ id }) => faults.some(({ message }) => message.includes(`"try.${id}"`)));
    const isGiven = ({ id, grammar }) =>
      [
        { thing: 'zed', second: 'pin' },
        { thing: 'pin', second: 'zed' },
      ].some((slots) => {
        const words = patternsOf(grammar[0])
          .at(-1)
          .map((part) => (typeof part === 'string' ? (slots[part] ?? 'north') : part[0]));
        return play(newGame(definition), words.join(' ')).text.includes(`OWN ${id}.`);
      });
    expect(idle.length).toBeGreaterThan(7);
    expect(idle.filter(isGiven).map(({ id }) => id)).toEqual([]);
    expect(verbs.filter(isGiven).length).toBeGreaterThan(7);
  });
});

test.each([
  [
    'a state',
    (on) => `initial: a, states: { a: { entry: { say: In. }, exit: { say: Out. }, on: { ${on} } } }`,
  ],
  ['a whole puzzle', (on) => `entry: { say: In. }, exit: { say: Out. }, on: { ${on} }`],
])('"reenter" with no target in %s runs nothing, and the warning gives a target that works', (_, puzzle) => {
  const world = (more) => small(`puzzles: [{ id: p, ${puzzle(`did.wait: { reenter: true${more} }`)} }]`);
  const waiting = (text) => play(newGame(read(text).definition), 'wait').text;
  const [fault, ...others] = read(world('')).faults;
  expect([fault.severity, others]).toEqual(['warning', []]);
  const lines = world('').split('\n');
  expect(lines[fault.line - 1].slice(fault.column - 1)).toMatch(/^reenter/);
  expect(waiting(world(''))).not.toMatch(/Out|In\./);
  const mended = world(`, ${fault.message.split('add: ')[1]}`);
  expect(warnings(mended)).toEqual([]);
  expect(waiting(mended)).toMatch(/Out\.\sIn\./);
});
