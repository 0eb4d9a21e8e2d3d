// The panel that tells all about the selected state or transition, with nothing cut short.
import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { hasRivals, stateNotes, type Chart, type ChartTransition } from '../../../src/statechart/chart.ts';
import { stateAt, stateName, transitionAt, withDefaultEntries } from '../../../src/statechart/statechart.ts';
import { shortName } from '../../chart/cards.ts';
import { overriderOf, transitionPart, waysOf, type Part, type Ways } from '../model/selection.ts';
import type { Viewer } from '../model/viewer.ts';
import { ChartLink, StateLinks } from './chart-link.tsx';

interface Props {
  readonly viewer: Viewer;
  readonly chart: Chart;
}

interface WayProps extends Props {
  readonly transition: ChartTransition;
  /** The selected state, whose name need not be repeated. */
  readonly state?: number;
  readonly overrider?: ChartTransition;
  readonly sendable: ReadonlySet<number>;
}

function Way({ viewer, chart, transition, state, overrider, sendable }: WayProps): VNode {
  const { index, label, rank, source, targets, guard, actions, event } = transition;
  const condition = guard ?? (rank > 0 ? 'otherwise' : undefined);
  const goesElsewhere =
    targets.some((target) => target !== state) || (source === state && targets.length > 0);
  return (
    <li class={overrider && 'overridden'}>
      {!overrider && sendable.has(index) && (
        <button aria-label={`Send ${label}`} onClick={() => viewer.sendToShown(event)}>
          Send
        </button>
      )}
      <ChartLink chart={chart} part={transitionPart(index)}>
        <b>{hasRivals(chart, transition) ? `${rank + 1}. ${label}` : label}</b>
      </ChartLink>
      {source !== state && [
        ' in ',
        <StateLinks key="source" chart={chart} states={[source]} nameOf={shortName} />,
      ]}
      {goesElsewhere && [
        ' → ',
        <StateLinks key="targets" chart={chart} states={targets} nameOf={shortName} />,
      ]}
      {targets.length === 0 && <span class="action"> stays</span>}
      {condition !== undefined && <div class="condition">[{condition}]</div>}
      {actions.map((action, place) => (
        <div key={place} class="action">
          / {action}
        </div>
      ))}
      {overrider && (
        <div class="action">
          Never asked here: {overrider.label} in {stateName(chart, overrider.source)} comes first.
        </div>
      )}
    </li>
  );
}

const SECTIONS: readonly (readonly [keyof Ways, string])[] = [
  ['own', 'Ways out'],
  ['inherited', 'Inherited ways out'],
  ['fromInside', 'Ways out from inside'],
  ['fromOtherRegions', 'Ways out from other regions'],
  ['inward', 'Ways in'],
];

function SelectedState({ viewer, chart, index }: Props & { readonly index: number }): VNode {
  const state = stateAt(chart, index);
  const ways = waysOf(chart, index);
  const { sendable } = viewer;
  const facts = [
    state.kind === 'atomic' ? 'state' : `${state.kind} state`,
    withDefaultEntries(chart, [0]).has(index) && 'the machine starts here',
  ];
  return (
    <>
      <p class="action">
        {facts.filter(Boolean).join(' · ')}
        {state.parent ? [' · in ', <StateLinks key="parent" chart={chart} states={[state.parent]} />] : ''}
      </p>
      {state.description && <p>{state.description}</p>}
      {stateNotes(state).map((note, place) => (
        <p key={place} class="action">
          {note}
        </p>
      ))}
      {state.defaults && (
        <p>
          By default → <StateLinks chart={chart} states={state.defaults} />
        </p>
      )}
      {SECTIONS.filter(([kind]) => ways[kind].length > 0).map(([kind, title]) => (
        <div key={kind} data-light={kind === 'inward' ? 'in' : 'out'}>
          <h3>{title}</h3>
          <ul>
            {ways[kind].map((transition) => (
              <Way
                key={transition.index}
                {...{ viewer, chart, transition, sendable }}
                state={index}
                overrider={kind === 'inward' ? undefined : overriderOf(ways, transition)}
              />
            ))}
          </ul>
        </div>
      ))}
    </>
  );
}

export function Selected({ viewer, chart, part }: Props & { readonly part: Part }): VNode {
  const { kind, index } = part;
  const element = useRef<HTMLDivElement>(null);
  const hadFocus = element.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    element.current?.parentElement?.scrollTo(0, 0);
  }, [kind, index]);
  // A link that was followed by keyboard is gone with the list that held it.
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body) element.current?.focus({ preventScroll: true });
  });
  return (
    <div ref={element} id="selected" class="selected" tabIndex={-1}>
      <button
        class="quiet close"
        aria-label="Clear the selection"
        title="Clear the selection (Esc)"
        onClick={() => viewer.select(undefined)}
      >
        ✕
      </button>
      <h2>{kind === 'state' ? stateAt(chart, index).key : 'Transition'}</h2>
      {kind === 'state' ? (
        <SelectedState viewer={viewer} chart={chart} index={index} />
      ) : (
        <ul data-light="selected">
          <Way
            viewer={viewer}
            chart={chart}
            transition={transitionAt(chart, index)}
            sendable={viewer.sendable}
          />
        </ul>
      )}
    </div>
  );
}
