// The indices of a node, wherever its tree keeps them.

import { isUsually } from '../../formula/letters/conventions';
import { joinLatex } from '../../formula/printing/pieces';
import { makeNode, withArgs, withName, type Node } from '../../formula/tree';

/** Those of `F_{\mu\nu}`, `a_{12}` and `g^{\mu\nu}` are part of a name. */
const scriptOfName = /^([^_]*[_^]\{)([^{}]+)\}$/;
export const indexToken = /\\[a-zA-Z]+|[a-zA-Z\d]/g;

function isIndexName(name: string): boolean {
  return /^\d$/.test(name) || isUsually(name, 'index') || isUsually(name, 'Greek index');
}

/** The indices of a node, in order. A label such as the one of `v_{max}` has none. */
export function indicesOf({ op, name, args }: Node): readonly Node[] {
  if (op === 'index') return args.slice(1);
  const script = op === 'symbol' || op === 'operator' ? scriptOfName.exec(name)?.[2] : undefined;
  const names = script?.match(indexToken) ?? [];
  if (names.length === 0 || !names.every(isIndexName) || /[^\s,]/.test(script!.replace(indexToken, ''))) return [];
  return names.map((each) => makeNode(/\d/.test(each) ? 'number' : 'symbol', each));
}

/** The same node with as many other indices. */
export function withIndices(node: Node, indices: readonly Node[]): Node {
  if (node.op === 'index') return withArgs(node, [node.base, ...indices]);
  const [, lead, script] = scriptOfName.exec(node.name)!;
  const gaps = script!.split(indexToken).map((gap) => gap.trim());
  return withName(node, `${lead}${joinLatex(indices.flatMap(({ name }, i) => [name, gaps[i + 1]!]))}}`);
}

/** The letter that bears the indices of a node, without them. */
export function bearerOf(node: Node): string {
  return node.args.length > 0 ? bearerOf(node.operand) : node.name.replace(/_.*/, '');
}
