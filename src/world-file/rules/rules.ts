// What a world must obey beyond its shape. The engine relies on all of it.
// The definition may hold the reader's stand-ins: an empty id has been reported, and is passed over.
import type { WorldDefinition } from '../../schema/world.ts';
import type { Uses } from '../reader.ts';
import type { Report } from '../report.ts';
import { checkEffects, checkGuards, warnOfUnused } from './entries.ts';
import { checkExits, warnOfUnreachableRooms } from './exits.ts';
import { warnOfIdleNouns } from './idle.ts';
import { checkMentions, declareIds } from './names.ts';
import { checkPuzzles } from './puzzles.ts';
import { checkThings } from './things.ts';
import { checkNames, checkSynonyms, checkTools, checkVerbs } from './words.ts';

export function applyRules(world: WorldDefinition, uses: Uses, report: Report): void {
  const kinds = declareIds(world, report);
  checkMentions(world, kinds, uses.mentions, report);
  // A thing with another's id has been reported, and must not be mistaken for that other.
  for (const id of Object.keys(world.things ?? {})) if (kinds.get(id) !== 'thing') delete world.things?.[id];
  warnOfUnreachableRooms(world, uses.effects, report);
  checkExits(world, report);
  checkThings(world, kinds, report);
  checkNames(world, report);
  const verbs = checkVerbs(world, report);
  checkSynonyms(world, verbs, report);
  checkTools(world, verbs, report);
  checkGuards(world, uses.guards, report);
  checkEffects(world, kinds, uses.effects, report);
  checkPuzzles(world, verbs, report);
  warnOfUnused(world, uses.effects, report);
  warnOfIdleNouns(world, uses.effects, report);
}
