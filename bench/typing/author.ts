import { setTimeout } from 'node:timers/promises';
import { keystrokes, type Keystroke, type Script } from './script';
import type { Server } from './server';

const editsPerSearch = 7;

export const measures = ['findings', 'hover', 'search', 'complete search'] as const;

/** In milliseconds. */
export type Times = Record<(typeof measures)[number], number[]>;

export async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

/** An author who types, hovers after each keystroke and searches now and then. */
export class Author {
  /** How many slips were planted or mended, and how many of them the first diagnostics showed to be. */
  readonly slips = { planted: 0, told: 0 };
  readonly #keystrokes: Generator<Keystroke, never>;
  #turn = 0;

  constructor(
    private readonly server: Server,
    private readonly script: Script,
  ) {
    this.#keystrokes = keystrokes(script.line);
  }

  /** `pause` is the milliseconds between an answer and the next thing that the author does. */
  async workWhile(goesOn: (edits: number) => boolean, pause: number): Promise<Times> {
    const { server } = this;
    const times: Times = { findings: [], hover: [], search: [], 'complete search': [] };
    for (let edits = 0; goesOn(edits); edits++) {
      const display = this.#nextDisplay();
      times.findings.push(await timed(() => this.#type()));
      await setTimeout(pause / 2);
      times.hover.push(await timed(() => server.hover(display.from)));
      await setTimeout(pause / 2);
      if (edits % editsPerSearch > 0) continue;
      const start = performance.now();
      const firstAt = await server.search(display);
      times.search.push(firstAt - start);
      times['complete search'].push(performance.now() - start);
    }
    return times;
  }

  /** The processor time in milliseconds that some keystrokes cost the server, with the reports that follow. */
  async costOfTyping(edits: number, cancelsHovers: boolean): Promise<number> {
    const { server } = this;
    return server.costOf(async () => {
      for (let done = 0; done < edits; done++) {
        const typed = this.#type();
        if (cancelsHovers) await server.cancelledHover(this.#nextDisplay().from);
        await typed;
      }
    });
  }

  #nextDisplay(): Script['displays'][number] {
    const { displays } = this.script;
    return displays[this.#turn++ % displays.length]!;
  }

  async #type(): Promise<void> {
    const { range, text, leavesSlip } = this.#keystrokes.next().value;
    const diagnostics = await this.server.edit(range, text);
    if (leavesSlip === undefined) return;
    const isTold = diagnostics.some(
      ({ code, range }) => code === 'wrong-step' && range.start.line === this.script.line,
    );
    this.slips.planted++;
    if (isTold === leavesSlip) this.slips.told++;
  }
}
