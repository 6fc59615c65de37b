import type { Directive, Document, Passage } from '../../document/document';
import { parseFormula } from '../../formula/read';
import { contains, makeNode, signsOf, type Node } from '../../formula/tree';
import { freeVariables } from '../../formula/variables';
import { definitionLimits } from '../../settings/limits/definitions';
import { noMacros, type Macros } from '../../tex/macros';
import { countWhile } from '../place';
import { inDocument } from './position';
import { isInequality } from './sentences';

/** An `eqlens-assume` comment as it was read. */
export interface AssumptionComment {
  readonly passage: Passage;
  readonly directive: Directive;
  /** Its offset in the document. */
  readonly from: number;
  /** Inequalities and memberships. */
  readonly conditions: readonly Node[];
  /** What is wrong with the parts that could not be read. */
  readonly faults: readonly string[];
}

const directiveName = /^eqlens-assume(?:[\s,]+|$)/;
const allowed = 'Allowed: an inequality (x > 0, 0 < q < 1, a != b), x \\in [0, 1], or names and what they are';

const conditionOfWord = new Map(
  Object.entries({
    integer: '\\in \\mathbb{Z}',
    natural: '\\in \\mathbb{N}',
    real: '\\in \\mathbb{R}',
    positive: '> 0',
    negative: '< 0',
    nonnegative: '\\ge 0',
    nonpositive: '\\le 0',
    nonzero: '\\ne 0',
  }),
);
const fillerWords = new Set(['is', 'are', 'an', 'a', 'number']);
const numberSets = new Set(['\\mathbb{Z}', '\\mathbb{N}', '\\mathbb{R}']);

const commentsOfDocument = new WeakMap<Document, readonly AssumptionComment[]>();

/** In document order. */
export function assumptionCommentsIn(document: Document): readonly AssumptionComment[] {
  let comments = commentsOfDocument.get(document);
  if (!comments) {
    comments = document.passages.flatMap((passage) =>
      passage.directives.filter(({ text }) => directiveName.test(text)).map((each) => readComment(each, passage)),
    );
    commentsOfDocument.set(document, comments);
  }
  return comments;
}

function readComment(directive: Directive, passage: Passage): AssumptionComment {
  const { regions } = passage;
  const macros = (regions[countWhile(regions, ({ end }) => end < directive.start)] ?? regions.at(-1))?.macros;
  const parts = partsOf(directive.text.replace(directiveName, ''));
  const place = { passage, directive, from: inDocument(passage, directive.start) };
  if (parts.length === 0) return { ...place, conditions: [], faults: [`eqlens-assume states nothing. ${help()}`] };
  if (parts.length > definitionLimits.assumptions) {
    const fault = `eqlens-assume has more than the limit of ${definitionLimits.assumptions} assumptions.`;
    return { ...place, conditions: [], faults: [fault] };
  }
  return { ...place, ...readParts(parts, macros ?? noMacros) };
}

function help(): string {
  return `${allowed} (${[...conditionOfWord.keys()].join(', ')}).`;
}

/** Cuts at "and" and at the commas outside brackets. */
function partsOf(text: string): string[] {
  const parts = [''];
  let depth = 0;
  for (const character of text.replaceAll('$', '').replace(/\sand\s/g, ',')) {
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character)) depth--;
    if (depth <= 0 && ',;'.includes(character)) parts.push('');
    else parts[parts.length - 1] += character;
  }
  return parts.map((part) => part.trim().replace(/\.$/, '')).filter(Boolean);
}

/** In `a, b > 0` and `m, n integer`, the names before a part share what it says. */
function readParts(parts: readonly string[], macros: Macros): Pick<AssumptionComment, 'conditions' | 'faults'> {
  const conditions: Node[] = [];
  const unreadable: string[] = [];
  let waiting: { text: string; name: Node }[] = [];
  for (const text of parts) {
    const formulas = inSymbols(text).map((latex) => parseFormula(latex, macros));
    const trees = formulas.map(({ tree }) => tree);
    if (trees[0]!.op === 'symbol') {
      waiting.push({ text, name: trees[0]! });
      continue;
    }
    if (formulas.every(({ status, tree }) => status === 'understood' && isCondition(tree))) {
      conditions.push(...trees, ...waiting.flatMap(({ name }) => trees.map((tree) => about(name, tree))));
    } else unreadable.push([...waiting.map((each) => each.text), text].join(', '));
    waiting = [];
  }
  unreadable.push(...waiting.map(({ text }) => text));
  return { conditions, faults: unreadable.map((text) => `The assumption "${text}" cannot be read. ${help()}`) };
}

/** A part as LaTeX: "n positive integer" is two relations. */
function inSymbols(text: string): string[] {
  const [name, ...words] = text.split(/\s+/);
  const said = words
    .map((word) =>
      word
        .toLowerCase()
        .replace('-', '')
        .replace(/(?<=...)s$/, ''),
    )
    .filter((word) => !fillerWords.has(word))
    .map((word) => conditionOfWord.get(word));
  if (said.length > 0 && !said.includes(undefined)) return said.map((condition) => `${name} ${condition}`);
  return [text.replaceAll('>=', '\\ge ').replaceAll('<=', '\\le ').replaceAll('!=', '\\ne ')];
}

function isCondition(tree: Node): boolean {
  const isIncomplete = contains(tree, ({ op }) => op === 'blank' || op === 'text');
  if (tree.op !== 'relation' || isIncomplete || freeVariables(tree).length === 0) return false;
  const set = tree.args[1]!;
  const isInterval = set.op === 'list' && set.args.length === 2 && /^[[(] [\])]$/.test(set.name);
  return isInequality(tree) || (signsOf(tree).join() === '\\in' && (isInterval || numberSets.has(set.name)));
}

function about(name: Node, condition: Node): Node {
  return makeNode('relation', condition.name, condition.args.with(0, name));
}
