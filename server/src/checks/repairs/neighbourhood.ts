import type { Node } from '../../formula/tree';
import type { PlacedParagraph } from '../../paragraphs/paragraph';
import { findingLimits } from '../../settings/limits/findings';
import type { Occurrence } from '../../workspace/occurrence';

interface Written {
  readonly tree: Node;
  /** Of its region. */
  readonly source: string;
}

/** A formula, and then those of the paragraphs around it, the nearest first. They show the author's habits. */
export function* formulasAround({ formula, region, placed }: Occurrence): Generator<Written> {
  yield { tree: formula.tree, source: region.source };
  yield* formulasOf(placed.within);
  let { previous, next } = placed.within;
  for (let i = 0; i < findingLimits.habitParagraphs && (previous || next); i++) {
    yield* formulasOf(previous);
    yield* formulasOf(next);
    [previous, next] = [previous?.previous, next?.next];
  }
}

function formulasOf(placed: PlacedParagraph | undefined): Written[] {
  const syntaxes = placed?.paragraph.syntaxes ?? [];
  return syntaxes.flatMap(({ formulas, source }) => formulas.map(({ tree }) => ({ tree, source })));
}
