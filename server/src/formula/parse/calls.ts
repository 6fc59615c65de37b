import { changed, hasScripts, isComma, isFence, isSign, isSignIn, makeAtom, spanOf, type Atom } from '../atoms/atom';
import { spellAtoms } from '../atoms/spell';
import { isUsually } from '../letters/conventions';
import { functionSymbols } from '../notation/functions';
import { additiveSigns } from '../notation/operators';
import { asGuess, isOp, type Node } from '../tree';
import { holdsOnlyArguments, holdsPoint, isSpatialDelta, juxtapositionOf } from './callOrProduct';
import { blankAt, cover, type Cursor } from './cursor';
import { columnOf } from './environments';
import { parseAtoms } from './expression';
import { parseEnclosed } from './fences';
import { isOperatorWord, parseBareArgument, startsOperator } from './functions';
import { parseName, withScripts, withSuperscript } from './scripts';

/** `\operatorname{rk} A`, `\mathrm{proj}_v u`, `\mathbb{E}_p X` and `D_u f` act on what follows them without brackets. */
function takesBareArgument(cursor: Cursor, name: Atom): boolean {
  const next = cursor.peek();
  const isAverage = name.text === '\\mathbb{E}';
  if (isAverage && next && (isOperatorWord(next) || (next.kind === 'fence' && next.text.includes('|')))) return true;
  if (next?.kind !== 'symbol' && next?.kind !== 'construct') return false;
  if (name.kind !== 'symbol') return name.isOperator || (name.sub !== undefined && name.text.length > 2);
  if (isAverage) return true;
  if (name.text === 'D') return isFunctionAhead(cursor);
  return (
    name.sub !== undefined && (/^\\mathsf\{[A-Za-z]{2}/.test(name.text) || name.sub.some((atom) => isSign(atom, ':')))
  );
}

/** Whether a function comes next, perhaps after the further operators of `D_1 D_2 f`. */
function isFunctionAhead(cursor: Cursor): boolean {
  let at = 0;
  while (at < 3 && cursor.peek(at)?.text === 'D' && cursor.peek(at)!.sub) at++;
  const text = cursor.peek(at)?.text ?? '';
  if (cursor.peek()!.spaceBefore === 'thin') return false;
  return (
    text === 'f' ||
    (isFence(cursor.peek(at + 1), '( )') && (isUsually(text, 'function') || isUsually(text, 'likely function')))
  );
}

export function parseArguments(cursor: Cursor, fence: Atom): readonly Node[] {
  const content = parseEnclosed(cursor, fence);
  return isOp(content, 'list', '') ? content.args : [content];
}

/** Nobody puts a lone letter in brackets to multiply by it, so `F(a)(x)` applies twice. */
export function isFurtherArgument(fence: Atom | undefined): boolean {
  if (!isFence(fence, '( )')) return false;
  const { content } = fence!;
  const isLetter = content.length === 1 && content[0]!.kind === 'symbol' && !content[0]!.sup && !fence!.sup;
  return (
    fence!.spaceBefore === 'negative' || (fence!.spaceBefore !== 'thin' && (isLetter || holdsOnlyArguments(fence!)))
  );
}

/** In `D(f \circ g)(0)` the first brackets hold a function, and the second a point. */
function isComposedAt(fence: Atom, next: Atom | undefined): boolean {
  return isFence(next, '( )') && holdsPoint(next!) && fence.content.some((atom) => isSign(atom, '\\circ'));
}

/** In `I(X; Y, Z)` the commas bind more tightly than the semicolon. */
function withGroupedParts(fence: Atom): Atom {
  const bar = fence.content.findIndex((atom) => isSign(atom, '|') || isSign(atom, '\\mid'));
  const stated = bar < 0 ? fence.content : fence.content.slice(0, bar);
  const mark = stated.findIndex((atom) => isSign(atom, ';'));
  if (mark <= 0 || mark === stated.length - 1 || !stated.some((atom) => isSign(atom, ','))) return fence;
  const grouped = (part: Atom[]): Atom[] =>
    part.some(isComma) ? [makeAtom('fence', '( )', spanOf(part), [part])] : part;
  const parts = [...grouped(stated.slice(0, mark)), stated[mark]!, ...grouped(stated.slice(mark + 1))];
  return changed(fence, { args: [[...parts, ...fence.content.slice(stated.length)]] });
}

/** Applies a callee to the brackets that come next, and to any further ones that hold arguments. */
export function applyTo(cursor: Cursor, callee: Node, guessed = false): Node {
  let fence = cursor.take();
  let call = cover(
    'call',
    '',
    [callee, ...parseArguments(cursor, callee.name === 'I' ? withGroupedParts(fence) : fence)],
    {
      start: fence.start,
      end: fence.nucleusEnd,
    },
  );
  while (!fence.sup && !fence.sub && (isFurtherArgument(cursor.peek()) || isComposedAt(fence, cursor.peek()))) {
    cursor.descend();
    fence = cursor.take();
    guessed = false;
    call = cover('call', '', [call, ...parseArguments(cursor, fence)], { start: fence.start, end: fence.nucleusEnd });
  }
  const node = withScripts(cursor, guessed && call.args.length === 2 ? asGuess(call) : call, fence);
  if (!fence.sub || !isFurtherArgument(cursor.peek())) return node;
  cursor.descend();
  return applyTo(cursor, node);
}

/** Those of a known function, which is nothing without one. */
export function parseNeededArguments(cursor: Cursor, fence: Atom): readonly Node[] {
  const args = parseArguments(cursor, fence);
  if (args.length > 0) return args;
  cursor.complain('an operand is missing');
  return [blankAt(fence.end)];
}

function parseKnownSymbol(cursor: Cursor, letter: Atom, name: string): Node {
  const fence = cursor.take();
  const node = cover('function', name, parseNeededArguments(cursor, fence), {
    start: letter.start,
    end: Math.max(letter.end, fence.nucleusEnd),
  });
  return withScripts(cursor, withSuperscript(cursor, node, letter), fence);
}

/** `f\binom{x}{y}` is the value of f at a point. */
function holdsColumn(letter: Atom, next: Atom | undefined): boolean {
  if (next?.text !== '\\binom' || hasScripts(next) || next.spaceBefore === 'thin') return false;
  return (letter.text === 'f' || letter.text === 'F') && !letter.sub && !letter.sup;
}

function parseColumn(cursor: Cursor): Node {
  const stack = cursor.take();
  const entries = stack.args.map((entry) => parseAtoms(entry, cursor.parsing, stack));
  return columnOf(entries, stack);
}

/** `L^2(\Omega)`, `C^k([0,1])` and `H^1(X)` name spaces, and are no powers. */
function isFunctionSpace({ text, sup }: Atom, { content }: Atom): boolean {
  if (
    !sup ||
    !/^(?:\\math[a-z]+\{)?(?:[CHLW]|\\ell)\}?$/.test(text) ||
    content.some((atom) => isSignIn(atom, additiveSigns))
  )
    return false;
  const [first] = content;
  const isDomain =
    /^\\(?:Omega|Gamma|partial|mathbb)/.test(first?.text ?? '') ||
    (first?.kind === 'fence' && first.content.some(isComma));
  return (
    isDomain ||
    (first?.kind === 'number' && isComma(content[1])) ||
    (sup[0]!.text === '1' && isUsually(first?.text ?? '', 'set'))
  );
}

/** A letter or a name, with its scripts and, if it is a function, its arguments. */
export function parseLetter(cursor: Cursor, name: string): Node {
  const letter = cursor.take();
  const fence = cursor.peek();
  // Most letters stand bare, and only a few act on what follows without brackets.
  if (letter.kind === 'symbol' && fence?.kind !== 'fence' && !letter.sub && name.length === 1 && !'DfF'.includes(name))
    return withSuperscript(cursor, parseName(cursor, letter, name), letter);
  const isRound = isFence(fence, '( )');
  const isSquare = isFence(fence, '[ ]');
  const isOverloaded = name === '\\Gamma' && isRound && fence!.content.some(isComma);
  const known = letter.sub || letter.primes > 0 || isOverloaded ? undefined : functionSymbols.get(name);
  if (known && (isRound || ((isSquare || isFence(fence, '\\{ \\}')) && name.startsWith('\\mathbb'))))
    return parseKnownSymbol(cursor, letter, known);

  if (isRound && isFunctionSpace(letter, fence!))
    return applyTo(
      cursor,
      cover('operator', `^{${spellAtoms(letter.sup!)}}`, [parseName(cursor, letter, name, true)], letter),
    );

  const juxtaposition = juxtapositionOf(letter, fence, cursor.parsing);
  const base = parseName(cursor, letter, name, juxtaposition !== 'product');
  const raised = withSuperscript(cursor, base, letter);
  if (
    juxtaposition === 'product' &&
    takesBareArgument(cursor, letter) &&
    (!startsOperator(cursor) || name === '\\mathbb{E}')
  ) {
    const argument = parseBareArgument(cursor, known ?? '');
    return known && !letter.sup ? cover('function', known, [argument], letter) : cover('call', '', [raised, argument]);
  }
  if (juxtaposition === 'product')
    return holdsColumn(letter, fence) ? cover('call', '', [raised, parseColumn(cursor)]) : raised;
  // f^2(x) is a square, but f^{-1}(x) is another function.
  const isPower =
    raised.op === 'pow' && raised.exponent.op === 'number' && !fence!.sup && !isSpatialDelta(letter, fence!.content);
  const call = applyTo(cursor, isPower ? base : raised, juxtaposition === 'likely call' && !holdsOnlyArguments(fence!));
  return isPower ? cover('pow', '', [call, raised.exponent]) : call;
}
