import { definitionReaders } from '../../tex/definitions';
import type { Span } from '../../tex/token';
import { commandEnd } from '../../tex/tokenize';
import { delimiters, environmentName, type Delimiter } from '../delimiters';
import { bodyStart, findCloser } from '../mathEnd';
import type { Source } from '../source';
import type { Mark } from './mark';

/** Reads a stretch of a paragraph inside which Markdown does not apply, if one starts at `start`. */
type Measure = (source: Source, start: number) => Mark | undefined;

const inline = delimiters.get('$')!;
const display = delimiters.get('$$')!;

/** R Markdown and Quarto put the value of this code in its place, also inside a formula. */
const computedValue = /`(?:r|\{(?:r|python|julia)\}) [^`\n]{1,500}`/y;
const computedValues = new RegExp(computedValue, 'g');
const around = { code: computedValue };

function math(source: Source, delimiter: Delimiter, opener: Span, closer: Span): Mark {
  return { kind: 'math', delimiter, start: opener.start, body: source.trim(opener.end, closer.start), end: closer.end };
}

function unclosed({ opener }: Delimiter, span: Span): Mark {
  return { kind: 'problem', reason: `${opener} is never closed`, ...span };
}

function delimited(source: Source, delimiter: Delimiter, start: number, openerEnd: number): Mark {
  const opener = { start, end: bodyStart(source, delimiter, openerEnd) };
  const closer = findCloser(source, opener.end, delimiter, around);
  return closer ? math(source, delimiter, opener, closer) : unclosed(delimiter, opener);
}

const backtickDollars = /(\$`)[^`]{1,5000}(`\$)/y;
/** Dollars that stand alone on their lines may have blank lines between them, as long as no prose follows one. */
const spacedDisplay = /(?<=^[ \t>]{0,80})(\$\$)[ \t]*\r?\n(?:[^$]|\$(?!\$)){0,20000}?(\$\$)/my;
/** MathJax does not look for a partner outside the element, so notebooks write a dollar sign as `<span>$</span>`. */
const dollarInTags = /(?<=<\w{1,9}(?: [^<>$]{0,200})?>)\$<\//y;
const texSign = /\\[a-zA-Z]|[=^_+<>]|^\s*[a-zA-Z]\s*$|\w\(/;
const texWords = /\\(?:text\w*|mbox|operatorname|mathrm|label|tag)\s*\{[^}]*\}|\\[a-zA-Z]+/g;
const prose = /\p{L}{3}[,.:]?\s+\p{L}{2,}\s+\p{L}{2}|^#+ |`/mu;

function readsAsProse(body: string): boolean {
  return prose.test(body.replace(texWords, '\\'));
}

export function isEvidentTex(body: string): boolean {
  return texSign.test(body) && !readsAsProse(body);
}

/** Pandoc's rule: no space just inside the dollars, and no digit after them. Evident TeX may have the spaces. */
function dollars(source: Source, start: number): Mark {
  const { text } = source;
  if (text[start + 1] === '$') return doubleDollars(source, start);
  if (source.has(dollarInTags, start)) return { kind: 'plain', start, end: start + 1 };
  const quoted = enclosed(source, backtickDollars, start, inline);
  if (quoted) return quoted;

  const opener = { start, end: start + 1 };
  const startsTex = /^\\[a-zA-Z]/.test(text.slice(opener.end, opener.end + 2));
  const closer = findCloser(source, opener.end, inline, around);
  if (closer) {
    const body = text.slice(opener.end, closer.start).replace(computedValues, '0');
    const isTight = body.trim() === body && !body.includes('`');
    const startsPrice = /\d/.test(text[closer.end] ?? '') && !startsTex;
    const endsEscaped = body.endsWith('\\\\') && !isEvidentTex(body);
    if (!startsPrice && !endsEscaped && !source.has(dollarInTags, closer.start) && (isTight || isEvidentTex(body))) {
      return math(source, inline, opener, closer);
    }
  }
  return startsTex ? unclosed(inline, opener) : { kind: 'plain', ...opener };
}

function doubleDollars(source: Source, start: number): Mark {
  const found = delimited(source, display, start, start + 2);
  const spaced = found.kind === 'math' ? undefined : enclosed(source, spacedDisplay, start, display);
  return spaced && !readsAsProse(source.text.slice(start, spaced.end)) ? spaced : found;
}

/** Mathematics by a pattern whose two groups are its opener and its closer. */
function enclosed(source: Source, pattern: RegExp, start: number, delimiter: Delimiter): Mark | undefined {
  const [whole, opener, closer] = source.match(pattern, start) ?? [];
  if (whole === undefined) return undefined;
  const end = start + whole.length;
  return math(source, delimiter, { start, end: start + opener!.length }, { start: end - closer!.length, end });
}

/** `\[1\]` and `\[see below\]` are escaped brackets. */
const bracketedText = /^[\p{L}\d\s,.;:'’@-]*$/u;
/** Environments that MathJax and KaTeX set as a display when they stand bare. */
const innerEnvironments = /^(?:aligned|gathered|split|cases|array|[pbBvV]?matrix)$/;

/** Jekyll and older notebooks double the backslashes, since their Markdown takes one away. */
const doubledInline = /(\\\\\()(?:(?!\\\\\().){1,2000}?(\\\\\))/y;
const doubledDisplay = /(\\\\\[)(?![-\d.]+[a-z]{2}\])(?:(?!\\\\\[|\n\s*\n)[^]){1,5000}?(\\\\\])/y;

function backslash(source: Source, start: number): Mark | undefined {
  const { text } = source;
  if (text.startsWith('\\begin', start)) return environment(source, start);
  const command = text.slice(start, commandEnd(text, start, false));
  if (definitionReaders.has(command)) return { kind: 'definition', start, end: start + 1 };
  if (text[start + 1] === '\\') {
    return enclosed(source, doubledInline, start, inline) ?? enclosed(source, doubledDisplay, start, display);
  }
  const delimiter = delimiters.get(text.slice(start, start + 2));
  const found = delimiter && delimited(source, delimiter, start, start + 2);
  if (found?.kind !== 'math') return undefined;
  return found.delimiter.display && bracketedText.test(text.slice(start + 2, found.end - 2)) ? undefined : found;
}

function environment(source: Source, start: number): Mark | undefined {
  const [written, name] = source.match(environmentName, start + '\\begin'.length) ?? [];
  if (written === undefined || name === undefined) return undefined;
  const openerEnd = start + '\\begin'.length + written.length;
  const opener = `\\begin{${name}}`;
  const delimiter = delimiters.get(opener);
  if (delimiter) return delimited(source, delimiter, start, openerEnd);
  if (!innerEnvironments.test(name)) return undefined;
  const found = delimited(source, { ...display, opener, closer: `\\end{${name}}` }, start, openerEnd);
  return found.kind === 'math' ? { ...found, body: { start, end: found.end } } : found;
}

const codeElement = /<(code|pre|script|style|kbd|samp|tt)(?=[\s>])/iy;
const ignoredElement = /<(span) [^<>]{0,200}\b(?:tex2jax|mathjax)_ignore\b/y;
const tagOrLink =
  /<(?:\/?[a-zA-Z][\w-]{0,40}(?:\s+[\w:-]+=(?:"[^"\n]*"|'[^'\n]*'|[^\s"'<>]+))+\s*\/?|\w+:\/\/[^\s<>]*)>/y;

function until(source: Source, kind: 'comment' | 'hidden', start: number, closer: string): Mark | undefined {
  const end = source.after(closer, start + 2);
  return end === undefined ? undefined : { kind, start, end };
}

function matching(source: Source, kind: 'hidden' | 'shortcode', start: number, pattern: RegExp): Mark | undefined {
  const match = source.match(pattern, start);
  return match && { kind, start, end: start + match[0].length };
}

function angleBracket(source: Source, start: number): Mark | undefined {
  if (source.text.startsWith('<!--', start)) return until(source, 'comment', start, '-->');
  const element = (source.match(codeElement, start) ?? source.match(ignoredElement, start))?.[1];
  return element ? until(source, 'hidden', start, `</${element}>`) : matching(source, 'hidden', start, tagOrLink);
}

const role = /(\{math\}`)[^`]{1,5000}(`)(?!`)/y;
const liquidBlock = /\{%-?\s{0,9}(comment|highlight)\b/y;
const shortcode = /\{\{<[^<>\n]{1,600}>\}\}|\{%[^%\n]{1,600}%\}/y;

const mdxOpener = /\{ {0,9}\/\*/y;
const mdxCloser = /\*\/\s{0,9}\}/g;

function mdxComment(source: Source, start: number): Mark | undefined {
  const closer = source.search(mdxCloser, start + 2);
  return closer && { kind: 'comment', start, end: closer.index + closer[0].length };
}

function brace(source: Source, start: number): Mark | undefined {
  if (source.has(mdxOpener, start)) return mdxComment(source, start);
  const tag = source.match(liquidBlock, start)?.[1];
  if (tag) return until(source, 'hidden', start, `end${tag}`);
  return enclosed(source, role, start, inline) ?? matching(source, 'shortcode', start, shortcode);
}

const destination = /\]\([^\s()]{0,2000}(?:\s+"[^"\n]{0,500}")?\)/y;
const address = /(?<=https?):\/\/[\w./?&=#%~+:,;@!$-]+/y;

/** By the character that each starts with. */
export const measures: Readonly<Record<string, Measure>> = {
  $: dollars,
  '\\': backslash,
  '<': angleBracket,
  '{': brace,
  ']': (source, start) => matching(source, 'hidden', start, destination),
  ':': (source, start) => matching(source, 'hidden', start, address),
};
