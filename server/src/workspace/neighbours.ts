import { mix } from '../formula/hash';
import { similarity } from './model';

const tableCount = 12;
const bitsPerTable = 16;
/** Of a crowded bucket only the first members are kept, so that near copies cost no more than other formulas. */
const bucketSize = 12;

const planesOfWidth = new Map<number, Float32Array[]>();

/** Fixed directions with no pattern among them, so that every run sorts an embedding into the same buckets. */
function planes(width: number): Float32Array[] {
  let found = planesOfWidth.get(width);
  if (!found) {
    found = Array.from({ length: tableCount * bitsPerTable }, (_, plane) =>
      Float32Array.from({ length: width }, (_, axis) => Math.sin((plane * width + axis + 1) ** 2)),
    );
    planesOfWidth.set(width, found);
  }
  return found;
}

/** What is kept of an embedding from one check to the next. */
interface Sketch {
  readonly serial: number;
  readonly signatures: Uint16Array;
  /** A hash of all that stood in its buckets when it was last added. While that is the same, so is `closest`. */
  company?: number;
  /** Each as `bucketSize` times its table, plus its place in the bucket. */
  closest: readonly number[];
}

const sketches = new WeakMap<Float32Array, Sketch>();
let sketchCount = 0;

function sketchOf(embedding: Float32Array): Sketch {
  const known = sketches.get(embedding);
  if (known) return known;
  const signatures = new Uint16Array(tableCount);
  planes(embedding.length).forEach((plane, i) => {
    if (similarity(plane, embedding) > 0) signatures[i % tableCount]! |= 1 << Math.floor(i / tableCount);
  });
  const sketch = { serial: ++sketchCount, signatures, company: undefined, closest: [] };
  sketches.set(embedding, sketch);
  return sketch;
}

interface Member<Item> {
  readonly item: Item;
  readonly embedding: Float32Array;
}

interface Bucket<Item> {
  readonly members: Member<Item>[];
  hash: number;
}

/** Which earlier items count as an item's neighbours. It must be the same for an embedding whenever that is added. */
export interface Nearness<Item> {
  readonly leastCosine: number;
  readonly count: number;
  areOfOneKind(a: Item, b: Item): boolean;
}

/** Finds close embeddings without trying all pairs: those that lie on the same sides of some planes share a bucket. */
export class Neighbours<Item> {
  readonly #buckets: (Bucket<Item> | undefined)[];
  readonly #mask: number;

  /** `count` is the number of embeddings to come. The more there are, the finer the buckets. */
  constructor(
    count: number,
    private readonly nearness: Nearness<Item>,
  ) {
    this.#mask = 2 ** Math.min(bitsPerTable, Math.ceil(Math.log2(count + 1))) - 1;
    this.#buckets = new Array<undefined>(tableCount * (this.#mask + 1));
  }

  /** Adds an item, and gives its earlier neighbours, closest first. */
  add(item: Item, embedding: Float32Array): Item[] {
    const member = { item, embedding };
    const sketch = sketchOf(embedding);
    const buckets: Bucket<Item>[] = [];
    let company = 0;
    for (let table = 0; table < tableCount; table++) {
      const key = (sketch.signatures[table]! & this.#mask) * tableCount + table;
      const bucket = (this.#buckets[key] ??= { members: [], hash: 0 });
      company = mix(company, bucket.hash);
      buckets.push(bucket);
    }
    if (company !== sketch.company) Object.assign(sketch, { company, closest: this.#closest(member, buckets) });
    for (const bucket of buckets) {
      if (bucket.members.length === bucketSize) continue;
      bucket.members.push(member);
      bucket.hash = mix(bucket.hash, sketch.serial);
    }
    return sketch.closest.map((place) => buckets[Math.floor(place / bucketSize)]!.members[place % bucketSize]!.item);
  }

  #closest({ item, embedding }: Member<Item>, buckets: readonly Bucket<Item>[]): number[] {
    const { nearness } = this;
    const met = new Set<Member<Item>>();
    const close: { place: number; cosine: number }[] = [];
    buckets.forEach(({ members }, table) =>
      members.forEach((other, i) => {
        if (!nearness.areOfOneKind(item, other.item) || met.has(other)) return;
        met.add(other);
        const cosine = similarity(embedding, other.embedding);
        if (cosine >= nearness.leastCosine) close.push({ place: table * bucketSize + i, cosine });
      }),
    );
    close.sort((a, b) => b.cosine - a.cosine);
    return close.slice(0, nearness.count).map(({ place }) => place);
  }
}
