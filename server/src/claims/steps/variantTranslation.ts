import { Translation } from '../../evaluate/translate/translation';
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

  override restart(): void {
    super.restart();
    this.work = 0;
  }

  override valueOf(node: Node): Value {
    const isShared = this.isOutermost && this.chance.randomness.isEmpty;
    let value = isShared ? this.#known.get(node) : undefined;
    if (value) return value;
    this.work++;
    value = super.valueOf(node);
    if (isShared) this.#known.set(node, value);
    return value;
  }
}
