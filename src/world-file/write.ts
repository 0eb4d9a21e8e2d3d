import { Document, isScalar, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import type { Effect } from '../schema/common.ts';
import { worldSchema, type WorldDefinition } from '../schema/world.ts';
import { withControlsEscaped } from '../text/printable.ts';
import { mapParts } from './map-parts.ts';

/** Takes a guard or an effect whose params are already in the short form. */
function shortEntry({ type, params }: Effect): object {
  const parts = type === 'all' ? (params as object[]) : [];
  // Several keys mean "all", but a key can be written only once, and an "all" among them would be flattened.
  const merged = Object.assign({}, ...parts) as object;
  const areSingle = parts.every((part) => Object.keys(part).length === 1);
  const canMerge =
    parts.length > 1 && areSingle && Object.keys(merged).length === parts.length && !('all' in merged);
  return canMerge ? merged : { [type]: params };
}

const ON_ONE_LINE = new Set([
  'guard',
  'if',
  'dark',
  'exits',
  'place',
  'set',
  'count',
  'redirect',
  'behave',
  'award',
  'meta',
]);
const SECTIONS = new Set([
  'player',
  'details',
  'rooms',
  'things',
  'people',
  'counters',
  'verbs',
  'synonyms',
  'messages',
  'endings',
  'dooms',
  'puzzles',
]);

const isShort = (node: YAMLMap | YAMLSeq): boolean => JSON.stringify(node).length <= 70;

/** The world as an author would write it. Read back, it is the same definition. */
export function worldText(definition: WorldDefinition, format: 'yaml' | 'json'): string {
  const short = mapParts(definition, worldSchema, (part, { kind }) =>
    kind === 'entry' ? shortEntry(part as Effect) : part,
  );
  if (format === 'json') return `${withControlsEscaped(JSON.stringify(short, undefined, 2))}\n`;
  const document = new Document(short, { aliasDuplicateObjects: false });
  visit(document, {
    Scalar(_, node) {
      if (typeof node.value === 'string' && withControlsEscaped(node.value) !== node.value)
        node.type = 'QUOTE_DOUBLE';
    },
    Seq(_, node) {
      if (node.items.every((item) => isScalar(item)) && isShort(node)) node.flow = true;
    },
    Pair(_, { key, value }, path) {
      if (!isScalar(key) || isScalar(value)) return;
      const node = value as YAMLMap | YAMLSeq;
      if (ON_ONE_LINE.has(String(key.value)) && isShort(node)) node.flow = true;
      if (path.length === 2 && SECTIONS.has(String(key.value))) key.spaceBefore = true;
    },
  });
  return withControlsEscaped(document.toString({ lineWidth: 110 }));
}
