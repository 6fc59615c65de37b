import { sidesOf } from '../../formula/parts';
import { printLatex } from '../../formula/print';
import { breadthFirst, type Node } from '../../formula/tree';
import { subjectIn } from '../../paragraphs/subjects';
import { misfitLimits } from '../../settings/limits/misfits';
import { sourceOf, type Occurrence } from '../../workspace/occurrence';
import { retyping, spells } from '../letters/retyping';
import type { SourceFix } from '../suspicion';
import { Measuring, valueOfExponent, type Demand, type Raising } from './demands';
import { isDefinite, times, type Form } from './form';
import { isStatement, type Testimony } from './items';
import type { Outvoted } from './outvoting';

// The exponent or the factor that makes the dimensions of a formula agree.

/** A symbol with another exponent, or a whole side under a root or without one. */
export interface NewExponent {
  /** The symbol with its exponent as written, and the exponent that it needs. */
  readonly node: Node;
  readonly base: Node;
  readonly exponent: number;
}

/** The demand that fails, with both parts solved. */
export interface Imbalance {
  readonly demand: Demand;
  readonly forms: readonly Form[];
  readonly excess: Form;
  readonly reasons: readonly Testimony[];
}

export function imbalanceOf({ statement, rest }: Outvoted): Imbalance {
  const { demands } = statement.measuring;
  const asked = demands.map(({ form }) => form);
  const at = asked.findIndex((_, last) => !rest.admits(asked.slice(0, last + 1)));
  const demand = demands[at]!;
  return rest.supposing(asked.slice(0, at), () => {
    const { form: excess, reasons } = rest.solve(demand.form);
    return { demand, excess, reasons: [...reasons], forms: demand.parts.map((part) => rest.solve(part!.form).form) };
  });
}

export function newExponentsFor({ statement, rest }: Outvoted): NewExponent[] {
  const { occurrence, measuring, formOfSymbol } = statement;
  const { tree } = occurrence.formula;
  const nodes = breadthFirst(tree);
  const mends = (raising: Raising): boolean => {
    const mended = new Measuring(formOfSymbol, raising);
    mended.formOf(tree);
    return rest.admits(mended.demands.map(({ form }) => form));
  };
  const ofSymbols = [...new Set(measuring.symbols.map(({ node }) => node))]
    .slice(0, misfitLimits.reshapings)
    .flatMap((base) => {
      const around = nodes.find(({ args }) => args.includes(base));
      // The left side, and the variable of a derivative or an integral, take no exponent.
      if (!around || /^(?:relation|derivative|integral|call)$/.test(around.op)) return [];
      const node = around.op === 'pow' ? around : base;
      const old = node === base ? 1 : valueOfExponent(node.exponent);
      const exponents = old ? [old - 1, old + 1, old - 2, old + 2, -old] : [];
      return [...new Set(exponents)]
        .filter((exponent) => (exponent * old! >= 0 || exponent === -old!) && mends({ node, power: exponent / old! }))
        .map((exponent) => ({ node, base, exponent }));
    });
  const ofSides = sidesOf(tree)
    .slice(1)
    .flatMap((node) => {
      if (node.op === 'root') return mends({ node, power: 2 }) ? { node, base: node.radicand, exponent: 1 } : [];
      return /^(?:div|mul)$/.test(node.op) && mends({ node, power: 0.5 }) ? { node, base: node, exponent: 0.5 } : [];
    });
  return [...ofSides, ...ofSymbols];
}

/** The symbols of the file whose dimension, or its inverse, is just what the second part has too much of. */
export function factorsFor(
  { rest, statement }: Outvoted,
  { excess }: Imbalance,
  items: readonly Testimony[],
): { name: string; power: number }[] {
  const near = items.flatMap((item) => (isStatement(item) && item !== statement ? item.measuring.symbols : []));
  const names = new Map(near.map(({ node, form }) => [printLatex(subjectIn(node)!.written), form]));
  return [...names].flatMap(([name, own]) => {
    const { form } = rest.solve(own);
    const power =
      isDefinite(form) && form.size > 0
        ? [1, -1, 2, -2].find((each) => times(excess, form, each).size === 0)
        : undefined;
    return power ? { name, power } : [];
  });
}

export function fixOfExponent(occurrence: Occurrence, { node, base, exponent }: NewExponent): SourceFix | undefined {
  if (exponent <= 0 || !spells(occurrence, node, node) || !spells(occurrence, base, base)) return undefined;
  const written = sourceOf(occurrence, base);
  if (exponent === 0.5) return retyping(occurrence, node, `\\sqrt{${written}}`);
  if (exponent !== 1 && (base.op === 'call' || /\^|'/.test(written) || !Number.isInteger(exponent))) return undefined;
  return retyping(
    occurrence,
    node,
    exponent === 1 ? written : `${written}^${exponent > 9 ? `{${exponent}}` : exponent}`,
  );
}
