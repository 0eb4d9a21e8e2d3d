/** The format lets authors write one item in place of a list of one. */
export function asList<T>(value: T | readonly T[] | undefined): readonly T[] {
  if (value === undefined) return [];
  return Array.isArray(value) ? (value as readonly T[]) : [value as T];
}

export function addTo<Key, Item>(groups: Map<Key, Item[]>, key: Key, item: Item): void {
  const group = groups.get(key);
  if (group) group.push(item);
  else groups.set(key, [item]);
}

/** Safe for ids such as `constructor`. */
export function entryOf<T>(
  table: Readonly<Record<string, T>> | undefined,
  id: string | undefined,
): T | undefined {
  return table && id !== undefined && Object.hasOwn(table, id) ? table[id] : undefined;
}

/** Caches the result for each key. The default cache is a `WeakMap`, so pass a `Map` for keys that are not objects. */
export function memoized<Key, Value>(
  work: (key: Key) => Value,
  known: Pick<WeakMap<Key & object, NoInfer<Value>>, 'get' | 'set'> = new WeakMap(),
): (key: Key) => Value {
  return (key) => {
    let value = known.get(key as Key & object);
    if (value === undefined) known.set(key as Key & object, (value = work(key)));
    return value;
  };
}
