import type { Batch, Embedding } from '../../model/runtime';

export interface WorkerSetup {
  readonly modelFolder: string;
  /** Where WebAssembly's files are, if not in their package. */
  readonly wasmFolder: string | undefined;
  readonly digests: Readonly<Record<string, string>>;
  readonly triesNative: boolean;
}

export type Request =
  | { readonly kind: 'open'; readonly setup: WorkerSetup }
  | { readonly kind: 'embed'; readonly batch: Batch; readonly embedding: Embedding }
  | { readonly kind: 'compare'; readonly batch: Batch }
  | { readonly kind: 'close' };

/** The worker replies to every request, in the order in which they came. */
export type Reply = { readonly answer: unknown } | { readonly error: string };
