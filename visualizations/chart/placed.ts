// A chart once it has been laid out, and the geometry that its readers share.
import type { ElkExtendedEdge, ElkNode, ElkPoint, ElkShape } from 'elkjs/lib/elk-api.js';
import type { Contents, Detail, Size, TransitionCard } from './cards.ts';

export type Shows = 'leaf' | 'children' | 'collapsed';

export type Direction = 'DOWN' | 'RIGHT';

export interface LayoutChoices {
  readonly collapsed?: ReadonlySet<number>;
  /** Only states and arrows, for a picture that will be shown small. */
  readonly sketch?: boolean;
  readonly detail?: Detail;
  /** Of the frame that a large chart should suit, as width over height. */
  readonly shape?: number;
  /** For states of a large chart, which way their arrows must run, because the reader has seen them so. */
  readonly directions?: ReadonlyMap<number, Direction>;
}

export interface Box extends Size, ElkPoint {}

export interface PlacedCard extends TransitionCard, Box {}

export interface PlacedState extends Box {
  readonly state: number;
  readonly shows: Shows;
  readonly contents: Contents;
  readonly headingX: number;
  /** Those of its transitions that have no arrow. */
  readonly cards: readonly PlacedCard[];
  /** The dot from which the arrow to its initial state starts. */
  readonly start?: Box;
  /** In a large chart, which way the arrows between it and its siblings run. */
  readonly direction?: Direction;
}

export interface PlacedArrow {
  /** Absent for an arrow to an initial state. */
  readonly transition?: number;
  readonly points: readonly ElkPoint[];
  readonly label?: PlacedCard;
}

export interface Layout extends Size {
  /** Outermost first. */
  readonly states: readonly PlacedState[];
  readonly arrows: readonly PlacedArrow[];
}

/** Elk, wherever it runs: in this thread for an export, in a worker for the page. */
export interface LayoutEngine {
  layout(graph: ElkNode): Promise<ElkNode>;
}

export const boxOf = ({ x = 0, y = 0, width = 0, height = 0 }: Partial<ElkShape> = {}): Box => ({
  x: Math.round(x),
  y: Math.round(y),
  width: Math.round(width),
  height: Math.round(height),
});

/** What an edge that is given to elk stands for. */
export interface Arrow {
  readonly transition?: number;
  readonly card?: TransitionCard;
}

export function placedArrow({ transition, card }: Arrow, edge?: ElkExtendedEdge): PlacedArrow {
  const points = (edge?.sections ?? [])
    .flatMap(({ startPoint, bendPoints = [], endPoint }) => [startPoint, ...bendPoints, endPoint])
    .map(({ x, y }) => ({ x: Math.round(x), y: Math.round(y) }));
  return { transition, points, label: card && { ...card, ...boxOf(edge?.labels?.[0]) } };
}

export const cardsOf = ({ states, arrows }: Layout): PlacedCard[] => [
  ...states.flatMap(({ cards }) => cards),
  ...arrows.flatMap(({ label }) => label ?? []),
];

/** The shortest distance between two boxes, which is 0 if they touch. */
export const gapBetween = (a: Box, b: Box): number =>
  Math.hypot(
    Math.max(0, a.x - b.x - b.width, b.x - a.x - a.width),
    Math.max(0, a.y - b.y - b.height, b.y - a.y - a.height),
  );

/** The same layout, moved right and down. */
export function shifted(layout: Layout, dx: number, dy: number): Layout {
  const move = <Part extends ElkPoint>(part: Part): Part => ({ ...part, x: part.x + dx, y: part.y + dy });
  return {
    ...layout,
    states: layout.states.map((state) => ({
      ...move(state),
      headingX: state.headingX + dx,
      cards: state.cards.map(move),
      start: state.start && move(state.start),
    })),
    arrows: layout.arrows.map(({ transition, points, label }) => ({
      transition,
      points: points.map(move),
      label: label && move(label),
    })),
  };
}
