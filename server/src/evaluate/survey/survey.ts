import type { Node } from '../../formula/tree';
import { Notation } from '../notation/notation';
import type { EvaluationOptions } from '../options';
import { Algebra } from './algebra';
import { needsCounting } from './members';
import { Premises } from './premises';
import { Randomness } from './randomness';
import { SymbolsInUse } from './symbolsInUse';

/** All that is settled of some formulas before sizes are chosen. Every trial of a comparison shares it. */
export class Survey {
  readonly notation: Notation;
  readonly premises: Premises;
  /** The formulas, as `notation` has read them. */
  readonly trees: readonly Node[];
  readonly symbols: SymbolsInUse;
  readonly algebra: Algebra;
  readonly randomness: Randomness;
  /** Sums are written out term by term, and free indices are given each of their values. */
  readonly isCounted: boolean;
  #isStructured: boolean | undefined;

  constructor(
    readonly written: readonly Node[],
    options: EvaluationOptions,
  ) {
    const notation = (this.notation = new Notation(written, options));
    const premises = (this.premises = new Premises(notation));
    this.trees = written.map((tree) => notation.readWhole(tree));
    const symbols = (this.symbols = new SymbolsInUse([...this.trees, ...premises.written.keys()], options, premises));
    this.algebra = new Algebra(symbols, premises);
    this.randomness = new Randomness(symbols, premises);
    this.isCounted = (!options.isLiteral || premises.written.size > 0) && needsCounting(symbols, premises);
  }

  /** It has arrays, fields or distributions, and so many more operations than a formula in numbers. */
  get isStructured(): boolean {
    const { symbols } = this;
    return (this.#isStructured ??=
      this.isCounted ||
      symbols.dependence.isSpatial ||
      !this.randomness.isEmpty ||
      symbols.seen.has('\\ket') ||
      this.trees.some((tree) => symbols.holdsArray(tree)));
  }

  /** The rows of a vector and the range of an index, where the formulas or the text fix them. */
  get dimension(): number | undefined {
    const { notation, symbols, algebra } = this;
    const stated = symbols.options.facts?.dimension;
    if (notation.tensors && !stated) return notation.tensors.isGreek ? 4 : 3;
    return (
      symbols.writtenDimension ??
      (symbols.dependence.axes.length || Number(stated) || (algebra.levels.length > 1 ? 2 : undefined))
    );
  }
}
