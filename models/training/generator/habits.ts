// What differs between two authors beyond their letters: which marks and arguments a name shows, and what is known of it.
import { printLatex } from '../../../server/src/formula/print';
import { breadthFirst, makeNode, sizeOf, withArgs, withName, type Node } from '../../../server/src/formula/tree';
import { substitute } from '../../../server/src/formula/variables';
import { markOf } from '../../../server/src/model/letters';
import { hashText, isVariable } from '../../../server/src/model/vocabulary';
import type { Chance } from './chance';
import { isExpression, listed, productOf, template } from './trees';

const marks = listed(
  String.raw`o_{i}; o_{i}; o_{k}; o_{i j}; o'; o'; o^{*}; o^{+}; o^{(k)}; o^{(1)}; o^{\prime}_{k}; o(t); o(t); o(t, s); o_{k}(t)`,
).map(template);

/** Functions that one author's macro or letter makes known, and another's does not. */
const byLetter = /^(?:gamma|erf|expectation|variance|covariance|probability|tr|sign)$/;

/** An argument or a subscript that is larger is part of the formula, and no mere label. */
const largestLabel = { argument: 1, subscript: 3 };

/** The letter of a name with marks, such as x in x_i'(t). */
function letterOf(node: Node): Node | undefined {
  if (isVariable(node)) return node;
  const isMark = /^(?:index|prime|call)$/.test(node.op) || (node.op === 'operator' && node.name.startsWith('^'));
  const largest = node.op === 'call' ? largestLabel.argument : largestLabel.subscript;
  const hasLabels = isMark && node.args.slice(1).every((operand) => sizeOf(operand) <= largest);
  return hasLabels ? letterOf(node.first) : undefined;
}

function namesIn(node: Node): Node[] {
  return letterOf(node) ? [node] : node.args.filter((_, at) => isExpression(node, at)).flatMap(namesIn);
}

/** One author's habits. They follow from each name, so that a form and a slip in it are written alike. */
export class Habits {
  readonly #salt: number;
  readonly #share: number;

  constructor(chance: Chance) {
    this.#salt = chance.between(0, 1e9);
    this.#share = chance.pick([0.15, 0.3, 0.3, 0.6]);
  }

  applied(tree: Node): Node {
    const spellings = new Map<string, Set<string>>();
    for (const name of namesIn(tree)) {
      const letter = letterOf(name)!.name;
      spellings.set(letter, (spellings.get(letter) ?? new Set<string>()).add(printLatex(name)));
    }
    const variables = breadthFirst(tree).flatMap((node) =>
      node.args.filter((_, at) => at > 0 && !isExpression(node, at)).map(({ name }) => name),
    );
    const visit = (node: Node): Node => {
      const letter = letterOf(node);
      if (letter)
        return variables.includes(node.name) ? node : this.#name(node, letter, spellings.get(letter.name)!.size);
      const operands = node.args.map((operand, at) => (isExpression(node, at) ? visit(operand) : operand));
      return this.#reading(withArgs(node, operands));
    };
    return visit(tree);
  }

  #draw(question: string, count: number): number {
    return (hashText(`${this.#salt} ${question} .`) >>> 8) % count;
  }

  #has(habit: string, share = this.#share): boolean {
    return this.#draw(habit, 1000) < 1000 * share;
  }

  #name(node: Node, letter: Node, spellings: number): Node {
    if (node === letter) {
      const mark = marks[this.#draw(`mark of ${letter.name}`, marks.length)]!;
      const isMarked = !markOf(node, undefined) && this.#has(`marks ${letter.name}`, this.#share / 2);
      return isMarked ? substitute(mark, new Map([['o', node]])) : node;
    }
    if (!this.#has(`changes ${letter.name}`, 1.5 * this.#share)) return node;
    const way = this.#draw(`way of ${letter.name}`, 4);
    if (way === 0 && node.op === 'index') return makeNode('call', '', node.args);
    if (way === 0 && node.op === 'call' && isVariable(node.first)) return makeNode('index', '', node.args);
    if (way === 1 && spellings === 1) return node.args.length > 2 ? withArgs(node, node.args.slice(0, -1)) : node.first;
    if (spellings === 1) return letter;
    return node.op === 'call' ? node : withName(letter, `\\zeta_{${this.#draw(printLatex(node), 1000)}}`);
  }

  /** The same source reads as a call or as a product, and as a known function or not, by its letters. */
  #reading(node: Node): Node {
    const { op, name, args } = node;
    if (op === 'function' && byLetter.test(name) && this.#has(`hides ${name}`))
      return makeNode('call', '', [makeNode('symbol', `\\chi_{${name.length}}`), ...args]);
    if (op === 'function' && name === 'dot' && this.#has('hides dots')) return productOf(args);
    if (op === 'function' && name === 'conj' && this.#has('stars')) return makeNode('operator', '^{*}', args);
    if (op === 'call' && args.length === 2 && node.second.op === 'add' && this.#has(`${node.first.name} is a factor`))
      return productOf(args);
    const isCalled = (factor: Node): boolean =>
      isVariable(factor) && this.#has(`${factor.name} is called`, this.#share / 2);
    const [callee, sum] = [args.findIndex(isCalled), args.findIndex((factor) => factor.op === 'add')];
    if (op !== 'mul' || callee < 0 || sum < 0) return node;
    return productOf(args.with(sum, makeNode('call', '', [args[callee]!, args[sum]!])).toSpliced(callee, 1));
  }
}
