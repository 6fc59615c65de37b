// Functions of known meaning, and calls of the author's own.

import { kindOf } from '../../formula/kinds';
import { isOp, ungrouped, type Node } from '../../formula/tree';
import { baseOf, exponentOf } from './algebra';
import { readDerivative } from './calculus';
import type { Reader } from './reader';
import { applied, bar, euler, isConstant, minusOne, nameShape, one, stemOf, two, type Shape } from './shape';
import { withArguments } from './symbols';
import { transposed } from './transposes';

export const meanNames = /^\\math(?:bb|rm|sf)\{E\}/;
const synonyms: Readonly<Record<string, string>> = {
  ln: 'log',
  lg: 'log',
  norm: 'abs',
  det: 'abs',
  adjoint: 'transpose',
  inner: 'dot',
  conj: '^{*}',
};
const reciprocals: Readonly<Record<string, string>> = {
  sec: 'cos',
  csc: 'sin',
  cot: 'tan',
  sech: 'cosh',
  csch: 'sinh',
  coth: 'tanh',
};

export function meanOf(reader: Reader, operand: Node): Shape {
  return applied('expectation', reader.read(operand));
}

export function readFunction(reader: Reader, { name: written, args }: Node): Shape {
  const { algebra } = reader;
  const name = Object.hasOwn(synonyms, written) ? synonyms[written]! : written;
  const [first, second] = args.map(reader.read) as [Shape, Shape?];
  const factorial = (shape: Shape): Shape => algebra.apply('gamma', [algebra.sum([shape, one])]);
  if (Object.hasOwn(reciprocals, name)) return algebra.power(applied(reciprocals[name]!, first), minusOne);
  switch (name) {
    case 'exp':
      return algebra.power(euler, first);
    case 'log':
      return second && second.op !== 'number' && second.key !== euler.key
        ? applied('log to', first, second)
        : applied(name, first);
    case 'abs':
      // A norm that is marked with its space, as by L^2 or F, is that space's usual one.
      return second && second.key !== two.key && (second.op === 'number' || /^(?:\\infty|[a-z])$/.test(second.name))
        ? applied('norm', first, second)
        : applied(name, first);
    case 'factorial':
      return factorial(first);
    case 'binom':
      return algebra.quotient(
        factorial(first),
        algebra.product([factorial(second!), factorial(algebra.difference(first, second!))]),
      );
    case 'transpose':
      return transposed(reader.algebra, first);
    case 'cross':
      return ofVectors(reader, name, args);
    case 'dot':
      if (reader.reading.dotsMultiply) return algebra.product([first, second!]);
      return reader.reading.subject === 'matrices'
        ? algebra.product([kindOf(args[0]!) === 'matrix' ? first : transposed(reader.algebra, first), second!])
        : ofVectors(reader, name, args);
    case 'probability':
      return withArguments(nameShape('\\Pr'), argumentsOf(reader, args));
    default:
      return algebra.apply(name, args.map(reader.read));
  }
}

/** In `i k \cdot r` the product of vectors is that of k and r, and the numbers beside them stand outside it. */
function ofVectors(reader: Reader, name: string, operands: readonly Node[]): Shape {
  const { algebra } = reader;
  const outside: Shape[] = [];
  const vectors = operands.map((operand, side) => {
    const shape = reader.read(operand);
    if (operand.op === 'group' || shape.op !== 'product') return shape;
    const plain = shape.args.filter((power) => exponentOf(power).key === one.key && !isConstant(baseOf(power)));
    const nearest = side === 0 ? plain.toReversed() : plain;
    const isVector = (power: Shape): boolean => kindOf(reader.written.get(baseOf(power).key) ?? operand) === 'vector';
    const vector = nearest.find(isVector) ?? nearest[0];
    if (!vector) return shape;
    outside.push(
      algebra.of(
        shape.value,
        shape.args.filter((power) => power !== vector),
      ),
    );
    return baseOf(vector);
  });
  return algebra.product([...outside, algebra.apply(name, vectors)]);
}

export function readCall(reader: Reader, node: Node): Shape {
  const { callee, argument } = node;
  if (callee.op === 'symbol' && reader.usage.implied.has(callee.name)) return reader.read(callee);
  const stem = callee.op === 'index' || callee.op === 'pow' || callee.op === 'operator' ? callee.base : callee;
  if (node.args.length === 2 && stem.name.startsWith('\\')) {
    if (meanNames.test(stem.name)) return meanOf(reader, argument);
    if (/^\\(?:mathbb|mathrm)\{V(?:ar)?\}/.test(stem.name)) return applied('variance', reader.read(argument));
    if (/^\\mathrm\{tr\}/i.test(stem.name)) return applied('tr', reader.read(argument));
    if (stem.op === 'constant' && /^\\(?:partial|nabla)/.test(stem.name)) return readDerivative(reader, node);
  }
  if (node.args.length === 2) {
    const { op } = ungrouped(argument);
    const mayBeFactor =
      reader.reading.brackets === 'factors' || (callee.op === 'operator' && reader.reading.subject === 'tensors');
    if ((op === 'add' || op === 'neg') && mayBeFactor)
      return reader.algebra.product([reader.read(callee), reader.read(argument)]);
  }
  const own = reader.read(callee);
  const isStepped = reader.reading.stepsAreLabels && reader.usage.steppedFunctions.has(stemOf(own).name);
  return withArguments(isStepped ? stemOf(own) : own, argumentsOf(reader, node.args.slice(1)));
}

function argumentsOf(reader: Reader, args: readonly Node[], found: Shape[] = []): Shape[] {
  for (const arg of args) {
    if (isOp(arg, 'operator', '\\mid') || isOp(arg, 'operator', '\\|')) {
      argumentsOf(reader, [arg.left], found).push(bar);
      argumentsOf(reader, arg.args.slice(1), found);
    } else if (isOp(arg, 'list', '')) argumentsOf(reader, arg.args, found);
    else found.push(reader.read(arg));
  }
  return found;
}
