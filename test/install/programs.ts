// Runs npm, npx and git as a newcomer would: with nothing inherited from the `npm run` that started us.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { delimiter, dirname, join } from 'node:path';

const PATIENCE_MS = 15 * 60_000;
const INHERITED =
  /^(npm_(package_|lifecycle_|command|config_local_prefix)|INIT_CWD$|NODE_PATH$|GIT_(DIR|INDEX_FILE)$)/i;
const isWindows = process.platform === 'win32';

const environment = Object.fromEntries(
  Object.entries(process.env)
    .filter(([name]) => !INHERITED.test(name))
    .map(([name, value]) => {
      if (name.toUpperCase() !== 'PATH') return [name, value];
      const folders = value.split(delimiter).filter((folder) => !/node_modules.\.bin$/.test(folder));
      return [name, folders.join(delimiter)];
    }),
);

/** A program is its first words, and the folder that it runs in. It gives a function that starts it. */
export const program =
  ([file, ...first], cwd, env = {}) =>
  (...args) => {
    const child = spawn(file, [...first, ...args], {
      cwd,
      env: { ...environment, npm_config_audit: 'false', npm_config_fund: 'false', ...env },
      // A group of its own, so that stopping npx also stops what npx started.
      detached: !isWindows,
      shell: file.endsWith('.cmd'),
    });
    const closed = once(child, 'close');
    const kill = () =>
      isWindows ? spawn('taskkill', ['/t', '/f', '/pid', `${child.pid}`]) : process.kill(-child.pid);
    const impatience = setTimeout(kill, PATIENCE_MS).unref();
    process.on('exit', kill);
    child.on('close', () => (clearTimeout(impatience), process.off('exit', kill)));
    child.stdin.on('error', () => {});

    const running = {
      stdout: '',
      stderr: '',
      isOver: () => child.exitCode !== null || child.signalCode !== null,
      stop: () => (running.isOver() || kill(), closed),
      /** Types the input, and gives the standard output of a run that ends well. */
      async finish(input = '') {
        child.stdin.end(input);
        const [status, signal] = await closed;
        if (status === 0) return running.stdout;
        const words = [file, ...first, ...args].join(' ');
        throw new Error(`${words} ended with ${status ?? signal}:\n${running.stdout}${running.stderr}`);
      },
    };
    for (const stream of ['stdout', 'stderr'])
      child[stream].setEncoding('utf8').on('data', (text) => (running[stream] += text));
    return running;
  };

export const NODE = [process.execPath];
export const NPM = [process.execPath, process.env.npm_execpath];
/** `--no` keeps it from fetching a package of that name if ours did not install. */
export const NPX = [
  process.execPath,
  join(dirname(process.env.npm_execpath ?? ''), 'npx-cli.js'),
  '--no',
  '--',
];

/** Where `npm install -g --prefix` puts the command and the package. */
export const globalPaths = (prefix) => ({
  command: join(prefix, isWindows ? 'questchart.cmd' : 'bin/questchart'),
  installed: join(prefix, isWindows ? '' : 'lib', 'node_modules/questchart'),
});
