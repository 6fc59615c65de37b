// Writes one shard of the shipped model's data: `tsx main.ts OUT SPLIT FAMILIES NUMBER SEEDS.json HABITS`.
import { treeHash } from '../../../server/src/formula/hash';
import { standardize } from '../../../server/src/formula/standardize';
import type { Node } from '../../../server/src/formula/tree';
import { shippedForms } from '../../../server/src/library/forms';
import { encode } from '../../../server/src/model/encode';
import { Chance } from './chance';
import { edited } from './edits';
import { differentiation, integration, simplification, solving, type Exercise } from './exercises';
import { exampleOf, familyOfExercise, familyOfSeed, type Family } from './family';
import { subjects } from './grammar';
import { meaningOf, type Example } from './labels';
import { seedsFrom } from './randomSeeds';
import { Split, splitOf, type SplitName } from './splits';
import { readSeeds, treeOfSeed, type WrittenSeed } from './writtenSeeds';

/** Some seeds have a slip of their own, or the network would learn to know an edited formula by its look. */
const editedShare = 0.2;
/** Zero, or a name equal to a name, would otherwise fill a shard. */
const mostOfOneMeaning = 3;

/** How often each source is drawn from, where a subject of the grammar has 1. */
const weights = { works: 20, library: 4, integrals: 11, derivatives: 4, simplifying: 4, solving: 1 };

/** Among millions of odd formulas, one on which the evaluator fails must not end a long run. */
function orSkipped(draw: () => Family | undefined, subject: string): Family | undefined {
  try {
    return draw();
  } catch (error) {
    console.error(`A family of ${subject} is skipped:`, error);
    return undefined;
  }
}

class Generation {
  readonly #counts = new Map<number, number>();
  readonly #library = shippedForms().map(({ tree }) => tree);
  /** Every entry is trained on, so nothing that means the same is held back. */
  readonly #standard = new Set(this.#library.map((tree) => meaningOf(encode(tree))));

  constructor(
    private readonly split: Split,
    private readonly chance: Chance,
    private readonly habitsShare: number,
  ) {}

  async fill(count: number, written: readonly WrittenSeed[]): Promise<void> {
    const { chance } = this;
    const sources: Record<keyof typeof weights, () => Family | undefined> = {
      works: () => (written.length > 0 ? this.#ofSeed(treeOfSeed(chance.pick(written)), this.habitsShare) : undefined),
      library: () => this.#ofEntry(chance.pick(this.#library)),
      integrals: () => this.#ofExercise(integration(chance)),
      derivatives: () => this.#ofExercise(differentiation(chance)),
      simplifying: () => this.#ofExercise(simplification(chance)),
      solving: () => this.#ofExercise(solving(chance)),
    };
    const draws = [
      ...Object.entries(sources).flatMap((source) =>
        Array<typeof source>(weights[source[0] as keyof typeof weights]).fill(source),
      ),
      ...Object.entries(subjects).map(([subject, table]) => {
        const draw = seedsFrom(table);
        return [subject, () => this.#ofSeed(draw(chance), 0)] as const;
      }),
    ];
    while (this.split.size < count) {
      const [subject, draw] = chance.pick(draws);
      const family = orSkipped(draw, subject);
      if (family) await this.split.add(family, subject, meaningOf(family[0].encoding));
    }
  }

  #wanted(tree: Node | undefined): Example | undefined {
    const seed = exampleOf(tree);
    if (!seed) return undefined;
    const meaning = meaningOf(seed.encoding);
    const count = this.#counts.get(meaning) ?? 0;
    this.#counts.set(meaning, count + 1);
    const split = this.#standard.has(meaning) ? 'training' : splitOf(meaning);
    return split === this.split.name && count < (this.split.isHeldBack ? 1 : mostOfOneMeaning) ? seed : undefined;
  }

  #ofSeed(tree: Node, habitsShare: number): Family | undefined {
    const isEdited =
      !this.split.isHeldBack && this.chance.happens(editedShare) && splitOf(meaningOf(encode(tree))) === 'training';
    const seed = this.#wanted(isEdited ? edited(tree, this.chance) : tree);
    return seed && familyOfSeed(seed, this.chance, habitsShare);
  }

  #ofEntry(tree: Node): Family | undefined {
    const seed = this.split.isHeldBack ? undefined : exampleOf(tree);
    return seed && familyOfSeed(seed, this.chance, this.habitsShare);
  }

  #ofExercise(exercise: Exercise): Family | undefined {
    const seed =
      treeHash(standardize(exercise[0])) === treeHash(standardize(exercise[1])) ? undefined : this.#wanted(exercise[0]);
    return seed && familyOfExercise(seed, exercise, this.chance);
  }
}

async function main([folder, name, families, number, seeds, habits]: readonly string[]): Promise<void> {
  const split = new Split(folder!, name as SplitName);
  await new Generation(split, new Chance(Number(number)), Number(habits)).fill(Number(families), readSeeds(seeds!));
  await split.close();
}

void main(process.argv.slice(2));
