import { advertise } from '../../../inspector/client/directory.ts';
import { Journal } from '../../../inspector/journal/journal.ts';
import { printable } from '../../../src/text/printable.ts';
import { reasonOf, UserError } from '../../../src/util/errors.ts';
import { truncate } from '../../../src/util/truncate.ts';
import { isLoopback } from '../../../visualizations/server/admission.ts';
import { attach } from '../../../visualizations/server/xstate4-app.ts';
import { receiveApps } from '../../../visualizations/server/xstate5-apps.ts';
import { interruption, startVisualizer, type VisualizerFlags } from '../../host/visualizer/visualizer.ts';
import { lastingToken } from './app-token.ts';
import { instructions } from './snippets.ts';

function appAddress(text: string): URL {
  const address = URL.canParse(text) ? new URL(text) : undefined;
  if (address?.protocol !== 'ws:' || address.hash !== '')
    throw new UserError(`--attach takes an address like ws://localhost:8888, not "${text}".`);
  if (isLoopback(address)) return address;
  throw new UserError(
    `--attach reaches only this computer (localhost, 127.0.0.1 or [::1]), not ${address.hostname}. Forward the app's port with ssh -L.`,
  );
}

/** Shows other people's machines until interrupted. */
export async function inspectApps(flags: VisualizerFlags & { readonly attach?: string }): Promise<void> {
  const journal = new Journal();
  function report(problem: string): void {
    console.error(printable(problem));
    journal.notice(problem);
    // Each problem means that something is missing from the history, which a later reader must learn too.
    journal.record(problem, []);
  }
  const onFull = (apps: number): void => report(`An app was refused, because ${apps} are connected already.`);
  const onRefusal = (origin: string): void =>
    report(
      `An app at ${truncate(origin, 100)} was refused. Open it at localhost, a name that ends in .localhost, or 127.0.0.1.`,
    );
  const address = flags.attach === undefined ? undefined : appAddress(flags.attach);
  const detach =
    address &&
    (await attach(address, journal, report).catch((error: NodeJS.ErrnoException) => {
      const reason = error.code === 'ECONNREFUSED' ? 'nothing is listening there' : reasonOf(error);
      throw new UserError(`Cannot attach to ${address.href}: ${reason}. Start the app first.`);
    }));
  try {
    const apps = { onApp: receiveApps(journal, report), onRefusal, onFull, appToken: lastingToken() };
    const visualizer = await startVisualizer(flags, journal, apps);
    try {
      process.once('exit', advertise(visualizer.appAddress));
    } catch (error) {
      report(`Apps cannot find this inspector by themselves, so give them its url: ${reasonOf(error)}`);
    }
    journal.describe({ title: 'XState apps', waiting: instructions(visualizer.appAddress) });
    const interrupted = interruption();
    console.error(`${visualizer.notice}\nConnect apps to: ${visualizer.appAddress}\nPress Ctrl-C to stop.`);
    await interrupted;
    await visualizer.close();
  } finally {
    detach?.();
  }
}
