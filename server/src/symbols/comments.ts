import type { Directive, Document, Passage } from '../document/document';
import { inDocument } from '../document/place';
import { countWhile } from '../query/lists';
import { query } from '../query/query';
import { noMacros } from '../tex/macros';
import { readAssumed, type Assumed } from './assumed';

/** An `eqlens-assume` comment as it was read. */
export interface AssumptionComment extends Assumed {
  readonly passage: Passage;
  readonly directive: Directive;
  /** Its offset in the document. */
  readonly from: number;
}

const directiveName = /^eqlens-assume(?:[\s,]+|$)/;

/** In document order. */
export const assumptionCommentsIn = query(({ passages }: Document): readonly AssumptionComment[] =>
  passages.flatMap((passage) =>
    passage.directives.filter(({ text }) => directiveName.test(text)).map((each) => readComment(each, passage)),
  ),
);

function readComment(directive: Directive, passage: Passage): AssumptionComment {
  const { regions } = passage;
  const macros = (regions[countWhile(regions, ({ end }) => end < directive.start)] ?? regions.at(-1))?.macros;
  const assumed = readAssumed(directive.text.replace(directiveName, ''), macros ?? noMacros, 'eqlens-assume');
  return { ...assumed, passage, directive, from: inDocument(passage, directive.start) };
}
