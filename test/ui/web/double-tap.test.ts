import { CHROMIUM } from '../../support/browser.ts';
import { slowTest } from '../../support/full.ts';
import { describeWith } from '../../support/programs.ts';
import { button, cave, offered, PHONE, published, status, type, visitors } from './playing.ts';

const QUICK_MS = 150;
const DELIBERATE_MS = 900;

/** Presses through the browser's own input. Each press states its time, so a slow machine changes nothing. */
async function pointerOn(page, device) {
  const browser = await page.context().newCDPSession(page);
  let timestamp = Date.now() / 1000;
  await page.evaluate(() => {
    globalThis.lifts = 0;
    addEventListener('click', () => globalThis.lifts++, { capture: true });
  });
  let presses = 0;
  async function pressAt(spot, after) {
    timestamp += after / 1000;
    if (device === 'touch') {
      await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [spot], timestamp });
      await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [], timestamp });
    } else {
      for (const type of ['mousePressed', 'mouseReleased'])
        await browser.send('Input.dispatchMouseEvent', {
          type,
          ...spot,
          button: 'left',
          clickCount: 1,
          timestamp,
        });
    }
    await page.waitForFunction((count) => globalThis.lifts === count, ++presses);
  }
  let spot;
  return {
    async press(name, after = DELIBERATE_MS) {
      await button(page, name).scrollIntoViewIfNeeded();
      const { x, y, width, height } = await button(page, name).boundingBox();
      await pressAt((spot = { x: x + width / 2, y: y + height / 2 }), after);
    },
    /** Presses where the button covers the place of another. */
    async pressOver(name, other) {
      const box = await button(page, name).boundingBox();
      await pressAt(
        (spot = { x: Math.max(box.x, other.x) + 6, y: Math.max(box.y, other.y) + 6 }),
        DELIBERATE_MS,
      );
    },
    /** A finger never lands on quite the same pixel. */
    again: (after = QUICK_MS) => pressAt({ x: spot.x + 2, y: spot.y - 2 }, after),
    /** The label of the button that is now where the last was pressed. */
    under: () =>
      page.evaluate(({ x, y }) => document.elementFromPoint(x, y).closest('button')?.textContent, spot),
  };
}

describeWith('Chromium', CHROMIUM, 'a double tap', () => {
  const visitor = visitors();

  describe.each(['touch', 'mouse'])('by %s', (device) => {
    async function opened(place) {
      const page = await (
        await visitor(device === 'touch' ? PHONE : { viewport: PHONE.viewport })
      ).open(place);
      return { page, ...(await pointerOn(page, device)) };
    }

    slowTest('on Delete erases nothing, and a deliberate second tap does', async () => {
      const { page, press, again, under } = await opened(cave());
      await type(page, 'save');
      await press('Menu');
      await again();
      await press('Delete cave');
      await again();
      expect(await under()).toBe('Sure?');
      await again(DELIBERATE_MS);
      expect(await page.locator('.saves li').count()).toBe(0);
    });

    slowTest('on a verb does not also press the button that takes its place', async () => {
      const { page, press, pressOver, again, under } = await opened(cave());
      const east = await button(page, 'east').boundingBox();
      await press('brass lantern');
      await pressOver('take', east);
      expect(await under()).toBe('east');
      await again();
      expect(await status(page)).toBe('Cave Mouth Score 0/100 Turn 1');
    });

    slowTest('on a button that stays put counts twice, and a quick tap elsewhere counts', async () => {
      const { page, press, again } = await opened(cave());
      await press('wait');
      for (let i = 0; i < 3; i++) await again();
      await press('Undo', QUICK_MS);
      await again();
      await press('chocolate', QUICK_MS);
      expect(await offered(page)).toContain('examine');
      await press('examine', QUICK_MS);
      expect(await status(page)).toMatch(/Turn 3$/);
    });

    slowTest("on the race's Start does not pause it", async () => {
      const { page, press, again, under } = await opened(published('race', '--seed', '7'));
      await press('Slower');
      await press('Start');
      await again();
      expect(await under()).toBe('Pause');
      await again(DELIBERATE_MS);
      expect(await page.textContent('.primary')).toBe('Resume');
    });
  });

  slowTest('is no concern of the keyboard', async () => {
    const page = await (await visitor()).open(cave());
    await type(page, 'save');
    await button(page, 'Menu').click();
    await button(page, 'Delete cave').click();
    await page.keyboard.press('Enter');
    expect(await page.locator('.saves li').count()).toBe(0);
  });
});
