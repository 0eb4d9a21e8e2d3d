// What a world must obey beyond its schema. The engine relies on all of it.
// The definition may hold the reader's stand-ins: an empty id has been reported, and is passed over.
import { changesOf } from '../../puzzle/vocabulary.ts';
import type { WorldDefinition } from '../../schema/world.ts';
import { chartOf } from '../../world/puzzle-chart.ts';
import type { Uses } from '../reading/reader.ts';
import type { Report } from '../reading/report.ts';
import { checkDevices } from './devices.ts';
import { checkEntries, warnOfActionGuards, warnOfUnused } from './entries.ts';
import { checkExits, warnOfUnreachableRooms } from './exits.ts';
import { warnOfAbsentees, warnOfReplies } from './idle.ts';
import { checkMentions, declareIds } from './names.ts';
import { checkPuzzles } from './puzzles.ts';
import { checkThings } from './things.ts';
import { checkNames, checkSynonyms, checkTools, checkVerbs } from './words.ts';

export function applyRules(world: WorldDefinition, uses: Uses, report: Report): void {
  const charts = (world.puzzles ?? []).map(chartOf);
  const kinds = declareIds(world, report);
  const subject = { world, kinds, changes: changesOf(uses.effects), report };
  checkMentions(subject, charts, uses.mentions);
  // A thing with another's id has been reported, and must not be mistaken for that other.
  for (const id of Object.keys(world.things ?? {})) if (kinds.get(id) !== 'thing') delete world.things?.[id];
  warnOfUnreachableRooms(subject);
  checkExits(subject);
  checkThings(subject);
  checkNames(world, report);
  const verbs = checkVerbs(world, report);
  checkSynonyms(world, verbs, report);
  checkTools(world, verbs, report);
  checkEntries(subject, uses);
  for (const doom of Object.values(world.dooms ?? {})) warnOfActionGuards(doom, 'in a doom', report);
  checkPuzzles(subject, charts, verbs);
  checkDevices(subject, charts, verbs, uses);
  if (report.hasErrors) return;
  warnOfUnused(subject);
  warnOfReplies(world, verbs, report);
  warnOfAbsentees(subject);
}
