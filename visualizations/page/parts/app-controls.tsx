import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { LEVER_EVENT, type Lever } from '../../../inspector/trace.ts';
import { reasonOf } from '../../../src/reason.ts';
import { isObject, type Json } from '../../../src/statechart/json.ts';
import type { Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';
import { EventButtons } from './event-buttons.tsx';
import { Levers } from './levers.tsx';

/** Well within what the server takes from a tab, however it is escaped. */
const LONGEST_PAYLOAD = 8000;

/** Drives an actor of someone's app or of a simulation: any event, with any payload. */
export function AppControls({
  viewer,
  service,
}: {
  readonly viewer: Viewer;
  readonly service: Service;
}): VNode {
  const [payload, setPayload] = useState('');
  const [other, setOther] = useState('');
  const [fault, setFault] = useState<string>();
  const { levers = [] } = service;
  const isOpen = viewer.link === 'open';
  const restart = levers.find(({ kind }) => kind === 'restart');
  const neverStarted = service.ending?.status === 'failed' && service.latest?.chapter.title === 'xstate.init';

  function withPayload(use: (value: Json | undefined) => void): void {
    let value: Json | undefined;
    try {
      if (payload.length > LONGEST_PAYLOAD)
        return setFault(`A payload has at most ${LONGEST_PAYLOAD} characters.`);
      value = payload.trim() === '' ? undefined : (JSON.parse(payload) as Json);
    } catch (error) {
      return setFault(`The payload is not JSON, like { "id": 7 }. ${reasonOf(error)}`);
    }
    setFault(undefined);
    use(value);
  }

  const send = (type: string): void =>
    withPayload((fields = {}) =>
      isObject(fields)
        ? viewer.send(service, { ...fields, type })
        : setFault('An event’s payload is an object, like { "id": 7 }.'),
    );

  function pull({ id, kind }: Lever, option: string): void {
    const order = (data?: Json): void => viewer.send(service, { type: LEVER_EVENT, lever: id, option, data });
    if (kind === 'invocation' || kind === 'restart') withPayload(order);
    else order();
  }

  return (
    <section class="console driving" aria-label={`Events of ${service.name}`}>
      <form
        class="line"
        onSubmit={(event) => {
          event.preventDefault();
          if (other.trim() !== '') send(other.trim());
        }}
      >
        <span>
          Send to <b>{service.name}</b>
        </span>
        <div>
          <EventButtons viewer={viewer} service={service} send={send} />
          <input
            class="other"
            aria-label="Another event"
            placeholder="other event"
            autocomplete="off"
            spellcheck={false}
            maxLength={200}
            disabled={service.stopped}
            value={other}
            onInput={({ currentTarget }) => setOther(currentTarget.value)}
          />
          {other.trim() !== '' && <button disabled={!isOpen || service.stopped}>Send</button>}
        </div>
      </form>
      <div class="line">
        <label for="payload">Payload</label>
        <div>
          <input
            id="payload"
            placeholder={restart ? '{ "id": 7 }, also an output, error or restart’s input' : '{ "id": 7 }'}
            autocomplete="off"
            spellcheck={false}
            aria-invalid={fault !== undefined}
            value={payload}
            onInput={({ currentTarget }) => (setPayload(currentTarget.value), setFault(undefined))}
          />
          {restart && (
            <button disabled={!isOpen} onClick={() => pull(restart, 'restart')}>
              Restart
            </button>
          )}
        </div>
      </div>
      {fault && (
        <p class="fault" role="alert">
          {fault}
        </p>
      )}
      {restart && neverStarted && (
        <p class="hint">
          It failed as it started. If it needs an input, write that as the payload, and restart.
        </p>
      )}
      <Levers chart={service.machine.chart} levers={levers} isLive={isOpen} pull={pull} />
    </section>
  );
}
