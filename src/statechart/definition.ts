import { isObject, type JsonObject } from '../util/json.ts';

/** What XState's built-in actions and guards keep on their functions. */
interface BuiltIn {
  readonly name: string;
  readonly type?: string;
  readonly guards?: readonly unknown[];
  readonly assignment?: unknown;
  readonly event?: unknown;
  readonly to?: unknown;
}

function named({ name, type: written = name, guards, assignment, event, to }: BuiltIn): object {
  // Before 5.19, XState misspells the types of `sendTo` and `spawnChild`.
  const type = written.replace(/^x?snapshot\.(?=sendTo$|spawnChild$)/, 'xstate.');
  if (guards) return { type, params: guards };
  if (isObject(assignment)) return { type, params: Object.keys(assignment) };
  if (type === 'xstate.sendTo') {
    // The receiver comes first, as in the source, or the event would be read as one. Code may choose either.
    const receiver = typeof to === 'string' ? to.replace(/^#_/, '') : '…';
    return { type, params: [receiver, isObject(event) ? event.type : '…'] };
  }
  return isObject(event) ? { type, params: event.type } : { type };
}

/** Keys whose functions compute data. A name in their place would be mistaken for the data. */
const COMPUTED = new Set(['context', 'input', 'output', 'params']);

/** A live machine's config as JSON, with a name wherever it has code. */
export function definitionOf(config: object): JsonObject {
  const text = JSON.stringify(config, function (this: Record<string, unknown>, key, value: unknown) {
    if (typeof value === 'function') return COMPUTED.has(key) ? undefined : named(value);
    // `value` is the result of `toJSON`, so the machine itself is read from the object that holds it.
    const logic = key === 'src' && this[key];
    if (isObject(logic) && 'transition' in logic) return isObject(logic.config) ? logic.config.id : undefined;
    return value;
  });
  return JSON.parse(text) as JsonObject;
}
