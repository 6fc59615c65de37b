/* eslint-disable @typescript-eslint/no-require-imports -- Few comparisons solve equations, and `import()` cannot be waited for here. */
import type * as linearAlgebra from 'ml-matrix';

/** Equations that repeat one another would leave no one step, were it not for this share of all squared slopes. */
const dampingFor = (squares: number): number => 1e-11 * squares + Number.MIN_VALUE;

/** The shortest step that changes some linear functions by given amounts. `slopes` has a row for each unknown. */
export function shortestSteps(slopes: number[][]): (changes: number[]) => number[] {
  // One equation is the usual case, and its step is along its gradient.
  if (slopes[0]!.length === 1) {
    const squares = slopes.reduce((sum, row) => sum + row[0]! * row[0]!, 0);
    return (changes) => slopes.map((row) => row[0]! * (changes[0]! / (squares + dampingFor(squares))));
  }
  const { CholeskyDecomposition, Matrix } = require('ml-matrix') as typeof linearAlgebra;
  const matrix = new Matrix(slopes);
  const normal = matrix.transpose().mmul(matrix);
  const damping = dampingFor(normal.trace());
  for (let i = 0; i < normal.rows; i++)
    for (let j = 0; j <= i; j++) normal.set(j, i, normal.get(i, j) + (i === j ? damping : 0));
  const factored = new CholeskyDecomposition(normal);
  return (changes) =>
    factored.isPositiveDefinite()
      ? matrix.mmul(factored.solve(Matrix.columnVector(changes))).to1DArray()
      : slopes.map(() => NaN);
}
