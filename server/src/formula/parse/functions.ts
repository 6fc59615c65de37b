import { changed, hasScripts, isComma, isFence, isSign, isSignIn, type Atom } from '../atoms/atom';
import { kindOf, kindOfName } from '../kinds';
import { bigOperatorSigns, bigOperatorWords, integralSigns, seriesSigns } from '../notation/calculus';
import {
  functionWords,
  inverses,
  logarithms,
  operatorWords,
  takesWholeProduct,
  trigonometric,
} from '../notation/functions';
import { isOp, makeNode, type Node } from '../tree';
import { parseArguments, parseNeededArguments } from './calls';
import { cover, type Cursor } from './cursor';
import { startsDifferential } from './derivatives';
import { parseFactor } from './factor';
import { parseRun, startsFactor } from './product';
import { parseName, parseScript, withScripts, withSuperscript } from './scripts';

export function isOperatorWord(atom: Atom): boolean {
  return (
    atom.kind === 'word' &&
    (functionWords.has(atom.text) || operatorWords.has(atom.text) || bigOperatorWords.has(atom.text))
  );
}

export function isBigSign(atom: Atom | undefined): boolean {
  return isSignIn(atom, integralSigns) || isSignIn(atom, seriesSigns) || isSignIn(atom, bigOperatorSigns);
}

/** Whether what comes next takes operands of its own, and so ends an argument that has no brackets. */
export function startsOperator(cursor: Cursor): boolean {
  const atom = cursor.peek()!;
  return isOperatorWord(atom) || isBigSign(atom) || isSign(atom, '\\nabla') || startsDifferential(cursor);
}

/** The argument of `\sin 2\pi x` runs on over plain letters, and ends before `e^x`, a bracket, a space or a vector. */
function continuesArgument(cursor: Cursor, factors: readonly Node[]): boolean {
  const next = cursor.peek()!;
  const last = factors.at(-1)!;
  if (next.spaceBefore === 'thin' || startsOperator(cursor) || next.kind === 'word' || next.kind === 'text')
    return false;
  if (last.op === 'function' || last.op === 'call' || last.op === 'group') return false;
  const isCoefficient = factors.every(
    (factor) => factor.op === 'number' || factor.op === 'constant' || factor.op === 'div',
  );
  if (next.kind !== 'symbol') return isCoefficient ? last.op !== 'div' : next.kind === 'fence' && isGreek(last);
  if (next.text === '\\dots' || (next.text === 'e' && next.sup) || kindOfName(next.text) !== 'scalar') return false;
  return !isFence(cursor.peek(1), '( )') || (isCoefficient && last.op !== 'div') || next.text === '\\pi';
}

/** The real part of `\vec v e^{it}` and the trace of `\mathbf{AB}` are of all the letters in a row. */
function continuesProduct(cursor: Cursor): boolean {
  const next = cursor.peek()!;
  return next.kind === 'symbol' && next.spaceBefore !== 'thin' && !startsOperator(cursor);
}

function isGreek(node: Node): boolean {
  return node.name.startsWith('\\omega') || node.name === '\\pi';
}

export function parseBareArgument(cursor: Cursor, name: string): Node {
  const from = cursor.position;
  const argument = parseRun(
    cursor,
    (factors) => (takesWholeProduct.has(name) && continuesProduct(cursor)) || continuesArgument(cursor, factors),
  );
  // \sin \pi/2 halves the angle, while \sin x/x divides the sine.
  if (!trigonometric.has(name) || !isSign(cursor.peek(), '/') || cursor.peek(1)?.kind !== 'number') return argument;
  cursor.take();
  return cursor.node('div', '', [argument, parseFactor(cursor)], from);
}

function isMinusOne(sup: readonly Atom[] | undefined): boolean {
  return sup?.length === 2 && isSign(sup[0], '-') && sup[1]!.text === '1';
}

function isArgumentFence(fence: Atom | undefined, name: string): boolean {
  if (!isFence(fence, '( )') && !isFence(fence, '[ ]') && !isFence(fence, '\\{ \\}')) return false;
  // \ln(1+x)^2 is the logarithm of a square, and \det(A)^2 the square of a determinant.
  return !(logarithms.has(name) && fence!.sup && fence!.content.length > 1);
}

/** Without a space, the comma of `\arctan(0,5)` may be a decimal one. */
function holdsPair(fence: Atom | undefined): boolean {
  if (!isArgumentFence(fence, '') || fence!.content.filter(isComma).length !== 1) return false;
  const [whole, comma, part, more] = fence!.content;
  return more !== undefined || whole!.kind !== 'number' || part?.kind !== 'number' || part.start > comma!.end;
}

/** The word of a function. An arctangent of two arguments is `atan2`, whether a 2 follows it, stands below it or is left out. */
function takeWord(cursor: Cursor): Atom {
  const word = cursor.take();
  const name = functionWords.get(word.text);
  const isInverse = name === 'tan' && isMinusOne(word.sup);
  if (name !== 'arctan' && !isInverse) return word;
  const isTwo = (atom: Atom | undefined): boolean => atom?.kind === 'number' && atom.text === '2' && !hasScripts(atom);
  const isFollowed = isTwo(cursor.peek());
  if (!holdsPair(cursor.peek(isFollowed ? 1 : 0)) || (word.sub && !(word.sub.length === 1 && isTwo(word.sub[0]))))
    return word;
  if (isFollowed) cursor.take();
  return changed(word, { text: 'atan2', sub: undefined, sup: isInverse ? undefined : word.sup });
}

/** A function that is written as a word, such as `\sin^2 x`, `\log_2(n)` or `\ker f`. */
export function parseFunction(cursor: Cursor, spelling?: string): Node {
  const word = spelling ? changed(cursor.take(), { text: spelling }) : takeWord(cursor);
  const inverse = isMinusOne(word.sup) ? inverses.get(functionWords.get(word.text) ?? '') : undefined;
  const name = inverse ?? functionWords.get(word.text);
  const isIterated = word.sup?.length === 1 && isSign(word.sup[0], '*');
  const isPlain = word.primes === 0 && !isIterated && (!word.sub || name === 'log' || name === 'lg');
  const isKnown = name !== undefined && isPlain;
  const callee = isKnown ? undefined : parseName(cursor, word, `\\mathrm{${word.text}}`);
  if (!startsFactor(cursor) && !(isSign(cursor.peek(), '-') && cursor.peek(1) && isKnown)) {
    return withSuperscript(cursor, callee ?? parseName(cursor, word, `\\mathrm{${word.text}}`), word);
  }
  const fence = isArgumentFence(cursor.peek(), name ?? '') ? cursor.take() : undefined;
  const parseFenced = isKnown ? parseNeededArguments : parseArguments;
  const written = fence ? [...parseFenced(cursor, fence)] : [parseBareArgument(cursor, name ?? '')];
  // The brackets after a trace are those of a commutator too.
  const args = name === 'tr' && written.length === 2 ? [cover('list', fence!.text, written, fence)] : written;
  if (word.sub && !callee) args.push(parseScript(cursor, word.sub, word));
  else if (name === 'lg' && !callee) args.push(makeNode('number', '10', undefined, { start: word.end, end: word.end }));
  const span = { start: word.start, end: Math.max(word.end, fence?.nucleusEnd ?? 0) };
  if (callee && isIterated) {
    const call = cover('call', '', [withSuperscript(cursor, callee, word), ...args], span);
    return fence ? withScripts(cursor, call, fence) : call;
  }
  const applied = callee
    ? cover('call', '', [callee, ...args], span)
    : cover('function', name === 'lg' ? 'log' : name!, args, span);
  const raised = inverse ? applied : withSuperscript(cursor, applied, word);
  return fence ? withScripts(cursor, raised, fence) : raised;
}

/** No number has a divergence, so that of `\nabla \cdot \rho \mathbf u` runs on to the vector. */
function awaitsVector(cursor: Cursor, factors: readonly Node[]): boolean {
  const next = cursor.peek()!;
  const isVector =
    next.kind === 'symbol'
      ? kindOfName(next.text, cursor.parsing.symbols.traitsOf(next.text)) !== 'scalar'
      : isSign(next, '\\nabla');
  return (
    isVector &&
    next.spaceBefore !== 'thin' &&
    factors.every((factor) => factor.op === 'symbol' && kindOf(factor) === 'scalar')
  );
}

/** `\nabla f`, `\nabla \cdot F`, `\nabla \times F` and `\nabla^2 f`. */
export function parseNabla(cursor: Cursor): Node {
  const from = cursor.position;
  const nabla = cursor.take();
  const product = isSign(cursor.peek(), '\\cdot')
    ? 'divergence'
    : isSign(cursor.peek(), '\\times')
      ? 'curl'
      : undefined;
  if (product) cursor.take();
  const sign = makeNode('constant', '\\nabla', undefined, { start: nabla.start, end: nabla.nucleusEnd });
  if (!product && !startsFactor(cursor)) return withScripts(cursor, sign, nabla);
  // The gradient of a row vector is no use: x^T A x is differentiated whole.
  const operand = parseRun(cursor, (factors) =>
    isOp(factors[0], 'function', 'transpose') && factors[0]!.operand.op !== 'call'
      ? continuesProduct(cursor)
      : (factors.at(-1)!.op === 'div' && cursor.peek()!.kind !== 'sign') ||
        (product !== undefined && awaitsVector(cursor, factors)),
  );
  // In \nabla f(x)^T it is the gradient that is transposed.
  if (!product && !hasScripts(nabla) && isOp(operand, 'function', 'transpose') && operand.operand.op === 'call')
    return cursor.node('function', 'transpose', [cover('function', 'grad', operand.args, nabla)], from);
  const isSquared = nabla.sup?.length === 1 && nabla.sup[0]!.text === '2' && !product;
  if (!nabla.sub && nabla.primes === 0 && (!nabla.sup || isSquared)) {
    return cursor.node('function', product ?? (isSquared ? 'laplacian' : 'grad'), [operand], from);
  }
  const args = [withScripts(cursor, sign, nabla), operand];
  return product
    ? cursor.node('function', product === 'curl' ? 'cross' : 'dot', args, from)
    : cursor.node('call', '', args, from);
}
