import { isOp, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { real } from '../numbers/complex';
import { add, div, mul, one, square, sub, total, type Term } from '../term';
import { TruthTable } from '../truthTable';
import { inventedFunction, operandTerms } from './inventions';
import { isCapital, letterOf } from './symbolsInUse';
import type { Translation } from './translation';
import { differenceOf, fold, isMatrix, mapLinear, productOf, sumOf, termsOf, type Value } from './values';

/** Chance is a choice among this many outcomes, of weights that are drawn at each point. */
const outcomes = ['first outcome', 'second outcome', 'third outcome', 'fourth outcome'];
const mostEvents = 4;

function average(
  translation: Translation,
  measure: string,
  inOutcome: (outcome: string) => Value | undefined,
  tilt: (outcome: string) => Term = () => one,
): Value | undefined {
  translation.inventions++;
  const weights = outcomes.map((outcome) =>
    mul(tilt(outcome), translation.variable(`measure ${measure}`, outcome, 'fraction')),
  );
  const varies = (name: string): boolean => translation.symbols.random.has(name);
  const values = outcomes.map((outcome, i) => {
    const value = translation.inCopy({ label: outcome, varies }, () => inOutcome(outcome));
    return value && mapLinear(value, (term) => mul(weights[i]!, term));
  });
  const sum = values.every((value) => value !== undefined) ? fold(values, sumOf) : undefined;
  const weight = total(weights);
  return sum && mapLinear(sum, (term) => div(term, weight));
}

function isConditional(node: Node): boolean {
  return isOp(node, 'operator', '\\mid');
}

export function expectation(translation: Translation, written: Node, sign?: Node): Value | undefined {
  const [operand, ...given] = isConditional(written) ? (written.args as [Node, ...Node[]]) : [written];
  const isPlain = given.length === 0 && (!sign || sign.name === 'E');
  // A μ beside a random variable is mostly its mean.
  if (!isPlain || !freeVariables(operand).some(isCapital) || translation.symbols.bare.has('\\mu'))
    translation.isArbitrary = false;
  if (isPlain) return average(translation, '', () => translation.valueOf(operand));
  // Each distribution and each condition gives its own average, which stays linear in the operand.
  const parameters = operandTerms(translation, [...(sign?.args.slice(1) ?? []), ...given]);
  const tilts = (outcome: string): Term =>
    add(one, square(inventedFunction(translation, 'distribution', outcome, parameters)));
  const measure = sign ? letterOf(sign).name.replace(/^(E|\\mathbb\{E\})$/, '') : '';
  return average(translation, measure, () => translation.valueOf(operand), tilts);
}

export function covariance(translation: Translation, [first, second = first]: readonly Node[]): Value | undefined {
  if (!first) return undefined;
  const [meanA, meanB] = [first, second!].map((operand) => expectation(translation, operand));
  if (!meanA || !meanB || isMatrix(meanA) || isMatrix(meanB)) return undefined;
  const moment = average(translation, '', () => productOf(translation.valueOf(first), translation.valueOf(second!)));
  return moment && differenceOf(moment, productOf(meanA, meanB)!);
}

/** Within one outcome the events are independent, each with a chance of its own. */
function chanceOfAll(translation: Translation, measure: string, events: readonly Node[]): Value | undefined {
  const table = new TruthTable();
  const columns = events.map((event) => table.column(event));
  if (table.atoms.length > mostEvents) return undefined;
  const isEvent = ({ op, name }: Node): boolean =>
    op === 'symbol' && isCapital(name) && !name.includes('_') && !translation.boundVariable(name);
  if (!table.atoms.every(({ op, name }) => op === 'symbol' && isCapital(name) && name !== '\\Omega'))
    translation.isArbitrary = false;
  const rows = table.rows.filter((row) => columns.every((holds) => holds(row)));
  return average(translation, measure, (outcome) => {
    const chances = table.atoms.map((atom) => {
      const odds = isEvent(atom)
        ? translation.variable(atom.name, `event ${measure} ${outcome}`)
        : inventedFunction(translation, `event ${measure}`, outcome, termsOf(translation.valueOf(atom)));
      return div(one, add(one, square(odds)));
    });
    const chanceOfRow = (row: number): Term =>
      chances.map((chance, i) => (row & (1 << i) ? chance : sub(one, chance))).reduce(mul, one);
    return real(total(rows.map(chanceOfRow)));
  });
}

function itemsOf(node: Node): readonly Node[] {
  return isOp(node, 'list', '') ? node.args : [node];
}

/** P(A), P(A, B) or P(A | B), so that the rules of probability hold. */
export function probability(translation: Translation, measure: string, args: readonly Node[]): Value | undefined {
  if (args.length !== 1 || !isConditional(args[0]!)) return chanceOfAll(translation, measure, args);
  const [events, given, extra] = args[0]!.args.map(itemsOf);
  if (!given || extra) return undefined;
  const [joint, marginal] = [[...events!, ...given], given].map((all) => chanceOfAll(translation, measure, all));
  return joint && marginal && mapLinear(joint, (term) => div(term, termsOf(marginal)[0]!));
}
