// Why a part of a save does not fit a world, in the words of the world's file.
import type { StateValue } from 'xstate';
import { activePaths } from '../../statechart/configurations.ts';
import { isObject } from '../../util/json.ts';
import type { Variable } from '../../world/variables.ts';
import type { World } from '../../world/world.ts';

const LONGEST_QUOTE = 60;

const KINDS = new Map([
  ['things', 'thing'],
  ['people', 'person'],
  ['exits', 'hidden exit'],
  ['counters', 'counter'],
  ['puzzles', 'puzzle'],
]);

function quoted(value: unknown): string {
  const text = JSON.stringify(value);
  return text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;
}

function ownerWords(section: string, owner: string): string {
  if (section === 'people' && owner === 'player') return 'the player';
  // An exit with no id of its own goes by its room and direction.
  const [room, direction] = owner.split(':');
  if (section === 'exits' && direction) return `the hidden exit ${quoted(direction)} of ${quoted(room)}`;
  return `the ${KINDS.get(section) ?? 'entry'} ${quoted(owner)}`;
}

/** The save has an id that the world has not. */
export const lostOwner = (section: string, owner: string): string =>
  `it has ${ownerWords(section, owner)}, and the world no longer does`;

function isStateValue(label: unknown): label is StateValue {
  return typeof label === 'string' || (isObject(label) && Object.values(label).every(isStateValue));
}

function lostState(world: World, puzzle: string, label: unknown): string {
  if (!isStateValue(label)) return `cannot be in the state ${quoted(label)}`;
  const known = new Set(world.puzzlesById.get(puzzle)?.chart.states.map(({ path }) => path.join('.')));
  const paths = activePaths(label);
  const lost = paths.find((path) => !known.has(path));
  return lost === undefined
    ? `can no longer be in ${paths.map(quoted).join(' and ')} at once`
    : `no longer has the state ${quoted(lost)}`;
}

/** The save gives a variable a value that it cannot have. */
export function lostValue(world: World, variable: Variable, label: unknown): string {
  const { section, owner, field, kind, size } = variable;
  const who = ownerWords(section, owner);
  switch (kind) {
    case 'place':
      return `${who} is in ${quoted(label)}, and the world no longer has such a place`;
    case 'pointer':
      return `${who} is ${field === 'goingTo' ? 'going to' : field} ${quoted(label)}, and the world no longer has such a place`;
    case 'state':
      return `${who} ${lostState(world, owner, label)}`;
    case 'ending':
      return `it has the ending ${quoted(label)}, and the world no longer does`;
    case 'behaviour':
      return `${who} cannot have the behaviour ${quoted(label)}`;
    case 'flag':
      return `${quoted(field)} of ${who} must be true or false, not ${quoted(label)}`;
    case 'timer':
      return `${quoted(field)} of ${who} must be a number of turns, not ${quoted(label)}`;
    case 'number':
    case 'load':
      return `${quoted(field)} of ${who} must be from 0 to ${size - 1}, not ${quoted(label)}`;
  }
}
