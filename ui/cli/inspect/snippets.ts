// How an app connects. The waiting page prints these, and a test holds the manual to them and runs them.

export const INSPECTOR_SNIPPET = `import { inspector } from 'questchart/inspect';

createActor(machine, { inspect: inspector() }).start();`;

/** `url` is JavaScript that gives the address. */
export const statelySnippet = (
  url: string,
): string => `import { createWebSocketInspector } from '@statelyai/inspect';

const { inspect } = createWebSocketInspector({
  url: ${url},
  serializationDepthLimit: 100,
});
createActor(machine, { inspect }).start();`;

export const XSTATE4_SNIPPET = `import { inspect } from '@xstate/inspect/lib/server.js';
import { WebSocketServer } from 'ws';

inspect({ server: new WebSocketServer({ host: 'localhost', port: 8888 }) });
interpret(machine, { devTools: true }).start();`;

const indented = (code: string): string => code.replace(/^(?=.)/gm, '  ');

export const instructions = (address: string): string =>
  [
    'Waiting for an app. With XState 5:',
    indented(INSPECTOR_SNIPPET),
    'In a browser, give it the address:',
    indented(`inspector({ url: '${address}' })`),
    'Or with @statelyai/inspect, which reports no guards or microsteps:',
    indented(statelySnippet(`'${address}'`)),
    'With XState 4, start a server in the app:',
    indented(XSTATE4_SNIPPET),
    'and run:',
    indented('questchart inspect --attach ws://localhost:8888'),
  ].join('\n\n');
