import { until } from '../../support/running.ts';

/** The names of the stage's states that carry one of these marks. */
export const statesMarked = (page, ...marks) =>
  page
    .locator(marks.map((mark) => `main .canvas .state[data-mark=${mark}]:not(.root) > .name`).join())
    .allTextContents();

export const activeStates = (page) => statesMarked(page, 'active', 'refused');

export const textOf = async (page, selector) =>
  (await page.locator(selector).allInnerTexts()).join(' ').replace(/\s+/g, ' ');

/** Waits for the page to catch up, then asserts. */
export async function eventually(read, expected) {
  let last;
  const matches = async () => {
    try {
      expect((last = await read())).toEqual(expected);
      return true;
    } catch {
      return false;
    }
  };
  await until(matches).catch(() => expect(last).toEqual(expected));
}

export const sees = (page, selector, text) =>
  eventually(() => textOf(page, selector), expect.stringContaining(text));
