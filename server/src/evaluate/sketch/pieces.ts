import type { Node } from '../../formula/tree';
import { keyOfPiece } from './names';

/** Pieces by their keys. Few trials are ever asked about theirs, so a key is worked out only then. */
export class Pieces {
  readonly #unkeyed: Node[] = [];
  #keys: Set<string> | undefined;

  add(piece: Node): void {
    this.#unkeyed.push(piece);
  }

  has(key: string): boolean {
    const keys = (this.#keys ??= new Set());
    while (this.#unkeyed.length > 0) keys.add(keyOfPiece(this.#unkeyed.pop()!));
    return keys.has(key);
  }
}
