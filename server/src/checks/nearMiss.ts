import { agreementUnder } from '../claims/steps/agreement';
import type { Node } from '../formula/tree';
import { sizeOf } from '../formula/tree';
import type { Display } from '../indexing/displays';
import { quotes } from '../indexing/quotes';
import type { Version } from '../indexing/restatements';
import { pairQuery } from '../query/query';
import type { Assumptions } from '../symbols/assumptions';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { settingsOf } from '../workspace/tables';
import type { Check } from './check';
import { miscopiesIn } from './copies/miscopies';
import { suspicionOfMiscopy } from './copies/suspicion';
import { suspicionsOfBreaks } from './derivations/suspicions';
import type { Repair } from './repairs/edits';
import { fixFor } from './repairs/fix';
import { oneEditBetween } from './repairs/oneEdit';
import type { Suspicion } from './suspicion';
import { changeInWords } from './wording/change';
import { counterexampleInWords } from './wording/counterexample';
import { nameOf } from './wording/naming';

export const nearMiss: Check<'near-miss'> = {
  code: 'near-miss',
  severity: 'information',
  says: 'This is an earlier formula but for one sign, constant, exponent or letter.',
  explanation:
    'Two formulas, or a piece of each, differ in one sign, number or letter, and are not equal at the values in the message. One of them may have been copied wrongly.',
  atFormula: (here) =>
    suspicionsOfBreaks(here, 'near-miss').filter(() => isLargeEnough(here.snapshot, here.occurrence)),
  *inDocument(snapshot, document) {
    for (const miscopy of yield* miscopiesIn(snapshot.occurrencesIn(document)))
      if (isLargeEnough(snapshot, miscopy.occurrence))
        yield snapshot.attempt(miscopy.occurrence, () => suspicionOfMiscopy(miscopy));
  },
  *amongDisplays({ lookAlikes }, snapshot) {
    for (const versions of lookAlikes) {
      for (const [earlier, later, repair] of lonePairs(versions))
        yield snapshot.attempt(later.displays[0]!.occurrence, () => suspicionOf(earlier, later, repair));
      yield undefined;
    }
  },
};

function isLargeEnough(snapshot: Snapshot, { region, formula }: Occurrence): boolean {
  return !region.display || sizeOf(formula.tree) >= settingsOf(snapshot).minSize;
}

/** Pairs that are one edit apart. Three or more that are so joined are a list of exercises or cases. */
function lonePairs(versions: readonly Version[]): [earlier: Version, later: Version, Repair][] {
  const pairs = versions.flatMap((second, i) =>
    versions.slice(0, i).flatMap((first): [Version, Version, Repair][] => {
      const [earlier, later] = quotedBy(first, second) ? [second, first] : [first, second];
      const repair = editBetween(earlier, later);
      return repair ? [[earlier, later, repair]] : [];
    }),
  );
  const isLone = (version: Version): boolean => pairs.filter((pair) => pair.includes(version)).length === 1;
  return pairs.filter(([earlier, later]) => isLone(earlier) && isLone(later));
}

/** The display of another version that all of this one's would be quoting. */
function quotedBy(version: Pick<Version, 'displays'>, other: Version): Display | undefined {
  return other.displays.find((source) => version.displays.every((display) => quotes(display, source)));
}

/** The edit that turns the later right side into the earlier. */
function editBetween(earlier: Version, later: Version): Repair | undefined {
  return editBetweenSides(rightSideOf(later), rightSideOf(earlier));
}

const editBetweenSides = pairQuery(oneEditBetween);

/** As written. */
function rightSideOf({ form, displays }: Version): Node {
  const { start } = form.tree.right;
  const sides = displays[0]!.occurrence.formula.tree.args;
  return sides.findLast((side) => side.start <= start) ?? sides.at(-1)!;
}

const agreementOfRepair = pairQuery((assumptions: Assumptions, { side, repaired }: Repair) =>
  agreementUnder(repaired, side, { assumptions }),
);

/** None unless evaluation refutes the pair, under what is assumed at the later place. */
function suspicionOf(earlier: Version, { displays, ranks }: Version, repair: Repair): Suspicion | undefined {
  const later = displays[0]!;
  const nearest = earlier.displays.findLast((_, i) => earlier.ranks[i]! < ranks[0]!) ?? quotedBy({ displays }, earlier);
  if (!nearest || displays.length > 1) return undefined;
  const agreement = agreementOfRepair(later.assumptions, repair);
  if (agreement.kind !== 'unequal') return undefined;
  const [{ occurrence }, first] = [later, earlier.displays[0]!.occurrence];
  return {
    occurrence,
    evidence: 'numeric',
    related: [{ occurrence: first, message: 'Stated differently here' }],
    disagreement: { with: 'look-alike', earlier: nearest, later, repair },
    describe() {
      const fix = fixFor(occurrence, repair);
      const claim = `This is ${nameOf(first, occurrence)} but for one ${changeInWords(repair)}.`;
      const values = counterexampleInWords(agreement.counterexample, 'that one', [occurrence, first]);
      const span = fix?.edits.find(({ start, end }) => end > start) ?? repair.edit.node;
      return { message: `${claim} ${values}${fix ? ` ${fix.title} to match it.` : ''}`, fix, span };
    },
  };
}
