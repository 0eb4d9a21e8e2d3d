// The library as a user gets it: the package's files in another project, and used as docs/library.md shows.
import { execFileSync, spawnSync } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratch } from '../support/cli.ts';
import { slowTest } from '../support/full.ts';
import { snippetsOf } from '../support/snippets.ts';

const cwd = scratch();
const installed = join(cwd, 'node_modules/questchart');
const snippets = snippetsOf('library.md');
const write = (name, text) => writeFileSync(join(cwd, name), text);

function node(...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd, encoding: 'utf8' });
  if (status !== 0) throw new Error(stdout + stderr);
  return stdout + stderr;
}

beforeAll(() => {
  // Not by `npm pack`, whose `prepare` may rebuild dist/ under the other tests.
  const { files, dependencies } = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of ['package.json', ...files]) cpSync(name, join(installed, name), { recursive: true });
  execFileSync(process.execPath, ['scripts/build-types.js', join(installed, 'dist')]);
  for (const name of Object.keys(dependencies))
    symlinkSync(resolve('node_modules', name), join(cwd, 'node_modules', name), 'junction');
  write('package.json', '{ "name": "reader" }');
  node(join(installed, 'dist/questchart.js'), 'new', 'my-world.yaml');
  for (const { text } of snippets) write(/^\/\/ (\S+)\n/.exec(text)[1], text);
}, 180_000);

test("the page's module runs by import, and prints what its comments say", () => {
  const promised = readFileSync(join(cwd, 'play.mjs'), 'utf8').matchAll(/; \/\/ (.*)/g);
  expect(node('play.mjs')).toBe([...promised].map(([, line]) => `${line}\n`).join(''));
});

slowTest(
  "the page's tests pass in a jest project with no transform",
  () => {
    const report = node(resolve('node_modules/jest/bin/jest.js'), '-i', '--config', '{"transform":{}}');
    expect(report).toMatch(/Test Suites: 2 passed, 2 total/);
  },
  120_000,
);

test('the schema and package.json can be required, and our insides cannot', () => {
  const script = `console.log(require('questchart/world.schema.json').type, require('questchart/package.json').name)`;
  expect(node('-e', script)).toBe('object questchart\n');
  expect(() => node('-e', "require('questchart/dist/library.cjs')")).toThrow('ERR_PACKAGE_PATH_NOT_EXPORTED');
});

test('a starter finds the schema of the package beside it by a relative path', () => {
  expect(readFileSync(join(cwd, 'my-world.yaml'), 'utf8')).toMatch(
    /\$schema=\.\/node_modules\/questchart\/\S*world\.schema\.json\n/,
  );
});

const SLIPS = `
import { cave, carrying, defineWorld, startGame, stepPuzzle, type Turn } from 'questchart';
const turn: Turn = startGame(cave).send('look');
// @ts-expect-error
turn.rooom;
// @ts-expect-error
carrying(3);
// @ts-expect-error
stepPuzzle(cave, 'dragon', { event: 'fight' });
// @ts-expect-error
defineWorld({ id: 'a', title: 'A', player: { in: 'a' }, rooms: { a: { dark: { carying: 'x' } } } });
`;

describe('the types compile, and catch slips', () => {
  function compile(resolution, module, files, extra) {
    for (const name of files.slice(1)) write(name, SLIPS);
    const flags = [
      '--strict',
      '--target',
      'es2022',
      '--module',
      module,
      '--moduleResolution',
      resolution,
      '--outDir',
      resolution,
    ];
    expect(node(resolve('node_modules/typescript/bin/tsc'), ...flags, ...extra, ...files)).toBe('');
    expect(node(join(resolution, 'troll.mjs'))).toBe('paid\n');
  }

  slowTest(
    'under node16 resolution',
    () => compile('node16', 'node16', ['troll.mts', 'slips.mts', 'slips.cts'], []),
    180_000,
  );

  slowTest(
    'under bundler resolution',
    () => compile('bundler', 'preserve', ['troll.mts', 'slips.ts'], ['--skipLibCheck']),
    180_000,
  );
});
