// Writes one split of the shipped model's data: `tsx main.ts OUT SPLIT SEEDS [BOOK...]`.
import type { Node } from '../../../server/src/formula/tree';
import { encode } from '../../../server/src/model/encode';
import { bookSeeds } from './bookSeeds';
import { differentiation, integration, type Exercise } from './calculus';
import { Chance } from './chance';
import { edited } from './edits';
import { exampleOf, familyOfExercise, familyOfSeed } from './family';
import { subjects } from './grammar';
import { meaningOf } from './labels';
import { seedsFrom } from './randomSeeds';
import { Split, splitOf, type SplitName } from './splits';

/** Books have few formulas and the most to teach, so each is rewritten several times over. */
const familiesPerBookSeed = 2;
/** Some seeds have a slip of their own, or the network would learn to know an edited formula by its look. */
const editedShare = 0.25;

class Generation {
  readonly #chance = new Chance(1);
  readonly #meanings = new Set<number>();

  constructor(private readonly split: Split) {}

  async addBook(folder: string): Promise<void> {
    const families = this.split.isHeldBack ? 1 : familiesPerBookSeed;
    for (const tree of await bookSeeds(folder)) await this.#addSeed(tree, 'books', families);
  }

  async addGenerated(count: number): Promise<void> {
    const chance = this.#chance;
    const sources = [
      ...Object.entries(subjects).map(([subject, table]) => {
        const draw = seedsFrom(table);
        return () =>
          this.#addSeed(chance.happens(editedShare) ? edited(draw(chance), chance) : draw(chance), subject, 1);
      }),
      () => this.#addExercise(differentiation(chance), 'derivatives'),
      () => this.#addExercise(integration(chance), 'integrals'),
      () => this.#addExercise(integration(chance), 'integrals'),
    ];
    const wanted = this.split.size + count;
    while (this.split.size < wanted) await chance.pick(sources)();
  }

  #isWanted(meaning: number): boolean {
    return splitOf(meaning) === this.split.name && this.#meanings.size < this.#meanings.add(meaning).size;
  }

  async #addSeed(tree: Node | undefined, subject: string, families: number): Promise<void> {
    const seed = exampleOf(tree, this.#chance);
    if (!seed) return;
    const meaning = meaningOf(seed.encoding);
    if (!this.#isWanted(meaning)) return;
    for (let made = 0; made < families; made++) {
      const family = familyOfSeed(seed, this.#chance);
      if (family) await this.split.add(family, subject, meaning);
    }
  }

  async #addExercise(exercise: Exercise, subject: string): Promise<void> {
    const meaning = meaningOf(encode(exercise[0]));
    const family = this.#isWanted(meaning) && familyOfExercise(exercise, this.#chance);
    if (family) await this.split.add(family, subject, meaning);
  }
}

async function main(split: Split, seeds: number, books: readonly string[]): Promise<void> {
  const generation = new Generation(split);
  for (const book of books) await generation.addBook(book);
  await generation.addGenerated(seeds);
  await split.close();
}

const [folder, name, seeds, ...books] = process.argv.slice(2);
void main(new Split(folder!, name as SplitName), Number(seeds), books);
