import { isOrdered } from '../../formula/letters/traits';
import { contains } from '../../formula/tree';
import { ShippedForm, type StandardForm } from '../../library/forms';
import { query } from '../../query/query';
import { recognitionLimits } from '../../settings/limits/recognition';
import { baseOf, exponentOf, powersOf, termsOf } from '../shapes/algebra';
import { algebraOf, Reader } from '../shapes/reader';
import type { Subject } from '../shapes/readings';
import { areClose, has, isApplied, member, mostVariables, numberShape, one, type Shape } from '../shapes/shape';
import { linksOf } from '../shapes/statement';
import { Usage } from '../shapes/usage';
import { valueAt } from '../shapes/value';
import { buildOf, type Build } from './build';
import { headsOf } from './heads';
import { unpackedStatements } from './packed';
import type { Profile } from './profile';
import { hasUsualLetter, Slots, type Slot } from './slots';
import { tallyOf } from './tally';
import { weightOf } from './weight';

/** How a formula may differ from a standard one and still go by its name. */
export type Departure = 'factor' | 'further term' | 'lacking term' | 'one dimension' | 'rearranged';

/** A standard form as something to match. */
export interface Pattern extends Profile {
  readonly form: StandardForm;
  /** One for an expression, and two for a relation. */
  readonly sides: readonly Shape[];
  readonly slots: readonly Slot[];
  readonly build: Build;
  readonly departure?: Departure;
}

/** All true identities agree in value, so only its shape tells one from another. */
export const isIdentity = query(({ sign, sides, slots, length, subject }: Pattern): boolean => {
  if (sign !== '=' || length > 0 || subject !== 'numbers') return false;
  const [left, right] = sides.map((side) =>
    valueAt(
      side,
      1,
      slots.map((_, at) => 0.37 + 0.11 * at),
    ),
  ) as [number, number];
  return areClose(left, right);
});

function subjectOf({ symbols, latex, written }: StandardForm): Subject {
  const kinds = [...symbols.values()].map(({ traits }) => traits.kind);
  if (kinds.includes('tensor') || /[_^]\{?\\[mn]u\b|\\(?:delta|varepsilon|epsilon)_\{[a-z ]{2,}\}/.test(latex))
    return 'tensors';
  const hasStates = contains(written, ({ name }) => name === '\\bra');
  return hasStates || kinds.some((kind) => isOrdered(kind) && kind !== 'vector') ? 'matrices' : 'numbers';
}

/** A function that is set equal to several terms is hardly anything but its series. */
const worthOfExpansion = 2;

/** A pattern before it is measured. */
export type Unmeasured = Omit<Pattern, 'weight' | 'heads' | 'tally' | 'letters' | 'build'>;

export function measured({ form, subject, sign, sides, slots, length, departure }: Unmeasured): Pattern {
  return {
    subject,
    sign,
    weight: weightOf(sides, slots) + (length > 2 && sign ? worthOfExpansion : 0),
    heads: headsOf(sides),
    length,
    tally: tallyOf(sides),
    letters: slots.filter(hasUsualLetter).map(({ letter }) => letter),
    form,
    sides,
    slots,
    build: buildOf(sides),
    departure,
  };
}

/** One for an expression, and one for each link of a relation. None if it has too many symbols. */
export function readStatements(form: StandardForm): Unmeasured[] {
  const { written } = form;
  const subject = subjectOf(form);
  const reader = new Reader({ subject, eIsLetter: form.symbols.has('e') }, new Usage(written));
  const links = linksOf(written, recognitionLimits.sides);
  const statements =
    links.length > 0
      ? links.map(({ sign, left, right }) => ({ sign, nodes: [left, right] }))
      : [{ sign: undefined, nodes: [written] }];
  return statements.flatMap(({ sign, nodes }) => {
    const closed = nodes.map(reader.read);
    const slots = new Slots(form, reader, closed);
    const sides = closed.map(slots.open);
    return slots.all.length > mostVariables ? [] : { form, subject, sign, sides, slots: slots.all, length: 0 };
  });
}

/** Each statement, and after it the beginnings of its series. */
export function patternsFrom(statements: readonly Unmeasured[]): Pattern[] {
  return statements.map(measured).flatMap((pattern) => [pattern, ...writtenOut(pattern)]);
}

export const patternsOf = query((form: StandardForm): readonly Pattern[] =>
  patternsFrom(form instanceof ShippedForm ? unpackedStatements(form) : readStatements(form)),
);

function hasOpenTerms({ args: [body, index] }: Shape, { slots }: Pattern): boolean {
  return has(
    body!,
    ({ op, name, value, variables }) =>
      ((op === 'variable' ? (slots[value]?.dependsOn ?? 0) : name === member ? variables : 0) & index!.variables) !== 0,
  );
}

/** An infinite series as its first two terms, its first three, and so on. */
function writtenOut(pattern: Pattern): Pattern[] {
  const algebra = algebraOf(pattern.subject);
  const isEndless = (shape: Shape): boolean =>
    isApplied(shape, '\\sum') && shape.args[2]!.op === 'number' && shape.args[3]!.name === '\\infty';
  const hasSeries = (side: Shape): boolean =>
    termsOf(side).some((term) =>
      powersOf(term).some((power) => isEndless(baseOf(power)) && exponentOf(power).key === one.key),
    );
  const at = pattern.sides.findIndex(hasSeries);
  // Any sum is the start of a series whose coefficients are not given.
  if (at < 0 || has(pattern.sides[at]!, (part) => isEndless(part) && hasOpenTerms(part, pattern))) return [];
  const firstTerms = (series: Shape, length: number): Shape => {
    const [body, index, lower] = series.args as [Shape, Shape, Shape];
    const termAt = (step: number): Shape =>
      algebra.mapped(body, (part) => (part.key === index.key ? numberShape(lower.value + step) : undefined));
    return algebra.sum(Array.from({ length }, (_, step) => termAt(step)));
  };
  return [2, 3, 4, 5, 6, 7].flatMap((length) => {
    const side = algebra.mapped(pattern.sides[at]!, (part) => (isEndless(part) ? firstTerms(part, length) : undefined));
    return termsOf(side).length < length
      ? []
      : measured({ ...pattern, sides: pattern.sides.with(at, side), length: termsOf(side).length });
  });
}
