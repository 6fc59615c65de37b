import type { Node } from '../../../formula/tree';
import type { Site } from '../edits';
import { after, around, before, isBase, markBefore, replace, type Spelling } from './pieces';

const signAfterSign = /(?:[-+]|\\(?:pm|mp|cdot|times|div)(?![a-zA-Z]))(?=(?:[\s{]|\\[,;:! ])*(?:[-+]|\\(?:pm|mp)\b))/g;

/** How often a source has what nobody types: `--6`, `+ -3`, `\cdot -2`. */
export function doubledSignsIn(source: string): number {
  return source.match(signAfterSign)?.length ?? 0;
}

function isSigned({ op }: Node): boolean {
  return op === 'neg' || op === 'plusMinus';
}

/** The term, with its sign if it has one, of which a site is a factor, a numerator or a denominator. */
export function termAround(site: Site): Site {
  const { above } = site;
  if (!above || isSigned(site.node)) return site;
  const { op, name } = above.node;
  const isProduct = op === 'mul' || op === 'div' || (op === 'function' && (name === 'cross' || name === 'dot'));
  return isProduct || isSigned(above.node) ? termAround(above) : site;
}

/** The ways to turn the sign of a term. The sign that it already has is changed, and none is put after it. */
export function signSpellings(site: Site, source: string): Spelling[] {
  const { node, above } = site;
  const parent = above?.node;
  if (node.op !== 'neg' && parent?.op === 'plusMinus') return signSpellings(above!, source);
  if (!isSigned(node)) return minusSpellings(site, source);
  const found = /([-−–]|\\pm|\\mp)\s*/.exec(source.slice(node.start, node.operand.start));
  if (!found) return [];
  const start = node.start + found.index;
  const sign = { start, end: start + found[1]!.length };
  if (node.op === 'plusMinus') return [[replace(sign, node.name === '\\pm' ? '\\mp' : '\\pm')]];
  const toPlus = [replace(sign, '+')];
  const joinsTerms = parent?.op === 'add' && parent.first !== node && !markBefore(node, parent, source, /\+/g);
  return joinsTerms ? [toPlus] : [[replace({ start, end: start + found[0].length }, '')], toPlus];
}

function minusSpellings(site: Site, source: string): Spelling[] {
  const { node, above } = site;
  const parent = above?.node;
  const plus = parent?.op === 'add' && markBefore(node, parent, source, /\+/g);
  if (plus) return [[replace(plus, '-')]];
  const end = source.slice(0, node.start).trimEnd().length;
  const previous = source[end - 1] ?? '(';
  // A first term may have a plus too.
  const ofFirst = [node.start, end - 1].flatMap((start) =>
    source[start] === '+' ? [[replace({ start, end: start + 1 }, '-')]] : [],
  );
  // `\sin -x` looks like a difference.
  const isBareOperand = /^(?:function|derivative|differential)$/.test(parent?.op ?? '') && !'({[|,'.includes(previous);
  const isBracketed = node.op !== 'add' && (isBareOperand || isBase(site));
  return [...ofFirst, ...(isBracketed ? [[before(node, '(-'), after(node, ')')]] : around(site, '-', ''))];
}
