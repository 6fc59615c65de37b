import type { Region } from '../../document/document';
import { expand, type Expansion } from '../../tex/expand';
import type { Span, Token } from '../../tex/token';
import { spell } from '../../tex/tokenize';
import type { Occurrence } from '../../workspace/occurrence';

/** A token, or `\begin{name}`, `\end{name}` or `\label{name}` as one. */
export interface Item extends Token {
  readonly name?: string;
}

/** A display with its delimiters, and with all that its macros do in view. Spans count from the start of `text`. */
export interface Written extends Expansion {
  readonly text: string;
  /** Without spaces. */
  readonly items: readonly Item[];
  readonly formula: Span;
}

const takesName = new Set(['\\begin', '\\end', '\\label']);

/** One long `align` may be what many displays restate. */
const expansions = new WeakMap<Region, Omit<Written, 'formula'>>();

/** Markdown's delimiters are no TeX, so there only an environment is kept. */
export function writtenOf({ document, passage, region, formula }: Occurrence): Written {
  const { body, source, macros } = region;
  const { start, end } = document.language === 'latex' || region.environment !== '' ? region : body;
  if (!expansions.has(region)) {
    const text = passage.text.slice(start, body.start) + source + passage.text.slice(body.end, end);
    const expansion = expand(text, macros, 'text');
    expansions.set(region, { ...expansion, text, items: itemsOf(expansion.tokens) });
  }
  const shift = body.start - start;
  return { ...expansions.get(region)!, formula: { start: shift + formula.start, end: shift + formula.end } };
}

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
