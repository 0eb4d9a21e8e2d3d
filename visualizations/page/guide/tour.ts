// The cave's guided tour. It has no script and keeps no place of its own: it reads the history, and a lesson counts as
// learnt at the first command in which a machine really did that thing. So the player may take them in any order, and
// what a card says of a command is read from that command's steps.
//
// If the first command is `eat chocolate`, stoneroom goes from `weak` to `strong`. That is the lesson on transitions,
// and the tour then suggests the way to the stone, for the lesson on guards.
import { WEIGHT } from '../../../inspector/journal/protocol.ts';
import { valueWords } from '../../../src/statechart/configurations.ts';
import { transitionAt } from '../../../src/statechart/statechart.ts';
import type { Entry, RecordedGroup, Service } from '../model/recording.ts';
import { hasMoved } from '../model/rows.ts';
import { say, type Card, type Span, type Suggestion } from './card.ts';
import { eatChocolate, isHunted, meetGoblins, moveStone, rescue, type Cave } from './cave.ts';

const TOPICS = ['States', 'Guards', 'Transitions', 'Nesting', 'The turn cycle'] as const;

interface Lesson {
  readonly topic: (typeof TOPICS)[number];
  /** Whether this step shows it. */
  isShownBy(entry: Entry, cave: Cave): boolean;
  explain(entry: Entry): Span[];
  /** For a second look at a topic: whether the cave stands ready for it. Otherwise it is passed over. */
  isReady?(cave: Cave): boolean;
  /** The machine to watch, and what to do, until it has been shown. */
  subject(cave: Cave): Service;
  suggest(cave: Cave): Suggestion;
}

const statesOf = ({ step }: Entry): [from: string, to: string] => [
  valueWords(step.from),
  valueWords(step.to),
];
const commandOf = ({ group }: Entry): string => group.title.replace(/^> /, '');
const heldGuardOf = ({ step }: Entry): string | undefined =>
  step.considered.find(({ taken, guard }) => taken && guard)?.guard?.words;

function resultOf(entry: Entry): Span[] {
  const [from, to] = statesOf(entry);
  if (from !== to) return say`went from ${from} to ${to}`;
  return entry.step.verdict === 'refuse'
    ? say`refused you, and stayed in ${to}`
    : say`answered, and stayed in ${to}`;
}

const guard: Lesson = {
  topic: 'Guards',
  isShownBy: (entry) => entry.service.parent !== undefined && heldGuardOf(entry) !== undefined,
  explain: (entry) =>
    say`${commandOf(entry)} sent the event ${entry.step.event.type}. The test in square brackets is a *guard*: a rule
      applies only if its guard is true. ${`[${heldGuardOf(entry)}]`} was true, so ${entry.service.name} ${resultOf(entry)}.`,
  subject: ({ stoneroom }) => stoneroom,
  suggest: (cave) => moveStone(cave, 'and watch the chart'),
};

const transition: Lesson = {
  topic: 'Transitions',
  isShownBy: ({ service, step }) => service.parent !== undefined && hasMoved(step),
  explain: (entry) =>
    say`On the event ${entry.step.event.type}, ${entry.service.name} ${resultOf(entry)}, along the marked arrow. That
      is a *transition*. It is how a machine remembers what you did: it is now in another state, with other rules.`,
  subject: ({ stoneroom, goblins }) => (stoneroom.value === 'weak' ? stoneroom : goblins),
  suggest: (cave) => (cave.stoneroom.value === 'weak' ? eatChocolate(cave) : meetGoblins(cave)),
};

const sameEvent: Lesson = {
  topic: 'Transitions',
  isReady: ({ stoneroom }) => stoneroom.value === 'strong',
  isShownBy: ({ service, step }, { stoneroom }) =>
    service === stoneroom && step.from === 'strong' && hasMoved(step),
  explain: (entry) =>
    say`In ${'weak'}, the event ${entry.step.event.type} is refused. This time ${entry.service.name} ${resultOf(entry)},
      and ran the *actions* after the slashes. The same event gets another answer in another state.`,
  subject: ({ stoneroom }) => stoneroom,
  suggest: (cave) => moveStone(cave, 'now that the state is another'),
};

const nesting: Lesson = {
  topic: 'Nesting',
  isShownBy: (entry) => hasMoved(entry.step) && statesOf(entry)[1].includes('.'),
  explain(entry) {
    const [outer = '', inner = ''] = statesOf(entry)[1].split('.');
    return say`Two boxes are lit: ${entry.service.name} is in ${inner}, which lies inside ${outer}. That is *nesting*.
      A machine is in the inner state and the outer one at once, and has the rules of both.`;
  },
  subject: ({ goblins }) => goblins,
  suggest: meetGoblins,
};

const outerRule: Lesson = {
  topic: 'Nesting',
  isReady: isHunted,
  isShownBy: ({ service, step }, { goblins }) =>
    service === goblins &&
    step.considered.some(
      ({ taken, transition: index }) =>
        taken &&
        service.machine.chart.states[transitionAt(service.machine.chart, index).source]?.key === 'hunting',
    ),
  explain(entry) {
    const [from, to] = statesOf(entry);
    const [outer = '', inner = ''] = from.split('.');
    return say`The inner state ${inner} was asked first, and its guard was false. So the event went up to ${outer}, whose
      transition led to ${to}. An *outer state's* rule is written once, and serves every state inside it.`;
  },
  subject: ({ goblins }) => goblins,
  suggest: meetGoblins,
};

const turnCycle: Lesson = {
  topic: 'The turn cycle',
  isShownBy: ({ service, step }, { cycle }) => service === cycle && step.from === 'puzzlesTick',
  explain({ service, group }) {
    const phases = group.entries.filter((each) => each.service === service).map((each) => statesOf(each)[1]);
    return say`A turn is a statechart too. An ordinary command takes it through ${[...new Set(phases)].join(' → ')}, and on the
      way every puzzle is sent its events. That ends the tour: the balloon race, ${'questchart inspect race'}, goes on to *child actors*.`;
  },
  subject: ({ cycle }) => cycle,
  suggest: () => ({ line: 'wait', purpose: 'to see a whole turn go by' }),
};

/** The order in which they are suggested. The turn cycle is last, since every command would show it. */
const IN_ORDER = [guard, transition, sameEvent, nesting, outerRule];
/** A command teaches one lesson: of those that it shows, the one that is hardest to come by. */
const RAREST_FIRST = [nesting, outerRule, transition, guard, sameEvent];

/** What a card says while the player is on the way to a machine. */
function preview(subject: Service, cave: Cave, isFirst: boolean): Span[] {
  const now = valueWords(subject.value);
  if (subject === cave.stoneroom && !isFirst)
    return say`The puzzle ${subject.name} has more to show. It is now in ${now}, and answers only the events that are
      written in that box, or on an arrow that leaves it.`;
  if (subject === cave.goblins)
    return say`Next is another puzzle, ${subject.name}, now in ${now}. It listens for ${'tick'}, the event that ends
      every turn. One of its states, ${'hunting'}, has two more inside it.`;
  if (subject === cave.cycle)
    return say`One machine is left: ${subject.name}, which runs all the others. It is in ${now}.`;
  return say`The puzzle ${subject.name} is drawn as a *statechart*. Its boxes are *states*, the situations that it can be
    in, and it is now in the lit one, ${now}. It listens for *events* such as ${'try.move'}, which your commands send.`;
}

/** It names the guard itself, since Why moves on with the next command. */
function explainEnding(entry: Entry): Span[] {
  const held = heldGuardOf(entry);
  const cause = held === undefined ? [] : say`, because the guard ${`[${held}]`} was true`;
  return say`The puzzle ${entry.service.name} ${resultOf(entry)}${cause}. That ended the game.`;
}

/** The step by which each lesson was learnt, oldest first. */
function lessonsLearnt(groups: readonly RecordedGroup[], cave: Cave): Map<Lesson, Entry> {
  const learnt = new Map<Lesson, Entry>();
  for (const { entries } of groups) {
    // A loss is left to Why, and an undo takes no transition.
    if (entries.some(({ step }) => step.gameOver !== undefined || step.event.type === 'load')) continue;
    const isDone = IN_ORDER.every((lesson) => lesson.isReady !== undefined || learnt.has(lesson));
    const isQuiet = entries.every(({ step }) => step.weight <= WEIGHT.routine);
    for (const lesson of isDone && isQuiet ? [turnCycle] : RAREST_FIRST) {
      const entry = learnt.has(lesson) ? undefined : entries.findLast((each) => lesson.isShownBy(each, cave));
      if (!entry) continue;
      learnt.set(lesson, entry);
      break;
    }
    if (learnt.has(turnCycle)) break;
  }
  return learnt;
}

export function tourCard(groups: readonly RecordedGroup[], cave: Cave): Card {
  const learnt = lessonsLearnt(groups, cave);
  const titleOf = (topic: Lesson['topic']): string => {
    const met = [...new Set(['States', ...[...learnt.keys()].map((each) => each.topic), topic])];
    return `Tour ${met.indexOf(topic) + 1} of ${TOPICS.length}: ${topic}`;
  };
  const next =
    IN_ORDER.find((lesson) => !learnt.has(lesson) && (lesson.isReady?.(cave) ?? true)) ?? turnCycle;
  const suggestion = rescue(cave) ?? next.suggest(cave);

  const [lesson, entry] = [...learnt].at(-1) ?? [];
  const isLast = lesson === turnCycle;
  // A slip of the keys takes no turn, and should not take the explanation away.
  const turn = groups.findLast(({ entries }) => entries.length > 0);
  if (lesson && entry && (isLast || entry.group === turn)) {
    const card = { title: titleOf(lesson.topic), words: lesson.explain(entry), subject: entry.service };
    return isLast ? { ...card, isLast } : { ...card, suggestion };
  }
  const ending =
    cave.cycle.value === 'awaitingInput' ? undefined : turn?.entries.find(({ step }) => step.gameOver);
  if (ending) return { title: 'Tour', words: explainEnding(ending), subject: ending.service, suggestion };
  const subject = next.subject(cave);
  return {
    title: titleOf(lesson ? next.topic : 'States'),
    words: preview(subject, cave, !lesson),
    subject,
    suggestion,
  };
}
