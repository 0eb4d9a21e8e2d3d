// The columns on either side of the chart can be resized and put away. Their state is on the root element, where the
// stylesheet reads it, so that a drag draws nothing again.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { recall, remember } from '../model/address.ts';

export type Side = 'left' | 'right';

const SIDES = ['left', 'right'] as const;
const AWAY = 'away';
const LEAST = 180;
const STEP = 24;

const root = (): HTMLElement => document.documentElement;
const most = (): number => Math.max(LEAST, Math.round(innerWidth * 0.4));
const isAway = (side: Side): boolean => root().dataset[side] === AWAY;
const widthOf = (side: Side): number =>
  document.querySelector<HTMLElement>(`aside.${side}`)?.offsetWidth ?? 0;

function setWidth(side: Side, width: number | undefined): void {
  const allowed = width && `${Math.min(most(), Math.max(LEAST, Math.round(width)))}px`;
  root().style.setProperty(`--${side}-wanted`, allowed || null);
}

const keep = (side: Side): void =>
  remember(side, isAway(side) ? AWAY : root().style.getPropertyValue(`--${side}-wanted`).replace('px', ''));

export function showSide(side: Side, isShown: boolean): void {
  root().dataset[side] = isShown ? '' : AWAY;
  keep(side);
}

export function toggleSides(): void {
  const isShown = isAway('left') && isAway('right');
  for (const side of SIDES) showSide(side, isShown);
}

export function restoreSides(): void {
  for (const side of SIDES) {
    if (recall(side) === AWAY) root().dataset[side] = AWAY;
    else setWidth(side, Number(recall(side)));
  }
}

/** Draws its caller again whenever the chart changes size, as it does with every change of a side. */
function useChartSize(): void {
  const [, redraw] = useState({});
  useLayoutEffect(() => {
    const observer = new ResizeObserver(() => redraw({}));
    for (const main of document.getElementsByTagName('main')) observer.observe(main);
    return () => observer.disconnect();
  }, []);
}

export function SideButton({ side }: { readonly side: Side }): VNode {
  useChartSize();
  const words = `${isAway(side) ? 'Show' : 'Put away'} the ${side} panels`;
  return (
    <button
      class={`quiet side-button for-${side}`}
      aria-label={words}
      title={words}
      onClick={() => showSide(side, isAway(side))}
    >
      <svg width="18" height="14" aria-hidden="true">
        <rect x="1" y="1" width="16" height="12" rx="2" fill="none" />
        <rect
          x={side === 'left' ? 1 : 12}
          y="1"
          width="5"
          height="12"
          fill={isAway(side) ? 'none' : 'currentcolor'}
        />
      </svg>
    </button>
  );
}

/** The border between the chart and a side, as ARIA's window splitter. */
export function Splitter({ side }: { readonly side: Side }): VNode {
  const [width, measured] = useState(LEAST);
  const isDragged = useRef(false);

  function resize(wanted: number | undefined): void {
    setWidth(side, wanted);
    measured(widthOf(side));
    if (!isDragged.current) keep(side);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const step = { ArrowLeft: -STEP, ArrowRight: STEP }[event.key];
    if (step) resize(widthOf(side) + (side === 'left' ? step : -step));
    else if (event.key === 'Enter') resize(undefined);
    else return;
    event.preventDefault();
  }

  return (
    <div
      class={`splitter for-${side}`}
      role="separator"
      tabIndex={0}
      aria-orientation="vertical"
      aria-label={`Width of the ${side} panels`}
      aria-valuemin={LEAST}
      aria-valuemax={most()}
      aria-valuenow={width}
      onFocus={() => measured(widthOf(side))}
      onPointerDown={({ currentTarget, pointerId }) => {
        currentTarget.setPointerCapture(pointerId);
        isDragged.current = true;
      }}
      onPointerMove={({ clientX }) =>
        isDragged.current && resize(side === 'left' ? clientX : root().clientWidth - clientX)
      }
      onLostPointerCapture={() => {
        isDragged.current = false;
        keep(side);
      }}
      onDblClick={() => resize(undefined)}
      onKeyDown={onKeyDown}
    />
  );
}
