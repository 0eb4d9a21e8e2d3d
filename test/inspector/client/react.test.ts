// Under StrictMode React runs each effect twice, so @xstate/react starts an actor, stops it and starts it again.
import { buildSync } from 'esbuild';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { createActor, createMachine } from 'xstate';
import { CHROMIUM, launchBrowser, openPage } from '../../support/browser.ts';
import { questchart } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { follow, project } from '../../support/project.ts';
import { startInspected, until } from '../../support/running.ts';
import { pipeline } from '../../support/traced.ts';

const APP = `
import { useMachine } from '@xstate/react';
import { inspector } from 'questchart/inspect';
import { createElement, StrictMode, useEffect } from 'react';
import { createRoot } from 'react-dom/client';
import { createMachine, fromCallback, fromPromise, sendParent, sendTo } from 'xstate';

const lamp = (id) => createMachine({
  id,
  initial: 'warming',
  states: {
    warming: { always: 'off' },
    off: { on: { FLIP: { target: 'on', actions: sendParent({ type: 'LIT' }) } } },
    on: {},
  },
});
const room = createMachine({
  id: 'room',
  context: ({ spawn }) => ({ torch: spawn(lamp('torch'), { id: 'torch' }) }),
  invoke: [{ id: 'lamp', src: lamp('lamp') }, { id: 'ear', src: fromCallback(() => {}) }],
  initial: 'loading',
  states: {
    loading: { invoke: { id: 'load', src: fromPromise(async () => 1), onDone: 'dark' } },
    dark: { on: { FLIP: { actions: [sendTo('lamp', { type: 'FLIP' }), sendTo('torch', { type: 'FLIP' })] }, LIT: 'lit' } },
    lit: {},
  },
});

export function mount(container, { isStrict, url, onState }) {
  function Room() {
    const [{ value }, send] = useMachine(room, { inspect: inspector({ url }) });
    useEffect(() => onState(value, send), [value]);
    return null;
  }
  const root = createRoot(container);
  root.render(isStrict ? createElement(StrictMode, null, createElement(Room)) : createElement(Room));
  return root;
}`;

function bundled(main, options) {
  const files = project({ 'app.js': APP, 'main.js': `import { mount } from './app.js';\n${main}` });
  const nodePaths = [resolve('node_modules')];
  const { outputFiles } = buildSync({
    entryPoints: [files.path('main.js')],
    bundle: true,
    write: false,
    nodePaths,
    ...options,
  });
  return { ...files, code: outputFiles[0].text };
}

test('coverage is the same with and without StrictMode, for children too', () => {
  // The component draws nothing, so this is all that React needs of a document.
  const { folder, write, code } = bundled(
    `globalThis.window = { HTMLIFrameElement: class {} };
    const container = { nodeType: 1, tagName: 'DIV', addEventListener() {}, ownerDocument: null };
    mount(container, {
      isStrict: process.argv[2] === 'strict',
      onState(value, send) {
        if (value === 'dark') send({ type: 'FLIP' });
        if (value === 'lit') process.exit();
      },
    });`,
    { platform: 'node' },
  );
  write('out.cjs', code);
  function takenUnder(mode) {
    const args = ['coverage', '--json', '--min', '100', '--', process.execPath, 'out.cjs', mode];
    const { status, stdout, stderr } = questchart(args, { cwd: folder });
    expect([status, stderr]).toEqual([0, '']);
    return JSON.parse(stdout).machines.map(({ id, transitions }) => [
      id,
      transitions.map(({ taken }) => taken),
    ]);
  }
  // StrictMode also makes an actor that it throws away unstarted.
  for (const mode of ['plain', 'strict'])
    expect(takenUnder(mode)).toEqual([
      ['lamp', [1, 1]],
      ['room', [1, 1, 1]],
      ['torch', [1, 1]],
    ]);
});

test('an actor that is started again while nobody listens is shown running, in its present state', () => {
  const { tracer, listen, reader } = pipeline();
  const machine = createMachine({
    id: 'm',
    initial: 'a',
    states: { a: { on: { GO: 'b' } }, b: { on: { GO: 'c' } }, c: {} },
  });
  const stopListening = tracer.listen(() => {});
  const actor = createActor(machine, { inspect: tracer.inspect }).start();
  const _snapshot = actor.getSnapshot();
  actor.stop();
  stopListening();
  Object.assign(actor, { _processingStatus: 0, _snapshot }).start().send({ type: 'GO' });
  listen();
  expect(reader.named('m')).toMatchObject({ stopped: false, value: 'b' });
  actor.send({ type: 'GO' });
  expect(reader.named('m').value).toBe('c');
});

describeWith('Chromium', CHROMIUM, 'in a browser', () => {
  slowTest('actors run and take events under StrictMode, and stop when the component goes', async () => {
    const server = await startInspected(['inspect', '--no-open']);
    const browser = await launchBrowser();
    const site = createServer();
    try {
      const [, url] = await until(() => /^Connect apps to: (\S+)\n/m.exec(server.stderr));
      const main = `window.root = mount(document.body.firstChild, { isStrict: true, url: '${url}', onState() {} });`;
      const { code } = bundled(main, { minify: true, define: { 'process.env.NODE_ENV': '"development"' } });
      site.on('request', (request, response) =>
        response.end(
          request.url === '/app.js' ? code : '<!doctype html><div></div><script src="app.js"></script>',
        ),
      );
      await once(site.listen(0, '127.0.0.1'), 'listening');
      const { reaches, send, reader, entries } = await follow(server.address);
      const { page } = await openPage(browser, `http://127.0.0.1:${site.address().port}/`);

      await reaches('room', ({ value }) => value === 'dark');
      expect(entries().some(({ step }) => step.event.type === 'xstate.stop')).toBe(true);
      send('room', { type: 'FLIP' });
      await reaches('room', ({ value }) => value === 'lit');
      await reaches('torch', ({ value }) => value === 'on');
      const shown = [...reader.recording.services.values()];
      expect(shown.map(({ name, parent, stopped }) => [name, parent?.name, stopped]).sort()).toEqual([
        ['ear', 'room', false],
        ['lamp', 'room', false],
        ['load', 'room', true],
        ['room', undefined, false],
        ['torch', 'room', false],
      ]);
      await page.evaluate('root.unmount()');
      for (const name of ['room', 'lamp', 'torch', 'ear']) await reaches(name, ({ stopped }) => stopped);
    } finally {
      await browser.close();
      site.close();
      await server.stop();
    }
  });
});
