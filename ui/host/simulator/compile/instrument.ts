// Rewrites one of the user's modules so that running it shows its machines. See `run/runtime.ts` for what the calls do.
//
//   const door = createMachine({ initial: first ?? 'shut' })
//
// becomes an `attempt` at the declaration, `made` around the call, `at` around the object with its line, and a `test`
// of `first`. The module's own file also gets a copy of each call of `createMachine`, in case that is never run.
import type { AnyNode, ArrayExpression, ObjectExpression, Program } from 'acorn';
import { guardBranch } from './branches.ts';
import { factoryCode, sitesIn, type Site } from './factories.ts';
import {
  calleeOf,
  isFunction,
  keyOf,
  namesIn,
  parseModule,
  quoted,
  RUNTIME,
  runWith,
  splice,
} from './syntax.ts';

export interface Source {
  /** JavaScript, with any types and JSX already compiled away. */
  readonly code: string;
  /** As messages name it. */
  readonly file: string;
  readonly isEntry: boolean;
  /** The line of the user's file that a node came from. */
  lineOf(node: AnyNode): number;
}

/** Only a file with one of these words can hold a part of a chart. */
const CHART_WORD = /\b(states|on|target|always|after|invoke|entry)\b ?:/;

/**
 * Whether a function is a guard or the like, which runs on events and has no part in making a chart. It is left as it
 * is, since one with no name is shown by its source.
 */
function isForEvents(node: AnyNode, parent: AnyNode, code: string): boolean {
  if (!isFunction(node) || node.type === 'FunctionDeclaration') return false;
  const isHandedOn = /Return|ArrowFunction|ArrayExpression|Conditional/.test(parent.type);
  const isGuard =
    keyOf(parent) === 'guard' || (parent.type === 'CallExpression' && calleeOf(parent) === 'not');
  const [first] = node.params;
  const takesEvent =
    first?.type === 'ObjectPattern' && /\b(context|event)\b/.test(code.slice(first.start, first.end));
  return isHandedOn || isGuard || takesEvent;
}

export class Instrumenter {
  readonly program: Program;
  private readonly sites: readonly Site[];
  private readonly mayHoldChart: boolean;
  private readonly topLevelAwaits: ReadonlySet<AnyNode>;

  constructor(readonly source: Source) {
    this.program = parseModule(source.code);
    this.sites = source.isEntry ? sitesIn(this.program) : [];
    this.topLevelAwaits = new Set(runWith(this.program).filter(({ type }) => type === 'AwaitExpression'));
    this.mayHoldChart = CHART_WORD.test(source.code);
  }

  get text(): string {
    const body = splice(this.source.code, this.program, (statement) => this.topLevel(statement));
    const copies = this.sites.map((site, number) => {
      const facts = quoted({ number, name: site.name, place: this.placeOf(site.call) });
      return `\n${RUNTIME}.site(${facts}, ${factoryCode(this, site)});`;
    });
    return this.source.code.slice(0, this.program.start) + body + copies.join('');
  }

  /** `isPlain` inside a function that is left as it is. */
  print(node: AnyNode, isPlain = false): string {
    const { code } = this.source;
    const inner = (child: AnyNode): string => this.print(child, isPlain || isForEvents(child, node, code));
    const text = (isPlain ? undefined : guardBranch(code, node, inner, true)) ?? splice(code, node, inner);
    if (this.topLevelAwaits.has(node)) return `await ${RUNTIME}.patiently((${text.slice('await'.length)}))`;
    const site = node.type === 'CallExpression' ? this.sites.findIndex(({ call }) => call === node) : -1;
    if (site >= 0) return `${RUNTIME}.made(${site}, ${text})`;
    return isPlain ? text : this.placed(node, text);
  }

  /** Has an object or a list remember its line, and those of its keys. */
  placed(node: AnyNode, text: string): string {
    if (!this.mayHoldChart || (node.type !== 'ObjectExpression' && node.type !== 'ArrayExpression'))
      return text;
    const lines = quoted(this.linesIn(node));
    return `${RUNTIME}.at(${text}, ${quoted(this.source.file)}, ${this.source.lineOf(node)}, ${lines})`;
  }

  private linesIn(node: ObjectExpression | ArrayExpression): [string, number][] {
    const parts: readonly (AnyNode | null)[] = 'properties' in node ? node.properties : node.elements;
    const spread = (part: AnyNode | null): boolean => part?.type === 'SpreadElement';
    return parts.flatMap((part, place): [string, number][] => {
      // A spread moves the items after it, and may replace the keys before it.
      const [key, near] =
        'properties' in node ? [keyOf(part ?? undefined), []] : [String(place), parts.slice(0, place + 1)];
      return part && key !== undefined && !near.some(spread) ? [[key, this.source.lineOf(part)]] : [];
    });
  }

  private placeOf(node: AnyNode): string {
    return `${this.source.file}:${this.source.lineOf(node)}`;
  }

  private beginning(node: AnyNode, name?: string): string {
    return `${RUNTIME}.begin(${quoted(this.placeOf(node))}, ${this.source.isEntry}, ${quoted(name)})`;
  }

  /** A value that cannot be worked out is unknown, and the rest of the module still runs. */
  private attempt(value: AnyNode, name?: string): string {
    // A function takes its name from the variable, so nothing may come between them.
    if (isFunction(value) || /Class|Literal$/.test(value.type)) return this.print(value);
    const waits = runWith(value).some((node) => this.topLevelAwaits.has(node));
    const work = `(${this.beginning(value, name)}, ${this.print(value)})`;
    return waits
      ? `await (async () => ${work})().catch(${RUNTIME}.failed)`
      : `${RUNTIME}.attempt(() => ${work})`;
  }

  private topLevel(node: AnyNode): string {
    const { code } = this.source;
    switch (node.type) {
      case 'ExportNamedDeclaration':
      case 'VariableDeclaration':
        return splice(code, node, (child) => this.topLevel(child));
      case 'VariableDeclarator':
        return splice(code, node, (child) =>
          child === node.init ? this.attempt(child, namesIn(node)[0]) : this.print(child),
        );
      case 'ExportDefaultDeclaration':
        return splice(code, node, (child) => this.attempt(child, 'default'));
      default:
        if (!node.type.endsWith('Statement') || 'directive' in node) return this.print(node);
        return `try { ${this.beginning(node)}; ${this.print(node)} } catch (error) { ${RUNTIME}.failed(error) }`;
    }
  }
}
