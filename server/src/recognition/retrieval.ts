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
import type { Model } from '../workspace/model';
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

/** An outline, with the length of its second half. */
interface Halved {
  readonly outline: Float32Array;
  readonly tail: number;
}

/** Over a range whose length is a multiple of four. Four sums do not wait for one another. */
function dot(a: Float32Array, b: Float32Array, from: number, to: number): number {
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  for (let i = from; i < to; i += 4) {
    first += a[i]! * b[i]!;
    second += a[i + 1]! * b[i + 1]!;
    third += a[i + 2]! * b[i + 2]!;
    fourth += a[i + 3]! * b[i + 3]!;
  }
  return first + second + third + fourth;
}

function halved(outline: Float32Array): Halved {
  return { outline, tail: Math.sqrt(dot(outline, outline, outline.length >> 1, outline.length)) };
}

/** The first halves mostly show that it cannot reach `least`, and then it is -Infinity. */
function cosineOf(listed: Halved, own: Halved, least: number): number {
  const { length } = listed.outline;
  const head = dot(listed.outline, own.outline, 0, length >> 1);
  return head + listed.tail * own.tail < least
    ? -Infinity
    : head + dot(listed.outline, own.outline, length >> 1, length);
}

interface Outlined extends Halved {
  readonly entry: ListedEntry;
  /** Among the entry's forms. */
  readonly position: number;
}

export const outlinesIn = pairQuery(async (model: Model, library: Library): Promise<Outlined[]> => {
  const all: Outlined[] = [];
  const pace = new Pace();
  for (const entry of library.entries) {
    if (pace.due) await pace.rest();
    const listed = library.isOwn(entry) ? undefined : shippedOutlines()[entry.name];
    const line = listed ?? (await outlineLineOf(library.formsOf(entry), model));
    all.push(...line.split(' ').map((text, position) => ({ entry, position, ...halved(unpacked(text)) })));
  }
  return all;
});

/** The forms that are nearest to the formula or to one of its sides. None if the model fails. */
export async function alikeToModel({ tree }: Formula, library: Library, model: Model): Promise<StandardForm[]> {
  const sides =
    tree.op === 'relation' ? tree.args.slice(0, recognitionLimits.sides).filter(({ args }) => args.length > 0) : [];
  const own = (await model.outlinesOf([tree, ...sides].map(plain))).filter((outline) => outline !== null).map(halved);
  const nearest: { listed: Outlined; cosine: number }[] = [];
  for (const listed of own.length > 0 ? await outlinesIn(model, library) : []) {
    const least = nearest.length < recognitionLimits.retrieved ? -Infinity : nearest[nearest.length - 1]!.cosine;
    let cosine = -Infinity;
    for (let i = 0; i < own.length; i++) cosine = Math.max(cosine, cosineOf(listed, own[i]!, least));
    if (cosine <= least) continue;
    nearest.push({ listed, cosine });
    nearest.sort((a, b) => b.cosine - a.cosine).splice(recognitionLimits.retrieved);
  }
  return nearest.map(({ listed: { entry, position } }) => library.formsOf(entry)[position]!);
}
