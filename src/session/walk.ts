// "go to ROOM" and "go back". The route is the shortest through visited rooms, by breadth-first search. Each step is an
// ordinary turn, and the walk stops early if something happens or the next step would lose the game.
import { DIRECTION_WORDS, isDirection } from '../parser/grammar/directions.ts';
import { knownRooms } from '../parser/nouns/mentions.ts';
import { named, roomsNamed } from '../parser/nouns/names.ts';
import { directionWord } from '../prose/directions.ts';
import { roomNameIn, type Paragraph } from '../prose/paragraph.ts';
import { nearest } from '../text/nearest.ts';
import { standardSpelling } from '../text/spellings.ts';
import { quoted, withoutArticles, wordsOf } from '../text/words.ts';
import { playTurn } from '../turn/phases.ts';
import { closedDoorOf, go, whyNoWay } from '../verbs/go.ts';
import { toUnlock } from '../verbs/needs.ts';
import { act, type Action, type Command } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { LiveBoard } from '../world/live-board.ts';
import { message } from '../world/message.ts';
import { hasVisited } from '../world/progress.ts';
import { doorsOf, has, playerRoom } from '../world/reach.ts';
import { statusOf, type WorldState } from '../world/state.ts';
import { placeNumbered, type Exit, type Room, type World } from '../world/world.ts';
import { hasEnded, playOne } from './play.ts';
import { parserContextNow, say, sceneNow, type Outcome, type Session } from './session.ts';

/** Turns looked at beyond the step itself, so that a trap with no way out counts as deadly too. */
const LOOK_AHEAD = 1;

/** A closed door counts as passable if an implicit action would open it. */
function isPassable(board: Board, exit: Exit, attempt: Action): boolean {
  const door = board.world.definition.implicit ? closedDoorOf(board, exit) : undefined;
  if (!door) return go.check?.(board, attempt) === undefined;
  return (
    whyNoWay(board, exit, attempt) === undefined &&
    (!has(board, door, 'locked') || toUnlock(board, attempt, door) !== undefined)
  );
}

function routeTo(session: Session, goal: Room, mindingDoors: boolean): Exit[] | undefined {
  const { board, room: start } = sceneNow(session);
  const cameBy = new Map<Room, { from: Room; exit: Exit } | undefined>([[start, undefined]]);
  for (const room of cameBy.keys()) {
    if (room === goal) break;
    for (const exit of doorsOf(board, room)) {
      if (!exit.to || cameBy.has(exit.to) || !hasVisited(board.state.progress, exit.to)) continue;
      const attempt = act(go, board.world.player, room, undefined, undefined, exit.direction);
      if (!mindingDoors || isPassable(board, exit, attempt)) cameBy.set(exit.to, { from: room, exit });
    }
  }
  if (!cameBy.has(goal)) return undefined;
  const route: Exit[] = [];
  for (let step = cameBy.get(goal); step; step = cameBy.get(step.from)) route.push(step.exit);
  return route.reverse();
}

/** Whether the step loses the game, at once or whichever way the player then turns. */
function isDeadly(world: World, state: WorldState, command: Command, depth = LOOK_AHEAD): boolean {
  const board = new LiveBoard(world, state);
  playTurn(board, command);
  const status = statusOf(world, board.state);
  if (status !== 'playing' || depth === 0) return status === 'lost';
  const escapes = playerRoom(board).exits.map(({ direction }) => ({ verb: 'go', direction }));
  return [{ verb: 'wait' }, ...escapes].every((next) => isDeadly(world, board.state, next, depth - 1));
}

const nameNow = (session: Session, room: Room): string => roomNameIn(sceneNow(session), room);

const isNews = ({ style, text }: Paragraph): boolean =>
  text !== '' && style !== 'implied' && style !== 'title' && style !== 'plain' && style !== 'list';

function walk(
  session: Session,
  goal: Room,
  route = routeTo(session, goal, true) ?? routeTo(session, goal, false),
): Outcome {
  const { lines } = session;
  if (!route?.length) {
    say(
      session,
      'note',
      route ? message('goTo.already') : message('goTo.noWay', { ROOM: nameNow(session, goal) }),
    );
    return 'unclear';
  }
  for (const { direction, to } of route) {
    const command = { verb: 'go', direction };
    if (isDeadly(session.world, session.history.state, command)) {
      const way = directionWord(direction, sceneNow(session).facing);
      say(session, 'refusal', message('goTo.deadly', { DIRECTION: way }));
      return 'refused';
    }
    const [start, shown] = [lines.length, new Map(session.history.shown)];
    const routine = new Set<Paragraph>();
    const outcome = playOne(session, command, { routine });
    if (outcome !== 'done' || to === goal || hasEnded(session)) return outcome;
    const hasNews = lines.slice(start).some((line) => isNews(line) && !routine.has(line));
    if (sceneNow(session).room !== to || hasNews) {
      say(session, 'note', message('goTo.stopped', { ROOM: nameNow(session, goal) }));
      return 'refused';
    }
    lines.length = start;
    // The room's text was not shown, so its varying parts must not count as shown.
    session.history.shown = shown;
    say(session, 'note', message('goTo.through', { ROOM: nameNow(session, to) }));
  }
  return 'done';
}

export function goBack(session: Session): Outcome {
  const room = placeNumbered(session.world, session.history.state.progress.cameFrom);
  if (room.kind === 'room') return walk(session, room);
  say(session, 'note', message('goBack.nowhere'));
  return 'unclear';
}

const isOfRoute = (word: string): boolean =>
  isDirection([word]) || /^(\d+|twice|thrice|times|steps?|paces?)$/.test(word);

export function goTo(session: Session, typed: readonly string[]): Outcome {
  const words = withoutArticles(typed);
  const context = parserContextNow(session);
  const known = knownRooms(context);
  const meant = roomsNamed(context.scene, known, typed);
  const [first] = meant;
  if (first && meant.length === 1) return walk(session, first);
  const [noun] = named(context.nouns(), words);
  const door = sceneNow(session).room.exits.find(({ feature }) => noun && feature === noun);
  if (!first && door?.to) return walk(session, door.to, [door]);
  if (first) {
    const names = meant.slice(0, 9).map((room) => nameNow(session, room));
    say(session, 'note', message('goTo.which', { LIST: names }));
  } else if (noun) {
    say(session, 'note', message('goTo.thingHere', { THING: noun }));
  } else if (words.length > 1 && isDirection(words.slice(0, 1)) && standardSpelling(words).every(isOfRoute)) {
    say(session, 'note', message('direction.oneAtATime'));
    return 'unclear';
  } else {
    const guess = nearest(words.join(' '), [
      ...known
        .map((room) => withoutArticles(wordsOf(nameNow(session, room))))
        .flatMap((name) => [name.join(' '), ...name]),
      ...DIRECTION_WORDS,
    ]);
    session.miss = { kind: 'name', words };
    const suggestion = guess ? message('line.didYouMean', { WORDS: `"${guess}"` }) : '';
    say(session, 'note', [message('goTo.unknown', { WORDS: quoted(words) }), suggestion]);
  }
  return (first ?? noun) ? 'unclear' : 'unknown-thing';
}
