import { subterms, type Term } from '../term';
import { derivativeOf } from './derivatives';
import type { Translation } from './translation';
import { entriesOf, mapLinear, termsOf, type Value } from './values';

const mostDifferentiations = 3;

/** The indefinite integrals that a value needs. A `where` needs only that its second operand be defined. */
function antiderivativesIn(values: readonly Value[]): Term[] {
  const needed = new Set(values.flatMap(termsOf));
  for (const term of needed) for (const arg of term.op === 'where' ? term.args.slice(0, 1) : term.args) needed.add(arg);
  return [...needed].filter((term) => term.op === 'antiderivative');
}

function nestingOf(antiderivative: Term): number {
  const inner = [...subterms([antiderivative.args[2]!])].find((term) => term.op === 'antiderivative');
  return inner ? 1 + nestingOf(inner) : 1;
}

/**
 * An indefinite integral equals any antiderivative, so the sides are differentiated until none is left. If that does
 * not remove them, as when one is multiplied by x, the sides stay as they are and can only confirm.
 */
export function withoutAntiderivatives(translation: Translation, sides: readonly Value[]): readonly Value[] {
  const differentiated = (values: readonly Value[], variable: Term): Value[] =>
    values.map((value) => mapLinear(value, (term) => derivativeOf(translation, term, variable)));
  const { upToConstant } = translation.options;
  const written = translation.hasAntiderivatives ? antiderivativesIn(sides) : [];
  if (written.length === 0) return upToConstant ? differentiated(sides, translation.variable(upToConstant)) : sides;
  const depth = Math.max(...written.map(nestingOf));
  let [result, left] = [sides, written];
  const isOneVariable = written.every((term) => term.args[1] === written[0]!.args[1]);
  if (!isOneVariable && depth === 1) {
    const gradients = [...new Set(written.map((term) => term.args[1]!))].map((variable) =>
      differentiated(sides, variable),
    );
    result = sides.map((_, i) => gradients.map((gradient) => entriesOf(gradient[i]!)));
    left = antiderivativesIn(result);
  } else {
    for (let i = 0; i < Math.min(depth, mostDifferentiations) && left.length > 0; i++) {
      result = differentiated(result, left[0]!.args[1]!);
      left = antiderivativesIn(result);
    }
  }
  if (left.length === 0) return result;
  translation.isArbitrary = false;
  translation.inventions++;
  return sides;
}
