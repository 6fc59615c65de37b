import type { Token } from './token';
import type { TokenStream } from './tokenStream';

const pointsPerUnit = new Map(
  Object.entries({ pt: 1, bp: 1, px: 1, mu: 0.55, ex: 4.3, em: 10, mm: 2.85, cm: 28.5, in: 72, pc: 12, sp: 0 }),
);

/** Reads `-1.5mu` or `2\arraycolsep`, in points. Undefined if it depends on a register. */
export function readLength(stream: TokenStream): number | undefined {
  let factor = '';
  while ('+-.,0123456789'.includes(stream.peek()?.text ?? 'none')) factor += stream.nextVisible()!.text;
  if (stream.peek()?.kind === 'command') {
    stream.nextVisible();
    return undefined;
  }
  takeWord(stream, 'true');
  for (const [unit, points] of pointsPerUnit) if (takeWord(stream, unit)) return Number(factor) * points;
  return undefined;
}

export function takeWord(stream: TokenStream, word: string): boolean {
  const taken: Token[] = [];
  for (const letter of word) {
    if (stream.peek()?.text !== letter) {
      stream.putBack(taken);
      return false;
    }
    taken.push(stream.nextVisible()!);
  }
  return true;
}
