import { contains, isOp, type Node } from '../../formula/tree';
import {
  exp,
  ln,
  minus,
  modulus,
  negated,
  over,
  plus,
  power,
  real,
  times,
  unity,
  type Scalar,
} from '../numbers/complex';
import { functionValue } from '../numbers/functionValues';
import { div, number, one, pi, zero } from '../term';
import { calculusOf } from './calculus';
import { raised } from './isolation';
import { momentOf } from './moments';
import { keyOfPiece } from './names';
import type { Scope } from './scope';
import type { Sketch } from './sketch';

// What each operator of a tree comes to in a sketch.

function valuesOf(sketch: Sketch, nodes: readonly Node[], scope: Scope): Scalar[] {
  return nodes.flatMap((node) => (node.op === 'blank' ? [] : sketch.valueOf(node, scope)));
}

export function arithmeticOf(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const { op, name } = node;
  if (op === 'number') return real(name === '0' ? zero : name === '1' ? one : number(name));
  if (op === 'pow' && isOp(node.base, 'constant', 'e')) return exp(sketch.valueOf(node.exponent, scope));
  if (op === 'mul' && node.args.some((factor) => contains(factor, isBareOperator))) sketch.isUnfaithful = true;
  const values = (breaksOff(node) ? node.args.slice(0, -1) : node.args).map((arg) => sketch.valueOf(arg, scope));
  const [first, second] = values as [Scalar, Scalar];
  switch (op) {
    case 'add':
      return values.reduce(plus);
    case 'neg':
      return negated(first);
    case 'mul':
      return values.reduce(times);
    case 'div':
      return over(first, second);
    case 'pow':
      return raised(first, second);
    case 'root':
      return power(first, over(unity, second));
    case 'function':
      return name === 'transpose' ? first : name === 'exp' ? exp(first) : ln(first);
    default:
      return first;
  }
}

/** A sum that ends in dots: the first terms of an expansion. */
export function breaksOff({ op, args }: Node): boolean {
  const last = op === 'add' ? args.at(-1)! : undefined;
  return isOp(last?.op === 'neg' ? last.operand : last, 'constant', '\\dots');
}

/** The d/dt of `(d/dt + a) x`, which acts on what follows its bracket. */
function isBareOperator({ op, name, args }: Node): boolean {
  return op === 'derivative' ? args[0]!.op === 'blank' : op === 'constant' && /^\\(?:nabla|partial)$/.test(name);
}

function standingForItself(sketch: Sketch, node: Node, scope: Scope): Scalar {
  return sketch.opaque(`${node.op} ${node.name}`, valuesOf(sketch, node.args, scope));
}

/** Some sum of the parts with weights, in which every part shows. */
function blend(sketch: Sketch, parts: readonly (readonly [key: string, value: Scalar])[]): Scalar {
  sketch.isCoarse = true;
  return parts.map(([key, value]) => times(real(sketch.atoms.get(key)), value)).reduce(plus);
}

function constantOf(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const values: Readonly<Record<string, Scalar>> = {
    e: exp(unity),
    '\\pi': real(pi),
    '\\mathrm{i}': sketch.unit(scope),
  };
  if (node.name === '\\dots' || node.name === '\\infty') sketch.isUnfaithful = true;
  return values[node.name] ?? standingForItself(sketch, node, scope);
}

/** It changes its sign with the order of its operands, as a cross product and a commutator do. */
function alternating(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const values = valuesOf(sketch, node.args, scope);
  const [first, second] = values.map((value) => sketch.atoms.keyOf(value)) as [string, string];
  const value = sketch.opaque(node.name, first < second ? values : values.toReversed());
  return first < second ? value : negated(value);
}

function functionOf(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const { name, args } = node;
  if (name === 'bigO') return real(zero);
  if (name === 'conj' || name === 'adjoint') return sketch.valueOf(node.operand, scope.with({ conjugates: true }));
  if (name === 'cross' && args.length === 2) return alternating(sketch, node, scope);
  const values = valuesOf(sketch, args, scope);
  const [first, second] = values as [Scalar, Scalar | undefined];
  if (name === 'tr' || name === 'det') sketch.isCoarse = true;
  if (name === 'tr' || (name === 'det' && node.operand.op !== 'matrix')) return first;
  if (name === 'dot' || name === 'inner') return values.reduce(times);
  if (name === 'norm') return real(modulus(first));
  if (name === 're' || name === 'im') return real(first[name]);
  if (name === 'degree') return times(first, real(div(pi, number(180))));
  if (name === 'log' && second) return over(ln(first), ln(second));
  if (name === 'binom' && second)
    return over(factorialOf(first), times(factorialOf(second), factorialOf(minus(first, second))));
  return (values.length === 1 ? functionValue(name, first) : undefined) ?? standingForItself(sketch, node, scope);
}

function factorialOf({ re }: Scalar): Scalar {
  return functionValue('factorial', real(re))!;
}

function listOf(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const isCommutator = node.name === '[ ]' && node.args.length === 2;
  if (isCommutator) return alternating(sketch, node, scope);
  if (node.name !== '( )' || node.args.length === 0) return standingForItself(sketch, node, scope);
  return blend(
    sketch,
    node.args.map((item, at) => [`entry ${at},0`, sketch.valueOf(item, scope)]),
  );
}

function matrixOf(sketch: Sketch, { args: rows }: Node, scope: Scope): Scalar {
  const entries = rows.flatMap((row, i) =>
    row.args.map((entry, j) => [rows.length > 1 ? `entry ${i},${j}` : `entry ${j},0`, entry] as const),
  );
  const written = entries.filter(([, { op, name }]) => op !== 'blank' && name !== '\\dots');
  return written.length > 0
    ? blend(
        sketch,
        written.map(([key, entry]) => [key, sketch.valueOf(entry, scope)]),
      )
    : real(zero);
}

/** The weights of the cases add up to one, so what all of them have in common can be taken out. */
function casesOf(sketch: Sketch, { args: rows }: Node, scope: Scope): Scalar {
  const [last, ...others] = rows
    .toReversed()
    .map((row) => [`case ${keyOfPiece(row.condition)}`, sketch.valueOf(row.first, scope)] as const);
  return others.length > 0
    ? plus(
        last![1],
        blend(
          sketch,
          others.map(([key, value]) => [key, minus(value, last![1])]),
        ),
      )
    : last![1];
}

/** Of a node that is neither a name nor arithmetic. */
export function meaningOf(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const special = momentOf(sketch, node, scope) ?? calculusOf(sketch, node, scope);
  if (special) return special;
  switch (node.op) {
    case 'constant':
      return constantOf(sketch, node, scope);
    case 'plusMinus':
      return times(
        node.name === '\\pm' ? sketch.sign('\\pm') : negated(sketch.sign('\\pm')),
        sketch.valueOf(node.operand, scope),
      );
    case 'function':
      return functionOf(sketch, node, scope);
    case 'list':
      return listOf(sketch, node, scope);
    case 'matrix':
      return matrixOf(sketch, node, scope);
    case 'cases':
      return node.args.length > 0 ? casesOf(sketch, node, scope) : standingForItself(sketch, node, scope);
    case 'operator':
      if (node.name === '^{*}') return sketch.valueOf(node.operand, scope.with({ conjugates: true }));
      if (!/^\\(?:otimes|odot|circ)$/.test(node.name)) return standingForItself(sketch, node, scope);
      sketch.isCoarse = true;
      sketch.isUnfaithful ||= node.name === '\\circ';
      return times(real(sketch.atoms.get(node.name)), valuesOf(sketch, node.args, scope).reduce(times));
    default:
      return standingForItself(sketch, node, scope);
  }
}
