// The theorems of a document, and the proofs that belong to them. Places are offsets in the document.

import type { Document, Passage } from '../../document/document';
import { inDocument } from '../../document/place';
import { withoutComments } from '../../paragraphs/plainText';
import { countWhile } from '../../query/lists';
import { query } from '../../query/query';
import { findingLimits } from '../../settings/limits/findings';

/** A statement or a proof: an environment, a section, or the text after a bold or italic "Lemma 2." */
export interface TheoremPart {
  readonly kind: 'statement' | 'proof';
  readonly start: number;
  end: number;
  /** The source that opens it, with its title and its label. */
  readonly head: string;
  parent?: TheoremPart | undefined;
  /** For a proof, the statement that it follows or stands in. */
  follows?: TheoremPart | undefined;
}

const statementWords =
  'theorem|lemma|proposition|corollary|claim|satz|korollar|behauptung|théorème|lemme|corollaire|teorema|lema|定理|引理|命题|推论';
const proofWords = 'proof|beweis|preuve|démonstration|demostración|demonstração|dimostrazione|证明';

const statementEnvironment = new RegExp(
  `${statementWords}|^(?:my)?(?:thm|theo|lem|prop|prp|coro?|clm|fact|restatable)\\*?$`,
  'i',
);
const proofEnvironment = new RegExp(`${proofWords}|^(?:pf|prf|bew|dem)\\*?$`, 'i');
const title = new RegExp(`^[\\s\\d.*_]*(?:(${proofWords})|${statementWords})(?![a-z])`, 'i');
const runInTitle = new RegExp(
  String.raw`^[ \t>]*(?:\\(?:noindent|par|\w+skip)\s*){0,3}(?:[*_]{1,3}|<(?:b|i|em|strong)>|\\(?:text(?:bf|it|sc)|emph)\{|\{\\(?:bf|it|em|sc)\w*\s+)` +
    `(?:(${proofWords})|${statementWords})(?![a-z])`,
  'gim',
);
const endOfProof = /∎|□|\\(?:qed|blacksquare|square|Box)\s*\$*\s*$|\bQ\.?E\.?D\b/m;

/** An opening line, and the lines right below it that only give a label or other options. */
const headLines = /^.*(?:\s*\n[ \t]*(?:\\label\b|:[\w-]+:|\[).*)*/;
/** What follows a proof's title on the same line is its first sentence. */
const proofTitle = /^\\begin\{[^{}]*\}(?:\s*(?:\[[^\]]*\]|\{(?:[^{}]|\{[^{}]*\})*\}))*|^.*?[.:](?=[\s*_}<])/;

function partAt(document: Document, passage: Passage, isProof: boolean, start: number, end: number): TheoremPart {
  const source = passage.text.slice(start, start + findingLimits.theoremHead);
  const lines = headLines.exec(withoutComments(source, document.language === 'latex'))![0];
  return {
    kind: isProof ? 'proof' : 'statement',
    start: inDocument(passage, start),
    end: inDocument(passage, end),
    head: (isProof && !/^[:`~]/.test(lines) && proofTitle.exec(lines)?.[0]) || lines,
  };
}

function blockPartsIn(document: Document, passage: Passage): TheoremPart[] {
  return passage.blocks.flatMap(({ kind, name, start, end }) => {
    const titled = kind === 'section' ? title.exec(name) : null;
    const isProof = kind === 'environment' ? proofEnvironment.test(name) : titled?.[1] !== undefined;
    const isPart = isProof || titled !== null || (kind === 'environment' && statementEnvironment.test(name));
    return isPart ? [partAt(document, passage, isProof, start, end)] : [];
  });
}

/** Each runs to the next title or heading, and a proof no further than its closing mark. */
function runInPartsIn(document: Document, blockParts: readonly TheoremPart[]): TheoremPart[] {
  const titles = document.passages.flatMap((passage) =>
    Array.from(passage.text.matchAll(runInTitle), ({ index, 1: proof }) => ({ passage, index, proof })),
  );
  if (titles.length === 0) return [];
  const bounds = [
    ...titles.map(({ passage, index }) => inDocument(passage, index)),
    ...blockParts.flatMap(({ start, end }) => [start, end]),
    ...document.passages.flatMap((passage) =>
      passage.blocks.flatMap(({ kind, start }) => (kind === 'section' ? [inDocument(passage, start)] : [])),
    ),
  ].sort((a, b) => a - b);
  return titles.map(({ passage, index, proof }) => {
    const start = inDocument(passage, index);
    const length = (bounds[countWhile(bounds, (bound) => bound <= start)] ?? Infinity) - start;
    const mark = proof ? endOfProof.exec(passage.text.slice(index, index + length)) : null;
    return partAt(document, passage, proof !== undefined, index, index + (mark ? mark.index + mark[0].length : length));
  });
}

/** In the order of their starts. */
const partsOf = query((document: Document): readonly TheoremPart[] => {
  const blockParts = document.passages.flatMap((passage) => blockPartsIn(document, passage));
  const parts = [...blockParts, ...runInPartsIn(document, blockParts)].sort((a, b) => a.start - b.start);
  // A claim inside a proof is not what a proof after that one is about.
  const lastStatementIn = new Map<TheoremPart | undefined, TheoremPart>();
  parts.forEach((part, i) => {
    const parent = (part.parent = innermostFrom(parts[i - 1], part.start));
    if (part.kind === 'statement') lastStatementIn.set(parent, part);
    else
      part.follows =
        lastStatementIn.get(parent) ?? (parent?.kind === 'statement' ? parent : lastStatementIn.get(parent?.parent));
  });
  return parts;
});

function innermostFrom(last: TheoremPart | undefined, place: number): TheoremPart | undefined {
  while (last && last.end <= place) last = last.parent;
  return last;
}

/** The statements and proofs around a place, innermost first. */
export function theoremPartsAround(document: Document, place: number): TheoremPart[] {
  const parts = partsOf(document);
  const around: TheoremPart[] = [];
  const last = parts[countWhile(parts, ({ start }) => start <= place) - 1];
  for (let part = innermostFrom(last, place); part; part = innermostFrom(part.parent, place)) {
    if (around.push(part) === findingLimits.theoremDepth) break;
  }
  return around;
}

const labelInHead = /\\label\s*\{([^{}]+)\}|[{\s]#([\w:.-]+)|:(?:label|name):[ \t]*(\S+)|\blabel\s*=\s*["']([^"']+)/;
const numberedStatement = new RegExp(`(${statementWords})[\\s~]*((?:[A-Z]\\.?)?\\d+(?:\\.\\d+)*)`, 'gi');

export function labelOfStatement({ head }: TheoremPart): string | undefined {
  return labelInHead.exec(head)?.slice(1).find(Boolean)?.trim();
}

/** The statements that a text names by a typed number, each as "lemma 2.1". */
export function numberedStatementsIn(text: string): string[] {
  return Array.from(text.matchAll(numberedStatement), ([, word, number]) => `${word!.toLowerCase()} ${number}`);
}
