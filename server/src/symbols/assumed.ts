// What an author tells EqLens of the symbols, in a comment or in the settings: "A, B symmetric matrices; x > 0".

import { setOf } from '../formula/notation/table';
import { parseFormula } from '../formula/read';
import { contains, isInequality, makeNode, signsOf, type Node } from '../formula/tree';
import { freeVariables } from '../formula/variables';
import type { Declaration } from '../paragraphs/declaration';
import { saidByFormula, variablesAmong } from '../paragraphs/formulaDeclarations';
import { subjectIn, subjectsOf, type Subject } from '../paragraphs/subjects';
import { symbolLimits } from '../settings/limits/symbols';
import type { Macros } from '../tex/macros';
import { conditionOfWord, readWords, type SaidInWords } from './assumedWords';

export interface Assumed {
  /** Inequalities and memberships. */
  readonly conditions: readonly Node[];
  readonly declarations: readonly Declaration[];
  /** What is wrong with the parts that could not be read. */
  readonly faults: readonly string[];
}

const allowed =
  'Allowed: an inequality (x > 0, 0 < q < 1, a != b), x \\in [0, 1], u depends on x, t, or names and what they are: ' +
  `${[...conditionOfWord.keys()].join(', ')}, constant, function, vector, matrix, tensor, operator, random variable, ` +
  'vector field, set, index, symmetric, diagonal, orthogonal, a size (m by n) or a unit (in m/s).';

const numberSets = setOf(String.raw`\mathbb{Z} \mathbb{N} \mathbb{R}`);
const depending = /^(?:(?:is|are) )?(?:depends? on|(?:a )?functions? of) (.+)$/;
const nameAndRest = /^((?:[^\s({]|\{[^{}]*\}|\([^()]*\))+) (.+)$/;

/** `where` names the comment or the setting in a fault. */
export function readAssumed(text: string, macros: Macros, where: string): Assumed {
  const clauses = clausesOf(text);
  const count = clauses.flat().length;
  const refused = (fault: string): Assumed => ({ conditions: [], declarations: [], faults: [fault] });
  if (count === 0) return refused(`${where} states nothing. ${allowed}`);
  if (count > symbolLimits.parts)
    return refused(`${where} has more than the limit of ${symbolLimits.parts} assumptions.`);
  const reader = new Reader(macros);
  for (const parts of clauses) reader.read(parts);
  const { conditions, declarations, unreadable } = reader;
  return {
    conditions,
    declarations,
    faults: unreadable.map((part) => `The assumption "${part}" cannot be read. ${allowed}`),
  };
}

/** Cuts at semicolons, and each clause at "and" and at commas, but for those inside brackets. */
function clausesOf(text: string): string[][] {
  const clauses = [['']];
  let depth = 0;
  for (const character of text.replaceAll('$', '').replace(/\s+/g, ' ').replaceAll(' and ', ',')) {
    const parts = clauses.at(-1)!;
    if ('([{'.includes(character)) depth++;
    else if (')]}'.includes(character)) depth--;
    if (depth <= 0 && character === ';') clauses.push(['']);
    else if (depth <= 0 && character === ',') parts.push('');
    else parts[parts.length - 1] += character;
  }
  return clauses.map((parts) => parts.map((part) => part.trim().replace(/\.$/, '')).filter(Boolean));
}

interface Named {
  readonly text: string;
  readonly subject: Subject;
}

class Reader {
  readonly conditions: Node[] = [];
  readonly declarations: Declaration[] = [];
  readonly unreadable: string[] = [];
  /** In `a, b > 0` the names before a part share what it says. */
  #waiting: Named[] = [];
  /** In `A symmetric, invertible` a part without a name speaks of the last ones. */
  #last: readonly Named[] = [];
  /** In `u depends on x, t` the names after a part are further variables. */
  #variables: string[] | undefined;

  constructor(private readonly macros: Macros) {}

  read(parts: readonly string[]): void {
    [this.#last, this.#variables] = [[], undefined];
    for (const part of parts) this.#readPart(part);
    this.unreadable.push(...this.#waiting.splice(0).map(({ text }) => text));
  }

  #readPart(text: string): void {
    const more = this.#waiting.length === 0 && this.#last.length > 0 && text.length > 1 ? readWords(text) : undefined;
    const named = more ? undefined : this.#named(text);
    if (more) this.#say(this.#last, more);
    else if (named && named.subject.args.length > 0) this.#say([named], { conditions: [] });
    else if (named && this.#variables) this.#variables.push(named.subject.name);
    else if (named) this.#waiting.push(named);
    else {
      this.#variables = undefined;
      if (!this.#readWords(text) && !this.#readFormula(text))
        this.unreadable.push([...this.#waiting.map((each) => each.text), text].join(', '));
      this.#waiting = [];
    }
  }

  #named(text: string): Named | undefined {
    const { tree, status, conditions } = parseFormula(text, this.macros);
    const subject = status === 'failed' || conditions.length > 0 ? undefined : subjectIn(tree);
    const isName = subject && (subject.args.length === 0 || variablesAmong(subject.args).length > 0);
    return isName ? { text, subject } : undefined;
  }

  #readWords(text: string): boolean {
    const [, name, rest] = nameAndRest.exec(text) ?? [];
    const named = name && this.#named(name);
    if (!named) return false;
    const variable = this.#named(depending.exec(rest!)?.[1] ?? '')?.subject.name;
    if (variable) this.#variables = [variable];
    const said = variable ? { conditions: [], facts: { dependsOn: this.#variables } } : readWords(rest!);
    if (said) this.#say([...this.#waiting, named], said);
    return said !== undefined;
  }

  #say(names: readonly Named[], { conditions, facts }: SaidInWords): void {
    this.#last = names;
    for (const { subject } of names) {
      for (const rest of conditions) this.conditions.push(about(subject.written, parseFormula(`x ${rest}`).tree));
      const called =
        subject.args.length > 0 ? { kind: facts?.kind ?? 'function', dependsOn: variablesAmong(subject.args) } : {};
      this.#declare(subject, { ...facts, ...called });
    }
  }

  #declare({ name }: Subject, facts: Omit<Declaration, 'name'>): void {
    const properties = facts.kind === 'function' ? [...(facts.properties ?? []), 'called' as const] : facts.properties;
    this.declarations.push({ ...facts, name, properties });
  }

  #readFormula(text: string): boolean {
    const latex = text.replaceAll('>=', '\\ge ').replaceAll('<=', '\\le ').replaceAll('!=', '\\ne ');
    const { tree, status } = parseFormula(latex, this.macros);
    if (status !== 'understood') return false;
    if (isCondition(tree)) {
      this.conditions.push(tree, ...this.#waiting.map(({ subject }) => about(subject.written, tree)));
      return true;
    }
    const [subject] = subjectsOf(tree);
    const facts = subject && saidByFormula(tree, subject);
    if (!facts) return false;
    for (const each of [...this.#waiting.map((named) => named.subject), subject]) this.#declare(each, facts);
    return true;
  }
}

function isCondition(tree: Node): boolean {
  const isIncomplete = contains(tree, ({ op }) => op === 'blank' || op === 'text');
  if (tree.op !== 'relation' || isIncomplete || freeVariables(tree).length === 0) return false;
  const set = tree.right;
  const isInterval = set.op === 'list' && set.args.length === 2 && /^[[(] [\])]$/.test(set.name);
  return isInequality(tree) || (signsOf(tree).join() === '\\in' && (isInterval || numberSets.has(set.name)));
}

function about(name: Node, condition: Node): Node {
  return makeNode('relation', condition.name, condition.args.with(0, name));
}
