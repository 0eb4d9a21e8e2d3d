import type { VNode } from 'preact';
import { valueWords } from '../../../src/statechart/configurations.ts';
import type { Moment } from '../model/moment.ts';
import type { Machine } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';

export const counted = (count: number): string => count.toLocaleString('en');

export const titleOf = ({ chart, services }: Machine): string =>
  services.length > 1 ? `${chart.id} × ${counted(services.length)}` : (services[0]?.name ?? chart.id);

/** The state of a machine's one service, or how many of its services are in each. */
export function stateWords(moment: Moment, { services }: Machine): string {
  const census = new Map<string, number>();
  for (const service of services) {
    const words = valueWords(moment.valueOf(service)) || (service.stopped ? 'stopped' : 'running');
    census.set(words, (census.get(words) ?? 0) + 1);
  }
  return [...census]
    .map(([words, count]) => (services.length > 1 ? `${counted(count)} ${words}` : words))
    .join(', ');
}

export function MachineList({ viewer }: { readonly viewer: Viewer }): VNode {
  const { recording, opened, shown, moment } = viewer;
  return (
    <nav class="machines" aria-label="Machines">
      <button aria-current={!opened} onClick={() => viewer.open(undefined)}>
        <b>Overview</b>
        <span>follows the action</span>
      </button>
      {[...recording.machines.values()].map((machine) => {
        const isShown = shown?.machine === machine;
        const [first] = machine.services;
        const classes = [
          first?.parent && 'child',
          isShown && 'shown',
          machine.services.every(({ stopped }) => stopped) && 'stopped',
        ];
        return (
          <button
            key={machine.kind}
            class={classes.filter(Boolean).join(' ')}
            aria-current={opened?.machine === machine}
            onClick={() => viewer.open(isShown ? shown : first)}
          >
            <b>{titleOf(machine)}</b>
            <span title={stateWords(moment, machine)}>{stateWords(moment, machine)}</span>
          </button>
        );
      })}
    </nav>
  );
}
