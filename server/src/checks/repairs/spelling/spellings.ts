import { isWrittenAlike } from '../../../claims/steps/sameTree';
import { printLatex } from '../../../formula/print';
import { breadthFirst, type Node } from '../../../formula/tree';
import type { Span } from '../../../tex/token';
import type { Occurrence } from '../../../workspace/occurrence';
import { siteBelow, type Edit, type Site } from '../edits';
import { indexToken, indicesOf } from '../indices';
import { placesIn } from '../numerals';
import { coefficientSpellings } from './coefficients';
import { markSpellings } from './marks';
import { factorSpellings, removalSpellings, termSpellings } from './operands';
import { after, around, combined, instead, replace, spaced, textOf, type Spelling } from './pieces';
import { signSpellings, termAround } from './signs';

/** The ways to type an edit at a site of a formula, the plainest first. */
export function spellingsOf(edit: Edit, site: Site, occurrence: Occurrence): Spelling[] {
  const { node } = edit;
  const { source } = occurrence.region;
  const ofNumber = coefficientSpellings(edit, site, source, placesIn([occurrence.formula.tree]) > 0);
  if (ofNumber) return ofNumber;
  if ('by' in edit && edit.by.op === 'neg' && /^(?:constant|factor|divisor)$/.test(edit.kind)) {
    const unsigned = spellingsOf({ ...edit, by: edit.by.operand }, site, occurrence);
    return combined(signSpellings(termAround(site), source), unsigned);
  }
  const withText = (by: Node, spell: (text: string) => Spelling[]): Spelling[] =>
    textsOf(by, occurrence).flatMap((text) => spell(text));
  switch (edit.kind) {
    case 'sign':
      return signSpellings(site, source);
    case 'signs':
      return [edit.positions.flatMap((i) => signSpellings(siteBelow(site, i), source)[0] ?? [])];
    case 'constant':
    case 'letter':
      return withText(edit.by, (text) => instead(site, text));
    case 'function':
      return [[replace(commandOf(node, source), `\\${edit.by.name}`)]];
    case 'exponent':
      return withText(edit.by, (text) => exponentSpellings(site, text, source));
    case 'factor':
      return withText(edit.by, (text) => factorSpellings(site, edit.by, text, source));
    case 'divisor':
      return withText(edit.by, (text) => around(site, '\\frac{', `}{${text}}`));
    case 'term':
      return withText(edit.by, (text) => termSpellings(site, text, source));
    case 'removal':
      return removalSpellings(site, source);
    case 'mark':
      return markSpellings(node, edit.mark, occurrence);
    case 'index':
      return indexSpellings(node, edit.becomes, occurrence);
    case 'order':
    case 'entries':
      return exchangeSpellings(node, edit.partner, source, '()');
    case 'swap':
      return node.op === 'div' && node.numerator.name === '1'
        ? instead(site, textOf(node.denominator, source))
        : exchangeSpellings(node.left, node.right, source, '{}');
  }
}

/** What the author wrote elsewhere in the formula is copied with its macros. */
function textsOf(node: Node, { formula, region }: Occurrence): string[] {
  const isWritten = node.end > node.start && breadthFirst(formula.tree).includes(node);
  return [...(isWritten ? [textOf(node, region.source)] : []), printLatex(node)];
}

function commandOf(node: Node, source: string): Span {
  const command = /^\\[a-zA-Z]+/.exec(textOf(node, source))?.[0] ?? '';
  return { start: node.start, end: node.start + command.length };
}

function exponentSpellings(site: Site, exponent: string, source: string): Spelling[] {
  const { node } = site;
  const script = exponent.length === 1 ? `^${exponent}` : `^{${exponent}}`;
  const isNamed = node.op === 'function' && source[node.start] === '\\';
  return [...(isNamed ? [[after(commandOf(node, source), script)]] : []), ...around(site, '', script)];
}

/** `brackets` hold together what would fall apart at its new place. */
function exchangeSpellings(first: Node, second: Node, source: string, [open, close]: string): Spelling[] {
  const moved = (from: Node, to: Node): Spelling[] => {
    const text = textOf(from, source);
    return [text, `${text} `, ` ${text}`, open + text + close].map((each) => [replace(to, each)]);
  };
  return combined(moved(second, first), moved(first, second));
}

function indexSpellings(node: Node, becomes: Node, occurrence: Occurrence): Spelling[] {
  const { source } = occurrence.region;
  const [old, fresh] = [indicesOf(node), indicesOf(becomes)];
  const spans = node.op === 'index' ? old : spansOfIndices(node, old.length, source);
  const changes = spans.flatMap((span, i) => {
    if (isWrittenAlike(old[i]!, fresh[i]!)) return [];
    const [text] = textsOf(fresh[i]!, occurrence) as [string];
    const isGlued = /[a-zA-Z]/.test(source[span.end] ?? '');
    const isAfterCommand = /^[a-zA-Z]/.test(text) && /\\[a-zA-Z]+$/.test(source.slice(node.start, span.start));
    return replace(span, (isAfterCommand ? ' ' : '') + (isGlued ? spaced(text) : text));
  });
  return [changes];
}

/** Indices that are part of a name have no spans of their own. They come first in their script. */
function spansOfIndices(node: Node, count: number, source: string): Span[] {
  const start = node.start + textOf(node, source).lastIndexOf(node.op === 'symbol' ? '_' : '^') + 1;
  return [...source.slice(start, node.end).matchAll(indexToken)]
    .slice(0, count)
    .map(({ index, 0: text }) => ({ start: start + index, end: start + index + text.length }));
}
