import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { EXECUTABLE, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { waitFor } from '../../../support/headless.ts';
import { describeWith, findProgram } from '../../../support/programs.ts';

const TMUX = findProgram('tmux');

describeWith('tmux', TMUX, 'the real executable in a real terminal', () => {
  let folder;
  const tmux = (...args) =>
    spawnSync(TMUX, ['-u', '-f', '/dev/null', '-S', join(folder, 'socket'), ...args], { encoding: 'utf8' })
      .stdout;
  const screen = () => tmux('capture-pane', '-p');
  const shows = (pattern) =>
    waitFor(
      () => pattern.test(screen()),
      () => `${pattern} in:\n${screen()}`,
    );
  const enter = (line) => tmux('send-keys', line, 'Enter');
  const read = (name) => (existsSync(join(folder, name)) ? readFileSync(join(folder, name), 'utf8') : '');
  const modes = () => tmux('display', '-p', '#{alternate_on} #{cursor_flag} #{keypad_cursor_flag}').trim();
  const signal = (name) => process.kill(Number(read('pid')), name);

  // A shell of its own records the terminal's settings, since an interactive one would repair them.
  beforeEach(async () => {
    folder = scratch();
    writeFileSync(
      join(folder, 'preload.cjs'),
      `require('fs').writeFileSync('pid', String(process.pid));
       process.on('SIGUSR2', () => setTimeout(() => { throw new Error('the roof fell'); }));
       process.on('SIGALRM', () => Promise.reject(new Error('the roof fell')));`,
    );
    writeFileSync(
      join(folder, 'run.sh'),
      `trap : HUP; stty -g > before; echo earlier output
       "${process.execPath}" -r ./preload.cjs "${EXECUTABLE}" race --seed 7
       status=$?; stty -g > after; echo $status > status`,
    );
    tmux(
      'new-session',
      '-d',
      '-x',
      '80',
      '-y',
      '24',
      '-c',
      folder,
      '-e',
      `QUESTCHART_HOME=${folder}`,
      'sh',
      '-i',
    );
    enter('sh run.sh');
    await shows(/seed 7/);
  });
  afterEach(() => tmux('kill-server'));

  async function expectGivenBack(status) {
    await waitFor(() => read('status').endsWith('\n'));
    await shows(/earlier output/);
    expect(Number(read('status'))).toBe(status);
    expect(read('after')).toBe(read('before'));
    expect(modes()).toBe('0 1 0');
  }

  test.each([
    ['quitting', 0, () => tmux('send-keys', 'q')],
    ['Ctrl-C', 130, () => tmux('send-keys', 'C-c')],
    ['SIGTERM', 143, () => signal('SIGTERM')],
    ['SIGHUP', 129, () => signal('SIGHUP')],
  ])('%s gives it back as it was, with status %d', async (_, status, cause) => {
    expect(modes()).toBe('1 0 1');
    cause();
    await expectGivenBack(status);
    expect(screen()).toMatch(/earlier output\n[$#]?\s*$/);
  });

  test.each([
    ['an uncaught exception', 'SIGUSR2'],
    ['an unhandled rejection', 'SIGALRM'],
  ])('%s gives it back, with one line and no stack', async (_, cause) => {
    signal(cause);
    await expectGivenBack(2);
    await shows(/earlier output\nquestchart: unexpected error: the roof fell\n[$#]?\s*$/);
  });

  slowTest(
    'Ctrl-Z returns to the shell, and fg to the race, at the size the window has by then',
    async () => {
      tmux('send-keys', 'C-z');
      await shows(/Stopped/);
      expect(modes()).toBe('0 1 0');
      tmux('resize-window', '-x', '100', '-y', '30');
      enter('stty -g > stopped; fg');
      await waitFor(() => /q quit/.test(screen().split('\n')[29]), screen);
      expect(read('stopped')).toBe(read('before'));
      tmux('send-keys', 'q');
      await expectGivenBack(0);
    },
  );

  test('closing the window ends the process', async () => {
    tmux('kill-server');
    await waitFor(() => read('status').endsWith('\n'));
    expect(Number(read('status'))).toBe(129);
  });
});
