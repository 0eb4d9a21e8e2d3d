import { chromium } from 'playwright-core';
import { findProgram } from './programs.ts';

export const CHROMIUM =
  process.env.CHROME_PATH ||
  findProgram('chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable');

const QUIET = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-sync',
  '--disable-quic',
  '--no-first-run',
];

export const launchBrowser = () => chromium.launch({ executablePath: CHROMIUM, args: QUIET });

/** Opens an address. `complaints` collects what the console says, and each request that leaves the origin. */
export async function openPage(browser, address, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, ...options });
  const complaints = [];
  const { host } = new URL(address);
  const check = (url) =>
    new URL(url.replace(/^blob:/, '')).host === host || complaints.push(`request to ${url}`);
  page.on('console', (message) => complaints.push(message.text()));
  page.on('pageerror', (error) => complaints.push(String(error.stack)));
  page.on('request', (request) => check(request.url()));
  page.on('websocket', (socket) => check(socket.url()));
  await page.goto(address);
  return { page, complaints };
}
