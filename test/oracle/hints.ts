// Holds hints to the real game: when they say that it is lost, and what they let luck decide.
import { Adviser } from '../../src/check/adviser.ts';
import { spaced } from '../../src/check/causes/detours.ts';
import { Solver } from '../../src/check/search/solver.ts';
import { valuesOf } from '../../src/world/state.ts';
import { cutOffFrom, keyOf, outcomes } from './search.ts';

const STATES_ASKED = 8;

/** The states from which an ending is sure in the end, whatever luck does on the way. */
function sureIn(nodes, aim) {
  let sure = new Set(nodes.values());
  for (;;) {
    const winning = new Set([...sure].filter(({ ending }) => ending === aim));
    for (const node of winning)
      for (const earlier of node.before) {
        const isSafe = (choice) => choice.includes(node) && choice.every((next) => sure.has(next));
        if (sure.has(earlier) && earlier.choices.some(isSafe)) winning.add(earlier);
      }
    if (winning.size === sure.size) return sure;
    sure = winning;
  }
}

export function wrongHints(world, { nodes }, { dead }, budget) {
  const adviser = new Adviser(world, budget);
  const aims = world.endings
    .filter(({ outcome }) => outcome === 'won')
    .map((aim) => ({ lost: cutOffFrom(nodes, ({ ending }) => ending === aim), sure: sureIn(nodes, aim) }));

  function faultAt(node) {
    const [earlier = node] = node.before;
    const advice = adviser.advise([node, earlier].map(({ state }) => valuesOf(world, state)));
    // Where `always` transitions might loop, no game is called lost.
    if (advice.kind === 'unknown')
      return !(dead.has(node) && new Solver(world, budget).mayNeverSettle) && 'knows nothing';
    if (dead.has(node) !== (advice.kind === 'hopeless')) return `is wrongly "${advice.kind}"`;
    if (advice.kind === 'hopeless') {
      if (advice.undos === undefined) return !dead.has(earlier) && 'overlooks an undo';
      return advice.isEnough && dead.has(earlier) && 'trusts an undo that would not help';
    }
    // It aims at the first ending that is still open.
    const rank = aims.findIndex(({ lost }) => !lost.has(node));
    const { sure } = aims[rank];
    if (advice.isBetterLost !== rank > 0)
      return !new Solver(world, budget).mayNeverSettle && 'is wrong about a better ending';
    if (advice.isGamble === sure.has(node)) return advice.isGamble ? 'misses a sure way' : 'hides a gamble';
    const nexts = [...outcomes(world, node.state, advice.commands[0])].map(({ state }) =>
      nodes.get(keyOf(world, state)),
    );
    return sure.has(node) && !nexts.every((next) => sure.has(next)) && 'takes a needless risk';
  }

  const playing = [...nodes.values()].filter(({ ending }) => !ending);
  return spaced(playing, STATES_ASKED).flatMap((node) => {
    const fault = faultAt(node);
    return fault ? `the hint at ${valuesOf(world, node.state)} ${fault}` : [];
  });
}
