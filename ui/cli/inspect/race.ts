import { watchRace } from '../../../inspector/adapters/games/watch-race.ts';
import { createRace, type RaceActor, type Watchers } from '../../../machines/create-race.ts';
import { USUAL_RACE, type RaceSettings } from '../../../machines/race/course.ts';
import { drawSeed } from '../../common/seed.ts';
import { interruption, startVisualizer, type VisualizerFlags } from '../../host/visualizer/visualizer.ts';
import type { printRace } from '../../terminal/plain/race.ts';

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

/** Prints the same lines as `printRace`, but at the race's own pace, so that there is something to watch. */
export function printInspectedRace(
  settings: RaceSettings,
  format: Parameters<typeof printRace>[1],
  flags: VisualizerFlags,
): Promise<void> {
  return withRacesInspected(flags, (watchers) => {
    console.error(watchers.notice);
    const actor = createRace(settings, watchers);
    const starting = setTimeout(() => actor.send({ type: 'start' }), READY_MS);
    let printed = -1;
    return new Promise<void>((resolve) => {
      actor.subscribe(({ context, value }) => {
        if (context.steps > printed) process.stdout.write(`${format.step(context)}\n`);
        printed = context.steps;
        if (value !== 'ready') clearTimeout(starting);
        if (value !== 'finished') return;
        process.stdout.write(`${format.result(context)}\n`);
        actor.stop();
        resolve();
      });
      actor.start();
    });
  });
}

/** Races in the page alone, until interrupted. */
export async function inspectRace(flags: VisualizerFlags & { readonly seed?: string }): Promise<void> {
  const visualizer = await startVisualizer(flags);
  let actor: RaceActor | undefined;
  function begin(seed: string): void {
    actor?.stop();
    const onRace = (next: RaceActor): void => watchRace(visualizer.journal, next, () => begin(drawSeed()));
    actor = createRace({ ...USUAL_RACE, seed }, { onRace }).start();
  }
  begin(flags.seed ?? drawSeed());
  const interrupted = interruption();
  console.error(`${visualizer.notice}\nPress Ctrl-C to stop.`);
  await interrupted;
  actor?.stop();
  await visualizer.close();
}
