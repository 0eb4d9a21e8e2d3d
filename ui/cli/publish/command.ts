import type { Command } from 'commander';
import type { GameOptions } from '../../../src/session/game.ts';
import { directionsFlag, inputFlag, seedFlag } from '../common/flags.ts';

export interface PublishFlags extends Pick<GameOptions, 'input' | 'directions'> {
  readonly out?: string;
  readonly hints: boolean;
  readonly charts?: boolean;
  readonly seed?: string;
}

const EXAMPLES = `
Examples:
  questchart publish my-world.yaml --out game.html
  questchart publish my-world.yaml --no-hints
  questchart publish cave --charts --seed 1 --out lesson.html
  questchart publish race`;

export function addPublishCommand(program: Command): void {
  program
    .command('publish')
    .description('write a game as one web page that anyone can play')
    .argument('<world>', 'house, cave, lighthouse, race, or a world file')
    .option('--out <file>', 'where to write it, or - for standard output (default: NAME.html)')
    .option('--charts', 'add the visualizer, to watch the statecharts while playing')
    .option('--no-hints', 'leave out the hints')
    .addOption(seedFlag())
    .addOption(inputFlag())
    .addOption(directionsFlag())
    .addHelpText('after', EXAMPLES)
    .action(async (world: string, flags: PublishFlags) => (await import('./run.ts')).publish(world, flags));
}
