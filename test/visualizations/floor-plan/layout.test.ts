import fc from 'fast-check';
import { STEP } from '../../../visualizations/floor-plan/grid.ts';
import { layOut } from '../../../visualizations/floor-plan/layout.ts';
import { anyPlan, CAVE, HOUSE, planOf } from './plans.ts';

const cells = (plan) =>
  Object.fromEntries(layOut(plan).rooms.map(({ room, column, row }) => [room.id, [column, row]]));
const ends = (plan) =>
  layOut(plan).rooms.flatMap(({ room, ends }) =>
    ends.map(({ exit, leads }) => `${room.id} ${exit.direction} ${leads}`),
  );

/** The plan as it stood when only its first rooms were known. */
function explored(plan, count) {
  const rooms = plan.rooms.slice(0, count);
  const known = (id) => (rooms.some((room) => room.id === id) ? id : undefined);
  return {
    ...plan,
    rooms: rooms.map((room) => ({ ...room, exits: room.exits.map((e) => ({ ...e, to: known(e.to) })) })),
  };
}

test('the house stands as its doors say', () => {
  expect(cells(HOUSE)).toEqual({
    Pantry: [0, 0],
    Kitchen: [1, 0],
    Conservatory: [2, 0],
    'Dining Room': [1, 1],
    Hall: [2, 1],
    Study: [3, 1],
  });
});

test('the order in which rooms are listed does not bend a world that fits a grid', () => {
  fc.assert(
    fc.property(fc.shuffledSubarray(CAVE.rooms, { minLength: CAVE.rooms.length }), (rooms) => {
      expect(cells({ ...CAVE, rooms })).toEqual(cells(CAVE));
    }),
  );
});

test('rooms keep their places among each other as more are found', () => {
  const whole = cells(CAVE);
  for (let count = 1; count < CAVE.rooms.length; count++) {
    const part = Object.entries(cells(explored(CAVE, count)));
    const shifts = part.map(([id, [column, row]]) => `${whole[id][0] - column} ${whole[id][1] - row}`);
    expect(new Set(shifts).size).toBe(1);
  }
});

test('a loop with unequal sides is closed by a longer line', () => {
  expect(ends(planOf(['A, east, B', 'B, east, C', 'A, south, D', 'C, south, E', 'D, east, E']))).toEqual([]);
});

test.each([
  ['a bent door', ['A, north, B, back=west'], ['A north 1', 'B west 1']],
  ['a second door to one room', ['A, east, B', 'A, south, B'], ['A south 1', 'B north 1']],
  ['a way in', ['A, in, B'], ['A in 1', 'B out 1']],
  ['a door back to the same room', ['A, east, A'], ['A east back-here']],
  ['stairs beside a north door', ['A, north, B', 'A, up, C'], ['A up 1', 'C down 1']],
])('%s is marked at its ends', (_, doors, marks) => {
  expect(ends(planOf(doors))).toEqual(marks);
});

test('an upper floor keeps its own shape where it would run into the ground floor', () => {
  const plan = planOf(['Hall, east, Den', 'Hall, up, Landing', 'Landing, east, Bed', 'Bed, south, Bath']);
  expect(ends(plan)).toEqual(['Hall up 1', 'Landing down 1']);
});

test('no two rooms share a cell', () => {
  fc.assert(
    fc.property(anyPlan, (plan) => {
      const { rooms, at, columns, rows } = layOut(plan);
      for (const placed of rooms) {
        expect(at(placed.column, placed.row) === placed).toBe(true);
        expect(placed.column >= 0 && placed.column < columns && placed.row >= 0 && placed.row < rows).toBe(
          true,
        );
      }
    }),
  );
});

test('every exit is a line that runs its way, or a mark that the far room repeats', () => {
  fc.assert(
    fc.property(anyPlan, (plan) => {
      const { rooms } = layOut(plan);
      for (const placed of rooms) {
        for (const exit of placed.room.exits) {
          const far = rooms.find(({ room }) => room.id === exit.to);
          const end = placed.ends.find((end) => end.exit === exit);
          if (!end) {
            const step = STEP[{ up: 'north', down: 'south' }[exit.direction] ?? exit.direction];
            expect(placed.lines.some((line) => far.lines.includes(line))).toBe(true);
            expect(Math.sign(far.column - placed.column)).toBe(step.column);
            expect(Math.sign(far.row - placed.row)).toBe(step.row);
          } else if (!far || far === placed) {
            expect(end.leads).toBe(far ? 'back-here' : 'unexplored');
          } else {
            expect([far.arrival, ...far.ends.map(({ leads }) => leads)]).toContain(end.leads);
          }
        }
      }
    }),
  );
});

test.each(['east', 'down', 'in'])('a chain of 20,000 rooms going %s overflows no stack', (direction) => {
  const plan = planOf(Array.from({ length: 19_999 }, (_, n) => `R${n}, ${direction}, R${n + 1}`));
  const { rooms } = layOut({ ...plan, rooms: plan.rooms.toReversed() });
  expect(new Set(rooms.map(({ column, row }) => `${column} ${row}`)).size).toBe(20_000);
});
