import { boundVariable, isInScope } from '../formula/binding';
import { kindOf } from '../formula/kinds';
import { commutative } from '../formula/notation/operators';
import type { Node, Op } from '../formula/tree';
import { isVariable } from './vocabulary';

/** One letter in one scope: the x of a definite integral is not the x outside it. */
export interface Variable {
  readonly rows: Row[];
  readonly isBound: boolean;
  /** Its value at the point being evaluated. */
  value: number;
}

/** A node in its place. Equal subtrees may share a `Node`, but never a row. */
export interface Row {
  readonly node: Node;
  readonly index: number;
  readonly parent: Row | undefined;
  readonly children: Row[];
  /** The paper's level and its number within the level (section 3.1.2). */
  readonly level: number;
  readonly number: number;
  /** What it is to its parent, such as an exponent. Operands that may change places have the same role. */
  readonly role: number;
  variable: Variable | undefined;
}

export interface Layout {
  /** In breadth-first order. */
  readonly rows: readonly Row[];
  /** In reading order. */
  readonly variables: readonly Variable[];
}

const rootRole = 0;
const unorderedRole = 1;
const positions = 4;
const opsWithOwnRoles: readonly Op[] = ['mul', 'div', 'pow', 'root', 'call', 'index', 'function', 'relation'];

export const roleCount = unorderedRole + 1 + (opsWithOwnRoles.length + 1) * positions;

function roleAt(op: Op, position: number): number {
  return unorderedRole + 1 + (opsWithOwnRoles.indexOf(op) + 1) * positions + Math.min(position, positions - 1);
}

function isUnordered({ op, name }: Node): boolean {
  if (op === 'relation') return name === '=' || name === '\\ne';
  return op === 'add' || (op === 'operator' && commutative.has(name));
}

function rolesUnder(node: Node): number[] {
  if (isUnordered(node)) return node.args.map(() => unorderedRole);
  if (node.op !== 'mul') return node.args.map((_, position) => roleAt(node.op, position));
  let position = 0;
  return node.args.map((factor) => (kindOf(factor) === 'scalar' ? unorderedRole : roleAt('mul', position++)));
}

function rowsOf(tree: Node): Row[] {
  const rows: Row[] = [];
  const append = (node: Node, parent: Row | undefined, role: number): void => {
    const level = parent ? parent.level + 1 : 0;
    const last = rows.at(-1);
    const number = last?.level === level ? last.number + 1 : 0;
    const row = { node, index: rows.length, parent, children: [], level, number, role, variable: undefined };
    rows.push(row);
    parent?.children.push(row);
  };
  append(tree, undefined, rootRole);
  for (const row of rows) {
    if (row.node.args.length === 0) continue;
    const roles = rolesUnder(row.node);
    row.node.args.forEach((operand, i) => append(operand, row, roles[i]!));
  }
  return rows;
}

function linkVariables(root: Row): Variable[] {
  const variables: Variable[] = [];
  const free = new Map<string, Variable>();
  const declare = (name: string, scope: Map<string, Variable>): Variable => {
    const variable = { rows: [], isBound: scope !== free, value: 0 };
    variables.push(variable);
    scope.set(name, variable);
    return variable;
  };
  const visit = (row: Row, bound: Map<string, Variable>): void => {
    const { node } = row;
    if (isVariable(node)) {
      row.variable = bound.get(node.name) ?? free.get(node.name) ?? declare(node.name, free);
      row.variable.rows.push(row);
    }
    const name = boundVariable(node);
    const inner = name === undefined ? bound : new Map(bound);
    if (name !== undefined) declare(name, inner);
    row.children.forEach((child, i) => visit(child, isInScope(i) ? inner : bound));
  };
  visit(root, new Map());
  return variables;
}

export function layoutOf(tree: Node): Layout {
  const rows = rowsOf(tree);
  return { rows, variables: linkVariables(rows[0]!) };
}
