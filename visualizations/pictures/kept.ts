import { BALLOON, RACE } from '../../machines/race-charts.ts';
import { puzzleChart, TURN_CYCLE } from '../../machines/world-charts.ts';
import { cave } from '../../machines/worlds/cave.ts';
import { house } from '../../machines/worlds/house.ts';
import { compileWorld } from '../../src/turn/compile.ts';
import { layOut } from '../chart/layout.ts';
import { noting } from '../chart/ready-layouts.ts';
import { CHART_FORMATS } from '../export/formats.ts';
import { localElk } from '../export/local-elk.ts';
import { mapSvg } from '../export/map.ts';

export const PICTURES_FOLDER = 'visualizations/pictures';

/** What this folder's pictures and the page's ready layouts should hold, by file. `npm run pictures` writes them. */
export async function keptPictures(): Promise<Map<string, string>> {
  const worlds = [house, cave].map((definition) => compileWorld(definition));
  const pictures = new Map(worlds.map((world) => [`${world.definition.id}-map.svg`, mapSvg(world)]));
  const elk = noting(localElk);
  for (const machine of [
    TURN_CYCLE,
    RACE,
    BALLOON,
    ...worlds.flatMap(({ puzzles }) => puzzles.map(puzzleChart)),
  ]) {
    pictures.set(`${machine.chart.id}.svg`, await CHART_FORMATS.svg.write(machine, elk));
    await layOut(machine.chart, elk, { sketch: true });
  }
  return pictures.set('layouts.json', elk.json());
}
