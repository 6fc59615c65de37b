// What a fix must leave alone, judged from the texts and without the rules by which it was offered.
import type { Nodes } from 'mdast';
import remarkParse from 'remark-parse';
import { unified } from 'unified';
import type { Passage, Region } from '../../server/src/document/document';

const ignoreComment = /% eqlens-ignore.*\r?\n|<!-- eqlens-ignore.*?-->|\{\/\* eqlens-ignore.*?\*\/\}/g;
const labels = /\\(?:label|tag\*?)\s*\{[^}]*\}|\(\\#[^)]*\)|\{#eq[^}]*\}|:(?:eq)?label:.*/g;
const asides =
  /(?<!\\)%[ \t]*\S.*|\\(?:(?:short)?intertext|index|footnote\w*|[gx]?def|(?:under|over)brace|(?:text)?color|qedhere|cite\w*)(?![a-zA-Z])/g;
/** Without remark-math, which takes the rest of a file for mathematics after some displays that books have. */
const markdown = unified().use(remarkParse).freeze();

/** Names what an edit of one formula changed beside that formula. */
export function damageOutside(region: Region, before: Passage, after: Passage): string | undefined {
  const [lead, rest] = [before.text.slice(0, region.start), before.text.slice(region.end)];
  if (!after.text.startsWith(lead) || !after.text.endsWith(rest)) return 'the text outside the formula';
  const old = before.text.slice(region.start, region.end);
  const fresh = after.text.slice(region.start, after.text.length - rest.length);
  const differIn = (pattern: RegExp): boolean => String(old.match(pattern)) !== String(fresh.match(pattern));
  if (differIn(labels)) return 'a label';
  if (differIn(asides)) return 'a comment, note or caption';
  if (/\n\s*\n/.test(fresh) && !/\n\s*\n/.test(old)) return 'a paragraph';
  const others = ({ regions }: Passage, length: number): readonly Region[] =>
    regions.filter(({ start }) => start < region.start || start >= region.start + length);
  return sourcesOf(others(before, old.length)) === sourcesOf(others(after, fresh.length))
    ? undefined
    : 'another formula';
}

/** Names what an ignore comment changed. */
export function damageByComment(before: Passage, after: Passage, isLatex: boolean): string | undefined {
  if (sourcesOf(before.regions) !== sourcesOf(after.regions)) return 'a formula or its label';
  const shown = isLatex ? asTexReads : asRemarkReads;
  return shown(before.text) === shown(after.text) ? undefined : 'the text';
}

function sourcesOf(regions: readonly Region[]): string {
  return JSON.stringify(regions.map(({ source, label }) => [source, label]));
}

/** TeX skips a comment with its line end, and the spaces that start a line. */
function asTexReads(text: string): string {
  return text.replace(/^[ \t]+/gm, '').replace(ignoreComment, '');
}

function asRemarkReads(text: string): string {
  const shown = (node: Nodes): string => {
    if ('children' in node) return `<${node.type}>${node.children.map(shown).join('')}</>`;
    const value = 'value' in node ? node.value : '';
    return node.type === 'html' || node.type === 'text'
      ? value.replace(ignoreComment, '')
      : `<${node.type}>${value}</>`;
  };
  return shown(markdown.parse(text));
}
