// How to read the first chart, for the race and for any world that has no tour.
import { valueWords } from '../../../src/statechart/configurations.ts';
import type { FloorPlan } from '../../../src/world/floor-plan.ts';
import type { Recording, Service } from '../model/recording.ts';
import { say, type Card, type Suggestion } from './card.ts';
import { walkTo } from './walk.ts';

const TITLE = 'How to read this';

function suggestionFor({ heading: { firstPuzzle }, plan }: Recording): Suggestion {
  const { room, line } = firstPuzzle ?? {};
  const floor = plan as unknown as FloorPlan;
  const isThere = room === undefined || room === floor.here;
  if (isThere && line !== undefined) return { line, purpose: 'and read what it decided under Why' };
  const walk = isThere ? undefined : walkTo(floor, room);
  return walk ?? { line: 'look', purpose: 'or any other command, and read what it did under Why' };
}

export function puzzleCard(recording: Recording, puzzle: Service): Card {
  const now = valueWords(puzzle.value);
  const words =
    now === ''
      ? say`The puzzle ${puzzle.name} is drawn as a *statechart*. It has no states, so its rules always apply. Your commands
      send it *events*: a *transition* answers one if its *guard*, the test in square brackets, is true.`
      : say`The puzzle ${puzzle.name} is drawn as a *statechart*. Its boxes are *states*, and it is now in the lit one,
      ${now}. Your commands send it *events*: a *transition* answers one if its *guard*, the
      test in square brackets, is true, and may lead to another state.`;
  return { title: TITLE, subject: puzzle, words, suggestion: suggestionFor(recording) };
}

export function turnCycleCard(recording: Recording, cycle: Service): Card {
  return {
    title: TITLE,
    subject: cycle,
    words: say`This world has no puzzles, so here is the statechart of a turn. Its boxes are *states*, and it is now in
      the lit one, ${valueWords(cycle.value)}. Each command takes it along the arrows, its *transitions*, wherever
      the *guard* in square brackets is true.`,
    suggestion: suggestionFor(recording),
  };
}

export function raceCard(race: Service, shown: Service | undefined): Card {
  const isChild = shown?.parent === race;
  return {
    title: 'Child actors',
    words: isChild
      ? say`This is one *child actor*, ${shown.name}. Every balloon runs this same chart, but has its own state and its
          own position. It hears only the event ${'step'} from its parent, and is never told where the finish line is.`
      : say`The lit box is the *state* that ${race.name} is in. It has started a machine for each balloon: these are its
          *child actors*. At every step it sends each of them the event ${'step'}, and then looks who has crossed the line.`,
    suggestion:
      race.value === 'finished' ? undefined : { line: 'step', purpose: 'to move every balloon once' },
  };
}
