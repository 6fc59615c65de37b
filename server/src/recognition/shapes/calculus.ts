import { isOp, ungrouped, type Node } from '../../formula/tree';
import { baseOf, coefficientOf, exponentOf, powersOf, type Algebra } from './algebra';
import type { Reader } from './reader';
import { applied, binders, isApplied, letterIn, member, nameShape, one, stemOf, unwritten, type Shape } from './shape';

/** [body, variable, order]. Total and partial ones are not told apart. */
export function derivativeOf(algebra: Algebra, body: Shape, variable: Shape, order: Shape): Shape {
  return isApplied(body, 'derivative') && body.args[1]!.key === variable.key
    ? applied('derivative', body.args[0]!, variable, algebra.sum([body.args[2]!, order]))
    : algebra.apply('derivative', [body, variable, order]);
}

/** Also a call of `\partial_\mu` or `\nabla_\theta`. */
export function readDerivative({ read, algebra, reading }: Reader, node: Node): Shape {
  const isTensor = reading.subject === 'tensors';
  if (node.op === 'call') {
    const { callee, argument } = node;
    const script = callee.args[1] ? read(callee.args[1]) : nameShape(callee.name.slice(2, -1));
    if ((callee.args[0] ?? callee).name.startsWith('\\partial'))
      return derivativeOf(algebra, read(argument), script, one);
    return isTensor ? applied('covariant', read(argument), script) : applied('grad', read(argument));
  }
  let shape = read(node.body);
  for (let i = 1; i < node.args.length; i += 2) {
    const variable = read(node.args[i]!);
    const isCoordinate = isTensor && isApplied(variable, member) && /^[xqu]$/.test(letterIn(stemOf(variable).name));
    shape = derivativeOf(algebra, shape, isCoordinate ? variable.args[1]! : variable, read(node.args[i + 1]!));
  }
  return shape;
}

/** The variables that stand beneath an operator: those of `x \in X`, `i \ne j` and `i, j`. */
function variablesUnder(under: Node): Node[] {
  const node = ungrouped(under);
  if (node.op === 'list') return node.args.flatMap(variablesUnder);
  if (node.op !== 'relation' && !isOp(node, 'operator', ':')) return [node];
  return variablesUnder(node.args.length === 3 || node.left.op === 'number' ? node.right : node.left);
}

export function readBinder({ read, algebra }: Reader, node: Node): Shape {
  const body = read(node.body);
  if (node.op === 'limit') return applied('limit', body, read(node.variable), read(node.target), unwritten);
  const name = /int$/.test(node.name)
    ? '\\int'
    : node.name
        .replace(/\s|\\,/g, '')
        .replace('\\sup', '\\max')
        .replace('\\inf', '\\min');
  if (node.op !== 'bigOperator') {
    // A domain is no lower bound.
    const lower = node.op === 'integral' && node.upper.op === 'blank' ? unwritten : read(node.lower);
    return applied(name, body, read(node.variable), lower, read(node.upper));
  }
  if (!binders.has(name)) return applied(name, body);
  if (name !== '\\int')
    return variablesUnder(node.under).reduceRight(
      (inner, each) => applied(name, inner, read(each), unwritten, unwritten),
      body,
    );
  const powers = powersOf(body);
  const at = powers.findLastIndex(
    (power) => isApplied(baseOf(power), 'differential') && exponentOf(power).key === one.key,
  );
  if (at < 0) return applied(name, body, unwritten, unwritten, unwritten);
  return applied(
    name,
    algebra.of(coefficientOf(body), powers.toSpliced(at, 1)),
    baseOf(powers[at]!).args[0]!,
    unwritten,
    unwritten,
  );
}
