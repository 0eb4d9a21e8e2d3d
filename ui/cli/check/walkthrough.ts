import type { CheckOptions } from '../../../src/check/check.ts';
import { BadTranscript, readTranscript, TRANSCRIPT_LIMITS } from '../../../src/transcript/read.ts';
import { replay } from '../../../src/transcript/replay.ts';
import type { CycleEvent, CycleSnapshot } from '../../../src/turn/cycle.ts';
import { beginGame } from '../../../src/turn/phases.ts';
import { UserError } from '../../../src/util/errors.ts';
import type { Command } from '../../../src/world/action.ts';
import { endingOf, statusOf, valuesOf, type WorldState } from '../../../src/world/state.ts';
import { readText } from '../../host/disk/disk.ts';
import { replayHostFor } from '../../host/games/replay-host.ts';
import type { LoadedWorld } from '../../host/games/worlds.ts';

/** The commands of a transcript that are still in force at its win, whatever was undone on the way. Throws if it does not win. */
export function readWalkthrough(
  loaded: LoadedWorld,
  file: string,
  ending?: string,
): NonNullable<CheckOptions['walkthrough']> {
  const { world } = loaded;
  const before = new Map<WorldState, { readonly state: WorldState; readonly command: Command }>();
  let won: WorldState | undefined;
  let slip: string | undefined;
  try {
    const transcript = readTranscript(readText(file, TRANSCRIPT_LIMITS.bytes, console.error));
    const typed = transcript.entries.filter(({ input, resume }) => input !== null && resume === undefined);
    let last = typed.at(-1) ?? transcript.entries[0];
    let end = 'the game is still going on';
    replay(replayHostFor(loaded), world, transcript, (game) => {
      let state = game.state;
      game.inspect((event) => {
        if (event.type !== '@xstate.snapshot') return;
        const next = (event.snapshot as CycleSnapshot).context.state;
        const heard = event.event as CycleEvent;
        if (heard.type === 'command' && next !== state) before.set(next, { state, command: heard.command });
        state = next;
        if (statusOf(world, state) === 'won') won ??= state;
      });
      game.onReply(({ outcome, text, kinds }) => {
        const entry = typed.shift() ?? last;
        if (kinds.includes('cheat'))
          throw new BadTranscript(
            entry.line,
            `"${entry.input}" does what no player can, so this is no walkthrough. Of the author's commands, it may use /reach and /show.`,
          );
        if (outcome !== 'done' && outcome !== 'meta' && outcome !== 'asked')
          slip ??= ` The first line that did not work is ${entry.line}, "${entry.input}": ${text.split('\n')[0]}`;
        const isLost = statusOf(world, game.state) === 'lost';
        if (!isLost || end !== 'the game is lost')
          [last, end] = [entry, isLost ? 'the game is lost' : 'the game is still going on'];
      });
    });
    if (!won)
      throw new BadTranscript(
        last.line,
        `This walkthrough does not win: after "${last.input}" ${end}.${slip ?? ''}`,
      );

    const reached = endingOf(world, won)?.id;
    if (reached !== (ending ?? reached))
      throw new BadTranscript(
        last.line,
        `This walkthrough ends in "${reached}", and --ending asks for "${ending}".`,
      );

    const commands: Command[] = [];
    let first = won;
    for (let step = before.get(won); step; step = before.get((first = step.state)))
      commands.push(step.command);
    const opening = beginGame(world, first.progress.seed).state;
    if (first.progress.turn > 0 || valuesOf(world, first).join() !== valuesOf(world, opening).join())
      throw new BadTranscript(
        1,
        'A walkthrough must play from the start of the game, and this one restores a save.',
      );
    return { commands: commands.reverse(), seed: first.progress.seed };
  } catch (error) {
    throw error instanceof BadTranscript ? new UserError(`${file}:${error.line}:1: ${error.message}`) : error;
  }
}
