import { formulaLimits } from '../settings/limits/formula';
import { expand } from '../tex/expand';
import { noMacros, type Macros } from '../tex/macros';
import type { Span, Token } from '../tex/token';
import { hasScripts, isRelationSign, isSign, spanOf, type Atom } from './atoms/atom';
import { readAtoms, type RegionNotes, type Remark } from './atoms/reader';
import { noMathematics, type Formula } from './formula';
import { noSymbols, type Symbols } from './letters/traits';
import { LimitExceeded } from './limitExceeded';
import { withoutPunctuation } from './notation/prose';
import { cover, Parsing } from './parse/cursor';
import { parseStatement } from './parse/expression';
import { joinSpans, widened, withWholeSpans } from './spans';
import { standardize } from './standardize';
import { splitStatements, type Statement } from './statements/split';
import { makeNode, type Node } from './tree';

export interface ParseOptions {
  /** The display environment whose body the tokens are. */
  readonly environment?: string;
  readonly symbols?: Symbols;
}

const none: readonly Node[] = [];

function isDeeperThan(tree: Node, levels: number): boolean {
  if (tree.size <= levels) return false;
  if (levels === 0) return true;
  for (const arg of tree.args) if (isDeeperThan(arg, levels - 1)) return true;
  return false;
}

/** What all the statements of a region are read with. */
interface Setting {
  readonly symbols: Symbols;
  readonly wholes: readonly Span[];
}

function parse(atoms: readonly Atom[], { symbols, wholes }: Setting): { tree: Node; problem: string | undefined } {
  const span = spanOf(atoms);
  // The prose names a sign or a bracket on its own, as in "the $\le$ above".
  if (atoms.length === 1 && atoms[0]!.kind === 'sign' && !hasScripts(atoms[0]!))
    return { tree: makeNode('constant', atoms[0]!.text, undefined, span), problem: undefined };
  const parsing = new Parsing(atoms, symbols);
  const tree = parseStatement(atoms, parsing, span);
  if (isDeeperThan(tree, formulaLimits.depth)) throw new LimitExceeded('depth');
  return { tree: wholes.length > 0 ? withWholeSpans(tree, wholes) : tree, problem: parsing.problem };
}

/** A modulus is the operator "\bmod" with one operand. */
function parseCondition(written: readonly Atom[], setting: Setting): Node[] {
  const atoms = withoutPunctuation(written);
  if (atoms.length === 0) return [];
  const modulusStart = atoms.findIndex((atom) => !isSign(atom, '\\bmod'));
  return [
    modulusStart > 0
      ? cover('operator', '\\bmod', [parse(atoms.slice(modulusStart), setting).tree], spanOf(atoms))
      : parse(atoms, setting).tree,
  ];
}

function formulaOf(statement: Statement, setting: Setting): Formula {
  const atoms = withoutPunctuation(statement.atoms);
  const { tree, problem } = parse(atoms, setting);
  const conditions =
    statement.conditions.length > 0 ? statement.conditions.flatMap((each) => parseCondition(each, setting)) : none;
  const written = widened(spanOf(atoms), setting.wholes);
  const formula: Formula = {
    start: Math.min(tree.start, written.start, atoms[0]!.opens?.start ?? Infinity),
    end: Math.max(tree.end, written.end, atoms.at(-1)!.closes?.end ?? 0),
    tree,
    standardized: standardize(tree),
    status: problem ? 'partial' : 'understood',
    conditions,
  };
  if (problem) Object.assign(formula, { problem });
  return statement.connective ? Object.assign(formula, { connective: statement.connective }) : formula;
}

function withinLimits(statement: Statement, setting: Setting): Formula {
  try {
    return formulaOf(statement, setting);
  } catch (error) {
    if (error instanceof LimitExceeded) return unread(spanOf(statement.atoms), error.message);
    throw error;
  }
}

export function unread(span: Span, problem: string): Formula {
  const tree = makeNode('fragment', '', undefined, span);
  return { start: span.start, end: span.end, tree, standardized: tree, status: 'failed', problem, conditions: [] };
}

/** Gives each label and problem to the formula that it lies in or follows. A `\label` outranks a `\tag`. */
function withNotes(formulas: Formula[], notes: RegionNotes): Formula[] {
  if (notes.labels.length + notes.tags.length + notes.problems.length + notes.unexpanded.length === 0) return formulas;
  const owner = ({ start }: Remark): number => {
    const inside = formulas.findLastIndex((formula) => formula.start <= start && start < formula.end);
    return inside >= 0
      ? inside
      : Math.max(
          0,
          formulas.findLastIndex((formula) => formula.start <= start),
        );
  };
  for (const remark of [...notes.labels, ...notes.tags]) {
    const at = owner(remark);
    if (!formulas[at]!.label) Object.assign(formulas[at]!, { label: remark.text });
  }
  for (const remark of [...notes.unexpanded, ...notes.problems].reverse()) {
    const formula = formulas[owner(remark)]!;
    if (formula.status !== 'failed') Object.assign(formula, { status: 'partial', problem: remark.text });
  }
  for (const remark of notes.unexpanded) Object.assign(formulas[owner(remark)]!, { isUnexpanded: true });
  return formulas;
}

function isVisible(token: Token): boolean {
  return token.kind !== 'space';
}

function read(tokens: readonly Token[], symbols: Symbols, split: (atoms: Atom[]) => Statement[]): Formula[] {
  const first = tokens.find(isVisible);
  if (!first) return [];
  const span = joinSpans(first, tokens.findLast(isVisible)!);
  try {
    const { atoms, notes } = readAtoms(tokens);
    const formulas = split(atoms).map((statement) => withinLimits(statement, { symbols, wholes: notes.wholes }));
    return formulas.length > 0 ? withNotes(formulas, notes) : [unread(span, noMathematics)];
  } catch (error) {
    if (error instanceof LimitExceeded) return [unread(span, error.message)];
    throw error;
  }
}

/** The statements of a region, from its expanded tokens. Anything but blanks gives at least one. */
export function readFormulas(tokens: readonly Token[], options: ParseOptions = {}): Formula[] {
  return read(tokens, options.symbols ?? noSymbols, (atoms) => splitStatements(atoms, options.environment));
}

/** Without a relation there are no statements for a wide space to part. */
function splitTyped(atoms: Atom[]): Statement[] {
  const isExpression =
    !atoms.some((atom) => isRelationSign(atom) || atom.kind === 'environment') && withoutPunctuation(atoms).length > 0;
  return isExpression ? [{ atoms, conditions: [], connective: undefined }] : splitStatements(atoms, undefined);
}

const connectiveSigns: Record<string, string> = {
  or: '\\lor',
  '\\implies': '\\implies',
  '\\impliedby': '\\impliedby',
  '\\iff': '\\iff',
};

function joinFormulas(formulas: readonly Formula[]): Formula {
  const [first, ...rest] = formulas as [Formula, ...Formula[]];
  if (rest.length === 0) return first;
  const failed = formulas.find((formula) => formula.status === 'failed');
  if (failed) return failed;
  const signs = new Set(rest.map((formula) => connectiveSigns[formula.connective ?? ''] ?? '\\land'));
  const trees = formulas.map((formula) => formula.tree);
  const tree = signs.size === 1 ? cover('operator', [...signs][0]!, trees) : cover('list', '', trees);
  const problem =
    formulas.find((formula) => formula.problem)?.problem ??
    (signs.size > 1 ? 'these are several statements' : undefined);
  return {
    start: tree.start,
    end: tree.end,
    tree,
    standardized: standardize(tree),
    status: problem ? 'partial' : 'understood',
    ...(problem && { problem }),
    conditions: formulas.flatMap((formula) => formula.conditions),
  };
}

/** Typed text as one formula: several statements are joined by their connective. It never throws. */
export function parseFormula(latex: string, macros: Macros = noMacros, symbols: Symbols = noSymbols): Formula {
  const span = { start: 0, end: latex.length };
  const { tokens, problem } = expand(latex, macros);
  if (problem) return unread(span, problem);
  const formulas = read(tokens, symbols, splitTyped);
  return formulas.length > 0 ? joinFormulas(formulas) : unread(span, noMathematics);
}
