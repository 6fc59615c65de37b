import type { Document } from '../document/document';
import type { PlacedRegion } from '../paragraphs/paragraph';
import { pairQuery } from '../query/query';
import { expand, type Expansion } from '../tex/expand';
import type { Span, Token } from '../tex/token';
import { spell } from '../tex/tokenize';
import type { Occurrence } from './occurrence';

/** A token, or `\begin{name}`, `\end{name}` or `\label{name}` as one. */
export interface Item extends Token {
  readonly name?: string;
}

/** A display with its delimiters, and with all that its macros do in view. Spans count from the start of `text`. */
export interface ExpandedDisplay extends Expansion {
  readonly text: string;
  /** Without spaces. */
  readonly items: readonly Item[];
  readonly formula: Span;
}

const takesName = new Set(['\\begin', '\\end', '\\label']);

/** Markdown's delimiters are no TeX, so there only an environment is kept. */
export function expandedDisplayOf({ document, placed, formula }: Occurrence): ExpandedDisplay {
  const { shift, ...written } = expansionOf(document, placed);
  return { ...written, formula: { start: shift + formula.start, end: shift + formula.end } };
}

/** One long `align` may be what many displays restate. */
const expansionOf = pairQuery(({ language }: Document, { passage, region }: PlacedRegion) => {
  const { body, source, macros } = region;
  const { start, end } = language === 'latex' || region.environment !== '' ? region : body;
  const text = passage.text.slice(start, body.start) + source + passage.text.slice(body.end, end);
  const expansion = expand(text, macros, 'text');
  return { ...expansion, text, items: itemsOf(expansion.tokens), shift: body.start - start };
});

function itemsOf(tokens: readonly Token[]): Item[] {
  const items: Item[] = [];
  for (let at = 0; at < tokens.length; at++) {
    const token = tokens[at]!;
    if (takesName.has(token.text) && tokens[at + 1]?.kind === 'open') {
      const first = at + 2;
      while (at < tokens.length && tokens[at]!.kind !== 'close') at++;
      items.push({ ...token, name: spell(tokens.slice(first, at)) });
    } else if (token.kind !== 'space') {
      items.push(token);
    }
  }
  return items;
}
