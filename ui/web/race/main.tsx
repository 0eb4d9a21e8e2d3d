import { render } from 'preact';
import { watchRace } from '../../../inspector/adapters/games/watch-race.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import { createRace, type RaceActor } from '../../../machines/create-race.ts';
import { USUAL_RACE } from '../../../machines/race/course.ts';
import { drawSeed } from '../../common/seed.ts';
import { ignoreDoubleTaps } from '../double-tap.ts';
import { embeddedData, hasPart } from '../embedded.ts';
import { App } from './app.tsx';

export interface RaceEdition {
  /** Of the first race. */
  readonly seed?: string | undefined;
}

const root = document.body.appendChild(document.createElement('div'));
const journal = hasPart('charts') ? new Journal() : undefined;
let current: RaceActor | undefined;

function lineUp(balloons: number, seed = drawSeed()): RaceActor {
  current?.stop();
  const actor = createRace(
    { ...USUAL_RACE, balloons, seed },
    { onRace: (race) => journal && watchRace(journal, race) },
  );
  current = actor;
  actor.subscribe(() => render(<App actor={actor} journal={journal} onNewRace={lineUp} />, root));
  return actor.start();
}

ignoreDoubleTaps();
lineUp(USUAL_RACE.balloons, (embeddedData() as RaceEdition).seed);
