// Sentences that move things out of a holder. They come to plain commands, a turn each, so puzzles hear those.
import { entryOf } from '../lists.ts';
import { actionOf, type Command } from '../world/action.ts';
import { namesOf } from '../world/names.ts';
import { holderOf } from '../world/reach.ts';
import { isHolder, isPortable, type Thing } from '../world/world.ts';
import { emptiness } from './absent.ts';
import type { Reading } from './lexicon.ts';
import { failure, type Commands, type ParserContext, type ParseResult } from './result.ts';
import { isAwaited } from './shapes.ts';

const SOURCE = /^(from|out|off)$/;

/** The command, after taking its object out of whatever holds that, unless an implicit action will. */
function takenFirst({ scene: { board } }: ParserContext, command: Command): Command[] {
  const action = actionOf(board, command);
  const thing = action?.thing;
  if (!thing || !isPortable(thing) || holderOf(board, thing)?.kind !== 'thing') return [command];
  const isImplied = board.world.definition.implicit && action.verb.needs?.(board, action);
  return isImplied ? [command] : [{ verb: 'take', thing: thing.id }, command];
}

/** "put the key from the bag in the box" asks for the taking too. */
export function withTakings(context: ParserContext, { filled }: Reading, result: Commands): Commands {
  const source = filled.thing?.find((word) => SOURCE.test(word));
  if (!source && result.several !== 'all') return result;
  const isNamedSo = ({ thing = '' }: Command): boolean => {
    const noun = context.scene.board.world.nouns.get(thing);
    return result.several !== 'all' && noun !== undefined && namesOf(noun).words.has(source ?? '');
  };
  const commands = result.commands.flatMap((one) => (isNamedSo(one) ? one : takenFirst(context, one)));
  return { ...result, commands };
}

/** "empty bag" and "empty bag into box", where the author has given that no meaning. */
export function emptying(
  context: ParserContext,
  { words, filled }: Reading,
  { commands, assumed }: Commands,
): ParseResult | undefined {
  const { scene, nouns } = context;
  const { board } = scene;
  if (
    !/^(empty|unpack|unload|tip|dump)$/.test(words[0] ?? '') ||
    entryOf(board.world.definition.verbs, 'pour')
  )
    return undefined;
  const said = filled.thing ?? [];
  // "empty the coins from the bag" names what is to come out.
  const isContents = (noun: Thing): boolean =>
    holderOf(board, noun)?.kind === 'thing' &&
    said.some((word) => /^(contents|all|everything)$/.test(word) || (SOURCE.test(word) && !isHolder(noun)));
  const moves: Command[] = [];
  let why: string | undefined;
  for (const command of commands) {
    const action = actionOf(board, command);
    if (action?.thing?.kind !== 'thing' || isAwaited(scene, action)) return undefined;
    const { thing, second } = action;
    if (second && (second === thing || second.kind !== 'thing' || !isHolder(second))) return undefined;
    if (!isContents(thing) && !isHolder(thing)) return undefined;
    const contents = isContents(thing)
      ? [thing]
      : nouns().filter((noun) => isPortable(noun) && holderOf(board, noun) === thing);
    if (contents.length === 0) why ??= emptiness(context, thing);
    const how = second
      ? { verb: second.traits.supporter ? 'putOn' : 'putIn', second: second.id }
      : { verb: 'drop' };
    for (const noun of contents)
      if (noun !== second) moves.push(...takenFirst(context, { ...how, thing: noun.id }));
  }
  if (moves.length > 0)
    return { kind: 'commands', commands: moves, several: 'list', assumed, said: commands };
  return why === undefined ? undefined : failure('unknown-thing', why);
}
