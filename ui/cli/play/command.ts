import type { Command } from 'commander';
import { addInspectFlags, directionsFlag, inputFlag, seedFlag, type InspectFlags } from '../common/flags.ts';

export interface PlayFlags extends InspectFlags {
  readonly seed?: string;
  readonly plain?: boolean;
  readonly json?: boolean;
  readonly input?: 'menu' | 'parser';
  readonly directions?: 'compass' | 'relative';
  readonly restore?: string;
  readonly watch?: boolean;
  readonly author?: boolean;
}

const EXAMPLES = `
Examples:
  questchart play cave
  questchart play lighthouse --plain
  questchart play house --directions relative --seed 7
  questchart play cave --restore before-the-bridge
  questchart play cave --inspect
  questchart play my-world.yaml --watch
  echo "take lantern" | questchart play cave --json`;

export function addPlayCommand(program: Command): void {
  const command = program
    .command('play')
    .description('play a world')
    .argument('<world>', 'house, cave, lighthouse, or a world file')
    .addOption(seedFlag())
    .option('--plain', 'lines in and lines out, for screen readers and pipes')
    .option('--json', 'print one JSON object for each line read')
    .addOption(inputFlag())
    .addOption(directionsFlag())
    .option('--restore <save>', 'go on from a save, by its path or its name')
    .option('--watch', 'reload a world file whenever it is saved, and replay the game so far')
    .option('--author', "turn on the author's commands, such as /reach ROOM; --watch does too")
    .addHelpText('after', EXAMPLES)
    .action(async (world: string, flags: PlayFlags) => (await import('./run.ts')).play(world, flags));
  addInspectFlags(command);
}
