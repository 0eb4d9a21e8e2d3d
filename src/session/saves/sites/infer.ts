// Matches awards and variations for a save without fingerprints, which knows each only by its position in the world's
// definition. If the world has been edited since, the rest of the save is the evidence: the score, the things that there
// were, and the rooms and states that were seen. Each possible match of an award has a cost, and a beam search finds the cheapest
// set. Variations are simply matched in order.
//
// Say the save was paid by rule 0 of `did.take`, and the author has since put a rule about a new thing above it. Rule 0 is
// now about something that the save never had, so the award is matched to rule 1.
import { soFarAsKnown } from '../../../puzzle/conditions.ts';
import type { Condition } from '../../../schema/common.ts';
import { addTo, asList, memoized } from '../../../util/lists.ts';
import { paymentOf, type Payment } from '../../../world/awards.ts';
import type { World } from '../../../world/world.ts';
import { awardSites, variationSites, type AwardSite, type Rule, type VariationSite } from './sites.ts';

export interface Evidence {
  readonly score: number;
  /** Whether the world has gained this thing or person since. */
  readonly isNew: (id: string) => boolean;
  /** Whether no puzzle had been in the state of this full name. */
  readonly isUnseen: (state: string) => boolean;
  /** Whether nobody that puzzles hear can have been in this room. */
  readonly isUnvisited: (room: string) => boolean;
}

/** Whether a guard must have failed, given that the guards of these types fail for ids that `isAbsent`. */
function failed(
  guard: Condition | undefined,
  types: readonly string[],
  isAbsent: (id: string) => boolean,
): boolean {
  const known = ({ type, params }: Condition): false | undefined =>
    types.includes(type) && asList(params as string).every(isAbsent) ? false : undefined;
  return guard !== undefined && soFarAsKnown(guard, known) === false;
}

const isAboutNewThing = ({ guard }: Rule, { isNew }: Evidence): boolean => failed(guard, ['thingIs'], isNew);

/**
 * Whether the save shows that this rule was never taken: it needs a thing that is new, or a room or a state that was never
 * seen. That is strong evidence, but no proof, since the rule may have been edited after it paid.
 */
const isDoubtful = ({ guard, targets }: Rule, { isNew, isUnseen, isUnvisited }: Evidence): boolean =>
  targets.some(isUnseen) ||
  failed(guard, ['secondIs', 'carrying', 'using', 'present'], isNew) ||
  failed(guard, ['inRoom'], isUnvisited);

/** The key of an award in a transition, `puzzle.state|event|rank|nth`, or in a state. An object's id may follow. */
const AWARD_KEY = /^(?:(.*?\|(?:entry|exit))|(.*?\|.+?)\|(\d+))\|(\d+)(?:\|(.+))?$/s;

interface Position {
  /** The list of transitions, or of effects, that it is in. */
  readonly list: string;
  readonly index: number;
  readonly object: string | undefined;
}

function positionOf(key: string): Position | undefined {
  const [, ofState, ofEvent, rank = 0, nth, object] = AWARD_KEY.exec(key) ?? [];
  const list = ofState ?? ofEvent;
  // The fraction orders the awards of one transition among themselves.
  return list === undefined ? undefined : { list, index: Number(rank) + Number(nth) / 100, object };
}

const listsOf = memoized((world: World) => {
  const lists = new Map<string, { site: AwardSite; index: number }[]>();
  for (const site of awardSites(world)) {
    const position = positionOf(site.key);
    if (position) addTo(lists, position.list, { site, index: position.index });
  }
  return lists;
});

/** How unlikely each explanation is. Points are often changed, so missing the saved score is likelier than a doubtful award. */
const COST = { shift: 5, doubtful: 110, deleted: 20, otherList: 30, otherScore: 100 };
/** These bound the search where one event has hundreds of awards. */
const BEAM_WIDTH = 300;
const MOST_OPTIONS = 30;

/** A payment that a saved key could stand for, and how far it would have moved in its list. */
interface Option {
  readonly payment: Payment;
  readonly shift: number;
  readonly cost: number;
}

/** One way to match the keys so far. */
interface Hypothesis {
  readonly payments: readonly Payment[];
  readonly score: number;
  readonly shift: number;
  readonly cost: number;
}

function optionsFor(world: World, key: string, evidence: Evidence): Option[] {
  const saved = positionOf(key);
  const option = ({ params, key: site, rule }: AwardSite, shift = 0, cost = 0): Option[] => {
    const payment = paymentOf(world, params, site, { X: saved?.object, Y: saved?.object });
    if (!payment || isAboutNewThing(rule, evidence)) return [];
    return [{ payment, shift, cost: cost + (isDoubtful(rule, evidence) ? COST.doubtful : 0) }];
  };
  const sites = awardSites(world);
  const named = sites.filter(({ params }) => typeof params === 'object' && params.for === key);
  if (named.length > 0) return named.flatMap((site) => option(site));
  if (!saved) return sites.flatMap((site) => option(site, 0, COST.otherList));

  const inList = (listsOf(world).get(saved.list) ?? [])
    .flatMap(({ site, index }) => option(site, index - saved.index))
    .sort((a, b) => Math.abs(a.shift) - Math.abs(b.shift))
    .slice(0, MOST_OPTIONS);
  if (inList.length > 0) return inList;
  const owner = `puzzles.${key.split(/[.|]/, 1).join()}`;
  return sites.filter(({ rule }) => rule.owner === owner).flatMap((site) => option(site, 0, COST.otherList));
}

/**
 * One step of the beam search. A rule added above others shifts them all alike, so only a change of shift has a cost.
 */
function extended(hypotheses: readonly Hypothesis[], options: readonly Option[]): Hypothesis[] {
  const best = new Map<string, Hypothesis>();
  function offer(hypothesis: Hypothesis): void {
    const label = `${hypothesis.score} ${hypothesis.shift}`;
    if (hypothesis.cost < (best.get(label)?.cost ?? Infinity)) best.set(label, hypothesis);
  }
  for (const before of hypotheses) {
    offer({ ...before, cost: before.cost + COST.deleted });
    const taken = new Set(before.payments.map(({ key }) => key));
    for (const { payment, shift, cost } of options.filter(({ payment }) => !taken.has(payment.key))) {
      offer({
        payments: [...before.payments, payment],
        score: before.score + payment.points,
        shift,
        cost: before.cost + cost + Math.min(COST.shift, Math.abs(shift - before.shift)),
      });
    }
  }
  return [...best.values()].sort((a, b) => a.cost - b.cost).slice(0, BEAM_WIDTH);
}

const inWrittenOrder = (a: string, b: string): number => {
  const padded = (key: string): string => key.replace(/\d+/g, (digits) => digits.padStart(8, '0'));
  return padded(a) < padded(b) ? -1 : 1;
};

/** The payments that best explain the saved keys. In a world that has not changed, they are those of the keys. */
export function inferPayments(world: World, keys: readonly string[], evidence: Evidence): Payment[] {
  const options = new Map(keys.map((key) => [key, optionsFor(world, key, evidence)]));
  const asSaved = [...options].flatMap(
    ([key, all]) => all.find(({ payment, cost }) => payment.key === key && cost === 0)?.payment ?? [],
  );
  const score = asSaved.reduce((sum, { points }) => sum + points, 0);
  if (asSaved.length === options.size && score === evidence.score) return asSaved;

  let hypotheses: Hypothesis[] = [{ payments: [], score: 0, shift: 0, cost: 0 }];
  let list: string | undefined;
  for (const key of [...options.keys()].sort(inWrittenOrder)) {
    if (positionOf(key)?.list !== list)
      hypotheses = hypotheses.map((hypothesis) => ({ ...hypothesis, shift: 0 }));
    list = positionOf(key)?.list;
    hypotheses = extended(hypotheses, options.get(key) ?? []);
  }
  const costOf = ({ cost, score }: Hypothesis): number =>
    cost + (score === evidence.score ? 0 : COST.otherScore);
  return [...(hypotheses.sort((a, b) => costOf(a) - costOf(b))[0]?.payments ?? [])];
}

/** A variation's key without its positions in lists and choices: the same for all in one text, or under one event. */
const textOf = (key: string): string => {
  const [section, owner, ...rest] = key.split('.');
  const names = rest.filter((step) => !/^(\d+|then|else)$/.test(step));
  return section === 'intro' ? section : [section, owner, ...names].join('.');
};

/** Keeps each key where there still is a variation, and otherwise moves it to the next one of its text, in order. */
export function inferVariations(
  world: World,
  keys: readonly string[],
  evidence: Evidence,
): Map<string, VariationSite> {
  const sites = new Map<string, VariationSite[]>();
  for (const site of variationSites(world))
    if (!isAboutNewThing(site.rule, evidence)) addTo(sites, textOf(site.key), site);
  const saved = new Map<string, string[]>();
  for (const key of keys.toSorted(inWrittenOrder)) addTo(saved, textOf(key), key);

  const matches = new Map<string, VariationSite>();
  for (const [text, own] of saved) {
    const free = (sites.get(text) ?? []).sort((a, b) => inWrittenOrder(a.key, b.key));
    own.forEach((key, done) => {
      const next = free.findIndex((site) => inWrittenOrder(site.key, key) > 0);
      // Leaves enough sites for the remaining keys.
      const last = Math.max(0, free.length - (own.length - done));
      const site = free.splice(0, (next < 0 ? last : Math.min(next, last)) + 1).at(-1);
      if (site) matches.set(key, site);
    });
  }
  return matches;
}
