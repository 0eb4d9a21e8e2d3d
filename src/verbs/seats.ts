import { assume } from '../assume.ts';
import { entryOf } from '../lists.ts';
import { inOrOn } from '../prose/describe.ts';
import { the, The, TheIs } from '../prose/nouns.ts';
import { rather } from '../world/action.ts';
import { exitFrom, holderOf, isShut, seatOf } from '../world/reach.ts';
import type { Verb } from '../world/verb.ts';
import { isEnterable, type Noun, type Thing } from '../world/world.ts';
import { toOpen } from './needs.ts';
import { mustLeave, offOrOutOf } from './refusals.ts';
import { theOnly } from './use.ts';

// Getting in and on things. Only a world that has such things gets these rules, so that no other pays for them.

const enterable = (noun: Noun | undefined): Thing | undefined =>
  noun?.kind === 'thing' && isEnterable(noun.traits) ? noun : undefined;

const POSTURES: Readonly<Record<string, string>> = { sit: 'sit down', lie: 'lie down' };

function entering(plain: Verb): Partial<Verb> {
  return {
    suits: (board, thing) => enterable(thing) !== undefined && seatOf(board, board.world.player) !== thing,
    standsFor(board, action) {
      const seat = action.thing
        ? undefined
        : theOnly(board, action, 'seats', (noun) => seatOf(board, action.actor) !== noun);
      return plain.standsFor?.(board, action) ?? (seat && rather(board, action, 'enter', { thing: seat }));
    },
    needs(board, action) {
      const [thing, seat] = [enterable(action.thing), action.thing && seatOf(board, action.actor)];
      if (!thing || seat === thing) return undefined;
      return seat
        ? rather(board, action, 'leave', { thing: seat })
        : thing.traits.container
          ? toOpen(board, action, thing)
          : undefined;
    },
    check(board, action) {
      const thing = enterable(action.thing);
      if (!thing) return plain.check?.(board, action);
      const seat = seatOf(board, action.actor);
      if (seat) return seat === thing ? `You are already ${inOrOn(thing)} ${the(thing)}.` : mustLeave(seat);
      if (holderOf(board, thing)) return `${The(thing)} would have to be on the ground first.`;
      return isShut(board, thing) ? `${TheIs(thing)} closed.` : undefined;
    },
    change: (board, { thing }) =>
      board.write(assume(board.world.seat, 'seat'), assume(enterable(thing), 'seat').number),
    narrate(_, { thing, origin }) {
      const seat = assume(thing, 'seat');
      const posture = typeof origin === 'object' ? POSTURES[origin.typed] : undefined;
      return `You ${posture ? `${posture} ${inOrOn(seat)}` : `get ${inOrOn(seat)}to`} ${the(seat)}.`;
    },
  };
}

function leaving(plain: Verb): Partial<Verb> {
  return {
    grammar: [
      ...plain.grammar,
      'get/climb/step/jump off X',
      'get up from X',
      'dismount/disembark [X]',
      'get down',
    ],
    standsFor(board, action) {
      const seat = action.thing ? undefined : seatOf(board, action.actor);
      return seat ? rather(board, action, 'leave', { thing: seat }) : plain.standsFor?.(board, action);
    },
    check(board, action) {
      const thing = enterable(action.thing);
      if (!thing) return plain.check?.(board, action);
      if (seatOf(board, action.actor) !== thing) return `You are not ${inOrOn(thing)} ${the(thing)}.`;
      return isShut(board, thing) ? `${TheIs(thing)} closed.` : undefined;
    },
    change: (board) => board.write(assume(board.world.seat, 'seat'), 0),
    narrate: (_, { thing }) => `You get ${offOrOutOf(assume(thing, 'seat'))} ${the(assume(thing, 'seat'))}.`,
  };
}

/** "sit on bed" is "enter bed", and "stand" is "leave bed". */
function posing(plain: Verb): Partial<Verb> {
  return {
    standsFor(board, action) {
      const seat = action.thing ? undefined : seatOf(board, action.actor);
      if (seat && plain.id === 'stand') return rather(board, action, 'leave', { thing: seat });
      const mayGuess = !action.thing && !seat && (plain.id === 'sit' || plain.id === 'lie');
      const thing = mayGuess ? theOnly(board, action, 'seats', () => true) : enterable(action.thing);
      return thing
        ? { ...rather(board, action, 'enter', { thing }), origin: { typed: plain.id } }
        : plain.standsFor?.(board, action);
    },
  };
}

/** "out" gets out of a thing, where it leads nowhere else. */
function going(): Partial<Verb> {
  return {
    standsFor(board, action) {
      const isOut = action.direction === 'out' && !exitFrom(board, action.room, 'out');
      const seat = isOut ? seatOf(board, action.actor) : undefined;
      return seat && rather(board, action, 'leave', { thing: seat });
    },
  };
}

const ADDITIONS: Readonly<Record<string, (plain: Verb) => Partial<Verb>>> = {
  enter: entering,
  leave: leaving,
  go: going,
  sit: posing,
  lie: posing,
  stand: posing,
  climb: posing,
  ride: posing,
};

export const withSeats = (plain: Verb): Verb => ({ ...plain, ...entryOf(ADDITIONS, plain.id)?.(plain) });
