// Which commands to try in a room. Any other that a player can type there does just what one of these does.
import { act, commandOf, type Action, type Command } from '../../actions/verb.ts';
import { addTo } from '../../lists.ts';
import type { Noun, Room } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import { objectsFor, successesOn, type Objects } from './objects.ts';
import type { SetBoard } from './set-board.ts';
import { matters, oddnessOf, shapesOf, soundOf, type Listener, type Shape } from './shapes.ts';

export interface Attempt {
  readonly command: Command;
  /** What must be in reach, besides the player. */
  readonly objects: readonly Noun[];
  /** Whether it need be kept even where it changes nothing, as a way to let a turn pass. */
  readonly mayIdle: boolean;
}

interface Candidate extends Attempt {
  readonly mayChange: boolean;
  /** For a command whose own rules can do nothing: what the puzzles hear of it. */
  readonly sound: string | undefined;
  readonly oddness: number;
}

const anyEffect = (listeners: readonly Listener[]): boolean => listeners.some(({ hasEffect }) => hasEffect);
const mayBeDone = ({ verb, onDid }: Shape): boolean => verb.change !== undefined || anyEffect(onDid);

/** Nothing for a fruitless command, once there is a way to idle: that does all that it would. */
function candidateOf(
  board: SetBoard,
  shape: Shape,
  action: Action,
  maySucceed: boolean,
  canIdle: boolean,
): Candidate | undefined {
  const { verb, actor, room, thing, second } = action;
  const { onTry, onDid } = shape;
  const situation = { board, actor, room, action };
  const isDone = maySucceed && mayBeDone(shape);
  const changesWhenDone = isDone && (verb.change !== undefined || matters(onDid, situation));
  const mayChange = changesWhenDone || shape.mayBeOnlyWay || matters(onTry, situation);
  if (canIdle && !mayChange) return undefined;

  const objects = [thing, second].filter((noun) => noun !== undefined).filter((noun) => noun !== actor);
  // Trying may put an object out of reach, and then the action is never done. So the objects tell it apart.
  const atStake =
    changesWhenDone &&
    matters(
      onTry.filter(({ stops }) => !stops),
      situation,
    )
      ? objects.map(({ id }) => id)
      : [];
  const isOnlyHeard = !verb.standsFor && (!isDone || verb.always);
  const sound = isOnlyHeard
    ? [soundOf(onTry, situation), isDone ? soundOf(onDid, situation) : '', ...atStake].join(' ')
    : undefined;
  const oddness = verb.id === 'wait' ? -1 : oddnessOf(shape, situation);
  return { command: commandOf(action), objects, mayIdle: !canIdle, mayChange, sound, oddness };
}

/** The objects worth trying for what puzzles hear. The player, always in reach, stands in for all that no guard names. */
function objectsHeard(shape: Shape, nouns: readonly Noun[], player: Noun, canIdle: boolean): Objects[] {
  const { verb, onTry, namedNouns } = shape;
  const isHeardDone = verb.always === 'done' && mayBeDone(shape);
  if (canIdle && !anyEffect(onTry) && !isHeardDone && !shape.mayBeOnlyWay) return [];
  const needsAll =
    namedNouns.has(player.id) ||
    verb.standsFor !== undefined ||
    (isHeardDone && anyEffect(onTry.filter(({ stops }) => !stops)));
  return objectsFor(shape, needsAll ? nouns : [player, ...nouns.filter(({ id }) => namedNouns.has(id))]);
}

/** Of commands that sound alike, keeps the most natural, and any that needs less within reach than that one. */
function distinct(candidates: Candidate[]): Attempt[] {
  const kept = new Map<string, Candidate[]>();
  const serves = (earlier: Candidate, later: Candidate): boolean =>
    (earlier.mayIdle || !later.mayIdle) && earlier.objects.every((noun) => later.objects.includes(noun));
  return candidates
    .sort((a, b) => a.oddness - b.oddness)
    .filter((candidate) => {
      if (candidate.sound === undefined) return true;
      if (kept.get(candidate.sound)?.some((earlier) => serves(earlier, candidate))) return false;
      addTo(kept, candidate.sound, candidate);
      return true;
    });
}

/** Returns a function from a room, and the things and people that might be in reach there, to its commands. */
export function attemptsIn(
  board: SetBoard,
  budget: Budget,
): (room: Room, movables: readonly Noun[]) => Attempt[] {
  const { player, everywhere } = board.world;
  const shapes = shapesOf(board.world);
  const successes = successesOn(board, budget);
  const keyOf = ([thing, second]: Objects): string => `${thing?.id} ${second?.id}`;

  return (room, movables) => {
    // No guard can name a detail, so one stands for the rest.
    const detail = [...room.features, ...everywhere].filter(({ kind }) => kind === 'detail').slice(0, 1);
    const nouns = [...movables, ...room.features.filter(({ kind }) => kind === 'door'), ...detail];
    const candidates: Candidate[] = [];
    let canIdle = false;

    function consider(shape: Shape, [thing, second]: Objects, maySucceed: boolean): void {
      for (const direction of shape.directions) {
        for (const topic of shape.topics) {
          budget.spend(0);
          const action = { ...act(shape.verb, player, room, thing, second, direction), topic };
          const candidate = candidateOf(board, shape, action, maySucceed, canIdle);
          if (!candidate) continue;
          candidates.push(candidate);
          canIdle ||= !candidate.mayChange && candidate.objects.length === 0 && !shape.verb.standsFor;
        }
      }
    }

    for (const shape of shapes) {
      const able = mayBeDone(shape) && !shape.verb.always ? successes(shape, nouns) : [];
      const heard = objectsHeard(shape, nouns, player, canIdle);
      const tried = new Set(heard.length > 0 ? able.map(keyOf) : []);
      for (const objects of able) consider(shape, objects, true);
      for (const objects of heard)
        if (!tried.has(keyOf(objects))) consider(shape, objects, shape.verb.always === 'done');
    }
    return distinct(candidates);
  };
}
