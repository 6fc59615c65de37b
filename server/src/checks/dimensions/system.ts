import { baseDimensions } from '../../paragraphs/words/dimensions';
import { isBase, times, type Form, type Unknown } from './form';

// Equations between dimensions, solved by elimination as they come. Each result keeps the items that it rests on.

/** A formula or a declaration, as forms that must all be dimensionless. */
export interface Item {
  readonly demands: readonly Form[];
}

export interface Solution<Of extends Item> {
  readonly form: Form;
  readonly reasons: ReadonlySet<Of>;
}

export class System<Of extends Item> {
  readonly #rows = new Map<Unknown, Solution<Of>>();
  readonly #orders = new Map<Unknown, number>();
  #count = 0;
  /** For each item that could not be added: all that its conflict rests on, itself included. */
  readonly conflicts = new Map<Of, ReadonlySet<Of>>();
  /** The items with a demand that the earlier ones had settled, and that holds, with those. */
  readonly confirmed = new Map<Of, ReadonlySet<Of>>();

  /** `conventions` are the dimensions that a choice of units has made 1. */
  constructor(items: readonly Of[], conventions: readonly Form[]) {
    for (const convention of conventions) {
      const { form } = this.solve(convention);
      // Mass is the last to go, so that in natural units it is what remains.
      const pivot = baseDimensions.findLast((base) => form.has(base));
      if (pivot) this.#rows.set(pivot, { form, reasons: new Set() });
    }
    for (const item of items) this.add(item);
  }

  /** A form with all that is known put in. */
  solve(form: Form): Solution<Of> {
    const reasons = new Set<Of>();
    let rest = form;
    for (let pivot; (pivot = this.#pivotIn(rest));) {
      const row = this.#rows.get(pivot)!;
      rest = times(rest, row.form, -rest.get(pivot)! / row.form.get(pivot)!);
      for (const reason of row.reasons) reasons.add(reason);
    }
    return { form: rest, reasons };
  }

  /** The earliest row is taken first, since a row has no pivot of an earlier one. */
  #pivotIn(form: Form): Unknown | undefined {
    let first: Unknown | undefined;
    for (const unknown of form.keys())
      if (this.#rows.has(unknown) && (first === undefined || this.#orderOf(unknown) < this.#orderOf(first)))
        first = unknown;
    return first;
  }

  #orderOf(pivot: Unknown): number {
    return this.#orders.get(pivot) ?? -1;
  }

  /** Asks something of the system as it would be with more demands, as far as they can be added. */
  supposing<Answer>(demands: readonly Form[], ask: (isAdmitted: boolean) => Answer): Answer {
    const added: Unknown[] = [];
    const answer = ask(this.#try(undefined, demands, added) === undefined);
    for (const pivot of added) this.#rows.delete(pivot);
    return answer;
  }

  admits(demands: readonly Form[]): boolean {
    return this.supposing(demands, (isAdmitted) => isAdmitted);
  }

  add(item: Of): void {
    const added: Unknown[] = [];
    const confirming = new Set<Of>();
    const conflict = this.#try(item, item.demands, added, confirming);
    if (!conflict) {
      if (confirming.size > 0) this.confirmed.set(item, confirming);
      return;
    }
    for (const pivot of added) this.#rows.delete(pivot);
    this.conflicts.set(item, conflict);
  }

  /** Gives what the first conflict rests on, if there is one. */
  #try(
    item: Of | undefined,
    demands: readonly Form[],
    added: Unknown[],
    confirming?: Set<Of>,
  ): ReadonlySet<Of> | undefined {
    const own = item ? [item] : [];
    for (const demand of demands) {
      const { form, reasons } = this.solve(demand);
      const pivot = [...form.keys()].findLast((unknown) => !isBase(unknown));
      if (pivot) {
        this.#rows.set(pivot, { form, reasons: new Set([...reasons, ...own]) });
        this.#orders.set(pivot, this.#count++);
        added.push(pivot);
      } else if (form.size > 0) return new Set([...reasons, ...own]);
      else for (const reason of reasons) if (reason !== item) confirming?.add(reason);
    }
    return undefined;
  }
}
