import { makeNode, mapOperands, withArgs, type Node } from '../../formula/tree';
import { toggled, withMarks, type Mark } from './marks';

/** One small change to a tree as written. `node` keeps its span, and `by` is what the change brings in. */
export type Edit =
  /** Turns the sign of a term, or gives it one. */
  | { readonly kind: 'sign'; readonly node: Node }
  /** Turns the signs of some terms of a sum, which a minus before their bracket did not reach. */
  | {
      readonly kind: 'signs';
      readonly node: Node;
      readonly positions: readonly number[];
      readonly isBracketed: boolean;
    }
  /** Puts another number, letter or function name in its place. */
  | { readonly kind: 'constant' | 'letter' | 'function'; readonly node: Node; readonly by: Node }
  /** Restores what was dropped. */
  | { readonly kind: 'exponent' | 'factor' | 'divisor' | 'term'; readonly node: Node; readonly by: Node }
  /** Gives a node a mark that it lacks, or takes away one that it has. */
  | { readonly kind: 'mark'; readonly node: Node; readonly mark: Mark }
  /** Changes one of a node's indices, or exchanges two. */
  | { readonly kind: 'index'; readonly node: Node; readonly becomes: Node; readonly isExchange: boolean }
  /** Exchanges two factors that do not commute. That `turnsSign` in a cross product or a commutator. */
  | { readonly kind: 'order'; readonly node: Node; readonly partner: Node; readonly turnsSign: boolean }
  /** Exchanges two entries of a matrix or a vector. */
  | { readonly kind: 'entries'; readonly node: Node; readonly partner: Node }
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

export function siteBelow(above: Site, position: number): Site {
  return { node: above.node.args[position]!, above, position };
}

/**
 * The whole tree after an edit at one of its sites; that of an exchange is the product or the matrix. All that the edit
 * leaves alone is shared with the old tree. With a `top`, only the part from that site down is given.
 */
export function applied(edit: Edit, site: Site, top?: Site): Node {
  if ('partner' in edit) return rebuilt(site, exchanged(site.node, edit.node, edit.partner), top);
  if (edit.kind !== 'removal') return rebuilt(site, replacementFor(edit), top);
  const parent = site.above!;
  const rest = parent.node.args.toSpliced(site.position, 1);
  return rebuilt(parent, rest.length === 1 ? rest[0]! : withArgs(parent.node, rest), top);
}

function rebuilt(site: Site, node: Node, top: Site | undefined): Node {
  const { above, position } = site;
  return above && site !== top ? rebuilt(above, withArgs(above.node, above.node.args.with(position, node)), top) : node;
}

function exchanged(tree: Node, first: Node, second: Node): Node {
  return tree === first ? second : tree === second ? first : mapOperands(tree, (arg) => exchanged(arg, first, second));
}

function negated(node: Node): Node {
  return node.op === 'neg' ? node.operand : makeNode('neg', '', [node], node);
}

function replacementFor(edit: Exclude<Edit, { kind: 'removal' | 'order' | 'entries' }>): Node {
  const { node } = edit;
  switch (edit.kind) {
    case 'sign':
      return negated(node);
    case 'signs':
      return withArgs(
        node,
        node.args.map((term, i) => (edit.positions.includes(i) ? negated(term) : term)),
      );
    case 'mark':
      return withMarks(toggled(node, edit.mark));
    case 'index':
      return edit.becomes;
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
