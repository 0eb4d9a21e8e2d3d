import type { VNode } from 'preact';
import type { LayoutEngine } from '../../chart/layout.ts';
import { CHART_FORMATS, type ChartFormat } from '../../export/formats.ts';
import type { Machine } from '../model/recording.ts';

export function download(name: string, extension: string, text: string): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([text], { type: 'application/octet-stream' }));
  link.download = `${name.replace(/[^\p{L}\p{N}_-]+/gu, '-').slice(0, 80)}.${extension}`;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function Downloads({
  machine,
  engine,
}: {
  readonly machine: Machine;
  readonly engine: LayoutEngine;
}): VNode {
  async function save(format: ChartFormat): Promise<void> {
    download(machine.chart.id, format.extension, await format.write(machine, engine));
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
