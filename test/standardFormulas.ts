// A small project with standard formulas, for the tests of each front end.

const r = String.raw;

export const paper = r`\section{Model}
The likelihood is Gaussian:
\[ p(x \mid z) = \frac{1}{\sqrt{2\pi\sigma^2}} \exp\left(-\frac{(x - Wz)^2}{2\sigma^2}\right) \]
The rod obeys the heat equation
\[ u_t = \kappa u_{xx} \]
Around the star we have the Schwarzschild metric
\[ ds^2 = -(1 - 2M/r) dt^2 + (1 - 2M/r)^{-1} dr^2 + r^2 (d\theta^2 + \sin^2\theta \, d\phi^2) \]
With the background, Planck's law gives
\[ L = 3 y + \frac{2 h \nu^3}{c^2} \frac{1}{e^{h\nu/(k T_e)} - 1} \]
\section{Costs}
We pay
\[ C = \frac{(n + 1)^3 \ln(1 + q)}{7 + q^5} + \sqrt{q + 4} \]
and $MSE + 2$ more.
`;

export const toll = {
  name: 'toll of a bridge',
  aliases: ['bridge toll'],
  latex: r`\frac{a^3 \ln(1 + b)}{7 + b^5} + \sqrt{b + 4}`,
  symbols: { a: { is: 'number', role: 'span' }, b: { is: 'positive number' } },
};

export const withEntries = (...library: unknown[]) => ({ 'a.tex': paper, 'eqlens.json': JSON.stringify({ library }) });

export const factors = r`\section{The likelihood}
Given the factors $z$, each reading has Gaussian noise:
\[ p(x) = \frac{1}{\sigma\sqrt{2\pi}} e^{-(x - Wz)^2 / (2\sigma^2)} \]
`;
