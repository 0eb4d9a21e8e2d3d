import { paletteHex, screenSvg } from './screen-svg.ts';

const [WIDTH, HEIGHT] = [10, 20];

/** The arms of each frame character. A capital is a heavy arm. */
const ARMS = {
  ...{ '─': 'ew', '│': 'ns', '├': 'nse', '┤': 'nsw', '┬': 'ews', '┴': 'ewn' },
  ...{ '━': 'EW', '┃': 'NS', '┠': 'NSe', '┨': 'NSw', '┯': 'EWs', '┷': 'EWn' },
  ...{ '┏': 'ES', '┓': 'WS', '┗': 'EN', '┛': 'WN' },
};
const ROUNDED = { '╭': 'es', '╮': 'ws', '╰': 'en', '╯': 'wn' };
const REACH = { n: [0, -HEIGHT / 2], e: [WIDTH / 2, 0], s: [0, HEIGHT / 2], w: [-WIDTH / 2, 0] };

/** `screenSvg` with its frames drawn as lines, since few fonts make them meet. */
export function framedScreenSvg({ emulator, cell }) {
  const paths = new Map();
  function withoutFrame(column, row) {
    const found = cell(column, row);
    const { character, fg } = found;
    const [x, y] = [(column + 0.5) * WIDTH, (row + 0.5) * HEIGHT];
    const stroke = (width, path) => {
      const look = `stroke="${paletteHex(fg ?? 7)}" stroke-width="${width}"`;
      paths.set(look, (paths.get(look) ?? '') + path);
    };
    for (const arm of ARMS[character] ?? '')
      stroke(arm < 'a' ? 2.4 : 1.2, `M${x} ${y}l${REACH[arm.toLowerCase()].join(' ')}`);
    if (ROUNDED[character]) {
      const [[across], [, down]] = [...ROUNDED[character]].map((arm) => REACH[arm]);
      stroke(1.2, `M${x + across} ${y}Q${x} ${y} ${x} ${y + down / 2}V${y + down}`);
    }
    return ARMS[character] || ROUNDED[character] ? { ...found, character: ' ' } : found;
  }
  const svg = screenSvg({ emulator, cell: withoutFrame });
  const frames = [...paths].map(
    ([look, path]) =>
      `<path fill="none" shape-rendering="auto" stroke-linecap="square" ${look} d="${path}"/>\n`,
  );
  return svg.replace('</g>', `${frames.join('')}</g>`);
}
