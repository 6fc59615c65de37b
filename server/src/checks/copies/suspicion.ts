import { agreementUnder } from '../../claims/steps/agreement';
import { attempt, Budget } from '../../evaluate/budget';
import type { Counterexample } from '../../evaluate/outcome';
import { Trial } from '../../evaluate/sketch/trial';
import { witnessOf } from '../../evaluate/sketch/witness';
import { query } from '../../query/query';
import { derivationLimits } from '../../settings/limits/derivations';
import { workspaceLimits } from '../../settings/limits/workspace';
import { offsetOf } from '../../workspace/occurrence';
import type { Repair } from '../repairs/edits';
import { fixFor } from '../repairs/fix';
import type { Suspicion } from '../suspicion';
import { changeInWords } from '../wording/change';
import { counterexampleInWords } from '../wording/counterexample';
import { nameOf } from '../wording/naming';
import type { Miscopy } from './miscopies';
import type { PlacedPiece } from './versions';

/** None unless evaluation tells the two pieces apart. */
export function suspicionOfMiscopy(miscopy: Miscopy): Suspicion | undefined {
  const { occurrence, piece, repair, originals } = miscopy;
  const distance = (other: PlacedPiece): number => Math.abs(offsetOf(other.occurrence) - offsetOf(occurrence));
  const nearest = originals.toSorted((a, b) => distance(a) - distance(b)).slice(0, workspaceLimits.relatedPlaces);
  const counterexample = counterexampleOf(repair);
  if (!counterexample) return undefined;
  const [{ occurrence: first }] = nearest as [PlacedPiece];
  return {
    occurrence,
    span: piece.node,
    evidence: 'numeric',
    related: nearest.map((other) => ({
      occurrence: other.occurrence,
      span: other.piece.node,
      message: 'Written differently here',
    })),
    disagreement: { with: 'copy', miscopy },
    describe() {
      const fix = fixFor(occurrence, repair);
      const others = originals.length - 1;
      const more = others > 0 ? `, and ${others} other place${others > 1 ? 's' : ''},` : '';
      const claim = `This is what ${nameOf(first, occurrence)}${more} ha${others > 0 ? 've' : 's'}, but for one ${changeInWords(repair)}.`;
      return {
        message: `${claim} ${counterexampleInWords(counterexample, 'that one', [occurrence, first])}${fix ? ` ${fix.title} to match it.` : ''}`,
        fix,
      };
    },
  };
}

const counterexampleOf = query(({ side, repaired, edit }: Repair): Counterexample | undefined => {
  const sketched = (): Counterexample | undefined =>
    witnessOf(new Trial({ goal: { left: repaired, right: side }, uses: [] }, new Budget(derivationLimits.work)));
  if (edit.kind !== 'mark') return attempt(sketched, () => undefined);
  const agreement = agreementUnder(repaired, side, {});
  return agreement.kind === 'unequal' ? agreement.counterexample : undefined;
});
