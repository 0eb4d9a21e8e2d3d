// `/show`: what the engine knows of something now, and the rules that name it.
import { say, sceneNow, type Outcome, type Session } from '../session/session.ts';
import { valueWords } from '../statechart/configurations.ts';
import { quote } from '../text/english.ts';
import { labelOf } from '../world/by-id.ts';
import type { LiveBoard } from '../world/live-board.ts';
import { hasVisited } from '../world/progress.ts';
import { exists, isLit } from '../world/reach.ts';
import type { Variable } from '../world/variables.ts';
import type { Movable, Place, Room } from '../world/world.ts';
import { rulesAbout, type Rule } from './rules.ts';
import { subjectsCalled, type SubjectOf } from './subjects.ts';

/** The line of the world's file on which the part with these keys is written. */
export type LineAt = (path: readonly string[]) => number | undefined;

const KINDS = ['room', 'thing', 'person', 'counter', 'puzzle', 'state', 'ending'] as const;
type Shown = SubjectOf<(typeof KINDS)[number]>;

const MOST_RULES = 60;

function variableWords(board: LiveBoard, variable: Variable): string[] {
  const label = labelOf(board.world, variable, board.read(variable));
  if (label === null || variable.kind === 'load') return [];
  const words = typeof label === 'object' ? valueWords(label) : String(label);
  return [`${variable.field}: ${words}`];
}

const variablesOf = (board: LiveBoard, section: Variable['section'], owner: string): string[] =>
  board.world.variables
    .filter((one) => one.section === section && one.owner === owner)
    .flatMap((one) => variableWords(board, one));

function holdings(board: LiveBoard, place: Place): string[] {
  const ids = board.contents(place).map(({ id }: Movable) => id);
  return ids.length > 0 ? [`has: ${ids.join(', ')}`] : [];
}

function roomFacts(board: LiveBoard, room: Room): string[] {
  const exits = room.exits.flatMap((exit) =>
    exit.to ? `${exit.direction} to ${exit.to.id}${exists(board, exit) ? '' : ' (hidden)'}` : [],
  );
  return [
    `visited: ${hasVisited(board.state.progress, room)}`,
    `dark: ${!isLit(board, room)}`,
    `exits: ${exits.join(', ') || 'none'}`,
    ...holdings(board, room),
  ];
}

function factsOf(board: LiveBoard, subject: Shown): string[] {
  switch (subject.kind) {
    case 'room':
      return roomFacts(board, subject);
    case 'thing':
    case 'person':
      return [...variablesOf(board, subject.at.section, subject.id), ...holdings(board, subject)];
    case 'counter':
      return [...variableWords(board, subject.variable), `max: ${subject.variable.size - 1}`];
    case 'puzzle':
      return variablesOf(board, 'puzzles', subject.id);
    case 'state':
      return [
        `active: ${subject.puzzle.isIn(board.read(subject.puzzle.variable), subject.state.path.join('.'))}`,
      ];
    case 'ending':
      return [`outcome: ${subject.ending.outcome}`];
  }
}

function ruleWords(board: LiveBoard, { words, path, state }: Rule, lineAt: LineAt | undefined): string {
  const line = lineAt?.(path);
  const isActive = state?.puzzle.isIn(board.read(state.puzzle.variable), state.path);
  return `${isActive ? '*' : '-'} ${line === undefined ? '' : `line ${line}, `}${words}`;
}

export function show(session: Session, argument: string, lineAt: LineAt | undefined): Outcome {
  const { board } = sceneNow(session);
  session.kinds.push('show');
  for (const subject of subjectsCalled(board.world, KINDS, argument)) {
    say(session, 'title', `The ${subject.kind} ${quote(subject.id)}`);
    say(session, 'plain', factsOf(board, subject).join('; '));
    const rules = rulesAbout(board.world, subject);
    say(session, 'note', rules.length > 0 ? 'Rules (* is in an active state):' : 'No rule names it.');
    for (const rule of rules.slice(0, MOST_RULES)) say(session, 'list', ruleWords(board, rule, lineAt));
    if (rules.length > MOST_RULES) say(session, 'note', `There are ${rules.length - MOST_RULES} more.`);
  }
  return 'meta';
}
