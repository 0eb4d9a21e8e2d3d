import { flow, textWidth } from '../../../src/util/text-width.ts';
import { visiblePart } from '../../common/input-line.ts';
import { sharedStart, type Editor, type Offer } from '../../common/line-editor.ts';
import { toHeight, type Page } from '../kit/frame.ts';
import { hintsLine, type Hint } from '../kit/key-hints.ts';
import type { Terminal } from '../kit/terminal.ts';
import { fit, ellipsizeStyled, type Paint } from '../kit/text.ts';
import { FAINT, HEADING, WARNING } from '../kit/theme.ts';
import { layOutScreen, type ScreenLayout } from './layout.ts';
import type { ScreenModel } from './model.ts';
import { sidePanes } from './panes/side.ts';
import { statusLine } from './status-line.ts';
import type { Size } from './story/scrollback.ts';
import type { Story } from './story/story.ts';

export interface GameContents {
  readonly scene: ScreenModel;
  readonly story: Story;
  readonly editor: Editor;
  readonly hints: readonly Hint[];
  /** The visualizer's, once it runs. */
  readonly address: string | undefined;
}

export function layoutFor({ columns, rows }: Terminal, address: string | undefined): ScreenLayout {
  return layOutScreen(columns, rows, addressLines(address, columns).length);
}

/** The game itself: status line, story and input, side panes, key hints. */
export function gamePage(terminal: Terminal, { scene, story, editor, hints, address }: GameContents): Page {
  const { columns, paint } = terminal;
  const { story: size, side, trimmings } = layoutFor(terminal, address);
  const { rows, below } = story.window(size);
  const prompt = ellipsizeStyled(scene.prompt, size.width >> 1);
  const input = visiblePart(editor.line, size.width - textWidth(prompt));

  const left = [
    ...toHeight(rows, size.height),
    ...(trimmings ? [rule(size.width, below, paint)] : []),
    paint(prompt, HEADING) + input.text,
  ];
  const right = side && sideLines(scene, side, paint);
  const body = left.map((line, row) => (right ? ` ${fit(line, size.width)} ${right[row]}` : ` ${line}`));
  const top = trimmings ? [statusLine(scene, columns, paint)] : [];
  const foot = editor.offer
    ? offerLine(editor.offer, columns - 2, paint)
    : hintsLine(hints, columns - 1, paint);
  return {
    lines: [...top, ...body, ...addressLines(address, columns), ` ${foot}`],
    cursor: { x: 1 + textWidth(prompt) + input.cursor, y: top.length + body.length - 1 },
  };
}

const drawnSides = new WeakMap<ScreenModel, Size & { readonly lines: readonly string[] }>();

/** Drawn once for a scene, since typing and scrolling do not change them. */
function sideLines(scene: ScreenModel, size: Size, paint: Paint): readonly string[] {
  const drawn = drawnSides.get(scene);
  if (drawn?.width === size.width && drawn.height === size.height) return drawn.lines;
  const lines = sidePanes({ ...scene, map: scene.map() }, size, paint);
  drawnSides.set(scene, { ...size, lines });
  return lines;
}

function rule(width: number, moreBelow: boolean, paint: Paint): string {
  const note = moreBelow ? ellipsizeStyled(' ↓ more: PgDn ', width) : '';
  return paint('─'.repeat(width - textWidth(note)), FAINT) + paint(note, WARNING);
}

/** Rows of its own with no frame in them, so that it can be selected, or clicked, whole. */
function addressLines(address: string | undefined, columns: number): string[] {
  if (address === undefined) return [];
  const labelled = ` Visualizer: ${address}`;
  return labelled.length <= columns ? [labelled] : (address.match(new RegExp(`.{1,${columns}}`, 'g')) ?? []);
}

/** The words that Tab offers: the page of them that holds the chosen one. */
function offerLine({ lines, index }: Offer, width: number, paint: Paint): string {
  const start = sharedStart(lines).lastIndexOf(' ') + 1;
  const words = lines.map((line, at) => paint(line.slice(start), at === index ? { inverse: true } : {}));
  const pages = flow(words, width - 2, '   ');
  const upToChosen = flow(words.slice(0, index + 1), width - 2, '   ');
  const page = Math.max(0, upToChosen.length - 1);
  return `${pages[page]}${page < pages.length - 1 ? ' …' : ''}`;
}
