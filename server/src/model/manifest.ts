import { nodeColumns, valueColumns } from './encode';
import { roleCount } from './layout';
import { markCount } from './letters';
import { vocabulary } from './vocabulary';

/** What the rows of the network's embeddings and the columns of its input mean. */
export const inputFormat = { vocabulary, roleCount, markCount, nodeColumns, valueColumns } as const;

/** The file model.json, which training writes beside the weights. */
export interface Manifest {
  readonly input: unknown;
  readonly likelyThreshold: number;
  /** The logit of a pair's equivalence, once it is known whether the two agree at a point. */
  readonly point: { readonly agreeing: number; readonly differing: number };
  /** The SHA-256 of each graph's file, by its name. */
  readonly digests: Readonly<Record<string, string>>;
}

export function checkManifest(manifest: Manifest): void {
  if (JSON.stringify(manifest.input) !== JSON.stringify(inputFormat))
    throw new Error('its weights were trained with another vocabulary');
  if (!(manifest.likelyThreshold > 0 && manifest.likelyThreshold <= 1))
    throw new Error('model.json gives no threshold between 0 and 1');
  const { agreeing, differing } = { ...manifest.point };
  if (![agreeing, differing].every(Number.isFinite)) throw new Error('model.json gives no weights for a point');
}
