// Reads a tree as a definition, by recursive descent over the tree and the schema together. Short forms become long
// ones: where a guard is expected, `{ carrying: lamp }` is read as `{ type: 'carrying', params: 'lamp' }`, and "lamp" is
// noted as a mention, to be looked up once every id is known.
//
// It recovers from errors: a wrong value is reported and replaced by a placeholder of the right type, so that the rest
// is still read and the rules can still run.
import { fieldsOf } from '../../puzzle/vocabulary.ts';
import { text, textPart, type Condition, type Effect } from '../../schema/common.ts';
import { optionFor, type Refers, type Schema, type SchemaOf } from '../../schema/schema.ts';
import { quote } from '../../text/english.ts';
import { guessAt, titleAt, unknownKey, wrongType } from './complaints.ts';
import { keyOf, type Diagnostics } from './diagnostics.ts';
import { FLAG_WORDS, spelledAs } from './spelling.ts';
import type { Position, SourceNode } from './tree.ts';

export interface Mention {
  readonly refers: Refers;
  readonly id: string;
  /** In a guard or an effect, where X, Y and here may stand for an id. */
  readonly isInRule?: boolean;
  readonly where: Position;
}

/** What the rules look at wherever in the world it was written. */
export interface Uses {
  readonly mentions: Mention[];
  readonly guards: Condition[];
  readonly effects: Effect[];
  /** Each piece of text for the player that has a brace in it. */
  readonly braced: { readonly text: string; readonly where: Position }[];
}

type Part = readonly [key: string, value: unknown, where: Position];

function placeholderFor(schema: Schema): unknown {
  switch (schema.kind) {
    case 'word':
      return '';
    case 'number':
      return schema.most;
    case 'flag':
      return true;
    case 'oneOf':
      return schema.values[0];
    case 'list':
      return [];
    case 'table':
      return {};
    case 'either':
      return schema.options[0] && placeholderFor(schema.options[0]);
    case 'fields':
      return Object.fromEntries(
        [...schema.fields].flatMap(([key, field]) =>
          field.required ? [[key, placeholderFor(field.schema)]] : [],
        ),
      );
    case 'entry':
      return schema.called === 'guard' ? { type: 'all', params: [] } : { type: 'end', params: '' };
  }
}

function takesWords(schema: Schema): boolean {
  if (schema.kind === 'list') return takesWords(schema.item);
  return schema.kind === 'word' || (schema.kind === 'either' && schema.options.some(takesWords));
}

function isBlank(node: SourceNode, schema: Schema): boolean {
  return node.kind === 'empty' || (node.kind === 'word' && node.mayBeNull === true && !takesWords(schema));
}

function scalarOf(text: string, schema: Schema): unknown {
  if (schema.kind === 'word') return text !== '' || schema.mayBeBlank ? text : undefined;
  if (schema.kind === 'flag') return FLAG_WORDS.get(text.toLowerCase());
  if (schema.kind === 'oneOf') return spelledAs(text, schema.values);
  if (schema.kind !== 'number' || !/^[-+]?\d+(\.0*)?$/.test(text)) return undefined;
  return Number(text) >= schema.least && Number(text) <= schema.most ? Number(text) + 0 : undefined;
}

export class Reader {
  readonly uses: Uses = { mentions: [], guards: [], effects: [], braced: [] };
  /** How many guards and effects are being read, one inside another. */
  #entryDepth = 0;

  constructor(private readonly diagnostics: Diagnostics) {}

  read(node: SourceNode, schema: Schema): unknown {
    switch (schema.kind) {
      case 'either':
        return this.#either(node, schema);
      case 'list':
        return this.#list(node, schema);
      case 'table':
        return this.#table(node, schema);
      case 'fields':
        return this.#fields(node, schema);
      case 'entry': {
        const entries = this.#entries(node, schema);
        if (entries.length === 1) return entries[0];
        return schema.called === 'guard'
          ? this.#entry('all', entries, node)
          : this.diagnostics.remember(entries, node, new Map());
      }
      default: {
        const value = node.kind === 'word' ? scalarOf(node.text.trim(), schema) : undefined;
        if (value === undefined) return this.#wrongType(node, schema);
        if (schema.kind === 'word' && schema.refers && typeof value === 'string')
          this.uses.mentions.push({
            refers: schema.refers,
            id: value,
            isInRule: this.#entryDepth > 0,
            where: node,
          });
        return value;
      }
    }
  }

  #wrongType(node: SourceNode, schema: Schema): unknown {
    this.diagnostics.error(node, wrongType(node, schema));
    return placeholderFor(schema);
  }

  #either(node: SourceNode, schema: SchemaOf<'either'>): unknown {
    if (node.kind === 'code' || (node.kind === 'empty' && schema.called === 'text'))
      return this.#wrongType(node, schema);
    if (node.kind === 'word' && (schema === text || schema === textPart) && node.text.includes('{'))
      this.uses.braced.push({ text: node.text, where: node });
    const option =
      optionFor(
        schema,
        node.kind === 'empty'
          ? []
          : node.kind === 'keys'
            ? node.children.map(({ key }) => String(key))
            : node.kind,
      ) ?? schema.options.find(({ kind }) => kind === 'entry');
    return option ? this.read(node, option) : this.#wrongType(node, schema);
  }

  #list(node: SourceNode, schema: SchemaOf<'list'>): unknown {
    const isEmpty = node.kind === 'empty' || (node.kind === 'keys' && node.children.length === 0);
    const written = node.kind === 'list' ? node.children : isEmpty ? [] : [node];
    const items: unknown[] = [];
    const positions = new Map<number, Position>();
    for (const child of written.filter((child) => !isBlank(child, schema.item))) {
      const read =
        schema.item.called === 'effect' ? this.#entries(child, schema.item) : [this.read(child, schema.item)];
      for (const item of read) positions.set(items.push(item) - 1, child);
    }
    if (items.length === 0 && !schema.mayBeEmpty)
      this.diagnostics.error(node, `${titleAt(node)} needs at least one item.`);
    return this.diagnostics.remember(items, node, positions);
  }

  /** The values under a node's keys, or nothing if it is something else. */
  #keysOf(node: SourceNode, schema: Schema): readonly SourceNode[] | undefined {
    if (node.kind === 'keys') return node.children;
    return isBlank(node, schema) || (node.kind === 'list' && node.children.length === 0) ? [] : undefined;
  }

  #object(node: SourceNode, parts: readonly Part[]): Record<string, unknown> {
    const positions = new Map<string, Position>();
    const object: Record<string, unknown> = {};
    for (const [key, value, where] of parts) {
      if (positions.has(key)) {
        this.diagnostics.error(
          keyOf(where),
          `${quote(key)} is written twice here. Merge the two, or rename one.`,
        );
      } else if (key === '__proto__') {
        this.diagnostics.error(keyOf(where), '"__proto__" cannot be a name. Choose another.');
      } else {
        object[key] = value;
        positions.set(key, where);
      }
    }
    return this.diagnostics.remember(object, node, positions);
  }

  #table(node: SourceNode, schema: SchemaOf<'table'>): unknown {
    const children = this.#keysOf(node, schema);
    if (!children) return this.#wrongType(node, schema);
    const parts = children.map((child): Part => {
      const text = String(child.key).trim();
      let key = text;
      if (schema.key.kind === 'oneOf') {
        const { values, called = 'key' } = schema.key;
        const known = spelledAs(text, values);
        key = known ?? guessAt(text, values) ?? text;
        const help = key === text ? `Use ${values.join(', ')}.` : `Did you mean "${key}"?`;
        if (!known) this.diagnostics.error(keyOf(child), `${quote(text)} is not a ${called}. ${help}`);
      } else if (schema.key.kind === 'number') {
        key = this.#turnsIn(text, child, schema.key);
      } else if (text === '') {
        this.diagnostics.error(keyOf(child), 'This entry has no name.');
      } else if (schema.key.kind === 'word' && schema.key.refers) {
        this.uses.mentions.push({ refers: schema.key.refers, id: text, where: keyOf(child) });
      }
      return [key, this.read(child, schema.value), child];
    });
    return this.#object(node, parts);
  }

  /** The only keys that are numbers are those of `after`. */
  #turnsIn(text: string, node: SourceNode, schema: SchemaOf<'number'>): string {
    const turns = scalarOf(text.replace(/\s*turns?$/i, ''), schema);
    if (typeof turns === 'number') return String(turns);
    this.diagnostics.error(
      keyOf(node),
      `"after" counts turns, from ${schema.least} to ${schema.most}, as in after: { 10: STATE }. ${quote(text)} is no such number.`,
    );
    return text;
  }

  /** A typo is read as the key that was meant, so that what is under it is checked too. */
  #keyAmong(word: string, node: SourceNode, schema: SchemaOf<'fields' | 'entry'>): string | undefined {
    const known = fieldsOf(schema).has(word) ? word : spelledAs(word.trim(), fieldsOf(schema).keys());
    if (known) return known;
    const { message, guess } = unknownKey(word, node, schema);
    this.diagnostics.error(keyOf(node), message);
    return guess;
  }

  #fields(node: SourceNode, schema: SchemaOf<'fields'>): unknown {
    const children = this.#keysOf(node, schema);
    if (!children) return this.#wrongType(node, schema);
    const parts: Part[] = [];
    const written = new Set(children.map(({ key }) => key));
    let isUnderstood = true;
    for (const child of children) {
      if (child.key === '$schema' && !node.parent) continue;
      const key = this.#keyAmong(String(child.key), child, schema);
      const field = key === undefined ? undefined : schema.fields.get(key);
      if (key === undefined || !field) {
        isUnderstood = false;
        continue;
      }
      // A typo has had its error. If the key that it resembles is written too, it is not also a duplicate.
      const isTypo = key !== child.key && !spelledAs(String(child.key), [key]);
      if (isTypo && written.has(key)) continue;
      if (field.required || !isBlank(child, field.schema))
        parts.push([key, this.read(child, field.schema), child]);
    }
    // Unknown keys in a choice are usually text that a colon has split, so its missing keys are no news.
    this.#addMissing(parts, node, schema, isUnderstood || schema.called !== 'choice');
    return this.#object(node, parts);
  }

  /** Adds a placeholder for each required key that was not written. */
  #addMissing(parts: Part[], node: SourceNode, schema: SchemaOf<'fields'>, isReported: boolean): void {
    for (const [key, { required, schema: wanted, about }] of schema.fields) {
      if (!required || parts.some(([given]) => given === key)) continue;
      const help = key === 'format' ? ' Add the line "format: 1".' : about ? ` ${about}` : '';
      if (isReported) this.diagnostics.error(keyOf(node), `${titleAt(node)} needs "${key}".${help}`);
      parts.push([key, placeholderFor(wanted), node]);
    }
  }

  #entry(type: string, params: unknown, where: Position): object {
    return this.diagnostics.remember({ type, params }, where, new Map([['params', where]]));
  }

  /** Guards or effects in any of their forms, in the order written. */
  #entries(node: SourceNode, schema: Schema): unknown[] {
    if (schema.kind !== 'entry') return [];
    if (node.kind === 'list' && node.children.length > 0)
      return node.children.flatMap((child) => this.#entries(child, schema));
    if (node.kind === 'word') return [this.#named(node.text, node, undefined, schema)];
    if (node.kind !== 'keys' || node.children.length === 0) return [this.#wrongType(node, schema)];
    const type = node.children.find(({ key }) => key === 'type');
    if (type?.kind !== 'word')
      return node.children.map((child) => this.#named(String(child.key), child, child, schema));
    const params = node.children.find(({ key }) => key === 'params');
    for (const other of node.children.filter((child) => child !== type && child !== params))
      this.diagnostics.error(
        keyOf(other),
        `Beside "type" there can only be "params". Put ${quote(other.key)} under that.`,
      );
    return [this.#named(type.text, { ...type, keyOffset: type.offset }, params, schema)];
  }

  #named(word: string, name: SourceNode, params: SourceNode | undefined, schema: SchemaOf<'entry'>): unknown {
    const where = params === name ? name : { ...name, keyOffset: name.offset };
    const type = this.#keyAmong(word, where, schema);
    const wanted = type === undefined ? undefined : fieldsOf(schema).get(type)?.schema;
    if (type === undefined || !wanted) return placeholderFor(schema);
    if (wanted.kind === 'flag' && (!params || params.kind === 'empty')) return this.#entry(type, true, where);
    if (params) {
      this.#entryDepth++;
      const entry = this.#entry(type, this.read(params, wanted), params);
      this.#entryDepth--;
      if (schema.called === 'guard') this.uses.guards.push(entry as Condition);
      else this.uses.effects.push(entry as Effect);
      return entry;
    }
    this.diagnostics.error(where, `"${type}" needs a value, as in { ${type}: … }.`);
    return placeholderFor(schema);
  }
}
