export const functionNames: Record<string, string> = {
  re: 'Re',
  im: 'Im',
  sign: 'sgn',
  variance: 'Var',
  covariance: 'Cov',
  probability: 'Pr',
};
export const vectorOperators: Record<string, string> = {
  grad: '\\nabla',
  divergence: '\\nabla\\cdot',
  curl: '\\nabla\\times',
  laplacian: '\\nabla^{2}',
};
export const binaryFunctions: Record<string, string> = { dot: '\\cdot', cross: '\\times', mod: '\\bmod' };
export const superscriptFunctions: Record<string, string> = {
  transpose: '\\top',
  adjoint: '\\dagger',
  degree: '\\circ',
};

export function keyFor(table: ReadonlyMap<string, string>, value: string): string | undefined {
  for (const [key, each] of table) if (each === value) return key;
  return undefined;
}
