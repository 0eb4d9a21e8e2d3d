import { gameOf, rule, texts } from '../../support/small-world.ts';

const things = {
  satchel: { in: 'player', container: true },
  token: { in: 'satchel' },
  mitten: { in: 'satchel', wearable: true },
  cape: { in: 'player', worn: true },
  brick: { in: 'hall' },
  urn: { in: 'hall', container: true, fixed: true },
  ledge: { in: 'hall', supporter: true, fixed: true },
};
const laden = (parts) => gameOf({ carryLimit: 1, things, people: { Ada: { in: 'hall' } }, ...parts });
const inventoryOf = (game) => game.send('i').text;
const FULL = "You can't carry more than one thing. Set something down first.";

describe.each([true, false])('with full hands, where implicit is %s', (implicit) => {
  test.each([
    ['give token to ada', 'You give the token to Ada.'],
    ['drop token', 'Dropped.'],
    ['put token in urn', 'You put the token in the urn.'],
    ['put token on ledge', 'You put the token on the ledge.'],
    ['use token on urn', 'You put the token in the urn.'],
    ['wear mitten', 'You put on the mitten.'],
    ['drop cape', 'Dropped.'],
    ['empty satchel', 'Dropped.'],
    ['give cape to ada', 'You give the cape to Ada.'],
    ['put cape in satchel', 'You put the cape in the satchel.'],
  ])('"%s" works', (line, reply) => {
    const { text, outcome } = laden({ implicit }).send(line);
    expect([outcome, text.split('\n').at(-1)]).toEqual(['done', reply]);
  });

  test.each(['take token', 'take off cape', 'take brick'])('"%s" is refused', (line) => {
    expect(laden({ implicit }).send(line).text).toBe(FULL);
  });

  test.each([
    ['token', 'refuse', 'put the token back.'],
    ['token', 'instead', 'put the token back.'],
    ['cape', 'refuse', 'put the cape back on.'],
  ])('the %s goes back when a puzzle says "%s"', (thing, verdict, ending) => {
    const game = laden({ implicit, ...rule({ 'try.give': { actions: { [verdict]: 'No.' } } }) });
    const before = inventoryOf(game);
    expect(game.send(`give ${thing} to ada`).text).toContain(`Your hands are full, so you ${ending}`);
    expect(inventoryOf(game)).toBe(before);
  });

  test('a puzzle finds the thing in hand, and may keep it', () => {
    const guard = { at: { thing: 'token', in: 'player' } };
    const game = laden({
      implicit,
      ...rule({ 'try.give': { guard, actions: { instead: 'Paid.', remove: 'token' } } }),
    });
    expect(game.send('give token to ada').text).toMatch(/Paid\.$/);
  });

  test('it goes on the floor if what held it is gone', () => {
    const pouch = { in: 'satchel', container: true };
    const on = { 'try.give': { actions: { refuse: 'No.', remove: 'pouch' } } };
    const game = laden({ implicit, things: { ...things, pouch, token: { in: 'pouch' } }, ...rule(on) });
    expect(game.send('give token to ada').text).toMatch(/so you put the token down\.$/);
    expect(game.view().things).toContain('token');
  });
});

test('full hands move a thing from the floor to a container, and empty a bag', () => {
  const game = laden({ implicit: true });
  expect(texts(game, 'put brick in urn', 'empty satchel')[0]).toMatch(/You put the brick in the urn\.$/);
  expect(game.view().carrying).toEqual(['cape', 'satchel']);
});

test('without implicit actions, hands that have room must still take a thing out first', () => {
  expect(laden({ carryLimit: 2 }).send('drop token').text).toBe(
    'You would have to take the token out first.',
  );
});

test('a player whom a rule has overloaded moves nothing by failing to drop it, and can drop what they wear', () => {
  const game = gameOf({
    carryLimit: 1,
    things: {
      coat: { in: 'player', wearable: true, worn: true },
      cup: { in: 'player' },
      shelf: { in: 'hall', supporter: true, fixed: true },
      bust: { in: 'shelf', fixed: true },
      prize: {},
    },
    ...rule({ 'did.wave': { actions: { place: { thing: 'prize', in: 'player' } } } }),
  });
  texts(game, 'wave', 'drop bust', 'drop coat');
  const { bust, coat } = game.stateById().things;
  expect([bust.in, coat.in]).toEqual(['shelf', 'hall']);
});
