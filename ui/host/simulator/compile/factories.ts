// Finds the machine of a factory, a class or a component without calling it, by partial evaluation.
//
// Each call of `createMachine` is copied into a function of its own, after the statements that come before it. In the
// copy, parameters and `this` are unknown, and every call goes through `run/calls.ts`, which makes only those of XState
// and of the language. So `(first) => createMachine({ initial: first, entry: track() })` gives a chart with an unknown
// initial state and an unknown action, and `track` is not called. A template, which is a function of the file that only
// returns an object or a list, is copied in the same way, and its copy is called in its place.
import type { AnyNode, CallExpression, MemberExpression, Program } from 'acorn';
import { guardBranch } from './branches.ts';
import { changedLater, forgetting } from './changes.ts';
import type { Instrumenter } from './instrument.ts';
import {
  calleeOf,
  chainOf,
  childrenOf,
  isFunction,
  isOptional,
  keyOf,
  namesIn,
  nodesIn,
  parseModule,
  quoted,
  RUNTIME,
  splice,
} from './syntax.ts';

/** A call of `createMachine` in the module's own file. */
export interface Site {
  readonly call: CallExpression;
  /** From the module inwards. */
  readonly ancestors: readonly AnyNode[];
  /** That of the outermost function, class or variable around it. */
  readonly name: string;
}

/** Methods whose callback, if it is written in place, is a part of the expression. */
const ITERATION = /^(map|flatMap|filter|reduce|forEach|find|some|every|from)$/;

const importsOf = (program: Program): AnyNode[] =>
  program.body.flatMap((node) => (node.type === 'ImportDeclaration' ? node.specifiers : []));

export function sitesIn(program: Program): Site[] {
  const aliases = importsOf(program).flatMap((each) =>
    each.type === 'ImportSpecifier' && chainOf(each.imported) === 'createMachine' ? each.local.name : [],
  );
  const isSite = (call: CallExpression): boolean =>
    ['createMachine', ...aliases].includes(calleeOf(call) ?? '') && call.arguments.length > 0;
  const sites: Site[] = [];
  function visit(node: AnyNode, ancestors: AnyNode[]): void {
    if (node.type === 'CallExpression' && isSite(node)) {
      const [name = 'default'] = ancestors.flatMap((outer) => ('id' in outer ? namesIn(outer.id) : []));
      sites.push({ call: node, ancestors: [...ancestors], name });
    }
    ancestors.push(node);
    for (const child of childrenOf(node)) visit(child, ancestors);
    ancestors.pop();
  }
  visit(program, []);
  return sites;
}

const unknownCode = (name: string, why: string): string =>
  `${RUNTIME}.unknown(${quoted(name)}, ${quoted(why)})`;

const declaring = (names: readonly string[], why: (name: string) => string): string =>
  [...new Set(names)].map((name) => `let ${name} = ${unknownCode(name, why(name))};`).join('');

function statementsOf(node: AnyNode): readonly AnyNode[] {
  if (node.type === 'SwitchCase') return node.consequent;
  return node.type === 'BlockStatement' || node.type === 'StaticBlock' ? node.body : [];
}

function isTemplate(node: AnyNode | null | undefined): node is AnyNode {
  if (!node || !isFunction(node) || node.async || node.generator) return false;
  const [first] = statementsOf(node.body);
  const result = first?.type === 'ReturnStatement' ? first.argument : node.body;
  return result?.type === 'ObjectExpression' || result?.type === 'ArrayExpression';
}

/** The templates that a statement declares, by name. */
function templatesIn(node: AnyNode): [string, AnyNode][] {
  if (node.type === 'ExportNamedDeclaration') return childrenOf(node).flatMap(templatesIn);
  if (node.type === 'FunctionDeclaration') return node.id && isTemplate(node) ? [[node.id.name, node]] : [];
  if (node.type !== 'VariableDeclaration' || node.kind !== 'const') return [];
  return node.declarations.flatMap(({ id, init }): [string, AnyNode][] =>
    id.type === 'Identifier' && isTemplate(init) ? [[id.name, init]] : [],
  );
}

class Copier {
  private readonly code: string;
  private readonly namespaces: readonly string[];

  constructor(
    private readonly module: Instrumenter,
    private readonly site: Site,
  ) {
    this.code = module.source.code;
    this.namespaces = importsOf(module.program).flatMap((each) =>
      each.type === 'ImportNamespaceSpecifier' ? each.local.name : [],
    );
  }

  get text(): string {
    const { ancestors, call, name } = this.site;
    const scopes = ancestors.map((outer) => this.opening(outer)).filter(Boolean);
    const body = `${scopes.map((scope) => `{${scope}\n`).join('')} return ${this.call(call, false)} ${'}'.repeat(scopes.length)}`;
    return `function () { ${body} }.bind(${unknownCode('this', `there is no instance of ${name}`)})`;
  }

  /** What a node around the site declares, and for a block, what it does before the site. */
  private opening(outer: AnyNode): string {
    const later = (name: string): string => `${name} is set only when ${this.site.name} runs`;
    if (outer.type === 'Program')
      return (
        declaring(changedLater(outer), (name) => `${name} is changed as the app runs`) +
        this.templates(outer.body)
      );
    if (isFunction(outer))
      return declaring(
        outer.params.flatMap(namesIn),
        (name) => `${name} is a parameter of ${this.site.name}`,
      );
    if (/^(For|Catch)/.test(outer.type)) {
      const declarations = [outer, ...childrenOf(outer).filter(({ type }) => type === 'VariableDeclaration')];
      return declaring(declarations.flatMap(namesIn), later);
    }
    const texts = statementsOf(outer).map((statement) => {
      if (statement.type === 'FunctionDeclaration') return this.module.print(statement);
      const isBefore = statement.end <= this.site.call.start && statement.type !== 'ClassDeclaration';
      if (!isBefore) return declaring(namesIn(statement), later);
      if (statement.type === 'VariableDeclaration') return this.copy(statement) + this.templates([statement]);
      // The loop gives a `break` or a `continue` somewhere to go.
      return `do try { ${this.copy(statement)} } catch (error) { ${RUNTIME}.blame(error); ${forgetting([statement])} } while (false);`;
    });
    const hoisted = statementsOf(outer).filter(({ type }) => type === 'FunctionDeclaration');
    return this.templates(hoisted) + texts.join('\n');
  }

  /** Gives each template that these statements declare its copy. */
  private templates(statements: readonly AnyNode[]): string {
    return statements
      .flatMap(templatesIn)
      .map(([name, node]) => `;${RUNTIME}.calls.template(${name}, ${this.followed(node)});`)
      .join('');
  }

  /** A function whose own calls all go through `run/calls.ts`. */
  private followed(node: AnyNode): string {
    return splice(this.code, node, (child) => this.copy(child, true));
  }

  /** `isInCallback` inside a callback that is a part of the expression, where `return` means what it says. */
  private copy(node: AnyNode, isInCallback = false): string {
    const inner = (child: AnyNode): string => this.copy(child, isInCallback);
    if (isFunction(node)) return this.module.print(node, true);
    if (node.type === 'CallExpression') return this.call(node, isInCallback);
    if (node.type === 'MemberExpression') return this.member(node, inner);
    const text =
      this.statement(node, inner, isInCallback) ??
      this.refusal(node) ??
      guardBranch(this.code, node, inner, isInCallback) ??
      splice(this.code, node, inner);
    return this.module.placed(node, text);
  }

  private statement(
    node: AnyNode,
    inner: (child: AnyNode) => string,
    isInCallback: boolean,
  ): string | undefined {
    const skipped = (why: string, parts: readonly AnyNode[]): string =>
      `{ ${RUNTIME}.test(${unknownCode('…', why)}); ${forgetting(parts)} }`;
    if (node.type === 'VariableDeclarator' && node.init && !isFunction(node.init))
      return `${inner(node.id)} = ${RUNTIME}.calls.inert(${RUNTIME}.tried(() => (${inner(node.init)})))`;
    if (node.type === 'SpreadElement') return `...${RUNTIME}.calls.inert((${inner(node.argument)}))`;
    if (node.type === 'ReturnStatement' && !isInCallback) return 'break;';
    if (/^(While|DoWhile|Labeled)/.test(node.type) || (node.type === 'ForOfStatement' && node.await))
      return skipped(`a loop in ${this.site.name} is not run`, [node]);
    if (node.type !== 'ExpressionStatement' || node.expression.type !== 'CallExpression') return undefined;
    // A call that is refused might have changed its arguments, or whatever the function itself names.
    const name = chainOf(node.expression.callee) ?? '';
    const changes = forgetting([node, ...this.functionsCalled(name)]);
    return `if (${RUNTIME}.test(${inner(node.expression)})) ${changes}; else;`;
  }

  private functionsCalled(name: string): AnyNode[] {
    const declarations = this.site.ancestors
      .flatMap(childrenOf)
      .flatMap((node) => (node.type === 'ExportNamedDeclaration' ? childrenOf(node) : node))
      .flatMap((node) => (node.type === 'VariableDeclaration' ? node.declarations : node));
    return declarations
      .filter((node) => /Declarat/.test(node.type) && namesIn(node).includes(name))
      .flatMap((node) => (node.type === 'VariableDeclarator' ? (node.init ?? []) : node))
      .filter(isFunction);
  }

  /** Whatever else would run the user's code, or cannot stand outside its function. */
  private refusal(node: AnyNode): string | undefined {
    if (node.type === 'Super') return 'this';
    const isCollection = node.type === 'NewExpression' && /^(Map|Set)$/.test(chainOf(node.callee) ?? '');
    if (isCollection || !/^(New|Await|Yield|Import|Class|TaggedTemplate)Expression$/.test(node.type))
      return undefined;
    const words = this.code
      .slice(node.start, node.end)
      .replace(/[(`{\n][^]*/, '')
      .trim();
    return unknownCode(words, `${words} runs only when ${this.site.name} does`);
  }

  private member(node: MemberExpression, inner: (child: AnyNode) => string): string {
    if (this.namespaces.includes(chainOf(node.object) ?? '')) return splice(this.code, node, inner);
    const field = this.fixedField(node);
    if (field && !this.site.ancestors.includes(field)) return `(${this.copy(field)})`;
    const read = `${RUNTIME}.calls.holder(${inner(node.object)}, ${this.keyCode(node, inner)})`;
    return `${read}${isOptional(node) ? '?.' : ''}[${RUNTIME}.key]`;
  }

  /** The initial value of a field of the class, if the class names that field only here. */
  private fixedField({ object, property, computed }: MemberExpression): AnyNode | undefined {
    const body = this.site.ancestors.findLast((outer) => outer.type === 'ClassBody');
    if (!body || object.type !== 'ThisExpression' || computed) return undefined;
    const textOf = ({ start, end }: AnyNode): string => this.code.slice(start, end);
    const isNamed = (key: AnyNode): boolean => textOf(key) === textOf(property);
    const uses = nodesIn(body).filter((node) => node.type === 'MemberExpression' && isNamed(node.property));
    const field = body.body.find((each) => each.type === 'PropertyDefinition' && isNamed(each.key));
    return (uses.length === 1 && field?.type === 'PropertyDefinition' && field.value) || undefined;
  }

  private keyCode({ computed, property }: MemberExpression, inner: (child: AnyNode) => string): string {
    return computed ? `(${inner(property)})` : quoted(this.code.slice(property.start, property.end));
  }

  private call(node: CallExpression, isInCallback: boolean): string {
    const inner = (child: AnyNode): string => this.copy(child, isInCallback);
    const { callee } = node;
    const values = node.arguments.map((value) =>
      isFunction(value) && ITERATION.test(keyOf(callee) ?? '')
        ? `${RUNTIME}.calls.inPlace(${this.followed(value)})`
        : inner(value),
    );
    const name = quoted(chainOf(callee) ?? calleeOf(node) ?? 'a function');
    const isMethod =
      callee.type === 'MemberExpression' && !this.namespaces.includes(chainOf(callee.object) ?? '');
    return isMethod
      ? `${RUNTIME}.calls.method(${name}, ${inner(callee.object)}, ${this.keyCode(callee, inner)}, [${values.join()}])`
      : `${RUNTIME}.calls.call(${name}, (${inner(callee)}), [${values.join()}])`;
  }
}

/** A function that gives the site's machine. */
export function factoryCode(module: Instrumenter, site: Site): string {
  // A private field can be named only inside its class, even by a guard that is left as it is.
  const code = new Copier(module, site).text.replace(/(?<=\b(?:this|super)\??\.)#|\bsuper(?=\.)/g, (found) =>
    found === '#' ? '' : 'this',
  );
  try {
    parseModule(`(${code})`);
    return code;
  } catch {
    return `() => { throw new Error(${quoted(`the code of ${site.name} cannot be followed without calling it`)}) }`;
  }
}
