// A topic such as "now and then" or "hide and seek" is cut into two commands before any rule can hear it.
import { typedAs } from '../../parser/command-line.ts';
import { isConjunction } from '../../parser/grammar/word-classes.ts';
import { namedBy } from '../../puzzle/conditions.ts';
import type { Condition } from '../../schema/common.ts';
import type { WorldDefinition } from '../../schema/world.ts';
import { quote } from '../../text/english.ts';
import { phrasesOf, topicKey, wordsOf } from '../../text/words.ts';
import { compileWorld } from '../../turn/compile.ts';
import { memoized } from '../../util/lists.ts';
import type { Command } from '../../world/action.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';

const mayBeCut = (topic: string): boolean =>
  wordsOf(topic).some((word) => word === 'then' || isConjunction(word));

const whyUntypable = (topic: string): string =>
  `The topic ${quote(topic)} cannot be typed: "then", or "and" before a verb, begins another command. Reword it.`;

/** For a world with no errors. The parser itself is asked, but only about a topic that has such a word. */
export function warnOfUntypableTopics(
  definition: WorldDefinition,
  guards: readonly Condition[],
  diagnostics: Diagnostics,
): void {
  const compiled = memoized(compileWorld);
  const isUntypable = (topic: string, command: Command): boolean =>
    mayBeCut(topic) &&
    diagnostics.mayCompare(1) &&
    typedAs(compiled(definition), { ...command, topic: topicKey(topic) }) === undefined;

  for (const guard of guards.filter(({ type }) => type === 'topicIs'))
    for (const topic of namedBy(guard, 'topic'))
      if (isUntypable(topic, { verb: 'say' }))
        diagnostics.warn(diagnostics.at(guard, 'params'), whyUntypable(topic));
  for (const [thing, { topics = {} }] of Object.entries(definition.people ?? {}))
    for (const key of Object.keys(topics)) {
      const [first = '', ...others] = phrasesOf(key);
      if (others.every(mayBeCut) && isUntypable(first, { verb: 'ask', thing }))
        diagnostics.warn(diagnostics.atKey(topics, key), whyUntypable(first));
    }
}
