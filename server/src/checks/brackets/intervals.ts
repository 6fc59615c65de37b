import { closerOf } from '../../formula/notation/operators';

/** After these, `]` can only open an interval, as in `x \in ]0, 1[`. */
const beforeInterval = /^(?:[$=:]|\\(?:[([]|left|[bB]igg?l|in|notin|cup|cap|subset|subseteq|setminus|times|to|colon))$/;
/** Before these, `[` can only close one. */
const afterInterval = /^(?:$|[$=.,;}&]|\\(?:[)\]\\,;]|cup|cap|subset|subseteq|setminus|times|to|q?quad|text))$/;

interface Open {
  readonly at: number;
  /** The commas and semicolons that stand directly in it. */
  marks: string;
}

/** An interval has two ends. With a semicolon between them, they may have decimal commas. */
const partsTwoEnds = /^(?:,|,?;,?)$/;

/** The texts of some tokens, without the ends of intervals whose brackets differ or face outwards. */
export function withoutIntervals(written: readonly string[]): string[] {
  const tokens = written.filter((text) => text.trim() !== '');
  const dropped = new Set<number>();
  const open: Open[] = [];
  tokens.forEach((text, at) => {
    const top = open.at(-1);
    const opener = top ? tokens[top.at]! : '';
    const mayEnd =
      top && partsTwoEnds.test(top.marks) && (tokens[top.at - 1] === '\\left') === (tokens[at - 1] === '\\right');
    const opensOutwards = text === ']' && beforeInterval.test(tokens[at - 1] ?? '$');
    const closesOutwards =
      text === '[' && (opener === ']' || (opener === '[' && afterInterval.test(tokens[at + 1] ?? '')));
    if (mayEnd && !opensOutwards && (closesOutwards || ['(]', '[)', ']]'].includes(opener + text)))
      dropped.add(open.pop()!.at).add(at);
    else if (opensOutwards || closerOf.has(text)) open.push({ at, marks: '' });
    else if (closerOf.get(opener) === text) open.pop();
    else if (top && (text === ',' || text === ';')) top.marks += text;
  });
  return tokens.filter((_, at) => !dropped.has(at));
}
