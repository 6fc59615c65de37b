import { recognitionLimits } from '../../settings/limits/recognition';
import { baseOf, coefficientOf, powersOf, termsOf, type Algebra } from '../shapes/algebra';
import { areClose, lengthOf, type Shape } from '../shapes/shape';
import { goal, splits, type Setting, type Step } from './goal';

/** A variable with a coefficient, for which several terms may stand. */
function isBare(term: Shape): boolean {
  const bare = term.op === 'product' ? baseOf(term.args[0]!) : term;
  return bare.op === 'variable' && term.monomial === bare.key;
}

function without(algebra: Algebra, terms: readonly Shape[], known: Shape): readonly Shape[] {
  const at = terms.findIndex((term) => term.monomial === known.monomial);
  if (at < 0) return [...terms, algebra.scaled(known, -1)];
  const [has, takes] = [coefficientOf(terms[at]!), coefficientOf(known)];
  return areClose(has, takes) ? terms.toSpliced(at, 1) : terms.with(at, algebra.of(has - takes, powersOf(known)));
}

export function* stepsOfSum(pattern: Shape, target: Shape, { algebra, maySlip }: Setting): Generator<Step> {
  const open = pattern.args.filter(({ variables }) => variables !== 0);
  const known = pattern.args.filter(({ variables }) => variables === 0);
  if (termsOf(target).length < pattern.args.length) {
    const expanded = algebra.expanded(target, recognitionLimits.terms);
    if (expanded !== target) yield { goals: [goal(pattern, expanded)], cost: 0.25 };
  }
  const terms = known.reduce((left, term) => without(algebra, left, term), termsOf(target));
  if (terms.length > recognitionLimits.terms || terms.length < open.length - Number(maySlip)) return;
  if (open.length === 1) {
    yield { goals: [goal(open[0]!, algebra.sum(terms))] };
    if (maySlip && terms.length > 1 && terms.length <= 3)
      for (const term of terms) yield { goals: [goal(open[0]!, term)], isSlip: true };
    return;
  }
  // The largest term fits the fewest.
  const first = open.reduce((a, b) => (!isBare(b) && lengthOf(b) > lengthOf(a) ? b : a));
  const rest = algebra.sum(open.filter((term) => term !== first));
  if (terms.length < open.length) yield* lackingOne(open, algebra.sum(terms), algebra);
  const most = isBare(first) && terms.length <= recognitionLimits.shared ? terms.length - open.length + 1 : 1;
  for (let size = 1; size <= most && terms.length >= open.length; size++)
    for (const [taken, left] of splits(terms, size))
      yield { goals: [goal(first, algebra.sum(taken)), goal(rest, algebra.sum(left))] };
}

function* lackingOne(open: readonly Shape[], target: Shape, algebra: Algebra): Generator<Step> {
  for (const [, left] of splits(open, 1)) yield { goals: [goal(algebra.sum(left), target)], isSlip: true };
}

/** A sum as a multiple of one that has 1 among its terms: [the factor, that sum]. */
export type Factored = readonly [factor: Shape, sum: Shape];

function factoredBy(algebra: Algebra, sum: Shape, term: Shape): Factored {
  return [term, algebra.sum(sum.args.map((each) => algebra.quotient(each, term)))];
}

/** The ways in which two sums of numbers may be multiples of one. */
export function* asMultiples(algebra: Algebra, pattern: Shape, target: Shape): Generator<[Factored, Factored]> {
  if (!algebra.commutes || pattern.op !== 'sum' || target.op !== 'sum' || pattern.args.length !== target.args.length)
    return;
  const rank = (term: Shape): number => lengthOf(term) + (coefficientOf(term) < 0 ? 1000 : 0);
  const own = factoredBy(
    algebra,
    pattern,
    pattern.args.reduce((a, b) => (rank(b) < rank(a) ? b : a)),
  );
  for (const term of target.args) yield [own, factoredBy(algebra, target, term)];
}
