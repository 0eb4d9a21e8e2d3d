// Playing understood commands, a turn each.
import type { Commands } from '../parser/result.ts';
import { the } from '../prose/nouns.ts';
import type { Paragraph } from '../prose/paragraph.ts';
import { worded } from '../prose/wording.ts';
import { narrate, type NarrationOptions } from '../turn/narrate.ts';
import { reaches } from '../turn/perform.ts';
import { assume } from '../util/errors.ts';
import { movesIt } from '../verbs/slots.ts';
import { actionOf, OBJECT_SLOTS, type Command } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { message } from '../world/message.ts';
import { enclosureOf, inReach } from '../world/reach.ts';
import type { TypedTopic } from '../world/scene.ts';
import { statusOf } from '../world/state.ts';
import type { Noun } from '../world/world.ts';
import { say, sceneNow, sceneToTell, type Outcome, type Session } from './session.ts';
import { counting } from './state/undo-history.ts';

export function hasEnded({ world, history }: Session): boolean {
  return statusOf(world, history.state) !== 'playing';
}

export function refuseAfterEnd(session: Session): Outcome {
  say(session, 'note', [message('ending.over'), message('ending.choices')]);
  return 'refused';
}

/** The closed glass that keeps the player from an object which they can see, but must touch. */
function glassInTheWay(board: Board, command: Command): Noun | undefined {
  const action = actionOf(board, command);
  if (!action) return undefined;
  return OBJECT_SLOTS.flatMap((slot) => (reaches(board, action, slot) ? [] : (action[slot] ?? [])))
    .filter((noun) => inReach(board, action.actor, action.room, noun, true))
    .map((noun) => enclosureOf(board, noun))[0];
}

export function playOne(
  session: Session,
  command: Command,
  { routine, typedTopic }: Pick<NarrationOptions, 'routine' | 'typedTopic'> = {},
): Outcome {
  const { world, history, settings } = session;
  const before = history.state;
  const { result, happenings, state } = history.play(command);
  if (result === 'outOfReach') {
    const glass = glassInTheWay(sceneNow(session).board, command);
    if (glass) {
      say(session, 'refusal', message('thing.inTheWay', { THING: glass }));
      return 'refused';
    }
    say(session, 'note', message('action.outOfReach'));
    return 'unknown-thing';
  }
  const options = {
    relative: settings.directions === 'relative',
    brief: settings.brief,
    tally: counting(history.shown),
    routine,
    typedTopic,
  };
  session.lines.push(...narrate(world, before, happenings, state, options));
  return result;
}

function rememberPronouns(
  { world, memory }: Session,
  commands: readonly Command[],
  varying: 'thing' | 'second' = 'thing',
): void {
  for (const { thing, second } of commands) {
    for (const id of [second, thing]) {
      const noun = id === undefined ? undefined : world.nouns.get(id);
      if (!noun || noun === world.player) continue;
      memory.pronouns[noun.pronoun] = [noun.id];
      // Players cannot know which names the author counts as plural.
      if (noun.kind !== 'person' && noun.pronoun === 'them') memory.pronouns.it = [noun.id];
      if (noun.pronoun === 'it' && /[^su]s$/.test(noun.name)) memory.pronouns.them = [noun.id];
    }
  }
  if (commands.length > 1) memory.pronouns.them = [...new Set(commands.flatMap((one) => one[varying] ?? []))];
}

/** Each object of "all" is checked again when its turn comes, since someone else may have taken it. */
function stillSuits(session: Session, { verb, thing = '' }: Command): boolean {
  const { verbs, nouns } = session.world;
  const [rules, noun] = [verbs.get(verb)?.slots?.thing, nouns.get(thing)];
  return !rules || !movesIt(rules) || !noun || rules.suits?.(sceneNow(session).board, noun) !== false;
}

/** "lamp: Taken." */
function labelled(session: Session, id: string | undefined, paragraph: Paragraph): Paragraph {
  const thing = assume(session.world.nouns.get(id ?? ''), 'thing');
  const { text, silenced } = paragraph;
  const each = message('several.each', { THING: thing, TEXT: silenced ?? text });
  const words = worded(sceneToTell(session), each) || (silenced ?? text);
  return silenced === undefined ? { ...paragraph, text: words } : { ...paragraph, silenced: words };
}

/** "(the brass key)". It is no answer by itself, so once silenced it never comes back. */
function sayAssumed(session: Session, assumed: readonly Noun[]): void {
  const aside = worded(sceneToTell(session), message('noun.assumed', { LIST: assumed.map(the) }));
  if (aside) say(session, 'note', aside);
}

const topicOf = ({ topic }: Command, text: string | undefined): TypedTopic | undefined =>
  topic !== undefined && text ? { topic, text } : undefined;

export function playAll(
  session: Session,
  { commands, several, assumed, wanted, varying, said }: Omit<Commands, 'kind'>,
  topicAsTyped?: string,
): Outcome {
  const { lines } = session;
  if (commands.length === 0) {
    say(session, 'note', message('several.nothing', { COMMAND: wanted ?? '' }));
    return 'unknown-thing';
  }
  if (assumed.length > 0) sayAssumed(session, assumed);
  rememberPronouns(session, commands, varying);
  if (said) rememberPronouns(session, said);
  const suited = several === 'all' ? commands.filter((command) => stillSuits(session, command)) : [];
  for (const command of commands) {
    if (suited.includes(command) && !stillSuits(session, command)) continue;
    const start = lines.length;
    const outcome = playOne(session, command, { typedTopic: topicOf(command, topicAsTyped) });
    const first = lines[start];
    if (several && first)
      lines[start] = labelled(session, command[varying ?? 'thing'] ?? command.thing, first);
    if (outcome !== 'done' || hasEnded(session)) return outcome;
  }
  return 'done';
}
