import { watchRace } from '../../../inspector/adapters/games/watch-race.ts';
import { createRace, type RaceActor, type Watchers } from '../../../machines/create-race.ts';
import type { RaceSettings } from '../../../machines/race/course.ts';
import { drawSeed } from '../../common/seed.ts';
import { interruption, startVisualizer, type VisualizerFlags } from '../../host/visualizer/visualizer.ts';
import { jsonFormat, plainFormat, type RaceFormat } from '../../terminal/plain/race.ts';
import type { RaceFlags } from '../common/race-flags.ts';

/** Time for a browser to open before a printed race sets off. */
const READY_MS = 2000;

/** Runs `show` with the visualizer following each race that it makes. */
export async function withRacesInspected(
  flags: VisualizerFlags,
  show: (watchers: Watchers & { readonly notice: string }) => Promise<unknown>,
): Promise<void> {
  const visualizer = await startVisualizer(flags);
  try {
    await show({ notice: visualizer.notice, onRace: (actor) => watchRace(visualizer.journal, actor) });
  } finally {
    await visualizer.close();
  }
}

/** Prints each step once, and then the result. Call it before the race starts. */
function printAsItGoes(actor: RaceActor, { step, result }: Partial<RaceFormat>): void {
  let printed = -1;
  const watching = actor.subscribe(({ context, value }) => {
    if (step && context.steps > printed) process.stdout.write(`${step(context)}\n`);
    printed = context.steps;
    if (value !== 'finished') return;
    if (result) process.stdout.write(`${result(context)}\n`);
    watching.unsubscribe();
  });
}

/** What `inspect race` prints beside the page, which is nothing unless a flag asks. */
function formatOf({ json, plain, announce = false }: RaceFlags): Partial<RaceFormat> {
  if (json) return jsonFormat;
  if (plain) return plainFormat(announce);
  return announce ? { result: plainFormat(true).result } : {};
}

/** Prints the same lines as `printRace`, but at the race's own pace, so that there is something to watch. */
export function printInspectedRace(
  settings: RaceSettings,
  format: RaceFormat,
  flags: VisualizerFlags,
): Promise<void> {
  return withRacesInspected(flags, (watchers) => {
    console.error(watchers.notice);
    const actor = createRace(settings, watchers);
    const starting = setTimeout(() => actor.send({ type: 'start' }), READY_MS);
    printAsItGoes(actor, format);
    return new Promise<void>((resolve) => {
      actor.subscribe(({ value }) => {
        if (value !== 'ready') clearTimeout(starting);
        if (value !== 'finished') return;
        actor.stop();
        resolve();
      });
      actor.start();
    });
  });
}

/** Races in the page alone, until interrupted. */
export async function inspectRace(flags: VisualizerFlags & RaceFlags): Promise<void> {
  const { balloons, units, altitude } = flags;
  const visualizer = await startVisualizer(flags);
  let actor: RaceActor | undefined;
  function begin(seed: string): void {
    actor?.stop();
    const onRace = (next: RaceActor): void => watchRace(visualizer.journal, next, () => begin(drawSeed()));
    actor = createRace({ seed, balloons, units, altitude }, { onRace });
    printAsItGoes(actor, formatOf(flags));
    actor.start();
  }
  begin(flags.seed ?? drawSeed());
  const interrupted = interruption();
  console.error(`${visualizer.notice}\nPress Ctrl-C to stop.`);
  await interrupted;
  actor?.stop();
  await visualizer.close();
}
