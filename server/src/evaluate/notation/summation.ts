import { symbolNode } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { setOf } from '../../formula/notation/table';
import { contains, isOp, maskOf, ungrouped, withArgs, type Node } from '../../formula/tree';
import { indexedIn, isSum, lettersOf, lowerIn, type Indexed } from './indexed';
import { Notation } from './notation';
import { Tensors } from './tensors';

// Whether some formulas use the summation convention.

const symbols = maskOf('symbol');
const arithmetic = setOf('add neg div mul');

/** Whether every term has the same free indices, and none has an index three times. */
function isWellFormed(trees: readonly Node[], tensors: Tensors): boolean {
  const letters = (node: Node): string => [...new Set(tensors.freeIn(node))].sort().join();
  const fit = (terms: readonly Node[]): boolean =>
    new Set(terms.filter(({ name }) => name !== '0').map(letters)).size <= 1;
  const isOverused = (node: Node): boolean =>
    node.name === 'contraction' && tensors.freeIn(node.body).filter((index) => index === node.second.name).length > 2;
  return (
    fit(trees.flatMap((tree) => (tree.op === 'relation' ? tree.args : tree))) &&
    !trees.some((tree) => contains(tree, (node) => isOverused(node) || (node.op === 'add' && !fit(node.args))))
  );
}

function mayBeIndexed({ op, name }: Node): boolean {
  return (
    op === 'index' ||
    (op === 'operator' && (name.startsWith('^{\\') || name === '\\partial^')) ||
    (op === 'symbol' && name.length > 5 && /_\{(?:\\[a-z]|[a-z]{2})/.test(name))
  );
}

function hasGreekIndices(node: Node): boolean {
  const indexed = indexedIn(node, (letter) => isUsually(letter, 'tensor index'));
  return indexed !== undefined && lettersOf(indexed).some((letter) => isUsually(letter, 'tensor index'));
}

/** The a, b and c of `\nabla_a \nabla_b X^c` and of `g_{ab} \partial_c V^b`, which stand nowhere as values. */
function abstractIndicesIn(nodes: readonly Node[]): string[] {
  const isLetter = ({ op, name }: Node): boolean => op === 'symbol' && name.length === 1 && name >= 'a' && name <= 'e';
  const below: Node[] = [];
  for (const node of nodes) {
    const isSign = isOp(node, 'derivative', '\\partial')
      ? node.variable.start <= node.body.start
      : node.op === 'index' && node.base.name === '\\nabla';
    if (isSign && isLetter(node.second)) below.push(node.second);
  }
  if (below.length === 0) return [];
  const above = nodes
    .flatMap((node) => (node.op === 'pow' && node.base.op === 'symbol' ? node.exponent : []))
    .filter(isLetter);
  const isValue = nodes.some((node) => isLetter(node) && !below.includes(node) && !above.includes(node));
  return above.length > 0 && !isValue ? [...below, ...above].map(({ name }) => name) : [];
}

function mayCarryIndices({ op, name, args }: Node): boolean {
  if (op === 'symbol') return name.includes('_');
  if (op === 'pow') return (args[1]!.mask & symbols) !== 0;
  return op === 'index' || op === 'operator' || op === 'derivative' || op === 'call';
}

/** The indices of a sum in brackets are read as those of a letter. */
function onLetter(node: Node): Node {
  return (node.op === 'index' || (node.op === 'operator' && node.name.startsWith('^{'))) &&
    ungrouped(node.base).op === 'add'
    ? withArgs(node, node.args.with(0, symbolNode('v')))
    : node;
}

/** Undefined unless the formulas are in index notation. */
export function tensorsIn(trees: readonly Node[], notation: Notation): Tensors | undefined {
  const { facts, options } = notation;
  if (!(facts.sumsIndices || notation.has(mayBeIndexed))) return undefined;
  const { nodes } = notation;
  const derivatives = nodes.filter(({ op }) => op === 'derivative');
  const carriers = nodes.filter(mayCarryIndices).map(onLetter);
  const lowered = new Set<string>();
  for (const node of carriers) {
    const lower = node.op === 'index' || node.op === 'symbol' ? lowerIn(node) : undefined;
    if (lower) for (const letter of lettersOf(lower)) lowered.add(letter);
  }
  for (const { variable, body } of derivatives)
    if (
      // Beside ∂^α, the α of ∂_α is no variable.
      carriers.some((other) => isOp(other, 'operator', '\\partial^') && other.left.name === variable.name) ||
      // Nor is the λ of ∂_λ before a tensor.
      (isUsually(variable.name, 'Greek index') && variable.start <= body.start && contains(body, hasGreekIndices))
    )
      lowered.add(variable.name);
  const abstract = abstractIndicesIn(nodes);
  for (const letter of abstract) lowered.add(letter);
  const all: Indexed[] = [];
  for (const node of carriers) {
    const indexed = indexedIn(
      node,
      (letter) =>
        lowered.has(letter) ||
        isUsually(letter, 'tensor index') ||
        (isUsually(letter, 'Greek index') && /_\{\\(?:mu|nu)/.test(node.base?.name ?? '')),
    );
    if (indexed) all.push(indexed);
  }
  // A letter that is also a value, as the n of a_n x^n + n is, is no index of a tensor.
  const isValue = (letter: string): boolean =>
    letter !== 'i' &&
    isUsually(letter, 'index') &&
    nodes.some(
      (node) => arithmetic.has(node.op) && node.args.some(({ name }) => name === letter) && !isScript(node, nodes),
    );
  const isStated = (each: Indexed): boolean => {
    const [{ name }, count] = [each.base, lettersOf(each).length];
    return (
      (each.body !== undefined && (name === '\\partial' || abstract.length > 0)) ||
      (name === 'R' && count === 4) ||
      (count >= 2 &&
        (isUsually(name, 'metric') ||
          (isUsually(name, 'special tensor') && name !== '\\delta' && each.slots.length > 2))) ||
      each.slots.some(({ index, isUp }) => isUp && isUsually(index.name, 'tensor index'))
    );
  };
  // A derivative beside upper indices has no other reading.
  const isUnmistakable = all.some(({ body }) => body) && all.some(({ slots }) => slots.some(({ isUp }) => isUp));
  if (options.isLiteral && !isUnmistakable) return undefined;
  const isSure = facts.sumsIndices || all.some(isStated);
  const hasSum = nodes.some(isSum);
  const isByMember = derivatives.some(({ variable }) => variable.op === 'index');
  if (!isSure && (hasSum || !all.some((each) => isByMember || lettersOf(each).length >= 2))) return undefined;
  const letters = new Set(all.flatMap(lettersOf));
  if ((!isSure || hasSum) && [...letters].some(isValue)) return undefined;
  if (!isSure) {
    const trial = new Notation(trees, { ...options, facts: { ...facts, sumsIndices: true }, grounds: undefined });
    const read = trees.map((tree) => trial.read(tree));
    const isContracted = read.some((tree) => contains(tree, ({ name }) => name === 'contraction'));
    if (!trial.tensors || !isContracted || !isWellFormed(read, trial.tensors)) return undefined;
  }
  if (!facts.sumsIndices) notation.guess('repeated indices are summed');
  return new Tensors(notation, letters, all);
}

/** The `ij` of `T^{ij}`. */
function isScript(product: Node, nodes: readonly Node[]): boolean {
  return (
    product.op === 'mul' &&
    nodes.some(({ op, exponent, base }) => op === 'pow' && exponent === product && base.op === 'symbol')
  );
}
