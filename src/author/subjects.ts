// What an author's command can name. Ids come first, in any letter case; then the names that a player would type.
import { listed, quote } from '../text/english.ts';
import { articleFor } from '../text/inflect.ts';
import { didYouMean } from '../text/nearest.ts';
import { withoutArticles, wordsOf } from '../text/words.ts';
import { UserError } from '../util/errors.ts';
import { otherNamesOf } from '../world/names.ts';
import type { PuzzleState } from '../world/puzzle-chart.ts';
import type { Puzzle } from '../world/puzzle.ts';
import type { Variable } from '../world/variables.ts';
import type { Ending, Person, Room, Thing, World } from '../world/world.ts';

export type Subject =
  | Room
  | Thing
  | Person
  | { readonly kind: 'puzzle'; readonly id: string; readonly puzzle: Puzzle }
  | { readonly kind: 'state'; readonly id: string; readonly puzzle: Puzzle; readonly state: PuzzleState }
  | { readonly kind: 'counter'; readonly id: string; readonly variable: Variable }
  | { readonly kind: 'ending'; readonly id: string; readonly ending: Ending };

type Kind = Subject['kind'];
export type SubjectOf<Wanted extends Kind> = Extract<Subject, { kind: Wanted }>;

function subjectsIn(world: World): Subject[] {
  return [
    ...world.rooms,
    ...world.things,
    world.player,
    ...world.people,
    ...world.puzzles.flatMap((puzzle): Subject[] => [
      { kind: 'puzzle', id: puzzle.id, puzzle },
      ...puzzle.chart.states
        .slice(1)
        .map((state) => ({ kind: 'state', id: state.name, puzzle, state }) as const),
    ]),
    ...[...world.counters].map(([id, variable]) => ({ kind: 'counter', id, variable }) as const),
    ...world.endings.map((ending) => ({ kind: 'ending', id: ending.id, ending }) as const),
  ];
}

const plain = (name: string): string => withoutArticles(wordsOf(name.replaceAll('-', ' '))).join(' ');

function namesOf(subject: Subject): string[] {
  if (subject.kind === 'state') return [subject.id, `${subject.puzzle.id}.${subject.state.key}`];
  return [
    subject.id,
    ...('name' in subject ? [subject.name] : []),
    ...('aliases' in subject ? subject.aliases : []),
    ...(subject.kind === 'room' ? otherNamesOf(subject) : []),
  ];
}

/** The subjects that the words fit best. */
function matching<One extends Subject>(subjects: readonly One[], words: string): One[] {
  const [lower, name] = [words.toLowerCase(), plain(words)];
  const tests = [
    ({ id }: One): boolean => id === words,
    ({ id }: One): boolean => id.toLowerCase() === lower,
    (one: One): boolean => name !== '' && namesOf(one).some((own) => plain(own) === name),
  ];
  return tests.map((test) => subjects.filter(test)).find(({ length }) => length > 0) ?? [];
}

const MOST_LISTED = 8;
const aKind = (kind: Kind): string => `${articleFor(kind)} ${kind}`;

function idsWords(subjects: readonly Subject[]): string {
  const ids = subjects.slice(0, MOST_LISTED).map(({ id }) => quote(id));
  return listed(subjects.length > MOST_LISTED ? [...ids, 'another'] : ids, 'or');
}

function whyNone(all: readonly Subject[], kinds: readonly Kind[], words: string): string {
  const fitting = all.filter(({ kind }) => kinds.includes(kind));
  const states = fitting.filter((one) => one.kind === 'state' && one.puzzle.id === words.split('.')[0]);
  const [other] = matching(all, words);
  const guess = didYouMean(
    words,
    fitting.map(({ id }) => id),
  );
  const choices = states.length > 0 ? states : fitting;
  const help =
    (other ? '' : guess) ||
    (choices.length > 0 && choices.length <= MOST_LISTED ? ` Name ${idsWords(choices)}.` : '');
  return other
    ? `${quote(other.id)} is ${aKind(other.kind)}, and not ${listed(kinds.map(aKind), 'or')}.${help}`
    : `There is no ${listed([...kinds], 'or')} ${quote(words)}.${help}`;
}

/** All of these kinds that go by the words. A thing and its puzzle often share an id. Throws if there is none. */
export function subjectsCalled<Wanted extends Kind>(
  world: World,
  kinds: readonly Wanted[],
  words: string,
): SubjectOf<Wanted>[] {
  const all = subjectsIn(world);
  const found = matching(
    all.filter((one): one is SubjectOf<Wanted> => (kinds as readonly Kind[]).includes(one.kind)),
    words,
  );
  if (found.length === 0) throw new UserError(whyNone(all, kinds, words));
  return found;
}

/** Throws unless the words leave one. Of several with one id, it is the first in the order of `kinds`. */
export function subjectCalled<Wanted extends Kind>(
  world: World,
  kinds: readonly Wanted[],
  words: string,
): SubjectOf<Wanted> {
  const found = subjectsCalled(world, kinds, words);
  const [first] = kinds.flatMap((kind) => found.filter((one) => one.kind === kind));
  if (first && found.every(({ id }) => id === first.id)) return first;
  throw new UserError(`${quote(words)} could be ${idsWords(found)}. Give its id.`);
}
