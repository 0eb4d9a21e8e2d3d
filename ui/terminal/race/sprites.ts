// Pixel art, two pixels to a cell. `#` is a balloon's own colour, `o` a lighter stripe and `%` its shaded
// side; `|` is rope, `=` and `b` the basket, and `^` the burner's flame, which shows only while it rises.
// `!` is flame while it rises, and rope after.

export interface Sprite {
  readonly width: number;
  readonly height: number;
  readonly pixels: readonly Pixel[];
}

interface Pixel {
  readonly x: number;
  readonly y: number;
  readonly part: string;
  /** Whether it is on the outline, which is all that is drawn without colour. */
  readonly edge: boolean;
}

function sprite(art: string): Sprite {
  const rows = art.trim().split(/\s+/);
  const empty = (x: number, y: number): boolean => (rows[y]?.[x] ?? '.') === '.';
  const pixels = rows.flatMap((row, y) =>
    [...row].flatMap((part, x) => {
      const edge = empty(x - 1, y) || empty(x + 1, y) || empty(x, y - 1) || empty(x, y + 1);
      return empty(x, y) ? [] : [{ x, y, part, edge: part !== '^' && (edge || !'#o%'.includes(part)) }];
    }),
  );
  return { width: rows[0]?.length ?? 0, height: rows.length, pixels };
}

const TINY = sprite(`
  ###
  ##%
  .#.
  .b.`);

const SMALL = sprite(`
  .###.
  #o##%
  #o##%
  ####%
  .##%.
  ..!..
  ..b..`);

const MEDIUM = sprite(`
  ..###..
  .#o###.
  #o##o#%
  #o##o#%
  #o##o#%
  .#o##%.
  ..##%..
  ..|^|..
  ..bbb..`);

const LARGE = sprite(`
  ...###...
  .##o#o##.
  .#o###o%.
  ##o###o#%
  ##o###o#%
  ##o###o#%
  .#o###o%.
  ..#o#o%..
  ...##%...
  ...|^|...
  ...===...
  ...bbb...`);

const HUGE = sprite(`
  ....#####....
  ..##o###o##..
  .##oo###oo#%.
  .#oo#####oo%.
  ##oo#####oo%%
  ##oo#####oo%%
  ##oo#####oo%%
  .#oo#####oo%.
  .##oo###oo%%.
  ..##o###o%%..
  ...#o###o%...
  ....###%%....
  ....|.^.|....
  .....|^|.....
  .....===.....
  .....bbb.....
  .....bbb.....`);

/** The largest balloon that leaves room to race in a sky of so many pixels. A crowd flies smaller ones. */
export function balloonFor(width: number, height: number, count: number): Sprite {
  const share = count <= 12 ? 1 / 5 : count <= 100 ? 1 / 6 : 1 / 13;
  const fits = (size: Sprite): boolean => size.height <= height * share && size.width <= width * share;
  return [HUGE, LARGE, MEDIUM, SMALL].find(fits) ?? TINY;
}

export const CROWN = sprite(`
  c.c.c
  ccccc`);

// `~` is the sunlit top of a cloud, and `_` its underside.
export const CLOUDS = [
  sprite(`
    .......~~~~.......
    .....~~~~~~~.~~...
    ..~~~~~~~~~~~~~~~.
    .~~~~~~~~~~~~~~~~~
    __________________`),
  sprite(`
    ....~~~.....
    ..~~~~~~~~..
    .~~~~~~~~~~.
    ____________`),
] as const;
