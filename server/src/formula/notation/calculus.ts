import { setOf } from './table';

const tex = String.raw;

/** Each integral sign, and how many differentials it takes. */
export const integralSigns: ReadonlyMap<string, number> = new Map([
  ['\\int', 1],
  ['\\oint', 1],
  ['\\fint', 1],
  ['\\iint', 2],
  ['\\oiint', 2],
  ['\\iiint', 3],
  ['\\oiiint', 3],
  ['\\iiiint', 4],
]);

export const seriesSigns = setOf(tex`\sum \prod`);

export const bigOperatorSigns = setOf(tex`
  \bigcup \bigcap \bigsqcup \biguplus \bigvee \bigwedge \bigoplus \bigotimes \bigodot \coprod \bigtimes \bigsqcap`);

/** Words that take limits beneath them. */
export const bigOperatorWords = setOf('lim limsup liminf max min sup inf argmax argmin injlim projlim');

/** Newton's dots, and the order of each. */
export const newtonDots: ReadonlyMap<string, number> = new Map([
  ['\\dot', 1],
  ['\\ddot', 2],
  ['\\dddot', 3],
  ['\\ddddot', 4],
]);

/** Arrows under `\lim`, and the side from which each approaches. */
export const approaches: ReadonlyMap<string, string> = new Map([
  ['\\to', ''],
  ['\\downarrow', '+'],
  ['\\searrow', '+'],
  ['\\uparrow', '-'],
  ['\\nearrow', '-'],
]);
