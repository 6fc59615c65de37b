import type { EvaluationOptions } from '../evaluate/options';
import { conventionOf } from '../evaluate/translate/namedFunctions';
import { isUsually } from '../formula/letters/conventions';
import { mentions } from '../formula/parts';
import { breadthFirst, contains, containsAmong, containsOp, isOp, maskOf, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';

/** One way to read notation that has several. */
export interface Interpretation {
  readonly options: EvaluationOptions;
  /** What a verdict that needs this interpretation must say. */
  readonly assumption?: string;
}

function isIndexIn(tree: Node, letter: string): boolean {
  const isLetter = (node: Node): boolean => isOp(node, 'symbol', letter);
  return contains(tree, ({ op, args }) => op === 'index' && args.slice(1).some((index) => contains(index, isLetter)));
}

function isPlainLog(node: Node): boolean {
  return isOp(node, 'function', 'log') && node.args.length === 1;
}

/** The counting letters of a pair that has π in it, as the n of sin(nπ). */
export function multiplesOfPi(trees: readonly Node[]): string[] {
  if (!trees.some((tree) => contains(tree, (node) => isOp(node, 'constant', '\\pi')))) return [];
  return [...new Set(trees.flatMap(freeVariables))]
    .filter((name) => isUsually(name, 'index') && !isUsually(name, 'imaginary unit'))
    .sort();
}

/** The interpretations of a pair other than the plain one, where i is a variable and `\log` is natural. */
export function otherInterpretations(trees: readonly Node[], options: EvaluationOptions): Interpretation[] {
  const interpretations: Interpretation[] = [];
  const unit = (['i', 'j'] as const).find((letter) => trees.some((tree) => mentions(tree, letter)));
  if (unit && !options.imaginaryUnit && !trees.some((tree) => isIndexIn(tree, unit)))
    interpretations.push({ options: { imaginaryUnit: unit }, assumption: `${unit} is the imaginary unit.` });
  if (!options.logBase && trees.some((tree) => containsAmong(tree, maskOf('function'), isPlainLog)))
    interpretations.push({ options: { logBase: 10 }, assumption: 'log is to base 10.' });
  const meanings =
    options.thorough && trees.some((tree) => containsOp(tree, 'call'))
      ? trees.flatMap(breadthFirst).flatMap((node) => conventionOf(node) ?? [])
      : [];
  if (meanings.length > 0)
    interpretations.push({
      options: { conventions: true },
      assumption: `${[...new Set(meanings)].sort().join(', and ')}.`,
    });
  return interpretations;
}
