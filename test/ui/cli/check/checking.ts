import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { worldText } from '../../../../src/world-file/write.ts';
import { jsonLines, questchart, scratch } from '../../../support/cli.ts';

export function fileOf(definition) {
  const file = join(scratch(), 'world.json');
  writeFileSync(file, worldText(definition, 'json'));
  return file;
}

/** The report of `check --json`, with the exit status beside its fields. */
export function checkJson(world, ...flags) {
  const { status, stdout } = questchart(['check', world, '--json', ...flags], { timeout: 290_000 });
  return { status, ...JSON.parse(stdout) };
}

/** The replies of `play --json` to some lines. */
export function replies(world, lines, ...flags) {
  const input = lines.map((line) => `${line}\n`).join('');
  return jsonLines(
    questchart(['play', world, '--json', '--input', 'parser', ...flags], { input }).stdout,
  ).slice(1);
}

/** Whoever goes down without the gem can never fetch it. */
export const PIT = {
  format: 1,
  id: 'pit',
  title: 'The Pit',
  player: { in: 'hall' },
  rooms: { hall: { exits: { down: { to: 'pit', oneWay: true } } }, pit: {}, vault: {} },
  things: { gem: { in: 'hall' }, crown: { in: 'vault' } },
  endings: { rich: { outcome: 'won', text: 'Rich.' }, poor: { outcome: 'lost', text: 'Poor.' } },
  puzzles: [
    {
      id: 'quest',
      initial: 'seeking',
      states: {
        seeking: {
          always: [
            { guard: { type: 'at', params: { thing: 'gem', in: 'pit' } }, target: 'done' },
            { guard: { type: 'carrying', params: 'crown' }, target: 'cursed' },
          ],
        },
        done: { entry: { type: 'end', params: 'rich' } },
        cursed: { entry: { type: 'end', params: 'poor' } },
      },
    },
  ],
};
