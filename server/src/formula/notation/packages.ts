import { entries } from './table';

const tex = String.raw;

/**
 * A package's command, as the plain LaTeX that it stands for. `^{#0}` is its optional order. It takes as many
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

function standsFor(meanings: Record<string, string>): Record<string, Shorthand> {
  return Object.fromEntries(Object.entries(meanings).map(([names, meaning]) => [names, takes(0, meaning)]));
}

const quadWords = entries(`if then else otherwise unless given using assume since let for all even odd integer and or
  as in`);

/** The commands that take delimited arguments, or that other packages also have, are in atoms/physics.ts. */
const physics: Record<string, Shorthand> = {
  'dv derivative odv': derivative(tex`\mathrm{d}`),
  'pdv partialderivative pderivative': derivative(tex`\partial`, tex`\frac{\partial^2 #1}{\partial #2 \partial #3}`),
  'fdv fderivative functionalderivative': derivative(tex`\delta`),
  'dd differential': takes(0, tex`\mathrm{d}^{#0}`),
  variation: takes(0, tex`\delta^{#0}`),
  'abs absolutevalue': takes(1, tex`\left|#1\right|`),
  norm: takes(1, tex`\left\|#1\right\|`),
  order: takes(1, tex`\mathcal{O}(#1)`),
  pqty: takes(1, '(#1)'),
  bqty: takes(1, '[#1]'),
  vqty: takes(1, tex`\left|#1\right|`),
  Bqty: takes(1, tex`\{#1\}`),
  'comm commutator': takes(2, '[#1,#2]'),
  'acomm acommutator anticommutator pb poissonbracket': takes(2, tex`\{#1,#2\}`),
  'vu vectorunit': takes(1, tex`\hat{\mathbf{#1}}`),
  'pmqty Pmqty bmqty spmqty sPmqty sbmqty': takes(1, tex`\begin{pmatrix}#1\end{pmatrix}`),
  'vmqty svmqty mdet smdet matrixdeterminant smallmatrixdeterminant': takes(1, tex`\begin{vmatrix}#1\end{vmatrix}`),
  'ip innerproduct': takes(1, tex`\langle#1|#1\rangle`, tex`\langle#1|#2\rangle`),
  'ketbra dyad outerproduct': takes(1, tex`\ket{#1}\bra{#1}`, tex`\ket{#1}\bra{#2}`),
  'expval ev expectationvalue': takes(1, tex`\langle#1\rangle`, tex`\bra{#2}#1\ket{#2}`),
  vev: takes(1, tex`\bra{0}#1\ket{0}`),
  'mel matrixel matrixelement': takes(3, tex`\bra{#1}#2\ket{#3}`),
  'qq qqtext': takes(1, tex`\quad\text{#1}\quad`),
  ...standsFor({
    'grad gradient vnabla': tex`\nabla`,
    divergence: tex`\nabla\cdot`,
    curl: tex`\nabla\times`,
    laplacian: tex`\nabla^2`,
    diffd: tex`\mathrm{d}`,
    ordersymbol: tex`\mathcal{O}`,
    varE: tex`\mathcal{E}`,
    principalvalue: tex`\mathcal{P}`,
    PV: tex`\mathrm{P.V.}`,
    paulixmatrix: tex`0&1\\1&0`,
    pauliymatrix: tex`0&-i\\i&0`,
    paulizmatrix: tex`1&0\\0&-1`,
    'qc qcomma': tex`,\quad`,
    qcc: tex`\quad\text{c.c.}\quad`,
    ...Object.fromEntries(quadWords.map((word) => [`q${word}`, tex`\quad\text{${word}}\quad`])),
    ...Object.fromEntries(
      entries(`sine:sin cosine:cos tangent:tan cosecant:csc secant:sec cotangent:cot arcsine:arcsin arccosine:arccos
        arctangent:arctan arccosecant:arccsc arcsecant:arcsec arccotangent:arccot asine:asin acosine:acos atangent:atan
        acosecant:acsc asecant:asec acotangent:acot hypsine:sinh hypcosine:cosh hyptangent:tanh hypcosecant:csch
        hypsecant:sech hypcotangent:coth exponential:exp logarithm:log naturallogarithm:ln determinant:det
        Probability:Pr Trace:Tr Residue:Res imaginary:Im`).map(
        (entry) => entry.replace(':', ':\\').split(':') as [string, string],
      ),
    ),
  }),
};

const braket: Record<string, Shorthand> = {
  'ket Ket': takes(1, tex`\left|#1\right\rangle`),
  'bra Bra': takes(1, tex`\left\langle#1\right|`),
  'braket Braket': takes(1, tex`\langle#1\rangle`, tex`\langle#1|#2\rangle`),
  'set Set': takes(1, tex`\{#1\}`),
};

const amsmath: Record<string, Shorthand> = {
  'splitfrac splitdfrac': takes(2, '#1 #2'),
  prescript: takes(3, '{}^{#1}_{#2}#3'),
  'pmod pod': takes(1, tex`\quad(\bmod #1)`),
  varlimsup: takes(0, tex`\limsup`),
  varliminf: takes(0, tex`\liminf`),
  varinjlim: takes(0, tex`\injlim`),
  varprojlim: takes(0, tex`\projlim`),
  Dot: takes(1, tex`\dot{#1}`),
  Ddot: takes(1, tex`\ddot{#1}`),
  sideset: takes(3, '{}#1#3#2'),
  overunderset: takes(3, tex`\overset{#1}{\underset{#2}{#3}}`),
  hdotsfor: takes(1, tex`\dots`),
  'vdotswithin shortvdotswithin': takes(1, tex`\vdots`),
  mathmakebox: takes(1, '{#1}'),
  centernot: takes(0, tex`\not`),
  textsubscript: takes(1, tex`_{\text{#1}}`),
  textsuperscript: takes(1, tex`^{\text{#1}}`),
  multicolumn: takes(3, '#3'),
  scaleto: takes(2, '#1'),
  textcircled: takes(1, tex`\bigcirc_{#1}`),
};

const plainTex: Record<string, Shorthand> = {
  ...Object.fromEntries(entries('matrix pmatrix').map((name) => [name, takes(1, tex`\begin{${name}}#1\end{${name}}`)])),
  cases: takes(1, tex`\begin{cases*}#1\end{cases*}`),
  'eqalign displaylines': takes(1, tex`\begin{aligned}#1\end{aligned}`),
  // The well-known recipe for a barred integral sign.
  Xint: takes(1, tex`\fint`),
  skew: takes(3, '#2{#3}'),
  sb: takes(1, '_{#1}'),
  sp: takes(1, '^{#1}'),
};

export const shorthands: ReadonlyMap<string, Shorthand> = new Map(
  Object.entries({ ...physics, ...braket, ...amsmath, ...plainTex }).flatMap(([names, shorthand]) =>
    names.split(' ').map((name) => [`\\${name}`, shorthand] as const),
  ),
);
