import { contentsSentence, describeNoun } from '../prose/describe.ts';
import { rather } from '../world/action.ts';
import { message, orUsual } from '../world/message.ts';
import { isOpaque } from '../world/reach.ts';
import { ALWAYS_REPLIES, NEVER_REPLIES, verb } from '../world/verb.ts';
import { closed, tooDark } from './refusals.ts';
import { IDIOM, PANE_REWRITES, PREFERRED, rewrite } from './rewrites.ts';
import { SEEN, UNTOUCHED } from './slots.ts';

const LOOK_THROUGH = 'look/l/gaze/stare/peer/peek/glance/see [out/in] through X';

export const examine = verb<'thing'>({
  id: 'examine',
  grammar: [
    'examine/x/inspect/describe/check/study/watch/observe/view/see/regard/scan/analyze/analyse/consider/admire/identify X',
    'look/l/gaze/stare/peer/glance at/over X',
    'look/l X',
    'look/l/gaze/stare/peer/glance out/outside/up/down/around/round/across/along/toward/towards [of/at] X',
    'what/who is/are/am X',
    'take/have [a] [close/closer] look at X',
  ],
  slots: { thing: { ...SEEN, ofRoom: 'look' } },
  rewrites: [rewrite('who am i', 'examine me', IDIOM), ...PANE_REWRITES],
  givesReply: NEVER_REPLIES,
  insteadOfReply: 'Use "description"',
  check: (board, { room }) => tooDark(board, room),
  narrate: describeNoun,
});

export const read = verb<'thing'>({
  id: 'read',
  grammar: [
    'read/peruse/skim/browse/consult/review/decipher/decode/translate X',
    'consult/read X about/on TOPIC',
    'look up TOPIC in X',
  ],
  givesReply: ({ text }) => text === undefined,
  slots: { thing: { ...SEEN, suits: (_, thing) => thing.traits.text !== undefined } },
  rewrites: PANE_REWRITES,
  standsFor: (board, action) =>
    action.thing.kind === 'detail' ? rather(board, action, 'examine', { thing: action.thing }) : undefined,
  check: (board, { room, thing }) =>
    tooDark(board, room) ??
    (thing.traits.text === undefined
      ? orUsual(thing.traits.replies?.read, message('read.unfit'))
      : undefined),
  narrate: (_, { thing }) => orUsual(thing.traits.text, message('read.noMore')),
});

export const search = verb({
  id: 'search',
  grammar: [
    'search/explore/rummage/investigate/frisk/comb [X]',
    'look/l/peek/peer/search/rummage/reach in/inside/into/on X',
    'search/rummage/reach through X',
    LOOK_THROUGH,
    'what [is] in/inside/on X',
  ],
  slots: { thing: UNTOUCHED },
  // To look through a window is to see the view, unless the author has an answer for searching it.
  rewrites: [rewrite(LOOK_THROUGH, 'look at X', PREFERRED)],
  givesReply: ALWAYS_REPLIES,
  check: (board, { room, thing }) =>
    tooDark(board, room) ?? (thing && isOpaque(board, thing) ? closed(thing) : undefined),
  narrate(scene, { thing }) {
    if (!thing) return message('search.alone');
    return orUsual(thing.traits.replies?.search, contentsSentence(scene, thing) ?? message('search.nothing'));
  },
});
