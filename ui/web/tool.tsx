import type { VNode } from 'preact';

/** Strokes on a grid of 24. */
const ICONS = {
  Undo: 'M9 5 4 10l5 5M4 10h10.5a5 5 0 0 1 0 10H11',
  Hint: 'M9.5 21h5M9 17.5c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8z',
  Map: 'M3 6.5 9 4l6 2.5L21 4v13.5L15 20l-6-2.5L3 20zM9 4v13.5M15 6.5V20',
  Charts: 'M3 4h9v6H3zM12 14h9v6h-9zM12 7h4.5v7M7.5 10v7H12',
  Menu: 'M4 6.5h16M4 12h16M4 17.5h16',
};

interface Props {
  readonly name: keyof typeof ICONS;
  /** For one that shows and hides something. */
  readonly isOn?: boolean;
  readonly onClick: () => void;
}

/** A button in the page's heading. */
export function Tool({ name, isOn, onClick }: Props): VNode {
  return (
    <button class="tool" aria-pressed={isOn} onClick={onClick}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={ICONS[name]} />
      </svg>
      {name}
    </button>
  );
}
