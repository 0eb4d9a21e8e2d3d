import { checkDefinition } from '../../../src/world-file/check.ts';
import { slowTest } from '../../support/full.ts';
import { newGame, play } from '../../support/game.ts';

const BASE = {
  format: 1,
  id: 'w',
  title: 'W',
  player: { in: 'hall' },
  rooms: { hall: { exits: { east: 'yard' } }, yard: {} },
};

function worldOf(parts) {
  const { definition, faults } = checkDefinition({ ...BASE, ...parts });
  expect(faults).toEqual([]);
  return definition;
}
const gameOf = (parts, options) => newGame(worldOf(parts), options);
const texts = (game, ...lines) => lines.map((line) => game.send(line).text);
const faultsOf = (parts) =>
  checkDefinition({ ...BASE, ...parts })
    .faults.map(({ message }) => message)
    .join('\n');
const rule = (on) => ({ puzzles: [{ id: 'p', on }] });
const restored = (game) => newGame(game.world.definition, { restore: { text: game.save(), name: 'it' } });
const times = (count, line) => Array(count).fill(line);

describe('chance', () => {
  const parts = rule({ 'did.wait': { guard: { chance: 30 }, actions: { say: 'Drip.' } } });
  const drips = (game, count) =>
    texts(game, ...times(count, 'wait')).map((text) => Number(text.includes('Drip')));

  slowTest('comes up about as often as it says, and differently for each seed', () => {
    const [one, two] = ['1', '2'].map((seed) => drips(gameOf(parts, { seed }), 1000));
    expect(one.reduce((a, b) => a + b) / 100).toBeCloseTo(3, 0);
    expect(one).not.toEqual(two);
  });

  test('is the same when watched, after undo, and after a save', () => {
    const expected = drips(gameOf(parts), 40);
    const watched = gameOf(parts);
    watched.onPuzzleStep(() => {});
    expect(drips(watched, 20)).toEqual(expected.slice(0, 20));
    texts(watched, ...times(5, 'undo'));
    expect(drips(restored(watched), 25)).toEqual(expected.slice(15));
    expect(drips(watched, 25)).toEqual(expected.slice(15));
  });

  test('is not disturbed by text that varies', () => {
    const chatty = { ...parts, verbs: { hum: { grammar: 'zork', reply: { oneOf: ['La.', 'Di.'] } } } };
    const after = (line) => ((game) => (game.send(line), drips(game, 30)))(gameOf(chatty));
    expect(after('zork')).toEqual(after('jump'));
  });

  test('is refused where it would be asked all the time', () => {
    expect(
      faultsOf({
        puzzles: [
          { id: 'p', initial: 'a', states: { a: { always: { guard: { chance: 5 }, target: 'b' } }, b: {} } },
        ],
      }),
    ).toMatch(/needs a moment/);
  });
});

describe('text', () => {
  const varying = (order) =>
    gameOf({
      verbs: { hum: { grammar: 'zork X', reply: ['Hm.', { oneOf: ['A {X}.', 'B.', 'C.'], order }] } },
    });

  test('varies in a cycle, once, up to its last, or at random', () => {
    const hums = (order, count) =>
      texts(varying(order), ...times(count, 'zork me'))
        .map((text) => text[4] ?? '-')
        .join('');
    expect([hums('cycle', 5), hums('once', 5), hums('stopping', 5)]).toEqual(['ABCAB', 'ABC--', 'ABCCC']);
    expect(new Set(hums('random', 30))).toEqual(new Set('ABC'));
    expect(hums('random', 30)).not.toBe(hums('cycle', 30));
  });

  const once = () => ({ oneOf: ['One.', 'Two.'], order: 'once' });
  const ann = (habits) => ({ people: { ann: { in: 'hall', ...habits } } });
  const rock = (traits) => ({ things: { rock: { in: 'hall', fixed: true, ...traits } } });

  test.each([
    ['greet ann', ann({ greeting: once() }), 'Ann nods to you.'],
    ['greet ann', ann({ greeting: { if: { actorIs: 'player' }, then: once() } }), 'Ann nods to you.'],
    ['ask ann about rain', ann({ topics: { rain: once() }, shrug: 'Who knows?' }), 'Who knows?'],
    ['ask ann about rain', ann({ shrug: once() }), 'Ann has nothing to say about that.'],
    ['take rock', rock({ replies: { take: once() } }), 'The rock is not something you can carry.'],
    ['open rock', rock({ replies: { open: once() } }), "You can't open the rock."],
    ['read rock', rock({ text: once() }), 'There is nothing more to read on the rock.'],
    ['zork', { verbs: { hum: { grammar: 'zork', reply: once() } } }, 'Nothing comes of it.'],
    [
      'zork rock',
      { ...rock({ replies: { hum: once() } }), verbs: { hum: { grammar: 'zork X', reply: '{X is} deaf.' } } },
      'The rock is deaf.',
    ],
    ['west', { rooms: { hall: { exits: { west: { message: once() } } } } }, "You can't go that way."],
  ])('that has run out gives way to the usual reply, in a save too: %s (%#)', (line, parts, usual) => {
    const game = gameOf(parts);
    expect(texts(game, line)).toEqual(['One.']);
    expect(texts(restored(game), ...times(3, line))).toEqual(['Two.', usual, usual]);
  });

  test('keeps its place through undo, redo, a save and a restart', () => {
    const game = varying('cycle');
    expect(texts(game, 'zork me', 'zork me', 'undo', 'zork me').at(-1)).toBe('Hm. B.');
    expect(texts(game, 'undo', 'redo', 'zork me').at(-1)).toBe('Hm. C.');
    expect(texts(game, 'undo', 'undo') && restored(game).send('zork me').text).toBe('Hm. B.');
    expect(texts(game, 'restart', 'zork me').at(-1)).toMatch(/^Hm. A/);
  });

  test('shows a counter, and the author', () => {
    const game = gameOf({
      author: 'A. Writer',
      counters: { n: { max: 9, start: 2 } },
      ...rule({ 'did.wait': { actions: { count: { name: 'n' }, say: ['It is', { counter: 'n' }, '.'] } } }),
    });
    expect(texts(game, 'wait', 'about')).toEqual([
      'Time passes.\nIt is 3.',
      expect.stringContaining('by A. Writer'),
    ]);
  });

  test('a name changes wherever it is shown, and either name is understood', () => {
    const game = gameOf({
      things: {
        lamp: {
          in: 'hall',
          lightable: true,
          name: { if: { lit: 'lamp' }, then: 'incandescent globe', else: 'dull ball' },
        },
      },
    });
    expect(game.opening.text).toContain('Things: a dull ball.');
    expect(texts(game, 'eat ball', 'take all', 'light ball', 'i', 'ask globe about it')).toEqual([
      'The dull ball is not for eating.',
      'dull ball: Taken.',
      'You light the incandescent globe.',
      'You are carrying an incandescent globe (lit).',
      'You get no answer from the incandescent globe.',
    ]);
    expect(game.view().carrying).toEqual(['incandescent globe']);
  });

  test('things whose names change are counted, and told apart, by the names that they have now', () => {
    const torch = (id) => [
      id,
      { in: 'hall', lightable: true, name: { if: { lit: id }, then: 'blazing brand', else: 'cold brand' } },
    ];
    const game = gameOf({ things: Object.fromEntries(['a', 'b', 'c'].map(torch)) });
    expect(game.opening.text).toContain('Things: three cold brands.');
    expect(texts(game, 'light brand', 'look', 'take blazing brand', 'i', 'x brand')).toEqual([
      'You light the blazing brand.',
      expect.stringContaining('Things: a blazing brand (lit), two cold brands.'),
      'Taken.',
      'You are carrying a blazing brand (lit).',
      expect.stringContaining('Which do you mean, the blazing brand or the cold brand?'),
    ]);
  });

  test('a first appearance lasts until the thing is moved, even if it is put back', () => {
    const game = gameOf({ things: { gem: { in: 'hall', initial: 'A gem winks in the dust.' } } });
    expect(game.opening.text).toBe('Hall\nA gem winks in the dust.\nExits: east.');
    expect(texts(game, 'take gem', 'drop gem', 'look').at(-1)).toBe('Hall\nExits: east.\nThings: a gem.');
    expect(restored(game).send('look').text).not.toContain('winks');
  });

  test('a word in braces that stands for nothing is warned of', () => {
    expect(faultsOf({ intro: 'Hello, {name}.' })).toMatch(/^\{name\} stands for nothing/);
    expect(faultsOf({ intro: 'Hello, {X}.' })).toMatch(/no action here/);
    expect(faultsOf(rule({ 'did.take': { actions: { say: '{X is} yours :-{ }' } } }))).toBe('');
  });
});

describe('general rules', () => {
  const things = {
    gem: { in: 'player', kind: ['treasure', 'stone'] },
    cup: { in: 'player', kind: 'treasure' },
    rag: { in: 'player' },
  };

  test('one rule pays once for each treasure', () => {
    const game = gameOf({
      things,
      ...rule({
        'did.drop': {
          guard: { kindIs: 'treasure', at: { thing: 'X', in: 'here' } },
          actions: { award: { points: 5, for: 'X' } },
        },
      }),
    });
    expect(play(game, 'drop all', 'take all', 'drop all').score).toBe(10);
  });

  test('a rule can ask where all or any of a kind are, and move one of them', () => {
    const held = { kind: 'treasure', in: 'player' };
    const game = gameOf({
      things,
      ...rule({
        'did.jump': [
          {
            guard: { allAt: held },
            actions: { say: 'All.', placeOne: { ...held, from: 'player', in: 'here' } },
          },
          {
            guard: { anyAt: held },
            actions: { say: 'Some.', placeOne: { ...held, from: 'player', in: 'yard' } },
          },
          { actions: { say: 'None.', placeOne: { ...held, from: 'player', in: 'yard' } } },
        ],
      }),
    });
    expect(texts(game, ...times(3, 'jump')).map((text) => text.split('\n')[1])).toEqual([
      'All.',
      'Some.',
      'None.',
    ]);
    expect(game.view()).toMatchObject({ carrying: ['rag'], things: ['gem'] });
    expect(play(game, 'e').things).toEqual(['cup']);
  });

  test('an effect on X that cannot be done to it does nothing', () => {
    const game = gameOf({
      things,
      details: { sky: 'Blue.' },
      ...rule({
        'try.throw': {
          actions: { instead: 'Whee.', place: { thing: 'X', in: 'Y' }, set: { thing: 'X', lit: true } },
        },
      }),
    });
    texts(game, 'throw sky at gem', 'throw me at gem', 'throw gem at rag', 'throw gem', 'throw gem at sky');
    expect(game.view()).toMatchObject({ room: 'Hall', carrying: ['cup', 'gem', 'rag'] });
  });

  test('a world with its own X and here keeps them', () => {
    const game = gameOf({
      rooms: { hall: { exits: { east: 'here' } }, here: {} },
      things: { X: { in: 'hall' }, rag: { in: 'hall' } },
      ...rule({ 'did.touch': { actions: { place: { thing: 'X', in: 'here' } } } }),
    });
    expect([play(game, 'touch rag').things, play(game, 'east').things]).toEqual([['rag'], ['X']]);
  });

  test('X is no id outside a rule, and is warned of where there is no action', () => {
    expect(faultsOf({ things: { gem: { in: 'here' } } })).toMatch(/There is no room, thing or person "here"/);
    expect(faultsOf(rule({ tick: { actions: { remove: 'X' } } }))).toMatch(/X stands for an object/);
  });

  test('an award for X pays nothing where there is no X', () => {
    const game = gameOf({ things, ...rule({ 'did.wave': { actions: { award: { points: 5, for: 'X' } } } }) });
    expect([play(game, 'wave').score, play(game, 'wave rag').score]).toEqual([0, 5]);
  });

  test.each([
    [rule({ 'did.take': { actions: { remove: 'Y' } } }), /^Y stands for .* no such object in "did.take"/],
    [rule({ 'did.take': { actions: { remove: 'noun' } } }), /Did you mean "X"/],
    [{ things, ...rule({ tick: { guard: { carrying: 'treasure' } } }) }, /That is a kind/],
    [{ things: { rag: { in: 'hall', name: ['rag', { oneOf: ['a'] }] } } }, /a name can only have "if"/],
    [{ things: { gate: { in: 'hall', door: true } } }, /made a door by its exit/],
    [{ things: { bed: { in: 'hall', enterable: true } }, player: { in: 'bed' } }, /To begin in "bed"/],
    [
      {
        things: { bed: { in: 'hall', enterable: true } },
        ...rule({ 'did.lie': { guard: { thingIs: 'bed' } } }),
      },
      /Use "did.enter"/,
    ],
  ])('a habit from another system is told what to write instead: %#', (parts, advice) => {
    expect(faultsOf(parts)).toMatch(advice);
  });

  test('a room stays visited, in a save too', () => {
    const game = gameOf(rule({ 'did.wait': { guard: { visited: 'yard' }, actions: { say: 'Been.' } } }));
    expect(texts(game, 'wait', 'e', 'w', 'wait').map((text) => text.includes('Been'))).toEqual([
      false,
      false,
      false,
      true,
    ]);
    expect(restored(game).send('wait').text).toContain('Been');
  });
});

const DOORED = {
  rooms: { hall: { exits: { east: { to: 'yard', door: 'gate' } } }, yard: { dark: true } },
  things: { gate: { locked: true, key: 'key' }, key: { in: 'player' } },
};

function firstDoor(game, extent) {
  const { locked, door } = game.plan(extent).rooms[0].exits[0];
  return locked ? 'locked' : door;
}

describe('a door', () => {
  test('opens, closes and locks from both sides, even in the dark', () => {
    const game = gameOf(DOORED);
    expect(texts(game, 'e', 'take gate', 'open gate', 'unlock gate', 'open gate')).toEqual([
      'The gate is closed.',
      'The gate is not something you can carry.',
      'The gate is locked.',
      'You unlock the gate.',
      'You open the gate.',
    ]);
    expect(play(game, 'enter gate').room).toBe('Yard');
    expect(texts(game, 'close gate', 'lock gate', 'w')).toEqual([
      'You close the gate.',
      'You lock the gate.',
      'The gate is closed.',
    ]);
  });

  test('has its state on the map, and is no bar once it is gone', () => {
    const game = gameOf({
      ...DOORED,
      ...rule({ 'try.break': { actions: { instead: 'Crash.', remove: 'gate' } } }),
    });
    const shown = (line) => (game.send(line), firstDoor(game));
    expect(['e', 'open gate', 'unlock gate', 'open gate', 'close gate', 'break gate'].map(shown)).toEqual([
      'closed',
      'locked',
      'closed',
      'open',
      'closed',
      undefined,
    ]);
    expect(play(game, 'e').room).toBe('Yard');
  });

  test('is mapped as it was last met, through undo and saves', () => {
    const game = gameOf({
      rooms: { hall: { exits: { east: { to: 'yard', door: 'gate' }, west: 'den' } }, yard: {}, den: {} },
      things: { gate: { open: true, locked: false } },
      ...rule({ 'did.wait': { actions: { set: { thing: 'gate', open: false, locked: true } } } }),
    });
    const shown = (line) => (game.send(line), `${firstDoor(game)} ${firstDoor(restored(game))}`);
    expect(['w', 'wait', 'e', 'open gate', 'w', 'undo', 'undo'].map(shown)).toEqual(
      ['open', 'open', 'closed', 'locked', 'locked', 'locked', 'closed'].map((state) => `${state} ${state}`),
    );
    expect(firstDoor(game, 'whole')).toBe('locked');
  });

  test('is told from another by its direction, or by what is being done', () => {
    const door = { name: 'door', openable: true };
    const game = gameOf({
      rooms: {
        hall: { exits: { east: { to: 'yard', door: 'a' }, north: { to: 'shed', door: 'b' } } },
        yard: {},
        shed: {},
      },
      things: { a: door, b: door },
    });
    expect(game.send('open door').text).toContain('Which do you mean, the east door or the north door?');
    expect(texts(game, 'open north door', 'close door', 'n')).toEqual([
      'You open the door.',
      'You close the door.',
      'The door is closed.',
    ]);
  });

  test('must be a thing that opens', () => {
    expect(faultsOf({ ...DOORED, things: { gate: {} } })).toMatch(/cannot be a door/);
  });

  test('an unlisted exit gives nothing away while its condition fails', () => {
    const game = gameOf({
      rooms: {
        hall: { exits: { east: { to: 'yard', name: 'gap', if: { carrying: 'key' }, unlisted: true } } },
        yard: {},
      },
      things: { key: { in: 'hall' } },
    });
    expect([game.view().exits, game.plan().rooms[0].exits]).toEqual([[], []]);
    expect([play(game, 'e').text, play(game, 'x gap').outcome]).toEqual([
      "You can't go that way.",
      'unknown-thing',
    ]);
    expect(play(game, 'take key').exits).toEqual(['east']);
  });
});

describe('vessels and furniture', () => {
  test('glass shows what is in it and lets light out, but nothing in it can be touched', () => {
    const game = gameOf({
      rooms: { hall: { dark: true } },
      things: {
        jar: { in: 'hall', container: true, openable: true, transparent: true },
        fly: { in: 'jar', lit: true, description: 'Busy.' },
      },
      ...rule({ 'try.take': { guard: { thingIs: 'fly' }, actions: { say: 'Got.' } } }),
    });
    expect(game.view().things).toEqual(['fly', 'jar']);
    expect(texts(game, 'x fly', 'take fly')).toEqual([
      'Busy. The fly is lit.',
      'The jar is closed, and in the way.',
    ]);
    expect(game.send('open jar').text).toBe('You open the jar.');
    expect(play(game, 'take fly').carrying).toEqual(['fly']);
  });

  test('a vessel takes only what it accepts, and only so much, in a save too', () => {
    const coin = { in: 'player', kind: 'money' };
    const game = gameOf({
      things: {
        purse: { in: 'hall', container: true, capacity: 1, accepts: 'money' },
        penny: coin,
        groat: coin,
        rag: { in: 'player' },
      },
    });
    expect(texts(game, 'put rag in purse', 'put penny in purse')).toEqual([
      'The purse is not made to hold the rag.',
      'You put the penny in the purse.',
    ]);
    expect(texts(restored(game), 'put groat in purse', 'take penny', 'put groat in purse')).toEqual([
      'There is no more room in the purse.',
      'Taken.',
      'You put the groat in the purse.',
    ]);
  });

  test('the player sits or lies on furniture, and must get off it to walk', () => {
    const game = gameOf({ things: { bed: { in: 'hall', enterable: true } } });
    expect(
      texts(game, 'lie on bed', 'e', 'take bed', 'stand', 'sit', 'get off bed', 'get on bed', 'out'),
    ).toEqual([
      'You lie down on the bed.',
      ...times(2, 'You would have to get off the bed first.'),
      'You get off the bed.',
      'You sit down on the bed.',
      'You get off the bed.',
      'You get onto the bed.',
      'You get off the bed.',
    ]);
  });

  test('words for getting off never walk anywhere, and a second posture does not get up', () => {
    const game = gameOf({ things: { bed: { in: 'hall', enterable: true } } });
    for (const line of ['dismount', 'disembark', 'get down', 'jump off']) {
      expect(play(game, line)).toMatchObject({ room: 'Hall', text: 'You are on your feet.' });
      expect(texts(game, 'sleep in bed', 'sit', line)).toEqual([
        'You lie down on the bed.',
        'You are already on the bed.',
        'You get off the bed.',
      ]);
    }
    expect(texts(game, 'drive bed', 'sit', 'down')).toEqual([
      'The bed will not carry you anywhere.',
      'You sit down on the bed.',
      'You get off the bed.',
    ]);
  });

  test('a vehicle is ridden in a direction, by someone who is in it', () => {
    const game = gameOf({ things: { cart: { in: 'hall', vehicle: true } } });
    expect(texts(game, 'drive east', 'drive cart east', 'drive cart', 'drive cart')).toEqual([
      'You will have to go on foot.',
      'You would have to get into the cart first.',
      'You get into the cart.',
      'To go anywhere, give a direction.',
    ]);
    expect([play(game, 'drive cart east').room, play(game, 'ride west').room]).toEqual(['Yard', 'Hall']);
  });

  test('what is dropped in a vehicle comes along, if there is room for it', () => {
    const game = gameOf({
      things: {
        cart: { in: 'hall', vehicle: true, container: true, capacity: 1 },
        rag: { in: 'player' },
        tin: { in: 'player' },
      },
    });
    expect(texts(game, 'board cart', 'drop rag', 'drop tin').slice(1)).toEqual([
      'Dropped in the cart.',
      'Dropped.',
    ]);
    expect(play(game, 'e').things).toEqual(['cart', 'rag']);
  });

  test('a vehicle travels with the player, unless a puzzle bars it', () => {
    const game = gameOf({
      things: { cart: { in: 'hall', vehicle: true, fixed: true } },
      ...rule({
        'try.go': {
          guard: { at: { thing: 'player', in: 'cart' }, headingTo: 'hall' },
          actions: { refuse: 'Uphill.' },
        },
      }),
    });
    expect(texts(game, 'board cart', 'e', 'w')).toEqual([
      'You get into the cart.',
      'Yard (in the cart)\nExits: west.\nThings: a cart.',
      'Uphill.',
    ]);
    expect(play(restored(game), 'exit', 'w')).toMatchObject({ room: 'Hall', things: [] });
  });
});

describe('implicit actions', () => {
  const things = { hat: { in: 'hall', wearable: true }, hook: { in: 'hall', supporter: true, fixed: true } };

  test('do what a command needs within its one turn, and say so', () => {
    const game = gameOf({ implicit: true, rooms: DOORED.rooms, things: { ...things, ...DOORED.things } });
    expect(texts(game, 'wear hat', 'hang hat on hook')).toEqual([
      '(first taking the hat)\nYou put on the hat.',
      '(first taking off the hat)\nYou put the hat on the hook.',
    ]);
    expect(play(game, 'e')).toMatchObject({
      turn: 3,
      room: 'Yard',
      text: expect.stringMatching(/^\(first unlocking the gate\)\n\(first opening the gate\)\n/),
    });
  });

  test('set a seat down, to sit on it', () => {
    const game = gameOf({ implicit: true, things: { stool: { in: 'player', enterable: true } } });
    expect(game.send('sit on stool').text).toBe('(first setting down the stool)\nYou sit down on the stool.');
  });

  test('go through the usual rules, and happen only where the world asks', () => {
    const game = gameOf({
      implicit: true,
      things,
      ...rule({ 'try.take': { actions: { refuse: 'Glued.' } } }),
    });
    expect(play(game, 'wear hat')).toMatchObject({
      text: '(first taking the hat)\nGlued.',
      outcome: 'refused',
    });
    expect(gameOf({ things }).send('wear hat').text).toBe("You aren't carrying the hat.");
  });
});

test('someone who is sent walks a door a turn, round what is locked, and opens what is not', () => {
  const game = gameOf({
    rooms: {
      hall: { exits: { east: { to: 'yard', door: 'gate' }, north: { to: 'shed', door: 'flap' } } },
      shed: { exits: { southeast: 'yard' } },
      yard: {},
    },
    things: { gate: { locked: true }, flap: { openable: true } },
    people: { ann: { in: 'hall' } },
    ...rule({ 'did.wave': { actions: { send: { person: 'ann', to: 'yard' } } } }),
  });
  expect(texts(game, 'wave', 'wait')).toEqual([
    'You wave.\nAnn opens the flap.',
    'Time passes.\nAnn leaves to the north.',
  ]);
  expect(play(restored(game), 'wait', 'wait', 'n', 'se').people).toEqual(['Ann']);
});

describe('what can never work is warned of', () => {
  const here = { in: 'hall' };
  const things = { box: { ...here, container: true }, bed: { ...here, enterable: true }, coin: here };
  const people = { ann: { ...here, rooms: 'hall' } };
  const asking = (thing, place) =>
    rule({ tick: { guard: { at: { thing, in: place } }, actions: { say: 'x' } } });
  const doors = (back) => ({
    rooms: { hall: { exits: { east: { to: 'yard', door: 'oak' } } }, yard: { exits: { west: back } } },
    things: { oak: { open: true } },
  });

  test.each([
    [asking('player', 'box'), /"player" is never at "box", as that is not "enterable"/],
    [asking('ann', 'bed'), /only the player gets in or on things/],
    [asking('coin', 'bed'), /"coin" is never at "bed", as that cannot hold things/],
    [asking('player', 'bed'), /^$/],
    [asking('coin', 'box'), /^$/],
    [rule({ tick: { actions: { send: { person: 'ann', to: 'yard' } } } }), /"ann" never walks to "yard"/],
    [
      { things: { statue: { ...here, scenery: true, initial: 'It looms.' } } },
      /never shown, as "statue" is scenery/,
    ],
    [{ intro: 'You have {counter: n} left.' }, /^\{counter: n\} stands for nothing/],
    [doors({ to: 'hall' }), /"oak" is a door on this side only/],
    [doors({ to: 'hall', door: 'oak' }), /^$/],
    [doors('hall'), /^$/],
  ])('%#: %j', (parts, message) => {
    expect(faultsOf({ things, people, ...parts })).toMatch(message);
  });
});

test('a door is here on both its sides', () => {
  const game = gameOf({
    rooms: { hall: { exits: { east: { to: 'yard', door: 'gate' } } }, yard: {} },
    things: { gate: { open: true } },
    ...rule({ 'try.knock': { guard: { at: { thing: 'X', in: 'here' } }, actions: { instead: 'Here.' } } }),
  });
  expect(texts(game, 'knock on gate', 'east', 'knock on gate').toSpliced(1, 1)).toEqual(['Here.', 'Here.']);
});

test('a walk uses up no text that it does not show', () => {
  const description = { oneOf: ['First.', 'Second.', 'Third.'], order: 'once' };
  const game = gameOf({ rooms: { ...BASE.rooms, yard: { description, exits: { east: 'lane' } }, lane: {} } });
  expect(texts(game, 'east', 'east', 'go to hall', 'east').at(-1)).toContain('Second.');
});

test('a refusal whose words have run out still has an answer', () => {
  const game = gameOf(rule({ 'try.sing': { actions: { refuse: { oneOf: ['Hush.'], order: 'once' } } } }));
  expect(texts(game, 'sing', 'sing')).toEqual(['Hush.', 'Nothing comes of it.']);
});

test('a lamp that is declared only as lit can be groped for once it is out', () => {
  const game = newGame({
    format: 1,
    id: 'cellar',
    title: 'Cellar',
    player: { in: 'cellar' },
    rooms: { cellar: { dark: true } },
    things: { lamp: { in: 'player', lit: true } },
  });
  game.send('extinguish lamp. drop lamp');
  expect(game.send('take lamp').outcome).toBe('done');
});
