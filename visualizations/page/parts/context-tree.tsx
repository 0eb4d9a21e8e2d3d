import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { changesBetween, childOf, withoutChanges, type Change } from '../../../inspector/journal/changes.ts';
import { isList, type Json } from '../../../src/util/json.ts';
import { stepsOf } from '../model/moment.ts';
import type { Service } from '../model/recording.ts';
import type { Viewer } from '../model/viewer.ts';
import { LongText } from './long-text.tsx';
import { counted } from './machine-list.tsx';

const PAGE = 50;

const shown = (value: Json | undefined): VNode => <LongText text={JSON.stringify(value) ?? 'removed'} />;

interface Props {
  readonly value: Json | undefined;
  /** The changes at or below this value, whose paths all start with its `depth` keys. */
  readonly changes: readonly Change[];
  readonly depth: number;
}

function Children({ value, changes, depth }: Props): VNode {
  const [most, setMost] = useState(PAGE);
  const changed = new Map<string, Change[]>();
  for (const change of changes) {
    const key = change.path[depth];
    if (key !== undefined && !changed.get(key)?.push(change)) changed.set(key, [change]);
  }
  // What changed is listed even if it lies beyond the first page, or is gone.
  const keys = Object.keys(value ?? {});
  const listed = [...new Set([...keys.slice(0, most), ...[...changed.keys()].slice(0, most)])];
  return (
    <ul>
      {listed.map((key) => (
        <Branch
          key={key}
          name={key}
          value={childOf(value, key)}
          changes={changed.get(key) ?? []}
          depth={depth + 1}
        />
      ))}
      {keys.length > listed.length && (
        <li>
          <button class="quiet" onClick={() => setMost(most * 4)}>
            {counted(keys.length - listed.length)} more…
          </button>
        </li>
      )}
    </ul>
  );
}

/** A branch starts open if it has changed, unless it is deep with many changes, or if it is shallow and small. */
function startsOpen(size: number, changes: number, depth: number): boolean {
  const isShallow = depth < 3;
  return changes > 0 ? isShallow || changes < PAGE : isShallow && size <= 4;
}

function Branch({ name, value, changes, depth }: Props & { readonly name: string }): VNode {
  const [choice, setChoice] = useState<boolean | undefined>(undefined);
  const own = changes.find(({ path }) => path.length === depth);
  const note = own && <span class="was">{own.was === undefined ? 'new' : <>was {shown(own.was)}</>}</span>;
  const size = typeof value === 'object' && value !== null ? Object.keys(value).length : 0;
  if (size === 0)
    return (
      <li class={own ? 'leaf changed' : 'leaf'}>
        <span class="key">{name}</span> {shown(value)} {note}
      </li>
    );
  const isOpen = choice ?? startsOpen(size, changes.length, depth);
  return (
    <li class={own ? 'changed' : undefined}>
      <button class="twig" aria-expanded={isOpen} onClick={() => setChoice(!isOpen)}>
        <span class="key">{name}</span>{' '}
        <span class="size">{isList(value) ? `[${counted(size)}]` : `{${counted(size)}}`}</span>{' '}
        {!own && changes.length > 0 && <span class="was">{counted(changes.length)} changed</span>}
      </button>{' '}
      {note}
      {isOpen && <Children value={value} changes={changes} depth={depth} />}
    </li>
  );
}

/** A puzzle has no context of its own: what it reads is its parent's. */
const holderOf = (service: Service): Service =>
  service.context === undefined && service.parent ? holderOf(service.parent) : service;

export function ContextTree({
  viewer,
  service,
}: {
  readonly viewer: Viewer;
  readonly service: Service;
}): VNode {
  const { moment } = viewer;
  const holder = holderOf(service);
  const value = moment.contextOf(holder);
  if (value === undefined) return <p class="empty">{service.name} has no context.</p>;
  const made = stepsOf(moment, moment.entryOf(holder)?.group).flatMap(({ step }) =>
    (step.holder ?? step.service) === holder.id ? (step.context ?? []) : [],
  );
  // Within one step group a value may change more than once.
  const changes = changesBetween(withoutChanges(value, made), value);
  if (JSON.stringify(value) === '{}' && changes.length === 0)
    return <p class="empty">The context of {holder.name} is empty.</p>;
  return (
    <div class="tree">
      {holder !== service && <p class="hint">Held by {holder.name}</p>}
      {typeof value === 'object' ? (
        <Children key={holder.id} value={value} changes={changes} depth={0} />
      ) : (
        shown(value)
      )}
    </div>
  );
}
