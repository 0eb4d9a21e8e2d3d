// Drives Firefox by WebDriver BiDi, over loopback. Playwright can drive only a build of its own.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { WebSocket } from 'ws';
import { findProgram } from './programs.ts';
import { until } from './running.ts';

export const FIREFOX = findProgram('firefox-esr', 'firefox');

const QUIET = {
  'network.dns.disabled': true,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'network.proxy.type': 0,
};
const KEYS = { '\n': '\ue007', '\t': '\ue004' };

/** `profile` is an empty folder. `complaints` collects what the page's console says. */
export async function launchFirefox(profile) {
  const preferences = Object.entries(QUIET).map(([name, value]) => `user_pref("${name}", ${value});\n`);
  writeFileSync(join(profile, 'user.js'), preferences.join(''));
  const args = ['--headless', '--no-remote', '--profile', profile, '--remote-debugging-port', '0'];
  const firefox = spawn(FIREFOX, args, { env: { ...process.env, HOME: profile }, stdio: 'pipe' });
  const exited = once(firefox, 'exit');
  const close = () => (firefox.kill(), exited);
  try {
    return { ...(await drive(firefox)), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function drive(firefox) {
  let printed = '';
  firefox.stderr.on('data', (text) => (printed += text));
  const address = () => /ws:\/\/127\.0\.0\.1:\d+/.exec(printed)?.[0];
  await until(address, "Firefox's address");
  const socket = new WebSocket(`${address()}/session`);
  await once(socket, 'open');

  const waiting = [];
  const complaints = [];
  socket.on('message', (text) => {
    const { id, method, params, result, error, message } = JSON.parse(text);
    if (method === 'log.entryAdded') complaints.push(params.text);
    else if (error) waiting[id].reject(new Error(message));
    else waiting[id].resolve(result);
  });
  const ask = (method, params) =>
    new Promise((resolve, reject) =>
      socket.send(JSON.stringify({ id: waiting.push({ resolve, reject }) - 1, method, params })),
    );
  await ask('session.new', { capabilities: {} });
  await ask('session.subscribe', { events: ['log.entryAdded'] });
  const { context } = await ask('browsingContext.create', { type: 'tab' });
  await ask('browsingContext.setViewport', { context, viewport: { width: 1440, height: 900 } });

  const act = (type, actions) =>
    ask('input.performActions', { context, actions: [{ id: type, type, actions }] });
  async function evaluate(expression, inFrame = false) {
    const { contexts } = await ask('browsingContext.getTree', { root: context });
    const target = { context: inFrame ? contexts[0].children[0].context : context };
    const { result, exceptionDetails } = await ask('script.evaluate', {
      expression,
      target,
      awaitPromise: true,
    });
    if (exceptionDetails) throw new Error(exceptionDetails.text);
    return result.value;
  }
  return {
    complaints,
    evaluate,
    open: (url) => ask('browsingContext.navigate', { context, url, wait: 'complete' }),
    screenshot: async () => (await ask('browsingContext.captureScreenshot', { context })).data,
    type: (text) =>
      act(
        'key',
        [...text].flatMap((key) => ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] ?? key }))),
      ),
    async click(label) {
      const button = `[...document.querySelectorAll('button')].find((each) => each.textContent === ${JSON.stringify(label)})`;
      const box = JSON.parse(await evaluate(`JSON.stringify(${button}.getBoundingClientRect())`));
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
      const press = ['pointerDown', 'pointerUp'].map((type) => ({ type, button: 0 }));
      await act('pointer', [{ type: 'pointerMove', x, y }, ...press]);
    },
  };
}
