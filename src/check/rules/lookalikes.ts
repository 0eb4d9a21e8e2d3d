import { worldSchema } from '../../schema/world.ts';
import { addTo } from '../../util/lists.ts';
import { mentionsIn } from '../../world-file/map-parts.ts';
import { isPortable, type Thing, type World } from '../../world/world.ts';
import { actingOnObjects } from './forms.ts';

// Things that the checker need not look at, because others just like them are looked at.

/** A command has two objects, and a rule with X and Y can tell two lookalikes from one that is named twice. */
export const LOOKALIKES_KEPT = 2;

/** The things that those kept of each group stand for. */
export const surplusOf = (groups: readonly (readonly Thing[])[]): Set<Thing> =>
  new Set(groups.flatMap((group) => group.slice(LOOKALIKES_KEPT)));

/** Traits that no rule asks about, and the few by which lookalikes are sorted. */
const PLAIN_TRAITS = new Set(
  'name aliases description replies proper plural article pronoun in fixed scenery text'.split(' '),
);

const isPlain = ({ flags, traits, loose }: Thing): boolean =>
  !loose &&
  Object.keys(flags).length === 0 &&
  Object.entries(traits).every(([trait, value]) => !value || PLAIN_TRAITS.has(trait));

/** Plain things that no rule names, by where they start and what can be done with them. `wanted` is never one. */
export function lookalikesIn(world: World, wanted?: Thing): { scenery: Thing[][]; props: Thing[][] } {
  if (actingOnObjects(world).length > 0) return { scenery: [], props: [] };
  const mentioned = new Set(mentionsIn(world.definition, worldSchema).map(({ id }) => id));
  const groups = new Map<string, Thing[]>();
  for (const thing of world.things)
    if (isPlain(thing) && !mentioned.has(thing.id) && thing !== wanted)
      addTo(groups, `${thing.at.start} ${isPortable(thing)} ${thing.traits.text === undefined}`, thing);
  const all = [...groups.values()];
  const props = all.filter((group) => group.every(isPortable));
  return { scenery: all.filter((group) => !props.includes(group)), props };
}
