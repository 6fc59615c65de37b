// Formulas or parts that are copies of one another in other letters, but for one letter that was not changed.

import type { Formula } from '../../formula/formula';
import { breadthFirst, unsigned, type Node } from '../../formula/tree';
import { groupBy } from '../../query/lists';
import { query } from '../../query/query';
import { misfitLimits } from '../../settings/limits/misfits';
import type { Occurrence } from '../../workspace/occurrence';
import { isEquation } from '../indices/slip';
import { isReadWhole, lineOf, type Line, type Mention } from '../letters/line';

export interface Sister {
  readonly occurrence: Occurrence;
  readonly node: Node;
}

export interface BrokenPattern {
  readonly sister: Sister;
  readonly mention: Mention;
  /** The letter that the pattern calls for, and the one that the model has in its place. */
  readonly meant: string;
  readonly model: Sister;
  /** The places in it that follow the pattern, and the sisters that there are. */
  readonly kept: number;
  readonly sisters: number;
}

/** Two parts of one formula make no pattern. */
const leastSiblings = 3;

const lineOfPart = query((node: Node): Line => lineOf(unsigned(node)));

/** Equal for parts that differ in their letters, digits and signs alone. */
const skeletonOf = query((node: Node): string => {
  const { glyphs, mentions } = lineOfPart(node);
  const skeleton = glyphs.map((glyph) => (/^\d$/.test(glyph) ? 'x' : glyph === '-' ? '+' : glyph));
  for (const { at } of mentions) skeleton[at] = 'x';
  return glyphs.length < misfitLimits.leastSister ? '' : skeleton.join(' ');
});

/** The indices of a mixed derivative or a matrix entry need not be the same letter, nor need a derivative's two halves. */
function isOneOfSeveral({ bearer, role, at }: Mention, { glyphs }: Line): boolean {
  if (role === 'below') return bearer === undefined || bearer.end - bearer.at > 4;
  return role === 'variable' || glyphs[at + 1] === '/';
}

/** Each column holds the glyphs that the sisters have at one place. A pattern is a column of different ones that comes again. */
function brokenAmong(sisters: readonly Sister[]): BrokenPattern | undefined {
  const lines = sisters.map(({ node }) => lineOfPart(node));
  const columns = lines[0]!.glyphs.map((_, at) => ({ at, glyphs: lines.map(({ glyphs }) => glyphs[at]!) }));
  const groups = [...groupBy(columns, ({ glyphs }) => glyphs.join(' ')).values()];
  const patterns = groups.filter(
    ([column]) => new Set(column!.glyphs).size === sisters.length && /\w/.test(column!.glyphs[0]!),
  );
  const found = groups.flatMap(([odd, again]) => {
    if (again || new Set(odd!.glyphs).size !== sisters.length - 1) return [];
    return patterns.flatMap((pattern) => {
      const { glyphs } = pattern[0]!;
      const [position, another] = glyphs.flatMap((glyph, i) => (glyph === odd!.glyphs[i] ? [] : i));
      if (position === undefined || another !== undefined || pattern.length < 2) return [];
      const [meant, stale] = [glyphs[position]!, odd!.glyphs[position]!];
      const modelAt = glyphs.indexOf(stale);
      const mention = lines[position]!.mentions.find(({ at }) => at === odd!.at);
      // Two sisters that both have both letters are not renamed at all.
      if (
        !mention ||
        mention.isBound ||
        isOneOfSeveral(mention, lines[position]!) ||
        (sisters.length === 2 && lines[modelAt]!.glyphs.includes(meant))
      )
        return [];
      return {
        sister: sisters[position]!,
        mention,
        meant,
        model: sisters[modelAt]!,
        kept: pattern.length,
        sisters: sisters.length,
      };
    });
  });
  return found.length === 1 ? found[0] : undefined;
}

function brokenIn(candidates: readonly Sister[], least: number): BrokenPattern[] {
  return [...groupBy(candidates, ({ node }) => skeletonOf(node))].flatMap(([skeleton, sisters]) =>
    skeleton && sisters.length >= least && sisters.length <= misfitLimits.sisters ? (brokenAmong(sisters) ?? []) : [],
  );
}

/** The terms of each sum, the items of each list and the rows of each grid, where some of them are alike. */
const siblingsIn = query(({ tree }: Formula): readonly (readonly Node[])[] =>
  breadthFirst(tree).flatMap(({ op, args }) => {
    if (args.length < leastSiblings || !/^(?:add|list|matrix|cases)$/.test(op)) return [];
    if (args.filter((arg) => arg.args.length > 0).length < 2) return [];
    const skeletons = args.map(skeletonOf).filter(Boolean);
    return new Set(skeletons).size + leastSiblings - 1 <= skeletons.length ? [args] : [];
  }),
);

export function* brokenPatternsIn(occurrences: readonly Occurrence[]): Iterable<BrokenPattern> {
  const read = occurrences.filter(({ formula }) => formula.tree.args.length > 0 && isReadWhole(formula));
  for (const occurrence of read)
    for (const nodes of siblingsIn(occurrence.formula))
      yield* brokenIn(
        nodes.map((node) => ({ occurrence, node })),
        leastSiblings,
      );
  const statements = read.filter(({ formula }) => isEquation(formula.tree));
  for (const inParagraph of groupBy(statements, ({ placed }) => placed.within).values())
    if (inParagraph.length > 1)
      yield* brokenIn(
        inParagraph.map((occurrence) => ({ occurrence, node: occurrence.formula.tree })),
        2,
      );
}
