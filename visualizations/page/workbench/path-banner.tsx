import type { VNode } from 'preact';
import type { Finding } from '../../../inspector/journal/workbench.ts';
import { stateAt, transitionAt } from '../../../src/statechart/statechart.ts';
import type { Viewer } from '../model/viewer.ts';
import { StateLinks } from '../parts/chart-link.tsx';
import { Route } from '../parts/route.tsx';
import { fatalMoveIn, type FatalMove } from './fatal-move.ts';
import { returnToOwnGame, showPath } from './requests.ts';
import type { Standing } from './standing.ts';

const SINCE_THE_SAVE: Readonly<Record<Exclude<Standing['kind'], 'current'>, string>> = {
  moved: 'The check finds this again in the saved file, by another path.',
  awaited: 'The saved file is being checked, and this has not been found again so far.',
  gone: 'The check of the saved file has finished, and no longer lists this.',
  undecided:
    'The check of the saved file stopped early. It did not find this again, but it may still be there.',
};

function Transitions({ move: { taken, isBlamed } }: { readonly move: FatalMove }): VNode {
  if (taken.length === 0)
    return <>No puzzle answered it or changed state, so no transition is marked as fatal.</>;
  return (
    <>
      {isBlamed ? 'The check blames ' : 'The check blames none of its transitions. It took '}
      {taken.map(({ service: { name, machine }, transition }, place) => (
        <span key={place}>
          {place > 0 && '; '}
          {name}’s <Route chart={machine.chart} transition={transitionAt(machine.chart, transition)} />
        </span>
      ))}
      .
    </>
  );
}

/** A state inside one that is closed off goes without saying. */
function ClosedStates({ move: { closed } }: { readonly move: FatalMove }): VNode | null {
  if (closed.length === 0) return null;
  return (
    <>
      {' '}
      No play can now enter{' '}
      {closed.map(({ service: { name, machine }, states }, place) => (
        <span key={name}>
          {place > 0 && '; '}
          {name}’s{' '}
          <StateLinks
            chart={machine.chart}
            states={states.filter((state) => !states.includes(stateAt(machine.chart, state).parent ?? 0))}
          />
        </span>
      ))}
      .
    </>
  );
}

interface Props {
  readonly viewer: Viewer;
  /** As it was when it was chosen. */
  readonly chosen: Finding;
  readonly standing: Standing;
}

/** Says that the game on show is a finding's, and leads back to the author's own. */
export function PathBanner({ viewer, chosen, standing }: Props): VNode {
  const move = fatalMoveIn(viewer.recording);
  const isCurrent = standing.kind === 'current';
  const isLive = viewer.link === 'open';
  function goBack(): void {
    returnToOwnGame(viewer);
    // This button is about to go.
    document.getElementById('command')?.focus();
  }
  return (
    <section
      class="path"
      data-tone={isCurrent ? chosen.kind : 'earlier'}
      aria-label="The path on show"
      tabIndex={0}
    >
      <button class="primary" disabled={!isLive} onClick={goBack}>
        ← Back to my game
      </button>
      <div aria-live="polite">
        <p class="cause">
          {!isCurrent && <span class="outdated">earlier version</span>}{' '}
          {isCurrent ? standing.finding.heading : chosen.heading}
        </p>
        {move && (
          <p>
            <b>{move.finding.isLastMoveFatal ? 'The fatal move is' : 'The harm is done by, or before,'}</b>{' '}
            <code>{move.finding.path?.lines.at(-1)}</code>. <Transitions move={move} />
            <ClosedStates move={move} />
          </p>
        )}
        {!isCurrent && (
          <p class="since">
            Its lines have been played again. <b>{SINCE_THE_SAVE[standing.kind]}</b>{' '}
            {standing.kind === 'moved' && (
              <button disabled={!isLive} onClick={() => showPath(viewer, chosen.key)}>
                Play that path
              </button>
            )}
          </p>
        )}
      </div>
    </section>
  );
}
