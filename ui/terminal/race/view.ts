import type { RaceContext, RaceSnapshot, Sighting } from '../../../machines/race.ts';
import { announcement, OVER } from '../../../machines/race-words.ts';
import { printable } from '../../../src/text/printable.ts';
import { textWidth } from '../../../src/util/text-width.ts';
import type { Box } from '../kit/blessed.ts';
import { hintsLine, type Hint } from '../kit/key-hints.ts';
import type { Terminal } from '../kit/terminal.ts';
import { fit, ellipsizeStyled, type Style } from '../kit/text.ts';
import { INK, SKY } from './palette.ts';
import { paneLines, paneWidth } from './pane.ts';
import { drawPicture } from './picture.ts';

export interface RaceModel {
  readonly race: RaceSnapshot;
  /** Where the balloons are seen, which is up to a step behind the race. */
  readonly balloons: readonly Sighting[];
  /** The race has finished, and the balloons have been seen to arrive. */
  readonly over: boolean;
  readonly hints: readonly Hint[];
  /** The first balloon that the side pane lists, if it is open. */
  readonly pane: number | undefined;
  readonly announce: boolean;
  readonly notice: string | undefined;
}

export interface View {
  draw(model: RaceModel): void;
  remove(): void;
}

const BANNER: Style = { fg: INK.white, bg: 17, bold: true };

function status({ race: { context, value }, over }: RaceModel): string {
  const state = value === 'ready' || value === 'paused' ? value : over && 'finished';
  const speed = context.speed !== 1 && `speed ×${context.speed}`;
  const seed = `seed ${ellipsizeStyled(printable(context.seed), 24)}`;
  return [seed, `step ${context.steps}`, speed, state].filter(Boolean).join(' · ');
}

/** The announcement in at most three lines, with as many names as they hold. */
function resultLines(context: RaceContext, width: number, letters: boolean): string[] {
  const line = new RegExp(`\\S.{0,${Math.max(0, width - 1)}}(?= |$)|\\S+`, 'g');
  const wordings = [24, 12, 6, 3, 1].map(
    (most) => announcement(context, { most, letters }).match(line) ?? [],
  );
  return wordings.find((lines) => lines.length <= 3) ?? wordings.at(-1) ?? [];
}

/** Lays out the race's screen: the sky with its captions, the side pane and the key hints. */
export function createView(terminal: Terminal): View {
  const { paint, screen } = terminal;
  const captions = [terminal.box(), terminal.box()];
  const banner = terminal.box();
  const pane = terminal.box({ border: 'line' });
  const hints = terminal.box();

  function place(box: Box, left: number, top: number, width: number, height: number, lines: string[]): void {
    box.hidden = lines.length === 0 || width < 1 || height < 1 || top < 0;
    if (box.hidden) return;
    Object.assign(box.position, { left, top, width, height });
    box.setContent(lines.join('\n'));
  }

  function placeCaptions(model: RaceModel, columns: number, rows: number): void {
    const texts = [status(model), printable(model.notice ?? '')];
    captions.forEach((box, row) => {
      const text = row < rows ? ellipsizeStyled(texts[row] ?? '', columns - 2) : '';
      const line = paint(text, { fg: INK.white, bg: SKY[0], bold: true });
      place(box, 1, row, textWidth(text), 1, [line]);
    });
  }

  /** Low in the sky, where no balloon is at the end of a race. */
  function placeBanner({ over, announce, race }: RaceModel, columns: number, rows: number): void {
    const named = over && announce ? resultLines(race.context, columns - 4, !terminal.colour) : [];
    const texts = over ? [OVER, ...named] : [];
    const width = Math.min(columns, Math.max(0, ...texts.map(textWidth)) + 4);
    const lines = texts.map((text) =>
      paint(fit(text, width, 'centre'), { ...BANNER, inverse: !terminal.colour }),
    );
    place(banner, (columns - width) >> 1, Math.max(0, rows - lines.length - 1), width, lines.length, lines);
  }

  return {
    draw(model) {
      const { course, sightings, winners } = model.race.context;
      const rows = Math.max(1, terminal.rows - 1);
      const paneColumns = model.pane === undefined ? 0 : Math.min(paneWidth(sightings), terminal.columns);
      const columns = terminal.columns - paneColumns;
      placeCaptions(model, columns, rows);
      placeBanner(model, columns, rows);
      const table = model.pane === undefined ? [] : paneLines(sightings, model.pane, rows, terminal);
      place(pane, columns, 0, paneColumns, rows, table);
      const keys = ` ${hintsLine(model.hints, terminal.columns - 1, paint)}`;
      place(hints, 0, rows, terminal.columns, terminal.rows - rows, [keys]);
      // Last, because setting a box's content blanks the cells under it.
      const { colour } = terminal;
      drawPicture(screen, {
        columns,
        rows,
        colour,
        course,
        balloons: model.balloons,
        winners: model.over ? winners : [],
      });
      terminal.draw();
    },
    remove() {
      for (const box of [...captions, banner, pane, hints]) box.destroy();
      screen.clearRegion(0, terminal.columns, 0, terminal.rows);
    },
  };
}
