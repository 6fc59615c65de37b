import { boundVariable } from '../binding';
import { kindOf } from '../kinds';
import { labelledIn, letterOf, plainLetter } from '../parts';
import { contains, type Node } from '../tree';
import { isUsually } from './conventions';

/** Letters that are notation, and no quantities: they may stand on one side of an identity alone. */
export function isNotation(node: Node): boolean {
  const { op, args } = node;
  if (op === 'call')
    return (
      isUsually(letterOf(node.callee).name, 'name') || /^(?:[HI]|\\delta|D_\{KL\})$/.test(letterOf(node.callee).name)
    );
  const letter =
    op === 'index'
      ? node.base
      : op === 'operator'
        ? (labelledIn(node.base)?.letter ?? node.base)
        : labelledIn(node)?.letter;
  const indices = op === 'index' ? args.length - 1 : op === 'operator' ? 2 : (labelledIn(node)?.marks.length ?? 0);
  return (
    letter !== undefined &&
    indices > 1 &&
    (isUsually(letter.name, 'special tensor') || isUsually(letter.name, 'metric'))
  );
}

const researchFunctions =
  /^(?:expectation|variance|covariance|probability|bigO|adjoint|transpose|tr|det|conj|re|im|grad|divergence|curl|laplacian)$/;

function isOfResearch(node: Node): boolean {
  const { op, name } = node;
  if (op === 'function') return researchFunctions.test(name);
  if (op === 'operator') return /^(?:\\(?:ket|bra|mid|otimes|partial\^)|\^\{[\\*])/.test(name);
  if (op === 'symbol')
    return (kindOf(node) !== 'scalar' && kindOf(node) !== 'vector') || (name.length > 6 && isNotation(node));
  return (
    (op === 'index' && (node.args.length > 2 || node.base.op === 'constant')) ||
    (op === 'series' && contains(node.body, (part) => part.op === 'index')) ||
    (op === 'call' && isNotation(node)) ||
    (op === 'bigOperator' && name === '\\sum')
  );
}

/** Whether a side has matrices, tensors, fields, chance, operators, families or remainders in it. */
export function hasResearchNotation(side: Node): boolean {
  return contains(side, isOfResearch);
}

/** The quantities of a side: its letters without their indices, accents for conjugates and means, and notation. */
export function quantitiesOf(side: Node): string[] {
  const visit = (node: Node): string[] => {
    if (node.name === 'bigO' || isConstantWord(node) || isUsually(node.name, 'identity')) return [];
    if (isNotation(node)) return node.op === 'call' ? node.args.slice(1).flatMap(visit) : [];
    if (node.op === 'index') return visit(node.base);
    if (node.name === '\\partial^') return visit(node.right);
    if (node.op === 'bigOperator') return visit(node.body);
    if (node.op !== 'symbol') return node.args.flatMap(visit).filter((name) => name !== boundVariable(node));
    const { letter = node, marks = [] } = labelledIn(node) ?? {};
    const isIndexed = marks.length > 1 || marks.some(({ name }) => isUsually(name, 'Greek index'));
    return isUsually(node.name, 'Greek index') &&
      contains(side, ({ name }) => name.includes(`_{${node.name}`) || name.includes(`${node.name}}`))
      ? []
      : [(isIndexed ? letter : node).name.replace(/^\\bar\{(.+)\}$/, '$1')];
  };
  return visit(side).filter((name) => name !== 'i');
}

/** Whether one quantity stands just once in two sides, and in none of the `related` statements, so that it cannot cancel. */
export function hasLoneQuantity(a: Node, b: Node, related: readonly Node[] = []): boolean {
  const own = [a, b].flatMap(quantitiesOf).map(plainLetter);
  const letters = own.concat(related.flatMap(quantitiesOf).map(plainLetter));
  const isLone = (letter: string): boolean => letters.indexOf(letter) === letters.lastIndexOf(letter);
  return own.some(
    (letter) =>
      isLone(letter) && !isUsually(letter, 'known') && !isUsually(letter, 'density') && !isUsually(letter, 'count'),
  );
}

export function isConstantWord({ op, name }: Node): boolean {
  return name.length > 4 && (op === 'text' || op === 'symbol') && /^(?:\\mathrm\{)?const(?:ant)?\.?\}?$/.test(name);
}
