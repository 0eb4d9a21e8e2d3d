import { InvalidArgumentError, Option, type Command } from 'commander';
import { didYouMean } from '../../../src/text/nearest.ts';
import type { VisualizerFlags } from '../../host/visualizer/visualizer.ts';

const LONGEST_SEED = 200;

/** A flag that takes one of a few words, in any letter case. */
export function choiceFlag(flags: string, description: string, choices: readonly string[]): Option {
  return new Option(flags, description).choices(choices).argParser((text) => {
    const choice = text.trim().toLowerCase();
    if (choices.includes(choice)) return choice;
    throw new InvalidArgumentError(`It takes ${choices.join(', ')}.${didYouMean(choice, choices)}`);
  });
}

export function wholeNumberFlag(flags: string, description: string, low: number, high: number): Option {
  return new Option(flags, description).argParser((text) => {
    const number = /^\s*\d+\s*$/.test(text) ? Number(text) : NaN;
    if (number >= low && number <= high) return number;
    throw new InvalidArgumentError(`It takes a whole number from ${low} to ${high}.`);
  });
}

export function seedFlag(): Option {
  return new Option('--seed <text>', 'the random seed: the same seed repeats the same run').argParser(
    (text) => {
      if (text !== '' && text.length <= LONGEST_SEED && !/\p{Cc}/u.test(text)) return text;
      throw new InvalidArgumentError(`It takes 1 to ${LONGEST_SEED} printable characters.`);
    },
  );
}

export const inputFlag = (): Option =>
  choiceFlag('--input <kind>', "the letter menu or sentences (default: the world's choice)", [
    'menu',
    'parser',
  ]);

export const directionsFlag = (): Option =>
  choiceFlag('--directions <kind>', 'north and east, or ahead and right', ['compass', 'relative']);

export function visualizerFlags(): Option[] {
  return [
    wholeNumberFlag('--port <n>', "the visualizer's port (default: a free one)", 0, 65535),
    new Option('--no-open', "print the visualizer's address without opening a browser"),
  ];
}

export interface InspectFlags extends VisualizerFlags {
  readonly inspect?: boolean;
}

export function addInspectFlags(command: Command): void {
  command.option('--inspect', 'also show the statecharts live in a browser');
  for (const flag of visualizerFlags()) command.addOption(flag);
}

/** Whether both ends are a terminal that can show a full screen. Ask before loading blessed. */
export function hasScreen(): boolean {
  return process.stdin.isTTY && process.stdout.isTTY && process.env.TERM !== 'dumb';
}
