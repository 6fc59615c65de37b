import type { Formula } from '../formula/formula';
import { joinSpans } from '../formula/spans';
import type { StandardForm } from '../library/forms';
import type { Library } from '../library/library';
import type { Steps } from '../query/pace';
import { recognitionLimits } from '../settings/limits/recognition';
import type { Span } from '../tex/token';
import type { Model } from '../workspace/model';
import type { Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { leastTotal, bestAmong, bestRewriting, pairingsOf, type Supported } from './bestMatch';
import { additionOf, bindingsOf, type Binding } from './bindings';
import { cluesAt, noClues, type Clues } from './clues';
import { entriesByStem, withLeftSide } from './leftSide';
import { hint } from './naming';
import { departuresFrom } from './patterns/departures';
import { profiledEntriesOf } from './patterns/listed';
import { patternsOf, type Departure } from './patterns/pattern';
import { Pieces } from './pieces';
import { alikeToModel } from './retrieval';
import { alikeInStructure, likeliestPairings, shelvesIn } from './shortlist';
import { isSure, leastSureTotal } from './sureness';
import { vocabularyOf } from './vocabulary';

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

/** What is too costly or too loose to try with every form. It is taken if it has clearly more for it than `byShape`. */
function bestOfProposed(
  pieces: Pieces,
  forms: readonly StandardForm[],
  clues: Clues,
  byShape?: Supported,
): Supported | undefined {
  const toBeat = (match?: Supported): number => (match ? match.total + 1 : leastSureTotal);
  const rewriting = bestRewriting(pieces, forms, clues, Math.max(leastTotal, toBeat(byShape)));
  const known = rewriting && isSure(rewriting) ? rewriting : byShape;
  const patterns = forms.flatMap(patternsOf).flatMap((pattern) => [pattern, ...departuresFrom(pattern)]);
  const pairings = pairingsOf(pieces, patterns, clues, toBeat(known))
    .filter(([{ departure }, { isPart }]) => !(departure && isPart))
    .slice(0, recognitionLimits.likeliest);
  return bestAmong(pairings, clues, toBeat(known), isSure) ?? known;
}

/** In the order of the library. */
function formsHintedAt({ named }: Clues, library: Library): StandardForm[] {
  return [...named]
    .flatMap(([name, naming]) => (naming >= hint ? profiledEntriesOf(library).get(name)! : []))
    .sort((a, b) => a.index - b.index)
    .flatMap(({ entry }) => library.formsOf(entry));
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

/** The standard formula that a formula is. Without clues from the text, only one that is large, or has the usual letters, is recognized. */
export async function recognizeFormula(
  formula: Formula,
  library: Library,
  model?: Model,
  ofText: Clues = noClues,
): Promise<Recognition | undefined> {
  if (formula.status === 'failed' || formula.isUnexpanded || formula.tree.args.length === 0) return undefined;
  const [pieces, clues] = [new Pieces(formula, 'naming'), withLeftSide(ofText, formula.tree, library)];
  // The model answers on its own thread meanwhile.
  const retrieved = model && alikeToModel(formula, library, model);
  const byShape = bestAmong(likeliestPairings(pieces, library, clues, leastSureTotal), clues, leastSureTotal, isSure);
  const proposed = new Set([
    ...formsHintedAt(clues, library),
    ...((await retrieved) ?? []),
    ...alikeInStructure(pieces, library),
  ]);
  const best = bestOfProposed(pieces, [...proposed], clues, byShape);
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
  const pieces = new Pieces(formula, 'naming');
  const clues = withLeftSide(cluesAt(snapshot, occurrence), formula.tree, snapshot.library);
  const recognition = bestOfProposed(pieces, forms, clues) && (await recognize(snapshot, occurrence, snapshot.model));
  return recognition && forms.includes(recognition.form) ? recognition : undefined;
}

/** Makes the tables of a library, for which the first formula would otherwise wait. */
export function* preparing(library: Library): Steps<void> {
  for (const table of [profiledEntriesOf, vocabularyOf, entriesByStem]) yield void table(library);
  if (shelvesIn.has(library)) return;
  for (const profiled of profiledEntriesOf(library).values()) yield void profiled.profiles;
  shelvesIn(library);
}
