// Retakes the workbench's picture: npm run build && node scripts/run.js test/visualizations/page/workbench/screenshot.ts
import { launchBrowser, openPage } from '../../../support/browser.ts';
import { startInspected } from '../../../support/running.ts';

const workbench = await startInspected(['inspect', 'test/fixtures/worlds/mill.yaml', '--no-open']);
const browser = await launchBrowser();
try {
  const { page } = await openPage(browser, workbench.address, {
    viewport: { width: 1280, height: 800 },
    reducedMotion: 'reduce',
  });
  await page.getByLabel('Dismiss the guide').click();
  await page.getByText('Finished: faults found').waitFor();
  await page.locator('button.finding', { hasText: 'Dead end 1' }).press('Enter');
  await page.locator('main .canvas .badge', { hasText: 'fatal move' }).waitFor();
  await page.locator('.fatal-room').waitFor();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: 'docs/pictures/workbench.png' });
} finally {
  await browser.close();
  await workbench.stop();
}
