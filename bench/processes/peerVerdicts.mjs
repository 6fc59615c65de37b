// @ts-check
// Judges a JSON list of pairs from standard input with Compute Engine, and prints each answer with its time.
import { performance } from 'node:perf_hooks';
import { cpuUsage, stdin, stdout } from 'node:process';
import { json } from 'node:stream/consumers';
import { ComputeEngine } from '@cortex-js/compute-engine';

/** @typedef {import('@cortex-js/compute-engine').Expression} Expression */
/** @typedef {{ a: string, b: string }} Pair */

const engine = new ComputeEngine();
const relations = ['Equal', 'NotEqual', 'Less', 'LessEqual'];
const samples = [0.7, 1.9, 2.6];
const warmUpPairs = 200;

/** @param {Expression} expression */
function operandsOf(expression) {
  return /** @type {Expression[]} */ (/** @type {{ ops?: unknown }} */ (expression).ops ?? []);
}

/** Relations are equivalent if their residuals are constant multiples. @param {Expression[]} sides */
function areProportional(sides) {
  const [a, b] = sides.map((relation) => engine.box(['Subtract', ...operandsOf(relation)]).evaluate());
  const ratio = engine.box(['Divide', a, b]);
  const [first, ...rest] = samples.map(
    (value) => ratio.subs(Object.fromEntries(ratio.unknowns.map((name, i) => [name, value + value ** -i]))).N().re,
  );
  const isAllowed = sides[0].operator.startsWith('Less') ? first > 0 : first !== 0;
  return isAllowed && rest.every((value) => Math.abs(value / first - 1) < 1e-9);
}

/** An indefinite integral is compared by its integrand. @param {Expression[]} sides */
function withoutIntegrals(sides) {
  const integral = sides.find(({ operator }) => operator === 'Integrate');
  const [variable, lower] = integral ? operandsOf(operandsOf(integral)[1]) : [];
  if (!variable || lower?.json !== 'Nothing') return sides;
  return sides.map((side) =>
    side.operator === 'Integrate'
      ? engine.box(['Apply', operandsOf(side)[0], variable])
      : engine.box(['D', side, variable]),
  );
}

/** @param {Pair} pair */
function areEquivalent(pair) {
  const sides = [pair.a, pair.b].map((latex) => engine.parse(latex));
  if (relations.includes(sides[0].operator)) return sides[0].operator === sides[1].operator && areProportional(sides);
  const [a, b] = withoutIntegrals(sides).map((side) => side.evaluate());
  return a.isIdenticallyEqual(b) === true;
}

/** Each pair has a scope of its own, since the engine infers a symbol's type from its use. @param {Pair} pair */
function answer(pair) {
  const [cpuStart, start] = [cpuUsage(), performance.now()];
  engine.pushScope();
  let verdict;
  try {
    verdict = areEquivalent(pair) ? 'equivalent' : 'different';
  } catch {
    verdict = 'unknown';
  }
  engine.popScope();
  const milliseconds = performance.now() - start;
  const { user, system } = cpuUsage(cpuStart);
  return { verdict, milliseconds, cpuMilliseconds: (user + system) / 1000 };
}

const pairs = /** @type {Pair[]} */ (await json(stdin));
pairs.slice(0, warmUpPairs).forEach(answer);
stdout.write(JSON.stringify(pairs.map(answer)));
