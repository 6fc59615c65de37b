import { treeHash } from '../formula/hash';
import { makeNode, ungrouped, type Node } from '../formula/tree';

type Connective = (operands: readonly boolean[]) => boolean;

const and: Connective = (operands) => operands.every(Boolean);
const or: Connective = (operands) => operands.some(Boolean);
const not: Connective = ([operand]) => !operand;

/** Statements, sets and events share one algebra. */
const connectives: Readonly<Record<string, Connective>> = {
  '\\land': and,
  '\\cap': and,
  '\\lor': or,
  '\\cup': or,
  '\\neg': not,
  '^{\\complement}': not,
  '\\setminus': ([a, b]) => a! && !b,
  '\\implies': (operands) => operands.reduceRight((conclusion, premise) => !premise || conclusion),
  '\\impliedby': (operands) => operands.reduce((conclusion, premise) => !premise || conclusion),
  '\\iff': (operands) => operands.every((operand) => operand === operands[0]),
};

/** The A of A^c, or of A with a bar. */
function complemented({ op, name, args, exponent, base, operand }: Node): Node | undefined {
  if (op === 'pow') return /^(c|\\mathrm\{c\}|\\mathsf\{c\})$/.test(exponent.name) ? base : undefined;
  const letter = op === 'symbol' && /^\\bar\{([A-F])\}$/.exec(name)?.[1];
  if (letter) return makeNode('symbol', letter);
  return /^(conj|\\bar|\\overline)$/.test(name) && args.length === 1 && isBoolean(ungrouped(operand))
    ? operand
    : undefined;
}

export function isBoolean(node: Node): boolean {
  return node.op === 'operator' && Object.hasOwn(connectives, node.name);
}

/** Boolean formulas over shared atoms. Row r of the table makes atom i true if bit i of r is set. */
export class TruthTable {
  readonly atoms: Node[] = [];
  readonly #places = new Map<string, number>();

  get rows(): number[] {
    return Array.from({ length: 2 ** this.atoms.length }, (_, row) => row);
  }

  /** Adds a formula's atoms, and gives its truth in each row. */
  column(formula: Node): (row: number) => boolean {
    const node = ungrouped(formula);
    const inner = complemented(node);
    const connective = inner ? not : isBoolean(node) ? connectives[node.name] : undefined;
    if (connective) {
      const operands = (inner ? [inner] : node.args).map((arg) => this.column(arg));
      return (row) => connective(operands.map((operand) => operand(row)));
    }
    const key = treeHash(node);
    if (!this.#places.has(key)) this.#places.set(key, this.atoms.push(node) - 1);
    const place = this.#places.get(key)!;
    return (row) => (row & (1 << place)) !== 0;
  }
}
