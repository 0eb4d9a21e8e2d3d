// What a world must obey beyond its schema. The engine relies on all of it.
// The definition may hold the reader's placeholders: an empty id has been reported, and is passed over.
import { changesOf } from '../../puzzle/vocabulary.ts';
import type { WorldDefinition } from '../../schema/world.ts';
import { chartOf } from '../../world/puzzle-chart.ts';
import type { Diagnostics } from '../reading/diagnostics.ts';
import type { Uses } from '../reading/reader.ts';
import { checkDevices } from './devices.ts';
import { checkEntries, warnOfActionGuards, warnOfUnused } from './entries.ts';
import { checkExits, warnOfUnreachableRooms } from './exits.ts';
import { warnOfAbsentees, warnOfReplies } from './idle.ts';
import { checkMentions } from './mentions.ts';
import { checkSlots } from './messages.ts';
import { declareIds } from './names.ts';
import { checkPuzzles } from './puzzles.ts';
import { checkThings } from './things.ts';
import { warnOfUntypableTopics } from './topics.ts';
import { checkNames, checkSynonyms, checkTools, checkVerbs } from './words.ts';

export function applyRules(world: WorldDefinition, uses: Uses, diagnostics: Diagnostics): void {
  const charts = (world.puzzles ?? []).map(chartOf);
  const kinds = declareIds(world, diagnostics);
  const context = { world, kinds, changes: changesOf(uses.effects), diagnostics };
  checkMentions(context, charts, uses.mentions);
  // A thing with another's id has been reported, and must not be mistaken for that other.
  for (const id of Object.keys(world.things ?? {})) if (kinds.get(id) !== 'thing') delete world.things?.[id];
  warnOfUnreachableRooms(context);
  checkExits(context);
  checkThings(context);
  checkNames(world, diagnostics);
  const verbs = checkVerbs(world, diagnostics);
  checkSynonyms(world, verbs, diagnostics);
  checkTools(world, verbs, diagnostics);
  checkEntries(context, uses);
  for (const doom of Object.values(world.dooms ?? {})) warnOfActionGuards(doom, 'in a doom', diagnostics);
  checkPuzzles(context, charts, verbs);
  checkDevices(context, charts, verbs);
  checkSlots(uses, verbs, diagnostics);
  if (diagnostics.hasErrors) return;
  warnOfUnused(context);
  warnOfReplies(world, verbs, diagnostics);
  warnOfAbsentees(context);
  warnOfUntypableTopics(world, uses.guards, diagnostics);
}
