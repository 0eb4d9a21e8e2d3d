import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import { hasChart } from '../../../src/statechart/chart.ts';
import { valueWords } from '../../../src/statechart/configurations.ts';
import type { Size } from '../../chart/cards.ts';
import { isLarge } from '../../chart/layout.ts';
import { serviceToOpen } from '../model/family.ts';
import { coverageMarks, stepMarks, type Marks } from '../model/marks.ts';
import { trailOf, type Moment } from '../model/moment.ts';
import type { Machine, Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';
import { ChartView, Painted } from './chart-view.tsx';
import { Downloads } from './downloads.tsx';
import { Outcome } from './ending.tsx';
import { standingWords, stateWords, titleOf } from './machine-list.tsx';
import { SequenceView } from './sequence-view.tsx';

/** The overview has room for this many. Beyond that it shows those that moved last; the list has them all. */
const MOST_TILES = 12;

function marksOf({ moment, extension }: Viewer, service: Service): Marks {
  if (moment.isToCome(service)) return { states: new Map(), transitions: new Map() };
  const trail = trailOf(moment, service).map(({ step }) => step);
  const marks = stepMarks(
    service.machine.chart,
    moment.valueOf(service),
    moment.entryOf(service)?.step,
    trail,
  );
  return extension?.markChart(service, marks) ?? marks;
}

/** For a machine with many services: every state that any of them is in. */
function crowdMarks(moment: Moment, { chart, services }: Machine): Marks {
  const values = new Map(
    services.map((service) => [valueWords(moment.valueOf(service)), moment.valueOf(service)]),
  );
  const states = [...values.values()].flatMap((value) => [...stepMarks(chart, value).states]);
  return { states: new Map(states), transitions: new Map() };
}

/** A small chart is centred, not blown up. */
function tileBox({ width, height }: Size): string {
  const [wide, high] = [Math.max(220, width), Math.max(64, height)];
  return `${(width - wide) / 2} ${(height - high) / 2} ${wide} ${high}`;
}

function Tile({ viewer, machine }: { readonly viewer: Viewer; readonly machine: Machine }): VNode {
  const { moment, shown, drawings } = viewer;
  const isShown = shown?.machine === machine;
  const element = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    if (!isShown) return;
    // Only the strip of tiles should move. On a phone the whole page would, away from the story.
    const { scrollX, scrollY } = window;
    element.current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    scrollTo(scrollX, scrollY);
  }, [isShown]);
  const drawing = drawings.get(machine.chart, { sketch: true }, false);
  // Any of these may take the stage next.
  if (drawing && !isLarge(machine.chart)) drawings.get(machine.chart, {}, false);
  return (
    <button
      ref={element}
      class="tile"
      aria-current={isShown}
      onClick={() => viewer.open(isShown ? shown : serviceToOpen(machine.services))}
    >
      <span class="caption">
        <b>{titleOf(machine)}</b> · {stateWords(viewer, machine)}
      </span>
      {drawing && !(drawing instanceof Error) && (
        <svg viewBox={tileBox(drawing.layout)} aria-hidden="true">
          <Painted
            drawing={drawing}
            marks={
              isShown && machine.services.length === 1 ? marksOf(viewer, shown) : crowdMarks(moment, machine)
            }
          />
        </svg>
      )}
    </button>
  );
}

function Tiles({ viewer }: { readonly viewer: Viewer }): VNode | null {
  const machines = [...viewer.recording.machines.values()].filter(({ chart }) => hasChart(chart));
  if (machines.length < 2) return null;
  const lastMoved = ({ services }: Machine): number => services[0]?.latest?.number ?? 0;
  const recent = new Set(machines.toSorted((a, b) => lastMoved(b) - lastMoved(a)).slice(0, MOST_TILES));
  return (
    <div class="tiles" role="group" aria-label="All machines">
      {machines
        .filter((machine) => recent.has(machine))
        .map((machine) => (
          <Tile key={machine.kind} viewer={viewer} machine={machine} />
        ))}
    </div>
  );
}

function Picker({ viewer, service }: { readonly viewer: Viewer; readonly service: Service }): VNode {
  const { services } = service.machine;
  const options = useMemo(() => {
    const hasNamesakes = new Set(services.map(({ name }) => name)).size < services.length;
    return services.map(({ id, name }, place) => (
      <option key={id} value={id}>
        {hasNamesakes ? `${place + 1}. ${name}` : name}
      </option>
    ));
  }, [services, services.length, services.at(-1)]);
  return (
    <select
      aria-label="Which one"
      value={service.id}
      // Or the overview could move on to another machine while the list is open.
      onPointerDown={() => viewer.opened ?? viewer.open(service)}
      onChange={({ currentTarget }) => viewer.open(viewer.recording.services.get(currentTarget.value))}
    >
      {options}
    </select>
  );
}

/** How to read a puzzle's chart. */
function Notation(): VNode {
  return (
    <p class="notation">
      <span>
        <b>try.</b> before an action, and may refuse it
      </span>
      <span>
        <b>did.</b> after it has worked
      </span>
      <span>
        <b class="condition">[guard]</b> only if this is true
      </span>
    </p>
  );
}

function Views({ viewer }: { readonly viewer: Viewer }): VNode {
  return (
    <span class="views">
      {[false, true].map((isMessages) => (
        <button
          key={String(isMessages)}
          class="quiet"
          aria-pressed={viewer.showsMessages === isMessages}
          onClick={() => viewer.change(() => (viewer.showsMessages = isMessages))}
        >
          {isMessages ? 'Messages' : 'Chart'}
        </button>
      ))}
    </span>
  );
}

interface Props {
  readonly viewer: Viewer;
  readonly service: Service;
  readonly showsCoverage: boolean;
}

export function Stage({ viewer, service, showsCoverage }: Props): VNode {
  const { moment, opened, recording } = viewer;
  const { machine } = service;
  const marks = marksOf(viewer, service);
  const ending = moment.endingOf(service);
  const showsMessages = viewer.showsMessages && recording.knowsSenders;
  const isAmongOthers = machine.services.length > 1 && machine.services.includes(service);
  return (
    <>
      <div class="bar">
        {recording.knowsSenders && <Views viewer={viewer} />}
        {viewer.extension?.views()}
        <h2>{isAmongOthers ? machine.chart.id : service.name}</h2>
        {isAmongOthers && <Picker viewer={viewer} service={service} />}
        {recording.loadError !== undefined && <span class="outdated">earlier version</span>}
        <span class={`now ${ending?.status ?? ''}`}>
          {standingWords(moment, service, recording.heading.source === 'recording')}
        </span>
        <Downloads viewer={viewer} machine={machine} />
      </div>
      <Outcome ending={ending} />
      {showsMessages ? (
        <SequenceView viewer={viewer} />
      ) : (
        <ChartView
          viewer={viewer}
          service={service}
          marks={showsCoverage ? coverageMarks(machine.chart, machine.coverage, marks.states) : marks}
        />
      )}
      {viewer.game && <Notation />}
      {!opened && !showsMessages && <Tiles viewer={viewer} />}
    </>
  );
}
