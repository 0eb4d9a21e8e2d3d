import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { hears } from '../../../src/statechart/order.ts';
import { transitionsOf } from '../../../src/statechart/statechart.ts';
import { LINE_EVENT } from '../../inspection/protocol.ts';
import type { Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';

const LONGEST_LINE = 1000;

interface Props {
  readonly viewer: Viewer;
  readonly service: Service;
}

function CommandBox({ viewer, service }: Props): VNode {
  const { moment, recording, link } = viewer;
  const chapter = moment.entry?.chapter ?? recording.chapters.findLast(({ reply }) => reply);
  const box = useRef<HTMLInputElement>(null);
  const typed = useRef({ lines: [] as string[], place: 0 }).current;

  function onSubmit(event: Event): void {
    event.preventDefault();
    if (!box.current) return;
    const line = box.current.value;
    viewer.send(service, { type: LINE_EVENT, line });
    if (line.trim() !== '' && line !== typed.lines.at(-1)) typed.lines.push(line);
    typed.place = typed.lines.length;
    box.current.value = '';
  }

  function recall(event: KeyboardEvent): void {
    const step = event.key === 'ArrowUp' ? -1 : event.key === 'ArrowDown' ? 1 : 0;
    if (step === 0 || !box.current) return;
    event.preventDefault();
    typed.place = Math.max(0, Math.min(typed.lines.length, typed.place + step));
    box.current.value = typed.lines[typed.place] ?? '';
  }

  return (
    <section class="console" aria-label="The game">
      <div key={chapter?.id} class="reply" tabIndex={0}>
        {chapter && (
          <b>
            {chapter.title}
            {'\n'}
          </b>
        )}
        {chapter?.reply?.text}
      </div>
      <div class="unseen" role="status">
        {chapter?.reply?.text}
      </div>
      <form onSubmit={onSubmit}>
        <input
          ref={box}
          id="command"
          aria-label="Command"
          placeholder="Type a command, such as look"
          autocomplete="off"
          spellcheck={false}
          maxLength={LONGEST_LINE}
          disabled={link === 'ended'}
          onKeyDown={recall}
        />
        <button disabled={link !== 'open'}>Send</button>
      </form>
    </section>
  );
}

function EventButtons({ viewer, service, events }: Props & { readonly events: readonly string[] }): VNode {
  const { chart } = service.machine;
  const listening = activeStates(chart, service.value).flatMap((state) => transitionsOf(chart, state));
  const isIgnored = (type: string): boolean =>
    chart.transitions.some((each) => hears(each, type)) && !listening.some((each) => hears(each, type));
  const isLive = viewer.link === 'open' && !service.stopped;
  return (
    <section class="console events" aria-label={`Events of ${service.name}`}>
      <span>
        Send to <b>{service.name}</b>
      </span>
      {events.slice(0, 60).map((type) => (
        <button
          key={type}
          disabled={!isLive || isIgnored(type)}
          onClick={() => viewer.send(service, { type })}
        >
          {type}
        </button>
      ))}
    </section>
  );
}

/** The way to drive a service, or the nearest of its ancestors that can be driven. */
export function Controls({ viewer, service }: Props): VNode | null {
  const { accepts, parent } = service;
  if (accepts === 'lines') return <CommandBox viewer={viewer} service={service} />;
  if (accepts.length > 0) return <EventButtons viewer={viewer} service={service} events={accepts} />;
  return parent ? Controls({ viewer, service: parent }) : null;
}
