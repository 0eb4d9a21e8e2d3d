import { WEIGHT, type JournalStep } from '../../../inspector/journal/protocol.ts';
import { eventLabel, hasChart, type ChartTransition } from '../../../src/statechart/chart.ts';
import { valueWords } from '../../../src/statechart/configurations.ts';
import { transitionAt } from '../../../src/statechart/statechart.ts';
import { ENDING_WORDS } from './endings.ts';
import { passes, type Term } from './filter.ts';
import type { RecordedGroup, Entry, Service } from './recording.ts';

/** A step group with more steps than this, like one step of a crowded race, folds away the background steps of all but the opened service. */
const CROWD = 40;

export type Row =
  | { readonly kind: 'group'; readonly group: RecordedGroup }
  | { readonly kind: 'entry'; readonly entry: Entry }
  | { readonly kind: 'fold'; readonly group: RecordedGroup; readonly hidden: number };

/** An event that caused one step needs no heading. */
export const hasHeading = ({ reply, entries }: RecordedGroup): boolean =>
  reply !== undefined || entries.length !== 1;

export const hasMoved = ({ from, to }: JournalStep): boolean => valueWords(from) !== valueWords(to);

/** The states of `value` without the regions that are the same in `other`. */
export function differingWords(value: JournalStep['to'], other: JournalStep['to']): string {
  const same = valueWords(other).split(', ');
  const differing = valueWords(value)
    .split(', ')
    .filter((state) => !same.includes(state));
  return differing.join(', ') || valueWords(value);
}

export const triggerWords = ({ service, step }: Entry): string =>
  eventLabel(service.machine.chart, step.event.type);

/** The transition by which a step left a state and entered it again. */
export const loopOf = ({ service, step }: Entry): ChartTransition | undefined =>
  step.considered
    .flatMap(({ transition, taken }) =>
      taken === true ? transitionAt(service.machine.chart, transition) : [],
    )
    .find(({ reenter, source, targets }) => reenter && targets.includes(source));

/** Whether its chart would show what hears an event. One that was cut or lost may not, and a callback has none. */
export const isCharted = ({ service: { machine }, step }: Entry): boolean =>
  valueWords(step.to) !== '' && hasChart(machine.chart) && !machine.chart.losses?.includes('depth');

export function outcomeWords(entry: Entry): string {
  const { step } = entry;
  if (step.ending) return ENDING_WORDS[step.ending.status];
  if (step.event.type === 'xstate.init') return 'started';
  if (step.gameOver) return step.gameOver.outcome === 'lost' ? '✕ game lost' : '★ game won';
  if (step.verdict === 'refuse') return '✕ refused';
  if (hasMoved(step)) return `→ ${differingWords(step.to, step.from)}`;
  if (step.verdict === 'jump') return 'reset';
  if (step.verdict === 'instead') return '✓ instead';
  if (loopOf(entry)) return '✓ re-entered';
  if (step.considered.some(({ taken }) => taken === true)) return '✓ stays';
  if (step.considered.some(({ taken }) => taken)) return '? stays';
  if (step.considered.some(({ isAfterwards }) => !isAfterwards)) return 'guard false';
  return isCharted(entry) ? 'unheard' : 'received';
}

export const replyText = (group?: RecordedGroup): string | undefined =>
  group?.reply?.lines.map(({ text }) => text).join('\n');

const searchTexts = new WeakMap<Entry, string>();

function searchText(entry: Entry): string {
  const { service, step, group } = entry;
  const text =
    searchTexts.get(entry) ??
    [
      group.title,
      service.name,
      step.event.type,
      triggerWords(entry),
      valueWords(step.from),
      outcomeWords(entry),
    ]
      .join(' ')
      .toLowerCase();
  searchTexts.set(entry, text);
  return text;
}

/** The timeline's lines. */
export function rowsOf(
  groups: readonly RecordedGroup[],
  filter: readonly Term[],
  unfolded: ReadonlySet<number>,
  opened?: Service,
): Row[] {
  const rows: Row[] = [];
  for (const group of groups) {
    const entries =
      filter.length > 0
        ? group.entries.filter((entry) => passes(filter, searchText(entry), entry.service))
        : group.entries;
    if (entries.length === 0 && !passes(filter, group.title.toLowerCase())) continue;
    const isCrowded = entries.length > CROWD && !unfolded.has(group.id);
    const standsOut = ({ step, service }: Entry): boolean =>
      step.weight > WEIGHT.background || service === opened;
    const shown = isCrowded ? entries.filter(standsOut) : entries;
    if (hasHeading(group)) rows.push({ kind: 'group', group });
    for (const entry of shown) rows.push({ kind: 'entry', entry });
    if (shown.length < entries.length)
      rows.push({ kind: 'fold', group, hidden: entries.length - shown.length });
  }
  return rows;
}

/** Keeps the rows from one frame to the next, so that a new step costs no more in a long history than in a short one. */
export class RowCache {
  private rows: Row[] = [];
  private groups = 0;
  private madeFrom: readonly unknown[] = [];

  get(
    groups: readonly RecordedGroup[],
    filter: readonly Term[],
    unfolded: ReadonlySet<number>,
    opened?: Service,
  ): readonly Row[] {
    // Groups are only added at the ends or dropped from the start, and none is folded again.
    const madeFrom = [groups[0], JSON.stringify(filter), unfolded.size, opened];
    if (madeFrom.some((each, place) => each !== this.madeFrom[place])) [this.rows, this.groups] = [[], 0];
    for (const row of rowsOf(groups.slice(this.groups), filter, unfolded, opened)) this.rows.push(row);
    [this.groups, this.madeFrom] = [groups.length, madeFrom];
    return this.rows;
  }
}
