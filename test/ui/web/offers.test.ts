import { readdirSync, readFileSync } from 'node:fs';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { inRoom } from '../../../src/puzzle/guards.ts';
import { readTranscript } from '../../../src/transcript/read.ts';
import { readWorld } from '../../../src/world-file/read.ts';
import { inSight, offersFor } from '../../../ui/web/game/model/offers.ts';
import { newGame } from '../../support/game.ts';

const lighthouse = () =>
  readWorld(readFileSync('machines/worlds/lighthouse.yaml', 'utf8'), 'l.yaml').definition;
const names = (focusBoxes) => [...new Set(focusBoxes.map(({ noun }) => noun.name))];

test('a thing with a secret is offered just what a plain one is', () => {
  const secrets = [{ fixed: true }, { bites: 1 }, { wearable: true }, { text: 'Boo.' }, { alive: true }];
  const offers = [{}, ...secrets].map((traits) => {
    const things = { rock: { in: 'hall', ...traits }, pebble: { in: 'player', ...traits } };
    const rooms = { hall: {} };
    const game = newGame({ format: 1, id: 'w', title: 'W', player: { in: 'hall' }, rooms, things });
    const { here, carried } = inSight(game);
    return [...here, ...carried].map((noun) => offersFor(game, noun));
  });
  expect(offers[0].map(([first]) => first.line)).toEqual(['examine rock', 'examine pebble']);
  for (const each of offers) expect(each).toEqual(offers[0]);
});

test('what is carried can be put on something, in a world that has anything to put it on', () => {
  const things = { shelf: { in: 'hall', supporter: true }, cup: { in: 'player' } };
  const game = newGame({
    format: 1,
    id: 'w',
    title: 'W',
    player: { in: 'hall' },
    rooms: { hall: {} },
    things,
  });
  const { here, carried } = inSight(game);
  const { line } = offersFor(game, carried[0]).find(({ label }) => label === 'put on…');
  expect(game.send(line + here[0].phrase).text).toBe('You put the cup on the shelf.');
});

describe('among namesakes, numbered things and a name that changes', () => {
  const told = (name, description, place = 'hall') => ({ name, description, in: place });
  const things = {
    ...Object.fromEntries([1, 2, 3].map((n) => [`coin-${n}`, told('coin', 'Round.')])),
    'real-key': told('key', 'Real.'),
    'my-key': told('key', 'Mine.', 'player'),
    a: told('locker 2', 'Two.'),
    b: told('locker 3', 'Three.'),
    secret: told({ if: inRoom('hall'), then: 'muddy lump', else: 'gold duck' }, 'Muddy.', 'player'),
  };
  const world = { format: 1, id: 'w', title: 'W', player: { in: 'hall' }, rooms: { hall: {} }, things };

  test('each is offered once, as the room lists it, and a tap reaches that one', () => {
    const game = newGame(world);
    const { here, carried } = inSight(game);
    const tapped = (sight) => `${sight.label}: ${game.send(offersFor(game, sight)[0].line).text}`;
    expect(here.map(tapped)).toEqual([
      'three coins: Round.',
      'key: Real.',
      'locker 2: Two.',
      'locker 3: Three.',
    ]);
    expect(carried.map(tapped)).toEqual(['key: Mine.', 'muddy lump: Muddy.']);
  });

  test.each([
    ['x locker', 'locker 3', 'Three.'],
    ['x key', 'key in your hands', 'Mine.'],
  ])('after "%s", a tap on "%s" picks it', (line, wanted, text) => {
    const game = newGame(world);
    game.send(line);
    expect(game.send(game.choices.find(({ label }) => label === wanted).answer).text).toBe(text);
  });
});

test.each([
  ['cave', () => cave],
  ['house', () => house],
  ['lighthouse', lighthouse],
])('in the %s, only what the view lists is offered, in words that the parser takes', (id, definition) => {
  const file = readdirSync(`test/transcripts/${id}`).sort().at(-1);
  const { entries } = readTranscript(readFileSync(`test/transcripts/${id}/${file}`, 'utf8'));
  const game = newGame(definition());
  const tried = new Set();
  for (const { input } of entries.slice(1)) {
    const { here, carried } = inSight(game);
    const { people, things, carrying, status } = game.view();
    if (status !== 'playing') break;
    const kinds = (all) => [...new Set(all)];
    expect([names(here), names(carried)]).toEqual([kinds([...people, ...things]), kinds(carrying)]);
    for (const { line, then } of [...here, ...carried].flatMap((noun) => offersFor(game, noun))) {
      if (then || tried.has(line)) continue;
      tried.add(line);
      const before = game.state;
      expect([line, game.send(line).outcome]).toEqual([line, expect.stringMatching(/^(done|refused)$/)]);
      if (game.state !== before) game.send('undo');
    }
    game.send(input);
  }
  expect(tried.size).toBeGreaterThan(30);
});

test('a thing is offered by the name that it has now, and a seat can be taken and left', () => {
  const { definition } = readWorld(readFileSync('test/fixtures/worlds/devices.yaml', 'utf8'), 'd.yaml');
  const game = newGame(definition);
  const tap = (id, verb) => {
    const sight = Object.values(inSight(game))
      .flat()
      .find(({ noun }) => noun.id === id);
    const { line } = offersFor(game, sight).find(({ label }) => label === verb);
    expect(game.send(line).outcome).toBe('done');
    return line;
  };
  tap('skiff', 'enter');
  game.send('north');
  expect([tap('conch', 'take'), tap('skiff', 'leave')]).toEqual(['take pink shell', 'leave skiff']);
});
