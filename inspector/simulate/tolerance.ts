// A simulation has no real data, so a machine's own code often throws: `event.output.name`, `input.router.path()`.
// XState would end the actor. Here the error is noted on the step, that one piece of code is passed over, and the
// transition goes on.
import type { AnyStateMachine, AnyStateNode } from 'xstate';
import { actionWords, type Code } from '../client/describe.ts';
import { Frame } from '../client/frame.ts';
import { errorWords } from '../client/plain.ts';
import { isUnknown } from './unknown.ts';

type Callable = (...values: unknown[]) => unknown;
/** The next snapshot, the parameters to execute with, and any actions that were enqueued. */
type Resolved = [unknown, unknown?, Code[]?];

export function noteError(what: string, error: unknown, outcome: string): void {
  Frame.current?.did.push({ kind: 'threw', name: `${what} threw, so ${outcome}: ${errorWords(error)}` });
}

/** Anything but a function is left as it is. */
function orElse<Value>(code: Value, what: string, outcome: string, fallback?: unknown): Value {
  if (typeof code !== 'function') return code;
  const tolerant = (...values: unknown[]): unknown => {
    try {
      return (code as Callable)(...values);
    } catch (error) {
      noteError(what, error, outcome);
      return fallback;
    }
  };
  return tolerant as Value;
}

/** For a guard or an action given by name. */
export function withTolerantParams(code: Code): Code {
  if (typeof code !== 'object' || typeof code.params !== 'function') return code;
  return { ...code, params: orElse(code.params, `params of ${code.type}`, 'there are none') };
}

/** XState would send to the actor itself, or fail only once the step is over. */
function requiringReceiver(to: unknown): unknown {
  if (typeof to !== 'function') return to;
  return (...values: unknown[]) => {
    const receiver = (to as Callable)(...values);
    if (typeof receiver === 'string' || '_send' in Object(receiver)) return receiver;
    throw new Error('there is no such actor in this simulation');
  };
}

/** Only XState's own actions run in a simulation, and they do their work in `resolve`. */
function tolerantAction(action: Code): Code {
  if (typeof action !== 'function' || !('resolve' in action)) return withTolerantParams(action);
  let hasThrown = false;
  function resolve(
    scope: unknown,
    snapshot: unknown,
    args: unknown,
    params: unknown,
    _: unknown,
    extra: unknown,
  ): Resolved {
    const parts = { ...(action as object), to: requiringReceiver(Reflect.get(action as object, 'to')) };
    try {
      const own = Reflect.get(action as object, 'resolve') as (...values: unknown[]) => Resolved;
      const [next, resolved, enqueued] = own(scope, snapshot, args, params, parts, extra);
      hasThrown = false;
      return [next, resolved, enqueued?.map(tolerantAction)];
    } catch (error) {
      noteError(actionWords(action), error, 'it did nothing');
      hasThrown = true;
      return [snapshot];
    }
  }
  // After `resolve`, XState looks whether there is anything to execute.
  return new Proxy(action, {
    get: (target, key): unknown => (key === 'resolve' ? resolve : Reflect.get(target, key)),
    has: (target, key) => !(hasThrown && (key === 'execute' || key === 'retryResolve')) && key in target,
  });
}

function tolerateNode(node: AnyStateNode): void {
  const tolerant = <List>(actions: List): List => (actions as Code[]).map(tolerantAction) as List;
  node.entry = tolerant(node.entry);
  node.exit = tolerant(node.exit);
  node.output = orElse(node.output, 'output', 'there is none');
  for (const transition of [...node.transitions.values(), node.always ?? [], node.initial].flat())
    transition.actions = tolerant(transition.actions);
  for (const invocation of node.invoke)
    invocation.input = orElse(invocation.input, 'the input of an invocation', 'it is empty', {});
  Object.values(node.states).forEach(tolerateNode);
}

const mapValues = <Table extends object>(
  table: Table,
  change: (value: never, name: string) => unknown,
): Table =>
  Object.fromEntries(
    Object.entries(table).flatMap(([name, value]) =>
      isUnknown(value) ? [] : [[name, change(value as never, name)]],
    ),
  ) as Table;

/** Call it once, before the machine is watched. An implementation that is unknown is dropped, as if left to the app. */
export function tolerateErrors(machine: AnyStateMachine): void {
  tolerateNode(machine.root);
  const context: unknown = orElse(machine.config.context, 'context', 'it starts empty', {});
  machine.config = { ...machine.config, context } as typeof machine.config;
  const { actions, delays, guards, actors } = machine.implementations;
  machine.implementations = {
    actions: mapValues(actions, (action: Code | undefined) => action && tolerantAction(action)),
    delays: mapValues(delays, (delay, name) =>
      orElse(delay, `the delay ${name}`, 'its length is unknown', NaN),
    ),
    guards: mapValues(guards, (guard) => guard),
    actors: mapValues(actors, (logic) => logic),
  };
}
