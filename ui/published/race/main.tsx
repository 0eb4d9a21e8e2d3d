import { render } from 'preact';
import { USUAL_RACE } from '../../../machines/race/course.ts';
import { Journal } from '../../../visualizations/inspection/journal.ts';
import { watchRace } from '../../../visualizations/inspection/watch-race.ts';
import { createRace, type RaceActor } from '../../race/create.ts';
import { drawSeed } from '../../seed.ts';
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

function lineUp(balloons: number, seed = drawSeed()): void {
  current?.stop();
  const actor = createRace(
    { ...USUAL_RACE, balloons, seed },
    { onRace: (race) => journal && watchRace(journal, race) },
  );
  current = actor;
  actor.subscribe(() => render(<App actor={actor} journal={journal} onNewRace={lineUp} />, root));
  actor.start();
}

ignoreDoubleTaps();
lineUp(USUAL_RACE.balloons, (embeddedData() as RaceEdition).seed);
