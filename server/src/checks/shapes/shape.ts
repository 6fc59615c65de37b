import { tidy } from '../letters/retyping';

/** A size in clean LaTeX. "1" is a single row or column, "many" is more than that, and undefined may be anything. */
export type Size = string | undefined;

export interface Shape {
  readonly rows: Size;
  readonly columns: Size;
}

export const many = 'many';
export const scalar: Shape = { rows: '1', columns: '1' };
export const anyShape: Shape = { rows: undefined, columns: undefined };
export const someVector: Shape = { rows: many, columns: '1' };

export function isScalar({ rows, columns }: Shape): boolean {
  return rows === '1' && columns === '1';
}

/** Whether it surely has more than one entry. */
export function isWide({ rows, columns }: Shape): boolean {
  return (rows ?? '1') !== '1' || (columns ?? '1') !== '1';
}

export function isVector({ rows, columns }: Shape): boolean {
  return isWide({ rows, columns }) && (rows === '1' || columns === '1');
}

export function isNamed(size: Size): size is string {
  return size !== undefined && size !== many && size !== '1';
}

export function transposed({ rows, columns }: Shape): Shape {
  return { rows: columns, columns: rows };
}

/** From `m \times n`, or from `n` for a column. */
export function shapeFrom(written: string): Shape | undefined {
  const [rows, columns = '1', more] = written.split('\\times').map((size) => size.trim());
  return more === undefined ? { rows, columns } : undefined;
}

/** All that two shapes say, if they are the same. */
export function joined(a: Shape, b: Shape): Shape {
  const better = (x: Size, y: Size): Size => (x === undefined || (x === many && isNamed(y)) ? y : x);
  return { rows: better(a.rows, b.rows), columns: better(a.columns, b.columns) };
}

export function shapeInWords(shape: Shape): string {
  const { rows, columns } = shape;
  if (isScalar(shape)) return 'a number';
  if (isNamed(rows) || isNamed(columns))
    return [rows, columns].map((size) => (size === undefined || size === many ? '?' : tidy(size))).join(' × ');
  return columns === '1' ? 'a column vector' : rows === '1' ? 'a row vector' : 'a matrix';
}
