/** Tasks that are taken cheapest first, and of two that cost the same the later. A search has a few dozen at a time. */
export class Agenda<Task> {
  readonly #entries: { readonly task: Task; readonly estimate: number; readonly turn: number }[] = [];
  #added = 0;
  /** That of the task which was taken last. It keeps its turn if it is put back with this. */
  turn = 0;

  add(task: Task, estimate: number, turn = this.#added++): void {
    const entries = this.#entries;
    const entry = { task, estimate, turn };
    let at = entries.length;
    for (; at > 0; at--) {
      const other = entries[at - 1]!;
      if (other.estimate > estimate || (other.estimate === estimate && other.turn < turn)) break;
      entries[at] = other;
    }
    entries[at] = entry;
  }

  take(): Task | undefined {
    const entry = this.#entries.pop();
    if (entry) this.turn = entry.turn;
    return entry?.task;
  }
}
