// What goes into each kind of published page.
import type { World } from '../../src/world/world.ts';
import type { Drawable } from '../../visualizations/chart/drawable.ts';
import { FLOOR_PLAN_CSS } from '../../visualizations/floor-plan/svg-style.ts';
import { BALLOON, RACE } from '../../visualizations/race-charts.ts';
import { puzzleChart, TURN_CYCLE } from '../../visualizations/world-charts.ts';
import { UsageError } from '../cli/exit.ts';
import type { PublishFlags } from '../cli/publish.ts';
import type { Edition } from '../published/game/page-session.ts';
import type { RaceEdition } from '../published/race/main.tsx';
import { chartsPage } from './charts.ts';
import { builtCode, builtFile, documentOf, type Contents } from './document.ts';

async function withCharts(contents: Contents, machines: readonly Drawable[]): Promise<Contents> {
  const charts = await chartsPage(machines.map(({ chart }) => chart));
  return { ...contents, parts: { ...contents.parts, charts }, framed: builtCode('charts') };
}

function machinesOf({ puzzles }: World): Drawable[] {
  try {
    return [TURN_CYCLE, ...puzzles.map(puzzleChart)];
  } catch (error) {
    throw error instanceof RangeError ? new UsageError(`${error.message} Leave out --charts.`) : error;
  }
}

export async function gamePage(world: World, flags: PublishFlags): Promise<string> {
  const { definition, endings } = world;
  const { seed, input, directions } = flags;
  const { script, style } = builtCode(flags.charts ? 'watched-game' : 'game', 'game');
  const hasHints = flags.hints && endings.some(({ outcome }) => outcome === 'won');
  const contents: Contents = {
    title: definition.title,
    about: definition.about,
    script,
    style: style + FLOOR_PLAN_CSS,
    data: { definition, seed, input, directions } satisfies Edition,
    parts: hasHints ? { hints: builtFile('hints.js') } : {},
  };
  return documentOf(flags.charts ? await withCharts(contents, machinesOf(world)) : contents);
}

export async function racePage({ seed, charts, input, directions }: PublishFlags): Promise<string> {
  if (input ?? directions)
    throw new UsageError('--input and --directions are for worlds. The race takes no commands.');
  const contents = { ...builtCode('race'), title: 'The Balloon Race', data: { seed } satisfies RaceEdition };
  return documentOf(charts ? await withCharts(contents, [RACE, BALLOON]) : contents);
}
