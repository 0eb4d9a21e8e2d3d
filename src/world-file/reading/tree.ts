// The syntax tree of a world, before the schema is applied. A file and an object in memory both become one.
import { withCommas, WORLD_LIMITS } from './limits.ts';

export interface Position {
  readonly parent: Position | undefined;
  /** In its parent. */
  readonly key: string | number;
  /** In the file's text, of the value and of its key. */
  readonly offset: number;
  readonly keyOffset: number;
}

export type SourceNode = Position &
  (
    | { readonly kind: 'empty' | 'code' }
    /** Numbers and flags are words too, so that a room called `1.10` or `no` keeps its name. */
    | { readonly kind: 'word'; readonly text: string; readonly mayBeNull?: boolean }
    | { readonly kind: 'list' | 'keys'; readonly children: SourceNode[] }
  );

/** Ends the reading: the rest is too big, or cannot be trusted. */
export class FatalFault extends Error {
  constructor(
    message: string,
    readonly where: Position,
  ) {
    super(message);
  }
}

export const positionAt = (offset: number): Position => ({
  parent: undefined,
  key: '',
  offset,
  keyOffset: offset,
});

export function pathOf({ parent, key }: Position): (string | number)[] {
  return parent ? [...pathOf(parent), key] : [];
}

export const TOO_DEEP = `This is nested too deeply. The limit is ${WORLD_LIMITS.nesting} levels.`;

/** Returns a function to call for each value of one tree. */
export function sizeGuard(): (where: Position, depth: number) => void {
  let values = 0;
  return (where, depth) => {
    if (depth > WORLD_LIMITS.nesting) throw new FatalFault(TOO_DEEP, where);
    if (++values > WORLD_LIMITS.values)
      throw new FatalFault(
        `The world is too big. The limit is ${withCommas(WORLD_LIMITS.values)} values.`,
        where,
      );
  };
}

export function treeOfValue(root: unknown): SourceNode {
  const guard = sizeGuard();
  function convert(
    value: unknown,
    parent: Position | undefined,
    key: string | number,
    depth: number,
  ): SourceNode {
    const where = { parent, key, offset: 0, keyOffset: 0 };
    guard(where, depth);
    if (value === undefined || value === null) return { ...where, kind: 'empty' };
    if (typeof value === 'string' || typeof value === 'number' || typeof value === 'boolean')
      return { ...where, kind: 'word', text: String(value) };
    if (typeof value !== 'object') return { ...where, kind: 'code' };
    const isList = Array.isArray(value);
    const children: SourceNode[] = [];
    const node: SourceNode = { ...where, kind: isList ? 'list' : 'keys', children };
    for (const [name, child] of Object.entries(value))
      if (child !== undefined) children.push(convert(child, node, isList ? Number(name) : name, depth + 1));
    return node;
  }
  return convert(root, undefined, '', 0);
}
