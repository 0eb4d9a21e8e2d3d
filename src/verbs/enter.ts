// Ways of going that name a door, or nothing, in place of a direction.
import type { Direction } from '../schema/direction.ts';
import { rather, type Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { message, orUsual } from '../world/message.ts';
import { doorsOf, exitFrom } from '../world/reach.ts';
import { ALWAYS_REPLIES, NEVER_REPLIES, verb } from '../world/verb.ts';
import { FALLBACK, IDIOM, rewrite } from './rewrites.ts';

function going(board: Board, action: Action, direction: Direction | undefined): Action | undefined {
  return direction && rather(board, action, 'go', { direction });
}

function through(board: Board, action: Action): Action | undefined {
  return going(
    board,
    action,
    action.room.exits.find(
      ({ feature, barrier }) => action.thing && (feature === action.thing || barrier === action.thing),
    )?.direction,
  );
}

export const enter = verb({
  id: 'enter',
  grammar: [
    'enter/cross/board/ford [X]',
    'go/walk/step/get/crawl/climb/jump/squeeze/pass in/into/inside/through/across/over X',
    'get in/inside',
  ],
  slots: { thing: { ofRoom: false } },
  rewrites: [rewrite('VERB [in/into/inside/through/across/over] ROOM', 'go to ROOM', FALLBACK)],
  givesReply: ALWAYS_REPLIES,
  standsFor: (board, action) =>
    action.thing
      ? through(board, action)
      : going(board, action, exitFrom(board, action.room, 'in')?.direction),
  check: (_, { thing }) =>
    thing
      ? orUsual(
          thing.traits.replies?.enter,
          // Scenery may well be a passage or a door, so the refusal must not say that it is none.
          thing.kind === 'detail' ? message('go.needsDirection') : message('enter.unfit'),
        )
      : message('enter.noWay'),
});

export const leave = verb({
  id: 'leave',
  grammar: [
    'leave/exit/depart/escape/flee/retreat [room/here]',
    'get out/outside/off',
    'run away',
    'exit/depart/escape/flee [from] X',
    'get/go/climb/step/walk out of X',
  ],
  slots: { thing: { admits: ({ kind }) => kind !== 'detail' } },
  givesReply: NEVER_REPLIES,
  standsFor(board, action) {
    if (action.thing) return through(board, action);
    const doors = doorsOf(board, action.room);
    const obvious = doors.length === 1 ? doors[0] : doors.find(({ direction }) => direction === 'out');
    return going(board, action, obvious?.direction);
  },
  check(_, { thing }) {
    if (!thing) return message('leave.noWay');
    const isPlace = thing.kind === 'detail' || thing.traits.alive;
    return isPlace ? message('go.needsDirection') : message('leave.notIn');
  },
});

export const climb = verb({
  id: 'climb',
  grammar: [
    'climb/scale/mount/ascend/clamber [X]',
    'climb up/down/on/onto X',
    'descend X',
    'go/walk up/down X',
  ],
  // "go up the escalator" names the way that an exit takes. "climb up the tree" does not.
  rewrites: [
    rewrite('go/walk up SCENERY', 'go up', FALLBACK),
    rewrite('ascend SCENERY', 'go up', FALLBACK),
    rewrite('VERB down SCENERY', 'go down', FALLBACK),
    rewrite('descend SCENERY', 'go down', FALLBACK),
    rewrite('VERB up STAIRS', 'go up', FALLBACK),
    rewrite('VERB down STAIRS', 'go down', FALLBACK),
    rewrite('ascend STAIRS', 'go up', FALLBACK),
    rewrite('descend STAIRS', 'go down', FALLBACK),
    // Where a rule makes "climb rope" a way down, "climb up rope" must not follow it.
    rewrite('VERB up WAYDOWN', 'go up', IDIOM),
    rewrite('ascend WAYDOWN', 'go up', IDIOM),
    rewrite('VERB down WAYUP', 'go down', IDIOM),
    rewrite('descend WAYUP', 'go down', IDIOM),
  ],
  givesReply: ALWAYS_REPLIES,
  standsFor: (board, action) =>
    action.thing
      ? through(board, action)
      : going(board, action, exitFrom(board, action.room, 'up')?.direction),
  check: (_, { thing }) =>
    thing ? orUsual(thing.traits.replies?.climb, message('climb.unfit')) : message('climb.noWay'),
});
