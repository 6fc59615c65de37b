import { linesAround, type Change } from './change';
import type { Include } from './includes';
import { includesIn } from './latex/includeCommands';
import { shortcodesIn } from './markdown/shortcodes';

/** How a file stands to others, as far as a glance without macros shows. It decides only where reading starts. */
export interface Links {
  readonly includes: readonly Include[];
  /** It has `\documentclass` or `\begin{document}` and is no subfile, or it starts a bookdown book. */
  readonly isWhole: boolean;
  /** The root that it names for itself, by `% !TEX root` or as a subfile. */
  readonly root?: string;
}

const linkingLine = /\\(?:input|include|sub(?:file|import|input|include)|import|document|begin\s*\{document\})/g;
const magicComment = /^\uFEFF?[ \t]*%+[ \t]*![ \t]*TEX[ \t]+root[ \t]*=[ \t]*(\S.*)/im;
const subfileClass = /\\documentclass\s*\[([^\]]{1,500})\]\s*\{subfiles\}/;
const bookdownSite = /^site:[ \t"']*bookdown::/m;
/** Editors look for magic comments at the top of a file only. */
const headLength = 2000;

export function linksOfLatex(text: string): Links {
  const code = linesWith(linkingLine, text)
    .map((line) => line.replace(/(?<!\\)%.*/, ''))
    .join('\n');
  const root = magicComment.exec(text.slice(0, headLength)) ?? subfileClass.exec(code);
  return {
    includes: includesIn(code),
    isWhole: /\\document(class|style)|\\begin\s*\{document\}/.test(code) && !subfileClass.test(code),
    root: root?.[1]!.trim().replaceAll('"', '').replaceAll('\\', '/'),
  };
}

/** Whether an edit of LaTeX is far from all that its links are read from. */
export function keepsLinks(before: string, after: string, { start, oldEnd, newEnd }: Change): boolean {
  const lines = linesAround(before, start, oldEnd) + linesAround(after, start, newEnd);
  return start > headLength && lines.search(linkingLine) < 0;
}

export function linksOfMarkdown(texts: readonly string[]): Links {
  return { includes: texts.flatMap(shortcodesIn), isWhole: bookdownSite.test(texts[0]?.slice(0, headLength) ?? '') };
}

function linesWith(pattern: RegExp, text: string): string[] {
  const lines: string[] = [];
  pattern.lastIndex = 0;
  for (let match = pattern.exec(text); match; match = pattern.exec(text)) {
    const end = text.indexOf('\n', match.index);
    pattern.lastIndex = end < 0 ? text.length : end;
    lines.push(text.slice(text.lastIndexOf('\n', match.index) + 1, pattern.lastIndex));
  }
  return lines;
}
