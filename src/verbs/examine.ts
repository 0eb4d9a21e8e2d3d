import { contentsSentence, describeNoun } from '../prose/describe.ts';
import { the, TheIs } from '../prose/nouns.ts';
import { rather } from '../world/action.ts';
import { isOpaque } from '../world/reach.ts';
import { ALL_SEEN, ALWAYS_REPLIES, NEVER_REPLIES, verb } from '../world/verb.ts';
import { tooDark } from './refusals.ts';
import { orUsual } from './replies.ts';

/** Shows the view from a window, but is a search of papers. Examining wins, unless the author has an answer for searching. */
const LOOK_THROUGH = 'look/l/gaze/stare/peer/peek/glance/see [out/in] through X';

export const examine = verb<'thing'>({
  id: 'examine',
  bySight: ALL_SEEN,
  grammar: [
    'examine/x/inspect/describe/check/study/watch/observe/view/see/regard/scan/analyze/analyse/consider/admire/identify X',
    'look/l/gaze/stare/peer/glance at/over X',
    'look/l X',
    'look/l/gaze/stare/peer/glance out/outside/up/down/around/round/across/along/toward/towards [of/at] X',
    LOOK_THROUGH,
    'what/who is/are X',
    'take/have [a] [close/closer] look at X',
  ],
  givesReply: NEVER_REPLIES,
  insteadOfReply: 'Use "description"',
  check: (board, { room }) => tooDark(board, room),
  narrate: (scene, { thing }) => describeNoun(scene, thing),
});

export const read = verb<'thing'>({
  id: 'read',
  bySight: ALL_SEEN,
  grammar: [
    'read/peruse/skim/browse/consult/review/decipher/decode/translate X',
    'consult/read X about/on TOPIC',
    'look up TOPIC in X',
  ],
  givesReply: ({ text }) => text === undefined,
  suits: (_, thing) => thing.traits.text !== undefined,
  standsFor: (board, action) =>
    action.thing.kind === 'detail' ? rather(board, action, 'examine', { thing: action.thing }) : undefined,
  check: (board, { room, thing }) =>
    tooDark(board, room) ??
    (thing.traits.text === undefined
      ? orUsual(thing.traits.replies?.read, `There is nothing written on ${the(thing)}.`)
      : undefined),
  narrate: (_, { thing }) => orUsual(thing.traits.text, `There is nothing more to read on ${the(thing)}.`),
});

export const search = verb({
  id: 'search',
  bySight: ALL_SEEN,
  grammar: [
    'search/explore/rummage/investigate/frisk/comb [X]',
    'look/l/peek/peer/search/rummage/reach in/inside/into/on X',
    'search/rummage/reach through X',
    LOOK_THROUGH,
    'what [is] in/inside/on X',
  ],
  givesReply: ALWAYS_REPLIES,
  check: (board, { room, thing }) =>
    tooDark(board, room) ?? (thing && isOpaque(board, thing) ? `${TheIs(thing)} closed.` : undefined),
  narrate(scene, { thing }) {
    if (!thing) return 'You look the place over, and find only what is in plain sight.';
    return orUsual(
      thing.traits.replies?.search,
      contentsSentence(scene.board, thing) ?? `You search ${the(thing)}, and find nothing.`,
    );
  },
});
