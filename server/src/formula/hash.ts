import { boundVariable, isInScope } from './binding';
import { holdsMatrices, movableOperands } from './commuting';
import { kindOf } from './kinds';
import type { Node } from './tree';

export function mix(hash: number, value: number): number {
  let bits = Math.imul(hash, 0x9e3779b1) ^ value;
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return bits ^ (bits >>> 16);
}

function mixText(hash: number, text: string): number {
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x5bd1e995) ^ (hash >>> 15);
  return mix(hash, text.length);
}

/** A node where it stands in a tree. A tree's places are listed parents first. */
interface Place {
  readonly node: Node;
  readonly parent: number;
  /** Its position among the operands that keep their order, from 1; 0 for those that commute. */
  readonly slot: number;
  /** For a bound variable, how many binders out its own is, from 1; otherwise 0. */
  readonly binder: number;
}

function placesOf(tree: Node, dropsSigns = false): Place[] {
  const places: Place[] = [];
  const add = (node: Node, parent: number, slot: number, bound: readonly string[], amongMatrices: boolean): void => {
    const { op, args } = node;
    if (dropsSigns && (op === 'neg' || op === 'plusMinus'))
      return add(node.operand, parent, slot, bound, amongMatrices);
    const binderAt = op === 'symbol' && bound.length > 0 ? bound.lastIndexOf(node.name) : -1;
    const here = places.push({ node, parent, slot, binder: binderAt < 0 ? 0 : bound.length - binderAt }) - 1;
    if (args.length === 0) return;
    const variable = boundVariable(node);
    const inner = variable === undefined ? bound : [...bound, variable];
    const areMatrices = holdsMatrices(node, amongMatrices);
    const movable = movableOperands(node, args, areMatrices);
    for (let i = 0, fixed = 0; i < args.length; i++) {
      const moves = typeof movable === 'boolean' ? movable : movable[i];
      add(args[i]!, here, moves ? 0 : ++fixed, isInScope(i) ? inner : bound, areMatrices);
    }
  };
  add(tree, -1, 0, [], false);
  return places;
}

function isFree({ node, binder }: Place): boolean {
  return node.op === 'symbol' && binder === 0;
}

/** Mixes into a seed what stands for a node's name. */
type Naming = (seed: number, place: Place) => number;

/** The hash of each subtree. Operands are added up, so the names that sorted those that commute do not count. */
function subtreeHashes(places: readonly Place[], naming: Naming, seed: number): Int32Array {
  const hashes = new Int32Array(places.length);
  for (let i = places.length - 1; i >= 0; i--) {
    const place = places[i]!;
    const own = place.binder > 0 ? mix(seed, place.binder) : naming(mixText(seed, place.node.op), place);
    hashes[i] = mix(own, hashes[i]!);
    if (i > 0) hashes[place.parent]! += mix(hashes[i]!, place.slot);
  }
  return hashes;
}

/** Two seeds give 64 bits. */
function hashOf(places: readonly Place[], naming: Naming): string {
  return `${subtreeHashes(places, naming, 1)[0]!.toString(36)}.${subtreeHashes(places, naming, 0x2545f491)[0]!.toString(36)}`;
}

const byName: Naming = (seed, { node }) => mixText(seed, node.name);
const withoutNumbers: Naming = (seed, place) => (place.node.op === 'number' ? seed : byName(seed, place));

/** Equal for trees that differ at most in their bound variables. */
export function treeHash(standardized: Node): string {
  return hashOf(placesOf(standardized), byName);
}

/** Equal for trees that differ at most in their signs and numbers. */
export function skeletonHash(standardized: Node): string {
  return hashOf(placesOf(standardized, true), withoutNumbers);
}

type Colours = Map<string, number>;

/** A free variable counts by its kind and its colour. */
function byColour(colours: Colours): Naming {
  return (seed, place) =>
    isFree(place) ? mix(mixText(seed, kindOf(place.node)), colours.get(place.node.name) ?? 0) : byName(seed, place);
}

/** One round of refinement: each variable's colour takes in the places where it occurs. */
function refine(places: readonly Place[], colours: Colours): Colours {
  const paths = subtreeHashes(places, byColour(colours), 1);
  const refined: Colours = new Map();
  places.forEach((place, i) => {
    if (i > 0) paths[i] = mix(mix(paths[place.parent]!, place.slot), paths[i]!);
    if (isFree(place)) refined.set(place.node.name, ((refined.get(place.node.name) ?? 0) + paths[i]!) | 0);
  });
  return refined;
}

/** Variables that still share a colour play the same part, and this many such ties are broken one at a time. */
const tieBreaks = 6;

function orderVariables(places: readonly Place[]): string[] {
  let colours = refine(places, new Map());
  for (let round = 0; ; round++) {
    const ordered = [...colours.keys()].sort((a, b) => colours.get(a)! - colours.get(b)!);
    const tied = ordered.find(
      (name, i) => i + 1 < ordered.length && colours.get(name) === colours.get(ordered[i + 1]!),
    );
    if (tied === undefined || round > tieBreaks) return ordered;
    if (round > 0) colours.set(tied, mix(colours.get(tied)!, round));
    colours = refine(places, colours);
  }
}

/** The free variables, in an order that depends on their places in the tree and not on their names. */
export function variablesByPlace(standardized: Node): string[] {
  return orderVariables(placesOf(standardized));
}

/** Equal for trees that differ at most by a one-to-one renaming that keeps each variable's kind. */
export function renamingHash(standardized: Node): string {
  const places = placesOf(standardized);
  return hashOf(places, byColour(new Map(orderVariables(places).map((name, i) => [name, i]))));
}
