import { sizeOf, type Node } from '../formula/tree';
import { modelLimits } from '../settings/limits/model';
import { groupBySize, padded } from './batches';
import { encode } from './encode';
import type { Manifest } from './manifest';
import type { Batch, Embedding, Runtime } from './runtime';
import type { Alignment, NodeMatch, Question, Scorer } from './scorer';

/** Attention below this is spread too thin to suggest anything. */
const leastMatchWeight = 0.05;

function batchOf(trees: readonly Node[]): Batch {
  return padded(trees.map((tree) => encode(tree)));
}

/** Asks about items in groups of like size, and gives the answers in the items' order. */
async function answerInGroups<Item, Answer>(
  items: readonly Item[],
  sizeOfItem: (item: Item) => number,
  ask: (group: Item[]) => Promise<Answer[]>,
): Promise<(Answer | null)[]> {
  const answers = new Array<Answer | null>(items.length).fill(null);
  const requests = groupBySize(items.map(sizeOfItem)).map(async (positions) => {
    const group = await ask(positions.map((position) => items[position]!));
    positions.forEach((position, i) => (answers[position] = group[i]!));
  });
  await Promise.all(requests);
  return answers;
}

function largerSize([a, b]: Question): number {
  return Math.max(sizeOf(a), sizeOf(b));
}

/** The network is too sure of itself on identities unlike those that it trained on, so it only nudges what a point says. */
function withPoint(score: number, agrees: boolean, { agreeing, differing }: Manifest['point']): number {
  const logit = (agrees ? agreeing : differing) + 2 * score - 1;
  return 1 / (1 + Math.exp(-logit));
}

/** Turns trees into tensors and the runtime's answers back into scores. */
export class NetworkScorer implements Scorer {
  readonly likelyThreshold: number;

  constructor(
    private readonly runtime: Runtime,
    private readonly manifest: Manifest,
  ) {
    this.likelyThreshold = manifest.likelyThreshold;
  }

  embed(trees: readonly Node[]): Promise<(Float32Array | null)[]> {
    return this.#embed(trees, 'direction');
  }

  outline(trees: readonly Node[]): Promise<(Float32Array | null)[]> {
    return this.#embed(trees, 'outline');
  }

  #embed(trees: readonly Node[], embedding: Embedding): Promise<(Float32Array | null)[]> {
    return answerInGroups(trees, sizeOf, async (group) => {
      const embeddings = await this.runtime.embed(batchOf(group), embedding);
      const width = embeddings.length / group.length;
      return group.map((_, i) => embeddings.subarray(i * width, (i + 1) * width));
    });
  }

  score(pairs: readonly Question[]): Promise<(number | null)[]> {
    return answerInGroups(pairs, largerSize, async (group) => {
      const { scores } = await this.runtime.compare(batchOf([...group.map(([a]) => a), ...group.map(([, b]) => b)]));
      return group.map(([, , agrees], i) =>
        agrees === undefined ? scores[i]! : withPoint(scores[i]!, agrees, this.manifest.point),
      );
    });
  }

  async align(a: Node, b: Node): Promise<Alignment | null> {
    if (largerSize([a, b]) > modelLimits.nodes) return null;
    const batch = batchOf([a, b]);
    const { scores, attention } = await this.runtime.compare(batch);
    const columns = batch.rows;
    const matches: NodeMatch[] = [];
    attention.subarray(0, sizeOf(a) * columns).forEach((weight, i) => {
      if (weight >= leastMatchWeight) matches.push({ a: Math.floor(i / columns), b: i % columns, weight });
    });
    return { score: scores[0]!, matches: matches.sort((one, other) => other.weight - one.weight) };
  }

  close(): Promise<void> {
    return this.runtime.close();
  }
}
