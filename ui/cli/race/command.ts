import type { Command } from 'commander';
import { drawSeed } from '../../common/seed.ts';
import { addInspectFlags, hasScreen, seedFlag, type InspectFlags } from '../common/flags.ts';
import { raceFlags, type RaceFlags } from '../common/race-flags.ts';

const EXAMPLES = `
Without a terminal, --plain is implied.

Examples:
  questchart race
  questchart race --balloons 24 --announce
  questchart race --seed 7 --units cells --altitude at-least --json`;

export function addRaceCommand(program: Command): void {
  const command = program
    .command('race')
    .description('watch a race of hot-air balloons')
    .addOption(seedFlag())
    .addHelpText('after', EXAMPLES)
    .action(async (flags: RaceFlags & InspectFlags) => {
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
  for (const flag of raceFlags()) command.addOption(flag);
  addInspectFlags(command);
}
