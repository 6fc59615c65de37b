import type { Span, Token } from '../tex/token';
import { withArgs, type Node } from './tree';

export function joinSpans(first: Span, last: Span): Span {
  return { start: Math.min(first.start, last.start), end: Math.max(first.end, last.end) };
}

/** The calls of the macros whose arguments stand among the tokens. */
export function callsWithArguments(tokens: readonly Token[]): Span[] {
  const calls: Span[] = [];
  for (let i = 1; i < tokens.length; i++) {
    const before = tokens[i - 1]!;
    const token = tokens[i]!;
    const call = surrounds(before, token) ? before : surrounds(token, before) ? token : undefined;
    if (call && call.start !== calls.at(-1)?.start) calls.push(call);
  }
  return calls;
}

function surrounds(outer: Span, inner: Span): boolean {
  return outer.start < inner.start && inner.end <= outer.end;
}

function overlap(a: Span, b: Span): boolean {
  return a.start < b.end && b.start < a.end;
}

/** The least span that holds this one and ends inside no whole that it starts outside of, nor the other way round. */
export function widened({ start, end }: Span, wholes: readonly Span[]): Span {
  for (let isSettled = false; !isSettled;) {
    isSettled = true;
    for (const whole of wholes) {
      if (start <= whole.start && whole.start < end && end < whole.end) end = whole.end;
      else if (whole.start < start && start < whole.end && whole.end <= end) start = whole.start;
      else continue;
      isSettled = false;
    }
  }
  return { start, end };
}

/**
 * Widens each span that would cut through a whole: a macro's call, or braces that leave no node of their own, as in
 * `\cos{x}`. So the source of a node can be shown, or replaced, without breaking a pair of braces.
 */
export function withWholeSpans(node: Node, wholes: readonly Span[]): Node {
  if (!wholes.some((whole) => overlap(whole, node))) return node;
  const near = wholes.length > 4 ? wholes.filter((whole) => overlap(whole, node)) : wholes;
  let { start, end } = node;
  let args: Node[] | undefined;
  for (let i = 0; i < node.args.length; i++) {
    const arg = withWholeSpans(node.args[i]!, near);
    if (arg !== node.args[i]) (args ??= node.args.slice())[i] = arg;
    start = Math.min(start, arg.start);
    end = Math.max(end, arg.end);
  }
  const span = widened({ start, end }, near);
  return args || span.start < node.start || span.end > node.end ? withArgs(node, args ?? node.args, span) : node;
}
