// Words that have several spellings: "two" and "2", "second" and "2nd", "n" and "north", "dr" and "doctor".

const UNITS =
  'zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen';
const TENS = 'twenty thirty forty fifty sixty seventy eighty ninety';
const ORDINALS = 'first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth';
const BEARINGS = 'n north, e east, s south, w west, ne northeast, se southeast, sw southwest, nw northwest';
const TITLES = 'dr doctor, prof professor, mr mister, col colonel, capt captain, sgt sergeant, st saint';

const STANDARD: ReadonlyMap<string, string> = new Map([
  ...UNITS.split(' ').map((word, i) => [word, `${i}`] as const),
  ...TENS.split(' ').map((word, i) => [word, `${i + 2}0`] as const),
  ...ORDINALS.split(' ').map((word, i) => [word, `${i + 1}${['st', 'nd', 'rd'][i] ?? 'th'}`] as const),
  ...`${BEARINGS}, u up, d down, ${TITLES}`.split(', ').map((pair) => pair.split(' ') as [string, string]),
  ['hundred', '100'],
]);

/** The one word that two make: "twenty one", "north east". */
function joined(before: string, word: string): string | undefined {
  if (/^(north|south)$/.test(before) && /^(east|west)$/.test(word)) return before + word;
  if (/^[1-9]$/.test(before) && word === '100') return `${before}00`;
  const fits =
    /^[1-9]\d?0$/.test(before) && /^[1-9]\d?$/.test(word) && before.endsWith('0'.repeat(word.length));
  return fits ? before.slice(0, -word.length) + word : undefined;
}

/** Numbers as digits, and directions and titles in full. */
export function standardSpelling(words: readonly string[]): readonly string[] {
  if (!words.some((word) => STANDARD.has(word) || word === 'north' || word === 'south')) return words;
  const spelt: string[] = [];
  for (const [at, typed] of words.entries()) {
    if (typed === 'and' && words[at - 1] === 'hundred' && STANDARD.has(words[at + 1] ?? '')) continue;
    const word = STANDARD.get(typed) ?? typed;
    const both = /^\d/.test(typed) ? undefined : joined(spelt.at(-1) ?? '', word);
    if (both) spelt.pop();
    spelt.push(both ?? word);
  }
  return spelt;
}

const ROMAN = /(?<=\S )(?=[IVX])(X{0,3})(IX|IV|V?I{0,3})(?= |$)/g;

/** "volume 3" for "volume III". Only an author's capitals tell a numeral from a word. */
export function withoutNumerals(name: string): string {
  if (!/ [IVX]/.test(name)) return name;
  return name.replace(ROMAN, (_, tens: string, units: string) =>
    String(tens.length * 10 + ' I II III IV V VI VII VIII IX'.split(' ').indexOf(units)),
  );
}

/** Of a word in its standard spelling. */
export const numberFrom = (word = ''): number | undefined => (/^\d+$/.test(word) ? Number(word) : undefined);

/** The place in a row of `length` that a word in its standard spelling gives, from 1. */
export function ordinalFrom(word: string | undefined, length: number): number | undefined {
  if (word === 'last' || word === 'latter') return length;
  if (word === 'former') return 1;
  return numberFrom(/^(\d+)(st|nd|rd|th)$/.exec(word ?? '')?.[1]);
}

export const ordinalWord = (place: number): string =>
  ORDINALS.split(' ')[place - 1] ??
  `${place}${(place % 100 > 20 && ['', 'st', 'nd', 'rd'][place % 10]) || 'th'}`;
