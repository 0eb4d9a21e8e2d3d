// What goes into each kind of published page.
import { BALLOON, RACE } from '../../../machines/race-charts.ts';
import { puzzleChart, TURN_CYCLE } from '../../../machines/world-charts.ts';
import type { Drawable } from '../../../src/statechart/drawable.ts';
import { UserError } from '../../../src/util/errors.ts';
import type { World } from '../../../src/world/world.ts';
import { FLOOR_PLAN_CSS } from '../../../visualizations/floor-plan/svg-style.ts';
import { chartsPage } from '../../host/html/charts.ts';
import { builtCode, builtFile, documentOf, type Contents } from '../../host/html/document.ts';
import type { Edition } from '../../web/game/model/page-session.ts';
import type { RaceEdition } from '../../web/race/main.tsx';
import type { PublishFlags } from './command.ts';

async function withCharts(contents: Contents, machines: readonly Drawable[]): Promise<Contents> {
  const charts = await chartsPage(machines.map(({ chart }) => chart));
  return { ...contents, parts: { ...contents.parts, charts }, framed: builtCode('charts') };
}

function machinesOf({ puzzles }: World): Drawable[] {
  try {
    return [TURN_CYCLE, ...puzzles.map(puzzleChart)];
  } catch (error) {
    throw error instanceof RangeError ? new UserError(`${error.message} Leave out --charts.`) : error;
  }
}

export async function gamePage(world: World, flags: PublishFlags): Promise<string> {
  const { definition, endings } = world;
  const { seed, input, directions } = flags;
  const bundle = flags.charts ? 'watched-game' : 'game';
  const { script, style } = builtCode(bundle, 'game');
  const hasHints = flags.hints && endings.some(({ outcome }) => outcome === 'won');
  const contents: Contents = {
    title: definition.title,
    about: definition.about,
    script,
    style: style + FLOOR_PLAN_CSS,
    data: { definition, seed, input, directions, hasHints } satisfies Edition,
    // The charts' way out is found by the same worker.
    parts: hasHints || flags.charts ? { hints: builtFile(`${bundle}-hints.js`) } : {},
  };
  return documentOf(flags.charts ? await withCharts(contents, machinesOf(world)) : contents);
}

export async function racePage({ seed, charts, input, directions }: PublishFlags): Promise<string> {
  if (input ?? directions)
    throw new UserError('--input and --directions are for worlds. The race takes no commands.');
  const contents = { ...builtCode('race'), title: 'The Balloon Race', data: { seed } satisfies RaceEdition };
  return documentOf(charts ? await withCharts(contents, [RACE, BALLOON]) : contents);
}
