import { blank, symbolNode } from '../../formula/build';
import { itemsOf, labelledIn } from '../../formula/parts';
import { makeNode, type Node } from '../../formula/tree';
import { countWhile } from '../../query/lists';
import type { Span } from '../../tex/token';
import type { Paragraph } from '../paragraph';
import { plainTextOf } from '../plainText';
import { subjectIn } from '../subjects';

/** A formula in the text of a sentence. */
export const aFormula = String.raw`\$(\d+)\$`;
const anyList = /\$\d+\$(?:(?:,? (?:and|or) |, )\$\d+\$)*/g;

/** Verbs that say something of the list before them. */
const predicating =
  /^ (?:(?:both|all|each|also|now) )?(?:is|are|be|being|to be|has|have|having|denotes?|forms?|remains?|obeys?|follows?|satisf|stands?|depends?|changes?|var(?:y|ies)|sums?|acts?|commutes?)\b/;
/** Between an adjective and the symbol that it describes stand only its noun and more adjectives. */
const endsPhrase =
  /[.;:]|\b(?:is|are|be|with|so|that|which|where|of|in|on|for|to|by|as|if|then|when|while|but|the|an?|let|has|have|and (?!\w+ ?$))\b/;
const negating = /(?:\bnot(?: \w+){0,2}|\bnon-?|\bnor|\bneither|\bno longer|\bwithout being) ?$/;

/** One sentence in small letters, in which each formula is its number between dollars. */
export class Sentence {
  readonly text: string;
  readonly #lists: readonly { readonly start: number; readonly end: number; readonly formulas: readonly number[] }[];

  constructor(
    private readonly paragraph: Paragraph,
    { start, end }: Span,
  ) {
    const { text, formulas } = plainTextOf(paragraph);
    let [words, at] = ['', start];
    for (
      let i = countWhile(formulas, (each) => each.start < start), span;
      (span = formulas[i]) && span.start < end;
      i++
    ) {
      words += `${text.slice(at, span.start).toLowerCase()}$${i}$`;
      at = span.end;
    }
    this.text = (words + text.slice(at, end).toLowerCase()).replace(/\s+/g, ' ').replace(/-{2,}/g, '-');
    this.#lists = Array.from(this.text.matchAll(anyList)).flatMap(({ index, 0: list }) => {
      const named = Array.from(list.matchAll(/\d+/g), ([digits]) => Number(digits)).filter(
        (formula) => this.subjectsAt(formula).length > 0,
      );
      return named.length > 0 ? { start: index, end: index + list.length, formulas: named } : [];
    });
  }

  get formulas(): number[] {
    return Array.from(this.text.matchAll(/\$(\d+)\$/g), ([, digits]) => Number(digits));
  }

  treeAt(formula: number | string): Node {
    return this.paragraph.syntaxes[Number(formula)]!.formulas[0]?.tree ?? blank;
  }

  /** The value that a formula names: the σ² of `\sigma^2 > 0`. */
  valueAt(formula: number | string): Node {
    const tree = this.treeAt(formula);
    return tree.op === 'relation'
      ? tree.args.length === 3 && tree.left.op === 'number'
        ? tree.right
        : tree.left
      : tree;
  }

  /** The symbols and kets that a formula is about, as they are written. `x_1, \dots, x_n` is one `x_i`. */
  subjectsAt(formula: number): Node[] {
    const tree = this.valueAt(formula);
    const items = itemsOf(tree.op === 'operator' && tree.name === ':' ? tree.left : tree);
    const first = items.some(({ name }) => name === '\\dots') ? labelledIn(items[0]!) : undefined;
    if (first) return [makeNode('index', '', [first.letter, symbolNode('i')])];
    return items
      .map((item) => (item.op === 'relation' ? item.left : item))
      .filter((item) => item.name === '\\ket' || subjectIn(item));
  }

  /** What the words at a place speak of: the symbols that they lead up to, or else those of their clause. */
  ownersAt(start: number, end: number, mayFollow = true): Node[] {
    if (negating.test(this.text.slice(0, start))) return [];
    const earlier = this.#lists.filter((list) => list.end <= start);
    const subject = earlier.findLast((list) => predicating.test(this.text.slice(list.end).replace(/^,[^,]*,/, '')));
    const next = this.#lists.find((list) => list.start >= end);
    const between = next && this.text.slice(end, next.start);
    const gap = subject && this.text.slice(subject.end, start);
    // "…, and the stress is symmetric" starts a clause about something that has no symbol yet.
    const isSameClause = gap !== undefined && !/;|\b(?:the|an?|its|their|all|every) [\w -]+ (?:is|are)\b/.test(gap);
    const isPredicate =
      isSameClause &&
      !/\b(?:and|with|for|of|where|that)\b(?![^]*\b(?:is|are|be)\b)[^]*\b(?:the|an?|any|two)\b/.test(gap);
    const leadsUp =
      mayFollow &&
      between !== undefined &&
      between.length < 40 &&
      !endsPhrase.test(between) &&
      !(isPredicate && between.includes(','));
    const list =
      leadsUp &&
      (!isPredicate || !/^ ?(?:and|,)/.test(between!)) &&
      !(isPredicate && subject === earlier.at(-1) && /\b(?:is|are|be)\b/.test(gap!))
        ? next
        : isSameClause
          ? subject
          : subject ||
              (/\b(?:is|are)\b[^$]*$/.test(this.text.slice(earlier.at(-1)?.end ?? 0, start)) && earlier.length === 0)
            ? undefined
            : earlier.at(-1);
    return (list?.formulas ?? []).flatMap((formula) => this.subjectsAt(formula));
  }

  /** The symbols of a list that a pattern has matched. */
  listed(list: string): Node[] {
    return Array.from(list.matchAll(/\d+/g), ([digits]) => this.subjectsAt(Number(digits))).flat();
  }
}
