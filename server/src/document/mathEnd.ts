import { commandEnd } from '../tex/tokenize';
import type { Span } from '../tex/token';
import { delimiters, environmentArguments, environmentName, type Delimiter } from './delimiters';
import type { Source } from './source';

/** What the text around mathematics adds to TeX's own rules. */
export interface Surroundings {
  /** Told of each comment. Without it a percent sign hides nothing, as in Markdown. */
  readonly comment?: (start: number, end: number) => void;
  /** A sticky pattern for code that starts with a backtick and may stand inside a formula. */
  readonly code?: RegExp;
  /** The standard delimiter that a project's own command or environment stands for. */
  readonly standsFor?: (name: string) => string | undefined;
}

const special = /[\n$%\\`{}]/g;
const blankLine = /\n[ \t>]*\r?\n/y;
const enum Code {
  LineFeed = 10,
  Dollar = 36,
  Percent = 37,
  Backslash = 92,
  Backtick = 96,
  OpenBrace = 123,
  CloseBrace = 125,
}

/** Passes the arguments that an environment reads before its mathematics. */
export function bodyStart(source: Source, { environment }: Delimiter, openerEnd: number): number {
  const pattern = environmentArguments.get(environment);
  if (!pattern) return openerEnd;
  if (source.has(pattern, openerEnd)) return pattern.lastIndex;
  source.lookTo(source.text.length);
  return openerEnd;
}

/**
 * The closer of mathematics whose body starts at `from`. One inside braces belongs to text within the formula, unless
 * the braces never balance, as while they are being typed.
 */
export function findCloser(source: Source, from: number, delimiter: Delimiter, around: Surroundings): Span | undefined {
  const { text } = source;
  const { closer } = delimiter;
  let closerInBraces: Span | undefined;
  let depth = 0;
  /** Arrays and cases that are open, in which TeX allows blank lines. */
  let arrays = 0;
  let hasPassedBlankLine = false;
  let at = from;
  while (at < text.length && !source.isExhausted) {
    special.lastIndex = at;
    if (!special.test(text)) {
      at = text.length;
      break;
    }
    at = special.lastIndex;
    const start = at - 1;
    let name: string | undefined;
    switch (text.charCodeAt(start)) {
      case Code.OpenBrace:
        depth++;
        continue;
      case Code.CloseBrace:
        if (depth > 0) depth--;
        continue;
      case Code.Percent:
        around.comment?.(start, (at = source.lineEnd(start)));
        continue;
      case Code.Backtick:
        if (around.code && source.has(around.code, start)) at = around.code.lastIndex;
        continue;
      case Code.LineFeed:
        if (!source.has(blankLine, start) || (delimiter.environment !== '' && !closerInBraces)) continue;
        if (arrays === 0 || closerInBraces) break;
        hasPassedBlankLine = true;
        continue;
      case Code.Dollar:
        name = closer === '$$' && text[at] === '$' ? '$$' : '$';
        at = start + name.length;
        break;
      case Code.Backslash:
        if (text[at] === '\n') continue;
        at = commandEnd(text, start, false);
        name = text.slice(start, at);
        if (name === '\\begin' || name === '\\end') {
          const written = source.match(environmentName, at);
          at += written?.[0].length ?? 0;
          arrays = Math.max(0, arrays + (name === '\\begin' ? 1 : -1));
          name += `{${written?.[1]}}`;
        }
        if (name !== closer) name = around.standsFor?.(name) ?? name;
        break;
      default:
        continue;
    }
    if (name === closer && hasPassedBlankLine && arrays > 0) break;
    if (name === closer && depth === 0) return { start, end: at };
    if (name === closer) closerInBraces ??= { start, end: at };
    else if (name === undefined || (depth === 0 && cannotStandIn(delimiter, name))) break;
  }
  source.pass(from, at);
  return closerInBraces;
}

/** Displays do not nest, so the start of another shows that this one was never closed. */
function cannotStandIn({ opener, environment }: Delimiter, name: string): boolean {
  return (
    name === opener ||
    name === '\\end{document}' ||
    (name === '\\[' && environment === '' && opener !== '$$') ||
    (opener === '$' && delimiters.get(name)?.display === true)
  );
}
