import { isWrittenAlike } from '../../../claims/steps/sameTree';
import { isUsually } from '../../../formula/letters/conventions';
import { breadthFirst, type Node } from '../../../formula/tree';
import type { Edit, Site } from '../edits';
import { indicesOf, withIndices } from '../indices';
import { pairsOf } from './exchanges';

/** Of one node, and of those that are tried in the place of each. */
const mostIndices = 4;

/** What two sides have that another index may have been typed for. */
export interface IndicesInUse {
  readonly letters: readonly Node[];
  /** The symbols whose names hold indices, such as `a_{12}`. */
  readonly members: ReadonlyMap<string, Node>;
}

export function indicesInUse(side: Node, other: Node): IndicesInUse {
  const indexed = [side, other].flatMap(breadthFirst).filter((node) => indicesOf(node).length > 0);
  const plain = indexed.flatMap(indicesOf).filter(({ op }) => op === 'symbol' || op === 'number');
  const byName = (nodes: readonly Node[]): Map<string, Node> => new Map(nodes.map((node) => [node.name, node]));
  return { letters: [...byName(plain).values()], members: byName(indexed.filter(({ op }) => op === 'symbol')) };
}

function alphabetOf({ op, name }: Node): string {
  return op !== 'symbol' ? op : isUsually(name, 'Greek index') ? 'Greek' : 'Latin';
}

/** Two indices at a site exchanged, or one in the place of another of its alphabet. */
export function indexEditsAt({ node }: Site, { letters, members }: IndicesInUse): Edit[] {
  const indices = indicesOf(node);
  if (indices.length === 0 || indices.length > mostIndices) return [];
  const exchanged = pairsOf([...indices.keys()])
    .filter(([i, j]) => !isWrittenAlike(indices[i]!, indices[j]!))
    .map(([i, j]) => indices.with(i, indices[j]!).with(j, indices[i]!));
  const replaced = indices.flatMap((index, i) =>
    letters
      .filter((letter) => letter.name !== index.name && alphabetOf(letter) === alphabetOf(index))
      .slice(0, mostIndices)
      .map((letter) => indices.with(i, letter)),
  );
  return [...exchanged, ...replaced].flatMap((fresh): Edit[] => {
    const becomes = withIndices(node, fresh);
    // A name with other digits is another symbol, which cannot mend anything unless a side has it.
    const isUnheardOf = node.op === 'symbol' && fresh.every(({ op }) => op === 'number') && !members.has(becomes.name);
    return isUnheardOf ? [] : [{ kind: 'index', node, becomes, isExchange: exchanged.includes(fresh) }];
  });
}
