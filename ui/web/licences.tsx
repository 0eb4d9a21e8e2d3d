import type { VNode } from 'preact';
import { licences } from './embedded.ts';

export function Licences(): VNode {
  return (
    <details class="licences">
      <summary>Made with questchart: licences</summary>
      <pre>{licences()}</pre>
    </details>
  );
}
