import { stateAt } from '../statechart/statechart.ts';
import { loopFrom } from './loops.ts';
import type { Stepper } from './microstep.ts';
import { DONE_STATE, type OutlineTransition } from './outline.ts';
import { keyOf, type Visit } from './search.ts';

export interface Loop {
  readonly transitions: readonly OutlineTransition[];
  readonly visit: Visit;
}

/** What one search has seen, each thing with the first visit that showed it. */
export class Survey {
  readonly entered = new Map<number, Visit>();
  /** The states that have reached a final child, or in every region. */
  readonly completed = new Map<string, Visit>();
  readonly left = new Set<number>();
  readonly loops: Loop[] = [];
  /** The first step that left XState in no legal configuration. Anything may follow that. */
  illegal?: Visit;
  private readonly taken = new Set<OutlineTransition>();
  private readonly askedForLoops = new Set<string>();

  constructor(
    private readonly stepper: Stepper,
    private readonly mayLoop: ReadonlySet<number>,
    private readonly spend: () => boolean,
  ) {}

  /** It grows with each new thing seen. */
  get size(): number {
    return this.entered.size + this.completed.size + this.left.size + this.loops.length + this.taken.size;
  }

  /** Whether a state has been entered of which not all is known. */
  get hasOpenState(): boolean {
    return [...this.entered.keys()].some((state) => stateAt(this.stepper.chart, state).isOpen);
  }

  note(visit: Visit): void {
    const { step, previous, configuration } = visit;
    if (!step) return;
    const { active } = configuration;
    if (step.hasMoved && !this.stepper.isLegal(configuration)) this.illegal ??= visit;
    for (const state of active) if (!this.entered.has(state)) this.entered.set(state, visit);
    for (const state of previous?.configuration.active ?? [])
      if (!active.includes(state)) this.left.add(state);
    for (const transition of step.taken) this.taken.add(transition);
    for (const effect of step.effects) if (effect.kind === 'raise') this.noteRaised(effect.event, visit);
    if (visit.phase === 'always' && active.some((state) => this.mayLoop.has(state))) this.lookForLoop(visit);
  }

  private noteRaised(event: string, visit: Visit): void {
    if (event.startsWith(DONE_STATE) && !this.completed.has(event)) this.completed.set(event, visit);
  }

  private lookForLoop(visit: Visit): void {
    const key = keyOf(visit.configuration, true);
    if (this.askedForLoops.has(key)) return;
    this.askedForLoops.add(key);
    const transitions = loopFrom(this.stepper, visit.configuration, this.spend);
    const isKnown = (each: OutlineTransition): boolean =>
      this.loops.some((loop) => loop.transitions.includes(each));
    if (transitions && !transitions.every(isKnown)) this.loops.push({ transitions, visit });
  }
}
