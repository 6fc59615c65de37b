import { endingOf } from '../../document/language';
import { goesOn } from '../../document/markdown/equations';
import { lineAt, startOfLine } from '../../document/place';
import type { Occurrence } from '../../workspace/occurrence';

/** The delimiters of a display that has no options, attributes or remarks of its own. */
const plainOpener = /^(?:\$\$|\\{1,2}\[|(?:`{3,}|~{3,}|:{3,})[ \t]*(?:math|\{math\})|\\begin\{\w+\*?\}|)[\s>]*$/;
const plainCloser = /^[\s>]*(?:\$\$|\\{1,2}\]|`{3,}|~{3,}|:{3,}|\\end\{\w+\*?\}|)[ \t]*$/;
/** Targets, attributes, anchors and block names, which belong to the display beside them. */
const namedAbove = /(?:\)=|\n[ \t>]*\{[:#.][^{}]*\}|<\/a>)[\s>]*$/;
const namedBelow = /^(?:[ \t]*\(|[\s>]*(?:\{[:#.]|\^|:\w+:))/;
/** What would make a heading, a definition or a table of the line above, or join its paragraph. */
const blockBelow = /^[ \t]*\r?\n[ \t>]*[^\s>\p{L}]/u;
const inTable = /\||\S {2,}\S/;
/** Characters on each side of a display that are looked at. */
const reach = 200;

/** What takes a display's place in Markdown, in the dialect in which the earlier equation has its label. */
export function markdownReference(
  later: Occurrence,
  earlier: Occurrence,
  label: string,
  punctuation: string,
): string | undefined {
  const { passage, region } = later;
  const { text } = passage;
  const before = text.slice(Math.max(0, region.start - reach), region.start);
  const after = text.slice(region.end, region.end + reach);
  const lineBefore = text.slice(startOfLine(passage, lineAt(passage, region.start)), region.start);
  const isPlain =
    plainOpener.test(text.slice(region.start, region.body.start)) &&
    plainCloser.test(text.slice(region.body.end, region.end)) &&
    ![later, earlier].some(isPartOfBlock);
  if (!isPlain || namedAbove.test(before) || namedBelow.test(after) || blockBelow.test(after)) return undefined;
  if (inTable.test(`${lineBefore}x${/^.*/.exec(after)![0]}`)) return undefined;

  const reference = referenceTo(label, earlier, later);
  if (reference === undefined) return undefined;
  // To Pandoc, a line that starts with "@name." is an item of a list of examples.
  const isItem = reference.startsWith('@') && !/\p{L}/u.test(lineBefore) && /^[.)]/.test(punctuation + after);
  const lead = /[^\s(]$/.test(before) ? ' ' : '';
  return lead + (isItem ? `[${reference}]` : reference) + punctuation + (/^[^\s.,;:)]/.test(after) ? ' ' : '');
}

function isPartOfBlock({ passage, region }: Occurrence): boolean {
  const above = passage.regions[passage.regions.indexOf(region) - 1];
  return goesOn(passage, region) || (above !== undefined && goesOn(passage, above));
}

function referenceTo(label: string, { passage, region }: Occurrence, { document }: Occurrence): string | undefined {
  if (endingOf(document.path) === '.mdx') return undefined;
  if (region.label !== label) {
    // Only some renderers resolve a \label. The author's own references show that this one does.
    const own = document.passages.flatMap(({ text }) => /\$?\\eqref\{/.exec(text) ?? [])[0];
    return own && (own.startsWith('$') ? `$\\eqref{${label}}$` : `\\eqref{${label}}`);
  }
  if (passage.text.slice(region.start, region.end).includes(`(\\#${label})`)) return `\\@ref(${label})`;
  const hasAttribute = passage.text
    .slice(region.end, region.end + reach)
    .trimStart()
    .startsWith(`{#${label}`);
  if (!hasAttribute) return `{eq}\`${label}\``;
  return /^eq[-:]\w/.test(label) ? `@${label}` : undefined;
}
