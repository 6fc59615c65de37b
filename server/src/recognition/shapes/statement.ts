import { signsOf, type Node } from '../../formula/tree';

/** `<` is any inequality, with the smaller side first. */
export type Sign = '=' | '<' | '\\propto';
export const signs: readonly Sign[] = ['=', '<', '\\propto'];

export interface Link {
  readonly sign: Sign;
  readonly left: Node;
  readonly right: Node;
  /** No sign between its sides says "roughly". */
  readonly isExact: boolean;
}

const exact = /^(?:=|:=|=:|:\\equiv|\\equiv|\\doteq|\\triangleq|\\gets|\\leftarrow|\\overset\{[^?]*\}\{=\})$/;
const rough = /^\\(?:approx|simeq|sim|cong)$/;
const less = /^(?:<|\\le|\\lesssim)$/;
const greater = /^(?:>|\\ge|\\gtrsim)$/;

/** What a chain says of any two of its first `most` sides, the nearest first. */
export function linksOf(tree: Node, most: number): Link[] {
  if (tree.op !== 'relation') return [];
  const [written, sides] = [signsOf(tree), tree.args.slice(0, most)];
  const links: Link[] = [];
  for (let reach = 1; reach < sides.length; reach++) {
    for (let i = 0; i + reach < sides.length; i++) {
      const [left, right] = [sides[i]!, sides[i + reach]!];
      const others = written.slice(i, i + reach).filter((sign) => !exact.test(sign));
      if (left.op === 'blank' || right.op === 'blank') continue;
      if (others.every((sign) => rough.test(sign)))
        links.push({ sign: '=', left, right, isExact: others.length === 0 });
      else if (others.every((sign) => less.test(sign))) links.push({ sign: '<', left, right, isExact: true });
      else if (others.every((sign) => greater.test(sign)))
        links.push({ sign: '<', left: right, right: left, isExact: true });
      else if (others.every((sign) => sign === '\\propto'))
        links.push({ sign: '\\propto', left, right, isExact: false });
    }
  }
  return links;
}
