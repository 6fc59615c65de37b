import { hasUnit } from '../../../checks/dimensions/demands';
import { formOfDimension } from '../../../checks/dimensions/form';
import { isStatement, type Anchor, type Testimony } from '../../../checks/dimensions/items';
import { System } from '../../../checks/dimensions/system';
import { lineOf } from '../../../checks/letters/line';
import { contains, type Node } from '../../../formula/tree';
import type { Case, Doubt } from '../doubt';

type DimensionCase = Case<'dimension'>;

function symbolsIn({ imbalance: { demand } }: DimensionCase): number {
  const names = demand.parts.flatMap((part) =>
    lineOf(part!.node).mentions.filter(({ role }) => role === 'plain' || role === 'variable'),
  );
  return new Set(names.map(({ name }) => name)).size;
}

function mayHideUnit({ op, name }: Node): boolean {
  return op === 'unit' || (op === 'number' && Number(name) > 16);
}

/** Each part is a quantity with its unit, or has no number that could have one. */
function isMeasured({ imbalance: { demand } }: DimensionCase): boolean {
  const nodes = demand.parts.map((part) => part!.node);
  return (
    nodes.some(hasUnit) &&
    nodes.every((node) =>
      hasUnit(node)
        ? !contains(node, ({ op, name }) => op === 'symbol' && !name.startsWith('\\mathrm'))
        : !contains(node, ({ op }) => op === 'integral' || op === 'at'),
    )
  );
}

/** The constants that physicists set to 1 without a word, together: in particle physics, in relativity, and in Gaussian units. */
const naturalUnits = [
  ['L T^-1', 'M L^2 T^-1', 'M L^2 T^-2 Θ^-1'],
  ['L T^-1', 'M^-1 L^3 T^-2'],
  ['L T^-1', 'M^-1 L^-3 T^4 I^2'],
];

function mayBeInNaturalUnits({
  imbalance: { excess, demand },
  outvoted: { confirmed },
  exponents,
  factors,
}: DimensionCase): boolean {
  if (demand.how === 'added' && demand.parts.every((part) => hasUnit(part!.node))) return false;
  // A file that writes the missing factor elsewhere has not set it to 1.
  if (exponents.length > 0 || (factors.length > 0 && confirmed >= leastConfirmed)) return false;
  return (
    naturalUnits.some((constants) => new System([], constants.map(formOfDimension)).solve(excess).form.size === 0) &&
    confirmed < 2 * leastConfirmed
  );
}

const leastConfirmed = 2;

/** One noun that was misread would explain it as well. So the words must be close by, and the slip a likely one. */
function restsOnOneNoun(at: DimensionCase): boolean {
  const {
    occurrence,
    outvoted: { rivals },
    exponents,
    imbalance: { reasons },
  } = at;
  const nouns = rivals.filter((rival): rival is Anchor => !isStatement(rival));
  if (nouns.length === 0) return false;
  if (isMeasured(at))
    return !nouns.every(
      (noun) => noun.occurrence?.placed.within === occurrence.placed.within && noun.sense.declared?.noun !== 'density',
    );
  const dimensions = new Set(reasons.flatMap((reason) => (isStatement(reason) ? [] : reason.dimension)));
  return (
    exponents.length === 0 ||
    exponents.length > 3 ||
    dimensions.size < 2 ||
    nouns.length < rivals.length ||
    !occurrence.region.display
  );
}

/** The words of its own paragraph give every dimension, and no one misread noun would explain it. */
function isOfNounsAlone({
  occurrence,
  outvoted: { rivals, statement },
  imbalance: { reasons },
}: DimensionCase): boolean {
  const isSaidHere = (reason: Testimony): boolean =>
    !isStatement(reason) && reason.occurrence?.placed.within === occurrence.placed.within;
  const hasNumber = contains(occurrence.formula.tree, ({ op }) => op === 'number');
  return (
    rivals.length === 0 &&
    !hasNumber &&
    statement.measuring.symbols.length > 2 &&
    reasons.length > 1 &&
    reasons.every(isSaidHere)
  );
}

function isOutvoted(at: DimensionCase): boolean {
  const {
    outvoted: { rivals, confirmed },
    exponents,
    factors,
  } = at;
  if (rivals.some((rival) => !isStatement(rival)) || (isMeasured(at) && rivals.length === 0)) return true;
  if (isOfNounsAlone(at)) return true;
  const hasRepair = exponents.length > 0 || (rivals.length === 0 && factors.length > 0);
  return (
    confirmed >= (hasRepair ? leastConfirmed : 2 * leastConfirmed) + rivals.length && (hasRepair || rivals.length === 0)
  );
}

export const doubtsOfDimensions: readonly Doubt<'dimension'>[] = [
  [
    'its numbers may have units that are not written',
    (at) =>
      !isMeasured(at) &&
      !isOfNounsAlone(at) &&
      ((symbolsIn(at) < 3 && at.outvoted.confirmed < 4 * leastConfirmed) ||
        at.imbalance.demand.parts.some((part) => contains(part!.node, mayHideUnit))),
    'telling',
  ],
  [
    'other formulas of the file do not keep their dimensions either',
    ({ outvoted: { otherConflicts, misreadings, confirmed, rivals } }) =>
      misreadings > 3 || 10 * otherConflicts - (rivals.length > 0 ? 0 : 9) * misreadings > confirmed,
    'telling',
  ],
  ['it may be in natural units', mayBeInNaturalUnits, 'telling'],
  ['the words may have been misread', restsOnOneNoun, 'telling'],
  ['too few other formulas speak against it', (at) => !isOutvoted(at), 'telling'],
];
