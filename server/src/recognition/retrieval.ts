// The entries that the model takes a formula for. Embedding the shipped library takes seconds, so `npm run manifest`
// lists the outlines of its forms.

import type { Formula } from '../formula/formula';
import { withoutTraits } from '../formula/letters/marks';
import { standardize } from '../formula/standardize';
import type { Node } from '../formula/tree';
import type { StandardForm } from '../library/forms';
import type { Library, ListedEntry } from '../library/library';
import { Pace } from '../query/pace';
import { pairQuery } from '../query/query';
import { recognitionLimits } from '../settings/limits/recognition';
import { similarity, type Model } from '../workspace/model';
import { shippedOutlines } from './manifested';

/** Each number of an outline is kept in one byte, as so many steps from zero. None is above 1/2 but by rare chance. */
const steps = 254;
const zeroByte = 128;

function packed(outline: Float32Array | null): string {
  const bytes = Uint8ClampedArray.from(outline ?? [], (each) => zeroByte + each * steps);
  return btoa(String.fromCharCode(...bytes));
}

/** Of length 0 for a form that is too large for the model. */
export function unpacked(text: string): Float32Array {
  const bytes = atob(text);
  const outline = new Float32Array(bytes.length);
  for (let i = 0; i < bytes.length; i++) outline[i] = (bytes.charCodeAt(i) - zeroByte) / steps;
  return outline;
}

function plain(tree: Node): Node {
  return standardize(withoutTraits(tree));
}

/** The outlines of an entry's forms, as outlines.json holds them. */
export async function outlineLineOf(forms: readonly StandardForm[], model: Model): Promise<string> {
  return (await model.outlinesOf(forms.map(({ written }) => plain(written)))).map(packed).join(' ');
}

interface Outlined {
  readonly entry: ListedEntry;
  /** Among the entry's forms. */
  readonly position: number;
  readonly outline: Float32Array;
}

export const outlinesIn = pairQuery(async (model: Model, library: Library): Promise<Outlined[]> => {
  const all: Outlined[] = [];
  const pace = new Pace();
  for (const entry of library.entries) {
    if (pace.due) await pace.rest();
    const listed = library.isOwn(entry) ? undefined : shippedOutlines()[entry.name];
    const line = listed ?? (await outlineLineOf(library.formsOf(entry), model));
    all.push(...line.split(' ').map((text, position) => ({ entry, position, outline: unpacked(text) })));
  }
  return all;
});

/** The forms that are nearest to the formula or to one of its sides. None if the model fails. */
export async function alikeToModel({ tree }: Formula, library: Library, model: Model): Promise<StandardForm[]> {
  const sides =
    tree.op === 'relation' ? tree.args.slice(0, recognitionLimits.sides).filter(({ args }) => args.length > 0) : [];
  const own = (await model.outlinesOf([tree, ...sides].map(plain))).filter((outline) => outline !== null);
  const nearest: { listed: Outlined; cosine: number }[] = [];
  for (const listed of own.length > 0 ? await outlinesIn(model, library) : []) {
    let cosine = -Infinity;
    for (const each of own) cosine = Math.max(cosine, similarity(listed.outline, each));
    if (nearest.length === recognitionLimits.retrieved && cosine <= nearest.at(-1)!.cosine) continue;
    nearest.push({ listed, cosine });
    nearest.sort((a, b) => b.cosine - a.cosine).splice(recognitionLimits.retrieved);
  }
  return nearest.map(({ listed: { entry, position } }) => library.formsOf(entry)[position]!);
}
