import type { Formula } from '../formula/formula';
import { joinSpans } from '../formula/spans';
import type { StandardForm } from '../library/forms';
import type { Library } from '../library/library';
import { recognitionLimits } from '../settings/limits/recognition';
import type { Span } from '../tex/token';
import type { Model } from '../workspace/model';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { leastTotal, bestAmong, bestRewriting, pairingsOf, type Supported } from './bestMatch';
import { additionOf, bindingsOf, type Binding } from './bindings';
import { cluesAt, noClues, type Clues } from './clues';
import { hint } from './naming';
import { departuresFrom } from './patterns/departures';
import { patternsOf, type Departure } from './patterns/pattern';
import { Pieces } from './pieces';
import { alikeToModel } from './retrieval';
import { alikeInStructure, likeliestPairings } from './shortlist';

/** A formula, or a part of one, as a standard formula. */
export interface Recognition {
  readonly form: StandardForm;
  /** In the region's source: a side, a large part of one, or two sides with what is between them. */
  readonly span: Span;
  readonly isPart: boolean;
  /** With the factor or the term that it adds, as clean LaTeX. */
  readonly departure?: { readonly kind: Departure; readonly latex?: string };
  readonly bindings: readonly Binding[];
  /** The higher, the surer. */
  readonly evidence: number;
}

/** A whole side with one letter for each symbol needs less for it. */
const leastPlainTotal = leastTotal - 1.25;

function plainOrSure(match: Supported | undefined): Supported | undefined {
  return match && (match.total >= leastTotal || (match.cost <= 0.25 && !match.piece.isPart)) ? match : undefined;
}

/** What is too costly or too loose to try with every form. It must have clearly more for it than a match by shape. */
function bestOfProposed(
  pieces: Pieces,
  forms: readonly StandardForm[],
  clues: Clues,
  byShape?: Supported,
): Supported | undefined {
  const toBeat = (match: Supported | undefined): number => Math.max(leastTotal, (match?.total ?? 0) + 1);
  const rewriting = bestRewriting(pieces, forms, clues, toBeat(byShape));
  const departures = forms.flatMap(patternsOf).flatMap(departuresFrom);
  const least = toBeat(rewriting ?? byShape);
  return bestAmong(pairingsOf(pieces, departures, clues, least).slice(0, recognitionLimits.likeliest), clues, least) ?? rewriting;
}

function recognitionOf(match: Supported): Recognition {
  const { nodes, isPart } = match.piece;
  return {
    form: match.pattern.form,
    span: joinSpans(nodes[0]!, nodes.at(-1)!),
    isPart,
    departure: match.pattern.departure && { kind: match.pattern.departure, latex: additionOf(match) },
    bindings: bindingsOf(match),
    evidence: match.total,
  };
}

/** The standard formula that a formula is. Without `clues` only one that is large, or has the usual letters, is recognized. */
export async function recognizeFormula(
  formula: Formula,
  library: Library,
  model?: Model,
  clues: Clues = noClues,
): Promise<Recognition | undefined> {
  if (formula.status === 'failed' || formula.isUnexpanded || formula.tree.args.length === 0) return undefined;
  const pieces = new Pieces(formula, 'naming');
  const byShape = plainOrSure(bestAmong(likeliestPairings(pieces, library, clues, leastPlainTotal), clues, leastPlainTotal));
  const proposed = new Set([
    ...library.formsNamed((name) => (clues.named.get(name) ?? 0) >= hint),
    ...(model ? await alikeToModel(formula, library, model) : []),
    ...alikeInStructure(pieces, library),
  ]);
  const best = bestOfProposed(pieces, [...proposed], clues, byShape) ?? byShape;
  return best && recognitionOf(best);
}

/** The same for a formula at its place, with what the text says of it. */
export function recognize(snapshot: Snapshot, occurrence: Occurrence, model?: Model): Promise<Recognition | undefined> {
  return recognizeFormula(occurrence.formula, snapshot.library, model, cluesAt(snapshot, occurrence));
}

/** What `recognize` gives if that is one of some forms. It is quick for the many formulas that are none of them. */
export async function recognizeAs(
  forms: readonly StandardForm[],
  snapshot: Snapshot,
  occurrence: Occurrence,
): Promise<Recognition | undefined> {
  const { formula } = occurrence;
  if (formula.status === 'failed' || formula.tree.args.length === 0) return undefined;
  const [pieces, clues] = [new Pieces(formula, 'naming'), cluesAt(snapshot, occurrence)];
  const pairings = pairingsOf(pieces, forms.flatMap(patternsOf), clues, leastPlainTotal);
  const mayBe = bestAmong(pairings, clues, leastPlainTotal) ?? bestOfProposed(pieces, forms, clues);
  const recognition = mayBe && (await recognize(snapshot, occurrence, snapshot.model));
  return recognition && forms.includes(recognition.form) ? recognition : undefined;
}
