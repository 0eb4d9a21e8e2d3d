import fc from 'fast-check';
import { cave } from '../../../machines/worlds/cave.ts';
import { house } from '../../../machines/worlds/house.ts';
import { chunked, itemAt, withItem } from '../../../src/world/chunked.ts';
import { LiveBoard } from '../../../src/world/live-board.ts';
import { moveThing } from '../../../src/world/move.ts';
import { cases, slowTest } from '../../support/full.ts';
import { newGame } from '../../support/game.ts';
import { brokenInvariant } from '../../support/invariants.ts';
import { picker, randomLine } from '../../support/random-lines.ts';
import { workshopWith } from '../../support/workshop.ts';

const workshop = workshopWith({ carryLimit: 3 });

/** Checks each step of many random games. */
function overRandomPlay(world, check) {
  const property = fc.property(fc.nat().map(String), (seed) => {
    const game = newGame(world, { seed });
    const pick = picker(seed);
    for (let step = 0; step < 150; step++) {
      const line = game.view().status === 'playing' ? randomLine(game, pick) : 'undo';
      const before = game.state;
      const places = game.stateById().things;
      check({ game, before, places, reply: game.send(line) });
    }
  });
  fc.assert(property, { numRuns: cases(5, 2), endOnFailure: true });
}

describe.each([house, cave, workshop].map((world) => [world.id, world]))(
  'random play in the %s',
  (_, world) => {
    test('keeps every thing in one place, and everyone within the limit', () => {
      overRandomPlay(world, ({ game }) => expect(brokenInvariant(game.world, game.state)).toBeUndefined());
    });

    test('changes nothing on a line that is not understood', () => {
      overRandomPlay(world, ({ game, before, reply }) => {
        if (!['done', 'refused', 'meta'].includes(reply.outcome) && !/\n/.test(reply.text))
          expect(game.state).toBe(before);
      });
    });

    test('moves nothing on a refused action', () => {
      const still = Object.entries(world.people ?? {}).map(([id, person]) => [
        id,
        { ...person, behaviour: 'stay' },
      ]);
      let refusals = 0;
      overRandomPlay({ ...world, people: Object.fromEntries(still) }, ({ game, before, places, reply }) => {
        if (reply.outcome !== 'refused' || game.state.progress.turn !== before.progress.turn + 1) return;
        refusals++;
        expect(game.stateById().things).toEqual(places);
      });
      expect(refusals).toBeGreaterThan(cases(30, 12));
    });

    slowTest('is the same game for the same seed and input', () => {
      const twins = new WeakMap();
      overRandomPlay(world, ({ game, reply }) => {
        // A copy of the definition is compiled afresh, so the two share no cache.
        if (!twins.has(game)) twins.set(game, newGame({ ...world }, { seed: game.state.progress.seed }));
        expect(twins.get(game).send(reply.input)).toEqual(reply);
        expect(twins.get(game).save()).toBe(game.save());
      });
    });
  },
);

describe('a broken invariant is noticed', () => {
  const { world, state } = newGame(workshop);
  const [bag, box, note, shears, player] = ['bag', 'box', 'note', 'shears', 'player'].map((id) =>
    world.nouns.get(id),
  );

  test.each([
    ['inside itself', (board) => [moveThing(board, bag, box), moveThing(board, box, bag)]],
    ['cannot hold', (board) => moveThing(board, bag, note)],
    ['miscounted', (board) => board.write(note.at, player.number)],
    ['carries too much', (board) => [bag, note, shears].forEach((thing) => moveThing(board, thing, player))],
    ['in no room', (board) => board.write(player.at, 0)],
  ])('%s', (words, spoil) => {
    const board = new LiveBoard(world, state);
    spoil(board);
    expect(brokenInvariant(world, board.state)).toContain(words);
  });
});

test('a change to a chunked array leaves the old one as it was', () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 2000 }), fc.nat(), (length, at) => {
      const items = Array.from({ length }, (_, i) => i);
      const before = chunked(items);
      const changed = withItem(before, at % length, -1);
      expect(items.map((i) => itemAt(before, i))).toEqual(items);
      expect(items.map((i) => itemAt(changed, i))).toEqual(items.with(at % length, -1));
    }),
    { numRuns: 15 },
  );
});
