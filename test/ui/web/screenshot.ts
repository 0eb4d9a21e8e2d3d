// Redraws docs/pictures/published.png: node scripts/run.js test/ui/web/screenshot.ts
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launchBrowser } from '../../support/browser.ts';

const path = join(mkdtempSync(join(tmpdir(), 'questchart-')), 'cave.html');
execFileSync(process.execPath, ['dist/questchart.js', 'publish', 'cave', '--seed', '1', '--out', path]);
const browser = await launchBrowser();

async function phone(colorScheme, taps) {
  const page = await browser.newPage({
    viewport: { width: 375, height: 700 },
    hasTouch: true,
    isMobile: true,
    colorScheme,
  });
  await page.goto(pathToFileURL(path).href);
  for (const name of taps) {
    await page.getByRole('button', { name, exact: true }).tap();
    // Or the next could be taken for a double tap.
    await page.waitForTimeout(600);
  }
  await page.waitForTimeout(1000);
  return `<img style="margin:6px;border-radius:12px" src="data:image/png;base64,${(await page.screenshot()).toString('base64')}">`;
}

const phones = [
  await phone('light', []),
  await phone('light', ['east', 'stone', 'move', 'chocolate']),
  await phone('dark', ['Map', 'east', 'east', 'east']),
];
const page = await browser.newPage({ viewport: { width: 3 * 387, height: 712 } });
await page.setContent(`<body style="margin:0;display:flex;background:#8a8f98">${phones.join('')}`);
await page.screenshot({ path: 'docs/pictures/published.png' });
await browser.close();
rmSync(dirname(path), { recursive: true });
