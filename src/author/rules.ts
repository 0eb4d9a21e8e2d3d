// Every rule of a world, with the ids that it names: each transition, each state's entry and exit, and outside the
// puzzles each guard and each key that ties one thing to another.
import { guardWords } from '../puzzle/guard.ts';
import { effectWords } from '../puzzle/vocabulary.ts';
import { condition, effects, type Condition } from '../schema/common.ts';
import type { Refers } from '../schema/schema.ts';
import { worldSchema } from '../schema/world.ts';
import { stateAt } from '../statechart/statechart.ts';
import { asList, memoized } from '../util/lists.ts';
import { truncate } from '../util/truncate.ts';
import { mapParts, mentionsIn, type Mention } from '../world-file/map-parts.ts';
import { transitionName, type PuzzleState } from '../world/puzzle-chart.ts';
import type { Puzzle } from '../world/puzzle.ts';
import { isOfKind, type World } from '../world/world.ts';
import type { Subject } from './subjects.ts';

export interface Rule {
  readonly words: string;
  /** The keys that lead to it in the world's definition. */
  readonly path: readonly string[];
  readonly mentions: readonly Mention[];
  /** For a rule of a puzzle, the state that has it. */
  readonly state?: { readonly puzzle: Puzzle; readonly path: string };
}

const LONGEST_TEXT = 30;
/** Where a thing starts and where an exit leads are no rules. */
const TYING_KEYS = ['key', 'door', 'accepts', 'keeps', 'rooms'];

function puzzleRules(puzzle: Puzzle, place: number): Rule[] {
  const { chart } = puzzle;
  const pathTo = ({ path }: PuzzleState): string[] => [
    'puzzles',
    `${place}`,
    ...path.flatMap((key) => ['states', key]),
  ];
  const ruleIn = (
    state: PuzzleState,
    name: string,
    keys: string[],
    guard: Condition | undefined,
    actions: PuzzleState['config']['entry'],
    arrow = '',
  ): Rule => {
    const done = asList(actions).map((one) =>
      effectWords(one).replace(/"(.*)"$/s, (_, text: string) => `"${truncate(text, LONGEST_TEXT)}"`),
    );
    return {
      words: `${name}${guard ? ` [${guardWords(guard)}]` : ''}${arrow}${done.length > 0 ? ` / ${done.join(', ')}` : ''}`,
      path: [...pathTo(state), ...keys],
      mentions: [...mentionsIn(guard, condition), ...mentionsIn(actions, effects)],
      state: { puzzle, path: state.path.join('.') },
    };
  };
  return chart.states.flatMap((state) => [
    ...(['entry', 'exit'] as const)
      .filter((when) => state.config[when])
      .map((when) => ruleIn(state, `${state.name}: ${when}`, [when], undefined, state.config[when])),
    ...chart.transitions
      .filter(({ source }) => source === state.index)
      .map((transition) => {
        const { trigger, key, rank, config, targets, address } = transition;
        const keys = [
          ...(trigger === 'event' ? ['on'] : trigger === 'after' ? ['after'] : []),
          key,
          `${rank}`,
        ];
        const entered = targets.map((target) => stateAt(chart, target));
        const arrow = entered.length > 0 ? ` → ${entered.map(({ path }) => path.join('.')).join(', ')}` : '';
        const rule = ruleIn(
          state,
          transitionName(puzzle.id, address),
          keys,
          config.guard,
          config.actions,
          arrow,
        );
        return {
          ...rule,
          mentions: [
            ...rule.mentions,
            ...entered.map(({ name }) => ({ refers: 'state', id: name }) as const),
          ],
        };
      }),
  ]);
}

function otherRules({ definition }: World): Rule[] {
  const rules = new Map<string, Rule>();
  mapParts({ ...definition, puzzles: undefined }, worldSchema, (part, schema, keys) => {
    const path = keys.map(String);
    const isGuard = schema === condition;
    const isTie =
      path.length > 2 && TYING_KEYS.includes(path.at(-1) ?? '') && typeof keys.at(-1) === 'string';
    const mentions = isGuard || isTie ? mentionsIn(part, schema) : [];
    const name = keys.filter((key) => typeof key === 'string').join('.');
    const words = isGuard ? `${name} [${guardWords(part as Condition)}]` : name;
    // The parts of a guard come before the whole, which then takes their place.
    if (isGuard)
      for (const key of rules.keys()) if (key.startsWith(`${path.join('\n')}\n`)) rules.delete(key);
    if (mentions.length > 0) rules.set(path.join('\n'), { words, path, mentions });
    return part;
  });
  return [...rules.values()];
}

const rulesOf = memoized((world: World): Rule[] => [
  ...otherRules(world),
  ...world.puzzles.flatMap(puzzleRules),
]);

const OWN_NAMES: readonly Refers[] = ['verb', 'counter', 'state', 'ending', 'kind'];

function isOf(subject: Subject, { refers, id }: Mention): boolean {
  switch (subject.kind) {
    case 'puzzle':
    case 'state':
      return refers === 'state' && `${id}.`.startsWith(`${subject.id}.`);
    case 'counter':
    case 'ending':
      return refers === subject.kind && id === subject.id;
    default:
      if (
        subject.kind === 'thing' &&
        (refers === 'kind' || refers === 'thingOrKind') &&
        isOfKind(subject, id)
      )
        return true;
      return id === subject.id && !OWN_NAMES.includes(refers);
  }
}

/** Those that name it or its kind, and for a puzzle or a state its own too. */
export function rulesAbout(world: World, subject: Subject): Rule[] {
  const isOwn = ({ state }: Rule): boolean =>
    state !== undefined && isOf(subject, { refers: 'state', id: `${state.puzzle.id}.${state.path}` });
  return rulesOf(world).filter((rule) => isOwn(rule) || rule.mentions.some((one) => isOf(subject, one)));
}
