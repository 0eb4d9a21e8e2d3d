import { not, dark } from '../../../src/puzzle/vocabulary.ts';
import { newGame } from '../../support/game.ts';

test('the parts of a text are joined with spaces, except before punctuation', () => {
  const description = [
    'A den',
    { if: not(dark), then: ', glinting' },
    { if: dark, then: 'unseen' },
    '.',
    'Go on.',
  ];
  const den = { format: 1, id: 'den', title: 'Den', player: { in: 'den' }, rooms: { den: { description } } };
  expect(newGame(den).opening.text).toBe('Den\nA den, glinting. Go on.');
});
