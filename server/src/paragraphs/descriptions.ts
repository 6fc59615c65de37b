import { setOf } from '../formula/notation/table';
import { sentenceOf, type PlainText } from './plainText';
import {
  isArticle,
  isNoun,
  isPlural,
  phraseEndingAt,
  phraseStartingAt,
  withComplements,
  type IsSize,
  type NounPhrase,
} from './words/nounPhrases';
import { isKnownAdjective, isKnownNoun, singularOf } from './words/nouns';
import { isEnglish, tagged, type Word } from './words/tagger';

/** What a sentence says of the symbol in one of its formulas. */
export interface Description {
  /** Which of the paragraph's formulas. */
  readonly formula: number;
  /** The sentence is there to explain it, and does not just call it something in passing. */
  readonly isExplanation: boolean;
  /** The author's words for it. */
  readonly text?: string;
  readonly noun?: string;
  /** The words before the noun, or all that "is" says of the symbol. */
  readonly modifiers: readonly string[];
  /** The formula that gives its size, and those that it is said to depend on. */
  readonly size?: number;
  readonly dependsOn?: readonly number[];
}

/** What the reader of words needs to know of a paragraph's formulas. */
export interface FormulaShapes {
  /** How many symbols the formula is about. */
  subjects(formula: number): number;
  /** It says something of them, as `x > 0` does, and is not just their names. */
  isStatement(formula: number): boolean;
  readonly isSize: IsSize;
}

/** Formulas that a sentence lists, as the words `from` up to `to`. */
interface Listed {
  readonly formulas: readonly number[];
  readonly from: number;
  readonly to: number;
}

const adverbs = '(?:(?:also|then|now|just|simply|thus|again|here|will|may|can|usually|often|respectively|,) )*';
const naming =
  '(?:called|known as|defined (?:as|to be)|referred to as|termed|interpreted as|taken to be|assumed to be)';

/** What may stand between a symbol and the phrase that explains it. */
const explaining = new RegExp(
  `^${adverbs}(?:(?:is|are|be|being) ${adverbs}(?:${naming} )?|(?:to )?(?:denot|indicat|describ|measur|defin)(?:es?|ing) |(?:to )?represent(?:s|ing)? |stands? for |refers? to |corresponds? to |to be )${adverbs}`,
);
/** What may stand between a phrase and the symbol that it gets. */
const introducing = new RegExp(
  `(?:(?:, |\\( )?(?:(?:which )?(?:is|are|be|we) )?${adverbs}(?:denoted?|written|represented|called|say)(?: ${adverbs}(?:by|as|with))? |(?:is|are|be) ${adverbs}(?:(?:given|defined|expressed|computed|calculated|described) (?:by|as) )?)(?:: )?$`,
);
/** Verbs that put the symbol first and its phrase after it, with the word between them. */
const symbolFirst = /(?:denote (?:by|with)|write|use|call|define|refer to|denote) $/;
const depending =
  /^(?:is |are |be |being )?(?:(?:an? |some )?(?:\w+ )?functions? of|depend(?:s|ing)? (?:only )?(?:up)?on|var(?:y|ies) with) /;

/** Nouns for a statement, and for a place in a text. They say nothing of a symbol that stands after them. */
const statementNouns =
  setOf(`equation condition case fact assumption limit relation identity inequality formula property
  constraint result example form expression substitution choice hypothesis definition line curve plane regime notation
  theorem lemma figure section table algorithm appendix proof term symbol way reason side answer problem claim`);
/** In "a function of time $t$" the symbol goes with the last noun. */
const looseHeads = setOf('function term case value choice instead respect independent regardless effect pair');

/** Those that may stand after the symbol that they name. In "the $x$ component" the symbol is something else. */
const followingNouns = setOf(
  'parameter variable coordinate coefficient index matrix vector tensor function operator gate',
);

const clauseOpeners = setOf('is denotes represents the a an');

/** No count is written with an accent or in bold. */
const markedLetter = /^\$\s*\\(?:hat|vec|bar|tilde|mathbf|boldsymbol)\b/;

/** How many words around a list are matched against those patterns. */
const reach = 8;

export function descriptionsIn(plain: PlainText, shapes: FormulaShapes): Description[] {
  const found: Description[] = [];
  if (!isEnglish(plain)) return found;
  for (let formula = 0, lastStart = -1; formula < plain.formulas.length; formula++) {
    const span = shapes.subjects(formula) > 0 ? sentenceOf(plain, formula) : undefined;
    if (!span || span.start === lastStart) continue;
    lastStart = span.start;
    new Sentence(plain.text, tagged(plain, span), shapes).describe(found);
  }
  return found;
}

/** In "$A$ is positive definite" or "$f$ is invariant" the tagger may take an adjective for a noun. */
function isBareNoun(word: Word, hasModifiers: boolean): boolean {
  if (isKnownNoun(word.text) || isPlural(word)) return true;
  return (
    !isKnownAdjective(word.text) &&
    (hasModifiers || /(?:ion|ity|ment|ness|ce|cy|th|put|ure|age|er|or)$/.test(word.text))
  );
}

class Sentence {
  /** Whether a symbol has been explained yet, so that the verb may be left out: "a is the mass and b the charge". */
  #hasExplained = false;

  constructor(
    private readonly text: string,
    private readonly words: readonly Word[],
    private readonly shapes: FormulaShapes,
  ) {}

  describe(found: Description[]): void {
    const add = (description: Description): number => found.push(description);
    for (let at = 0; at < this.words.length; at++) {
      const word = this.words[at]!;
      if (word.stem !== undefined) this.#inAdjective(word).forEach(add);
      const listed = word.formula === undefined ? undefined : this.#listAt(at);
      if (!listed) continue;
      const before = this.#joined(at - reach, at);
      const after = this.#after(listed.to);
      const explained = this.#explanations(listed, before, after);
      this.#hasExplained ||= explained.some(({ text }) => text);
      explained.forEach(add);
      this.#namesBefore(listed, before, after).forEach(add);
      this.#dependence(listed, after).forEach(add);
      this.#counted(listed).forEach(add);
      this.#namesAfter(listed).forEach(add);
      at = listed.to - 1;
    }
  }

  #subjectAt(at: number): number | undefined {
    const formula = this.words[at]?.formula;
    return formula !== undefined && this.shapes.subjects(formula) > 0 ? formula : undefined;
  }

  /** The word after a comma, an "and" or both. */
  #pastJoint(at: number): number {
    if (this.words[at]?.text === ',') at++;
    const text = this.words[at]?.text;
    return text === 'and' || text === 'or' ? at + 1 : at;
  }

  #listAt(from: number): Listed | undefined {
    const formulas: number[] = [];
    let to = from;
    for (let at = from, formula; (formula = this.#subjectAt(at)) !== undefined; at = this.#pastJoint(to)) {
      // In "the mass of $x$, and $v$ is" the second starts a clause of its own.
      const startsClause = at > from && clauseOpeners.has(this.words[at + 1]?.text ?? '');
      if (at > from && (at === to || startsClause || this.#endsClause(from, at))) break;
      formulas.push(formula);
      to = at + 1;
    }
    return formulas.length > 0 ? { formulas, from, to } : undefined;
  }

  /** A list that follows a preposition is not what a later verb speaks of, past its ", and". */
  #endsClause(from: number, at: number): boolean {
    return this.words[from - 1]?.tag === 'ADP' && this.words[at - 2]?.text === ',' && this.#hasExplained;
  }

  #joined(from: number, to: number): string {
    const { words } = this;
    let joined = '';
    for (let at = Math.max(0, from); at < to && at < words.length; at++) joined += `${words[at]!.text || '$'} `;
    return joined;
  }

  #after(at: number): string {
    return this.#joined(at, at + reach);
  }

  /** "$T$ and $p$ are temperature and pressure", "write $n$ for the size", "$Y$, a subset of". */
  #explanations({ from, to, formulas }: Listed, before: string, after: string): Description[] {
    const isNamed = symbolFirst.test(before);
    // In "the norm of $x$ is the distance" the verb speaks of the norm.
    const phraseBefore = phraseEndingAt(this.words, from, this.shapes.isSize);
    const lead = this.words[(phraseBefore?.from ?? from) - 1];
    if (!isNamed && lead?.tag === 'ADP' && !/^(?:with|if|since|as|while|because|that|where)$/.test(lead.text))
      return [];
    const verb = explaining.exec(after)?.[0] ?? (isNamed ? /^(?:for |as |(?=the |an? ))/.exec(after)?.[0] : undefined);
    const isElliptic = this.#hasExplained || /(?:with|where|and) $/.test(before);
    const link = verb ?? (isElliptic ? /^(?:, |as )?(?=the |an? |its )/ : /^, (?=the |an? )/).exec(after)?.[0];
    if (link === undefined) return /^commute /.test(after) ? this.#qualified(formulas, ['commute']) : [];
    const start = to + link.split(' ').length - 1;
    const phrases = this.#phrasesFrom(start, formulas.length);
    if (phrases.length === 0) return verb ? this.#qualified(formulas, this.#adjectivesFrom(start)) : [];
    // "For small $x$, the error is" goes on with a clause.
    const next = this.words[phrases.at(-1)!.to];
    if (!verb && next && !/^[,.;)\f]$|^and$/.test(next.text)) return [];
    return formulas.map((formula, i) => this.#described(formula, phrases[phrases.length > 1 ? i : 0]!, true));
  }

  /** One phrase for each of several symbols, or else one for all. */
  #phrasesFrom(start: number, count: number): NounPhrase[] {
    const phrases: NounPhrase[] = [];
    for (let at = start; phrases.length < count;) {
      const phrase = phraseStartingAt(this.words, at, this.shapes.isSize);
      if (!phrase) break;
      const { to } = phrases[phrases.push(withComplements(this.words, phrase, this.shapes.isSize)) - 1]!;
      if ((at = this.#pastJoint(to)) === to) break;
    }
    const [first] = phrases;
    if (first && !first.hasArticle && !isBareNoun(this.words[first.head]!, first.head > first.from)) return [];
    return phrases.length === count ? phrases : phrases.slice(0, 1);
  }

  #adjectivesFrom(start: number): string[] {
    const rest = this.words.slice(start, start + reach).map(({ text }) => text);
    const end = rest.findIndex((word) => !isKnownAdjective(word) && !/^(?:and|,|both|strictly)$/.test(word));
    return rest.slice(0, end < 0 ? undefined : end);
  }

  #qualified(formulas: readonly number[], modifiers: readonly string[]): Description[] {
    return modifiers.length > 0 ? formulas.map((formula) => ({ formula, isExplanation: false, modifiers })) : [];
  }

  /** "the learning rate $\eta$", "the density ($\rho$)", "the energy is given by $E = …$". */
  #namesBefore({ from, formulas }: Listed, before: string, after: string): Description[] {
    const isSetOff = before.endsWith('( ') ? after.startsWith(') ') : before.endsWith(', ') && /^[,.] /.test(after);
    const verb = introducing.exec(before)?.[0];
    const isStatement = this.shapes.isStatement(formulas[0]!);
    const end = from - (verb ? verb.split(' ').length - 1 : Number(isSetOff));
    const inner =
      phraseEndingAt(this.words, end, this.shapes.isSize) ?? (verb ? this.#phraseOfFormula(end) : undefined);
    if (!inner) return [];
    const phrase = this.#withOwner(inner, verb !== undefined || isSetOff, formulas);
    const noun = singularOf(this.words[phrase.head]!.text);
    if (statementNouns.has(noun) && (isStatement || !isKnownNoun(noun))) return [];
    if ((verb || isSetOff) && !phrase.hasArticle && !isKnownNoun(noun)) return [];
    const named = isPlural(this.words[phrase.head]!) || verb ? formulas : formulas.slice(0, 1);
    return named.map((formula) =>
      this.#described(formula, phrase, verb !== undefined && /denote|written|called/.test(verb)),
    );
  }

  /** "The norm of $x$" before a verb. */
  #phraseOfFormula(end: number): NounPhrase | undefined {
    if (this.words[end - 1]?.tag !== 'MATH') return undefined;
    const inner = phraseEndingAt(this.words, end - 1, this.shapes.isSize);
    const joint = (inner?.from ?? end - 1) - 1;
    const outer = this.words[joint]?.tag === 'ADP' ? phraseEndingAt(this.words, joint, this.shapes.isSize) : undefined;
    return outer && { ...outer, to: end };
  }

  /** "The number of samples $N$" names a number, and "the rank of the matrix $A$" a matrix. */
  #withOwner(inner: NounPhrase, isSubject: boolean, formulas: readonly number[]): NounPhrase {
    const joint = this.words[inner.from - 1];
    const isJoined = isSubject ? joint?.tag === 'ADP' : joint?.text === 'of';
    const outer = isJoined ? phraseEndingAt(this.words, inner.from - 1, this.shapes.isSize) : undefined;
    if (!outer || (!inner.hasArticle && !isSubject && /ing$/.test(this.words[inner.head]!.text))) return inner;
    const [noun, owner] = [this.words[inner.head]!, this.words[outer.head]!];
    const isOne = formulas.length === 1 && this.shapes.subjects(formulas[0]!) === 1;
    const fitsInner = isKnownNoun(noun.text)
      ? !(isOne && isPlural(noun))
      : inner.hasArticle && !isKnownNoun(owner.text);
    if (!isSubject && (fitsInner || looseHeads.has(singularOf(owner.text)))) return inner;
    return this.#withOwner({ ...outer, to: inner.to }, isSubject, formulas);
  }

  /** "$u$ depends on $x$ and $t$", "$r$ is a function of $t$". */
  #dependence({ to, formulas }: Listed, after: string): Description[] {
    const verb = depending.exec(after)?.[0];
    if (!verb) return [];
    const start = to + verb.split(' ').length - 1;
    const variables = this.#listAt(phraseStartingAt(this.words, start, this.shapes.isSize)?.to ?? start);
    if (!variables) return [];
    return formulas.map((formula) => ({ formula, isExplanation: false, modifiers: [], dependsOn: variables.formulas }));
  }

  /** "$n$-dimensional" makes a number of its symbol, and "the $i$th" an index. */
  #inAdjective({ stem, text }: Word): Description[] {
    const noun = /^-? ?th$/.test(text)
      ? 'index'
      : /^- ?(?:dim|fold|qubit|step|point|tuple|body|bit|element)/.test(text)
        ? 'count'
        : undefined;
    return noun && stem !== undefined ? [{ formula: stem, isExplanation: false, noun, modifiers: [] }] : [];
  }

  /** "the $\gamma$ parameter", "the $A$ and $B$ matrices" */
  #namesAfter({ from, to, formulas }: Listed): Description[] {
    const noun = this.words[to];
    const isName =
      this.words[from - 1]?.text === 'the' &&
      noun &&
      followingNouns.has(singularOf(noun.text)) &&
      !isNoun(this.words[to + 1]);
    return isName
      ? formulas.map((formula) =>
          this.#described(formula, { from: to, to: to + 1, head: to, hasArticle: false }, false),
        )
      : [];
  }

  /** "a system of $N$ ions" */
  #counted({ from, to, formulas }: Listed): Description[] {
    const lead = this.words[from - 1];
    if (formulas.length > 1 || !lead || !/^(?:ADP|DET|VERB|AUX)$/.test(lead.tag) || lead.text === 'as') return [];
    const phrase = phraseStartingAt(this.words, to, this.shapes.isSize);
    if (!phrase || phrase.hasArticle || !isPlural(this.words[phrase.head]!) || isArticle(this.words[phrase.to]))
      return [];
    if (markedLetter.test(this.#textOf({ from, to }))) return [];
    const text = this.#textOf({ from, to: phrase.to });
    return [{ formula: formulas[0]!, isExplanation: false, text, noun: 'count', modifiers: [] }];
  }

  #textOf({ from, to }: Pick<NounPhrase, 'from' | 'to'>): string {
    return this.text.slice(this.words[from]!.start, this.words[to - 1]!.end).replace(/\s+/g, ' ');
  }

  #described(formula: number, phrase: NounPhrase, isExplanation: boolean): Description {
    const before = this.words.slice(phrase.from, phrase.head);
    const size = before.find((word) => word.formula !== undefined && this.shapes.isSize(word.formula))?.formula;
    const [noun, modifiers] = [this.words[phrase.head]!.text, before.map(({ text }) => text)];
    return { formula, isExplanation, text: this.#textOf(phrase), noun, modifiers, size };
  }
}
