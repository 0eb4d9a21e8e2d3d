import { leavesOf, namedBy, reads } from '../../puzzle/conditions.ts';
import { guardEntry } from '../../puzzle/guard.ts';
import { effectEntry } from '../../puzzle/vocabulary.ts';
import { counted, quote } from '../../text/english.ts';
import { asList, entryOf } from '../../util/lists.ts';
import { flagsOf, MOST_NAMES, namesIn } from '../../world/compile-nouns.ts';
import { hasNoAction, type PuzzleChart } from '../../world/puzzle-chart.ts';
import { standInsIn } from '../../world/stand-ins.ts';
import { isEnterable } from '../../world/world.ts';
import { slotsFilled } from './idle.ts';
import type { RuleContext } from './names.ts';
import type { Verbs } from './words.ts';

// Doors, vessels, chance, and the words that stand for something else.

function checkDoors({ world, diagnostics }: RuleContext): void {
  for (const [from, { exits = {} }] of Object.entries(world.rooms)) {
    for (const exit of Object.values(exits).filter((one) => typeof one === 'object')) {
      if (exit.unlisted && !exit.if)
        diagnostics.warn(
          diagnostics.atKey(exit, 'unlisted'),
          'An exit is unlisted only while its "if" fails, and this one has none.',
        );
      const door = entryOf(world.things, exit.door);
      if (!door || exit.door === undefined) continue;
      const fault = (message: string): void =>
        diagnostics.error(diagnostics.at(exit, 'door'), `${quote(exit.door ?? '')} ${message}`);
      if (!flagsOf(door).open) fault('cannot be a door, as it cannot be opened. Give it "openable: true".');
      else if (door.container ?? door.supporter ?? isEnterable(door))
        fault('is a door, so it cannot also hold things or be entered. Make it two things.');
      else if (
        door.in !== undefined &&
        ![from, exit.to, 'nowhere'].includes(door.in) &&
        diagnostics.isValid(diagnostics.at(door, 'in'))
      )
        fault(`is a door here, but starts in ${quote(door.in)}. Remove its "in": a door is on both sides.`);
    }
  }
}

function checkVessels({ world: { things = {} }, diagnostics }: RuleContext): void {
  const loads = new Map<string | undefined, number>();
  for (const { in: place } of Object.values(things)) loads.set(place, (loads.get(place) ?? 0) + 1);
  for (const [id, thing] of Object.entries(things)) {
    for (const key of ['capacity', 'accepts'] as const)
      if (thing[key] !== undefined && !thing.container && !thing.supporter)
        diagnostics.error(
          diagnostics.atKey(thing, key),
          `${quote(id)} has "${key}", but cannot hold things. Give it "container: true" or "supporter: true".`,
        );
    if (thing.transparent && !thing.container)
      diagnostics.warn(
        diagnostics.atKey(thing, 'transparent'),
        `"transparent" does nothing, as ${quote(id)} is no container. Give it "container: true".`,
      );
    const load = loads.get(id) ?? 0;
    if (load > (thing.capacity ?? Infinity))
      diagnostics.error(
        diagnostics.at(thing, 'capacity'),
        `${quote(id)} starts with ${counted(load, 'thing')} in it, but its "capacity" is ${thing.capacity}.`,
      );
  }
}

function checkChangingNames({ world: { things = {}, rooms }, diagnostics }: RuleContext): void {
  for (const named of [...Object.values(things), ...Object.values(rooms)])
    if (namesIn(named.name).length > MOST_NAMES)
      diagnostics.error(
        diagnostics.at(named, 'name'),
        `This name can be read in more than ${MOST_NAMES} ways. Give it fewer choices.`,
      );
}

/** These are asked again whenever anything changes, and must give the same answer until something does. */
function checkChance({ world, diagnostics }: RuleContext, charts: readonly PuzzleChart[]): void {
  const steady = [
    ...charts.flatMap(({ transitions }) =>
      transitions
        .filter(({ trigger }) => trigger === 'always' || trigger === 'done')
        .map(({ config }) => config.guard),
    ),
    ...Object.values(world.rooms).flatMap(({ dark, exits = {} }) => [
      typeof dark === 'object' ? dark : undefined,
      ...Object.values(exits).map((exit) =>
        typeof exit === 'object' && exit.unlisted ? exit.if : undefined,
      ),
    ]),
    ...Object.values(world.dooms ?? {}),
  ];
  for (const leaf of steady.flatMap(leavesOf))
    if (reads(leaf, 'luck'))
      diagnostics.error(
        diagnostics.at(leaf),
        `"${leaf.type}" needs a moment to happen at, and this is asked all the time. Draw on "tick", or on an action, and change a state.`,
      );
}

function warnOfMissingObjects(
  { kinds, diagnostics }: RuleContext,
  charts: readonly PuzzleChart[],
  verbs: Verbs,
): void {
  for (const transition of charts.flatMap(({ transitions }) => transitions)) {
    const { event, config, address } = transition;
    const verb = /^(try|did)\./.test(event) ? verbs.get(event.slice(4)) : undefined;
    if (!hasNoAction(transition) && !verb) continue;
    const isLacking = (word: string): boolean =>
      word !== 'here' &&
      !kinds.has(word) &&
      !(verb && slotsFilled(verb).includes(word === 'X' ? 'thing' : 'second'));
    const rules = [
      ...leavesOf(config.guard).map((one) => [one, guardEntry(one)] as const),
      ...asList(config.actions).map((one) => [one, effectEntry(one)] as const),
    ];
    for (const [rule, entry] of rules)
      for (const word of standInsIn(entry, rule.params).filter(isLacking))
        diagnostics.warn(
          diagnostics.at(rule),
          `${word} stands for an object of the action, and there is ${verb ? 'no such object' : 'none'} in "${address.event}".`,
        );
  }
}

/** To sit on a chair is to enter it, so "did.sit" hears only of things that cannot be entered. */
function warnOfPostures({ world, diagnostics }: RuleContext, charts: readonly PuzzleChart[]): void {
  for (const { event, config } of charts.flatMap(({ transitions }) => transitions)) {
    if (!/^did\.(sit|lie|stand)$/.test(event) || !config.guard) continue;
    const seats = namedBy(config.guard, 'thing', world);
    if (seats.length > 0 && seats.every((id) => isEnterable(entryOf(world.things, id) ?? {})))
      diagnostics.warn(
        diagnostics.at(config, 'guard'),
        `"${event}" never happens to what is enterable, as it stands for "enter". Use "did.enter".`,
      );
  }
}

export function checkDevices(context: RuleContext, charts: readonly PuzzleChart[], verbs: Verbs): void {
  checkDoors(context);
  checkVessels(context);
  checkChangingNames(context);
  checkChance(context, charts);
  warnOfMissingObjects(context, charts, verbs);
  warnOfPostures(context, charts);
}
