import type { WebSocket } from 'ws';
import { Succession, type ForeignApp } from '../../inspector/adapters/apps/foreign-app.ts';
import { LOSS_WORDS } from '../../inspector/adapters/apps/losses.ts';
import { TracedApp } from '../../inspector/adapters/apps/traced-app.ts';
import { TRACE_MESSAGE } from '../../inspector/client/trace.ts';
import type { Journal } from '../../inspector/journal/journal.ts';
import type { Chart } from '../../src/statechart/chart.ts';
import { quote } from '../../src/text/english.ts';
import { isObject, listOf, textOf, type JsonObject } from '../../src/util/json.ts';
import { readMessages } from './messages.ts';

function take(app: ForeignApp, message: JsonObject, onChart: (chart: Chart) => void): void {
  const { type, sessionId: session } = message;
  if (typeof type !== 'string') throw new TypeError('it sent a message with no type');
  // An event's snapshot follows it and names it again, so `@xstate.event` adds nothing.
  if (type !== '@xstate.actor' && type !== '@xstate.snapshot') return;
  if (typeof session !== 'string') throw new TypeError('it sent a message with no sessionId');
  const snapshot = isObject(message.snapshot) ? message.snapshot : {};

  // An app that waited long for us has dropped its oldest messages, and with them its definitions.
  if (type === '@xstate.actor' || !app.has(session)) {
    const name = textOf(message.name);
    const definition = textOf(message.definition) ?? JSON.stringify({ id: name ?? session });
    app.register({
      session,
      name,
      parent: textOf(message.parentId),
      definition,
      via: '@statelyai/inspect',
      snapshot,
    });
    const chart = app.chartOf(session);
    if (chart) onChart(chart);
  }
  if (type === '@xstate.snapshot') app.step(session, message.event, snapshot);
  // A registration's snapshot is taken late, and may be of an end that the steps have yet to reach.
  else if (message.definition === undefined || snapshot.value === undefined) app.settle(session, snapshot);
}

/** Takes connections from `questchart/inspect`, and from @statelyai/inspect's `createWebSocketInspector`. */
export function receiveApps(
  journal: Journal,
  report: (problem: string) => void,
): (socket: WebSocket) => void {
  const succession = new Succession(journal);
  const reported = new WeakSet<Chart>();
  function warnIfCut(chart: Chart): void {
    if (!chart.losses?.includes('depth') || reported.has(chart)) return;
    reported.add(chart);
    report(`The machine ${quote(chart.id)} is not whole. ${LOSS_WORDS.depth}`);
  }
  return (socket) => {
    // Not before it speaks: a process that exits at once leaves a connection unused.
    let traced: TracedApp | undefined;
    readMessages(
      socket,
      (message) => {
        traced ??= new TracedApp(succession.arrive(), (order) => socket.send(JSON.stringify(order)));
        if (message.type !== TRACE_MESSAGE) return take(traced.app, message, warnIfCut);
        for (const line of listOf(message.lines)) traced.take(line);
      },
      (reason) => report(`An app was disconnected: ${reason}.`),
    );
    socket.on('close', () => traced && succession.depart(traced.app));
  };
}
