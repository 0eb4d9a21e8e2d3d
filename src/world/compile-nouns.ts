import { BEHAVIOURS, type Text, type TextPart } from '../schema/common.ts';
import type { PersonDefinition, ThingDefinition } from '../schema/world.ts';
import { articleFor, LABELLED, OWN_ARTICLE, SOMEONES } from '../text/inflect.ts';
import { phrasesOf } from '../text/words.ts';
import { asList } from '../util/lists.ts';
import type { Declare, Variable } from './variables.ts';
import { FLAGS, type Feature, type Flag, type Named, type Person, type Thing } from './world.ts';

export interface Numbering {
  readonly declare: Declare;
  readonly numberOf: (id: string | undefined) => number;
  readonly placeCount: number;
  /** Whether some puzzle might send this person somewhere. */
  readonly isSent: (id: string) => boolean;
  /** Whether this thing is fixed, but might be in someone's hands. */
  readonly isHandedOver: (id: string, traits: ThingDefinition) => boolean;
  readonly isPerson: (id: string | undefined) => boolean;
}

export function nameOf(id: string, definition: { name?: Text | undefined }): string {
  return typeof definition.name === 'string' ? definition.name : id.replace(/[-_]/g, ' ');
}

export function titleOf(id: string, definition: { name?: Text | undefined }): string {
  return typeof definition.name === 'string'
    ? definition.name
    : nameOf(id, definition).replace(/(?<=^| )./gu, (letter) => letter.toUpperCase());
}

export const MOST_NAMES = 64;

/**
 * Every form that a conditional name can take. It stops at `MOST_NAMES` + 1, so that callers can tell that there are
 * too many.
 */
export function namesIn(name: Text | undefined): string[] {
  const readings = (part: TextPart): string[] => {
    if (typeof part === 'string') return [part];
    if ('if' in part) return [...namesIn(part.then), ...namesIn(part.else)];
    return 'oneOf' in part ? part.oneOf.flatMap(namesIn) : [''];
  };
  return asList(name).reduce(
    (all, part) =>
      all
        .flatMap((start) => readings(part).map((more) => `${start} ${more}`.trim()))
        .slice(0, MOST_NAMES + 1),
    [''],
  );
}

/** A name such as "Ann's diary" or "locker 2" is proper, unless the author has said how it takes an article. */
function isProperByDefault(name: string, { proper, article }: ThingDefinition): boolean {
  if (proper !== undefined || article !== undefined || OWN_ARTICLE.test(name)) return false;
  return SOMEONES.test(name) || LABELLED.test(name);
}

function articleOf(name: string, { proper, plural, article }: ThingDefinition): string {
  if (OWN_ARTICLE.test(name)) return '';
  if (article !== undefined) return article;
  if (proper) return '';
  return plural ? 'some' : articleFor(name);
}

export function namedAs(id: string, name: string, written: ThingDefinition): Omit<Named, 'flags'> {
  const traits = isProperByDefault(name, written) ? { ...written, proper: true } : written;
  const plural = traits.plural ?? false;
  const article = articleOf(name, traits);
  const pronoun = traits.pronoun ?? (plural ? 'them' : 'it');
  return {
    id,
    name,
    article,
    plural,
    pronoun,
    aliases:
      typeof traits.name === 'object'
        ? [...namesIn(traits.name).filter(Boolean), ...(traits.aliases ?? [])]
        : (traits.aliases ?? []),
    description: traits.description,
    traits,
  };
}

/** Which flags a thing has at all. Saying that it starts lit, say, implies that it can be. */
export function flagsOf(traits: ThingDefinition): Record<Flag, boolean> {
  const locked = traits.locked !== undefined || traits.key !== undefined;
  return {
    lit: Boolean(traits.lightable) || traits.lit !== undefined,
    open: Boolean(traits.openable) || traits.open !== undefined || locked,
    locked,
    worn: Boolean(traits.wearable ?? traits.worn),
    switchedOn: Boolean(traits.switchable) || traits.switchedOn !== undefined,
  };
}

export function compileThing(
  id: string,
  traits: ThingDefinition,
  load: { start: number; most: number },
  { declare, numberOf, placeCount, isHandedOver, isPerson }: Numbering,
): Thing {
  const own = (field: string, kind: Variable['kind'], size: number, start: number): Variable =>
    declare({ section: 'things', owner: id, field, kind, size, start });
  const at = own('in', 'place', placeCount, numberOf(traits.in));
  const present = flagsOf(traits);
  const flags: Partial<Record<Flag, Variable>> = {};
  for (const flag of FLAGS)
    if (present[flag]) flags[flag] = own(flag, 'flag', 2, Number(traits[flag] ?? false));
  const bites =
    traits.bites === undefined ? undefined : own('bites', 'number', traits.bites + 1, traits.bites);
  const held = traits.capacity === undefined ? undefined : own('load', 'load', load.most + 1, load.start);
  const loose = isHandedOver(id, traits) ? own('loose', 'flag', 2, Number(isPerson(traits.in))) : undefined;
  return {
    kind: 'thing',
    number: numberOf(id),
    at,
    bites,
    flags,
    load: held,
    loose,
    sides: [],
    ...namedAs(id, nameOf(id, traits), traits),
  };
}

export function compilePerson(
  id: string,
  habits: PersonDefinition,
  load: { start: number; most: number },
  { declare, numberOf, placeCount, isSent }: Numbering,
): Person {
  const own = (field: string, kind: Variable['kind'], size: number, start: number): Variable =>
    declare({ section: 'people', owner: id, field, kind, size, start });
  const proper = habits.proper ?? habits.article === undefined;
  const traits = { ...habits, proper, pronoun: habits.pronoun ?? 'them', alive: true };
  return {
    kind: 'person',
    number: numberOf(id),
    at: own('in', 'place', placeCount, numberOf(habits.in)),
    load: own('load', 'load', load.most + 1, load.start),
    behaviour: own(
      'behaviour',
      'behaviour',
      BEHAVIOURS.length,
      BEHAVIOURS.indexOf(habits.behaviour ?? 'stay'),
    ),
    destination: isSent(id) ? own('goingTo', 'pointer', placeCount, 0) : undefined,
    habits,
    flags: {},
    ...namedAs(id, proper ? titleOf(id, habits) : nameOf(id, habits), traits),
  };
}

function feature(
  kind: Feature['kind'],
  named: ReturnType<typeof namedAs>,
  { everywhere = false, namesakes, original }: Partial<Feature> = {},
): Feature {
  return { ...named, kind, everywhere, namesakes, original, flags: {} };
}

export function compileDoor(id: string, name: string, traits: ThingDefinition): Feature {
  return feature('door', namedAs(id, name, traits));
}

/** `room` is absent for scenery that is everywhere. */
export function compileDetails(details: Record<string, Text> = {}, room?: string): Feature[] {
  return Object.entries(details).map(([names, description]) => {
    const all = phrasesOf(names);
    const detail = (id: string, name: string, kin: Pick<Feature, 'namesakes' | 'original'>): Feature => {
      const aliases = all.filter((other) => other !== name);
      const traits = { aliases, description, plural: /[^su]s$/.test(name) };
      return feature('detail', namedAs(id, name, traits), { everywhere: !room, ...kin });
    };
    const [name = names, ...others] = all;
    const namesakes: Feature[] = [];
    const original = detail(`${room ?? ''}:${name}`, name, { namesakes });
    for (const other of new Set(others))
      namesakes.push(detail(`${original.id}, ${other}`, other, { original }));
    return original;
  });
}
