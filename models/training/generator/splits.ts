import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { agreeAtAPoint } from '../../../server/src/equivalence/onePoint';
import { TensorFiles } from '../tensorFiles';
import { isRewritten, type Family } from './family';
import { verdictOn, type Example } from './labels';

export type SplitName = 'training' | 'calibration' | 'test';

/** It follows from the meaning alone, so no seed is in two splits, rewritten or renamed. */
export function splitOf(meaning: number): SplitName {
  const place = meaning % 100;
  if (place < 9) return 'test';
  return place < 13 ? 'calibration' : 'training';
}

/** The made-up renamings exchange letters among themselves far more often than authors do, so they are left out. */
function pointOf(seed: Example, { tree, shown }: Example): number {
  return Number((shown === tree ? agreeAtAPoint(seed.tree, tree) : undefined) ?? -1);
}

/** The families of one shard of a split, as fscmgnn/formulas.py and shipped/families.py read them. */
export class Split {
  readonly isHeldBack: boolean;
  readonly #tensors: TensorFiles;
  readonly #origins: number[] = [];
  readonly #notes = {
    subjects: [] as string[],
    meanings: [] as number[],
    undecided: [] as boolean[][],
    points: [] as number[][],
  };

  constructor(
    private readonly folder: string,
    readonly name: SplitName,
  ) {
    this.isHeldBack = name !== 'training';
    this.#tensors = new TensorFiles(folder);
  }

  get size(): number {
    return this.#notes.meanings.length;
  }

  async add(family: Family, subject: string, meaning: number): Promise<void> {
    // Mere renamings would flatter the held-back figures.
    if (this.isHeldBack && !isRewritten(family)) return;
    for (const { encoding, origins } of family) {
      await this.#tensors.add(encoding);
      this.#origins.push(...origins);
    }
    this.#notes.subjects.push(subject);
    this.#notes.meanings.push(meaning);
    if (!this.isHeldBack) return;
    const [seed, first, , slip] = family;
    this.#notes.undecided.push([first, slip].map((other) => verdictOn(seed, other) === 'unknown'));
    this.#notes.points.push([first, slip].map((other) => pointOf(seed, other)));
  }

  async close(): Promise<void> {
    writeFileSync(join(this.folder, 'families.json'), JSON.stringify(this.#notes));
    writeFileSync(join(this.folder, 'origins.i32'), Int32Array.from(this.#origins));
    await this.#tensors.close();
  }
}
