import type { Command } from 'commander';
import { choiceFlag } from '../common/flags.ts';

const FORMATS = ['yaml', 'json', 'svg', 'mermaid', 'scxml', 'xstate', 'map', 'puzzles'] as const;

export interface ExportFlags {
  readonly format?: (typeof FORMATS)[number];
  readonly machine?: string;
  readonly out?: string;
  readonly force?: boolean;
}

const EXAMPLES = `
Formats:
  yaml, json                    the world, as a world file
  svg, mermaid, scxml, xstate   the statechart that --machine names
  map                           the floor plan, as SVG
  puzzles                       what must be done before what, as SVG

Examples:
  questchart export cave --format yaml --out my-cave.yaml
  questchart export cave --format svg --machine dragon --out dragon.svg
  questchart export race --format mermaid --machine balloon
  questchart export house --format map > house.svg
  questchart export machine.ts --out machine.svg   this runs the module`;

export function addExportCommand(program: Command): void {
  program
    .command('export')
    .description('write a world, a statechart or a map')
    .argument('<world>', 'house, cave, lighthouse, race, a world file, or a module with XState machines')
    .addOption(
      choiceFlag('--format <format>', "what to write (default: by --out's ending, or else yaml)", FORMATS),
    )
    .option(
      '--machine <id>',
      "a puzzle's id, turn-cycle, race or balloon; in a module, a machine's name or id",
    )
    .option('--out <file>', 'write here instead of to standard output')
    .option(
      '--force',
      'let --out replace a world file, a module or any other file that is not an exported chart or map',
    )
    .addHelpText('after', EXAMPLES)
    .action(async (world: string, flags: ExportFlags) =>
      (await import('./run.ts')).exportWorld(world, flags),
    );
}
