import type { Document } from '../document/document';
import { PerSetting } from '../workspace/definitions/perSetting';
import { nameDefined, usingDefinitions } from '../workspace/definitions/wording';
import type { Occurrence } from '../workspace/occurrence';
import type { Pace } from '../workspace/pace';
import type { Snapshot } from '../workspace/snapshot';
import { againstDefinitions } from './conflicts/againstDefinitions';
import { againstSolution, exercisesIn, type Exercise } from './conflicts/answers';
import { boundaryCase } from './conflicts/boundaryCase';
import type { Conflict } from './conflicts/dispute';
import { pairsOfResults, twoResults } from './conflicts/twoResults';
import type { Observation } from './finding';
import { nameOf } from './naming';
import { fixFor } from './steps/fix';
import { isNumeral } from './steps/sides';
import { counterexampleInWords } from './steps/wording';

/** Formulas that contradict what the document states elsewhere. A wrong step or a near-miss has no conflict too. */
export async function conflicts(
  snapshot: Snapshot,
  reported: readonly Observation[],
  pace: Pace,
): Promise<Observation[]> {
  if (snapshot.settings.severity.conflict === 'off') return [];
  const all: Conflict[] = [];
  for (const document of snapshot.documents) all.push(...(await conflictsIn(snapshot, document, pace)));
  for (const [earlier, later] of pairsOfResults(snapshot)) {
    const conflict = snapshot.attempt(later.occurrence, () => twoResults(snapshot, earlier, later));
    if (conflict) all.push(conflict);
    if (pace.due) await pace.rest();
  }

  const isSlip = ({ code }: Observation): boolean => code === 'wrong-step' || code === 'near-miss';
  const blamed = new Set(reported.filter(isSlip).map(({ occurrence }) => occurrence));
  const found: Observation[] = [];
  for (const conflict of all) {
    const { occurrence, rival, used } = conflict;
    // What disagrees with a formula that is reported already is no second slip.
    if ([conflict, rival, ...used].some((each) => blamed.has(each.occurrence))) continue;
    blamed.add(occurrence);
    const observation = snapshot.attempt(occurrence, () => observationOf(conflict, snapshot));
    if (observation) found.push(observation);
    if (pace.due) await pace.rest();
  }
  return found;
}

/** The formulas and exercises of a document that have a conflict. The places that they name may lie in other files. */
const suspects = new PerSetting<readonly (Occurrence | Exercise)[]>();

async function conflictsIn(snapshot: Snapshot, document: Document, pace: Pace): Promise<Conflict[]> {
  const subjects = suspects.get(snapshot, document) ?? [
    ...snapshot
      .occurrencesIn(document)
      .filter(({ formula, region }) => formula.tree.op === 'relation' || region.display),
    ...exercisesIn(snapshot, document),
  ];
  const found = new Map<Occurrence | Exercise, Conflict>();
  for (const subject of subjects) {
    const conflict =
      'answer' in subject
        ? snapshot.attempt(subject.answer, () => againstSolution(snapshot, subject))
        : snapshot.attempt(subject, () => againstDefinitions(snapshot, subject) ?? boundaryCase(snapshot, subject));
    if (conflict) found.set(subject, conflict);
    if (pace.due) await pace.rest();
  }
  suspects.set(snapshot, document, [...found.keys()]);
  return [...found.values()];
}

/** Between two numbers some edit always works. It is offered only where it is the whole number, a sign or a digit. */
function isWorthOffering({ isClosed, repair: { side, edit } }: Conflict): boolean {
  if (!isClosed || edit.kind === 'sign') return true;
  return edit.kind === 'constant' && (isNumeral(side) || edit.by.name.length === edit.node.name.length);
}

function observationOf(conflict: Conflict, snapshot: Snapshot): Observation {
  const { occurrence, span, rival, used, repair, counterexample } = conflict;
  const fixIn = (formula: Occurrence): Observation['fix'] =>
    isWorthOffering(conflict) ? fixFor(formula, repair, snapshot.settings.symbols) : undefined;
  const fix = fixIn(occurrence);
  const edit = fix?.title ?? fixIn(rival.occurrence)?.title.concat(' there');
  const others = used.filter((definition) => definition.occurrence !== rival.occurrence);
  const where = rival.occurrence === occurrence ? '' : ` in ${nameOf(rival.occurrence, occurrence)}`;
  const using = others.length > 0 ? `, ${usingDefinitions(others)}` : '';
  const writings = [conflict, rival, ...used].map((each) => each.occurrence);
  const values = counterexampleInWords(counterexample, 'that', writings);
  const remedy = edit ? ` ${edit} to make them agree.` : '';
  return {
    code: 'conflict',
    occurrence,
    span,
    message: `This disagrees with ${rival.words}${where}${using}. ${values}${remedy}`,
    evidence: 'numeric',
    related: [
      { occurrence: rival.occurrence, span: rival.span, message: 'Stated otherwise here' },
      ...others.slice(0, 9).map((definition) => ({
        occurrence: definition.occurrence,
        message: `The definition of ${nameDefined(definition)}`,
      })),
    ],
    fix,
  };
}
