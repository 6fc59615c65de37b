// Which forms a formula is worth evaluating against.

import type { Formula } from '../formula/formula';
import { withoutTraits } from '../formula/letters/marks';
import { standardize } from '../formula/standardize';
import { sizeOf, type Node } from '../formula/tree';
import type { StandardForm } from '../library/forms';
import { pairQuery, query } from '../query/query';
import { recognitionLimits } from '../settings/limits/recognition';
import { similarity, type Model } from '../workspace/model';
import { countOf } from './patterns/heads';
import { patternsOf, type Pattern } from './patterns/pattern';
import type { Pieces } from './pieces';
import { isSymbol, isConstant, partsOf } from './shapes/shape';

export const allPatternsOf = query((forms: readonly StandardForm[]): readonly Pattern[] => forms.flatMap(patternsOf));

/** Without the model: those with nearly the functions of a side, and as many symbols. */
export function alikeInStructure(pieces: Pieces, forms: readonly StandardForm[]): StandardForm[] {
  const sides = pieces
    .about('numbers')
    .filter(({ isPart }) => !isPart)
    .map(({ sign, sides, heads }) => {
      const symbols = sides.flatMap((side) => partsOf(side)).filter((part) => isSymbol(part) && !isConstant(part));
      return { sign, heads, count: new Set(symbols.map(({ key }) => key)).size };
    });
  const distanceTo = ({ sign, heads, slots, weight }: Pattern): number =>
    Math.min(
      ...sides.map((side) =>
        side.sign === sign
          ? 2 * countOf(heads ^ side.heads) + Math.abs(slots.length - side.count) - weight / 20
          : Infinity,
      ),
    );
  const ranked = allPatternsOf(forms)
    .map((pattern) => ({
      form: pattern.form,
      distance: pattern.subject === 'numbers' ? distanceTo(pattern) : Infinity,
    }))
    .filter(({ distance }) => distance < Infinity)
    .sort((a, b) => a.distance - b.distance);
  return [...new Set(ranked.map(({ form }) => form))].slice(0, recognitionLimits.retrieved);
}

function plain(tree: Node): Node {
  return standardize(withoutTraits(tree));
}

/** The smallest come first, so that a request needs little padding. */
const outlinedForms = pairQuery(async (model: Model, forms: readonly StandardForm[]) => {
  const sorted = forms
    .map((form) => ({ form, tree: plain(form.written) }))
    .sort((a, b) => sizeOf(a.tree) - sizeOf(b.tree));
  const outlines = await model.outlinesOf(sorted.map(({ tree }) => tree));
  return sorted.flatMap(({ form }, at) => (outlines[at] ? { form, outline: outlines[at] } : []));
});

/** Those that the model takes the formula or one of its sides for. None if the model fails. */
export async function alikeToModel(
  { tree }: Formula,
  forms: readonly StandardForm[],
  model: Model,
): Promise<StandardForm[]> {
  const sides =
    tree.op === 'relation' ? tree.args.slice(0, recognitionLimits.sides).filter(({ args }) => args.length > 0) : [];
  const own = (await model.outlinesOf([tree, ...sides].map(plain))).filter((outline) => outline !== null);
  return (own.length > 0 ? await outlinedForms(model, forms) : [])
    .map(({ form, outline }) => ({ form, cosine: Math.max(...own.map((each) => similarity(each, outline))) }))
    .sort((a, b) => b.cosine - a.cosine)
    .slice(0, recognitionLimits.retrieved)
    .map(({ form }) => form);
}
