// The manual's jest project, with the package as `npm pack` makes it.
import { execFileSync, execSync, spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { scratch } from '../../support/cli.ts';
import { slowTest } from '../../support/full.ts';
import { snippetsOf } from '../../support/snippets.ts';

const snippets = snippetsOf('xstate.md');

function installedProject() {
  const [staging, cwd] = [scratch(), scratch()];
  const installed = join(cwd, 'node_modules/questchart');
  // From a copy with no scripts, since `prepare` may rebuild dist/ under the other tests.
  const manifest = JSON.parse(readFileSync('package.json', 'utf8'));
  for (const name of manifest.files) cpSync(name, join(staging, name), { recursive: true });
  writeFileSync(join(staging, 'package.json'), JSON.stringify({ ...manifest, scripts: {} }));
  const tarball = execSync('npm pack --silent --offline', { cwd: staging, encoding: 'utf8' }).trim();
  mkdirSync(installed, { recursive: true });
  execFileSync('tar', ['-xzf', tarball, '--strip-components=1', '-C', installed], { cwd: staging });
  for (const name of Object.keys(manifest.dependencies))
    symlinkSync(resolve('node_modules', name), join(cwd, 'node_modules', name), 'junction');

  const write = (name, text) => writeFileSync(join(cwd, name), text);
  const node = (args, env = {}) =>
    spawnSync(process.execPath, args, {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, QUESTCHART_HOME: staging, ...env },
    });
  write('package.json', '{ "name": "reader" }');
  for (const { text } of snippets) if (text.startsWith('// ')) write(/^\/\/ (\S+)/.exec(text)[1], text);
  return { cwd, installed, write, node };
}

slowTest(
  'a plain jest project learns which transitions it misses, over all its workers',
  () => {
    const { cwd, installed, write, node } = installedProject();
    const jest = (folder, ...flags) =>
      node([resolve('node_modules/jest/bin/jest.js'), '--no-cache', ...flags], { QUESTCHART_RECORD: folder });
    const coverage = (...args) => node([join(installed, 'dist/questchart.js'), 'coverage', ...args]);

    expect(jest('recordings')).toMatchObject({
      status: 0,
      stderr: expect.not.stringMatching(/did not exit|questchart/),
    });
    const promised = snippets.find(({ text }) => text.startsWith('door:')).text;
    expect(coverage('recordings', '--min', '90')).toMatchObject({ status: 1, stdout: promised });
    const command = [process.execPath, resolve('node_modules/jest/bin/jest.js')];
    expect(coverage('--min', '90', '--', ...command)).toMatchObject({ status: 1, stdout: promised });

    const kicking = readFileSync(join(cwd, 'door.test.js'), 'utf8').replace(
      'force: 3 });',
      'force: 1 }); actor.send({ type: "KICK" });',
    );
    write('kick.test.js', kicking);
    expect(jest('both', '--maxWorkers=2')).toMatchObject({
      status: 0,
      stderr: expect.not.stringContaining('failed to exit'),
    });
    expect(readdirSync(join(cwd, 'both'))).toHaveLength(2);
    const [{ transitions }] = JSON.parse(coverage('both', '--json').stdout).machines;
    expect(transitions.map(({ taken }) => taken)).toEqual([1, 1, 2, 1]);
    expect(coverage('both', '--min', '100').status).toBe(0);
  },
  180_000,
);

slowTest(
  'its types fit createActor, by import and by require',
  () => {
    const { installed, write, node } = installedProject();
    execFileSync(process.execPath, ['scripts/build-types.js', join(installed, 'dist')]);
    const code = `
    import { inspector } from 'questchart/inspect';
    import { createActor, createMachine } from 'xstate';
    createActor(createMachine({}), { inspect: inspector({ url: undefined }) });
    // @ts-expect-error
    inspector({ port: 1 });`;
    for (const name of ['a.mts', 'b.cts']) write(name, code);
    const flags = ['--strict', '--noEmit', '--skipLibCheck', '--module', 'node16', 'a.mts', 'b.cts'];
    expect(node([resolve('node_modules/typescript/bin/tsc'), ...flags]).stdout).toBe('');
  },
  180_000,
);
