// Commands about the game rather than in its world. None takes a turn.
import { lexiconOf } from '../parser/grammar/lexicon.ts';
import type { MetaCommandId } from '../parser/grammar/meta-grammar.ts';
import { describeExits } from '../prose/describe.ts';
import { mapInWords } from '../prose/map.ts';
import { chosenParts } from '../prose/paragraph.ts';
import { standardText, worded } from '../prose/wording.ts';
import { counted } from '../text/english.ts';
import { phrasesOf } from '../text/words.ts';
import { scoreSentence } from '../turn/narrate.ts';
import { assume, UserError } from '../util/errors.ts';
import { isSlot, patternsOf } from '../verbs/grammar.ts';
import { topicName } from '../verbs/topics.ts';
import { act } from '../world/action.ts';
import type { Happening } from '../world/fact.ts';
import { message, type Message } from '../world/message.ts';
import { peopleIn } from '../world/sight.ts';
import type { Person } from '../world/world.ts';
import { planOf } from './floor-plan.ts';
import { helpLines, helpWith } from './help.ts';
import { hint } from './hint.ts';
import type { Files } from './host.ts';
import { menuLines } from './letter-menu.ts';
import { bearings, openAfresh, resumedLines } from './opening.ts';
import { replyOf } from './reply.ts';
import { unwrapSave } from './saves/save-file.ts';
import { readSave, saveText } from './saves/save.ts';
import { say, sceneNow, sceneToTell, type Outcome, type Session } from './session.ts';
import { counting, type Shown } from './state/undo-history.ts';
import type { Exchange } from './transcript.ts';

/** The outcome is `meta` unless it says otherwise. */
type MetaCommand = (session: Session, argument: string) => Outcome | void;

/** `topics` offers only the first few, so that an author can keep secrets further down the list. */
const TOPICS_OFFERED = 3;

/** Those of the first few that they would have an answer on now. Asking does not count as showing a varying text. */
function topicsToOffer(session: Session, person: Person): string[] {
  const scene = { ...sceneNow(session), tally: (site: string) => session.history.shown.get(site) ?? 0 };
  const asking = act(assume(session.world.verbs.get('ask'), 'ask'), session.world.player, scene.room, person);
  return Object.entries(person.habits.topics ?? {})
    .slice(0, TOPICS_OFFERED)
    .filter(
      ([phrases, answer]) => chosenParts(scene, answer, { ...asking, topic: topicName(phrases) }).length > 0,
    )
    .map(([phrases]) => phrases);
}

function filesOf({ host }: Session): Files {
  if (!host.files) throw new UserError('This game has nowhere to keep files.');
  return host.files;
}

/** A replay has no disk to fail in the same way, so a failure is left out of the transcript. */
function onDisk<T>(session: Session, work: (files: Files) => T): T {
  try {
    return work(filesOf(session));
  } catch (error) {
    session.recorder.skipLine();
    throw error;
  }
}

/** An error stops the rest of the line. It always has words, even if the world has silenced them. */
const refusal = (session: Session, why: Message): UserError =>
  new UserError(worded(sceneToTell(session), why) || standardText(why));

function reorient(
  { world, history, settings, lines }: Session,
  news: Message,
  happenings?: readonly Happening[],
): void {
  lines.push(...bearings(world, history.state, settings, news, history.shown, happenings));
}

export function quit(session: Session): Outcome {
  if (session.host.confirmQuit) session.recorder.skipLine();
  session.hasQuit = true;
  say(session, 'note', message('quit.done'));
  return 'meta';
}

function whereIn(save: string): string {
  try {
    const { room, turn } = unwrapSave(save, 'It');
    return `${room}, turn ${turn}`;
  } catch (error) {
    if (error instanceof UserError) return 'unreadable';
    throw error;
  }
}

/** A blank name stands for the world's id. */
export function save(session: Session, argument: string): void {
  const name = argument || session.world.definition.id;
  const replaced = onDisk(session, (files) => files.writeSave(name, saveText(session)));
  say(session, 'note', message('save.done', { NAME: name }));
  if (replaced === undefined) return;
  const news = {
    text: `It replaces the earlier save of that name (${whereIn(replaced)}).`,
    style: 'note',
  } as const;
  session.lines.push(news);
  session.recorder.omitted.add(news);
}

/** Restores the save of that name, or the one whose text is `given`. */
export function restore(session: Session, argument: string, given?: string): void {
  const name = argument || session.world.definition.id;
  const text = given ?? onDisk(session, (files) => files.readSave(name));
  const { state, shown, happenings, memory, settings } = onDisk(session, () =>
    readSave(session.world, text, `"${name}"`),
  );
  session.recorder.noteSave(text);
  session.history.replace(state, shown);
  session.memory = memory;
  session.settings.brief = settings.brief;
  reorient(session, message('restore.done', { NAME: name }), happenings);
}

export const META_COMMANDS: Record<
  Exclude<MetaCommandId, 'again' | 'oops' | 'goTo' | 'goBack'>,
  MetaCommand
> = {
  help(session, subject) {
    const { lacks = [] } = session.host;
    // A replay lacks nothing, and would answer otherwise.
    if (lacks.length > 0) session.recorder.skipLine();
    const particular = helpWith(lexiconOf(session.world), subject, lacks);
    if (particular) return void session.lines.push(...particular);
    session.lines.push(...helpLines(session.settings.directions === 'relative', lacks));
    if (session.settings.input === 'menu')
      say(session, 'plain', 'Single letters work too: C shows their menu.');
    for (const line of session.author?.help ?? []) {
      session.lines.push(line);
      session.recorder.omitted.add(line);
    }
  },
  verbs(session) {
    const names = [...session.world.verbs.values()].flatMap(({ grammar }) => {
      const [first] = patternsOf(grammar[0] ?? '')[0] ?? [];
      return isSlot(first) ? 'go' : (first?.[0] ?? []);
    });
    say(session, 'plain', `Verbs, most of which have synonyms: ${[...new Set(names)].sort().join(', ')}.`);
  },
  menu(session) {
    if (session.settings.input === 'menu') session.lines.push(...menuLines(sceneToTell(session)));
    else if (session.host.lacks?.includes('menu')) {
      session.recorder.skipLine();
      say(session, 'note', 'This game takes sentences; "help" lists them.');
    } else
      say(
        session,
        'note',
        'This game takes sentences; "help" lists them. For the letter menu, start it with --input menu.',
      );
  },
  map(session) {
    const plan = planOf(sceneNow(session), 'known');
    say(session, 'map', session.host.drawMap(plan));
    const scene = sceneToTell(session);
    const sentences = mapInWords(plan, (id, slots) => worded(scene, message(id, slots))).filter(
      (text) => text !== '',
    );
    if (sentences.length > 0) say(session, 'map-words', sentences.join('\n'));
  },
  exits(session) {
    const exits = describeExits(sceneToTell(session));
    if (exits.length > 0) session.lines.push(...exits);
    else say(session, 'plain', message('exits.none'));
  },
  score: (session) => say(session, 'score', scoreSentence(session.world, session.history.state)),
  about(session) {
    const { title, about, author } = session.world.definition;
    say(
      session,
      'plain',
      `${title}, a questchart world${author ? ` by ${author}` : ''}. ${about ?? ''}`.trim(),
    );
    say(session, 'note', `Seed: ${session.history.state.progress.seed}`);
  },
  hint,
  topics(session) {
    const { board, room } = sceneNow(session);
    const people = peopleIn(board, room);
    if (people.length === 0) say(session, 'note', message('topics.nobody'));
    for (const person of people) {
      const names = topicsToOffer(session, person).map((phrases) => `"${phrasesOf(phrases)[0]}"`);
      say(
        session,
        'note',
        message(names.length > 0 ? 'topics.some' : 'topics.none', { PERSON: person, LIST: names }),
      );
    }
  },
  undo(session) {
    session.recorder.noteUndoOrRedo();
    if (!session.history.undo()) throw refusal(session, message('undo.nothing'));
    reorient(session, message('undo.done'));
  },
  redo(session) {
    session.recorder.noteUndoOrRedo();
    if (!session.history.redo()) throw refusal(session, message('redo.nothing'));
    reorient(session, message('redo.done'));
  },
  restart(session) {
    say(session, 'note', message('restart.done'));
    const { world, history, settings, lines } = session;
    const shown: Shown = new Map();
    history.replace(openAfresh(world, history.state.progress.seed, settings, lines, counting(shown)), shown);
    session.memory = { pronouns: {}, again: [] };
  },
  save,
  restore: (session, name) => restore(session, name),
  saves(session) {
    session.recorder.skipLine();
    const saves = filesOf(session).listSaves();
    say(
      session,
      'note',
      saves.length > 0 ? `${counted(saves.length, 'save')}, newest first:` : 'There are no saves yet.',
    );
    for (const line of saves) say(session, 'list', line);
  },
  script(session, argument) {
    const { world, history, settings, recorder } = session;
    recorder.skipLine();
    const name = argument === '' || argument.toLowerCase() === 'on' ? undefined : argument;
    const fromHere = (): Exchange => {
      const { text } = replyOf(null, 'done', resumedLines(world, history.state, settings, history.shown));
      return { input: null, text, saves: [saveText(session)] };
    };
    const path = recorder.start((text) => filesOf(session).beginTranscript(name, text), fromHere);
    say(session, 'note', `Writing a transcript to ${path}. "unscript" stops it.`);
    if (!recorder.hasOpening)
      say(
        session,
        'note',
        'It starts from this turn: the game is too long for its opening to be remembered.',
      );
  },
  unscript(session) {
    session.recorder.skipLine();
    const path = session.recorder.stop();
    say(
      session,
      'note',
      path === undefined ? 'No transcript is being written.' : `The transcript is in ${path}.`,
    );
  },
  verbose(session) {
    session.settings.brief = false;
    say(session, 'note', message('verbose.done'));
  },
  brief(session) {
    session.settings.brief = true;
    say(session, 'note', message('brief.done'));
  },
  yesOrNo: (session) => say(session, 'note', message('question.none')),
  quit(session) {
    if (!session.host.confirmQuit) return quit(session);
    session.recorder.skipLine();
    session.pending = { kind: 'quit' };
    say(session, 'question', message('quit.question'));
    return 'asked';
  },
};
