import type { VNode } from 'preact';
import { useEffect, useLayoutEffect, useRef, useState } from 'preact/hooks';

/** How many buttons are cut off at the right of a row that scrolls sideways. */
function countBeyond(row: Element): number {
  if (row.scrollWidth - row.scrollLeft <= row.clientWidth + 1) return 0;
  const edge = row.getBoundingClientRect().right;
  return [...row.querySelectorAll('button')].filter((button) => button.getBoundingClientRect().right > edge)
    .length;
}

/** Put last in a row, it says how many more there are, and a tap brings them in. The keyboard scrolls by its focus. */
export function Beyond(): VNode {
  const marker = useRef<HTMLSpanElement>(null);
  const [count, setCount] = useState(0);
  const rowOf = (): Element | null | undefined => marker.current?.parentElement;
  function measure(): void {
    const row = rowOf();
    if (row) setCount(countBeyond(row));
  }
  useLayoutEffect(() => {
    const observer = new ResizeObserver(measure);
    const row = rowOf();
    if (row) observer.observe(row);
    row?.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      row?.removeEventListener('scroll', measure);
    };
  }, []);
  // After the paint, so that a reply never waits for the tray to be laid out.
  useEffect(measure);
  const scrollOn = (): void =>
    rowOf()?.scrollBy({ left: 0.7 * (rowOf()?.clientWidth ?? 0), behavior: 'smooth' });
  return (
    <span ref={marker} class="beyond" aria-hidden="true" hidden={count === 0}>
      {count > 0 && <span onClick={scrollOn}>+{count} ›</span>}
    </span>
  );
}
