import { cave } from '../../../machines/worlds/cave.ts';
import { CAVE, CAVE_WON } from '../../support/cave-routes.ts';
import { newGame, play } from '../../support/game.ts';

const after = (...lines) => play(newGame(cave), ...lines);
const saying = (words) => expect.stringMatching(words);

describe('the rooms', () => {
  const { rooms } = newGame(cave).plan('whole');
  const nameOf = (id) => rooms.find((room) => room.id === id)?.name ?? 'portal';

  test.each([
    ['Cave Mouth', 'east Stone Room', 'brass lantern'],
    ['Stone Room', 'east Crossroads, south Old Mine, west Cave Mouth', 'stone'],
    ['Old Mine', 'north Stone Room', 'candle, shovel'],
    ['Crossroads', "north Storeroom, east Dragon's Lair, south Goblin Grotto, west Stone Room", ''],
    ['Storeroom', 'south Crossroads', 'chest, cookie, tin lantern'],
    ["Dragon's Lair", 'north Hoard, west Crossroads', 'dragon'],
    ['Hoard', "south Dragon's Lair", 'bell, sword'],
    ['Goblin Grotto', 'north Crossroads, south Near Ledge', 'key'],
    ['Near Ledge', 'north Goblin Grotto, east Bridge', ''],
    ['Bridge', 'east Far Ledge, west Near Ledge', ''],
    ['Far Ledge', "east Wizard's Chamber, west Bridge", ''],
    ["Wizard's Chamber", 'north portal, west Far Ledge', ''],
  ])('%s', (name, doors, things) => {
    const room = rooms.find((other) => other.name === name);
    expect(room.exits.map(({ direction, to }) => `${direction} ${nameOf(to)}`).join(', ')).toBe(doors);
    expect(room.things.join(', ')).toBe(things);
  });

  test.each(['enter cave', 'go into the cave', 'go through gap', 'go to entrance'])(
    '"%s" goes in',
    (line) => {
      expect(after(line).room).toBe('Stone Room');
    },
  );
});

describe('light', () => {
  test('with both lanterns in reach, "light lantern" asks which', () => {
    expect(after(CAVE.toStoreroom, 'light lantern')).toMatchObject({ outcome: 'asked', turn: 5 });
  });

  test.each(['light lanterns', 'light both lanterns'])('"%s" lights the one that is out', (line) => {
    expect(after(CAVE.toStoreroom, line)).toMatchObject({
      outcome: 'done',
      text: saying('light the tin'),
      turn: 6,
    });
  });

  test('a lantern lights the Grotto from the floor', () => {
    expect(after('take lantern. light it. e. e. s. drop lantern').things).toEqual(['brass lantern', 'key']);
  });

  test('in the dark the player feels the exits and sees nothing', () => {
    const seen = after(CAVE.toDarkGrotto);
    expect(seen).toMatchObject({ room: 'Goblin Grotto', exits: ['north', 'south'], things: [] });
    expect(seen.text).not.toContain('key');
  });

  test.each(['take key', 'take all', 'take', 'p', 'take kye', 'x iron', 'search', 'map', 'use key'])(
    'in the dark, "%s" answers as if there were no key',
    (line) => {
      const keyless = { ...cave, things: { ...cave.things, key: {} } };
      const [real, other] = [cave, keyless].map((world) =>
        play(newGame(world, { input: 'menu' }), CAVE.toDarkGrotto, line),
      );
      expect(real).toEqual(other);
    },
  );

  test('in the dark, Tab does not complete the key', () => {
    const [dark, lit] = [CAVE.toDarkGrotto, 'take lantern. light it. e. e. s'].map((line) => {
      const game = newGame(cave);
      game.send(line);
      return game.completions('take k');
    });
    expect([dark, lit]).toEqual([[], ['key']]);
  });

  test('a dropped lantern can be groped for', () => {
    const dropped = 'take lantern. e. e. s. drop lantern. n. s';
    expect(after(dropped, 'take lantern. light it')).toMatchObject({ status: 'playing', things: ['key'] });
  });
});

test('each bite says what is left, and after the last "it" is gone', () => {
  const game = newGame(cave);
  expect(play(game, 'eat chocolate').text).toContain('two bites left');
  expect(play(game, 'eat it').text).toContain('one bite left');
  expect(play(game, 'again')).toMatchObject({ text: saying('none left'), carrying: [] });
  expect(play(game, 'x it')).toMatchObject({ text: 'The chocolate is gone.', turn: 3 });
  expect(after(CAVE.toStoreroom, 'eat cookie').things).not.toContain('cookie');
});

describe('the stone', () => {
  test.each([
    'move stone',
    'push rock',
    'roll the boulder aside',
    'lift stone up',
    'pull on stone',
    'move stone north',
  ])('"%s" needs a bite of chocolate first', (line) => {
    expect(after('e', line)).toMatchObject({ outcome: 'refused', text: saying('too weak') });
    expect(after('eat chocolate. e', line)).toMatchObject({
      text: saying('revealed'),
      things: ['moneybag', 'stone'],
    });
  });

  test('the bite makes the player feel stronger', () => {
    expect(after('eat chocolate').text).toContain('stronger');
  });

  test('the hidden moneybag is refused like a thing that never was', () => {
    expect(after('e', 'take moneybag').text.replace('moneybag', 'aardvark')).toBe(
      after('e', 'take aardvark').text,
    );
  });

  test('moving it again reveals nothing, and the room shows the change', () => {
    const moved = 'eat chocolate. e. move stone. take moneybag';
    expect(after(moved, 'move stone')).toMatchObject({ things: ['stone'], score: 10 });
    expect(after(moved, 'look').text).toContain('rolled aside');
  });
});

describe('the dragon', () => {
  const armed = 'e. e. e. n. take sword. s';
  const withCookie = 'e. e. n. take cookie. s. e';

  test('keeps the player in the Lair and the Hoard', () => {
    expect(after('e. e. e. n. s', 'w')).toMatchObject({ outcome: 'refused', room: "Dragon's Lair", turn: 6 });
  });

  test.each([
    'fight dragon',
    'kill the dragon with the sword',
    'swing sword at dragon',
    'use sword',
    'attack him',
  ])('is slain by "%s"', (line) => {
    expect(after(armed, line)).toMatchObject({ things: [], score: 20 });
    expect(after(armed, line, 'w').room).toBe('Crossroads');
  });

  test.each([
    'give cookie to dragon',
    'feed dragon the cookie',
    'throw cookie to dragon',
    'use cookie on dragon',
  ])('is befriended by "%s"', (line) => {
    expect(after(withCookie, line, 'w')).toMatchObject({
      room: 'Crossroads',
      carrying: ['chocolate'],
      score: 20,
    });
  });

  test.each(['fight dragon', 'give chocolate to dragon', 'take dragon'])(
    '"%s" fails, and loses nothing',
    (line) => {
      expect(after('e. e. e', line)).toMatchObject({
        outcome: 'refused',
        status: 'playing',
        carrying: ['chocolate'],
      });
    },
  );
});

test('the roof of the mine falls in once, until the player digs with the shovel in hand', () => {
  const game = newGame(cave);
  expect(play(game, 'e. s', 'n').room).toBe('Old Mine');
  expect(play(game, 'dig with shovel').outcome).toBe('refused');
  expect(play(game, 'take shovel. dig. n. s. n')).toMatchObject({ room: 'Stone Room', score: 10 });
});

test.each(['dig a hole', 'dig my way out', 'dig through rubble with spade', 'use shovel'])(
  '"%s" clears the mine',
  (line) => {
    expect(after('e. s. take shovel', line, 'n').room).toBe('Stone Room');
  },
);

describe('the goblins', () => {
  test.each([
    ['z', 'playing'],
    ['z. z', 'lost'],
    ['z. light lantern. z. z', 'playing'],
    ['z. n. s. z', 'playing'],
    ['z. light lantern. put it out. z', 'playing'],
    ['light lantern. put it out. z. z', 'lost'],
    ['e. e', 'playing'],
    ['help. score. xyzzyx', 'playing'],
  ])('after entering in the dark, "%s" leaves the game %s', (line, status) => {
    expect(after(`take lantern. ${CAVE.toDarkGrotto}`, line).status).toBe(status);
  });

  test('strike in the middle of a chain, and the rest is dropped', () => {
    const game = newGame(cave);
    expect(play(game, `take lantern. ${CAVE.toDarkGrotto}`, 'z. z. light lantern')).toMatchObject({
      status: 'lost',
      turn: 6,
      text: saying(/last warning[^]*goblins attack/),
    });
    expect(game.stateById().things['brass-lantern'].lit).toBe(false);
  });
});

describe('the chest', () => {
  const there = `${CAVE.withKey}. n. n`;

  test.each([CAVE.toStoreroom, there])('says that it is locked, key or no key', (line) => {
    expect(after(line, 'open chest')).toMatchObject({ outcome: 'refused', text: saying('locked') });
  });

  test.each(['unlock chest', 'unlock chest with key', 'use key'])('"%s" lets it open on the book', (line) => {
    expect(after(there, line, 'open chest')).toMatchObject({
      text: saying('book'),
      things: expect.arrayContaining(['book']),
    });
  });

  test('never locks again', () => {
    expect(after(there, 'unlock chest', 'lock chest', 'open chest').outcome).toBe('done');
  });
});

describe('the bridge', () => {
  const withThree = `${CAVE.withKey}. s`;

  test('takes two moves each way, and both ledges warn', () => {
    expect(after(CAVE.toNearLedge, 'look').text).toContain('TWO THINGS');
    expect(after(CAVE.toNearLedge, 'e. e')).toMatchObject({ room: 'Far Ledge', text: saying('TWO THINGS') });
    expect(after(CAVE.toNearLedge, 'e. e. w. w')).toMatchObject({ room: 'Near Ledge', status: 'playing' });
  });

  test.each(['e', 'cross bridge'])('breaks under three things, by "%s"', (line) => {
    expect(after(withThree, line).status).toBe('lost');
  });

  test('bears what lies on it, until a third thing is picked up', () => {
    const laden = `${withThree}. drop key. e. drop chocolate. w. take key. e`;
    expect(after(laden).status).toBe('playing');
    expect(after(laden, 'take chocolate').status).toBe('lost');
  });

  test.each(['go to bridge', 'go back', 'go to far ledge'])('"%s" stops short of breaking it', (line) => {
    expect(after(withThree, 'drop key. e. e. w. w. take key', line)).toMatchObject({
      status: 'playing',
      room: 'Near Ledge',
    });
  });
});

describe('the spell', () => {
  const ready = [CAVE.gathered, CAVE.overTheBridge];
  const named = ({ text }) => text.match(/chamber|bell|book|candle|lighting/g);

  test('names all that is missing, and only that', () => {
    expect(named(after('cast spell'))).toEqual(['chamber', 'bell', 'book', 'candle']);
    expect(named(after(CAVE.toNearLedge, 'e. e. e', 'cast spell'))).toEqual(['bell', 'book', 'candle']);
    expect(named(after(...ready, 'blow out candle', 'cast spell'))).toEqual(['candle', 'lighting']);
    expect(named(after(CAVE.gathered, 'cast spell'))).toEqual(['chamber']);
  });

  test('opens a portal that was not there before', () => {
    expect(after(...ready, 'n')).toMatchObject({ text: "You can't go that way.", exits: ['west'] });
    expect(after(...ready, 'cast spell').exits).toEqual(['north', 'west']);
  });

  test('the portal refuses a player without the moneybag', () => {
    expect(after(...ready, 'cast spell. drop moneybag', 'enter portal')).toMatchObject({
      status: 'playing',
      text: saying('moneybag'),
    });
  });
});

describe('the ending', () => {
  test('shows a full score and the turns', () => {
    const { status, score, turn, text } = after(CAVE_WON);
    expect([status, score]).toEqual(['won', 100]);
    expect(text).toContain(`100 of 100 points, in ${turn} turns`);
  });

  test.each([
    ['look', 'won'],
    ['go back', 'won'],
    ['undo', 'playing'],
    ['restart', 'playing'],
    ['quit', 'quit'],
  ])('after it, "%s" leaves the game %s', (line, status) => {
    expect(after(CAVE_WON, line).status).toBe(status);
  });
});
