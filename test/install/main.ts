// npm run installs [-- WAY...]: every way of getting questchart, each in an empty folder outside the checkout.
// npm fetches the dependencies, so this needs the registry.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { checkContents } from './contents.ts';
import { globalPaths, NPM, NPX, program } from './programs.ts';
import { useCommand, useLibrary } from './use.ts';

const SMALL_TEST = 'test/ui/cli/program.test.ts';

const scratch = mkdtempSync(join(tmpdir(), 'questchart-installs-'));
process.on('exit', () => rmSync(scratch, { recursive: true, force: true, maxRetries: 3 }));
for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => process.exit(1));

const npmIn = (cwd) => program(NPM, cwd, { QUESTCHART_HOME: join(scratch, 'home') });
const git = (...args) => program(['git'], '.')(...args).finish();

function emptyFolder(name) {
  mkdirSync(join(scratch, name));
  return join(scratch, name);
}

function shared(make) {
  let made;
  return () => (made ??= make());
}

/** A repository of the checkout as it stands, so that changes are tried before they are committed. */
const origin = shared(async () => {
  const folder = join(scratch, 'origin.git');
  const settings = ['user.name=questchart', 'user.email=', 'commit.gpgsign=false'].flatMap((each) => [
    '-c',
    each,
  ]);
  const there = [...settings, '--git-dir', folder, '--work-tree', '.'];
  await git('init', '--bare', folder);
  await git(...there, 'add', '--all');
  await git(...there, 'commit', '--no-verify', '--message', 'The checkout');
  return folder;
});

async function freshClone(name) {
  await git('clone', await origin(), join(scratch, name));
  return join(scratch, name);
}

async function start(clone) {
  assert.match(await npmIn(clone)('start').finish('2\ntake lantern\n'), /The Balloon Race[^]*Taken\./);
}

async function test(clone) {
  const jest = npmIn(clone)('test', '--', SMALL_TEST);
  await jest.finish();
  assert.match(jest.stderr, /1 passed, 1 total/);
}

/** With a space in its path, as many people's folders have. */
const startedClone = shared(async () => {
  const clone = await freshClone('started clone');
  await start(clone);
  return clone;
});

const tarball = shared(async () => {
  const folder = emptyFolder('packed');
  await npmIn(await startedClone())('pack', '--pack-destination', folder).finish();
  return join(folder, readdirSync(folder)[0]);
});

async function installInProject(name, source) {
  const project = emptyFolder(name);
  // Without this, npm would install into any folder above that looks like a project.
  writeFileSync(join(project, 'package.json'), '{}\n');
  await npmIn(project)('install', source).finish();
  const installed = join(project, 'node_modules/questchart');
  assert.ok(!existsSync(join(project, 'node_modules/typescript')), 'the build tools came with it');
  checkContents(installed, scratch);
  await useCommand([...NPX, 'questchart'], installed, project);
  await useLibrary(project);
}

async function installGlobally(name, source, cwd) {
  const prefix = emptyFolder(`${name}-prefix`);
  await npmIn(cwd)('install', '-g', source, '--prefix', prefix).finish();
  const { command, installed } = globalPaths(prefix);
  await useCommand([command], installed, emptyFolder(name));
}

const WAYS = {
  start: async () => test(await startedClone()),
  async test() {
    const clone = await freshClone('tested');
    await test(clone);
    await start(clone);
  },
  tarball: async () => installInProject('tarball', await tarball()),
  git: async () => installInProject('git', `git+${pathToFileURL(await origin()).href}`),
  'global-tarball': async () => installGlobally('global-tarball', await tarball(), scratch),
  'global-clone': async () => installGlobally('global-clone', '.', await startedClone()),
};

const chosen = process.argv.slice(2);
if (!process.env.npm_execpath || chosen.some((name) => !Object.hasOwn(WAYS, name))) {
  console.error(`Run "npm run installs", alone or with any of: ${Object.keys(WAYS).join(', ')}.`);
  process.exit(2);
}

for (const name of chosen.length > 0 ? chosen : Object.keys(WAYS)) {
  const begun = Date.now();
  try {
    await WAYS[name]();
    console.log(`ok     ${name} (${Math.round((Date.now() - begun) / 1000)} s)`);
  } catch (error) {
    console.log(`FAILED ${name}:`, error);
    process.exitCode = 1;
  }
}
