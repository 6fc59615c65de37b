import { perText } from '../../query/perText';

const tex = String.raw;

/** A named distribution. Its formulas are in x and in its parameters. */
export interface Law {
  /** The words or letters that name it, in any font. */
  readonly names: RegExp;
  /** Each with the values that it may take. */
  readonly parameters: readonly (readonly [letter: string, range: 'real' | 'positive' | 'fraction' | 'count'])[];
  readonly density: string;
  readonly support: readonly [from: string, to: string];
  readonly isDiscrete?: true;
  /** Where books differ, which way it is taken. */
  readonly convention?: string;
}

const line = [tex`-\infty`, tex`\infty`] as const;
const halfLine = ['0', tex`\infty`] as const;

export const laws: Readonly<Record<string, Law>> = {
  normal: {
    names: /^(?:N|normal|gaussian)$/i,
    parameters: [
      ['m', 'real'],
      ['v', 'positive'],
    ],
    density: tex`\frac{\exp(-\frac{(x - m)^2}{2v})}{\sqrt{2\pi v}}`,
    support: line,
  },
  laplace: {
    names: /^laplace$/i,
    parameters: [
      ['m', 'real'],
      ['b', 'positive'],
    ],
    density: tex`\frac{\exp(-|x - m|/b)}{2b}`,
    support: line,
  },
  exponential: {
    names: /^(?:Exp|[Ee]xponential|Expo)$/,
    parameters: [['r', 'positive']],
    density: tex`r \cdot \exp(-rx)`,
    support: halfLine,
    convention: 'an exponential distribution is given by its rate',
  },
  gamma: {
    names: /^(?:Gamma|Gam|Ga)$/,
    parameters: [
      ['a', 'positive'],
      ['r', 'positive'],
    ],
    density: tex`\frac{r^a x^{a - 1} \cdot \exp(-rx)}{\Gamma(a)}`,
    support: halfLine,
    convention: 'a gamma distribution is given by its shape and rate',
  },
  'chi-squared': {
    names: /^ChiSq(?:uared)?$/,
    parameters: [['k', 'count']],
    density: tex`\frac{x^{k/2 - 1} \cdot \exp(-x/2)}{2^{k/2} \cdot \Gamma(k/2)}`,
    support: halfLine,
  },
  beta: {
    names: /^Beta$/,
    parameters: [
      ['a', 'positive'],
      ['b', 'positive'],
    ],
    density: tex`\frac{\Gamma(a + b)}{\Gamma(a) \cdot \Gamma(b)} \cdot x^{a - 1} \cdot (1 - x)^{b - 1}`,
    support: ['0', '1'],
  },
  uniform: {
    names: /^(?:U|[Uu]nif(?:orm)?)$/,
    parameters: [
      ['a', 'real'],
      ['b', 'real'],
    ],
    density: tex`\frac{1}{b - a}`,
    support: ['a', 'b'],
  },
  bernoulli: {
    names: /^Ber(?:n|noulli)?$/,
    parameters: [['p', 'fraction']],
    density: tex`p^x \cdot (1 - p)^{1 - x}`,
    support: ['0', '1'],
    isDiscrete: true,
  },
  binomial: {
    names: /^Bin(?:om|omial)?$/,
    parameters: [
      ['n', 'count'],
      ['p', 'fraction'],
    ],
    density: tex`\binom{n}{x} \cdot p^x \cdot (1 - p)^{n - x}`,
    support: ['0', 'n'],
    isDiscrete: true,
  },
  poisson: {
    names: /^Po(?:i|is|iss|isson)?$/,
    parameters: [['r', 'positive']],
    density: tex`\frac{r^x \cdot \exp(-r)}{x!}`,
    support: halfLine,
    isDiscrete: true,
  },
  geometric: {
    names: /^Geo(?:m|metric)?$/,
    parameters: [['p', 'fraction']],
    density: tex`p \cdot (1 - p)^{x - 1}`,
    support: ['1', tex`\infty`],
    isDiscrete: true,
    convention: 'a geometric distribution starts at 1',
  },
};

/** The key of the law that a symbol names, if it names one. */
export const lawNamed = perText((symbol): string | undefined => {
  const word = /^[NU]$/.test(symbol) ? symbol : /^\\math(?:cal|rm|sf|scr)\{(\w+)\}$/.exec(symbol)?.[1];
  return word && word !== 'n' ? Object.keys(laws).find((name) => laws[name]!.names.test(word)) : undefined;
});
