// Each label comes from the way that a pair was made, and is checked against the values in its encodings. Where the
// two disagree, the product's evaluator decides, which shares no rule with those values.
import { judge } from '../../../server/src/equivalence/judge';
import type { Verdict } from '../../../server/src/equivalence/judgement';
import { renamingHash } from '../../../server/src/formula/hash';
import { hasResearchNotation } from '../../../server/src/formula/letters/research';
import { kindOf } from '../../../server/src/formula/kinds';
import { contains, type Node } from '../../../server/src/formula/tree';
import { valueColumns, type Encoding } from '../../../server/src/model/encode';
import { pointCount } from '../../../server/src/model/values/sample';
import { hashText } from '../../../server/src/model/vocabulary';

export interface Example {
  readonly tree: Node;
  /** The tree in the letters that the network is given. */
  readonly shown: Node;
  /** For each row, a number that is equal in all forms for one letter, however it is renamed. It is 0 for other rows. */
  readonly origins: readonly number[];
  readonly encoding: Encoding;
}

const tiedPoints = 2;
/** The last point is negative, where true laws of roots and logarithms may fail. */
const positivePoints = 5;
const slopeColumn = valueColumns.indexOf('probe slope');
const tolerance = 1e-3;

function rootsAgree(a: Encoding, b: Encoding, points: number): boolean {
  return a.values.subarray(0, points).every((value, i) => Math.abs(value - b.values[i]!) < tolerance);
}

function slopesOf({ size, values }: Encoding): number[] {
  return Array.from({ length: size }, (_, row) => values[row * valueColumns.length + slopeColumn]!).filter(Boolean);
}

/** Antiderivatives differ in their values, and agree in one slope. */
function valuesAgree(a: Example, b: Example, points: number): boolean {
  if (rootsAgree(a.encoding, b.encoding, points)) return true;
  if (a.tree.op !== 'integral') return false;
  const slopes = slopesOf(b.encoding);
  return slopesOf(a.encoding).some((slope) => slopes.some((other) => Math.abs(slope - other) < tolerance));
}

/** No renaming changes which slopes a formula has. */
function slopesDiffer(a: Example, b: Example): boolean {
  const lacks = (one: Example, other: Example): boolean => {
    const slopes = slopesOf(other.encoding);
    return slopesOf(one.encoding).some((slope) => slopes.every((each) => Math.abs(slope - each) >= tolerance));
  };
  return a.tree.op !== 'integral' && (lacks(a, b) || lacks(b, a));
}

export function verdictOn(a: Example, b: Example, renaming = true): Verdict {
  return judge(a.tree, b.tree, { renaming, unexplained: true }).verdict;
}

export function mayBeEquivalent(seed: Example, rewriting: Example): boolean {
  // Solving an equation for another letter changes its residual, and keeps its slopes.
  const keepsSlopes =
    seed.tree.op === 'relation' && slopesOf(seed.encoding).length > 0 && !slopesDiffer(seed, rewriting);
  return (
    keepsSlopes || valuesAgree(seed, rewriting, positivePoints) || verdictOn(seed, rewriting, false) !== 'different'
  );
}

/** The values take matrices for numbers, so only the evaluator can tell that their order or a transpose matters. */
export function differs(seed: Example, slip: Example): boolean {
  if (!valuesAgree(seed, slip, tiedPoints) || slopesDiffer(seed, slip)) return true;
  if (renamingHash(seed.shown) === renamingHash(slip.shown)) return false;
  const isScalar = !contains(slip.tree, (node) => kindOf(node) !== 'scalar') && !hasResearchNotation(slip.tree);
  return !(isScalar && valuesAgree(seed, slip, pointCount)) && verdictOn(seed, slip) === 'different';
}

/** Equal for formulas that are equivalent or renamed, so that they are merged before the seeds are split. */
export function meaningOf({ values }: Encoding): number {
  return hashText(Array.from(values.subarray(0, positivePoints), (value) => Math.round(value / tolerance)).join());
}
