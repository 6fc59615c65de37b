import { breadthFirst, type Node } from '../formula/tree';

const vectorsOf = (letter: string): string[] => ['mathbf', 'boldsymbol', 'vec'].map((font) => `\\${font}{${letter}}`);

/** A symbol that usually stands for something made from another, and the names that this other may have. */
const relatives: readonly (readonly [RegExp, (letter: string) => readonly string[]])[] = [
  // A component, a unit vector, a mean, and a partial derivative.
  [/^(.+)_\{[\dxyzijk]\}$/, vectorsOf],
  [/^\\hat\{(?:\\(?:mathbf|boldsymbol)\{)?(\w)\}/, vectorsOf],
  [/^\\bar\{(.+)\}$/, (letter) => [`${letter}_{i}`, `${letter}_{1}`]],
  [/^([fguvw]|\\p[hs]i)_\{[xyzt]+\}$/, (letter) => [letter]],
  [/^\\hbar$/, () => ['h']],
];

/** Any member of a family counts as the i-th. */
function namesIn(tree: Node): string[] {
  return breadthFirst(tree).flatMap(({ op, name, base }) =>
    op === 'index' ? `${base.name}_{i}` : op === 'symbol' ? name : [],
  );
}

function relativesOf(name: string): string[] {
  return relatives.flatMap(([pattern, namesFor]) => {
    const match = pattern.exec(name);
    return match ? namesFor(match[1] ?? '') : [];
  });
}

/**
 * Whether one formula has a symbol, such as v_x, where the other has only its relative, such as the vector v. Their
 * values are drawn apart, so a disagreement refutes nothing.
 */
export function haveRelatives(a: Node, b: Node): boolean {
  if (a.args.length + b.args.length === 0) return false;
  const [inA, inB] = [namesIn(a), namesIn(b)];
  const standsForOther = (own: readonly string[], others: readonly string[]): boolean =>
    own.some((name) => !others.includes(name) && relativesOf(name).some((each) => others.includes(each)));
  return standsForOther(inA, inB) || standsForOther(inB, inA);
}
