// The forms that a name takes: its article, and its plural.

/** A name such as "The Grail" or "your hat" takes no other article. */
export const OWN_ARTICLE = /^(?:(the|an?|some)|my|your|his|her|its|their|our) (?=\S)/i;

/** "Ann's diary" and "Dr. Watson's hat", but not "cook's knife". */
export const SOMEONES = /^(?:[A-Z][a-z]+\.? )*[A-Z][a-z]+(?:['’]s|s['’]) /;

/** "locker 2", "ticket no. 7", "plan B" and "volume III" are one of a kind by their labels, so they take no article. */
export const LABELLED =
  /(?<!\b(?:of|the|an?|with|for|from|to|in|on|letter)) (?:#?\d+[A-Za-z]?|[A-Z]\d*|[IVX]+)$/;

const SILENT_H = /^(hour|honest|honou?r|heir|hors d)/;
const SOUNDS_LIKE_YOU_OR_ONE =
  /^(eu|ewe|onc?e\b|ouija|u[bfkrstv][aeiou]|ukr|unanim|uni(?![dmnr]|ll|ss)|unidir)/;
/** "X-ray", "FBI" and "UFO" are said letter by letter, and "RED" and "NASA" are not. */
const SPELT_OUT =
  /^(?:[A-Za-z](?![A-Za-z'’])|(?:LED|SOS|SUV|(?!F[LR]|RH)[FHLMNRX][^\WAEIOUYa-z_][A-Z]+|[A-Z][^\WAEIOUYa-z_]+|[A-Z][^\WAEIOUa-z_][A-Z])(?![A-Za-z]))/;

/** By the first sound, not the first letter. */
export function articleFor(name: string): 'a' | 'an' {
  const isPlain = /^[A-Za-z][ -~]*$/.test(name);
  const start = isPlain ? name : name.normalize('NFD').replace(/^[^\p{L}\p{N}]+|\p{M}/gu, '');
  const word = start.toLowerCase();
  if (/^\d/.test(word)) return /^(8|1[18](\d\d)?(?!\d))/.test(word) ? 'an' : 'a';
  if (SPELT_OUT.test(start)) return /^[aefhilmnorsx]/.test(word) ? 'an' : 'a';
  return SILENT_H.test(word) || (/^[aeiou]/.test(word) && !SOUNDS_LIKE_YOU_OR_ONE.test(word)) ? 'an' : 'a';
}

/** The first that fits a word's ending gives its plural. */
const PLURALS: readonly (readonly [RegExp, string])[] = [
  [/(fish|sheep|deer|moose|salmon|trout|craft|series|species|dice)$/i, '$1'],
  [/^(m|l)ouse$/i, '$1ice'],
  [/^(d)ie$/i, '$1ice'],
  [/(quiz|fez)$/i, '$1zes'],
  [/^(ox)$/i, '$1en'],
  [/(child)$/i, '$1ren'],
  [/^(g)oose$/i, '$1eese'],
  [/^(t)ooth$/i, '$1eeth'],
  [/^(f)oot$/i, '$1eet'],
  [/(?<!hu|talis|sha|ger|ro|otto|cai)(m)an$/i, '$1en'],
  [/(kni|wi|\bli)fe$/i, '$1ves'],
  [/(lea|loa|shea|thie|el|al|wol|scar|dwar|hoo)f$/i, '$1ves'],
  [/(potato|tomato|hero|echo|torpedo|domino|s|x|z|sh|(?<!stoma|monar|epo)ch)$/i, '$1es'],
  [/([^aeiou])y$/i, '$1ies'],
  [/$/, 's'],
];

/** "jars of honey", "boxes". A name in another script stays as it is. */
export function pluralOf(name: string): string {
  // The last word before any "of", "in" or the like, and before any number or letter that labels it.
  // It is in here because a pattern with Unicode classes is slow to make, and would delay the first prompt.
  const aroundHead =
    /^(.*?)(\p{Script=Latin}{2,})((?:[ -](?:of|in|on|with|for|from|to)[ -].*)|(?:\P{L}+\p{L})?\P{L}*| (?:no\.?|number) \d+)$/iu;
  return name.replace(aroundHead, (_, before: string, head: string, after: string) => {
    const [ending, plural] = PLURALS.find(([pattern]) => pattern.test(head)) ?? [/$/, ''];
    return before + head.replace(ending, plural) + after;
  });
}

const IRREGULAR_VERBS: ReadonlyMap<string, string> = new Map(
  Object.entries({ is: 'are', was: 'were', has: 'have' }),
);

/** "leave" for "leaves", "carry" for "carries". */
export function pluralVerb(singular: string): string {
  const irregular = IRREGULAR_VERBS.get(singular);
  if (irregular) return irregular;
  if (/^(?!unties$).{2,}ies$/.test(singular)) return `${singular.slice(0, -3)}y`;
  return singular.slice(0, /(ss|sh|(?<!\ba)ch|x|zz|focus|(?<!tipt|can|sh)o)es$/.test(singular) ? -2 : -1);
}
