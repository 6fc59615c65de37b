import { printLatex } from '../../formula/print';
import { breadthFirst, isOp, type Node } from '../../formula/tree';
import { subjectIn } from '../../paragraphs/subjects';
import { groupBy } from '../../query/lists';
import { misfitLimits } from '../../settings/limits/misfits';
import { sourceOf, type Occurrence } from '../../workspace/occurrence';
import type { Census, Sighting } from '../letters/census';
import { lineOf } from '../letters/line';
import { editOf, relettering, retyping, spells, typedLetter } from '../letters/retyping';
import type { SourceEdit, SourceFix } from '../suspicion';
import type { SizedFormula } from './fileShapes';
import { isWide } from './shape';
import { Sizing, type Reshaping } from './sizing';

// The small edits that make the shapes of a formula fit.

function candidatesFor({ occurrence, sizing, known }: SizedFormula, hasBoldForm: (node: Node) => boolean): Reshaping[] {
  const nodes = breadthFirst(occurrence.formula.tree);
  const sized = [...new Set(sizing.sized)];
  const products = nodes.filter(({ op }) => op === 'mul');
  const groups = products.flatMap(({ args }) => args.filter(({ op }) => op === 'group'));
  const twins = products.flatMap((product) => {
    const inside = product.args.flatMap((factor) =>
      sized.filter((node) => node === (sizing.transposedIn(factor) ?? factor)),
    );
    return [...groupBy(inside, printLatex).values()].filter(({ length }) => length === 2);
  });
  const isPlain = (node: Node): boolean =>
    subjectIn(node) !== undefined && node.op !== 'call' && !isWide(known.shapeOf(subjectIn(node)!));
  const crossed = nodes.filter(({ op, name }) => op === 'function' && /^(?:dot|cross|curl|divergence)$/.test(name));
  return [
    ...[...sized, ...groups].map((node): Reshaping => ({ is: 'transposing', nodes: [node] })),
    ...twins.map((pair): Reshaping => ({ is: 'transposing', nodes: pair })),
    ...products.flatMap(({ args }) =>
      args.slice(1).map((factor, at): Reshaping => ({ is: 'exchanging', nodes: [args[at]!, factor] })),
    ),
    ...nodes
      .filter((node) => isPlain(node) && hasBoldForm(node))
      .map((node): Reshaping => ({ is: 'emboldening', nodes: [node] })),
    ...crossed.map((node): Reshaping => ({ is: 'crossing', nodes: [node] })),
  ];
}

export function reshapingsOf(formula: SizedFormula, hasBoldForm: (node: Node) => boolean): Reshaping[] {
  return candidatesFor(formula, hasBoldForm)
    .slice(0, misfitLimits.reshapings)
    .filter((edit) => {
      const sizing = new Sizing(formula.known, edit);
      sizing.shapeOf(formula.occurrence.formula.tree);
      return sizing.clashes.length === 0;
    });
}

/** How the file writes a transpose. */
function markIn(census: Census, near: Occurrence): string {
  const rank = census.rankOf(near);
  const marked = census.all.filter(({ line, mention }) => line.glyphs[mention.end] === 'transpose');
  marked.sort((a, b) => Math.abs(a.rank - rank) - Math.abs(b.rank - rank));
  for (const { occurrence, mention } of marked.slice(0, misfitLimits.reshapings)) {
    const node = breadthFirst(occurrence.formula.tree).find(
      (each) => isOp(each, 'function', 'transpose') && each.operand === mention.whole,
    );
    const mark =
      node && node.start === mention.whole.start
        ? sourceOf(occurrence, { start: mention.whole.end, end: node.end }).trim()
        : '';
    if (mark && spells(occurrence, node!, node!)) return mark;
  }
  return '^\\top';
}

function transposing({ occurrence, sizing, known }: SizedFormula, node: Node, census: Census): SourceEdit | undefined {
  const around = breadthFirst(occurrence.formula.tree).find((each) => each.args.includes(node));
  if (around && sizing.transposedIn(around) === node)
    return spells(occurrence, around, around) && spells(occurrence, node, node)
      ? editOf(occurrence, around, sourceOf(occurrence, node))
      : undefined;
  // A second superscript is an error in TeX.
  const isRaised = around?.op === 'pow' || around?.op === 'operator' || node.op === 'operator' || node.op === 'call';
  if (isRaised || !spells(occurrence, node, node)) return undefined;
  return editOf(
    occurrence,
    node,
    sourceOf(occurrence, node) + (known.primesTranspose ? "'" : markIn(census, occurrence)),
  );
}

export function fixOfReshaping(
  formula: SizedFormula,
  { is, nodes }: Reshaping,
  census: Census,
  boldFormOf: (node: Node) => Sighting | undefined,
): SourceFix | undefined {
  const { occurrence } = formula;
  const [first, second] = nodes as [Node, Node?];
  if (is === 'crossing') {
    const [old, other] = /^(?:dot|divergence)$/.test(first.name) ? ['\\cdot', '\\times'] : ['\\times', '\\cdot'];
    const from = first.args.length > 1 ? first.left.end : first.start;
    const at = sourceOf(occurrence, { start: from, end: first.args.at(-1)!.start }).indexOf(old);
    return at < 0 ? undefined : retyping(occurrence, { start: from + at, end: from + at + old.length }, other);
  }
  if (is === 'emboldening') {
    const bold = boldFormOf(first)!;
    return relettering(occurrence, lineOf(first).mentions[0]!, typedLetter(bold.occurrence, bold.mention));
  }
  if (is === 'exchanging') {
    const [a, b] = [first, second!].map((node) => sourceOf(occurrence, node));
    const between = sourceOf(occurrence, { start: first.end, end: second!.start });
    const span = { start: first.start, end: second!.end };
    return nodes.every((node) => spells(occurrence, node, node)) && /^[\s\\,;]*$/.test(between)
      ? retyping(occurrence, span, `${b}${between || ' '}${a}`)
      : undefined;
  }
  const edits = nodes.map((node) => transposing(formula, node, census));
  if (edits.includes(undefined)) return undefined;
  const changes = (edits as SourceEdit[]).map((edit) => `${sourceOf(occurrence, edit)} to ${edit.newText.trim()}`);
  return { title: `Change ${changes.join(' and ')}`, edits: edits as SourceEdit[] };
}
