import type { Command } from 'commander';
import { UsageError } from './exit.ts';
import { seedFlag, visualizerFlags, type VisualizerFlags } from './flags.ts';

interface InspectCommandFlags extends VisualizerFlags {
  readonly seed?: string;
  readonly attach?: string;
}

const EXAMPLES = `
Examples:
  questchart inspect cave                          play in the page alone
  questchart inspect race
  questchart inspect                               wait for XState 5 apps
  questchart inspect --attach ws://localhost:8888  watch an XState 4 app`;

export function addInspectCommand(program: Command): void {
  const command = program
    .command('inspect')
    .description('watch statecharts run, in a browser')
    .argument(
      '[world]',
      'house, cave, lighthouse, race, or a world file; without one, shows other XState apps',
    )
    .addOption(seedFlag())
    .option('--attach <ws-url>', "an XState 4 app's @xstate/inspect server on this computer")
    .addHelpText('after', EXAMPLES)
    .action(async (world: string | undefined, flags: InspectCommandFlags) => {
      if (world === undefined) {
        if (flags.seed !== undefined)
          throw new UsageError('--seed needs a world, as in: questchart inspect cave --seed 7');
        return (await import('../inspect/apps.ts')).inspectApps(flags);
      }
      if (flags.attach !== undefined) throw new UsageError('Give either a world or --attach, not both.');
      if (world.toLowerCase() === 'race') return (await import('../inspect/race.ts')).inspectRace(flags);
      return (await import('../inspect/game.ts')).inspectWorld(world, flags);
    });
  for (const flag of visualizerFlags()) command.addOption(flag);
}
