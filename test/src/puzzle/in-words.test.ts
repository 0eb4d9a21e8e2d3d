import '../../../src/puzzle/vocabulary.ts';
import { guardWords } from '../../../src/puzzle/guard.ts';

const is = (type, params) => ({ type, params });
const not = (guard) => is('not', guard);
const [sword, lair, dark] = [is('carrying', 'sword'), is('inRoom', 'lair'), is('dark', true)];

test.each([
  [is('secondIs', 'dragon'), 'second thing is dragon', 'second thing is not dragon'],
  [is('verbIs', ['cut', 'hit', 'rub']), 'verb is cut, hit or rub', 'verb is not cut, hit or rub'],
  [is('headingTo', ['lair', 'hoard']), 'heading to lair or hoard', 'not heading to lair or hoard'],
  [is('cameFrom', 'lair'), 'came from lair', 'did not come from lair'],
  [is('noExit', true), 'there is no exit that way', 'there is an exit that way'],
  [dark, 'it is dark', 'there is light'],
  [is('dark', false), 'there is light', 'it is dark'],
  [sword, 'carrying sword', 'not carrying sword'],
  [is('carryingMoreThan', 2), 'carrying more than 2', 'carrying at most 2'],
  [is('present', 'cat'), 'cat is here', 'cat is not here'],
  [is('at', { thing: 'key', in: 'lair' }), 'key is at lair', 'key is not at lair'],
  [is('lit', 'lamp'), 'lamp is lit', 'lamp is not lit'],
  [is('switchedOn', 'fan'), 'fan is switched on', 'fan is not switched on'],
  [is('counter', { name: 'n', is: 0 }), 'n = 0', 'n ≠ 0'],
  [is('counter', { name: 'n', atLeast: 1, atMost: 3 }), 'n ≥ 1 and n ≤ 3', 'n < 1 or n > 3'],
  [is('inState', ['a.x', 'a.y.z']), 'a is x or y.z', 'a is not x or y.z'],
  [is('inState', ['a.x', 'b.y']), 'a is x or b is y', 'a is not x and b is not y'],
  [is('all', [sword, not(lair)]), 'carrying sword and not in lair', 'not carrying sword or in lair'],
])('%j reads "%s", and its negative "%s"', (guard, words, negative) => {
  expect([guard, not(guard), not(not(guard))].map(guardWords)).toEqual([words, negative, words]);
});

test.each([
  [[sword, is('any', [lair, dark])], 'carrying sword and (in lair or it is dark)'],
  [[sword, not(is('any', [lair, dark]))], 'carrying sword and not in lair and there is light'],
  [[sword, is('any', [lair])], 'carrying sword and in lair'],
  [[sword, is('inState', ['a.x', 'b.y'])], 'carrying sword and (a is x or b is y)'],
  [[sword, not(is('headingTo', ['lair', 'hoard']))], 'carrying sword and not heading to lair or hoard'],
])('brackets go only where "and" and "or" meet: %#', (parts, words) => {
  expect(guardWords(is('all', parts))).toBe(words);
});
