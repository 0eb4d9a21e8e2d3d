// Which commands to try in a room. Any other that a player can type there does just what one of these does.
import { act, commandOf, type Action, type Command, type Verb } from '../../actions/verb.ts';
import { addTo } from '../../lists.ts';
import type { Noun, Room } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import type { SetBoard } from './set-board.ts';
import { matters, oddnessOf, shapesOf, soundOf, type Shape } from './shapes.ts';

export interface Attempt {
  readonly command: Command;
  readonly objects: readonly Noun[];
  /** Whether it need be kept even where it changes nothing, as a way to let a turn pass. */
  readonly mayIdle: boolean;
}

interface Candidate extends Attempt {
  readonly sound: string | undefined;
  readonly oddness: number;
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

type Objects = readonly [thing: Noun | undefined, second: Noun | undefined];

function pairs({ slots }: Shape, nouns: readonly Noun[]): Objects[] {
  const seconds = slots.includes('second') ? nouns : [undefined];
  return (slots.includes('thing') ? nouns : [undefined]).flatMap((thing) =>
    seconds.map((second): Objects => [thing, second]),
  );
}

/** Runs a verb's own check on every state at once. One that looks at the room gets the benefit of the doubt. */
function canSucceed(board: SetBoard, verb: Verb, [thing, second]: Objects): boolean {
  let can = false;
  const action: Action = {
    verb,
    actor: board.world.player,
    thing,
    second,
    direction: 'north',
    topic: '',
    get room(): Room {
      can = true;
      return board.world.rooms[0] as Room;
    },
  };
  board.explore([], () => ((can = verb.check?.(board, action) === undefined || can) ? 'enough' : undefined));
  return can;
}

/** Returns a function from a room, and the things and people that might be in reach there, to its commands. */
export function attemptsIn(
  board: SetBoard,
  budget: Budget,
): (room: Room, movables: readonly Noun[]) => Attempt[] {
  const { world } = board;
  const { player } = world;
  const shapes = shapesOf(world);
  const successes = new Map<Shape, Map<Noun | undefined, Objects[]>>();

  /** The objects with which the verb might get past its check, worked out once for each noun. */
  function succeeding(
    shape: Shape,
    nouns: readonly Noun[],
    isHere: ReadonlySet<Noun | undefined>,
  ): Objects[] {
    const byNoun = successes.get(shape) ?? new Map<Noun | undefined, Objects[]>();
    successes.set(shape, byNoun);
    for (const noun of [undefined, ...nouns]) {
      if (byNoun.has(noun)) continue;
      byNoun.set(noun, []);
      const met = [...byNoun.keys()].filter((other) => other !== undefined);
      const fresh =
        shape.slots.includes('thing') && shape.slots.includes('second')
          ? met.flatMap((other): Objects[] =>
              !noun
                ? []
                : other === noun
                  ? [[noun, noun]]
                  : [
                      [noun, other],
                      [other, noun],
                    ],
            )
          : pairs(shape, noun ? [noun] : []).filter((objects) => (objects[0] ?? objects[1]) === noun);
      for (const objects of fresh) {
        budget.spend(0);
        if (canSucceed(board, shape.verb, objects)) addTo(byNoun, objects[1] ?? objects[0], objects);
      }
    }
    return [undefined, ...nouns].flatMap(
      (noun) => byNoun.get(noun)?.filter(([thing]) => isHere.has(thing)) ?? [],
    );
  }

  return (room, movables) => {
    // No guard can name a detail, so one stands for the rest.
    const detail = [...room.features, ...world.everywhere]
      .filter(({ kind }) => kind === 'detail')
      .slice(0, 1);
    const nouns = [...movables, ...room.features.filter(({ kind }) => kind === 'door'), ...detail];
    const isHere = new Set([undefined, ...nouns]);
    const candidates: Candidate[] = [];
    let canIdle = false;

    function consider(shape: Shape, action: Action, maySucceed: boolean): void {
      const { verb, thing, second } = action;
      const situation = { board, actor: player, room, action };
      const isDone =
        maySucceed && (verb.change !== undefined || shape.onDid.some(({ hasEffect }) => hasEffect));
      const heardTrying = matters(shape.onTry, situation);
      const heardDone = isDone && (verb.change !== undefined || matters(shape.onDid, situation));
      const mayChange = heardTrying || heardDone || shape.mayBeOnlyWay;
      // Where waiting changes nothing, it does all that any other fruitless command would.
      if (canIdle && !mayChange) return;
      const objects = [thing, second].filter((noun) => noun !== undefined).filter((noun) => noun !== player);
      // A command whose own rules can do nothing is only what the puzzles hear of it.
      const isOnlyHeard = !verb.standsFor && (!isDone || verb.always);
      // Trying may put an object out of reach, and then the action is never done. So the objects tell it apart.
      const atStake = heardTrying && heardDone ? objects.map(({ id }) => id).join() : '';
      const sound = isOnlyHeard
        ? `${soundOf(shape.onTry, situation)} ${isDone ? soundOf(shape.onDid, situation) : ''} ${atStake}`
        : undefined;
      const oddness = verb.id === 'wait' ? -1 : oddnessOf(shape, situation);
      candidates.push({ command: commandOf(action), objects, mayIdle: !canIdle, sound, oddness });
      canIdle ||= !mayChange && objects.length === 0 && !verb.standsFor;
    }

    for (const shape of shapes) {
      const { verb, onTry, onDid, namedNouns } = shape;
      const mayBeDone = verb.change !== undefined || onDid.some(({ hasEffect }) => hasEffect);
      const able = mayBeDone && !verb.always ? succeeding(shape, nouns, isHere) : [];
      // The player, who is always in reach, stands in for the nouns that no guard names.
      const isTryHeard = onTry.some(({ hasEffect }) => hasEffect);
      const isGestureHeard = mayBeDone && verb.always === 'done';
      const needsAll =
        namedNouns.has(player.id) || verb.standsFor !== undefined || (isTryHeard && isGestureHeard);
      const standIns = needsAll ? nouns : [player, ...nouns.filter(({ id }) => namedNouns.has(id))];
      const isHeard = !canIdle || isTryHeard || isGestureHeard || shape.mayBeOnlyWay;
      const isAble = new Set(isHeard ? able.map(([thing, second]) => `${thing?.id} ${second?.id}`) : []);
      const others = isHeard
        ? pairs(shape, standIns).filter(([thing, second]) => !isAble.has(`${thing?.id} ${second?.id}`))
        : [];
      for (const [all, maySucceed] of [
        [able, true],
        [others, verb.always === 'done'],
      ] as const) {
        for (const [thing, second] of all) {
          for (const direction of shape.directions) {
            for (const topic of shape.topics) {
              budget.spend(0);
              consider(shape, { ...act(verb, player, room, thing, second, direction), topic }, maySucceed);
            }
          }
        }
      }
    }
    return distinct(candidates);
  };
}
