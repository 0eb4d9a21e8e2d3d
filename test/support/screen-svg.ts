const CELL = { width: 10, height: 20 };
const MARGIN = 12;
const THEME = { fg: '#d8dee9', bg: '#1b1f27' };
const FIRST_16 =
  '1b1f27 e06c75 98c379 e5c07b 61afef c678dd 56b6c2 d8dee9 7f848e ff7b86 b1e18b efcf8e 7cc3ff d98ef0 6fd3df ffffff';

/** A palette index as `#rrggbb`. */
export function paletteHex(index) {
  if (index < 16) return `#${FIRST_16.split(' ')[index]}`;
  const level = (step) => [0, 95, 135, 175, 215, 255][Math.floor(step) % 6];
  const cube = index - 16;
  const rgb = index >= 232 ? Array(3).fill(8 + (index - 232) * 10) : [cube / 36, cube / 6, cube].map(level);
  return `#${rgb.map((value) => value.toString(16).padStart(2, '0')).join('')}`;
}

/** Blocks are drawn as shapes, since fonts leave gaps between them: which halves of the cell each fills. */
const BLOCKS = { '▀': [true, false], '▄': [false, true], '█': [true, true] };

/** What a headless terminal shows, as a picture. */
export function screenSvg({ emulator, cell }) {
  const paths = new Map();
  const texts = [];
  for (let y = 0; y < emulator.rows; y++) {
    const cells = Array.from({ length: emulator.cols }, (_, x) => {
      const { character, fg, bg, bold, inverse } = cell(x, y);
      const inks = [
        fg === undefined ? THEME.fg : paletteHex(fg),
        bg === undefined ? THEME.bg : paletteHex(bg),
      ];
      const [ink, paper] = inverse ? inks.reverse() : inks;
      return { x, character, ink, paper, bold };
    });
    for (const half of [0, 1]) {
      const fills = cells.map(({ character, ink, paper }) => (BLOCKS[character]?.[half] ? ink : paper));
      for (let x = 0, end = 1; x < fills.length; x = end++) {
        while (fills[end] === fills[x]) end++;
        const [left, top] = [x * CELL.width, (y + half / 2) * CELL.height];
        const shape = `M${left} ${top}H${end * CELL.width}v${CELL.height / 2}H${left}z`;
        if (fills[x] !== THEME.bg) paths.set(fills[x], (paths.get(fills[x]) ?? '') + shape);
      }
    }
    const runs = new Map();
    for (const one of cells.filter(({ character }) => character !== ' ' && !BLOCKS[character])) {
      const style = `fill="${one.ink}"${one.bold ? ' font-weight="bold"' : ''}`;
      runs.set(style, [...(runs.get(style) ?? []), one]);
    }
    for (const [style, run] of runs) {
      const xs = run.map(({ x }) => x * CELL.width).join(' ');
      const text = run.map(({ character }) => character.replace(/[<&>]/, (c) => `&#${c.charCodeAt(0)};`));
      texts.push(`<text x="${xs}" y="${y * CELL.height + 15}" ${style}>${text.join('')}</text>`);
    }
  }
  const [width, height] = [emulator.cols * CELL.width + 2 * MARGIN, emulator.rows * CELL.height + 2 * MARGIN];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}">`,
    `<rect width="${width}" height="${height}" rx="8" fill="${THEME.bg}"/>`,
    `<g transform="translate(${MARGIN} ${MARGIN})" shape-rendering="crispEdges" font-size="16.6" font-family="DejaVu Sans Mono,Menlo,Consolas,monospace">`,
    ...[...paths].map(([fill, shapes]) => `<path fill="${fill}" d="${shapes}"/>`),
    ...texts,
    '</g></svg>\n',
  ].join('\n');
}
