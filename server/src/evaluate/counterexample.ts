import { printLatex } from '../formula/print';
import { contains } from '../formula/tree';
import type { Evaluator } from './evaluator';
import { isTensorIndex } from './notation/indexed';
import { isReal, type Scalar } from './numbers/complex';
import type { Point } from './points';
import { uniform } from './random';
import { stateVariables } from './survey/dependence';
import type { Variable } from './term';
import type { Translation } from './translate/translation';
import { isMatrix, isVector, type Value } from './translate/values';

/** Values that an author can put in by hand, in the order in which they are tried. */
const friendlyValues = [
  [2, 3, 5, 7, 4, 6],
  [1, 2, 3, 4, 5, 6],
  [3, 1, 2, 5, 4, 7],
  [0.5, 2, 0.25, 3, 1, 4],
];
/** Before those, matrices and outcomes get real entries of 0, 1 and 2 this often. */
const smallDraws = 6;
/** Formulas that part at 10 are better told apart at 20 than at the 3000 that was drawn. */
const scales = [10, 100, 1000];
const roundings = [1, 2, 3, 5, 8];
export const usualDigits = 6;
const [mostShown, mostSymbols] = [12, 60];

/** Points in ever less friendly numbers, the last ones near the given point. */
export function* friendlyPoints(variables: readonly Variable[], found: Point): Generator<Point> {
  const names = variables
    .filter(({ part }) => part === '')
    .map(({ name }) => name)
    .sort();
  const adjusted =
    (change: (variable: Variable, value: number) => number): Point =>
    (variable) => {
      const value = change(variable, found(variable));
      return variable.allows(value) ? value : found(variable);
    };
  const plainOf = ({ name }: Variable): number => friendlyValues[0]![names.indexOf(name) % friendlyValues[0]!.length]!;
  for (let draw = 0; draw < smallDraws && variables.some(({ part }) => /\d,\d|outcome/.test(part)); draw++)
    yield (variable) => {
      const { part, seed } = variable;
      const entry = part.endsWith('im') ? 0 : Math.floor(3 * uniform(seed, draw));
      return (
        [part === '' ? plainOf(variable) : entry, entry + 1].find((value) => variable.allows(value)) ?? found(variable)
      );
    };
  for (const [draw, values] of friendlyValues.entries()) {
    const placeOf = ({ name, part, seed }: Variable): number =>
      part === '' ? names.indexOf(name) % values.length : Math.floor(uniform(seed, draw) * values.length);
    yield adjusted((variable, value) => Math.sign(value) * values[placeOf(variable)]!);
  }
  for (const scale of scales) {
    if (variables.some((variable) => Math.abs(found(variable)) > 2 * scale))
      yield adjusted((_, value) =>
        Math.abs(value) > 2 * scale ? Math.sign(value) * 2 * scale : Number(value.toPrecision(2)),
      );
  }
  for (const digits of roundings) yield adjusted((_, value) => Number(value.toPrecision(digits)));
}

function printScalar<N>(evaluator: Evaluator<N>, z: Scalar, digits: number): string {
  const { numbers } = evaluator;
  const [re, im] = [z.re, z.im].map((term) => {
    const value = evaluator.valueOf(term);
    return numbers.signOf(value) === 0 ? '0' : numbers.print(value, digits);
  }) as [string, string];
  if (isReal(z) || im === '0') return re;
  return im.startsWith('-') ? `${re} - ${im.slice(1)}i` : `${re} + ${im}i`;
}

export function printValue<N>(evaluator: Evaluator<N>, value: Value, digits = usualDigits): string {
  if (!isMatrix(value)) return printScalar(evaluator, value, digits);
  const rows = value.map((row) => row.map((entry) => printScalar(evaluator, entry, digits)).join(', '));
  return isVector(value) && rows.length > 1 ? `(${rows.join(', ')})` : `[${rows.join('; ')}]`;
}

/** The value of each symbol and unknown function at the evaluator's point. A symbol's own is printed in full. */
export function describePoint<N>(translation: Translation, evaluator: Evaluator<N>): Record<string, string> {
  const at = new Map(translation.examples);
  const heads = [...at.keys()];
  // What follows from a function's formula need not be listed beside it.
  const isExample = (name: string): boolean => {
    const letter = /^[^'(^]*/.exec(name)![0];
    return heads.some((head) => head.startsWith(`${name}_`) || (name.endsWith(')') && head.startsWith(`${letter}(`)));
  };
  for (const { name: named, value } of translation.shown) {
    const isSymbol = typeof named === 'string' || named.op === 'symbol';
    if (at.size >= (isSymbol ? mostSymbols : mostShown)) continue;
    const name = typeof named === 'string' ? named : isSymbol ? named.name : printLatex(named);
    if (
      at.has(name) ||
      isExample(name) ||
      (!isSymbol &&
        contains(named, (node) => isTensorIndex(node.name) || node.name.includes(' ')) &&
        named.op !== 'relation')
    )
      continue;
    const isDrawn = !isMatrix(value) && value.re.op === 'variable' && translation.premises.constraints.length === 0;
    at.set(name, printValue(evaluator, value, isDrawn ? 17 : usualDigits));
  }
  for (const variable of translation.variables)
    if (variable.part === '' && !at.has(variable.name) && !stateVariables.includes(variable.name))
      at.set(variable.name, evaluator.numbers.print(evaluator.valueOf(variable), 17));
  return Object.fromEntries([...at].sort(([a], [b]) => (a < b ? -1 : 1)));
}
