// The part of a save that says which awards were paid and which variations shown, and how it is read after an edit.
import { isObject } from '../../util/json.ts';
import { paymentOf, type Objects, type Payment } from '../../world/awards.ts';
import type { World } from '../../world/world.ts';
import type { Shown } from '../state/undo-history.ts';
import { entriesOf, field, isCount, isListOf, isText, isTexts } from './save-fields.ts';
import { inferPayments, inferVariations, type Evidence } from './sites/infer.ts';
import { describeSites, matchSites, type Described } from './sites/match.ts';
import { awardSites, variationSites } from './sites/sites.ts';

type Game = Readonly<Record<string, unknown>>;

export function awardFields(world: World, payments: readonly Payment[]): Game {
  if (payments.length === 0) return { awards: [] };
  return {
    awards: payments.map(({ key }) => key),
    paidBy: payments.map(({ site, objects }) => ({ site, ...objects })),
    awardSites: describeSites(awardSites(world), new Set(payments.map(({ site }) => site))),
  };
}

export function variationFields(world: World, shown: Shown): Game {
  if (shown.size === 0) return {};
  return {
    shown: Object.fromEntries(shown),
    variationSites: describeSites(variationSites(world), new Set(shown.keys())),
  };
}

const isDescribed = isListOf((one) => isTexts(one) && (one as string[]).length === 2);
const isPayers = isListOf((one) => isObject(one) && isText(one.site) && Object.values(one).every(isText));

/** The saved awards, with the points that the world now gives for them. One that it no longer has gives none. */
export function paymentsFrom(world: World, game: Game, evidence: Evidence): Payment[] {
  const keys = field<string[]>(game.awards, 'awards', isTexts);
  if (keys.length === 0) return [];
  if (game.paidBy === undefined) return inferPayments(world, keys, evidence);

  const sites = awardSites(world);
  const matches = matchSites(field<Described[]>(game.awardSites, 'awardSites', isDescribed), sites);
  const payments = new Map<string, Payment>();
  field<({ site: string } & Objects)[]>(game.paidBy, 'paidBy', isPayers).forEach(({ site, X, Y }, i) => {
    const now =
      matches.get(site) ?? sites.find(({ params }) => typeof params === 'object' && params.for === keys[i]);
    const payment = now && paymentOf(world, now.params, now.key, { X, Y });
    if (payment && !payments.has(payment.key)) payments.set(payment.key, payment);
  });
  return [...payments.values()];
}

export function shownFrom(world: World, game: Game, evidence: Evidence): Shown {
  const counts = new Map(
    entriesOf(game.shown ?? {}, 'shown').map(([key, count]) => [key, field<number>(count, 'shown', isCount)]),
  );
  if (counts.size === 0) return counts;
  const matches =
    game.variationSites === undefined
      ? inferVariations(world, [...counts.keys()], evidence)
      : matchSites(
          field<Described[]>(game.variationSites, 'variationSites', isDescribed),
          variationSites(world),
        );
  const shown: Shown = new Map();
  for (const [key, count] of counts) {
    const site = matches.get(key);
    if (site) shown.set(site.key, count);
  }
  return shown;
}
