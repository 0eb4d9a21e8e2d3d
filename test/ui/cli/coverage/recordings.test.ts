import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { questchart } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { follow, project } from '../../../support/project.ts';
import { startInspected } from '../../../support/running.ts';

const KEPT = 'test/fixtures/recordings/version-1.jsonl';
const text = readFileSync(KEPT, 'utf8');
const coverage = (files, ...args) => questchart(['coverage', ...args], { cwd: project(files).folder });

test('a recording is whole although its process is killed, and recordings are merged', () => {
  const { folder, path } = project({
    'app.cjs': `
      const { inspector } = require('questchart/inspect');
      const { createActor, createMachine } = require('xstate');
      const machine = createMachine({
        id: 'm',
        context: { began: Math.random() },
        initial: 'idle',
        states: {
          idle: { on: { GO: [{ guard: ({ event }) => event.isFast, target: 'end' }, 'slow'] } },
          slow: { initial: 'a', states: { a: { always: 'b' }, b: { type: 'final' } }, onDone: 'idle', after: { 9: 'end' } },
          end: {},
        },
      });
      const actor = createActor(machine, { inspect: inspector() }).start();
      actor.send({ type: 'GO' });
      actor.send({ type: 'GO', isFast: process.argv[2] === 'fast' });
      process.kill(process.pid, 'SIGKILL');`,
  });
  const env = { ...process.env, QUESTCHART_HOME: path('home'), QUESTCHART_RECORD: 'kept/runs' };
  for (const pace of ['fast', 'slow']) spawnSync(process.execPath, ['app.cjs', pace], { cwd: folder, env });
  expect(readdirSync(path('kept/runs'))).toHaveLength(2);
  expect(JSON.parse(questchart(['coverage', path('kept/runs'), '--json']).stdout)).toMatchObject({
    machines: [
      {
        id: 'm',
        transitions: [
          { source: 'm.idle', event: 'GO', index: 0, taken: 1 },
          { source: 'm.idle', event: 'GO', index: 1, taken: 3 },
          { source: 'm.slow', event: 'after', index: 0, taken: 0 },
          { source: 'm.slow', event: 'onDone', index: 0, taken: 3 },
          { source: 'm.slow.a', event: 'always', index: 0, taken: 3 },
        ],
      },
    ],
  });
});

test.each([
  ['60', 0, ''],
  ['60.1%', 1, 'That is below --min 60.1.\n'],
])('coverage lists what was never taken, and --min %s gives status %i', (min, status, stderr) => {
  const stdout = `door: 3 of 5 transitions taken (60%). Never taken:
  shut: PUSH (2) / rattle
  opening: error: motor → shut

In all: 3 of 5 transitions taken (60%)
`;
  expect(coverage({ 'a.jsonl': text }, 'a.jsonl', '--min', min)).toEqual({ status, stdout, stderr });
});

test("in JSON an invocation's transitions go by their keys, and name the actor", () => {
  const [{ transitions }] = JSON.parse(questchart(['coverage', KEPT, '--json']).stdout).machines;
  expect(transitions.filter(({ actor }) => actor)).toMatchObject([
    { source: 'door.opening', event: 'onDone', actor: '0.door.opening', index: 0 },
    { source: 'door.opening', event: 'onError', actor: '0.door.opening', index: 0, taken: 0 },
  ]);
});

test('a recording that was checked out on Windows, or cut off, still counts', () => {
  const files = { 'a.jsonl': `\ufeff${text.replaceAll('\n', '\r\n')}{"type":"ste`, 'notes.txt': 'hello' };
  expect(coverage(files, '.')).toMatchObject({
    status: 0,
    stdout: expect.stringContaining('3 of 5'),
    stderr: 'a.jsonl ends in the middle of a line, which is left out.\n',
  });
});

test.each([
  [{}, ['gone'], /Cannot read gone: there is no such file or folder/],
  [{}, ['.'], /There is no recording in "\."/],
  [{ 'a.jsonl': '{"turn":1}\n' }, ['.'], /a\.jsonl is not a recording/],
  [{ 'a.jsonl': text.replace('\n', '\n{\n') }, ['.'], /a\.jsonl, line 2, is damaged/],
  [
    { 'a.jsonl': text.replace('"version":1', '"version":2') },
    ['.'],
    /line 1: it was made by a later version/,
  ],
  [{}, ['.', '--min', '101'], /takes a number from 0 to 100/],
])('coverage says what is wrong: %#', (files, args, message) => {
  expect(coverage(files, ...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(message) });
});

slowTest('inspect opens a recording, with its steps and its coverage', async () => {
  const server = await startInspected(['inspect', KEPT, '--no-open']);
  try {
    const { reaches, entries } = await follow(server.address);
    await reaches('door', ({ latest }) => latest?.step.ending);
    const [{ service }] = entries();
    expect([service.accepts, service.machine.coverage.transitions]).toEqual([[], [1, 0, 1, 0, 1]]);
    expect(
      entries().find(({ step }) => step.event.type === 'PUSH').step.considered[0].guard.parts,
    ).toMatchObject([
      { words: 'unlocked', result: 'true' },
      { words: 'event.force > 2', result: 'true' },
    ]);
  } finally {
    await server.stop();
  }
});
