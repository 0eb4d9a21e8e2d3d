// A combobox that finds a state, event or guard in any machine. While it is empty it lists the shown chart's states.
import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { Chart } from '../../../src/statechart/chart.ts';
import { activeStates } from '../../../src/statechart/configurations.ts';
import { truncate } from '../../../src/util/truncate.ts';
import type { Service } from '../model/recording.ts';
import { outlineOf, search, type Found } from '../model/search.ts';
import type { Viewer } from '../model/viewer.ts';
import { counted } from './machine-list.tsx';

const MOST_FOUND = 200;
const MOVES: Readonly<Record<string, number>> = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10 };

function Result({ found, shown }: { readonly found: Found; readonly shown: Chart }): VNode {
  const { kind, name, place, chart, depth } = found;
  const where = [chart !== shown && chart.id, place].filter(Boolean).join(': ');
  return (
    <>
      {depth === undefined ? <i>{kind}</i> : <span class="lamp" style={{ marginLeft: `${depth * 16}px` }} />}
      <b class={kind === 'guard' ? 'condition' : undefined}>{truncate(name, 120)}</b>
      {where && <small>{where}</small>}
    </>
  );
}

export function Find({ viewer, service }: { readonly viewer: Viewer; readonly service: Service }): VNode {
  const { chart } = service.machine;
  const { machines } = viewer.recording;
  const [query, setQuery] = useState('');
  /** The highlighted row. Absent while the list is closed. */
  const [place, setPlace] = useState<number>();
  const box = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const [isOpen, isOutline] = [place !== undefined, query.trim() === ''];

  const all = useMemo(() => {
    if (!isOpen) return [];
    const charts = new Set([chart, ...[...machines.values()].map((machine) => machine.chart)]);
    return isOutline ? outlineOf(chart) : search([...charts], query);
  }, [isOpen, query, chart, machines.size]);
  const rows = isOutline ? all : all.slice(0, MOST_FOUND);
  const active = isOpen ? activeStates(chart, viewer.moment.valueOf(service)) : [];
  const isActive = (found: Found): boolean =>
    found.chart === chart && found.kind === 'state' && active.includes(found.part.index);

  useLayoutEffect(() => {
    list.current?.querySelector('[aria-selected=true]')?.scrollIntoView({ block: 'nearest' });
  }, [place, query]);

  function go(found: Found | undefined): void {
    if (!found) return;
    viewer.reveal(found.chart, found.part);
    viewer.showsSelection = true;
    setQuery('');
    setPlace(undefined);
    document.querySelector<HTMLElement>('main .canvas')?.focus();
  }

  function onKeyDown(event: KeyboardEvent): void {
    const move = MOVES[event.key];
    if (move) setPlace(Math.max(0, Math.min(rows.length - 1, (place ?? -1) + move)));
    else if (event.key === 'Enter') go(rows[place ?? 0]);
    else return;
    event.preventDefault();
  }

  function toggleOutline(): void {
    if (isOpen && isOutline) return box.current?.blur();
    setQuery('');
    setPlace(0);
    box.current?.focus();
  }

  // A press on the list or the button must not take the focus, which would close the list before the click.
  const keepFocus = (event: Event): void => event.preventDefault();
  return (
    <div class="find" role="search">
      <input
        ref={box}
        id="find"
        role="combobox"
        placeholder="Find a state, event or guard"
        aria-label="Find a state, event or guard"
        aria-expanded={rows.length > 0}
        aria-controls="found"
        aria-autocomplete="list"
        aria-activedescendant={place !== undefined && rows[place] ? `found-${place}` : undefined}
        autocomplete="off"
        autocapitalize="off"
        spellcheck={false}
        value={query}
        onFocus={() => setPlace(0)}
        onBlur={() => setPlace(undefined)}
        onInput={({ currentTarget }) => {
          setQuery(currentTarget.value);
          setPlace(0);
        }}
        onKeyDown={onKeyDown}
      />
      <button
        class="quiet"
        tabIndex={-1}
        title="An outline of the states"
        onMouseDown={keepFocus}
        onClick={toggleOutline}
      >
        Outline
      </button>
      <div class="found" hidden={!isOpen} onMouseDown={keepFocus}>
        <ul
          ref={list}
          id="found"
          role="listbox"
          aria-label={isOutline ? `States of ${chart.id}` : 'Found'}
          hidden={rows.length === 0}
        >
          {rows.map((found, row) => (
            <li
              key={row}
              id={`found-${row}`}
              role="option"
              aria-selected={row === place}
              aria-current={isActive(found)}
              onClick={() => go(found)}
            >
              <Result found={found} shown={chart} />
            </li>
          ))}
        </ul>
        {isOpen && rows.length === 0 && (
          <p class="missing">{isOutline ? 'This machine has no states.' : 'Nothing has such a name.'}</p>
        )}
        {all.length > rows.length && <p class="missing">and {counted(all.length - rows.length)} more</p>}
      </div>
    </div>
  );
}
