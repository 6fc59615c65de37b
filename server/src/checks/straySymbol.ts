import type { Check } from './check';
import { censusIn } from './letters/census';
import { isSoleOrphan, orphansIn } from './strays/introductions';
import { oddLimitsIn } from './strays/limits';
import { againstStandIn, straysIn } from './strays/rivals';
import { misplacedScriptsIn } from './strays/scripts';
import { brokenPatternsIn } from './strays/sisters';
import { standInAt } from './strays/standIns';
import { suspicionOfLimit, suspicionOfPattern, suspicionOfScript, suspicionOfStray } from './strays/suspicions';

export const straySymbol: Check<'stray-symbol'> = {
  code: 'stray-symbol',
  severity: 'warning',
  says: 'A symbol is the odd one out: like formulas have another font, accent, index or letter here.',
  explanation:
    'A symbol stands once where the formulas around it have a common one that differs only in font, accent, case, subscript or letter, or one of several sister formulas breaks their pattern.',
  *inDocument(snapshot, document) {
    const census = censusIn(snapshot, document);
    for (const stray of straysIn(census, orphansIn(snapshot, document) <= 1)) {
      const standIn =
        stray.difference === 'letter' && isSoleOrphan(snapshot, stray) && standInAt(snapshot, stray.sighting);
      yield suspicionOfStray(standIn ? againstStandIn(census, stray, standIn) : stray);
    }
    for (const limit of oddLimitsIn(census)) yield suspicionOfLimit(limit);
    for (const script of misplacedScriptsIn(census)) yield suspicionOfScript(script);
    for (const pattern of brokenPatternsIn(census.occurrences)) yield suspicionOfPattern(pattern);
  },
};
