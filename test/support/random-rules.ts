// Random guards, effects and puzzles, over whatever a random world has in it.
import * as v from '../../src/puzzle/vocabulary.ts';

const FLAGS = {
  lit: 'lightable',
  open: 'openable',
  locked: 'key',
  worn: 'wearable',
  switchedOn: 'switchable',
};
const HANDLING = 'go go take drop putIn putOn give askFor open close eat light wear takeOff switchOn unlock';
const OTHERS = 'wait wait look examine read search use enter flip rub rub push dig throw say ask zap zap';
export const HEARD_VERBS = `${HANDLING} ${OTHERS}`.split(' ');

export function rulesFor({ pick, chance, between }, world) {
  const [rooms, things, people] = [world.rooms, world.things, world.people].map(Object.keys);
  const exits = Object.values(world.rooms).flatMap((room) => Object.values(room.exits));
  const hidden = exits.filter((exit) => exit.hidden).map(({ id }) => id);
  const nouns = [...things, ...things, ...people, ...exits.flatMap(({ id }) => id ?? []), 'player'];
  const holders = things.filter((id) => world.things[id].container || world.things[id].supporter);
  const places = [...rooms, ...holders, ...people, 'player'];
  const flags = things.flatMap((id) =>
    Object.keys(FLAGS).flatMap((flag) => (world.things[id][FLAGS[flag]] ? [[id, flag]] : [])),
  );
  const counters = Object.keys(world.counters);
  /** Of the puzzles made so far. */
  const states = [];
  const oneOf = (...makers) => pick(makers.filter(Boolean))();
  const having = (list, make) => list.length > 0 && (() => make(pick(list)));
  const room = () => pick(rooms);

  const fact = () =>
    oneOf(
      () => v.inRoom(room()),
      () => v.inRoom(room()),
      () => v.carrying(pick(things)),
      () => v.present(pick([...things, ...people])),
      () => v.at(pick(things), pick(places)),
      () => pick([v.dark, v.carryingMoreThan(between(0, 1))]),
      having(people, (person) => v.at(person, room())),
      having(flags, ([id, flag]) => v[flag](id)),
      having(hidden, v.revealed),
      having(counters, (name) => v.counter({ name, [pick(['is', 'atLeast', 'atMost'])]: between(1, 2) })),
      having(states, v.inState),
    );

  const aboutTheAction = (verb) =>
    oneOf(
      ['go', 'throw', '*'].includes(verb) &&
        (() =>
          pick([v.headingTo(room()), v.directionIs(pick(['east', 'up'])), v.noExit, v.cameFrom(room())])),
      ['say', 'ask', '*'].includes(verb) && (() => v.topicIs(pick(['magic', 'old times']))),
      !['go', 'wait', 'look', 'say'].includes(verb) && (() => v.thingIs(pick(nouns))),
      /put|give|askFor|unlock|use|rub|dig|zap|\*/.test(verb) &&
        (() => pick([v.secondIs(pick(nouns)), v.using(pick(things))])),
      having(people, v.actorIs),
      fact,
    );

  function mixed(leaf) {
    const one = () => (chance(20) ? v.not(leaf()) : leaf());
    return chance(60) ? one() : pick([v.all, v.all, v.any])(one(), chance(50) ? fact() : one());
  }

  const effect = () =>
    oneOf(
      () => v.place(pick(things), pick(places)),
      () => v.place(pick(['player', ...people]), room()),
      () => v.remove(pick([...things, ...people])),
      () => (world.endings.death && chance(50) ? v.end('death') : v.say('Well.')),
      having(flags, ([thing, flag]) => v.set({ thing, [flag]: chance(50) })),
      having(hidden, (id) => (chance(75) ? v.reveal(id) : v.hide(id))),
      having(counters, (name) => v.count(chance(70) ? { name, by: pick([1, 1, 2, -1]) } : { name, to: 3 })),
      having(people, (person) => v.behave({ person, as: pick(['stay', 'follow', 'follow']) })),
    );

  function listen(state, target, more = []) {
    const actions = [...Array.from({ length: pick([0, 1, 1, 2]) }, effect), ...more];
    const kind = pick(['try', 'try', 'did', 'did', 'did', 'tick', 'always']);
    if (kind === 'always' && target)
      return void (state.always ??= []).push({ guard: mixed(fact), target, actions });
    const isAction = kind === 'try' || kind === 'did';
    // A world's puzzles mostly hear the same few verbs, so that they get in each other's way.
    const verb = chance(20) ? '*' : pick(chance(60) ? favourites : HEARD_VERBS);
    const guards = chance(75) ? [mixed(isAction ? () => aboutTheAction(verb) : fact)] : [];
    if (isAction && verb === '*' && chance(75))
      guards.unshift(pick([(it) => it, (it) => it, v.not])(v.verbIs([pick(favourites), pick(HEARD_VERBS)])));
    if (kind === 'try' && chance(45)) actions.push(pick([v.refuse, v.instead])('So.'));
    const transition = {
      ...(guards.length > 0 && { guard: v.all(...guards) }),
      ...(target && { target }),
      actions,
    };
    ((state.on ??= {})[isAction ? `${kind}.${verb}` : 'tick'] ??= []).push(transition);
  }
  const favourites = [pick(HEARD_VERBS), pick(HEARD_VERBS)];

  function chain(path, isInner) {
    const names = ['a', 'b', 'c'].slice(0, isInner ? 2 : between(2, 3));
    const own = names.map((name, i) => {
      const next = names[i + 1] ?? (chance(40) && names[0]);
      const shape = isInner || i > 0 ? 'plain' : pick(['plain', 'plain', 'plain', 'nested', 'parallel']);
      const region = (id) => [id, chain(`${path}.${name}.${id}`, true)];
      const state = {
        ...(shape === 'nested' && { ...chain(`${path}.${name}`, true), onDone: next }),
        ...(shape === 'parallel' && {
          type: 'parallel',
          states: Object.fromEntries(['x', 'y'].map(region)),
          onDone: next,
        }),
        ...(chance(12) && { [pick(['entry', 'exit'])]: effect() }),
      };
      if (!next && chance(isInner ? 90 : 40)) return [name, { ...state, type: 'final' }];
      if (next && (shape === 'plain' || chance(30))) listen(state, next);
      if (chance(35)) listen(state, chance(30) ? pick(names) : undefined);
      return [name, state];
    });
    states.push(...names.slice(1).map((name) => `${path}.${name}`));
    return { initial: 'a', states: Object.fromEntries(own) };
  }

  return {
    condition: () => mixed(fact),
    puzzle: (id) => ({
      id,
      ...(people.length > 0 && chance(40) && { meta: { hears: 'everyone' } }),
      ...chain(id, false),
    }),
    timer(name) {
      const ticks = { ...(chance(70) && { guard: mixed(fact) }), actions: v.count({ name }) };
      const rings = {
        guard: v.counter({ name, atLeast: world.counters[name].max }),
        target: 'rung',
        actions: effect(),
      };
      return {
        id: 'timer',
        initial: 'running',
        states: { running: { on: { tick: ticks }, always: rings }, rung: {} },
      };
    },
    goal() {
      const seeking = {};
      const guard = v.all(v.inRoom(room()), chance(50) ? v.carrying(things[0]) : fact());
      if (chance(25)) listen(seeking, 'found');
      else if (chance(50)) seeking.always = { guard, target: 'found' };
      else seeking.on = { [pick(['tick', 'did.go', 'did.wait'])]: { guard, target: 'found' } };
      const entry = [...(chance(30) ? [effect()] : []), v.end('victory')];
      return { id: 'goal', initial: 'seeking', states: { seeking, found: { type: 'final', entry } } };
    },
  };
}
