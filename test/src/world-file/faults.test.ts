import { checkDefinition } from '../../../src/world-file/check.ts';
import { describeFaults, readWorld } from '../../../src/world-file/read.ts';
import { edited, read, SAMPLE, small } from './sample.ts';

/** The text at which each fault points, and what it says. */
const faultsOf = (text, name = 'w.yaml') =>
  readWorld(text, name).faults.map(({ severity, message, line, column }) => ({
    severity,
    message,
    at: text.split('\n')[line - 1].slice(column - 1),
  }));

function expectOne(severity, text, at, words) {
  const faults = faultsOf(text).filter((fault) => severity === 'warning' || fault.severity === 'error');
  expect(faults).toEqual([{ severity, message: expect.stringContaining(words), at: expect.any(String) }]);
  expect(faults[0].at.slice(0, at.length)).toBe(at);
}

const puzzle = (keys) => small(`things: { lamp: { in: hall, lit: true } }\npuzzles:\n  - { id: p, ${keys} }`);

test('the sample has no fault', () => expect(read(SAMPLE).faults).toEqual([]));

// prettier-ignore
test.each([
  ['name: Front Hall', 'nmae: Front Hall', 'nmae', 'A room has no key "nmae". Did you mean "name"?'],
  ['name: Front Hall', 'south: yard', 'south', 'belongs under "exits"'],
  ['north: kitchen', 'north: kitchn', 'kitchn', 'There is no room "kitchn". Did you mean "kitchen"?'],
  ['north: kitchen', 'nroth: kitchen', 'nroth', 'not a direction. Did you mean "north"?'],
  ['north: kitchen', 'north: lamp', 'lamp', 'is a thing, and a room is needed'],
  ['north: kitchen', 'north: kitchen\n      n: kitchen', 'n:', 'written twice'],
  ['north: kitchen', 'north:', 'north', 'needs "to"'],
  ['format: 1\n', '', 'id', 'Add the line "format: 1"'],
  ['format: 1', 'format: 2', '2', 'Update questchart'],
  ['carryLimit: 3', 'carryLimit: many', 'many', 'a whole number from 0 to 1,000'],
  ['carryLimit: 3', 'carryLimit: 0', '0', '"player" starts with 1 thing in hand'],
  ['plural: true', 'plural: maybe', 'maybe', 'true or false'],
  ['wander', 'wnader', 'wnader', 'Did you mean "wander"?'],
  ['description: Grey.', 'description: Grey, and cross.', 'and cross', 'Put the whole text in quotes'],
  ['    dark: true', '    { description: Cold, dark }', 'dark }', '"dark" is cut off'],
  ['  id: errand', '  onDone: #alarm.bell', '#alarm', "Write it in quotes: '#alarm.bell'"],
  ['remove: cat', 'remove: “cat”', '“', 'Curly quotes'],
  ['{ remove: cat }', 'The cat leaves.', 'The cat', 'write { say: … }'],
  ['  hat:', '  lamp: { lit: true }\n  hat:', 'lamp', 'written twice'],
  ['  hat:', '  yard: {}\n  hat:', 'yard', 'already the id of a room'],
  ['  hat:', '  nowhere: {}\n  hat:', 'nowhere', 'already the id'],
  ['  hat:', '  __proto__: {}\n  hat:', '__proto__', 'cannot be a name'],
  ['  hat:', "  '!?': {}\n  hat:", "'!?'", 'no word that a player could type'],
  ['people:', 'people:\n  7:', '7', 'cannot be all digits'],
  ['table: { in: hall', 'table: { in: box', 'table', 'inside itself: "box" in "table" in "box"'],
  ['key: { in: box', 'key: { in: lamp', 'lamp', 'cannot hold things'],
  ['supporter: true', 'supporter: true, container: true', 'supporter', 'both a container and a supporter'],
  ['hat: { in: player', 'hat: { in: hall', 'worn', 'is on nobody'],
  ['wearable: true', 'wearable: false', 'worn', 'wearable: false'],
  ['start: 0', 'start: 4', '4', 'above its "max" of 3'],
  ['oneWay: true', 'hidden: true, oneWay: true', 'hidden', 'needs an "id"'],
  ['oneWay: true', 'oneWay: true, back: up', 'back', 'no way "back"'],
  ['oneWay: true', 'narrow: true', '{ to: cellar', 'up from "cellar" already leads to "hall"'],
  ['oneWay: true', 'oneWay: true, id: hatch', 'hatch', 'A door declared once'],
  ['{ not: { switchedOn: lever } }', '{ not: dark }', 'dark', 'cannot depend on "dark"'],
  ['switchedOn: lever', 'switchedOn: lamp', 'lamp', 'Give it "switchable: true"'],
  ['thing: hat, worn', 'thing: hat, lit', 'lit', 'Give it "lightable: true"'],
  ['thing: hat, worn: false', 'thing: hat', '{ thing', 'needs something to change'],
  ['thing: buns, in: player', 'thing: buns, in: hat', 'hat', 'cannot hold things'],
  ['thing: player, in: hall', 'thing: zoë, in: box', 'box', 'People can only be in rooms'],
  ['remove: cat', 'remove: player', 'player', 'The player cannot be taken out'],
  ['remove: cat', 'remvoe: cat', 'remvoe', 'There is no effect "remvoe". Did you mean "remove"?'],
  ['remove: cat', 'raise: cat', 'raise', 'Puzzles send no events'],
  ['carrying: ladder', 'carying: ladder', 'carying', 'There is no guard "carying". Did you mean "carrying"?'],
  ['carrying: ladder', 'carrying: lader', 'lader', 'There is no thing "lader". Did you mean "ladder"?'],
  ['guard: dark', 'guard: carrying', 'carrying', 'needs a value'],
  ['rings, atLeast: 3', 'rings', '{ name', 'needs "is", "atLeast" or "atMost"'],
  ['end: home', 'end: hom', 'hom', 'Did you mean "home"?'],
  ['inState: alarm.bell.ringing', 'inState: ringing', 'ringing', 'Did you mean "alarm.bell.ringing"?'],
  ['target: ringing', 'target: ringin', 'ringin', 'Did you mean "ringing"?'],
  ['target: ringing', 'target: last', 'last', 'Did you mean "#alarm.errand.busy.last"?'],
  ['[.busy,', '[busy,', 'busy', 'Did you mean ".busy"?'],
  ["'#alarm.bell.quiet'", '.over', '[.busy', 'cannot both be targets'],
  ['        initial: quiet\n', '', 'bell', 'needs "initial"'],
  ['initial: quiet', 'initial: quite', 'quite', 'Did you mean "quiet"?'],
  ['id: errand', 'id: alarm', 'alarm', 'already the id'],
  ['id: errand', 'id: a.b', 'a.b', 'cannot have "."'],
  ['did.open', 'did.opne', 'did.opne', 'Did you mean "did.open"?'],
  ['did.open', 'try.attack', 'try.attack', 'Did you mean "try.fight"?'],
  ['did.open', 'try.get', 'try.get', 'Did you mean "try.take"?'],
  ['did.open', 'try.x', 'try.x', 'Did you mean "try.examine"'],
  ['did.open', 'try.put', 'try.put', 'Did you mean "try.putIn" or "try.putOn"?'],
  ['did.open', 'try.save', 'try.save', 'is about the game'],
  ['did.open', 'after.open', 'after.open', 'Did you mean "did.open"?'],
  ['did.open', 'before putin', 'before', 'Did you mean "try.putIn"?'],
  ['did.open', 'every turn', 'every', 'Did you mean "tick"?'],
  ['did.open', 'did.open, did.close', 'did.open', 'use "did.*" with guard: { verbIs'],
  ['thingIs: box', 'thingIs: pegs', 'pegs', 'A detail has no id'],
  ['thingIs: box', 'holding: box', 'holding', 'Use "carrying"'],
  ['remove: cat', 'move: cat', 'move', 'Use "place"'],
  ['bites: 2', 'edible: true', 'edible', 'Food has "bites"'],
  ['count: { name: rings, by: 1 }', 'count: rings', 'rings', 'Begin it { name: rings }'],
  ['did.open', 'open', 'open', 'Did you mean "try.open"?'],
  ['id: errand', 'after: { 5000: .over }', '5000', 'counts turns'],
  ['id: errand', 'invoke: { src: x }', 'invoke', 'runs no code'],
  ['id: errand', 'context: {}', 'context', 'Use states, or a counter'],
  ['id: errand', 'tags: [a]', 'tags', '"inState"'],
  ['type: final', 'type: history', 'history', 'parallel region'],
  ['reenter: true', 'cond: dark', 'cond', 'Write "guard"'],
  ['nab X', 'nab DIRECTION', 'nab', 'but this gives it DIRECTION'],
  ['nab X', 'X nab', 'X nab', 'must begin with a word'],
  ['nab X', 'nab X X', 'nab', 'a slot twice'],
  ['nab X', 'nab NOUN', 'nab', 'The slots are X, Y'],
  ['nab X', "'nab [X'", "'nab", 'in pairs'],
  ['nab X', "'nab [a] [b] [c] [d] [e] X'", "'nab", 'more than 4 optional'],
  ['yoink: take', 'yoink: tkae', 'tkae', 'Did you mean "take"?'],
  ['yoink: take', 'yoink up: take', 'yoink', 'A synonym is one word'],
  ['toolFor: pry', 'toolFor: jump', 'jump', 'takes no tool'],
  ['toolFor: pry', 'toolFor: use', 'use', 'cannot be "use" itself'],
  ['Who knows?', '!include other.yaml', 'other', 'reads no other file'],
  ['Who knows?', '*missing', '*missing', 'No anchor'],
  ['Who knows?', 'She says: who knows?', 'She says', 'put the whole of it in quotes'],
  ['Who knows?', '"Who knows?', '"Who', 'never closed'],
  ['Who knows?', '"Who knows?" she says.', 'she says', 'put the whole of it in quotes'],
  ['    shrug', '\tshrug', '\t', 'indented with a tab'],
])('%j changed to %j is one error, at %j', (from, to, at, words) => expectOne('error', edited([from, to]), at, words));

// prettier-ignore
test.each([
  ['  attic:', '  tower:\n  attic:', 'tower', 'The room "tower" cannot be reached'],
  ['              last:', '              lost:\n              last:', 'lost', '"alarm.errand.busy.lost" cannot be reached'],
  ['Front Hall', 'Hall #5', '#5', 'the text ends before it'],
  ['did.open', 'did.fight', 'did.fight', 'never happens'],
  ['count: { name: rings, by: 1 }', 'refuse: No.', 'refuse', 'only stop an action in a "try." event'],
  ['counter: { name: rings, atLeast: 3 }', 'thingIs: box', 'thingIs', 'there is none in "always"'],
  ['atLeast: 3', 'atLeast: 4', '{ name', 'never holds'],
  ['guard: { headingTo: cellar, lit: lamp }, ', '', '{ guard: dark', 'an earlier one for "try.go" has no guard'],
  ['end: home', 'say: Home.', 'home', 'No "end" effect'],
  ['reveal: hatch', 'say: Hm.', 'hatch', 'No "reveal" effect'],
])('%j changed to %j is one warning, at %j', (from, to, at, words) => {
  expectOne('warning', edited([from, to]), at, words);
  expect(read(edited([from, to])).definition).toBeDefined();
});

// prettier-ignore
test.each([
  ['initial: a, states: { a: { always: b }, b: { always: a } }', '"always" goes round for ever: "p.a" to "p.b" to "p.a"'],
  ['always: { actions: { say: Hi. } }', '"always" goes round for ever'],
  ['initial: a, always: .a, states: { a: {} }', '"always" goes round for ever'],
  ['always: { guard: { lit: lamp }, actions: { say: Hi. } }', 'nothing here changes that'],
  ['initial: a, states: { a: { initial: z, onDone: { target: a, reenter: true, guard: dark }, states: { z: { type: final } } } }', '"onDone" goes round for ever'],
  [`type: parallel, states: { ${[...'abcdefghijklm'].map((key) => `${key}: { initial: x, states: { x: { on: { tick: y } }, y: {} } }`)} }`, 'more than 4,096 combinations'],
])('the puzzle %s is refused', (keys, words) => expectOne('error', puzzle(keys), '', words));

test.each([
  'initial: a, states: { a: { always: b }, b: { always: { guard: { lit: lamp }, target: a } } }',
  'always: { guard: { lit: lamp }, actions: { set: { thing: lamp, lit: false } } }',
])('the puzzle %s can come to rest, and is accepted', (keys) =>
  expect(read(puzzle(keys)).faults).toEqual([]),
);

test('faults of shape do not hide faults of meaning, and come in the order of the file', () => {
  const text = edited(
    ['carryLimit: 3', 'carryLimit: []'],
    ['north: kitchen', 'north: kitchn'],
    ['bites: 2', 'bits: lots'],
    ['target: ringing', 'target: x'],
  );
  expect(faultsOf(text).map(({ at }) => /^[\w[]+/.exec(at)[0])).toEqual(['[', 'kitchn', 'bits', 'lots', 'x']);
});

test('faults in JSON have their places too', () => {
  const json =
    '{\n\t"format": 1, "id": "w", "title": "W",\n\t"player": { "in": "hal" },\n\t"rooms": { "hall": {} }\n}';
  expect(readWorld(json, 'W.JSON').faults).toMatchObject([{ line: 3, column: 20 }]);
  expect(faultsOf(json.replace('"W",', '"W"'), 'w.json')).toMatchObject([
    { message: expect.stringContaining('comma') },
  ]);
});

test('a fault is shown with its line and a caret, and with nothing that a terminal would obey', () => {
  const text = small('', 'hall: { exits: { up: "\u001b[2Jloft" } }');
  expect(describeFaults(read(text).faults, text, 'w.yaml')).toEqual([
    [
      'w.yaml:6:24: error: There is no room "[2Jloft".',
      '      hall: { exits: { up: "[2Jloft" } }',
      `${' '.repeat(27)}^`,
    ].join('\n'),
  ]);
});

test('of very many faults fifty are shown, and an error is not crowded out by warnings', () => {
  const text = small(
    'things: { a: { in: attic } }',
    ['hall:', ...Array.from({ length: 200 }, (_, i) => `r${i}:`)].join('\n  '),
  );
  const shown = describeFaults(read(text).faults, text, 'w.yaml');
  expect(shown.slice(49)).toEqual([expect.stringContaining('error'), 'w.yaml: 151 more faults not shown.']);
});

test('a world in memory has its faults by path', () => {
  const world = { format: 1, id: 'w', title: 'W', player: { in: 'hall' }, rooms: { hall: {} } };
  const puzzles = [{ id: 'p', on: { tick: [{ guard: () => true }] } }];
  expect(checkDefinition({ ...world, puzzles }).faults).toEqual([
    {
      severity: 'error',
      message: expect.stringContaining('is code'),
      path: ['puzzles', 0, 'on', 'tick', 0, 'guard'],
    },
  ]);
  world.rooms.hall.details = world;
  expect(checkDefinition(world).faults).toMatchObject([
    { message: expect.stringContaining('nested too deeply') },
  ]);
});

const laughs = Array.from({ length: 12 }, (_, i) => `a${i + 1}: &a${i + 1} [${Array(9).fill(`*a${i}`)}]`);
const boxes = Array.from(
  { length: 70 },
  (_, i) => `  b${i}: { container: true, in: ${i ? `b${i - 1}` : 'hall'} }`,
);

test.each([
  ['nothing', '', 'This is empty'],
  ['prose', 'Dear diary', 'not a world'],
  ['a picture', '\x89PNG\0\0', 'not a text file'],
  ['two documents', `${small()}---\n${small()}`, 'second document'],
  ['too many bytes', '#'.repeat(10_000_001), 'The limit is 10 MB'],
  [
    'too many rooms',
    small('', Array.from({ length: 20_001 }, (_, i) => `r${i}:`).join('\n  ')),
    'The limit is 20,000',
  ],
  ['deep brackets', '['.repeat(1_000_000), 'nested too deeply'],
  ['deep lists', '- '.repeat(100_000), 'nested too deeply'],
  ['deep boxes', small(`things:\n${boxes.join('\n')}`), 'inside too many things'],
  ['aliases of aliases', `a0: &a0 ha\n${laughs.join('\n')}`, 'Aliases repeat too much'],
  ['an alias in itself', 'a: &a [*a]', 'inside what it repeats'],
])('a file of %s is refused with one reason', (_, text, words) => expectOne('error', text, '', words));

test('a topic that the parser would cut in two is a warning, and one that it would not is none', () => {
  const hearing = (topic) =>
    puzzle(`on: { try.say: { guard: { topicIs: ${topic} }, actions: { instead: Oh. } } }`);
  expect(read(hearing('wait and see then')).faults).toMatchObject([
    { severity: 'warning', message: expect.stringContaining('cannot be typed') },
  ]);
  expect(read(hearing('salt and pepper')).faults).toEqual([]);
});
