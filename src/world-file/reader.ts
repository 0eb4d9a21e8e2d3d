// Reads a tree as a definition. What is wrong is reported and replaced by a stand-in of the right type,
// so that the rest is still read, and the rules can still run.
import type { Condition, Effect, Refers } from '../schema/vocabulary.ts';
import { guessAt, misfit, titleAt, unknownKey } from './complaints.ts';
import { keyOf, quote, type Report } from './report.ts';
import { optionFor, type Shape, type ShapeOf } from './shape.ts';
import { FLAG_WORDS, spelledAs } from './spelling.ts';
import type { Position, SourceNode } from './tree.ts';

export interface Mention {
  readonly refers: Refers;
  readonly id: string;
  readonly spot: Position;
}

/** What the rules look at wherever in the world it was written. */
export interface Uses {
  readonly mentions: Mention[];
  readonly guards: Condition[];
  readonly effects: Effect[];
}

type Part = readonly [key: string, value: unknown, spot: Position];

function standIn(shape: Shape): unknown {
  switch (shape.kind) {
    case 'word':
      return '';
    case 'number':
      return shape.most;
    case 'flag':
      return true;
    case 'oneOf':
      return shape.values[0];
    case 'list':
      return [];
    case 'table':
      return {};
    case 'either':
      return shape.options[0] && standIn(shape.options[0]);
    case 'fields':
      return Object.fromEntries(
        [...shape.fields].flatMap(([key, field]) => (field.required ? [[key, standIn(field.shape)]] : [])),
      );
    case 'entry':
      return shape.called === 'guard' ? { type: 'all', params: [] } : { type: 'end', params: '' };
  }
}

function takesWords(shape: Shape): boolean {
  if (shape.kind === 'list') return takesWords(shape.item);
  return shape.kind === 'word' || (shape.kind === 'either' && shape.options.some(takesWords));
}

function isBlank(node: SourceNode, shape: Shape): boolean {
  return node.kind === 'empty' || (node.kind === 'word' && node.mayBeNull === true && !takesWords(shape));
}

function scalarOf(text: string, shape: Shape): unknown {
  if (shape.kind === 'word') return text !== '' || shape.mayBeBlank ? text : undefined;
  if (shape.kind === 'flag') return FLAG_WORDS.get(text.toLowerCase());
  if (shape.kind === 'oneOf') return spelledAs(text, shape.values);
  if (shape.kind !== 'number' || !/^[-+]?\d+(\.0*)?$/.test(text)) return undefined;
  return Number(text) >= shape.least && Number(text) <= shape.most ? Number(text) + 0 : undefined;
}

export class Reader {
  readonly uses: Uses = { mentions: [], guards: [], effects: [] };

  constructor(private readonly report: Report) {}

  read(node: SourceNode, shape: Shape): unknown {
    switch (shape.kind) {
      case 'either':
        return this.#either(node, shape);
      case 'list':
        return this.#list(node, shape);
      case 'table':
        return this.#table(node, shape);
      case 'fields':
        return this.#fields(node, shape);
      case 'entry': {
        const entries = this.#entries(node, shape);
        if (entries.length === 1) return entries[0];
        return shape.called === 'guard'
          ? this.#entry('all', entries, node)
          : this.report.remember(entries, node, new Map());
      }
      default: {
        const value = node.kind === 'word' ? scalarOf(node.text.trim(), shape) : undefined;
        if (value === undefined) return this.#misfit(node, shape);
        if (shape.kind === 'word' && shape.refers && typeof value === 'string')
          this.uses.mentions.push({ refers: shape.refers, id: value, spot: node });
        return value;
      }
    }
  }

  #misfit(node: SourceNode, shape: Shape): unknown {
    this.report.error(node, misfit(node, shape));
    return standIn(shape);
  }

  #either(node: SourceNode, shape: ShapeOf<'either'>): unknown {
    if (node.kind === 'code' || (node.kind === 'empty' && shape.called === 'text'))
      return this.#misfit(node, shape);
    const option =
      optionFor(shape, node.kind === 'empty' ? 'keys' : node.kind) ??
      shape.options.find(({ kind }) => kind === 'entry');
    return option ? this.read(node, option) : this.#misfit(node, shape);
  }

  #list(node: SourceNode, shape: ShapeOf<'list'>): unknown {
    const isEmpty = node.kind === 'empty' || (node.kind === 'keys' && node.children.length === 0);
    const written = node.kind === 'list' ? node.children : isEmpty ? [] : [node];
    const items: unknown[] = [];
    const spots = new Map<number, Position>();
    for (const child of written.filter((child) => !isBlank(child, shape.item))) {
      const read =
        shape.item.called === 'effect' ? this.#entries(child, shape.item) : [this.read(child, shape.item)];
      for (const item of read) spots.set(items.push(item) - 1, child);
    }
    if (items.length === 0 && !shape.mayBeEmpty)
      this.report.error(node, `${titleAt(node)} needs at least one item.`);
    return this.report.remember(items, node, spots);
  }

  /** The values under a node's keys, or nothing if it is something else. */
  #keysOf(node: SourceNode, shape: Shape): readonly SourceNode[] | undefined {
    if (node.kind === 'keys') return node.children;
    return isBlank(node, shape) || (node.kind === 'list' && node.children.length === 0) ? [] : undefined;
  }

  #object(node: SourceNode, parts: readonly Part[]): Record<string, unknown> {
    const spots = new Map<string, Position>();
    const object: Record<string, unknown> = {};
    for (const [key, value, spot] of parts) {
      if (spots.has(key)) {
        this.report.error(keyOf(spot), `${quote(key)} is written twice here. Merge the two, or rename one.`);
      } else if (key === '__proto__') {
        this.report.error(keyOf(spot), '"__proto__" cannot be a name. Choose another.');
      } else {
        object[key] = value;
        spots.set(key, spot);
      }
    }
    return this.report.remember(object, node, spots);
  }

  #table(node: SourceNode, shape: ShapeOf<'table'>): unknown {
    const children = this.#keysOf(node, shape);
    if (!children) return this.#misfit(node, shape);
    const parts = children.map((child): Part => {
      const text = String(child.key).trim();
      let key = text;
      if (shape.key.kind === 'oneOf') {
        const { values, called = 'key' } = shape.key;
        const known = spelledAs(text, values);
        key = known ?? guessAt(text, values) ?? text;
        const help = key === text ? `Use ${values.join(', ')}.` : `Did you mean "${key}"?`;
        if (!known) this.report.error(keyOf(child), `${quote(text)} is not a ${called}. ${help}`);
      } else if (text === '') {
        this.report.error(keyOf(child), 'This entry has no name.');
      } else if (shape.key.kind === 'word' && shape.key.refers) {
        this.uses.mentions.push({ refers: shape.key.refers, id: text, spot: keyOf(child) });
      }
      return [key, this.read(child, shape.value), child];
    });
    return this.#object(node, parts);
  }

  /** A slip is read as the key that was meant, so that what is under it is checked too. */
  #keyAmong(word: string, node: SourceNode, shape: ShapeOf<'fields' | 'entry'>): string | undefined {
    const known = shape.fields.has(word) ? word : spelledAs(word.trim(), shape.fields.keys());
    if (known) return known;
    const { message, guess } = unknownKey(word, node, shape);
    this.report.error(keyOf(node), message);
    return guess;
  }

  #fields(node: SourceNode, shape: ShapeOf<'fields'>): unknown {
    const children = this.#keysOf(node, shape);
    if (!children) return this.#misfit(node, shape);
    const parts: Part[] = [];
    const written = new Set(children.map(({ key }) => key));
    let isUnderstood = true;
    for (const child of children) {
      if (child.key === '$schema' && !node.parent) continue;
      const key = this.#keyAmong(String(child.key), child, shape);
      const field = key === undefined ? undefined : shape.fields.get(key);
      if (key === undefined || !field) isUnderstood = false;
      else if (key !== child.key && written.has(key) && !spelledAs(String(child.key), [key])) continue;
      else if (field.required || !isBlank(child, field.shape))
        parts.push([key, this.read(child, field.shape), child]);
    }
    for (const [key, { required, shape: wanted, about }] of shape.fields) {
      if (!required || parts.some(([given]) => given === key)) continue;
      const help = key === 'format' ? ' Add the line "format: 1".' : about ? ` ${about}` : '';
      if (isUnderstood || shape.called !== 'choice')
        this.report.error(keyOf(node), `${titleAt(node)} needs "${key}".${help}`);
      parts.push([key, standIn(wanted), node]);
    }
    return this.#object(node, parts);
  }

  #entry(type: string, params: unknown, spot: Position): object {
    return this.report.remember({ type, params }, spot, new Map([['params', spot]]));
  }

  /** Guards or effects in any of their forms, in the order written. */
  #entries(node: SourceNode, shape: Shape): unknown[] {
    if (shape.kind !== 'entry') return [];
    if (node.kind === 'list' && node.children.length > 0)
      return node.children.flatMap((child) => this.#entries(child, shape));
    if (node.kind === 'word') return [this.#named(node.text, node, undefined, shape)];
    if (node.kind !== 'keys' || node.children.length === 0) return [this.#misfit(node, shape)];
    const type = node.children.find(({ key }) => key === 'type');
    if (type?.kind !== 'word')
      return node.children.map((child) => this.#named(String(child.key), child, child, shape));
    const params = node.children.find(({ key }) => key === 'params');
    for (const other of node.children.filter((child) => child !== type && child !== params))
      this.report.error(
        keyOf(other),
        `Beside "type" there can only be "params". Put ${quote(other.key)} under that.`,
      );
    return [this.#named(type.text, { ...type, keyOffset: type.offset }, params, shape)];
  }

  #named(word: string, name: SourceNode, params: SourceNode | undefined, shape: ShapeOf<'entry'>): unknown {
    const spot = params === name ? name : { ...name, keyOffset: name.offset };
    const type = this.#keyAmong(word, spot, shape);
    const wanted = type === undefined ? undefined : shape.fields.get(type)?.shape;
    if (type === undefined || !wanted) return standIn(shape);
    if (wanted.kind === 'flag' && (!params || params.kind === 'empty')) return this.#entry(type, true, spot);
    if (params) {
      const entry = this.#entry(type, this.read(params, wanted), params);
      if (shape.called === 'guard') this.uses.guards.push(entry as Condition);
      else this.uses.effects.push(entry as Effect);
      return entry;
    }
    this.report.error(spot, `"${type}" needs a value, as in { ${type}: … }.`);
    return standIn(shape);
  }
}
