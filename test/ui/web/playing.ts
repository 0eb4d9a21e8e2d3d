// Publishing a game, and playing it in Chromium as a player would.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../../support/browser.ts';
import { questchart, scratch } from '../../support/cli.ts';

export const PHONE = { viewport: { width: 375, height: 667 }, hasTouch: true, isMobile: true };

export const DOUBLE_TAP_MS = 500;

const made = new Map();

/** The path of the page that `publish` makes of these arguments. */
export function published(...args) {
  const key = args.join('\n');
  if (!made.has(key)) {
    const out = join(scratch(), 'game.html');
    const { status, stderr } = questchart(['publish', ...args, '--out', out]);
    if (status !== 0) throw new Error(stderr);
    made.set(key, out);
  }
  return made.get(key);
}

export const cave = () => published('cave', '--seed', '1');

const servers = [];
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

/** The address of a web host on loopback that has this page, which may be a stream. */
export async function hosted(page) {
  const server = createServer((_, response) => {
    response.setHeader('Content-Type', 'text/html');
    if (page.pipe) page.pipe(response);
    else response.end(page);
  });
  servers.push(server);
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}/`;
}

/**
 * Call it in a `describe`. It gives a way to make a visitor: a browser with empty storage, and a way to open tabs.
 * A test fails if a page of its own logs, throws, breaks its policy or asks for anything but a page.
 */
export function visitors() {
  let browser;
  const complaints = [];
  beforeAll(async () => (browser = await launchBrowser()));
  afterAll(() => browser.close());
  afterEach(async () => {
    await Promise.all(browser.contexts().map((context) => context.close()));
    expect(complaints.splice(0)).toEqual([]);
  });
  return async (options = {}) => {
    const context = await browser.newContext({ viewport: { width: 1440, height: 900 }, ...options });
    context.setDefaultTimeout(40_000);
    context.on('console', (message) => complaints.push(message.text()));
    context.on('weberror', (error) => complaints.push(error.error().stack));
    context.on('request', (request) => {
      const isOwn = request.isNavigationRequest() || /^(blob|data):/.test(request.url());
      // The live visualizer's address has a token, and its page has files of its own.
      const isLive = /^http:\/\/127\.0\.0\.1:\d+\/\w{20,}\//.test(request.url());
      if (!isOwn && !isLive) complaints.push(request.url());
    });
    async function open(place) {
      const page = await context.newPage();
      await page.goto(/^http/.test(place) ? place : pathToFileURL(place).href);
      return page;
    }
    return { context, open };
  };
}

export async function type(page, ...lines) {
  for (const line of lines) {
    await page.fill('#command', line);
    await page.press('#command', 'Enter');
  }
}

export const button = (page, name) => page.getByRole('button', { name, exact: true });

const lastPressed = new WeakMap();

/** As a player would, it takes a moment before pressing the same spot again, which is otherwise a double tap. */
async function press(page, names, how) {
  for (const name of names) {
    const { x, y, width, height } = await button(page, name).boundingBox();
    const [spot, last] = [{ x: x + width / 2, y: y + height / 2 }, lastPressed.get(page)];
    if (last && Math.hypot(spot.x - last.x, spot.y - last.y) < 40) await pause(DOUBLE_TAP_MS);
    lastPressed.set(page, spot);
    await button(page, name)[how]();
  }
}

export const tap = (page, ...names) => press(page, names, 'tap');
export const click = (page, ...names) => press(page, names, 'click');

export const latest = (page) => page.locator('.passage').last().innerText();
export const status = (page) => page.locator('.status').textContent();
export const offered = (page) => page.locator('.tray button').allTextContents();

export const room = (page) => page.locator('.room').textContent();

export const autosaved = (page, text) =>
  page.waitForFunction((text) => Object.values(localStorage).some((json) => json.includes(text)), text);

export async function openSaveFile(page, path) {
  const passages = await page.locator('.passage').count();
  await click(page, 'Menu');
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), click(page, 'Open a save file')]);
  await chooser.setFiles(path);
  await page.locator('.passage').nth(passages).waitFor();
}

/** The file that a button downloads. */
export async function downloaded(page, name) {
  const [download] = await Promise.all([page.waitForEvent('download'), click(page, name)]);
  const path = join(scratch(), download.suggestedFilename());
  await download.saveAs(path);
  return path;
}

/** What axe-core finds wrong with the page as it is now. */
export async function violations(page) {
  await page.evaluate(readFileSync('node_modules/axe-core/axe.min.js', 'utf8'));
  const found = await page.evaluate(() => globalThis.axe.run({ iframes: false, preload: false }));
  return found.violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ html }) => html.slice(0, 100))}`);
}
