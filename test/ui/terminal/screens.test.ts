import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { EXECUTABLE, scratch } from '../../support/cli.ts';
import { waitFor } from '../../support/headless.ts';
import { describeWith, findProgram } from '../../support/programs.ts';

const TMUX = findProgram('tmux');

describeWith('tmux', TMUX, 'from the command line to the screens', () => {
  let folder;
  function tmux(...args) {
    const server = ['-u', '-f', '/dev/null', '-S', join(folder, 'socket')];
    return spawnSync(TMUX, [...server, ...args], { encoding: 'utf8' }).stdout;
  }
  async function after(keys, pattern) {
    if (keys.length > 0) tmux('send-keys', ...keys);
    await waitFor(
      () => pattern.test(tmux('capture-pane', '-p')),
      () => `${pattern} in:\n${tmux('capture-pane', '-p')}`,
    );
  }
  function start(args) {
    folder = scratch();
    const script = `"${process.execPath}" "${EXECUTABLE}" ${args}; echo "status $?"; read line`;
    tmux('new-session', '-d', '-x', '80', '-y', '24', '-e', `QUESTCHART_HOME=${folder}`, 'sh', '-c', script);
  }
  afterEach(() => tmux('kill-server'));

  test('with no command the menu opens, and a game returns to it', async () => {
    start('');
    await after([], /2 {2}The Cave/);
    await after(['2', 'east', 'Enter'], /Stone Room +Turn 1/);
    await after(['quit', 'Enter', 'yes', 'Enter'], /Continue: The Cave/);
    await after(['q'], /^status 0/);
  });

  test.each([
    ['quit', ['quit', 'Enter', 'y', 'Enter'], 0],
    ['Ctrl-C', ['C-c'], 130],
  ])('after play, %s leaves a line with the seed', async (_, keys, status) => {
    start('play cave --seed 7');
    await after([], /Cave Mouth +Turn 0/);
    await after(keys, new RegExp(`^You left The Cave at turn 0 \\(seed 7\\)\\.\nstatus ${status}`));
  });

  test("--inspect shows the visualizer's address on the screen", async () => {
    start('play house --inspect --no-open');
    await after([], /Machines[^]*Visualizer: http:\/\/127\.0\.0\.1:\d+\//);
    await after(['C-d', 'C-d'], /status 0/);
  });

  test('a race can be left for the menu', async () => {
    start('race --seed 7');
    await after([], /seed 7/);
    await after(['m'], /2 {2}The Cave/);
  });
});
