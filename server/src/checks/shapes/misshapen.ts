import { breadthFirst, contains, type Node } from '../../formula/tree';
import { subjectIn, type Subject } from '../../paragraphs/subjects';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Occurrence } from '../../workspace/occurrence';
import type { Census, Sighting } from '../letters/census';
import { fontOf } from '../letters/kinship';
import { lineOf } from '../letters/line';
import { differenceOf } from '../strays/likeness';
import type { SizedFormula, Source } from './fileShapes';
import { reshapingsOf } from './reshapings';
import { isWide } from './shape';
import type { Clash, Reshaping } from './sizing';

/** A formula whose shapes cannot fit, with what the rest of the file says to that. */
export interface Misshapen {
  readonly formula: SizedFormula;
  readonly clash: Clash;
  readonly repairs: readonly Reshaping[];
  /** Where the shapes of the symbols in the two parts come from. */
  readonly sources: readonly { readonly node: Node; readonly source: Source }[];
  /** The other formulas with those symbols in which sizes met and agreed, and those that do not fit either. */
  readonly fitting: number;
  readonly clashing: number;
}

function subjectsUnder(
  { sizing, sourceOf }: SizedFormula,
  root: Node,
): { node: Node; subject: Subject; source: Source }[] {
  const inside = new Set(breadthFirst(root));
  const nodes = [...new Set(sizing.sized)].filter((node) => inside.has(node));
  return nodes.map((node) => ({ node, subject: subjectIn(node)!, source: sourceOf(subjectIn(node)!)! }));
}

/** The smallest part that holds both sides of a clash. */
export function partAround({ occurrence }: SizedFormula, { parts }: Clash): Node {
  const holds = (node: Node): boolean => parts.every((part) => contains(node, (each) => each === part.node));
  return breadthFirst(occurrence.formula.tree).findLast(holds)!;
}

export function boldFormIn(census: Census, occurrence: Occurrence): (node: Node) => Sighting | undefined {
  const rank = census.rankOf(occurrence);
  return (node) => {
    const [own] = lineOf(node).mentions;
    if (!own) return undefined;
    const isBold = ({ mention }: Sighting): boolean =>
      fontOf(mention.letter) === 'bold' && differenceOf(own, mention) === 'font';
    return census.around(rank, misfitLimits.reach).find(isBold);
  };
}

export function* misshapenAmong(formulas: readonly SizedFormula[], census: Census): Iterable<Misshapen> {
  const clashing = formulas.filter(({ sizing }) => sizing.clashes.length > 0);
  for (const formula of clashing.slice(0, misfitLimits.clashes)) {
    const clash = formula.sizing.clashes[0]!;
    const sources = subjectsUnder(formula, partAround(formula, clash));
    const meanings = new Set(sources.map(({ subject }) => formula.meaningOf(subject)));
    const shares = (other: SizedFormula): boolean =>
      other !== formula && other.sizing.sized.some((node) => meanings.has(other.meaningOf(subjectIn(node)!)));
    const at = formulas.indexOf(formula);
    const around = formulas.slice(Math.max(0, at - misfitLimits.reach), at + misfitLimits.reach).filter(shares);
    const boldFormOf = boldFormIn(census, formula.occurrence);
    yield {
      formula,
      clash,
      sources,
      repairs: reshapingsOf(formula, (node) => boldFormOf(node) !== undefined),
      fitting: around.filter(({ sizing }) => sizing.clashes.length === 0 && sizing.products.length > 0).length,
      // A matrix that is set to a number is a special case, which says nothing against its size.
      clashing: around.filter(({ sizing }) =>
        sizing.clashes.some(({ parts }) => parts.every(({ shape }) => isWide(shape))),
      ).length,
    };
  }
}
