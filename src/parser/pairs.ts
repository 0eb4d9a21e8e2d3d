// Pairs each X with a Y, where the player named several of either. Each pair becomes one command.
import { rulesFor } from '../verbs/slots.ts';
import { message } from '../world/message.ts';
import { isCarriedBy } from '../world/reach.ts';
import type { Noun } from '../world/world.ts';
import { alikeGroups } from './nouns/alike.ts';
import { failure, type Failure } from './nouns/search.ts';
import type { Binding } from './questions.ts';
import type { ParserContext } from './result.ts';

export const ONLY_ONE = failure('unclear', message('verb.takesOne'));

type Pair = readonly [thing: Noun | undefined, second: Noun | undefined];

/** The thing, and then those like it that the player has: first in hand, and then in something carried. */
function withItsLike({ scene, nouns }: ParserContext, { reading }: Binding, thing: Noun): readonly Noun[] {
  const { board } = scene;
  const { suits } = rulesFor(reading.meaning, 'thing');
  const isReady = (noun: Noun): number => Number(suits?.(board, noun) === true);
  const others = nouns()
    .filter((noun) => noun !== thing && isCarriedBy(board, noun, board.world.player))
    .sort((a, b) => isReady(b) - isReady(a));
  return alikeGroups(scene, [thing, ...others])[0] ?? [thing];
}

/** "give coins to ann and bob" deals the coins out in turn, and "give a coin to ann and bob" gives one to each. */
function dealt(
  context: ParserContext,
  binding: Binding,
  named: readonly Noun[],
  receivers: readonly Noun[],
): Pair[] | Failure {
  const [only] = named;
  const things =
    only && named.length === 1 ? withItsLike(context, binding, only).slice(0, receivers.length) : named;
  if (things.length >= receivers.length)
    return things.map((thing, i) => [thing, receivers[i % receivers.length]]);
  return failure(
    'unclear',
    message('several.tooFewToShare', { NUMBER: things.length, PEOPLE: receivers.length }),
  );
}

export function pairsOf(context: ParserContext, binding: Binding): Pair[] | Failure {
  const { thing, second } = binding.objects;
  if (thing && second?.several) {
    const verb = binding.reading.meaning;
    if (rulesFor(verb, 'thing').kind === 'held') return dealt(context, binding, thing.nouns, second.nouns);
    // One thing cannot be had from each of several people.
    if (thing.several && rulesFor(verb, 'second').kind === 'requested') return ONLY_ONE;
  }
  const pairs: Pair[] = [];
  for (const one of thing?.nouns ?? [undefined])
    for (const other of second?.nouns ?? [undefined]) pairs.push([one, other]);
  return pairs;
}
