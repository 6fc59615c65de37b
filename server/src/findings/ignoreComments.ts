import type { Directive, Document, Passage, Region } from '../document/document';
import { codes, isCode, type Code } from '../settings/codes';
import { countWhile, lineAt, placeIn, textOfLine, type Place } from '../workspace/place';

/** A mistake in what a user wrote to EqLens. */
export interface Mistake extends Place {
  readonly message: string;
}

export interface IgnoreComments {
  readonly mistakes: readonly Mistake[];
  silences(region: Region, code: Code): boolean;
}

const directiveNames = ['eqlens-ignore', 'eqlens-ignore-file', 'eqlens-assume'];
const commentsOfDocument = new WeakMap<Document, IgnoreComments>();

export function ignoreCommentsIn(document: Document): IgnoreComments {
  let comments = commentsOfDocument.get(document);
  if (!comments) commentsOfDocument.set(document, (comments = readComments(document)));
  return comments;
}

function readComments(document: Document): IgnoreComments {
  const mistakes: Mistake[] = [];
  const inFile = new Set<Code>();
  const inRegion = new Map<Region, Set<Code>>();
  for (const passage of document.passages) {
    for (const directive of passage.directives) {
      const [name = '', ...words] = directive.text.split(/[\s,]+/).filter(Boolean);
      const message = mistakeIn(name, words);
      if (message) mistakes.push({ ...placeIn(document, passage, directive), message });
      if (message || name === 'eqlens-assume') continue;

      const silenced = words.length > 0 ? words.filter(isCode) : codes;
      if (name === 'eqlens-ignore-file') silenced.forEach((code) => inFile.add(code));
      else {
        for (const region of regionsAfter(directive, passage)) {
          inRegion.set(region, new Set([...(inRegion.get(region) ?? []), ...silenced]));
        }
      }
    }
  }
  return { mistakes, silences: (region, code) => inFile.has(code) || (inRegion.get(region)?.has(code) ?? false) };
}

function mistakeIn(name: string, words: readonly string[]): string | undefined {
  if (!directiveNames.includes(name)) return `"${name}" is not a directive. Allowed: ${directiveNames.join(', ')}.`;
  const unknown = name === 'eqlens-assume' ? undefined : words.find((word) => !isCode(word));
  return unknown && `"${unknown}" after ${name} is not a finding's code. Allowed: ${codes.join(', ')}.`;
}

/** The region that the comment stands in or right before, else all that start on the next line, else the next display. */
function regionsAfter(directive: Directive, passage: Passage): readonly Region[] {
  const { regions } = passage;
  const next = countWhile(regions, ({ start }) => start < directive.start);
  if (next > 0 && regions[next - 1]!.end > directive.start) return [regions[next - 1]!];

  if (regions[next]?.start === directive.end) return [regions[next]];

  let line = lineAt(passage, directive.end) + 1;
  while (/^[\s>]*(%|<!--)\s*eqlens-/.test(textOfLine(passage, line))) line++;
  const near = regions.slice(
    next,
    countWhile(regions, ({ start }) => lineAt(passage, start) <= line),
  );
  if (near.length > 0) return near;
  for (let i = next; i < regions.length; i++) if (regions[i]!.display) return [regions[i]!];
  return [];
}
