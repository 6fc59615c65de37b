import type { Span } from '../../tex/token';
import {
  changed,
  isBreak,
  isComma,
  isFence,
  isInfixSign,
  isRelationSign,
  isSign,
  isSignIn,
  makeAtom,
  someAtom,
  spanOf,
  splitAtoms,
  type Atom,
} from '../atoms/atom';
import { kindOf, kindOfName } from '../kinds';
import { isUsually } from '../letters/conventions';
import { bracketFunctions } from '../notation/functions';
import { casesEnvironments } from '../notation/layout';
import { additiveSigns, productSigns } from '../notation/operators';
import { withoutPunctuation } from '../notation/prose';
import { setOf } from '../notation/table';
import { asGuess, contains, isOp, makeNode, type Node } from '../tree';
import { holdsOnlyArguments, holdsPoint } from './callOrProduct';
import { applyTo } from './calls';
import { blankAt, cover, type Cursor } from './cursor';
import { isBrokenExpression, isGrid, parseCases, parseMatrix } from './environments';
import { evaluatedAt } from './evaluationBars';
import { parseAtoms, parseStatement } from './expression';
import { isBigSign } from './functions';
import { isLabel } from './operandSigns';
import { parseScript, withScripts, withSide, withSuperscript } from './scripts';
import { parseState } from './states';

/** What stands between two brackets. */
export function parseEnclosed(cursor: Cursor, fence: Atom): Node {
  const { content } = fence;
  if (content.every(isComma)) return makeNode('list', '', undefined, fence);
  return parseAtoms(withSide(content), cursor.parsing, fence);
}

function asRow(entries: readonly Atom[][]): Atom[] {
  return entries.flatMap((entry, i) => (i > 0 ? [makeAtom('break', '&', entry[0]!), ...entry] : entry));
}

/** Vectors side by side have no product, so any space parts them. */
function isSpacedColumn(atom: Atom, place: number): boolean {
  const isVector = atom.kind === 'symbol' && !atom.sup && kindOfName(atom.text) === 'vector';
  return isVector && (place === 0 || atom.spaceBefore === 'thin');
}

function isSetOff({ kind, spaceBefore }: Atom): boolean {
  return spaceBefore === 'thin' || kind === 'break';
}

/** Brackets round entries that only spaces part hold a row. */
function rowIn({ content, sup }: Atom): Atom[] | undefined {
  if (!content.some(isSetOff)) return undefined;
  // Nobody transposes a product of numbers, so in `[x\; y\; z]^T` the spaces part entries.
  const isSpacedEntry = (atom: Atom, place: number): boolean =>
    (atom.kind === 'symbol' || atom.kind === 'number') &&
    (place === 0 || atom.spaceBefore === 'thin') &&
    kindOfName(atom.text) !== 'matrix' &&
    !isUsually(atom.text, 'capital');
  if (content.length > 1 && /^(?:T|\\top)$/.test(sup?.[0]?.text ?? '') && content.every(isSpacedEntry))
    return asRow(content.map((entry) => [entry]));
  // Nor does anybody end a product with a spaced 0 or 1, as in `[p^T\; 1]`.
  const isHomogeneous =
    /^[01]$/.test(content.at(-1)?.text ?? '') &&
    content.every(
      ({ kind, spaceBefore }, place) =>
        (kind === 'symbol' || (kind === 'number' && place === content.length - 1)) &&
        (place === 0 || spaceBefore === 'thin'),
    );
  if (content.length > 1 && (isHomogeneous || content.every(isSpacedColumn)))
    return asRow(content.map((entry) => [entry]));
  const isGap = (atom: Atom | undefined): boolean => isBreak(atom, '\\quad');
  if (
    !content.some(isGap) ||
    content.some(
      (atom) =>
        isComma(atom) || isRelationSign(atom) || atom.kind === 'text' || (atom.kind === 'break' && !isGap(atom)),
    )
  )
    return undefined;
  const entries = splitAtoms(content, isGap).filter((entry) => entry.length > 0);
  const isWhole = (entry: Atom[]): boolean =>
    !isInfixSign(entry.at(-1)) && (!isInfixSign(entry[0]) || isSign(entry[0], '-'));
  if (entries.length < 2 || !entries.every(isWhole)) return undefined;
  return asRow(entries);
}

/** `\{x \in A : p, q\}`, with a bar, a colon or a semicolon. */
function parseSet(cursor: Cursor, fence: Atom): Node {
  const { content } = fence;
  const mark = content.findIndex((atom) => isSign(atom, '|') || isSign(atom, '\\mid'));
  const isListed = !content.some(isRelationSign);
  const split = mark >= 0 ? mark : content.findIndex((atom) => isSign(atom, ':') || (isSign(atom, ';') && !isListed));
  if (split <= 0) return parseEnclosed(cursor, fence);
  const parts = [content.slice(0, split), content.slice(split + 1)];
  return cover(
    'operator',
    '\\mid',
    parts.map((part) => parseStatement(part, cursor.parsing, fence)),
    spanOf(content),
  );
}

function parseAngles(cursor: Cursor, fence: Atom, span: Span): Node {
  const parts = splitAtoms(fence.content, (atom) => isSign(atom, '|') || isSign(atom, '\\mid'));
  const parse = (part: Atom[]): Node => parseState(cursor, part, fence);
  if (parts.length === 2 || parts.length === 3) {
    const factors = parts.map(parse);
    const bra = cover('operator', '\\bra', [factors[0]!]);
    return cover('mul', '', [bra, ...factors.slice(1, -1), cover('operator', '\\ket', [factors.at(-1)!])], span);
  }
  const content = parseEnclosed(cursor, fence);
  const items = isOp(content, 'list', '') ? content.args : [content];
  const isVector = (item: Node): boolean =>
    kindOf(item) !== 'scalar' ||
    !contains(item, (node) => node.op === 'number' || node.op === 'function' || node.op === 'call');
  if (items.length !== 2 || !items.every(isVector)) return cover('list', fence.text, items, span);
  const inner = cover('function', 'inner', items, span);
  return items.some((item) => kindOf(item) !== 'scalar') ? inner : asGuess(inner);
}

const groupedInBraces = setOf('add mul div integral series limit');

/** Whether the atom beside a bracket does arithmetic with it. */
function isArithmetic(atom: Atom | undefined): boolean {
  return (
    atom !== undefined &&
    (atom.kind !== 'sign' || isSignIn(atom, additiveSigns) || isSignIn(atom, productSigns) || isBigSign(atom))
  );
}

/** Braces group one sum or product in a calculation. By themselves, as in `\{1/n\}`, they make a set or a sequence. */
function onlyGroups(cursor: Cursor, fence: Atom, content: Node): boolean {
  const brackets = fence.text;
  if (isOp(content, 'list', '')) return false;
  if (brackets === '( )' || brackets === '[ ]' || brackets === '. .') return true;
  if (brackets !== '\\{ \\}' || fence.sub || !groupedInBraces.has(content.op)) return false;
  return fence.sup !== undefined || isArithmetic(cursor.peek(-2)) || isArithmetic(cursor.peek());
}

function parseBrackets(cursor: Cursor, fence: Atom): Node {
  const span = { start: fence.start, end: fence.nucleusEnd };
  const brackets = fence.text;
  const { 0: only, 1: second } = withoutPunctuation(fence.content);
  if (only?.kind === 'environment' && !second && casesEnvironments.has(only.text) && brackets === '. \\}')
    return parseCases(cursor, only, span);
  if (only && !second && isGrid(only) && brackets !== '. |') {
    if (brackets === '\\{ .' || brackets === '. \\}') return parseCases(cursor, only, span);
    if ((only.text === 'array' && !isBrokenExpression(only)) || only.text.endsWith('matrix'))
      return parseMatrix(cursor, only, span, brackets);
  }
  if (brackets === '\\langle \\rangle') return parseAngles(cursor, fence, span);
  if (brackets === '| \\rangle' || brackets === '\\langle |')
    return cover('operator', brackets[0] === '|' ? '\\ket' : '\\bra', [parseState(cursor, fence.content, fence)], span);
  const row = brackets === '( )' || brackets === '[ ]' ? rowIn(fence) : undefined;
  if (row) return parseMatrix(cursor, makeAtom('environment', 'matrix', span, [row]), span, brackets);
  const content = brackets === '\\{ \\}' ? parseSet(cursor, fence) : parseEnclosed(cursor, fence);
  const name = bracketFunctions.get(brackets);
  if (
    name === 'abs' &&
    isOp(content, 'function', 'abs') &&
    (fence.content[0]!.spaceBefore === 'negative' || (content.start - fence.start <= 1 && span.end - content.end <= 1))
  ) {
    return cover('function', 'norm', content.args, span);
  }
  // The modulus of a norm or of a modulus says nothing, so more bars make a norm of another kind.
  if (name === 'abs' && isOp(content, 'function', 'norm') && content.args.length === 1 && fence.content.length === 1)
    return cover(
      'function',
      'norm',
      [content.operand, makeNode('symbol', '\\mathrm{triple}', undefined, blankAt(span.end))],
      span,
    );
  if (name) return cover('function', name, [content], span);
  if (onlyGroups(cursor, fence, content) || (brackets === '. |' && fence.sub))
    return cover('group', '', [content], span);
  if (brackets.includes('.') && brackets !== '\\{ .') cursor.complain('a bracket has no partner');
  return cover('list', brackets, isOp(content, 'list', '') ? content.args : [content], span);
}

function isEvaluation({ text, sub, sup }: Atom): boolean {
  if (!sub) return false;
  if (text === '. |' || text === '. ]') return true;
  if (text !== '[ ]' && text !== '( )') return false;
  const isIndex =
    isUsually(sub[0]!.text, 'index') && (sub.length === 1 || isUsually(sub[1]!.text, 'index') || isSign(sub[1], '='));
  return (
    !isIndex &&
    (sub.some((atom) => isSign(atom, '=')) || (sup !== undefined && (text === '[ ]' || sub[0]!.kind === 'number')))
  );
}

/** Whether `(f \circ g)(x)` or `(f+g)'(x)` applies the first bracket to the second. */
function isApplied(fence: Atom, node: Node, next: Atom | undefined): boolean {
  if (!isFence(next, '( )') || next!.spaceBefore === 'thin' || node.op === 'list') return false;
  if (next!.spaceBefore === 'negative' || (fence.primes > 0 && holdsPoint(next!))) return true;
  if (fence.sub && (isLabel(fence.sub) || holdsOnlyArguments(next!))) return true;
  const { content } = fence;
  if (content.some((atom) => isSign(atom, '\\circ'))) return true;
  const namesFunction = content.some(
    (atom, i) => isUsually(atom.text, 'surest function') && !isFence(content[i + 1], '( )'),
  );
  return (
    namesFunction && (holdsPoint(next!) || holdsOnlyArguments(next!)) && !someAtom(content, (atom) => atom.text === 'x')
  );
}

export function parseFence(cursor: Cursor): Node {
  const fence = cursor.take();
  if (isEvaluation(fence)) {
    const body = parseBrackets(cursor, fence.text === '. ]' ? changed(fence, { text: '. |' }) : fence);
    return body.op === 'group' ? evaluatedAt(cursor, body, fence) : withScripts(cursor, body, fence);
  }
  const inner = parseBrackets(cursor, fence);
  if (isOp(inner, 'function', 'norm') && fence.sub) {
    return withSuperscript(
      cursor,
      cover('function', 'norm', [...inner.args, parseScript(cursor, fence.sub, fence)], {
        start: fence.start,
        end: fence.subEnd,
      }),
      fence,
    );
  }
  const node = withScripts(cursor, inner, fence);
  return isApplied(fence, node, cursor.peek()) ? applyTo(cursor, node) : node;
}
