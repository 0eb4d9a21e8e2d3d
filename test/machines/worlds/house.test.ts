import { house } from '../../../machines/worlds/house.ts';
import { slowTest } from '../../support/full.ts';
import { newGame, play } from '../../support/game.ts';

const stay = ([id, person]) => [id, { ...person, behaviour: 'stay' }];
const still = { ...house, people: Object.fromEntries(Object.entries(house.people).map(stay)) };
const plumHasTheKey = { ...still, things: { ...house.things, key: { in: 'plum' } } };
const byMenu = (world = still, options = {}) => newGame(world, { input: undefined, ...options });

describe('the rooms', () => {
  test.each([
    ['look', 'Dining Room', ['north', 'east'], [], ['candlestick']],
    ['e', 'Hall', ['east', 'west'], ['Professor Plum'], ['key', 'lead pipe']],
    ['e. take key. e', 'Study', ['west'], [], ['book', 'rope']],
    ['n', 'Kitchen', ['east', 'south', 'west'], ['Mrs. White'], ['knife', 'ladder']],
    ['n. w', 'Pantry', ['east'], [], ['jar of honey']],
    ['n. e', 'Conservatory', ['west'], ['Colonel Mustard'], ['watering can']],
  ])('"%s" leads to the %s', (line, room, exits, people, things) => {
    expect(play(newGame(still), line)).toMatchObject({ room, exits, people, things });
  });

  test('the player starts with a programming project', () => {
    expect(newGame(house).view()).toMatchObject({ turn: 0, carrying: ['programming project'] });
  });

  test('a description leaves out empty lists', () => {
    const { text } = play(newGame(still), 'take candlestick', 'look');
    expect(text).toMatch(/^Dining Room\n.*\nExits: north, east\.$/);
  });
});

describe('carrying', () => {
  test('a third thing is refused with the reason, and takes a turn', () => {
    expect(play(newGame(still), 'e', 'take key', 'take pipe')).toMatchObject({
      outcome: 'refused',
      text: expect.stringContaining('two things'),
      turn: 3,
      things: ['lead pipe'],
    });
  });

  test('"take all" takes loose things up to the limit, and nobody', () => {
    expect(play(newGame(still), 'e', 'take all')).toMatchObject({
      carrying: ['key', 'programming project'],
      people: ['Professor Plum'],
    });
  });

  test('"take all" leaves what somebody else carries', () => {
    expect(play(newGame(plumHasTheKey), 'drop project. e', 'take all').carrying).toEqual(['lead pipe']);
  });

  test('"take all" passes over a thing that somebody picks up meanwhile', () => {
    const inHall = { in: 'hall' };
    const crowded = {
      ...house,
      carryLimit: 9,
      player: inHall,
      things: { key: inHall, lamp: inHall, mat: inHall, nail: inHall },
    };
    const replies = [...'12345678'].map((seed) => play(newGame(crowded, { seed }), 'take all'));
    expect(replies.some(({ text }) => text.includes('picks up'))).toBe(true);
    for (const { outcome } of replies) expect(outcome).toBe('done');
  });

  test('asking for a thing gets it', () => {
    expect(play(newGame(plumHasTheKey), 'e', 'ask plum for key').carrying).toContain('key');
  });

  test('asking with both hands full is refused, and Plum keeps it', () => {
    const game = newGame(plumHasTheKey);
    expect(play(game, 'take candlestick. e', 'ask plum for key').outcome).toBe('refused');
    expect(game.stateById().things.key.in).toBe('plum');
  });

  test('giving stops at the limit of two', () => {
    const game = newGame(plumHasTheKey);
    expect(play(game, 'e. take pipe. give pipe to plum').outcome).toBe('done');
    expect(play(game, 'give project to plum')).toMatchObject({
      text: "Professor Plum can't carry more than two things.",
      carrying: ['programming project'],
    });
  });
});

describe('the doors', () => {
  test.each([
    ['Hall', 'e', 'e'],
    ['Study', 'e. take key. e. drop key', 'w'],
  ])('the Study door is locked from the %s', (room, there, way) => {
    const text = expect.stringContaining('locked');
    expect(play(newGame(still), there, way)).toMatchObject({ outcome: 'refused', text, room });
  });

  test.each([
    ['ladder', 'n. take ladder'],
    ['lead pipe', 'e. take pipe. w. n'],
  ])('the Pantry door is too narrow for the %s', (thing, there) => {
    const text = expect.stringMatching(`narrow.*${thing}`);
    expect(play(newGame(still), there, 'w')).toMatchObject({ outcome: 'refused', text, room: 'Kitchen' });
  });

  test('opening a plain door says how to go through', () => {
    expect(play(newGame(still), 'open door').text).toContain('give a direction');
  });
});

describe('the guests', () => {
  const game = newGame(house);
  const turns = Array.from({ length: 3000 }, () => {
    const before = game.stateById();
    return { before, text: game.send('z').text, after: game.stateById() };
  });
  const guests = Object.entries(house.people);

  test('pass the special doors only as the player could', () => {
    const crossings = turns.flatMap(({ before, after }) =>
      guests.flatMap(([id]) => {
        const rooms = [before.people[id].in, after.people[id].in];
        const held = Object.keys(house.things).filter((thing) => after.things[thing].in === id);
        return rooms[0] === rooms[1] ? [] : { rooms, held };
      }),
    );
    const through = (room) => crossings.filter(({ rooms }) => rooms.includes(room));
    expect(through('study').length * through('pantry').length).toBeGreaterThan(0);
    expect(through('study').filter(({ held }) => !held.includes('key'))).toEqual([]);
    expect(through('pantry').filter(({ held }) => /ladder|pipe/.test(held.join()))).toEqual([]);
  });

  slowTest('are told of exactly when they are in the room', () => {
    for (const { before, after, text } of turns) {
      const near = guests.filter(([id]) => [before, after].some((at) => at.people[id].in === 'dining-room'));
      const told = text.split('\n').slice(1);
      expect(told.map((line) => line.split(/ (picks up|sets down|enters|leaves)/)[0])).toEqual(
        near.map(([, { name }]) => name),
      );
    }
  });

  test('choose the kind of action first, so one door is as likely as two things', () => {
    const seeds = Array.from({ length: 400 }, (_, seed) => String(seed));
    const plumLeft = (seed) => {
      const fresh = newGame(house, { seed });
      fresh.send('z');
      return fresh.stateById().people.plum.in !== 'hall';
    };
    expect(Math.abs(seeds.filter(plumLeft).length - 200)).toBeLessThan(35);
  });

  test('do the same again after undo', () => {
    const fresh = newGame(house);
    for (let turn = 0; turn < 50; turn++) {
      const { text } = play(fresh, 'z');
      expect(play(fresh, 'undo', 'z').text).toBe(text);
    }
  });
});

describe('relative directions', () => {
  const relative = () => newGame(still, { directions: 'relative' });

  test('follow the way that the player last went', () => {
    const game = relative();
    expect(game.view().exits).toEqual(['ahead', 'right']);
    expect(play(game, 'right')).toMatchObject({ room: 'Hall', exits: ['ahead', 'behind'] });
    expect(play(game, 'behind')).toMatchObject({ room: 'Dining Room', exits: ['right', 'behind'] });
  });

  test('do not turn on a refused move', () => {
    expect(play(relative(), 'left')).toMatchObject({ outcome: 'refused', exits: ['ahead', 'right'] });
  });
});

describe('the letter menu', () => {
  test('is shown first, and again by C, in no turn', () => {
    const game = byMenu();
    const { text, outcome, turn } = play(game, 'c');
    expect(text.match(/^\w(?= - )/gm).join('')).toBe('LIPSMCQ');
    expect(game.opening.text.startsWith(text)).toBe(true);
    expect([outcome, turn]).toEqual(['meta', 0]);
  });

  test.each([
    [['L'], { outcome: 'done', turn: 1 }],
    [[' i '], { text: 'You are carrying a programming project.', turn: 1 }],
    [['m'], { outcome: 'asked', text: 'Move which way?\n1 - north\n2 - east', turn: 0 }],
    [['M', '2'], { room: 'Hall', turn: 1 }],
    [['m', 'North'], { room: 'Kitchen' }],
    [['p', 'the candlestick'], { things: [], turn: 1 }],
    [['s', '1'], { carrying: [] }],
    [['p', ''], { outcome: 'meta', turn: 0 }],
    [['p', '0'], { outcome: 'meta', turn: 0 }],
    [['s', '1', 's'], { outcome: 'meta', text: 'You have nothing to set down.', turn: 1 }],
    [['p', '1', 'p'], { outcome: 'meta', text: 'There is nothing here to pick up.', turn: 1 }],
    [['take candlestick'], { outcome: 'done', things: [] }],
    [['Q'], { status: 'quit', turn: 0 }],
  ])('%j', (lines, expected) => {
    expect(play(byMenu(), ...lines)).toMatchObject(expected);
  });

  test.each(
    ['3', '-1', '1.5', 'south', 'q', 'take candlestick', 'x'.repeat(10_000)].map((line) => [
      line.slice(0, 20),
      line,
    ]),
  )('a list asks again after "%s"', (_, line) => {
    const game = byMenu();
    const text = expect.stringContaining('from 1 to 2');
    expect(play(game, 'm', line)).toMatchObject({ outcome: 'asked', text, turn: 0 });
    expect(play(game, '1').room).toBe('Kitchen');
  });

  test('lists relative doors where directions are relative', () => {
    expect(play(byMenu(still, { directions: 'relative' }), 'm').text).toContain('1 - ahead\n2 - right');
  });

  test('gives way in parser input, where "s" is south', () => {
    expect(play(newGame(still), 'n', 's').room).toBe('Dining Room');
  });
});
