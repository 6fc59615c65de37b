import { isSameTree } from '../../claims/steps/sameTree';
import { compareValues } from '../../evaluate/compare';
import { readFormulas } from '../../formula/read';
import { expandPart, partAfterEdits } from '../../formula/region';
import type { Node } from '../../formula/tree';
import { findingLimits } from '../../settings/limits/findings';
import { symbolsAt, type Occurrence } from '../../workspace/occurrence';
import type { SourceFix } from '../suspicion';
import { sitesIn, type Repair, type Site } from './edits';
import { isHarmless } from './harmless';
import { withPlainMarks } from './marks';
import { merged, spelled, type Spelling } from './spelling/pieces';
import { doubledSignsIn } from './spelling/signs';
import { spellingsOf } from './spelling/spellings';
import { titleOf } from './title';
import { touchesUncertainty } from './uncertainties';

/**
 * The quick fix for a repair: the plainest spelling that reads back as the repaired tree. There is none if the
 * characters come out of a macro's body, or if it would change more than the mathematics.
 */
export function fixFor(occurrence: Occurrence, repair: Repair): SourceFix | undefined {
  const { edit, repaired } = repair;
  const { source } = occurrence.region;
  const side = sitesIn(occurrence.formula.tree).find(({ node }) => node === repair.side);
  if (!side) return undefined;

  const site = sitesIn(repair.side).find(({ node }) => node === edit.node)!;
  const isMeant = (read: Node): boolean =>
    isSameTree(withPlainMarks(read), withPlainMarks(repaired)) || compareValues(read, repaired).kind === 'equal';
  const isSound = (spelling: Spelling): boolean => {
    const fresh = spelled(source, spelling, { start: 0, end: source.length });
    if (fresh === source || doubledSignsIn(fresh) > doubledSignsIn(source)) return false;
    const read = follow(side, readAgain(occurrence, fresh));
    if (!read || !isMeant(read)) return false;
    return isHarmless(occurrence, spelling, fresh, repaired) && !touchesUncertainty(occurrence, spelling);
  };
  const edits = spellingsOf(edit, site, occurrence)
    .slice(0, findingLimits.spellings)
    .map(merged)
    .find((spelling) => spelling && isSound(spelling));
  return edits && { title: titleOf(edit, site, edits, source), edits };
}

function readAgain(occurrence: Occurrence, source: string): Node | undefined {
  const { region, formulas, formula } = occurrence;
  const { macros, environment } = region;
  const { tokens, problem } = expandPart(source, macros, partAfterEdits(formula, region.source, source));
  const position = formulas.filter(({ part }) => part === formula.part).indexOf(formula);
  const read = problem ? undefined : readFormulas(tokens, { environment, symbols: symbolsAt(occurrence) })[position];
  return read?.status === formula.status ? read.tree : undefined;
}

/** The node that stands in another tree where the site stands in its own. */
function follow({ above, position }: Site, tree: Node | undefined): Node | undefined {
  return above ? follow(above, tree)?.args[position] : tree;
}
