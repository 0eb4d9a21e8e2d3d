import type { VNode } from 'preact';
import { valueWords } from '../../../src/statechart/configurations.ts';
import { ENDING_WORDS } from '../model/endings.ts';
import { familyOf, serviceToOpen } from '../model/family.ts';
import type { Moment } from '../model/moment.ts';
import type { Machine, Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';

/** Not by `toLocaleString`, whose first call holds up a frame. */
export const counted = (count: number): string => String(count).replace(/\B(?=(\d{3})+$)/g, ',');

export const titleOf = ({ chart, services }: Machine): string =>
  services.length > 1 ? `${chart.id} × ${counted(services.length)}` : (services[0]?.name ?? chart.id);

/** A recording's actors are all gone, which is not worth saying of each. */
export function standingWords(moment: Moment, service: Service, isRecording = false): string {
  if (moment.isToCome(service)) return 'not seen yet';
  const { status } = moment.endingOf(service) ?? {};
  const isTold = status && !(isRecording && status === 'disconnected');
  return (
    [valueWords(moment.valueOf(service)), isTold && ENDING_WORDS[status]].filter(Boolean).join(' · ') ||
    'running'
  );
}

/** The state of a machine's one service, or how many of its services are in each. */
export function stateWords({ moment, recording }: Viewer, { services }: Pick<Machine, 'services'>): string {
  const census = new Map<string, number>();
  for (const service of services) {
    const words = standingWords(moment, service, recording.heading.source === 'recording');
    census.set(words, (census.get(words) ?? 0) + 1);
  }
  return [...census]
    .map(([words, count]) => (services.length > 1 ? `${counted(count)} ${words}` : words))
    .join(', ');
}

export function MachineList({ viewer }: { readonly viewer: Viewer }): VNode {
  const { recording, opened, shown, moment } = viewer;
  const { unlisted } = recording;
  return (
    <nav class="machines" aria-label="Machines">
      <button aria-current={!opened} onClick={() => viewer.open(undefined)}>
        <b>Overview</b>
        <span>follows the action</span>
      </button>
      {familyOf(recording, moment).map((member) => {
        const { machine, services, depth } = member;
        const has = (service?: Service): boolean => service !== undefined && services.includes(service);
        const endings = services.map((service) => moment.endingOf(service));
        const classes = [
          depth > 0 && 'child',
          has(shown) && 'shown',
          endings.every(Boolean) && 'stopped',
          endings.every((ending) => ending?.status === 'failed') && 'failed',
          services.some((service) => service === viewer.game && moment.valueOf(service) === 'lost') && 'lost',
        ];
        const words = stateWords(viewer, member);
        return (
          <button
            key={`${machine.kind} ${services.length > 1 ? '' : services[0]?.name}`}
            class={classes.filter(Boolean).join(' ')}
            style={{ '--depth': Math.min(depth, 5) }}
            aria-current={has(opened)}
            onClick={() => viewer.open(has(shown) ? shown : serviceToOpen(services))}
          >
            <b>{titleOf({ ...machine, services })}</b>
            <span title={words}>{words}</span>
          </button>
        );
      })}
      {unlisted > 0 && !moment.group && (
        <p class="missing">
          {counted(unlisted)} ended {unlisted === 1 ? 'actor is' : 'actors are'} not listed.
        </p>
      )}
    </nav>
  );
}
