import { newGame, play } from '../../support/game.ts';
import { workshop, workshopWith } from '../../support/workshop.ts';

const after = (...lines) => play(newGame(workshop), ...lines);

function expectRefusal(setup, line, words, world = workshop) {
  const game = newGame(world);
  expect(play(game, setup).outcome).toBe('done');
  const before = game.stateById().things;
  expect(play(game, line)).toMatchObject({ outcome: 'refused', text: expect.stringContaining(words) });
  expect(game.stateById().things).toEqual(before);
}

test.each([
  ['take bag', 'put bag in bag', 'in itself'],
  ['take bag and box. open box. put box in bag', 'put bag in box', 'already holds'],
  ['z', 'put hat in box', 'closed'],
  ['z', 'put hat in bench', "can't put things in"],
  ['z', 'put hat on bag', "can't put things on"],
  ['z', 'put note in bag', "aren't carrying"],
  ['z', 'give note to ada', "aren't carrying"],
  ['z', 'take bench', 'not something you can carry'],
  ['z', 'take whistle', 'Ada has the whistle'],
  ['z', 'ask ada for whistle', 'will not part with'],
  ['z', 'take hat', 'already carrying'],
  ['wear hat', 'drop hat', 'off first'],
  ['wear hat', 'wear hat', 'already wearing'],
  ['z', 'take off hat', "aren't wearing"],
  ['take bag. put hat in bag', 'drop hat', 'out first'],
  ['z', 'open safe', 'locked'],
  ['z', 'unlock safe', 'no key'],
  ['z', 'unlock safe with steel key', "aren't carrying"],
  ['take keys', 'unlock safe with wooden key', "won't turn"],
  ['take keys. unlock safe. open safe', 'lock safe', 'close the safe first'],
  ['open box', 'open box', 'already open'],
  ['z', 'switch off lever', 'already off'],
  ['z', 'eat shears', 'The shears are not for eating'],
  ['z', 'search box', 'closed'],
  ['z', 'use shears', 'say what to do'],
  ['d', 'x hat', 'too dark'],
])('after "%s", "%s" is refused and moves nothing', (setup, line, words) =>
  expectRefusal(setup, line, words),
);

test.each([
  ['open box', 'You open the box, and find a marble.'],
  ['x bench', 'On the bench you see a steel key and a wooden key.'],
  ['look in bag', 'The bag is empty.'],
  ['x ada', 'Ada is carrying a whistle.'],
  ['take bag. put hat in bag. i', 'a bag and a hat (in the bag)'],
  ['put on hat. i', 'a hat (worn)'],
  ['put hat on bench. look', 'a hat (on the bench)'],
  ['flip lever. x lever', 'The lever is on.'],
  ['flip lever. flip lever', 'You switch off the lever.'],
  ['turn on torch', 'You light the torch.'],
  ['read note', 'Back soon.'],
  ['remove steel key', 'Taken.'],
  ['take keys. unlock safe. lock safe', 'You lock the safe.'],
  ['greet ada', '"Morning."'],
  ['ask ada about the old steel key', '"Try the bench."'],
  ['tell ada about cheese', '"No idea."'],
  ['use note', 'Back soon.'],
  ['use hat', 'You put on the hat.'],
  ['use lever', 'You switch on the lever.'],
  ['use hat on bag', 'You put the hat in the bag.'],
  ['use hat on ada', 'You give the hat to Ada.'],
  ['take steel key. use it', 'You unlock the safe.'],
  ['rub me', 'You leave yourself be.'],
])('"%s" answers: %s', (line, words) => {
  expect(after(line)).toMatchObject({ outcome: 'done', text: expect.stringContaining(words) });
});

test('what is shut in is out of reach, and unlisted', () => {
  expect(after('take marble')).toMatchObject({ outcome: 'unknown-thing', turn: 0 });
  expect(after('open box').things).toContain('marble');
  expect(after('open box. close box').things).not.toContain('marble');
});

test('what is worn leaves the hands free, and cannot come off into full ones', () => {
  expectRefusal('wear hat. take note', 'take off hat', 'one thing', workshopWith({ carryLimit: 1 }));
});

test('what is in a bag counts as one thing with it', () => {
  const game = newGame(workshopWith({ carryLimit: 2 }));
  expect(play(game, 'take bag. put hat in bag. take note').carrying).toEqual(['bag', 'hat', 'note']);
});

test('a world can add a verb, a reply and a synonym', () => {
  const game = newGame(
    workshopWith({
      verbs: { sand: { grammar: ['sand ~down X'], reply: '{X is} smoother now.' } },
      synonyms: { nab: 'pick up' },
    }),
  );
  expect(play(game, 'z', 'sand shears down').text).toBe('The shears are smoother now.');
  expect(play(game, 'nab note').carrying).toContain('note');
});

test('what cannot be taken out of a jug cannot be asked for out of it either', () => {
  const things = {
    ...workshop.things,
    jug: { in: 'ada', container: true },
    milk: { in: 'jug', fixed: true },
  };
  const world = workshopWith({ things });
  expectRefusal('z', 'ask ada for milk', 'not something you can carry', world);
  expect(play(newGame(world), 'ask ada for jug').carrying).toContain('jug');
});
