const tex = String.raw;

/**
 * A package's command, as the plain LaTeX that it stands for. `#0` is its optional argument. It takes as many
 * arguments as it has templates for: the first always, the others when braces follow.
 */
export interface Shorthand {
  /** By number of arguments. */
  readonly templates: Readonly<Record<number, string>>;
}

function takes(count: number, ...templates: string[]): Shorthand {
  return { templates: Object.fromEntries(templates.map((template, i) => [count + i, template])) };
}

function derivative(d: string, ...more: string[]): Shorthand {
  return takes(1, tex`\frac{${d}^{#0}}{${d} #1^{#0}}`, tex`\frac{${d}^{#0} #1}{${d} #2^{#0}}`, ...more);
}

const physics: Record<string, Shorthand> = {
  'dv derivative odv': derivative(tex`\mathrm{d}`),
  'pdv partialderivative pderivative': derivative(tex`\partial`, tex`\frac{\partial^2 #1}{\partial #2 \partial #3}`),
  'fdv functionalderivative': takes(1, tex`\frac{\delta}{\delta #1}`, tex`\frac{\delta #1}{\delta #2}`),
  'dd differential': takes(0, tex`\mathrm{d}^{#0}`),
  'abs absolutevalue': takes(1, tex`\left|#1\right|`),
  norm: takes(1, tex`\left\|#1\right\|`),
  'eval evaluated': takes(1, tex`\left.#1\right|`),
  order: takes(1, tex`\mathcal{O}(#1)`),
  pqty: takes(1, '(#1)'),
  bqty: takes(1, '[#1]'),
  vqty: takes(1, tex`\left|#1\right|`),
  Bqty: takes(1, tex`\{#1\}`),
  'comm commutator': takes(2, '[#1,#2]'),
  'acomm anticommutator pb poissonbracket': takes(2, tex`\{#1,#2\}`),
  'vu vectorunit': takes(1, tex`\hat{\mathbf{#1}}`),
  'grad gradient': takes(0, tex`\nabla`),
  divergence: takes(0, tex`\nabla\cdot`),
  curl: takes(0, tex`\nabla\times`),
  laplacian: takes(0, tex`\nabla^2`),
  'mqty pmqty bmqty matrixquantity': takes(1, tex`\begin{pmatrix}#1\end{pmatrix}`),
  'vmqty mdet': takes(1, tex`\begin{vmatrix}#1\end{vmatrix}`),
  'qq qqtext': takes(1, tex`\quad\text{#1}\quad`),
  'qc qcomma': takes(0, tex`,\quad`),
  ...Object.fromEntries(
    ['and', 'or', 'if', 'for', 'since', 'then', 'otherwise'].map((word) => [
      `q${word}`,
      takes(0, tex`\quad\text{${word}}\quad`),
    ]),
  ),
};

const braket: Record<string, Shorthand> = {
  'ket Ket': takes(1, tex`\left|#1\right\rangle`),
  'bra Bra': takes(1, tex`\left\langle#1\right|`),
  'braket Braket ip innerproduct': takes(1, tex`\langle#1\rangle`, tex`\langle#1|#2\rangle`),
  'ketbra dyad outerproduct': takes(1, tex`\ket{#1}\bra{#1}`, tex`\ket{#1}\bra{#2}`),
  'expval ev expectationvalue': takes(1, tex`\langle#1\rangle`, tex`\bra{#2}#1\ket{#2}`),
  'mel matrixel matrixelement': takes(3, tex`\bra{#1}#2\ket{#3}`),
  'set Set': takes(1, tex`\{#1\}`),
};

const siunitx: Record<string, Shorthand> = {
  SI: takes(2, tex`\num{#1}\si{#2}`),
  ang: takes(1, tex`#1\degree`),
};

const amsmath: Record<string, Shorthand> = {
  splitfrac: takes(2, '#1 #2'),
  prescript: takes(3, '{}^{#1}_{#2}#3'),
  pmod: takes(1, tex`\quad(\bmod #1)`),
  varlimsup: takes(0, tex`\limsup`),
  varliminf: takes(0, tex`\liminf`),
  multicolumn: takes(3, '#3'),
  scaleto: takes(2, '#1'),
  textcircled: takes(1, tex`\bigcirc_{#1}`),
};

export const shorthands: ReadonlyMap<string, Shorthand> = new Map(
  Object.entries({ ...physics, ...braket, ...siunitx, ...amsmath }).flatMap(([names, shorthand]) =>
    names.split(' ').map((name) => [`\\${name}`, shorthand] as const),
  ),
);
