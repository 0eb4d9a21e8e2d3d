// Describes a site by several aspects, so that it can be known again when some of them have been edited.
// An aspect is a set of short hashes, which keeps a save small and the author's text out of it.
import { leavesOf } from '../../../puzzle/conditions.ts';
import type { Condition, Effect } from '../../../schema/common.ts';
import { fnv1a } from '../../../util/hash.ts';
import { isObject } from '../../../util/json.ts';
import { addTo, memoized } from '../../../util/lists.ts';
import type { Site } from './sites.ts';

/** In the order in which a save has them. */
export const ASPECTS = [
  'owner',
  'state',
  'event',
  'named',
  'guard',
  'words',
  'beside',
  'setting',
  'unique',
] as const;
export type Aspect = (typeof ASPECTS)[number];
export type Fingerprint = Readonly<Record<Aspect, readonly string[]>>;

const HASH_LENGTH = 4;
/** A larger set is represented by its smallest hashes, as in MinHash. */
const MOST_HASHES = 16;
const SPEAKING = ['say', 'refuse', 'instead'];

const hashOf = (text: string): string =>
  (fnv1a(text) % 36 ** HASH_LENGTH).toString(36).padStart(HASH_LENGTH, '0');
const hashed = (texts: readonly string[]): string[] =>
  [...new Set(texts.map(hashOf))].sort().slice(0, MOST_HASHES);

function stringsIn(value: unknown): string[] {
  if (typeof value === 'string') return [value];
  return typeof value === 'object' && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

/** Not the parser's words, since those may change from one release to the next. */
function wordsIn(text: unknown): string[] {
  if (typeof text === 'string') return text.toLowerCase().match(/[^\s.,;:!?"]+/g) ?? [];
  if (isObject(text)) return wordsIn([text.then, text.else, text.oneOf]);
  return Array.isArray(text) ? text.flatMap(wordsIn) : [];
}

/** What a guard is about, whatever it asks: `carrying: spade` and `using: spade` are both about the spade. */
function namesIn({ type, params }: Condition): string[] {
  const names = stringsIn(params);
  return names.length > 0 ? names : [type];
}

const spelt = ({ type, params }: Condition | Effect): string => JSON.stringify([type, params]);

function termsOf(guard: Condition): string[] {
  return guard.type === 'all' ? (guard.params as Condition[]).flatMap(termsOf) : [spelt(guard)];
}

const aspectsOf = memoized((site: Site): Record<Exclude<Aspect, 'unique'>, string[]> => {
  const { owner, state, event, guard, targets, effects } = site.rule;
  const guards = [...(guard ? [guard] : []), ...('conditions' in site ? site.conditions : [])];
  const others = effects.filter(({ type }) => type !== 'award' && !SPEAKING.includes(type));
  const beside = [...targets, ...others.map(spelt)];
  const ofRule = {
    owner: [owner],
    state: state.map((_, depth) => state.slice(0, depth + 1).join('.')),
    // `try.take` and `did.take` have something in common.
    event: [event, event.replace(/^(try|did)\./, '')],
    named: guards.flatMap(leavesOf).flatMap(namesIn),
    guard: guards.flatMap(termsOf),
  };
  if ('params' in site) {
    const said = effects.filter(({ type }) => SPEAKING.includes(type)).map(({ params }) => params);
    const { params } = site;
    const setting = typeof params === 'number' ? [`${params}`] : [`${params.points}`, `for ${params.for}`];
    return { ...ofRule, words: wordsIn(said), beside, setting };
  }
  const { variation, neighbours } = site;
  const sides = neighbours.flatMap((part, side) => (part === undefined ? [] : [side, wordsIn(part)].join()));
  const setting = [variation.order ?? 'random', `${variation.oneOf.length}`];
  return { ...ofRule, words: wordsIn(variation), beside: [...beside, ...sides], setting };
});

/** The content of a site that stays the same when it is moved. Nothing if that is too little to identify it. */
function contentOf(site: Site): string | undefined {
  if ('variation' in site) return JSON.stringify(site.variation.oneOf);
  const { event, guard, words, setting } = aspectsOf(site);
  return guard.length + words.length > 0 ? JSON.stringify([event, guard, words, setting]) : undefined;
}

/** For each site whose content no other has, that content. */
const uniqueContents = memoized((all: readonly Site[]): Map<Site, string> => {
  const alike = new Map<string | undefined, Site[]>();
  for (const site of all) addTo(alike, contentOf(site), site);
  return new Map(
    [...alike].flatMap(([content, [site, other]]) => (content && site && !other ? [[site, content]] : [])),
  );
});

/** Gives the fingerprint of any of these sites, as a save has it: `owner.state.event…`, each a run of hashes. */
export const fingerprinter = memoized((all: readonly Site[]) =>
  memoized((site: Site): string => {
    const content = uniqueContents(all).get(site);
    // Two hashes, since this one is compared with those of the whole world.
    const aspects = { ...aspectsOf(site), unique: content ? [content, `${content} again`] : [] };
    return ASPECTS.map((aspect) => hashed(aspects[aspect]).join('')).join('.');
  }),
);

export function readFingerprint(text: string): Fingerprint {
  const runs = text.split('.', ASPECTS.length);
  const hashesIn = (run = ''): string[] =>
    run.slice(0, MOST_HASHES * HASH_LENGTH).match(new RegExp(`.{${HASH_LENGTH}}`, 'g')) ?? [];
  return Object.fromEntries(ASPECTS.map((aspect, i) => [aspect, hashesIn(runs[i])])) as Record<
    Aspect,
    string[]
  >;
}
