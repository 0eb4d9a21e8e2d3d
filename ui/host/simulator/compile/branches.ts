// Keeps code from branching on an unknown value, which would make a guess look like a fact.
//
// An operator with an unknown operand gives an unknown. A statement that tests one runs neither branch, and makes
// unknown whatever they might have changed: `if (flag) first = 'a'` leaves `first` unknown.
import type { AnyNode, BinaryExpression, CallExpression, MemberExpression, UnaryExpression } from 'acorn';
import { EITHER, forgetting } from './changes.ts';
import { chainOf, childrenOf, isOptional, keyOf, quoted, RUNTIME, runWith, splice } from './syntax.ts';

/** Functions of the language that would make a plain value of an unknown, or throw. */
const CONVERSION =
  /^(Boolean|Number|BigInt|parseInt|parseFloat|atob|structuredClone|JSON\.\w+|Math\.\w+|Array\.isArray)$/;
/** Methods whose result depends on a test of each item. */
export const SEARCH =
  /^(filter|find(Last)?(Index)?|some|every|includes|indexOf|has|get|startsWith|endsWith|test)$/;

const TESTED = `${RUNTIME}.tested`;

type Print = (node: AnyNode) => string;

const asking = (text: string): string => `${RUNTIME}.test((${text}))`;

/** Rewrites the nodes that branch. `canReturn` is false in a copy of a function's body. */
class Brancher {
  constructor(
    private readonly code: string,
    private readonly print: Print,
    private readonly canReturn: boolean,
  ) {}

  textOf(node: AnyNode): string | undefined {
    switch (node.type) {
      case 'ConditionalExpression':
        return this.unlessUnknown(node, node.test);
      case 'LogicalExpression':
        return this.unlessUnknown(node, node.left);
      case 'IfStatement':
        return this.skipping(node, node.test);
      case 'SwitchStatement':
        return this.skipping(node, node.discriminant);
      case 'WhileStatement':
      case 'DoWhileStatement':
      case 'ForStatement':
        return node.test ? this.loop(node, node.test) : undefined;
      case 'BinaryExpression':
        return this.binary(node);
      case 'UnaryExpression':
        return this.unary(node);
      case 'AssignmentExpression':
        // Under an unknown key, a value is stored by its mark.
        return node.left.type === 'MemberExpression'
          ? this.replacing(node, node.left, splice(this.code, node.left, this.print))
          : undefined;
      case 'MemberExpression':
        return this.member(node);
      case 'CallExpression':
        return this.call(node);
      default:
        return undefined;
    }
  }

  private replacing(node: AnyNode, part: AnyNode, text: string): string {
    return splice(this.code, node, (child) => (child === part ? text : this.print(child)));
  }

  private forgettingAllBut(node: AnyNode, test: AnyNode): string {
    return forgetting(childrenOf(node).filter((child) => child !== test));
  }

  private unlessUnknown(node: AnyNode, test: AnyNode): string {
    const otherwise = `(${this.forgettingAllBut(node, test)}, ${EITHER})`;
    return `(${asking(this.print(test))} ? ${otherwise} : ${this.replacing(node, test, TESTED)})`;
  }

  private skipping(node: AnyNode, test: AnyNode): string {
    const returns = this.canReturn && runWith(node).some(({ type }) => type === 'ReturnStatement');
    const otherwise = `{ ${this.forgettingAllBut(node, test)}; ${returns ? `return ${EITHER}` : ''} }`;
    return `{ if (${asking(this.print(test))}) ${otherwise} else ${this.replacing(node, test, TESTED)} }`;
  }

  private loop(node: AnyNode, test: AnyNode): string {
    return this.replacing(
      node,
      test,
      `(${asking(this.print(test))} ? (${forgetting([node])}, false) : ${TESTED})`,
    );
  }

  private binary(node: BinaryExpression): string | undefined {
    const { left, right } = node;
    if (left.type === 'PrivateIdentifier') return undefined;
    const operation = splice(this.code, node, (child) => (child === left ? TESTED : `${RUNTIME}.second`));
    return `(${RUNTIME}.test((${this.print(left)}), (${this.print(right)})) ? ${EITHER} : ${operation})`;
  }

  private unary(node: UnaryExpression): string | undefined {
    const { operator, argument } = node;
    if (operator === 'delete' || operator === 'void' || argument.type === 'Literal') return undefined;
    if (operator !== 'typeof' || argument.type !== 'Identifier') return this.unlessUnknown(node, argument);
    // `typeof` is the one operator that takes a name which is not declared.
    const kind = `typeof ${argument.name}`;
    return `(${kind} == 'function' && ${asking(argument.name)} ? ${EITHER} : ${kind})`;
  }

  private member(node: MemberExpression): string | undefined {
    const { computed, object, property } = node;
    if (!computed || property.type === 'Literal' || object.type === 'Super' || isOptional(node))
      return undefined;
    // The brackets are for `new table[key]()`.
    return `(${RUNTIME}.holder((${this.print(object)}), (${this.print(property)}))[${RUNTIME}.key])`;
  }

  private call(node: CallExpression): string | undefined {
    const { callee } = node;
    if (CONVERSION.test(chainOf(callee) ?? ''))
      return this.replacing(node, callee, `${RUNTIME}.converting(${this.print(callee)})`);
    if (callee.type !== 'MemberExpression' || callee.object.type === 'Super' || isOptional(node))
      return undefined;
    const method = keyOf(callee) ?? '';
    if (SEARCH.test(method))
      return this.replacing(
        node,
        callee,
        `${RUNTIME}.searching((${this.print(callee.object)}), ${quoted(method)})`,
      );
    if (method !== 'forEach') return undefined;
    const list = `(${asking(this.print(callee.object))} && ${forgetting([node])}, ${TESTED})`;
    return this.replacing(node, callee, this.replacing(callee, callee.object, list));
  }
}

/** Gives a node's rewritten text, or nothing if it does not branch. */
export const guardBranch = (
  code: string,
  node: AnyNode,
  print: Print,
  canReturn: boolean,
): string | undefined => new Brancher(code, print, canReturn).textOf(node);
