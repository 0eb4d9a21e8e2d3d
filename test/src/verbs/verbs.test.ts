import { lineFor } from '../../../src/parser/command-line.ts';
import { instead } from '../../../src/puzzle/vocabulary.ts';
import { isSlot, patternsOf, slotSetsOf } from '../../../src/verbs/grammar.ts';
import { BUILT_IN_VERBS } from '../../../src/verbs/verbs.ts';
import { newGame } from '../../support/game.ts';
import { workshop, workshopWith } from '../../support/workshop.ts';

const VERBS = BUILT_IN_VERBS.map((verb) => [verb.id, verb]);
const ear = {
  id: 'ear',
  on: Object.fromEntries(VERBS.map(([id]) => [`try.${id}`, { actions: instead('Heard.') }])),
};
const listening = workshopWith({ puzzles: [{ ...ear, initial: 'open', states: { open: {} } }] });

/** The events that a puzzle hears for a line. */
function heard(line) {
  const game = newGame(listening);
  const events = [];
  game.onPuzzleStep(({ event }) => events.push(event));
  game.send(line);
  return events.filter(({ actor }) => actor === 'player');
}

/** Each pattern with each of its words at least once. */
function sentencesOf(verb, fillers) {
  return verb.grammar.flatMap(patternsOf).flatMap((pattern) => {
    const most = Math.max(...pattern.map((part) => (isSlot(part) ? 1 : part.length)));
    return Array.from({ length: most }, (_, i) =>
      pattern.map((part) => (isSlot(part) ? fillers[part] : part[i % part.length])).join(' '),
    );
  });
}

const FILLERS = { thing: 'steel key', second: 'bag', source: 'bench', direction: 'north', topic: 'rain' };

test.each(VERBS)('a puzzle hears "%s" in every pattern of its grammar', (id, verb) => {
  // Examining shares "look through" with searching, and comes first.
  const own = (line) => id !== 'search' || !line.includes('] through X');
  const misheard = sentencesOf({ ...verb, grammar: verb.grammar.filter(own) }, FILLERS).filter(
    (line) => heard(line)[0]?.type !== `try.${id}`,
  );
  expect(misheard).toEqual([]);
});

describe.each(VERBS)('"%s"', (id, verb) => {
  const SLOTS = {
    thing: ['shears', 'ada', 'player', 'shop:sawdust', 'shop:east', 'hat'],
    second: ['bag', 'ada', 'player', 'shears'],
    direction: ['north', 'up', 'in', 'southwest'],
    topic: ['weather'],
  };
  const commands = slotSetsOf(verb.grammar).flatMap((slots) =>
    (slots.match(/\w+/g) ?? []).reduce(
      (all, slot) => all.flatMap((command) => SLOTS[slot].map((value) => ({ ...command, [slot]: value }))),
      [{ verb: id }],
    ),
  );
  const { world } = newGame(workshop);

  test('is written by lineFor as a line that means it', () => {
    for (const command of commands) {
      const line = lineFor(world, command);
      expect([line, heard(line)[0]]).toEqual([line, { type: `try.${id}`, actor: 'player', ...command }]);
    }
  });

  test('takes one turn and answers in whole sentences, whatever its objects', () => {
    for (const command of commands) {
      const game = newGame(workshop);
      const { text } = game.send(lineFor(world, command));
      expect(game.view().turn).toBe(1);
      expect(text).toMatch(/^["A-Z][^{}]*[.?!"]$/);
      expect(text).not.toMatch(
        /undefined|the (Ada|yourself)|(shears|[Yy]ou|ourself) (is|has)\b|Ada are|^Yourself/i,
      );
    }
  });
});
