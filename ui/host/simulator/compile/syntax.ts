// Reading and rewriting JavaScript by its syntax tree. A rewrite keeps the text between nodes, and so every line number.
import { parse, type AnyNode, type CallExpression, type Function as FunctionNode, type Program } from 'acorn';

/** The name under which rewritten code finds `run/runtime.ts`. */
export const RUNTIME = '__questchart';

export function parseModule(code: string): Program {
  const options = { ecmaVersion: 'latest', allowReturnOutsideFunction: true, locations: true } as const;
  try {
    return parse(code, { ...options, sourceType: 'module' });
  } catch {
    return parse(code, { ...options, sourceType: 'script' });
  }
}

const isNode = (value: unknown): value is AnyNode =>
  typeof value === 'object' && value !== null && 'type' in value && 'start' in value;

/** In the order written. A shorthand property's key is left out, since its value has the same text. */
export function childrenOf(node: AnyNode): AnyNode[] {
  if (node.type === 'Property' && node.shorthand) return [node.value];
  const children = Object.values(node)
    .flat()
    .filter(isNode)
    .sort((a, b) => a.start - b.start);
  return children.filter((child, place) => child.start >= (children[place - 1]?.end ?? 0));
}

export const isFunction = (node: AnyNode): node is AnyNode & FunctionNode =>
  /^(Arrow)?Function/.test(node.type);

/** A node and all inside it, short of what `enters` refuses. */
export function nodesIn(node: AnyNode, enters: (inner: AnyNode) => boolean = () => true): AnyNode[] {
  const found = [node];
  for (const each of found) for (const child of childrenOf(each)) if (enters(child)) found.push(child);
  return found;
}

/** The nodes that run when this one does: not those in the functions that it defines. */
export const runWith = (node: AnyNode): AnyNode[] => nodesIn(node, (inner) => !isFunction(inner));

/** A node's text, with each child's replaced. */
export function splice(code: string, node: AnyNode, textOf: (child: AnyNode) => string): string {
  let [text, from] = ['', node.start];
  for (const child of childrenOf(node)) {
    text += code.slice(from, child.start) + textOf(child);
    from = child.end;
  }
  return text + code.slice(from, node.end);
}

/** The variables that a pattern or a declaration makes. */
export function namesIn(node: AnyNode | null | undefined): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'ObjectPattern':
    case 'ArrayPattern':
    case 'RestElement':
    case 'VariableDeclaration':
      return childrenOf(node).flatMap(namesIn);
    case 'Property':
      return namesIn(node.value);
    case 'AssignmentPattern':
      return namesIn(node.left);
    case 'VariableDeclarator':
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return namesIn(node.id);
    case 'CatchClause':
      return namesIn(node.param);
    default:
      return [];
  }
}

/** The key of a property or a member, unless it is computed. */
export function keyOf(node: AnyNode | undefined): string | undefined {
  if (!node || !('computed' in node)) return undefined;
  const key = 'key' in node ? node.key : node.property;
  if (key.type === 'Literal') return String(key.value);
  return !node.computed && key.type === 'Identifier' ? key.name : undefined;
}

/** `a.b.c`, for an expression of just that form. */
export function chainOf(node: AnyNode): string | undefined {
  if (node.type === 'Identifier') return node.name;
  if (node.type !== 'MemberExpression' || node.computed) return undefined;
  const [owner, key] = [chainOf(node.object), keyOf(node)];
  return owner && key && `${owner}.${key}`;
}

/** Whether a `?.` in this chain of members and calls can cut it short. Brackets around a part would change that. */
export function isOptional(node: AnyNode): boolean {
  if (node.type === 'MemberExpression') return node.optional || isOptional(node.object);
  return node.type === 'CallExpression' && (node.optional || isOptional(node.callee));
}

/** The name of the function or method that is called. */
export const calleeOf = ({ callee }: CallExpression): string | undefined =>
  callee.type === 'Identifier' ? callee.name : keyOf(callee);

export const quoted = (value: unknown): string => JSON.stringify(value);
