export interface Colour {
  readonly name: string;
  /** `#rrggbb` */
  readonly hex: string;
}

export type Rgb = readonly [red: number, green: number, blue: number];

const named = (hexes: Record<string, string>): Colour[] =>
  Object.entries(hexes).map(([name, hex]) => ({ name, hex }));

// Each named colour is an entry of the 256-colour palette, so no two merge on such a screen.
const BOLD = named({
  red: '#ff0000',
  orange: '#ff8700',
  yellow: '#ffff00',
  green: '#00af00',
  magenta: '#ff00ff',
  purple: '#8700af',
  navy: '#000087',
  pink: '#ff87af',
});
const NAMED = [
  ...BOLD,
  ...named({
    black: '#000000',
    brown: '#875f00',
    coral: '#ff5f5f',
    cream: '#ffff87',
    crimson: '#d7005f',
    forest: '#005f00',
    gold: '#d7af00',
    lime: '#87ff00',
    maroon: '#870000',
    mint: '#00ff87',
    olive: '#5f8700',
    peach: '#ffaf87',
    plum: '#5f005f',
    rust: '#d75f00',
    teal: '#00875f',
    violet: '#af00ff',
  }),
];

/** A clear sky, from overhead to the horizon. */
const SKY: readonly Rgb[] = [
  [0, 135, 255],
  [95, 175, 255],
  [175, 215, 255],
];
const LEAST_DISTANCE_FROM_SKY = 125;
const SHADES_EACH = 2;

export function rgbOf(hex: string): Rgb {
  const value = parseInt(hex.slice(1), 16);
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}

const distance = (a: Rgb, b: Rgb): number => Math.hypot(a[0] - b[0], a[1] - b[1], a[2] - b[2]);

export const standsOut = (rgb: Rgb): boolean =>
  SKY.every((sky) => distance(rgb, sky) >= LEAST_DISTANCE_FROM_SKY);

/** The first of the candidates that is closest to `rgb`. There must be one. */
export function closest<Candidate extends { readonly rgb: Rgb }>(
  rgb: Rgb,
  candidates: readonly Candidate[],
): Candidate {
  return candidates.reduce((best, next) => (distance(rgb, next.rgb) < distance(rgb, best.rgb) ? next : best));
}

const FAMILIES = NAMED.map(({ name, hex }) => ({ name, rgb: rgbOf(hex) }));
let shades: readonly string[] | undefined;

/** The unnamed colours that stand out, among the 4,096 of the form `#rrggbb` with doubled digits. */
function allShades(): readonly string[] {
  // An odd stride visits every one, and keeps neighbours in the list far apart in colour.
  return (shades ??= Array.from({ length: 4096 }, (_, index) => (index * 1367) % 4096)
    .map((digits) => `#${digits.toString(16).padStart(3, '0').replace(/./g, '$&$&')}`)
    .filter((hex) => standsOut(rgbOf(hex)) && !NAMED.some((colour) => colour.hex === hex)));
}

/**
 * The colours that the next balloon may draw from. The boldest go first, so that a small race is easy to
 * follow. Once the names run out, each balloon has shades of its own, called like `red 25`.
 */
export function freeColours(taken: readonly Colour[]): readonly Colour[] {
  if (taken.length < NAMED.length) {
    return (taken.length < BOLD.length ? BOLD : NAMED).filter((colour) => !taken.includes(colour));
  }
  const first = (taken.length - NAMED.length) * SHADES_EACH;
  return allShades()
    .slice(first, first + SHADES_EACH)
    .map((hex) => ({ name: `${closest(rgbOf(hex), FAMILIES).name} ${taken.length + 1}`, hex }));
}
