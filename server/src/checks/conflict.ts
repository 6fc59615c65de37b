import { isNumeral } from '../claims/steps/sides';
import { nameDefined, usingDefinitions } from '../definitions/wording';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Occurrence } from '../workspace/occurrence';
import type { Check } from './check';
import { againstDefinitions } from './conflicts/againstDefinitions';
import { againstSolution, exercisesIn } from './conflicts/answers';
import { boundaryCases } from './conflicts/boundaryCase';
import type { Conflict, Dispute } from './conflicts/dispute';
import { againstEarlierResult } from './conflicts/twoResults';
import { suspicionsOfBreaks } from './derivations/suspicions';
import { fixFor } from './repairs/fix';
import type { SourceFix, Suspicion } from './suspicion';
import { counterexampleInWords } from './wording/counterexample';
import { nameOf } from './wording/naming';

export const conflict: Check<'conflict'> = {
  code: 'conflict',
  severity: 'warning',
  says: 'This contradicts what the document states elsewhere.',
  explanation:
    'A stated derivative, value or answer disagrees with the definitions or results in force at its place. The related places are those that it contradicts.',
  atFormula: (here) => [
    ...[...againstDefinitions(here), ...boundaryCases(here), ...againstEarlierResult(here)].map(suspicionOf),
    ...suspicionsOfBreaks(here, 'conflict'),
  ],
  *inDocument(snapshot, document) {
    for (const exercise of exercisesIn(snapshot, document)) {
      const found = snapshot.attempt(exercise.answer, () => againstSolution(snapshot, exercise));
      yield found && suspicionOf(found);
    }
  },
};

/** Between two numbers some edit always works. It is offered only where it is the whole number, a sign or a digit. */
function isWorthOffering({ isClosed, repair: { side, edit } }: Dispute): boolean {
  if (!isClosed || edit.kind === 'sign') return true;
  return edit.kind === 'constant' && (isNumeral(side) || edit.by.name.length === edit.node.name.length);
}

function suspicionOf({ occurrence, span, rival, disagreement }: Conflict): Suspicion {
  const { dispute, used } = disagreement;
  const others = used.filter((definition) => definition.occurrence !== rival.occurrence);
  const definitions = others.slice(0, workspaceLimits.relatedPlaces - 1);
  return {
    occurrence,
    span,
    evidence: 'numeric',
    related: [
      { occurrence: rival.occurrence, span: rival.span, message: 'Stated otherwise here' },
      ...definitions.map((each) => ({
        occurrence: each.occurrence,
        message: `The definition of ${nameDefined(each)}`,
      })),
    ],
    disagreement,
    describe() {
      const fixIn = (formula: Occurrence): SourceFix | undefined =>
        isWorthOffering(dispute) ? fixFor(formula, dispute.repair) : undefined;
      const fix = fixIn(occurrence);
      const edit = fix?.title ?? fixIn(rival.occurrence)?.title.concat(' there');
      const where = rival.occurrence === occurrence ? '' : ` in ${nameOf(rival.occurrence, occurrence)}`;
      const using = others.length > 0 ? `, ${usingDefinitions(others)}` : '';
      const writings = [occurrence, ...[rival, ...used].map((each) => each.occurrence)];
      const values = counterexampleInWords(dispute.counterexample, 'that', writings);
      return {
        message: `This disagrees with ${rival.words}${where}${using}. ${values}${edit ? ` ${edit} to make them agree.` : ''}`,
        fix,
      };
    },
  };
}
