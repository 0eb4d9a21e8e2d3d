import type { Refers, Schema } from '../schema/schema.ts';
import { isObject } from '../util/json.ts';
import type { Situation } from './action.ts';
import { isMovable, type Movable, type Place } from './world.ts';

// Stand-ins: words that a guard or an effect may have in place of an id. X and Y are the objects of the action, and
// `here` is the room.

export function mayStandFor(word: unknown, refers: Refers | undefined): word is 'X' | 'Y' | 'here' {
  if (word === 'here') return refers === 'room' || refers === 'place';
  return (
    (word === 'X' || word === 'Y') && ['thing', 'person', 'noun', 'movable', 'place'].includes(refers ?? '')
  );
}

/** The stand-ins among some params. Texts and guards inside them are no part of this. */
export function standInsIn(
  { params: schema }: { readonly params: Schema },
  params: unknown,
): ('X' | 'Y' | 'here')[] {
  const within = (inner: Schema | undefined, value: unknown): ('X' | 'Y' | 'here')[] =>
    inner ? standInsIn({ params: inner }, value) : [];
  if (schema.kind === 'word') return mayStandFor(params, schema.refers) ? [params] : [];
  if (schema.kind === 'either')
    return schema.called === 'text' ? [] : schema.options.flatMap((option) => within(option, params));
  if (schema.kind === 'list')
    return Array.isArray(params) ? params.flatMap((item) => within(schema.item, item)) : [];
  return schema.kind === 'fields' && isObject(params)
    ? Object.entries(params).flatMap(([key, value]) => within(schema.fields.get(key)?.schema, value))
    : [];
}

/**
 * The id that a word means now, or nothing if the action has no such object. A real id X, Y or here takes precedence.
 */
export function idMeant(word: string, situation: object): string | undefined {
  if (word !== 'X' && word !== 'Y' && word !== 'here') return word;
  const {
    board: { world },
    action,
  } = situation as Situation;
  if (world.placesById.has(word) || world.nouns.has(word)) return word;
  return word === 'here' ? (situation as Situation).room.id : action?.[word === 'X' ? 'thing' : 'second']?.id;
}

export function placeMeant(word: string, situation: Pick<Situation, 'board'>): Place | undefined {
  return situation.board.world.placesById.get(idMeant(word, situation) ?? '');
}

/** Nothing if it stands for a part of the scenery, or for nothing at all. */
export function movableMeant(word: string, situation: Pick<Situation, 'board'>): Movable | undefined {
  const place = placeMeant(word, situation);
  return place && isMovable(place) ? place : undefined;
}
