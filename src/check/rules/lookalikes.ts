import { worldSchema } from '../../schema/world.ts';
import { addTo } from '../../util/lists.ts';
import { mapParts } from '../../world-file/map-parts.ts';
import { isPortable, type Thing, type World } from '../../world/world.ts';
import { actsOnObjects } from './forms.ts';

// Things that the checker need not look at, because others just like them are looked at.

/** A command has two objects, and a rule with X and Y can tell two lookalikes from one that is named twice. */
export const LOOKALIKES_KEPT = 2;

/** The things that those kept of each group stand for. */
export const surplusOf = (groups: readonly (readonly Thing[])[]): Set<Thing> =>
  new Set(groups.flatMap((group) => group.slice(LOOKALIKES_KEPT)));

/** Every id that some rule of the world mentions. */
function mentionedIn({ definition }: World): Set<unknown> {
  const ids = new Set<unknown>();
  mapParts(definition, worldSchema, (part, schema) => {
    if (schema.kind === 'word' && schema.refers) ids.add(part);
    // An id may stand where a list could.
    if (schema.kind === 'either' && schema.options.some((option) => option.kind === 'word' && option.refers))
      ids.add(part);
    return part;
  });
  return ids;
}

/** Traits that no rule asks about, and the few by which lookalikes are sorted. */
const PLAIN_TRAITS = new Set(
  'name aliases description replies proper plural article pronoun in fixed scenery text'.split(' '),
);

const isPlain = ({ flags, traits, loose }: Thing): boolean =>
  !loose &&
  Object.keys(flags).length === 0 &&
  Object.entries(traits).every(([trait, value]) => !value || PLAIN_TRAITS.has(trait));

/** Plain things that no rule names, by where they start and what can be done with them. */
export function lookalikesIn(world: World): { scenery: Thing[][]; props: Thing[][] } {
  if (world.puzzles.some(actsOnObjects)) return { scenery: [], props: [] };
  const mentioned = mentionedIn(world);
  const groups = new Map<string, Thing[]>();
  for (const thing of world.things)
    if (isPlain(thing) && !mentioned.has(thing.id))
      addTo(groups, `${thing.at.start} ${isPortable(thing)} ${thing.traits.text === undefined}`, thing);
  const all = [...groups.values()];
  const props = all.filter((group) => group.every(isPortable));
  return { scenery: all.filter((group) => !props.includes(group)), props };
}
