// Evaluation cannot compute an optimum, a sum or a mean over a range that is left open. A property may close it.

import { added, blank, divided, multiplied, named, numeral } from '../../server/src/formula/build';
import { isOp, makeNode, mapOperands, withArgs, type Node } from '../../server/src/formula/tree';
import { freeVariables } from '../../server/src/formula/variables';
import { grouped, isSame, withPuts, type Put } from './putting';

type Fold = (terms: readonly Node[], values: readonly Node[]) => Node;

const extreme = (name: string) => (terms: readonly Node[]) => named(name, ...terms);

/** The first value whose term is the extreme one. */
function placeOf(sign: string, name: string): Fold {
  return (terms, values) => {
    const conditions = terms.slice(0, -1).map((term, i) => {
      const rest = terms.slice(i + 1);
      return makeNode('relation', sign, [term, rest.length > 1 ? named(name, ...rest) : rest[0]!]);
    });
    const rows = values.map((value, i) => makeNode('row', '', [value, conditions[i] ?? blank]));
    return makeNode('cases', '', rows);
  };
}

const folds: Readonly<Record<string, Fold | undefined>> = {
  '\\sum': (terms) => added(...terms),
  '\\prod': (terms) => multiplied(...terms),
  '\\max': extreme('max'),
  '\\sup': extreme('max'),
  '\\min': extreme('min'),
  '\\inf': extreme('min'),
  '\\argmax': placeOf('\\ge', 'max'),
  '\\argmin': placeOf('\\le', 'min'),
};

function isExpectation(node: Node): boolean {
  if (node.op !== 'call') return isOp(node, 'function', 'expectation');
  return (node.callee.op === 'index' ? node.callee.base : node.callee).name.startsWith('\\mathbb{E}');
}

function isOpen({ op, args }: Node): boolean {
  if (op === 'series' && args.at(-1)!.name === '\\infty') return true;
  return /^(?:series|integral|bigOperator)$/.test(op) && args.at(-1)!.op === 'blank';
}

/** Each range is a letter with a list: its values, or the bounds of its integrals. */
export function overRanges(node: Node, ranges: readonly Put[]): Node {
  const inner = (part: Node) => overRanges(part, ranges);
  const termsOf = (body: Node, { target, value }: Put, then: (term: Node) => Node) =>
    value.args.map((each) => grouped(then(withPuts(body, [{ target, value: each }]))));
  const meanOf = (body: Node): Node => {
    const range = ranges.find(({ target }) => freeVariables(body).includes(target.name));
    if (!range) return body;
    return divided(added(...termsOf(body, range, meanOf)), numeral(range.value.args.length));
  };
  if (ranges.length === 0) return node;
  if (isExpectation(node)) {
    const operand = node.args.at(-1)!;
    return grouped(meanOf(inner(isOp(operand, 'operator', '\\mid') ? operand.left : operand)));
  }
  const under = isOpen(node) ? node.args[1]! : undefined;
  const range = under && ranges.find(({ target }) => isSame(target, under.op === 'relation' ? under.left : under));
  if (!range) return mapOperands(node, inner);
  if (node.op === 'integral') return withArgs(node, [inner(node.body), node.variable, ...range.value.args]);
  const fold = folds[node.name];
  if (!fold) throw new Error(`${node.name} cannot be taken over a range`);
  return grouped(fold(termsOf(node.body, range, inner), range.value.args));
}
