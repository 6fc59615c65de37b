import type { Span } from '../../tex/token';
import { isBreak, isInfixSign, isRelationSign, isSign, spanOf, splitAtoms, type Atom } from '../atoms/atom';
import { isUsually } from '../letters/conventions';
import { casesEnvironments, matrixEnvironments, rowEnvironments } from '../notation/layout';
import { conditionWords, otherwiseWords, phraseOf, withoutPunctuation } from '../notation/prose';
import type { Node } from '../tree';
import { blankAt, cover, type Cursor } from './cursor';
import { parseAtoms, parseStatement } from './expression';

export function isGrid(atom: Atom): boolean {
  return atom.kind === 'environment' && (matrixEnvironments.has(atom.text) || rowEnvironments.has(atom.text));
}

function rowsOf(environment: Atom): Atom[][] {
  const rows = splitAtoms(environment.content, (atom) => isBreak(atom, '\\\\'));
  return rows.filter((row) => row.some((atom) => atom.kind !== 'break'));
}

function cellsOf(row: readonly Atom[]): Atom[][] {
  return splitAtoms(row, (atom) => isBreak(atom, '&')).map(withoutPunctuation);
}

export function columnOf(entries: readonly Node[], span: Span): Node {
  const rows = entries.map((entry) => cover('row', '', [entry]));
  return cover('matrix', '', rows, span);
}

/** Text recognition sets n over k as an array, and nobody means a vector by those letters. */
function isBinomial(rows: readonly Node[]): boolean {
  if (rows.length !== 2 || rows.some(({ args }) => args.length !== 1)) return false;
  const [above, below] = rows.map(({ first }) => first) as [Node, Node];
  const isTotal = (node: Node): boolean => node.op === 'symbol' && isUsually(node.name, 'total');
  return isTotal(above.op === 'add' ? above.first : above) && isUsually((below.args[0] ?? below).name, 'chosen');
}

/** An array of one column may only break a long expression into rows, which then end or start with an operator. */
export function isBrokenExpression(environment: Atom): boolean {
  if (environment.text !== 'array' || environment.content.some((atom) => isBreak(atom, '&'))) return false;
  const rows = rowsOf(environment).map(withoutPunctuation);
  const joins = rows.slice(1).map((row, at) => {
    if (rows[at]!.length > 1 && isInfixSign(rows[at]!.at(-1))) return '+';
    return row.length > 1 && isInfixSign(row[0]) ? row[0]!.text : undefined;
  });
  return !isSign(rows[0]?.[0], '+') && joins.includes('+') && !joins.includes(undefined);
}

export function parseMatrix(cursor: Cursor, environment: Atom, span: Span, brackets: string): Node {
  const rows = rowsOf(environment).map((row) => {
    const place = spanOf(row);
    const parseCell = (cell: Atom[]): Node => {
      if (cell.length === 0) return blankAt(place.start);
      const isMark = cell.length === 1 && cell[0]!.kind === 'sign';
      return isMark ? cover('constant', cell[0]!.text, [], cell[0]) : parseAtoms(cell, cursor.parsing, place);
    };
    return cover('row', '', cellsOf(row).map(parseCell), place);
  });
  const isRound = brackets === '( )' || environment.text === 'pmatrix';
  if (isRound && isBinomial(rows)) return cover('function', 'binom', [rows[0]!.first, rows[1]!.first], span);
  const matrix = cover('matrix', '', rows, span);
  if (brackets === '| |') return cover('function', 'det', [matrix], span);
  return brackets === '\\| \\|' ? cover('function', 'norm', [matrix], span) : matrix;
}

/** A row's value and condition, which an ampersand, a wide space or a word such as "if" parts. */
function splitCase(row: readonly Atom[]): [Atom[], Atom[]] {
  const start = row.findIndex((atom) => atom.kind !== 'break');
  const isMark = (atom: Atom, i: number): boolean => {
    if (i <= start) return false;
    if (atom.kind === 'break') return !isRelationSign(row[i + 1]) && !isRelationSign(row[i - 1]);
    const phrase = phraseOf(atom);
    return conditionWords.has(phrase) || otherwiseWords.has(phrase);
  };
  const mark = row.findIndex(isMark);
  if (mark < 0) return [withoutPunctuation(row), []];
  let condition = withoutPunctuation(row.slice(mark));
  if (isSign(condition[0], ':') || conditionWords.has(phraseOf(condition[0])))
    condition = withoutPunctuation(condition.slice(1));
  const value = withoutPunctuation(row.slice(0, mark));
  return [
    value.length > 1 && phraseOf(value.at(-1)) === 'and' ? value.slice(0, -1) : value,
    condition.length === 1 && otherwiseWords.has(phraseOf(condition[0])) ? [] : condition,
  ];
}

export function parseCases(cursor: Cursor, environment: Atom, span: Span): Node {
  const rows = rowsOf(environment).map((row) => {
    const place = spanOf(row);
    const parts = splitCase(row).map((part) =>
      part.length > 0 ? parseStatement(part, cursor.parsing, place) : blankAt(place.end),
    );
    return cover('row', '', parts, place);
  });
  return cover('cases', '', rows, span);
}

export function parseEnvironment(cursor: Cursor, environment: Atom): Node {
  const span = { start: environment.start, end: environment.nucleusEnd };
  const name = environment.text;
  if (casesEnvironments.has(name)) return parseCases(cursor, environment, span);
  if (matrixEnvironments.has(name) || (name === 'array' && !isBrokenExpression(environment))) {
    return parseMatrix(cursor, environment, span, name[0] === 'v' ? '| |' : name[0] === 'V' ? '\\| \\|' : '');
  }
  if (rowEnvironments.has(name))
    return cover('group', '', [parseAtoms(environment.content, cursor.parsing, span)], span);
  cursor.complain(`the environment ${name} is not a formula`);
  return cover('fragment', name, [], span);
}
