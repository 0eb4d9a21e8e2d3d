import type { Command } from 'commander';

export interface TestFlags {
  readonly update?: boolean;
  readonly coverage?: boolean;
  readonly misses?: boolean;
}

const EXAMPLES = `
A transcript is what "script" writes during a game, or a file of "> command"
lines for --update to fill in. It may use the author's commands, such as /reach.
Status: 0 all match, 1 some differ, 2 a bad file.

Examples:
  questchart test my-world.yaml my-world.test.txt
  questchart test my-world.yaml my-world.test.txt --update
  questchart test cave transcripts/ --coverage
  questchart test my-world.yaml from-testers/ --misses`;

export function addTestCommand(program: Command): void {
  program
    .command('test')
    .description('replay transcripts, and show where the game now answers differently')
    .argument('<world>', 'house, cave, lighthouse, or a world file')
    .argument('<file...>', 'transcripts, or folders of .txt transcripts')
    .option('--update', "write the game's answers into the transcripts that differ")
    .option('--coverage', 'list the transitions and messages that no transcript reaches')
    .option('--misses', 'list lines not understood, nouns not known, and "* remarks"')
    .addHelpText('after', EXAMPLES)
    .action(async (world: string, files: string[], flags: TestFlags) =>
      (await import('./run.ts')).runTests(world, files, flags),
    );
}
