import { areLevel, type SideValues } from '../../claims/steps/variantSampler';
import type { Node } from '../../formula/tree';
import { contains, isOp } from '../../formula/tree';
import type { OpenKind } from './candidates/algebra';
import { isOptional, spoilsFraction } from './candidates/algebra';
import type { Edit, Site } from './edits';
import { hasLetters, numeralOf } from './numerals';

const iterations = 7;

/** The value that leaves a site as it is. */
function neutralOf(kind: OpenKind, node: Node): number {
  if (kind !== 'constant') return kind === 'term' ? 0 : 1;
  if (node.op === 'div') return neutralOf(kind, node.numerator) / neutralOf(kind, node.denominator);
  return node.op === 'number' ? Number(node.name) : 1;
}

/** Where a number acts through a power or a function, there is no line to follow to it, so the usual ones are tried. */
function usualValues(kind: OpenKind, site: Site, neutral: number, written: readonly number[]): number[] {
  if (kind === 'exponent') return [2, 3, 4, -1, 5];
  let isIndirect = false;
  for (let at: Site | undefined = site; at?.above && !isIndirect; at = at.above) {
    const { op } = at.above.node;
    isIndirect =
      op === 'function' ||
      op === 'call' ||
      op === 'index' ||
      (at.position > 0 && !['add', 'mul', 'div', 'list', 'row', 'matrix'].includes(op)) ||
      op === 'pow';
  }
  if (!isIndirect) return [];
  if (kind !== 'constant') return kind === 'term' ? [1, -1] : [2, 0.5, 3];
  return [...new Set([neutral + 1, neutral - 1, neutral + 2, neutral - 2, 1, 2, 3, 4, ...written])].filter(
    (value) => value >= 0 && value !== neutral,
  );
}

function gapAt({ candidate, fixed }: SideValues, part: number): number {
  return candidate[part]! - fixed[part]!;
}

/** The number that closes the gap at one point, if one is found. `written` are some that the other side has. */
export function solved(
  kind: OpenKind,
  site: Site,
  written: readonly number[],
  valuesAt: (value: number) => SideValues,
): number | undefined {
  const neutral = neutralOf(kind, site.node);
  const usual = usualValues(kind, site, neutral, written).find((value) => areLevel(valuesAt(value)));
  if (usual !== undefined || kind === 'exponent') return usual;
  const scale = Math.abs(neutral) || 1;
  let x0 = neutral + 0.37 * scale;
  let x1 = neutral + 0.21 * scale;
  let x2 = neutral + 0.03 * scale;
  const first = valuesAt(x0);
  const third = valuesAt(x2);
  const part = first.candidate.findIndex((_, at) => gapAt(first, at) !== gapAt(third, at));
  if (part < 0) return undefined;
  let y0 = gapAt(first, part);
  let y1 = gapAt(valuesAt(x1), part);
  let y2 = gapAt(third, part);
  for (let i = 0; i < iterations; i++) {
    // The root of the quotient of two lines through three points, which is exact for a term, a factor or a divisor.
    const root = x2 - (y2 * (y0 - y1)) / (((y1 - y2) / (x1 - x2)) * y0 - ((y0 - y2) / (x0 - x2)) * y1);
    if (!Number.isFinite(root)) return undefined;
    const values = valuesAt(root);
    if (areLevel(values)) return root;
    const gap = gapAt(values, part);
    if (i > 0 && !(Math.abs(gap) < Math.abs(y2))) return undefined;
    x0 = x1;
    x1 = x2;
    x2 = root;
    y0 = y1;
    y1 = y2;
    y2 = gap;
  }
  return undefined;
}

/** The edit that writes a number which was solved for, if an author would write it there. */
export function editBringing(kind: OpenKind, site: Site, value: number, places: number): Edit[] {
  const { node } = site;
  const by = numeralOf(value, kind === 'constant' ? node : undefined, places);
  if (!by || (kind !== 'constant' && Math.abs(value) < 1e-6)) return [];
  if (kind === 'constant' && spoilsFraction(site, by)) return [];
  // Between two numbers, or two multiples of one, there is always some fraction.
  if (kind === 'factor' && contains(by, ({ op }) => op === 'div') && !hasLetters(node)) return [];
  if (kind === 'factor' && by.op === 'div' && by.args.every(({ name }) => name.length > 1)) return [];
  // Nobody writes a factor, an exponent, a denominator or a root of 1.
  const isIdle =
    isOptional(site) || site.above?.node.op === 'root' || (site.above?.node.op === 'div' && site.position === 1);
  const isRedundant = kind === 'constant' && isOp(by, 'number', '1') && isIdle;
  return isRedundant || (kind !== 'term' && kind !== 'constant' && isOp(by, 'number', '1')) ? [] : [{ kind, node, by }];
}
