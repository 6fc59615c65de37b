import { asChain } from '../evaluate/translate/conditions';
import { setOf } from '../formula/notation/table';
import { contains, makeNode, signsOf, withArgs, type Node } from '../formula/tree';

const tex = String.raw;

/** Each of these signs says what another does with its sides exchanged. */
const converses: Readonly<Record<string, string>> = {
  '>': '<',
  '\\ge': '\\le',
  '\\gg': '\\ll',
  '\\gtrsim': '\\lesssim',
  '\\succ': '\\prec',
  '\\succeq': '\\preceq',
  '\\supset': '\\subset',
  '\\supseteq': '\\subseteq',
  '\\ni': '\\in',
  '\\gets': '\\to',
};
const definingSigns = setOf(':= =:');
const connectives = setOf(tex`\land \lor \neg \implies \impliedby \iff`);

export const symmetricSigns = setOf(tex`= \ne \approx \equiv \simeq \cong \propto \perp \parallel \leftrightarrow`);
export const comparisonSigns = setOf(tex`= \ne < \le`);

export function isStatement(node: Node): boolean {
  return (
    node.op === 'relation' || (node.op === 'operator' && connectives.has(node.name) && node.args.some(isStatement))
  );
}

function link(left: Node, sign: string, right: Node): Node {
  const chain = sign === '\\in' && asChain(left, right);
  if (chain) return inLinks(chain);
  const converse = converses[sign];
  if (converse) return makeNode('relation', converse, [right, left]);
  return makeNode('relation', definingSigns.has(sign) ? '=' : sign, [left, right]);
}

function withSign(node: Node, upper: boolean): Node {
  const args = node.args.map((arg) => withSign(arg, upper));
  if (node.op !== 'plusMinus') return args.length > 0 ? withArgs(node, args) : node;
  return (node.name === '\\pm') === upper ? args[0]! : makeNode('neg', '', args);
}

function joined(connective: string, parts: readonly Node[]): Node {
  const merged = parts.flatMap((part) => (part.op === 'operator' && part.name === connective ? part.args : [part]));
  return merged.length === 1 ? merged[0]! : makeNode('operator', connective, merged);
}

/** A statement made of relations of two sides, none of which points backwards. A ± makes two alternatives. */
export function inLinks(statement: Node): Node {
  const { op, name, args } = statement;
  if (op !== 'relation') {
    if (!isStatement(statement)) return statement;
    const parts = args.map(inLinks);
    if (name === '\\impliedby') return makeNode(op, '\\implies', parts.reverse());
    return name === '\\land' || name === '\\lor' ? joined(name, parts) : withArgs(statement, parts);
  }
  if (contains(statement, (node) => node.op === 'plusMinus'))
    return joined(
      '\\lor',
      [true, false].map((upper) => inLinks(withSign(statement, upper))),
    );
  return joined(
    '\\land',
    signsOf(statement).map((sign, i) => link(args[i]!, sign, args[i + 1]!)),
  );
}

/** A chain of equal sides. */
export function isEqualityChain(node: Node): boolean {
  return node.op === 'relation' && signsOf(node).every((sign) => sign === '=' || definingSigns.has(sign));
}
