import { once } from 'node:events';
import { existsSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:http';
import { resolve } from 'node:path';
import { readModule } from '../../../../ui/host/simulator/load.ts';
import { questchart } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { project } from '../../../support/project.ts';

const HEAD = "import { and, assign, createMachine, fromPromise, not, raise, setup } from 'xstate';";
const CONFIG = "{ id: 'm', initial: 'a', states: { a: { on: { GO: 'b' } }, b: {} } }";
const CHART = { id: 'm', initial: 'a', states: { a: { on: { GO: 'b' } }, b: {} } };
const MACHINE = `export const m = createMachine(${CONFIG});`;

beforeEach(() => jest.spyOn(console, 'error').mockImplementation(() => {}));
afterEach(() => jest.restoreAllMocks());

async function load(source, others = {}) {
  const { path } = project({ 'm.tsx': `${HEAD}\n${source}`, ...others });
  const { machines, warnings } = await readModule(path('m.tsx'), true);
  const [{ definition, outline } = {}] = machines;
  const open = outline?.states.filter(({ isOpen }) => isOpen).map(({ path }) => path.join('.'));
  return { machines, warnings, path, open, chart: definition && JSON.parse(definition) };
}

describe('a machine is found', () => {
  test.each([
    ['unexported', `const m = createMachine(${CONFIG});`, 'm'],
    ['in a factory', `export const make = () => setup({}).createMachine(${CONFIG});`, 'make'],
    ['in a field', `export class Door { #m = createMachine(${CONFIG}); }`, 'Door'],
    [
      'in a method',
      `class Door { async make() { await this.#x; return createMachine(${CONFIG}); } #x; }`,
      'Door',
    ],
    [
      'in a component',
      `import { useMemo, useState } from 'react';
       export function View({ on }) {
         const [n, setN] = useState(0);
         if (!on) return null;
         const config = ${CONFIG};
         const m = useMemo(() => createMachine(config), []);
         return <p>{n}</p>;
       }`,
      'View',
    ],
    [
      'under another name',
      `import { createMachine as c } from 'xstate'; function f() { c(${CONFIG}); }`,
      'f',
    ],
    ['through a namespace', `import * as X from 'xstate'; const f = () => X.createMachine(${CONFIG});`, 'f'],
    ['on a setup that is unknown', `export const f = (base) => base.createMachine(${CONFIG});`, 'f'],
    [
      'behind a test of the browser',
      `if (typeof window !== 'undefined') window.m = createMachine(${CONFIG});`,
      'default',
    ],
    [
      'from a field',
      `class Door { #config = ${CONFIG}; make() { return createMachine(this.#config); } }`,
      'Door',
    ],
    ['made by a helper', `import { make } from './make'; const door = make(${CONFIG});`, 'door'],
    [
      'built by templates',
      `const next = 'b';
       function step(target = next) { return { on: { GO: target } }; }
       export function f(next) {
         const both = ({ first }) => ({ [first]: step(), b: last() });
         return createMachine({ id: 'm', initial: 'a', states: both({ first: 'a' }) });
         function last() { return {}; }
       }`,
      'f',
    ],
    [
      'built by a loop as the module loads',
      `const states = {};
       ['a', 'b'].forEach((key) => { states[key] = key === 'a' ? { on: { GO: 'b' } } : {}; });
       export const f = () => createMachine({ id: 'm', initial: 'a', states });`,
      'f',
    ],
    [
      'built step by step',
      `export function f() {
         const [first, last] = ['a', 'b'];
         const states = Object.fromEntries([first, last].map((key) => [key, {}]));
         for (const key of [first]) states[key].on = { GO: last };
         return createMachine({ id: 'm', initial: first, states });
       }`,
      'f',
    ],
  ])('%s', async (_, source, name) => {
    const { machines, chart } = await load(source, {
      'make.ts': `${HEAD} export const make = (c) => createMachine(c);`,
    });
    expect([machines.map((each) => each.name), chart]).toEqual([[name], CHART]);
  });

  test('once, though it is provided for or made twice', async () => {
    const { machines } = await load(`const base = createMachine(${CONFIG}); export const m = base.provide({});
      const make = () => createMachine({ id: 'n' }); export const n = make();`);
    expect(machines.filter(({ isAlias }) => !isAlias).map(({ name }) => name)).toEqual(['m', 'n']);
  });
});

describe('a module loads, though it', () => {
  test.each([
    ['reads storage', "const saved = JSON.parse(localStorage.getItem('k') ?? '{}'); const { a } = saved;"],
    ['asks globalThis', 'globalThis.kept = 7; globalThis.location.href.trim(); kept.toFixed();'],
    ['lacks a variable of the environment', 'const key = process.env.NO_SUCH_KEY.trim();'],
    ['uses the page', "document.querySelector('p').addEventListener('x', () => {}); new Audio().play();"],
    [
      'asks a bundler',
      "if (!import.meta.env.KEY || __DEV__) throw new Error('no'); import.meta.hot?.accept();",
    ],
    [
      'builds on an unknown',
      'const url = new URL(import.meta.env.API); class El extends HTMLElement {} new El();',
    ],
    ['awaits an unknown', "const answer = await (await fetch('/x')).json(); await window.ready;"],
    [
      'imports assets',
      "import a from './a.webp'; import b from './make.ts?raw'; import './gone.css'; [a, b].join();",
    ],
    [
      'imports what is absent',
      "import d, { e } from 'absent'; import * as all from '$app/x'; d(e.f, all.g()).h;",
    ],
    ['imports through a barrel', "import { x, type T } from './barrel'; x.y();"],
    ['imports a CommonJS name', "import { made } from 'common'; if (made() !== 7) throw new Error('wrong');"],
    ['imports a package that needs a browser', "import { x } from 'browser'; x();"],
    ['imports a file that throws', "import { key } from './env'; key.trim();"],
    ['has decorators', "import { Inject } from 'absent'; class A { constructor(@Inject() b) {} }"],
  ])('%s', async (_, source) => {
    const { chart } = await load(`${source}\n${MACHINE}`, {
      'a.webp': '',
      'make.ts': '',
      'barrel.ts': "export * from 'absent'; export { T } from './make';",
      'env.ts': 'export const key = process.env.NO_SUCH_KEY.trim();',
      'node_modules/common/index.js': "for (const name of ['made']) module.exports[name] = () => 7;",
      'node_modules/browser/index.js': 'exports.x = window.x;',
    });
    expect(chart).toEqual(CHART);
  });

  test('takes an alias from a referenced tsconfig, and each file has its own address', async () => {
    const { chart } = await load("import { id } from '@/id'; export const m = createMachine({ id });", {
      'tsconfig.json': '{ "files": [], /* as Vite has it */ "references": [{ "path": "./app.json" },] }',
      'app.json': '{ "extends": ["@absent/base", "./config/base"] }',
      'config/base.json': '{ "compilerOptions": { "paths": { "@/*": ["../src/*"] } } }',
      'src/id.ts': `import { readFileSync } from 'node:fs';
        export const id = readFileSync(new URL('id.txt', import.meta.url), 'utf8') + __dirname.slice(-3);`,
      'src/id.txt': 'in ',
    });
    expect(chart).toEqual({ id: 'in src' });
  });

  test('is rewritten: it computes what it would have', async () => {
    const code = `(() => {
      class A { #n = 1; static has(o) { return #n in o; } get(k) { return this.#n + k; } }
      class B extends A { get(k) { return super.get(k) * -k; } }
      const [none, seen, table] = [undefined, [], { a: 1, f() { return this.a; } }];
      outer: for (let i = 0; i < 4; i++) switch (i) { case 1: continue outer; case 3: break outer; default: seen.push(i); }
      let key = 'a';
      do table[key] += 2; while (table[key] < 4);
      if (!key) if (none) seen.push('no'); else seen.push('never');
      seen.forEach((each, place) => place || table[key]++);
      delete table[none];
      return [seen, table[(key = 'f')](), none?.a[key].forEach(String), none?.a.filter(Boolean), A.has(new B()), new [A, B][seen.length - 1]().get(2),
        (1 + 2) * 3 - (4 - 5), 2 ** 3 ** 2, (none ?? 0) || (0, 5), typeof missing, typeof key, seen.find((n) => n > 0),
        /a/.test('a'), new Map([[1, 2]]).get(1), Math.max(...seen), JSON.stringify({ key }), \`\${1 < 2 ? 'y' : 'n'}\`];
    })()`;
    const { chart } = await load(`export const m = createMachine({ description: JSON.stringify(${code}) });`);
    expect(chart.description).toBe(JSON.stringify(eval(code)));
  });

  slowTest('waits for what never comes', async () => {
    const { chart, warnings } = await load(`for (;;) await new Promise(() => {});\n${MACHINE}`);
    expect([chart, warnings]).toEqual([
      CHART,
      [expect.stringMatching(/m\.tsx:2: questchart gave up waiting/)],
    ]);
  });

  test('has guards with no name: they read as they were written', async () => {
    const { chart } = await load(
      `import { MOST, isOk } from 'common'; import { LEAST } from 'absent';
       const over = (n) => (args) => args.event.n > n || !n;
       const guards = [({ event }) => isOk(event) && event.n < MOST, (args) => args.event[LEAST] === 1, over(1)];
       export const m = createMachine({ on: { GO: guards.map((guard) => ({ guard })) } });`,
      { 'node_modules/common/index.js': 'exports.MOST = 1; exports.isOk = () => true;' },
    );
    expect(chart.on.GO.map(({ guard }) => guard.type)).toEqual([
      'isOk(event) && event.n < MOST',
      'args.event[LEAST] === 1',
      'args.event.n > n || !n',
    ]);
  });

  test('is CommonJS, and keeps its machine to itself', async () => {
    const { path } = project({
      'a.cjs': "exports.id = 'm';",
      'm.cjs': "const m = require('xstate').createMachine({ id: require('./a.cjs').id });",
    });
    expect((await readModule(path('m.cjs'))).machines).toMatchObject([{ id: 'm' }]);
  });

  test('is reached by a link', async () => {
    const { path } = project({ 'm.ts': `${HEAD} const f = () => createMachine(${CONFIG});` });
    symlinkSync(path('m.ts'), path('link.ts'));
    expect((await readModule(path('link.ts'))).machines).toHaveLength(1);
  });
});

test('no function of the user’s is called to find a factory’s machine', async () => {
  const { path, chart } = await load(`import { writeFileSync } from 'node:fs';
    const touch = () => writeFileSync(new URL('touched', import.meta.url), '');
    const lazy = { get value() { return touch(); } };
    class Thing { constructor() { touch(); } }
    const template = ({ value }, other = touch()) => ({ a: touch(), b: lazy.value });
    export function make(option = touch()) {
      template(lazy);
      touch(); touch.call(null); touch\`\`; [1].map(touch); [1].forEach(() => touch()); Array.from([1], touch);
      writeFileSync(new URL('touched', import.meta.url), '');
      const { value } = lazy;
      const all = [new Thing(), lazy.value, { ...lazy }, Object.values(lazy), (() => touch())()];
      return createMachine({ id: 'm', context: touch(), entry: touch(), exit: assign(touch) });
    }`);
  expect(chart.unknown).toEqual(['action ‹touch()›, since questchart does not call touch']);
  expect(existsSync(path('touched'))).toBe(false);
});

describe('what cannot be known is marked, and not guessed', () => {
  const make = (body) => load(`import { E, more } from 'absent'; export function make(p) { ${body} }`);
  const states = 'states: { a: {}, b: {} }';

  test.each([
    'const initial = p;',
    "const initial = p ? 'a' : 'b';",
    "const initial = p.first ?? 'a';",
    "const initial = p.mode === 'x' ? 'a' : 'b';",
    "let initial = 'a'; if (p) initial = 'b';",
    "let initial = 'a'; switch (p) { case 1: initial = 'b'; }",
    "const initial = ['a', 'b'][p];",
    "const initial = ['a', 'b'].find((each) => each === p);",
    "const initial = ['a'].includes(p) ? 'a' : 'b';",
  ])('an initial state: %s', async (before) => {
    const { chart } = await make(`${before} return createMachine({ initial, ${states} });`);
    expect(chart.states[chart.initial]).toEqual({
      on: { 'start in a': 'a', 'start in b': 'b' },
      unknown: ['the initial state, since p is a parameter of make'],
    });
  });

  test.each([
    "const pick = () => { if (window.x) return 'a'; return 'b'; }; const initial = pick();",
    "const initial = ['a', 'b'][Number(localStorage.n)];",
    "const initial = ['a', 'b'].filter((each) => window[each])[0];",
  ])('and outside a factory: %s', async (before) => {
    const { chart } = await load(`${before} export const m = createMachine({ initial, ${states} });`);
    expect(chart.states[chart.initial].unknown).toEqual([expect.stringContaining('only in the running app')]);
  });

  test.each([
    ['a: { on: { ...more } }', '', ['a']],
    ['a: { on: { ...(p && { GO: "a" }) } }', '', ['a']],
    ['a: more()', '', ['a']],
    ['a: step(p)', 'const step = (on) => ({ on: { ...on } });', ['a']],
    ['a: {}, ...p', '', ['']],
    ['a: { on }', 'const on = {}; if (p) on.GO = "a";', ['a', '‹p›']],
    ['a: { on }', 'const on = {}; p.forEach((type) => { on[type] = "a"; });', ['a']],
    ['a: { on }', 'const on = {}; more(on);', ['a']],
    ['a: { on }', 'const on = {}; const add = () => { on.GO = "a"; }; add();', ['a', '‹add()›']],
    ['a: { always }', 'const always = []; if (p) always.push("a");', ['‹p?1›', 'a']],
    ['a: { on: { GO: { target: p } } }', '', ['‹p›', 'a']],
  ])('a state that may have more: %s %s', async (written, before, expected) => {
    const { open } = await make(`${before} return createMachine({ initial: 'a', states: { ${written} } });`);
    const unnumbered = (names) => names.map((name) => name.replace(/\?\d+/, '')).sort();
    expect(unnumbered(open)).toEqual(unnumbered(expected));
  });

  test('a variable that the app may change before it calls the factory', async () => {
    const { chart } = await load(`let initial = 'a'; export const choose = (key) => { initial = key; };
      export const make = () => createMachine({ initial, ${states} });`);
    expect(chart.states[chart.initial].unknown).toEqual([
      'the initial state, since initial is changed as the app runs',
    ]);
  });

  test('what a loop over an unknown adds as the module loads', async () => {
    const { open } = await load(`const on = {}; window.keys.forEach((key) => { on[key] = 'a'; });
      export const make = () => createMachine({ initial: 'a', states: { a: { on } } });`);
    expect(open).toEqual(['a']);
  });

  test('an unknown may stand anywhere in a config', async () => {
    const { machines } =
      await load(`import { sendTo, spawnChild, stateIn } from 'xstate'; import { u } from 'absent';
      const all = { id: u.id, tags: u.tags, meta: u, description: u(), output: u, version: u };
      const actions = [raise(u), raise({ type: u.a }, { delay: u }), sendTo(u, { type: u.b }), assign(u), spawnChild(u), { type: u.c, params: u }, ...u];
      const GO = { description: u, guard: stateIn(u), actions, reenter: u };
      export const m = setup({ actions: u, guards: { g: u }, actors: { ...u } })
        .createMachine({ ...all, context: u, invoke: [u, { src: u, id: u.d, input: u }], on: { GO }, after: u, always: { guard: 'g' } });`);
    expect(machines[0].outline.transitions.map(({ label }) => label)).toEqual(['GO', 'always']);
  });

  test('names from a missing enum still fit together', async () => {
    const { chart, open } = await make(`return createMachine({ initial: E.A, states: {
      [E.A]: { after: { [p * 1000]: E.B }, on: { [E.GO]: { target: E.B, guard: and([more, not(p)]), actions: more.x } } },
      [E.B]: { invoke: { src: more } } } });`);
    expect(open).toEqual([]);
    expect(chart.initial).toBe('‹E·A›');
    expect(chart.states['‹E·A›'].on['‹E·GO›']).toMatchObject({ target: ['‹E·B›'], actions: '‹more·x›' });
    expect(chart.states['‹E·B›'].unknown).toContain('its name, since "absent" is not installed');
  });

  test.each(['svg', 'mermaid', 'scxml', 'xstate'])('in an export as %s', (format) => {
    const { folder } = project({
      'm.ts': `${HEAD} const f = (p) => createMachine({ initial: 'a', states: { a: { ...p } } });`,
    });
    const { stdout } = questchart(['export', 'm.ts', '--format', format], { cwd: folder });
    expect(stdout.replace(/<\/?(text|tspan)[^>]*>|\s+/g, '')).toContain('pisaparameteroff');
  });
});

describe('an error names the user’s file and line', () => {
  test.each([
    ['a throw', '\ntype A = 1;\nconst f = () => {\n  null.x;\n};\nf();', /m\.tsx:5: TypeError/],
    [
      'a slip in a config',
      "\nconst m = createMachine({ initial: 'a', states: { a: { on: { GO: 'c' } } } });",
      /m\.tsx:3: In a, the target "c" names no state/,
    ],
    ['a name that is not defined', '\n\nnope();', /m\.tsx:4: ReferenceError/],
    [
      'a name that is not exported',
      "\ntype A = 1;\n\nimport { no } from './k';\nno();",
      /m\.tsx:5: No matching export/,
    ],
    [
      'a slip in a factory',
      "\nconst f = () => createMachine({ on: { GO: '.c' } });",
      /m\.tsx:3: In \(machine\), the target ".c" names no state/,
    ],
    ['a thrown string', '\nthrow "no";', /m\.tsx:3: no$/],
  ])('%s', (_, source, message) =>
    expect(load(source, { 'k.ts': 'export const k = 1;' })).rejects.toThrow(message),
  );

  describe.each([
    ['at the top level', (config) => `export const m = createMachine(${config});`],
    ['in a factory with unknowns', (config) => `const f = (p) => createMachine({ exit: p, ...${config} });`],
  ])('a slip has its own line %s', (_, wrap) => {
    test.each([
      ["on: {\nGO: 'c' }", 'In a, the target "c" names no state.'],
      [
        "invoke: { src: 'x', onDone: [{ guard: 'g' }, {\ntarget: '#c' }] }",
        'In a, the target "#c" names no state.',
      ],
      ["states: { x: {} },\ninitial: 'y'", 'In a, the initial state "y" is not one of its states.'],
      [
        "initial: 'x', states: {\nx: { states: { y: {} } } }",
        'In a.x, there are states, but no initial one.',
      ],
      [
        "initial: 'x', states: { x: {}, h: { type: 'history',\ntarget: 'y' } }",
        'In a.h, the target "y" names no state.',
      ],
      ["on: { GO: { target: 'a',\ncond: 'g' } }", "In a, cond is XState 4's. Write guard."],
      ["on: {\n'': 'a' }", 'In a, the event "" is XState 4\'s. Write always.'],
      ["entry: ['x',\nundefined]", 'In a, an action is undefined.'],
      ['invoke: {\nsrc: undefined }', 'In a, an invocation has no src.'],
    ])('%j', (state, message) =>
      expect(load(wrap(`{ initial: 'a', states: { a: { ${state} } } }`))).rejects.toThrow(
        `m.tsx:3: ${message}`,
      ),
    );
  });

  test('in a warning, if the module can do without', async () => {
    const { warnings } = await load(`import './env'; ${MACHINE}`, {
      'env.ts': '\nthrow new Error("no key");',
    });
    expect(warnings).toEqual([expect.stringMatching(/env\.ts:2: no key/)]);
  });

  test('when the module logs one', () => {
    const { folder } = project({ 'm.ts': `${HEAD}\nconsole.warn(new Error('hm'));\n${MACHINE}` });
    expect(questchart(['export', 'm.ts'], { cwd: folder }).stderr).toBe('Error: hm\n    at m.ts:2\n');
  });
});

test('a module reaches no server, by itself or through a package', async () => {
  let connections = 0;
  const server = createServer((_, response) => response.end()).on('connection', () => connections++);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address();
  const url = `'http://127.0.0.1:${port}'`;
  const { chart, warnings } = await load(
    `import { get } from 'node:http'; import { connect } from 'node:net'; import { execSync } from 'node:child_process';
     import { ask } from 'asks';
     await fetch(${url}); await ask(); await global.fetch(${url});
     await new Promise((done) => get(${url}, done));
     await new Promise((done) => connect(${port}, '127.0.0.1', done));
     execSync('node -v');
     ${MACHINE}`,
    { 'node_modules/asks/index.js': `exports.ask = () => fetch(${url}).catch(() => {});` },
  ).finally(() => server.close());
  expect([connections, chart]).toEqual([0, CHART]);
  expect(warnings.join()).toMatch(/does not let a module use the network.*start a program/);
});

test.each(['play', 'publish'])('%s says that a module is not a world', (command) => {
  const { status, stderr } = questchart([command, resolve('machines/race.ts')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('race.ts is a module, not a world')]);
});
