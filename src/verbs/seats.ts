import type { MessageId } from '../messages/catalogue.ts';
import { inOrOn } from '../prose/describe.ts';
import { assume } from '../util/errors.ts';
import { entryOf } from '../util/lists.ts';
import { rather, type Action } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { message } from '../world/message.ts';
import { moveThing, shift, stepOut } from '../world/move.ts';
import {
  baseOf,
  exitFrom,
  holderOf,
  isHeldBy,
  isShut,
  seatAround,
  seatOf,
  supportsOf,
  surroundingsOf,
  surroundsPlayer,
  vehicleOf,
} from '../world/reach.ts';
import type { Verb } from '../world/verb.ts';
import { isEnterable, type Noun, type Person, type Thing } from '../world/world.ts';
import { toOpen } from './needs.ts';
import { accepts, isFull } from './put.ts';
import { bySeat, closed, mustEnter, mustLeave } from './refusals.ts';
import { theOnly } from './use.ts';

// Getting in and on things. Only a world that has such things gets these rules, so that other worlds are not slowed.
// They nest, as a seat does in a tram. Each action crosses one level, so that puzzles hear of every one.

const enterable = (noun: Noun | undefined): Thing | undefined =>
  noun?.kind === 'thing' && isEnterable(noun.traits) ? noun : undefined;

/** Only the player gets in or on things, though a `redirect` may have someone else try. */
const seatIn = (board: Board, { actor, thing }: Action): Thing | undefined =>
  actor === board.world.player ? enterable(thing) : undefined;

const POSTURES: Readonly<Record<string, readonly [ifIn: MessageId, ifOn: MessageId]>> = {
  sit: ['enter.sitIn', 'enter.sitOn'],
  lie: ['enter.lieIn', 'enter.lieOn'],
};

/** The only seat that is one level in from where the player is. */
function theNextSeat(board: Board, action: Action): Noun | undefined {
  const seat = seatOf(board, action.actor);
  return theOnly(board, action, 'seats', (noun) => noun.kind === 'thing' && seatAround(board, noun) === seat);
}

/** The level to cross first on the way to a seat: out of what does not hold it, then into what does. */
function levelBefore(
  board: Board,
  actor: Person,
  thing: Thing,
): { verb: 'leave' | 'enter'; thing: Noun } | undefined {
  const holders = supportsOf(board, thing);
  const seat = seatOf(board, actor);
  if (seat && !holders.includes(seat)) return { verb: 'leave', thing: seat };
  const outer = holders.findLast((holder) => enterable(holder) && !surroundsPlayer(board, holder));
  return outer && { verb: 'enter', thing: outer };
}

function entering(plain: Verb): Partial<Verb> {
  return {
    slots: {
      thing: {
        ...plain.slots?.thing,
        suits: (board, thing) => enterable(thing) !== undefined && !surroundsPlayer(board, thing),
      },
    },
    standsFor(board, action) {
      const seat = action.thing
        ? undefined
        : (theNextSeat(board, action) ??
          theOnly(board, action, 'seats', (noun) => !surroundsPlayer(board, noun)));
      return plain.standsFor?.(board, action) ?? (seat && rather(board, action, 'enter', { thing: seat }));
    },
    needs(board, action) {
      const thing = enterable(action.thing);
      if (!thing || surroundsPlayer(board, thing)) return undefined;
      if (isHeldBy(board, thing, action.actor)) return rather(board, action, 'drop', { thing });
      if (!baseOf(board, thing)) return undefined;
      const level = levelBefore(board, action.actor, thing);
      if (level) return rather(board, action, level.verb, { thing: level.thing });
      return thing.traits.container ? toOpen(board, action, thing) : undefined;
    },
    check(board, action) {
      const thing = seatIn(board, action);
      if (!thing) return plain.check?.(board, action);
      if (surroundsPlayer(board, thing)) return bySeat(thing, 'enter.alreadyIn', 'enter.alreadyOn');
      if (!baseOf(board, thing)) return message('enter.notOnGround');
      const level = levelBefore(board, action.actor, thing);
      if (level) return level.verb === 'leave' ? mustLeave(level.thing) : mustEnter(level.thing);
      return isShut(board, thing) ? closed(thing) : undefined;
    },
    change: (board, { thing }) =>
      board.write(assume(board.world.seat, 'seat'), assume(enterable(thing), 'seat').number),
    narrate(_, { thing, origin }) {
      const seat = assume(thing, 'seat');
      const posture = typeof origin === 'object' ? POSTURES[origin.typed] : undefined;
      return posture ? bySeat(seat, ...posture) : bySeat(seat, 'enter.doneIn', 'enter.doneOn');
    },
    announce: ({ thing }) => bySeat(assume(thing, 'seat'), 'enter.firstIn', 'enter.firstOn'),
  };
}

/** Of what the player is in or on, the seats and vehicles that are inside this thing, from the inside out. */
function levelsWithin(board: Board, actor: Person, thing: Noun): Thing[] {
  if (thing.kind !== 'thing' || !surroundsPlayer(board, thing)) return [];
  const around = surroundingsOf(board, actor);
  return around.slice(0, around.indexOf(thing)).filter(enterable);
}

/** To leave a ferry while in a car aboard it is to drive the car off. This is the car. */
function drivenOff(board: Board, actor: Person, thing: Thing): Thing | undefined {
  if (!thing.traits.vehicle || vehicleOf(board, actor) !== thing) return undefined;
  return levelsWithin(board, actor, thing).findLast(({ traits }) => traits.vehicle);
}

/** What must be left before this thing can be. */
const levelInside = (board: Board, actor: Person, thing: Thing): Thing | undefined =>
  drivenOff(board, actor, thing) ? undefined : levelsWithin(board, actor, thing)[0];

/** What is closed between the player and where leaving the thing would put them. */
function shutOnWayOut(board: Board, actor: Person, thing: Thing): Noun | undefined {
  const car = drivenOff(board, actor, thing);
  const outer = car ? undefined : seatAround(board, thing);
  const passed = car ? supportsOf(board, car) : [thing, ...supportsOf(board, thing)];
  return passed.slice(0, outer && passed.indexOf(outer)).find((one) => isShut(board, one));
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
    slots: { thing: { ...plain.slots?.thing, suits: surroundsPlayer } },
    standsFor(board, action) {
      const { actor, thing } = action;
      if (!thing) {
        const seat = seatOf(board, actor);
        return seat ? rather(board, action, 'leave', { thing: seat }) : plain.standsFor?.(board, action);
      }
      // The player is in a carport that is not enterable only by being in the van.
      const van = enterable(thing) ? undefined : levelsWithin(board, actor, thing).at(-1);
      return van ? rather(board, action, 'leave', { thing: van }) : plain.standsFor?.(board, action);
    },
    needs(board, action) {
      const thing = enterable(action.thing);
      const inner = thing && levelInside(board, action.actor, thing);
      return inner && rather(board, action, 'leave', { thing: inner });
    },
    check(board, action) {
      const thing = seatIn(board, action);
      if (!thing) return plain.check?.(board, action);
      if (!surroundsPlayer(board, thing)) return bySeat(thing, 'leave.notIn', 'leave.notOn');
      const inner = levelInside(board, action.actor, thing);
      if (inner) return mustLeave(inner);
      const shut = shutOnWayOut(board, action.actor, thing);
      return shut && closed(shut);
    },
    change(board, action) {
      const { actor, room } = action;
      const { beside, definition } = board.world;
      const thing = assume(enterable(action.thing), 'seat');
      const car = drivenOff(board, actor, thing);
      if (car) shift(board, car, room);
      else stepOut(board, thing);
      if (beside && definition.rooms[room.id]?.dark) board.write(beside, thing.number);
    },
    narrate({ board }, action) {
      const thing = assume(enterable(action.thing), 'seat');
      const car = vehicleOf(board, action.actor);
      const isDriven = car && !supportsOf(board, thing).includes(car);
      return isDriven
        ? bySeat(thing, 'leave.drivenIn', 'leave.drivenOn', { THING: car })
        : bySeat(thing, 'leave.doneIn', 'leave.doneOn');
    },
    announce: ({ thing }) => bySeat(assume(thing, 'seat'), 'leave.firstIn', 'leave.firstOn'),
  };
}

/** Where "sit" or "lie" alone means: one level further in if that is plain, and from the floor the throne on the dais. */
function seatMeant(board: Board, action: Action): Noun | undefined {
  const seat = seatOf(board, action.actor);
  if (seat) return theNextSeat(board, action) ?? seat;
  return (
    theOnly(board, action, 'seats', () => true) ??
    theOnly(board, action, 'seats', (noun) => noun.kind === 'thing' && seatAround(board, noun) !== undefined)
  );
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
      const thing = mayGuess ? seatMeant(board, action) : enterable(action.thing);
      return thing
        ? { ...rather(board, action, 'enter', { thing }), origin: { typed: plain.id } }
        : plain.standsFor?.(board, action);
    },
  });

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
      return thing && !surroundsPlayer(board, thing) ? rather(board, action, 'enter', { thing }) : undefined;
    },
    check(board, action) {
      const { actor, thing, direction } = action;
      const vehicle = vehicleOf(board, actor);
      if (direction && thing?.traits.vehicle)
        return vehicle && surroundsPlayer(board, thing) ? mustLeave(vehicle) : mustEnter(thing);
      const isAboard = (thing?.traits.vehicle ?? !thing) && vehicle;
      return isAboard ? message('go.needsDirection') : plain.check?.(board, action);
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
      const hold = surroundingsOf(board, actor).find(({ traits }) => traits.vehicle && traits.container);
      if (hold && thing?.kind === 'thing' && accepts(hold, thing) && !isFull(board, hold))
        moveThing(board, thing, hold);
      else plain.change?.(board, action);
    },
    narrate(scene, action) {
      const hold = action.thing?.kind === 'thing' ? holderOf(scene.board, action.thing) : undefined;
      return hold ? message('drop.inVehicle', { HOLDER: hold }) : (plain.narrate?.(scene, action) ?? '');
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
