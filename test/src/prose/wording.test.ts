import { pluralVerb } from '../../../src/text/inflect.ts';
import { newGame, play } from '../../support/game.ts';
import { read, small } from '../world-file/sample.ts';

const WORLD = `things:
  lamp: { in: hall }
  coins: { in: hall, plural: true }
  odd: { in: hall, name: '{X} {LIST} box', container: true, openable: true }
people:
  twins: { in: hall, plural: true, article: the }
messages:
`;
const source = (...messages) => small(WORLD + messages.map((line) => `  ${line}\n`).join(''));
function gameWith(...messages) {
  const { definition, faults } = read(source(...messages));
  expect(faults).toEqual([]);
  return newGame(definition);
}

test.each([
  ['You pocket {X}.', 'take lamp', 'You pocket the lamp.'],
  ['{they X glows}, and {it X is} warm.', 'take lamp', 'It glows, and it is warm.'],
  ['{X glows}. {a X}! {bare X}, {it X}.', 'take lamp', 'The lamp glows. A lamp! lamp, it.'],
  ['{X glows}, and {X: it is/they are} yours.', 'take coins', 'The coins glow, and they are yours.'],
  ['Got {X}.', 'take box', 'Got the {X} {LIST} box.'],
])('%s', (template, line, text) => {
  expect(play(gameWith(`take.done: '${template}'`), line).text).toBe(text);
});

test('a verb agrees with the player', () => {
  expect(play(gameWith("take.self: '{X is} here, as {X knows}.'"), 'take me').text).toBe(
    'You are here, as you know.',
  );
});

test.each(
  'is are, has have, does do, goes go, carries carry, lies lie, pushes push, passes pass, watches watch, aches ache, rises rise, dozes doze, tiptoes tiptoe'
    .split(', ')
    .map((pair) => pair.split(' ')),
)('the plural of "%s" is "%s"', (singular, plural) => expect(pluralVerb(singular)).toBe(plural));

test('a list that has become a sentence is prose, and one with a label is still a list', () => {
  const game = gameWith(
    "room.things: '{LIST lies} here.'",
    "room.people: 'Company: {LIST}.'",
    'note.closed: shut',
  );
  expect(game.opening.lines.slice(-2)).toEqual([
    { text: 'Company: the twins.', style: 'list' },
    {
      text: 'Some coins, a lamp and an {X} {LIST} box (shut) lie here.',
      style: 'plain',
    },
  ]);
  expect(play(game, 'take coins', 'take box', 'look').text).toContain('A lamp lies here.');
});

test('a list takes a capital even where its first name changes', () => {
  const things =
    "things: { egg: { in: hall, name: { if: dark, then: lump, else: egg } } }\nmessages: { room.things: '{LIST is} here.' }";
  expect(newGame(read(small(things)).definition).opening.text).toContain('An egg is here.');
});

test('a replacement sees the action, and gives way to the standard text where it has nothing to say', () => {
  const game = gameWith('take.done: { if: { thingIs: lamp }, then: [Up comes, "{X}."] }');
  expect(play(game, 'take lamp and coins').text).toBe('lamp: Up comes the lamp.\ncoins: Taken.');
});

test('a silenced message is left out, unless it is all the answer that there is', () => {
  const game = gameWith(
    "room.things: ''",
    "note.closed: ''",
    "take.done: ''",
    "verb.tryHelp: ''",
    "undo.nothing: ''",
  );
  expect(play(game, 'undo').text).toBe('There is nothing to undo.');
  expect(game.opening.text).not.toMatch(/Things|\n$/);
  expect(play(game, 'take box. i').text).toMatch(/^You are carrying .* box\.$/);
  expect(play(game, 'take lamp and coins').text).toBe('lamp: Taken.\ncoins: Taken.');
  expect(play(game, 'qqqqq').text).toBe('"qqqqq" is not a verb that this game knows.');
});

test('varying messages keep their place through a save, whether or not they took a turn', () => {
  const cycle = '{ oneOf: [One., Two., Three.], order: cycle }';
  const game = gameWith(`wait.done: ${cycle}`, `noun.unseen: ${cycle}`);
  play(game, 'z', 'x unicorn', 'x unicorn');
  const edited = read(source(`noun.unseen: ${cycle}`, 'take.done: Got.', `wait.done: ${cycle}`)).definition;
  const later = newGame(edited, { restore: { text: game.save(), name: 'It' } });
  expect(['z', 'x unicorn'].map((line) => later.send(line).text)).toEqual(['Two.', 'Three.']);
});

test.each([
  ['take.dnoe: Got.', 'error', 'There is no message "take.dnoe". Did you mean "take.done"?'],
  ['wear.success: On.', 'error', 'Those of "wear" are wear.done, wear.already and wear.unfit.'],
  ['hello: Hi.', 'error', 'They are listed in docs/messages.md.'],
  ['take.done: Got {LIST}.', 'error', 'The message "take.done" has no {LIST}. It has {X}.'],
  ['wait.done: { oneOf: ["For {X}."] }', 'error', 'It has no slots.'],
  ['take.done: Got {the X}.', 'warning', '{the X} is no slot of "take.done"'],
  ['take.done: { if: { thingIs: lmap }, then: Got. }', 'error', 'Did you mean "lamp"?'],
])('%s is a fault', (line, severity, message) => {
  expect(read(source(line)).faults).toMatchObject([{ severity, message: expect.stringContaining(message) }]);
});

test.each([
  [
    'things: { a: { colour: red } }',
    'A thing has no key "colour". The keys are listed in docs/world-format.md#thing.',
  ],
  ['things: { a: { desc: Red. } }', 'A thing has no key "desc". Did you mean "description"?'],
  ['things: { a: { fxied: true } }', 'A thing has no key "fxied". Did you mean "fixed"?'],
  ['counters: { a: { max: 1, colour: red } }', 'A counter has no key "colour". The keys are max and start.'],
  [
    'dooms: { a: { hungry: true } }',
    'There is no guard "hungry". The guards are listed in docs/world-format.md#guards.',
  ],
])('an unknown key gets a short error: %s', (more, message) => {
  expect(read(small(more)).faults[0].message).toBe(message);
});
