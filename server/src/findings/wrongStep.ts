import { signsOf, type Node } from '../formula/tree';
import { findingLimits } from '../settings/limits/findings';
import { inForceAt, type InForce } from '../workspace/definitions/inForce';
import { perDocument } from '../workspace/definitions/perDocument';
import { usingDefinitions } from '../workspace/definitions/wording';
import type { Occurrence } from '../workspace/occurrence';
import type { Pace } from '../workspace/pace';
import type { Snapshot } from '../workspace/snapshot';
import type { Observation } from './finding';
import type { Step } from './step';
import { isIdentityUnder } from './steps/agreement';
import { missedResultsIn, roundedResultsIn } from './steps/approximations';
import { hasLinks, isChain, isWorthChecking, linksOf } from './steps/chain';
import { excuseFor } from './steps/excuses';
import { fixFor } from './steps/fix';
import type { Link } from './steps/link';
import { slipAt, type Slip } from './steps/slip';
import { counterexampleInWords } from './steps/wording';
import { verifyByDefinitions } from './verifyByDefinitions';

export interface CheckedSteps {
  readonly steps: readonly Step[];
  readonly wrong: readonly Observation[];
}

const followsSlip = 'it follows a wrong step';

/** What became of a slip at its place: the reason why it is none, or its observation. */
const outcomes = new WeakMap<Occurrence, WeakMap<Slip, string | Observation>>();

const checkedIn = perDocument((occurrences) =>
  occurrences.filter(({ formula }) => isWorthChecking(formula) || roundedResultsIn(formula).length > 0),
);

/** The wrong steps of a workspace, and the steps of each of its chains. */
export async function wrongSteps(
  snapshot: Snapshot,
  pace: Pace,
): Promise<{ steps: Map<Occurrence, readonly Step[]>; wrong: Observation[] }> {
  const steps = new Map<Occurrence, readonly Step[]>();
  const wrong: Observation[] = [];
  for (const [done, document] of snapshot.documents.entries()) {
    pace.report({ phase: 'checking', done, total: snapshot.documents.length });
    for (const occurrence of checkedIn(snapshot, document)) {
      const checked = snapshot.attempt(occurrence, () => checkSteps(snapshot, occurrence));
      if (checked && isChain(occurrence.formula)) steps.set(occurrence, checked.steps);
      if (checked) wrong.push(...checked.wrong);
      if (pace.due) await pace.rest();
    }
  }
  return { steps, wrong };
}

/** Each `=` of a formula at its place, and if none of them is wrong, each rounded result. */
export function checkSteps(snapshot: Snapshot, occurrence: Occurrence): CheckedSteps {
  const { formula } = occurrence;
  const checked = hasLinks(formula) ? checkLinks(snapshot, occurrence) : { steps: [], wrong: [] };
  if (checked.wrong.length > 0) return checked;
  for (const link of missedResultsIn(formula, snapshot.settings.symbols).slice(0, findingLimits.searchedLinks)) {
    const slip = slipAt(link, [], formula.tree.args, 'sound');
    const outcome = slip && outcomeOf(snapshot, occurrence, link, slip);
    if (typeof outcome === 'object') return { steps: checked.steps, wrong: [outcome] };
  }
  return checked;
}

/** A link is taken first by itself, then with the definitions in force, then as a possible slip. */
function checkLinks(snapshot: Snapshot, occurrence: Occurrence): CheckedSteps {
  const { formula } = occurrence;
  const wrong: Observation[] = [];
  const inForce = inForceAt(snapshot, occurrence);
  const links = linksOf(formula, inForce.assumptions, snapshot.settings.symbols);
  let searched = 0;
  let explained: Node | undefined;
  const stepAt = (link: Link, last: Step | undefined): Step => {
    const { left, right } = link;
    const isVerified = link.state === 'verified';
    if (left === explained) return isVerified ? link : { left, right, state: 'unchecked', reason: followsSlip };
    const settled = isVerified ? undefined : byDefinitions(link, inForce);
    if (settled) return settled;
    if (!link.mismatch || searched++ >= findingLimits.searchedLinks) return link;
    const slip = slipAfter(last?.right === left ? last : undefined, link, links, inForce);
    if (!slip) return link;
    const outcome = outcomeOf(snapshot, occurrence, link, slip);
    if (typeof outcome === 'string') return isVerified ? link : { left, right, state: 'unchecked', reason: outcome };
    if (slip.explainsNext) explained = right;
    wrong.push(outcome);
    return { left, right, state: 'wrong' };
  };
  const steps: Step[] = [];
  for (const link of links) steps.push(stepAt(link, steps.at(-1)));
  return { steps: steps.every((step, i) => step === links[i]) ? links : steps, wrong };
}

/** The step before a link may show which of its sides is at fault. */
function slipAfter(before: Step | undefined, link: Link, links: readonly Link[], inForce: InForce): Slip | undefined {
  const sides = inForce.occurrence.formula.tree.args;
  const slip = slipAt(link, links, sides, before?.state === 'verified' ? 'sound' : 'open');
  const { shape, options } = link.mismatch!;
  if (!slip || !before || before.state === 'verified' || slip.explainsNext || shape === 'body') return slip;
  // What the definitions make of a link is remembered under its right side, so this other link needs a copy.
  const skipsLeft =
    isIdentityUnder(before.left, link.right, options) || verifyByDefinitions(inForce, before.left, { ...link.right });
  return skipsLeft ? slipAt(link, links, sides, 'faulty') : slip;
}

function byDefinitions({ left, right }: Link, inForce: InForce): Step | undefined {
  const used = verifyByDefinitions(inForce, left, right);
  if (used) return { left, right, state: 'verified', reason: usingDefinitions(used) };
  return inForce.ownDefinition?.meaning.head === left ? { left, right, state: 'definition' } : undefined;
}

function outcomeOf(snapshot: Snapshot, occurrence: Occurrence, link: Link, slip: Slip): string | Observation {
  const known = outcomes.get(occurrence) ?? new WeakMap<Slip, string | Observation>();
  const outcome =
    known.get(slip) ?? excuseFor(snapshot, occurrence, link, slip) ?? observationOf(snapshot, occurrence, link, slip);
  outcomes.set(occurrence, known.set(slip, outcome));
  return outcome;
}

function observationOf({ settings }: Snapshot, occurrence: Occurrence, link: Link, slip: Slip): Observation {
  const { side, other, counterexample, repair } = slip;
  const fix = repair && fixFor(occurrence, repair, settings.symbols);
  const place = other.start < side.start ? 'before it' : 'after it';
  const where = link.mismatch!.shape === 'body' ? `under the same operator ${place}` : place;
  const { tree } = occurrence.formula;
  const isRounded = signsOf(tree)[tree.args.indexOf(link.left)] !== '=';
  const claim = `This ${isRounded ? 'is far from' : 'does not equal'} the expression ${where}.`;
  const remedy = fix ? ` ${fix.title} to make them ${isRounded ? 'agree' : 'equal'}.` : '';
  return {
    code: 'wrong-step',
    occurrence,
    span: side,
    message: `${claim} ${counterexampleInWords(counterexample, 'that one', [occurrence])}${remedy}`,
    evidence: 'numeric',
    related: [{ occurrence, span: other, message: `The expression ${where}` }],
    fix,
  };
}
