// The chart of what must be done before what, on the stage in place of a machine's.
import type { VNode } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Workbench } from '../../../inspector/journal/workbench.ts';
import type { OrderBox } from '../../../src/check/order/dependencies.ts';
import { listed } from '../../../src/text/english.ts';
import { drawOrder, NO_ORDER, orderNotes, type OrderDrawing } from '../../chart/order.ts';
import type { Viewer } from '../model/viewer.ts';
import { Canvas } from '../parts/canvas.tsx';

/** Below this scale its text cannot be read, so it opens on its wins instead of whole. */
const LEAST_SCALE = 0.5;

export function Views({ viewer }: { readonly viewer: Viewer }): VNode {
  function show(isOrder: boolean): void {
    viewer.change(() => (viewer.showsOrder = isOrder));
    // Each view has a bar of its own, so the button that was pressed goes.
    requestAnimationFrame(() => document.querySelector<HTMLElement>('.views [aria-pressed=true]')?.focus());
  }
  return (
    <span class="views">
      {[false, true].map((isOrder) => (
        <button
          key={String(isOrder)}
          class="quiet"
          aria-pressed={viewer.showsOrder === isOrder}
          onClick={() => show(isOrder)}
        >
          {isOrder ? 'Order' : 'Chart'}
        </button>
      ))}
    </span>
  );
}

interface Drawn {
  readonly boxes: readonly OrderBox[];
  readonly drawing: OrderDrawing | Error;
}

/** The last one that was drawn, which stays up while the next is worked out. */
function useOrderDrawing(viewer: Viewer, boxes: readonly OrderBox[] | undefined): Drawn | undefined {
  const [drawn, setDrawn] = useState<Drawn>();
  const wanted = useRef(boxes);
  wanted.current = boxes;
  useEffect(() => {
    if (!boxes) return;
    void drawOrder(boxes, viewer.drawings.engine)
      .catch((cause: unknown) => new Error('This chart could not be laid out.', { cause }))
      .then((drawing) => wanted.current === boxes && setDrawn({ boxes, drawing }));
  }, [boxes]);
  return drawn;
}

/** The arrows in words, for a reader who cannot see them. */
function InWords({ boxes }: { readonly boxes: readonly OrderBox[] }): VNode {
  const names = boxes.map(({ milestones }) => milestones.map(({ words }) => words).join(', '));
  const named = (places: readonly number[]): string[] => places.map((place) => names[place] ?? '');
  return (
    <ul class="unseen">
      {boxes.map(({ needs, options }, place) => (
        <li key={place}>
          {names[place]}
          {needs.length > 0 && `, after ${listed(named(needs))}`}
          {options.length > 0 && `, by ${listed(named(options), 'or')}`}
        </li>
      ))}
    </ul>
  );
}

function Picture({ viewer, drawn }: { readonly viewer: Viewer; readonly drawn: Drawn | undefined }): VNode {
  if (!drawn) return <p class="canvas empty">Working out the order…</p>;
  const { boxes, drawing } = drawn;
  if (drawing instanceof Error) return <p class="canvas empty">{drawing.message}</p>;
  if (boxes.length === 0) return <p class="canvas empty">{NO_ORDER}</p>;
  return (
    <>
      <Canvas
        label="What must be done before what"
        picture={drawing}
        least={LEAST_SCALE}
        focusBoxes={drawing.boxes}
        arrangement={viewer.arrangementOf('order')}
      >
        <g class="chart order" aria-hidden="true" dangerouslySetInnerHTML={{ __html: drawing.markup }} />
      </Canvas>
      <InWords boxes={boxes} />
      <p class="notation">{orderNotes(boxes).join(' ')}</p>
    </>
  );
}

export function OrderView({
  viewer,
  order,
}: {
  readonly viewer: Viewer;
  readonly order: Workbench['order'];
}): VNode {
  const boxes = order && 'boxes' in order ? order.boxes : undefined;
  const problem = order && 'problem' in order ? order.problem : undefined;
  const drawn = useOrderDrawing(viewer, boxes);
  const isOutdated = viewer.recording.loadError !== undefined || (drawn && drawn.boxes !== boxes && !problem);
  return (
    <>
      <div class="bar order-bar">
        <Views viewer={viewer} />
        <h2>What must be done before what</h2>
        {isOutdated && <span class="outdated">earlier version</span>}
      </div>
      {problem ? <p class="canvas empty">{problem}</p> : <Picture viewer={viewer} drawn={drawn} />}
    </>
  );
}
