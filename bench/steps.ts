import { PlacedFormula } from '../server/src/claims/claim';
import { isOfChain, type Link } from '../server/src/claims/link';
import { eitherHasOwnVariable, isMereName, isNumeral } from '../server/src/claims/steps/sides';
import { restsElsewhere } from '../server/src/claims/steps/step';
import { stepsOf } from '../server/src/features/steps';
import { formulasOf, openBook, share } from './book';

/** Most steps that are no identities look alike to evaluation, so they are told apart by their form. */
function formOf({ left, right }: Link): string {
  if ([left, right].some((side) => isMereName(side) || isNumeral(side))) return 'one side is just a name or a number';
  return eitherHasOwnVariable(left, right) ? 'a symbol stands on one side only' : restsElsewhere;
}

/** How many steps of a book's chains are verified, and the reasons for the rest, the commonest first. */
export async function benchSteps(folder: string): Promise<void> {
  const snapshot = (await openBook(folder)).snapshot();
  const counts = new Map<string, number>();
  let total = 0;
  for (const occurrence of formulasOf(snapshot)) {
    const { steps } = new PlacedFormula(snapshot, occurrence);
    if (!steps.some(({ link }) => isOfChain(link))) continue;
    stepsOf(snapshot, occurrence).forEach(({ state, reason = '' }, at) => {
      const why =
        state !== 'unchecked'
          ? state
          : reason === restsElsewhere
            ? formOf(steps[at]!.link)
            : reason.replace(/[:"].*/, '');
      counts.set(why, (counts.get(why) ?? 0) + 1);
      total++;
    });
  }
  for (const [why, count] of [...counts].sort(([, a], [, b]) => b - a)) console.log(`${why}: ${share(count, total)}`);
}
