// Formulas whose trees can be let go, and are parsed again when they are next asked for.

import type { Span } from '../tex/token';
import type { Formula, Status } from './formula';
import type { Node } from './tree';

type Trees = Pick<Formula, 'tree' | 'standardized' | 'conditions'>;

/** What some formulas were read from. */
export interface Origin {
  readonly formulas: readonly Formula[];
  readonly holder: TreeHolder;
  parse(): readonly Formula[];
}

/** A tree that is back within so many rounds had better been kept. */
const soon = 3;

/** Keeps the trees that were asked for in one round: since it last let go. */
export class TreeHolder {
  round = 0;
  /** How many nodes those have, and how many of these were let go only just before. */
  nodes = 0;
  returned = 0;
  #held: LooseFormula[] = [];

  hold(formula: LooseFormula, { tree }: Trees, lastRound: number | undefined): void {
    this.#held.push(formula);
    this.nodes += tree.size;
    if (lastRound !== undefined && this.round - lastRound <= soon) this.returned += tree.size;
  }

  letGo(): void {
    for (const formula of this.#held) formula.letGo();
    this.#held = [];
    this.nodes = this.returned = 0;
    this.round++;
  }
}

const none: readonly Node[] = [];

/**
 * Each node keeps all the trees of its formula alive, and trees that are alive are used again. So whoever still has a
 * node finds that very node in them, and nobody can tell whether they were let go.
 */
export class LooseFormula implements Formula {
  readonly start: number;
  readonly end: number;
  readonly status: Status;
  /** What few formulas have. */
  readonly #rest: Omit<Formula, keyof Trees | keyof Span | 'status'> | undefined;
  readonly #hasConditions: boolean;
  readonly #origin: Origin;
  #trees: Trees | undefined;
  #released: WeakRef<Trees> | undefined;
  #round: number | undefined;

  constructor(formula: Formula, origin: Origin) {
    const { start, end, status, problem, connective, label, isUnexpanded, part } = formula;
    this.start = start;
    this.end = end;
    this.status = status;
    const hasRest = (problem ?? connective ?? label ?? isUnexpanded ?? part) !== undefined;
    this.#rest = hasRest ? { problem, connective, label, isUnexpanded, part } : undefined;
    this.#hasConditions = formula.conditions.length > 0;
    this.#origin = origin;
    this.#adopt(formula);
  }

  get tree(): Node {
    return (this.#trees ?? this.#regain()).tree;
  }

  get standardized(): Node {
    return (this.#trees ?? this.#regain()).standardized;
  }

  get conditions(): readonly Node[] {
    return this.#hasConditions ? (this.#trees ?? this.#regain()).conditions : none;
  }

  get problem(): string | undefined {
    return this.#rest?.problem;
  }

  get connective(): string | undefined {
    return this.#rest?.connective;
  }

  get label(): string | undefined {
    return this.#rest?.label;
  }

  get isUnexpanded(): true | undefined {
    return this.#rest?.isUnexpanded;
  }

  get part(): Span | undefined {
    return this.#rest?.part;
  }

  letGo(): void {
    this.#released ??= new WeakRef(this.#trees!);
    this.#trees = undefined;
  }

  #regain(): Trees {
    if (this.#holdsAgain()) return this.#trees!;
    const formulas = this.#origin.formulas as readonly LooseFormula[];
    this.#origin.parse().forEach((fresh, at) => formulas[at]!.#holdsAgain() || formulas[at]!.#adopt(fresh));
    return this.#trees!;
  }

  #holdsAgain(): boolean {
    const alive = this.#trees ? undefined : this.#released?.deref();
    if (alive) this.#hold(alive);
    return this.#trees !== undefined;
  }

  #adopt({ tree, standardized, conditions }: Formula): void {
    const trees = { tree, standardized, conditions };
    for (const root of new Set([tree, standardized, ...conditions])) root.keepAlive(trees);
    this.#released = undefined;
    this.#hold(trees);
  }

  #hold(trees: Trees): void {
    const { holder } = this.#origin;
    holder.hold(this, trees, this.#round);
    this.#trees = trees;
    this.#round = holder.round;
  }
}
