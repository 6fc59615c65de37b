import { factsBefore } from '../definitions/facts';
import { inForceAt } from '../definitions/inForce';
import type { Document } from '../document/document';
import { assumptionMistakesIn } from '../findings/assumptionMistakes';
import type { Formula } from '../formula/formula';
import { kindByFont } from '../formula/letters/conventions';
import { isOrdered, noSymbols, type Traits } from '../formula/letters/traits';
import { printLatex } from '../formula/print';
import { macrosOf, type Configuration } from '../project/configuration';
import { Workspace } from '../project/workspace';
import { traitsOfUses } from '../symbols/resolve';
import { usesAmong } from '../symbols/uses';
import { entryAt } from '../workspace/tables';
import type { Places } from './compare';
import { parseTyped } from './search/typedFormula';

/** Two typed formulas as they read after some prose, and the place there. */
export interface InContext {
  readonly a: Formula;
  readonly b: Formula;
  readonly places: Places;
}

/** Reads two formulas as if `context`, which is LaTeX, stood before both. Neither says anything of the other. */
export function readInContext(
  typed: readonly [string, string],
  context: string,
  { settings, preambles }: Pick<Configuration, 'settings' | 'preambles'>,
): InContext {
  const macros = macrosOf([...preambles, context]);
  const uses = typed.map((latex) => usesAmong([parseTyped(latex, macros, noSymbols)]));
  // A display that only lists their symbols stands in for the formulas.
  const listed = ['0', ...uses.flatMap(({ symbols }) => symbols.map(({ first }) => printLatex(first)))];
  const lead = `${context}\n\n.\n\\[ `;
  const workspace = new Workspace();
  workspace.configure(settings, preambles);
  workspace.set('/context.tex', { text: `${lead}${listed.join(', ')} \\]` });
  const snapshot = workspace.snapshot();
  const [document] = snapshot.documents as [Document];
  const place = snapshot.occurrencesIn(document).at(-1);
  const [mistake] = assumptionMistakesIn(document);
  if (mistake) throw new Error(`The context, line ${mistake.line}: ${mistake.message}`);
  if (place?.region.body.start !== lead.length)
    throw new Error('The context leaves a formula or an environment open, or ends the document.');
  const facts = factsBefore(inForceAt(snapshot, place), () => true);
  const [a, b] = typed.map((latex, i) => {
    const traits = traitsOfUses(uses[i]!, (at) => entryAt(snapshot, place, uses[i]!.symbols[at]!.name));
    const ordered = (name: string): Traits | undefined =>
      isOrdered(facts.traits.get(name)?.kind) && !name.endsWith('__') && !kindByFont(name)
        ? facts.traits.get(name)
        : undefined;
    return parseTyped(latex, macros, { traitsOf: (name) => traits?.get(name) ?? ordered(name) });
  }) as [Formula, Formula];
  return { a, b, places: { snapshot, a: place, b: place, facts } };
}
