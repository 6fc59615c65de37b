import { expect, test } from 'vitest';
import { listRegions } from '../../server/src/features/list';
import { open, type Fixture } from '../fixture';
import { paper } from '../document/project';

/** Every formula of a project, as `eqlens list` gives it. */
export async function formulasIn(fixture: Fixture) {
  const { snapshot } = await open(fixture);
  return snapshot.documents.flatMap((document) => listRegions(snapshot, document).flatMap(({ formulas }) => formulas));
}

/** The standardized form of each, or why it is not understood. */
export async function readingsIn(fixture: Fixture) {
  return (await formulasIn(fixture)).map(({ standardized, problem }) => problem ?? standardized);
}

/** Under the preamble, each formula reads as the plain LaTeX beside it does without one. */
export function underPreamble(name: string, preamble: string, lines: string) {
  test(name, async () => {
    for (const row of lines.trim().split('\n')) {
      const [latex, plain] = row.split('⟹');
      const expected = await formulasIn(`\\[${plain}\\]`);
      expect
        .soft(
          expected.filter(({ problem }) => problem),
          plain,
        )
        .toEqual([]);
      expect
        .soft(await readingsIn(paper(preamble, `\\[${latex}\\]`)), latex)
        .toEqual(expected.map(({ standardized }) => standardized));
    }
  });
}
