import fc from 'fast-check';
import { firstWords, lexiconOf } from '../../../src/parser/grammar/lexicon.ts';
import { META_GRAMMAR } from '../../../src/parser/grammar/meta-grammar.ts';
import { LIMITS } from '../../../src/session/state/limits.ts';
import { cases, slowTest } from '../../support/full.ts';
import { newGame, play } from '../../support/game.ts';
import { brokenInvariant } from '../../support/invariants.ts';
import { workshop, workshopWith } from '../../support/workshop.ts';

const oneOf = (words) => fc.constantFrom(...words.split(' '));
const verb = fc.oneof(
  fc.constantFrom(...firstWords(lexiconOf(newGame(workshop).world))),
  oneOf(`take put x give ask use go ${Object.keys(META_GRAMMAR).join(' ')}`),
);
const word = fc.oneof(
  oneOf('bag box key steel hat ada bench door me safe north yard'),
  oneOf('it them all except and , in on to with from for about up off the 1 2 __proto__ constructor'),
  oneOf('marble marbel ruby rubby coal coa panel vault valt'),
);
const sentence = fc.tuple(verb, fc.array(word, { maxLength: 5 })).map((words) => words.flat().join(' '));
const anything = fc.oneof(
  sentence,
  word,
  fc.array(fc.oneof(verb, word, oneOf('. then'))).map((words) => words.join(' ')),
  fc.string({ unit: 'binary' }),
);

test('no input throws, breaks the world, or gets an empty or unprintable answer', () => {
  const property = fc.property(
    oneOf('menu parser'),
    fc.array(anything, { minLength: 10 }),
    (input, lines) => {
      const game = newGame(workshop, { input });
      for (const line of lines) {
        game.completions(line);
        const { text } = game.send(line);
        if (game.hasQuit) break;
        expect(text).toMatch(/^(\P{Cc}|\n)+$/u);
        expect(text).not.toMatch(/undefined|\[object/);
      }
      expect(brokenInvariant(game.world, game.state)).toBeUndefined();
    },
  );
  fc.assert(property, { numRuns: cases(80) });
});

test('one command that is not understood changes nothing, not even what a save would hold', () => {
  const single = fc
    .oneof(sentence, fc.string({ unit: 'binary' }))
    .filter((line) => !/[.;!?,&]|and|then/.test(line));
  const property = fc.property(single, (line) => {
    const game = newGame(workshop);
    const before = game.save();
    if (!['done', 'refused', 'meta'].includes(game.send(line).outcome)) expect(game.save()).toBe(before);
  });
  fc.assert(property, { numRuns: cases(500) });
});

slowTest('nothing unseen shows in any answer or completion: a world without it plays the same', () => {
  const without = (all, ids) => Object.fromEntries(Object.entries(all).filter(([id]) => !ids.includes(id)));
  const shop = { ...workshop.rooms.shop, exits: without(workshop.rooms.shop.exits, ['west']) };
  const bare = workshopWith({
    rooms: { ...without(workshop.rooms, ['vault']), shop },
    things: without(workshop.things, ['marble', 'ruby', 'coal']),
  });
  const property = fc.property(fc.array(fc.oneof(sentence, word), { minLength: 10 }), (lines) => {
    const [full, other] = [newGame(workshop), newGame(bare)];
    for (const line of ['look', ...lines]) {
      for (const start of [line, line.slice(0, -2)])
        expect(full.completions(start)).toEqual(other.completions(start));
      const [seen, unseen] = [play(full, line), play(other, line)];
      if (/marble|ruby|coal/.test([...seen.things, ...seen.carrying].join())) return;
      expect(seen).toEqual(unseen);
    }
  });
  fc.assert(property, { numRuns: cases(60) });
});

describe('the limits', () => {
  test.each(['. ', ', ', ' and ', ' then '])(
    'commands parted by %j run up to the limit, and not at all beyond it',
    (joint) => {
      const chain = (length) => Array(length).fill('z').join(joint);
      expect(play(newGame(workshop), chain(LIMITS.commandsPerLine)).turn).toBe(LIMITS.commandsPerLine);
      expect(play(newGame(workshop), chain(LIMITS.commandsPerLine + 1))).toMatchObject({
        outcome: 'unclear',
        turn: 0,
      });
    },
  );

  test('a line beyond the limit is refused, and the limit named', () => {
    const text = expect.stringContaining(String(LIMITS.lineLength));
    expect(play(newGame(workshop), 'z'.padEnd(10_000))).toMatchObject({ outcome: 'unclear', text, turn: 0 });
  });
});
