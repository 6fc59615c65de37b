import { kindOf } from '../formula/kinds';
import { isUsually } from '../formula/letters/conventions';
import type { Facts } from '../formula/letters/facts';
import type { Kind } from '../formula/letters/traits';
import { filedName, letterOf } from '../formula/parts';
import { printLatex } from '../formula/print';
import { contains, isOp, mapOperands, maskOf, traitsMask, withArgs, withTraits, type Node } from '../formula/tree';
import { perText } from '../query/perText';
import { attempt } from './budget';
import { nodesOf } from './nodes';
import { fieldOperators } from './survey/space';
import { Survey } from './survey/survey';
import { takesMatrices } from './translate/matrices/functions';

const beyondNumbers = traitsMask | maskOf('index', 'operator', 'list', 'matrix', 'bigOperator');
const smallLetter = perText((name) => /^(?:[a-z]|\\[a-z]+)(?:_\{\d\})?$/.test(name));

/** Small plain letters under functions of numbers show no other kind, and nor does a capital that is only added. */
function isInNumbers(node: Node): boolean {
  const { op, name, args, mask } = node;
  if (mask & beyondNumbers) return false;
  if (op === 'symbol') return smallLetter(name);
  if (op === 'constant') return name === 'e' || name === '\\pi' || name === '\\infty';
  if (op === 'function' && (takesMatrices(name) || fieldOperators.has(name))) return false;
  return args.every((arg) => (op === 'add' && isOp(arg, 'symbol', 'C')) || isInNumbers(arg));
}

/** The symbols of some formulas that look like numbers, but that their use in any of them shows to be none. */
export function orderedKindsIn(trees: readonly Node[], facts: Facts | undefined): Map<string, Kind> {
  if (!facts && trees.every(isInNumbers)) return new Map();
  const found = attempt(
    () => new Survey(trees, { facts }),
    () => undefined,
  );
  const symbols = nodesOf(found?.trees ?? []).filter(
    (node) => letterOf(node).op === 'symbol' && kindOf(node) === 'scalar',
  );
  const isBesideMatrix = ({ name }: Node): boolean =>
    trees.some((tree) =>
      contains(
        tree,
        ({ op, args }) => op === 'mul' && args.length === 2 && args[1]!.name === name && kindOf(args[0]!) === 'matrix',
      ),
    );
  const isGuessed = (node: Node): boolean => found!.symbols.orderGuesses.has(printLatex(node));
  return new Map(
    symbols.flatMap((node) => {
      const kind = found!.symbols.kindOf(node);
      // A vector matters to the order only beside a matrix that is known already.
      return kind !== 'scalar' &&
        (kind !== 'vector' || isBesideMatrix(node)) &&
        !isGuessed(node) &&
        !isUsually(node.name, 'identity')
        ? [[filedName(node), kind] as const]
        : [];
    }),
  );
}

/** A tree as written, with those kinds on its letters. */
export function withKinds(node: Node, kinds: ReadonlyMap<string, Kind>): Node {
  const letter = node.op === 'index' ? node.base : node;
  const kind = letter.op === 'symbol' ? kinds.get(filedName(node)) : undefined;
  if (!kind)
    return node.op === 'index' && letter.op === 'symbol' ? node : mapOperands(node, (arg) => withKinds(arg, kinds));
  const marked = withTraits(letter, { properties: [], dependsOn: [], isSure: false, ...letter.traits, kind });
  return node === letter ? marked : withArgs(node, node.args.with(0, marked));
}
