import { countWhile } from '../query/lists';
import { query } from '../query/query';
import { proseLimits } from '../settings/limits/prose';
import type { Span } from '../tex/token';
import type { Paragraph } from './paragraph';

/** A paragraph as a reader sees it. Each formula stands in it as its source between dollars. */
export interface PlainText {
  readonly text: string;
  readonly formulas: readonly Span[];
  /** Where each sentence starts. */
  readonly sentences: readonly number[];
}

/** It stands where an item, a footnote or an environment starts or ends. To a pattern it is a blank like any other. */
const blockMark = '\f';

const latexComment = /(?<!\\)%.*(?:\r?\n[ \t]*)?/g;
const markdownComment = /<!--[^]*?(?:-->|$)|\{\/\*[^]*?\*\/\}/g;

const options = String.raw`(?:\[[^[\]]{0,200}\]){0,2}`;
const argument = String.raw`\{[^{}]{0,300}\}`;

interface Markup {
  /** What any match has in it. Looking for that is far quicker. */
  readonly sign: string;
  readonly pattern: RegExp;
  readonly plain: string;
}

/** Markup, and what a reader makes of it, in the order in which it is replaced. */
const markup: readonly Markup[] = [
  {
    sign: '{',
    pattern:
      /\\begin\{(?:solution|answer|hint|proof)\}|\\(?:chapter|(?:sub)*section|(?:sub)?paragraph)\*?\{[^{}]{0,300}\}/g,
    // A sentence of its own, so that nothing before it leads up to what follows.
    plain: `. ${blockMark}. `,
  },
  {
    sign: '\\begin',
    pattern: /\\begin\{(?:tabular|longtable)\}(?:\[\w\])?\{(?:[^{}]|\{[^{}]{0,50}\}){0,200}\}/g,
    plain: ` ${blockMark} `,
  },
  {
    sign: '',
    pattern: new RegExp(
      String.raw`\\(?:begin|end)${argument}${options}|\\(?:item|footnote|caption|par)\b${options}|\\\\|&`,
      'g',
    ),
    plain: ` ${blockMark} `,
  },
  {
    sign: '{',
    pattern: new RegExp(
      String.raw`\\(?:label|index|[a-z]*cite[a-z]*|[hv]space|includegraphics|url|input)\*?${options}${argument}`,
      'g',
    ),
    plain: '',
  },
  { sign: 'ref', pattern: new RegExp(String.raw`\\[a-zA-Z]*ref\*?${argument}`, 'g'), plain: '1' },
  { sign: '', pattern: /\]\([^()]{0,300}\)|\{[a-z:]{1,20}\}`[^`]{0,200}`|:[a-z]{1,20}:`[^`]{0,200}`/g, plain: '' },
  { sign: '', pattern: /\\(?:[a-zA-Z]+|[ ,;!])|~|(?<= )>(?= )/g, plain: ' ' },
  { sign: '', pattern: /[\\{}*_`]/g, plain: '' },
  { sign: '  ', pattern: / {2,}/g, plain: ' ' },
];
const anyMarkup = /[\\&\]{}*_`~>]/;
const wideBlank = /[^\S ]\s*| \s+/g;

function withoutMarkup(source: string): string {
  let words = source.replace(wideBlank, ' ');
  if (!anyMarkup.test(words)) return words;
  for (const { sign, pattern, plain } of markup) if (words.includes(sign)) words = words.replace(pattern, plain);
  return words;
}

const finalStop = /\.(?:\s|\\[\\,;]|\\q?quad|\\(?:label|end)\{[^}]*\}|\\no(?:number|tag))*$/;
export const sentenceEnd =
  /(?<!\b(?:i\.e|e\.g|resp|cf|[eE]qs?|Figs?|Sec|vs|w\.r\.t))[.?!]['")]?\s+(?=[\p{Lu}\f]|$)|[。？！]/gu;

export function withoutComments(source: string, isLatex: boolean): string {
  return isLatex && !source.includes('%') ? source : source.replace(isLatex ? latexComment : markdownComment, '');
}

export const plainTextOf = query(({ gaps, syntaxes, displays, isLatex }: Paragraph): PlainText => {
  const pieces: string[] = [];
  const formulas: Span[] = [];
  const sentences = [0];
  let length = 0;
  let lead = '';
  for (let i = 0; i < gaps.length; i++) {
    let words = withoutMarkup(lead + withoutComments(gaps[i]!, isLatex));
    for (sentenceEnd.lastIndex = 0; sentenceEnd.test(words);) sentences.push(length + sentenceEnd.lastIndex);
    if (i < syntaxes.length) {
      const { source } = syntaxes[i]!;
      if (displays[i] && !words.endsWith(' ')) words += ' ';
      formulas.push({ start: length + words.length, end: (length += words.length + source.length + 2) });
      words += `$${source}$`;
      const endsSentence = source.includes('.') && finalStop.test(source.slice(-proseLimits.sentenceLength));
      lead = (endsSentence ? '.' : '') + (displays[i] ? ' ' : '');
    }
    pieces.push(words);
  }
  return { text: pieces.join(''), formulas: formulas.slice(), sentences: sentences.slice() };
});

/** The sentence in which a formula of the paragraph stands. */
export function sentenceOf({ text, formulas, sentences }: PlainText, index: number): Span {
  const next = countWhile(sentences, (start) => start <= formulas[index]!.start);
  return { start: sentences[next - 1]!, end: sentences[next] ?? text.length };
}

/** The words between a formula and the one before it. After the last formula come the rest. */
export function wordsBefore({ text, formulas }: PlainText, index: number): string {
  return text.slice(formulas[index - 1]?.end ?? 0, formulas[index]?.start);
}
