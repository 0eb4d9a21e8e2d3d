import { newGame, play } from '../../support/game.ts';

const here = { in: 'hall' };
const held = { in: 'player' };
const world = {
  format: 1,
  id: 'inn',
  title: 'Inn',
  player: here,
  rooms: {
    hall: { exits: { up: 'landing' }, details: { stairs: 'Oak.', tapestry: 'Worn.' } },
    landing: {},
  },
  people: { ann: { ...here, topics: { weather: 'Wet.' } }, bob: here },
  things: {
    key: { ...here, name: 'brass key' },
    spare: { ...held, name: 'iron key' },
    ...Object.fromEntries([1, 2, 3].map((n) => [`gold-${n}`, { ...held, name: 'gold coin' }])),
    silver: { ...here, name: 'silver coin' },
    ...Object.fromEntries([1, 2].map((n) => [`ticket-${n}`, { ...here, name: `ticket no. ${n}` }])),
    table: { ...here, supporter: true, fixed: true },
    box: { ...here, container: true },
  },
};
const after = (lines, more = {}) => play(newGame({ ...world, ...more }), ...lines.split(' / '));

test.each([
  ['drop key', 'drop iron key'],
  ['put key in box', 'put iron key in box'],
  ['take key / drop key', 'take brass key / drop brass key'],
  ['drop all except key', 'drop all except iron key'],
  ['drop one coin', 'drop one gold coin'],
  ['drop two coins', 'drop two gold coins'],
  ['take tickets', 'take ticket 1 and ticket 2'],
  ['leave iron key on table', 'put iron key on table'],
  ['leave iron key in box', 'put iron key in box'],
  ['leave iron key on the floor', 'drop iron key'],
  ['go up the stairs', 'up'],
  ['up / go down the stairs', 'up / down'],
  ['up / descend steps', 'up / down'],
  ['give iron key / ann, tell me about weather', 'ask ann about weather'],
])('"%s" does as "%s"', (lines, plain) => {
  const { outcome, text, carrying } = after(plain);
  expect(outcome).toBe('done');
  expect(after(lines)).toMatchObject({ outcome, text, carrying });
});

test.each([
  ['climb up tapestry', 'Climbing the tapestry would get you nowhere.'],
  ['up / go up the stairs', "You can't go that way."],
  ['ask about weather', 'Whom do you want to ask about weather?\n1 - Ann\n2 - Bob'],
])('"%s" answers: %s', (lines, text) => {
  expect(after(lines).text).toBe(text);
});
