/* eslint-disable @typescript-eslint/no-require-imports -- Most runs need no special function, and `import()` cannot be waited for here. */

const tex = String.raw;

type OfReal = (x: number) => number;

/** A function of known meaning. It is read, printed, computed and differentiated from its row alone. */
export interface KnownFunction {
  /** The words that name it, if its own name is not the only one. Empty if only a sign or a letter does. */
  readonly words?: string;
  /** Its value in terms of other rows, as LaTeX in `x`. */
  readonly is?: string;
  /** It is computed for complex numbers too. */
  readonly takesComplex?: true;
  /** Without `is`: its value in doubles, which is NaN outside its domain. */
  readonly value?: OfReal;
  /** With `value`: its derivative, as LaTeX in `x` and in its own value `y`. */
  readonly derivative?: string;
  /** The derivative in doubles, which scales error bounds. By default it is taken from a difference. */
  readonly slope?: OfReal;
}

function fromLibrary(load: () => OfReal): OfReal {
  let loaded: OfReal | undefined;
  return (x) => (loaded ??= load())(x);
}

const gamma = fromLibrary(() => require('@stdlib/math-base-special-gamma'));
const digamma = fromLibrary(() => require('@stdlib/math-base-special-digamma'));

/** A row with neither `is` nor `value` takes something other than one number, and has its meaning in `evaluate/`. */
const rows: Readonly<Record<string, KnownFunction>> = {
  exp: { value: Math.exp, derivative: 'y', slope: Math.exp },
  ln: { value: Math.log, derivative: '1/x', slope: (x) => 1 / x },
  log: {},
  lg: {},

  sin: { words: 'sin sen', value: Math.sin, derivative: tex`\cos x`, slope: Math.cos },
  cos: { value: Math.cos, derivative: tex`-\sin x`, slope: (x) => -Math.sin(x) },
  tan: { words: 'tan tg', is: tex`\frac{\sin x}{\cos x}`, takesComplex: true },
  cot: { words: 'cot ctg cotan', is: tex`\frac{\cos x}{\sin x}`, takesComplex: true },
  sec: { is: tex`\frac{1}{\cos x}`, takesComplex: true },
  csc: { words: 'csc cosec', is: tex`\frac{1}{\sin x}`, takesComplex: true },
  arcsin: {
    words: 'arcsin asin Arcsin arcsen',
    value: Math.asin,
    derivative: tex`\frac{1}{\sqrt{1 - x^2}}`,
    slope: (x) => 1 / Math.sqrt(1 - x * x),
  },
  arccos: { words: 'arccos acos Arccos', is: tex`0.5\pi - \arcsin x` },
  arctan: {
    words: 'arctan atan Arctan arctg',
    value: Math.atan,
    derivative: tex`\frac{1}{1 + x^2}`,
    slope: (x) => 1 / (1 + x * x),
  },
  atan2: { words: 'atan2 arctan2 Atan2 Arctan2 arctg2' },
  arccot: { words: 'arccot acot Arccot' },
  arcsec: { words: 'arcsec asec Arcsec', is: tex`\arccos(1/x)` },
  arccsc: { words: 'arccsc acsc Arccsc', is: tex`\arcsin(1/x)` },

  sinh: { words: 'sinh senh' },
  cosh: {},
  tanh: { is: tex`\frac{\sinh x}{\cosh x}`, takesComplex: true },
  coth: { is: tex`\frac{\cosh x}{\sinh x}`, takesComplex: true },
  sech: { is: tex`\frac{1}{\cosh x}`, takesComplex: true },
  csch: { is: tex`\frac{1}{\sinh x}`, takesComplex: true },
  arsinh: { words: 'arsinh asinh arcsinh', is: tex`\ln(x + \sqrt{x^2 + 1})` },
  arcosh: { words: 'arcosh acosh arccosh', is: tex`\ln(x + \sqrt{x^2 - 1})` },
  artanh: { words: 'artanh atanh arctanh', is: tex`0.5 \ln\frac{1 + x}{1 - x}` },
  arcoth: { words: 'arcoth acoth arccoth', is: tex`\artanh(1/x)` },
  arsech: { words: 'arsech asech arcsech', is: tex`\arcosh(1/x)` },
  arcsch: { words: 'arcsch acsch arccsch', is: tex`\arsinh(1/x)` },

  gamma: {
    words: '',
    value: gamma,
    derivative: tex`y \cdot \operatorname{digamma}(x)`,
    slope: (x) => gamma(x) * digamma(x),
  },
  factorial: { words: '', is: tex`\Gamma(x + 1)` },
  digamma: { value: digamma },
  zeta: { words: '', value: fromLibrary(() => require('@stdlib/math-base-special-riemann-zeta')) },
  erf: {
    value: fromLibrary(() => require('@stdlib/math-base-special-erf')),
    derivative: tex`\frac{2}{\sqrt\pi} \exp(-x^2)`,
  },
  erfc: {
    value: fromLibrary(() => require('@stdlib/math-base-special-erfc')),
    derivative: tex`-\frac{2}{\sqrt\pi} \exp(-x^2)`,
  },
  besselJzero: {
    value: fromLibrary(() => require('@stdlib/math-base-special-besselj0')),
    derivative: tex`-\operatorname{besselJone}(x)`,
  },
  besselJone: {
    value: fromLibrary(() => require('@stdlib/math-base-special-besselj1')),
    derivative: tex`\operatorname{besselJzero}(x) - y/x`,
  },

  abs: { derivative: 'x/y' },
  arg: {},
  floor: {},
  ceil: { is: tex`-\lfloor -x \rfloor` },
  sign: { words: 'sign sgn' },
  percent: { words: '', is: 'x/100', takesComplex: true },
  max: {},
  min: {},
  gcd: { words: 'gcd ggT' },
  lcm: { words: 'lcm kgV' },
  re: { words: 'Re' },
  im: { words: 'Im' },
  det: {},
  tr: { words: 'tr Tr trace' },
  grad: {},
  divergence: { words: 'div' },
  curl: { words: 'curl rot' },
  variance: { words: 'Var var' },
  covariance: { words: 'Cov cov' },
  probability: { words: 'Pr' },
};

export const knownFunctions: ReadonlyMap<string, KnownFunction> = new Map(Object.entries(rows));
