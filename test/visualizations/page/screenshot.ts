// Retakes the README's picture of the page: npm run build && node scripts/run.js test/visualizations/page/screenshot.ts
import { launchBrowser, openPage } from '../../support/browser.ts';
import { startInspected } from '../../support/running.ts';

const game = await startInspected(['play', 'cave', '--inspect', '--no-open', '--seed', '7']);
const browser = await launchBrowser();
try {
  const { page } = await openPage(browser, game.address, {
    viewport: { width: 1400, height: 850 },
    deviceScaleFactor: 1.5,
  });
  for (const line of ['take lantern', 'east', 'move stone']) game.type(line);
  await page.locator('main .canvas .state[data-mark=refused]').waitFor();
  await page.locator('.ways .advice').waitFor();
  await page.getByLabel('Dismiss the guide').click();
  await page.locator('.tile svg').nth(7).waitFor();
  await page.screenshot({ path: 'docs/pictures/visualizer.png' });
} finally {
  await browser.close();
  await game.stop();
}
