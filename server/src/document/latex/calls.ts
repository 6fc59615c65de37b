import { readArguments } from '../../tex/arguments';
import type { Macro, Parameter } from '../../tex/macros';
import type { Span } from '../../tex/token';
import { TokenStream } from '../../tex/tokenStream';
import type { Source } from '../source';

/** Its span includes its braces or the delimiter that ends it. */
interface Argument extends Span {
  readonly body: Span;
}

/** Where the arguments of a macro stand in the text. */
interface Call {
  /** By position; undefined for one that is missing, optional or a single token. */
  readonly arguments: readonly (Argument | undefined)[];
  readonly end: number;
}

/** Enough for a loop over the Latin and Greek alphabets. */
const loopLength = 1000;

/** `from` is the end of the macro's name. */
export function readCall(source: Source, name: string, macro: Macro, from: number): Call {
  const stream = new TokenStream(source.text, from, true);
  const found = macro.parameters.map((parameter) => {
    const before = stream.end;
    readArguments(stream, [parameter]);
    return argumentAt(source, parameter, source.trim(before, stream.end));
  });
  source.spendTokens(stream.work);
  source.lookTo(stream.reach);
  // A macro that calls itself goes on reading up to its own name: `\loop ABC\loop`.
  const loops = macro.body.some((token) => token.text === name);
  if (loops) source.lookTo(stream.end + loopLength);
  const sentinel = loops ? source.text.slice(stream.end, stream.end + loopLength).indexOf(name) : -1;
  return { arguments: found, end: stream.end + (sentinel < 0 ? 0 : sentinel + name.length) };
}

function argumentAt(source: Source, parameter: Parameter, { start, end }: Span): Argument | undefined {
  const written = source.text.slice(start, end);
  if (parameter.kind === 'until') {
    const bodyLength = written.lastIndexOf(parameter.delimiter[0]!);
    return bodyLength < 0 ? undefined : { start, end, body: source.trim(start, start + bodyLength) };
  }
  const brace = /^(?:%.*\r?\n\s*)*\{/.exec(written)?.[0].length;
  return brace && written.endsWith('}') ? { start, end, body: source.trim(start + brace, end - 1) } : undefined;
}
