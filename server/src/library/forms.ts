import { LRUCache } from 'lru-cache';
import type { Facts } from '../formula/letters/facts';
import type { Traits } from '../formula/letters/traits';
import { labelledIn } from '../formula/parts';
import { parseFormula } from '../formula/read';
import { makeNode, withArgs, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import { combined } from '../paragraphs/declaration';
import { subjectIn } from '../paragraphs/subjects';
import { query } from '../query/query';
import { readAssumed, type Assumed } from '../symbols/assumed';
import { noMacros, type Macros } from '../tex/macros';
import { parseDeclared, traitsDeclared } from './declared';
import { entrySchema, type Convention, type EntrySymbol, type LibraryEntry } from './entry';
import { shippedSubjects } from './shipped';

export interface DescribedSymbol extends EntrySymbol {
  /** As the entry lists it. */
  readonly latex: string;
  /** All that `is` says, the kind among it. */
  readonly traits: Traits;
}

export interface FormSymbol extends DescribedSymbol {
  /** The signs and sets of numbers that `is` gives, as relations. */
  readonly conditions: readonly Node[];
}

/** An entry's own formula, or that of one of its conventions. */
export interface StandardForm {
  readonly entry: LibraryEntry;
  /** The name of the convention; undefined for the main form. */
  readonly convention: string | undefined;
  readonly latex: string;
  /** In the order and with the brackets of `latex`. */
  readonly written: Node;
  /** Standardized, with the traits that bear on it. */
  readonly tree: Node;
  /** The listed symbols that it has, by the names that the table files them under: `x_i` is `x_`. */
  readonly symbols: ReadonlyMap<string, FormSymbol>;
  /** What evaluation is to be told of the symbols. */
  readonly assumptions: readonly Node[];
  readonly facts: Facts;
}

/** An entry's forms with the main one first, or else what is wrong with it, in a sentence that names it. */
export type ReadEntry =
  | { readonly forms: readonly StandardForm[]; readonly problem?: undefined }
  | { readonly forms: readonly []; readonly problem: string };

class Fault extends Error {}

/** Thousands of symbols share a few dozen descriptions. */
const byWords = new LRUCache<string, Assumed>({
  max: 1000,
  // They are read of a plain name, since a symbol's own LaTeX may hold blanks and commas.
  memoMethod: (words) => readAssumed(`x ${words}`, noMacros, 'It'),
});

const traitsAssumed = query(({ declarations }: Assumed) =>
  traitsDeclared(declarations.reduce((first, second) => combined(first, second))),
);

/** A symbol under each name that it may have: only its formula shows whether `r_t` is one symbol or a member of a family. */
function readSymbol(latex: string, said: EntrySymbol, macros: Macros): [string, FormSymbol][] {
  const subject = subjectIn(parseFormula(latex, macros).tree);
  if (!subject) throw new Fault(`${latex} is listed as a symbol, but is none`);
  const assumed = byWords.memo(said.is);
  const { declarations, conditions, faults } = assumed;
  if (faults.length > 0 || declarations.length === 0)
    throw new Fault(`the words "${said.is}", said of ${latex}, are not understood`);
  const traits = traitsAssumed(assumed);
  const labelled = labelledIn(subject.written);
  const members = labelled ? [makeNode('index', '', [labelled.letter, ...labelled.marks])] : [];
  return [subject.written, ...members.filter((member) => freeVariables(member).length > 1)].map((written) => [
    subjectIn(written)!.name,
    { ...said, latex, traits, conditions: conditions.map((each) => withArgs(each, each.args.with(0, written))) },
  ]);
}

function readSymbols(listed: Convention['symbols'] = {}, macros: Macros): Map<string, FormSymbol> {
  return new Map(Object.entries(listed).flatMap(([latex, said]) => readSymbol(latex, said, macros)));
}

function readForm(
  entry: LibraryEntry,
  convention: Convention | undefined,
  ofEntry: ReadonlyMap<string, FormSymbol>,
  macros: Macros,
): StandardForm {
  const { latex } = convention ?? entry;
  const own = convention ? readSymbols(convention.symbols, macros) : ofEntry;
  const listed = [...new Map([...ofEntry, ...own])];
  const traitsOf = (symbols: typeof listed): Map<string, Traits> =>
    new Map(symbols.map(([name, { traits }]) => [name, traits]));
  const formula = parseDeclared(latex, traitsOf(listed), macros);
  if (formula.status !== 'understood') throw new Fault(`its LaTeX is not understood: ${formula.problem}`);
  const symbols = listed.filter(([name]) => formula.names.has(name));
  const absent = [...own.values()].find((symbol) => !symbols.some(([, other]) => other.latex === symbol.latex));
  if (absent) throw new Fault(`${absent.latex} is listed, but the formula does not have it`);
  return {
    entry,
    convention: convention?.name,
    latex,
    written: formula.tree,
    tree: formula.standardized,
    symbols: new Map(symbols),
    assumptions: symbols.flatMap(([, { conditions }]) => conditions),
    facts: { statements: [], traits: traitsOf(symbols) },
  };
}

/** Reads some JSON as an entry. One fault, even in a convention, leaves the whole entry out. */
export function readEntry(written: unknown, macros: Macros = noMacros): ReadEntry {
  const name = (written as { name?: unknown } | null | undefined)?.name;
  const title = typeof name === 'string' && name.trim() ? `The entry "${name}"` : 'An entry without a name';
  const { data: entry, error } = entrySchema.safeParse(written);
  if (!entry) {
    const { path, message } = error.issues[0]!;
    return { forms: [], problem: `${title}: ${path.length > 0 ? `"${path.join('.')}": ` : ''}${message}.` };
  }
  const forms: StandardForm[] = [];
  const conventions = [undefined, ...(entry.conventions ?? [])];
  try {
    const symbols = readSymbols(entry.symbols, macros);
    for (const convention of conventions) forms.push(readForm(entry, convention, symbols, macros));
    return { forms };
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    const convention = conventions[forms.length];
    return {
      forms: [],
      problem: `${title}${convention ? `, convention "${convention.name}"` : ''}: ${fault.message}.`,
    };
  }
}

const symbolsOfShipped = query((entry: LibraryEntry) => readSymbols(entry.symbols, noMacros));

/** A form of a shipped entry, which the tests have checked. It is parsed only if its trees or symbols are asked for. */
export class ShippedForm implements StandardForm {
  readonly convention: string | undefined;
  readonly latex: string;
  readonly #own: Convention | undefined;
  #read: StandardForm | undefined;

  constructor(
    readonly entry: LibraryEntry,
    /** The main form is at 0. */
    readonly position: number,
  ) {
    this.#own = position > 0 ? entry.conventions![position - 1] : undefined;
    this.convention = this.#own?.name;
    this.latex = (this.#own ?? entry).latex;
  }

  get written(): Node {
    return this.#parsed.written;
  }

  get tree(): Node {
    return this.#parsed.tree;
  }

  get symbols(): ReadonlyMap<string, FormSymbol> {
    return this.#parsed.symbols;
  }

  get assumptions(): readonly Node[] {
    return this.#parsed.assumptions;
  }

  get facts(): Facts {
    return this.#parsed.facts;
  }

  /** What the entry says of a symbol that it lists, which takes no parsing. */
  described(latex: string): DescribedSymbol {
    const { is, role, constant } = this.#own?.symbols?.[latex] ?? this.entry.symbols[latex]!;
    return { is, role, constant, latex, traits: traitsAssumed(byWords.memo(is)) };
  }

  get #parsed(): StandardForm {
    return (this.#read ??= readForm(this.entry, this.#own, symbolsOfShipped(this.entry), noMacros));
  }
}

export const formsOfShipped = query((entry: LibraryEntry): readonly StandardForm[] =>
  [entry, ...(entry.conventions ?? [])].map((_, position) => new ShippedForm(entry, position)),
);

let shipped: readonly StandardForm[] | undefined;

/** The forms of every shipped entry. */
export function shippedForms(): readonly StandardForm[] {
  return (shipped ??= (Object.values(shippedSubjects()).flat() as LibraryEntry[]).flatMap(formsOfShipped));
}
