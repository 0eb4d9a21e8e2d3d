// Where in the user's files each object of a config was written.

interface Place {
  readonly file: string;
  readonly line: number;
  readonly keys: readonly (readonly [string, number])[];
}

const places = new WeakMap<object, Place>();

export function at<Value extends object>(
  value: Value,
  file: string,
  line: number,
  keys: Place['keys'],
): Value {
  places.set(value, { file, line, keys });
  return value;
}

/** Gives a copy the place of its original. */
export function inPlaceOf<Copy extends object>(original: unknown, copy: Copy): Copy {
  const place = places.get(original as object);
  if (place) places.set(copy, place);
  return copy;
}

/** `file:line` of an object or a list, or of one of its keys. */
export function placeOf(owner: unknown, key?: string): string | undefined {
  const place = places.get(owner as object);
  const line = key === undefined ? place?.line : place?.keys.findLast(([each]) => each === key)?.[1];
  return place && line !== undefined ? `${place.file}:${line}` : undefined;
}
