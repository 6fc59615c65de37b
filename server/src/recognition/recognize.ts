import type { Formula } from '../formula/formula';
import { joinSpans } from '../formula/spans';
import type { LibraryEntry } from '../library/entry';
import type { StandardForm } from '../library/forms';
import type { Span } from '../tex/token';
import type { Model } from '../workspace/model';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { leastTotal, bestAmong, bestRewriting, type Supported } from './bestMatch';
import { bindingsOf, type Binding } from './bindings';
import { cluesAt, noClues, type Clues } from './clues';
import { hint } from './naming';
import { Pieces } from './pieces';
import { alikeInStructure, alikeToModel, allPatternsOf } from './retrieval';

/** A formula, or a part of one, as a standard formula. */
export interface Recognition {
  readonly form: StandardForm;
  /** In the region's source: a side, a large part of one, or two sides with what is between them. */
  readonly span: Span;
  readonly isPart: boolean;
  readonly bindings: readonly Binding[];
  /** The higher, the surer. */
  readonly evidence: number;
}

/** A whole side with one letter for each symbol needs less for it. */
const leastPlainTotal = leastTotal - 1.25;

function plainOrSure(match: Supported | undefined): Supported | undefined {
  return match && (match.total >= leastTotal || (match.cost <= 0.25 && !match.piece.isPart)) ? match : undefined;
}

function recognitionOf(match: Supported): Recognition {
  const { nodes, isPart } = match.piece;
  return {
    form: match.pattern.form,
    span: joinSpans(nodes[0]!, nodes.at(-1)!),
    isPart,
    bindings: bindingsOf(match),
    evidence: match.total,
  };
}

/**
 * The standard formula that a formula is, among some forms. Results for `forms` are remembered for as long as that
 * array lives. Without `clues` only a formula that is large, or has the usual letters, is recognized.
 */
export async function recognizeFormula(
  formula: Formula,
  forms: readonly StandardForm[],
  model?: Model,
  clues: Clues = noClues,
): Promise<Recognition | undefined> {
  if (formula.status === 'failed' || formula.isUnexpanded || formula.tree.args.length === 0) return undefined;
  const pieces = new Pieces(formula, true);
  const byShape = plainOrSure(bestAmong(pieces, allPatternsOf(forms), clues, leastPlainTotal));
  const named = forms.filter(({ entry }) => (clues.named.get(entry.name) ?? 0) >= hint);
  const retrieved = [...(model ? await alikeToModel(formula, forms, model) : []), ...alikeInStructure(pieces, forms)];
  const best =
    bestRewriting(pieces, new Set([...named, ...retrieved]), clues, Math.max(leastTotal, (byShape?.total ?? 0) + 1)) ??
    byShape;
  return best && recognitionOf(best);
}

/** The same for a formula at its place, with what the text says of it. */
export function recognize(
  snapshot: Snapshot,
  occurrence: Occurrence,
  forms: readonly StandardForm[],
): Promise<Recognition | undefined> {
  return recognizeFormula(occurrence.formula, forms, snapshot.model, cluesAt(snapshot, occurrence));
}

/** What `recognize` gives if that is one of some entries. It is quick for the many formulas that are none of them. */
export async function recognizeAs(
  entries: ReadonlySet<LibraryEntry>,
  snapshot: Snapshot,
  occurrence: Occurrence,
  forms: readonly StandardForm[],
): Promise<Recognition | undefined> {
  const { formula } = occurrence;
  if (formula.status === 'failed' || formula.tree.args.length === 0) return undefined;
  const [pieces, clues] = [new Pieces(formula, true), cluesAt(snapshot, occurrence)];
  const patterns = allPatternsOf(forms).filter(({ form }) => entries.has(form.entry));
  const mayBe =
    bestAmong(pieces, patterns, clues, leastPlainTotal) ??
    bestRewriting(pieces, new Set(patterns.map(({ form }) => form)), clues, leastTotal);
  const recognition = mayBe ? await recognizeFormula(formula, forms, snapshot.model, clues) : undefined;
  return recognition && entries.has(recognition.form.entry) ? recognition : undefined;
}
