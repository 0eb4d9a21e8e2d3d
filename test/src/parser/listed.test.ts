import fc from 'fast-check';
import { lineFor } from '../../../src/parser/command-line.ts';
import { cases, slowTest } from '../../support/full.ts';
import { newGame } from '../../support/game.ts';

const NAMES = `coin | gold coin | coin purse | box | knife | jar of honey | key | key ring | ship | bottle
  | ship in bottle | ship in a bottle | box with key | note from home | letter to ann | map on the wall | salt | pepper
  | salt and pepper | bell, book and candle | cut and run | wait and see pill | now and then album | then again
  | .38 revolver | 3.5 inch disk | St. Anne medal | Acme Inc. | Yahoo! | who? me? badge | R2-D2 | apocalypse now
  | yes please | never again | locker 2 | locker 3 | locker twenty-one | two pence | 7 | number 9 | second hand
  | plan A | plan B | plan | north | north window | n gauge | up arrow | off switch | way out | in tray | back | left boot
  | you are here | inventory | room | all spice | all | it | her majesty | my diary | diary | ann's hat | hat | open book
  | The Grail | an inscription | some sand | everything but the sink | éclair | 鍵 | one | other half
  | C++ manual | C manual | 1,000 franc note | Ann's hat box | Dr. Who mask | table of contents`.split(
  /\s+\|\s+/,
);

const thing = fc.record({
  name: fc.constantFrom(...NAMES),
  in: fc.constantFrom('hall', 'hall', 'crate', 'player'),
  copies: fc.constantFrom(1, 1, 1, 2, 3),
  lit: fc.constantFrom(undefined, undefined, true),
});

/** Things of one name are alike, and each answers to its name with that name. */
const worlds = fc
  .uniqueArray(thing, { minLength: 3, maxLength: 12, selector: ({ name }) => name })
  .map((kinds) => ({
    format: 1,
    id: 'awkward',
    title: 'Awkward',
    player: { in: 'hall' },
    rooms: { hall: {} },
    people: { ann: { in: 'hall', pronoun: 'her' } },
    things: {
      crate: { in: 'hall', container: true, scenery: true },
      ...Object.fromEntries(
        kinds.flatMap(({ copies, ...traits }, i) =>
          Array.from({ length: copies }, (_, copy) => [
            copy || !/^[a-z]+$/.test(traits.name) ? `t${i}x${copy}` : traits.name,
            traits,
          ]),
        ),
      ),
    },
  }));

/** The commands that these lines come to, in a new game. */
function commandsOf(world, ...lines) {
  const game = newGame(world);
  const heard = [];
  game.inspect(({ type, event }) => type === '@xstate.event' && event.command && heard.push(event.command));
  for (const line of lines) game.send(line);
  return heard;
}

const check = (predicate) => fc.assert(fc.property(worlds, predicate), { numRuns: cases(150, 12), seed: 14 });

slowTest(
  'whatever a room or the inventory lists can be typed back as listed, and reaches those things',
  () => {
    check((world) => {
      for (const name of new Set(Object.values(world.things).flatMap((one) => one.name ?? []))) {
        const ids = Object.keys(world.things).filter((id) => world.things[id].name === name);
        // Names hold commas, so each entry is read from a world that has nothing else to list.
        const things = Object.fromEntries(['crate', ...ids].map((id) => [id, world.things[id]]));
        const isCarried = things[ids[0]].in === 'player';
        const list = newGame({ ...world, things }).send(isCarried ? 'i' : 'look').text;
        const entry = /(?:Things:|You are carrying) (.*)\.$/.exec(list)[1];
        expect(newGame(world).send(isCarried ? 'i' : 'look').text).toContain(entry);

        for (const [word, verb] of [['x', 'examine'], isCarried ? ['drop', 'drop'] : ['take', 'take']]) {
          for (const [said, meant] of [
            [entry, ids],
            [name, ids.slice(0, 1)],
          ]) {
            const line = `${word} ${said}`;
            expect([line, commandsOf(world, line)]).toEqual([line, meant.map((id) => ({ verb, thing: id }))]);
          }
        }
      }
    });
  },
);

test('each choice of a question can be picked by its number, and by its name as listed', () => {
  check((world) => {
    for (const [, number, name] of newGame(world)
      .send('take')
      .text.matchAll(/^(\d+) - (.*)$/gm)) {
      const [byNumber] = commandsOf(world, 'take', number);
      expect(world.things[byNumber.thing].name).toBe(name);
      expect([name, commandsOf(world, 'take', name)]).toEqual([name, [byNumber]]);
    }
  });
});

test('lineFor gives a line that means that very command, even among things that are alike', () => {
  check((world) => {
    const ids = Object.keys(world.things);
    for (const [i, id] of ids.entries()) {
      const second = ids[(i * 5 + 3) % ids.length];
      for (const command of [
        { verb: 'take', thing: id },
        { verb: 'putIn', thing: id, second },
        { verb: 'unlock', thing: id, second },
        { verb: 'push', thing: id, direction: 'up' },
      ]) {
        const line = lineFor(newGame(world).world, command);
        expect([line, commandsOf(world, line)]).toEqual([line, [command]]);
      }
    }
  });
});
