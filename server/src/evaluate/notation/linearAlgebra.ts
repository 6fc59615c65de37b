import { named, numeral, symbolNode } from '../../formula/build';
import { treeHash } from '../../formula/hash';
import { kindOf } from '../../formula/kinds';
import { coordinates, isUsually } from '../../formula/letters/conventions';
import { hasProperty, isOrdered } from '../../formula/letters/traits';
import { bySpelling } from '../../formula/notation/table';
import { labelledIn, letterOf, mentions, plainLetter } from '../../formula/parts';
import { contains, isOp, makeNode, maskOf, withTraits, type Node } from '../../formula/tree';
import { isAction } from './actions';
import type { Notation, Spelling } from './notation';

// Marks and words for matrices, operators and complex numbers.

const members = maskOf('index');
const binders = maskOf('index', 'series');

/** Whether a node holds a letter that is an operator or a matrix, or is written like one. */
function mayAct(node: Node, notation: Notation): boolean {
  return contains(node, (part) => {
    if (part.op !== 'symbol')
      return part.op === 'matrix' || /^(?:adjoint|commutator)$/.test(part.name) || isAction(part);
    const kind = notation.traitsOf(part)?.kind;
    const isDaggered =
      isUsually(part.name, 'ladder') &&
      notation.has(
        ({ name, operand }) => name === 'adjoint' && plainLetter(letterOf(operand).name) === plainLetter(part.name),
      );
    const isUsual =
      isDaggered ||
      isUsually(part.name, 'capital') ||
      isUsually(part.name, 'canonical') ||
      isUsually(part.name, 'pauli') ||
      part.name === '\\gamma';
    return (
      kind !== 'number' &&
      kind !== 'random' &&
      (isOrdered(kind) || isUsual || kindOf(part) === 'matrix' || part.name.startsWith('\\hat'))
    );
  });
}

/** `[a, b]` of numbers is an interval or a pair, and `\{A, B\}` is a set unless operators stand beside it. */
export const bracketOfOperators: Spelling = (list, notation) => {
  const { name, args } = list;
  if (args.length !== 2 || !args.some((item) => mayAct(item, notation))) return undefined;
  if (name === '[ ]') return named('commutator', ...args);
  const isCalculated = notation.has(
    (node) => /^(?:mul|add)$/.test(node.op) || node.name === 'adjoint' || node.op === 'number',
  );
  return name === '\\{ \\}' && isCalculated ? named('anticommutator', ...args) : undefined;
};

const isTransposing = ({ name }: Node): boolean =>
  name === 'T' || name === '\\top' || name === '\\intercal' || name === '\\mathsf{T}';

/** `A^{-T}` and `A^H`. */
export const markInExponent: Spelling = (node, notation) => {
  const { base, exponent } = node;
  if (exponent.op === 'neg' && isTransposing(exponent.operand) && base.op !== 'constant' && mayAct(base, notation))
    return makeNode('pow', '', [named('transpose', base), numeral(-1)]);
  const isMatrix =
    exponent.name === 'H' &&
    contains(base, (part) => kindOf(part) !== 'scalar' || isOrdered(notation.traitsOf(part)?.kind));
  return isMatrix ? named('adjoint', base) : undefined;
};

function isComplex(node: Node, notation: Notation): boolean {
  if (node.op === 'function') return /^(?:re|im|conj|adjoint|arg)$/.test(node.name);
  const isUnit = node.op === 'mul' && node.args.some(({ name }) => name === 'i' || name === '\\mathrm{i}');
  return isUnit || node.name === '\\ket' || (node.op === 'symbol' && hasProperty(notation.traitsOf(node), 'complex'));
}

/** A star or a bar is the conjugate of z, and of any letter among complex numbers. Elsewhere it marks an optimum or a mean. */
export const conjugateMark: Spelling = (node, notation) => {
  if (node.op === 'symbol' && !node.name.startsWith('\\bar{')) return undefined;
  const barred = node.op === 'symbol' ? symbolNode(node.name.replace(/^\\bar\{(.+?)\}(?=_|$)/, '$1')) : undefined;
  const operand =
    barred ?? (/^(?:\^\{(?:\*|\\ast)\}|\\bar)$/.test(node.name) && node.op === 'operator' ? node.operand : undefined);
  if (!operand) return undefined;
  const isBar = node.name.startsWith('\\bar');
  const isSummed = notation.has((other) => other.op === 'index' && other.base.name === operand.name);
  const isUsual = operand.op === 'symbol' && isUsually(operand.name, isBar ? 'complex' : 'conjugated') && !isSummed;
  const isMeasured =
    !isBar && notation.has((other) => isOp(other, 'function', 'abs') && treeHash(other.operand) === treeHash(operand));
  if (!isUsual && !isMeasured && !notation.has((other) => isComplex(other, notation))) return undefined;
  return named(isBar ? 'conj' : 'star', operand);
};

const ofWords = bySpelling({ vec: 'vec', diag: 'diag Diag', adjugate: 'adj', softmax: 'softmax', tr: 'tr Tr' });

/** `\operatorname{vec}(A)` and its like. */
export const wordForFunction: Spelling = ({ callee, args }) => {
  if (!callee.name.startsWith('\\mathrm{')) return undefined;
  const system = /^\\mathrm\{[Tt]r\}_\{([ABSE12])\}$/.exec(callee.name)?.[1];
  if (system && args.length === 2) return named('partial trace', args[1]!, numeral('AS1'.includes(system) ? 1 : 2));
  const name = callee.op === 'symbol' && ofWords.get(/^\\mathrm\{(\w+)\}$/.exec(callee.name)?.[1] ?? '');
  if (name === 'diag' && args.length > 2)
    return named(
      name,
      makeNode(
        'matrix',
        '',
        args.slice(1).map((entry) => makeNode('row', '', [entry])),
      ),
    );
  return name && args.length === 2 ? named(name, args[1]!) : undefined;
};

/** Beside `a_{ij}`, the symbols `a_{12}` and `a_{st}` are members of that family, and a delta with two letters is Kronecker's. */
export const memberByLabel: Spelling = (symbol, notation) => {
  const { letter, marks } = labelledIn(symbol) ?? {};
  if (!letter || !marks || marks.some(({ name }) => coordinates.includes(name))) return undefined;
  const isSibling = (node: Node): boolean =>
    node.op === 'index' && node.base.name === letter.name && node.args.length === marks.length + 1;
  const isBound = (name: string): boolean =>
    notation.hasAmong(
      binders,
      (node) =>
        (node.op === 'series' && node.variable.name === name) ||
        (node.op === 'index' && node.args.slice(1).some((index) => mentions(index, name))),
    );
  const isKronecker = letter.name === '\\delta' && marks.length === 2 && marks.some(({ op }) => op === 'symbol');
  const isCounted = marks.every(({ op, name }) => op === 'symbol' && !isUsually(name, 'capital') && isBound(name));
  return isKronecker || isCounted || notation.hasAmong(members, isSibling)
    ? makeNode('index', '', [withTraits(letter, undefined), ...marks], symbol)
    : undefined;
};
