import type { Chart } from '../../../src/statechart/chart.ts';
import { memoized } from '../../../src/util/lists.ts';
import { drawChart } from '../../chart/draw.ts';
import { layOut } from '../../chart/layout.ts';
import type { Direction, Layout, LayoutChoices, LayoutEngine } from '../../chart/placed.ts';

export interface PageEngine extends LayoutEngine {
  /** Called when a new layout may soon be wanted. */
  warmUp?(): void;
  /** It has only layouts made beforehand, of each chart all open, so no state can be collapsed. */
  readonly isFixed?: boolean;
}

export interface Drawing {
  readonly layout: Layout;
  readonly markup: string;
}

/** Of one chart. A large one can be folded in very many ways. */
const MOST_KEPT = 40;

const keyOf = ({ sketch, detail = 'usual', shape, collapsed = new Set() }: LayoutChoices): string =>
  sketch ? 'sketch' : [detail, shape, ...[...collapsed].sort()].join();

interface Job {
  result?: Drawing | Error;
  run(): Promise<void>;
}

/** Lays out each chart once, one at a time, those on the stage before those that may be wanted later. */
export class Drawings {
  private readonly jobs = new WeakMap<Chart, Map<string, Job>>();
  /** A level keeps the direction that it was first given, so that it is still known when others fold and unfold. */
  private readonly directionsOf = memoized<Chart, Map<number, Direction>>(() => new Map());
  private queue: Job[] = [];
  private isBusy = false;

  constructor(
    readonly engine: PageEngine,
    private readonly onDrawn: () => void,
  ) {}

  /** The drawing if it is ready. If not, its layout is queued. */
  get(chart: Chart, choices: LayoutChoices, isUrgent: boolean): Drawing | Error | undefined {
    const jobs = this.jobs.get(chart) ?? new Map<string, Job>();
    this.jobs.set(chart, jobs);
    const key = keyOf(choices);
    let job = jobs.get(key);
    if (!job) this.queue.push((job = this.plan(chart, choices)));
    // The map's order is that of last use.
    jobs.delete(key);
    jobs.set(key, job);
    for (const [oldest, unused] of jobs) {
      if (jobs.size <= MOST_KEPT) break;
      jobs.delete(oldest);
      this.queue = this.queue.filter((other) => other !== unused);
    }
    if (isUrgent && this.queue.includes(job))
      this.queue = [job, ...this.queue.filter((other) => other !== job)];
    if (!job.result) queueMicrotask(() => void this.work());
    return job.result;
  }

  private plan(chart: Chart, choices: LayoutChoices): Job {
    const { engine } = this;
    // Ready layouts were each made on their own.
    const directions = engine.isFixed ? new Map<number, Direction>() : this.directionsOf(chart);
    const job: Job = {
      async run() {
        try {
          const layout = await layOut(chart, engine, { ...choices, directions });
          for (const { state, direction } of layout.states) if (direction) directions.set(state, direction);
          job.result = { layout, markup: drawChart(chart, layout, !choices.sketch && !engine.isFixed) };
        } catch (error) {
          job.result = new Error('This chart could not be laid out.', { cause: error });
        }
      },
    };
    return job;
  }

  private async work(): Promise<void> {
    if (this.isBusy) return;
    this.isBusy = true;
    for (let job = this.queue.shift(); job; job = this.queue.shift()) {
      await job.run();
      this.onDrawn();
    }
    this.isBusy = false;
  }
}
