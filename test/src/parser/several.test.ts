import { commandsSent, newGame } from '../../support/game.ts';

const [here, held] = [{ in: 'yard' }, { in: 'player' }];
const world = {
  format: 1,
  id: 'yard',
  title: 'Yard',
  player: here,
  rooms: { yard: { details: { gravel: 'Grey.' } } },
  people: { eve: here, max: here },
  things: {
    ...Object.fromEntries([1, 2, 3].map((n) => [`nut${n}`, { ...held, name: 'nut' }])),
    cap: held,
    key: held,
    pump: { ...here, scenery: true },
    bin: { ...here, name: 'bin 4', fixed: true },
    pipe: { in: 'max' },
  },
};

test.each([
  ['give nut to eve and max', 'give nut1 eve, give nut2 max'],
  ['give a nut to everyone', 'give nut1 eve, give nut2 max'],
  ['give eve and max a nut', 'give nut1 eve, give nut2 max'],
  ['give nuts to max and eve', 'give nut1 max, give nut2 eve, give nut3 max'],
  ['give cap and key to eve and max', 'give cap eve, give key max'],
  ['give cap to eve and key to max', 'give cap eve, give key max'],
  ['give cap to eve and look', 'give cap eve, look'],
  ['show key to eve and max', 'show key eve, show key max'],
  ['show all to eve', 'show cap eve, show key eve, show nut1 eve'],
  ['x all', 'examine eve, examine max, examine bin, examine cap, examine key, examine nut1'],
  ['look at everything except nuts, eve and max', 'examine bin, examine cap, examine key'],
])('"%s" is %s', (line, commands) => {
  expect(commandsSent(newGame(world), line)).toBe(commands);
});

test.each([
  ['give key to eve and max', 'You have only one of those, for two people. Say who is to have it.'],
  ['give key to eve and pump', 'You can name only one thing there.'],
  ['cut cap with nuts', 'You can name only one thing there.'],
])('"%s" does nothing, and says: %s', (line, text) => {
  const game = newGame(world);
  const { state } = game;
  expect(game.send(line)).toMatchObject({ outcome: 'unclear', text });
  expect(game.state).toBe(state);
});

test.each([
  ['bin 4', {}, 'bin 4', 'Bin 4'],
  ['plan B', {}, 'plan B', 'Plan B'],
  ['volume XIV', {}, 'volume XIV', 'Volume XIV'],
  ['ticket no. 7', {}, 'ticket no. 7', 'Ticket no. 7'],
  ['Colt 45', { article: 'a' }, 'a Colt 45', 'The Colt 45'],
  ['9 iron', {}, 'a 9 iron', 'The 9 iron'],
  ['pack of 12', {}, 'a pack of 12', 'The pack of 12'],
])('a thing called "%s" with %j is listed as "%s"', (name, traits, listed, subject) => {
  const game = newGame({ ...world, people: {}, things: { it: { ...here, name, fixed: true, ...traits } } });
  expect(game.opening.text).toContain(`Things: ${listed}.`);
  expect(game.send(`take ${listed}`).text).toBe(`${subject} is not something you can carry.`);
});
