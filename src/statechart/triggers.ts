import { isList, isObject, listOf, textOf, type Json, type JsonObject } from '../util/json.ts';
import type { Transition } from './statechart.ts';

export type Trigger = Pick<Transition, 'trigger' | 'event' | 'label' | 'delay'>;

const ALWAYS: Trigger = { trigger: 'always', event: '', label: 'always' };

const done = (event: string): Trigger => ({ trigger: 'done', event, label: 'done' });

function after(event: string, wait: string): Trigger {
  const delay = /^\d+(\.\d+)?$/.test(wait) ? Number(wait) : wait;
  const words = typeof delay === 'string' ? delay : delay < 1000 ? `${delay} ms` : `${delay / 1000} s`;
  return { trigger: 'after', event, label: `after ${words}`, delay };
}

/** XState 4 sends its machines compiled, with delays and endings turned into events of these forms. */
function triggerFor(event: string): Trigger {
  if (event === '') return ALWAYS;
  const wait = /^xstate\.after\((.*?)\)#/.exec(event)?.[1];
  if (wait !== undefined) return after(event, wait);
  if (event.startsWith('done.state.')) return done(event);
  const [, ending, actor = ''] = /^(done|error)\.(?:invoke|platform)\.(.*)/.exec(event) ?? [];
  if (ending === undefined) return { trigger: 'event', event, label: event };
  return { trigger: 'event', event, label: actor.includes(':invocation[') ? ending : `${ending}: ${actor}` };
}

function sourceName(invoke: Json): string {
  const { src, id } = isObject(invoke) ? invoke : { src: invoke, id: undefined };
  // A machine's `type` is that of its root state.
  const name = textOf(isObject(src) ? (src.states ? src.id : (src.type ?? src.id)) : src);
  return name === undefined || name === 'src' || name === '(machine)' || name.includes(':invocation[')
    ? (textOf(id) ?? 'inline code')
    : name;
}

/** Each of a state's invocations by its source, or where two have the same, by the id that it was given. */
export function invokedNames(config: JsonObject): string[] {
  const invokes = listOf(config.invoke);
  const sources = invokes.map(sourceName);
  return sources.map((source, place) => {
    const invoke = invokes[place];
    const id = isObject(invoke) ? textOf(invoke.id) : undefined;
    const isShared = sources.indexOf(source) !== sources.lastIndexOf(source);
    return isShared ? (id ?? `${source} #${place + 1}`) : source;
  });
}

function keyed(table: Json | undefined, field: string): [string, Json | undefined][] {
  if (!isList(table)) return isObject(table) ? Object.entries(table) : [];
  // XState 4 also takes a list of transitions that each name their event or delay.
  return table
    .filter(isObject)
    .map((item) => [textOf(item[field]) ?? JSON.stringify(item[field] ?? ''), item]);
}

export const ROUTE_EVENT = 'xstate.route';

/** XState makes a transition of the root for each state that has an `id` and a `route`. */
export function routesOf(configs: readonly JsonObject[]): [Trigger, readonly Json[], Origin][] {
  const routes = configs.flatMap(({ id, route }) =>
    route && typeof id === 'string' ? { ...(isObject(route) && route), target: `#${id}` } : [],
  );
  const trigger: Trigger = { trigger: 'event', event: ROUTE_EVENT, label: 'route' };
  return routes.length === 0 ? [] : [[trigger, routes, { owner: {}, key: 'route' }]];
}

/** Where transitions were written: under this key of this object. */
export interface Origin {
  readonly owner: JsonObject;
  readonly key: string;
}

/** Everything that can set off a transition of one state, each with the transitions declared for it. */
export function triggersOf(config: JsonObject, id: string): [Trigger, readonly Json[], Origin][] {
  const found: [Trigger, readonly Json[], Origin][] = [];
  const add = (trigger: Trigger, owner: JsonObject, key: string, written = owner[key]): void =>
    void found.push([trigger, listOf(written), { owner, key }]);
  // An event with no transition is forbidden: it is swallowed, as by a transition that does nothing.
  for (const [event, written] of keyed(config.on, 'event'))
    add(triggerFor(event), config.on as JsonObject, event, written ?? {});
  add(ALWAYS, config, 'always');
  for (const [wait, written] of keyed(config.after, 'delay'))
    add(after(`xstate.after.${wait}.${id}`, wait), config.after as JsonObject, wait, written);
  add(done(`xstate.done.state.${id}`), config, 'onDone');
  if (isList(config.transitions)) return found;

  const names = invokedNames(config);
  listOf(config.invoke).forEach((invoke, place) => {
    if (!isObject(invoke)) return;
    const actor = textOf(invoke.id) ?? `${place}.${id}`;
    const from = (kind: string, event: string): Trigger => ({
      trigger: 'event',
      event,
      label: `${kind}: ${names[place]}`,
    });
    add(from('done', `xstate.done.actor.${actor}`), invoke, 'onDone');
    add(from('error', `xstate.error.actor.${actor}`), invoke, 'onError');
    add(from('snapshot', `xstate.snapshot.${actor}`), invoke, 'onSnapshot');
  });
  return found;
}
