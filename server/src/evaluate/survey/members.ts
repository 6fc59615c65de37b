import { symbolNode } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { hasProperty, type Property } from '../../formula/letters/traits';
import { factorsOf, mentions } from '../../formula/parts';
import { contains, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { perText } from '../../query/perText';
import type { Premises } from './premises';
import { rangesOf } from './ranges';
import type { SymbolsInUse } from './symbolsInUse';

// What the members of a family are, and whether they have to be counted out.

/** Whether sums must be written out term by term, and free indices given each of their values. */
export function needsCounting(symbols: SymbolsInUse, premises: Premises): boolean {
  const isMember = ({ op }: Node): boolean => op === 'index';
  if (
    premises.written.size > 0 &&
    [...premises.written.keys()].some((statement) => statement.name === '=' && contains(statement, isMember))
  )
    return true;
  if (
    !symbols.seen.has('index') &&
    !symbols.seen.has('bigOperator') &&
    !symbols.seen.has('series') &&
    !symbols.seen.has('\\ket')
  )
    return false;
  return symbols.has((node) => {
    const { op, name } = node;
    if (op === 'derivative' || (op === 'function' && name.endsWith(' by'))) return isMember(node.variable);
    if (op === 'index')
      return name !== '' || isKronecker(node) || isEntry(node, symbols) || isOfWholeArray(node, symbols);
    if (op === 'bigOperator')
      return /^\\(?:sum|prod)$/.test(name) && rangesOf(node) !== undefined && node.under.name !== '\\ge';
    if (op === 'symbol') return name.startsWith('\\bar{') && symbols.indexed.has(name.slice('\\bar{'.length, -1));
    if (name === '\\ket' || name === '\\bra')
      return (
        node.operand.op !== 'number' &&
        freeVariables(node).some((each) => isUsually(each, 'index')) &&
        symbols.hasComplex
      );
    if (op === 'series')
      return node.upper.op === 'blank'
        ? contains(node.body, isMember)
        : node.upper.name === '\\infty'
          ? isOverSequence(node)
          : symbols.holdsArray(node.body);
    return (
      op === 'function' &&
      /^(?:expectation|variance|covariance)/.test(name) &&
      contains(node, (part) => part.op === 'series')
    );
  });
}

/** An endless sum of which an unknown member is a factor. If the sequence ends, so does the sum. */
export function isOverSequence({ op, name, upper, body, variable }: Node): boolean {
  if (op !== 'series' || name !== '\\sum' || upper.name !== '\\infty') return false;
  const isMember = (factor: Node): boolean =>
    factor.op === 'index' && factor.base.op === 'symbol' && mentions(factor, variable.name);
  return (
    factorsOf(body).some(isMember) &&
    factorsOf(body).length > 1 &&
    !contains(body, (part) => part.op === 'div' && contains(part.denominator, isMember))
  );
}

export function isKronecker({ base, args }: Node): boolean {
  return base.name === '\\delta' && args.length === 3;
}

const namesOfVector = perText((letter) => [letter, `\\mathbf{${letter}}`, `\\vec{${letter}}`]);
const namesOfMatrix = perText((letter) => [
  ...namesOfVector(letter),
  ...namesOfVector(letter.toUpperCase()).slice(0, 2),
]);

/** The symbol for the whole vector or matrix of which a member is an entry, if that stands in the formulas too. */
export function wholeOf(member: Node, symbols: SymbolsInUse): Node | undefined {
  const { name } = member.base;
  if (member.base.op !== 'symbol' || hasProperty(symbols.traitsOf(member), 'random')) return undefined;
  const kind = member.args.length === 2 ? 'vector' : 'matrix';
  if (kind === 'vector' && symbols.kindOf(member) !== 'scalar') return undefined;
  const isStated = (each: string): boolean =>
    kind === 'matrix' && (symbols.traits.get(each)?.properties.length ?? 0) > 0;
  const names = (kind === 'matrix' ? namesOfMatrix : namesOfVector)(name);
  return names
    .filter((each) => symbols.bare.has(each) || isStated(each))
    .map(symbolNode)
    .find((whole) => symbols.kindOf(whole).replace('operator', 'matrix') === kind);
}

function isEntry(member: Node, symbols: SymbolsInUse): boolean {
  return member.base.op === 'symbol' ? wholeOf(member, symbols) !== undefined : symbols.holdsArray(member.base);
}

/** By the number of indices. */
const ofWholeArrays: Readonly<Record<number, readonly Property[]>> = {
  1: ['unit', 'stochastic'],
  2: ['orthogonal', 'definite', 'projector', 'stochastic', 'diagonal'],
};

/** Whether what is said of the entries `n_i` or `R_{ij}` is a property of their vector or matrix. */
export function isOfWholeArray(member: Node, symbols: SymbolsInUse): boolean {
  const traits = symbols.traitsOf(member);
  const properties = ofWholeArrays[member.args.length - 1] ?? [];
  return symbols.kindOf(member) === 'scalar' && properties.some((property) => hasProperty(traits, property));
}
