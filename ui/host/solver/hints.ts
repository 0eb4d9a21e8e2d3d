import type { FindWay, WayFound } from '../../../src/author/reach.ts';
import type { Advice, Advise } from '../../../src/session/host.ts';
import { valuesOf } from '../../../src/world/state.ts';
import type { World } from '../../../src/world/world.ts';
import { SolverThread, type Answer, type Question } from './thread.ts';

const SECONDS = 30;

/** One at a time: a game that has been left, or a world that has been reloaded, gives up its thread. */
let current: { readonly world: World; readonly thread: SolverThread; isBusy: boolean } | undefined;

const adviceIn = (answer: Answer): Advice => (answer.kind === 'advice' ? answer.advice : { kind: 'unknown' });

const wayIn = (answer: Answer): WayFound => (answer.kind === 'way' ? answer.found : 'unknown');

/** A screen gets its answer `later`; lines in and out `wait` for it. */
export type Patience = 'later' | 'wait';

const threadFor = ({ definition }: World): SolverThread => new SolverThread(definition, { seconds: SECONDS });

/** The thread starts with the first question. It takes one at a time, so a second at once gets a thread of its own. */
function ask<Result>(
  world: World,
  question: Question,
  patience: Patience,
  read: (answer: Answer) => Result,
): Result | Promise<Result> {
  if (current?.world !== world) {
    current?.thread.close();
    current = { world, thread: threadFor(world), isBusy: false };
  }
  const kept = current.isBusy ? undefined : current;
  const thread = kept?.thread ?? threadFor(world);
  if (kept) kept.isBusy = true;
  function done(answer: Answer): Result {
    if (kept) kept.isBusy = false;
    else thread.close();
    return read(answer);
  }
  return patience === 'wait' ? done(thread.askAndWait(question)) : thread.ask(question).then(done);
}

export function adviserFor(world: World, patience: Patience): Advise {
  return (states) =>
    ask(
      world,
      { kind: 'advise', history: states.map((state) => valuesOf(world, state)) },
      patience,
      adviceIn,
    );
}

/** For `/reach`. It shares the thread of the hints, which has then read the world's rules for both. */
export function errandRunnerFor(world: World, patience: Patience): FindWay {
  return (errand) => ask(world, { kind: 'reach', errand }, patience, wayIn);
}
