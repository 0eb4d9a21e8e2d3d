import type { Command } from 'commander';

const EXAMPLES = `
Writes FILE and, beside it, NAME.test.txt. It never overwrites either.

Examples:
  questchart new my-world.yaml
  questchart new deeper-cave.yaml --from cave`;

export function addNewCommand(program: Command): void {
  program
    .command('new')
    .description('write a starter world, and a transcript that tests it')
    .argument('<file>', 'the world file to write: .yaml, .yml or .json')
    .option('--from <world>', 'start from a copy of a built-in world or a world file')
    .addHelpText('after', EXAMPLES)
    .action(async (file: string, flags: { from?: string }) =>
      (await import('./run.ts')).newWorld(file, flags.from),
    );
}
