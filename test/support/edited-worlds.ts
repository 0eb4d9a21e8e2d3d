// A world of awards and variations, and random edits to it that leave a game played so far just as it was.
import * as v from '../../src/puzzle/vocabulary.ts';

const THINGS = ['pearl', 'shell', 'coin', 'ring', 'horn', 'flute'];
const VERBS = ['take', 'drop', 'rub', 'shake'];
const WORDS = Array.from({ length: 400 }, (_, i) => `w${i}`);
const ORDERS = ['once', 'cycle', 'stopping'];

/** Each holds throughout, since nobody leaves the reef or touches the lamp. */
const TRUISMS = [v.inRoom('reef'), v.not(v.lit('lamp')), v.present('lamp'), v.not(v.visited('deep'))];

export function editor({ pick, chance, between, shuffled }) {
  const sentence = () => `${Array.from({ length: between(4, 7) }, () => pick(WORDS)).join(' ')}.`;
  const variation = () => ({ oneOf: Array.from({ length: between(2, 3) }, sentence), order: pick(ORDERS) });
  const text = () => shuffled([sentence(), ...Array.from({ length: between(0, 2) }, variation)]);
  const insert = (list, item) => list.splice(between(0, list.length), 0, item);
  const deeds = shuffled(VERBS.flatMap((verb) => THINGS.map((thing) => ({ verb, thing }))));
  const ruleFor = ({ verb, thing }) => ({
    verb,
    guards: [v.thingIs(thing)],
    points: pick([5, 5, 10, between(1, 20)]),
    text: chance(60) ? text() : undefined,
  });

  const played = deeds.splice(0, 14);
  const plan = {
    puzzles: ['finds', 'feats'].map((id, i) => ({ id, rules: played.slice(i * 5, i * 5 + 5).map(ruleFor) })),
    descriptions: { reef: text(), deep: text() },
  };
  // Whatever is dropped is taken first.
  const spare = deeds.filter(({ verb }) => verb !== 'take');
  const lineFor = ({ verb, thing }) =>
    verb === 'drop' ? `take ${thing}. drop ${thing}` : `${verb} ${thing}`;

  const rules = () => plan.puzzles.flatMap((puzzle) => puzzle.rules);
  const texts = () => [
    ...Object.values(plan.descriptions),
    ...rules().flatMap((rule) => (rule.text ? [rule.text] : [])),
  ];
  const variations = () => texts().flatMap((parts) => parts.filter((part) => part.oneOf));
  const reworded = (words) =>
    words.replace(/w\d+/, pick(WORDS)).replace(/\.$/, chance(50) ? ` ${pick(WORDS)}.` : '.');

  const edits = {
    addRule: () => spare.length > 0 && insert(pick(plan.puzzles).rules, ruleFor(spare.pop())),
    addExceptionAbove() {
      const { rules: list } = pick(plan.puzzles);
      const rule = Object.assign(pick(list), { hasException: true });
      const guards = [rule.guards[0], v.inRoom('deep'), v.lit('lamp')];
      list.unshift({ verb: rule.verb, guards, points: between(21, 30), text: [sentence()] });
    },
    removeRule() {
      const { rules: list } = pick(plan.puzzles);
      const rule = pick(list);
      // Its exception would be left, and nothing tells that from the rule with a longer guard.
      if (list.length > 1 && !rule.hasException) list.splice(list.indexOf(rule), 1);
    },
    reorderRules: () => plan.puzzles.forEach((puzzle) => (puzzle.rules = shuffled(puzzle.rules))),
    reorderPuzzles: () => plan.puzzles.reverse(),
    extendGuard: () => pick(rules()).guards.push(pick(TRUISMS)),
    changePoints: () => (pick(rules()).points = between(1, 20)),
    nameAward: () => (pick(rules()).reason ??= chance(50) ? 'X' : sentence()),
    rewordPlainText: () =>
      texts().forEach((parts) => parts.forEach((part, i) => part.oneOf || (parts[i] = sentence()))),
    rewordVariations: () => variations().forEach((one) => (one.oneOf = one.oneOf.map(reworded))),
    reorderText: () => texts().forEach((parts) => parts.splice(0, Infinity, ...shuffled(parts))),
    // It reads the same however often it has been shown, since a game from the start would have shown it.
    addVariation: () => insert(pick(texts()), { oneOf: [sentence()], order: pick(['cycle', 'stopping']) }),
    giveSubstates: () => (pick(plan.puzzles).isNested = true),
  };

  function puzzleOf({ id, rules: list, isNested }) {
    const on = {};
    for (const { verb, guards, points, reason, text: words } of list) {
      const actions = [...(words ? [v.say(words)] : []), v.award(points, reason)];
      (on[`did.${verb}`] ??= []).push({ guard: guards.length > 1 ? v.all(...guards) : guards[0], actions });
    }
    return {
      id,
      initial: 'open',
      states: { open: isNested ? { initial: 'calm', states: { calm: { on } } } : { on } },
    };
  }

  const world = () =>
    JSON.parse(
      JSON.stringify({
        id: 'reef',
        title: 'The Reef',
        player: { in: 'reef' },
        rooms: Object.fromEntries(
          Object.entries(plan.descriptions).map(([id, description]) => [id, { description }]),
        ),
        things: {
          lamp: { in: 'reef', lightable: true },
          ...Object.fromEntries(THINGS.map((id) => [id, { in: 'reef' }])),
        },
        puzzles: plan.puzzles.map(puzzleOf),
      }),
    );

  return {
    world,
    edits,
    /** Lines that set off none of the rules that an edit may add. */
    lines: Array.from({ length: 14 }, () => (chance(15) ? 'look' : lineFor(pick(played)))),
    everyLine: ['look', ...VERBS.flatMap((verb) => THINGS.map((thing) => `${verb} ${thing}`))],
  };
}
