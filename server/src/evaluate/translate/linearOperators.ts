import { isUsually } from '../../formula/letters/conventions';
import type { Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { real } from '../numbers/complex';
import { mul } from '../term';
import { inventedFunction, operandTerms, shaped } from './inventions';
import type { Translation } from './translation';
import { fold, isMatrix, mapLinear, productOf, sumOf, type Value } from './values';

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
  translation.distrust();
  const named = parameters.flatMap(freeVariables);
  const varies = (symbol: string): boolean => named.includes(symbol) || !isUsually(symbol, 'parameter');
  const terms = operandTerms(translation, parameters);
  const images = copies.map((copy) => {
    const value = translation.inCopy({ label: `${copy} ${name}`, key: named.join(), varies }, () =>
      translation.valueOf(operand),
    );
    const weight = inventedFunction(translation, `linear ${name}`, copy, terms);
    const weighted = mapLinear(value, (term) => mul(weight, term));
    if (!givesVector || isMatrix(value)) return weighted;
    const direction = shaped(translation, 'vector', (place) => real(translation.variable(name, copy + place)));
    return productOf(weighted, direction)!;
  });
  return fold(images, sumOf);
}

/** A sum over several indices, or an integral over a region or without a differential. */
export function overUnknownRange(translation: Translation, { name, args }: Node): Value | undefined {
  const [body, ...range] = args as [Node, ...Node[]];
  const written = range.map(({ op }) => (op === 'blank' ? '-' : '+')).join('');
  return image(translation, { name: `${name} ${written}`, parameters: range }, body);
}

/** One of an order that is not a small number, or one that has no layout, as that of a matrix by a matrix. */
export function unknownDerivative(translation: Translation, { name, args }: Node): Value | undefined {
  const [body, ...parameters] = args as [Node, ...Node[]];

  const givesVector = parameters.some((by) => translation.symbols.kindOf(by) === 'vector');
  return image(translation, { name: `derivative ${name}`, parameters, givesVector }, body);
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

  const givesVector = parameters.some((by) => translation.symbols.kindOf(by) === 'vector');
  return image(translation, { name: letter.name, parameters, givesVector }, operand);
}
