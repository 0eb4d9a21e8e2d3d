// Plain breadth-first search over the real game. It shares nothing with the checker.

import { isClaimed } from '../../src/parser/claimed.ts';
import { DIRECTIONS } from '../../src/schema/direction.ts';
import { beginGame, playTurn } from '../../src/turn/phases.ts';
import { slotSetsOf } from '../../src/verbs/grammar.ts';
import { LiveBoard } from '../../src/world/live-board.ts';
import { playerRoom } from '../../src/world/reach.ts';
import { nounsInReach } from '../../src/world/sight.ts';
import { endingOf, valuesOf } from '../../src/world/state.ts';

const TOPICS = ['magic', 'old times', 'weather'];
/**
 * Of the gestures that a world never mentions, only these are tried. Between them they fill every slot, both ways.
 * Worlds often single out `say`, so `shout` stands for the other ways to utter a topic.
 */
const SAMPLE = ['move', 'throw', 'say', 'shout', 'order', 'jump', 'sleep'];

export const keyOf = (world, state) => String.fromCharCode(...valuesOf(world, state));

/** A function from a state to every command that can be typed there. */
export function typableIn(world) {
  const text = JSON.stringify(world.definition);
  const forms = [...world.verbs.values()]
    .filter(({ id, always }) => !always || SAMPLE.includes(id) || new RegExp(`[".]${id}"`).test(text))
    .flatMap((verb) =>
      slotSetsOf(verb.grammar)
        .filter((slots) => !isClaimed(world, verb, slots))
        .map((slots) => ({ verb: verb.id, slots: slots.split(' ').filter(Boolean) })),
    );
  const known = new Map();
  return (state) => {
    const board = new LiveBoard(world, state, 'frozen');
    const nouns = nounsInReach(board, playerRoom(board)).map(({ id }) => id);
    const fillers = { thing: nouns, second: nouns, direction: DIRECTIONS, topic: TOPICS };
    const fill = (commands, slot) =>
      commands.flatMap((one) => fillers[slot].map((it) => ({ ...one, [slot]: it })));
    if (!known.has(nouns.join()))
      known.set(
        nouns.join(),
        forms.flatMap(({ verb, slots }) => slots.reduce(fill, [{ verb }])),
      );
    return known.get(nouns.join());
  };
}

/** Every state, with the states that lead to it, and all that was seen. Nothing if there are more than `most`. */
export function searchAll(world, most) {
  const typable = typableIn(world);
  const seen = new Set(world.puzzles.flatMap(({ opening }) => opening.entered));
  const nodes = new Map();
  let isRestless = false;
  function arrive({ state, happenings }, from) {
    for (const { fact } of happenings) {
      if (fact.kind === 'entered') for (const name of fact.states) seen.add(name);
      if (fact.kind === 'moved' && fact.person === world.player) seen.add(fact.to.id);
      isRestless ||= fact.kind === 'unsettled';
    }
    if (state.values === from?.state.values) return;
    const key = keyOf(world, state);
    if (!nodes.has(key)) nodes.set(key, { state, ending: endingOf(world, state), before: new Set() });
    if (from) nodes.get(key).before.add(from);
  }
  seen.add(world.definition.player.in);
  arrive(beginGame(world, ''));
  for (const node of nodes.values()) {
    if (isRestless) break;
    if (nodes.size > most) return undefined;
    const here = new LiveBoard(world, node.state, 'frozen');
    node.room = playerRoom(here);
    for (const { id } of nounsInReach(here, node.room)) seen.add(id);
    if (node.ending) seen.add(node.ending.id);
    for (const command of node.ending ? [] : typable(node.state)) {
      const board = new LiveBoard(world, node.state, 'frozen');
      playTurn(board, command);
      arrive(board, node);
    }
  }
  return { nodes, seen, isRestless };
}

/** The states, still playing, from which none that `isGoal` can be reached. */
export function cutOffFrom(nodes, isGoal) {
  const leading = new Set([...nodes.values()].filter(isGoal));
  for (const node of leading) for (const earlier of node.before) leading.add(earlier);
  return new Set([...nodes.values()].filter((node) => !node.ending && !leading.has(node)));
}
