import type { Language, Passage, Region } from '../../document/document';
import { DocumentSet } from '../../document/documentSet';
import { readPreamble } from '../../document/preamble';
import type { Formula } from '../../formula/formula';
import type { Symbols } from '../../formula/letters/traits';
import { parseFormula } from '../../formula/read';
import { symbolsOf } from '../../symbols/configured';
import { expand } from '../../tex/expand';
import { noMacros, type Macros } from '../../tex/macros';
import { newCommand } from '../../tex/preamble';
import { tokenize } from '../../tex/tokenize';
import type { Snapshot } from '../../workspace/snapshot';
import { blamesUndefinedCommand } from '../flaws';

/** Where LaTeX was typed: the passage that was open, and the macros at its cursor. */
export interface Surroundings {
  readonly passage: Passage;
  readonly macros: Macros;
}

/** How delimiters start that the parser would take for a part of the formula without a complaint. */
const opening = /^(?:[$`]|~~~|:::|\{math\}|\\\\[([]|\\begin)/;
/** What may follow the closing delimiter: punctuation, or Quarto's or MyST's label. */
const afterClosing = /^[\s.,;]*(?:\{#[^{}]*\}|\([\w:-]+\))?$/;

/** Typed LaTeX as one formula, with or without the delimiters of any kind of document around it. */
export function parseTyped(latex: string, macros: Macros, symbols: Symbols): Formula {
  const asTyped = parseFormula(latex, macros, symbols);
  const text = latex.trim();
  if (asTyped.status === 'understood' && !opening.test(text)) return asTyped;
  // Markdown that MathJax reads after the conversion has its backslashes doubled.
  const plain = text.replace(/^\\(\\[([][^]*)\\(\\[)\]])$/, '$1$2');
  const region = soleRegion(plain, 'latex', macros) ?? soleRegion(plain, 'markdown', macros);
  if (!region) return asTyped;
  // The rows of a multline are one formula, which only its environment says.
  const source = region.environment === 'multline' ? region.source.replaceAll('\\\\', '  ') : region.source;
  return parseFormula(source, region.macros, symbols);
}

function soleRegion(text: string, language: Language, macros: Macros): Region | undefined {
  const documents = new DocumentSet();
  documents.setMacros(macros);
  documents.set('/typed', text, language);
  const region = documents.read().documents[0]?.passages[0]?.regions[0];
  return region?.start === 0 && afterClosing.test(text.slice(region.end)) ? region : undefined;
}

/** Reads a formula that stands in no document. Its commands mean what they do around it, else anywhere in the projects. */
export function readTyped(
  snapshot: Snapshot,
  latex: string,
  others: readonly Snapshot[] = [],
  around?: Surroundings,
): Formula {
  const commands = new Set(tokenize(latex).flatMap(({ kind, text }) => (kind === 'command' ? text : [])));
  let macros = around?.macros ?? noMacros;
  const isLacking = (name: string): boolean => !macros.get(name) && !(around && hasStandardUse(around.passage, name));
  const wanted = [...commands].filter(isLacking);
  const countDefined = (lender: Macros): number => wanted.filter((name) => lender.get(name)).length;
  for (const project of wanted.length > 0 ? [snapshot, ...others] : []) {
    for (const lender of [...macrosIn(project, wanted)].sort((a, b) => countDefined(b) - countDefined(a))) {
      if (!wanted.some((name) => lender.get(name) && !macros.get(name))) continue;
      for (const name of expand(latex, lender).uses) {
        const meaning = lender.get(name);
        if (meaning && isLacking(name)) macros = macros.with({ name, meaning, mode: 'global' });
      }
    }
  }
  return parseTyped(latex, macros, symbolsOf(snapshot.configured));
}

/** A passage that writes `\vec` means LaTeX's, whatever another paper makes of it. */
function hasStandardUse({ regions }: Passage, command: string): boolean {
  return (
    regions.some(({ source }) => source.includes(command)) && !blamesUndefinedCommand(parseFormula(`${command}{x}`))
  );
}

/** The macros at the end of each document, and those of the settings. */
function macrosIn({ documents, settings }: Snapshot, wanted: readonly string[]): Set<Macros> {
  const atEnds = documents.flatMap(({ passages }) =>
    passages.map(({ text, regions }) => {
      const { end = 0, macros = noMacros } = regions.at(-1) ?? {};
      return wanted.some((name) => !macros.get(name) && text.includes(name, end))
        ? readPreamble(text.slice(end), macros)
        : macros;
    }),
  );
  const configured = Object.entries(settings.macros).map(([name, body]) => newCommand(name, body));
  return new Set([...atEnds, readPreamble(configured.join(''))]);
}
