// Letters with all that decorates them: labels, indices, arguments, primes and marks.

import { isUsually } from '../../formula/letters/conventions';
import { type Node } from '../../formula/tree';
import { derivativeOf } from './calculus';
import type { Reader } from './reader';
import {
  applied,
  compound,
  euler,
  imaginary,
  isApplied,
  letterIn,
  member,
  nameShape,
  numberShape,
  one,
  pi,
  unwritten,
  type Shape,
} from './shape';
import { transposed } from './transposes';
import { stepIn } from './usage';

const labelled = /^(.+?)_\{(.*)\}$/;
const token = /\\[a-zA-Z]+|[a-zA-Z\d]/g;
const runOfIndices = /^(?:\\(?!math|text)[a-z]+|[a-z\d]|[ ,;])+$/;

export function withIndices(base: Shape, indices: readonly Shape[]): Shape {
  if (!isApplied(base, member)) return compound('apply', member, [base, ...indices], indices.length + 1);
  return compound('apply', member, base.args.toSpliced(base.value, 0, ...indices), base.value + indices.length);
}

/** The arguments of f' are those of f. */
export function withArguments(callee: Shape, args: readonly Shape[]): Shape {
  if (isApplied(callee, 'derivative') && callee.args[1]!.key === unwritten.key)
    return applied('derivative', withArguments(callee.args[0]!, args), ...callee.args.slice(1));
  const isMember = isApplied(callee, member);
  return compound('apply', member, [...(isMember ? callee.args : [callee]), ...args], isMember ? callee.value : 1);
}

/** Whether a name may be a derivative, as `u_{xx}` is. */
export function mayBeSlope(name: string): boolean {
  return name.length > 4 && /^(?:[a-zA-Z]|\\[a-zA-Z]+)_\{(?:[xyztrS]|\\theta|\\phi| ){1,4}\}$/.test(name);
}

function tokenShape(text: string): Shape {
  return /^\d+$/.test(text) ? numberShape(Number(text)) : nameShape(text);
}

function tokensOf(label: string): Shape[] {
  return (label.match(token) ?? []).map(tokenShape);
}

/** The place of an index, above or below, is left out. Most tensors with two are symmetric, and so is a connection. */
function asTensor(base: Shape, lower: readonly Shape[], upper: readonly Shape[] = []): Shape {
  const [stem, ...earlier] = isApplied(base, member) ? base.args : [base];
  const all = [...upper, ...earlier.flatMap((each) => (isApplied(each, 'pair') ? each.args : each)), ...lower];
  const isPaired = all.length === 2 || (all.length === 3 && letterIn(stem!.name) === '\\Gamma');
  return withIndices(stem!, isPaired ? [...all.slice(0, -2), applied('pair', ...all.slice(-2))] : all);
}

/** In `\dot x^\mu` the index is that of x. */
function withUpperIndices(base: Shape, upper: readonly Shape[]): Shape {
  if (!isApplied(base, 'derivative')) return asTensor(base, [], upper);
  return applied(base.name, ...base.args.with(0, withUpperIndices(base.args[0]!, upper)));
}

function readName({ reading, usage, algebra }: Reader, { name }: Node): Shape {
  if (name === 'e') return reading.eIsLetter ? nameShape('\\mathit{e}') : euler;
  if (name === '\\pi') return pi;
  if (isUsually(name, 'imaginary unit') && !usage.indices.has(name)) return imaginary;
  if (reading.subject === 'matrices' && isUsually(name, 'identity')) return one;
  if (!name.endsWith('}')) return nameShape(name);
  if (reading.subject === 'matrices' && /^(?:\\mathbf\{1\}$|\\mathbb\{[1I]\})/.test(name)) return one;
  if (/^\\[a-z]+\{0\}$/.test(name)) return numberShape(0);
  const [, letter, label] = labelled.exec(name) ?? [];
  if (!letter || !label) return nameShape(name);
  const stem = nameShape(letter);
  if (reading.subscriptsDifferentiate && mayBeSlope(name))
    return tokensOf(label).reduce((body, variable) => derivativeOf(algebra, body, variable, one), stem);
  const run = label.replace(/^\\mathrm\{([a-z]{3,4})\}$/, '$1');
  if (reading.subject !== 'tensors' || !runOfIndices.test(run)) return withIndices(stem, [tokenShape(label)]);
  const [own, ...after] = run.split(',').map(tokensOf) as [Shape[], ...Shape[][]];
  // A comma after several indices differentiates.
  if (own.length < 2) return asTensor(stem, [own, ...after].flat());
  return after.flat().reduce((body, index) => derivativeOf(algebra, body, index, one), asTensor(stem, own));
}

function readMarked(reader: Reader, { name, base, exponent }: Node): Shape {
  const { read, reading, algebra } = reader;
  if (name === '^()') {
    const isOrder =
      base.op === 'symbol' && (isUsually(base.name, 'surest function') || base.traits?.kind === 'function');
    return isOrder
      ? derivativeOf(algebra, read(base), unwritten, read(exponent))
      : withIndices(read(base), [read(exponent)]);
  }
  const mark = name.slice(2, -1);
  return reading.subject === 'tensors' && runOfIndices.test(mark)
    ? withUpperIndices(read(base), tokensOf(mark))
    : applied(name, read(base));
}

function areUpperIndices({ usage: { indices } }: Reader, exponent: Node): boolean {
  return (exponent.op === 'mul' ? exponent.args : [exponent]).every(
    ({ op, name }) => op === 'symbol' && (indices.has(name) || isUsually(name, 'any index')),
  );
}

function indicesOf({ read }: Reader, nodes: readonly Node[]): Shape[] {
  return nodes.map((each) => (each.op === 'symbol' && !each.name.includes('_') ? nameShape(each.name) : read(each)));
}

/** Undefined for a node that is no symbol. */
export function readSymbol(reader: Reader, node: Node): Shape | undefined {
  const { read, reading, algebra } = reader;
  const isTensor = reading.subject === 'tensors';
  switch (node.op) {
    case 'symbol':
    case 'constant':
      return readName(reader, node);
    case 'index': {
      const base =
        node.base.op === 'symbol' && !node.base.name.includes('_') ? nameShape(node.base.name) : read(node.base);
      if (reading.subject === 'matrices' && isUsually(node.base.name, 'identity') && node.args.length === 2) return one;
      // What is held fixed in a derivative only decorates it.
      if (node.base.op === 'group' && isApplied(base, 'derivative')) return base;
      return (isTensor ? asTensor : withIndices)(base, indicesOf(reader, node.args.slice(1)));
    }
    case 'prime':
      return reading.subject === 'matrices' && node.name === '1' && node.base.traits?.kind !== 'function'
        ? transposed(algebra, read(node.base))
        : derivativeOf(algebra, read(node.base), unwritten, numberShape(Number(node.name)));
    case 'operator':
      return node.name[0] === '^' ? readMarked(reader, node) : undefined;
    case 'pow': {
      const { base, exponent } = node;
      if (reading.stepsAreLabels && reader.usage.steps.has(stepIn(node) ?? ''))
        return withIndices(read(base), [read(exponent)]);
      if (!isTensor || !/^(?:symbol|index|derivative)$/.test(base.op) || !areUpperIndices(reader, exponent))
        return undefined;
      return withUpperIndices(read(base), indicesOf(reader, exponent.op === 'mul' ? exponent.args : [exponent]));
    }
    default:
      return undefined;
  }
}
