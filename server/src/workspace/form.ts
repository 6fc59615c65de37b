import { fingerprints } from '../evaluate/fingerprint';
import type { Formula } from '../formula/formula';
import { renamingHash, treeHash } from '../formula/hash';
import { hasTraits, withoutTraits } from '../formula/letters/marks';
import { standardize } from '../formula/standardize';
import { makeNode, signsOf, sizeOf, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { query } from '../query/query';
import { workspaceLimits } from '../settings/limits/workspace';
import type { Span } from '../tex/token';

/** A standardized tree with the keys by which it is found. Each key is worked out when it is first asked for. */
export class Form {
  readonly size: number;
  /** `null` if the model cannot take the tree. */
  embedding: Float32Array | null | undefined;
  #plain: Node | undefined;
  #hash: string | undefined;
  #renamingHash: string | undefined;
  #fingerprints: readonly string[] | undefined;
  #variableCount: number | undefined;

  constructor(
    readonly tree: Node,
    /** Where it stands in its region's source. */
    readonly span: Span,
  ) {
    this.size = writtenSize(tree);
  }

  /** The tree as convention alone has it. Keys come from this, so that forms meet whatever is known of their symbols. */
  get plain(): Node {
    return (this.#plain ??= hasTraits(this.tree) ? standardize(withoutTraits(this.tree)) : this.tree);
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

  /** For another thread, which has worked them out from a copy of the tree. */
  set fingerprints(keys: readonly string[]) {
    this.#fingerprints ??= keys;
  }

  get variableCount(): number {
    return (this.#variableCount ??= freeVariables(this.tree).length);
  }

  /** Works out every key now, so that a search has none to wait for. */
  prepare(): void {
    void [this.hash, this.renamingHash, this.fingerprints];
  }

  get isRelation(): boolean {
    return this.tree.op === 'relation';
  }
}

/** The symbols and operators that a reader sees. */
function writtenSize(tree: Node): number {
  if (tree.op === 'blank') return 0;
  return tree.args.reduce((size, child) => size + writtenSize(child), 1);
}

/** What a formula states: first the whole, then, for a chain, its first side equal to each later one. */
export const statementsOf = query((formula: Formula): readonly Form[] =>
  formula.status === 'failed' ? [] : [new Form(formula.standardized, formula), ...conclusionsOf(formula)],
);

function conclusionsOf(formula: Formula): Form[] {
  const { tree } = formula;
  if (tree.op !== 'relation' || tree.args.length < 3) return [];
  const signs = signsOf(tree);
  const firstOtherSign = signs.findIndex((sign, i) => sign !== '=' && !(i === 0 && sign === ':='));
  const equalSides = tree.args.slice(1, firstOtherSign < 0 ? undefined : firstOtherSign + 1);
  return equalSides
    .slice(-workspaceLimits.sidesPerChain)
    .reverse()
    .map((side) => new Form(standardize(makeNode('relation', '=', [tree.left, side], tree)), formula));
}

/** The sides of a relation that are more than a name or a number, each as an expression. */
export function sidesOf({ tree, status }: Formula): Form[] {
  if (tree.op !== 'relation' || status === 'failed') return [];
  return tree.args.filter((side) => sizeOf(side) > 1).map((side) => new Form(standardize(side), side));
}
