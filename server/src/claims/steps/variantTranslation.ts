import { Translation, type Copy } from '../../evaluate/translate/translation';
import type { Value } from '../../evaluate/translate/values';
import type { Node } from '../../formula/tree';

/**
 * Translates many variants of one tree. What they share becomes the same terms, which keep their values at a point,
 * so a variant costs only the way down to its edit.
 */
export class VariantTranslation extends Translation {
  /** Nodes that were translated since the last restart. */
  work = 0;
  readonly #known = new Map<Node, Value>();
  /** Inside a copy or an implied function, as under a binder, the same node may have another value. */
  #contexts = 0;

  override restart(): void {
    super.restart();
    this.work = this.#contexts = 0;
  }

  override valueOf(node: Node): Value {
    const isShared = this.depth + this.#contexts === 0;
    let value = isShared ? this.#known.get(node) : undefined;
    if (value) return value;
    this.work++;
    value = super.valueOf(node);
    if (isShared) this.#known.set(node, value);
    return value;
  }

  override inCopy<Result>(copy: Copy, translate: () => Result): Result {
    return this.#inContext(() => super.inCopy(copy, translate));
  }

  override implying<Result>(name: string, translate: () => Result): Result {
    return this.#inContext(() => super.implying(name, translate));
  }

  #inContext<Result>(translate: () => Result): Result {
    this.#contexts++;
    const result = translate();
    this.#contexts--;
    return result;
  }
}
