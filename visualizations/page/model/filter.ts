// The timeline's filter. `dragon -tick` keeps the steps of the machine `dragon` that do not mention `tick`.
import type { Service } from './recording.ts';

export interface Term {
  readonly word: string;
  readonly isNegated: boolean;
  /** A machine's whole name stands for its own steps, and not for others that mention it, as in `fight dragon`. */
  readonly isMachine: boolean;
}

export const namesOf = ({ name, machine }: Service): string[] => [
  name.toLowerCase(),
  machine.chart.id.toLowerCase(),
];

export function readFilter(filter: string, machineNames: readonly string[]): Term[] {
  return filter
    .toLowerCase()
    .split(/\s+/)
    .map((typed) => ({ word: typed.replace(/^-/, ''), isNegated: typed.startsWith('-') }))
    .filter(({ word }) => word !== '')
    .map((term) => ({ ...term, isMachine: machineNames.includes(term.word) }));
}

/** Whether a row with this text, in lower case, passes. A heading has no service. */
export const passes = (terms: readonly Term[], text: string, service?: Service): boolean =>
  terms.every(({ word, isNegated, isMachine }) => {
    const fits = isMachine ? service !== undefined && namesOf(service).includes(word) : text.includes(word);
    return fits !== isNegated;
  });
