import { standardize } from '../../../server/src/formula/standardize';
import { contains, isOp, makeNode, type Node } from '../../../server/src/formula/tree';
import { substitute } from '../../../server/src/formula/variables';
import type { Chance } from './chance';
import { bindingsOf, instantiate } from './matching';
import { expanded, simplified } from './polynomials';
import { seedsFrom } from './randomSeeds';
import { rulesOf } from './rewrite';
import { negated, numeral, productOf, quotient, sumOf, template } from './trees';

const tex = String.raw;

/** The first rule that fits applies. u and v are the derivatives of a and b. */
const derivativeRules = rulesOf(tex`
  -a => -u; \frac{a}{b} => \frac{u b - a v}{b^2}; e^a => u e^a; n^a => u n^a \ln(n); a^k => k u a^{k - 1}
  \sqrt{a} => \frac{u}{2 \sqrt{a}}; \ln|a| => \frac{u}{a}; \ln(a) => \frac{u}{a}; \log(a) => \frac{u}{a}
  \sin(a) => u \cos(a); \cos(a) => -u \sin(a); \tan(a) => u \sec^2(a); \sec(a) => u \sec(a) \tan(a)
  |a| => \frac{u a}{|a|}; \arctan(a) => \frac{u}{1 + a^2}; \arcsin(a) => \frac{u}{\sqrt{1 - a^2}}
  \sinh(a) => u \cosh(a); \cosh(a) => u \sinh(a); \tanh(a) => u \cdot (1 - \tanh^2(a))`);

/** Antiderivatives by a, which has to be linear in x. */
const integralRules = rulesOf(tex`
  e^a => e^a; n^a => \frac{n^a}{\ln(n)}; a^{-1} => \ln|a|; \sin(a) => -\cos(a); \cos(a) => \sin(a)
  \sec^2(a) => \tan(a); \sin^2(a) => \frac{a}{2} - \frac{\sin(2 a)}{4}; \cos^2(a) => \frac{a}{2} + \frac{\sin(2 a)}{4}
  \tan(a) => -\ln|\cos(a)|; \ln(a) => a \ln(a) - a; \sqrt{a} => \frac{2 a^{\frac{3}{2}}}{3}; \sinh(a) => \cosh(a)
  \cosh(a) => \sinh(a); \frac{k}{\sqrt{a}} => 2 k \sqrt{a}; \frac{k}{a^n} => -\frac{k}{(n - 1) \cdot a^{n - 1}}
  \frac{k}{a} => k \ln(a); a^k => \frac{a^{k + 1}}{k + 1}; a => \frac{a^2}{2}`);

const x = template('x');
const blank = makeNode('blank', '');
const integrationConstant = template('C');
const bounds = [tex`0`, tex`1`, tex`2`, tex`a`, tex`b`, tex`\pi`].map(template);

const drawFunction = seedsFrom(tex`F; F; F + F; F \cdot F; \frac{F}{F}; F - F; O + O; O + O - O; \frac{O + O}{O - O}`);
const drawIntegrand = seedsFrom(
  tex`F; F; Q \cdot F; F + F; F - F; O + O; O + O - O; O - O + O + O; (O + O) \cdot (O - O)`,
);

function varies(node: Node): boolean {
  return contains(node, (each) => isOp(each, 'symbol', 'x'));
}

/** The derivative by x of a function of the grammar's, unsimplified. */
function derivativeOf(node: Node): Node {
  if (!varies(node)) return numeral(0);
  if (node.op === 'symbol') return numeral(1);
  if (node.op === 'add') return sumOf(node.args.map(derivativeOf));
  if (node.op === 'mul') return sumOf(node.args.map((factor, i) => productOf(node.args.with(i, derivativeOf(factor)))));
  for (const [from, to] of derivativeRules) {
    const bindings = new Map(bindingsOf(from, node));
    if (bindings.size === 0) continue;
    const [a, b] = [bindings.get('a')!, bindings.get('b')];
    bindings.set('u', derivativeOf(a));
    if (b) bindings.set('v', derivativeOf(b));
    return instantiate(to, bindings);
  }
  throw new Error(`There is no rule for the derivative of ${node.op} ${node.name}.`);
}

function byTable(node: Node): Node | undefined {
  for (const [from, to] of integralRules) {
    const bindings = bindingsOf(from, node);
    if (!bindings || varies(bindings.get('k') ?? blank)) continue;
    const slope = simplified(derivativeOf(bindings.get('a')!));
    if (!varies(slope) && !isOp(slope, 'number', '0')) return quotient(instantiate(to, bindings), slope);
  }
  return undefined;
}

/** Term by term, from a student's table. */
function antiderivativeOf(node: Node): Node | undefined {
  if (!varies(node)) return productOf([node, x]);
  const varying = node.args.filter(varies);
  const isScaled = node.op === 'neg' || node.op === 'mul' || (node.op === 'div' && varies(node.args[0]!));
  if (node.op !== 'add' && !(isScaled && varying.length === 1)) return byTable(node);
  const operands = node.args.map((each) => (node.op === 'add' || varies(each) ? antiderivativeOf(each) : each));
  return operands.every((each) => each !== undefined) ? makeNode(node.op, '', operands) : undefined;
}

/** A problem and its answer, which are equivalent. */
export type Exercise = readonly [problem: Node, answer: Node];

export function differentiation(chance: Chance): Exercise {
  const body = drawFunction(chance);
  return [makeNode('derivative', 'd', [body, x, numeral(1)]), simplified(derivativeOf(body))];
}

/** Few integrands are in the table, so the others are made from their answers. */
function integrandAndAntiderivative(chance: Chance): Exercise {
  const integrand = drawIntegrand(chance);
  const antiderivative = antiderivativeOf(integrand) ?? antiderivativeOf(expanded(integrand));
  if (antiderivative) return [integrand, simplified(antiderivative)];
  const answer = drawFunction(chance);
  return [simplified(derivativeOf(answer)), answer];
}

export function integration(chance: Chance): Exercise {
  const [integrand, antiderivative] = integrandAndAntiderivative(chance);
  if (chance.happens(0.85)) {
    const answer = chance.happens(0.5) ? sumOf([antiderivative, integrationConstant]) : antiderivative;
    return [makeNode('integral', '\\int', [integrand, x, blank, blank]), standardize(answer)];
  }
  const limits = chance.shuffled(bounds).slice(0, 2);
  const [lower, upper] = limits.map((limit) => substitute(antiderivative, new Map([['x', limit]]))) as [Node, Node];
  return [makeNode('integral', '\\int', [integrand, x, ...limits]), standardize(sumOf([upper, negated(lower)]))];
}
