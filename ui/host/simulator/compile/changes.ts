// What a piece of code might change, read from its syntax, for when it is not run: `if (flag) on.GO = 'a'` changes `on.GO`.
import type { AnyNode, CallExpression, Program } from 'acorn';
import { calleeOf, chainOf, isFunction, keyOf, namesIn, nodesIn, RUNTIME, runWith } from './syntax.ts';

const MUTATION = /^(push|unshift|splice|pop|shift|set|add|delete|clear)$/;

/** Code for a value that depends on the unknown that was last tested. */
export const EITHER = `${RUNTIME}.either()`;

/** The longest `a.b` at the start of an expression. */
const headOf = (node: AnyNode): string | undefined =>
  chainOf(node) ?? (node.type === 'MemberExpression' ? headOf(node.object) : undefined);

/** The name of a variable or an object, and code that makes it unknown. */
type Change = [string, string];

function spoiling(owner: AnyNode): Change[] {
  const head = headOf(owner);
  return head ? [[head, `${RUNTIME}.spoil(${head})`]] : [];
}

function assigning(target: AnyNode): Change[] {
  const chain = chainOf(target);
  const names = chain ? [chain] : namesIn(target);
  return names.length > 0 ? names.map((name) => [name, `${name} = ${EITHER}`]) : spoiling(target);
}

/** A call whose result is dropped is made for what it changes. */
function calling({ callee, arguments: values }: CallExpression): Change[] {
  if (headOf(callee)?.startsWith('console.')) return [];
  const isMutation = callee.type === 'MemberExpression' && MUTATION.test(keyOf(callee) ?? '');
  return (isMutation ? [callee.object] : values).flatMap(spoiling);
}

function changesBy(node: AnyNode): Change[] {
  switch (node.type) {
    case 'AssignmentExpression':
      return assigning(node.left);
    case 'UpdateExpression':
      return assigning(node.argument);
    case 'UnaryExpression':
      return node.operator === 'delete' && 'object' in node.argument ? spoiling(node.argument.object) : [];
    case 'ExpressionStatement':
      return node.expression.type === 'CallExpression' ? calling(node.expression) : [];
    default:
      return [];
  }
}

const forEachCallbacks = (node: AnyNode): AnyNode[] =>
  node.type === 'CallExpression' && calleeOf(node) === 'forEach' ? node.arguments.filter(isFunction) : [];

/** An expression that makes unknown all that these parts of the code might change outside themselves. */
export function forgetting(parts: readonly AnyNode[]): string {
  const isRun = (node: AnyNode): boolean => !isFunction(node);
  const within = (part: AnyNode): AnyNode[] =>
    nodesIn(part, isRun).flatMap((node) => [node, ...forEachCallbacks(node).flatMap(within)]);
  const nodes = parts.flatMap(within);
  const own = new Set(
    nodes.flatMap((node) =>
      isFunction(node) ? node.params.flatMap(namesIn) : /Decl|Catch/.test(node.type) ? namesIn(node) : [],
    ),
  );
  const changes = nodes.flatMap(changesBy).filter(([name]) => !own.has(name.replace(/\..*/, '')));
  const steps = [...new Set(changes.map(([, code]) => `() => ${code}`))];
  return steps.length > 0 ? `${RUNTIME}.forget(${steps.join()})` : '0';
}

/** The callbacks of `forEach` that run as this code does, and not later. */
function loopBodiesIn(node: AnyNode): AnyNode[] {
  return runWith(node)
    .flatMap(forEachCallbacks)
    .flatMap((callback) => [callback, ...loopBodiesIn(callback)]);
}

/** The top-level variables that a function of the module assigns to or adds to, and so may differ by the time of a call. */
export function changedLater(program: Program): string[] {
  const declared = new Set(
    program.body.flatMap((node) => namesIn(node.type === 'ExportNamedDeclaration' ? node.declaration : node)),
  );
  const isChange = (node: AnyNode): boolean =>
    node.type !== 'ExpressionStatement' ||
    (node.expression.type === 'CallExpression' && MUTATION.test(calleeOf(node.expression) ?? ''));
  const runAtLoad = new Set(loopBodiesIn(program).filter((each) => isFunction(each) && !each.async));
  const names = nodesIn(program)
    .filter(isFunction)
    .filter((each) => !runAtLoad.has(each))
    .flatMap((each) => {
      const nodes = runWith(each);
      const own = new Set(
        [...each.params, ...nodes.filter(({ type }) => type === 'VariableDeclarator')].flatMap(namesIn),
      );
      const changed = nodes
        .filter(isChange)
        .flatMap(changesBy)
        .map(([name]) => name.replace(/\..*/, ''));
      return changed.filter((name) => declared.has(name) && !own.has(name));
    });
  return [...new Set(names)];
}
