// The awards and variations of a world. They have no ids, so a save knows each by its site: where it is written.
import type { Condition, Effect, TextPart, Variation } from '../../../schema/common.ts';
import { stateAt } from '../../../statechart/statechart.ts';
import { isObject } from '../../../util/json.ts';
import { asList, memoized } from '../../../util/lists.ts';
import type { AwardParams } from '../../../world/awards.ts';
import { due, type Puzzle } from '../../../world/puzzle.ts';
import { addressOf } from '../../../world/puzzle-chart.ts';
import { eachPart, siteOf } from '../../../world/sites.ts';
import type { World } from '../../../world/world.ts';

/** A transition, or a state's `entry` or `exit`. A text outside puzzles counts as a rule with nothing else in it. */
export interface Rule {
  /** A puzzle, a room, a thing and so on, such as `rooms.hall`. */
  readonly owner: string;
  readonly state: readonly string[];
  /** Outside puzzles, the keys that lead from the owner to the text. */
  readonly event: string;
  readonly guard?: Condition | undefined;
  /** The full names of the states that it leads to. */
  readonly targets: readonly string[];
  readonly effects: readonly Effect[];
}

interface Written {
  /** Its position, which is its name while a game runs. */
  readonly key: string;
  readonly rule: Rule;
}

export interface AwardSite extends Written {
  readonly params: AwardParams;
}

export interface VariationSite extends Written {
  readonly variation: Variation;
  /** The guards of the choices that it is in. */
  readonly conditions: readonly Condition[];
  /** The parts of its text on either side of it. */
  readonly neighbours: readonly (TextPart | undefined)[];
}

export type Site = AwardSite | VariationSite;

/** Each rule, with the name under which its effects are due. */
function rulesOf({ id, chart }: Puzzle): [string, Rule][] {
  const owner = `puzzles.${id}`;
  const ofStates = chart.states.flatMap(({ name, path, config }) =>
    (['entry', 'exit'] as const).map((event): [string, Rule] => [
      `${name}|${event}`,
      { owner, state: path, event, targets: event === 'entry' ? [name] : [], effects: asList(config[event]) },
    ]),
  );
  const ofTransitions = chart.transitions.map(({ address, config, targets }): [string, Rule] => [
    `${id}.${addressOf(address)}`,
    {
      owner,
      state: address.source,
      event: address.event,
      guard: config.guard,
      targets: targets.map((target) => stateAt(chart, target).name),
      effects: asList(config.actions),
    },
  ]);
  return [...ofStates, ...ofTransitions];
}

export const awardSites = memoized((world: World): AwardSite[] =>
  world.puzzles.flatMap(rulesOf).flatMap(([where, rule]) =>
    due(rule.effects, where)
      .filter(({ type }) => type === 'award')
      .map(({ site, params }) => ({ key: site, rule, params: params as AwardParams })),
  ),
);

/** The keys that only say where in a text a part is. */
const isWithinText = (key: string): boolean => /^(\d+|then|else|oneOf)$/.test(key);

function ruleAround(path: readonly string[]): Rule {
  const event = path.slice(2).filter((key) => !isWithinText(key));
  const owner = path[0] === 'intro' ? 'intro' : path.slice(0, 2).join('.');
  return { owner, state: [], event: owner === 'intro' ? '' : event.join('.'), targets: [], effects: [] };
}

function variationsIn(
  world: World,
  root: object,
  ruleAt: (path: readonly string[]) => Rule,
): VariationSite[] {
  const found: VariationSite[] = [];
  const around: Record<string, unknown>[] = [];
  eachPart(root, (part, path) => {
    around.length = path.length;
    if (Array.isArray(part.oneOf)) {
      const [parent, index] = [around.at(-1), Number(path.at(-1))];
      found.push({
        key: siteOf(world, part),
        rule: ruleAt(path),
        variation: part as unknown as Variation,
        conditions: around.flatMap((one) => (isObject(one.if) ? [one.if as unknown as Condition] : [])),
        neighbours: Array.isArray(parent) ? ([parent[index - 1], parent[index + 1]] as TextPart[]) : [],
      });
    }
    around.push(part);
  });
  return found;
}

export const variationSites = memoized((world: World): VariationSite[] => {
  const all = [
    ...variationsIn(world, { ...world.definition, puzzles: undefined }, ruleAround),
    ...world.puzzles.flatMap(rulesOf).flatMap(([, rule]) => variationsIn(world, rule.effects, () => rule)),
  ];
  // One object that is used in several texts is one variation.
  return [...new Map(all.map((site) => [site.key, site])).values()];
});
