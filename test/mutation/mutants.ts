// Every way to spoil one transition of a machine's config.
import { guardWords } from '../../src/puzzle/guard.ts';

const asList = (value) => (value === undefined ? [] : [value].flat());

function statesIn(config, path = []) {
  const children = Object.entries(config.states ?? {});
  return [{ config, path }, ...children.flatMap(([key, child]) => statesIn(child, [...path, key]))];
}

/** Each list of transitions that a state declares, by the keys that lead to it. */
function listsOf(state) {
  const keyed = ['on', 'after'].flatMap((key) => Object.keys(state[key] ?? {}).map((event) => [key, event]));
  return [...keyed, ['always'], ['onDone']];
}

const valueAt = (value, keys) => keys.reduce((inner, key) => inner?.[key], value);

function withValue(value, [key, ...keys], replacement) {
  return { ...value, [key]: keys.length > 0 ? withValue(value[key], keys, replacement) : replacement };
}

/** The guard without one of its parts, at any depth. */
function weakened(guard) {
  if (guard.type === 'not')
    return weakened(guard.params).map(([part, params]) => [part, { type: 'not', params }]);
  if (guard.type !== 'all' && guard.type !== 'any') return [];
  const { type, params } = guard;
  return params.flatMap((part, i) => [
    ...(params.length > 1 ? [[guardWords(part), { type, params: params.toSpliced(i, 1) }]] : []),
    ...weakened(part).map(([words, rest]) => [words, { type, params: params.with(i, rest) }]),
  ]);
}

/** The innermost state that a transition leads to. One with no target stays where it is. */
function landing(root, source, target) {
  let path = source;
  if (target?.startsWith('#')) path = target.split('.').slice(1);
  else if (target?.startsWith('.')) path = [...source, ...target.split('.').slice(1)];
  else if (target) path = [...source.slice(0, -1), ...target.split('.')];
  const initialOf = () =>
    valueAt(
      root,
      path.flatMap((key) => ['states', key]),
    ).initial;
  while (target && initialOf()) path = [...path, initialOf()];
  return path.join('.');
}

function changesTo(root, source, transition) {
  const { guard, target } = transition;
  const leaves = statesIn(root).filter(({ config }) => !config.states);
  const elsewhere = leaves
    .map(({ path }) => path.join('.'))
    .filter((leaf) => leaf !== landing(root, source, target));
  return [
    ...(guard ? [['without its guard', { guard: undefined }]] : []),
    ...(guard ? weakened(guard).map(([part, rest]) => [`without "${part}"`, { guard: rest }]) : []),
    ...elsewhere.map((leaf) => [`sent to ${leaf}`, { target: `#${root.id}.${leaf}` }]),
  ];
}

export function mutantsOf(root) {
  return statesIn(root).flatMap(({ config, path }) =>
    listsOf(config).flatMap((keys) => {
      const list = asList(valueAt(config, keys)).map((one) =>
        typeof one === 'string' ? { target: one } : one,
      );
      const place = [...path.flatMap((key) => ['states', key]), ...keys];
      return list.flatMap((transition, i) =>
        changesTo(root, path, transition).map(([what, change]) => ({
          name: `${[root.id, ...path].join('.')}: ${keys.at(-1)} #${i + 1} ${what}`,
          config: withValue(root, place, list.with(i, { ...transition, ...change })),
        })),
      );
    }),
  );
}
