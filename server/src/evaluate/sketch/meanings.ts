import { containsAmong, isOp, maskOf, type Node } from '../../formula/tree';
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
import { div, number, pi, zero } from '../term';
import { calculusOf } from './calculus';
import { raised } from './isolation';
import { momentOf } from './moments';
import { keyOfPiece } from './names';
import type { Scope } from './scope';
import type { Sketch } from './sketch';

// What each operator of a tree comes to in a sketch.

const operatorMask = maskOf('derivative', 'constant');

export function arithmeticOf(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const { op, name, args } = node;
  if (op === 'number') return name === '1' ? unity : real(name === '0' ? zero : number(name));
  if (op === 'pow' && isOp(node.base, 'constant', 'e')) return exp(sketch.valueOf(node.exponent, scope));
  if (op === 'mul' && !sketch.isUnfaithful) sketch.isUnfaithful = containsAmong(node, operatorMask, isBareOperator);
  let value = sketch.valueOf(args[0]!, scope);
  switch (op) {
    case 'mul':
      for (let i = 1; i < args.length; i++) value = times(value, sketch.valueOf(args[i]!, scope));
      return value;
    case 'add':
      for (let i = 1, end = args.length - (breaksOff(node) ? 1 : 0); i < end; i++)
        value = plus(value, sketch.valueOf(args[i]!, scope));
      return value;
    case 'neg':
      return negated(value);
    case 'div':
      return over(value, sketch.valueOf(args[1]!, scope));
    case 'pow':
      return raised(value, sketch.valueOf(args[1]!, scope));
    case 'root':
      return power(value, over(unity, sketch.valueOf(args[1]!, scope)));
    case 'function':
      return name === 'transpose' ? value : name === 'exp' ? exp(value) : ln(value);
    default:
      return value;
  }
}

/** A sum that ends in dots: the first terms of an expansion. */
export function breaksOff({ op, args }: Node): boolean {
  const last = op === 'add' ? args[args.length - 1]! : undefined;
  return isOp(last?.op === 'neg' ? last.operand : last, 'constant', '\\dots');
}

/** The d/dt of `(d/dt + a) x`, which acts on what follows its bracket. */
function isBareOperator({ op, name, args }: Node): boolean {
  return op === 'derivative'
    ? args[0]!.op === 'blank'
    : op === 'constant' && (name === '\\nabla' || name === '\\partial');
}

function standingForItself(sketch: Sketch, node: Node, scope: Scope): Scalar {
  return sketch.opaque(`${node.op} ${node.name}`, sketch.valuesOf(node.args, scope));
}

/** A part of a sum with unknown weights, in which every part shows. */
function weighted(sketch: Sketch, key: string, value: Scalar): Scalar {
  sketch.isCoarse = true;
  return times(real(sketch.atoms.get(key)), value);
}

function constantOf(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const { name } = node;
  if (name === '\\pi') return real(pi);
  if (name === 'e') return exp(unity);
  if (name === '\\mathrm{i}') return sketch.unit(scope);
  if (name === '\\dots' || name === '\\infty') sketch.isUnfaithful = true;
  return standingForItself(sketch, node, scope);
}

/** It changes its sign with the order of its operands, as a cross product and a commutator do. */
function alternating(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const values = sketch.valuesOf(node.args, scope);
  const [first, second] = values.map((value) => sketch.atoms.keyOf(value)) as [string, string];
  const value = sketch.opaque(node.name, first < second ? values : values.toReversed());
  return first < second ? value : negated(value);
}

function functionOf(sketch: Sketch, node: Node, scope: Scope): Scalar {
  const { name, args } = node;
  if (name === 'bigO') return real(zero);
  if (name === 'conj' || name === 'adjoint') return sketch.valueOf(node.operand, scope.conjugated());
  if (name === 'cross' && args.length === 2) return alternating(sketch, node, scope);
  const values = sketch.valuesOf(args, scope);
  const first = values[0]!;
  const second = values.length > 1 ? values[1] : undefined;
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
  return node.args.map((item, at) => weighted(sketch, `entry ${at},0`, sketch.valueOf(item, scope))).reduce(plus);
}

function matrixOf(sketch: Sketch, { args: rows }: Node, scope: Scope): Scalar {
  let sum = real(zero);
  for (let i = 0; i < rows.length; i++) {
    const entries = rows[i]!.args;
    for (let j = 0; j < entries.length; j++) {
      const entry = entries[j]!;
      if (entry.op === 'blank' || entry.name === '\\dots') continue;
      const key = rows.length > 1 ? `entry ${i},${j}` : `entry ${j},0`;
      sum = plus(sum, weighted(sketch, key, sketch.valueOf(entry, scope)));
    }
  }
  return sum;
}

/** The weights of the cases add up to one, so what all of them have in common can be taken out. */
function casesOf(sketch: Sketch, { args: rows }: Node, scope: Scope): Scalar {
  const last = sketch.valueOf(rows.at(-1)!.first, scope);
  let sum = real(zero);
  for (let at = rows.length - 2; at >= 0; at--) {
    const { first, condition } = rows[at]!;
    sum = plus(sum, weighted(sketch, `case ${keyOfPiece(condition)}`, minus(sketch.valueOf(first, scope), last)));
  }
  return plus(last, sum);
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
      if (node.name === '^{*}') return sketch.valueOf(node.operand, scope.conjugated());
      if (!/^\\(?:otimes|odot|circ)$/.test(node.name)) return standingForItself(sketch, node, scope);
      sketch.isCoarse = true;
      sketch.isUnfaithful ||= node.name === '\\circ';
      return times(real(sketch.atoms.get(node.name)), sketch.valuesOf(node.args, scope).reduce(times));
    default:
      return standingForItself(sketch, node, scope);
  }
}
