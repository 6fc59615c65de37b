export function scramble(bits: number): number {
  bits = Math.imul(bits ^ (bits >>> 15), 0x2c1b3c6d);
  bits = Math.imul(bits ^ (bits >>> 12), 0x297a2d39);
  return (bits ^ (bits >>> 15)) >>> 0;
}

export function seedOf(text: string, start = 0): number {
  let seed = start;
  for (let i = 0; i < text.length; i++) seed = scramble(seed + text.charCodeAt(i));
  return seed;
}

/** A number in [0, 1) that looks random, and is the same on every run. */
export function uniform(seed: number, draw: number): number {
  return scramble(scramble(seed) + Math.imul(draw + 1, 0x9e3779b1)) / 2 ** 32;
}
