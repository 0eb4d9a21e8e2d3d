import { questchart } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { follow, project } from '../../../support/project.ts';
import { startInspected, until } from '../../../support/running.ts';

const FILES = {
  'states.ts': `export const shared = {
    spare: { on: { GO: 'shut' } },
  };`,
  'door.ts': `import { createMachine } from 'xstate';
    import { shared } from './states';
    interface Unused {}
    export const lamp = createMachine({ initial: 'off', states: { off: { on: { FLIP: 'on' } }, on: { after: { 5: 'off' } } } });
    const make = () => createMachine({
      id: 'door',
      initial: 'shut',
      states: {
        ...shared,
        shut: { on: { PUSH: [{ guard: ({ event }) => event.force.newtons > 2, target: 'open' }] } },
        open: {
          after: { 500: [
            { target: 'jammed' },
            { guard: 'isOiled', target: 'shut' },
          ] },
        },
        jammed: {},
      },
    });`,
  'open.ts': `import { createMachine } from 'xstate';
    export const make = (on) => createMachine({ initial: 'a', states: { a: { on }, b: {} } });`,
};

const check = (...args) => questchart(['check', ...args], { cwd: project(FILES).folder });

test('each finding has its place and its run', () => {
  const { status, stdout } = check('door.ts');
  expect(status).toBe(1);
  expect(stdout).toContain('lamp, 2 states: no finding.');
  expect(stdout).toContain('states.ts:2: unreachable: spare is never entered.');
  expect(stdout).toContain('door.ts:14: shadowed: In open, after 500 ms (2) [isOiled] → shut is never taken');
  expect(stdout).toMatch(
    /door\.ts:17: stuck: jammed[^]*PUSH \[event\.force\.newtons > 2\] → open\n +after 500 ms → jammed/,
  );
  expect(stdout).toContain('questchart inspect door.ts --machine make --finding 3');
  expect(stdout).toContain('Assumed:');
});

test('--json', () => {
  const timer = 'xstate.after.500.door.open';
  expect(JSON.parse(check('door.ts', '--json', '--machine', 'door').stdout).machines).toMatchObject([
    {
      id: 'door',
      finished: true,
      findings: [
        { kind: 'unreachable', state: 'door.spare', file: 'states.ts', line: 2 },
        { kind: 'shadowed', state: 'door.open', event: timer, index: 1, path: ['PUSH'] },
        { kind: 'stuck', state: 'door.jammed', path: ['PUSH', timer], shortest: true },
      ],
    },
  ]);
});

test.each([
  [['door.ts', '--machine', 'lamp'], 0, /no finding/],
  [['door.ts', '--machine', 'lamp', '--max-states', '1'], 3, /Not finished: it has too many/],
  [['open.ts'], 3, /open\.ts:2: Unknown in a: further events, since on is a parameter of make/],
  [['door.ts', '--machine', 'lump'], 2, /Did you mean "lamp"/],
  [['door.ts', '--depth', '1'], 2, /--depth is for a world/],
  [['cave', '--machine', 'dragon'], 2, /--machine needs a module/],
  [['gone.ts'], 2, /no such file/],
])('%j gives status %i', (args, expected, message) => {
  const { status, stdout, stderr } = check(...args);
  expect([status, stdout + stderr]).toEqual([expected, expect.stringMatching(message)]);
});

slowTest('a finding’s run opens in the simulator', async () => {
  const file = project(FILES).path('door.ts');
  const server = await startInspected(['inspect', file, '--machine', 'make', '--finding', '3', '--no-open']);
  try {
    await (await follow(server.address)).reaches('door', ({ value }) => value === 'jammed');
    await until(() => server.stderr.includes('The run has been played'));
  } finally {
    await server.stop();
  }
  expect(questchart(['inspect', file, '--finding', '4']).stderr).toContain('There is no finding 4');
  expect(questchart(['inspect', file, '--finding', '1']).stderr).toContain('No run is known');
});
