import type { Command } from 'commander';
import {
  ALTITUDE_RULES,
  MOST_BALLOONS,
  UNITS,
  USUAL_RACE,
  type RaceSettings,
} from '../../../machines/race/course.ts';
import { drawSeed } from '../../common/seed.ts';
import {
  addInspectFlags,
  choiceFlag,
  hasScreen,
  seedFlag,
  wholeNumberFlag,
  type InspectFlags,
} from '../common/flags.ts';

interface RaceFlags extends Omit<RaceSettings, 'seed'>, InspectFlags {
  readonly seed?: string;
  readonly announce?: boolean;
  readonly plain?: boolean;
  readonly json?: boolean;
}

const EXAMPLES = `
Examples:
  questchart race
  questchart race --balloons 24 --announce
  questchart race --seed 7 --units cells --altitude at-least --json`;

export function addRaceCommand(program: Command): void {
  const command = program
    .command('race')
    .description('watch a race of hot-air balloons')
    .addOption(seedFlag())
    .addOption(
      wholeNumberFlag('--balloons <n>', `how many fly, 1 to ${MOST_BALLOONS}`, 1, MOST_BALLOONS).default(
        USUAL_RACE.balloons,
      ),
    )
    .addOption(choiceFlag('--units <units>', "the field's measures", UNITS).default(USUAL_RACE.units))
    .addOption(
      choiceFlag('--altitude <rule>', 'land on the target, or overshoot it', ALTITUDE_RULES).default(
        USUAL_RACE.altitude,
      ),
    )
    .option('--announce', 'name the winner, or those who tied')
    .option('--plain', 'print a line a step (implied without a terminal)')
    .option('--json', 'print a JSON object a step, then the result')
    .addHelpText('after', EXAMPLES)
    .action(async (flags: RaceFlags) => {
      const { seed = drawSeed(), balloons, units, altitude, announce = false } = flags;
      const settings = { seed, balloons, units, altitude };
      if (flags.json || flags.plain || !hasScreen()) {
        const { printRace, jsonFormat, plainFormat } = await import('../../terminal/plain/race.ts');
        const format = flags.json ? jsonFormat : plainFormat(announce);
        if (!flags.inspect) return printRace(settings, format);
        return (await import('../inspect/race.ts')).printInspectedRace(settings, format, flags);
      }
      const { showRace } = await import('../../terminal/race/screen.ts');
      const { runScreens } = await import('../../terminal/screens.ts');
      const show = (more = {}): Promise<void> =>
        runScreens((terminal) => showRace(terminal, { ...settings, announce, ...more }));
      if (!flags.inspect) return show();
      return (await import('../inspect/race.ts')).withRacesInspected(flags, (watchers) =>
        show({ ...watchers, hold: true }),
      );
    });
  addInspectFlags(command);
}
