import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { assign, createActor, createMachine } from 'xstate';
import { house } from '../../machines/worlds/house.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { median, plainEnvironment, report, timings } from './measure.ts';
import { gameOf, houseCommands, playUntil } from './playing.ts';

const TURNS = 20_000;
const world = compileWorld(house);
const perSecond = (milliseconds) => TURNS / (median(milliseconds) / 1000);

// Only lines that take a turn here, so that the count is of turns. Inform is given the same lines.
const lines = [];
for (const game = gameOf(world), commands = houseCommands(); lines.length < TURNS;) {
  const line = commands.next().value;
  game.send(line);
  if (game.state.progress.turn > lines.length) lines.push(line);
}

function run(program, args, ending) {
  const input = `${lines.join('\n')}\n${ending}`;
  const env = { ...plainEnvironment, PATH: `${process.env.PATH}:/usr/games` };
  const { status, stdout } = spawnSync(program, args, { input, env, maxBuffer: 2 ** 28, encoding: 'utf8' });
  if (status !== 0 || stdout.split('picks up').length < TURNS / 50)
    throw new Error(`${program} did not play the house.`);
}

const ours = () =>
  run(
    process.execPath,
    ['dist/questchart.js', 'play', 'house', '--plain', '--input', 'parser', '--seed', '1'],
    '',
  );

const folder = mkdtempSync(join(tmpdir(), 'questchart-'));
const story = join(folder, 'house.z5');
const compiled = spawnSync('inform6', [
  '-v5',
  '-~S',
  '+/usr/share/inform6/library',
  'test/benchmarks/house.inf',
  story,
]);
if (compiled.status === 0) {
  const theirs = () => run('dfrotz', ['-m', '-q', '-s', '1', story], 'quit\ny\n');
  const rounds = Array.from({ length: 5 }, () => [timings(ours, 1, 0)[0], timings(theirs, 1, 0)[0]]);
  const [value, baseline] = [0, 1].map((side) => perSecond(rounds.map((round) => round[side])));
  report(
    '20,000 turns of the house, whole process',
    value,
    'turns/s',
    'dfrotz on the Inform 6 twin',
    baseline,
    ['at least 3 ×', value >= 3 * baseline],
  );
} else {
  console.log(
    "  SKIPPED the comparison with Inform: it needs Debian's frotz, inform6-compiler and inform6-library.",
  );
}
rmSync(folder, { recursive: true });

const count = assign({ phases: ({ context }) => context.phases + 1 });
const bare = createActor(
  createMachine({
    context: { phases: 0 },
    initial: 'waiting',
    states: {
      waiting: { on: { command: 'acting' } },
      acting: { entry: count, always: 'others' },
      others: { entry: count, always: 'ticking' },
      ticking: { entry: count, always: 'waiting' },
    },
  }),
).start();
const bareTurns = perSecond(timings(() => lines.forEach(() => bare.send({ type: 'command' })), 5));
const warm = gameOf(world);
const commands = houseCommands();
const warmTurns = perSecond(timings(() => playUntil(warm, warm.state.progress.turn + TURNS, commands), 5));
report(
  'turns of the house, from line to text, once warm',
  warmTurns,
  'turns/s',
  'a bare four-phase XState turn',
  bareTurns,
);
