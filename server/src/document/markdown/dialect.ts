import { endingOf } from '../language';
import type { Cell } from '../notebook';

/** The kinds of Markdown that give the same characters different meanings. */
export interface Dialect {
  /** Obsidian's `%% … %%`. */
  readonly hasPercentPairs: boolean;
  /** MyST's `% …`: on `any` line, or in a file that may be MyST where it is `likely` no text. */
  readonly percentLines: 'any' | 'likely' | 'none';
  /** Jupyter's `\\$` is always a dollar sign. */
  readonly isNotebook: boolean;
}

const mystSign =
  /^[ \t>]{0,80}(?:`{3,9}|:{3,9})\{(?:math|code-cell|code-block|note|admonition|figure|toctree|tip|warning|important|exercise|prf:\w+)\}|\{(?:math|eq|ref|numref|doc|cite(?::\w+)?)\}`|^\([\w:.-]{1,200}\)=[ \t]*$|^\s{1,9}format_name: myst/m;
const knitrChunk = /^[ \t>]{0,80}```+ ?\{r[\s,}]/m;
const otherEndings = new Set(['.rmd', '.qmd', '.mdx']);

/** `.md` is the ending of many dialects, so there the text decides. */
export function dialectOf({ cell, text }: Cell, path: string): Dialect {
  const ending = endingOf(path);
  const isNotebook = cell !== undefined;
  const hasPercent = text.includes('%');
  if (!hasPercent || otherEndings.has(ending)) return { hasPercentPairs: false, percentLines: 'none', isNotebook };
  if (ending === '.myst' || mystSign.test(text)) return { hasPercentPairs: false, percentLines: 'any', isNotebook };
  const isOpen = !isNotebook && !knitrChunk.test(text);
  return { hasPercentPairs: isOpen, percentLines: isOpen ? 'likely' : 'none', isNotebook };
}
