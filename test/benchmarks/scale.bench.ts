import { house } from '../../machines/worlds/house.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { median, report, timings } from './measure.ts';
import { gameOf, houseCommands, playUntil } from './playing.ts';

/** The house's people in a square of rooms, one in four of them dark, with a thing in each. */
function estate(size) {
  const side = Math.sqrt(size);
  const each = (entry) => Object.fromEntries(Array.from({ length: size }, (_, i) => entry(i)));
  const rooms = each((i) => {
    const exits = {
      ...(i % side > 0 && { west: `room-${i - 1}` }),
      ...(i >= side && { north: `room-${i - side}` }),
    };
    return [`room-${i}`, { description: 'A room like the rest.', dark: i % 4 === 3, exits }];
  });
  const things = each((i) => [
    `thing-${i}`,
    { name: `candlestick ${i}`, in: `room-${i}`, lightable: i % 3 === 0, large: i % 5 === 0 },
  ]);
  const people = Object.fromEntries(
    Object.entries(house.people).map(([id, person], i) => [id, { ...person, in: `room-${i}` }]),
  );
  return {
    ...house,
    player: { in: 'room-0' },
    rooms,
    people,
    things: { ...things, project: house.things.project },
  };
}

const TURNS = 5000;
const [small, large] = [100, 10_000].map((size) => {
  const [game, commands] = [gameOf(compileWorld(estate(size))), houseCommands()];
  return () => playUntil(game, game.state.progress.turn + TURNS, commands);
});
const rounds = Array.from({ length: 9 }, () => [timings(small, 1, 0)[0], timings(large, 1, 0)[0]]).slice(2);
const [baseline, value] = [0, 1].map((side) => (1000 * median(rounds.map((round) => round[side]))) / TURNS);
report('a turn among 10,000 rooms and things', value, 'µs', 'among 100', baseline, [
  'at most 1.5 ×',
  value <= 1.5 * baseline,
]);
