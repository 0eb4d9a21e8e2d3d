import type { VNode } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { Journal } from '../../../inspector/journal/journal.ts';
import type { RaceActor } from '../../../machines/create-race.ts';
import type { RaceEvent, RaceSnapshot } from '../../../machines/race.ts';
import { announcement } from '../../../machines/race-words.ts';
import { MOST_BALLOONS } from '../../../machines/race/course.ts';
import { ChartsFrame } from '../charts/frame.tsx';
import { Licences } from '../licences.tsx';
import { Tool } from '../tool.tsx';
import { Sky } from './sky.tsx';

const MOST_NAMED = 5;

/** The first button's word, and what it sends. */
const MAIN: Readonly<Record<RaceSnapshot['value'], readonly [string, RaceEvent['type']?]>> = {
  ready: ['Start', 'start'],
  running: ['Pause', 'pause'],
  paused: ['Resume', 'resume'],
  finished: ['Again'],
};

interface Props {
  readonly actor: RaceActor;
  readonly journal: Journal | undefined;
  /** Lines up another race, with a new seed unless it is given one. */
  readonly onNewRace: (balloons: number, seed?: string) => RaceActor;
}

export function App({ actor, journal, onNewRace }: Props): VNode {
  const snapshot = actor.getSnapshot();
  const { context, value } = snapshot;
  const [showsCharts, setShowsCharts] = useState(journal !== undefined);
  const count = useRef<HTMLInputElement>(null);
  const newRace = (): void =>
    void (count.current?.reportValidity() && onNewRace(count.current.valueAsNumber));
  const again = (): void => onNewRace(context.sightings.length, context.seed).send({ type: 'start' });
  const [word, type] = MAIN[value];
  // Not `disabled`, which would drop the keyboard's focus.
  const sender = (label: string, event: RaceEvent): VNode => (
    <button aria-disabled={!snapshot.can(event)} onClick={() => actor.send(event)}>
      {label}
    </button>
  );
  return (
    <div class="app" data-panel={showsCharts ? 'charts' : undefined}>
      <header>
        <div class="heading">
          <h1>The Balloon Race</h1>
          <p class="status">
            <span>Step {context.steps}</span> <span>Speed ×{context.speed}</span>{' '}
            <span>Seed {context.seed}</span>
          </p>
        </div>
        {journal && <Tool name="Charts" isOn={showsCharts} onClick={() => setShowsCharts(!showsCharts)} />}
      </header>
      <main>
        <Sky key={actor.sessionId} race={context} />
        <p class="result" role="status">
          {value === 'finished' && announcement(context, { most: MOST_NAMED })}
        </p>
        <div class="controls">
          <button class="primary" onClick={type ? () => actor.send({ type }) : again}>
            {word}
          </button>
          {sender('Step', { type: 'step' })}
          {sender('Slower', { type: 'slower' })}
          {sender('Faster', { type: 'faster' })}
          <label>
            Balloons{' '}
            <input
              ref={count}
              type="number"
              required
              min={1}
              max={MOST_BALLOONS}
              defaultValue={`${context.sightings.length}`}
              onChange={newRace}
            />
          </label>
          <button onClick={newRace}>New race</button>
          <Licences />
        </div>
      </main>
      {journal && showsCharts && <ChartsFrame journal={journal} />}
    </div>
  );
}
