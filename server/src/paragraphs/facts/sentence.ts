import { blank, symbolNode } from '../../formula/build';
import { isUsually } from '../../formula/letters/conventions';
import { itemsOf, labelledIn, plainLetter } from '../../formula/parts';
import { makeNode, type Node } from '../../formula/tree';
import { countWhile } from '../../query/lists';
import type { Span } from '../../tex/token';
import type { Paragraph } from '../paragraph';
import { plainTextOf } from '../plainText';
import { subjectIn } from '../subjects';
import { matchesIn } from '../words/wordList';

/** A formula in the text of a sentence. */
export const aFormula = String.raw`\$(\d+)\$`;
/** A formula before a verb in the singular starts a clause of its own. */
const anyList = /\$\d+\$(?:(?:,? (?:and|or) |, )\$\d+\$(?! (?:is|has|denotes|stands|the)\b))*/g;

/** Verbs that say something of the list before them. */
const predicating =
  /^ (?:(?:both|all|each|also|now) )?(?:is|are|be|being|to be|has|have|having|denotes?|forms?|remains?|obeys?|follows?|satisf|stands?|depends?|changes?|var(?:y|ies)|sums?|acts?|commutes?)\b/;
/** Between an adjective and the symbol that it describes stand only its noun and more adjectives. */
const endsPhrase =
  /[.;:]|\b(?:is|are|be|with|so|that|which|where|of|in|on|for|to|by|as|if|then|when|while|but|the|an?|let|has|have|and (?!\w+ ?$))\b/;
const negating =
  /(?:\bnot(?: \w+){0,2}|\bnon-?|\bnor|\bnever|\bneither|\bno longer|\bwithout being) ?$|\b(?:[Nn]either\b[^,;]*\bnor\b[^,;]*|\bno \$\d+\$ )$/;

/** "…, and the stress is symmetric" is about something that has no symbol yet. */
const startsClause = /;|\b(?:the|an?|its|their|all|every) [\w -]+ (?:is|are)\b/;

/** Formulas that stand in a row, and name symbols. */
interface Listed extends Span {
  readonly formulas: readonly number[];
}

/** Digits between two formulas, as in `$a$2$b$`, must not pass for the number of a third. */
function proseOf(text: string): string {
  return text.toLowerCase().replaceAll('$', ' ').replace(/^\d+$/, ' $& ');
}

/** One sentence in small letters, in which each formula is its number between dollars. */
export class Sentence {
  readonly text: string;
  readonly formulas: readonly number[];
  readonly #lists: readonly Listed[];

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
      words += `${proseOf(text.slice(at, span.start))}$${i}$`;
      at = span.end;
    }
    this.text = (words + proseOf(text.slice(at, end))).replace(/\s+/g, ' ').replace(/-{2,}/g, '-');
    this.formulas = matchesIn(this.text, /\$(\d+)\$/g).map((match) => Number(match[1]));
    this.#lists = matchesIn(this.text, anyList).flatMap(({ index, 0: list }) => {
      const named = list
        .match(/\d+/g)!
        .map(Number)
        .filter((formula) => this.subjectsAt(formula).length > 0);
      return named.length > 0 ? { start: index, end: index + list.length, formulas: named } : [];
    });
  }

  treeAt(formula: number | string): Node {
    return this.paragraph.syntaxes[Number(formula)]!.formulas[0]?.tree ?? blank;
  }

  sourceAt(formula: number): string {
    return this.paragraph.syntaxes[formula]!.source;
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
      .filter(
        (item) =>
          item.name === '\\ket' ||
          subjectIn(item) ||
          (item.name === '[ ]' && item.args.every(({ name }) => isUsually(plainLetter(name), 'capital'))),
      );
  }

  /** Whether a "not" stands before a place. */
  denies(start: number): boolean {
    return negating.test(this.text.slice(0, start));
  }

  /** What the words at a place speak of: the symbols that they lead up to, or else those of their clause. */
  ownersAt(start: number, end: number, mayFollow = true): Node[] {
    if (this.denies(start)) return [];
    const adjacent = this.#lists.find(
      (list) => list.end <= start && /^ (?:[\w-]+ )?$/.test(this.text.slice(list.end, start)),
    );
    const subjects =
      adjacent && !predicating.test(this.text.slice(adjacent.end)) ? [adjacent] : this.#subjectsBefore(start);
    const next = this.#lists.find((list) => list.start >= end);
    const isPredicate =
      subjects.length > 0 && /\b(?:is|are|be|being)\b[^$]*$/.test(this.text.slice(subjects[0]!.end, start));
    const owners =
      next && mayFollow && this.#leadsUpTo(start, end, next, isPredicate)
        ? [next]
        : subjects.length > 0
          ? subjects
          : this.#lastBefore(start);
    return owners.flatMap(({ formulas }) => formulas).flatMap((formula) => this.subjectsAt(formula));
  }

  /** "A symmetric matrix $A$", "the Pauli matrices by $σ$", "the unitary is $U$". */
  #leadsUpTo(start: number, end: number, next: Listed, isPredicate: boolean): boolean {
    const between = this.text.slice(end, next.start);
    if (isPredicate)
      return (
        /^ (?:[\w-]+ )?$/.test(between) &&
        !endsPhrase.test(between) &&
        !/\b(?:is|are|be|and|both) $/.test(this.text.slice(0, start))
      );
    const isNamed =
      /\bthe (?:[\w-]+ )*$/.test(this.text.slice(0, start)) &&
      /^(?: [\w-]+){0,2},? (?:is|are|by)(?: (?:given|denoted|written)(?: by| as)?)? $/.test(between);
    return isNamed || (between.length < 40 && !endsPhrase.test(between) && !/(?:,|and) $/.test(between));
  }

  /** The lists that the verb before a place speaks of, the nearest first: "the mass $m$ and the speed $v$ change". */
  #subjectsBefore(start: number): Listed[] {
    const at = this.#lists.findLastIndex(
      ({ end }) => end <= start && predicating.test(this.text.slice(end).replace(/^,[^,]*,/, '')),
    );
    const last = this.#lists[at];
    if (!last || startsClause.test(this.text.slice(last.end, start))) return [];
    const earlier = this.#lists[at - 1];
    const isJoined =
      earlier &&
      /^,? and (?:the|its|an?) [\w -]+$/.test(this.text.slice(earlier.end, last.start)) &&
      /^ (?:both|are|change|vary|depend|have)\b/.test(this.text.slice(last.end));
    return isJoined ? [last, earlier] : [last];
  }

  /** Without a verb of their own, words go with the last symbols: "with $A$ and $B$ fixed". */
  #lastBefore(start: number): Listed[] {
    const last = this.#lists.findLast(({ end }) => end <= start);
    return last && !startsClause.test(this.text.slice(last.end, start)) ? [last] : [];
  }

  /** The symbols of a list that a pattern has matched. */
  listed(list: string): Node[] {
    return Array.from(list.matchAll(/\d+/g), ([digits]) => this.subjectsAt(Number(digits))).flat();
  }
}
