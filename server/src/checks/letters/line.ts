// A formula as the row of glyphs that a reader sees. Whether brackets hold an argument or a factor makes no difference to it.

import { isUndefinedCommand } from '../../formula/commuting';
import type { Formula } from '../../formula/formula';
import { isInfix, scriptMarks } from '../../formula/notation/operators';
import { constants } from '../../formula/notation/symbols';
import { setOf } from '../../formula/notation/table';
import { labelledIn } from '../../formula/parts';
import { contains, isOp, signsOf, sizeOf, withName, type Node } from '../../formula/tree';
import { perText } from '../../query/perText';
import { query } from '../../query/query';
import { misfitLimits } from '../../settings/limits/misfits';

/** Where a letter stands. A "variable" is the one under a sum or a limit, or after a differential. */
export type Role = 'plain' | 'below' | 'above' | 'argument' | 'variable';

/** One letter at one place. */
export interface Mention {
  /** With its font and accents. */
  readonly letter: string;
  /** What it is filed under: with its label, or with `_` for any index or digit. */
  readonly name: string;
  /** The symbol that is this letter, or that has it in a label. */
  readonly node: Node;
  /** The same with its indices. */
  readonly whole: Node;
  /** In a label, how many letters like it come before it there. */
  readonly inLabel: number | undefined;
  readonly role: Role;
  /** The letter that has it as a script or an argument. */
  readonly bearer: Mention | undefined;
  readonly isBound: boolean;
  /** Its position among the glyphs, and the position after its subscript. */
  readonly at: number;
  end: number;
}

export interface Line {
  readonly glyphs: readonly string[];
  readonly mentions: readonly Mention[];
}

interface Place {
  readonly role: Role;
  readonly bearer: Mention | undefined;
  readonly bound: readonly string[];
}

const lettersOfFunctions = new Map([
  ['expectation', '\\mathbb{E}'],
  ['probability', '\\mathbb{P}'],
]);
const marks = setOf('transpose adjoint factorial');
const binders = setOf('series limit at integral bigOperator');
const letterPattern = /^(?:\\[a-z]+\{)*(?:[A-Za-z]|\\[A-Za-z]+)\}*$/;

/** A name as its letter and its label: `x` and `\mathrm{max}`. */
export function splitLabel(name: string): [letter: string, label?: string] {
  const at = name.endsWith('}') ? name.indexOf('_{') : -1;
  return at < 0 ? [name] : [name.slice(0, at), name.slice(at + 2, -1)];
}

/** The letters that a sum, limit, integral or bar runs over. Under a sum over a set, that may be any that stand there. */
export function variablesOfBinder(node: Node): string[] {
  if (!binders.has(node.op)) return [];
  const { variable } = node;
  const named = isOp(variable, 'relation', '\\in') ? variable.left : variable;
  return lineOf(named).mentions.flatMap(({ letter, role }) => (role === 'below' ? [] : letter));
}

interface Spelling {
  /** The Δ or δ before its letter. */
  readonly delta: string | undefined;
  readonly letter: string;
  readonly label: string | undefined;
  /** What it is filed under if it has an index, or digits for a label. */
  readonly family: string;
  readonly isNumbered: boolean;
}

const spellingOf = perText((name): Spelling => {
  const [written, label] = splitLabel(name);
  const [, delta, letter = written] = /^(\\[Dd]elta) ?(\\.+|[A-Za-z])$/.exec(written) ?? [];
  return { delta, letter, label, family: `${written}_`, isNumbered: /^[\d,]+$/.test(label ?? '') };
});

class Writer {
  readonly glyphs: string[] = [];
  readonly mentions: Mention[] = [];

  /** Gives the letter that the node is about, if there is one. */
  write(node: Node, place: Place): Mention | undefined {
    const { op, name, args } = node;
    if (op === 'symbol' || (op === 'constant' && /^\\(?:mathbb|nabla|partial)/.test(name)))
      return this.#symbol(node, node, place);
    if (op === 'index') return this.#indexed(node, place);
    if (op === 'call') {
      const bearer = this.write(node.callee, place);
      this.#enclosed('(', args.slice(1), ')', moved(place, inScript(place) ?? 'argument', bearer));
      return undefined;
    }
    if (op === 'pow' || isOp(node, 'operator', '^()')) {
      const bearer = this.write(node.base, place);
      const role = op === 'pow' && !bearer ? place.role : 'above';
      this.#enclosed(op === 'pow' ? '^' : '^(', [node.exponent], '}', moved(place, role, bearer));
      return bearer;
    }
    if (op === 'prime' || (op === 'function' && marks.has(name)) || (op === 'operator' && name[0] === '^')) {
      const bearer = this.write(node.operand, place);
      if (op === 'operator') this.#label('^', name.slice(2, -1), node, moved(place, 'above', bearer));
      else this.glyphs.push(op === 'prime' ? "'".repeat(Number(name)) : name);
      return bearer;
    }
    this.#other(node, place);
    return undefined;
  }

  #other(node: Node, place: Place): void {
    const { op, name, args } = node;
    const { glyphs } = this;
    switch (op) {
      case 'blank':
        return;
      case 'group':
        return this.#enclosed('(', args, ')', place);
      case 'div':
        return this.#enclosed('\\frac', args, '}', place);
      case 'add':
      case 'mul':
      case 'relation':
        return args.forEach((arg, i) => {
          if (i > 0 && op === 'relation') glyphs.push(signsOf(node)[i - 1]!);
          else if (i > 0 && op === 'add' && arg.op !== 'neg') glyphs.push('+');
          this.write(arg, place);
        });
      case 'differential':
        glyphs.push(name);
        return void this.write(node.operand, moved(place, 'variable', place.bearer));
      case 'neg':
        glyphs.push('-');
        return void this.write(node.operand, place);
      case 'derivative':
        this.#enclosed(name, [node.body], '/', place);
        // Newton's dot has a variable that is not written.
        for (const [i, arg] of args.entries())
          if (i > 0 && arg.end > arg.start) this.write(arg, moved(place, i % 2 ? 'variable' : 'plain', place.bearer));
        return;
      case 'series':
      case 'limit':
      case 'at':
      case 'integral':
      case 'bigOperator':
        return this.#binder(node, place);
      default: {
        const letter = op === 'function' && lettersOfFunctions.get(name);
        if (letter) this.#mention(letter, letter, node, node, place);
        else if (op !== 'list' || name) glyphs.push(name || op);
        if (op === 'list' && !name) this.#items(args, place);
        else if (args.length > 0)
          this.#enclosed('(', args, ')', name === 'd^' ? moved(place, 'variable', place.bearer) : place);
      }
    }
  }

  #binder(node: Node, place: Place): void {
    const bound = [...place.bound, ...variablesOfBinder(node)];
    const writeVariable = (): unknown => this.write(node.variable, { role: 'variable', bearer: undefined, bound });
    this.glyphs.push(node.name || node.op);
    if (isOp(node.variable, 'relation', '\\in')) {
      this.write(node.variable.left, { role: 'variable', bearer: undefined, bound });
      this.#enclosed('\\in', [node.variable.right], '}', { role: 'plain', bearer: undefined, bound: place.bound });
    } else if (node.op !== 'integral') writeVariable();
    this.#enclosed('_', node.args.slice(2), '}', { role: 'plain', bearer: undefined, bound: place.bound });
    this.write(node.body, { role: place.role, bearer: place.bearer, bound });
    if (node.op !== 'integral') return;
    this.glyphs.push('d');
    writeVariable();
  }

  #symbol(node: Node, whole: Node, place: Place): Mention {
    const { delta, letter, label, family, isNumbered } = spellingOf(node.name);
    if (delta) this.glyphs.push(delta);
    const mention = this.#mention(letter, whole !== node || isNumbered ? family : node.name, node, whole, place);
    if (label) this.#label('_', label, node, moved(place, 'below', mention));
    mention.end = this.glyphs.length;
    return mention;
  }

  #indexed(node: Node, place: Place): Mention | undefined {
    const { base } = node;
    const isLetter = base.op === 'symbol' || base.op === 'constant';
    const bearer = isLetter ? this.#symbol(base, node, place) : this.write(base, place);
    this.glyphs.push('_');
    for (const index of node.args.slice(1)) this.write(index, moved(place, 'below', bearer));
    this.glyphs.push('}');
    if (isLetter) bearer!.end = this.glyphs.length;
    return bearer;
  }

  #label(mark: string, label: string, node: Node, place: Place): void {
    const indices = mark === '_' ? labelledIn(node)?.marks.map(({ name }) => name) : undefined;
    const pieces = indices ?? label.match(/(?:\\[a-z]+\{)+[^{}]*\}+|\\[A-Za-z]+|[^\s,{}]/g) ?? [];
    this.glyphs.push(mark);
    pieces.forEach((piece, at) => {
      if (!letterPattern.test(piece)) return void this.glyphs.push(piece);
      this.#mention(piece, piece, node, node, place, pieces.slice(0, at).filter((each) => each === piece).length);
    });
    this.glyphs.push('}');
  }

  #mention(letter: string, name: string, node: Node, whole: Node, place: Place, inLabel?: number): Mention {
    const { role, bearer, bound } = place;
    const at = this.glyphs.push(letter) - 1;
    const mention = {
      letter,
      name,
      node,
      whole,
      inLabel,
      role,
      bearer,
      isBound: bound.includes(letter),
      at,
      end: at + 1,
    };
    this.mentions.push(mention);
    return mention;
  }

  #enclosed(opener: string, items: readonly Node[], closer: string, place: Place): void {
    this.glyphs.push(opener);
    this.#items(items, place);
    this.glyphs.push(closer);
  }

  #items(items: readonly Node[], place: Place): void {
    items.forEach((item, i) => {
      if (i > 0) this.glyphs.push(',');
      this.write(item, place);
    });
  }
}

function moved({ bound }: Place, role: Role, bearer: Mention | undefined): Place {
  return { role, bearer, bound };
}

function inScript({ role }: Place): Role | undefined {
  return role === 'below' ? role : undefined;
}

/** Of some trees in a row. A letter is bound only by what stands in them. */
export function lineOf(...trees: readonly Node[]): Line {
  const writer = new Writer();
  trees.forEach((tree, i) => {
    if (i > 0) writer.glyphs.push(';');
    writer.write(tree, { role: 'plain', bearer: undefined, bound: [] });
  });
  return { glyphs: writer.glyphs.slice(), mentions: writer.mentions.slice() };
}

/** With its side conditions. */
export const lineOfFormula = query(({ tree, conditions }: Formula): Line => lineOf(tree, ...conditions));

/** A command that is not defined may print anything, so a formula that has one was not read whole. Nor is a huge one gone through. */
export const isReadWhole = query(
  ({ status, tree }: Formula): boolean =>
    status === 'understood' && sizeOf(tree) <= misfitLimits.formulaSize && !hasUndefinedCommand(tree),
);

const bareCommandsIn = perText((name): readonly string[] => name.match(/\\[A-Za-z]+(?![A-Za-z{])/g) ?? []);

export function hasUndefinedCommand(tree: Node): boolean {
  const isUndefined = (node: Node): boolean =>
    node.op === 'symbol' &&
    node.name.length > 1 &&
    bareCommandsIn(node.name).some(
      (command) =>
        isUndefinedCommand(withName(node, command)) &&
        !constants.has(command) &&
        !isInfix(command) &&
        !scriptMarks.has(command),
    );
  return contains(tree, isUndefined);
}
