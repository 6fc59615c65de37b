// A table of notation, to be put into the document whose symbols it lists.

import type { ListedSymbol } from '../../features/symbols';
import { onOneLine } from '../terminal';

/** Those that the text describes or declares, each once: its LaTeX, and its meaning with any mathematics between dollars. */
function rowsOf(symbols: readonly ListedSymbol[]): [latex: string, meaning: string][] {
  const rows = symbols.flatMap(({ latex, description, kind, shape, source }): [string, string][] => {
    const isDeclared = kind !== 'unknown' && (source === 'declared' || source === 'configured');
    const meaning = description ?? (isDeclared ? kind.replace('random', 'random variable') : undefined);
    const size = shape && !meaning?.includes('$') ? ` ($${shape}$)` : '';
    return meaning ? [[onOneLine(latex), onOneLine(meaning + size)]] : [];
  });
  return [...new Map(rows.map((row) => [row.join('\n'), row])).values()];
}

/** Changes the words of a meaning in one way, and its mathematics in another. */
function written(meaning: string, words: (text: string) => string, math: (latex: string) => string): string {
  return meaning.replace(/\$((?:\\.|[^\\$])*)\$|[^$]+|\$/g, (piece, latex?: string) =>
    latex === undefined ? words(piece) : `$${math(latex)}$`,
  );
}

export function latexTable(symbols: readonly ListedSymbol[]): string[] {
  const escaped = (text: string): string => text.replace(/[&%#$_{}]/g, '\\$&').replaceAll('^', '\\^{}');
  const rows = rowsOf(symbols).map(([latex, meaning]) => `  $${latex}$ & ${written(meaning, escaped, String)} \\\\`);
  return ['\\begin{tabular}{ll}', '  Symbol & Meaning \\\\', '  \\hline', ...rows, '\\end{tabular}'];
}

export function markdownTable(symbols: readonly ListedSymbol[]): string[] {
  const escaped = (text: string): string => text.replace(/[\\`*_[\]<>|$&~]/g, '\\$&');
  // A bar would end the cell.
  const withoutBars = (latex: string): string =>
    latex.replace(/\\\||\|/g, (bar) => (bar === '|' ? '\\vert{}' : '\\Vert{}'));
  const rows = rowsOf(symbols).map(
    ([latex, meaning]) => `| $${withoutBars(latex)}$ | ${written(meaning, escaped, withoutBars)} |`,
  );
  return ['| Symbol | Meaning |', '| --- | --- |', ...rows];
}
