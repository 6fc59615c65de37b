import { expand } from '../tex/expand';
import type { Macros } from '../tex/macros';
import { matchesIn } from './words/wordList';

/** What may name an equation: a label or a tag, or else a number that was typed. */
export interface Citations {
  readonly labels: readonly string[];
  readonly numbers: readonly string[];
}

const references = [
  /\\[a-zA-Z]*ref(?:range)?\*?((?:\s*\{[^{}]{1,200}\}){1,2})/g,
  // MyST, Sphinx and d2l, bookdown, Quarto and pandoc, and a link.
  /(?:\{(?:eq|(?:prf:)?ref|numref)\}|:(?:eq|eqref|ref|numref):)`([^`]{1,200})`/g,
  /@ref\(([^()]{1,200})\)/g,
  /@((?:[eE]q|thm|lem|cor|prp)[-:][\w:-]*\w)/g,
  /\]\(#([^()]{1,200})\)/g,
];

const typedNumber =
  /(?<![\w\\}])[(（]((?:[A-Z]\.?)?\d{1,3}(?:\.\d{1,3}){0,2}[a-z]?|\*{1,3})[)）]|\b[Ee]q(?:uation|n)?s?\.?[\s~]+(\d{1,3}(?:\.\d{1,3}){0,2})/g;

const mayHaveLabel = /\{[^{}\\^]{2,}\}/;

/** An author's own command for a reference is known by what it expands to. */
function withMacrosExpanded(source: string, macros: Macros): string {
  const calls = source.match(/\\[a-zA-Z]+(?:\s*\{[^{}]{1,200}\}){1,3}/g) ?? [];
  const own = calls.filter((call) => mayHaveLabel.test(call) && macros.get(/^\\[a-zA-Z]+/.exec(call)![0]));
  return [
    source,
    ...own.map((call) =>
      expand(call, macros, 'text')
        .tokens.map(({ text }) => text)
        .join(''),
    ),
  ].join(' ');
}

/** `prose` may have typed numbers. In `mathematics` a number in brackets is just that. */
export function citationsIn(prose: string, mathematics: string, macros: Macros): Citations {
  const source = withMacrosExpanded(`${prose} ${mathematics}`, macros);
  const labels = references.flatMap((reference) =>
    matchesIn(source, reference).flatMap(([, list]) => list!.split(/[{},]/)),
  );
  const remarks = mathematics.match(/\\(?:text|overset|stackrel)\{[^{}]*\}/g) ?? [];
  return {
    labels: labels.map((label) => label.trim().replace(/^Eq-/, 'eq-')).filter(Boolean),
    numbers: matchesIn([prose, ...remarks].join(' '), typedNumber).map(([, inBrackets, bare]) => inBrackets ?? bare!),
  };
}
