import { isUsually, kindByFont } from '../../../server/src/formula/letters/conventions';
import { withoutTraits } from '../../../server/src/formula/letters/marks';
import { standardize } from '../../../server/src/formula/standardize';
import { breadthFirst, mapOperands, withName, type Node } from '../../../server/src/formula/tree';
import { substitute } from '../../../server/src/formula/variables';
import { markOf } from '../../../server/src/model/letters';
import { isVariable } from '../../../server/src/model/vocabulary';
import type { Chance } from './chance';
import { Habits } from './habits';
import { listed, template } from './trees';

/** An author's choice of letters and fonts, and whether the text says what they stand for. */
export interface Lettering {
  readonly applied: (tree: Node) => Node;
  /** For each new letter, the one that it stands in for. */
  readonly originals: ReadonlyMap<string, string>;
}

const small = [
  ...'abcdfghkmnpqrstuvwxyz',
  ...'alpha beta gamma theta lambda mu rho sigma phi omega'.split(' ').map((name) => `\\${name}`),
];
const capitals = [...'ABDFGKLMQRSUWXYZ'];

const alphabets = {
  scalar: small,
  vector: [...'abcdfghkmnpqrstuvwxyz'].map((letter) => `\\mathbf{${letter}}`),
  matrix: capitals.map((letter) => `\\mathbf{${letter}}`),
  operator: capitals.map((letter) => `\\hat{${letter}}`),
};

function alphabetOf(name: string, keepsFonts: boolean): readonly string[] {
  const kind = kindByFont(name) ?? 'scalar';
  if (kind !== 'scalar' && keepsFonts) return alphabets[kind];
  return kind === 'matrix' || kind === 'operator' || isUsually(name, 'capital') ? capitals : small;
}

/** The letters that an author is free to choose. */
export function freeLetters(tree: Node): string[] {
  const places = breadthFirst(tree).flatMap((parent) => parent.args.map((node) => ({ node, parent })));
  const letters = places.filter(({ node }) => isVariable(node));
  const notation = new Set(letters.filter(({ node, parent }) => markOf(node, parent)).map(({ node }) => node.name));
  return [...new Set(letters.map(({ node }) => node.name))].filter((name) => !notation.has(name));
}

function relettered(tree: Node, names: ReadonlyMap<string, string>): Node {
  const name = tree.op === 'symbol' && names.get(tree.name);
  return name ? withName(tree, name) : mapOperands(tree, (operand) => relettered(operand, names));
}

const marked = listed(String.raw`o_{i}; o_{k}; o'; o^{+}; o^{(k)}; o^{*}`).map(template);
const markedShare = 0.15;

/** What is a plain letter to one author is `x_k` or `x'` to another. */
function withMark(tree: Node, name: string, pattern: Node): Node {
  if (tree.op === 'symbol') return tree.name === name ? substitute(pattern, new Map([['o', tree]])) : tree;
  return tree.op === 'index' || tree.op === 'prime'
    ? tree
    : mapOperands(tree, (operand) => withMark(operand, name, pattern));
}

export const asWritten: Lettering = { applied: (tree) => tree, originals: new Map() };

/** Other letters for some or all of a tree's. That changes the order of standardized operands too. */
export function otherLettering(tree: Node, chance: Chance): Lettering {
  const share = chance.pick([1, 1, 0.5]);
  const [keepsFonts, keepsKinds] = [chance.happens(0.8), chance.happens(0.5)];
  const changed = freeLetters(tree).filter(() => chance.happens(share));
  const taken = new Set(
    breadthFirst(tree)
      .map(({ name }) => name)
      .filter((name) => !changed.includes(name)),
  );
  const names = new Map<string, string>();
  for (const name of changed) {
    const unused = alphabetOf(name, keepsFonts).filter((letter) => !taken.has(letter));
    names.set(name, unused.length > 0 ? chance.pick(unused) : `\\xi_{${names.size}}`);
    taken.add(names.get(name)!);
  }
  const [markedLetter, mark] = [
    chance.happens(markedShare) ? chance.pick([...names.values(), '']) : '',
    chance.pick(marked),
  ];
  return {
    applied: (each) =>
      standardize(withMark(relettered(keepsKinds ? each : withoutTraits(each), names), markedLetter, mark)),
    originals: new Map([...names].map(([from, to]) => [to, from])),
  };
}

/** The same by an author who also has other habits. */
export function withHabits({ applied, originals }: Lettering, chance: Chance): Lettering {
  const habits = new Habits(chance);
  return { applied: (tree) => standardize(habits.applied(applied(tree))), originals };
}
