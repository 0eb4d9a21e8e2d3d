// Guards and effects that name real things, but ask of them what they cannot do.
import { partsOf } from '../../puzzle/guards.ts';
import type { Condition, Effect } from '../../schema/vocabulary.ts';
import type { RoomDefinition, WorldDefinition } from '../../schema/world.ts';
import { wordsOf } from '../../text/words.ts';
import { flagsOf } from '../../world/compile-nouns.ts';
import { FLAGS, type Flag } from '../../world/world.ts';
import { quote, type Report } from '../report.ts';
import type { Position } from '../tree.ts';
import { A_KIND, doorsIn, type Kinds } from './names.ts';
import { checkHolder, entryOf } from './things.ts';

const TO_HAVE: Readonly<Record<Flag, string>> = {
  lit: 'lit. Give it "lightable: true".',
  open: 'opened. Give it "openable: true".',
  locked: 'locked. Give it a "key", or "locked: true" or "locked: false".',
  worn: 'worn. Give it "wearable: true".',
  switchedOn: 'switched on. Give it "switchable: true".',
};

const OF_AN_ACTION: ReadonlySet<string> = new Set([
  'verbIs',
  'thingIs',
  'secondIs',
  'topicIs',
  'directionIs',
  'headingTo',
  'cameFrom',
  'noExit',
]);

function checkFlag(world: WorldDefinition, id: string, flag: Flag, spot: Position, report: Report): void {
  const thing = entryOf(world.things, id);
  if (thing && !flagsOf(thing)[flag] && !thing[flag])
    report.error(spot, `${quote(id)} cannot be ${TO_HAVE[flag]}`);
}

/** `when` finishes "there is none …". */
export function warnOfActionGuards(guard: Condition | undefined, when: string, report: Report): void {
  for (const part of guard ? partsOf(guard) : [])
    if (OF_AN_ACTION.has(part.type))
      report.warn(
        report.at(part),
        `"${part.type}" asks about an action, and there is none ${when}, so it never holds.`,
      );
}

export function checkDarkness({ dark }: RoomDefinition, report: Report): void {
  if (typeof dark !== 'object') return;
  warnOfActionGuards(dark, 'when darkness is decided', report);
  for (const part of partsOf(dark))
    if (part.type === 'dark')
      report.error(
        report.at(part),
        'Whether a room is dark cannot depend on "dark": that is the question being asked.',
      );
}

export function checkGuards(world: WorldDefinition, guards: readonly Condition[], report: Report): void {
  for (const guard of guards) {
    const spot = report.at(guard, 'params');
    if (!report.isValid(spot)) continue;
    const flag = FLAGS.find((name) => name === guard.type);
    if (flag && typeof guard.params === 'string') checkFlag(world, guard.params, flag, spot, report);
    if (guard.type === 'topicIs') {
      for (const [topic, at] of report.each(guard, 'params', guard.params))
        if (wordsOf(topic).length === 0)
          report.error(at, `The topic ${quote(topic)} has no word that a player could type.`);
    }
    if (guard.type !== 'counter') continue;
    const { name, is, atLeast, atMost } = guard.params;
    const max = entryOf(world.counters, name)?.max ?? Infinity;
    if ((is ?? atLeast ?? atMost) === undefined)
      report.error(spot, 'A "counter" guard needs "is", "atLeast" or "atMost".');
    else if (Math.max(is ?? 0, atLeast ?? 0) > Math.min(is ?? max, atMost ?? max, max))
      report.warn(
        spot,
        `This never holds: the counter ${quote(name)} runs from 0 to ${max}, and no value fits.`,
      );
  }
}

function checkMove(
  world: WorldDefinition,
  kinds: Kinds,
  thing: string,
  place: string,
  spot: Position,
  report: Report,
): void {
  const [moved, to] = [kinds.get(thing), kinds.get(place)];
  if (!moved || !to || to === 'room' || to === 'exit') return;
  if (moved === 'player' && to === 'nowhere')
    report.error(spot, 'The player cannot be taken out of the world. To finish the game, use "end".');
  else if (moved === 'thing' && thing === place)
    report.error(spot, `${quote(thing)} cannot be put inside itself.`);
  else if (moved === 'thing') checkHolder(world, place, spot, report);
  else if (to !== 'nowhere' && (moved === 'person' || moved === 'player'))
    report.error(spot, `People can only be in rooms, and ${quote(place)} is ${A_KIND[to]}.`);
}

export function checkEffects(
  world: WorldDefinition,
  kinds: Kinds,
  effects: readonly Effect[],
  report: Report,
): void {
  for (const effect of effects) {
    const { type, params } = effect;
    const spot = report.at(effect, 'params');
    if (type === 'place') checkMove(world, kinds, params.thing, params.in, report.at(params, 'in'), report);
    if (type === 'remove') checkMove(world, kinds, params, 'nowhere', spot, report);
    if (type === 'behave' && params.person === 'player')
      report.error(
        report.at(params, 'person'),
        'The player cannot be given a behaviour. Name one of the "people".',
      );
    if (type === 'count' && params.by !== undefined && params.to !== undefined)
      report.error(report.atKey(params, 'to'), '"count" takes "by" or "to", but not both.');
    if (type !== 'set') continue;
    const flags = FLAGS.filter((flag) => params[flag] !== undefined);
    if (flags.length === 0 && report.isValid(spot))
      report.error(spot, `"set" needs something to change: ${FLAGS.join(', ')}.`);
    for (const flag of flags) checkFlag(world, params.thing, flag, report.atKey(params, flag), report);
  }
}

export function warnOfUnused(world: WorldDefinition, effects: readonly Effect[], report: Report): void {
  if (report.hasErrors) return;
  const named = (wanted: 'end' | 'reveal'): Set<unknown> =>
    new Set(effects.filter(({ type }) => type === wanted).map(({ params }) => params));
  const [ended, revealed, endings] = [named('end'), named('reveal'), world.endings ?? {}];
  for (const id of Object.keys(endings))
    if (!ended.has(id))
      report.warn(report.atKey(endings, id), `No "end" effect leads to the ending ${quote(id)}.`);
  for (const door of doorsIn(world))
    if (door.hidden && door.id && !revealed.has(door.id))
      report.warn(report.at(door, 'id'), `No "reveal" effect shows the hidden exit ${quote(door.id)}.`);
}
