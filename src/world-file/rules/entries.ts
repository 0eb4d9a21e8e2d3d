// Guards and effects that name real things, but ask of them what they cannot do.
import { leavesOf } from '../../puzzle/conditions.ts';
import { guardEntry, type Entry, type ParamsFault } from '../../puzzle/guard.ts';
import { changesOf, effectEntry } from '../../puzzle/vocabulary.ts';
import type { Condition, Effect } from '../../schema/common.ts';
import type { RoomDefinition } from '../../schema/world.ts';
import { quote } from '../../text/english.ts';
import { entryOf } from '../../util/lists.ts';
import { isEnterable } from '../../world/world.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import type { Uses } from '../reading/reader.ts';
import type { Position } from '../reading/tree.ts';
import { A_KIND, doorsIn, type RuleContext } from './names.ts';
import { checkHolder } from './things.ts';

/** `when` finishes "there is none …". */
export function warnOfActionGuards(
  guard: Condition | undefined,
  when: string,
  diagnostics: Diagnostics,
): void {
  for (const part of leavesOf(guard))
    if (guardEntry(part).needsAction)
      diagnostics.warn(
        diagnostics.at(part),
        `"${part.type}" asks about an action, and there is none ${when}, so it never holds.`,
      );
}

export function checkDarkness({ dark }: RoomDefinition, diagnostics: Diagnostics): void {
  if (typeof dark !== 'object') return;
  warnOfActionGuards(dark, 'when darkness is decided', diagnostics);
  for (const part of leavesOf(dark))
    if (part.type === 'dark')
      diagnostics.error(
        diagnostics.at(part),
        'Whether a room is dark cannot depend on "dark": that is the question being asked.',
      );
}

function checkMove(context: RuleContext, thing: string, place: string, where: Position): void {
  const { kinds, diagnostics } = context;
  const [moved, to] = [kinds.get(thing), kinds.get(place)];
  if (!moved || !to || to === 'room' || to === 'exit') return;
  const onlyInRooms = `People can only be in rooms, and ${quote(place)} is ${A_KIND[to]}.`;
  switch (moved) {
    case 'thing':
      if (thing === place) diagnostics.error(where, `${quote(thing)} cannot be put inside itself.`);
      else checkHolder(context, place, where);
      return;
    case 'player':
      if (to === 'nowhere')
        diagnostics.error(
          where,
          'The player cannot be taken out of the world. To finish the game, use "end".',
        );
      else if (!isEnterable(entryOf(context.world.things, place) ?? {}))
        diagnostics.error(where, onlyInRooms);
      return;
    case 'person':
      if (to !== 'nowhere') diagnostics.error(where, onlyInRooms);
      return;
    default:
      // It cannot be moved at all, which `checkMentions` reports.
      return;
  }
}

export function checkEntries(context: RuleContext, { guards, effects }: Uses): void {
  const { world, diagnostics } = context;
  function paramAt(entry: Condition | Effect, { at, atKey }: Pick<ParamsFault, 'at' | 'atKey'>): Position {
    if (atKey !== undefined) return diagnostics.atKey(entry.params as object, atKey);
    return at !== undefined && typeof entry.params === 'object'
      ? diagnostics.at(entry.params as object, at)
      : diagnostics.at(entry, 'params');
  }
  function check(entry: Condition | Effect, rules: Entry<unknown>): void {
    for (const fault of rules.faults?.(entry.params, world) ?? []) {
      const where = paramAt(entry, fault);
      if (diagnostics.isValid(where)) diagnostics[fault.severity ? 'warn' : 'error'](where, fault.message);
    }
  }
  for (const guard of guards) check(guard, guardEntry(guard));
  for (const effect of effects) {
    check(effect, effectEntry(effect));
    for (const change of changesOf(effect))
      if (change.kind === 'move') checkMove(context, change.thing, change.to, paramAt(effect, change));
  }
}

export function warnOfUnused({ world, changes, diagnostics }: RuleContext): void {
  const named = (wanted: 'end' | 'reveal'): Set<unknown> =>
    new Set(changes.flatMap((change) => (change.kind === wanted ? change.id : [])));
  const [ended, revealed, endings] = [named('end'), named('reveal'), world.endings ?? {}];
  for (const id of Object.keys(endings))
    if (!ended.has(id))
      diagnostics.warn(diagnostics.atKey(endings, id), `No "end" effect leads to the ending ${quote(id)}.`);
  for (const door of doorsIn(world))
    if (door.hidden && door.id && !revealed.has(door.id))
      diagnostics.warn(
        diagnostics.at(door, 'id'),
        `No "reveal" effect shows the hidden exit ${quote(door.id)}.`,
      );
}
