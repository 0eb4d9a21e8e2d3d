import type { Advice, Advise } from '../../../src/session/host.ts';
import { valuesOf } from '../../../src/world/state.ts';
import type { World } from '../../../src/world/world.ts';
import { SolverThread, type Answer } from './thread.ts';

const SECONDS = 30;

/** One at a time: a game that has been left, or a world that has been reloaded, gives up its thread. */
let current: { readonly world: World; readonly thread: SolverThread } | undefined;

const adviceIn = (answer: Answer): Advice => (answer.kind === 'advice' ? answer.advice : { kind: 'unknown' });

/** The thread starts with the first hint. A screen gets its answer `later`; lines in and out `wait` for it. */
export function adviserFor(world: World, patience: 'later' | 'wait'): Advise {
  return (states) => {
    if (current?.world !== world) {
      current?.thread.close();
      current = { world, thread: new SolverThread(world.definition, { seconds: SECONDS }) };
    }
    const question = { kind: 'advise', history: states.map((state) => valuesOf(world, state)) } as const;
    return patience === 'wait'
      ? adviceIn(current.thread.askAndWait(question))
      : current.thread.ask(question).then(adviceIn);
  };
}
