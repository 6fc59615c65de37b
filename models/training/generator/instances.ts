// A standard formula as a paper would quote it, which the outline embedding must place near the formula itself.
import { kindOf } from '../../../server/src/formula/kinds';
import { standardize } from '../../../server/src/formula/standardize';
import { breadthFirst, makeNode, type Node } from '../../../server/src/formula/tree';
import { rename, substitute } from '../../../server/src/formula/variables';
import type { Chance } from './chance';
import { edited } from './edits';
import { freeLetters } from './lettering';
import { simplified } from './polynomials';
import { seedsFrom } from './randomSeeds';
import { isAlgebra, renotated, rewritten } from './rewrite';
import { sitesOf } from './trees';

const tex = String.raw;

/** What may stand in the place of a letter of each kind. Here o, u and z are new letters each time, unlike i and t. */
const fillings = {
  scalar:
    seedsFrom(tex`o_{i}; o_{i}; o_{i}; o_{i j}; o_{i+1}; o(t); o(t); o(t, s); o u; o u; o + u; o - u; o^2; N o; \frac{o}{u}; 1; 1; N
    -o; \frac{1}{o}; o^2 + u^2; o u + z; \sqrt{o}; o(u_{i}); \mathbf{o}^\top \mathbf{u}; |o|; o'`),
  vector: seedsFrom(
    tex`\mathbf{o}_{i}; \mathbf{o}_{i}; \mathbf{o}_{i-1}; \mathbf{o}(t); \mathbf{O} \mathbf{u}; \mathbf{o} - \mathbf{u}; o \mathbf{u}; \mathbf{o}(\mathbf{u}, t)`,
  ),
  matrix: seedsFrom(
    tex`\mathbf{O}_{i}; \mathbf{O}_{i}; \mathbf{O}(t); \mathbf{O} \mathbf{U}; \mathbf{O} + \mathbf{U}; \mathbf{O}^\top; \mathbf{O}^{-1}; o \mathbf{I}`,
  ),
  operator: seedsFrom(tex`\hat{G}_{i}; \hat{G}(t); \hat{G}^\dagger`),
};
const drawName = seedsFrom(tex`o; o; o(t); o(t); o_{i}; o(t, s); o(t \mid s)`);

function withNewLetters(tree: Node, count: number): Node {
  const own = freeLetters(tree).filter((name) => !/^[ijts]$/.test(name));
  return rename(tree, new Map(own.map((name) => [name, `${name}_{${count}}`])));
}

/** A letter that is called or differentiated by cannot give way to an expression. */
function replaceable(tree: Node): Node[] {
  const [sites, all] = [sitesOf(tree).map(({ node }) => node), breadthFirst(tree)];
  const named = (nodes: readonly Node[], name: string): Node[] =>
    nodes.filter((node) => node.op === 'symbol' && node.name === name);
  return freeLetters(tree).flatMap((name) =>
    named(sites, name).length === named(all, name).length ? [named(all, name)[0]!] : [],
  );
}

function withOtherName(tree: Node, chance: Chance): Node {
  const name = withNewLetters(drawName(chance), 0);
  if (tree.op !== 'relation') return chance.happens(0.15) ? makeNode('relation', '=', [name, tree]) : tree;
  if (tree.name !== '=' || !/^(?:symbol|call|index)$/.test(tree.left.op) || chance.happens(0.6)) return tree;
  return chance.happens(0.5) ? tree.right : makeNode('relation', '=', [name, tree.right]);
}

export function instanceOf(tree: Node, chance: Chance): Node {
  const share = chance.pick([0, 0.2, 0.4, 0.7]);
  const letters = replaceable(tree).filter(() => chance.happens(share));
  const values = letters.map(
    (letter, i) => [letter.name, withNewLetters(fillings[kindOf(letter)](chance), i + 1)] as const,
  );
  let instance = standardize(withOtherName(substitute(tree, new Map(values)), chance));
  if (isAlgebra(instance) && chance.happens(0.3)) instance = simplified(instance);
  instance = rewritten(instance, chance.pick([0, 0, 1, 1, 2, 3]), chance);
  if (chance.happens(0.4)) instance = renotated(instance, chance);
  return (chance.happens(0.2) && edited(instance, chance)) || instance;
}
