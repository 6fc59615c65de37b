import { fingerprints } from '../evaluate/fingerprint';
import type { Formula } from '../formula/formula';
import { renamingHash, treeHash } from '../formula/hash';
import { hasTraits, withoutTraits } from '../formula/letters/marks';
import { standardize } from '../formula/standardize';
import { makeNode, maskOf, signsOf, sizeOf, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { query } from '../query/query';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Span } from '../tex/token';

/**
 * A standardized tree with the keys by which it is found. Each key is worked out when it is first asked for. A form that
 * is kept for long is given the way to its tree, so that the tree can go when that of its formula does.
 */
export class Form {
  readonly size: number;
  readonly isRelation: boolean;
  /** `null` if the model cannot take the tree. */
  embedding: Float32Array | null | undefined;
  readonly #source: Node | (() => Node);
  #hash: string | undefined;
  #renamingHash: string | undefined;
  #fingerprints: readonly string[] | undefined;
  #variableCount: number | undefined;

  constructor(
    source: Node | (() => Node),
    /** Where it stands in its region's source. */
    readonly span: Span,
  ) {
    this.#source = source;
    const { tree } = this;
    this.size = writtenSize(tree);
    this.isRelation = tree.op === 'relation';
  }

  get tree(): Node {
    return typeof this.#source === 'function' ? this.#source() : this.#source;
  }

  /** The tree as convention alone has it. Keys come from this, so that forms meet whatever is known of their symbols. */
  get plain(): Node {
    const { tree } = this;
    return hasTraits(tree) ? byConvention(tree) : tree;
  }

  get hash(): string {
    return (this.#hash ??= treeHash(this.tree));
  }

  get renamingHash(): string {
    return (this.#renamingHash ??= renamingHash(this.plain));
  }

  get fingerprints(): readonly string[] {
    return (this.#fingerprints ??= fingerprints(this.plain));
  }

  get variableCount(): number {
    return (this.#variableCount ??= freeVariables(this.tree).length);
  }
}

const byConvention = query((tree: Node): Node => standardize(withoutTraits(tree)));

const blankMask = maskOf('blank');

/** The symbols and operators that a reader sees. */
function writtenSize(tree: Node): number {
  if ((tree.mask & blankMask) === 0) return tree.size;
  return tree.op === 'blank' ? 0 : tree.args.reduce((size, child) => size + writtenSize(child), 1);
}

/** What a formula states: first the whole, then, for a chain, its first side equal to each later one. */
export function statedBy(formula: Formula): Form[] {
  if (formula.status === 'failed') return [];
  const conclusions = conclusionsOf(formula.tree).map(
    (_, i) => new Form(() => conclusionsOf(formula.tree)[i]!, formula),
  );
  return [new Form(() => formula.standardized, formula), ...conclusions];
}

/** The same forms for as long as the formula lives. That is worth its memory for a display. */
export const statementsOf = query((formula: Formula): readonly Form[] => statedBy(formula), { lasts: true });

function conclusionsOf(tree: Node): readonly Node[] {
  return tree.op === 'relation' && tree.args.length > 2 ? conclusionsOfChain(tree) : [];
}

const conclusionsOfChain = query((chain: Node): readonly Node[] => {
  const firstOtherSign = signsOf(chain).findIndex((sign, i) => sign !== '=' && !(i === 0 && sign === ':='));
  const equalSides = chain.args.slice(1, firstOtherSign < 0 ? undefined : firstOtherSign + 1);
  return equalSides
    .slice(-workspaceLimits.sidesPerChain)
    .reverse()
    .map((side) => standardize(makeNode('relation', '=', [chain.left, side], chain)));
});

/** The sides of a relation that are more than a name or a number, each as an expression. */
export function sidesOf({ tree, status }: Formula): Form[] {
  if (tree.op !== 'relation' || status === 'failed') return [];
  return tree.args.filter((side) => sizeOf(side) > 1).map((side) => new Form(standardize(side), side));
}
