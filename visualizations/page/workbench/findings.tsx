// The panel under the stage: what the last save did, the file's warnings, and the check's findings.
import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { CheckOutline, Finding, Workbench } from '../../../inspector/journal/workbench.ts';
import { counted } from '../../../src/text/english.ts';
import { recall, remember } from '../model/address.ts';
import type { Viewer } from '../model/viewer.ts';
import { showPath } from './requests.ts';
import { standingOf } from './standing.ts';

const AWAY = 'away';
const SIGNS: Readonly<Record<Finding['kind'], string>> = { 'dead end': '✕', 'ending lost': '▲', win: '★' };

function statusWords({ status, verdict }: CheckOutline, isLive: boolean): string {
  switch (status) {
    case 'running':
      return isLive ? '◌ Running…' : '■ Not finished';
    case 'finished':
      return {
        passed: '✓ Finished: no fault found',
        failed: '✕ Finished: faults found',
        inconclusive: '? Finished: inconclusive',
      }[verdict ?? 'inconclusive'];
    case 'stopped':
      return verdict === 'inconclusive'
        ? '■ Stopped early: inconclusive'
        : '■ Stopped early: there may be more';
    case 'broken':
      return '■ Failed: inconclusive';
  }
}

function tallyWords({ findings }: CheckOutline, warnings: number): string {
  const count = (kind: Finding['kind']): number => findings.filter((each) => each.kind === kind).length;
  const [deadEnds, losses] = [count('dead end'), count('ending lost')];
  return [
    deadEnds > 0 && counted(deadEnds, 'dead end'),
    losses > 0 && `${counted(losses, 'way')} to lose an ending`,
    warnings > 0 && counted(warnings, 'warning'),
  ]
    .filter(Boolean)
    .join(' · ');
}

interface RowProps {
  readonly viewer: Viewer;
  readonly finding: Finding;
  readonly isShown: boolean;
}

function Row({ viewer, finding: { key, kind, heading, path, note }, isShown }: RowProps): VNode {
  const words = (
    <>
      <span class="sign" aria-hidden="true">
        {path ? SIGNS[kind] : '–'}
      </span>
      <span class="words">
        {heading} {note && <span class="note">{note}</span>}
      </span>
    </>
  );
  if (!path) return <li class="finding">{words}</li>;
  return (
    <li>
      <button
        class="finding"
        data-tone={kind}
        aria-current={isShown}
        disabled={viewer.link !== 'open'}
        title={`Play: ${path.lines.join('. ')}`}
        onClick={() => showPath(viewer, key)}
      >
        {words}
        <span class="play">
          <span aria-hidden="true">▶</span>
          <span class="unseen">Play</span> {counted(path.lines.length, 'command')}
        </span>
      </button>
    </li>
  );
}

interface Props {
  readonly viewer: Viewer;
  readonly workbench: Workbench;
  readonly check: CheckOutline;
}

function Report({ viewer, workbench, check }: Props): VNode {
  const { opening, findings, neverReached, closing, status } = check;
  const { warnings } = workbench;
  const standing = standingOf(workbench);
  const shown = standing?.kind === 'current' ? standing.finding : undefined;
  return (
    <div id="report" class="report" role="group" aria-label="Findings" tabIndex={0}>
      {warnings.length > 0 && (
        <details class="warnings" open>
          <summary>Warnings</summary>
          {warnings.map((warning, place) => (
            <pre key={place}>{warning}</pre>
          ))}
        </details>
      )}
      {opening !== undefined && <p class="opening">{opening}</p>}
      <ul>
        {findings.map((finding) => (
          <Row key={finding.key} viewer={viewer} finding={finding} isShown={finding === shown} />
        ))}
      </ul>
      {neverReached.length > 0 && <p class="never">{neverReached.join('\n')}</p>}
      {closing.length > 0 && <p class="closing">{closing.join(' ')}</p>}
      {status === 'running' && viewer.link === 'open' && (
        <p class="closing">Findings are listed as they come.</p>
      )}
    </div>
  );
}

export function FindingsPanel(props: Props): VNode {
  const { viewer, workbench, check } = props;
  const [isOpen, setOpen] = useState(recall('check') !== AWAY);
  const [first, ...more] = workbench.news;
  function toggle(): void {
    remember('check', isOpen ? AWAY : undefined);
    setOpen(!isOpen);
  }
  return (
    <section class={isOpen ? 'findings open' : 'findings'} aria-label="Check">
      <div class="heading">
        <button
          class="twig"
          aria-expanded={isOpen}
          aria-controls={isOpen ? 'report' : undefined}
          onClick={toggle}
        >
          Check
        </button>
        {viewer.recording.loadError !== undefined && <span class="outdated">earlier version</span>}
        <p role="status">
          <b data-status={check.status} data-verdict={check.verdict}>
            {statusWords(check, viewer.link === 'open')}
          </b>{' '}
          <span>{tallyWords(check, workbench.warnings.length)}</span>
        </p>
      </div>
      <div role="status">
        {first !== undefined && (
          // A new key shows the save again, even where the words are the same.
          <p key={workbench.version} class="news" tabIndex={0}>
            <b>{first}</b> {more.join(' ')}
          </p>
        )}
      </div>
      {isOpen && <Report {...props} />}
    </section>
  );
}
