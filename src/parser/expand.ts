// Turns what the player said into the plain commands that it takes. Those cost a turn each, and puzzles hear each.
import { OUT_OF } from '../text/english.ts';
import { firstStep } from '../verbs/needs.ts';
import { rulesFor } from '../verbs/slots.ts';
import { take } from '../verbs/take.ts';
import { actionOf, type Command } from '../world/action.ts';
import type { Board } from '../world/board.ts';
import { canBeCarried } from '../world/loose.ts';
import type { Message } from '../world/message.ts';
import { namesOf } from '../world/names.ts';
import { holderOf } from '../world/reach.ts';
import type { Verb } from '../world/verb.ts';
import type { Reading } from './grammar/lexicon.ts';
import { failure, type Failure } from './nouns/search.ts';
import type { Commands, ParserContext } from './result.ts';

/** The command, after taking its object out of whatever holds that, unless an implicit action will. */
function withTaking(board: Board, command: Command): Command[] {
  const action = actionOf(board, command);
  const thing = action?.thing;
  if (
    !action ||
    thing?.kind !== 'thing' ||
    !canBeCarried(board, thing) ||
    holderOf(board, thing)?.kind !== 'thing'
  )
    return [command];
  return firstStep(board, action) ? [command] : [{ verb: take.id, thing: thing.id }, command];
}

/** "put the key from the bag in the box" asks for the taking too. "put note from home in box" does not. */
export function withTakings(
  { scene: { board } }: ParserContext,
  reading: Reading<Verb>,
  said: Commands,
): Commands {
  if (rulesFor(reading.meaning, 'thing').kind !== 'held') return said;
  const preposition = reading.filled.thing?.find((word) => OUT_OF.has(word));
  function namesHolder({ thing = '' }: Command): boolean {
    const noun = board.world.nouns.get(thing);
    return preposition !== undefined && noun !== undefined && !namesOf(noun).words.has(preposition);
  }
  const commands = said.commands.flatMap((command) =>
    said.several === 'all' || namesHolder(command) ? withTaking(board, command) : command,
  );
  return { ...said, commands };
}

/** The steps that the verb says its commands come to, or why there are none. Nothing if it has no such sense here. */
export function expansionOf(
  { scene }: ParserContext,
  reading: Reading<Verb>,
  said: Commands,
): Commands | Failure | undefined {
  const { meaning: verb, words, filled } = reading;
  if (!verb.expandsTo) return undefined;
  const { board } = scene;
  const steps: Command[] = [];
  let reason: Message | undefined;
  for (const command of said.commands) {
    const action = actionOf(board, command);
    const expansion =
      action && verb.expandsTo(scene, action, { verb: words[0] ?? '', thing: filled.thing ?? [] });
    if (expansion === undefined) return undefined;
    if ('message' in expansion) reason ??= expansion;
    else steps.push(...expansion.flatMap((step) => withTaking(board, step)));
  }
  if (steps.length > 0) return { ...said, commands: steps, several: 'list', said: said.commands };
  return reason === undefined ? undefined : failure('unknown-thing', reason);
}
