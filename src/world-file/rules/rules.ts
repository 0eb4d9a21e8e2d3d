// What a world must obey beyond its shape. The engine relies on all of it.
// The definition may hold the reader's stand-ins: an empty id has been reported, and is passed over.
import type { WorldDefinition } from '../../format/world.ts';
import type { Mention } from '../reader.ts';
import type { Report } from '../report.ts';
import { checkMentions, declareIds } from './names.ts';

export function applyRules(world: WorldDefinition, mentions: readonly Mention[], report: Report): void {
  const kinds = declareIds(world, report);
  checkMentions(world, kinds, mentions, report);
}
