// From the text of a file to a tree. JSON is read as the YAML that it also is, which gives it positions.
import stripJsonComments from 'strip-json-comments';
import { Composer, isAlias, isMap, isScalar, Lexer, Parser, type CST, type ParsedNode } from 'yaml';
import { quote } from '../../text/english.ts';
import { withCommas, WORLD_LIMITS } from './limits.ts';
import type { Report } from './report.ts';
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

function treeOf(root: ParsedNode | null, source: string, isJson: boolean, report: Report): SourceNode {
  const nullIsName = !isJson && /(^|[{,])[ \t]*["']?null["']?[ \t]*:/im.test(source);
  const guard = sizeGuard();
  const anchors = new Map<string, ParsedNode>();
  const meanings = new Map<ParsedNode, ParsedNode | undefined>();
  const aliased = { values: 0, letters: 0 };

  /** `alias` is the outermost one being written out. */
  function convert(
    node: ParsedNode | null,
    place: Omit<Position, 'offset'>,
    depth: number,
    alias?: Position,
  ): SourceNode {
    const { parent, key, keyOffset } = place;
    const isMissing = !node || (isScalar(node) && node.source === '' && node.type === 'PLAIN');
    const offset = isMissing ? keyOffset : node.range[0];
    const where = { parent, key, offset, keyOffset };
    guard(alias ?? where, depth);
    if (alias) {
      aliased.letters += String(key).length + (isScalar(node) ? node.source.length : 0);
      if (++aliased.values > WORLD_LIMITS.aliasedValues || aliased.letters > WORLD_LIMITS.aliasedLetters)
        throw new FatalFault(
          `Aliases repeat too much. The limit is ${withCommas(WORLD_LIMITS.aliasedValues)} values, or ${withCommas(WORLD_LIMITS.aliasedLetters)} characters.`,
          alias,
        );
    }
    if (isAlias(node)) {
      if (!meanings.has(node)) meanings.set(node, anchors.get(node.source));
      const meant = meanings.get(node);
      if (meant && meant.range[1] > offset)
        throw new FatalFault(`The alias *${node.source} is inside what it repeats.`, where);
      if (meant) return convert(meant, place, depth, alias ?? where);
      report.error(
        where,
        `No anchor ${quote(`&${node.source}`)} comes before this alias.${report.guess(node.source, anchors) || ' If it is text, put it in quotes.'}`,
      );
      return { ...where, kind: 'empty' };
    }
    if (node?.anchor && !alias) anchors.set(node.anchor, node);
    if (node?.tag && !/^tag:yaml.org,2002:(str|int|float|bool|null|map|seq)$/.test(node.tag))
      report.error(
        where,
        `A world runs no code and reads no other file, so it has no tags such as ${quote(node.tag.replace('tag:yaml.org,2002:', '!!'))}. If this is text, put it in quotes.`,
      );
    if (isMissing) return { ...where, kind: 'empty' };
    if (isScalar(node)) {
      const mayBeNull = node.type === 'PLAIN' && /^(null|Null|NULL|~)$/.test(node.source);
      if (mayBeNull && (!nullIsName || node.source === '~')) return { ...where, kind: 'empty' };
      return { parent, key, offset, keyOffset, kind: 'word', text: node.source, mayBeNull };
    }
    const children: SourceNode[] = [];
    const written: SourceNode = {
      parent,
      key,
      offset,
      keyOffset,
      kind: isMap(node) ? 'keys' : 'list',
      children,
    };
    if (!isMap(node)) {
      for (const [i, item] of node.items.entries())
        children.push(convert(item, { parent: written, key: i, keyOffset: item.range[0] }, depth + 1, alias));
      return written;
    }
    const merged: SourceNode[] = [];
    for (const [i, pair] of node.items.entries()) {
      const name = pair.key as ParsedNode | null;
      const at = name?.range[0] ?? offset;
      if (!isScalar(name)) {
        report.error(
          { ...where, offset: at },
          'A key must be a plain name. If this is text, put it in quotes.',
        );
        continue;
      }
      const atKey = { parent: written, key: name.source, offset: at, keyOffset: at };
      if (isSplitText(pair, node.items[i - 1], atKey, report)) continue;
      checkComment(pair, source, atKey, report);
      const child = convert(pair.value, atKey, depth + 1, alias);
      if (name.source !== '<<' || !('children' in child)) children.push(child);
      else for (const one of child.kind === 'list' ? child.children : [child]) merged.push(one);
    }
    const taken = new Set(merged.length > 0 ? children.map((child) => child.key) : []);
    for (const child of merged.flatMap((one) => (one.kind === 'keys' ? one.children : []))) {
      if (!taken.has(child.key)) children.push(child);
      taken.add(child.key);
    }
    return written;
  }
  return convert(root, { parent: undefined, key: '', keyOffset: root?.range[0] ?? 0 }, 0);
}

/** Nothing if the syntax is too broken for the tree to be what the author meant. */
export function treeOfText(text: string, isJson: boolean, report: Report): SourceNode | undefined {
  const source = isJson ? stripJsonComments(text) : text;
  // Every scalar stays text, and keys are compared by the reader: the library's own check takes time squared.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false, merge: false });
  const [first, ...others] = composer.compose(tokensOf(source), true, source.length);
  if (!first) return undefined;
  if (first.errors.length > 0) {
    reportSyntax(first.errors, source, isJson, report);
    return undefined;
  }
  const second = others.find(({ contents }) => contents && !(isScalar(contents) && contents.source === ''));
  if (second)
    report.error(
      positionAt(second.range[0]),
      'A file holds one world, but a second document starts here. Remove the "---".',
    );
  return treeOf(first.contents, source, isJson, report);
}
