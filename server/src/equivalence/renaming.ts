import { Notation } from '../evaluate/notation/notation';
import { pairingTest, type Pairing, type PairingTest } from '../evaluate/pairingTest';
import { symbolNode } from '../formula/build';
import { renamingHash, treeHash } from '../formula/hash';
import { kindOf } from '../formula/kinds';
import { isUsually } from '../formula/letters/conventions';
import { labelledIn, mentions } from '../formula/parts';
import { factorsThatShowOrder } from '../formula/shownOrder';
import { standardize } from '../formula/standardize';
import { breadthFirst, contains, isOp, type Node } from '../formula/tree';
import { canonicalVariables, freeVariables, rename } from '../formula/variables';
import { evaluationLimits } from '../settings/limits/evaluation';
import type { JudgeOptions } from './options';

function renamed(tree: Node, pairing: Pairing): Node {
  return standardize(rename(tree, new Map(pairing)));
}

/** The symbol of Levi-Civita with its indices in its name is no variable. */
function isFixedTensor(name: string): boolean {
  const { letter, marks = [] } = labelledIn(symbolNode(name)) ?? {};
  return marks.length > 2 && isUsually(letter!.name, 'special tensor');
}

/** `Q_{bj}` is not another name for `Q_{jb}`, but another entry. Nor is `\sigma_y` one for `\sigma_x` in a product. */
export function changesMeaning(tree: Node, other: Node, pairing: Pairing): boolean {
  const indices = new Notation([tree, other], {}).tensors?.letters;
  if (indices && pairing.some(([from, to]) => indices.has(from) !== indices.has(to))) return true;
  const [below, belowOther] = [tree, other].map((each) =>
    breadthFirst(each).flatMap(({ op, variable }) => (op === 'derivative' ? variable.name : [])),
  ) as [string[], string[]];
  // Nor can a function change places with its variable, unless the derivatives are turned over too.
  if (
    belowOther.length > 0 &&
    pairing.some(([from, to]) => from !== to && below.includes(from) && !belowOther.includes(to))
  )
    return true;
  if (changesDirection(tree, pairing, below)) return true;
  const ordered = breadthFirst(tree)
    .flatMap(({ op, args }) => (op === 'mul' ? factorsThatShowOrder(args) : []))
    .map(({ name }) => name)
    .filter((name) => isUsually(name, 'pauli') || isUsually(name, 'canonical'));
  return (
    exchangesIndices(pairing) ||
    pairing.some(([from, to]) => from !== to && ordered.includes(from) && ordered.includes(to))
  );
}

function coordinatesBelow(name: string): string[] {
  const marks = labelledIn(symbolNode(name))?.marks.map((mark) => mark.name) ?? [];
  return marks.every((mark) => isUsually(mark, 'independent variable')) ? marks : [];
}

/** `\partial B_z/\partial z` is along the component and `\partial B_z/\partial y` across it, in any letters. */
function changesDirection(tree: Node, pairing: Pairing, variables: readonly string[]): boolean {
  const images = new Map(pairing);
  const imageOf = (name: string): string => images.get(name) ?? name;
  const axes = variables.filter((name) => isUsually(imageOf(name), 'independent variable'));
  const differentiated = breadthFirst(tree).flatMap(({ op, body }) => (op === 'derivative' ? freeVariables(body) : []));
  return differentiated.some((name) => {
    const [marks, renamedMarks] = [coordinatesBelow(name), coordinatesBelow(imageOf(name))];
    return (
      marks.length === renamedMarks.length &&
      marks.some((mark, i) => axes.some((axis) => (mark === axis) !== (renamedMarks[i] === imageOf(axis))))
    );
  });
}

function exchangesIndices(pairing: Pairing): boolean {
  const unordered = (name: string): string | undefined => {
    const { letter, marks = [] } = labelledIn(symbolNode(name)) ?? {};
    const areIndices = marks.length > 1 && marks.every((mark) => isUsually(mark.name, 'any index'));
    return areIndices
      ? letter!.name +
          marks
            .map((mark) => mark.name)
            .sort()
            .join()
      : undefined;
  };
  return pairing.some(
    ([from, to]) => from !== to && unordered(from) !== undefined && unordered(from) === unordered(to),
  );
}

/** The renaming that turns one tree into the very other, with as many names kept as its symmetries allow. */
export function renamingOfTree(a: Node, b: Node): Pairing | undefined {
  if (renamingHash(a) !== renamingHash(b)) return undefined;
  const [inB, target] = [canonicalVariables(b), treeHash(b)];
  let pairing: Pairing = canonicalVariables(a).map((name, i) => [name, inB[i]!]);
  if (treeHash(renamed(a, pairing)) !== target || pairing.some(([from, to]) => from !== to && isFixedTensor(from)))
    return undefined;
  for (const i of pairing.keys()) {
    const [name, partner] = pairing[i]!;
    if (name === partner || !inB.includes(name)) continue;
    const keeping: Pairing = pairing.map(([from, to]) => [from, from === name ? name : to === name ? partner : to]);
    if (treeHash(renamed(a, keeping)) === target) pairing = keeping;
  }
  return pairing;
}

/** Whether a letter is the index of a derivative or stands below an average, where no other letter can. */
function isIndexIn(tree: Node, name: string): boolean {
  return contains(
    tree,
    ({ op, base, args }) =>
      op === 'index' &&
      (base.op === 'constant' || base.name === '\\mathbb{E}') &&
      args.slice(1).some((index) => mentions(index, name)),
  );
}

/** For each variable, the operators that it stands directly under, and in which place. */
function rolesIn(tree: Node, roles = new Map<string, Set<string>>()): Map<string, Set<string>> {
  tree.args.forEach((arg, i) => {
    if (arg.op !== 'symbol') return void rolesIn(arg, roles);
    const role = tree.op === 'add' || tree.op === 'mul' ? tree.op : `${tree.op} ${tree.name} ${i}`;
    roles.set(arg.name, (roles.get(arg.name) ?? new Set<string>()).add(role));
  });
  return roles;
}

/** Pairs variables one at a time, and drops every renaming whose first pairs already give unequal values. */
export class RenamingSearch {
  /** The budget ran out before every renaming was ruled out. */
  isCutShort = false;
  readonly #names: readonly string[];
  readonly #partners: readonly string[];
  #candidates: readonly (readonly string[])[] = [];
  #admits: PairingTest = () => true;
  #pairingsLeft: number = evaluationLimits.pairings;
  #renamingsLeft: number;

  /** The first formula has no more variables than the second, whose others must cancel. */
  constructor(
    private readonly a: Node,
    private readonly b: Node,
    private readonly options: JudgeOptions,
    private readonly areEquivalent: (renamedA: Node) => boolean,
  ) {
    const isFree = (name: string): boolean => name !== options.imaginaryUnit && !isFixedTensor(name);
    [this.#names, this.#partners] = [freeVariables(a).filter(isFree), freeVariables(b).filter(isFree)];
    this.#renamingsLeft = options.thorough ? evaluationLimits.thoroughRenamings : evaluationLimits.renamings;
  }

  run(): Pairing | undefined {
    const [names, partners] = [this.#names, this.#partners];
    if (names.length === 0 || (partners.length === 1 && names[0] === partners[0])) return undefined;
    // The test costs about as much as one comparison.
    if (partners.length > 2) this.#admits = pairingTest(this.a, this.b, this.options);
    if (!this.#admits([])) return undefined;
    const roles = [rolesIn(this.a), rolesIn(this.b)] as const;
    this.#candidates = names.map((name) => this.#ranked(name, roles[0].get(name), roles[1]));
    return this.#extend([]);
  }

  /** The partners of one kind with a name: those hinted at, then itself, then those that share most of its roles. */
  #ranked(name: string, own: ReadonlySet<string> = new Set(), roles: ReadonlyMap<string, Set<string>>): string[] {
    const kindIn = (tree: Node, each: string): string =>
      kindOf(breadthFirst(tree).find((node) => isOp(node, 'symbol', each))!);
    const hinted = this.options.hints?.get(name) ?? [];
    const merit = (partner: string): number => {
      if (hinted.includes(partner)) return 2 + hinted.length - hinted.indexOf(partner);
      const theirs = [...(roles.get(partner) ?? [])];
      const shared = theirs.filter((role) => own.has(role)).length;
      return partner === name ? 2 : shared / (own.size + theirs.length - shared || 1);
    };
    return this.#partners
      .filter(
        (partner) =>
          kindIn(this.b, partner) === kindIn(this.a, name) && isIndexIn(this.b, partner) === isIndexIn(this.a, name),
      )
      .sort((x, y) => merit(y) - merit(x));
  }

  #extend(pairing: Pairing): Pairing | undefined {
    const name = this.#names[pairing.length];
    if (name === undefined) return this.#holds(pairing) ? pairing : undefined;
    for (const partner of this.#candidates[pairing.length]!) {
      if (pairing.some(([, taken]) => taken === partner)) continue;
      this.isCutShort ||= this.#pairingsLeft-- <= 0;
      if (this.isCutShort) return undefined;
      const longer: Pairing = [...pairing, [name, partner]];
      const found = this.#admits(longer) ? this.#extend(longer) : undefined;
      if (found) return found;
    }
    return undefined;
  }

  #holds(pairing: Pairing): boolean {
    if (pairing.every(([from, to]) => from === to)) return false;
    this.isCutShort ||= this.#renamingsLeft-- <= 0;
    if (this.isCutShort) return false;
    this.options.onRenaming?.();
    if (this.areEquivalent(renamed(this.a, pairing))) return true;
    this.isCutShort = this.options.budget?.isSpent ?? false;
    return false;
  }
}
