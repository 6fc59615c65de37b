import { each } from '../../tex/commandTable';
import type { Source } from '../source';

/** Environments whose content is code, or is left out. */
export const verbatimEnvironments: ReadonlySet<string> = new Set(
  `verbatim verbatim* Verbatim Verbatim* BVerbatim LVerbatim SaveVerbatim VerbatimOut verbatimtab spverbatim
  boxedverbatim semiverbatim alltt lstlisting minted tcblisting comment filecontents filecontents* luacode luacode*
  pycode pyblock pyconsole pyverbatim sagesilent sageblock sageverbatim sagecommandline asy asydef gnuplot
  Sinput Soutput Scode CCSXML`.split(/\s+/),
);

/** Gives the offset at which text goes on after a command whose name ends at `from`. */
type Skip = (source: Source, from: number) => number;

/** The end of the text that the character at `start` quotes, or `start` if it does not end with its line. */
function between(source: Source, start: number): number {
  const { text } = source;
  if (text[start] === '\n' || text[start] === '\r') return start;
  const closer = text[start] === '{' ? '}' : text[start];
  let end = start + 1;
  while (end < text.length && text[end] !== closer && text[end] !== '\n') end++;
  source.pass(start, end);
  return text[end] === closer ? end + 1 : start;
}

/** `\verb|…|` or `\verb*|…|`. */
function delimited(source: Source, from: number): number {
  return between(source, source.text[from] === '*' ? from + 1 : from);
}

function afterOptions(source: Source, from: number): number {
  return source.group(from, '[')?.end ?? from;
}

/** Verbatim text that may have options before it. */
export function quoted(source: Source, from: number): number {
  return delimited(source, afterOptions(source, from));
}

/** Verbatim text between two of the character at `start`, on one line. */
export function shortVerbEnd(source: Source, start: number): number {
  return Math.max(start + 1, between(source, start));
}

function groups(count: number): Skip {
  return (source, from) => {
    let end = from;
    for (let done = 0; done < count; done++) end = source.group(afterOptions(source, end))?.end ?? end;
    return end;
  };
}

/** An address, in which a percent sign starts no comment. */
function address(source: Source, from: number): number {
  return source.text[from] === '{' ? delimited(source, from) : from;
}

const nextToken = /\s*(?:\\[a-zA-Z@]+|\\?[^])/y;
const characterCode = /\s*`\\?[^]/y;

function matching(pattern: RegExp): Skip {
  return (source, from) => from + (source.match(pattern, from)?.[0].length ?? 0);
}

/** Commands whose arguments are not typeset as LaTeX. */
export const hidingCommands: ReadonlyMap<string, Skip> = new Map([
  ...each('verb spverb', delimited),
  ...each('lstinline Verb', quoted),
  ...each<Skip>('mintinline mint SaveVerb', (source, from) => delimited(source, groups(1)(source, from))),
  ...each('url nolinkurl href path', address),
  ...each('index glossary label includegraphics Sexpr directlua lstset tikzset pgfplotsset hypersetup', groups(1)),
  // What these define holds in bookmarks, or in one environment.
  ...each('pdfstringdefDisableCommands', groups(1)),
  ...each('AtBeginEnvironment AtEndEnvironment', groups(2)),
  ...each('newcolumntype lstdefinestyle lstdefinelanguage DeclareUnicodeCharacter newunicodechar', groups(2)),
  ...each('string noexpand meaning', matching(nextToken)),
  ...each('catcode mathcode lccode uccode char', matching(characterCode)),
]);

const chunkStart = /<<[^\n]{0,500}>>=/y;
const longestChunkStart = 505;
const chunkEnd = /^@(?![^\s%])/gm;

/** The end of the Sweave or knitr code chunk that starts at the beginning of a line. */
export function codeChunkEnd(source: Source, at: number): number | undefined {
  if (at > 0 && source.text[at - 1] !== '\n') return undefined;
  source.lookTo(at + longestChunkStart);
  return source.has(chunkStart, at) ? source.search(chunkEnd, at)?.index : undefined;
}
