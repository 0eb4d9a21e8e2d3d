import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { WEIGHT } from '../../../inspector/journal/protocol.ts';
import { weightiestOf } from '../model/account.ts';
import { hasHeading, hasMoved, outcomeWords, replyText, triggerWords, type Row } from '../model/rows.ts';
import type { Viewer } from '../model/viewer.ts';
import { counted } from './machine-list.tsx';
import { MissingHistory } from './missing.tsx';

/** In pixels. With one height for all, only the rows in sight need to exist. */
const ROW = 24;
const SPARE_ROWS = 10;

/** A row is narrow, and the end of a path is what tells states apart. */
const withoutOuterStates = (words: string): string => words.replace(/(?<= )(?:[^ .]+\.){2,}/g, '…');

const keyOf = (row: Row): string =>
  row.kind === 'entry' ? `step-${row.entry.number}` : `${row.kind}-${row.group.id}`;

function Line({
  viewer,
  row,
  place,
}: {
  readonly viewer: Viewer;
  readonly row: Row;
  readonly place: number;
}): VNode {
  const common = { id: keyOf(row), role: 'option', style: { top: `${place * ROW}px` } } as const;
  if (row.kind === 'fold') {
    const unfold = (): void => viewer.change(() => viewer.unfolded.add(row.group.id));
    return (
      <div {...common} class="row more" onClick={unfold}>
        + {counted(row.hidden)} more steps
      </div>
    );
  }
  if (row.kind === 'group') {
    const { title, reply } = row.group;
    const choose = (): void => viewer.choose(weightiestOf(row.group.entries) ?? row.group);
    return (
      <div
        {...common}
        class="row group"
        title={replyText(row.group) ?? title}
        aria-selected={viewer.moment.group === row.group && !viewer.moment.entry}
        onClick={choose}
      >
        <b>{title}</b>
        {reply && reply.outcome !== 'done' && (
          <span class={`outcome ${reply.outcome}`}>{reply.outcome.replaceAll('-', ' ')}</span>
        )}
      </div>
    );
  }
  const { entry } = row;
  const { step, service } = entry;
  const tone =
    step.verdict === 'refuse' || step.gameOver?.outcome === 'lost' || step.ending?.status === 'failed'
      ? 'refused'
      : step.weight > WEIGHT.routine || (step.weight === WEIGHT.background && hasMoved(step))
        ? 'telling'
        : '';
  return (
    <div
      {...common}
      class={`row step ${tone} ${hasHeading(entry.group) ? 'headed' : 'alone'}`}
      aria-selected={viewer.moment.entry === entry}
      title={`${service.name}: ${step.event.type} ${outcomeWords(entry)}`}
      onClick={() => viewer.choose(entry)}
    >
      <span class="who">{service.name}</span>
      <span class="what">{triggerWords(entry)}</span>
      <span class="outcome">{withoutOuterStates(outcomeWords(entry))}</span>
    </div>
  );
}

export function Travel({ viewer }: { readonly viewer: Viewer }): VNode {
  return (
    <span class="travel">
      <button aria-label="Step back" title="Step back ([)" onClick={() => viewer.travel(-1)}>
        ◀
      </button>
      <button
        aria-label="Step forward"
        title="Step forward (])"
        disabled={!viewer.moment.group}
        onClick={() => viewer.travel(1)}
      >
        ▶
      </button>
    </span>
  );
}

export function Timeline({ viewer }: { readonly viewer: Viewer }): VNode {
  const { rows, filter } = viewer;
  const { entry, group } = viewer.moment;
  const chosen = entry ? keyOf({ kind: 'entry', entry }) : group && keyOf({ kind: 'group', group });
  const list = useRef<HTMLDivElement>(null);
  const [scrolled, setScrolled] = useState(0);
  /** The row at the top while the reader looks back. Without one, the list keeps to its end. */
  const anchor = useRef<{ key: string; place: number } | undefined>(undefined);
  const height = list.current?.clientHeight ?? innerHeight;
  const end = Math.max(0, rows.length * ROW - height);

  function onScroll(): void {
    const { scrollTop = 0, scrollHeight = 0, clientHeight = 0 } = list.current ?? {};
    const place = Math.floor(scrollTop / ROW);
    const isAtEnd = scrollHeight - scrollTop - clientHeight < ROW && !viewer.moment.group;
    anchor.current = isAtEnd || !rows[place] ? undefined : { key: keyOf(rows[place]), place };
    setScrolled(scrollTop);
  }

  useLayoutEffect(() => {
    const element = list.current;
    if (!element) return;
    const top = chosen ? rows.findIndex((row) => keyOf(row) === chosen) * ROW : 0;
    if (!chosen) element.scrollTop = element.scrollHeight;
    else if (top >= 0)
      element.scrollTop = Math.min(top - ROW, Math.max(element.scrollTop, top + 2 * ROW - height));
    onScroll();
  }, [chosen, filter]);

  useLayoutEffect(() => {
    const [element, held] = [list.current, anchor.current];
    if (!element) return;
    if (!held) return void (element.scrollTop = element.scrollHeight);
    // Rows come and go at the top, which must not move what is being read.
    const isHeld = (row?: Row): boolean => row !== undefined && keyOf(row) === held.key;
    const place = isHeld(rows[held.place]) ? held.place : Math.max(0, rows.findIndex(isHeld));
    if (place === held.place) return;
    element.scrollTop -= (held.place - place) * ROW;
    onScroll();
  });

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key === 'ArrowUp' || event.key === 'ArrowDown') viewer.travel(event.key === 'ArrowUp' ? -1 : 1);
    else if (event.key === 'End') viewer.choose(undefined);
    else if (event.key === 'Enter' && group) viewer.change(() => viewer.unfolded.add(group.id));
    else return;
    event.preventDefault();
  }

  const first = Math.max(0, Math.floor((anchor.current ? Math.min(scrolled, end) : end) / ROW) - SPARE_ROWS);
  const inSight = rows.slice(first, first + Math.ceil(height / ROW) + 2 * SPARE_ROWS);
  return (
    <section class="timeline" aria-label="Timeline">
      <div class="bar">
        <input
          id="filter"
          type="search"
          placeholder="Filter steps"
          aria-label="Filter the timeline"
          title="A machine’s name, or words that a step must have; -word leaves out"
          autocomplete="off"
          value={filter}
          onInput={({ currentTarget }) => viewer.change(() => (viewer.filter = currentTarget.value))}
        />
        <Travel viewer={viewer} />
      </div>
      <MissingHistory viewer={viewer} unit="steps" />
      <div
        ref={list}
        class="rows"
        role={rows.length > 0 ? 'listbox' : 'group'}
        aria-label="Steps"
        aria-activedescendant={chosen}
        tabIndex={0}
        onScroll={onScroll}
        onKeyDown={onKeyDown}
      >
        <div style={{ height: `${rows.length * ROW}px` }}>
          {inSight.map((row, offset) => (
            <Line key={keyOf(row)} viewer={viewer} row={row} place={first + offset} />
          ))}
        </div>
        {rows.length === 0 && (filter || viewer.recording.groupsBefore === 0) && (
          <p class="empty">{filter ? 'No step fits the filter.' : 'Nothing has happened yet.'}</p>
        )}
      </div>
    </section>
  );
}
