// "empty bag" and "empty bag into box": what `pour` comes to, for a holder of things.
import { whyEmpty } from '../prose/describe.ts';
import { OUT_OF } from '../text/english.ts';
import type { Action, Command } from '../world/action.ts';
import { canBeCarried } from '../world/loose.ts';
import type { Message } from '../world/message.ts';
import { holderOf } from '../world/reach.ts';
import type { Scene } from '../world/scene.ts';
import { nounsInReach } from '../world/sight.ts';
import type { Typed } from '../world/verb.ts';
import { isHolder, type Noun, type Thing } from '../world/world.ts';

const EMPTYING = new Set(['empty', 'unpack', 'unload', 'tip', 'dump']);
const CONTENTS = new Set(['contents', 'all', 'everything']);

/** "empty the coins from the bag" names what is to come out, and not what holds it. */
function namesContents({ board }: Scene, thing: Thing, typed: Typed): boolean {
  const saysSo = (word: string): boolean => CONTENTS.has(word) || (OUT_OF.has(word) && !isHolder(thing));
  return holderOf(board, thing)?.kind === 'thing' && typed.thing.some(saysSo);
}

function puttingDown(thing: Noun, destination: Noun | undefined): Command {
  if (!destination) return { verb: 'drop', thing: thing.id };
  return { verb: destination.traits.supporter ? 'putOn' : 'putIn', thing: thing.id, second: destination.id };
}

export function emptying(
  scene: Scene,
  { thing, second }: Action,
  typed: Typed,
): Command[] | Message | undefined {
  const { board, room } = scene;
  if (!EMPTYING.has(typed.verb) || thing?.kind !== 'thing') return undefined;
  if (second && (second === thing || second.kind !== 'thing' || !isHolder(second))) return undefined;
  if (namesContents(scene, thing, typed)) return [puttingDown(thing, second)];
  if (!isHolder(thing)) return undefined;
  const contents = nounsInReach(board, room).filter(
    (noun) =>
      noun.kind === 'thing' &&
      noun !== second &&
      canBeCarried(board, noun) &&
      holderOf(board, noun) === thing,
  );
  return contents.length > 0
    ? contents.map((noun) => puttingDown(noun, second))
    : (whyEmpty(board, thing) ?? []);
}
