import { sameTree } from '../../equivalence/judgement';
import { treeHash } from '../../formula/hash';
import { kindOf } from '../../formula/kinds';
import { withTraitsOf } from '../../formula/letters/marks';
import type { Node } from '../../formula/tree';
import { signatureOfPart } from '../../indexing/catalogue/card';
import { partsAt } from '../../indexing/mentions';
import type { Steps } from '../../query/pace';
import type { Span } from '../../tex/token';
import { Form } from '../../workspace/form';
import type { Inquiry } from './inquiry';
import type { Match } from './match';

/** The formulas that hold the query as a subtree, or as some of the terms of a sum or the factors of a product. */
export function* insideMatches({ sections, onMatch }: Inquiry, query: Form): Steps<Match[]> {
  const { tree } = query;
  const plainFinder = partFinder(query);
  const search = (node: Node, spanOfQuery = plainFinder): Span | undefined => {
    let span = node.op === tree.op && node.name === tree.name ? spanOfQuery(node) : undefined;
    for (let i = 0; !span && i < node.args.length; i++) span = search(node.args[i]!, spanOfQuery);
    return span;
  };

  const matches: Match[] = [];
  const signature = signatureOfPart(tree);
  for (const { shelf, occurrences, start } of sections) {
    for (let position = 0; position < shelf.entries.length; position++) {
      const whole = shelf.entries[position]?.cards[0];
      if (!whole || whole.size < query.size || (signature & ~whole.signature) !== 0) continue;
      const occurrence = occurrences[start + position]!;
      for (const { form, role } of partsAt(occurrence)) {
        if (form.size <= query.size || role !== 'whole') continue;
        // The query is read with what is known of its symbols there.
        const known = withTraitsOf(form.tree, tree);
        const span = search(form.tree, known === tree ? plainFinder : partFinder(new Form(known, query.span)));
        if (!span) continue;
        const closeness = query.size / form.size;
        matches.push({ occurrence, span, tree, kind: 'inside', judgement: sameTree, score: null, closeness });
        onMatch?.(matches.at(-1)!);
      }
      yield;
    }
  }
  return matches;
}

/** Gives the span of the query within a node that has the query's operator. */
function partFinder({ tree, hash }: Form): (node: Node) => Span | undefined {
  const commutes = tree.op === 'add' || (tree.op === 'mul' && kindOf(tree) === 'scalar');
  if (!commutes) return (node) => (hasShapeOf(tree, node) && treeHash(node) === hash ? node : undefined);

  const hashes = tree.args.map(treeHash);
  return (node) => {
    const used: Node[] = [];
    for (const [i, wanted] of tree.args.entries()) {
      const found = node.args.find(
        (arg) => !used.includes(arg) && hasShapeOf(wanted, arg) && treeHash(arg) === hashes[i],
      );
      if (!found) return undefined;
      used.push(found);
    }
    return { start: Math.min(...used.map(({ start }) => start)), end: Math.max(...used.map(({ end }) => end)) };
  };
}

/** A quick test that spares most nodes their hash. */
function hasShapeOf(a: Node, b: Node): boolean {
  const isAlike = (x: Node, y: Node): boolean => x.op === y.op && x.args.length === y.args.length;
  return isAlike(a, b) && a.name === b.name && a.args.every((arg, i) => isAlike(arg, b.args[i]!));
}
