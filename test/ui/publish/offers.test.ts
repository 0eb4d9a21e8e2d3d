import { readdirSync, readFileSync } from 'node:fs';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { readTranscript } from '../../../src/transcript/read.ts';
import { readWorld } from '../../../src/world-file/read.ts';
import { inSight, offersFor } from '../../../ui/published/game/offers.ts';
import { newGame } from '../../support/game.ts';

const lighthouse = () =>
  readWorld(readFileSync('machines/worlds/lighthouse.yaml', 'utf8'), 'l.yaml').definition;
const names = (nouns) => nouns.map(({ name }) => name);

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
    expect([names(here), names(carried)]).toEqual([[...people, ...things], carrying]);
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
    const { line } = offersFor(game, game.world.nouns.get(id)).find(({ label }) => label === verb);
    expect(game.send(line).outcome).toBe('done');
    return line;
  };
  tap('skiff', 'enter');
  game.send('north');
  expect([tap('conch', 'take'), tap('skiff', 'leave')]).toEqual(['take pink shell', 'leave skiff']);
});
