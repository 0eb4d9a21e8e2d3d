import { readFileSync } from 'node:fs';
import { cave } from '../../machines/worlds/cave.ts';
import { house } from '../../machines/worlds/house.ts';
import { LIMITS } from '../../src/session/state/limits.ts';
import { drawMap } from '../../visualizations/floor-plan/text.ts';
import { jsonLines, questchart } from '../support/cli.ts';
import { newGame, play } from '../support/game.ts';

const [playing, saves, scripting] = ['playing', 'saves', 'scripting'].map((page) =>
  readFileSync(`docs/${page}.md`, 'utf8'),
);
const block = (page, kind) => page.split(`\`\`\`${kind}\n`)[1].split('\n```')[0];
const section = (heading) => playing.split(`## ${heading}\n`)[1].split('\n## ')[0];
const rowsOf = (text) =>
  text
    .match(/^\|.*/gm)
    .slice(2)
    .map((row) =>
      row
        .split('|')
        .slice(1, -1)
        .map((cell) => cell.trim()),
    );

test('the sample game is what the house says', () => {
  const sample = block(playing, 'text game');
  const input = sample.match(/(?<=^> ).*/gm).join('\n');
  const { stdout } = questchart(['play', 'house', '--seed', '7'], { input });
  expect(stdout.slice(stdout.indexOf('> ')).trimEnd()).toBe(sample);
});

test("the floor plan, the people and the things are the house's", () => {
  const plan = newGame(house).plan('whole');
  expect(drawMap(plan).split('\n\n').slice(0, 2).join('\n\n')).toBe(block(playing, 'text plan'));
  expect(rowsOf(section('The house'))).toEqual(
    plan.rooms.map(({ id, name, people, things }) => [
      name,
      id === plan.here ? 'you' : people.join(', '),
      things.join(', '),
    ]),
  );
});

test('every command in the table is understood, given its objects', () => {
  const commands = rowsOf(section('Commands')).flatMap(([, cell]) => cell.match(/(?<=`)[\w*][^`]*(?=`)/g));
  expect(commands.length).toBeGreaterThan(40);
  const isPuzzling = (line) =>
    ['unknown-verb', 'unclear'].includes(play(newGame(house), 'east', line).outcome);
  expect(commands.filter(isPuzzling)).toEqual([]);
});

test('the limits are those that the game keeps', () => {
  const { lineLength, commandsPerLine, undoDepth, saveBytes } = LIMITS;
  const stated = rowsOf(section('Limits')).map(([, most]) => Number(most.replaceAll(',', '')));
  expect(stated).toEqual([lineLength, commandsPerLine, undoDepth, saveBytes]);
});

test('every key of a save is described', () => {
  const file = JSON.parse(newGame(cave).save());
  expect(
    [...Object.keys(file), ...Object.keys(file.game)].filter((key) => !saves.includes(`\`${key}\``)),
  ).toEqual([]);
});

test('the JSON example is what the cave answers', () => {
  const { stdout } = questchart(['play', 'cave', '--json', '--seed', '7'], { input: 'take lantern' });
  expect(jsonLines(stdout)[1]).toEqual(JSON.parse(block(scripting, 'json')));
});
