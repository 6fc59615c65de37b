import type { Said } from './facts';

const tex = String.raw;

/** Words that describe a symbol, with the kind that they show and the properties that they give. */
export const describing: readonly (readonly [RegExp, Omit<Said, 'name'>])[] = (
  [
    [
      tex`i\.?i\.?d|independent,? (?:and )?identically distributed|independent cop(?:y|ies)`,
      undefined,
      'random',
      'independent',
      'identically distributed',
    ],
    [
      tex`independent(?:ly)?(?! variable| of (?:\$|time|position)|[^.;]*\b(?:given|conditional))(?<!conditionally independent)`,
      undefined,
      'random',
      'independent',
    ],
    ['random(?! walk)', undefined, 'random'],
    [
      'constants?(?! of)|fixed|deterministic|non-?random|time-independent|uniform(?! on| over|ly)',
      undefined,
      'constant',
    ],
    ['complex(?:-valued)?(?! conjugat)', undefined, 'complex'],
    ['real(?:-valued)?(?! line| part| axis)', undefined, 'real'],
    ['positive(?![ -](?:semi|def))', undefined, 'positive'],
    ['even(?! if| when| though)', undefined, 'even'],
    ['odd', undefined, 'odd'],
    ['(?<!-)symmetric', undefined, 'symmetric'],
    ['anti-?symmetric|skew(?:-symmetric)?(?!-h)', undefined, 'antisymmetric'],
    ['(?<!-)(?:hermitian|self-adjoint)|observables?', 'operator', 'hermitian'],
    ['(?:anti|skew)-?hermitian', 'operator', 'antihermitian'],
    ['unitar(?:y|ies)', 'operator', 'unitary'],
    ['orthonormal|orthogonal(?! to| vectors| states)', undefined, 'orthogonal'],
    ['rotations?(?! rate| angle| axis)', undefined, 'orthogonal', 'unit'],
    ['(?:semi-?)?definite|covariance matri(?:x|ces)', 'matrix', 'definite'],
    ['density (?:matrix|matrices|operators?)', 'operator', 'definite', 'unit', 'hermitian'],
    ['projectors?|projections?|idempotent', undefined, 'projector'],
    ['diagonal', undefined, 'diagonal'],
    ['(?<!strictly )upper[- ]triangular', 'matrix', 'upper triangular'],
    ['(?<!strictly )lower[- ]triangular', 'matrix', 'lower triangular'],
    ['nilpotent|strictly upper[- ]triangular', 'matrix', 'upper triangular', 'nilpotent'],
    ['strictly lower[- ]triangular', 'matrix', 'lower triangular', 'nilpotent'],
    [
      tex`var(?:y|ies) (?:from|in space|with (?:position|height|depth)|across|along|spatially)|(?:depends?|function) (?:on|of) (?:position|space|height|depth)|(?:position|space)-dependent|spatially (?:varying|variable)|non-?uniform|inhomogeneous|not (?:necessarily )?(?:constant|uniform)|variable(?= (?:coeff|dens|visc|diff|cond|mass))`,
      undefined,
      'varying',
    ],
    [
      'unit(?=(?: [a-z]+)? (?:vector|norm|length|direct|tangent|quaternion))|(?:length|norm) one|normali[sz]ed(?! to)',
      undefined,
      'unit',
    ],
    [
      '(?:row-)?stochastic(?= matri)|transition matrix|probability (?:density|vector|distribution|mass)|pdf|pmf',
      undefined,
      'stochastic',
    ],
    ['pauli', 'operator', 'pauli'],
    ['laplacian|laplace operator', undefined, 'special'],
    ['operators?(?! norm)', 'operator'],
    ['scalars?(?! field| potential| function| product)', 'number'],
  ] as const
).map(([words, kind, ...properties]) => [new RegExp(tex`\b(?:${words})\b`, 'g'), { kind, properties }]);

export const varyingInTime =
  /\b(?:(?:changes?|var(?:y|ies)|depends?) (?:smoothly )?(?:with|in|on) time|time-(?:dependent|varying)|functions? of time)\b/g;

/** What a symbol is said to be here holds no matter what value is drawn for it, so the formulas may rest on it. */
export const restricting =
  /\b(?:stationary|steady|conserv\w+|periodic|eigen\w+|holomorphic|analytic|martingale|brownian|wiener|involut\w+|circulant|incompressible|divergence-free|irrotational|harmonic(?= func|[.,;])|traceless|(?:un)?correlat\w+|disjoint|partitions?|(?:anti-?)?commut(?:es?|ing)|abelian|isotropic|homogeneous|normal(?:ly)?(?= dist| rand)|gaussian|(?:gamma|beta|exponential|uniform|geometric|bernoulli|cauchy|laplace|student|chi-squared?|weibull|dirichlet|multinomial|categorical|log-?normal|rayleigh|pareto|wishart|boltzmann|gibbs)(?:ly)?(?= (?:distribut|law|prior|random))|poisson(?! brack)|binomial(?! coeff)|markov|coherent|vanish\w*|neglect\w*|negligible|solution of|minimi[sz]\w+|maximi[sz]\w+|completeness|pure|keep\w*|retain\w*|discard\w*|drop(?:s|ped|ping)?\b|ignor\w+|leading order|(?:legendre|hermite|laguerre|chebyshev|airy|lambert|bessel|green['’]s) (?=func|poly|\$)|(?:is|are|be|denotes?|for) the (?:[\w-]+ ){1,3}(?<!(?:component|coefficient|entrie|element|mean|average|determinant|densit(?:y|ie)|size|dimension|number|order|value|coordinate|entropy)s? )of (?:the [\w ]+)?(?=\$))/g;
