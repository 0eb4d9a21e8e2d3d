// The worker in which hints and ways out are worked out, so that the page stays alive.
import { Adviser } from '../../../../src/check/adviser.ts';
import { Budget } from '../../../../src/check/common/budget.ts';
import type { Refusal } from '../../../../src/check/common/ways.ts';
import type { WorldDefinition } from '../../../../src/schema/world.ts';
import { compileWorld } from '../../../../src/turn/compile.ts';

/** With neither a history nor a refusal, it only reads the rules. */
export interface SolverRequest {
  readonly definition: WorldDefinition;
  readonly history?: readonly number[][];
  readonly refusal?: Refusal;
}

const SECONDS = 30;

let deadline = 0;
let adviser: Adviser | undefined;
const budget = new Budget(undefined, () => (performance.now() > deadline ? 'it took too long' : undefined));

addEventListener('message', ({ data: { definition, history, refusal } }: MessageEvent<SolverRequest>) => {
  deadline = performance.now() + SECONDS * 1000;
  adviser ??= new Adviser(compileWorld(definition), budget);
  adviser.prepare();
  postMessage((history && adviser.advise(history)) ?? (refusal && adviser.wayOut(refusal)));
});
