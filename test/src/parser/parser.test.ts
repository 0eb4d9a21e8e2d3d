import { house } from '../../../machines/worlds/house.ts';
import { newGame, play } from '../../support/game.ts';
import { workshop } from '../../support/workshop.ts';

const after = (...lines) => play(newGame(workshop), ...lines);

test.each([
  'TAKE ÉCLAIR',
  '  take \t the   eclair!! ',
  'take e\u0301clair',
  'take “éclair”',
  '\ufefftake ec\u00adlair',
  'ｔａｋｅ eclair',
  'please take the eclair',
  'take eclair, please.',
  'I want to take an eclair',
  'I’d like to pick up the eclair',
  'can i take the eclair?',
  'i take eclair',
  'pick eclair up',
  'take eclair again',
  'take {eclair}',
])('%j takes the éclair', (line) => {
  expect(after(line)).toMatchObject({ outcome: 'done', turn: 1, carrying: ['éclair', 'hat'] });
});

test.each([
  ['take note and torch', ['hat', 'note', 'torch']],
  ['take note, torch, and shears', ['hat', 'note', 'shears', 'torch']],
  ['take keys', ['hat', 'steel key', 'wooden key']],
  ['take the wooden one', ['hat', 'wooden key']],
  ['take all from bench', ['hat', 'steel key', 'wooden key']],
  ['take all except bag, box, key and the eclair', ['hat', 'note', 'shears', 'torch']],
  ['take everything. drop all but note', ['note']],
  ['x note. take it', ['hat', 'note']],
  ['x shears. take them', ['hat', 'shears']],
  ['take note and torch. drop them', ['hat']],
  ['give her the hat', []],
  ['take note then drop hat', ['note']],
  ['take note, drop hat', ['note']],
  ['take note and drop hat', ['note']],
  ['take note; and then drop hat', ['note']],
  ['take steel key. take key', ['hat', 'steel key', 'wooden key']],
])('after "%s" the player has %j', (line, carrying) => {
  expect(after(line)).toMatchObject({ outcome: 'done', carrying });
});

test.each([
  ['look note', 'x note'],
  ['take a look at the note', 'x note'],
  ['who am I?', 'x me'],
  ['ada, hello', 'greet ada'],
  ['hello, Ada', 'greet ada'],
  ['say hello', 'greet'],
  ['ada, give me the whistle', 'ask ada for whistle'],
  ['ada, tell me about the safe', 'ask ada about safe'],
  ['go north-east', 'ne'],
  ['?', 'help'],
  ['what do I do?', 'help'],
])('"%s" is "%s"', (line, plain) => {
  expect(after(line)).toEqual(after(plain));
});

test.each([['Mrs. White, hello'], ['greet Mrs. White.'], ['greet', 'Mrs. White']])(
  'the full stop of a title ends no sentence: %j',
  (...lines) => {
    const people = { white: { ...house.people.white, in: 'dining-room' }, plum: { in: 'dining-room' } };
    expect(play(newGame({ ...house, people }), ...lines)).toMatchObject({ outcome: 'done', turn: 1 });
  },
);

describe('a list or a chain', () => {
  test('takes a turn a thing', () => {
    expect(after('take note and torch. z').turn).toBe(3);
  });

  test.each([
    ['take bench. take note', 'refused', 1],
    ['z. blorp. take note', 'unknown-verb', 1],
    ['take unicorn then take note', 'unknown-thing', 0],
    ['take bench and note', 'refused', 1],
    ['take note and unicorn', 'unknown-thing', 0],
  ])('"%s" stops at the first that fails', (line, outcome, turn) => {
    expect(after(line)).toMatchObject({ outcome, turn, carrying: ['hat'] });
  });
});

test.each([
  ['', 'unclear', 'Type a command'],
  ['...', 'unclear', 'Type a command'],
  ['tkae note', 'unknown-verb', 'Did you mean "take"?'],
  ['take ntoe', 'unknown-thing', 'Did you mean "note"?'],
  ['go nrth', 'unknown-thing', 'Did you mean "north"?'],
  ['go left', 'unclear', 'compass'],
  ['go through hatch', 'unknown-thing', 'no "hatch" here'],
  ['n e', 'unclear', 'full stops'],
  ['shears', 'unknown-verb', 'Begin with a verb'],
  ['hat on', 'unknown-verb', 'Begin with a verb'],
  ['constructor', 'unknown-verb', 'not a verb'],
  ['take it', 'unclear', 'not clear what "it" means'],
  ['push all', 'unclear', 'name what you mean'],
  ['put hat in bag and box', 'unclear', 'only one'],
  ['take note from bench', 'unknown-thing', 'no "note" with the bench'],
  ['again', 'unclear', 'nothing to do again'],
  ['oops note', 'unclear', 'no mistake'],
])('%j is %s, gets advice, and changes nothing', (line, outcome, words) => {
  const game = newGame(workshop);
  const { state } = game;
  expect(game.send(line)).toMatchObject({ outcome, text: expect.stringContaining(words) });
  expect(game.state).toBe(state);
});

test('"again" repeats the last action, however often', () => {
  expect(after('z', 'again', 'g. g', 'score', 'try again').turn).toBe(5);
  expect(after('x key', '2', 'again')).toMatchObject({ outcome: 'done', turn: 2 });
});

test.each([
  ['tkae note', 'oops take'],
  ['take the ntoe', 'o note'],
])('"%s" is mended by "%s"', (...lines) => {
  expect(after(...lines)).toMatchObject({ turn: 1, carrying: ['hat', 'note'] });
});

describe('a question', () => {
  test.each(['2', '2.', 'wooden', 'the wooden one', 'Wooden Key', 'second', 'the last'])(
    'takes "%s"',
    (answer) => {
      expect(after('take key', answer)).toMatchObject({ turn: 1, carrying: ['hat', 'wooden key'] });
    },
  );

  test.each([
    [['take keys', 'put key in bag', '2'], 'You put the wooden key in the bag.'],
    [['take keys', 'unlock safe with key', '2'], "The wooden key won't turn the lock."],
    [['take keys', 'put steel key in', '2'], 'The box is closed.'],
    [['compare key with key', '2', '1'], 'between the wooden key and the steel key'],
  ])('puts its answer in the right place: %j', (lines, words) => {
    expect(after(...lines).text).toContain(words);
  });

  test('takes a fresh command, and is then forgotten', () => {
    expect(after('take key', 'n').room).toBe('Yard');
    expect(after('take key', 'z', '2').carrying).toEqual(['hat']);
  });

  test('is asked again after a number that is not on it', () => {
    expect(after('take key', '7')).toMatchObject({ outcome: 'asked', turn: 0 });
    expect(after('take key', '7', '1').carrying).toContain('steel key');
  });

  test('can be cancelled', () => {
    expect(after('take key', 'never mind')).toMatchObject({ outcome: 'meta', turn: 0 });
  });

  test.each([
    ['take', 'What do you want to take?', 'note'],
    ['go', 'Which way do you want to go?', 'north'],
    ['ask ada', 'What do you want to ask Ada about?', 'the safe'],
  ])('asks for what "%s" leaves out', (line, question, answer) => {
    expect(after(line)).toMatchObject({ outcome: 'asked', text: expect.stringContaining(question), turn: 0 });
    expect(after(line, answer)).toMatchObject({ outcome: 'done', turn: 1 });
  });

  test('is not asked where only one thing fits, which is named', () => {
    expect(after('eat').text).toMatch(/^\(the éclair\)\nYou take a bite/);
  });
});

test.each([
  ['ta', ['take', 'taste']],
  ['take no', ['note']],
  ['z. x w', ['whistle', 'wooden']],
  ['go no', ['north', 'northeast']],
  ['take mar', []],
  ['go to ya', []],
  ['take ', ['bag', 'box', 'eclair', 'key', 'note', 'shears', 'steel', 'torch', 'wooden']],
  ['take s', ['shears', 'steel']],
  ['take saw', ['sawdust']],
  ['drop ', ['hat']],
  ['eat ', ['eclair']],
  ['wear ', ['hat']],
  ['give hat to ', ['ada']],
  ['ask ada for ', ['whistle']],
])('Tab after "%s" offers %j', (line, words) => {
  expect(newGame(workshop).completions(line)).toEqual(words);
});
