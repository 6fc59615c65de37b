import {
  added,
  called,
  differentiatedBy,
  divided,
  filled,
  multiplied,
  named,
  negative,
  numeral,
  overTheLine,
  symbolNode,
  takenAt,
} from '../../formula/build';
import { kindOfName } from '../../formula/kinds';
import { isUsually, usualVariables } from '../../formula/letters/conventions';
import { hasProperty } from '../../formula/letters/traits';
import { degreeOf, exponentIn, factorsOf, letterOf, mentions } from '../../formula/parts';
import {
  breadthFirst,
  contains,
  containsAmong,
  isOp,
  makeNode,
  mapOperands,
  maskOf,
  sizeOf,
  ungrouped,
  withArgs,
  type Node,
} from '../../formula/tree';
import { freeVariables, substitute } from '../../formula/variables';
import { someAmong } from '../nodes';
import { testFunction } from './actions';
import type { Notation, Spelling } from './notation';
import { appliedTo } from './patterns';

const tex = String.raw;

const functions = maskOf('function');
const calls = maskOf('call');

// Dirac's delta is the function "dirac": [argument, the order of its derivative].

const isDirac = (node: Node): boolean => isOp(node, 'function', 'dirac');

export const dirac: Spelling = ({ callee, args, argument }, notation) => {
  const letter = letterOf(callee.op === 'pow' || callee.op === 'operator' ? callee.base : callee);
  if (
    letter.name !== '\\delta' ||
    callee.op === 'index' ||
    args.length !== 2 ||
    !notation.guess("\\delta is Dirac's delta")
  )
    return undefined;
  return named('dirac', argument, numeral(callee.op === 'prime' ? Number(callee.name) : 0));
};

/** Where an argument is zero, each place with the slope there. Only lines and parabolas are solved. */
function zerosOf(argument: Node, { name }: Node): [place: Node, slope: Node][] | undefined {
  const at = (x: number): Node => substitute(argument, new Map([[name, numeral(x)]]));
  const terms = argument.op === 'add' ? argument.args : [argument];
  const [own, ...more] = terms.filter((term) => mentions(term, name));
  // A vector has no slope to divide by.
  if (more.length === 0 && (own!.op === 'neg' ? own!.operand : own!).op === 'symbol') {
    const rest = added(...terms.filter((term) => term !== own));
    return [own!.op === 'neg' ? [rest, numeral(-1)] : [negative(rest), numeral(1)]];
  }
  const values = { c: at(0), u: at(1), v: at(-1) };
  const [a, b] = [filled(tex`\frac{u + v}{2} - c`, values), filled(tex`\frac{u - v}{2}`, values)];
  const degree = degreeOf(argument, name);
  if (degree !== 2) return degree === 1 ? [[divided(negative(values.c), b), b]] : undefined;
  const root = filled(tex`\sqrt{b^2 - 4ac}`, { a, b, c: values.c });
  return [root, negative(root)].map((r) => [filled(tex`\frac{r - b}{2a}`, { a, b, r }), r]);
}

/** The integral of a product, one factor of which holds a delta in the variable. */
function sifted(integral: Node, factors: readonly Node[], byParts: boolean): Node | undefined {
  const { variable, lower, upper } = integral;
  const holdsDelta = (factor: Node): boolean =>
    contains(
      factor,
      (node) => (isDirac(node) && mentions(node, variable.name)) || (byParts && node.op === 'derivative'),
    );
  const at = factors.findIndex(holdsDelta);
  if (at < 0) return withArgs(integral, integral.args.with(0, multiplied(...factors)));
  const [factor, others] = [factors[at]!, factors.toSpliced(at, 1)];
  const inner = (part: Node, rest = others): Node | undefined =>
    sifted(integral, [...factorsOf(part), ...rest], byParts);
  const { op, args, first } = factor;
  if (op === 'add' || op === 'neg') {
    const parts = args.map((term) => inner(term));
    return parts.every((part) => part !== undefined) ? withArgs(factor, parts) : undefined;
  }
  if (op === 'div')
    return holdsDelta(factor.denominator)
      ? undefined
      : inner(first, [...others, divided(numeral(1), factor.denominator)]);
  if (op === 'derivative' && args.length === 3 && factor.variable.name === variable.name) {
    const order = Number(args[2]!.name);
    const moved = [numeral((-1) ** order), differentiatedBy(multiplied(...others), variable, order)];
    return sifted(integral, [...factorsOf(first), ...moved], false);
  }
  const zeros = isDirac(factor) ? zerosOf(ungrouped(first), variable) : undefined;
  const order = Number(factor.second?.name);
  if (!zeros || (order > 0 && zeros.length > 1)) return undefined;
  const rest = multiplied(...others);
  const terms = zeros.map(([place, slope]) => {
    const value =
      order > 0
        ? takenAt(differentiatedBy(rest, variable, order), variable, place)
        : substitute(rest, new Map([[variable.name, place]]));
    const weight = filled(tex`\frac{1}{|s| \cdot (-s)^n}`, { s: slope, n: numeral(order) });
    return multiplied(weight, value, ...insideOf(lower, place, upper));
  });
  return added(...terms);
}

/** Factors that are 1 between the bounds and 0 outside. A delta at a bound has no agreed share. */
function insideOf(lower: Node, place: Node, upper: Node): Node[] {
  const isFinite = (bound: Node): boolean =>
    bound.op !== 'blank' && !contains(bound, ({ name }) => /^\\(?:infty|mathbb)/.test(name));
  const step = (a: Node, b: Node): Node => filled(tex`\frac{1}{2} + \frac{b - a}{2 |b - a|}`, { a, b });
  return upper.op === 'blank'
    ? []
    : [...(isFinite(lower) ? [step(lower, place)] : []), ...(isFinite(upper) ? [step(place, upper)] : [])];
}

export const withoutDelta: Spelling = (integral) =>
  integral.variable.op === 'symbol' && containsAmong(integral.body, functions, isDirac)
    ? sifted(integral, factorsOf(integral.body), false)
    : undefined;

/** Beside a delta, `\int e^{ikx}\,dk` is `2\pi\delta(x)`. */
export const planeWave: Spelling = ({ body, variable, upper }, notation) => {
  if (
    (upper.op !== 'blank' && upper.name !== '\\infty') ||
    !notation.hasAmong(calls, ({ op, callee }) => op === 'call' && callee.name === '\\delta')
  )
    return undefined;
  const factors =
    body.op === 'div' ? [...factorsOf(body.numerator), divided(numeral(1), body.denominator)] : factorsOf(body);
  const exponents = factors.filter((factor) => mentions(factor, variable.name)).map(exponentIn);
  if (!exponents.every((exponent) => exponent !== undefined) || degreeOf(added(...exponents), variable.name) !== 1)
    return undefined;
  const rate = substitute(added(...exponents), new Map([[variable.name, numeral(1)]]));
  if (!contains(rate, ({ name }) => isUsually(name, 'imaginary unit'))) return undefined;
  return multiplied(
    filled('2\\pi'),
    ...factors.filter((factor) => !mentions(factor, variable.name)),
    named('dirac', named('im', rate), numeral(0)),
  );
};

/** Distributions are equal if their integrals against an arbitrary function are. */
export function testOfDistributions(sides: readonly Node[], notation: Notation): ((side: Node) => Node) | undefined {
  if (!someAmong(sides, functions, isDirac)) return undefined;
  const letters = sides.flatMap(breadthFirst).filter(isDirac).map(freeVariables);
  const shared = letters[0]!.filter(
    (name) => letters.every((others) => others.includes(name)) && !isUsually(name, 'known'),
  );
  const isParameter = (name: string): boolean =>
    isUsually(name, 'parameter') || name.includes('_') || hasProperty(notation.facts.traits.get(name), 'positive');
  const name = usualVariables.find((usual) => shared.includes(usual)) ?? shared.find((each) => !isParameter(each));
  if (!name || kindOfName(name) !== 'scalar') return undefined;
  const variable = symbolNode(name);
  const arbitrary = called(symbolNode(testFunction), variable);
  return (side) => sifted(overTheLine(side, variable), [...factorsOf(side), arbitrary], true) ?? side;
}

/** `(f * g)(t)` and `f(t) * g(t)`. Beside Laplace's transform, the functions start at zero. */
export const convolution: Spelling = (node, notation) => {
  const pair = node.op === 'call' ? ungrouped(node.callee) : node;
  if (!isOp(pair, 'operator', '*') || pair.args.length !== 2 || (pair !== node && node.args.length !== 2))
    return undefined;
  const variable =
    pair === node ? usualVariables.find((name) => pair.args.every((arg) => mentions(arg, name))) : undefined;
  const point = variable ? symbolNode(variable) : pair === node ? undefined : node.argument;
  if (!point || !notation.guess('* is convolution')) return undefined;
  const shift = symbolNode(`\\tau_{${sizeOf(node)}}`);
  const body = multiplied(
    appliedTo(pair.left, shift, variable),
    appliedTo(pair.right, added(point, negative(shift)), variable),
  );
  const isCausal = notation.has(
    ({ op, name, lower }) => /\{L\}$/.test(name) || (op === 'integral' && lower.name === '0'),
  );
  return notation.read(
    isCausal ? makeNode('integral', '\\int', [body, shift, numeral(0), point]) : overTheLine(body, shift),
  );
};

/** By Plancherel's theorem, the integral of the squared modulus of a transform needs no integral inside another. */
export const energyOfSpectrum: Spelling = (node) => {
  const isOverLine = ({ op, lower, upper }: Node): boolean =>
    op === 'integral' && lower.op === 'neg' && upper.name === '\\infty' && lower.operand.name === '\\infty';
  const { body, variable } = node;
  const inner =
    isOverLine(node) && body.op === 'pow' && body.exponent.name === '2' && body.base.name === 'abs'
      ? breadthFirst(body).find(isOverLine)
      : undefined;
  const factors = inner ? factorsOf(inner.body) : [];
  const [wave, other] = factors.filter((factor) => mentions(factor, variable.name));
  const exponent = wave && !other ? exponentIn(wave) : undefined;
  const names = [variable.name, inner?.variable.name ?? ''];
  if (
    !exponent ||
    !contains(exponent, ({ name }) => isUsually(name, 'imaginary unit')) ||
    names.some((name) => degreeOf(exponent, name) !== 1) ||
    contains(exponent, ({ op }) => op === 'add')
  )
    return undefined;
  const signal = multiplied(...factors.filter((factor) => factor !== wave));
  const replaced = (part: Node): Node => (part === inner ? signal : mapOperands(part, replaced));
  const isMultiple = (part: Node): boolean =>
    part === inner ||
    (/^(?:group|div)$/.test(part.op) ? isMultiple(part.operand) : part.op === 'mul' && part.args.some(isMultiple));
  const density = replaced(body);
  if (mentions(density, variable.name) || !isMultiple(body.base.operand)) return undefined;
  const rate = substitute(exponent, new Map([...names, 'i', 'j'].map((name) => [name, numeral(1)])));
  return multiplied(filled('\\frac{2\\pi}{|c|}', { c: rate }), overTheLine(density, inner!.variable));
};
