import { closest, rgbOf, standsOut, type Rgb } from '../../../machines/race/colours.ts';
import { memoized } from '../../../src/util/lists.ts';

const LEVELS = [0, 95, 135, 175, 215, 255];
const level = (step: number): number => LEVELS[Math.floor(step) % 6] ?? 0;

/** The palette's colour cube. Its first 16 colours differ from theme to theme, so the race uses none. */
const CUBE = Array.from({ length: 216 }, (_, step): { index: number; rgb: Rgb } => ({
  index: 16 + step,
  rgb: [level(step / 36), level(step / 6), level(step)],
}));
const STANDING_OUT = CUBE.filter(({ rgb }) => standsOut(rgb));

/** A balloon's colours, as palette indexes. */
export interface Livery {
  readonly body: number;
  readonly light: number;
  readonly dark: number;
}

export const liveryOf = memoized((hex: string): Livery => {
  const rgb = rgbOf(hex);
  const blend = (towards: number, share: number): number => {
    const mix = (value: number): number => value + (towards - value) * share;
    return closest([mix(rgb[0]), mix(rgb[1]), mix(rgb[2])], CUBE).index;
  };
  return { body: closest(rgb, STANDING_OUT).index, light: blend(255, 0.5), dark: blend(0, 0.25) };
}, new Map());

/** From overhead to the horizon. */
export const SKY = [33, 75, 117] as const;
export const CLOUD = { top: 195, underside: 153 } as const;
export const INK = {
  black: 16,
  white: 231,
  rope: 238,
  basket: 130,
  rim: 94,
  flame: 220,
  crown: 220,
} as const;
