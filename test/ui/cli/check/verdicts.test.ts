// Kinds of world in which a checker that trusted its own idea of the player's lines, or of people, would pass a fault.
import * as v from '../../../../src/puzzle/vocabulary.ts';
import { worldFrom } from '../../../../src/world/define.ts';
import { slowTest } from '../../../support/full.ts';
import { checkJson, fileOf, replies } from './checking.ts';

const WIN = v.end('done');

function checked(parts, on) {
  const file = fileOf(
    worldFrom({
      id: 'small',
      title: 'Small',
      player: { in: 'quay' },
      rooms: { quay: {} },
      endings: { done: { outcome: 'won', text: 'Done.' } },
      puzzles: [{ id: 'rules', on }],
      ...parts,
    }),
  );
  const report = checkJson(file);
  const seed = report.seed === null ? [] : ['--seed', report.seed];
  expect(replies(file, report.walkthrough, ...seed).at(-1).status).toBe('won');
  return report;
}

slowTest('a verb is kept though another has taken some of its wordings', () => {
  const parts = {
    rooms: { quay: { exits: { up: 'inn' } }, inn: {}, sandbank: {} },
    verbs: {
      against: { grammar: ['paddle north', 'paddle east'] },
      paddle: { grammar: ['paddle DIRECTION'] },
    },
  };
  const on = {
    'try.paddle': {
      guard: v.directionIs('west'),
      actions: [v.instead('Aground.'), v.place('player', 'sandbank')],
    },
    'did.go': { actions: WIN },
  };
  expect(checked(parts, on)).toMatchObject({ status: 1, deadEndPath: ['paddle west'] });
});

test('topics that differ by an article are one topic', () => {
  const on = {
    'did.tell': { guard: v.topicIs('the tide'), actions: v.say('She nods.') },
    'did.ask': { guard: v.topicIs('tide'), actions: WIN },
  };
  expect(checked({ people: { mate: { in: 'quay' } } }, on)).toMatchObject({ status: 0 });
});

test('a password may be a word of politeness', () => {
  expect(checked({}, { 'did.say': { guard: v.topicIs('please'), actions: WIN } })).toMatchObject({
    status: 0,
    walkthrough: ['say please'],
  });
});

slowTest('a wanderer who can carry a thing off for good is a cause of dead ends', () => {
  const parts = {
    rooms: {
      quay: { exits: { up: { to: 'inn', key: 'pass' }, south: { to: 'sea', oneWay: true } } },
      inn: {},
      sea: {},
    },
    things: { pass: { in: 'quay' } },
    people: { gull: { in: 'quay', behaviour: 'wander', rooms: ['quay', 'sea'] } },
  };
  const on = {
    'try.go': { guard: v.headingTo('sea'), actions: v.refuse('You cannot fly.') },
    'did.go': { guard: v.inRoom('inn'), actions: WIN },
  };
  const { status, deadEnds } = checked(parts, on);
  expect(status).toBe(1);
  expect(deadEnds).toContainEqual(
    expect.objectContaining({ things: expect.arrayContaining(['pass']), seed: expect.any(String) }),
  );
});
