/** Whole numbers, both ends included. */
export type Range = readonly [low: number, high: number];

/** The measures of a race, in the model's own units. `y` is altitude. */
export interface Course {
  readonly width: number;
  readonly height: number;
  readonly start: { readonly x: number; readonly y: number };
  readonly target: Range;
  readonly finish: number;
  readonly up: Range;
  readonly right: Range;
  /** Milliseconds between steps at normal speed, chosen so that a race lasts some ten seconds. */
  readonly stepTime: number;
}

export const UNITS = ['pixels', 'cells'] as const;
export type Units = (typeof UNITS)[number];

export const COURSES: Readonly<Record<Units, Course>> = {
  pixels: {
    width: 1600,
    height: 900,
    start: { x: 40, y: 0 },
    target: [200, 800],
    finish: 1450,
    up: [20, 60],
    right: [45, 100],
    stepTime: 360,
  },
  cells: {
    width: 160,
    height: 60,
    start: { x: 4, y: 0 },
    target: [15, 52],
    finish: 150,
    up: [4, 6],
    right: [3, 5],
    stepTime: 240,
  },
};

/** `exact` shortens the last rise to land on the target; `at-least` lets it overshoot. */
export const ALTITUDE_RULES = ['exact', 'at-least'] as const;
export type AltitudeRule = (typeof ALTITUDE_RULES)[number];

export const MOST_BALLOONS = 1000;

/** All that decides a race: the same settings give the same race. */
export interface RaceSettings {
  readonly seed: string;
  readonly balloons: number;
  readonly units: Units;
  readonly altitude: AltitudeRule;
}

export const USUAL_RACE = { balloons: 6, units: 'pixels', altitude: 'exact' } as const;
