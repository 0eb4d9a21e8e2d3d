import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { winnersWords } from '../../../machines/race-words.ts';
import { valueWords } from '../../../src/statechart/configurations.ts';
import type { Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';

const MOST_NAMED = 7;
const PAGE = 30;

/** What `watch-race.ts` reports as context. */
interface Race {
  readonly steps: number;
  readonly finish: number;
  readonly winners: readonly string[];
}
interface Balloon {
  readonly colour: string;
  readonly hex: string;
  readonly x: number;
  readonly y: number;
}

function resultWords({ winners, steps, finish }: Race): string {
  if (winners.length === 0) return `Step ${steps}. The finish line is at x ${finish}.`;
  return `${winnersWords(winners, MOST_NAMED)}, after ${steps} steps.`;
}

export function Balloons({ viewer }: { readonly viewer: Viewer }): VNode | null {
  const { moment, recording, shown } = viewer;
  const [most, setMost] = useState(PAGE);
  const services = [...recording.services.values()];
  const root = services.findLast(({ parent }) => !parent);
  if (!root) return null;
  const race = moment.contextOf(root) as unknown as Race;
  const winners = new Set(race.winners);
  const balloons = services.filter(({ parent }) => parent === root);
  const balloonOf = (service: Service): Balloon => moment.contextOf(service) as unknown as Balloon;
  // The winners lead the list, however many they are. The balloon on the stage comes before them if it would be cut off.
  const won = new Set(balloons.filter((service) => winners.has(balloonOf(service).colour)));
  const listed = [...won, ...balloons.filter((service) => !won.has(service))].slice(
    0,
    Math.max(most, won.size),
  );
  if (shown?.parent === root && !listed.includes(shown)) listed.unshift(shown);
  return (
    <div class="balloons">
      <p class={winners.size > 0 ? 'verdict taken headline' : 'hint'}>{resultWords(race)}</p>
      <table>
        <thead>
          <tr>
            {['Balloon', 'Phase', 'x', 'y'].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {listed.map((service) => {
            const { colour, hex, x, y } = balloonOf(service);
            return (
              <tr key={service.id} aria-current={service === shown}>
                <td>
                  <button class="quiet" onClick={() => viewer.open(service)}>
                    <i style={{ background: hex }} /> {colour} {winners.has(colour) && <b>★ won</b>}
                  </button>
                </td>
                <td>{valueWords(moment.valueOf(service))}</td>
                <td>{x}</td>
                <td>{y}</td>
              </tr>
            );
          })}
        </tbody>
      </table>
      {balloons.length > listed.length && (
        <button class="quiet" onClick={() => setMost(listed.length * 4)}>
          {balloons.length - listed.length} more…
        </button>
      )}
    </div>
  );
}
