import { startTurnCycle } from '../../../machines/turn-cycle.ts';
import { check } from '../../../src/check/check.ts';
import { Budget } from '../../../src/check/common/budget.ts';
import { Solver } from '../../../src/check/search/solver.ts';
import { newGame } from '../../support/game.ts';
import { worldOf } from '../../support/world-of.ts';

test('a game is won that has a magic word, a narrow way, a short-lived torch and more to fetch than can be carried', () => {
  const world = worldOf(`
carryLimit: 3
player: { in: beach }
counters: { fuel: { max: 14, start: 14 } }
rooms:
  beach: { exits: { east: dune } }
  dune: { exits: { east: cliff } }
  cliff: { exits: { in: { to: cave, narrow: true } } }
  cave: { dark: true }
  attic: { exits: { east: eaves } }
  eaves:
things:
  book: { in: beach, large: true }
  torch: { in: attic, lightable: true }
  sail: { in: eaves }
  rope: { in: eaves }
  plank: { in: cave }
  nail: { in: cave }
  tar: { in: dune }
verbs: { hop: { grammar: [abra] }, launch: { grammar: [launch] } }
puzzles:
  - id: rules
    on:
      try.hop:
        - { guard: { carrying: book, inRoom: beach }, actions: { instead: Whirl., place: { thing: player, in: attic } } }
        - { guard: { carrying: book, inRoom: attic }, actions: { instead: Whirl., place: { thing: player, in: beach } } }
      try.launch:
        guard: [{ inRoom: beach }, { present: sail }, { present: rope }, { present: plank }, { present: nail }, { present: tar }]
        actions: { instead: Away., end: win }
      try.light: { guard: { counter: { name: fuel, is: 0 } }, actions: { refuse: Spent. } }
      tick:
        - { guard: { lit: torch, counter: { name: fuel, is: 0 } }, actions: { set: { thing: torch, lit: false } } }
        - { guard: { lit: torch }, actions: { count: { name: fuel, by: -1 } } }
`);
  const { walkthrough } = check(world, startTurnCycle, new Budget(), { depth: 0 });
  const game = newGame(world.definition);
  for (const line of walkthrough.lines) game.send(line);
  expect(game.view().status).toBe('won');
});

test('a loss that takes a detour from the walkthrough is found without any proof', () => {
  const world = worldOf(`
player: { in: hut }
rooms: { hut: { exits: { south: shore } }, shore: { exits: { south: sea } }, sea: {} }
things: { matches: { in: hut, plural: true } }
puzzles:
  - id: rules
    on:
      did.go: { guard: { inRoom: sea, carrying: matches }, actions: { remove: matches } }
      did.wave: { guard: { thingIs: matches, carrying: matches }, actions: { end: win } }
`);
  let first;
  const onFindings = ({ deadEnds, provedDepth, states }) =>
    (first ??= deadEnds[0] && { ...deadEnds[0], provedDepth, states });
  check(world, startTurnCycle, new Budget(), { onFindings });
  expect(first).toMatchObject({
    cause: 'the matches are gone (by the rule "rules: did.go #1")',
    path: { lines: ['take matches', 'south', 'south'] },
    provedDepth: null,
    states: null,
  });
});

test('a state that a puzzle only passes through is not one that a turn can begin in', () => {
  const world = worldOf(`
player: { in: hut }
rooms: { hut: {} }
counters: { day: { max: 3 } }
puzzles:
  - id: time
    initial: awake
    states:
      awake: { on: { did.wait: asleep, did.jump: { guard: { counter: { name: day, is: 2 } }, actions: { end: win } } } }
      asleep: { entry: { count: { name: day } }, always: awake }
`);
  const [puzzle] = world.puzzles;
  const { domains } = new Solver(world, new Budget()).rules;
  expect(domains[puzzle.variable.number].map((state) => puzzle.valueOf(state))).toEqual(['awake']);
  expect(check(world, startTurnCycle, new Budget())).toMatchObject({
    walkthrough: { lines: ['wait', 'wait', 'jump'] },
    unreachable: { states: [] },
    deadEnd: true,
  });
});
