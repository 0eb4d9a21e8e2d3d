import { editWords } from '../../../../ui/host/games/edits.ts';

const world = { title: 'W', rooms: { hall: {}, den: {} }, puzzles: [{ id: 'cat', initial: 'a' }] };
const many = Object.fromEntries([...'abcdefg'].map((id) => [id, {}]));

test.each([
  [{}, 'The world is the same.'],
  [{ rooms: { den: {}, hall: {} } }, 'Changed only the order.'],
  [{ title: 'X', puzzles: [{ id: 'cat', initial: 'b' }] }, 'Changed "title" and puzzle "cat".'],
  [
    { rooms: { hall: {}, loo: {} }, puzzles: undefined },
    'Added room "loo". Removed room "den" and puzzle "cat".',
  ],
  [{ things: many }, 'Added thing "a", thing "b", thing "c", thing "d" and 3 more.'],
])('an edit is told by the parts that it touched: %j', (edit, words) => {
  expect(editWords(world, { ...world, ...edit })).toBe(words);
});
