import type { MessageId } from '../messages/catalogue.ts';
import { BEARINGS, DIRECTIONS, isBearing, type Bearing, type Direction } from '../schema/direction.ts';
import { message, type Message } from '../world/message.ts';

// Saying directions, by the compass or by the way that the player faces.

/** Clockwise, as `BEARINGS` is. */
export const TURNS = [
  'ahead',
  'ahead-right',
  'right',
  'behind-right',
  'behind',
  'behind-left',
  'left',
  'ahead-left',
] as const;

export type Turn = (typeof TURNS)[number];

const LISTING_ORDER: readonly string[] = [
  ...['ahead', 'right', 'behind', 'left', 'ahead-right', 'behind-right', 'behind-left', 'ahead-left'],
  ...DIRECTIONS,
];

export function directionWord(direction: Direction, facing: Bearing | undefined): string {
  if (!facing || !isBearing(direction)) return direction;
  return TURNS.at(BEARINGS.indexOf(direction) - BEARINGS.indexOf(facing)) ?? direction;
}

/** In the order that they are shown. */
export function directionWords(
  exits: readonly { direction: Direction }[],
  facing: Bearing | undefined,
): string[] {
  const words = exits.map(({ direction }) => directionWord(direction, facing));
  return facing ? words.sort((a, b) => LISTING_ORDER.indexOf(a) - LISTING_ORDER.indexOf(b)) : words;
}

const PHRASES: Readonly<Record<string, readonly [to: MessageId, from: MessageId]>> = {
  up: ['way.toUp', 'way.fromUp'],
  down: ['way.toDown', 'way.fromDown'],
  in: ['way.toIn', 'way.fromIn'],
  out: ['way.toOut', 'way.fromOut'],
  ahead: ['way.toAhead', 'way.fromAhead'],
  behind: ['way.toBehind', 'way.fromBehind'],
  left: ['way.toSide', 'way.fromSide'],
  right: ['way.toSide', 'way.fromSide'],
};

/** `to the north` or `from your left`. */
export function directionPhrase(
  sense: 'to' | 'from',
  direction: Direction,
  facing: Bearing | undefined,
): Message {
  const word = directionWord(direction, facing);
  const [to, from] = PHRASES[word] ?? (['way.to', 'way.from'] as const);
  return message(sense === 'to' ? to : from, { DIRECTION: word });
}

/** Where an exit lies, to follow "a way": `to the north`, `in`, `behind you`. */
export function exitPhrase(direction: Direction, facing: Bearing | undefined): Message | string {
  const word = directionWord(direction, facing);
  if (word === 'in' || word === 'out' || word === 'ahead') return word;
  return word === 'behind' ? message('way.behind') : directionPhrase('to', direction, facing);
}
