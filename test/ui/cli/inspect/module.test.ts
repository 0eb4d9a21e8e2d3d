import { existsSync, rmSync } from 'node:fs';
import { CHOICE_EVENT } from '../../../../inspector/client/trace.ts';
import { questchart } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { follow, project } from '../../../support/project.ts';
import { startInspected, until } from '../../../support/running.ts';

const FILES = {
  'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./*"] } } }',
  'limits.ts': 'export const LAST: string = "paid";',
  'shop.ts': `
    import { writeFileSync } from 'node:fs';
    import { assign, fromPromise, sendParent, setup } from 'xstate';
    import { LAST } from '@/limits';
    console.log('loading');
    setInterval(() => {}, 1000);
    const touch = () => writeFileSync(new URL('touched', import.meta.url), '');
    export const checkout = setup({
      guards: { hasItems: ({ context }) => context.items > 0 },
      actors: { charge: fromPromise(async () => touch()) },
    }).createMachine({
      id: 'till',
      context: ({ input }) => ({ items: input.items ?? 0 }),
      initial: 'cart',
      entry: sendParent({ type: 'READY' }),
      states: {
        cart: { on: { PAY: { guard: 'hasItems', target: 'paying', actions: touch } } },
        paying: {
          invoke: { src: 'charge', onDone: { target: LAST, actions: assign({ receipt: ({ event }) => event.output }) }, onError: 'waiting' },
        },
        waiting: { after: { 1: { guard: 'left to the app', target: 'paying' } } },
        [LAST]: { type: 'final' },
      },
    });
    export const lamp = setup({}).createMachine({ initial: 'off', states: { off: { on: { FLIP: 'on' } }, on: {} } });
    export default checkout;`,
};

describe('inspect', () => {
  let server;
  afterEach(async () => expect(await server.stop()).toBe(0));

  async function simulate() {
    const files = project(FILES);
    server = await startInspected(['inspect', files.path('shop.ts'), '--no-open']);
    const tab = await follow(server.address);
    async function choose(words, option, data = undefined) {
      const find = ({ choicePoints }) =>
        choicePoints?.find((each) => each.words.includes(words) && each.options.includes(option));
      const { id } = await tab.reaches('till', find);
      tab.send('till', { type: CHOICE_EVENT, choicePoint: id, option, data });
    }
    return { ...files, ...tab, choose, isIn: (state) => tab.reaches('till', ({ value }) => value === state) };
  }

  slowTest(
    'the reader sends events, answers guards, ends invocations and fires timers, and no effect runs',
    async () => {
      const { send, choose, isIn, reaches, named, path, reader } = await simulate();
      await reaches('lamp', () => true);
      expect(reader.recording.services.size).toBe(2);
      send('till', { type: 'PAY' });
      await reaches('till', ({ latest }) => latest.step.considered[0]?.guard.result === 'false');
      await choose('hasItems', 'true');
      send('till', { type: 'PAY' });
      await choose('charge', 'error');
      await isIn('waiting');
      await choose('left to the app', 'true');
      await choose('xstate.after.1', 'fire');
      await isIn('paying');
      await choose('charge', 'done', { number: 7 });
      await reaches('till', ({ ending }) => ending?.status === 'done');
      expect(named('till').context).toEqual({ items: 0, receipt: { number: 7 } });
      await choose('', 'restart', { items: 2 });
      await reaches('till', ({ value, context }) => value === 'cart' && context.items === 2);
      expect(existsSync(path('touched'))).toBe(false);
      expect(server.stderr).toContain('has been run');
    },
  );

  slowTest('Restart leaves no child behind, even of an actor that failed', async () => {
    const { path } = project({
      'm.js': `import { createMachine, raise, spawnChild } from 'xstate';
        const kid = createMachine({ id: 'kid', initial: 'k', states: { k: {} } });
        const FAIL = { actions: raise({ type: 'FAIL' }) };
        export const m = createMachine({ id: 'm', on: { FAIL, HIRE: { actions: spawnChild(kid, { id: 'kid' }) } } });`,
    });
    server = await startInspected(['inspect', path('m.js'), '--no-open']);
    const { send, reaches, reader } = await follow(server.address);
    await reaches('m', () => true);
    for (const type of ['HIRE', 'FAIL']) send('m', { type });
    await reaches('m', ({ stopped }) => stopped);
    expect(reader.recording.services.size).toBe(2);
    send('m', { type: CHOICE_EVENT, choicePoint: 'restart', option: 'restart' });
    await reaches('m', ({ stopped }) => !stopped);
    expect(reader.recording.services.size).toBe(1);
  });

  slowTest('a guard that is held true in an always ends its machine, which can be restarted', async () => {
    const { path } = project({
      'm.js': `import { assign, createMachine } from 'xstate';
        export const m = createMachine({ id: 'm', always: { guard: 'tooBig', actions: assign({ n: 10 }) } });`,
    });
    server = await startInspected(['inspect', path('m.js'), '--no-open']);
    const { send, reaches, named } = await follow(server.address);
    const choose = (choicePoint, option) => send('m', { type: CHOICE_EVENT, choicePoint, option });
    await reaches('m', () => true);
    choose('guard tooBig', 'true');
    send('m', { type: 'ANY' });
    await reaches('m', ({ stopped }) => stopped);
    expect(named('m').ending.error).toMatch(/2000 steps without a rest/);
    choose('guard tooBig', 'false');
    choose('restart', 'restart');
    await reaches('m', ({ stopped }) => !stopped);
  });

  slowTest('says so when its thread dies', async () => {
    const { path } = project({
      'm.js': `import { assign, createMachine } from 'xstate';
        export const m = createMachine({ id: 'm', on: { DIE: { actions: assign(() => process.exit(1)) } } });`,
    });
    server = await startInspected(['inspect', path('m.js'), '--no-open']);
    const { send, reaches } = await follow(server.address);
    await reaches('m', () => true);
    send('m', { type: 'DIE' });
    await reaches('m', ({ ending }) => ending?.status === 'disconnected');
    await until(() => server.stderr.includes('has died'));
  });

  slowTest('saving any of its files reloads it, and a slip leaves the last version on show', async () => {
    const { write, reaches, reader, named } = await simulate();
    await reaches('till', () => true);
    write('limits.ts', 'export const LAST = ;');
    await until(() => /limits\.ts:1:21: Unexpected/.test(reader.recording.loadError));
    expect(named('till').stopped).toBe(false);
    write('limits.ts', 'export const LAST = "sold";');
    await reaches('till', ({ machine }) => machine.chart.states.at(-1).key === 'sold');
    expect(reader.recording.loadError).toBeUndefined();
  });

  slowTest('a save keeps the input and the forced guards', async () => {
    const { write, choose, reaches, named } = await simulate();
    await choose('hasItems', 'false');
    await choose('', 'restart', { items: 2 });
    await reaches('till', ({ context }) => context.items === 2);
    write('limits.ts', 'export const LAST = "sold";');
    await reaches(
      'till',
      ({ machine, choicePoints }) => machine.chart.states.at(-1).key === 'sold' && choicePoints,
    );
    expect(named('till').context).toEqual({ items: 2 });
    expect(named('till').choicePoints.find(({ words }) => words === 'hasItems').chosen).toBe('false');
  });

  slowTest('an import that is missing from the start is loaded once it is created', async () => {
    const { path, write } = project({
      'm.ts': `import { createMachine } from 'xstate'; import { more } from './made/later';
        export const m = createMachine({ id: 'm', initial: 'a', states: { a: {}, ...more } });`,
    });
    server = await startInspected(['inspect', path('m.ts'), '--no-open']);
    const { reaches } = await follow(server.address);
    await reaches('m', ({ machine }) => machine.chart.states[0].unknown?.[0].includes('was not found'));
    write('made/later.ts', 'export const more = { b: {} };');
    await reaches('m', ({ machine }) => machine.chart.states.at(-1).key === 'b');
  });

  slowTest('a file that is deleted is said not to load, until another takes its place', async () => {
    const { write, path, reaches, reader } = await simulate();
    await reaches('till', () => true);
    rmSync(path('limits.ts'));
    await until(() => reader.recording.loadError?.includes('@/limits'));
    write('limits.js', 'export const LAST = "sold";');
    await reaches('till', ({ machine }) => machine.chart.states.at(-1).key === 'sold');
    expect(reader.recording.loadError).toBeUndefined();
  });
});

describe('export', () => {
  const exported = (files, ...args) => questchart(['export', ...args], { cwd: project(files).folder });

  test.each(['checkout', 'till'])('--machine %s draws it, and what the module prints stays out', (name) => {
    const { status, stdout, stderr } = exported(FILES, 'shop.ts', '--machine', name, '--format', 'mermaid');
    expect([status, stderr]).toEqual([0, 'loading\n']);
    expect(stdout).toMatch(/cart --> paying ?: PAY .*hasItems/);
    expect(stdout).not.toContain('loading');
  });

  test('a CommonJS module’s only machine needs no name', () => {
    const files = {
      'm.cjs': `exports.m = require('xstate').createMachine({ id: 'm', on: { NO: undefined } });`,
    };
    expect(JSON.parse(exported(files, 'm.cjs', '--format', 'xstate').stdout)).toEqual({
      id: 'm',
      on: { NO: {} },
    });
  });

  test.each([
    [FILES, ['shop.ts'], /Say which machine .* checkout \(id till\), .*lamp/],
    [FILES, ['shop.ts', '--machine', 'lamb'], /no machine called "lamb"\. Did you mean "lamp"/],
    [{}, ['gone.ts'], /Cannot read gone\.ts: there is no such file/],
    [{ 'a.ts': 'export const a = 1;' }, ['a.ts'], /exports no XState 5 machine/],
    [{ 'a.ts': 'throw new Error("no key");' }, ['a.ts'], /^Cannot load a\.ts: a\.ts:1: no key\n$/],
    [{ 'a.ts': 'const = 1;' }, ['a.ts'], /a\.ts:1:7: Expected identifier/],
    [{ 'a.ts': '' }, ['a.ts', '--format', 'yaml'], /--format yaml is for a world/],
  ])('says what is wrong: %#', (files, args, message) => {
    expect(exported(files, ...args)).toEqual({
      status: 2,
      stdout: '',
      stderr: expect.stringMatching(message),
    });
  });
});
