import { isSameTree } from '../../claims/steps/sameTree';
import { compareValues } from '../../evaluate/compare';
import { printLatex } from '../../formula/print';
import { readFormulas } from '../../formula/read';
import { expandPart, partAfterEdits } from '../../formula/region';
import type { Node } from '../../formula/tree';
import type { Span } from '../../tex/token';
import { sourceOf, symbolsAt, type Occurrence } from '../../workspace/occurrence';
import type { SourceFix } from '../suspicion';
import { sitesIn, type Repair, type Site } from './edits';
import { isHarmless } from './harmless';
import { spellingsOf, type Spelling } from './spelling';
import { touchesUncertainty } from './uncertainties';

/** Longer text is left out of a title, which then shows only the characters that change. */
const titleLength = 32;

/**
 * The quick fix for a repair: the plainest spelling that reads back as the repaired tree. There is none if the
 * characters come out of a macro's body, or if it would change more than the mathematics.
 */
export function fixFor(occurrence: Occurrence, repair: Repair): SourceFix | undefined {
  const { edit } = repair;
  const { source } = occurrence.region;
  const sites = sitesIn(occurrence.formula.tree);
  const siteOf = (node: Node): Site | undefined => sites.find((site) => site.node === node);
  const side = siteOf(repair.side);
  if (!side) return undefined;

  const parent = siteOf(edit.node)?.above?.node;
  // What the author wrote elsewhere in the formula is copied with its macros.
  const brought =
    'by' in edit ? [...(siteOf(edit.by) ? [sourceOf(occurrence, edit.by)] : []), printLatex(edit.by)] : [''];
  const edits = brought
    .flatMap((text) => spellingsOf(edit, parent, source, text))
    .find((spelling) => {
      const fresh = spelled(source, spelling, { start: 0, end: source.length });
      const read = follow(side, readAgain(occurrence, fresh));
      const isRight =
        read && (isSameTree(read, repair.repaired) || compareValues(read, repair.repaired).kind === 'equal');
      return (
        isRight && isHarmless(occurrence, spelling, fresh, repair.repaired) && !touchesUncertainty(occurrence, spelling)
      );
    });
  const shown =
    ['removal', 'constant', 'letter', 'order'].includes(edit.kind) && parent?.op !== 'relation' ? parent : undefined;
  return edits && { title: titleOf(edits, shown ?? edit.node, source), edits };
}

function spelled(source: string, spelling: Spelling, { start, end }: Span): string {
  let text = '';
  let from = start;
  for (const edit of spelling.toSorted((a, b) => a.start - b.start)) {
    text += source.slice(from, edit.start) + edit.newText;
    from = edit.end;
  }
  return text + source.slice(from, end);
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

function titleOf(spelling: Spelling, node: Node, source: string): string {
  const hull = (spans: readonly Span[]): Span => ({
    start: Math.min(...spans.map(({ start }) => start)),
    end: Math.max(...spans.map(({ end }) => end)),
  });
  const wide = hull([...spelling, node]);
  const shown = wide.end - wide.start <= titleLength ? wide : hull(spelling);
  const oneLine = (text: string): string => text.replace(/\s+/g, ' ').trim();
  const [old, fresh] = [source.slice(shown.start, shown.end), spelled(source, spelling, shown)].map(oneLine);
  const isBefore = shown.start < node.end;
  const [from, to] = isBefore
    ? [shown.start, shown.start + titleLength / 2]
    : [Math.max(0, shown.start - titleLength / 2), shown.start];
  if (!old)
    return `Insert ${fresh} ${isBefore ? 'before' : 'after'} ${isBefore ? '' : '…'}${oneLine(source.slice(from, to))}${isBefore ? '…' : ''}`;
  return fresh ? `Change ${old} to ${fresh}` : `Remove ${old}`;
}
