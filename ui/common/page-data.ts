// What `ui/host/html` writes into a page, and `ui/web` reads there.
import type { ReadyLayouts } from '../../visualizations/chart/ready-layouts.ts';

export type PackedPart = 'hints' | 'charts';

export interface ChartsData {
  readonly layouts: ReadyLayouts;
  /** A journal's messages. */
  readonly history?: readonly string[];
}
