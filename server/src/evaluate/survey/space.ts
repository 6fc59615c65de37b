import { coordinates, isUsually } from '../../formula/letters/conventions';
import { setOf } from '../../formula/notation/table';
import { letterOf } from '../../formula/parts';
import { makeNode, type Node } from '../../formula/tree';
import { nodesOf } from '../nodes';
import { isTensorIndex, letterOfIndex } from '../notation/indexed';
import type { SymbolsInUse } from './symbolsInUse';

/** The functions that differentiate by the position. */
export const fieldOperators = setOf('grad divergence curl laplacian advection partial_ partial^ covariant_ covariant^');

/** What ∇ differentiates by: a vector of the formulas, or else these coordinates. */
interface Space {
  readonly position?: Node;
  readonly axes: readonly string[];
  /** It has two dimensions only because z stands nowhere. */
  readonly isGuessedFlat?: boolean;
}

/** `operating` are the derivatives, integrals and field operators of the formulas. */
export function spaceOf(symbols: SymbolsInUse, operating: readonly Node[]): Space {
  const fields = operating.filter(({ op, name }) => op === 'function' && fieldOperators.has(name));
  if (fields.length === 0) return { axes: [] };

  const isVector = (node: Node): boolean => node.op === 'symbol' && symbols.kindOf(node) === 'vector';
  const nodes = symbols.nodes;
  const inCalls = nodesOf(fields)
    .filter(({ op }) => op === 'call')
    .flatMap(({ args }) => nodesOf(args.slice(1)));
  const position =
    [...inCalls, ...nodes].find((node) => isVector(node) && (isUsually(node.name, 'position') || node.name === 'x')) ??
    inCalls
      .map(letterOf)
      .find(
        (node) =>
          isVector(node) || (node.op === 'symbol' && symbols.kindOf(makeNode('index', '', [node, node])) === 'vector'),
      );
  const moves = (node: Node): boolean => node.op === 'derivative' && node.body.name === position?.name;
  const isOwn =
    position &&
    (!isUsually(position.name, 'position') || symbols.traitsOf(position)?.dependsOn.length || nodes.some(moves));
  const stated = Number(symbols.options.facts?.dimension);
  const isSpaceTime = nodes.some(({ name }) => isTensorIndex(name) && isUsually(letterOfIndex(name), 'Greek index'));
  const isPlanar =
    !symbols.bare.has('z') &&
    symbols.bare.has('x') &&
    symbols.bare.has('y') &&
    symbols.writtenDimension === undefined &&
    !stated &&
    !symbols.options.isLiteral;
  if (isOwn) return { position, axes: [] };
  const dimension =
    symbols.writtenDimension ?? (stated > 0 && stated <= 4 ? stated : isSpaceTime ? 4 : isPlanar ? 2 : 3);
  return { axes: [...coordinates, 'x_4'].slice(0, dimension), isGuessedFlat: isPlanar };
}
