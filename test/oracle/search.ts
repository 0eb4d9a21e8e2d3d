import { startTurnCycle } from '../../machines/turn-cycle.ts';
import { DIRECTIONS } from '../../src/schema/direction.ts';
import { Game } from '../../src/session/game.ts';
import { beginGame, playTurn } from '../../src/turn/phases.ts';
import { isSlot, patternsOf, slotSetOf } from '../../src/verbs/grammar.ts';
import { LiveBoard } from '../../src/world/live-board.ts';
import { playerRoom } from '../../src/world/reach.ts';
import { nounsInReach } from '../../src/world/sight.ts';
import { endingOf, valuesOf } from '../../src/world/state.ts';

// Plain breadth-first search over the real game. It types its lines, and shares nothing with the checker.

const TOPICS = ['magic', 'the magic', 'old times', 'old', 'times', 'please', 'weather'];

/**
 * Of the gestures that a world never mentions, only these are tried. Between them they fill every slot, both ways.
 * Worlds often single out `say`, so `shout` stands for the other ways to utter a topic.
 */
const SAMPLE = ['move', 'throw', 'say', 'shout', 'order', 'jump', 'sleep'];

export const keyOf = (world, state) => String.fromCharCode(...valuesOf(world, state));

/** One wording for each set of slots, and every wording of a verb that the world's own grammar has a word of. */
function patternsToType(world) {
  const text = JSON.stringify(world.definition);
  const own = Object.values(world.definition.verbs ?? {}).flatMap(({ grammar }) =>
    grammar.flatMap(patternsOf),
  );
  const isContested = ([first]) => own.some(([word]) => word.some((one) => first.includes(one)));
  return [...world.verbs.values()]
    .filter(({ id, always }) => !always || SAMPLE.includes(id) || new RegExp(`[".]${id}"`).test(text))
    .flatMap(({ grammar }) => {
      const all = grammar.flatMap(patternsOf).filter((pattern) => !pattern.includes('source'));
      if (all.some(isContested)) return all;
      const plainest = all.filter(
        (one, i) => all.findIndex((other) => slotSetOf(other) === slotSetOf(one)) === i,
      );
      return plainest.map((pattern) => pattern.map((part) => (isSlot(part) ? part : part.slice(0, 1))));
    });
}

/** A function from a state to the commands that lines typed there turn out to be. Each line is typed once. */
export function typableIn(world) {
  const patterns = patternsToType(world);
  const game = new Game(startTurnCycle, world, { seed: '1', input: 'parser' }, { drawMap: () => '' });
  let heard = [];
  game.inspect(
    ({ type, event }) => type === '@xstate.event' && event.type === 'command' && heard.push(event.command),
  );
  const [byLine, byNouns] = [new Map(), new Map()];

  function type(line, state) {
    if (!byLine.has(line)) {
      game.actor.send({ type: 'load', state });
      heard = [];
      if (game.send(line).outcome === 'asked') game.send('');
      byLine.set(
        line,
        heard.slice(0, 1).map((command) => JSON.stringify(command)),
      );
    }
    return byLine.get(line);
  }

  return (state) => {
    const board = new LiveBoard(world, state, 'frozen');
    const names = nounsInReach(board, playerRoom(board)).map(({ name }) => name);
    if (!byNouns.has(names.join())) {
      const fillers = {
        thing: names,
        second: names,
        direction: [...DIRECTIONS, 'n', 'upwards', 'downwards', 'inside', 'outside'],
        topic: TOPICS,
      };
      const extend = (lines, part, i) =>
        lines.flatMap((line) =>
          (isSlot(part) ? fillers[part] : i > 0 ? part.slice(0, 1) : part.slice(0, 2)).map(
            (word) => `${line} ${word}`,
          ),
        );
      const commands = patterns
        .flatMap((pattern) => pattern.reduce(extend, ['']))
        .flatMap((line) => type(line, state));
      byNouns.set(
        names.join(),
        [...new Set(commands)].map((command) => JSON.parse(command)),
      );
    }
    return byNouns.get(names.join());
  };
}

/** The board after the command, once for each way that chance can go. */
export function* outcomes(world, state, command) {
  const scripts = [[]];
  for (const script of scripts) {
    const board = new LiveBoard(world, state);
    let drawn = 0;
    function choose(choices) {
      if (drawn === script.length) {
        for (let other = 1; other < choices.length; other++) scripts.push([...script, other]);
        script.push(0);
      }
      return choices[script[drawn++]];
    }
    board.pick = (kinds, isOpen) => choose(kinds.flat().filter(isOpen));
    const draws = new Map();
    board.draw = (key, percent) =>
      draws.set(key, draws.get(key) ?? choose([...new Set([percent >= 100, percent > 0])])).get(key);
    playTurn(board, command);
    yield board;
  }
}

/**
 * Every state, with the states that lead to it, and all that was seen. Nothing if there are more than `most`.
 * A state's `choices` have, for each command, the states among which luck decides.
 */
export function searchAll(world, most) {
  const typable = typableIn(world);
  const seen = new Set(world.puzzles.flatMap(({ opening }) => opening.entered));
  const nodes = new Map();
  let isRestless = false;
  function arrive({ state, happenings }, from) {
    const told = [];
    for (const { fact } of happenings) {
      if (fact.kind === 'entered') told.push(...fact.states.map((name) => `state ${name}`));
      if (fact.kind === 'moved' && fact.person === world.player) told.push(`room ${fact.to.id}`);
      if (fact.kind === 'did' && fact.action.origin === 'implied' && fact.action.verb.id === 'take')
        told.push(`took ${fact.action.thing.id}`);
      isRestless ||= fact.kind === 'unsettled';
    }
    for (const observation of told) seen.add(observation.split(' ')[1]);
    if (state.values === from?.state.values && told.length === 0) return from;
    const key = keyOf(world, state);
    if (!nodes.has(key))
      nodes.set(key, { state, ending: endingOf(world, state), before: new Set(), moves: [], choices: [] });
    const to = nodes.get(key);
    if (from) to.before.add(from);
    from?.moves.push({ to, told, states: [...new Set([...happenings.map((one) => one.state), state])] });
    return to;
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
      const choice = [
        ...new Set([...outcomes(world, node.state, command)].map((board) => arrive(board, node))),
      ];
      const isSame = (other) => other.length === choice.length && other.every((one) => choice.includes(one));
      if (!node.choices.some(isSame)) node.choices.push(choice);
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
