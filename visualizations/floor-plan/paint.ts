import { isBearing } from '../../src/schema/direction.ts';
import { textWidth } from '../../src/util/text-width.ts';
import { type Area, type Canvas, createCanvas } from './canvas.ts';
import { type Cell, STEP } from './grid.ts';
import { type DoorLine, LONGEST_LINE, type PlacedRoom } from './layout.ts';
import { ARROW, crossingMark, doorMark, peopleMark, playerMark, stroke, stubOf } from './marks.ts';
import { type Axis, labelOf, type Sheet } from './sheet.ts';

/** A room's cell on the sheet, edges included. Its doors line up with `x` and `y`. */
interface Box {
  readonly left: number;
  readonly right: number;
  readonly top: number;
  readonly bottom: number;
  readonly x: number;
  readonly y: number;
}

const WALLS = {
  wall: { corners: '╭╮╰╯', across: '─', down: '│', north: '┴', east: '├', south: '┬', west: '┤' },
  'here-wall': { corners: '┏┓┗┛', across: '━', down: '┃', north: '┷', east: '┠', south: '┯', west: '┨' },
} as const;

export function boxOf({ across, down, scale }: Sheet, { column, row }: Cell): Box {
  const [left, width] = [across.starts[column] ?? 0, across.sizes[column] ?? 0];
  const [top, height] = [down.starts[row] ?? 0, down.sizes[row] ?? 0];
  const [x, y] = [left + ((width - 1) >> 1), top + (scale.walls ? 1 : 0)];
  return { left, right: left + width - 1, top, bottom: top + height - 1, x, y };
}

/** Draws one area of a sheet, at a cost that depends on the area alone. */
export function paint(sheet: Sheet, area: Area): Canvas {
  const canvas = createCanvas(area);
  const [firstColumn, lastColumn] = reach(sheet.across, area.left, area.width);
  const [firstRow, lastRow] = reach(sheet.down, area.top, area.height);
  const rooms: PlacedRoom[] = [];
  for (let row = firstRow; row <= lastRow; row++) {
    for (let column = firstColumn; column <= lastColumn; column++) {
      const placed = sheet.layout.at(column, row);
      if (placed) rooms.push(placed);
    }
  }
  // Doors run from the middle of a room, so that they meet a name without walls, however short it is.
  for (const placed of rooms) {
    for (const line of placed.lines) if (line.from === placed) paintLine(canvas, sheet, line);
    paintStubs(canvas, boxOf(sheet, placed), placed);
  }
  for (const placed of rooms) {
    if (sheet.scale.walls) paintWalls(canvas, sheet, placed);
    paintLabel(canvas, sheet, placed, area);
  }
  return canvas;
}

/** The columns or rows whose rooms or doors can show in a stretch of an axis. */
function reach({ starts }: Axis, from: number, length: number): [number, number] {
  const indexAt = (position: number): number => {
    let [low, high] = [0, starts.length];
    while (low < high) {
      const middle = (low + high) >> 1;
      if ((starts[middle] ?? 0) <= position) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  };
  return [
    Math.max(0, indexAt(from) - LONGEST_LINE),
    Math.min(starts.length - 1, indexAt(from + length) + LONGEST_LINE),
  ];
}

function paintLine(canvas: Canvas, sheet: Sheet, line: DoorLine): void {
  const { column, row } = STEP[line.bearing];
  const [from, to] = [boxOf(sheet, line.from), boxOf(sheet, line.to)];
  const [west, east] = column > 0 ? [from, to] : [to, from];
  const [north, south] = row > 0 ? [from, to] : [to, from];
  const role = line.locked || line.door === 'closed' || line.narrow ? 'obstacle' : 'door';
  const body = line.stairs ? '┊' : stroke(line.bearing, line.narrow);
  const middle = (west.right + east.left) >> 1;

  if (row === 0) {
    canvas.write(west.x, from.y, body.repeat(east.x - west.x), role);
    canvas.write(middle, from.y, doorMark(line), role);
    if (line.oneWay) canvas.write(middle + column, from.y, ARROW[line.bearing], role);
  } else if (column === 0) {
    for (let y = north.y; y < south.y; y++) canvas.write(from.x, y, body, role);
    const mark = crossingMark(line);
    canvas.write(from.x - (mark.length > 2 ? 1 : 0), north.bottom + 1, mark, role);
  } else {
    const mark = crossingMark(line);
    const [x, slant] = [middle - ((mark.length - 1) >> 1), column * row];
    canvas.write(x, north.bottom + 1, mark, role);
    for (let y = north.bottom + 2; y < south.top; y++) canvas.write(middle + slant, y, body, role);
  }
}

function paintStubs(canvas: Canvas, box: Box, { ends }: PlacedRoom): void {
  for (const end of ends) {
    const bearing = end.exit.direction;
    if (!isBearing(bearing)) continue;
    const { column, row } = STEP[bearing];
    const stub = stubOf(end, bearing);
    const x =
      column > 0 ? box.right + 1 : column < 0 ? box.left - stub.length : box.x - ((stub.length - 1) >> 1);
    const y = row > 0 ? box.bottom + 1 : row < 0 ? box.top - 1 : box.y;
    const body = stroke(bearing, end.exit.narrow);
    if (bearing === 'east') canvas.write(box.x, y, body.repeat(x - box.x), 'loose-end');
    if (bearing === 'west') canvas.write(box.left, y, body.repeat(box.x - box.left), 'loose-end');
    if (bearing === 'south') for (let at = box.y; at < y; at++) canvas.write(box.x, at, body, 'loose-end');
    canvas.write(x, y, stub, 'loose-end');
  }
}

function paintWalls(canvas: Canvas, sheet: Sheet, placed: PlacedRoom): void {
  const { left, right, top, bottom, x, y } = boxOf(sheet, placed);
  const role = placed.room.id === sheet.plan.here ? 'here-wall' : 'wall';
  const { corners, across, down, north, east, south, west } = WALLS[role];
  const inner = right - left - 1;
  canvas.write(left, top, `${corners[0]}${across.repeat(inner)}${corners[1]}`, role);
  for (let at = top + 1; at < bottom; at++) canvas.write(left, at, down + ' '.repeat(inner) + down, role);
  canvas.write(left, bottom, `${corners[2]}${across.repeat(inner)}${corners[3]}`, role);

  const open = (column: number, row: number): void => {
    if (column === 0) canvas.write(x, row > 0 ? bottom : top, row > 0 ? south : north, role);
    else if (row === 0) canvas.write(column > 0 ? right : left, y, column > 0 ? east : west, role);
  };
  for (const { from, bearing } of placed.lines) {
    const sign = from === placed ? 1 : -1;
    open(sign * STEP[bearing].column, sign * STEP[bearing].row);
  }
  for (const { exit } of placed.ends)
    if (isBearing(exit.direction)) open(STEP[exit.direction].column, STEP[exit.direction].row);

  if (role === 'here-wall') canvas.write(left + 1, top, playerMark(sheet.plan), 'player');
  const people = peopleMark(sheet.plan, placed);
  canvas.write(right - people.length, top, people, 'person');
}

function paintLabel(canvas: Canvas, sheet: Sheet, placed: PlacedRoom, area: Area): void {
  const { left, right, y } = boxOf(sheet, placed);
  const width = right - left + 1;
  const { name, marks, prefix } = labelOf(sheet.plan, sheet.scale, placed, width);
  const centred = (text: string): number => left + ((width - textWidth(text)) >> 1);
  const start = (text: string, index: number): number =>
    Math.max(centred(text), index === prefix?.line ? left + textWidth(prefix.text) : left);
  const role = placed.room.id === sheet.plan.here ? 'here-name' : 'name';
  const isWhole = name.every(
    (text, index) =>
      start(text, index) >= area.left &&
      start(text, index) + textWidth(text) <= area.left + area.width &&
      y + index >= area.top &&
      y + index < area.top + area.height,
  );
  // A name that the window would cut leaves an empty box, or a dot for its doors to lead to.
  if (isWhole) name.forEach((text, index) => canvas.write(start(text, index), y + index, text, role));
  else if (!sheet.scale.walls) canvas.write(boxOf(sheet, placed).x, y, '·', 'name');
  marks.forEach((text, index) => paintMarks(canvas, centred(text), y + name.length + index, text));
  if (prefix) {
    const x = start(name[prefix.line] ?? '', prefix.line) - textWidth(prefix.text);
    paintMarks(canvas, x, y + prefix.line, prefix.text);
  }
}

function paintMarks(canvas: Canvas, x: number, y: number, text: string): void {
  const [, player = '', people = ''] = /^(@[^& ]?)?(&\S*)?/.exec(text) ?? [];
  canvas.write(x, y, text, 'loose-end');
  canvas.write(x, y, player, 'player');
  canvas.write(x + player.length, y, people, 'person');
}
