import type { Span } from '../../tex/token';
import type { Delimiter } from '../delimiters';

/** Something in a Markdown text that EqLens cares about. */
export type Mark = Span &
  (
    | { readonly kind: 'math'; readonly body: Span; readonly delimiter: Delimiter; readonly label?: string }
    | { readonly kind: 'heading'; readonly level: number; readonly title: string }
    | { readonly kind: 'division'; readonly name: string }
    | { readonly kind: 'problem'; readonly reason: string }
    /** `hidden` is code or an address; `plain` is a dollar that opens nothing; `definition` stands outside math. */
    | { readonly kind: 'item' | 'comment' | 'shortcode' | 'definition' | 'hidden' | 'plain' }
  );

export function headingMark(level: number, title: string, span: Span): Mark {
  return { kind: 'heading', level, title: title.trim().replace(/ \{[#.-][^{}]*\}$/, ''), ...span };
}
