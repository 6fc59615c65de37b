import { censusIn, type Sighting } from '../../../checks/letters/census';
import { fontOf } from '../../../checks/letters/kinship';
import { lineOf, splitLabel } from '../../../checks/letters/line';
import { isNamed, isScalar, isVector } from '../../../checks/shapes/shape';
import { kindByFont } from '../../../formula/letters/conventions';
import { letterOf } from '../../../formula/parts';
import { printLatex } from '../../../formula/print';
import { contains, sizeOf, type Node } from '../../../formula/tree';
import { subjectIn } from '../../../paragraphs/subjects';
import { misfitLimits } from '../../../settings/limits/misfits';
import type { Case, Doubt } from '../doubt';
import { isUnderOtherHeading } from '../ofSettings';

type ShapeCase = Case<'shape'>;

/** The symbols in it have sizes, and do not just stand in a font. */
function isSized({ misshapen: { clash } }: ShapeCase): boolean {
  return clash.parts.every(({ shape }) => isNamed(shape.rows) || isNamed(shape.columns));
}

/** Letters are used again, so a size holds only near where it is given, or where other formulas bear it out. */
function isCurrent({ snapshot, occurrence, misshapen: { sources, fitting, repairs } }: ShapeCase): boolean {
  const census = censusIn(snapshot, occurrence.document);
  const isNear = ({ source }: (typeof sources)[number]): boolean =>
    !source.occurrence || census.rankOf(occurrence) - census.rankOf(source.occurrence) <= misfitLimits.declarationReach;
  const isDisplay = occurrence.region.display;
  if (repairs.length === 0)
    return (
      ((isDisplay && fitting >= 2) ||
        sources.every(({ source }) => source.occurrence?.placed.within === occurrence.placed.within)) &&
      sources.every(isNear) &&
      sources.every(({ source }) => source.by !== 'equation')
    );
  return fitting >= (isDisplay ? 2 : 3) || sources.every(isNear);
}

/** `A + A^T` says that A is square. */
function isOfOneSymbol({ misshapen: { clash, sources } }: ShapeCase): boolean {
  return (
    clash.how !== 'multiplied' &&
    new Set(sources.map(({ node }) => printLatex(node))).size === 1 &&
    clash.parts.every(({ node }) => sizeOf(node) <= 2)
  );
}

/** Without sizes, two vectors in a row may be a dyad, and a vector may be a row. */
function showsColumns({ snapshot, occurrence, misshapen: { clash, repairs } }: ShapeCase): boolean {
  const census = censusIn(snapshot, occurrence.document);
  const [first] = lineOf(clash.parts[0].node).mentions;
  const isTransposed = ({ line, mention }: Sighting): boolean =>
    line.glyphs[mention.end] === 'transpose' ||
    (clash.parts[1].shape.columns !== '1' && kindByFont(line.glyphs[mention.at - 1] ?? '') === 'matrix');
  const places = first ? census.around(census.rankOf(occurrence), misfitLimits.reach, first.name) : [];
  return repairs.length > 0 && clash.parts[0].node.op !== 'call' && places.some(isTransposed);
}

/** A vector beside what can only be a number, or one edit away from a vector. */
function isVectorAndNumber(at: ShapeCase): boolean {
  const {
    occurrence,
    misshapen: { clash, repairs, formula },
  } = at;
  const number = clash.parts.find(({ shape }) => isScalar(shape));
  const vector = clash.parts.find(({ shape }) => isVector(shape));
  // A declared vector of one entry may be set to 1 in a special case.
  const isDeclared =
    vector && subjectIn(vector.node) && isNamed(vector.shape.rows) && occurrence.region.display && isCurrent(at);
  if (isDeclared && clash.how === 'equated' && number?.node.op === 'number' && vector.node.op === 'symbol')
    return number.node.name !== '1';
  if (
    !number ||
    !vector ||
    !contains(vector.node, ({ name }) => fontOf(splitLabel(name)[0]) === 'bold') ||
    (clash.how === 'equated' && !occurrence.formula.tree.args.includes(number.node))
  )
    return false;
  // Two names may be a size and its vector. In the plane, a curl or a cross product is a number.
  if (subjectIn(number.node) && vector.node.op !== 'add' && !/^(?:mul|div)$/.test(vector.node.op)) return false;
  if (repairs.some(({ is }) => is === 'emboldening')) return true;
  if (vector.node.name === 'curl' || repairs.some(({ is }) => is === 'crossing')) return vector.node.name !== 'curl';
  const isProduct = (node: Node): boolean => node.op === 'function' && /^(?:dot|norm|det|tr)$/.test(node.name);
  return (
    clash.how === 'equated' &&
    formula.sizing.clashes.length === 1 &&
    (isProduct(number.node) || (number.node.op === 'number' && vector.node.op !== 'index'))
  );
}

/** Beside a small letter, a capital is oftener a matrix than a field. */
function isDotWithCapital({ op, name, args }: Node): boolean {
  const kinds = op === 'function' && name === 'dot' ? args.map((arg) => kindByFont(letterOf(arg).name)) : [];
  return kinds.includes('matrix') && kinds.some((kind) => kind !== 'matrix');
}

export const doubtsOfShapes: readonly Doubt<'shape'>[] = [
  [
    'an array in brackets may be a symbol of its own, as a 3-j symbol is',
    ({ misshapen: { clash } }) =>
      clash.how === 'multiplied' &&
      clash.parts.every(({ node }) => contains(node, ({ op, args }) => op === 'matrix' && args.length === 2)) &&
      clash.parts.some(({ node }) => contains(node, ({ op }) => op === 'symbol')),
    'telling',
  ],
  [
    'the sizes were given under another heading',
    ({ occurrence, misshapen: { sources } }) =>
      sources.some(
        ({ source }) => source.occurrence !== undefined && isUnderOtherHeading(source.occurrence, occurrence),
      ),
  ],
  [
    'a dot beside a capital may be a product with a matrix',
    ({ occurrence }) => contains(occurrence.formula.tree, isDotWithCapital),
    'telling',
  ],
  [
    'it has an operation whose meaning is not known',
    ({ misshapen: { clash } }) =>
      clash.parts.some(({ node }) => contains(node, ({ name }) => /^\\mathrm\{[a-z]{3,}\}$/.test(name))),
    'telling',
  ],
  ['no edit would make the sizes fit', ({ misshapen }) => misshapen.repairs.length === 0],
  ['it stands in running text', ({ occurrence }) => !occurrence.region.display],
  [
    'other formulas with these symbols do not fit either',
    ({ misshapen: { clashing, fitting } }) => clashing > 0 && fitting < 12 * clashing,
    'telling',
  ],
  ['the symbols may have other sizes here', (at) => isSized(at) && (!isCurrent(at) || isOfOneSymbol(at)), 'telling'],
  [
    'nothing says how its vectors stand',
    (at) => !isSized(at) && !(at.misshapen.clash.how === 'multiplied' ? showsColumns(at) : isVectorAndNumber(at)),
    'telling',
  ],
];
