import { readFileSync } from 'node:fs';
import { readWorld } from '../../../src/world-file/read.ts';
import { SHIPPED_WORLDS } from '../../../ui/host/games/worlds.ts';
import { newGame, play } from '../../support/game.ts';

const FILE = 'machines/worlds/lighthouse.yaml';
const { definition: lighthouse, faults } = readWorld(readFileSync(FILE, 'utf8'), FILE);

/** The best way through, cut where the tests take it up. */
const STAGES = {
  slipway: '',
  yard: 'e',
  kitchen: 'd, e, u',
  keeper: 'take lantern, take leather, light lantern, u, open chest, take scarf, d, e, u',
  confessed: 'give letter to keeper',
  dog: 'd, w, w, n, take crank, n, sound foghorn, s, s, w, s, s, take jacket, n, n, e',
  cove: 'show scarf to dog, s, s, d',
  cave: 'wear jacket, e, e',
  lamp: 'bind ankle, w, w, u, n, n, e, e, u, u',
  lit: 'fill lamp, polish lens, wind clockwork, light lamp',
  morning: 'push lens, ask garrow to count, push lens',
};

function gameAt(stage, options = {}) {
  const game = newGame(lighthouse, options);
  const legs = Object.values(STAGES).slice(1, Object.keys(STAGES).indexOf(stage) + 1);
  for (const line of legs.flatMap((leg) => leg.split(', '))) game.send(line);
  return game;
}

const from = (stage, ...lines) => play(gameAt(stage), ...lines);
const waits = (count) => Array(count).fill('wait');

test('the file loads without a warning, and is what the start menu says it is', () => {
  expect(faults).toEqual([]);
  const { id, title, about } = lighthouse;
  expect(SHIPPED_WORLDS).toContainEqual({ id, title, about });
});

test('the prose has no compass words, which would be wrong with relative directions', () => {
  const prose = JSON.stringify(lighthouse).match(/"[^"]* [^"]*"/g);
  expect(prose.filter((text) => /\b(north|south|east|west)/i.test(text))).toEqual([]);
});

describe('things', () => {
  test('scenery is not listed, answers to its synonyms, and stays put', () => {
    expect(from('kitchen', 'look').things).not.toContain('slate');
    expect(from('kitchen', 'x stove').text).toContain('Two suppers');
    expect(from('kitchen', 'take note').text).toBe('The slate is not something you can carry.');
  });

  test('plural and proper names read as they should', () => {
    expect(from('kitchen', 'n', 'take rules').text).toContain('The regulations are not');
    expect(from('yard', 'n').text).toMatch(/some hens|The hens enter/);
    expect(from('yard', 'look').text).toContain('People: Bosun');
  });

  test('the mailbag and the tray carry things about', () => {
    const { carrying } = from('kitchen', 'put leather in bag', 'take tray', 'n');
    expect(carrying).toEqual(expect.arrayContaining(['chamois leather', 'lantern']));
  });

  test('the chest and the well hold things, and cannot be carried', () => {
    expect(from('kitchen', 'u', 'take scarf').text).toContain('no "scarf"');
    expect(from('kitchen', 'u', 'open chest').text).toContain('find a scarf');
    expect(from('yard', 'n', 'take well', 'look').text).toContain('a crank (on the well)');
  });

  test('the cap is worn from the start, and the scarf once it is put on', () => {
    expect(from('keeper', 'i').text).toMatch(/cap \(worn\)(?![^]*scarf \(worn\))/);
    expect(from('keeper', 'wear scarf', 'i').text).toContain('scarf (worn)');
  });

  test('the letter can be read', () => {
    expect(from('slipway', 'read letter').text).toContain('Captain Orde will come');
  });

  test('the cellar is dark only while its switch is off', () => {
    expect(from('kitchen', 'd').text).toContain('pitch dark');
    expect(from('kitchen', 'press switch', 'd').text).toContain('one bare bulb');
  });
});

describe('exits', () => {
  test('the causeway is only a message', () => {
    expect(from('slipway', 'w')).toMatchObject({
      room: 'Slipway',
      text: expect.stringContaining('six feet'),
    });
  });

  test('the coal chute goes one way', () => {
    expect(from('yard', 'go down chute', 'u').room).toBe('Coal Hole');
  });

  test('the cottage door, declared once, opens both ways when the bolt is drawn', () => {
    expect(from('yard', 'e').text).toContain('bolted on the inside');
    expect(from('kitchen', 'w').room).toBe('Yard');
    expect(from('kitchen', 'w', 'e').room).toBe('Kitchen');
  });

  test('the goat path is hidden until the dog finds it', () => {
    expect(from('dog', 's', 's').exits).toEqual(['north']);
    expect(from('dog', 'let dog smell scarf', 's', 's').exits).toEqual(['north', 'down']);
  });

  test('the gully takes only someone who wears the jacket', () => {
    expect(from('cove', 'e').room).toBe('Cove');
    expect(from('cove', 'wear jacket', 'e').room).toBe('The Gully');
  });
});

describe('people', () => {
  test('wanderers keep to their rooms, and take nothing', () => {
    const game = gameAt('yard');
    play(game, 'take letter', 'drop letter');
    const met = waits(60).flatMap((line) => play(game, line).people);
    expect(new Set(met)).toEqual(new Set(['Bosun', 'Mr Sleath']));
    expect(game.view().things).toContain('letter');
  });

  test('the dog stays, then follows, then stays again', () => {
    expect(from('dog', 's').people).toEqual([]);
    expect(from('dog', 'give scarf to dog', 's').people).toEqual(['Bosun']);
    expect(from('cove', 'u', 'n').people).toEqual([]);
  });

  test('the keeper answers on topics, and differently once he is found out', () => {
    expect(from('keeper', 'ask keeper about the girl').text).toContain('In bed since dusk');
    expect(from('confessed', 'ask keeper about the girl').text).toContain('She is my eyes');
  });
});

describe('puzzles', () => {
  test('the voice is heard on any action indoors, and its points are given once', () => {
    expect(from('yard', 'd', 'e', 'u')).toMatchObject({ score: 5, text: expect.stringContaining('Ten o') });
    expect(from('kitchen', 'n', 's', 'e').score).toBe(5);
  });

  test('the gully allows only a few actions', () => {
    expect(from('cove', 'wear jacket', 'e', 'sing').text).toContain('both hands');
    expect(from('cove', 'wear jacket', 'e', 'i').text).toContain('You are carrying');
  });

  test('a step where there is no exit is heard at the cliff, and not elsewhere', () => {
    expect(from('yard', 's', 's', 'e').text).toContain('a long drop');
    expect(from('yard', 's', 'e').text).toBe("You can't go that way.");
  });

  test.each([
    'ask keeper about his eyes',
    'ask keeper if he is blind',
    'garrow, you are blind',
    'tell him he cannot see',
    'deliver letter',
    'read letter to keeper',
    'wave lantern',
    'shine lantern in his eyes',
    'turn off lantern',
  ])('"%s" finds the keeper out, and he hands over the key', (line) => {
    const { machines, carrying } = from('keeper', line);
    expect(machines.keeper).toBe('confessed');
    expect(carrying).toContain('key');
  });

  test.each([
    'bandage ankle',
    'strap her up',
    'tie scarf round her ankle',
    'wrap scarf around ankle',
    'give scarf to girl',
    'help tamsin',
  ])('"%s" gets Tamsin on her feet', (line) => {
    expect(from('cave', line, 'w').people).toEqual(['Tamsin']);
  });

  test.each([
    ['pour oil into lamp', 'oil', 'filled'],
    ['top up reservoir', 'oil', 'filled'],
    ['use can', 'oil', 'filled'],
    ['buff lens', 'lens', 'clean'],
    ['wipe soot with cloth', 'lens', 'clean'],
    ['wind up clockwork with crank', 'clockwork', 'wound'],
    ['fit crank into socket', 'clockwork', 'wound'],
  ])('"%s" moves the %s region alone', (line, region, state) => {
    const untouched = { oil: 'dry', lens: 'sooty', clockwork: 'runDown' };
    expect(from('lamp', line).machines.lamp).toEqual({ cold: { ...untouched, [region]: state } });
  });

  test('the lamp says what it lacks, and is ready when all three regions are done', () => {
    expect(from('lamp', 'rub lens', 'light lamp').text).toBe(
      'Not yet. The lamp has no oil. The clockwork needs winding.',
    );
    expect(from('lamp', 'wind clockwork', 'rub lens', 'fill lamp').machines.lamp).toBe('ready');
  });

  test("the world's own verbs have an answer where no puzzle has one", () => {
    expect(from('slipway', 'wind cap').text).toContain('There is nothing to wind on the cap.');
  });

  test("the boat's puzzle starts when the lamp's ends, and changes what the room says", () => {
    expect(from('lamp', 'look').machines.boat).toBe('waiting');
    const { machines, text } = from('lit', 'look');
    expect(machines.boat).toEqual({ misled: 'still' });
    expect(text).toContain('made of light');
  });

  test('morning moves the player and everyone else to the jetty', () => {
    expect(gameAt('morning').view()).toMatchObject({
      room: 'Jetty',
      people: ['Bosun', 'Captain Orde', 'Mr Garrow', 'Tamsin'],
    });
  });
});

describe('timers', () => {
  test('the tide can be escaped on its last turn, and starts afresh', () => {
    const game = gameAt('cave');
    expect(play(game, 'w', ...waits(3), 'e', 'w', ...waits(3)).status).toBe('playing');
    expect(play(game, 'wait').text).toContain('You have lost: Swept away');
  });

  test('the boat can be saved with each step left to its last turn', () => {
    const late = STAGES.morning.split(', ').flatMap((line) => [...waits(7), line]);
    expect(from('lit', ...late).room).toBe('Jetty');
    expect(from('lit', ...waits(8)).text).toContain('You have lost: The Harrows');
  });
});

describe('endings', () => {
  test.each([
    ['say both', 'Two keepers', 100],
    ['say the girl and her grandfather', 'Two keepers', 100],
    ['tell orde about tamsin', 'The plain truth', 90],
    ['answer mr garrow', 'The secret kept', 90],
  ])('"%s" ends in "%s"', (line, title, score) => {
    expect(from('morning', line)).toMatchObject({
      status: 'won',
      score,
      text: expect.stringContaining(title),
    });
  });

  test('the bonfire loses the game, but only after a warning', () => {
    const game = gameAt('dog');
    expect(play(game, 's', 'light bonfire').status).toBe('playing');
    expect(play(game, 'light bonfire').text).toContain('You have lost: A false light');
  });

  test.each(['1', '2', '3', '4', '5'])('wanderers do not hinder the best ending with seed %s', (seed) => {
    expect(play(gameAt('morning', { seed }), 'both').score).toBe(lighthouse.maxScore);
  });
});
