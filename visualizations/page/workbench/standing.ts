// What the present version's check says of a path that is on show, which may have been found in an earlier one.
import type { Finding, Workbench } from '../../../inspector/journal/workbench.ts';

export type Standing =
  /** This version's check has found it, by this very path. */
  | { readonly kind: 'current'; readonly finding: Finding }
  /** It has found it by another. */
  | { readonly kind: 'moved'; readonly finding: Finding }
  /** It has not listed it, and is still running, or has finished, or was stopped. */
  | { readonly kind: 'awaited' | 'gone' | 'undecided' };

export function standingOf({ shown, check }: Workbench): Standing | undefined {
  if (!shown) return undefined;
  const { key, path: played } = shown;
  const finding = check?.findings.find((each) => each.key === key && each.path);
  if (finding)
    return { kind: JSON.stringify(finding.path) === JSON.stringify(played) ? 'current' : 'moved', finding };
  if (!check || check.status === 'running') return { kind: 'awaited' };
  return { kind: check.status === 'finished' ? 'gone' : 'undecided' };
}
