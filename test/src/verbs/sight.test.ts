import { gameOf, rule, texts } from '../../support/small-world.ts';

const parts = {
  things: {
    tank: { in: 'hall', container: true, transparent: true, openable: true, fixed: true },
    pearl: { in: 'tank' },
    newt: { in: 'tank', alive: true },
    cane: { in: 'player' },
  },
  people: { Ada: { in: 'hall' } },
  ...rule({ 'try.*': { actions: { instead: 'Heard.' } } }),
};

test.each([
  'x pearl',
  'read pearl',
  'look under pearl',
  'show pearl to ada',
  'show cane to newt',
  'point at pearl',
  'point cane at pearl',
  'wave to newt',
  'wave cane at pearl',
  'compare pearl with newt',
  'count pearl',
  'photograph pearl',
  'listen to newt',
  'talk to newt',
  'ask newt about water',
  'say boo to newt',
  'nod to newt',
  'distract newt with cane',
])('"%s" works through glass', (line) => {
  expect(gameOf(parts).send(line).text).toBe('Heard.');
});

test.each([
  'take pearl',
  'touch newt',
  'smell pearl',
  'wave pearl',
  'wave pearl at ada',
  'point pearl at ada',
  'give pearl to ada',
  'distract ada with pearl',
])('"%s" is stopped by glass', (line) => {
  expect(gameOf(parts).send(line).text).toBe('The tank is closed, and in the way.');
});

test('the glass that is named is the one around what must be touched', () => {
  const vial = { in: 'hall', container: true, transparent: true, openable: true };
  const game = gameOf({ things: { ...parts.things, vial, crumb: { in: 'vial' } } });
  expect(game.send('distract newt with crumb').text).toBe('The vial is closed, and in the way.');
});

test("a gesture with a world's own reply still works through glass", () => {
  const verbs = { photograph: { grammar: ['shutter X'], reply: 'Click.' } };
  expect(gameOf({ things: parts.things, verbs }).send('shutter pearl').text).toBe('Click.');
});

describe('look through', () => {
  const lattice = { in: 'hall', scenery: true, description: 'Geese cross the green.' };

  test('shows the view, of a thing or a detail', () => {
    const game = gameOf({ things: { lattice }, details: { skylight: 'Clouds.' } });
    expect(texts(game, 'look through lattice', 'peer through skylight', 'look out through lattice')).toEqual([
      'Geese cross the green.',
      'Clouds.',
      'Geese cross the green.',
    ]);
  });

  test('shows what is behind glass', () => {
    expect(gameOf({ things: parts.things }).send('look through tank').text).toMatch(/a newt and a pearl/);
  });

  const heardAs = (event) => {
    const on = { [event]: { guard: { thingIs: 'lattice' }, actions: { instead: 'A fox!' } } };
    return gameOf({ things: { lattice }, ...rule(on) }).send('look through lattice').text;
  };

  test('is heard by a puzzle that waits for examining', () => {
    expect(heardAs('try.examine')).toBe('A fox!');
  });

  test('is heard by a puzzle that waits for searching', () => {
    expect(heardAs('try.search')).toBe('A fox!');
  });

  test("gives a thing's own reply to searching", () => {
    const papers = { in: 'hall', description: 'Yellowed.', replies: { search: 'Only bills.' } };
    expect(gameOf({ things: { papers } }).send('look through papers').text).toBe('Only bills.');
  });
});
