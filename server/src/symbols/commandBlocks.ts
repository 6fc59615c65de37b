import type { Block } from '../document/document';

const problemCommand = /\\(example|exercise|problem|question|beispiel|aufgabe|exsol|solution|answer)\*?(?=\s*\{)/g;
const braceOrComment = /\\.|%.*|[{}]/g;
const nextArgument = /(?:[^\S\n]|%.*\n|\n(?![^\S\n]*\n))*\{/y;
/** Characters before a command that are searched for the start of a comment. */
const longestLine = 200;

/** Examples and exercises that are written as a command with arguments, as in `\example{title}{task}{solution}`. */
export function commandBlocksIn(text: string): Block[] {
  const blocks: Block[] = [];
  for (const { index: start, 0: command, 1: name } of text.matchAll(problemCommand)) {
    const isCommentedOut = /(?<!\\)%.*$/.test(text.slice(Math.max(0, start - longestLine), start));
    if (start < (blocks.at(-1)?.end ?? 0) || isCommentedOut) continue;
    let end = start + command.length;
    for (nextArgument.lastIndex = end; nextArgument.test(text); nextArgument.lastIndex = end) {
      end = endOfGroup(text, nextArgument.lastIndex);
    }
    blocks.push({ kind: 'environment', name: name!, start, end });
  }
  return blocks;
}

/** A group that is never closed runs to the end of the text. */
function endOfGroup(text: string, inside: number): number {
  braceOrComment.lastIndex = inside;
  for (let depth = 1, token; (token = braceOrComment.exec(text)?.[0]);) {
    if (token === '{') depth++;
    else if (token === '}' && --depth === 0) return braceOrComment.lastIndex;
  }
  return text.length;
}
