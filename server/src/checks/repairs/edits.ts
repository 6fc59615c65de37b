import { makeNode, withArgs, type Node } from '../../formula/tree';

/** One small change to a tree as written. `node` keeps its span, and `by` is what the change brings in. */
export type Edit =
  /** Turns the sign of a term, or gives it one. */
  | { readonly kind: 'sign'; readonly node: Node }
  /** Puts another number, letter or function name in its place. */
  | { readonly kind: 'constant' | 'letter' | 'function'; readonly node: Node; readonly by: Node }
  /** Restores what was dropped. */
  | { readonly kind: 'exponent' | 'factor' | 'divisor' | 'term'; readonly node: Node; readonly by: Node }
  /** Exchanges a factor with the next, where the two do not commute. */
  | { readonly kind: 'order'; readonly node: Node; readonly by: Node }
  /** Takes away a stray term, factor or exponent. */
  | { readonly kind: 'removal'; readonly node: Node }
  /** Exchanges a base and its exponent, or a numerator and its denominator. */
  | { readonly kind: 'swap'; readonly node: Node };

/** A side as written, the edit that makes it equal to another, and the side after it. */
export interface Repair {
  readonly side: Node;
  readonly edit: Edit;
  readonly repaired: Node;
}

/** A node in a tree, with the way down to it. */
export interface Site {
  readonly node: Node;
  readonly above?: Site;
  /** Which of its parent's operands it is. */
  readonly position: number;
}

/** Every node that has characters of its own, parents first. */
export function sitesIn(tree: Node): Site[] {
  const sites: Site[] = [{ node: tree, position: 0 }];
  for (const above of sites) {
    above.node.args.forEach((node, position) => {
      if (node.end > node.start && node.op !== 'blank') sites.push({ node, above, position });
    });
  }
  return sites;
}

/** The whole tree after an edit at one of its sites. All that the edit leaves alone is shared with the old tree. */
export function applied(edit: Edit, site: Site): Node {
  if (edit.kind !== 'removal' && edit.kind !== 'order') return rebuilt(site, replacementFor(edit));
  const parent = site.above!;
  if (edit.kind === 'order')
    return rebuilt(parent, withArgs(parent.node, parent.node.args.toSpliced(site.position, 2, edit.by, edit.node)));
  const rest = parent.node.args.toSpliced(site.position, 1);
  return rebuilt(parent, rest.length === 1 ? rest[0]! : withArgs(parent.node, rest));
}

function rebuilt({ above, position }: Site, node: Node): Node {
  return above ? rebuilt(above, withArgs(above.node, above.node.args.with(position, node))) : node;
}

function replacementFor(edit: Exclude<Edit, { kind: 'removal' | 'order' }>): Node {
  const { node } = edit;
  switch (edit.kind) {
    case 'sign':
      return node.op === 'neg' ? node.operand : makeNode('neg', '', [node], node);
    case 'constant':
    case 'letter':
    case 'function':
      return edit.by;
    case 'exponent':
      return makeNode('pow', '', [node, edit.by], node);
    case 'factor':
      return makeNode('mul', '', [edit.by, node], node);
    case 'divisor':
      return makeNode('div', '', [node, edit.by], node);
    case 'term':
      return makeNode('add', '', [node, edit.by], node);
    case 'swap':
      return withArgs(node, node.args.toReversed());
  }
}
