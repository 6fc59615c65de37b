import { changed, hasScripts, isFence, isSign, type Atom } from '../atoms/atom';
import { isUsually } from '../letters/conventions';
import { newtonDots } from '../notation/calculus';
import { makeNode, type Node } from '../tree';
import { holdsOnlyArguments, holdsPlace, holdsPoint } from './callOrProduct';
import { applyTo } from './calls';
import { blankAt, cover, Cursor, implied } from './cursor';
import { parseAtoms } from './expression';
import { parseFactor } from './factor';
import { isBigSign } from './functions';
import { parseRun, startsFactor } from './product';
import { parseName, parseScript, withScripts, withSuperscript } from './scripts';
import { isDifferentialSign, isVariableAtom, startsIncrement } from './usage';

function nameOf(sign: Atom): string {
  return sign.text === '\\partial' ? '\\partial' : 'd';
}

/** A plain d is a variable where it also stands alone, or is the fourth of the coefficients a, b, c, d. */
export function startsDifferential(cursor: Cursor, offset = 0): boolean {
  const sign = cursor.peek(offset);
  if (!isDifferentialSign(sign) || sign!.primes > 0) return false;
  const next = cursor.peek(offset + 1);
  if (sign!.text !== 'd') return next !== undefined && (next.kind !== 'sign' || isSign(next, '\\partial'));
  if (!isVariableAtom(next) || next!.spaceBefore === 'thin') return false;
  const { bare } = cursor.parsing.usage;
  if (cursor.parsing.integrals > 0) return true;
  return (
    !bare.has('d') &&
    !(bare.has('c') && (bare.has('a') || bare.has('b'))) &&
    next!.text !== '\\pi' &&
    next!.text !== 'e'
  );
}

/** What follows a d, without the power of `dx^2`. */
export function parseDifferentiated(cursor: Cursor): { operand: Node; raised?: Atom } {
  const atom = cursor.peek()!;
  const isCalled =
    isFence(cursor.peek(1), '( )') && (holdsPoint(cursor.peek(1)!) || holdsOnlyArguments(cursor.peek(1)!));
  if (atom.kind !== 'symbol' || isCalled || startsIncrement(atom, cursor.peek(1)))
    return { operand: parseFactor(cursor) };
  const name = parseName(cursor, cursor.take(), atom.text, true);
  const isPower = atom.sup?.every(
    (each) => each.kind === 'number' || isUsually(each.text, 'order') || isSign(each, '+') || isSign(each, '-'),
  );
  return isPower ? { operand: name, raised: atom } : { operand: withSuperscript(cursor, name, atom) };
}

/** What `\frac{d}{dx}` acts on: a bracket alone if one follows, else the factors up to the next operator. */
function parseBody(cursor: Cursor, reach: 'run' | 'unspaced run' | 'factor' = 'run'): Node {
  if (!startsFactor(cursor)) return cursor.blank();
  const from = cursor.position;
  const isBracketed =
    (isFence(cursor.peek(), '( )') || isFence(cursor.peek(), '[ ]') || isFence(cursor.peek(), '\\{ \\}')) &&
    !hasScripts(cursor.peek()!);
  if (isBracketed && (reach === 'factor' || !isFence(cursor.peek(1), '( )')) && !isSign(cursor.peek(1), '/')) {
    const fence = cursor.take();
    return cover('group', '', [parseAtoms(fence.content, cursor.parsing, fence)], fence);
  }
  const continues = (): boolean =>
    reach !== 'factor' &&
    (reach === 'run' || cursor.peek()!.spaceBefore !== 'thin') &&
    !startsDifferential(cursor) &&
    !isLeibniz(cursor.peek()!) &&
    !isBigSign(cursor.peek());
  const body = parseRun(cursor, continues);
  if (!isSign(cursor.peek(), '/')) return body;
  cursor.take();
  return cursor.node('div', '', [body, parseRun(cursor, continues)], from);
}

export function parseDifferential(cursor: Cursor): Node {
  const from = cursor.position;
  const sign = cursor.take();
  const order = sign.sup && parseScript(cursor, sign.sup, sign);
  if (
    sign.sub?.every(
      (atom) => atom.kind === 'number' || isUsually(atom.text, 'index') || isUsually(atom.text, 'tensor index'),
    )
  ) {
    const operator = withScripts(
      cursor,
      makeNode('constant', sign.text, undefined, { start: sign.start, end: sign.nucleusEnd }),
      sign,
    );
    // In index notation a derivative acts on the next factor alone.
    const body = parseBody(cursor, 'factor');
    return body.op === 'blank' ? operator : cursor.node('call', '', [operator, body], from);
  }
  // `\partial_D\Omega` is a part of a boundary.
  if (sign.sub && isUsually(sign.sub[0]!.text, 'capital') && cursor.peek()?.text === '\\Omega') {
    const region = cursor.node(
      'index',
      '',
      [parseDifferentiated(cursor).operand, parseScript(cursor, sign.sub, sign)],
      from,
    );
    return cursor.node('differential', nameOf(sign), [region], from);
  }
  if (sign.sub) {
    const letters = sign.sub.every((atom) => atom.kind === 'symbol') ? sign.sub.map((atom) => [atom]) : [sign.sub];
    const variables = letters.flatMap((letter) => [parseScript(cursor, letter, sign), order ?? implied(1, sign.end)]);
    return cursor.node(
      'derivative',
      '\\partial',
      [parseBody(cursor, isUsually(sign.sub[0]!.text, 'Greek index') ? 'factor' : 'unspaced run'), ...variables],
      from,
    );
  }
  if (!startsFactor(cursor)) return withScripts(cursor, makeNode('symbol', sign.text, undefined, sign), sign);
  const { operand, raised } = parseDifferentiated(cursor);
  const node = order
    ? cursor.node('operator', `${nameOf(sign)}^`, [order, operand], from)
    : cursor.node('differential', nameOf(sign), [operand], from);
  return raised ? withSuperscript(cursor, node, raised) : node;
}

/** `\frac{Du}{Dt}` */
function isMaterial([above]: readonly Atom[], [below, time, more]: readonly Atom[]): boolean {
  return (
    /^(?:D|\\mathrm\{D\})$/.test(above?.text ?? '') &&
    below?.text === above!.text &&
    time?.text === 't' &&
    !more &&
    ![above!, below, time].some(hasScripts)
  );
}

export function isLeibniz(atom: Atom): boolean {
  if (atom.kind !== 'construct' || atom.text !== '\\frac') return false;
  const [above, below] = atom.args as [Atom[], Atom[]];
  if (isMaterial(above, below)) return true;
  if (!isDifferentialSign(above[0]) || !isDifferentialSign(below[0]) || below.length < 2) return false;
  if (below[1]!.kind === 'number') return false;
  return !above[0]!.sub && !below[0]!.sub && below.every((each) => each.kind !== 'sign' || isSign(each, '\\partial'));
}

/** The variables and orders under the bar of a derivative. One of the first order may be by a power, as `d\sigma/dQ^2` is. */
function parseVariables(cursor: Cursor, isFirstOrder: boolean): Node[] {
  const variables: Node[] = [];
  while (cursor.peek()) {
    const sign = isDifferentialSign(cursor.peek()) && cursor.peek(1) ? cursor.take() : undefined;
    if (!sign) cursor.complain('a derivative has something other than differentials under its bar');
    const { operand, raised = sign } = parseDifferentiated(cursor);
    if (isFirstOrder && raised?.sup && raised !== sign) {
      variables.push(withSuperscript(cursor, operand, raised), implied(1, raised.end));
      continue;
    }
    if (isFirstOrder && cursor.peek() && !cursor.atoms.slice(1).some(isDifferentialSign))
      return [parseAtoms(cursor.atoms.slice(1), cursor.parsing, operand), implied(1, cursor.atoms.at(-1)!.end)];
    variables.push(operand, raised?.sup ? parseScript(cursor, raised.sup, raised) : implied(1, operand.end));
  }
  return variables;
}

export function isAtPoint(fence: Atom | undefined): boolean {
  if (!isFence(fence, '( )') || fence!.spaceBefore === 'thin') return false;
  return holdsOnlyArguments(fence!) || holdsPoint(fence!) || fence!.spaceBefore === 'negative';
}

/** `\frac{dy}{dx}`, perhaps at a point, and `\frac{d}{dx}` with what it acts on. */
export function parseLeibniz(cursor: Cursor): Node {
  const from = cursor.position;
  const fraction = cursor.take();
  const [[sign, ...above], below] = fraction.args as [Atom[], Atom[]];
  const followsFlow = isMaterial([sign!], below);
  const variables = followsFlow
    ? [parseAtoms(below.slice(1), cursor.parsing, fraction), implied(1, fraction.end)]
    : parseVariables(new Cursor(below, cursor.parsing, fraction), !sign!.sup && above.length > 0);
  const body =
    above.length > 0
      ? parseAtoms(above, cursor.parsing, fraction)
      : hasScripts(fraction)
        ? blankAt(fraction.end)
        : parseBody(cursor);
  const derivative = withScripts(
    cursor,
    cursor.node('derivative', followsFlow ? 'D' : nameOf(sign!), [body, ...variables], from),
    fraction,
  );
  const next = cursor.peek();
  const isOfFunction = above.length === 1 && isUsually(above[0]!.text, 'function');
  const isPlaced = isOfFunction && isFence(next, '( )') && next!.spaceBefore !== 'thin' && holdsPlace(next!);
  return isPlaced || (above.length > 0 && isAtPoint(next)) ? applyTo(cursor, derivative) : derivative;
}

/** `dy/dx` and `d^2y/dx^2` on one line. */
export function leibnizQuotient(quotient: Node): Node {
  const [above, below] = quotient.args as [Node, Node];
  if (
    below.op === 'mul' &&
    below.args.map(({ name }) => name).join() === 'D,t' &&
    (above.op === 'mul' ? above.first : above).name === 'D' &&
    above.args.length <= 2
  )
    return cover(
      'derivative',
      'D',
      [above.args[1] ?? blankAt(above.end), below.second, implied(1, below.end)],
      quotient,
    );
  if (above.op === 'mul' && above.args.at(-1)!.op === 'differential') {
    const last = leibnizQuotient(cover('div', '', [above.args.at(-1)!, below]));
    return last.op === 'derivative' ? cover('mul', '', [...above.args.slice(0, -1), last], quotient) : quotient;
  }
  const [differential, order] = below.op === 'pow' ? (below.args as [Node, Node]) : [below, implied(1, below.end)];
  if (differential.op !== 'differential') return quotient;
  const isBare = above.op === 'symbol' && ['d', '\\mathrm{d}', '\\partial'].includes(above.name);
  const isDifferential =
    above.op === 'differential' || (above.op === 'operator' && above.name === `${differential.name}^`);
  if (!isBare && !isDifferential) return quotient;
  if (above.op === 'differential' && below.op === 'pow') {
    const power = cover('pow', '', [differential.operand, order]);
    return cover('derivative', differential.name, [above.operand, power, implied(1, below.end)], quotient);
  }
  return cover(
    'derivative',
    differential.name,
    [isBare ? blankAt(above.end) : above.args.at(-1)!, differential.operand, order],
    quotient,
  );
}

/** `\dot{x}_1(t)` differentiates `x_1(t)` by time. */
export function parseNewton(cursor: Cursor): Node {
  const from = cursor.position;
  const dotted = cursor.take();
  const { content } = dotted;
  const isLetter = content.length === 1 && content[0]!.kind === 'symbol' && !content[0]!.sub;
  const letter = isLetter && dotted.sub ? [changed(content[0]!, { sub: dotted.sub, subEnd: dotted.subEnd })] : content;
  const time = makeNode('symbol', 't', undefined, blankAt(dotted.end));
  const byTime = (body: Node): Node =>
    cursor.node('derivative', 'd', [body, time, implied(newtonDots.get(dotted.text)!, dotted.end)], from);
  const body = parseAtoms(letter, cursor.parsing, dotted);
  const rest = changed(dotted, { sub: isLetter ? undefined : dotted.sub });
  const fence = cursor.peek();
  if (!isAtPoint(fence) || fence!.sup) return withScripts(cursor, byTime(body), rest);
  const isAtTime = fence!.content.length === 1 && fence!.content[0]!.text === 't' && !hasScripts(fence!.content[0]!);
  return withScripts(cursor, isAtTime ? byTime(applyTo(cursor, body)) : applyTo(cursor, byTime(body)), rest);
}
