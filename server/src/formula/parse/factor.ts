import type { Span } from '../../tex/token';
import { hasScripts, isFence, isSign, isSignIn, type Atom } from '../atoms/atom';
import { kindOf } from '../kinds';
import { bigOperatorWords, integralSigns, newtonDots } from '../notation/calculus';
import { postfixFunctions } from '../notation/functions';
import { closerOf, closers, Level, quantifiers } from '../notation/operators';
import { phraseWords } from '../notation/prose';
import { accents } from '../notation/symbols';
import { joinSpans } from '../spans';
import { contains, makeNode, withArgs, type Node } from '../tree';
import { parseBigOperator } from './bigOperators';
import { applyTo, parseLetter } from './calls';
import { blankAt, cover, implied, type Cursor } from './cursor';
import { isAtPoint, isLeibniz, parseDifferential, parseLeibniz, parseNewton, startsDifferential } from './derivatives';
import { columnOf, parseEnvironment } from './environments';
import { parseAtoms, parseExpression } from './expression';
import { parseFence } from './fences';
import { isBigSign, isOperatorWord, parseFunction, parseNabla } from './functions';
import { parseIntegral } from './integrals';
import { parseRun, startsFactor } from './product';
import { parseScript, withScripts } from './scripts';
import { startsIncrement } from './usage';

function isComplex(node: Node): boolean {
  return contains(node, (part) => part.args.length === 0 && ['i', '\\mathrm{i}', 'z', 'w'].includes(part.name));
}

/** `\binom` is also a quick way to set a column, as a vector in an entry shows. */
function stacked(entries: readonly Node[], span: Span): Node {
  const areNumbers = !entries.some((entry) => contains(entry, (part) => kindOf(part) !== 'scalar'));
  return areNumbers ? cover('function', 'binom', entries, span) : columnOf(entries, span);
}

function constructNode(cursor: Cursor, atom: Atom): Node {
  const span = { start: atom.start, end: atom.nucleusEnd };
  const parse = (arg: readonly Atom[]): Node => parseAtoms(arg, cursor.parsing, atom);
  const { 0: first, 1: second } = atom.args as [Atom[], Atom[]];
  switch (atom.text) {
    case '\\frac':
      return cover('div', '', [parse(first), parse(second)], span);
    case '\\binom':
      return stacked([parse(first), parse(second)], span);
    case '\\sqrt':
      return cover('root', '', [parse(first), second.length > 0 ? parse(second) : implied(2, span.end)], span);
    case '\\overset':
    case '\\underset':
      return cover(
        'operator',
        atom.text,
        [first.length > 0 ? parseScript(cursor, first, atom) : blankAt(atom.start), parse(second)],
        span,
      );
  }
  const args = atom.args.map(parse);
  if (!accents.has(atom.text))
    return cover('call', '', [makeNode('symbol', atom.text, undefined, span), ...args], span);
  if (atom.text === '\\underline') return cover('group', '', args, span);
  return atom.text === '\\bar' && isComplex(args[0]!)
    ? cover('function', 'conj', args, span)
    : cover('operator', atom.text, args, span);
}

function parseConstruct(cursor: Cursor, atom: Atom): Node {
  if (isLeibniz(atom)) return parseLeibniz(cursor);
  if (newtonDots.has(atom.text)) return parseNewton(cursor);
  const node = withScripts(cursor, constructNode(cursor, cursor.take()), atom);
  return node.op === 'operator' && isAtPoint(cursor.peek()) ? applyTo(cursor, node) : node;
}

function parseWord(cursor: Cursor, word: Atom): Node {
  const next = cursor.peek(1);
  if (word.text === 'arg' && !word.sub && (next?.text === 'max' || next?.text === 'min')) {
    cursor.take();
    const { name, args } = parseBigOperator(cursor);
    return cover('bigOperator', `\\arg${name.slice(1)}`, args, word);
  }
  if (phraseWords.has(word.text) && !hasScripts(word) && cursor.atoms.length > 1)
    return makeNode('text', word.text, undefined, cursor.take());
  const takesArguments = (word.text === 'max' || word.text === 'min') && !word.sub;
  if (bigOperatorWords.has(word.text) && !takesArguments) return parseBigOperator(cursor);
  return isOperatorWord(word) ? parseFunction(cursor) : parseLetter(cursor, `\\mathrm{${word.text}}`);
}

/** Scripts before a letter, as on an isotope. */
function parsePrescripts(cursor: Cursor): Node {
  const from = cursor.position;
  const bearer = cursor.take();
  const scripts = [bearer.sup, bearer.sub].map((script) =>
    script ? parseScript(cursor, script, bearer) : blankAt(bearer.end),
  );
  return cursor.node(
    'operator',
    '\\prescript',
    [...scripts, startsFactor(cursor) ? parseFactor(cursor) : cursor.blank()],
    from,
  );
}

function parseAbstraction(cursor: Cursor): Node {
  const from = cursor.position;
  // As a side of a chain it ends where the chain goes on.
  const level = from > 0 && isSign(cursor.peek(-1), '=') ? Level.union : Level.relation;
  const sign = cursor.take();
  const variable = parseAtoms(sign.sub!, cursor.parsing, sign);
  return cursor.node('operator', '\\lambda', [variable, parseExpression(cursor, level)], from);
}

function parseSign(cursor: Cursor, atom: Atom): Node {
  const from = cursor.position;
  if (isSignIn(atom, integralSigns)) return parseIntegral(cursor);
  if (isBigSign(atom)) return parseBigOperator(cursor);
  if (atom.text === '\\nabla') return parseNabla(cursor);
  if (atom.text === '\\partial') return parseDifferential(cursor);
  if (atom.text === '\\lambda') return parseAbstraction(cursor);
  if (quantifiers.has(atom.text)) return parseExpression(cursor, Level.implication);
  cursor.take();
  if (atom.text === '\\neg' || atom.text === '\\#') return cursor.node('operator', atom.text, [parseRun(cursor)], from);
  const isBracket = closerOf.has(atom.text) || closers.has(atom.text);
  cursor.complain(isBracket ? `the bracket ${atom.text} has no partner` : `${atom.text} is out of place`);
  return cursor.node('fragment', atom.text, [], from);
}

/** `\Delta x` or `\delta x` is one quantity. */
function parseIncrement(cursor: Cursor): Node {
  const delta = cursor.take();
  const letter = cursor.peek()!;
  const node = parseLetter(cursor, letter.text[0] === '\\' ? delta.text + letter.text : `${delta.text} ${letter.text}`);
  const startingAtDelta = (part: Node): Node =>
    withArgs(
      part,
      part.args.map((arg, i) => (i === 0 ? startingAtDelta(arg) : arg)),
      joinSpans(delta, part),
    );
  return startingAtDelta(node);
}

/** A small delta is a variable where it also stands alone, or is the fourth of alpha, beta, gamma, delta. */
function isIncrement(cursor: Cursor, atom: Atom): boolean {
  if (!startsIncrement(atom, cursor.peek(1))) return false;
  const { bare } = cursor.parsing.usage;
  return atom.text === '\\Delta' || !(bare.has('\\delta') || bare.has('\\gamma'));
}

function parsePrimary(cursor: Cursor): Node {
  const atom = cursor.peek()!;
  switch (atom.kind) {
    case 'symbol':
      if (startsDifferential(cursor)) return parseDifferential(cursor);
      if (isIncrement(cursor, atom)) return parseIncrement(cursor);
      if (atom.text.length > 1 && /^\\mathfrak\{(?:Re|Im)\}$/.test(atom.text))
        return parseFunction(cursor, atom.text.slice(-3, -1));
      // Engineers write the imaginary unit as an upright j.
      return parseLetter(cursor, atom.text === '\\mathrm{j}' ? '\\mathrm{i}' : atom.text);
    case 'word':
      return parseWord(cursor, atom);
    case 'fence':
      return parseFence(cursor);
    case 'construct':
      return parseConstruct(cursor, atom);
    case 'environment':
      return withScripts(cursor, parseEnvironment(cursor, cursor.take()), atom);
    case 'empty':
      return parsePrescripts(cursor);
    case 'number':
    case 'text':
    case 'unit': {
      const leaf = makeNode(atom.kind, atom.text, undefined, { start: atom.start, end: atom.nucleusEnd });
      const node = withScripts(cursor, leaf, cursor.take());
      return atom.kind === 'text' && isFence(cursor.peek(), '( )') && cursor.peek()!.spaceBefore !== 'thin'
        ? applyTo(cursor, node)
        : node;
    }
    default:
      return parseSign(cursor, atom);
  }
}

/** One factor, with its scripts and any `!` or `%` after it. */
export function parseFactor(cursor: Cursor): Node {
  const from = cursor.position;
  const { depth } = cursor.parsing;
  cursor.descend();
  let node = parsePrimary(cursor);
  while (isSignIn(cursor.peek(), postfixFunctions)) {
    cursor.descend();
    let mark = cursor.take();
    const isDouble = isSign(mark, '!') && isSign(cursor.peek(), '!');
    if (isDouble) mark = cursor.take();
    const applied = isDouble
      ? cursor.node('operator', '!!', [node], from)
      : cursor.node('function', postfixFunctions.get(mark.text)!, [node], from);
    node = withScripts(cursor, applied, mark);
  }
  cursor.parsing.depth = depth;
  return node;
}
