import type { Property } from '../formula/letters/traits';
import { printLatex } from '../formula/print';
import { contains, isOp, makeNode, signsOf, sizeOf, ungrouped, type Node } from '../formula/tree';
import type { Declaration } from './declaration';
import { subjectIn, type Subject } from './subjects';

type Said = Omit<Declaration, 'name'>;

const numberSet = /^\\math(?:bb|bf)\{([RCQZN])\}/;
const matrixSet = /^(?:\\math[a-z]+\{)?(?:M|Mat|GL|SL|SO|SU|SE|Sym)\}?(?:_|$)/;
const distribution =
  /^(?:\\math[a-z]+\{)?(?:N|U|Normal|Unif|Bern|Bin|Beta|Gam|Pois|Exp|Dir|Cat|Mult|Geo|\\chi|\\Gamma)/i;

/** The sizes in `m \times n`, or nothing if it is no such product. */
export function sizesIn(node: Node, source: string): string[] | undefined {
  const isProduct = isOp(node, 'operator', '\\times') || (node.op === 'mul' && /\\times|×/.test(source));
  if (!isProduct || !node.args.every((size) => sizeOf(size) <= 8)) return undefined;
  return node.args.flatMap((size) => (isOp(size, 'operator', '\\times') ? sizesIn(size, source)! : printLatex(size)));
}

export function ofSizes(sizes: readonly string[]): Said {
  const longer = sizes.filter((size) => size !== '1');
  return { kind: (['number', 'vector', 'matrix'] as const)[longer.length] ?? 'tensor', shape: sizes.join(' \\times ') };
}

function propertiesOfGroup(name: string): Property[] {
  if (name.includes('SO')) return ['orthogonal', 'unit'];
  return name.includes('Sym') ? ['symmetric'] : /M|GL/.test(name) ? [] : ['special'];
}

/** What the members of a set are. */
function memberOf(set: Node): Said | undefined {
  const inner = ungrouped(set);
  if (inner.op === 'pow') {
    if (memberOf(inner.base)?.kind !== 'number') return undefined;
    const sized = ofSizes(sizesIn(inner.exponent, '\\times') ?? [printLatex(inner.exponent)]);
    return inner.base.name.includes('{C}') ? { ...sized, properties: ['complex'] } : sized;
  }
  if (inner.op === 'list') {
    const isCounted = inner.args.some(({ name }) => name === '\\dots') && inner.operand.op === 'number';
    if (isCounted) return { kind: 'index' };
    const isInterval = inner.args.length === 2 && /^[[(] [\])]$/.test(inner.name);
    return isInterval || (inner.args.length > 0 && inner.args.every(({ op }) => op === 'number'))
      ? { kind: 'number' }
      : undefined;
  }
  const isPositive = /\+|>\s*0/.test(printLatex(inner));
  const letter = inner.args.length > 0 && inner.op !== 'mul' ? (subjectIn(inner)?.letter ?? inner.operand) : inner;
  const numbers = numberSet.exec(letter.name)?.[1];
  const properties: Property[] = [
    ...(/[ZN]/.test(numbers ?? '') ? ['integer' as const] : []),
    ...(isPositive ? ['positive' as const] : []),
    ...(numbers === 'C' ? ['complex' as const] : []),
  ];
  if (numbers) return { kind: 'number', properties };
  const group = inner.op === 'mul' ? inner.args.map(({ name }) => name).join('') : letter.name;
  const isMatrixSet =
    matrixSet.test(group) && (inner.op === 'mul' || inner.op === 'call') && !/^(?:\\math[a-z]+\{)?M\}?$/.test(group);
  return isMatrixSet ? { kind: 'matrix', properties: propertiesOfGroup(group) } : undefined;
}

/** The arguments of `u(x, t)`, if they are all plain letters. */
export function variablesAmong(args: readonly Node[]): string[] {
  return args.every(({ op }) => op === 'symbol') ? args.map(({ name }) => name) : [];
}

/** What a formula says of its subject by itself: `A \in \mathbb R^{m \times n}`, `X \sim N(0, 1)`, `r = r(t)`. */
export function saidByFormula(tree: Node, subject: Subject): Said | undefined {
  if (isOp(tree, 'operator', ':'))
    return contains(tree.right, ({ name }) => /\\(?:to|mapsto)\b/.test(name)) ? { kind: 'function' } : undefined;
  if (tree.op !== 'relation') return undefined;
  const signs = signsOf(tree);
  const { right } = tree;
  if (signs.at(-1) === '\\in' && signs.slice(0, -1).every((sign) => sign.includes('='))) {
    const member = memberOf(tree.args.at(-1)!);
    return signs.length === 2
      ? { ...saidByFormula(makeNode('relation', '=', tree.args.slice(0, 2)), subject), ...member }
      : member;
  }
  switch (tree.name) {
    case '\\subset':
    case '\\subseteq':
      return { kind: 'set' };
    case '\\sim': {
      const named = right.op === 'call' || right.op === 'mul' ? subjectIn(right.callee)?.letter.name : undefined;
      return distribution.test(named ?? '') ? { likelyKind: 'random' } : undefined;
    }
    case '\\succ':
    case '\\succeq':
      return isOp(right, 'number', '0') ? { kind: 'matrix', properties: ['definite'] } : undefined;
    case '>':
      return isOp(right, 'number', '0') ? { properties: ['positive'] } : undefined;
    case '=': {
      if (isOp(right, 'list', '') && right.args.some(({ name }) => name === '\\dots') && right.operand.op === 'number')
        return { kind: 'index' };
      const same = subjectIn(
        right.op === 'mul' && right.guessed && right.args.length === 2
          ? makeNode('call', '', right.args.map(ungrouped))
          : right,
      );
      const dependsOn = same?.name === subject.name && subject.args.length === 0 ? variablesAmong(same.args) : [];
      return dependsOn.length > 0 ? { dependsOn } : undefined;
    }
    default:
      return undefined;
  }
}
