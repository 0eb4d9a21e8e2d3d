// XState tells no one what a guard said, nor that an `assign` ran. So a watched machine's compiled guards and
// action lists become getters: during a watched step they give versions that also take notes, and at any other
// time the originals. test/xstate-internals.test.ts pins what this leans on.
import type { AnyMachineSnapshot, AnyStateMachine, AnyStateNode } from 'xstate';
import { NOTED_ON_EXECUTION } from './executed-actions.ts';
import { actionWords, nameOf, shapeOf, type Code } from './describe.ts';
import { Frame } from './frame.ts';
import type { GuardResult, Part } from './trace.ts';

type Guard = Extract<Code, (...args: never[]) => unknown>;

/** What a simulation's guard returns in place of throwing. It is noted as having thrown, and counts as false. */
export const THREW = Symbol('threw');

/** Reading `key` goes through `choose` during a watched step of `machine`. */
function intercept<Owner extends object, Key extends keyof Owner>(
  machine: AnyStateMachine,
  owner: Owner,
  key: Key,
  choose: (frame: Frame, value: Owner[Key]) => unknown,
): void {
  // A second copy of this module may have been here first.
  const earlier = Object.getOwnPropertyDescriptor(owner, key);
  let own = owner[key];
  Object.defineProperty(owner, key, {
    configurable: true,
    enumerable: true,
    get() {
      const value = earlier?.get ? (earlier.get() as Owner[Key]) : own;
      const frame = Frame.current;
      if (frame?.machine !== machine || frame.isInApp) return value;
      return frame.safely(() => choose(frame, value)) ?? value;
    },
    set(value: Owner[Key]) {
      own = value;
      earlier?.set?.(value);
    },
  });
}

function noted(isApps: boolean, ask: (...args: unknown[]) => unknown, args: unknown[]): unknown {
  const frame = Frame.current;
  if (frame?.asking === undefined) return ask(...args);
  const result: GuardResult = [null];
  const outer = frame.open.at(-1);
  if (outer) outer.push(result);
  else frame.asked.push([frame.asking, result]);
  frame.open.push(result);
  frame.isInApp = isApps;
  const answer = ask(...args);
  frame.isInApp = false;
  frame.open.pop();
  if (!outer) frame.asking = undefined;
  result[0] = answer === THREW ? null : Boolean(answer);
  return answer === THREW ? false : answer;
}

const probedGuards = new WeakMap<Guard, Guard>();

/** A guard given by name is left as it is. It is noted when XState looks the name up. */
function probed(guard: Code): Code {
  if (typeof guard !== 'function') return guard;
  let probe = probedGuards.get(guard);
  if (probe) return probe;
  const { check, guards } = guard;
  probe = check
    ? Object.assign(() => {}, guard, {
        guards: guards?.map(probed),
        check: (...args: unknown[]) => noted(false, check, args),
      })
    : (...args) => noted(true, guard, args);
  probedGuards.set(guard, probe);
  return probe;
}

/** Has the form of a built-in action with nothing to execute, so XState reports it to no one. */
function marker(note: (frame: Frame, snapshot: AnyMachineSnapshot) => void): Code {
  return Object.assign(() => {}, {
    resolve(_scope: unknown, snapshot: AnyMachineSnapshot) {
      const frame = Frame.current;
      frame?.safely(() => note(frame, snapshot));
      return [snapshot];
    },
  });
}

const END_OF_LIST = marker((frame, { context }) => {
  frame.isInApp = frame.isDynamic = false;
  if (frame.start) frame.start.context = context;
});

function install(machine: AnyStateMachine): Part[] {
  const parts: Part[] = [];

  function announcing(action: Code): Code {
    const isTold = typeof action === 'function' && NOTED_ON_EXECUTION.test(action.type ?? '');
    const number = isTold ? undefined : parts.push({ kind: 'action', words: actionWords(action) }) - 1;
    const isComputed = typeof action === 'object' && typeof action.params === 'function';
    return marker((frame) => {
      frame.isInApp = true;
      const code = typeof action === 'function' ? action : machine.implementations.actions[nameOf(action)];
      const isToldWithParams = isComputed && !(code && 'resolve' in code);
      frame.isDynamic = isToldWithParams || (code !== undefined && 'collect' in code);
      if (number !== undefined && !isToldWithParams) frame.did.push(number);
    });
  }

  function probeActions<Owner extends object>(
    owner: Owner,
    key: keyof Owner,
    part: Part,
    node?: object,
  ): number {
    const number = parts.push(part) - 1;
    const head = marker((frame) => {
      frame.did.push(number);
      if (node) frame.start?.entered.add(node);
    });
    const actions = (owner[key] as Code[]).flatMap((action) => [announcing(action), action]);
    const marked = [head, ...actions, END_OF_LIST];
    intercept(machine, owner, key, () => marked);
    return number;
  }

  function probeNode(node: AnyStateNode): void {
    const { path } = node;
    probeActions(node, 'entry', { kind: 'entry', path }, node);
    probeActions(node, 'exit', { kind: 'exit', path });
    if (node.initial.actions.length > 0) probeActions(node.initial, 'actions', { kind: 'initial', path });
    for (const [event, rivals] of [...node.transitions, ['', node.always ?? []] as const])
      rivals.forEach((transition, rank) => {
        const guard = transition.guard ? shapeOf(transition.guard as Code, machine) : undefined;
        const number = probeActions(transition, 'actions', { kind: 'transition', path, event, rank, guard });
        intercept(machine, transition, 'guard', (frame, written) => {
          frame.closeStart();
          if (written) frame.asking = number;
          else frame.asked.push([number]);
          return written && probed(written as Code);
        });
      });
    Object.values(node.states).forEach(probeNode);
  }
  probeNode(machine.root);

  // Looked up afresh each time, since @xstate/react swaps a running machine's implementations.
  let named: Record<string, unknown> = {};
  const lookingUp = { guards: new Proxy({}, { get: (_, name: string) => probed(named[name] as Code) }) };
  intercept(machine, machine, 'implementations', (frame, implementations) => {
    if (frame.asking === undefined) return implementations;
    named = implementations.guards;
    return { ...implementations, ...lookingUp };
  });
  return parts;
}

const partsByMachine = new WeakMap<AnyStateMachine, Part[]>();

/** Installs the probes on a machine, once. Returns the list of parts that their notes refer to by number. */
export function probe(machine: AnyStateMachine): readonly Part[] {
  const parts = partsByMachine.get(machine) ?? install(machine);
  partsByMachine.set(machine, parts);
  return parts;
}
