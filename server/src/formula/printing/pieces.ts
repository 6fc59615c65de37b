import { isLetter } from '../../tex/tokenize';

/** Joins pieces of LaTeX, with a blank wherever a command would otherwise run into a letter. */
export function joinLatex(pieces: readonly string[]): string {
  let latex = '';
  let endsInCommand = false;
  for (const piece of pieces) {
    if (!piece) continue;
    latex += endsInCommand && isLetter(piece.charCodeAt(0)) ? ` ${piece}` : piece;
    let start = piece.length;
    while (isLetter(piece.charCodeAt(start - 1))) start--;
    endsInCommand = start < piece.length && piece[start - 1] === '\\';
  }
  return latex;
}

export function enclose(opener: string, latex: string, closer: string): string {
  const isTall =
    /\\(frac|sum|prod|int|begin|binom)/.test(latex) ||
    opener === '.' ||
    closer === '.' ||
    (opener.endsWith('|') && closer === opener && /[|=<>:]| \\[a-z]+ /.test(latex));
  return joinLatex(isTall ? ['\\left', opener, latex, '\\right', closer] : [opener, latex, closer]);
}

export function round(latex: string): string {
  return enclose('(', latex, ')');
}

export function scripts(under: string, over: string): string {
  return (under && `_{${under}}`) + (over && `^{${over}}`);
}

export function printText(words: string): string {
  return `\\text{${words.replace(/[\\^~]/g, '').replace(/[%&#$_{}]/g, '\\$&')}}`;
}
