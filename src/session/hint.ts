// Turning a way to win into hints that grow more direct.
import { lineFor, lineIn } from '../parser/command-line.ts';
import { directionPhrase } from '../prose/directions.ts';
import { the } from '../prose/nouns.ts';
import { roomNameIn } from '../prose/paragraph.ts';
import { standardText } from '../prose/wording.ts';
import { counted, listed } from '../text/english.ts';
import { playerActs, playTurn } from '../turn/phases.ts';
import { UserError } from '../util/errors.ts';
import type { Command } from '../world/action.ts';
import { LiveBoard } from '../world/live-board.ts';
import { hasVisited } from '../world/progress.ts';
import { inReach, playerRoom } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import { statusOf, valuesOf } from '../world/state.ts';
import type { Noun, Room } from '../world/world.ts';
import type { Advice, Way } from './host.ts';
import { outcomesOf } from './luck.ts';
import { say, sceneNow, type Session } from './session.ts';

/** The draws of one turn that are tried both ways to word a hint. The adviser, which judges the risk, tries them all. */
const MOST_DRAWS = 6;

/** The first thing to do that is more than walking, and where. */
interface Objective {
  readonly command: Command;
  readonly room: Room;
  /** Where the walk there leaves the rooms that the player knows. */
  readonly frontier: { readonly room: Room; readonly command: Command } | undefined;
}

function objectiveOf(
  { board: { world, state } }: Scene,
  commands: readonly Command[],
): Objective | undefined {
  let board = new LiveBoard(world, state, 'frozen');
  let frontier: Objective['frontier'];
  for (const [i, command] of commands.entries()) {
    const room = playerRoom(board);
    if (command.verb !== 'go' || i === commands.length - 1) return { command, room, frontier };
    const outcomes = outcomesOf(world, board.state, (next) => playTurn(next, command), MOST_DRAWS);
    const getsThrough = (next: LiveBoard): boolean =>
      playerRoom(next) !== room && statusOf(world, next.state) !== 'lost';
    board = outcomes.find(getsThrough) ?? outcomes[0] ?? board;
    if (!hasVisited(state.progress, playerRoom(board))) frontier ??= { room, command };
  }
  return undefined;
}

function whereToLook(scene: Scene, { room, frontier }: Objective): string {
  const { room: here, facing, board } = scene;
  if (room === here) return 'There is something to do right here.';
  const direction = frontier?.command.direction;
  if (!direction || hasVisited(board.state.progress, room))
    return `There is work left in a place that you know. Try "go to ${roomNameIn(scene, room)}".`;
  if (frontier.room === here) return `Explore ${standardText(directionPhrase('to', direction, facing))}.`;
  return `There is more to explore. Try "go to ${roomNameIn(scene, frontier.room)}", and look for a new way on.`;
}

/** Whether the player can see it, or left it in sight in a room that they know and can see into. */
function hasMet({ board, room: here }: Scene, noun: Noun): boolean {
  const { world, state } = board;
  // Someone who moves about may have come to a known room since the player was there.
  const rooms = noun.kind === 'person' && noun.at.start !== board.read(noun.at) ? [here] : world.rooms;
  return rooms.some(
    (room) => hasVisited(state.progress, room) && inReach(board, world.player, room, noun, true),
  );
}

/** One step nearer than `whereToLook`: the first move towards it. */
function whichWay(scene: Scene, [next]: readonly Command[]): string {
  return next?.direction
    ? `There is something for you to find. Begin by going ${standardText(directionPhrase('to', next.direction, scene.facing))}.`
    : 'There is something for you to find. Look about you.';
}

function whatMatters(scene: Scene, { command }: Objective, commands: readonly Command[]): string {
  const { world } = scene.board;
  // Where any object would do, the plan names the player.
  const ids = [command.thing, command.second].filter((id) => id !== world.player.id);
  const nouns = ids.flatMap((id) => world.nouns.get(id ?? '') ?? []);
  const met = nouns.filter((noun) => hasMet(scene, noun)).map(the);
  if (met.length > 0)
    return command.verb === 'drop'
      ? `You would do better to put down ${listed(met)}.`
      : `Think about ${listed(met)}.`;
  if (nouns.length > 0) return whichWay(scene, commands);
  if (command.verb === 'go') return 'You have all that you need. It only remains to find the way out.';
  return `Think about how to ${lineFor(world, command).split(' ')[0]}.`;
}

const BETTER_LOST = 'A better ending can no longer be reached, so this leads to another.';
const GAMBLE = 'This way is a gamble on luck: no sure one was found.';

/** If the command's turn depends on luck. It can simply be tried again only if failing changes nothing. */
function warningOfLuck({ board: { world, state } }: Scene, command: Command, { nextTurn }: Way): string[] {
  if (nextTurn === 'certain') return [];
  const outcomes = outcomesOf(world, state, (board) => playerActs(board, command), MOST_DRAWS);
  const distinct = new Set(outcomes.map((board) => valuesOf(world, board.state).join()));
  return nextTurn === 'chancy' && distinct.size <= 2 && distinct.has(valuesOf(world, state).join())
    ? ['This takes luck, and each turn is a fresh chance.']
    : ['This takes luck. If it goes badly, undo, and let a turn pass before you try again.'];
}

function hintFrom(session: Session, advice: Advice, before: Session['hinted']): string {
  session.hinted = undefined;
  if (advice.kind === 'unknown')
    return 'The search found no way to win from here in the time that it had. There may still be one.';
  if (advice.kind === 'hopeless') {
    const { undos, isEnough } = advice;
    if (undos === undefined) return 'This game can no longer be won. Restore a save, or restart.';
    const cure = isEnough
      ? `${counted(undos, 'undo')} would save it.`
      : `It would take at least ${counted(undos, 'undo')} to save it.`;
    return `This game can no longer be won. ${cure}`;
  }
  const scene = sceneNow(session);
  const [next] = advice.commands;
  const objective = objectiveOf(scene, advice.commands);
  if (!objective || !next) return 'There is nothing left to do.';
  const goal = JSON.stringify([objective.command, objective.room.id]);
  const times = typeof before === 'object' && before.goal === goal ? before.times + 1 : 1;
  session.hinted = { goal, times };
  const caveats = [...(advice.isBetterLost ? [BETTER_LOST] : []), ...(advice.isGamble ? [GAMBLE] : [])];
  if (times <= 2) {
    const nudge =
      times === 1 ? whereToLook(scene, objective) : whatMatters(scene, objective, advice.commands);
    return [nudge, ...caveats, '(Ask again for more.)'].join(' ');
  }
  const warning = [...warningOfLuck(scene, next, advice), ...caveats].join(' ');
  return `${warning && `${warning}\n`}Type: ${lineIn(scene, next)}`;
}

/** A host with a screen to keep alive answers later. The hint is then for wherever the player has got to. */
function think(session: Session, before: Session['hinted'], tell: (text: string) => void): void {
  const { history, host } = session;
  if (!host.advise) throw new UserError('This game has no hints.');
  const asked = history.state;
  const advice = host.advise([asked, ...history.past.toReversed()]);
  if (!(advice instanceof Promise)) return tell(hintFrom(session, advice, before));
  session.hinted = 'thinking';
  const later = (text: string): void => session.announce([{ text, style: 'note' }]);
  void advice.then((answer) =>
    history.state === asked ? later(hintFrom(session, answer, before)) : think(session, before, later),
  );
}

export function hint(session: Session): void {
  const { world, history, hinted } = session;
  const tell = (text: string): void => say(session, 'note', text);
  session.recorder.skipLine();
  if (!world.endings.some(({ outcome }) => outcome === 'won')) {
    return tell(
      'This world has no ending, so there is nothing to solve. Wander as you please: "map" shows what is left to explore.',
    );
  }
  if (statusOf(world, history.state) === 'won') return tell('You have already won.');
  if (hinted !== 'thinking') think(session, hinted, tell);
  if (session.hinted === 'thinking') tell('Thinking…');
}
