import { changed, isSign, isSignIn, someAtom, type Atom } from '../atoms/atom';
import { isTyping } from '../binding';
import { approaches, seriesSigns } from '../notation/calculus';
import { additiveSigns, Level } from '../notation/operators';
import { setOf } from '../notation/table';
import { isOp, type Node } from '../tree';
import { blankAt, Cursor } from './cursor';
import { nextLevel, parseAtoms, parseExpression } from './expression';
import { isBigSign } from './functions';
import { parseProduct, startsFactor } from './product';
import { parseScript } from './scripts';

/** Products that bind less tightly than the factors of a term do. */
const productsOfTerms = setOf(String.raw`\otimes \odot \wedge \circ \star`);

function isBinder(atom: Atom): boolean {
  return isBigSign(atom) || (atom.kind === 'word' && atom.sub !== undefined && atom.text !== 'log');
}

function afterLooseProduct(term: readonly Atom[]): readonly Atom[] {
  const at = term.findIndex((atom) => isSignIn(atom, productsOfTerms));
  return at < 0 ? [] : term.slice(at);
}

/** The end of the last term that still uses a variable, since outside the operator it would mean nothing. */
function endOfScope(cursor: Cursor, variables: readonly string[]): number | undefined {
  const from = cursor.position;
  let end: number | undefined;
  let termStart = from;
  const isVariable = (atom: Atom): boolean => variables.includes(atom.text);
  const bindsAnew = (atom: Atom): boolean => isBinder(atom) && (!atom.sub || someAtom(atom.sub, isVariable));
  for (; ; cursor.position++) {
    const level = nextLevel(cursor);
    if (cursor.peek() && (level === 0 || level > Level.sum)) continue;
    const term = cursor.atoms.slice(termStart, cursor.position);
    // Of the first term, the operator has all that stands before such a product anyway.
    const rest = termStart > from ? term : afterLooseProduct(term);
    if (someAtom(rest, termStart > from ? isBinder : bindsAnew)) break;
    if (someAtom(rest, isVariable)) end = cursor.position;
    if (level !== Level.sum) break;
    termStart = cursor.position + 1;
  }
  cursor.position = from;
  return end;
}

/** A word such as `\max` or `\sup` without limits may be the name of a value or of the operation. */
export function missingBody(cursor: Cursor, sign: Atom): Node {
  const name = sign.kind === 'word' ? `\\${sign.text}` : sign.text;
  if (sign.kind !== 'word' || sign.sub) cursor.complain(`${name} has nothing to act on`);
  return cursor.blank();
}

function parseBody(cursor: Cursor, sign: Atom, variable: Node): Node {
  const from = cursor.position;
  if (!startsFactor(cursor) && !isSignIn(cursor.peek(), additiveSigns)) return missingBody(cursor, sign);
  const names = (variable.op === 'list' ? variable.args : [variable])
    .filter(({ op }) => op === 'symbol')
    .map(({ name }) => name);
  const end = names.length > 0 ? endOfScope(cursor, names) : undefined;
  if (end === undefined) return parseProduct(cursor);
  cursor.position = end;
  return parseAtoms(cursor.atoms.slice(from, end), cursor.parsing, sign);
}

/** The body of a dependent type runs on over relations, up to the next row of a chain. */
function parseTypedBody(cursor: Cursor): Node {
  const end = cursor.atoms.findIndex((atom, i) => i > cursor.position && atom.spaceBefore === 'row');
  if (end < 0) return parseExpression(cursor, Level.relation);
  const row = new Cursor(cursor.atoms.slice(cursor.position, end), cursor.parsing, cursor.peek()!);
  const body = parseExpression(row, Level.relation);
  cursor.position += row.position;
  return body;
}

/** The rows of a `\substack` are a list. */
function parseUnder(cursor: Cursor, under: readonly Atom[], sign: Atom): Node {
  const rows = under.length === 1 && under[0]!.kind === 'environment' ? under[0]!.content : under;
  const listed = rows.map((atom): Atom => (atom.kind === 'break' ? changed(atom, { kind: 'sign', text: ',' }) : atom));
  return parseScript(cursor, listed, sign);
}

/** The side of `0^+` or `0+`, and the atoms without it. */
function splitSide(under: readonly Atom[]): [side: string, rest: readonly Atom[]] {
  const last = under.at(-1)!;
  const isSide = (atom?: Atom): boolean => isSign(atom, '+') || isSign(atom, '-');
  if (isSide(last) && under.length > 1) return [last.text, under.slice(0, -1)];
  if (last.sup?.length === 1 && isSide(last.sup[0]))
    return [last.sup[0]!.text, under.with(-1, changed(last, { sup: undefined }))];
  return ['', under];
}

/** A sum, a product, a limit, or another operator with limits. */
export function parseBigOperator(cursor: Cursor): Node {
  const from = cursor.position;
  const sign = cursor.take();
  const none = blankAt(sign.end);
  // A prime, also in `\sum_k{}'`, leaves out or halves some terms.
  const bearer = cursor.peek();
  const hasLatePrime = bearer?.kind === 'empty' && bearer.primes > 0 && !bearer.sub && !bearer.sup;
  const primes = sign.kind === 'sign' ? "'".repeat(hasLatePrime ? cursor.take().primes : sign.primes) : '';
  const [side, written] = sign.sub && sign.text === 'lim' ? splitSide(sign.sub) : ['', sign.sub];
  const under = written ? parseUnder(cursor, written, sign) : none;
  const over = sign.sup ? parseScript(cursor, sign.sup, sign) : none;
  const [variable, start] = under.op === 'relation' ? under.args : [under];
  const isNamed =
    variable!.op === 'symbol' || variable!.op === 'index' || variable!.op === 'mul' || variable!.op === 'prime';

  if (sign.text === 'lim' && under.op === 'relation' && approaches.has(under.name) && isNamed) {
    const body = parseBody(cursor, sign, variable!);
    return cursor.node('limit', side || approaches.get(under.name)!, [body, variable!, start!], from);
  }
  const body = isTyping(under) && cursor.peek() ? parseTypedBody(cursor) : parseBody(cursor, sign, variable!);
  const isCounted =
    under.op === 'blank' || (variable!.op === 'symbol' && (under === variable || isOp(under, 'relation', '=')));
  if (isSignIn(sign, seriesSigns) && isCounted && !primes)
    return cursor.node('series', sign.text, [body, variable!, start ?? none, over], from);
  return cursor.node(
    'bigOperator',
    sign.kind === 'word' ? `\\${sign.text}` : sign.text + primes,
    [body, under, over],
    from,
  );
}
