import { MOST_PARAGRAPHS, Scrollback } from '../../../../ui/terminal/adventure/story/scrollback.ts';
import { wrap } from '../../../../ui/terminal/kit/wrap.ts';

const SIZE = { width: 8, height: 3 };
const numbered = (count, from = 0) => Array.from({ length: count }, (_, n) => ({ text: `line ${from + n}` }));

function storyOf(paragraphs) {
  const rowsOf = jest.fn(({ text }, width) => wrap(text, width));
  const story = new Scrollback(rowsOf);
  story.add(paragraphs);
  return { story, rowsOf };
}

test('the end of the story shows, and only that much is wrapped', () => {
  const { story, rowsOf } = storyOf(numbered(10_000));
  expect(story.window({ width: 20, height: 2 })).toEqual({ rows: ['line 9998', 'line 9999'], below: false });
  expect(rowsOf).toHaveBeenCalledTimes(2);
});

test('scrolling goes by wrapped rows, and stops at both ends', () => {
  const { story } = storyOf([{ text: 'one two three four' }, ...numbered(2)]);
  story.scroll(-1, SIZE);
  expect(story.window(SIZE)).toEqual({ rows: ['three', 'four', 'line 0'], below: true });
  story.scroll(-99, SIZE);
  expect(story.window(SIZE).rows[0]).toBe('one two');
  story.scroll(99, SIZE);
  expect(story.window(SIZE)).toEqual({ rows: ['four', 'line 0', 'line 1'], below: false });
});

test('a reader who has scrolled back keeps the place through new text and a resize', () => {
  const { story } = storyOf(numbered(20));
  story.scroll(-10, SIZE);
  story.add(numbered(5, 20));
  expect(story.window({ width: 30, height: 2 }).rows).toEqual(['line 7', 'line 8']);
});

test('a long text can be shown from its start, and a short one is simply added', () => {
  const { story } = storyOf(numbered(5));
  story.add(numbered(1, 5), true);
  expect(story.window(SIZE)).toEqual({ rows: ['line 3', 'line 4', 'line 5'], below: false });
  story.add(numbered(9, 6), true);
  expect(story.window(SIZE)).toEqual({ rows: ['line 6', 'line 7', 'line 8'], below: true });
});

test('the oldest paragraphs are dropped at the limit', () => {
  const { story } = storyOf(numbered(2 * MOST_PARAGRAPHS));
  const size = { width: 20, height: 1 };
  story.scroll(-3 * MOST_PARAGRAPHS, size);
  expect(story.window(size).rows).toEqual([`line ${MOST_PARAGRAPHS}`]);
});
