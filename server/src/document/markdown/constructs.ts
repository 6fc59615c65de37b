import type { Extension as TreeExtension } from 'mdast-util-from-markdown';
import { markdownLineEnding } from 'micromark-util-character';
import type { Construct, Extension, State } from 'micromark-util-types';
import type { Mark } from './mark';
import { measures } from './spans';

declare module 'micromark-util-types' {
  interface TokenTypeMap {
    measured: 'measured';
  }
}

declare module 'mdast' {
  interface RootContentMap {
    measured: { type: 'measured' } & import('mdast').Node;
  }
}

/** What starts at an offset of the piece that is being parsed, unless it is nothing or remark-math reads it rightly. */
export type MarkAt = (offset: number) => Mark | undefined;

/** They cannot hide mathematics, or they hide what MathJax and Pandoc show. Displays of dollars are measured. */
const switchedOff = `attention autolink characterReference definition hardBreakEscape htmlFlow htmlText labelEnd
  labelStartImage labelStartLink setextUnderline mathFlow`.split(/\s+/);

/** Makes one token of each stretch that `markAt` finds, provided that it ends inside its paragraph. */
export function measuredSyntax(markAt: MarkAt): Extension {
  const construct: Construct = {
    name: 'measured',
    tokenize(effects, ok, nok) {
      const mark = markAt(this.now().offset);
      if (!mark) return nok;
      const isDone = (): boolean => this.now().offset >= mark.end;
      // Each line of a paragraph must leave a token of its own, or micromark loses count of them.
      const betweenLines: State = (code) => {
        if (isDone()) {
          effects.exit('measured');
          return ok(code);
        }
        if (code === null) return nok(code);
        if (!markdownLineEnding(code)) {
          effects.enter('data');
          return inLine(code);
        }
        effects.enter('lineEnding');
        effects.consume(code);
        effects.exit('lineEnding');
        return betweenLines;
      };
      const inLine: State = (code) => {
        if (isDone() || code === null || markdownLineEnding(code)) {
          effects.exit('data');
          return betweenLines(code);
        }
        effects.consume(code);
        return inLine;
      };
      return (code) => {
        effects.enter('measured');
        return betweenLines(code);
      };
    },
  };
  /** A dollar whose mathematics would run past its paragraph is text, and not for remark-math to pair anew. */
  const loneDollar: Construct = {
    name: 'loneDollar',
    tokenize(effects, ok, nok) {
      if (!markAt(this.now().offset)) return nok;
      return (code) => {
        effects.enter('data');
        effects.consume(code);
        effects.exit('data');
        return ok;
      };
    },
  };
  const text = Object.fromEntries(
    Object.keys(measures).map((first) => [first.charCodeAt(0), first === '$' ? [construct, loneDollar] : construct]),
  );
  return { text, disable: { null: switchedOff } };
}

export const measuredNodes: TreeExtension = {
  enter: {
    measured(token) {
      this.enter({ type: 'measured' }, token);
      this.buffer();
    },
  },
  exit: {
    measured(token) {
      this.resume();
      this.exit(token);
    },
  },
};
