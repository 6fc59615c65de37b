import { codes, isCode, type Code } from '../checks/registry';
import type { Directive, Document, Passage, Region } from '../document/document';
import { goesOn } from '../document/markdown/equations';
import { lineAt, placeIn, textOfLine, type Place } from '../document/place';
import { countWhile } from '../query/lists';
import { query } from '../query/query';
import { QuotedText, type Quotation, type Target } from './quotation';

/** A mistake in what a user wrote to EqLens. */
export interface Mistake extends Place {
  readonly message: string;
}

export interface IgnoreComments {
  readonly mistakes: readonly Mistake[];
  /** `start` is where the finding starts in the region's source. */
  silences(region: Region, code: Code, start: number): boolean;
}

/** What one comment silences in a region: the findings at some places of its text, or all. */
interface Silence {
  readonly codes: readonly Code[];
  readonly means?: Target['means'];
}

const directiveNames = ['eqlens-ignore', 'eqlens-ignore-file', 'eqlens-assume'];
const withQuotation = /^(eqlens-ignore(?:[\s,][^"]*)?\s)at\s+"([^"]*)"(?:\s*#([1-9]\d*))?$/;

/** The text of the comment that silences one finding. */
export function directiveFor(code: Code, { text, place }: Quotation): string {
  return `eqlens-ignore ${code} at "${text}"${place === undefined ? '' : ` #${place}`}`;
}

export const ignoreCommentsIn = query(readComments);

function readComments(document: Document): IgnoreComments {
  const mistakes: Mistake[] = [];
  const inFile = new Set<Code>();
  const inRegion = new Map<Region, Silence[]>();
  const add = (region: Region, silence: Silence): void => {
    if (!inRegion.get(region)?.push(silence)) inRegion.set(region, [silence]);
  };
  for (const passage of document.passages) {
    const quoted = new QuotedText(passage);
    for (const directive of passage.directives) {
      const [, head = directive.text, text, place] = withQuotation.exec(directive.text) ?? [];
      const [name = '', ...words] = head.split(/[\s,]+/).filter(Boolean);
      const message = mistakeIn(name, words);
      if (message) mistakes.push({ ...placeIn(document, passage, directive), message });
      if (message || name === 'eqlens-assume') continue;

      const silenced = words.length > 0 ? words.filter(isCode) : codes;
      if (name === 'eqlens-ignore-file') {
        silenced.forEach((code) => inFile.add(code));
      } else if (text === undefined) {
        const regions = regionsAfter(directive, passage);
        const rest = document.language === 'latex' ? [] : restOfBlock(passage, regions.at(-1));
        for (const region of [...regions, ...rest]) add(region, { codes: silenced });
      } else {
        const found = quoted.find({ text, place: place === undefined ? undefined : Number(place) }, directive.start);
        if (found) add(found.region, { codes: silenced, means: found.means });
      }
    }
  }
  const silences = (region: Region, code: Code, start: number): boolean =>
    inFile.has(code) ||
    (inRegion.get(region) ?? []).some(({ codes, means }) => codes.includes(code) && (means?.(start) ?? true));
  return { mistakes, silences };
}

function mistakeIn(name: string, words: readonly string[]): string | undefined {
  if (!directiveNames.includes(name)) return `"${name}" is not a directive. Allowed: ${directiveNames.join(', ')}.`;
  const unknown = name === 'eqlens-assume' ? undefined : words.find((word) => !isCode(word));
  if (unknown === 'at' && name === 'eqlens-ignore') {
    return '"at" takes the text of a finding in double quotes, and then at most a number: at "x + 1" #2.';
  }
  return unknown && `"${unknown}" after ${name} is not a finding's code. Allowed: ${codes.join(', ')}.`;
}

/** The region that the comment stands in or right before, else all that start on the next line, else the next display. */
function regionsAfter(directive: Directive, passage: Passage): readonly Region[] {
  const { regions } = passage;
  const next = countWhile(regions, ({ start }) => start < directive.start);
  if (next > 0 && regions[next - 1]!.end > directive.start) return [regions[next - 1]!];

  if (regions[next]?.start === directive.end) return [regions[next]];

  let line = lineAt(passage, directive.end) + 1;
  while (/^[\s>]*(%|<!--|\{\/\*)\s*eqlens-/.test(textOfLine(passage, line))) line++;
  const near = regions.slice(
    next,
    countWhile(regions, ({ start }) => lineAt(passage, start) <= line),
  );
  if (near.length > 0) return near;
  for (let i = next; i < regions.length; i++) if (regions[i]!.display) return [regions[i]!];
  return [];
}

/** To a comment, a `{math}` block is one display however many equations it holds. */
function restOfBlock(passage: Passage, region: Region | undefined): readonly Region[] {
  if (!region) return [];
  const { regions } = passage;
  const first = countWhile(regions, ({ start }) => start <= region.start);
  let end = first;
  while (goesOn(passage, regions[end - 1]!)) end++;
  return regions.slice(first, end);
}
