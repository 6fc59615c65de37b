import type { PlacedFormula } from '../claims/claim';
import { isOfChain } from '../claims/link';
import type { Formula } from '../formula/formula';
import { printLatex } from '../formula/print';
import { joinSpans } from '../formula/spans';
import { contains, sizeOf, type Node, type Op } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { withArticle } from '../library/names';
import { subjectIn } from '../paragraphs/subjects';
import { input } from '../query/query';
import { cluedQuery } from '../recognition/clues';
import { recognitionLimits } from '../settings/limits/recognition';
import type { Span } from '../tex/token';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { respelled } from '../workspace/spelling';
import type { Check } from './check';
import { fixFor } from './repairs/fix';
import { spelled } from './repairs/spelling/pieces';
import { misquoteOf, type Misquote } from './standard/misquote';
import type { SourceFix, Suspicion } from './suspicion';

export const misquoted: Check<'misquoted'> = {
  code: 'misquoted',
  severity: 'warning',
  says: 'This is a standard formula but for one edit.',
  explanation:
    'One small edit would make this a formula of the library, and none of its conventions has it as it stands. The text names that formula, or the two agree in too much for chance.',
  atFormula(here: PlacedFormula) {
    const { snapshot, occurrence } = here;
    const { formula, region } = occurrence;
    const least = region.display ? recognitionLimits.smallestMisquoted : recognitionLimits.smallestMisquotedInText;
    if (formula.status !== 'understood' || sizeOf(formula.tree) < least || isArithmetic(formula)) return [];
    const shown = shownSidesOf(here);
    if (shown > 0 && shown === 2 ** Math.min(formula.tree.args.length, recognitionLimits.sides) - 1) return [];
    // The file is reviewed again when the library changes.
    libraryOf(snapshot);
    const misquote = misquoteAt(snapshot, occurrence, shown);
    return misquote ? [suspicionOf(occurrence, misquote)] : [];
  },
};

const rational = new Set<Op>(['number', 'symbol', 'group', 'add', 'neg', 'mul', 'div', 'pow', 'relation']);

/** Textbooks are full of fractions and polynomials in one letter, of which too many are one edit from some entry. */
function isArithmetic({ tree }: Formula): boolean {
  const sides = tree.op === 'relation' && subjectIn(tree.left) ? tree.args.slice(1) : [tree];
  return (
    !sides.some((side) => contains(side, ({ op }) => !rational.has(op))) &&
    new Set(sides.flatMap(freeVariables)).size < 2
  );
}

/** One bit for each side of a chain that a step verifies. The judge would dismiss an edit to it, so none is sought. */
function shownSidesOf({ occurrence, steps }: PlacedFormula): number {
  const verified = steps.filter((claim) => isOfChain(claim.link) && claim.step.outcome === 'verified');
  const isShown = (side: Node): boolean => verified.some(({ link }) => link.left === side || link.right === side);
  const sides = occurrence.formula.tree.args.slice(0, recognitionLimits.sides);
  return sides.reduce((bits, side, at) => (isShown(side) ? bits | (1 << at) : bits), 0);
}

const libraryOf = input(({ library }: Snapshot) => library);

const misquoteAt = cluedQuery((formula, library, clues, shown) => misquoteOf(formula, library, clues(), shown));

/** What an edit changes, as in "but for one sign". */
function slipInWords({ edit }: Misquote['repair']): string {
  if (edit.kind === 'letter')
    return edit.by.op === 'symbol' && edit.node.op === 'symbol' ? 'one letter' : 'one root or factorial';
  const words = {
    sign: 'one sign',
    constant: 'one number',
    exponent: 'one exponent',
    function: 'one function',
    index: 'one index',
    order: 'the order of two factors',
    entries: 'the places of two entries',
    term: 'one term',
    factor: 'one factor',
    divisor: 'one factor',
  };
  return edit.kind === 'mark' ? `one ${edit.mark}` : (words[edit.kind as keyof typeof words] ?? 'one edit');
}

/** The sides after the edit, on one line. */
function mendedText(occurrence: Occurrence, { match, repair }: Misquote, fix: SourceFix | undefined): string {
  if (!fix) return respelled(printLatex(repair.repaired), [occurrence]);
  const sides = match.piece.nodes.map((node) => (node === repair.repaired ? repair.side : node));
  const shown: Span[] = [
    ...(sides.length > 1 && occurrence.formula.tree.args.length === 2 ? sides : [repair.side]),
    ...fix.edits,
  ];
  return spelled(occurrence.region.source, fix.edits, shown.reduce(joinSpans)).replace(/\s+/g, ' ').trim();
}

function suspicionOf(occurrence: Occurrence, misquote: Misquote): Suspicion {
  const { match, repair } = misquote;
  return {
    occurrence,
    evidence: 'standard-form',
    related: [],
    misfit: { of: 'standard', misquote },
    describe() {
      const fix = fixFor(occurrence, repair);
      const { entry, convention } = match.pattern.form;
      const name = withArticle(entry.name) + (convention ? ` (${convention})` : '');
      return {
        message: `This is ${name} but for ${slipInWords(repair)}. In these letters it reads ${mendedText(occurrence, misquote, fix)}.${fix ? ` ${fix.title} to match it.` : ''}`,
        fix,
        span: fix?.edits.find(({ start, end }) => end > start) ?? repair.edit.node,
      };
    },
  };
}
