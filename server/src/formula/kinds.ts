import { kindByFont } from './letters/conventions';
import { isOrdered, type Traits } from './letters/traits';
import { Note, type Node } from './tree';

/** How a value behaves in a product. */
export type ValueKind = 'scalar' | 'vector' | 'matrix' | 'operator';

export function kindOfName(name: string, traits?: Traits): ValueKind {
  if (isOrdered(traits?.kind)) return traits.kind;
  return traits?.kind === 'number' ? 'scalar' : (kindByFont(name) ?? 'scalar');
}

const width: Record<ValueKind, number> = { scalar: 0, vector: 1, matrix: 2, operator: 3 };

function widest(nodes: readonly Node[]): ValueKind {
  let result: ValueKind = 'scalar';
  for (const node of nodes) {
    const kind = kindOf(node);
    if (width[kind] > width[result]) result = kind;
  }
  return result;
}

/** Whether a vector is written as a row: transposed, or a bra. */
function isRow(node: Node): boolean {
  if (node.op === 'group') return isRow(node.operand);
  if (node.op === 'matrix') return node.args.length === 1;
  return node.name === 'transpose' || node.name === 'adjoint' || node.name === '\\bra';
}

function kindOfProduct(factors: readonly Node[]): ValueKind {
  let result: ValueKind = 'scalar';
  let isOpenRow = false;
  for (const factor of factors) {
    const kind = kindOf(factor);
    if (kind === 'scalar') continue;
    if (kind !== 'vector') {
      if (!isOpenRow && result !== 'operator') result = kind;
    } else if (isRow(factor)) {
      isOpenRow = result !== 'vector';
      result = isOpenRow ? 'vector' : 'matrix';
    } else {
      result = isOpenRow ? 'scalar' : 'vector';
      isOpenRow = false;
    }
  }
  return result;
}

function kindOfFunction({ name, operand }: Node): ValueKind {
  switch (name) {
    case 'cross':
    case 'grad':
    case 'curl':
      return 'vector';
    case 'transpose':
    case 'adjoint': {
      const kind = kindOf(operand);
      return kind === 'scalar' ? 'matrix' : kind;
    }
    case 'variance':
    case 'covariance':
      return kindOf(operand) === 'vector' ? 'matrix' : 'scalar';
    case 'sin':
    case 'cos':
    case 'exp':
    case 'conj':
    case 're':
    case 'im':
    case 'laplacian':
    case 'expectation':
      return kindOf(operand);
    default:
      return 'scalar';
  }
}

const byWidth = Object.keys(width) as ValueKind[];

/** What a node is, by the table of symbols or else by its notation. Anything unmarked is a scalar. */
export function kindOf(node: Node): ValueKind {
  const noted = node.notes & Note.kind;
  if (noted > 0) return byWidth[noted - 1]!;
  const kind = findKind(node);
  node.note(byWidth.indexOf(kind) + 1);
  return kind;
}

function findKind(node: Node): ValueKind {
  // Reading past the end of an array is slow.
  const first = node.args.length > 0 ? node.first : node;
  switch (node.op) {
    case 'symbol':
      return kindOfName(node.name, node.traits);
    case 'constant':
      return node.name === '\\nabla' || node.name === '\\partial' ? 'operator' : 'scalar';
    case 'matrix':
      return node.args.length > 1 === first.args.length > 1 ? 'matrix' : 'vector';
    case 'add':
      return widest(node.args);
    case 'mul':
      return kindOfProduct(node.args);
    case 'function':
      return kindOfFunction(node);
    case 'pow': {
      const kind = kindOf(first);
      if (kind === 'matrix' || kind === 'operator') return kind;
      // A letter over a vector numbers it, as the steps of an iteration are numbered.
      if (kind === 'vector' && node.exponent.op !== 'number' && first.op !== 'group') return kind;
      const exponent = kindOf(node.exponent);
      return exponent === 'vector' ? 'scalar' : exponent;
    }
    case 'derivative':
      return first.op === 'blank' ? 'operator' : widest([first, node.variable]);
    case 'list':
      return node.args.length === 2 &&
        /^(?:\[ \]|\\\{ \\\})$/.test(node.name) &&
        width[widest(node.args)] > width.vector
        ? widest(node.args)
        : 'scalar';
    case 'operator':
      return node.name === '\\ket' || node.name === '\\bra' || node.name === '\\vec' ? 'vector' : widest(node.args);
    case 'call': {
      // What an operator has acted on is a value.
      if (first.name === '\\mathrm{vec}') return 'vector';
      if (first.name === '\\mathrm{diag}') return 'matrix';
      if (
        first.name.startsWith('\\mathbb{E}') ||
        first.base?.name === '\\mathbb{E}' ||
        (node.args.length === 2 && kindOf(node.argument) === 'operator' && first.op === 'symbol')
      )
        return widest(node.args.slice(1));
      const kind = kindOf(first);
      if (kind !== 'operator' || first.op !== 'index' || first.base.op !== 'constant') return kind;
      return first.base.name === '\\nabla' ? kindOf(first.subscript) : 'scalar';
    }
    case 'cases':
      return widest(node.args.map((row) => row.first));
    case 'group':
    case 'neg':
    case 'plusMinus':
    case 'div':
    case 'index':
    case 'prime':
    case 'differential':
    case 'integral':
    case 'root':
    case 'bigOperator':
    case 'series':
    case 'limit':
    case 'at':
      return kindOf(first);
    default:
      return 'scalar';
  }
}
