import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fromTransition } from 'xstate';
import { getAdjacencyMap } from 'xstate/graph';
import { startTurnCycle } from '../../machines/turn-cycle.ts';
import { cave } from '../../machines/worlds/cave.ts';
import { Adviser } from '../../src/check/adviser.ts';
import { check } from '../../src/check/check.ts';
import { Budget } from '../../src/check/common/budget.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { beginGame, playTurn } from '../../src/turn/phases.ts';
import { assume } from '../../src/util/errors.ts';
import { worldText } from '../../src/world-file/write.ts';
import { LiveBoard } from '../../src/world/live-board.ts';
import { playerRoom } from '../../src/world/reach.ts';
import { nounsInReach } from '../../src/world/sight.ts';
import { statusOf, valuesOf } from '../../src/world/state.ts';
import { adviserFor } from '../../ui/host/solver/hints.ts';
import { carelessLighthouse } from '../support/careless-lighthouse.ts';
import { newGame } from '../support/game.ts';
import { drippingTunnel, luggage, offices } from '../support/hard-worlds.ts';
import { lockAndKey } from '../support/lock-and-key.ts';
import { longGallery } from '../support/long-gallery.ts';
import { fileTextOf } from '../support/world-of.ts';
import { median, percentile, report, timings } from './measure.ts';

const PRINT_PEAK =
  'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';
const seeds = (count) => Array.from({ length: count }, (_, i) => i + 1);
const secondsOf = (work) => timings(work, 1, 0)[0] / 1000;

/** The whole executable, start-up and all. */
function run(...args) {
  let child;
  const seconds = secondsOf(() => {
    child = spawnSync(process.execPath, ['--import', PRINT_PEAK, 'dist/questchart.js', ...args], {
      encoding: 'utf8',
    });
  });
  return { seconds, stdout: child.stdout, megabytes: Number(child.stderr.trim().split('\n').at(-1)) / 1024 };
}

const folder = mkdtempSync(join(tmpdir(), 'questchart-'));
process.on('exit', () => rmSync(folder, { recursive: true }));

function fileOf(definition) {
  writeFileSync(join(folder, 'world.json'), worldText(definition, 'json'));
  return join(folder, 'world.json');
}

function yamlFileOf(yaml) {
  writeFileSync(join(folder, 'world.yaml'), fileTextOf(yaml));
  return join(folder, 'world.yaml');
}

/** Runs a check until it has printed all of some findings, and reports when each came, start-up and all. */
async function timeFindings(name, args, findings, caveSeconds) {
  const began = performance.now();
  const child = spawn(process.execPath, ['--import', PRINT_PEAK, 'dist/questchart.js', 'check', ...args]);
  const times = new Map();
  let [stdout, stderr] = ['', ''];
  child.stderr.on('data', (chunk) => (stderr += chunk));
  child.stdout.on('data', (chunk) => {
    stdout += chunk;
    for (const [what, pattern] of findings)
      if (!times.has(what) && pattern.test(stdout.replace(/\s+/g, ' ')))
        times.set(what, (performance.now() - began) / 1000);
    if (times.size === findings.length && !child.killed && !/, after [\d.]+ s/.test(stdout))
      child.kill('SIGINT');
  });
  await once(child, 'close');
  const peak = Number(stderr.trim().split('\n').at(-1)) / 1024;
  for (const [what, , limit] of findings) {
    const seconds = times.get(what) ?? Infinity;
    const target = limit && [`within ${limit} s and 1 GB`, seconds <= limit && peak <= 1024];
    report(`${name}, ${what} (peak ${peak.toFixed(0)} MB)`, seconds, 's', 'the cave', caveSeconds, target);
  }
}

async function realSizes(caveSeconds) {
  const time = (name, args, ...findings) => timeFindings(name, args, findings, caveSeconds);
  await time(
    '30 rooms, 13 prizes and a lamp',
    [fileOf(longGallery(30, 13, 330))],
    ['a prize eaten', /eat prize0 <--/, 3],
  );
  await time(
    'the fair, with two free containers',
    ['test/fixtures/worlds/fair.yaml', '--ending', 'rosette'],
    ['a win and four causes', /Dead end 4/, 10],
  );
  await time(
    'four bags that take anything',
    [yamlFileOf(luggage(4))],
    ['a win and two causes', /Dead end 2/, 20],
  );
  await time(
    '24 rooms, each with a random event',
    [yamlFileOf(drippingTunnel(24))],
    ['the whole proof', /No fault found/, 2],
  );
  await time('24 doors and an errand', [yamlFileOf(offices(4))], ['a win', /Winnable: yes/, 10]);
  await time(
    'the abbey',
    ['test/fixtures/worlds/abbey.yaml'],
    ['a win', /Winnable: yes/, 10],
    ['three causes', /(?=.*ferret is gone)(?=.*torch is left)(?=.*"oil" has run down)/, 30],
  );
  await time(
    'the undercroft',
    ['test/fixtures/worlds/undercroft.yaml'],
    ['a win', /Winnable: yes/, 20],
    ['four causes', /Dead end 4/],
  );
  await time(
    'the lighthouse with things dropped in the dark',
    [fileOf(carelessLighthouse()), '--depth', '2'],
    ['both causes, and all of depth 2', /FOUND, with 2 causes/, 30],
  );
  await time('the lighthouse', ['lighthouse', '--depth', '2'], ['depth 2', /No fault found/, 30]);
  await time('the lighthouse', ['lighthouse'], ['the whole proof', /Dead ends: none\. A player/]);
}

/** The commands that can change a lock-and-key world. Sparing `xstate/graph` all the others is generous to it. */
function usefulCommands(world, state) {
  const board = new LiveBoard(world, state, 'frozen');
  const room = playerRoom(board);
  const things = nounsInReach(board, room).filter(({ kind }) => kind === 'thing');
  return [
    ...room.exits.map(({ direction }) => ({ verb: 'go', direction })),
    ...things.flatMap(({ id: thing, traits }) => [
      ...(traits.fixed ? ['pull', 'open', 'close', 'lock', 'unlock'] : ['take', 'drop']).map((verb) => ({
        verb,
        thing,
      })),
      ...things
        .filter((other) => !traits.fixed && (other.traits.container || other.traits.alive))
        .map((other) => ({ verb: other.traits.alive ? 'give' : 'putIn', thing, second: other.id })),
    ]),
  ];
}

/** How many states `xstate/graph` finds in the real game. Nothing if it runs out of time. */
function statesByGraph(world, seconds) {
  const deadline = performance.now() + seconds * 1000;
  const logic = fromTransition((state, { command }) => {
    const board = new LiveBoard(world, state, 'frozen');
    playTurn(board, command);
    return board.state;
  }, beginGame(world, '').state);
  const map = getAdjacencyMap(logic, {
    events: ({ context }) =>
      statusOf(world, context) === 'playing' && performance.now() < deadline
        ? usefulCommands(world, context).map((command) => ({ type: 'command', command }))
        : [],
    serializeState: ({ context }) => valuesOf(world, context).join(),
  });
  return performance.now() < deadline ? Object.keys(map).length : undefined;
}

function theCave() {
  const idle = run('--version');
  const runs = seeds(3).map(() => run('check', 'cave', '--json'));
  const { winnable, deadEnd, walkthrough, states } = JSON.parse(runs[0].stdout);
  const seconds = median(runs.map((one) => one.seconds));
  const peak = Math.max(...runs.map((one) => one.megabytes));
  const isMet = seconds < 3 && winnable && deadEnd === false;
  report(`the cave, both verdicts, ${states} states`, seconds, 's', '--version', idle.seconds, [
    'under 3 s',
    isMet,
  ]);
  report('its peak memory', peak, 'MB', '--version', idle.megabytes, ['under 500 MB', peak < 500]);
  report('its walkthrough', walkthrough.length, 'commands', 'the limit', 70, [
    'at most 70',
    walkthrough.length <= 70,
  ]);
  return seconds;
}

/** Generated worlds in order of size, each at least half as large again as the last. */
function ladder() {
  const worlds = seeds(4).flatMap((seed) => [6, 7, 8, 9, 10].map((rooms) => lockAndKey(seed, rooms, 5)));
  const sizeOf = (definition) => Number(check(compileWorld(definition), startTurnCycle, new Budget()).states);
  const sized = worlds.map((definition) => ({ definition, states: sizeOf(definition) }));
  let last = 10_000;
  return sized
    .sort((a, b) => a.states - b.states)
    .filter(({ states }) => states >= 1.5 * last && (last = states));
}

function againstGraph() {
  let largest;
  for (const { definition, states } of ladder()) {
    let byGraph;
    const graph = secondsOf(() => (byGraph = statesByGraph(compileWorld(definition), 30)));
    if (byGraph === undefined) break;
    if (byGraph !== states) throw new Error(`${states} states, but xstate/graph finds ${byGraph}`);
    const ours =
      median(timings(() => check(compileWorld(definition), startTurnCycle, new Budget()), 5)) / 1000;
    console.log(`  ${states} states: xstate/graph ${graph.toFixed(2)} s, check ${ours.toFixed(3)} s`);
    largest = { graph, ours };
  }
  const { graph, ours } = largest;
  report('xstate/graph on the largest that it finishes in 30 s', graph, 's', 'check', ours, [
    '100 times',
    graph / ours >= 100,
  ]);
}

function bothVerdicts(caveSeconds) {
  const runs = seeds(10)
    .map((seed) => run('check', fileOf(lockAndKey(seed, 30, 10)), '--json', '--timeout', '30'))
    .map(({ seconds, stdout }) => ({ ...JSON.parse(stdout), seconds }));
  const times = runs.map(({ seconds, winnable, deadEnd }) =>
    winnable && deadEnd !== null ? seconds : Infinity,
  );
  const what = `30 rooms and 10 things, both verdicts, the slowest of 10 seeds (median ${median(times).toFixed(1)} s, ${times.filter((seconds) => seconds <= 10).length} within 10 s)`;
  report(what, Math.max(...times), 's', 'the cave', caveSeconds, ['within 10 s', Math.max(...times) <= 10]);
}

/** The proof that follows the walkthrough would never end, so it is stopped there. */
function walkthroughs(caveSeconds) {
  const times = seeds(20).map((seed) => {
    const definition = lockAndKey(seed, 300, 60);
    const began = performance.now();
    let seconds = Infinity;
    const isDone = () => seconds < Infinity || performance.now() > began + 15_000;
    const onFindings = ({ walkthrough }) => {
      if (walkthrough) seconds = Math.min(seconds, (performance.now() - began) / 1000);
    };
    const budget = new Budget(undefined, () => (isDone() ? 'enough' : undefined));
    check(compileWorld(definition), startTurnCycle, budget, { onFindings });
    return seconds;
  });
  const quick = times.filter((seconds) => seconds <= 5).length;
  const what = `300 rooms and 60 things, a walkthrough, the 19th of 20 seeds (median ${median(times).toFixed(1)} s, ${quick} within 5 s)`;
  report(what, percentile(times, 0.9), 's', 'the cave', caveSeconds, ['95% within 5 s', quick >= 19]);
}

/** The player strays between hints, so that the plan kept from the last one is seldom any use. */
function hints() {
  const game = newGame(cave, {}, { advise: adviserFor(compileWorld(cave), 'wait') });
  const first = secondsOf(() => game.send('hint'));
  const route =
    'drop chocolate. take lantern. e. s. take all. dig. n. e. n. take cookie. eat cookie. s. e. n. take all';
  const times = route.split('. ').map((line) => (game.send(line), secondsOf(() => game.send('hint'))));
  const what = `hint in the cave after the first, the slowest of ${times.length} (median ${median(times).toFixed(2)} s)`;
  report(what, Math.max(...times), 's', 'the first', first, ['under 0.5 s', Math.max(...times) < 0.5]);
}

const playing = (world, line) =>
  spawnSync(process.execPath, ['dist/questchart.js', 'play', world, '--plain'], {
    input: `${line}\n`,
    env: { ...process.env, QUESTCHART_HOME: folder },
  });

function firstAnswers(caveSeconds) {
  const idle = secondsOf(() => playing('lighthouse', 'look'));
  const hint = secondsOf(() => playing('lighthouse', 'hint')) - idle;
  report('the first hint in the lighthouse', hint, 's', 'the cave', caveSeconds, ['within 2 s', hint <= 2]);
  const adviser = new Adviser(compileWorld(cave), new Budget());
  adviser.prepare();
  const game = newGame(cave);
  game.send('east. east');
  const refusal = { puzzle: 'spell', command: { verb: 'cast' }, values: valuesOf(game.world, game.state) };
  const seconds = secondsOf(() => assume(adviser.wayOut(refusal).ways[0], 'way'));
  report('the longest way out in the cave', seconds, 's', 'the cave', caveSeconds, [
    'within 1 s',
    seconds <= 1,
  ]);
}

const caveSeconds = theCave();
await realSizes(caveSeconds);
hints();
firstAnswers(caveSeconds);
bothVerdicts(caveSeconds);
walkthroughs(caveSeconds);
againstGraph();
