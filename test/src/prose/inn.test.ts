// People's paragraphs, rooms whose names change, topics and shuffled text, in one small world.
import { readFileSync } from 'node:fs';
import { bareRoom } from '../../../src/prose/nouns.ts';
import { withNames } from '../../../src/prose/paragraph.ts';
import { unwrapSave } from '../../../src/session/saves/save-file.ts';
import { sceneOf } from '../../../src/world/scene.ts';
import { newGame, play } from '../../support/game.ts';
import { read, small } from '../world-file/sample.ts';

const { definition, faults } = read(readFileSync('test/fixtures/worlds/prose.yaml', 'utf8'));
const after = (...lines) => play(newGame(definition), ...lines);
const restored = (game) => newGame(definition, { restore: { text: game.save(), name: 'It' } });

test('the world has no faults', () => expect(faults).toEqual([]));

describe('a person', () => {
  test('has their own paragraph in place of an entry, and one who is unlisted has neither', () => {
    expect(after('n')).toMatchObject({
      text: 'Strange Inn\nA potboy dozes by the fire.\nIda leans on the counter.\nExits: south, up.\nThings: a bell.',
      people: ['Ida'],
    });
    expect(after('n', 'greet potboy').text).toBe('He grunts.');
  });

  test('loses that paragraph for good on moving, through a save, but not through undo', () => {
    const game = newGame(definition);
    expect(play(game, 'n', 'knock', 'look').text).toContain('Ida leans');
    play(game, 'ring bell', 'z', 'knock');
    for (const one of [restored(game), game]) {
      const { text } = play(one, 'look');
      expect(text).toContain('People: Ida.');
      expect(text).not.toContain('Ida leans');
    }
    expect(play(game, 'undo', 'undo', 'undo', 'undo').text).toContain('Ida leans');
  });
});

describe('a room whose name changes', () => {
  test('has its present name in the title, the view, the map, a save and the words of "check"', () => {
    const game = newGame(definition);
    const names = () => [
      play(game, 'look').text.split('\n')[0],
      game.view().room,
      game.plan().rooms[1].name,
      unwrapSave(game.save(), 'It').room,
    ];
    const inCheck = () => withNames(sceneOf(game.world, game.state, false), bareRoom(game.world.rooms[1]));
    play(game, 'n');
    expect([names(), inCheck()]).toEqual([Array(4).fill('Strange Inn'), 'Strange Inn']);
    play(game, 's', 'read sign', 'n');
    expect([names(), inCheck()]).toEqual([Array(4).fill('The St. George'), 'St. George']);
  });

  test.each(['strange inn', 'the St. George', 'george'])('is reached by "go to %s"', (name) => {
    expect(after('n', 's', 'read sign', `go to ${name}`).room).toBe('The St. George');
  });

  test('is passed through, and completed, under its present name', () => {
    const game = newGame(definition);
    expect(play(game, 'n', 'u', 'go to yard').text).toMatch(/^\(through Strange Inn\)/);
    expect(game.completions('go to ')).toEqual(['attic', 'inn', 'strange', 'yard']);
  });

  test('yields to the room that has the name now', () => {
    const name = (room) => `name: { if: { visited: ${room} }, then: Known, else: Cell }`;
    const world = read(
      `format: 1\nid: w\ntitle: W\nplayer: { in: a }\nrooms:\n  a: { ${name('b')}, exits: { n: b } }\n  b: { ${name('d')}, exits: { n: c } }\n  c: { exits: { n: d } }\n  d:`,
    ).definition;
    expect(play(newGame(world), 'n', 'n', 'go to cell').room).toBe('Cell');
  });

  test('has its guards checked', () => {
    const source = readFileSync('test/fixtures/worlds/prose.yaml', 'utf8').replace('sign.read', 'sign.raed');
    expect(read(source).faults[0].message).toContain('Did you mean "sign.read"?');
  });
});

describe('a topic', () => {
  test('whose text does not hold is not offered, gets the shrug, and lets no later one be offered', () => {
    expect(after('n', 'topics').text).toContain('You might ask Ida about "weather" or "silence".');
    expect(after('n', 'ask ida about body in the cellar').text).toBe(
      'Ida knows nothing of "body in the cellar".',
    );
    expect(after('d', 'u', 'n', 'topics').text).toContain('"body in the cellar", "weather" or "silence"');
    expect(after('d', 'u', 'n', 'ask ida about body in the cellar').text).toBe('I can explain.');
  });

  test('that was written empty stays silent', () =>
    expect(after('n', 'ask ida about silence').text).toBe(''));

  test.each([
    [["ask ida about Ann's Café!"], "Ann's Café"],
    [['ask Ida about the OLD mill, please'], 'the OLD mill'],
    [['z. ask ida about "Zoë"'], 'Zoë'],
    [['ask ida about {X}'], '{X}'],
    [['ask ida about Zoë', 'again', 'g', 'again'], 'Zoë'],
    [['ask ida about', 'Zoë'], 'Zoë'],
    [['ask about Zoë', 'ida'], 'Zoë'],
  ])('is shown as it was typed: %j', (lines, shown) => {
    expect(
      after('n', ...lines)
        .text.split('\n')
        .at(-1),
    ).toBe(`Ida knows nothing of "${shown}".`);
  });

  test('is shown in full where a rule heard only a part', () => {
    expect(after('say Is it Swordfish').text).toBe('Is it Swordfish? Come in.');
  });

  test.each([
    ["puzzles: [{ id: p, on: { tick: { actions: { say: '{TOPIC}' } } } }]", 'There is no action here'],
    ["puzzles: [{ id: p, on: { did.wait: { actions: { say: '{TOPIC}' } } } }]", '"wait" has no TOPIC'],
    ["verbs: { zing: { grammar: zing X, reply: '{TOPIC}' } }", '"zing" has no TOPIC'],
  ])('is warned of where there can be none: %s', (more, warning) => {
    expect(read(small(more)).faults).toMatchObject([
      { severity: 'warning', message: expect.stringContaining(warning) },
    ]);
  });
});

test.each([
  [
    'things: { rock: { in: hall, fixed: true, replies: { take: TEXT } } }',
    'take rock',
    'not something you can carry',
  ],
  ['things: { rock: { in: hall, replies: { rub: TEXT } } }', 'rub rock', 'a little cleaner'],
  ['people: { ann: { in: hall, greeting: TEXT } }', 'greet ann', 'Ann nods'],
  ['people: { ann: { in: hall, shrug: TEXT } }', 'ask ann about it', 'nothing to say'],
  ['verbs: { zing: { grammar: zing, reply: TEXT } }', 'zing', 'Nothing comes of it.'],
  ['puzzles: [{ id: p, on: { try.wait: { actions: { refuse: TEXT } } } }]', 'z', 'Nothing comes of it.'],
])('a reply with nothing to say gives way to the usual one, unless it is empty: %s', (more, line, usual) => {
  const reply = (text) => play(newGame(read(small(more.replace('TEXT', text))).definition), line).text;
  expect(reply('{ if: dark, then: No. }')).toContain(usual);
  expect(reply('[{ if: dark, then: No. }, { if: dark, then: Never. }]')).toContain(usual);
  expect(reply("{ if: dark, then: No., else: '' }")).toBe('');
});

test('shuffled text goes on through undo and saves as if nothing had happened', () => {
  const listen = (game, times) => Array.from({ length: times }, () => game.send('listen').text);
  const straight = listen(newGame(definition), 9);
  expect(straight.slice(3, 6).sort()).toEqual(['Creak.', 'Drip.', 'Thud.']);
  const game = newGame(definition);
  listen(game, 5);
  game.send('undo');
  expect(listen(restored(game), 5)).toEqual(straight.slice(4));
  expect(listen(game, 5)).toEqual(straight.slice(4));
});
