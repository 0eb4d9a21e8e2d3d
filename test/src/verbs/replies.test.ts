import { compileWorld } from '../../../src/turn/compile.ts';
import { narrate } from '../../../src/turn/narrate.ts';
import { beginGame, playTurn } from '../../../src/turn/phases.ts';
import { slotSetsOf } from '../../../src/verbs/grammar.ts';
import { BUILT_IN_VERBS } from '../../../src/verbs/verbs.ts';
import { checkDefinition } from '../../../src/world-file/check.ts';
import { LiveBoard } from '../../../src/world/live-board.ts';

const KINDS = {
  plain: {},
  fixed: { fixed: true },
  food: { bites: 2 },
  note: { text: 'Hi.' },
  box: { container: true, open: true },
  table: { supporter: true },
  safe: { locked: false },
  hat: { wearable: true },
  lamp: { lightable: true },
  radio: { switchable: true },
};

/** Whether any command with the verb, and the noun in either place, gets the noun's own reply. */
function isEverGiven(verb, traits, isPerson) {
  const it = { ...traits, in: 'hall', replies: { [verb.id]: 'Own reply.' } };
  const things = { pebble: { in: 'player' }, coin: { in: isPerson ? 'it' : 'hall' } };
  const world = compileWorld({
    format: 1,
    id: 'w',
    title: 'W',
    player: { in: 'hall' },
    rooms: { hall: {} },
    things: isPerson ? things : { ...things, it },
    people: isPerson ? { it: { ...it, keeps: ['coin'] } } : {},
  });
  const { state } = beginGame(world, '');
  const objects = [
    ['it', 'pebble'],
    ['it', 'coin'],
    ['pebble', 'it'],
  ];
  return slotSetsOf(verb.grammar).some((slots) =>
    objects.some(([thing, second]) => {
      const all = { thing, second, direction: 'north', topic: 'x' };
      const command = {
        verb: verb.id,
        ...Object.fromEntries(slots.split(' ').map((slot) => [slot, all[slot]])),
      };
      const board = new LiveBoard(world, state);
      playTurn(board, command);
      return narrate(world, state, board.happenings, board.state, {}).some(
        ({ text }) => text === 'Own reply.',
      );
    }),
  );
}

function isWarnedOf(verb, traits, isPerson) {
  const it = { ...traits, in: 'hall', replies: { [verb.id]: 'Own reply.' } };
  const { faults } = checkDefinition({
    format: 1,
    id: 'w',
    title: 'W',
    player: { in: 'hall' },
    rooms: { hall: {} },
    [isPerson ? 'people' : 'things']: { it },
  });
  return faults.some(({ message }) => message.startsWith('This reply is never given'));
}

test.each([...Object.entries(KINDS), ['person', {}]])(
  'for a %s, just the replies that are never given are warned of',
  (kind, traits) => {
    const isPerson = kind === 'person';
    const wrong = BUILT_IN_VERBS.filter(
      (verb) => isEverGiven(verb, traits, isPerson) === isWarnedOf(verb, traits, isPerson),
    );
    expect(wrong.map(({ id }) => id)).toEqual([]);
  },
);
