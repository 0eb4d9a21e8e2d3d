// The worker in which hints are worked out, so that the page stays alive.
import { Adviser } from '../../../../src/check/adviser.ts';
import { Budget } from '../../../../src/check/common/budget.ts';
import type { WorldDefinition } from '../../../../src/schema/world.ts';
import { compileWorld } from '../../../../src/turn/compile.ts';

export interface HintRequest {
  readonly definition: WorldDefinition;
  readonly history: readonly number[][];
}

const SECONDS = 30;

let deadline = 0;
let adviser: Adviser | undefined;
const budget = new Budget(undefined, () => (performance.now() > deadline ? 'it took too long' : undefined));

addEventListener('message', ({ data: { definition, history } }: MessageEvent<HintRequest>) => {
  deadline = performance.now() + SECONDS * 1000;
  adviser ??= new Adviser(compileWorld(definition), budget);
  postMessage(adviser.advise(history));
});
