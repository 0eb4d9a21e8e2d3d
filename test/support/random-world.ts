// Small worlds, each with a few of the format's features, for comparing the checker with plain search.
import { OPPOSITE } from '../../src/schema/direction.ts';
import { checkDefinition } from '../../src/world-file/check.ts';
import { diceFor } from './dice.ts';
import { rulesFor } from './random-rules.ts';

const ROOMS = ['hall', 'cellar', 'attic', 'yard'];
const WAYS = ['north', 'east', 'south', 'west', 'up', 'in'];

const THINGS = {
  lamp: { lightable: true },
  torch: { lightable: true, lit: true },
  bun: { bites: 1 },
  pie: { bites: 2 },
  hat: { wearable: true },
  radio: { switchable: true },
  plank: { large: true },
  note: { text: 'Words.' },
  wand: { toolFor: 'zap' },
  spade: { toolFor: 'dig' },
  sack: { container: true },
  box: { container: true, openable: true },
  tray: { supporter: true },
  table: { supporter: true, fixed: true },
  safe: { container: true, openable: true, fixed: true, locked: true, key: 'gem' },
  toad: { alive: true, fixed: true },
};

/** Lines that take some wordings of another verb, or all of them. */
const RIVAL_GRAMMAR = [
  'zork north',
  'zork gem',
  'zork X',
  'zork DIRECTION',
  'take gem',
  'drop X',
  'north',
  'say magic',
  'wait',
  'throw X east',
];

/** Half of the worlds have one of these too. */
const DEVICES = {
  jar: { container: true, openable: true, transparent: true },
  tank: { container: true, openable: true, transparent: true, fixed: true },
  cup: { container: true, capacity: 1, fixed: true },
  slot: { supporter: true, accepts: 'jewel', fixed: true },
  stool: { enterable: true },
  bed: { enterable: true, supporter: true, fixed: true },
  cupboard: { enterable: true, container: true, openable: true, fixed: true },
  cart: { vehicle: true, fixed: true },
  punt: { vehicle: true, container: true, capacity: 1, fixed: true },
  hatch: { openable: true },
  grille: { locked: true, key: 'gem' },
};
const DOORS = ['hatch', 'grille'];
const TRAITS = { ...THINGS, ...DEVICES, gem: { kind: 'jewel' } };

function roomsFor({ pick, chance, between }, thingIds, most) {
  const ids = ROOMS.slice(0, between(2, most));
  const rooms = Object.fromEntries(
    ids.map((id) => [
      id,
      { exits: {}, ...(chance(15) && { dark: true }), ...(chance(20) && { details: { moss: 'Green.' } }) },
    ]),
  );
  const used = new Set();
  function join(from, to) {
    const way = pick(WAYS.filter((one) => !used.has(from + one) && !used.has(to + OPPOSITE[one])));
    if (!way || from === to) return;
    used.add(from + way).add(to + OPPOSITE[way]);
    const named = { id: `gate${used.size}`, name: `gate${used.size}` };
    const kinds = [
      { oneWay: true },
      { key: pick(thingIds) },
      { narrow: true },
      { ...named, hidden: true },
      named,
    ];
    rooms[from].exits[way] = { to, ...(chance(45) && pick(kinds)) };
  }
  for (let i = 1; i < ids.length; i++) join(pick(ids.slice(0, i)), ids[i]);
  if (chance(40)) join(pick(ids), pick(ids));
  return rooms;
}

/** Three that no rule names, which is one more than the checker keeps. */
function addLookalikes({ pick }, { rooms, things }) {
  const sort = pick(['props', 'props', 'props', 'scenery', 'details']);
  delete rooms.hall.details;
  for (const id of ['pebble', 'twig', 'shell']) {
    if (sort === 'details') (rooms.hall.details ??= {})[id] = 'Plain.';
    else things[id] = { in: 'hall', ...(sort === 'scenery' && { scenery: true }) };
  }
}

/** A crowded world has little else in it, since its lookalikes multiply the states. */
function draft(dice, seed, isCrowded) {
  const { pick, chance, between, shuffled } = dice;
  const ids = ['gem', ...shuffled(Object.keys(THINGS)).slice(0, pick([0, 1, 1, 1, 2]))];
  if (chance(50)) ids.splice(2, 1, pick(Object.keys(DEVICES)));
  if (isCrowded) ids.splice(1);
  const rooms = roomsFor(dice, ids, isCrowded ? 2 : ids.length > 2 ? 3 : 4);
  const door = ids.find((id) => DOORS.includes(id));
  if (door) pick(Object.values(rooms.hall.exits)).door = door;
  const room = () => pick(Object.keys(rooms));
  const behaviour = pick(['stay', 'follow', 'wander', 'wander']);
  const habits = {
    behaviour,
    ...(chance(20) && { keeps: ['gem'] }),
    ...(chance(40) && { handsOff: true }),
    ...(chance(20) && { rooms: ['hall', 'cellar'] }),
  };
  const people = ids.length < 3 && chance(isCrowded ? 5 : 35) ? { bob: { in: room(), ...habits } } : {};
  const holders = ids.filter((id) => TRAITS[id]?.container || TRAITS[id]?.supporter);
  const placeFor = (id) =>
    chance(65) || TRAITS[id]?.fixed
      ? room()
      : pick(['player', 'player', ...Object.keys(people), ...(id === 'gem' ? holders : ['nowhere'])]);
  const hasWin = chance(88);
  const world = {
    format: 1,
    id: 'random',
    title: `Random world ${seed}`,
    ...(chance(30) && { carryLimit: between(1, 2) }),
    ...(chance(30) && { implicit: true }),
    player: { in: 'hall' },
    rooms,
    things: Object.fromEntries(
      ids.map((id) => [id, { ...TRAITS[id], ...(id !== door && { in: placeFor(id) }) }]),
    ),
    people,
    counters: chance(35) && !isCrowded ? { clock: { max: between(3, 5) } } : {},
    verbs: {
      ...(chance(30) && { rival: { grammar: shuffled(RIVAL_GRAMMAR).slice(0, 2) } }),
      zap: {
        grammar: [
          'zork X [with Y]',
          ...(chance(30) ? ['zork'] : []),
          ...(chance(30) ? ['zork DIRECTION'] : []),
        ],
      },
    },
    endings: {
      ...(hasWin && { victory: { outcome: 'won', text: 'Won.' } }),
      ...(chance(50) && { death: { outcome: 'lost', text: 'Lost.' } }),
    },
  };

  const rules = rulesFor(dice, world);
  world.puzzles = ['first', 'second']
    .slice(0, isCrowded ? pick([0, 0, 1]) : world.counters.clock ? 1 : between(1, 2))
    .map(rules.puzzle);
  if (world.counters.clock && chance(50)) world.puzzles.push(rules.timer('clock'));
  if (hasWin) world.puzzles.splice(between(0, 2), 0, rules.goal());
  if (chance(12)) world.dooms = { meant: rules.condition() };
  for (const one of Object.values(rooms)) {
    if (chance(6)) one.dark = rules.condition();
    for (const exit of Object.values(one.exits))
      if (chance(12)) Object.assign(exit, { if: rules.condition() }, chance(40) && { unlisted: true });
  }
  if (chance(25))
    world.dooms = {
      ...world.dooms,
      early: rules.milestone(),
      ...(chance(30) && { late: rules.milestone() }),
    };
  if (isCrowded) addLookalikes(dice, world);
  if (isCrowded && chance(75)) world.puzzles.unshift(rules.aboutPairs());
  if (world.endings.death && chance(30)) world.puzzles.push(rules.hazard());
  if (world.endings.victory && chance(25)) {
    const consolation = { outcome: 'won', text: 'Won, after a fashion.' };
    world.endings = chance(50) ? { consolation, ...world.endings } : { ...world.endings, consolation };
    world.puzzles.push(rules.consolation());
  }
  return world;
}

/** Every fifth is crowded. Drafts that the loader would refuse are thrown away. */
export function randomWorld(seed) {
  const isCrowded = seed % 5 === 0;
  const dice = diceFor(`random world ${seed}`);
  for (;;) {
    const { definition } = checkDefinition(draft(dice, seed, isCrowded));
    if (definition) return definition;
  }
}
