// Turns the text of a world file into a tree of `SourceNode`s, each of which knows where it was written. The `yaml`
// library parses, and `TreeBuilder` walks its result depth first, expanding aliases and merge keys (`<<`) within the
// size limits. JSON is read as the YAML that it also is, which gives it positions.
//
//   hall: &room { dark: true }        keys ─┬─ hall: keys ─── dark: word "true"
//   attic: { <<: *room }                    └─ attic: keys ── dark: word "true"
import stripJsonComments from 'strip-json-comments';
import { Composer, isAlias, isMap, isScalar, Lexer, Parser } from 'yaml';
import type { Alias, CST, ParsedNode, Scalar, YAMLMap, YAMLSeq } from 'yaml';
import { quote } from '../../text/english.ts';
import type { Diagnostics } from './diagnostics.ts';
import { withCommas, WORLD_LIMITS } from './limits.ts';
import { reportSyntax } from './syntax.ts';
import { checkComment, isSplitText } from './traps.ts';
import { FatalFault, sizeGuard, positionAt, TOO_DEEP, type Position, type SourceNode } from './tree.ts';

/** Watches the depth as it goes, since the composer would run out of stack. */
function* tokensOf(text: string): Generator<CST.Token> {
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    if (parser.stack.length > WORLD_LIMITS.nesting + 2)
      throw new FatalFault(TOO_DEEP, positionAt(parser.offset));
  }
  yield* parser.end();
}

const STANDARD_TAG = /^tag:yaml.org,2002:(str|int|float|bool|null|map|seq)$/;
const NULL_AS_KEY = /(^|[{,])[ \t]*["']?null["']?[ \t]*:/im;

/** How the walk came to a node. */
interface Descent {
  readonly depth: number;
  /** The outermost alias that is being expanded, if any. */
  readonly alias?: Position | undefined;
}

const deeper = ({ depth, alias }: Descent): Descent => ({ depth: depth + 1, alias });

/** As in `key:` with nothing after it. */
const isOmitted = (node: ParsedNode): boolean =>
  isScalar(node) && node.source === '' && node.type === 'PLAIN';

/** Adds the keys of each of the `merged` maps. A key that is already there wins, as YAML's `<<` specifies. */
function mergeInto(children: SourceNode[], merged: readonly SourceNode[]): void {
  const taken = new Set(children.map(({ key }) => key));
  const maps = merged.flatMap((one) => (one.kind === 'list' ? one.children : [one]));
  for (const child of maps.flatMap((one) => (one.kind === 'keys' ? one.children : []))) {
    if (!taken.has(child.key)) children.push(child);
    taken.add(child.key);
  }
}

class TreeBuilder {
  readonly #checkSize = sizeGuard();
  readonly #anchors = new Map<string, ParsedNode>();
  /** What each alias referred to when it was first met. Its anchor's name may be reused further down. */
  readonly #aliasTargets = new Map<Alias, ParsedNode | undefined>();
  readonly #aliased = { values: 0, letters: 0 };
  /** A world that has a key `null`, such as a room of that name, must be able to refer to it. */
  readonly #nullIsName: boolean;

  constructor(
    private readonly source: string,
    isJson: boolean,
    private readonly diagnostics: Diagnostics,
  ) {
    this.#nullIsName = !isJson && NULL_AS_KEY.test(source);
  }

  convert(node: ParsedNode | null, place: Omit<Position, 'offset'>, descent: Descent): SourceNode {
    const { parent, key, keyOffset } = place;
    const isMissing = !node || isOmitted(node);
    const where = { parent, key, offset: isMissing ? keyOffset : node.range[0], keyOffset };
    this.#checkSize(descent.alias ?? where, descent.depth);
    if (descent.alias) this.#countAliased(node, key, descent.alias);
    if (isAlias(node)) return this.#expand(node, where, descent);
    if (node?.anchor && !descent.alias) this.#anchors.set(node.anchor, node);
    if (node?.tag) this.#checkTag(node.tag, where);
    if (isMissing) return { ...where, kind: 'empty' };
    if (isScalar(node)) return this.#scalar(node, where);
    return isMap(node) ? this.#map(node, where, descent) : this.#list(node, where, descent);
  }

  /** Stops a small file from expanding into a huge one ("billion laughs"). */
  #countAliased(node: ParsedNode | null, key: Position['key'], alias: Position): void {
    const { aliasedValues, aliasedLetters } = WORLD_LIMITS;
    this.#aliased.values++;
    this.#aliased.letters += String(key).length + (isScalar(node) ? node.source.length : 0);
    if (this.#aliased.values > aliasedValues || this.#aliased.letters > aliasedLetters)
      throw new FatalFault(
        `Aliases repeat too much. The limit is ${withCommas(aliasedValues)} values, or ${withCommas(aliasedLetters)} characters.`,
        alias,
      );
  }

  #expand(node: Alias.Parsed, where: Position, { depth, alias }: Descent): SourceNode {
    if (!this.#aliasTargets.has(node)) this.#aliasTargets.set(node, this.#anchors.get(node.source));
    const target = this.#aliasTargets.get(node);
    if (!target) {
      const advice =
        this.diagnostics.guess(node.source, this.#anchors) || ' If it is text, put it in quotes.';
      this.diagnostics.error(
        where,
        `No anchor ${quote(`&${node.source}`)} comes before this alias.${advice}`,
      );
      return { ...where, kind: 'empty' };
    }
    if (target.range[1] > where.offset)
      throw new FatalFault(`The alias *${node.source} is inside what it repeats.`, where);
    return this.convert(target, where, { depth, alias: alias ?? where });
  }

  #checkTag(tag: string, where: Position): void {
    if (STANDARD_TAG.test(tag)) return;
    this.diagnostics.error(
      where,
      `A world runs no code and reads no other file, so it has no tags such as ${quote(tag.replace('tag:yaml.org,2002:', '!!'))}. If this is text, put it in quotes.`,
    );
  }

  #scalar({ type, source: text }: Scalar.Parsed, where: Position): SourceNode {
    const { parent, key, offset, keyOffset } = where;
    const mayBeNull = type === 'PLAIN' && /^(null|Null|NULL|~)$/.test(text);
    if (mayBeNull && (!this.#nullIsName || text === '~')) return { ...where, kind: 'empty' };
    return { parent, key, offset, keyOffset, kind: 'word', text, mayBeNull };
  }

  #list(node: YAMLSeq.Parsed, { parent, key, offset, keyOffset }: Position, descent: Descent): SourceNode {
    const children: SourceNode[] = [];
    const list: SourceNode = { parent, key, offset, keyOffset, kind: 'list', children };
    for (const [i, item] of node.items.entries())
      children.push(this.convert(item, { parent: list, key: i, keyOffset: item.range[0] }, deeper(descent)));
    return list;
  }

  #map(node: YAMLMap.Parsed, where: Position, descent: Descent): SourceNode {
    const { source, diagnostics } = this;
    const { parent, key, offset, keyOffset } = where;
    const children: SourceNode[] = [];
    const map: SourceNode = { parent, key, offset, keyOffset, kind: 'keys', children };
    const merged: SourceNode[] = [];
    for (const [i, pair] of node.items.entries()) {
      const name = pair.key as ParsedNode | null;
      const at = name?.range[0] ?? offset;
      if (!isScalar(name)) {
        diagnostics.error(
          { ...where, offset: at },
          'A key must be a plain name. If this is text, put it in quotes.',
        );
        continue;
      }
      const atKey = { parent: map, key: name.source, offset: at, keyOffset: at };
      if (isSplitText(pair, node.items[i - 1], atKey, diagnostics)) continue;
      checkComment(pair, source, atKey, diagnostics);
      const child = this.convert(pair.value, atKey, deeper(descent));
      if (name.source === '<<' && 'children' in child) merged.push(child);
      else children.push(child);
    }
    if (merged.length > 0) mergeInto(children, merged);
    return map;
  }
}

/** Nothing if the syntax is too broken for the tree to be what the author meant. */
export function treeOfText(text: string, isJson: boolean, diagnostics: Diagnostics): SourceNode | undefined {
  const source = isJson ? stripJsonComments(text) : text;
  // Every scalar stays text, and keys are compared by the reader: the library's own check takes quadratic time.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, merge: false });
  const [first, ...others] = composer.compose(tokensOf(source), true, source.length);
  if (!first) return undefined;
  if (first.errors.length > 0) {
    reportSyntax(first.errors, source, isJson, diagnostics);
    return undefined;
  }
  const second = others.find(({ contents }) => contents && !(isScalar(contents) && contents.source === ''));
  if (second)
    diagnostics.error(
      positionAt(second.range[0]),
      'A file holds one world, but a second document starts here. Remove the "---".',
    );
  const root = { parent: undefined, key: '', keyOffset: first.contents?.range[0] ?? 0 };
  return new TreeBuilder(source, isJson, diagnostics).convert(first.contents, root, { depth: 0 });
}
