// What of a world a set of transcripts never reaches.
import { guardWords } from '../puzzle/guard.ts';
import { text, textPart } from '../schema/common.ts';
import { worldSchema, type WorldDefinition } from '../schema/world.ts';
import { compileWorld } from '../turn/compile.ts';
import { beginGame } from '../turn/phases.ts';
import { asList } from '../util/lists.ts';
import { mapParts } from '../world-file/map-parts.ts';
import { addressOf, transitionName, type PuzzleTransition } from '../world/puzzle-chart.ts';
import type { PuzzleStep } from '../world/trace.ts';
import type { Transcript } from './read.ts';
import { replay, type ReplayHost } from './replay.ts';

/** A piece of text that an author wrote for the player. */
export interface Message {
  /** The keys that lead to it, such as `rooms.hall.description`. */
  readonly where: string;
  readonly text: string;
}

/** A copy of the world with each message replaced. Each branch of a conditional text is a message of its own. */
function reworded(definition: WorldDefinition, reword: (message: Message) => string): WorldDefinition {
  function whereIs([section, ...rest]: readonly (string | number)[]): string {
    const keys = rest.filter((key) => typeof key === 'string');
    while (keys.at(-1) === 'then' || keys.at(-1) === 'else') keys.pop();
    if (section !== 'puzzles') return [section, ...keys].join('.');
    const { id } = definition.puzzles?.[Number(rest[0])] ?? {};
    return [section, id, ...keys.filter((key) => !['states', 'on', 'actions'].includes(key))].join('.');
  }
  return mapParts(definition, worldSchema, (part, schema, path) => {
    // Players type names, so those must stay as they are.
    const isName = (path[0] === 'things' || path[0] === 'rooms') && path[2] === 'name';
    const isProse =
      !isName && typeof part === 'string' && part.trim() !== '' && (schema === text || schema === textPart);
    return isProse ? reword({ where: whereIs(path), text: part }) : part;
  }) as WorldDefinition;
}

export interface Coverage {
  readonly transitions: { readonly total: number; readonly missed: readonly string[] };
  readonly messages: { readonly total: number; readonly missed: readonly Message[] };
}

/** Private-use characters, which no world's own text has a reason to hold. */
const tag = (number: number): string => ` \u{f0000}${number}\u{f0001}`;
const TAGS = /\u{f0000}(\d+)\u{f0001}/gu;

/** `dragon.guarding: try.fight #1 [using sword] → slain` */
function transitionWords(puzzle: string, { address, config }: PuzzleTransition): string {
  const guard = config.guard ? ` [${guardWords(config.guard)}]` : '';
  const target = config.target ? ` → ${asList(config.target).join(', ')}` : '';
  return `${transitionName(puzzle, address)}${guard}${target}`;
}

/** Replays in a copy of the world whose every message is tagged, so that two with the same words count apart. */
export function coverageOf(
  replayHost: ReplayHost,
  definition: WorldDefinition,
  transcripts: readonly Transcript[],
): Coverage {
  const messages: Message[] = [];
  const world = compileWorld(
    reworded(definition, (message) => message.text + tag(messages.push(message) - 1)),
  );
  const shown = new Set<number>();
  const taken = new Set<string>();
  function note({ puzzle, considered }: PuzzleStep): void {
    for (const transition of considered)
      if (transition.taken) taken.add(`${puzzle} ${addressOf(transition)}`);
  }

  // Some transitions are taken before the first command, and so before anyone can listen to a game.
  for (const { id, opening } of world.puzzles)
    for (const { address } of opening.taken) taken.add(`${id} ${addressOf(address)}`);
  for (const { fact } of beginGame(world, '', 'explaining').happenings)
    if (fact.kind === 'stepped') note(fact.step);
  for (const transcript of transcripts) {
    const { answers } = replay(replayHost, world, transcript, (game) => game.onPuzzleStep(note));
    for (const { text: answer = '' } of answers)
      for (const [, number] of answer.matchAll(TAGS)) shown.add(Number(number));
  }

  const transitions = world.puzzles.flatMap(({ id, chart }) => chart.transitions.map((one) => ({ id, one })));
  return {
    transitions: {
      total: transitions.length,
      missed: transitions
        .filter(({ id, one }) => !taken.has(`${id} ${addressOf(one.address)}`))
        .map(({ id, one }) => transitionWords(id, one)),
    },
    messages: { total: messages.length, missed: messages.filter((_, number) => !shown.has(number)) },
  };
}
