/** Encodings of equal length, padded with rows of zeros. */
export interface Batch {
  readonly count: number;
  readonly rows: number;
  readonly nodes: Int32Array;
  readonly values: Float32Array;
}

export interface Comparisons {
  readonly scores: Float32Array;
  /** For each pair and each row of its first tree, a distribution over the rows of its second. */
  readonly attention: Float32Array;
}

/** The encoder's two embeddings: by what a formula says, and by which formula it quotes. */
export type Embedding = 'direction' | 'outline';

/** Whatever runs the two exported graphs. */
export interface Runtime {
  /** The embeddings, one after another. */
  embed(batch: Batch, embedding: Embedding): Promise<Float32Array>;
  /** The batch holds the first trees of the pairs and then the second, so that one call encodes both. */
  compare(pairs: Batch): Promise<Comparisons>;
  close(): Promise<void>;
}
