import { holds } from '../puzzle/conditions.ts';
import type { Text, TextPart, Variation } from '../schema/common.ts';
import { assume } from '../util/errors.ts';
import { asList } from '../util/lists.ts';
import { dealtAt, drawFor } from '../util/random.ts';
import type { Action } from '../world/action.ts';
import { namedAs } from '../world/compile-nouns.ts';
import type { SlotValue } from '../world/message.ts';
import type { Scene } from '../world/scene.ts';
import { siteOf } from '../world/sites.ts';
import type { Noun, Room } from '../world/world.ts';
import { capitalized, FORMS, withoutThe } from './nouns.ts';
import { fill, type SlotLookup } from './template.ts';

/** A paragraph for the player. A `map` keeps its spacing and is never wrapped; `map-words` follows it. */
export interface Paragraph {
  readonly text: string;
  readonly style:
    | 'title'
    | 'plain'
    | 'list'
    | 'event'
    | 'refusal'
    | 'puzzle'
    | 'score'
    | 'ending'
    | 'note'
    | 'implied'
    | 'question'
    | 'map'
    | 'map-words';
  /** Where the world has silenced a message, `text` is empty and this is the standard text, in case nothing else is said. */
  readonly silenced?: string;
}

/** Whether a blank line parts it from the paragraph before. */
export const isSetOff = (style: string): boolean =>
  style === 'title' || style === 'ending' || style === 'map-words';

/** Which of a varying text's forms is due. */
function varied({ board: { world, state }, tally }: Scene, variation: Variation): Text | undefined {
  const { oneOf, order = 'random' } = variation;
  const site = siteOf(world, variation);
  const shown = tally?.(site) ?? 0;
  if (order === 'random') return oneOf[Math.floor(drawFor(state.progress.seed, site, shown) * oneOf.length)];
  if (order === 'shuffle') return oneOf[dealtAt(shown, oneOf.length, state.progress.seed, site)];
  if (order === 'stopping') return oneOf[shown] ?? oneOf.at(-1);
  return oneOf[order === 'cycle' ? shown % oneOf.length : shown];
}

/**
 * The pieces of a text that are due. None if it has nothing to say, as when its condition fails or its `once` has run
 * out. A text that was written empty has one empty piece.
 */
export function chosenParts(scene: Scene, text: Text | undefined, action?: Action): string[] {
  if (text === undefined) return [];
  if (typeof text === 'string') return [text.trim()];
  const { board, room } = scene;
  const situation = { board, room, actor: action?.actor ?? board.world.player, action };
  function chosen(part: TextPart): Text | undefined {
    if (typeof part === 'string') return part;
    if ('if' in part) return holds(part.if, situation) ? part.then : part.else;
    return 'oneOf' in part
      ? varied(scene, part)
      : String(board.read(assume(board.world.counters.get(part.counter), part.counter)));
  }
  const parts = asList(text);
  return parts.length === 0 ? [''] : parts.flatMap((part) => chosenParts(scene, chosen(part), action));
}

/** X, Y and TOPIC. One that the command left out is empty. */
export function slotOfAction(
  { typedTopic }: Scene,
  action: Action | undefined,
  name: string,
): SlotValue | undefined {
  if (!action) return undefined;
  if (name === 'X') return action.thing ?? '';
  if (name === 'Y') return action.second ?? '';
  if (name !== 'TOPIC') return undefined;
  return (typedTopic && typedTopic.topic === action.topic ? typedTopic.text : action.topic) ?? '';
}

/** Fills the pieces' slots and joins them with spaces, except before punctuation. */
export function joined(scene: Scene, parts: readonly string[], lookUp: SlotLookup, opens = true): string {
  let text = '';
  for (const part of parts) {
    const isFirst = text === '' ? opens : !/[\w,;]/.test(text.slice(-1));
    const words = fill(part, lookUp, isFirst).trim();
    text += text === '' || /^($|[,.;:!?)])/.test(words) ? words : ` ${words}`;
  }
  return withNames(scene, text);
}

/** Chooses among a text's parts, and fills in counters and the action's slots. */
export function spoken(scene: Scene, text: Text | undefined, action?: Action): string {
  if (typeof text === 'string' && !(action && text.includes('{'))) return withNames(scene, text.trim());
  return joined(scene, chosenParts(scene, text, action), (name) => slotOfAction(scene, action, name));
}

/** What it is called in this scene, without an article. */
export function nameIn(scene: Scene, { name, traits, kind }: Noun): string {
  return (
    (kind === 'thing' &&
      typeof traits.name === 'object' &&
      spoken({ ...scene, tally: undefined }, traits.name)) ||
    name
  );
}

/** What a room is called in this scene, wherever the player is. Its guards are asked as its description's would be. */
export function roomNameIn({ board }: Scene, room: Room): string {
  return (room.changingName && spoken({ board, room, facing: undefined }, room.changingName)) || room.name;
}

/** A thing whose name changes, as if it always had the name that it has in this scene. */
export function asNamedIn<It extends Noun>(scene: Scene, noun: It): It {
  if (typeof noun.traits.name !== 'object') return noun;
  const name = nameIn(scene, noun);
  return { ...noun, ...namedAs(noun.id, name, { ...noun.traits, name }) };
}

export const hasMarks = (text: string): boolean => text.includes('\uf8f0');

/** Fills in the marks that stand for names that change. */
export function withNames(scene: Scene, text: string): string {
  if (!hasMarks(text)) return text;
  return text.replace(
    /\uf8f0(\^*)(a|the|The|label|room) ([^\uf8f1]*)\uf8f1/g,
    (mark, capital: string, form: keyof typeof FORMS | 'room', id: string) => {
      if (form === 'room') {
        const room = scene.board.world.placesById.get(id);
        return room?.kind === 'room' ? withoutThe(roomNameIn(scene, room)) : mark;
      }
      const noun = scene.board.world.nouns.get(id);
      if (!noun) return mark;
      const name = FORMS[form](asNamedIn(scene, noun));
      return capital ? capitalized(name) : name;
    },
  );
}
