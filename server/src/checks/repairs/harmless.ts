import type { Passage } from '../../document/document';
import { lineAt, textOfLine } from '../../document/place';
import { partAfterEdits } from '../../formula/region';
import type { Node } from '../../formula/tree';
import { expand } from '../../tex/expand';
import type { Macros } from '../../tex/macros';
import type { Span } from '../../tex/token';
import type { Occurrence } from '../../workspace/occurrence';
import { isMathematical, takesNoArgument } from './mathematical';
import type { Spelling } from './spelling/pieces';

const emptyLine = /\n[ \t\r>]*\n/g;
const comment = /\\[^]|(%.*)/g;
const columnRule = /^[ \t>]{0,80}(?:\+[-=:]{2,}\+|-{2,} +-{2,})/m;
/** Characters on each side of a formula in which the rule of its table is looked for. */
const tableReach = 20_000;
/** Commands that may be part of a symbol's name. */
const wordCommand = /^\\(?:text(?:rm|normal|up|it|sf|bf)?|mbox)$/;

/** Whether a spelling, which makes a region's source `edited`, changes only mathematics and can still be typeset. */
export function isHarmless(occurrence: Occurrence, spelling: Spelling, edited: string, repaired: Node): boolean {
  const { region, formula } = occurrence;
  const { macros } = region;
  const source = rowsIn(region.source, formula.part);
  const fresh = rowsIn(edited, partAfterEdits(formula, region.source, edited));
  const emptyLines = (text: string): number => text.match(emptyLine)?.length ?? 0;
  // A space just inside a dollar, or a line with nothing left on it, ends the formula.
  if (edited !== edited.trim() || emptyLines(fresh) > emptyLines(source)) return false;
  if (occurrence.document.language !== 'latex' && !keepsMarkdown(occurrence, spelling)) return false;
  if (doubleScriptsIn(fresh, macros) > doubleScriptsIn(source, macros)) return false;
  const symbols = new Set([occurrence.formula.tree, repaired].flatMap(commandsIn));
  return asidesOf(source, macros, symbols) === asidesOf(fresh, macros, symbols);
}

/** Of a region that is read in parts, only the formula's own rows are looked at. */
function rowsIn(source: string, part: Span | undefined): string {
  return source.slice(part?.start, part?.end);
}

/** The source has quote marks and bookdown's labels blanked. A new line or bar would end a quote or a table's cell. */
function keepsMarkdown({ passage, region }: Occurrence, spelling: Spelling): boolean {
  const isInRow = /^[\s>]*\||\s\|\s/.test(
    textOfLine(passage, lineAt(passage, region.start)).replace(region.source, ''),
  );
  const growth = spelling.reduce((sum, { start, end, newText }) => sum + newText.length - (end - start), 0);
  if (growth !== 0 && hasFixedColumns(passage, region)) return false;
  return spelling.every(
    ({ start, end, newText }) =>
      passage.text.startsWith(region.source.slice(start, end), region.body.start + start) &&
      !newText.includes('\n') &&
      !(isInRow && /(?<!\\)\|/.test(newText)),
  );
}

/** Pandoc finds the cells of a table that is ruled with `+--+` or `-- --` by counting characters. */
function hasFixedColumns({ text }: Passage, { start }: Span): boolean {
  const above = text
    .slice(Math.max(0, start - tableReach), start)
    .split(emptyLine)
    .at(-1)!;
  const below = text.slice(start, start + tableReach).split(emptyLine)[0]!;
  return columnRule.test(above + below);
}

/** EqLens reads `x^*^2`, and TeX does not. */
function doubleScriptsIn(source: string, macros: Macros): number {
  const tokens = expand(source, macros).tokens.filter(({ kind }) => kind !== 'space');
  const afterScript = (mark: number): number => {
    let at = mark + 1;
    for (let depth = 0; at < tokens.length;) {
      const { kind, text } = tokens[at++]!;
      depth += Number(kind === 'open') - Number(kind === 'close');
      if (depth <= 0 && (kind !== 'command' || takesNoArgument(text) || tokens[at]?.kind !== 'open')) break;
    }
    return at;
  };
  return tokens.filter(({ text }, at) => {
    if (text !== '^') return false;
    const next = afterScript(at);
    return tokens[tokens[next]?.text === '_' ? afterScript(next) : next]?.text === '^';
  }).length;
}

function commandsIn({ name, args }: Node): string[] {
  return [...(name.match(/\\[a-zA-Z]+/g) ?? []), ...args.flatMap(commandsIn)];
}

/** All that a source holds beside mathematics: comments, labels, notes, colours, code, and the marks of rows and columns. */
function asidesOf(source: string, macros: Macros, symbols: ReadonlySet<string>): string {
  const comments = Array.from(source.matchAll(comment), ([, text]) => text ?? []).flat();
  const { tokens, definitions } = expand(source, macros, 'text');
  const isAside = (text: string): boolean =>
    text.startsWith('\\')
      ? !isMathematical(text) && !wordCommand.test(text) && !symbols.has(text)
      : '&`'.includes(text);
  const marks = tokens.map(({ text }) => text).filter(isAside);
  return [...comments, ...marks, ...definitions.map(({ name }) => name)].sort().join('\n');
}
