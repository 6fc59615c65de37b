import { symbolNode } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { contains, isOp, ungrouped, withArgs, type Node } from '../../formula/tree';
import { indexedIn, isSum, lettersOf, lowerIn, type Indexed } from './indexed';
import { Notation } from './notation';
import { Tensors } from './tensors';

// Whether some formulas use the summation convention.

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
    (op === 'symbol' && /_\{(?:\\[a-z]|[a-z]{2})/.test(name))
  );
}

/** Undefined unless the formulas are in index notation. */
export function tensorsIn(trees: readonly Node[], notation: Notation): Tensors | undefined {
  const { facts, options } = notation;
  if (options.isLiteral || !(facts.sumsIndices || notation.has(mayBeIndexed))) return undefined;
  const { nodes } = notation;
  const onLetter = (node: Node): Node =>
    (node.op === 'index' || node.name.startsWith('^{')) && ungrouped(node.base).op === 'add'
      ? withArgs(node, node.args.with(0, symbolNode('v')))
      : node;
  const lowered = new Set(nodes.flatMap((node) => lettersOf(lowerIn(onLetter(node)) ?? { base: node, slots: [] })));
  // Beside ∂^α, the α of ∂_α is no variable.
  for (const { op, variable } of nodes)
    if (
      op === 'derivative' &&
      nodes.some((other) => isOp(other, 'operator', '\\partial^') && other.left.name === variable.name)
    )
      lowered.add(variable.name);
  const all = nodes.flatMap(
    (node) =>
      indexedIn(
        onLetter(node),
        (letter) =>
          lowered.has(letter) ||
          isUsually(letter, 'tensor index') ||
          (isUsually(letter, 'Greek index') && /_\{\\(?:mu|nu)/.test(node.base?.name ?? '')),
      ) ?? [],
  );
  // A letter that is also a value, as the n of a_n x^n + n is, is no index of a tensor.
  const values = new Set(
    nodes
      .flatMap((node) => (/^(?:add|neg|div|mul)$/.test(node.op) && !isScript(node, nodes) ? node.args : []))
      .map(({ name }) => name),
  );
  const isValue = (letter: string): boolean => values.has(letter) && letter !== 'i' && isUsually(letter, 'index');
  const isStated = (each: Indexed): boolean => {
    const [{ name }, count] = [each.base, lettersOf(each).length];
    return (
      (each.body !== undefined && name === '\\partial') ||
      (name === 'R' && count === 4) ||
      (count >= 2 &&
        (isUsually(name, 'metric') ||
          (isUsually(name, 'special tensor') && name !== '\\delta' && each.slots.length > 2))) ||
      each.slots.some(({ index, isUp }) => isUp && isUsually(index.name, 'tensor index'))
    );
  };
  const isSure = facts.sumsIndices || all.some(isStated);
  const isLikely =
    all.some(
      (each) =>
        lettersOf(each).length >= 2 || nodes.some(({ op, variable }) => op === 'derivative' && variable.op === 'index'),
    ) && !nodes.some(isSum);
  const letters = new Set(all.flatMap(lettersOf));
  if (!(isSure || isLikely) || [...letters].some((letter) => isValue(letter) && (!isSure || nodes.some(isSum))))
    return undefined;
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
