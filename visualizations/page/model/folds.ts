// Which states of a chart are collapsed. A small chart is open until the reader collapses a state. A large one is
// collapsed, apart from what the reader has expanded and what is needed: the active states and the selection.
import type { Chart } from '../../../src/statechart/chart.ts';
import { lineage, stateName } from '../../../src/statechart/statechart.ts';
import { isLarge } from '../../chart/layout.ts';

/** States are known by name, so that the folds outlive an edit of the chart. */
export class Folds {
  /** Whether the reader has opened a large chart whole. */
  isAllOpen = false;
  /** What the reader has expanded (true) or collapsed. */
  private readonly chosen = new Map<string, boolean>();
  private needed = new Set<string>();
  private unfolded = new Set<string>();

  /**
   * Takes the states that must be open now, and gives those that are collapsed. Nothing folds until something else has to
   * unfold, and what was needed last stays open even then, so that the reader sees where a step came from.
   */
  follow(chart: Chart, needed: readonly number[], keepsAll: boolean): Set<number> {
    const compound = chart.states.filter(({ index, children }) => index > 0 && children.length > 0);
    const names = new Map(compound.map(({ index }) => [index, stateName(chart, index)]));
    const now = new Set(needed.flatMap((state) => names.get(state) ?? []));
    const isAutomatic = isLarge(chart) && !this.isAllOpen;
    if ([...now].some((name) => !this.unfolded.has(name)))
      this.unfolded = new Set([...now, ...(keepsAll ? this.unfolded : this.needed)]);
    // What the reader collapsed opens again when the machine next enters it.
    for (const name of now)
      if (isAutomatic && !this.needed.has(name) && !this.chosen.get(name)) this.chosen.delete(name);
    this.needed = now;

    const isOpen = (name: string): boolean =>
      this.chosen.get(name) ?? (!isAutomatic || this.unfolded.has(name));
    const closed = new Set([...names].flatMap(([state, name]) => (isOpen(name) ? [] : state)));
    const isOutermost = (state: number): boolean =>
      !lineage(chart, state)
        .slice(1)
        .some((outer) => closed.has(outer));
    return new Set([...closed].filter(isOutermost));
  }

  choose(chart: Chart, state: number, isOpen: boolean): void {
    // What is around it must not fold away under the reader.
    for (const outer of lineage(chart, state))
      this.chosen.set(stateName(chart, outer), isOpen || outer !== state);
  }

  /** Undoes the reader's collapsing of these states. */
  release(chart: Chart, states: readonly number[]): void {
    for (const name of states.map((state) => stateName(chart, state)))
      if (this.chosen.get(name) === false) this.chosen.delete(name);
  }

  /** Forgets all choices, and opens everything or only what is needed. */
  reset(isAllOpen: boolean): void {
    this.isAllOpen = isAllOpen;
    this.chosen.clear();
    this.unfolded = new Set(this.needed);
  }
}
