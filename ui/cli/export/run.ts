import { existsSync, realpathSync } from 'node:fs';
import { extname } from 'node:path';
import { BALLOON, RACE } from '../../../machines/race-charts.ts';
import { puzzleChart, TURN_CYCLE } from '../../../machines/world-charts.ts';
import type { Drawable } from '../../../src/statechart/drawable.ts';
import { didYouMean } from '../../../src/text/nearest.ts';
import { printable } from '../../../src/text/printable.ts';
import { UserError } from '../../../src/util/errors.ts';
import type { World } from '../../../src/world/world.ts';
import { CHART_FORMATS } from '../../../visualizations/export/formats.ts';
import { localElk } from '../../../visualizations/export/local-elk.ts';
import { mapSvg } from '../../../visualizations/export/map.ts';
import { writeWhole } from '../../host/disk/disk.ts';
import { loadWorld, printWarnings } from '../../host/games/worlds.ts';
import { isModuleFile } from '../../host/module-file.ts';
import type { ExportFlags } from './command.ts';
import { writeUnlessWork } from './keep.ts';
import { machineOfModule } from './module.ts';

type Format = NonNullable<ExportFlags['format']>;

const isChartFormat = (format: Format): format is keyof typeof CHART_FORMATS => format in CHART_FORMATS;

const ENDINGS: Readonly<Record<Format, readonly string[]>> = {
  yaml: ['.yaml', '.yml'],
  json: ['.json'],
  svg: ['.svg'],
  mermaid: ['.mmd', '.mermaid'],
  scxml: ['.scxml'],
  xstate: ['.json'],
  map: ['.svg'],
  puzzles: ['.svg'],
};
const NOT_TEXT = /\.(png|jpe?g|gif|webp|avif|bmp|tiff?|ico|pdf|eps)$/i;

/** A format that was asked for may go in a file of any name, but for one that promises something else. */
function warnOfEnding(out: string, format: Format, wasAsked: boolean): void {
  const ending = extname(out).toLowerCase();
  const [usual = ''] = ENDINGS[format];
  const promises = NOT_TEXT.test(out) || Object.values(ENDINGS).flat().includes(ending);
  if (ending === '' || ENDINGS[format].includes(ending) || (wasAsked && !promises)) return;
  const advice = NOT_TEXT.test(out)
    ? 'Pictures are written only as SVG: end the name in .svg.'
    : `End the name in ${usual}, or choose another --format.`;
  console.error(
    printable(
      `${out} holds ${usual.slice(1).replace('mmd', 'mermaid').toUpperCase()} text, whatever its ending says. ${advice}`,
    ),
  );
}

function formatFor(out: string | undefined, isMachine: boolean): Format {
  const ending = extname(out ?? '').toLowerCase();
  const formats: [Format, ...Format[]] = isMachine ? ['svg', 'xstate'] : ['yaml', 'json', 'map'];
  return (
    [...formats, ...(['mermaid', 'scxml'] as const)].find((format) => ENDINGS[format].includes(ending)) ??
    formats[0]
  );
}

function machineCalled(name: string | undefined, world: World | undefined): Drawable {
  const machines = new Map<string, () => Drawable>(
    world?.puzzles.map((puzzle) => [puzzle.id, () => puzzleChart(puzzle)]),
  );
  for (const machine of [TURN_CYCLE, RACE, BALLOON])
    if (!machines.has(machine.chart.id)) machines.set(machine.chart.id, () => machine);
  const ids = [...machines.keys()];
  const listing = `The machines are ${ids.slice(0, 30).join(', ')}${ids.length > 30 ? ' and more' : ''}.`;
  if (name === undefined) throw new UserError(`Say which statechart with --machine. ${listing}`);
  const loosely = ids.find((id) => id.toLowerCase() === name.trim().toLowerCase());
  const found = machines.get(name) ?? machines.get(loosely ?? name);
  if (!found) throw new UserError(`There is no machine called "${name}".${didYouMean(name, ids)} ${listing}`);
  try {
    return found();
  } catch (error) {
    throw error instanceof RangeError ? new UserError(error.message) : error;
  }
}

async function moduleText(name: string, format: Format, machine?: string): Promise<string> {
  if (isChartFormat(format))
    return CHART_FORMATS[format].write(await machineOfModule(name, machine), localElk);
  throw new UserError(
    `--format ${format} is for a world. For a module's machines, the formats are ${Object.keys(CHART_FORMATS).join(', ')}.`,
  );
}

const isRace = (name: string): boolean => name.trim().toLowerCase() === 'race';

async function textOf(name: string, format: Format, wanted?: string): Promise<string> {
  if (isModuleFile(name)) return moduleText(name, format, wanted);
  const loaded = isRace(name) ? undefined : await loadWorld(name);
  if (loaded) printWarnings(loaded);
  const world = loaded?.world;
  const machine = wanted ?? (world ? undefined : 'race');
  if (isChartFormat(format)) return CHART_FORMATS[format].write(machineCalled(machine, world), localElk);

  const others = Object.keys(CHART_FORMATS).join(', ');
  if (!world) throw new UserError(`The race has no rooms, only statecharts. Their formats are ${others}.`);
  if (machine !== undefined)
    throw new UserError(
      `--format ${format} is for the whole world. With --machine, the formats are ${others}.`,
    );
  if (format === 'map') return mapSvg(world);
  if (format === 'puzzles') return (await import('./puzzles.ts')).puzzlesText(world);
  return (await import('../../../src/world-file/write.ts')).worldText(world.definition, format);
}

export async function exportWorld(name: string, flags: ExportFlags): Promise<void> {
  if (flags.out === '') throw new UserError('--out needs the name of a file.');
  if (flags.out && [name, flags.out].every(existsSync) && realpathSync(name) === realpathSync(flags.out)) {
    throw new UserError(
      isModuleFile(name)
        ? `--out ${flags.out} is the module itself. Choose another name.`
        : `--out ${flags.out} is the world's own file, which would lose its comments. Choose another name.`,
    );
  }
  const isMachine = flags.machine !== undefined || isModuleFile(name) || isRace(name);
  const format = flags.format ?? formatFor(flags.out, isMachine);
  const text = await textOf(name, format, flags.machine);
  if (flags.out === undefined || flags.out === '-') return void process.stdout.write(text);
  if (flags.force) writeWhole(flags.out, text);
  else writeUnlessWork(flags.out, text);
  warnOfEnding(flags.out, format, flags.format !== undefined);
}
