// What the Why panel explains. In a game that is always the last command, whichever machine is on the stage.
import { WEIGHT } from '../../../inspector/journal/protocol.ts';
import { stepsOf, type Moment } from './moment.ts';
import type { Entry, RecordedGroup, Service } from './recording.ts';

export interface Account {
  readonly group?: RecordedGroup;
  /** The steps to explain, the one that decided the command first. */
  readonly entries: readonly Entry[];
}

/** Of equals the last, as in the overview. */
export const weightiestOf = (entries: readonly Entry[]): Entry | undefined =>
  entries.reduce<Entry | undefined>(
    (best, entry) => (best && best.step.weight > entry.step.weight ? best : entry),
    undefined,
  );

export function accountOf(moment: Moment, shown: Service | undefined): Account {
  const own = shown && moment.entryOf(shown);
  if (moment.group && !moment.entry) return { group: moment.group, entries: [] };
  // A step that the reader chose is explained by itself.
  if (!moment.command || (own && own === moment.entry))
    return { group: own?.group, entries: own ? [own] : [] };

  const group = moment.command;
  const decisive = weightiestOf(stepsOf(moment, group));
  const isOutweighed = decisive && decisive.step.weight > Math.max(own?.step.weight ?? 0, WEIGHT.routine);
  return { group, entries: [...(isOutweighed ? [decisive] : []), ...(own ? [own] : [])] };
}
