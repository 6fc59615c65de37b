import { treeHash } from '../formula/hash';
import { isOp, type Node } from '../formula/tree';
import { findingLimits } from '../settings/limits/findings';
import type { SymbolRoles } from '../settings/symbolRoles';
import { displaysOf, isResultOf, type Display } from '../workspace/displays';
import type { Form } from '../workspace/form';
import type { Pace } from '../workspace/pace';
import { quotes } from '../workspace/quotes';
import type { Snapshot } from '../workspace/snapshot';
import type { Observation } from './finding';
import { nameOf } from './naming';
import { isDeliberate } from './nearMisses/deliberate';
import { oneEditBetween, outlineOf } from './nearMisses/oneEdit';
import { agreementUnder, type Agreement } from './steps/agreement';
import type { Repair } from './steps/edits';
import { fixFor } from './steps/fix';
import { counterexampleInWords } from './steps/wording';

/** One equation, with the displays that state it in reading order. */
interface Version {
  readonly form: Form;
  readonly displays: Display[];
}

const keyOfForm = new WeakMap<Form, string>();
const repairs = new WeakMap<Form, WeakMap<Form, Repair | undefined>>();
const evidenceOfRepair = new WeakMap<Repair, { agreement: Agreement; fix: Observation['fix'] }>();

const changes: Partial<Record<Repair['edit']['kind'], string>> = {
  sign: 'sign',
  letter: 'letter',
  exponent: 'exponent',
};

/** Displays that have an earlier one's left side, and its right side but for one edit. */
export async function nearMisses(snapshot: Snapshot, pace: Pace): Promise<Observation[]> {
  const observations = new Map<Display, Observation>();
  for (const versions of await lookAlikes(displaysOf(snapshot), pace)) {
    for (const [earlier, later, repair] of lonePairs(versions)) {
      const display = later.displays[0]!;
      const nearest = earlier.displays.findLast(({ rank }) => rank < display.rank) ?? sourceOf(later, earlier);
      if (!nearest || later.displays.length > 1) continue;
      const observation = snapshot.attempt(display.occurrence, () =>
        isDeliberate(snapshot, nearest, display, repair)
          ? undefined
          : observationOf(display, earlier, repair, snapshot.settings.symbols),
      );
      if (observation) observations.set(display, observation);
    }
    if (pace.due) await pace.rest();
  }
  return [...observations.values()];
}

/** Groups of a few different equations with one left side and one outline. */
async function lookAlikes(displays: readonly Display[], pace: Pace): Promise<Version[][]> {
  const groups = new Map<string, Map<string, Version>>();
  for (const display of displays) {
    for (const form of display.forms) {
      if (!isOp(form.tree, 'relation', '=') || !isResultOf(display, form)) continue;
      const key = keyOf(form);
      const versions = groups.get(key) ?? new Map<string, Version>();
      groups.set(key, versions);
      const version = versions.get(form.hash);
      if (version) version.displays.push(display);
      else versions.set(form.hash, { form, displays: [display] });
    }
    if (pace.due) await pace.rest();
  }
  const isFew = ({ size }: { size: number }): boolean => size > 1 && size <= findingLimits.lookAlikes;
  return [...groups.values()].filter(isFew).map((versions) => [...versions.values()]);
}

function keyOf(form: Form): string {
  const [left, right] = form.tree.args as [Node, Node];
  let key = keyOfForm.get(form);
  if (!key) keyOfForm.set(form, (key = `${treeHash(left)} ${outlineOf(right)}`));
  return key;
}

/** Pairs that are one edit apart. Three or more that are so joined are a list of exercises or cases. */
function lonePairs(versions: readonly Version[]): [earlier: Version, later: Version, Repair][] {
  const pairs = versions.flatMap((second, i) =>
    versions.slice(0, i).flatMap((first): [Version, Version, Repair][] => {
      const [earlier, later] = sourceOf(first, second) ? [second, first] : [first, second];
      const repair = editBetween(earlier, later);
      return repair ? [[earlier, later, repair]] : [];
    }),
  );
  const isLone = (version: Version): boolean => pairs.filter((pair) => pair.includes(version)).length === 1;
  return pairs.filter(([earlier, later]) => isLone(earlier) && isLone(later));
}

/** The display of another version that all of this one's would be quoting. */
function sourceOf(version: Version, other: Version): Display | undefined {
  return other.displays.find((source) => version.displays.every((display) => quotes(display, source)));
}

/** The edit that turns the later right side into the earlier. */
function editBetween(earlier: Version, later: Version): Repair | undefined {
  let known = repairs.get(later.form);
  if (!known) repairs.set(later.form, (known = new WeakMap()));
  if (!known.has(earlier.form)) known.set(earlier.form, oneEditBetween(rightSideOf(later), rightSideOf(earlier)));
  return known.get(earlier.form);
}

/** As written. */
function rightSideOf({ form, displays }: Version): Node {
  const { start } = form.tree.args[1]!;
  const sides = displays[0]!.occurrence.formula.tree.args;
  return sides.findLast((side) => side.start <= start) ?? sides.at(-1)!;
}

/** None unless evaluation refutes the pair. */
function observationOf(
  { occurrence }: Display,
  earlier: Version,
  repair: Repair,
  roles: SymbolRoles,
): Observation | undefined {
  if (!evidenceOfRepair.has(repair)) {
    evidenceOfRepair.set(repair, {
      agreement: agreementUnder(rightSideOf(earlier), repair.side, { roles }),
      fix: fixFor(occurrence, repair, roles),
    });
  }
  const { agreement, fix } = evidenceOfRepair.get(repair)!;
  if (agreement.kind !== 'unequal') return undefined;
  const first = earlier.displays[0]!.occurrence;
  const remedy = fix ? ` ${fix.title} to match it.` : '';
  return {
    code: 'near-miss',
    occurrence,
    span: fix?.edits.find(({ start, end }) => end > start) ?? repair.edit.node,
    message:
      `This is ${nameOf(first, occurrence)} but for one ${changes[repair.edit.kind] ?? 'number'}. ` +
      counterexampleInWords(agreement.counterexample, 'that one', [occurrence, first]) +
      remedy,
    evidence: 'numeric',
    related: [{ occurrence: first, message: 'Stated differently here' }],
    fix,
  };
}
