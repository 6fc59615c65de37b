import { describe, expect, test } from 'vitest';
import { alarmsIn, lastClaim, repaired, slipped, sound } from './passages';

const r = String.raw;

/** Each passage has one place that is written «right|wrong». */
const passages: [string, string, string][] = [
  [
    'substituting a definition',
    'substituting',
    r`The energy is \begin{equation} E = \frac{p^2}{2m} + \frac{k q^2}{2}. \label{e} \end{equation}
      The momentum is \begin{equation} p = m \omega q. \label{p} \end{equation}
      Substituting \eqref{p} into \eqref{e} gives \[ E = \frac{(m \omega^2 «+|-» k) q^2}{2}. \]`,
  ],
  [
    'solving for a symbol',
    'solving',
    r`The lens obeys \begin{equation} \frac{1}{u} + \frac{1}{v} = \frac{2}{R}. \label{lens} \end{equation}
      Solving \eqref{lens} for $v$ gives \[ v = \frac{R u}{«2|3» u - R}. \]`,
  ],
  [
    'the roots of a quadratic',
    'solving',
    r`The exponents satisfy \begin{equation} m s^2 + b s + k = 0. \label{c} \end{equation}
      The roots of \eqref{c} are \[ s = \frac{-b \pm \sqrt{b^2 - «4|2» m k}}{2m}. \]`,
  ],
  [
    'eliminating between two equations',
    'solving|combining',
    r`The two masses obey \begin{align} m a &= T - m g, \label{one} \\ M a &= M g - T. \label{two} \end{align}
      Adding \eqref{one} and \eqref{two} gives \[ (M + m) a = (M «-|+» m) g. \]`,
  ],
  [
    'differentiating',
    'differentiating',
    r`The potential is \begin{equation} U = \frac{a}{r^{12}} - \frac{b}{r^6}. \label{u} \end{equation}
      Differentiating \eqref{u} gives \[ \frac{dU}{dr} = -\frac{12 a}{r^{13}} «+|-» \frac{6 b}{r^7}. \]`,
  ],
  [
    'integrating',
    'integrating|substituting',
    r`The density is \begin{equation} \rho(r) = a r^2 + b r. \label{rho} \end{equation}
      Integrating \eqref{rho} gives \[ \int_0^R \rho(r) \, dr = \frac{a R^3}{«3|2»} + \frac{b R^2}{2}. \]`,
  ],
  [
    'setting a derivative to zero',
    'setting a derivative to zero',
    r`The profit is \begin{equation} \Pi = (a - b q) q - c q. \label{profit} \end{equation}
      Maximizing \eqref{profit} gives \[ q^* = \frac{a - c}{«2|4» b}. \]`,
  ],
  [
    'putting a solution into its equation',
    'putting it in',
    r`The speed obeys \begin{equation} m \frac{dv}{dt} = m g - k v. \label{drag} \end{equation}
      The solution of \eqref{drag} is \[ v(t) = \frac{m g}{k} \left(1 - e^{«-|»k t / m}\right). \]`,
  ],
  [
    'putting a solution into its recurrence',
    'putting it in',
    r`The debt obeys \begin{equation} D_{n+1} = (1 + r) D_n - p. \label{debt} \end{equation}
      The solution of \eqref{debt} is \[ D_n = A (1 + r)^n «+|-» \frac{p}{r}. \]`,
  ],
  [
    'the steady state',
    'taking the steady state',
    r`The stock obeys \begin{equation} \frac{dN}{dt} = a - (b + c) N. \label{stock} \end{equation}
      In the steady state, \eqref{stock} gives \[ N = \frac{a}{b «+|-» c}. \]`,
  ],
  [
    'a special case',
    'taking a special case',
    r`The gain is \begin{equation} G = \frac{K}{(1 - u^2)^2 + u^2 / Q^2}. \label{gain} \end{equation}
      With $Q = 1/2$, \eqref{gain} becomes \[ G = \frac{K}{(1 «+|-» u^2)^2}. \]`,
  ],
  [
    'an expansion to a stated order',
    'expanding',
    r`The energy is \begin{equation} E = \frac{m c^2}{\sqrt{1 - v^2 / c^2}}. \label{rel} \end{equation}
      Expanding \eqref{rel} gives \[ E = m c^2 + \frac{m v^2}{2} + \frac{«3|2» m v^4}{8 c^2} + O(v^6). \]`,
  ],
  [
    'a limit',
    'taking a limit',
    r`The rate is \begin{equation} R = \frac{a b S + c}{K + 2 d S}. \label{rate} \end{equation}
      As $S \to \infty$, \eqref{rate} gives \[ R = \frac{a b}{«2|4» d}. \]`,
  ],
  [
    'rows that are joined by an arrow',
    'solving|substituting|combining',
    r`Balancing the forces, \begin{align*} \frac{G M m}{r^2} &= \frac{m v^2}{r} + m \omega^2 r \\
      \Rightarrow v^2 &= \frac{G M}{r} «-|+» \omega^2 r^2 \end{align*}`,
  ],
  [
    'matrices',
    'substituting',
    r`Let $A$, $C$ and $L$ be matrices. The error is \begin{equation} \mathbf e = \mathbf x - \mathbf z, \label{err} \end{equation}
      and its next value is \begin{equation} \mathbf d = A \mathbf x - A \mathbf z - L C (\mathbf x - \mathbf z). \label{next} \end{equation}
      Substituting \eqref{err} into \eqref{next} gives \[ \mathbf d = (A «-|+» L C) \mathbf e. \]`,
  ],
  [
    'fields',
    'substituting|differentiating',
    r`The flux is \begin{equation} \mathbf J = -D \nabla c, \label{flux} \end{equation}
      and mass is conserved: \begin{equation} \frac{\partial c}{\partial t} = -\nabla \cdot \mathbf J - k c. \label{mass} \end{equation}
      Substituting \eqref{flux} into \eqref{mass} gives \[ \frac{\partial c}{\partial t} = «|-» D \nabla^2 c - k c. \]`,
  ],
];

describe.each(passages)('%s', (_, move, text) => {
  test('the sound line is derived, and draws nothing', async () => {
    expect(await lastClaim(sound(text))).toMatchObject({ state: 'derived', move: expect.stringMatching(move) });
    expect(await alarmsIn(sound(text))).toEqual([]);
  });

  test('a slip is one finding at the later line, and its fix makes the line follow', async () => {
    const alarms = await alarmsIn(slipped(text));
    expect(alarms.map(({ line }) => line)).toEqual([text.split('\n').length]);
    expect(alarms[0].related.length).toBeGreaterThan(0);
    expect(await lastClaim(repaired(slipped(text), alarms[0]))).toMatchObject({ state: 'derived' });
  });
});

test('matrices in the wrong order do not follow, though numbers would', async () => {
  const text = r`Let $A$, $B$ and $P$ be matrices. We have \begin{equation} M = P (A + 2 B), \label{m} \end{equation}
    and \begin{equation} N = M A - P A^2. \label{n} \end{equation}
    Substituting \eqref{m} into \eqref{n} gives \[ N = 2 P «B A|A B». \]`;
  expect((await lastClaim(sound(text))).state).toBe('derived');
  expect(repaired(slipped(text), (await alarmsIn(slipped(text)))[0])).toBe(sound(text));
});
