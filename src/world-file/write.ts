import { Document, isScalar, visit, type YAMLMap, type YAMLSeq } from 'yaml';
import { assume } from '../assume.ts';
import type { WorldDefinition } from '../schema/world.ts';
import { withControlsEscaped } from '../text/printable.ts';
import { optionFor, WORLD_SHAPE, type Shape, type ShapeOf } from './shape.ts';

interface Entry {
  readonly type: string;
  readonly params: unknown;
}

function shortEntry({ type, params }: Entry, shape: ShapeOf<'entry'>): Record<string, unknown> {
  const parts = type === 'all' ? (params as Entry[]) : [];
  // Several keys mean "all", but a key can be written only once, and an "all" among them would be flattened.
  const types = new Set(parts.map((part) => part.type));
  if (types.size > 1 && types.size === parts.length && !types.has('all'))
    return Object.fromEntries(parts.flatMap((part) => Object.entries(shortEntry(part, shape))));
  return { [type]: shortForm(params, assume(shape.fields.get(type), type).shape) };
}

function shortForm(value: unknown, shape: Shape): unknown {
  if (typeof value !== 'object' || value === null) return value;
  const mapped = (shapeAt: (key: string) => Shape): unknown =>
    Object.fromEntries(
      Object.entries(value).flatMap(([key, inner]) =>
        inner === undefined ? [] : [[key, shortForm(inner, shapeAt(key))]],
      ),
    );
  switch (shape.kind) {
    case 'either':
      return shortForm(value, assume(optionFor(shape, Array.isArray(value) ? 'list' : 'keys'), 'form'));
    case 'list':
      return (value as unknown[]).map((item) => shortForm(item, shape.item));
    case 'table':
      return mapped(() => shape.value);
    case 'fields':
      return mapped((key) => assume(shape.fields.get(key), key).shape);
    case 'entry':
      return shortEntry(value as Entry, shape);
    default:
      return value;
  }
}

const ON_ONE_LINE = new Set([
  'guard',
  'if',
  'dark',
  'exits',
  'place',
  'set',
  'count',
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
  'endings',
  'puzzles',
]);

const isShort = (node: YAMLMap | YAMLSeq): boolean => JSON.stringify(node).length <= 70;

/** The world as an author would write it. Read back, it is the same definition. */
export function worldText(definition: WorldDefinition, format: 'yaml' | 'json'): string {
  const short = shortForm(definition, WORLD_SHAPE);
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
