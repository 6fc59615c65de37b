import { readPreamble } from '../../server/src/document/preamble';
import { expand } from '../../server/src/tex/expand';
import { spell } from '../../server/src/tex/tokenize';

export function expansionOf(preamble: string, source: string) {
  return expand(source, readPreamble(preamble));
}

/** The expansion without its spaces. */
export function expanded(preamble: string, source: string) {
  return spell(expansionOf(preamble, source).tokens).replaceAll(' ', '');
}
