import { called } from '../../formula/build';
import { noFacts, type Facts } from '../../formula/letters/facts';
import type { Traits } from '../../formula/letters/traits';
import { filedName, letterOf, sidesOf } from '../../formula/parts';
import { mapOperands, withArgs, type Mask, type Node } from '../../formula/tree';
import { nodesOf, someAmong } from '../nodes';
import type { EvaluationOptions } from '../options';
import { testOfOperators } from './actions';
import { statementsBearingOn } from './bearing';
import { testOfDistributions } from './distributions';
import { Patterns } from './patterns';
import { maySpell, spellings } from './spellings';
import { tensorsIn } from './summation';
import type { Tensors } from './tensors';

/** A rule that gives a node in plainer terms, if it is written in the notation that the rule knows. */
export type Spelling = (node: Node, notation: Notation) => Node | undefined;

/**
 * Rewrites the trees of one comparison in the few terms that are translated. Much notation has a meaning only beside
 * the other formulas, as an index that is summed has, so the parser cannot do this.
 */
export class Notation {
  readonly facts: Facts;
  /** The statements that bear on the trees, less those that are put in here. */
  readonly statements: readonly Node[];
  readonly guesses = new Set<string>();
  /** Why a disagreement would refute nothing. */
  doubt: string | undefined;
  readonly tensors: Tensors | undefined;
  readonly #patterns: Patterns;
  readonly #trees: readonly Node[];
  readonly #read = new Map<Node, Node>();
  readonly #plainNames = new Set<string>();
  #nodes: readonly Node[] | undefined;
  #tested: ((side: Node) => Node) | undefined;

  constructor(
    trees: readonly Node[],
    readonly options: EvaluationOptions,
  ) {
    this.facts = options.facts ?? noFacts;
    const bearing = statementsBearingOn(trees, this.facts);
    this.#trees = [...trees, ...bearing];
    this.#patterns = new Patterns(this);
    this.statements = bearing.filter((statement) => !this.#patterns.adopt(statement));
    this.tensors = tensorsIn(trees, this);
    const sides: Node[] = [];
    for (const tree of trees) for (const side of sidesOf(tree)) sides.push(this.read(side));
    this.#tested = testOfOperators(sides, this.#patterns.hasOperators) ?? testOfDistributions(sides, this);
  }

  /** Those of the formulas and the statements, as written. */
  get nodes(): readonly Node[] {
    return (this.#nodes ??= nodesOf(this.#trees));
  }

  has(test: (node: Node) => boolean): boolean {
    return this.nodes.some(test);
  }

  /** The same for a test that only nodes within a mask can pass. */
  hasAmong(mask: Mask, test: (node: Node) => boolean): boolean {
    return someAmong(this.#trees, mask, test);
  }

  traitsOf(symbol: Node): Traits | undefined {
    return letterOf(symbol).traits ?? this.facts.traits.get(filedName(symbol));
  }

  /** Whether a usual meaning may be taken. If so, the verdict will say that it was. */
  guess(clause: string): boolean {
    if (!this.options.isLiteral) this.guesses.add(clause);
    return !this.options.isLiteral;
  }

  read(node: Node): Node {
    if (node.op === 'number' || (node.op === 'symbol' && this.#isPlain(node.name))) return node;
    let read = this.#read.get(node);
    if (!read) this.#read.set(node, (read = this.#rewritten(node)));
    return read;
  }

  #isPlain(symbol: string): boolean {
    return this.#plainNames.has(symbol) || (!maySpell(symbol) && this.#patterns.isEmpty);
  }

  /** A formula, or each side of a relation, with what an operator or a distribution needs to have a value. */
  readWhole(tree: Node): Node {
    const tested = this.#tested;
    if (!tested) return this.read(tree);
    return tree.op === 'relation' ? mapOperands(tree, (side) => this.readWhole(side)) : tested(this.read(tree));
  }

  #rewritten(written: Node): Node {
    const isMarked =
      written.op === 'call' &&
      written.callee.op === 'function' &&
      written.callee.name === 'adjoint' &&
      written.args.slice(1).every(({ op }) => op === 'symbol' || op === 'neg');
    if (isMarked)
      return this.read(withArgs(written.callee, [called(written.callee.operand, ...written.args.slice(1))]));
    const whole = this.tensors?.read(written) ?? this.#patterns.expand(written);
    if (whole) return whole;
    let node = written.args.length > 0 ? mapOperands(written, (arg) => this.read(arg)) : written;
    const rules = spellings.get(written.op);
    for (let i = 0; rules && i < rules.length; i++) {
      const plainer = rules[i]!(node, this);
      if (!plainer) continue;
      node = plainer;
      break;
    }
    if (node === written && node.op === 'symbol') this.#plainNames.add(node.name);
    return this.tensors?.contracted(node) ?? node;
  }
}
