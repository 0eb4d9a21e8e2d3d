import { Journal } from '../../../inspector/journal/journal.ts';
import { UserError } from '../../../src/util/errors.ts';
import { startServer, type Server, type ServerOptions } from '../../../visualizations/server/server.ts';
import { historyPage } from '../html/charts.ts';
import { packageFile } from '../package-files.ts';
import { openBrowser } from './browser.ts';

export interface VisualizerFlags {
  readonly port?: number;
  readonly open: boolean;
}

export interface Visualizer extends Server {
  readonly journal: Journal;
  /** `Visualizer: ` and the page's address. */
  readonly notice: string;
}

const PORT_FAULTS: Readonly<Record<string, string>> = {
  EADDRINUSE: 'is in use',
  EACCES: 'needs more rights than you have',
};

/** Starts the server, and opens its page unless the flags say not to. */
export async function startVisualizer(
  { port = 0, open }: VisualizerFlags,
  journal = new Journal(),
  apps: Pick<ServerOptions, 'onApp' | 'onRefusal' | 'onFull' | 'appToken'> = {},
): Promise<Visualizer> {
  const pages = { folder: packageFile('dist/page'), historyPage: () => historyPage(journal) };
  const server = await startServer({ journal, ...pages, port, ...apps }).catch(
    (error: NodeJS.ErrnoException) => {
      const fault = PORT_FAULTS[error.code ?? ''];
      if (fault === undefined) throw error;
      throw new UserError(
        `Port ${port} ${fault}. Give another with --port, or leave that out to get a free one.`,
      );
    },
  );
  if (open) openBrowser(server.pageAddress);
  return { ...server, journal, notice: `Visualizer: ${server.pageAddress}` };
}

/** Resolves on Ctrl-C or a request to terminate, so that the pages can be told. */
export function interruption(): Promise<void> {
  return new Promise((resolve) => {
    const signals = ['SIGINT', 'SIGTERM'];
    function stop(): void {
      for (const signal of signals) process.off(signal, stop);
      resolve();
    }
    for (const signal of signals) process.on(signal, stop);
  });
}
