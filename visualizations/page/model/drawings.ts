import type { Chart } from '../../../src/statechart/chart.ts';
import { drawChart } from '../../chart/draw.ts';
import { layOut, type Layout, type LayoutEngine } from '../../chart/layout.ts';
import type { LayoutChoices } from '../../chart/plot.ts';

export interface PageEngine extends LayoutEngine {
  /** Called when a new layout may soon be wanted. */
  warmUp?(): void;
  /** It has only layouts made beforehand, of each chart whole and as a sketch, so no state can be collapsed. */
  readonly isFixed?: boolean;
}

export interface Drawing {
  readonly layout: Layout;
  readonly markup: string;
}

interface Job {
  result?: Drawing | Error;
  run(): Promise<void>;
}

/** Lays out each chart once, one at a time, those on the stage before those that may be wanted later. */
export class Drawings {
  private readonly jobs = new WeakMap<Chart, Map<string, Job>>();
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
    const key = choices.sketch ? 'sketch' : [choices.brief, ...[...(choices.collapsed ?? [])].sort()].join();
    let job = jobs.get(key);
    if (!job) {
      jobs.set(key, (job = this.plan(chart, choices)));
      this.queue.push(job);
    }
    if (isUrgent && this.queue.includes(job))
      this.queue = [job, ...this.queue.filter((other) => other !== job)];
    if (!job.result) queueMicrotask(() => void this.work());
    return job.result;
  }

  private plan(chart: Chart, choices: LayoutChoices): Job {
    const { engine } = this;
    const job: Job = {
      async run() {
        try {
          const layout = await layOut(chart, engine, choices);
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
