// Which commands to try in a room. Any other that a player can type there does just what one of these does.
import { act, commandOf, type Action, type Command, type Verb } from '../../actions/verb.ts';
import type { Condition } from '../../format/vocabulary.ts';
import { slotSetsOf } from '../../language/grammar.ts';
import { topicsThatMatter } from '../../language/topics.ts';
import { wordingOf } from '../../language/wording.ts';
import { asList } from '../../lists.ts';
import { answersTo, type ChartTransition } from '../../puzzle/chart.ts';
import { atAGlance, partsOf } from '../../puzzle/guards.ts';
import { DIRECTIONS, type Direction } from '../../world/direction.ts';
import type { Noun, Room, World } from '../../world/world.ts';
import type { Budget } from '../budget.ts';
import type { SetBoard } from './set-board.ts';

/** A verb with one set of slots, and what the puzzles ask about it. */
interface Shape {
  readonly verb: Verb;
  readonly slots: readonly string[];
  readonly onTry: readonly ChartTransition[];
  readonly onDid: readonly ChartTransition[];
  /** Whether some puzzle tells this verb from others. */
  readonly isNamed: boolean;
  /** The nouns that guards tell from others. The rest are alike to them, and the player stands in for all. */
  readonly namedNouns: ReadonlySet<string>;
  readonly topics: readonly (string | undefined)[];
  readonly directions: readonly (Direction | undefined)[];
}

const DIRECTED = new Set<Condition['type']>(['directionIs', 'headingTo', 'noExit']);

function shapeOf(world: World, verb: Verb, slotSet: string, topics: readonly string[]): Shape {
  const slots = slotSet.split(' ');
  const hearing = (event: string): ChartTransition[] =>
    world
      .listeners(event)
      .flatMap(({ transitions }) => transitions.filter((one) => answersTo(one.event, event)));
  const [onTry, onDid] = [hearing(verb.tryEvent), hearing(verb.didEvent)];
  const guards = [...onTry, ...onDid].flatMap(({ config }) => asList(config.guard)).flatMap(partsOf);
  const nouns = guards.flatMap(({ type, params }) =>
    type === 'thingIs' || type === 'secondIs' || type === 'using' ? params : [],
  );
  const isDirected = verb.change !== undefined || guards.some(({ type }) => DIRECTED.has(type));
  return {
    verb,
    slots,
    onTry,
    onDid,
    isNamed:
      [...onTry, ...onDid].some(({ event }) => !event.endsWith('*')) ||
      guards.some(({ type, params }) => type === 'verbIs' && asList(params).includes(verb.id)),
    namedNouns: new Set(nouns),
    topics: !slots.includes('topic')
      ? [undefined]
      : guards.some(({ type }) => type === 'topicIs')
        ? topics
        : topics.slice(0, 1),
    directions: !slots.includes('direction') ? [undefined] : isDirected ? DIRECTIONS : ['north'],
  };
}

function shapesOf(world: World): Shape[] {
  const matter = topicsThatMatter(world);
  let idle = 'nothing';
  while (matter.includes(idle)) idle += 'ness';
  const kinds = new Set<string>();
  // Waiting goes first, so that it is the one way to pass a turn that paths use.
  const verbs = [...world.verbs.values()].sort((a, b) => Number(b.id === 'wait') - Number(a.id === 'wait'));
  return verbs
    .flatMap((verb) => slotSetsOf(verb.grammar).map((slots) => ({ verb, slots })))
    .flatMap(({ verb, slots }) => {
      const shape = shapeOf(world, verb, slots, [idle, ...matter]);
      // Gestures that no puzzle names differ only in their words.
      const kind = verb.always && !shape.isNamed ? `${verb.always} ${slots}` : undefined;
      if ((kind && kinds.has(kind)) || !wordingOf(world, verb, slots)) return [];
      if (kind) kinds.add(kind);
      return shape;
    });
}

export interface Attempt {
  readonly command: Command;
  /** Whether it need be kept even where it changes nothing, as a way to let a turn pass. */
  readonly mayIdle: boolean;
}

export function attemptsIn(board: SetBoard, budget: Budget): (room: Room) => Attempt[] {
  const { world } = board;
  const { player } = world;
  const shapes = shapesOf(world);
  const movables: Noun[] = [player, ...world.people, ...world.things];

  /** Runs the verb's own check on every state at once. One that looks at the room is given the benefit of the doubt. */
  function canSucceed(verb: Verb, thing: Noun | undefined, second: Noun | undefined): boolean {
    let can = false;
    const action: Action = {
      verb,
      actor: player,
      thing,
      second,
      direction: 'north',
      topic: '',
      get room(): Room {
        can = true;
        return world.rooms[0] as Room;
      },
    };
    budget.spend(0);
    board.explore([], () =>
      (can = verb.check?.(board, action) === undefined || can) ? 'enough' : undefined,
    );
    return can;
  }

  type Objects = readonly [Noun | undefined, Noun | undefined];
  const pairs = ({ slots }: Shape, firsts: readonly Noun[], seconds = firsts): Objects[] =>
    (slots.includes('thing') ? firsts : [undefined]).flatMap((thing) =>
      (slots.includes('second') ? seconds : [undefined]).map((second): Objects => [thing, second]),
    );
  const successes = new Map<Shape, Objects[]>();
  /** The objects with which the verb might get past its check. Those that are in no one room are worked out once. */
  function succeeding(shape: Shape, features: readonly Noun[]): Objects[] {
    const able = (all: Objects[]): Objects[] =>
      all.filter(([thing, second]) => canSucceed(shape.verb, thing, second));
    const common = successes.get(shape) ?? able(pairs(shape, movables));
    successes.set(shape, common);
    if (features.length === 0) return common;
    const mixed = [
      ...pairs(shape, features, [...movables, ...features]),
      ...pairs(shape, movables, features),
    ];
    return [
      ...common,
      ...able(mixed.filter((objects) => objects.some((noun) => noun && features.includes(noun)))),
    ];
  }

  return (room) => {
    // The first puzzle to take a transition finds the player still in this room, which is all that matters here.
    // `go` moves them before `did`, but a verb with a change of its own is tried whether it is heard or not.
    const isHeard = (transitions: readonly ChartTransition[], action: Action): boolean =>
      transitions.some(
        ({ config: { guard } }) =>
          !guard || atAGlance(guard, { board, actor: player, room, action }) !== false,
      );
    // Details that no guard can name are all alike, so one stands for the rest.
    const details = [...room.features, ...world.everywhere].filter(({ kind }) => kind === 'detail');
    const features = [...room.features.filter(({ kind }) => kind === 'door'), ...details.slice(0, 1)];
    const nouns = [...movables, ...features];
    const attempts = new Map<string, Attempt>();
    let canIdle = false;

    for (const shape of shapes) {
      const { verb, onTry, onDid, namedNouns } = shape;
      const consider = (objects: readonly Objects[], keep: (action: Action) => boolean): void => {
        for (const [thing, second] of objects) {
          for (const direction of shape.directions) {
            for (const topic of shape.topics) {
              budget.spend(0);
              const action = { ...act(verb, player, room, thing, second, direction), topic };
              if (!keep(action)) continue;
              attempts.set(`${verb.id} ${thing?.id} ${second?.id} ${direction} ${topic}`, {
                command: commandOf(action),
                mayIdle: !canIdle,
              });
            }
          }
        }
      };
      const needsAll = namedNouns.has(player.id) || (verb.standsFor !== undefined && shape.isNamed);
      const standIns = needsAll ? nouns : nouns.filter((noun) => noun === player || namedNouns.has(noun.id));
      if (!canIdle || onTry.length > 0)
        consider(pairs(shape, standIns), (action) => !canIdle || isHeard(onTry, action));
      if (verb.change) consider(succeeding(shape, features), () => true);
      else if (onDid.length > 0) {
        consider(
          verb.always ? pairs(shape, standIns) : succeeding(shape, features),
          (action) => !canIdle || isHeard(onDid, action),
        );
      }
      // Where no puzzle can hear it, waiting does all that any other fruitless command would.
      if (verb.id === 'wait') canIdle = !isHeard([...onTry, ...onDid], act(verb, player, room));
    }
    return [...attempts.values()];
  };
}
