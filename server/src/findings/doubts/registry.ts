import type { Doubt, Sort } from './doubt';
import { doubtsOfDimensions } from './misfits/ofDimensions';
import { doubtsOfForms } from './misfits/ofForms';
import { doubtsOfIndices } from './misfits/ofIndices';
import { doubtsOfPatterns } from './misfits/ofPatterns';
import { doubtsOfShapes } from './misfits/ofShapes';
import { doubtsOfStrays } from './misfits/ofStrays';
import { doubtsOfBreaks } from './ofBreaks';
import { doubtsOfDefinitions, doubtsOfResults } from './ofConflicts';
import { doubtsOfCopies } from './ofCopies';
import { doubtsOfEdits } from './ofEdits';
import { doubtsOfLookAlikes } from './ofLookAlikes';
import { doubtsOfNeighbours } from './ofNeighbours';
import { doubtsOfReadings } from './ofReadings';
import { doubtsOfSettings } from './ofSettings';
import { doubtsOfSteps } from './ofSteps';

/** Any two expressions that disagree are open to these. */
const shared = [...doubtsOfEdits, ...doubtsOfReadings, ...doubtsOfSettings, ...doubtsOfNeighbours];

const doubts: { readonly [Of in Sort]: readonly Doubt<Of>[] } = {
  neighbour: [...shared, ...doubtsOfSteps],
  premises: [...shared, ...doubtsOfBreaks],
  copy: [...shared, ...doubtsOfCopies],
  'look-alike': [...shared, ...doubtsOfLookAlikes],
  definitions: [...shared, ...doubtsOfDefinitions],
  'earlier result': [...shared, ...doubtsOfResults],
  answer: [],
  limit: [],
  form: doubtsOfForms,
  stray: doubtsOfStrays,
  plain: [],
  standard: [],
  shape: doubtsOfShapes,
  dimension: doubtsOfDimensions,
  pattern: doubtsOfPatterns,
  index: doubtsOfIndices,
};

/** The more formulas a file has, the more of them are alike by chance, and the more of their letters have two meanings. */
const ofAnySort = [30, 100, 400].map((count): Doubt<Sort> => [
  `among ${count} or more formulas, some disagree by chance`,
  ({ snapshot, occurrence }) => snapshot.occurrencesIn(occurrence.document).length >= count,
]);

/** A sort with no doubts of its own speaks for itself. */
export function doubtsAbout(sort: Sort): readonly Doubt<Sort>[] {
  const own = doubts[sort] as readonly Doubt<Sort>[];
  return own.length > 0 ? [...own, ...ofAnySort] : own;
}
