import { directionIs, instead, thingIs } from '../../../src/puzzle/vocabulary.ts';
import { newGame, play } from '../../support/game.ts';

const here = { in: 'galley' };
const told = (name, place = 'galley', more = {}) => ({ name, in: place, description: `<${name}>`, ...more });
const world = {
  format: 1,
  id: 'ship',
  title: 'Ship',
  player: here,
  rooms: {
    galley: {
      exits: {
        east: { to: 'hold', name: 'hatch', description: '<east>' },
        west: { to: 'deck', name: 'hatch' },
      },
      details: {
        'stove, flue, iron pans': 'Black.',
        'hot tap': '<hot>',
        'cold tap': '<cold>',
        beard: '<beard>',
      },
    },
    hold: { name: 'Hold No. 2', exits: { north: 'bar' } },
    deck: {},
    bar: { name: 'Rose and Crown' },
  },
  people: {
    ida: { ...here, pronoun: 'her' },
    meg: { ...here, pronoun: 'her' },
    tom: { ...here, pronoun: 'him' },
  },
  things: {
    'red-cap': told('red cap', 'ida'),
    'blue-cap': told('blue cap', 'meg'),
    'grey-cap': told('grey cap', 'tom'),
    'old-cap': told('old cap', 'player', { wearable: true }),
    purse: { in: 'player', container: true },
    signet: told('gold ring', 'purse'),
    pearl: { in: 'purse' },
    shelf: { ...here, supporter: true, fixed: true },
    band: told('iron ring', 'shelf'),
    pot: { ...here, container: true, fixed: true },
    chest: { ...here, container: true, openable: true, fixed: true },
    ...Object.fromEntries([1, 2, 3].map((n) => [`knife-${n}`, { ...here, name: 'knife' }])),
    lamp: { ...here, lit: true },
    spare: { ...here, name: 'lamp', lit: false },
    'bunk-2': told('bunk 2', 'galley', { fixed: true }),
    'bunk-21': told('bunk twenty-one', 'galley', { fixed: true }),
    port: told('north-east porthole', 'galley', { scenery: true }),
    tongs: { ...here, plural: true },
    crank: { ...here, fixed: true },
    cruet: told('salt and pepper'),
  },
};
const after = (lines, game = newGame(world)) => play(game, ...lines.split(' / '));

test.each([
  ["x ida's cap", '<red cap>'],
  ['x megs cap', '<blue cap>'],
  ['x his cap', '<grey cap>'],
  ['x my cap', '<old cap>'],
  ['x meg / x her cap', '<blue cap>'],
  ['x meg / ask ida for her cap', 'Ida hands you the red cap.'],
  ['ask tom for cap', 'Tom hands you the grey cap.'],
  ["ask tom for cap / x tom's cap", '<grey cap>'],
  ["x tom's beard", '<beard>'],
  ['x cap of tom', '<grey cap>'],
  ["x ida's and meg's caps", 'red cap: <red cap>\nblue cap: <blue cap>'],
  ['x the caps of tom and meg', 'grey cap: <grey cap>\nblue cap: <blue cap>'],
  ["x ida and meg's cap", 'Ida: Ida is carrying a red cap.\nblue cap: <blue cap>'],
  ['x bunk no. 2', '<bunk 2>'],
  ['x bunk2', '<bunk 2>'],
  ['x northeast port hole', '<north-east porthole>'],
  ['take pearl from chest', 'The chest is closed.'],
  ["x tom's pearl", 'Tom has no "pearl".'],
  ['x the cap that tom has', '<grey cap>'],
  ['x cap held by meg', '<blue cap>'],
  ['x meg / x the cap she is holding', '<blue cap>'],
  ['wear old cap / x cap / the one i am wearing', '<old cap> You are wearing the old cap.'],
  ['x ring in purse', '<gold ring>'],
  ['x the ring that is on the shelf', '<iron ring>'],
  ['x purse / x ring in it', '<gold ring>'],
  ['put ring on shelf in pot', "You aren't carrying the iron ring."],
  ['take pearl on shelf', 'The pearl is not on the shelf.'],
  ['x tongs on the floor', 'You see nothing special about the tongs.'],
  ['x bunk two', '<bunk 2>'],
  ['x bunk 21', '<bunk twenty-one>'],
  ['x bunk number 2', '<bunk 2>'],
  ['x ne porthole', '<north-east porthole>'],
  ['x east hatch', '<east>'],
  ['x unlit lamp', 'The lamp is unlit.'],
  ['x tongs / take it', 'Taken.'],
  ['x crank / push them', 'You push the crank. Nothing comes of it.'],
  ['climb flue', 'Climbing the flue would get you nowhere.'],
  ['take pans', 'The iron pans are not something you can carry.'],
  ['x flue / take it', 'The flue is not something you can carry.'],
  ['take all from pot', 'The pot is empty.'],
  ['take all from chest', 'The chest is closed.'],
  ['take everything in the pot', 'The pot is empty.'],
  ['take tongs and all from pot', 'The pot is empty.'],
  ['take all from pot and tongs', 'The pot is empty.'],
  ['x all in purse', 'gold ring: <gold ring>\npearl: You see nothing special about the pearl.'],
  ['x all knives', 'knife: You see nothing special about the knife.'],
  ['x knives', 'You see nothing special about the knife.'],
  ['x hot and cold taps', 'hot tap: <hot>\ncold tap: <cold>'],
  ['x hot tap / x the other one', '<cold>'],
  ['take tongs / take another', 'There are no more of those here.'],
  ['take five knives', 'There are only three of those here.'],
  ['take knife / drop 2 knives', 'There is only one of those to do that with.'],
  ['wear old cap with tongs', 'That verb does not go with "with the tongs". Name only the old cap.'],
  ['go up flue', 'Climbing the flue would get you nowhere.'],
  ['light lamp', 'You light the lamp.'],
  ['put down crank', 'There is no call to lower the crank.'],
  ['leave pot', 'You are not in the pot.'],
  ['get out of the pot', 'You are not in the pot.'],
  ['clear shelf', 'The shelf is now a little cleaner.'],
  ['take galley', 'Galley is where you are. Name something that is here.'],
  ['go to north wing', 'You have been to no place called "north wing".'],
])('"%s" answers: %s', (lines, text) => {
  expect(after(lines).text).toBe(text);
});

test.each([
  ['take knife', ['knife']],
  ['take knife. g', ['knife', 'knife']],
  ['take knife and knife', ['knife', 'knife']],
  ['take one knife', ['knife']],
  ['take 2 knives', ['knife', 'knife']],
  ['take two of the knives', ['knife', 'knife']],
  ['take a couple of knives', ['knife', 'knife']],
  ['take knives', ['knife', 'knife', 'knife']],
  ['take all three knives', ['knife', 'knife', 'knife']],
  ['take all the knives / drop two of them', ['knife']],
  ['take knives / drop two', ['knife']],
  ['take all knives but one', ['knife', 'knife']],
  ['take all knives except two knives', ['knife']],
  ['take a pair of tongs', ['tongs']],
  ['take all the rings that are on the shelf', ['iron ring']],
  ['take knife / take another', ['knife', 'knife']],
  ['take knife / take one more knife', ['knife', 'knife']],
  ['take knife / take two more', ['knife', 'knife', 'knife']],
  ['take knife / take the rest', ['knife', 'knife', 'knife']],
  ['take knives / drop them all', []],
  ['take knives except one', ['knife', 'knife']],
  ['take the knives but not the tongs', ['knife', 'knife', 'knife']],
  ['take tongs / take two knives / drop both', ['tongs']],
  ['take two knives / drop one / drop the other', []],
  ['take tongs and all knives', ['knife', 'knife', 'knife', 'tongs']],
  ['take a few knives', ['knife', 'knife', 'knife']],
  ['take all knives and tongs', ['knife', 'knife', 'knife', 'tongs']],
  ['take tongs, salt and pepper and two knives', ['knife', 'knife', 'salt and pepper', 'tongs']],
  ['take tongs and all on the shelf', ['iron ring', 'tongs']],
  ['take knives / put two knives in pot / take all from pot / drop knife', ['knife', 'knife']],
])('"%s" gets %j', (lines, gained) => {
  const before = ['gold ring', 'old cap', 'pearl', 'purse'];
  const { outcome, carrying } = after(lines);
  expect([outcome, carrying.filter((name) => !before.includes(name))]).toEqual(['done', gained]);
});

test.each([
  ['take all from purse', 'take gold ring and pearl'],
  ['take everything out of my purse', 'take gold ring and pearl'],
  ['take all in purse', 'take gold ring and pearl'],
  ['take all from purse except ring in purse', 'take all from purse but gold ring'],
  ['take the contents of the purse', 'take gold ring and pearl'],
  ['what is in the purse', 'look in purse'],
  ["x the purse's contents", 'x all in purse'],
  ['greet everyone', 'greet ida, meg and tom'],
  ['give tom back the old cap', 'give old cap to tom'],
  ['put old cap in pot and purse on shelf', 'put old cap in pot. put purse on shelf'],
  ['w / head for the galley', 'w / e'],
  ['w / move toward galley', 'w / e'],
  ['x galley', 'look'],
  ['w / go into the galley', 'w / e'],
  ['w / go east to galley', 'w / e'],
  ['w / walk over to galley', 'w / e'],
  ['move crank up and down', 'move crank'],
  ['push crank all the way down', 'push crank down'],
  ['tug at crank', 'pull crank'],
  ['look inside of pot', 'look in pot'],
  ['look around the galley', 'look'],
  ['search galley', 'search'],
  ['w / leave the deck', 'w / e'],
  ['w / go toward the galley', 'w / e'],
  ['e / w / go to hold no. two', 'e / w / e'],
  ['e / n / s / go to rose and crown', 'e / n / s / n'],
  ['look out of the porthole', 'x porthole'],
  ['fold up cap in my hands', 'fold old cap'],
  ['hang up old cap', 'hang old cap'],
  ['hang old cap up on shelf', 'put old cap on shelf'],
  ['give old cap back to tom', 'give old cap to tom'],
  ['pull down hard on crank', 'pull crank'],
  ['open chest wide', 'open chest'],
  ['smash pot against shelf', 'break pot'],
  ['take my clothes off', 'undress'],
  ['sit shelf', 'sit on shelf'],
])('"%s" is "%s"', (lines, plain) => {
  expect(after(lines)).toEqual(after(plain));
  expect(['done', 'refused']).toContain(after(lines).outcome);
});

test('things that are alike are counted wherever they are listed', () => {
  expect(after('look').text).toContain('three knives, a lamp (lit), a lamp,');
  expect(after('take two knives / i').text).toContain('two knives');
  expect(after('take knives / put knives in pot / x pot').text).toBe('In the pot you see three knives.');
  expect(after('p', newGame(world, { input: 'menu' })).text.match(/knife/g)).toHaveLength(1);
});

describe('a question', () => {
  test.each([
    ['x tap / hot', '<hot>'],
    ['x tap / the cold one', '<cold>'],
    ['x tap / co', '<cold>'],
    ['x cap / r', '<red cap>'],
    ['x cap / b', '<blue cap>'],
    ['x tap / h', '<hot>'],
    ['x cap / o', '<old cap>'],
    ['x ring / i', '<iron ring>'],
    ['x cap / r, b', 'red cap: <red cap>\nblue cap: <blue cap>'],
    ['x tap / not the hot one', '<cold>'],
    ['x tap / cold, please', '<cold>'],
    ['x cap / all but mine', 'blue cap: <blue cap>\ngrey cap: <grey cap>\nred cap: <red cap>'],
    ['x cap / my one', '<old cap>'],
    ['x cap / red and blue', 'red cap: <red cap>\nblue cap: <blue cap>'],
    ['x tap / 2, 1', 'cold tap: <cold>\nhot tap: <hot>'],
    ['x hatch / the east one', '<east>'],
    ['x cap / mine', '<old cap>'],
    ["x cap / meg's", '<blue cap>'],
    ['x cap / his', '<grey cap>'],
    ['x ring / the one in the purse', '<gold ring>'],
    ['x ring / in purse', '<gold ring>'],
    ['x hatch / e', '<east>'],
    ['x lamp / unlit', 'The lamp is unlit.'],
    ['x bunk / 2', '<bunk 2>'],
    ['x bunk / two', '<bunk 2>'],
    ['x bunk / twenty one', '<bunk twenty-one>'],
    ['x lamp / open chest', 'You open the chest.'],
  ])('"%s" answers: %s', (lines, text) => {
    expect(after(lines).text).toBe(text);
  });

  test.each([
    ['x lamp', 'Which do you mean, the lit lamp or the unlit lamp?\n1 - lit lamp\n2 - unlit lamp'],
    ['x hatch', 'Which do you mean, the east hatch or the west hatch?\n1 - east hatch\n2 - west hatch'],
    ['x bunk', 'Which do you mean, bunk 2 or the bunk twenty-one?\n2 - bunk 2\n21 - bunk twenty-one'],
  ])('after "%s" tells its choices apart', (line, text) => {
    expect(after(line).text).toBe(text);
  });

  test.each([
    ['x key / e', '<ebony key>'],
    ['x key / d', '<dull key>'],
    ['x key / east', 'Hold No. 2\nExits: north, west.'],
    ['x key / w', 'Deck\nExits: east.'],
    ['take / e', 'Hold No. 2\nExits: north, west.'],
  ])('takes a letter for an adjective before a direction: "%s"', (lines, text) => {
    const things = { a: told('ebony key'), b: told('dull key') };
    expect(after(lines, newGame({ ...world, things })).text).toBe(text);
  });

  test('is still asked of namesakes that differ', () => {
    const things = { a: told('key'), b: { ...told('key'), description: 'Bent.' } };
    const game = () => newGame({ ...world, things });
    expect(after('x key', game()).text).toContain('the first key or the second key');
    expect(after('x second key', game()).text).toBe('Bent.');
  });
});

describe('names that hold numerals, joints and prepositions', () => {
  const names = [
    'volume II',
    'volume III',
    'salt',
    'salt and pepper',
    'red pin',
    'blue pin',
    'blue pin',
    'C manual',
    'C++ manual',
    '1,000 franc bill',
    'St. Anne medal',
  ];
  const things = {
    ...Object.fromEntries(names.map((name, i) => [`t${i}`, told(name)])),
    note: told('letter to mother', 'player'),
    log: told("Tom's log"),
  };
  const shop = { ...world, things, people: { tom: here } };

  test.each([
    ['x volume three', '<volume III>'],
    ['x c++ manual', '<C++ manual>'],
    ['x c manual', '<C manual>'],
    ['x 1000 franc bill', '<1,000 franc bill>'],
    ['x saint anne medal', '<St. Anne medal>'],
    ["take log / give tom tom's log", "You give Tom's log to Tom."],
    ['x volume / 2', '<volume II>'],
    ['take salt and salt and pepper', 'salt: Taken.\nsalt and pepper: Taken.'],
    ['take all pins but the blue ones', 'red pin: Taken.'],
    ['take blue pins / drop all pins but one pin', 'blue pin: Dropped.'],
    ['take salt / drop my things', 'letter to mother: Dropped.\nsalt: Dropped.'],
    ['give letter to mother', '(Tom)\nYou give the letter to mother to Tom.'],
  ])('"%s" answers: %s', (lines, text) => {
    expect(after(lines, newGame(shop)).text).toBe(text);
  });
});

describe('a direction after the object', () => {
  const hearing = (verb, direction) => {
    const on = { [`try.${verb}`]: { guard: directionIs(direction), actions: instead('Heard.') } };
    return newGame({ ...world, puzzles: [{ id: 'ear', on }] });
  };

  test.each([
    ['push crank forward', 'push', 'north'],
    ['push crank up', 'push', 'up'],
    ['push down crank', 'push', 'down'],
    ['shove crank to the left', 'push', 'west'],
    ['pull crank back', 'pull', 'south'],
    ['pull crank towards me', 'pull', 'south'],
    ['twist crank clockwise', 'turn', 'east'],
    ['turn crank to the right', 'turn', 'east'],
    ['turn crank counter-clockwise', 'turn', 'west'],
    ['push crank north', 'move', 'north'],
    ['slide crank left', 'move', 'west'],
    ['lift crank up', 'lift', 'up'],
    ['raise crank to the left', 'lift', 'west'],
    ['rock crank forward', 'shake', 'north'],
    ['bend crank back', 'fold', 'south'],
    ['pull back on the crank', 'pull', 'south'],
    ['push crank away from me', 'push', 'north'],
  ])('"%s" is heard as %s %s', (line, verb, direction) => {
    expect(after(line, hearing(verb, direction)).text).toBe('Heard.');
    expect(after(line, hearing(verb, 'out')).text).not.toBe('Heard.');
  });

  test.each([
    ['push crank up', 'push'],
    ['push pot up', 'move'],
    ['turn crank to the left', 'turn'],
    ['turn pot to the left', 'setTo'],
  ])('"%s" goes to the puzzle that is about that thing', (line, verb) => {
    const rules = Object.entries({ push: 'crank', turn: 'crank', move: 'pot', setTo: 'pot' });
    const on = Object.fromEntries(
      rules.map(([id, thing]) => [`try.${id}`, { guard: thingIs(thing), actions: instead(id) }]),
    );
    expect(after(line, newGame({ ...world, puzzles: [{ id: 'ear', on }] })).text).toBe(verb);
  });
});

test.each([
  ['help unlock', /unlock THING with THING/],
  ['how do i put', /put THING in THING.*put THING on THING/],
  ['help take', /^Ways to use "take": take THING,[^]*grab/],
  ['help x', /x THING[^]*examine/],
  ['help undo', /^"undo" takes back a turn\.$/],
  ['help pick up', /^Ways to use "pick up": pick up THING\.$/],
  ['help again', /^"again" repeats/],
  ['help all', /take all from bag/],
  ['help tkae', /Did you mean "take"/],
  ['help me', /^Say what to do/],
])('"%s" helps', (line, text) => {
  expect(after(line)).toMatchObject({ outcome: 'meta', turn: 0, text: expect.stringMatching(text) });
});
