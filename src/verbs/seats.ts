import { assume } from '../assume.ts';
import { entryOf } from '../lists.ts';
import { inOrOn } from '../prose/describe.ts';
import { the, The, TheIs } from '../prose/nouns.ts';
import { rather } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { moveThing } from '../world/move.ts';
import { exitFrom, holderOf, isHeldBy, isShut, seatOf } from '../world/reach.ts';
import type { Verb } from '../world/verb.ts';
import { isEnterable, type Noun, type Person, type Thing } from '../world/world.ts';
import { toOpen } from './needs.ts';
import { accepts, isFull } from './put.ts';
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
      if (seat) return rather(board, action, 'leave', { thing: seat });
      if (isHeldBy(board, thing, action.actor)) return rather(board, action, 'drop', { thing });
      return thing.traits.container ? toOpen(board, action, thing) : undefined;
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
      'get/climb/step/jump up/down from/off X',
      'jump out of X',
      'dismount/disembark [from] X',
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
const posing =
  (...grammar: string[]) =>
  (plain: Verb): Partial<Verb> => ({
    grammar: [...plain.grammar, ...grammar],
    standsFor(board, action) {
      const seat = action.thing ? undefined : seatOf(board, action.actor);
      if (seat && plain.id === 'stand') return rather(board, action, 'leave', { thing: seat });
      const mayGuess = !action.thing && Object.hasOwn(POSTURES, plain.id);
      const thing = mayGuess
        ? (seat ?? theOnly(board, action, 'seats', () => true))
        : enterable(action.thing);
      return thing
        ? { ...rather(board, action, 'enter', { thing }), origin: { typed: plain.id } }
        : plain.standsFor?.(board, action);
    },
  });

function vehicleOf(board: Board, actor: Person): Thing | undefined {
  const seat = seatOf(board, actor);
  return seat?.traits.vehicle ? seat : undefined;
}

/** "ride horse" is "enter horse", and on it, "ride north" is "go north". */
function riding(plain: Verb): Partial<Verb> {
  return {
    grammar: [...plain.grammar, 'ride/drive/steer/pilot/row/sail/pedal [X] DIRECTION'],
    standsFor(board, action) {
      const { actor, thing, direction } = action;
      if (thing && !thing.traits.vehicle) return undefined;
      const vehicle = vehicleOf(board, actor);
      if (direction)
        return vehicle && (thing ?? vehicle) === vehicle
          ? rather(board, action, 'go', { direction })
          : undefined;
      return thing && thing !== vehicle ? rather(board, action, 'enter', { thing }) : undefined;
    },
    check(board, action) {
      const { actor, thing, direction } = action;
      if (direction && thing?.traits.vehicle)
        return `You would have to get ${inOrOn(thing)}to ${the(thing)} first.`;
      const isAboard = (thing?.traits.vehicle ?? !thing) && vehicleOf(board, actor);
      return isAboard ? 'To go anywhere, give a direction.' : plain.check?.(board, action);
    },
  };
}

/** "out" gets out of a thing, and "down" gets off one, where they lead nowhere else. */
function going(): Partial<Verb> {
  return {
    standsFor(board, action) {
      const { actor, room, direction } = action;
      if ((direction !== 'out' && direction !== 'down') || exitFrom(board, room, direction)) return undefined;
      const seat = seatOf(board, actor);
      return seat && (direction === 'out' || inOrOn(seat) === 'on')
        ? rather(board, action, 'leave', { thing: seat })
        : undefined;
    },
  };
}

/** What is dropped in a vehicle stays in it, if it could be put there. */
function dropping(plain: Verb): Partial<Verb> {
  return {
    change(board, action) {
      const { actor, thing } = action;
      const { seat, player, places } = board.world;
      const isAboard = (number: number): boolean => {
        const place = places[number];
        return place?.kind === 'thing' && place.traits.vehicle === true && place.traits.container === true;
      };
      const hold = actor === player && seat && board.test(seat, isAboard) ? seatOf(board, actor) : undefined;
      if (hold && thing?.kind === 'thing' && accepts(hold, thing) && !isFull(board, hold))
        moveThing(board, thing, hold);
      else plain.change?.(board, action);
    },
    narrate(scene, action) {
      const hold = action.thing?.kind === 'thing' ? holderOf(scene.board, action.thing) : undefined;
      return hold ? `Dropped in ${the(hold)}.` : (plain.narrate?.(scene, action) ?? '');
    },
  };
}

const ADDITIONS: Readonly<Record<string, (plain: Verb) => Partial<Verb>>> = {
  enter: entering,
  leave: leaving,
  go: going,
  drop: dropping,
  sit: posing(),
  lie: posing('sleep/nap/rest in/on X'),
  stand: posing('get down', 'jump/hop off', 'disembark'),
  climb: posing(),
  ride: riding,
};

export const withSeats = (plain: Verb): Verb => ({ ...plain, ...entryOf(ADDITIONS, plain.id)?.(plain) });
