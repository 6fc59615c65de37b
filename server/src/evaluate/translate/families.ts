import { named, symbolNode } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { familyOf, hasProperty } from '../../formula/letters/traits';
import { filedName, labelledIn, mentions } from '../../formula/parts';
import { makeNode, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { CannotEvaluate } from '../budget';
import { over, real, unity } from '../numbers/complex';
import { isCapital } from '../survey/clues';
import { isKronecker, isOfWholeArray, wholeOf } from '../survey/members';
import { lagsIn, shiftOf, type Defining } from '../survey/premises';
import { plainValue } from '../survey/ranges';
import { one, zero, type Term } from '../term';
import { addValues } from './algebra';
import { hasEndlessSum, lastIndexOf, sequenceReach } from './counting';
import { coordinateOf } from './fields/space';
import { component } from './fields/tensors';
import { knownOperator } from './matrices/algebras';
import { withProperties } from './matrices/properties';
import { argumentTerms, identityFor, impliedArguments, unknownValue } from './symbols';
import type { Translation } from './translation';
import { entriesOf, isMatrix, isVector, matrixOf, productOf, whole, type Matrix, type Value } from './values';

/** Beside x_i, the symbols x_1 and x_N are members of that family. */
export function asFamilyMember(translation: Translation, symbol: Node): Node | undefined {
  const { letter, marks } = labelledIn(symbol) ?? {};
  if (!letter || marks?.length !== 1) return undefined;
  const isMember = translation.symbols.indexed.has(letter.name) || translation.heldValue(marks[0]!.name);
  return isMember ? makeNode('index', '', [letter, ...marks]) : undefined;
}

function wholeIndices(translation: Translation, member: Node): number[] | undefined {
  if (!translation.sizes.isCounted || member.op !== 'index') return undefined;
  const indices = member.args.slice(1).map((index) => translation.wholeOf(index));
  return indices.every((index) => index !== undefined) ? indices : undefined;
}

/** A symbol, or a member of a family, that is an unknown function of some arguments. */
export function memberAt(
  translation: Translation,
  member: Node,
  args: readonly Term[],
  indices = wholeIndices(translation, member),
): Value {
  if (member.op !== 'index') return unknownValue(translation, member, '', args);
  if (!indices) {
    if (translation.sizes.isCounted) translation.distrust('an index in it cannot be run through');
    return unknownValue(translation, member, `${member.args.length - 1} indices`, [
      ...argumentTerms(translation, member.args.slice(1)),
      ...args,
    ]);
  }
  const traits = translation.symbols.traitsOf(member);
  const sign =
    translation.premises.symmetries.get(filedName(member)) ??
    (hasProperty(traits, 'antisymmetric') ? -1 : hasProperty(traits, 'symmetric') ? 1 : 0);
  const first = indices[0]!;
  const second = indices.length === 2 ? indices[1]! : NaN;
  if (args.length === 0 && isOfWholeArray(member, translation.symbols)) {
    const { name } = member.base;
    const entries = (rows: number, columns: number): Matrix =>
      matrixOf(rows, columns, (i, j) => real(translation.variable(name, `${i},${j}`)));
    const rows =
      indices.length === 1 && !translation.notation.tensors
        ? lastIndexOf(translation, 'i', filedName(member))
        : translation.sizes.usual;
    const size = [rows, indices.length === 1 ? 1 : rows] as const;
    return entryAt(
      translation.kept(`entries ${name}`, () =>
        translation.show(name, withProperties(translation, traits, size, entries)),
      ),
      indices,
    )!;
  }
  if (sign && first > second) return productOf(whole(sign), memberAt(translation, member, args, [second, first]))!;
  if (sign < 0 && first === second) return real(zero);
  const place = indices.join();
  const value = unknownValue(translation, member, `[${place}]`, args);
  return args.length > 0 && translation.depth > 0 && !translation.symbols.dependence.isSpatial
    ? value
    : translation.show(`${member.base.name}_{${place}}`, value);
}

/** By the first definition whose head fits. A recurrence stops at the first member that the formulas have. */
function definedMember(translation: Translation, member: Node, indices: readonly number[]): Value | undefined {
  const definitions = translation.premises.definitions.get(filedName(member));
  if (!definitions) return undefined;
  const fixedIn = (index: Node, body: Node): number | undefined =>
    plainValue(
      index,
      freeVariables(index).every((name) => !mentions(body, name) || isCapital(name))
        ? translation.sizes.numbers
        : new Map(),
      translation.premises,
    );
  const isSpecific = ({ head, body }: Defining): boolean =>
    head.args.slice(1).some((index) => fixedIn(index, body) !== undefined);
  for (const { head, body } of [
    ...definitions.filter(isSpecific),
    ...definitions.filter((each) => !isSpecific(each)),
  ]) {
    const patterns = head.args.slice(1);
    if (patterns.some((index, i) => (fixedIn(index, body) ?? indices[i]) !== indices[i])) continue;
    const isZeroth = (node: Node): boolean =>
      node.op === 'index' && filedName(node) === filedName(member) && node.subscript.name === '0';
    const lag = Math.max(0, ...lagsIn(head, body));
    if (lag > 0 && indices[0]! - lag < (translation.symbols.has(isZeroth) ? 0 : 1)) continue;
    const held = patterns.flatMap((pattern, i) => {
      const shift = shiftOf(pattern);
      return shift ? [[shift.letter, whole(indices[i]! - shift.offset)] as const] : [];
    });
    const value = translation.implying(`${filedName(member)} ${indices.join()}`, () =>
      translation.holding(held, () => translation.valueOf(body)),
    );
    // `g_{ij} = \operatorname{diag}(…)` gives all its entries at once.
    return (
      (held.every(([letter]) => !mentions(body, letter)) && indices.length === 2 && entryAt(value, indices)) || value
    );
  }
  return undefined;
}

function entryAt(whole: Value, indices: readonly number[]): Value | undefined {
  if (!isMatrix(whole) || indices.length !== (isVector(whole) ? 1 : 2)) return undefined;
  const entry = indices.length === 1 ? entriesOf(whole)[indices[0]! - 1] : whole[indices[0]! - 1]?.[indices[1]! - 1];
  if (!entry) throw new CannotEvaluate('an index runs past the size of its vector or matrix');
  return entry;
}

/** The member at some whole indices, whatever heights they are written at. */
export function countedMember(translation: Translation, member: Node, indices: readonly number[]): Value {
  if (isKronecker(member)) return real(indices[0] === indices[1] ? one : zero);
  if (
    !translation.premises.definitions.has(filedName(member)) &&
    hasEndlessSum(translation) &&
    indices.some((index) => Math.abs(index) > sequenceReach)
  )
    return real(zero);
  const entire = wholeOf(member, translation.symbols);
  return (
    definedMember(translation, member, indices) ??
    knownOperator(translation, member, indices) ??
    translation.chance.valueOf(member, indices) ??
    coordinateOf(translation, member, indices) ??
    (entire && entryAt(translation.valueOf(entire), indices)) ??
    memberAt(translation, member, impliedArguments(translation, member.base.name), [...indices])
  );
}

export function indexed(translation: Translation, node: Node): Value | undefined {
  const { base } = node;
  const { symbols } = translation;
  const indices = wholeIndices(translation, node);
  if (base.op !== 'symbol') return indices && entryAt(translation.valueOf(base), indices);
  if (isUsually(base.name, 'identity') && node.args.length === 2 && symbols.holdsArray(base))
    return identityFor(translation, node);
  if (indices)
    return node.name === '' ? countedMember(translation, node, indices) : component(translation, node, indices);
  if (isUsually(base.name, 'special tensor') && node.args.length > 2) translation.distrust();
  if (symbols.kindOf(node) === 'matrix' && node.args.length > 2)
    translation.distrust('its indices may pick an entry or a block');
  return translation.chance.valueOf(node) ?? memberAt(translation, node, impliedArguments(translation, base.name));
}

/** `\bar x` beside a sum over the `x_i`, or beside an average of x. */
export function sampleMean(translation: Translation, { name }: Node): Value | undefined {
  const letter = name.startsWith('\\bar{') && /^\\bar\{(.+)\}(?:_\{[nN]\})?$/.exec(name)?.[1];
  if (!letter) return undefined;
  const { symbols, chance, sizes } = translation;
  if (chance.randomness.random.has(letter) && symbols.seen.has('mean'))
    return translation.valueOf(named('mean', symbolNode(letter)));
  const isOfFamily = (node: Node): boolean => node.op === 'index' && node.base.name === letter;
  const member =
    symbols.nodes.find(isOfFamily) ??
    (chance.randomness.random.has(familyOf(letter, 1))
      ? makeNode('index', '', [symbolNode(letter), symbolNode('i')])
      : undefined);
  if (
    !member ||
    member.args.length !== 2 ||
    !sizes.isCounted ||
    !translation.guess(`${name} is the mean of the ${letter}_i`)
  )
    return undefined;
  const count = lastIndexOf(translation, 'i', filedName(member));
  const members = Array.from({ length: count }, (_, i) => countedMember(translation, member, [i + 1]));
  return productOf(over(unity, whole(count)), addValues(translation, members)!);
}
