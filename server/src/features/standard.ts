import { listInWords } from '../claims/steps/overlooked';
import { printLatex } from '../formula/print';
import { parseFormula } from '../formula/read';
import type { Library } from '../library/library';
import { withArticle } from '../library/names';
import { Pace } from '../query/pace';
import { pairQuery } from '../query/query';
import type { Binding } from '../recognition/bindings';
import { cluedQuery } from '../recognition/clues';
import { preparing, recognize, type Recognition } from '../recognition/recognize';
import { outlinesIn } from '../recognition/retrieval';
import { libraryLimits } from '../settings/limits/library';
import type { Model } from '../workspace/model';
import { sourceOf, type Occurrence } from '../workspace/occurrence';
import type { Snapshot } from '../workspace/snapshot';
import { respelled } from '../workspace/spelling';

/** What a reader is told of a formula that is a standard one. Its LaTeX is spelt as the author spells it. */
export interface Standard {
  readonly name: string;
  /** Absent for the entry's main form. */
  readonly convention?: string;
  /** The standard formula is only a part of this one. */
  readonly isPart: boolean;
  /** How the formula departs from the standard one, with the factor or the term that it adds. */
  readonly departure?: Recognition['departure'];
  /** Those that something other than the library's own letter has, expressions before mere letters. */
  readonly roles: readonly { readonly role: string; readonly latex: string }[];
  /** The constants of nature that the formula's units make 1. */
  readonly setToOne: readonly string[];
}

function isOwnLetter({ symbol, latex }: Binding): boolean {
  const letters = (text: string): string => text.replace(/\\(?:mathbf|boldsymbol|vec)(?![a-z])|[{}]/g, '');
  return letters(printLatex(parseFormula(symbol.latex).tree)) === letters(latex);
}

/** With the author's macros, and with the author's blanks if the source has it in one piece: `Wz`, and not `W z`. */
function asWritten(latex: string, occurrence: Occurrence): string {
  const spelt = respelled(latex, [occurrence]);
  const tight = spelt.replace(/(?<!\\[a-zA-Z]*) /g, '');
  return sourceOf(occurrence).includes(tight) ? tight : spelt;
}

export function standardOf({ form, isPart, bindings, departure }: Recognition, occurrence: Occurrence): Standard {
  const isLetter = ({ latex }: Binding): number => Number(parseFormula(latex).tree.args.length === 0);
  const roles = bindings
    .filter((binding) => binding.symbol.role && !isOwnLetter(binding))
    .sort((a, b) => isLetter(a) - isLetter(b))
    .map(({ symbol, latex }) => ({ role: symbol.role!, latex: asWritten(latex, occurrence) }));
  const setToOne = bindings.flatMap(({ symbol, latex }) => (symbol.constant && latex === '1' ? symbol.latex : []));
  const departs = departure && { ...departure, latex: departure.latex && asWritten(departure.latex, occurrence) };
  return { name: form.entry.name, convention: form.convention, isPart, departure: departs, roles, setToOne };
}

/** How the two sorts of text in a description are written out. Both may come from a project. */
export interface Pen {
  words(text: string): string;
  math(latex: string): string;
}

export const withDollars: Pen = { words: (text) => text, math: (latex) => `$${latex}$` };

function departureInWords({ kind, latex }: NonNullable<Standard['departure']>, { math }: Pen): string {
  if (kind === 'factor') return `times ${latex ? math(latex) : 'a factor'}`;
  if (kind === 'further term') return latex ? `plus the term ${math(latex)}` : 'plus a further term';
  return { 'lacking term': 'without one of its terms', 'one dimension': 'in one dimension', rearranged: 'rearranged' }[
    kind
  ];
}

/** "the normal density (with the variance), with mean $Wz$" */
export function standardInWords({ name, convention, departure, roles, setToOne }: Standard, pen: Pen): string {
  const { words, math } = pen;
  const given = roles.slice(0, libraryLimits.shownRoles).map(({ role, latex }) => `${words(role)} ${math(latex)}`);
  return [
    words(withArticle(name) + (convention ? ` (${convention})` : '')),
    ...(departure ? [departureInWords(departure, pen)] : []),
    ...(given.length > 0 ? [`with ${listInWords(given)}`] : []),
    ...(setToOne.length > 0 ? [`in units where ${math([...setToOne, '1'].join(' = '))}`] : []),
  ].join(', ');
}

const progressOf = pairQuery<Model, Library, { isEmbedded?: true }>(() => ({}));

/** Does ahead of time all that a hover would have to wait for. */
export async function prepareRecognition({ library, model }: Snapshot): Promise<void> {
  await new Pace().finish(preparing(library));
  if (!model || !(await model.isAvailable())) return;
  await outlinesIn(model, library);
  progressOf(model, library).isEmbedded = true;
}

/** The model, if it can retrieve from the library at once. */
export function preparedModel({ library, model }: Snapshot): Model | undefined {
  return model && progressOf(model, library).isEmbedded && model;
}

/** A pointer that moves over a formula asks again and again. */
const lastAt = cluedQuery<{ recognition?: Promise<Recognition | undefined> }>(() => ({}));

export async function standardAt(
  snapshot: Snapshot,
  occurrence: Occurrence,
  model?: Model,
): Promise<Standard | undefined> {
  const recognition = await (lastAt(snapshot, occurrence, model ? 1 : 0).recognition ??= recognize(
    snapshot,
    occurrence,
    model,
  ));
  return recognition && standardOf(recognition, occurrence);
}
