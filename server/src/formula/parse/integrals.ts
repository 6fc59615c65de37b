import { isSign, isSignIn, type Atom } from '../atoms/atom';
import { kindOfName } from '../kinds';
import { integralSigns } from '../notation/calculus';
import { additiveSigns, Level, productSigns } from '../notation/operators';
import { letterOf } from '../parts';
import { breadthFirst, contains, isOp, makeNode, mapOperands, withArgs, withName, type Node } from '../tree';
import { freeVariables } from '../variables';
import { missingBody } from './bigOperators';
import { blankAt, cover, implied, type Cursor } from './cursor';
import { isLeibniz, parseDifferentiated, startsDifferential } from './derivatives';
import { nextLevel, parseAtoms, parseExpression } from './expression';
import { parseProduct, startsFactor } from './product';
import { parseScript } from './scripts';
import { isDifferentialSign, isVariableAtom } from './usage';

function atDifferential(cursor: Cursor): boolean {
  return startsDifferential(cursor) && !isSign(cursor.peek(), '\\partial') && !cursor.peek()!.sup;
}

function hasDifferentialAbove(atom: Atom): boolean {
  if (atom.kind !== 'construct' || atom.text !== '\\frac' || isLeibniz(atom)) return false;
  const above = atom.content;
  return isDifferentialSign(above.at(-2)) && isVariableAtom(above.at(-1));
}

/** Where the differential that ends this integral stands, passing over those of the integrals inside it. */
function findDifferential(cursor: Cursor): number | undefined {
  const from = cursor.position;
  let inner = 0;
  let found: number | undefined;
  for (let atom = cursor.peek(); atom && found === undefined; atom = cursor.atoms[++cursor.position]) {
    const level = nextLevel(cursor);
    if (level > 0 && level < Level.union) break;
    if (isSignIn(atom, integralSigns)) {
      if (cursor.position > from + 1 && isSignIn(cursor.peek(-1), additiveSigns)) break;
      inner += integralSigns.get(atom.text)!;
    } else if (hasDifferentialAbove(atom)) {
      if (inner-- === 0) break;
    } else if (atDifferential(cursor) && inner-- === 0) {
      // The measure `\prod_i dx_i` stays in the body.
      if (isSign(cursor.peek(2), '/') || isSign(cursor.peek(-1), '\\prod')) break;
      found = cursor.position;
    }
  }
  cursor.position = from;
  return found;
}

/** Takes the differential out of a product or a numerator. */
function extractDifferential(node: Node): { body: Node; variable: Node } | undefined {
  if (isOp(node, 'differential', 'd')) return { body: implied(1, node.start), variable: node.operand };
  // An integral may be over a square, as `\int\frac{dq^2}{q^2}` is.
  if (node.op === 'pow' && isOp(node.base, 'differential', 'd'))
    return { body: implied(1, node.start), variable: cover('pow', '', [node.base.operand, node.exponent]) };
  const places = node.op === 'mul' ? node.args.length : node.op === 'div' || node.op === 'neg' ? 1 : 0;
  for (let i = places - 1; i >= 0; i--) {
    const found = extractDifferential(node.args[i]!);
    if (!found) continue;
    const args =
      node.op === 'mul' && node.args[i]!.op === 'differential'
        ? node.args.toSpliced(i, 1)
        : node.args.with(i, found.body);
    return { body: node.op === 'mul' && args.length === 1 ? args[0]! : withArgs(node, args), variable: found.variable };
  }
  return undefined;
}

/** Whether `P dx` goes on as `+ Q dy`, in one line integral. */
function continuesAsForm(cursor: Cursor, differential: number): boolean {
  const from = cursor.position;
  cursor.position = differential + 2;
  const continues =
    isSignIn(cursor.peek(), additiveSigns) &&
    cursor.atoms[cursor.position++] &&
    !isSignIn(cursor.peek(), integralSigns) &&
    findDifferential(cursor) !== undefined;
  cursor.position = from;
  return continues === true;
}

function parseIntegrand(cursor: Cursor, sign: Atom): { body: Node; variables: Node[] } {
  const count = integralSigns.get(sign.text)!;
  const from = cursor.position;
  const end = findDifferential(cursor);
  if (end !== undefined && sign.sub && !sign.sup && continuesAsForm(cursor, end))
    return { body: parseExpression(cursor, Level.sum), variables: [] };
  const isDotted = end !== undefined && isSignIn(cursor.atoms[end - 1], productSigns);
  if (end === undefined || isDotted) {
    const body =
      cursor.peek() && (startsFactor(cursor) || nextLevel(cursor) === Level.sum)
        ? parseProduct(cursor)
        : missingBody(cursor, sign);
    const found = count === 1 ? extractDifferential(body) : undefined;
    return found ? { body: found.body, variables: [found.variable] } : { body, variables: [] };
  }
  const written = end > from ? parseAtoms(cursor.atoms.slice(from, end), cursor.parsing, sign) : undefined;
  const variables: Node[] = [];
  // One sign over a region stands for as many integrals as it has differentials.
  for (cursor.position = end; (variables.length < count || !sign.sup) && atDifferential(cursor);) {
    cursor.take();
    const { operand, raised } = parseDifferentiated(cursor);
    variables.push(raised ? cover('pow', '', [operand, parseScript(cursor, raised.sup!, raised)]) : operand);
  }
  // Physicists write the differential first.
  const follows = startsFactor(cursor) && !atDifferential(cursor);
  return { body: written ?? (follows ? parseProduct(cursor) : implied(1, sign.end)), variables };
}

/** The body, the variable and the region of `\int d^3x\, f`. The variable is the bold letter, if the body has that. */
function overVolume(written: Node, region: Node): Node[] | undefined {
  const element = breadthFirst(written).find(
    (node) => isOp(node, 'operator', 'd^') && letterOf(node.right).op === 'symbol',
  );
  if (!element) return undefined;
  const without = (node: Node): Node => {
    if (node === element) return implied(1, node.start);
    const factors = node.op === 'mul' ? node.args.filter((factor) => factor !== element) : node.args;
    if (factors.length < node.args.length) return factors.length === 1 ? factors[0]! : withArgs(node, factors);
    return /^(?:mul|div|neg)$/.test(node.op) ? mapOperands(node, without) : node;
  };
  const body = without(written);
  if (body === written) return undefined;
  const bold = freeVariables(body).find(
    (name) => kindOfName(name) === 'vector' && name.replace(/^\\\w+\{(\w)\}/, '$1') === element.right.name,
  );
  const space = makeNode(
    'pow',
    '',
    [makeNode('constant', '\\mathbb{R}', [], blankAt(element.start)), element.left],
    element.left,
  );
  return [body, bold ? withName(element.right, bold) : element.right, region.op === 'blank' ? space : region];
}

export function parseIntegral(cursor: Cursor): Node {
  const from = cursor.position;
  const sign = cursor.take();
  const none = blankAt(sign.end);
  const bounds = [sign.sub, sign.sup].map((script) => (script ? parseScript(cursor, script, sign) : none));
  cursor.parsing.integrals++;
  const { body, variables } = parseIntegrand(cursor, sign);
  cursor.parsing.integrals--;
  const volume =
    variables.length === 0 && sign.text === '\\int' && !sign.sup ? overVolume(body, bounds[0]!) : undefined;
  if (volume) return cursor.node('integral', sign.text, [...volume, none], from);
  // A barred sign is a mean or a principal value, and no plain integral.
  const isBarred = sign.text === '\\fint';
  if (isBarred || variables.length < integralSigns.get(sign.text)!) {
    // A surface, line or volume element that names no variable stays in the body.
    const elements = variables.map((variable) => cover('differential', 'd', [variable]));
    const isPlain =
      integralSigns.get(sign.text) === 1 && !contains(body, (node) => node.op === 'differential' || node.name === 'd^');
    if (isPlain && !isBarred) return cursor.node('integral', sign.text, [body, none, ...bounds], from);
    return cursor.node(
      'bigOperator',
      sign.text,
      [elements.length > 0 ? cover('mul', '', [body, ...elements]) : body, ...bounds],
      from,
    );
  }
  const name = sign.text.startsWith('\\o') ? '\\oint' : '\\int';
  // A region is that of all the variables together, and a pair of bounds is each one's.
  const boundsOf = (i: number): Node[] => (sign.sup || i === variables.length - 1 ? bounds : [none, none]);
  return variables.reduce(
    (inner, variable, i) => cursor.node('integral', name, [inner, variable, ...boundsOf(i)], from),
    body,
  );
}
