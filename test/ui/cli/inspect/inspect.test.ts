import { once } from 'node:events';
import { chmodSync, existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { questchart, scratch } from '../../../support/cli.ts';
import { slowTest } from '../../../support/full.ts';
import { startInspected, until } from '../../../support/running.ts';

/** Runs `work` with the number of a port that this test is listening on, and drops whoever connects. */
async function withPort(work) {
  const server = createServer((socket) => socket.destroy());
  await once(server.listen(0, '127.0.0.1'), 'listening');
  try {
    return await work(String(server.address().port));
  } finally {
    await new Promise((closed) => server.close(closed));
  }
}

test.each([['inspect'], ['inspect', 'cave'], ['play', 'cave', '--inspect'], ['race', '--inspect']])(
  'a taken port is a clear error: %s',
  (...args) =>
    withPort((port) => {
      const stderr = expect.stringMatching(new RegExp(`^Port ${port} is in use\\.`));
      expect(questchart([...args, '--no-open', '--port', port])).toEqual({ status: 2, stdout: '', stderr });
    }),
);

test.each([
  [['--attach', 'localhost:8888'], /takes an address like ws:/],
  [['--attach', 'ws://app.invalid:8888'], /reaches only this computer/],
  [['cave', '--attach', 'ws://app.invalid'], /either a world or --attach/],
  [['--seed', '7'], /--seed needs a world/],
  [['cave', '--balloons', '6'], /--balloons is for the race/],
  [['race', '--balloons', '0'], /from 1 to 1000/],
])('inspect %j says what is wrong', (args, message) => {
  expect(questchart(['inspect', '--no-open', ...args])).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});

test('attaching to an app that has stopped says so', async () => {
  const port = await withPort((port) => port);
  const { status, stderr } = questchart(['inspect', '--no-open', '--attach', `ws://127.0.0.1:${port}`]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('nothing is listening there')]);
});

describe('the same is printed with --inspect as without, even if no browser opens', () => {
  function expectSame(...args) {
    const options = { input: 'east\nmove stone\n', env: { BROWSER: join(scratch(), 'no-such-browser') } };
    const inspected = questchart([...args, '--seed', '7', '--inspect'], options);
    expect(inspected.stderr).toMatch(/^Visualizer: http:\/\/127\.0\.0\.1:\d+\/\w+\/\n$/);
    expect({ ...inspected, stderr: '' }).toEqual(questchart([...args, '--seed', '7'], options));
  }

  slowTest('by play', () => expectSame('play', 'cave', '--json'));

  // An inspected race is flown in real time.
  slowTest('by race', () => expectSame('race', '--json', '--balloons', '2'));
});

(process.platform === 'win32' ? test.skip : test).each([
  ['my browser', 'PATH', ''],
  ['browser', 'PATH --new-window', '--new-window|'],
  ['my browser', '"PATH" -P "at work"', '-P|at work|'],
])('%s is opened at the printed address by BROWSER=%s', async (name, command, flags) => {
  const browser = join(scratch(), name);
  writeFileSync(browser, `#!/bin/sh\nprintf '%s|' "$@" > "$0.tmp" && mv "$0.tmp" "$0.opened"\n`);
  chmodSync(browser, 0o755);
  const running = await startInspected(['inspect'], { BROWSER: command.replace('PATH', browser) });
  await until(() => existsSync(`${browser}.opened`)).finally(running.stop);
  expect(readFileSync(`${browser}.opened`, 'utf8')).toBe(`${flags}${running.address}|`);
});

test.each([
  ['play', 'cave'],
  ['race', '--plain'],
])('without --inspect, %s loads nothing of the visualizer', (...args) => {
  const folder = scratch();
  const [spy, log] = ['spy.cjs', 'log'].map((name) => join(folder, name));
  // Both require and the launcher read code this way.
  writeFileSync(
    spy,
    `const fs = require('node:fs');
     const read = fs.readFileSync;
     fs.readFileSync = (file, ...rest) => {
       const content = read(file, ...rest);
       if (/\\.js$/.test(file)) fs.appendFileSync(${JSON.stringify(log)}, file + '\\n' + content);
       return content;
     };`,
  );
  // A word of its protocol, or one of the packages that only it uses.
  const VISUALIZER = /service\.register|node_modules[\\/](ws|elkjs)[\\/]/;
  const loads = (more) => {
    writeFileSync(log, '');
    questchart([...args, ...more], { env: { NODE_OPTIONS: `--require ${JSON.stringify(spy)}` } });
    return VISUALIZER.test(readFileSync(log, 'utf8'));
  };
  expect(loads([])).toBe(false);
  return withPort((port) => expect(loads(['--inspect', '--no-open', '--port', port])).toBe(true));
});

test('inspect race lines up the race that the same flags give', async () => {
  const flags = ['--seed', '7', '--balloons', '3', '--units', 'cells', '--json'];
  const running = await startInspected(['inspect', 'race', '--no-open', ...flags]);
  await until(() => running.stdout.endsWith('\n')).finally(running.stop);
  expect(running.stdout.trimEnd()).toBe(questchart(['race', ...flags]).stdout.split('\n')[0]);
});
