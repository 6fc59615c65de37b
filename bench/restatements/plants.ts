import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseFormula } from '../../server/src/formula/read';
import { breadthFirst } from '../../server/src/formula/tree';
import { Draws } from '../planting/draws';
import { typosAt } from '../planting/typos';

export const halves = ['tune', 'held'] as const;

/** A display of a paper, by its place, as another author might write it. */
export interface Plant {
  readonly book: string;
  readonly file: string;
  readonly line: number;
  readonly column: number;
  readonly half: (typeof halves)[number];
  readonly latex: string;
  /** The same with one sign, digit, term or power wrong, if it has a place for that. */
  readonly lookAlike: string | undefined;
}

export function readPlants(): Plant[] {
  const draws = new Draws(5);
  return readFileSync(join(__dirname, 'papers.jsonl'), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line) as Omit<Plant, 'lookAlike'>)
    .map((plant) => ({ ...plant, lookAlike: withTypo(plant.latex, draws) }));
}

/** No letter is changed, since that is often a mere renaming. */
function withTypo(latex: string, draws: Draws): string | undefined {
  const [typo] = draws.shuffled(breadthFirst(parseFormula(latex).tree).flatMap((node) => typosAt(node, latex, [])));
  return typo && latex.slice(0, typo.start) + typo.newText + latex.slice(typo.end);
}
