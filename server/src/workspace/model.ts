import { breadthFirst, type Node } from '../formula/tree';
import type { Alignment, Question, Scorer } from '../model/scorer';
import { reasonOf } from '../query/failure';
import type { Pace, Steps } from '../query/pace';
import { pairQuery } from '../query/query';
import type { Form } from './form';

const formsPerRequest = 128;

/** FSCMGNN as a help that may be missing: if it cannot load, or fails, that is said once and every answer is empty. */
export class Model {
  #scorer: Promise<Scorer | undefined> | undefined;
  #loaded: Scorer | undefined;
  #failed = false;
  #unanswered = 0;
  readonly #scoreOf = pairQuery<Form, Form, { score?: number | null }>(() => ({}));

  /** Nothing is loaded until the first question, or `isAvailable`. */
  constructor(
    private readonly load: () => Promise<Scorer>,
    private readonly notify: (notice: string) => void,
  ) {}

  /** It is loaded, and a question would wait behind no other. */
  get isIdle(): boolean {
    return this.#loaded !== undefined && this.#unanswered === 0;
  }

  async isAvailable(): Promise<boolean> {
    return (await this.#ask(() => Promise.resolve(true))) ?? false;
  }

  /** Gives each form its `embedding`. Requests are small, so that a hover's question never waits long behind them. */
  async embed(forms: readonly Form[], pace: Pace): Promise<void> {
    const wanted = await pace.finish(groupedByTree(forms.filter((form) => form.embedding === undefined)));
    let inFlight: Promise<unknown> = Promise.resolve();
    for (let start = 0; start < wanted.length && !this.#failed; start += formsPerRequest) {
      const batch = wanted.slice(start, start + formsPerRequest);
      const previous = inFlight;
      inFlight = this.#ask(async (scorer) => {
        const embeddings = await scorer.embed(batch.map(([form]) => form.plain));
        batch.forEach((group, i) => group.forEach((form) => (form.embedding = embeddings[i])));
      });
      await previous;
      if (pace.due) await pace.rest();
    }
    await inFlight;
  }

  /** Embeddings under which a formula lies near the standard formula that it is a case of. */
  async outlinesOf(trees: readonly Node[]): Promise<(Float32Array | null)[]> {
    const outlines: (Float32Array | null)[] = [];
    for (let start = 0; start < trees.length; start += formsPerRequest) {
      const batch = trees.slice(start, start + formsPerRequest);
      outlines.push(...((await this.#ask((scorer) => scorer.outline(batch))) ?? batch.map(() => null)));
    }
    return outlines;
  }

  async score(pairs: readonly Question[]): Promise<(number | null)[]> {
    if (pairs.length === 0) return [];
    return (await this.#ask((scorer) => scorer.score(pairs))) ?? pairs.map(() => null);
  }

  /** The scores of one form against others, remembered for as long as both forms live. */
  async scoresOf(form: Form, others: readonly Form[]): Promise<(number | null)[]> {
    const wanted = others.filter((other) => this.#scoreOf(form, other).score === undefined);
    const scores = await this.score(wanted.map((other) => [form.tree, other.tree]));
    wanted.forEach((other, i) => (this.#scoreOf(form, other).score = scores[i]));
    return others.map((other) => this.#scoreOf(form, other).score ?? null);
  }

  async align(a: Node, b: Node): Promise<Alignment | null> {
    return (await this.#ask((scorer) => scorer.align(a, b))) ?? null;
  }

  /** For each letter of one tree, the letters of the other that it attends to, the heaviest match first. */
  async hintsFor(a: Node, b: Node): Promise<Map<string, string[]>> {
    const [nodesOfA, nodesOfB] = [breadthFirst(a), breadthFirst(b)];
    const hints = new Map<string, string[]>();
    for (const match of (await this.align(a, b))?.matches ?? []) {
      const [from, to] = [nodesOfA[match.a]!, nodesOfB[match.b]!];
      if (from.op !== 'symbol' || to.op !== 'symbol') continue;
      hints.set(from.name, [...new Set([...(hints.get(from.name) ?? []), to.name])]);
    }
    return hints;
  }

  /** Whether a score is high enough to be worded as "likely". */
  async isLikely(score: number | null): Promise<boolean> {
    return score !== null && score >= ((await this.#scorer)?.likelyThreshold ?? Infinity);
  }

  async close(): Promise<void> {
    await (await this.#scorer)?.close();
  }

  async #ask<Answer>(question: (scorer: Scorer) => Promise<Answer>): Promise<Answer | undefined> {
    this.#scorer ??= this.load().catch((error: unknown) => this.#fail(error));
    // Once it is loaded the question leaves at once, and is answered while the caller evaluates.
    const scorer = (this.#loaded ??= await this.#scorer);
    if (!scorer || this.#failed) return undefined;
    this.#unanswered++;
    return question(scorer)
      .catch((error: unknown) => this.#fail(error))
      .finally(() => this.#unanswered--);
  }

  #fail(error: unknown): undefined {
    if (!this.#failed) this.notify(`Going on without the model: ${reasonOf(error)}`);
    this.#failed = true;
    return undefined;
  }
}

/** Forms with one tree share one embedding. The smallest come first, so that a request needs little padding. */
function* groupedByTree(forms: readonly Form[]): Steps<[Form, ...Form[]][]> {
  const groups = new Map<string, [Form, ...Form[]]>();
  for (const form of forms) {
    const group = groups.get(form.hash);
    if (group) group.push(form);
    else groups.set(form.hash, [form]);
    yield;
  }
  return [...groups.values()].sort(([a], [b]) => a.size - b.size);
}

/** The cosine of the angle between two embeddings. */
export function similarity(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i]! * b[i]!;
  return sum;
}
