import { existsSync, statSync } from 'node:fs';
import type { Command } from 'commander';
import { UserError } from '../../../src/util/errors.ts';
import { isModuleFile } from '../../host/module-file.ts';
import type { VisualizerFlags } from '../../host/visualizer/visualizer.ts';
import { seedFlag, visualizerFlags, wholeNumberFlag } from '../common/flags.ts';
import { raceFlags, type RaceFlags } from '../common/race-flags.ts';

interface InspectCommandFlags extends VisualizerFlags, RaceFlags {
  readonly attach?: string;
  readonly machine?: string;
  readonly finding?: number;
}

const EXAMPLES = `
Examples:
  questchart inspect cave                          play it in the browser
  questchart inspect my-world.yaml                 reload and check at each save
  questchart inspect race --balloons 24
  questchart inspect                               wait for XState 5 apps
  questchart inspect machine.ts                    run a module, and simulate it
  questchart inspect recordings                    recorded by QUESTCHART_RECORD
  questchart inspect --attach ws://localhost:8888  watch an XState 4 app

In a world, the author's commands work, such as /reach ROOM. "help" lists them.`;

/** A world that is built in goes before a folder of the same name. */
const isRecording = (name: string): boolean =>
  /\.jsonl$/i.test(name) ||
  (!/^\s*(house|cave|lighthouse|race)\s*$/i.test(name) && existsSync(name) && statSync(name).isDirectory());

function refuseRaceFlags(command: Command): void {
  const given = raceFlags().find((flag) => command.getOptionValueSource(flag.attributeName()) === 'cli');
  if (given)
    throw new UserError(`${given.long} is for the race, as in: questchart inspect race ${given.flags}`);
}

function refuseModuleFlags({ machine, finding }: InspectCommandFlags): void {
  if (machine !== undefined)
    throw new UserError('--machine needs a module, as in: questchart inspect machines.ts --machine door');
  if (finding !== undefined)
    throw new UserError('--finding needs a module, as in: questchart inspect machine.ts --finding 1');
}

export function addInspectCommand(program: Command): void {
  const command = program
    .command('inspect')
    .description('watch statecharts run in a browser, or work on a world file')
    .argument(
      '[world]',
      'house, cave, lighthouse, race, a world file, a module, or recordings; without one, shows other XState apps',
    )
    .addOption(seedFlag())
    .option('--attach <ws-url>', "an XState 4 app's @xstate/inspect server on this computer")
    .option('--machine <name>', 'in a module, only the machine with this name or id')
    .addOption(
      wholeNumberFlag(
        '--finding <n>',
        "in a module, play the events that lead to check's Nth finding",
        1,
        1e6,
      ),
    )
    .addHelpText('after', EXAMPLES)
    .action(async (world: string | undefined, flags: InspectCommandFlags) => {
      if (world?.toLowerCase() !== 'race') refuseRaceFlags(command);
      const isModule = world !== undefined && isModuleFile(world);
      if (flags.seed !== undefined && (world === undefined || isModule || isRecording(world)))
        throw new UserError('--seed needs a world, as in: questchart inspect cave --seed 7');
      if (!isModule) refuseModuleFlags(flags);
      if (world === undefined) return (await import('./apps.ts')).inspectApps(flags);
      if (flags.attach !== undefined) throw new UserError('Give either a world or --attach, not both.');
      if (isModule) return (await import('./module.ts')).inspectModule(world, flags);
      if (isRecording(world)) return (await import('./recordings.ts')).inspectRecordings(world, flags);
      if (world.toLowerCase() === 'race') return (await import('./race.ts')).inspectRace(flags);
      return (await import('./game.ts')).inspectWorld(world, flags);
    });
  for (const flag of visualizerFlags()) command.addOption(flag);
  for (const flag of raceFlags()) command.addOption(flag.helpGroup('Options for the race:'));
}
