import { REPLAY_HOST } from '../../../library/replay-host.ts';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { missesOf } from '../../../src/transcript/misses.ts';
import { readTranscript } from '../../../src/transcript/read.ts';
import { newGame } from '../../support/game.ts';

const missed = (world, ...texts) =>
  missesOf(
    REPLAY_HOST,
    newGame(world).world,
    new Map(texts.map((text, i) => [`${i}.txt`, readTranscript(text)])),
  );
const typing = (...lines) => lines.map((line) => `> ${line}\n`).join('');
const counts = (list) => list.map(({ text, occasions }) => [text, occasions.length]);

test('misses are counted over all files, whatever their case and articles, and ranked', () => {
  const { lines, nouns, remarks } = missed(
    cave,
    typing('polka', 'x gargoyle', 'Frob it!', '* Dull', 'x urn', '* too dark', '*', ''),
    typing('take lantern. frob it. look', 'take the URN', '*  Too  dark', 'drop', 'urn', 'go to narnia'),
  );
  expect(counts(lines)).toEqual([
    ['frob it', 2],
    ['polka', 1],
  ]);
  expect(counts(nouns)).toEqual([
    ['urn', 3],
    ['gargoyle', 1],
    ['narnia', 1],
  ]);
  expect(counts(remarks)).toEqual([
    ['too dark', 2],
    ['Dull', 1],
  ]);
  expect(remarks[0].occasions[1]).toEqual({
    file: '1.txt',
    line: 3,
    room: 'Cave Mouth',
    isSure: true,
    after: 'take the URN',
  });
});

test.each([
  'take rope',
  'x ropes',
  'take two ropes',
  'take second rope',
  'x jar of honey',
  'ask plum for key',
  "take plum's key",
  'take her knife',
  'take rope from the floor',
  'x lit candlestick',
  'put project in jar',
  'x armchair',
  'x study',
  'go to pantry',
  'take it all',
  'plum, hello',
  'take all from jar',
  'x the other book',
  'take book near rope',
])('"%s" names nothing that the house lacks', (line) => {
  expect(missed(house, typing(line)).nouns).toEqual([]);
});

test.each([
  ['put project in the urn', 'urn'],
  ['take rope from urn', 'urn'],
  ['take purple rope', 'purple rope'],
  ['take candlestick and urn', 'urn'],
  ['ask wooster about key', 'wooster'],
])('"%s" names what the house lacks', (line, noun) => {
  expect(missed(house, typing(line))).toMatchObject({ nouns: [{ text: noun }], lines: [] });
});

test("what a world's own text says makes no difference", () => {
  const teasing = {
    ...cave,
    things: { ...cave.things, urn: { in: cave.player.in, description: 'You see no "urn" here.' } },
  };
  expect(missed(teasing, '> x urn\nYou see no "urn" here.\n')).toEqual({ lines: [], nouns: [], remarks: [] });
});

test('a changed world is played to the end of the file, and claims no room after the first difference', () => {
  const text = `> * first\n> east\nThe old words.\n> * second\n> hint\n@resume {"from":"elsewhere"}\n> quit\n> polka\n> x urn\n`;
  const { lines, nouns, remarks } = missed(cave, text);
  expect([counts(lines), counts(nouns)]).toEqual([[['polka', 1]], [['urn', 1]]]);
  expect(remarks.map(({ occasions }) => occasions[0].isSure)).toEqual([true, false]);
});
