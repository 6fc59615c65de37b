import { isUsually } from '../../formula/letters/conventions';
import type { Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { differentiate } from '../differentiate';
import { real } from '../numbers/complex';
import { mul, Variable } from '../term';
import { inventedFunction, operandTerms, shaped } from './inventions';
import type { Translation } from './translation';
import { fold, isMatrix, mapLinear, productOf, realTermOf, sumOf, termsOf, type Value } from './values';

const copies = ['first', 'second'];
const transform = /^\\math(cal|scr)\{[LFZ]\}$/;

interface Operator {
  readonly name: string;
  /** Its subscripts, bounds or variables. Another value of any makes another operator. */
  readonly parameters: readonly Node[];
  readonly givesVector?: boolean;
}

/** A linear operator that cannot be computed: a weighted sum of its operand, at other values of all that may vary. */
function image(
  translation: Translation,
  { name, parameters, givesVector }: Operator,
  operand: Node,
): Value | undefined {
  translation.isArbitrary = false;
  const named = parameters.flatMap(freeVariables);
  const varies = (symbol: string): boolean => named.includes(symbol) || !isUsually(symbol, 'parameter');
  const terms = operandTerms(translation, parameters);
  const images = copies.map((copy) => {
    const value = translation.inCopy({ label: `${copy} ${name}`, varies }, () => translation.valueOf(operand));
    const weight = inventedFunction(translation, `linear ${name}`, copy, terms);
    const weighted = mapLinear(value, (term) => mul(weight, term));
    if (!givesVector || isMatrix(value)) return weighted;
    const direction = shaped(translation, 'vector', (place) => real(translation.variable(name, copy + place)));
    return productOf(weighted, direction)!;
  });
  return fold(images, sumOf);
}

/** The gradient of a number by a vector or matrix symbol. A term that does not show the symbol may hide it. */
function gradient(translation: Translation, operand: Node, by: Node): Value | undefined {
  const shows = (node: Node): boolean =>
    node.op === 'add' || node.op === 'group' ? node.args.every(shows) : freeVariables(node).includes(by.name);
  if (by.op !== 'symbol' || translation.symbols.kindOf(by) === 'scalar' || !shows(operand)) return undefined;
  const [term, variables] = [realTermOf(translation.valueOf(operand)), translation.valueOf(by)];
  if (!term || !termsOf(variables).every((entry) => entry instanceof Variable)) return undefined;
  // Books differ on whether it is a row or a column.
  translation.isArbitrary = false;
  return mapLinear(variables, (entry) => differentiate(term, entry, translation.budget));
}

/** A sum over several indices, or an integral over a region or without a differential. */
export function overUnknownRange(translation: Translation, { name, args }: Node): Value | undefined {
  const [body, ...range] = args as [Node, ...Node[]];
  const written = range.map(({ op }) => (op === 'blank' ? '-' : '+')).join('');
  return image(translation, { name: `${name} ${written}`, parameters: range }, body);
}

/** One of an order that is not a small number, or by a vector, a matrix or a member of a family. */
export function unknownDerivative(translation: Translation, { name, args }: Node): Value | undefined {
  const [body, ...parameters] = args as [Node, ...Node[]];
  const exact = parameters.length === 2 && parameters[1]!.name === '1' && gradient(translation, body, parameters[0]!);
  if (exact) return exact;
  const givesVector = parameters.some((by) => translation.symbols.kindOf(by) === 'vector');
  return image(translation, { name: `derivative ${name}`, parameters, givesVector }, body);
}

/** A gradient by variables other than x, y and z. It has the shape of the symbols that it is taken by. */
export function unknownGradient(translation: Translation, operand: Node): Value | undefined {
  const givesVector = freeVariables(operand).some((name) => /^\\(mathbf|boldsymbol|vec)\{/.test(name));
  return image(translation, { name: 'gradient', parameters: [], givesVector }, operand);
}

/** A transform such as Laplace's, its inverse, or a nabla or a partial with a subscript. */
export function isLinearOperator({ op, name, base, exponent }: Node, operand: Node): boolean {
  if (op === 'index') return base.name === '\\nabla' || base.name === '\\partial';
  // A calligraphic L of anything but a function of time is more often a loss or a Lagrangian.
  const isInverse = op === 'pow' && exponent.op === 'neg';
  if (!transform.test(isInverse ? base.name : name)) return false;
  return isInverse || freeVariables(operand).some((each) => isUsually(each, 'transformed'));
}

export function appliedOperator(translation: Translation, callee: Node, operand: Node): Value | undefined {
  const [letter = callee, ...parameters] = callee.args;
  const exact = callee.op === 'index' && parameters.length === 1 && gradient(translation, operand, parameters[0]!);
  if (exact) return exact;
  const givesVector = parameters.some((by) => translation.symbols.kindOf(by) === 'vector');
  return image(translation, { name: letter.name, parameters, givesVector }, operand);
}
