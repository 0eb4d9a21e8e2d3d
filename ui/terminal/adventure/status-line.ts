import { textWidth } from '../../../src/util/text-width.ts';
import { fit, type Paint, ellipsizeStyled } from '../kit/text.ts';
import type { ScreenModel } from './model.ts';

const SHORTEST_PLACE = 12;
const GAP = '   ';

/** A bar across the screen. Where it is too narrow, the seed goes first and the room last. */
export function statusLine(scene: ScreenModel, columns: number, paint: Paint): string {
  const place = [
    scene.room,
    scene.facing && `facing ${scene.facing}`,
    scene.ending && `you have ${scene.ending}`,
  ]
    .filter(Boolean)
    .join(' · ');
  const figures = [`Turn ${scene.turn}`, `Score ${scene.score}`, `Seed ${ellipsizeStyled(scene.seed, 24)}`];
  const room = (): number => columns - textWidth(figures.join(GAP)) - 4;
  while (figures.length > 0 && room() < Math.min(SHORTEST_PLACE, textWidth(place))) figures.pop();
  return (
    paint(` ${fit(place, room())}  `, { inverse: true, bold: true }) +
    paint(`${figures.join(GAP)} `, { inverse: true })
  );
}
