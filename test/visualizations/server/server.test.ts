import { once } from 'node:events';
import { request } from 'node:http';
import { WebSocket } from 'ws';
import { Journal } from '../../../inspector/journal/journal.ts';
import { DRAWN_MESSAGE, HISTORY_MESSAGE } from '../../../inspector/journal/protocol.ts';
import { drawable } from '../../../src/statechart/drawable.ts';
import { startServer } from '../../../visualizations/server/server.ts';
import { receiveApps } from '../../../visualizations/server/xstate5-apps.ts';
import { until } from '../../support/running.ts';
import { openTab, socketAddress } from './client.ts';

const counter = drawable({ id: 'counter', initial: 'counting', states: { counting: {} } });
let journal, server, service, delivered, problems;

async function start(options = {}) {
  [journal, delivered, problems] = [new Journal(), [], []];
  const send = (event) => {
    if (event.type === 'break') throw new Error('it broke');
    delivered.push(event);
  };
  service = journal.add({
    name: 'counter',
    machine: counter,
    value: 'counting',
    context: { n: 0 },
    controls: { accepts: ['add', 'break'], send },
  });
  const onApp = receiveApps(journal, (problem) => problems.push(problem));
  server = await startServer({ journal, folder: 'dist/page', port: 0, onApp, ...options });
}
const count = (n, padding = '') =>
  journal.record(`count ${n}${padding}`, [
    { service, event: { type: 'add' }, to: 'counting', considered: [], weight: 1, context: { n } },
  ]);

beforeEach(() => start());
afterEach(() => server.close());

const get = (path, options = {}) =>
  new Promise((resolve, reject) => {
    const { port } = new URL(server.pageAddress);
    request({ host: '127.0.0.1', port, path, ...options }, (response) => resolve(response.resume()))
      .on('error', reject)
      .end();
  });
const base = () => new URL(server.pageAddress).pathname;

const upgrade = (address, options) =>
  new Promise((resolve) => {
    const socket = new WebSocket(address, options);
    socket.on('open', () => resolve(101));
    socket.on('error', ({ message }) => resolve(Number(message.slice(-3))));
  });

describe('who gets in', () => {
  test('the page is served on loopback, under a policy that allows nothing from elsewhere', async () => {
    const { statusCode, headers } = await get(base());
    expect(server.pageAddress).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
    expect(statusCode).toBe(200);
    expect(headers['content-security-policy']).toMatch(
      /^default-src 'none'; script-src 'self';.*frame-ancestors 'none'$/,
    );
    expect(headers['content-security-policy']).not.toMatch(/unsafe|\*/);
    expect((await get(base().slice(0, -1))).headers.location).toBe(base());
  });

  test('a wrong token, host or origin is refused', async () => {
    const refused = [
      get('/'),
      get('/main.js'),
      get(`/${'0'.repeat(32)}/`),
      get(`${new URL(server.appAddress).pathname}/`),
      get(base(), { headers: { Host: `other.test:${new URL(server.pageAddress).port}` } }),
      get(base(), { headers: { Origin: 'http://other.test' } }),
    ];
    expect((await Promise.all(refused)).map(({ statusCode }) => statusCode)).toEqual(refused.map(() => 403));
  });

  test('only the bundle can be had, and only read', async () => {
    for (const path of ['../questchart.js', '..%2fquestchart.js', '../../package.json', '%', 'constructor'])
      expect((await get(base() + path)).statusCode).toBe(404);
    expect((await get(base(), { method: 'POST' })).statusCode).toBe(405);
  });

  test("the page's socket opens only to its own origin", async () => {
    const address = socketAddress(server.pageAddress);
    expect(await upgrade(address, { origin: new URL(server.pageAddress).origin })).toBe(101);
    for (const origin of ['http://other.test', 'http://localhost:1', 'null'])
      expect(await upgrade(address, { origin })).toBe(403);
    expect(await upgrade(address, { headers: { Host: 'other.test' } })).toBe(403);
    expect(await upgrade(`${server.appAddress}/socket`)).toBe(403);
  });

  test('an app may be a page on this computer, but not one from elsewhere', async () => {
    expect(await upgrade(server.appAddress, { origin: 'http://localhost:5173' })).toBe(101);
    expect(await upgrade(server.appAddress, { origin: 'https://shop.localhost' })).toBe(101);
    expect(await upgrade(server.appAddress, { origin: 'http://localhost.other.test' })).toBe(403);
  });

  test('a refused origin is reported once, and only if it had the address', async () => {
    const refused = [];
    await server.close();
    await start({ onRefusal: (origin) => refused.push(origin) });
    for (const origin of ['http://mylocalhost', 'http://mylocalhost'])
      expect(await upgrade(server.appAddress, { origin })).toBe(403);
    await upgrade(`${server.appAddress}0`, { origin: 'http://other.test' });
    expect(refused).toEqual(['http://mylocalhost']);
  });

  test('that there is no room for a 17th app is reported once', async () => {
    const told = [];
    await server.close();
    await start({ onFull: (apps) => told.push(apps) });
    const answers = [];
    for (let app = 0; app < 18; app++) answers.push(await upgrade(server.appAddress, {}));
    expect([answers.slice(15), told]).toEqual([[101, 503, 503], [16]]);
  });

  test('there is room for 32 tabs', async () => {
    await Promise.all(Array.from({ length: 32 }, () => openTab(server.pageAddress)));
    expect(await upgrade(socketAddress(server.pageAddress))).toBe(503);
  });
});

describe('a tab', () => {
  test('that comes late gets the present and recent steps first, and then the rest of a bounded history', async () => {
    for (let n = 1; n <= 2000; n++) count(n, ' '.repeat(10_000));
    const tab = await openTab(server.pageAddress);
    const [{ dropped, following }] = await until(() => tab.ofType('reset').length > 0 && tab.ofType('reset'));
    await until(() => tab.ofType('earlier').at(-1)?.events[0].group.id === dropped.groups + 1);
    expect(JSON.parse(tab.ofType('register')[0].state).context).toEqual({ n: 2000 });
    expect(tab.messages[following].group.id).toBe(2000);
    expect(following).toBeLessThan(100);
    expect(dropped.groups).toBeGreaterThan(400);
    expect(dropped.groups).toBeLessThan(600);
  });

  test('that asks for it gets the same history in one message', async () => {
    for (const n of [1, 2, 3]) count(n);
    const plain = await openTab(server.pageAddress);
    const asking = await openTab(server.pageAddress, undefined, [HISTORY_MESSAGE]);
    await until(() => plain.ofType('event').length === 3 && asking.ofType('history').length === 1);
    expect(asking.messages).toEqual([{ type: HISTORY_MESSAGE, events: plain.messages }]);
  });

  test('that asks for it gets the older history only when it has drawn', async () => {
    for (let n = 1; n <= 100; n++) count(n, ' '.repeat(10_000));
    const asking = await openTab(server.pageAddress, undefined, [HISTORY_MESSAGE]);
    asking.send(service, { type: 'add' });
    await until(() => delivered.length > 0);
    asking.socket.ping();
    await once(asking.socket, 'pong');
    expect(asking.messages.map(({ type }) => type)).toEqual([HISTORY_MESSAGE]);
    asking.socket.send(JSON.stringify({ type: DRAWN_MESSAGE }));
    await until(() => asking.ofType('earlier')[0]?.events[0].group.id === 1);
  });

  test('can send only the events on offer, and hears of a failure', async () => {
    const tab = await openTab(server.pageAddress);
    for (const type of ['xstate.stop', 'break', 'add']) tab.send(service, { type });
    tab.send('nobody', { type: 'add' });
    await until(() => delivered.length > 0 && tab.ofType('notice').length > 0);
    expect(delivered).toEqual([{ type: 'add' }]);
    expect(tab.ofType('notice')[0].text).toContain('it broke');
  });

  test.each([
    ['text that is not JSON', '{', 1008],
    ['null', 'null', 1008],
    ['an unknown message', '{"type":"x"}', 1008],
    ['an event with no address', '{"type":"xstate.event","event":"{}"}', 1008],
    ['deep nesting', `{"a":${'['.repeat(20_000)}${']'.repeat(20_000)}}`, 1008],
    ['an oversized message', 'x'.repeat(100_000), 1009],
  ])('that sends %s is dropped, and the others carry on', async (_, text, code) => {
    const [rude, polite] = [await openTab(server.pageAddress), await openTab(server.pageAddress)];
    rude.socket.send(text);
    expect(await rude.closed).toBe(code);
    count(1);
    await until(() => polite.ofType('event').length === 1);
  });

  test('that floods is dropped', async () => {
    const tab = await openTab(server.pageAddress);
    for (let n = 0; n < 5000; n++) tab.send(service, { type: 'add' });
    expect(await tab.closed).toBe(1008);
  });

  test('that stalls is not queued for, and starts afresh when it reads again', async () => {
    const tab = await openTab(server.pageAddress);
    await until(() => tab.ofType('register').length === 1);
    tab.socket.pause();
    for (let n = 1; n <= 400; n++) {
      count(n, ' '.repeat(100_000));
      await new Promise(setImmediate);
    }
    tab.socket.resume();
    await until(() => tab.ofType('event').at(-1)?.group.id === 400);
    expect(tab.ofType('reset').length).toBeGreaterThan(1);
    expect(tab.ofType('event').length).toBeLessThan(300);
  });

  test('that never answers is dropped', async () => {
    await server.close();
    await start({ patienceMs: 20 });
    const [code] = await once(new WebSocket(socketAddress(server.pageAddress), { autoPong: false }), 'close');
    expect(code).toBe(1006);
  });

  test('is sent the last steps, then told that the server has gone', async () => {
    const tab = await openTab(server.pageAddress);
    await until(() => tab.messages.length > 0);
    count(1);
    await server.close();
    expect(await tab.closed).toBe(1001);
    expect(tab.ofType('event')).toHaveLength(1);
  });

  test('that is far behind when the server goes is not told that it has seen the end', async () => {
    const tab = await openTab(server.pageAddress);
    await until(() => tab.ofType('register').length === 1);
    for (let n = 1; n <= 140; n++) count(n, ' '.repeat(100_000));
    await server.close();
    expect([(await tab.closed) === 1001, tab.ofType('event').length === 140]).not.toEqual([true, false]);
  });
});

describe('an app', () => {
  const actor = (sessionId, definition = '{}', snapshot = {}) =>
    JSON.stringify({ type: '@xstate.actor', sessionId, definition, snapshot });
  async function connectApp() {
    const socket = new WebSocket(server.appAddress);
    await once(socket, 'open');
    return socket.on('error', () => {});
  }

  test.each([
    ['not JSON', ['hello']],
    ['no sessionId', ['{"type":"@xstate.actor"}']],
    ['not a JSON object', [actor('a', '[]')]],
    ['too large', ['x'.repeat(4_000_001)]],
    ['more than 5000 actors', Array.from({ length: 5001 }, (_, n) => actor(`a${n}`))],
    [
      'more than 32 MB',
      Array.from({ length: 11 }, (_, n) => actor(`a${n}`, '{}', { context: 'x'.repeat(3e6) })),
    ],
  ])('is disconnected with the reason: %s', async (reason, texts) => {
    const socket = await connectApp();
    for (const text of texts) socket.send(text);
    await once(socket, 'close');
    expect(problems).toEqual([expect.stringContaining(reason)]);
  });

  test('is not disconnected for the number of its finished actors', async () => {
    const socket = await connectApp();
    for (let n = 0; n < 5100; n++) socket.send(actor(`a${n}`, '{}', { status: 'done' }));
    socket.close();
    await once(socket, 'close');
    expect([problems, JSON.parse(journal.catchUp()[0]).unlisted]).toEqual([[], 5099]);
  });
});
