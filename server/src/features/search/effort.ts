import { maskOf } from '../../formula/tree';
import type { Form } from '../../workspace/form';

/** A few milliseconds' worth, in the symbols and operators of the formulas that are evaluated. */
const effortOfHover = 120;
const calculus = maskOf('limit', 'integral', 'series', 'derivative');
const weightOfCalculus = 3;

/** How much a hover may still evaluate. It goes by size and not by the clock, so the same hover says the same. */
export class Effort {
  #left = effortOfHover;

  get isSpent(): boolean {
    return this.#left <= 0;
  }

  /** Whether some may be evaluated. The last to be allowed may cost more than is left. */
  allows(...forms: readonly Form[]): boolean {
    if (this.isSpent) return false;
    for (const { size, tree } of forms) this.#left -= size * (tree.mask & calculus ? weightOfCalculus : 1);
    return true;
  }
}
