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

/** Markup, and what a reader makes of it, in the order in which it is replaced. */
const markup: readonly (readonly [RegExp, string])[] = [
  [/\s+/g, ' '],
  [
    /\\begin\{(?:solution|answer|hint|proof)\}|\\(?:chapter|(?:sub)*section|(?:sub)?paragraph)\*?\{[^{}]{0,300}\}/g,
    // A sentence of its own, so that nothing before it leads up to what follows.
    `. ${blockMark}. `,
  ],
  [/\\begin\{(?:tabular|longtable)\}(?:\[\w\])?\{(?:[^{}]|\{[^{}]{0,50}\}){0,200}\}/g, ` ${blockMark} `],
  [
    new RegExp(
      String.raw`\\(?:begin|end)${argument}${options}|\\(?:item|footnote|caption|par)\b${options}|\\\\|&`,
      'g',
    ),
    ` ${blockMark} `,
  ],
  [
    new RegExp(
      String.raw`\\(?:label|index|[a-z]*cite[a-z]*|[hv]space|includegraphics|url|input)\*?${options}${argument}`,
      'g',
    ),
    '',
  ],
  [new RegExp(String.raw`\\[a-zA-Z]*ref\*?${argument}`, 'g'), '1'],
  [/\]\([^()]{0,300}\)|\{[a-z:]{1,20}\}`[^`]{0,200}`|:[a-z]{1,20}:`[^`]{0,200}`/g, ''],
  [/\\(?:[a-zA-Z]+|[ ,;!])|~|(?<= )>(?= )/g, ' '],
  [/[\\{}*_`]/g, ''],
  [/ {2,}/g, ' '],
];

const finalStop = /\.(?:\s|\\[\\,;]|\\q?quad|\\(?:label|end)\{[^}]*\}|\\no(?:number|tag))*$/;
export const sentenceEnd =
  /(?<!\b(?:i\.e|e\.g|resp|cf|[eE]qs?|Figs?|Sec|vs|w\.r\.t))[.?!]['")]?\s+(?=[\p{Lu}\f]|$)|[。？！]/gu;

export function withoutComments(source: string, isLatex: boolean): string {
  return source.replace(isLatex ? latexComment : markdownComment, '');
}

export const plainTextOf = query(({ gaps, syntaxes, displays, isLatex }: Paragraph): PlainText => {
  const [formulas, sentences] = [[] as Span[], [0]];
  let text = '';
  gaps.forEach((gap, i) => {
    const endsWithFormula = i > 0 && finalStop.test(syntaxes[i - 1]!.source.slice(-proseLimits.sentenceLength));
    const source = (endsWithFormula ? '.' : '') + (displays[i - 1] ? ' ' : '') + withoutComments(gap, isLatex);
    const words = markup.reduce((rest, [pattern, plain]) => rest.replace(pattern, plain), source);
    for (const { index, 0: end } of words.matchAll(sentenceEnd)) sentences.push(text.length + index + end.length);
    text += words + (displays[i] && !words.endsWith(' ') ? ' ' : '');
    const syntax = syntaxes[i];
    if (syntax) formulas.push({ start: text.length, end: (text += `$${syntax.source}$`).length });
  });
  return { text, formulas, sentences };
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
