import { listInWords } from '../claims/steps/overlooked';
import { misfitLimits } from '../settings/limits/misfits';
import { respelled } from '../workspace/spelling';
import type { Check } from './check';
import { formInWords, formOfDimension, isDefinite, type Form } from './dimensions/form';
import { dimensionsIn, isStatement, type Statement, type Testimony } from './dimensions/items';
import { factorsFor, fixOfExponent, imbalanceOf, newExponentsFor, type Imbalance } from './dimensions/mendings';
import { outvotedAmong, type Outvoted } from './dimensions/outvoting';
import { tidy, typed } from './letters/retyping';
import type { Related, Suspicion } from './suspicion';
import { nameOf } from './wording/naming';

function dimensionIn(form: Form): string {
  return form.size === 0 ? 'no dimension' : `the dimension ${formInWords(form)}`;
}

function inWords({ demand, forms, excess }: Imbalance): string {
  const [first, second] = forms as [Form, Form?];
  if (!second) return `This argument has ${dimensionIn(first)}, and it can have none.`;
  const [own, other] =
    demand.how === 'added'
      ? ['term', 'the first']
      : demand.how === 'bound'
        ? ['limit', 'its variable']
        : ['side', 'the first'];
  return isDefinite(first) && isDefinite(second)
    ? `This ${own} has ${dimensionIn(second)}, and ${other} has ${first.size === 0 ? 'none' : formInWords(first)}.`
    : isDefinite(excess)
      ? `This ${own} and ${other} differ by ${dimensionIn(excess)}.`
      : `This ${own} and ${other} differ in dimension.`;
}

function relatedTo(item: Testimony, isRival: boolean): Related[] {
  if (!item.occurrence) return [];
  if (isStatement(item))
    return [
      { occurrence: item.occurrence, message: isRival ? 'Or this is at fault' : 'The dimensions follow from this' },
    ];
  return [
    {
      occurrence: item.occurrence,
      message: `${tidy(item.sense.name.replace(/_+$/, ''))} has ${dimensionIn(formOfDimension(item.dimension))} by this`,
    },
  ];
}

function suspicionOfDimensions(outvoted: Outvoted, items: readonly Testimony[]): Suspicion {
  const {
    statement: { occurrence },
    rivals,
  } = outvoted;
  const imbalance = imbalanceOf(outvoted);
  const [exponents, factors] = [newExponentsFor(outvoted), factorsFor(outvoted, imbalance, items)];
  const others = rivals.filter(isStatement);
  const reasons = imbalance.reasons.filter((reason) => !others.includes(reason as Statement));
  return {
    occurrence,
    span: imbalance.demand.parts.at(-1)!.node,
    evidence: 'syntax',
    related: [
      ...others.flatMap((item) => relatedTo(item, true)),
      ...reasons.flatMap((item) => relatedTo(item, false)),
    ].slice(0, misfitLimits.namedSymbols),
    misfit: { of: 'dimension', outvoted, imbalance, exponents, factors: factors.map(({ name }) => name) },
    describe() {
      const [exponent, another] = exponents;
      const fix = exponent && !another && others.length === 0 ? fixOfExponent(occurrence, exponent) : undefined;
      const changed = [
        ...new Set(
          exponents.map(({ base, exponent }) =>
            exponent === 0.5 ? 'a square root' : `another power of ${typed(occurrence, base)}`,
          ),
        ),
      ];
      const factor = factors
        .slice(0, 2)
        .map(
          ({ name, power }) =>
            `a factor ${respelled(name, [occurrence])}${power === 1 ? '' : `^${power < 0 ? `{${power}}` : power}`}`,
        );
      const remedies = (changed.length > 0 ? changed : factor).slice(0, 3).join(' or ');
      const sentences = [
        inWords(imbalance),
        others.length > 0 &&
          `That rests on ${listInWords(others.map((item) => nameOf(item.occurrence, occurrence)))}, which may be at fault instead.`,
        fix ? `${fix.title} to make them agree.` : remedies && `They would agree with ${remedies}.`,
      ];
      return { message: sentences.filter(Boolean).join(' '), fix };
    },
  };
}

export const dimensionMismatch: Check<'dimension-mismatch'> = {
  code: 'dimension-mismatch',
  severity: 'warning',
  says: 'These terms have different physical dimensions.',
  explanation:
    'Two terms or sides differ in physical dimension, by their units, by what the text calls their symbols, and by the other equations of the file solved together. Natural units and dimensionless forms are not reported.',
  *inDocument(snapshot, document) {
    const dimensions = yield* dimensionsIn(snapshot, document);
    if (!dimensions) return;
    for (const outvoted of yield* outvotedAmong(dimensions))
      yield snapshot.attempt(outvoted.statement.occurrence, () => suspicionOfDimensions(outvoted, dimensions.items));
  },
};
