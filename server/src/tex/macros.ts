import { filesDefining, latexCommands } from './standardCommands';
import type { Token } from './token';
import { tokenize } from './tokenize';

/** How a macro reads one argument. An `ignored` one is read but gets no number. */
export type Parameter = {
  readonly ignored?: boolean;
  /** Stands for an argument that is left out. It may name the others. */
  readonly fallback?: readonly Token[];
  /** It is not looked for after a space. */
  readonly isTight?: boolean;
  /** What is done to the argument before the macro gets it, in that order. */
  readonly processors?: readonly Processor[];
} & (
  | { readonly kind: 'required' }
  /** Between two equal characters, or in braces, and not read as LaTeX. */
  | { readonly kind: 'verbatim' }
  | { readonly kind: 'enclosed'; readonly open: string; readonly close: string }
  | { readonly kind: 'until'; readonly delimiter: readonly string[] }
  /** All that stands before the next brace. */
  | { readonly kind: 'beforeGroup' }
  /** A token that may be there, such as a star. */
  | { readonly kind: 'flag'; readonly mark: string }
  /** An argument that may follow a mark, such as a subscript. */
  | { readonly kind: 'marked'; readonly mark: string }
);

/** One of xparse's processors with its arguments, as in `\SplitArgument{2}{,}`. */
export interface Processor {
  readonly name: string;
  readonly args: readonly string[];
}

export interface Macro {
  /** Equal for equal definitions. */
  readonly key: string;
  readonly parameters: readonly Parameter[];
  readonly body: readonly Token[];
  /** The body is one command in its standard meaning, saved by `\let` and not to be expanded again. */
  readonly builtIn: boolean;
}

/** Commands are named with their backslash, environments as `\begin{name}` and `\end{name}`. */
export interface Definition {
  readonly name: string;
  /** A macro, or the name of a command whose present meaning is copied. */
  readonly meaning: Macro | string;
  /** `provide` yields to an earlier definition, LaTeX's own too; `global` outlives its group. */
  readonly mode: 'local' | 'global' | 'provide';
}

export function createMacro(parameters: readonly Parameter[], body: readonly Token[], builtIn = false): Macro {
  const signature = parameters.map(parameterKey).join(',');
  return { key: `${signature}${builtIn ? '=' : '>'}${tokensKey(body)}`, parameters, body, builtIn };
}

function tokensKey(tokens: readonly Token[]): string {
  return tokens.map((token) => (token.kind === 'command' ? `${token.text}%` : token.text)).join('');
}

function parameterKey(parameter: Parameter): string {
  const fallback = parameter.fallback && tokensKey(parameter.fallback);
  const isPlain = parameter.kind === 'required' && !parameter.ignored && !parameter.processors;
  return isPlain ? '#' : JSON.stringify({ ...parameter, fallback });
}

type Bucket = readonly (readonly [name: string, macro: Macro])[];
/** A persistent hash trie: adding a name copies one short path and shares the rest. */
type Trie = readonly (Trie | Bucket | undefined)[];

const levels = 3;
const bitsPerLevel = 4;
const slotMask = (1 << bitsPerLevel) - 1;

function hashName(name: string): number {
  let hash = 0;
  for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ name.charCodeAt(index), 0x9e3779b1);
  return hash >>> (32 - levels * bitsPerLevel);
}

function inserted(node: Trie | Bucket, hash: number, level: number, name: string, macro: Macro): Trie | Bucket {
  if (level === levels) return [...(node as Bucket).filter(([other]) => other !== name), [name, macro] as const];
  const children = (node as Trie).slice();
  const slot = hash & slotMask;
  children[slot] = inserted(children[slot] ?? [], hash >>> bitsPerLevel, level + 1, name, macro);
  return children;
}

/** The macros in force at one place. Immutable, and cheap to extend. */
export class Macros {
  constructor(private readonly trie: Trie) {}

  get(name: string): Macro | undefined {
    let node: Trie | Bucket | undefined = this.trie;
    for (let level = 0, hash = hashName(name); node && level < levels; level++, hash >>>= bitsPerLevel) {
      node = (node as Trie)[hash & slotMask];
    }
    return (node as Bucket | undefined)?.find((entry) => entry[0] === name)?.[1];
  }

  equals(other: Macros): boolean {
    return this === other || this.listing() === other.listing();
  }

  /** Sorted. */
  names(): string[] {
    const entries = (this.trie as unknown[]).flat(levels).filter(Boolean) as Bucket;
    return entries.map(([name]) => name).sort();
  }

  private listing(): string {
    return JSON.stringify(this.names().map((name) => `${name} ${this.get(name)!.key}`));
  }

  /** These macros after one more definition; the same object if it changes nothing. */
  with({ name, meaning, mode }: Definition): Macros {
    if (mode === 'provide' && isDefined(name, (each) => this.get(each))) return this;
    const macro = typeof meaning === 'string' ? (this.get(meaning) ?? standardMeaning(meaning)) : meaning;
    if (this.get(name)?.key === macro.key) return this;
    return new Macros(inserted(this.trie, hashName(name), 0, name, macro) as Trie);
  }
}

/** Whether each of the names is undefined in both, or has equal definitions. */
export function meanTheSame(a: Macros, b: Macros, names: Iterable<string>): boolean {
  if (a !== b) for (const name of names) if (a.get(name)?.key !== b.get(name)?.key) return false;
  return true;
}

/** Without the names to which the definitions give several meanings. */
export function undisputed(definitions: readonly Definition[]): Definition[] {
  const meanings = new Map<string, Set<string>>();
  for (const { name, meaning } of definitions)
    meanings.set(
      name,
      (meanings.get(name) ?? new Set<string>()).add(typeof meaning === 'string' ? meaning : meaning.key),
    );
  return definitions.filter(({ name }) => meanings.get(name)!.size === 1);
}

function standardMeaning(name: string): Macro {
  return createMacro([], [{ ...tokenize(name)[0]!, text: name }], true);
}

/** What `\let` leaves of a command that is to be defined afresh. */
const erased = new Set(['\\relax', '\\undefined', '\\@undefined'].map((name) => standardMeaning(name).key));

const emptyMacro = createMacro([], []);

/** Keeps a fact about the document as an empty macro, so that it lasts and travels as definitions do. */
export function marking(name: string, mode: Definition['mode'] = 'local'): Definition {
  return { name, meaning: emptyMacro, mode };
}

export function erasing(name: string, mode: Definition['mode'] = 'local'): Definition {
  return { name, meaning: standardMeaning('\\undefined'), mode };
}

/** LaTeX notes each package and class that it loads in a macro with this prefix, and so does EqLens. */
export const loadedPrefix = '\\ver@';

/** The name of the macro that tells whether `file`, such as `physics.sty`, is loaded. */
export function loadedMark(file: string): string {
  return loadedPrefix + file.slice(file.lastIndexOf('/') + 1);
}

/** Whether the project, LaTeX or a loaded package that is known here gives a name a meaning. */
export function isDefined(name: string, macroNamed: (name: string) => Macro | undefined): boolean {
  const macro = macroNamed(name);
  if (macro) return !erased.has(macro.key);
  return latexCommands.has(name) || filesDefining(name).some((file) => macroNamed(loadedMark(file)) !== undefined);
}

export const noMacros = new Macros([]);
