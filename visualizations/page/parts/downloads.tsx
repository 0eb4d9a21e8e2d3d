import type { VNode } from 'preact';
import { caveatsOf } from '../../../inspector/adapters/apps/losses.ts';
import { CHART_FORMATS, type ChartFormat } from '../../export/formats.ts';
import type { Machine } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';

export function download(name: string, extension: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = `${name.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 80)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Downloads({
  viewer,
  machine,
}: {
  readonly viewer: Viewer;
  readonly machine: Machine;
}): VNode {
  async function save(format: ChartFormat): Promise<void> {
    download(machine.chart.id, format.extension, await format.write(machine, viewer.drawings.engine));
    const caveats = caveatsOf(machine.chart);
    if (caveats.length > 0) viewer.change(() => (viewer.notice = caveats.join(' ')));
  }
  return (
    <div class="downloads" role="group" aria-label="Download this chart">
      <span aria-hidden="true">↓</span>
      {Object.values(CHART_FORMATS).map((format) => (
        <button
          key={format.title}
          class="quiet"
          title={`Download as ${format.title}`}
          onClick={() => void save(format)}
        >
          {format.title}
        </button>
      ))}
    </div>
  );
}
