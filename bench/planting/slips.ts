import { holdsValue } from '../../server/src/checks/repairs/candidates/algebra';
import { applied, sitesIn, type Edit, type Site } from '../../server/src/checks/repairs/edits';
import { fixFor } from '../../server/src/checks/repairs/fix';
import { numberNode } from '../../server/src/checks/repairs/numerals';
import type { SourceEdit, SourceFix } from '../../server/src/checks/suspicion';
import { compareValues } from '../../server/src/evaluate/compare';
import type { Node } from '../../server/src/formula/tree';
import type { Occurrence } from '../../server/src/workspace/occurrence';
import type { Draws } from './draws';

export const slipKinds = ['sign', 'constant', 'exponent'] as const;
export type SlipKind = (typeof slipKinds)[number];

export type PlantedSlip = SourceFix & { readonly kind: SlipKind; readonly planted: Node };

/** Another first digit, so that rounding cannot hide the change. */
function mistyped(digits: string): Node {
  return numberNode(digits.replace(/[1-9]|0$/, (digit) => (digit === '9' ? '8' : String(Number(digit) + 1))));
}

function slipAt({ node, above, position }: Site): [SlipKind, Edit][] {
  const parent = above?.node.op;
  const slips: [SlipKind, Edit][] = [];
  if (node.op === 'neg' || (parent === 'add' && position > 0)) slips.push(['sign', { kind: 'sign', node }]);
  if (node.op === 'number')
    slips.push([
      parent === 'pow' && position === 1 ? 'exponent' : 'constant',
      { kind: 'constant', node, by: mistyped(node.name) },
    ]);
  return slips;
}

/** One wrong sign, constant or exponent in a side, as edits to its region's source. It never leaves the side's value as it was. */
export function slipIn(occurrence: Occurrence, side: Node, draws: Draws): PlantedSlip | undefined {
  const slips = sitesIn(side)
    .filter(holdsValue)
    .flatMap((site) => slipAt(site).map(([kind, edit]) => ({ kind, edit, site })));
  const kinds = draws.shuffled(slipKinds);
  for (const { kind, edit, site } of draws
    .shuffled(slips)
    .sort((a, b) => kinds.indexOf(a.kind) - kinds.indexOf(b.kind))) {
    const repaired = applied(edit, site);
    const typed = compareValues(side, repaired).kind !== 'equal' && fixFor(occurrence, { side, edit, repaired });
    if (typed) return { ...typed, kind, planted: repaired };
  }
  return undefined;
}

/** The text of an occurrence's passage after edits to its region. */
export function edited({ passage, region }: Occurrence, edits: readonly SourceEdit[]): string {
  const offset = region.body.start;
  return edits
    .toSorted((a, b) => b.start - a.start)
    .reduce(
      (text, { start, end, newText }) => text.slice(0, offset + start) + newText + text.slice(offset + end),
      passage.text,
    );
}
