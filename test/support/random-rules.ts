// Random guards, effects and puzzles, over whatever a random world has in it.
import { partsOf } from '../../src/puzzle/conditions.ts';
import { EFFECTS } from '../../src/puzzle/effect.ts';
import { GUARDS } from '../../src/puzzle/guard.ts';
import * as v from '../../src/puzzle/vocabulary.ts';
import { slotsTakenOver } from '../../src/turn/redirect.ts';
import { ACTION_SLOTS, formsOfVerb } from '../../src/verbs/grammar.ts';
import { verbsOf } from '../../src/verbs/verbs.ts';
import { mayStandFor } from '../../src/world/stand-ins.ts';
import { isEnterable } from '../../src/world/world.ts';

const FLAGS = {
  lit: 'lightable',
  open: 'openable',
  locked: 'key',
  worn: 'wearable',
  switchedOn: 'switchable',
};
const HANDLING = 'go go take drop putIn putOn give askFor open close eat light wear takeOff switchOn unlock';
const OTHERS =
  'wait wait look examine read search use enter leave ride flip rub rub push dig throw say ask zap zap';
const TOPICS = ['magic', 'the magic', 'old times', 'old', 'please'];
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

  const ids = {
    room: rooms,
    thing: things,
    person: people,
    noun: nouns,
    movable: [...things, ...people],
    place: places,
    kind: ['jewel'],
    verb: HEARD_VERBS,
    door: hidden,
    counter: counters,
    state: states,
    ending: world.endings.death ? ['death'] : [],
  };
  /** Nothing where the world has no id of the kind needed. */
  function valueFor(schema) {
    if (schema.kind === 'word' && chance(15)) {
      const standIn = pick(['X', 'X', 'Y', 'here']);
      if (mayStandFor(standIn, schema.refers)) return standIn;
    }
    if (schema.kind === 'word') return schema.refers ? pick(ids[schema.refers]) : pick(TOPICS);
    if (schema.kind === 'number' && schema.most === 100) return 50;
    if (schema.kind === 'number') return Math.max(schema.least, between(0, 2));
    if (schema.kind === 'flag') return chance(70);
    if (schema.kind === 'oneOf') return pick(schema.values);
    if (schema.kind === 'either') {
      const [one, other] = [valueFor(schema.options[0]), valueFor(schema.options[0])];
      const mayBeList = schema.options[1].kind === 'list' && one !== undefined && other !== undefined;
      return mayBeList && chance(20) ? [one, other] : one;
    }
    const keys = [...schema.fields].filter(([, { required }]) => required || chance(35));
    const values = keys.map(([key, field]) => [key, valueFor(field.schema)]);
    return values.every(([, value]) => value !== undefined) ? Object.fromEntries(values) : undefined;
  }
  /** Any entry of the vocabulary, so that a new one is tried against the checker with no change here. */
  function anyOf(entries, fits) {
    for (;;) {
      const [type, entry] = pick([...entries].filter(([type]) => !partsOf({ type })));
      const params = valueFor(entry.params);
      if (params !== undefined && !entry.faults?.(params, world).length && fits(entry, params))
        return { type, params };
    }
  }
  const isLawful = ({ kind, thing, to }) =>
    kind !== 'move' || (things.includes(thing) ? to !== thing : to === 'nowhere' || rooms.includes(to));
  const anyGuard = (ofAction) => () => anyOf(GUARDS, ({ needsAction }) => needsAction === ofAction);
  const anyEffect = () =>
    anyOf(
      EFFECTS,
      ({ changes, verdict }, params) =>
        changes !== 'nothing' && verdict === 'pass' && changes(params).every(isLawful),
    );

  const verbs = verbsOf(world);
  /** To any form of any verb. A slot is written out, or left to be taken over from the action being tried. */
  function redirection(tried) {
    const verb = verbs.get(pick(chance(40) ? favourites : HEARD_VERBS));
    const has = tried === '*' ? ACTION_SLOTS : formsOfVerb(verbs.get(tried)).flat();
    const object = () => (chance(40) ? pick(['X', 'X', 'Y']) : pick(nouns));
    const values = {
      thing: object,
      second: object,
      direction: () => pick(['east', 'west', 'up', 'north']),
      topic: () => pick(TOPICS),
    };
    const written = pick(formsOfVerb(verb)).filter((slot) => !has.includes(slot) || chance(60));
    const params = { verb: verb.id, ...Object.fromEntries(written.map((slot) => [slot, values[slot]()])) };
    return slotsTakenOver(verb, params).every((slot) => has.includes(slot))
      ? v.redirect(params)
      : redirection(tried);
  }

  // The rest of each list gives more weight to what makes puzzles that can be solved, or spoilt.
  const fact = () =>
    oneOf(
      anyGuard(false),
      anyGuard(false),
      anyGuard(false),
      () => v.inRoom(room()),
      () => v.inRoom(room()),
      () => v.carrying(pick(things)),
      things.some((id) => isEnterable(world.things[id])) &&
        (() =>
          v.at(
            'player',
            things.find((id) => isEnterable(world.things[id])),
          )),
      () => v.at(pick(things), pick(places)),
      having(flags, ([id, flag]) => v[flag](id)),
      having(states, v.inState),
    );

  const aboutTheAction = (verb) =>
    oneOf(
      ['go', 'throw', 'zap', '*'].includes(verb) &&
        (() =>
          pick([
            v.headingTo(room()),
            v.directionIs(pick(['east', 'up', 'north'])),
            v.noExit,
            v.cameFrom(room()),
          ])),
      ['say', 'ask', '*'].includes(verb) && (() => v.topicIs(pick(TOPICS))),
      !['go', 'wait', 'look', 'say'].includes(verb) && (() => v.thingIs(pick(nouns))),
      /put|give|askFor|unlock|use|rub|dig|zap|\*/.test(verb) &&
        (() => pick([v.secondIs(pick(nouns)), v.using(pick(things))])),
      anyGuard(true),
      fact,
    );

  function mixed(leaf) {
    const one = () => (chance(20) ? v.not(leaf()) : leaf());
    return chance(60) ? one() : pick([v.all, v.all, v.any])(one(), chance(50) ? fact() : one());
  }

  const effect = () =>
    oneOf(
      anyEffect,
      anyEffect,
      () => v.place(pick(things), pick(places)),
      () => v.place(pick(['player', ...people]), room()),

      having(flags, ([thing, flag]) => v.set({ thing, [flag]: chance(50) })),
      having(hidden, v.reveal),
      having(people, (person) => v.send({ person, to: room() })),
      having(counters, (name) => v.count(chance(70) ? { name, by: pick([1, 1, 2, -1]) } : { name, to: 3 })),
      having(people, (person) => v.behave({ person, as: pick(['stay', 'follow', 'follow']) })),
    );

  function listen(state, target, more = []) {
    const actions = [...Array.from({ length: pick([0, 1, 1, 2]) }, effect), ...more];
    const kind = pick(['try', 'try', 'did', 'did', 'did', 'tick', 'always', 'after']);
    if (kind === 'always' && target)
      return void (state.always ??= []).push({ guard: mixed(fact), target, actions });
    const isAction = kind === 'try' || kind === 'did';
    // A world's puzzles mostly hear the same few verbs, so that they get in each other's way.
    const verb = chance(20) ? '*' : pick(chance(60) ? favourites : HEARD_VERBS);
    const guards = chance(75) ? [mixed(isAction ? () => aboutTheAction(verb) : fact)] : [];
    if (isAction && verb === '*' && chance(75))
      guards.unshift(pick([(it) => it, (it) => it, v.not])(v.verbIs([pick(favourites), pick(HEARD_VERBS)])));
    if (kind === 'try' && chance(55))
      actions.push(chance(35) ? redirection(verb) : pick([v.refuse, v.instead])('So.'));
    const transition = {
      ...(guards.length > 0 && { guard: v.all(...guards) }),
      ...(target && { target }),
      actions,
    };
    if (kind === 'after')
      return void ((state.after ??= {})[between(1, 3)] ??= []).push({ ...transition, reenter: chance(30) });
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
    /** What tends to come true on the way to a win, and stay so. As a doom, it must not excuse what goes wrong later. */
    milestone: () =>
      oneOf(
        having(states, v.inState),
        () => v.visited(room()),
        () => v.carrying(things[0]),
      ),
    /** A rule that takes two different objects, neither of which it names. */
    aboutPairs() {
      const named = [...new Set(nouns)];
      const two = [v.not(v.thingIs(named)), v.secondIs('Y'), v.not(v.secondIs(named))];
      const apart = pick([
        [v.not(v.thingIs('Y'))],
        [v.not(v.thingIs('Y'))],
        [v.carrying('X'), v.not(v.carrying('Y'))],
      ]);
      const win = world.endings.victory && (() => v.end('victory'));
      const actions = oneOf(
        win,
        () => [],
        () => v.remove(things[0]),
        () => v.place(things[0], 'player'),
      );
      const guard = v.all(...two, ...apart);
      return {
        id: 'pairs',
        initial: 'a',
        states: { a: { on: { 'try.throw': { guard, target: 'b', actions } } }, b: {} },
      };
    },
    /** A death that luck decides: a draw, or a meeting with someone. */
    hazard() {
      const luck = oneOf(
        () => v.chance(50),
        () => v.not(v.chance(50)),
        having(people, v.present),
      );
      const guard = v.all(v.inRoom(pick(rooms.slice(1))), ...(chance(50) ? [v.not(fact())] : []), luck);
      return { id: 'hazard', on: { [pick(['tick', 'tick', 'did.go'])]: { guard, actions: v.end('death') } } };
    },
    /** A second way to win. */
    consolation() {
      const event = pick(['did.jump', 'did.go', 'did.drop', 'tick']);
      return {
        id: 'runnerUp',
        on: { [event]: { guard: v.all(fact(), fact()), actions: v.end('consolation') } },
      };
    },
    timer(name) {
      if (chance(35)) {
        const after = { [world.counters[name].max]: { target: 'rung', actions: effect() } };
        const waiting = { always: { guard: mixed(fact), target: 'running' } };
        return { id: 'timer', initial: 'waiting', states: { waiting, running: { after }, rung: {} } };
      }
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
