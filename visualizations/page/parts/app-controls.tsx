import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { CHOICE_EVENT, type ChoicePoint } from '../../../inspector/client/trace.ts';
import type { MachineEvent } from '../../../inspector/journal/protocol.ts';
import { reasonOf } from '../../../src/util/errors.ts';
import { isObject, type Json } from '../../../src/util/json.ts';
import type { Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';
import { EventButtons } from './event-buttons.tsx';
import { ChoicePoints } from './choice-points.tsx';

/** Well within what the server takes from a tab, however it is escaped. */
const LONGEST_PAYLOAD = 8000;

interface Props {
  readonly viewer: Viewer;
  readonly service: Service;
  /** Hears whether the boxes hold text that has not been sent. */
  readonly onDraft: (hasDraft: boolean) => void;
}

const failedToStart = ({ ending, latest }: Service): boolean =>
  ending?.status === 'failed' && latest?.group.title === 'xstate.init';

/** Drives an actor of someone's app or of a simulation: any event, with any payload. */
export function AppControls({ viewer, service, onDraft }: Props): VNode {
  const [payload, setPayload] = useState('');
  const [other, setOther] = useState('');
  const [fault, setFault] = useState<string>();
  const { choicePoints = [] } = service;
  const isOpen = viewer.link === 'open' && viewer.recording.services.has(service.id);
  const restart = choicePoints.find(({ kind }) => kind === 'restart');

  function edit(next: { readonly payload: string; readonly other: string }): void {
    setPayload(next.payload);
    setOther(next.other);
    setFault(undefined);
    onDraft(`${next.payload}${next.other}`.trim() !== '');
  }

  function post(event: MachineEvent): void {
    viewer.send(service, event);
    onDraft(false);
  }

  /** A payload goes with one event. */
  function postWithPayload(event: MachineEvent): void {
    setPayload('');
    post(event);
  }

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
        ? postWithPayload({ ...fields, type })
        : setFault('An event’s payload is an object, like { "id": 7 }.'),
    );

  function choose({ id, kind }: ChoicePoint, option: string): void {
    const order = { type: CHOICE_EVENT, choicePoint: id, option };
    if (kind === 'invocation' || kind === 'restart')
      withPayload((data) => postWithPayload({ ...order, data }));
    else post(order);
  }

  return (
    <>
      {/* Above the rest, which must not move under the pointer. */}
      {service.stopped && (service.parent || !restart) && (
        <p class="hint">{service.name} has ended. To send to another actor, open it in the list.</p>
      )}
      <form
        class="line"
        onSubmit={(event) => {
          event.preventDefault();
          if (other.trim() !== '' && !service.stopped) send(other.trim());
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
            value={other}
            onInput={({ currentTarget }) => edit({ payload, other: currentTarget.value })}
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
            onInput={({ currentTarget }) => edit({ payload: currentTarget.value, other })}
          />
          {restart && (
            <button disabled={!isOpen} onClick={() => choose(restart, 'restart')}>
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
      {restart && failedToStart(service) && (
        <p class="hint">
          It failed as it started. If it needs an input, write that as the payload, and restart.
        </p>
      )}
      <ChoicePoints choicePoints={choicePoints} isLive={isOpen} choose={choose} />
    </>
  );
}
