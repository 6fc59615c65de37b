import { listSubterms, variablesIn, type Term } from '../term';
import { derivativeOf } from './fields/derivatives';
import type { Translation } from './translation';
import { entriesOf, mapLinear, termsOfAll, type Value } from './values';

const mostDifferentiations = 3;

/** The terms that some values need. A `where` needs only that its second operand be defined, and a stand-in is no part. */
function neededBy(values: readonly Value[]): Term[] {
  return listSubterms(termsOfAll(values), ({ op, args }) =>
    op === 'where' ? args.slice(0, 1) : op === 'antiderivative' ? args.slice(1) : args,
  );
}

function antiderivativesIn(values: readonly Value[]): Term[] {
  return neededBy(values).filter((term) => term.op === 'antiderivative');
}

function letsIn(values: readonly Value[]): Term[] {
  return neededBy(values).filter((term) => term.op === 'let');
}

/** What the sides vary with through an integral: its variable, or those of what an evaluation bar puts in for it. */
function variablesThrough(variable: Term, lets: readonly Term[]): Term[] {
  const putIn = lets.filter((term) => term.variable === variable).map(({ bound }) => bound);
  return putIn.length === 0 ? [variable] : variablesIn(putIn);
}

function nestingOf(antiderivative: Term): number {
  const inner = listSubterms([antiderivative.integrand]).find((term) => term.op === 'antiderivative');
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
  const lets = letsIn(sides);
  const integrated = [...new Set(written.map(({ variable }) => variable))];
  const variables = [...new Set(integrated.flatMap((variable) => variablesThrough(variable, lets)))];
  if (variables.length > 1 && depth === 1) {
    const gradients = variables.map((variable) => differentiated(sides, variable));
    result = sides.map((_, i) => gradients.map((gradient) => entriesOf(gradient[i]!)));
    left = antiderivativesIn(result);
  } else {
    for (let i = 0; i < Math.min(depth, mostDifferentiations) && left.length > 0; i++) {
      const [variable] = variablesThrough(left[0]!.variable, i === 0 ? lets : letsIn(result));
      if (!variable) break;
      result = differentiated(result, variable);
      left = antiderivativesIn(result);
    }
  }
  if (left.length === 0) return result;
  translation.distrust();
  translation.inventions++;
  return sides;
}
