// What an entry of the library must satisfy. README.md says how a property is written.

import { judge } from '../../server/src/equivalence/judge';
import type { Judgement } from '../../server/src/equivalence/judgement';
import { added, named, negative } from '../../server/src/formula/build';
import { kindOf } from '../../server/src/formula/kinds';
import { isOrdered, type Traits } from '../../server/src/formula/letters/traits';
import { printLatex } from '../../server/src/formula/print';
import { standardize } from '../../server/src/formula/standardize';
import { isOp, mapOperands, ungrouped, withTraits, type Node } from '../../server/src/formula/tree';
import { freeVariables } from '../../server/src/formula/variables';
import { parseDeclared, traitsDeclared } from '../../server/src/library/declared';
import { shippedForms, type StandardForm } from '../../server/src/library/forms';
import { combined, type Declaration } from '../../server/src/paragraphs/declaration';
import { readAssumed } from '../../server/src/symbols/assumed';
import { noMacros } from '../../server/src/tex/macros';
import { withPuts, type Put } from './putting';
import { overRanges } from './ranges';

export interface Property {
  /** The convention that it is about; by default the main form. */
  readonly of?: string;
  readonly put?: string;
  readonly over?: string;
  readonly given?: string;
  readonly claim: string;
}

const innermostPlaceholder = /<<((?:(?!<<|>>).)*)>>/;
const reference = /^(?:(left|right)(?: of |$))?(.*?)(?: \/ (.*))?$/;
const clausesOf = (text = '') => text.split(';').flatMap((clause) => clause.trim() || []);

/** What must be equivalent for a claim to hold. An inequality holds if its slack is its own absolute value. */
function sidesToMatch(claim: Node): readonly Node[] {
  const isEquation = claim.op === 'relation' && /^[= ]+$/.test(claim.name);
  if (isEquation || claim.name === '\\iff') return claim.args.map(ungrouped);
  if (!isOp(claim, 'relation', '\\le') && !isOp(claim, 'relation', '\\ge'))
    throw new Error('a claim is an equation, an inequality, or two statements with \\iff between them');
  const [small, large] = claim.name === '\\le' ? [claim.left, claim.right] : [claim.right, claim.left];
  const slack = added(large, negative(small));
  return [slack, named('abs', slack)];
}

/** One property of one form. `written` stands for the form, and may be an edited copy of it. */
class Trial {
  readonly #traits = new Map<string, Traits>();
  readonly #declared = new Map<string, Declaration>();
  readonly #assumptions: Node[] = [];
  readonly #statements: Node[];
  /** Each placeholder becomes a symbol of its own, so that the claim can be parsed around it. */
  readonly #fillings: Put[] = [];

  constructor(
    private readonly property: Property,
    private readonly form: StandardForm,
    private readonly written: Node,
  ) {
    this.#learn(form);
    this.#learn(shippedForms().find(({ entry }) => entry.name === form.entry.name) ?? form);
    const statements = clausesOf(property.given).filter((clause) => !this.#assume(clause));
    this.#statements = statements.map((clause) => this.#parse(clause));
  }

  #learn({ facts, assumptions }: StandardForm) {
    const isNew = (name: string) => !this.#traits.has(name) && !this.#traits.has(`${name}_`);
    this.#assumptions.push(...assumptions.filter((each) => isNew(freeVariables(each)[0]!)));
    for (const [name, traits] of facts.traits) if (!this.#traits.has(name)) this.#traits.set(name, traits);
  }

  #assume(clause: string) {
    const { declarations, conditions, faults } = readAssumed(clause, noMacros, 'It');
    if (faults.length > 0 || / = /.test(clause)) return false;
    this.#assumptions.push(...conditions);
    for (const each of declarations) {
      this.#declared.set(each.name, combined(each, this.#declared.get(each.name)));
      this.#traits.set(each.name, traitsDeclared(this.#declared.get(each.name)!));
    }
    return true;
  }

  #parse(latex: string): Node {
    let text = latex;
    for (let found; (found = innermostPlaceholder.exec(text));) {
      const value = this.#filling(found[1]!);
      const name = `\\Xi_{${100 + this.#fillings.length}}`;
      const kind = kindOf(standardize(value));
      if (kind === 'vector' || kind === 'matrix') this.#traits.set(name, traitsDeclared({ name, kind }));
      this.#fillings.push({ target: parseDeclared(name, new Map(), noMacros).tree, value });
      text = text.replace(found[0], () => `\\,\\left(${name}\\right)`);
    }
    const { tree, status, problem, conditions } = parseDeclared(text, this.#traits, noMacros);
    if (status !== 'understood' || conditions.length > 0) throw new Error(`${latex} is not understood: ${problem}`);
    return withPuts(this.#marked(tree), this.#fillings);
  }

  /** A matrix that stands alone in a value is read without traits, but lands among other factors. */
  #marked(node: Node): Node {
    const traits = node.op === 'symbol' && !node.traits ? this.#traits.get(node.name) : undefined;
    if (isOrdered(traits?.kind)) return withTraits(node, traits);
    return node.op === 'index' ? node : mapOperands(node, (arg) => this.#marked(arg));
  }

  #puts(text: string | undefined): Put[] {
    // A placeholder in a value has semicolons of its own.
    const clauses = text?.match(/(?:<<.*?>>|[^;])+/g) ?? [];
    return clauses.map((clause) => {
      const at = clause.indexOf(':=');
      if (at < 0) throw new Error(`"${clause}" has no :=`);
      return { target: this.#parse(clause.slice(0, at)), value: this.#parse(clause.slice(at + 2)) };
    });
  }

  #filling(placeholder: string): Node {
    const [, title, puts] = /^([^:]*)(?::(.*))?$/.exec(placeholder)!;
    const [, side, name, convention] = reference.exec(title!.trim())!;
    const isOwn = name === '' || name === 'this';
    const whole = isOwn ? this.written : this.#other(name === 'main' ? this.form.entry.name : name!, convention);
    if (side && whole.op !== 'relation') throw new Error(`<<${title}>> asks for a side of an expression`);
    const part = side ? whole.args.at(side === 'left' ? 0 : -1)! : whole;
    return withPuts(withPuts(part, this.#puts(puts)), isOwn ? this.#puts(this.property.put) : []);
  }

  #other(name: string, convention: string | undefined): Node {
    const other = shippedForms().find((form) => form.entry.name === name && form.convention === convention);
    if (!other) throw new Error(`there is no form "${name}"${convention ? ` "${convention}"` : ''}`);
    if (other.entry.name === this.form.entry.name && convention === this.form.convention) return this.written;
    this.#learn(other);
    return other.written;
  }

  /** Why the claim is not confirmed, if it is not. */
  failure(): string | undefined {
    const claim = overRanges(this.#parse(this.property.claim), this.#puts(this.property.over));
    const [first, ...others] = sidesToMatch(ungrouped(claim)).map((side) => standardize(side)) as [Node, ...Node[]];
    for (const other of others) {
      const { verdict, reason, guesses = [], counterexample } = this.#judge(first, other);
      if (verdict !== 'equivalent' || guesses.some((guess) => guess.includes('base 10')))
        return `${verdict}, ${reason ?? JSON.stringify(counterexample ?? guesses)}: ${printLatex(first)} and ${printLatex(other)}`;
    }
    return undefined;
  }

  #judge(a: Node, b: Node): Judgement {
    const names = new Set([a, b, ...this.#statements].flatMap(freeVariables));
    const assumptions = this.#assumptions.filter((each) => names.has(freeVariables(each)[0]!));
    const facts = { statements: this.#statements, traits: this.#traits };
    const unexplained = this.written !== this.form.written;
    return judge(a, b, { renaming: false, thorough: true, unexplained, assumptions, facts });
  }
}

/** Why a form, or an edited copy of it, does not have a property. Whatever evaluation cannot confirm is a failure. */
export function failureOf(property: Property, form: StandardForm, written = form.written): string | undefined {
  return new Trial(property, form, written).failure();
}
