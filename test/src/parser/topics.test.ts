import { instead, topicIs } from '../../../src/puzzle/vocabulary.ts';
import { newGame } from '../../support/game.ts';

function opens(code, typed) {
  const game = newGame({
    format: 1,
    id: 'vault',
    title: 'Vault',
    player: { in: 'vault' },
    rooms: { vault: {} },
    things: { wheel: { in: 'vault', fixed: true } },
    puzzles: [{ id: 'lock', on: { 'try.setTo': { guard: topicIs(code), actions: instead('Click.') } } }],
  });
  return game.send(`set wheel to ${typed}`).text.includes('Click.');
}

test.each([
  ['52', '52'],
  ['52', '52.'],
  ['52', 'number 52 please'],
  ['52', 'fifty-two'],
  ['-52', '-52'],
  ['-52', '−52'],
  ['-52', 'minus 52'],
  ['52.5', '52.5'],
  ['1200', '1,200'],
  ['4 8 15', '4-8-15'],
  ['4 8 15', '4, 8, 15'],
  ['two', '2'],
  ['channel 5', 'channel five'],
  ['one ring', 'one ring and two towers'],
])('the topic "%s" is heard in "%s"', (code, typed) => {
  expect(opens(code, typed)).toBe(true);
});

test.each([
  ['52', '51 52 53'],
  ['52', '51,52'],
  ['52', '52 or 53'],
  ['52', '52 52'],
  ['52', '-52'],
  ['52', 'minus 52'],
  ['52', '52.5'],
  ['52', '0.52'],
  ['52', '1/52'],
  ['52', '52 thousand'],
  ['52', '52 and a half'],
  ['52', '052'],
  ['-52', '52'],
  ['two', 'fifty two'],
  ['two', 'one two three'],
  ['4 8 15', '4 8 15 16'],
  ['channel 5', 'channel 5 channel 6'],
])('the topic "%s" is not heard in "%s"', (code, typed) => {
  expect(opens(code, typed)).toBe(false);
});
