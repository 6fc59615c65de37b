// The symbol on the left of a formula says what it gives: v_A is an Alfvén speed.

import { printLatex } from '../formula/print';
import { sizeOf, type Node } from '../formula/tree';
import type { Library } from '../library/library';
import { groupBy } from '../query/lists';
import { query } from '../query/query';
import type { Clues } from './clues';
import { worthOfLetter } from './patterns/profile';

/** That of a symbol with its subscript, or of a word such as Re. */
const worthOfWhole = 2.5;
const largestName = 8;

/** [letter or word, subscript], without fonts and accents. */
function spellingOf(latex: string): [string, string] {
  const plain = latex.replace(
    /\\(?:math[a-z]+|boldsymbol|text|operatorname|vec|hat|tilde|rm|var)|[{}\s]|\^.*/g,
    (part) => (part === '\\var' ? '\\' : ''),
  );
  const [stem = '', subscript = ''] = plain.split('_');
  return [stem, subscript.toLowerCase()];
}

export const entriesByStem = query(({ entries }: Library) =>
  groupBy(
    entries.flatMap(({ name, denoted = [] }) => denoted.map((latex) => ({ name, spelling: spellingOf(latex) }))),
    ({ spelling }) => spelling[0],
  ),
);

/** The clues, with what the left side adds for each entry that is usually denoted so. */
export function withLeftSide(clues: Clues, tree: Node, library: Library): Clues {
  if (tree.op !== 'relation' || sizeOf(tree.left) > largestName) return clues;
  const [stem, subscript] = spellingOf(printLatex(tree.left.op === 'call' ? tree.left.callee : tree.left));
  const named = new Map(clues.named);
  for (const { name, spelling } of entriesByStem(library).get(stem) ?? []) {
    const isWhole = spelling[1] ? spelling[1] === subscript : /^[A-Za-z]{2}/.test(stem);
    const worth = isWhole ? worthOfWhole : worthOfLetter(stem) / (spelling[1] ? 2 : 1);
    named.set(name, Math.max(named.get(name) ?? 0, (clues.named.get(name) ?? 0) + worth));
  }
  return { ...clues, named };
}
