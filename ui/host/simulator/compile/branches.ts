// Keeps code from branching on an unknown value, which would make a guess look like a fact.
//
// An operator with an unknown operand gives an unknown. A statement that tests one runs neither branch, and makes
// unknown whatever they might have changed: `if (flag) first = 'a'` leaves `first` unknown.
import type { AnyNode } from 'acorn';
import {
  calleeOf,
  chainOf,
  childrenOf,
  isFunction,
  keyOf,
  namesIn,
  nodesIn,
  RUNTIME,
  runWith,
  splice,
} from './syntax.ts';

/** Functions of the language that would make a plain value of an unknown, or throw. */
const CONVERSION =
  /^(Boolean|Number|BigInt|parseInt|parseFloat|atob|structuredClone|JSON\.\w+|Math\.\w+|Array\.isArray)$/;
const MUTATION = /^(push|unshift|splice|pop|shift|set|add|delete|clear)$/;

const [TESTED, EITHER] = [`${RUNTIME}.tested`, `${RUNTIME}.either()`];

/** The longest `a.b` at the start of an expression. */
const headOf = (node: AnyNode): string | undefined =>
  chainOf(node) ?? (node.type === 'MemberExpression' ? headOf(node.object) : undefined);

/** For each variable or object that this node changes, its name and code that makes it unknown. */
function changesBy(node: AnyNode): [string, string][] {
  const spoiled = (owner: AnyNode): [string, string][] => {
    const head = headOf(owner);
    return head ? [[head, `${RUNTIME}.spoil(${head})`]] : [];
  };
  if (node.type === 'AssignmentExpression' || node.type === 'UpdateExpression') {
    const target = 'left' in node ? node.left : node.argument;
    const chain = chainOf(target);
    const names = chain ? [chain] : namesIn(target);
    return names.length > 0 ? names.map((name) => [name, `${name} = ${EITHER}`]) : spoiled(target);
  }
  if (
    node.type === 'UnaryExpression' &&
    node.operator === 'delete' &&
    node.argument.type === 'MemberExpression'
  )
    return spoiled(node.argument.object);
  // A call whose result is dropped is made for what it changes.
  const call = node.type === 'ExpressionStatement' ? node.expression : undefined;
  if (call?.type !== 'CallExpression' || headOf(call.callee)?.startsWith('console.')) return [];
  const { callee } = call;
  const isMutation = callee.type === 'MemberExpression' && MUTATION.test(keyOf(callee) ?? '');
  return (isMutation ? [callee.object] : call.arguments).flatMap(spoiled);
}

/** An expression that makes unknown all that these parts of the code might change outside themselves. */
export function forgetting(parts: readonly AnyNode[]): string {
  const isRun = (node: AnyNode): boolean => !isFunction(node);
  const callbacks = (node: AnyNode): AnyNode[] =>
    node.type === 'CallExpression' && calleeOf(node) === 'forEach' ? node.arguments.filter(isFunction) : [];
  const within = (part: AnyNode): AnyNode[] =>
    nodesIn(part, isRun).flatMap((node) => [node, ...callbacks(node).flatMap(within)]);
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

/** Gives a node's rewritten text, or nothing if it does not branch. `canReturn` is false in a copy of a function's body. */
export function guardBranch(
  code: string,
  node: AnyNode,
  print: (child: AnyNode) => string,
  canReturn: boolean,
): string | undefined {
  const replacing = (part: AnyNode, wrap: (text: string) => string): string =>
    splice(code, node, (child) => (child === part ? wrap(print(child)) : print(child)));
  const asking = (text: string): string => `${RUNTIME}.test((${text}))`;
  const others = (test: AnyNode): AnyNode[] => childrenOf(node).filter((child) => child !== test);
  const unless = (test: AnyNode): string =>
    `(${asking(print(test))} ? (${forgetting(others(test))}, ${EITHER}) : ${splice(code, node, (child) => (child === test ? TESTED : print(child)))})`;
  const skipping = (test: AnyNode): string => {
    const returns = canReturn && runWith(node).some(({ type }) => type === 'ReturnStatement');
    const rest = splice(code, node, (child) => (child === test ? TESTED : print(child)));
    return `{ if (${asking(print(test))}) { ${forgetting(others(test))}; ${returns ? `return ${EITHER}` : ''} } else ${rest} }`;
  };

  switch (node.type) {
    case 'ConditionalExpression':
      return unless(node.test);
    case 'LogicalExpression':
      return unless(node.left);
    case 'IfStatement':
      return skipping(node.test);
    case 'SwitchStatement':
      return skipping(node.discriminant);
    case 'WhileStatement':
    case 'DoWhileStatement':
    case 'ForStatement': {
      const { test, body } = node;
      return test
        ? replacing(test, (text) => `(${asking(text)} ? (${forgetting([node, body])}, false) : ${TESTED})`)
        : undefined;
    }
    case 'BinaryExpression': {
      if (node.left.type === 'PrivateIdentifier') return undefined;
      const operation = splice(code, node, (child) => (child === node.left ? TESTED : `${RUNTIME}.second`));
      return `(${RUNTIME}.test((${print(node.left)}), (${print(node.right)})) ? ${EITHER} : ${operation})`;
    }
    case 'UnaryExpression': {
      if (node.operator !== '!' && node.operator !== 'typeof') return undefined;
      const { argument } = node;
      if (node.operator === '!' || argument.type !== 'Identifier') return unless(argument);
      // `typeof` is the one operator that takes a name which is not declared.
      const kind = `typeof ${argument.name}`;
      return `(${kind} == 'function' && ${asking(argument.name)} ? ${EITHER} : ${kind})`;
    }
    case 'CallExpression': {
      const { callee } = node;
      if (CONVERSION.test(chainOf(callee) ?? ''))
        return replacing(callee, (text) => `${RUNTIME}.converting(${text})`);
      if (callee.type !== 'MemberExpression' || keyOf(callee) !== 'forEach' || !chainOf(callee))
        return undefined;
      return replacing(
        callee,
        (text) =>
          `(${asking(print(callee.object))} && ${forgetting([node])}, ${TESTED})${text.slice(print(callee.object).length)}`,
      );
    }
    default:
      return undefined;
  }
}
