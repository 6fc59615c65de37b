import { perText } from '../query/perText';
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

export function mixText(hash: number, text: string): number {
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x5bd1e995) ^ (hash >>> 15);
  return mix(hash, text.length);
}

/** Two seeds give 64 bits. */
const [firstSeed, secondSeed] = [1, 0x2545f491];

function spelled(first: number, second: number): string {
  return `${first.toString(36)}.${second.toString(36)}`;
}

const seedsOfOp = perText((op) => Int32Array.of(mixText(firstSeed, op), mixText(secondSeed, op)));
const unbound: readonly string[] = [];

/** For a bound variable, how many binders out its own is, from 1; otherwise 0. */
function binderOf({ op, name }: Node, bound: readonly string[]): number {
  const at = op === 'symbol' && bound.length > 0 ? bound.lastIndexOf(name) : -1;
  return at < 0 ? 0 : bound.length - at;
}

/** The two halves of the hash that `hashInto` has worked out last. */
const halves = new Int32Array(2);

/** Operands are added up, so the names that sorted those that commute do not count. */
function hashInto(node: Node, bound: readonly string[], amongMatrices: boolean, isSkeleton: boolean): void {
  const { op, name, args } = node;
  if (isSkeleton && (op === 'neg' || op === 'plusMinus')) return hashInto(node.operand, bound, amongMatrices, true);
  let first = 0;
  let second = 0;
  if (args.length > 0) {
    const variable = boundVariable(node);
    const inner = variable === undefined ? bound : [...bound, variable];
    const areMatrices = holdsMatrices(node, amongMatrices);
    const movable = movableOperands(node, args, areMatrices);
    for (let i = 0, fixed = 0; i < args.length; i++) {
      const slot = (typeof movable === 'boolean' ? movable : movable[i]) ? 0 : ++fixed;
      hashInto(args[i]!, isInScope(i) ? inner : bound, areMatrices, isSkeleton);
      first = (first + mix(halves[0]!, slot)) | 0;
      second = (second + mix(halves[1]!, slot)) | 0;
    }
  }
  const binder = binderOf(node, bound);
  const seeds = seedsOfOp(op);
  const isNamed = !isSkeleton || op !== 'number';
  halves[0] = mix(binder > 0 ? mix(firstSeed, binder) : isNamed ? mixText(seeds[0]!, name) : seeds[0]!, first);
  halves[1] = mix(binder > 0 ? mix(secondSeed, binder) : isNamed ? mixText(seeds[1]!, name) : seeds[1]!, second);
}

/** Equal for trees that differ at most in their bound variables. */
export function treeHash(standardized: Node): string {
  hashInto(standardized, unbound, false, false);
  return spelled(halves[0]!, halves[1]!);
}

/** Equal for trees that differ at most in their signs and numbers. */
export function skeletonHash(standardized: Node): string {
  hashInto(standardized, unbound, false, true);
  return spelled(halves[0]!, halves[1]!);
}

/** A node where it stands in a tree. A tree's places are listed parents first. */
interface Place {
  readonly node: Node;
  readonly parent: number;
  /** Its position among the operands that keep their order, from 1; 0 for those that commute. */
  readonly slot: number;
  readonly binder: number;
}

function placesOf(tree: Node): Place[] {
  const places: Place[] = [];
  const add = (node: Node, parent: number, slot: number, bound: readonly string[], amongMatrices: boolean): void => {
    const { args } = node;
    const here = places.push({ node, parent, slot, binder: binderOf(node, bound) }) - 1;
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
  add(tree, -1, 0, unbound, false);
  return places;
}

function isFree({ node, binder }: Place): boolean {
  return node.op === 'symbol' && binder === 0;
}

/** Mixes into a seed what stands for a node's name. */
type Naming = (seed: number, place: Place) => number;

/** The hash of each subtree, made as `hashInto` makes it. */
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

function hashOf(places: readonly Place[], naming: Naming): string {
  return spelled(subtreeHashes(places, naming, firstSeed)[0]!, subtreeHashes(places, naming, secondSeed)[0]!);
}

const byName: Naming = (seed, { node }) => mixText(seed, node.name);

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
