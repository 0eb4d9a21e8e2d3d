import fc from 'fast-check';
import { mapInWords } from '../../../src/prose/map.ts';
import { textWidth } from '../../../src/util/text-width.ts';
import { layOut } from '../../../visualizations/floor-plan/layout.ts';
import { drawMap, mapMaker, textMap } from '../../../visualizations/floor-plan/text.ts';
import { cases, slowTest } from '../../support/full.ts';
import { anyPlan, CAVE, gridPlan, HOUSE, planOf, TANGLE } from './plans.ts';

const lines = ({ rows }) => rows.map((spans) => spans.map(({ text }) => text).join(''));
const pane = (plan, width, height, pan) => lines(textMap(plan).window(width, height, pan)).join('\n');
const printed = (plan) => `${drawMap(plan)}\n\n${mapInWords(plan).join('\n')}`;
const WHOLE = { left: false, right: false, above: false, below: false };

test('the plain map is a picture, a legend of the marks used, and the same in words', () => {
  const rooms = HOUSE.rooms.map((room, n) => ({ ...room, people: n === 0 ? ['Professor Plum'] : [] }));
  expect(`\n${printed({ ...HOUSE, rooms, facing: 'north' })}`).toBe(`
╭────────╮   ╭─────────────╮   ╭──────────────╮
│ Pantry ├═══┤   Kitchen   ├───┤ Conservatory │
╰────────╯   ╰──────┬──────╯   ╰──────────────╯
                    │
             ┏@↑━━━━┷━━━━━&┓   ╭──────────────╮   ╭───────╮
             ┃ Dining Room ┠───┤     Hall     ├─#─┤ Study │
             ┗━━━━━━━━━━━━━┛   ╰──────────────╯   ╰───────╯

@↑ you, and your facing   & Professor Plum   # locked   ═ narrow

Dining Room (you are here, facing north, with Professor Plum): north to Kitchen; east to Hall.
Kitchen: south to Dining Room; west to Pantry (narrow); east to Conservatory.
Hall: west to Dining Room; east to Study (locked).
Study: west to Hall (locked).
Pantry: east to Kitchen (narrow).
Conservatory: west to Kitchen.`);
});

test.each(['east', 'west', 'north', 'southwest', 'up', 'in'])(
  'a door to the %s shows its state at every scale',
  (way) => {
    const make = mapMaker();
    for (const far of ['Yard', '?'])
      for (const [state, mark] of [
        ['open', '□'],
        ['closed', '■'],
      ]) {
        const plan = planOf([`Hall, ${way}, ${far}, ${state}`]);
        for (const [width, height] of [
          [60, 20],
          [18, 6],
        ])
          expect(lines(make(plan).window(width, height)).join()).toContain(mark);
        expect(drawMap(plan)).toContain(`${mark} ${state} door`);
        expect(printed(plan)).toContain(`(door ${state})`);
      }
  },
);

test('one-way doors, stairs, loops and doors that fit no grid each have a mark and a legend', () => {
  const map = drawMap(TANGLE);
  for (const mark of ['├──→┤', '↓', '┊#', '═#═', '↺─┤', '#?', '?╱', 'in:1', 'out:1', '▼3', '»3', '2─┤'])
    expect(map).toContain(mark);
  expect(
    textMap(TANGLE)
      .legend.map(({ mark }) => mark)
      .join(''),
  ).toBe('@?#═→┊▼1»↺');
});

test('the whole house fits a side pane, and the whole cave a screen', () => {
  expect(textMap(HOUSE).window(34, 8).more).toEqual(WHOLE);
  expect(textMap(CAVE).window(80, 21).more).toEqual(WHOLE);
  expect(pane(CAVE, 80, 21)).toContain('┤Crossroads├');
});

test('a window follows the player through a map that outgrows it', () => {
  const plan = gridPlan(900);
  for (const here of ['Room 0', 'Room 465', 'Room 899']) {
    const { rows } = textMap({ ...plan, here }).window(34, 9);
    const name = rows.flat().filter(({ role }) => role === 'here-name');
    expect(name.map(({ text }) => text).join(' ')).toBe(here);
  }
});

test('any window shows each name whole or not at all, and the side pane always the room of the player', () => {
  const pan = fc.record({ x: fc.integer({ min: -30, max: 30 }), y: fc.integer({ min: -9, max: 9 }) });
  const wordsOf = (text) => text.match(/[\p{L}'…]+/gu) ?? [];
  const whole = (plan, shown) =>
    plan.rooms
      .map(({ name }) => wordsOf(name))
      .filter((words) => words.every((word) => shown.includes(word)))
      .flat();
  fc.assert(
    fc.property(fc.constantFrom(...CAVE.rooms), fc.nat(70), fc.nat(20), pan, ({ id }, width, height, pan) => {
      const plan = { ...CAVE, here: id };
      const shown = wordsOf(pane(plan, width, height, pan));
      expect(whole(plan, shown)).toEqual(expect.arrayContaining(shown));
      expect(wordsOf(pane(plan, 34, 7 + height))).toEqual(expect.arrayContaining(wordsOf(id)));
    }),
  );
});

test.each(['Conservatory', 'Counterrevolutionaries', 'Great Hall of the Mountain King', '屋根裏の物置部屋'])(
  'no scale shortens %s',
  (name) => {
    const plan = planOf([`${name}, east, A`, 'A, east, B', 'B, south, C']);
    for (const [width, height] of [
      [34, 5],
      [34, 7],
      [34, 12],
      [50, 9],
      [100, 30],
    ]) {
      const spans = textMap(plan).window(width, height).rows.flat();
      const shown = spans.filter(({ role }) => role === 'here-name').map(({ text }) => text);
      expect(shown.join('').replaceAll(' ', '')).toBe(name.replaceAll(' ', ''));
    }
  },
);

test('boxes close up before they go, and stay on a map that must scroll while there are rows for them', () => {
  expect(pane(HOUSE, 42, 7)).toMatch(/Pantry├═┤Kitchen├─┤Conservatory[^]*Study/);
  expect(pane(HOUSE, 34, 7)).toMatch(/Pantry═Kitchen─Conservatory[^]*Study/);
  expect(pane(HOUSE, 28, 7)).toMatch(/┃Dining/);
  expect(pane(HOUSE, 28, 6)).not.toMatch(/┃/);
});

test('boxes that touch keep their doors, and a loose end stands where a room could have', () => {
  const plan = planOf([
    'Cellar, east, Pantry',
    'Pantry, east, Larder, narrow',
    'Cellar, south, Crypts',
    'Pantry, south, ?',
  ]);
  expect(pane(plan, 25, 6)).toMatch(/Cellar┠┤Pantry├═┤Larder[^]*╮ +\? *\n│Crypts│/);
});

test('the scale is the same wherever the player stands', () => {
  for (let height = 5; height < 20; height++) {
    const hasWalls = CAVE.rooms.map(({ id }) => pane({ ...CAVE, here: id }, 62, height).includes('┃'));
    expect(new Set(hasWalls).size).toBe(1);
  }
});

test('without boxes, the mark of the player stands beside a name and moves no row', () => {
  const rowsOf = (here) =>
    lines(textMap({ ...CAVE, here }).window(64, 12)).map((row) => row.match(/\p{L}+/gu));
  expect(pane({ ...CAVE, here: 'Hoard' }, 64, 12)).toContain('@Hoard');
  for (const here of ['Storeroom', 'Old Mine', 'Goblin Grotto'])
    expect(rowsOf(here)).toEqual(rowsOf('Hoard'));
});

test('without boxes, a dot stands for a name that the window would cut', () => {
  expect(pane({ ...CAVE, here: "Wizard's Chamber" }, 34, 9)).toMatch(/·─+Bridge/);
});

slowTest('a map that is kept from turn to turn looks as one laid out afresh', () => {
  fc.assert(
    fc.property(
      fc.array(fc.tuple(anyPlan, fc.nat(), fc.nat(3)), { maxLength: 3 }),
      fc.nat(80),
      (turns, width) => {
        const mapOf = mapMaker();
        for (const [plan, at, crowd] of turns) {
          const here = plan.rooms[at % plan.rooms.length];
          const change = (parts) => ({
            here: here.id,
            rooms: plan.rooms.map((room) => (room === here ? { ...room, ...parts } : room)),
          });
          const locked = here.exits.map((exit) => ({ ...exit, locked: true }));
          for (const next of [
            plan,
            change({ people: Array(crowd).fill('Al') }),
            change({ exits: locked }),
            change({ name: 'New' }),
          ]) {
            const [kept, fresh] = [mapOf(next), textMap(next)];
            expect([kept.legend, lines(kept.window(width, 12))]).toEqual([
              fresh.legend,
              lines(fresh.window(width, 12)),
            ]);
          }
        }
      },
    ),
    { numRuns: cases(100) },
  );
});

test('panning stops at the edge of the map', () => {
  const { pan, more } = textMap(gridPlan(900)).window(80, 21, { x: -50, y: 9999 });
  expect(more).toEqual({ left: false, right: true, above: true, below: false });
  expect(pan.x).toBe(0);
  expect(pane(gridPlan(900), 80, 21, pan)).toContain('870');
});

test('walls line up around wide and combining characters', () => {
  const picture = drawMap(planOf(['屋根裏の物置部屋, east, Cafe\u0301'])).split('\n\n')[0];
  expect(new Set(picture.split('\n').map(textWidth)).size).toBe(1);
});

test('escape codes in a name do not reach the terminal', () => {
  expect(printed(planOf(['\x1b[2JRed\x9b\nRoom, east, ?']))).not.toMatch(/[^\n\P{Cc}]/u);
});

test('a sheet that would be huge is drawn around the player, and listed whole', () => {
  const map = printed(planOf(Array.from({ length: 3000 }, (_, n) => `R${n}, southeast, R${n + 1}`)));
  expect(map).toContain('too large to draw whole');
  expect(map).toContain('R3000: northwest to R2999.');
  expect(map.length).toBeLessThan(2_500_000);
});

slowTest('no room or mark is ever painted over, with walls or without', () => {
  const count = (text, pattern) => text.match(pattern)?.length ?? 0;
  fc.assert(
    fc.property(anyPlan, (plan) => {
      const { rooms } = layOut(plan);
      const ends = rooms.flatMap((placed) => placed.ends);
      const doors = [...new Set(rooms.flatMap((placed) => placed.lines))];
      const numbers = [...ends.map(({ leads }) => leads), ...rooms.map(({ arrival }) => arrival)];
      const map = textMap(plan);
      let height = 1;
      while (Object.values(map.window(59, height).more).includes(true) && height < 80) height++;
      const bare = height < 80 ? [lines(map.window(59, height)).join('\n')] : [];

      // Narrower windows bring the tight scales.
      const tight = [20, 24, 28, 42, 72].map((width) => map.window(width, 80));
      const whole = tight.filter(({ more }) => !Object.values(more).includes(true));

      for (const picture of [pane(plan, 600, 200), ...whole.map((one) => lines(one).join('\n')), ...bare]) {
        expect(picture.match(/R[A-Z]/g).sort()).toEqual(plan.rooms.map(({ name }) => name));
        expect(count(picture, /\?/g)).toBe(ends.filter(({ leads }) => leads === 'unexplored').length);
        expect(count(picture, /↺/g)).toBe(ends.filter(({ leads }) => leads === 'back-here').length);
        expect(count(picture, /[↑↗→↘↓↙←↖]/g)).toBe(doors.filter(({ oneWay }) => oneWay).length);
        expect(count(picture, /#/g)).toBe(
          [...doors, ...ends.map(({ exit }) => exit)].filter(({ locked }) => locked).length,
        );
        expect((picture.match(/\d+/g) ?? []).map(Number).sort()).toEqual(
          numbers.filter(Number.isInteger).sort(),
        );
      }
    }),
  );
});

test('a window of any size stays within it', () => {
  fc.assert(
    fc.property(fc.oneof(anyPlan, fc.constant(TANGLE)), fc.nat(90), fc.nat(30), (plan, width, height) => {
      const rows = lines(textMap(plan).window(width, height));
      expect(rows).toHaveLength(height);
      expect(Math.max(0, ...rows.map(textWidth))).toBeLessThanOrEqual(width);
    }),
  );
});

test.each([
  ['🇫🇷🇯🇵', 4],
  ['👨‍👩‍👧', 2],
  ['👍🏽❤️', 4],
  ['किताब', 5],
  ['a\u200cb', 2],
])('a box fits around %s, which takes %d columns', (name, columns) => {
  const rooms = HOUSE.rooms.map((room) =>
    room.name === 'Pantry' ? { ...room, name: `Pantry ${name}` } : room,
  );
  const [top, middle] = drawMap({ ...HOUSE, rooms }).split('\n');
  expect(top).toMatch(new RegExp(`^╭─{${9 + columns}}╮`));
  expect(middle).toContain(`│ Pantry ${name} ├`);
});
