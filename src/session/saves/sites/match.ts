// Pairs the sites that a save describes with those of the world, much as git finds renamed files: first the unchanged,
// then those that were moved whole, then the most alike of the rest. If `take pearl` was reworded and `take shell`
// added above it, the old pearl rule is more like the new pearl rule than like the one in its position.
import { addTo } from '../../../util/lists.ts';
import { fingerprinter, readFingerprint, type Aspect, type Fingerprint } from './fingerprint.ts';
import type { Site } from './sites.ts';

/** A site's key, and its fingerprint. */
export type Described = readonly [key: string, fingerprint: string];

/** The used sites, and the rest of their owners' too, so that an unused one is not taken for a used one. */
export function describeSites(all: readonly Site[], used: ReadonlySet<string>): Described[] {
  const owners = new Set(all.filter(({ key }) => used.has(key)).map(({ rule }) => rule.owner));
  const fingerprintOf = fingerprinter(all);
  return all.filter(({ rule }) => owners.has(rule.owner)).map((site) => [site.key, fingerprintOf(site)]);
}

const shared = (a: readonly string[], b: readonly string[]): number =>
  a.filter((hash) => b.includes(hash)).length;

/** The overlap coefficient: 1 if either set holds the other, as after a guard is extended. 0 if either is empty. */
const overlap = (a: readonly string[], b: readonly string[]): number =>
  shared(a, b) / (Math.min(a.length, b.length) || 1);

/** The Jaccard index: 1 only if the sets are equal. */
const jaccard = (a: readonly string[], b: readonly string[]): number =>
  a.length + b.length === 0 ? 1 : shared(a, b) / (a.length + b.length - shared(a, b));

/** Whether one could be the other edited, rather than a new site where another was deleted. */
function couldBeSame(old: Fingerprint, now: Fingerprint): boolean {
  const kept = (aspect: Aspect): number => overlap(old[aspect], now[aspect]);
  const agree = (aspect: Aspect): boolean => kept(aspect) > 0 || !old[aspect].length || !now[aspect].length;
  const isInPlace = agree('state') && kept('event') > 0;
  if (!agree('named')) return isInPlace && (kept('words') === 1 || kept('beside') === 1);
  const isSameDeed = kept('event') > 0 && kept('named') === 1;
  return isInPlace || isSameDeed || kept('words') >= 0.5 || kept('beside') === 1;
}

const WEIGHTS: readonly (readonly [Aspect, number])[] = [
  ['named', 4],
  ['words', 4],
  ['event', 3],
  ['state', 2],
  ['guard', 2],
  ['beside', 2],
  ['setting', 2],
];

/** What was kept counts for more than what was added, since most edits add. */
const likeness = (old: Fingerprint, now: Fingerprint): number =>
  WEIGHTS.reduce(
    (sum, [aspect, weight]) =>
      sum + weight * (overlap(old[aspect], now[aspect]) + jaccard(old[aspect], now[aspect]) / 2),
    0,
  );

interface Candidate {
  readonly key: string;
  readonly text: string;
  readonly print: Fingerprint;
}

const candidate = ([key, text]: Described): Candidate => ({ key, text, print: readFingerprint(text) });

function grouped(all: Iterable<Candidate>, labelOf: (one: Candidate) => string): Map<string, Candidate[]> {
  const groups = new Map<string, Candidate[]>();
  for (const one of all) addTo(groups, labelOf(one), one);
  return groups;
}

/** Bounds the work where a thousand rules of one puzzle have all been edited. */
const MOST_RIVALS = 20;

/** The site that each saved key now stands for. Those that the world has lost are left out. */
export function matchSites<S extends Site>(saved: readonly Described[], all: readonly S[]): Map<string, S> {
  const fingerprintOf = fingerprinter(all);
  const byKey = new Map(all.map((site) => [site.key, site]));
  const unchanged = saved.flatMap(([key, text]) => {
    const site = byKey.get(key);
    return site && fingerprintOf(site) === text ? [[key, site] as const] : [];
  });
  if (unchanged.length === saved.length) return new Map(unchanged);

  const olds = new Set(saved.map(candidate));
  const news = new Set(all.map((site) => candidate([site.key, fingerprintOf(site)])));
  const matches = new Map<string, S>();
  function pair(old: Candidate, now: Candidate | undefined): void {
    if (!now || !olds.has(old) || !news.has(now)) return;
    olds.delete(old);
    news.delete(now);
    matches.set(old.key, byKey.get(now.key) as S);
  }
  function pairEqual(labelOf: (one: Candidate) => string): void {
    const groups = grouped(news, labelOf);
    for (const old of olds) if (labelOf(old)) pair(old, groups.get(labelOf(old))?.shift());
  }

  // Whether a site is unique may change by an edit elsewhere, so that aspect is left off.
  pairEqual(({ text }) => text.slice(0, text.lastIndexOf('.')));
  pairEqual(({ print }) => print.unique.join());

  const ownerOf = ({ print }: Candidate): string => print.owner.join();
  const byOwner = grouped(news, ownerOf);
  const mostAlikeFirst = (a: { score: number }, b: { score: number }): number => b.score - a.score;
  const pairs = [...olds].flatMap((old) =>
    (byOwner.get(ownerOf(old)) ?? [])
      .filter((now) => couldBeSame(old.print, now.print))
      .map((now) => ({ old, now, score: likeness(old.print, now.print) + Number(old.key === now.key) / 100 }))
      .sort(mostAlikeFirst)
      .slice(0, MOST_RIVALS),
  );
  for (const { old, now } of pairs.sort(mostAlikeFirst)) pair(old, now);
  // A rule that was moved to another puzzle and rewritten is still for the same deed, if it has the same trigger.
  pairEqual(({ print }) => (print.guard.length > 0 ? [print.event, print.guard, print.named].join(' ') : ''));
  return matches;
}
