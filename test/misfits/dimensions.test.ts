import { expect, test } from 'vitest';
import { caught, expectSilence, mended } from './passages';
import { rows } from '../findings/marked';

const r = String.raw;

const pendulum = r`A bob of mass $m$ hangs on a string of length $l$, and $g$ is the gravitational acceleration.
It has the speed $v$ at the height $h$, and the energy $E$.
\[ E = \frac{1}{2} m v^2 + m g h \]
The tension $F$ is
\[ F = m g \cos\theta + \frac{m v^2}{l}, \]
and the angular frequency $\omega$ obeys
\[ \omega^2 l = g. \]
The power $P$ of the drag is
\[ P = F v. \]
`;

test.each(rows`
  \[ U = m l^2 \omega«^2→» - m g h \]
  The period is \[ \tau = «\sqrt{\frac{l}{g}}→\frac{l}{g}». \]
`)('an exponent is missed in %s', async (text) => {
  await caught('dimension-mismatch', pendulum + text);
});

test('the one exponent that mends it is offered', async () => {
  const found = await mended(
    'dimension-mismatch',
    pendulum + r`\[ U = m g h + F l \cos\theta + P/\omega + m v«^2→^3» \]`,
  );
  expect(found.message).toBe(
    'This term has the dimension M L^3 T^-3, and the first has M L^2 T^-2. Change v^3 to v^2 to make them agree.',
  );
});

test('a lost factor is named', async () => {
  const found = await caught('dimension-mismatch', pendulum + r`\[ E = F h + «\frac{P}{\omega}→P» \]`);
  expect(found.message).toContain(r`a factor \omega^{-1}`);
});

test('the argument of a function can have no dimension', async () => {
  const found = await caught('dimension-mismatch', pendulum + r`\[ y = h \exp(-g l/v«^2→») \]`);
  expect(found.message).toMatch(/^This argument has the dimension L T\^-1, and it can have none/);
});

test('the equation that the others outvote is blamed, though it comes first', async () => {
  const found = await caught(
    'dimension-mismatch',
    r`\[ K = \frac{m v«^2→»}{a} \]` + `\n${pendulum}` + r`\[ a = h + l \] \[ K = F + m g \] \[ K a = E \]`,
  );
  expect(found.line).toBe(1);
});

test('three nouns are enough where one exponent mends the formula', async () => {
  await mended(
    'dimension-mismatch',
    r`Let $m$ be the mass, $v$ the speed and $E$ the kinetic energy. \[ E = \frac{1}{2} m v«^2→» \]`,
  );
});

test.each(rows`
  The speed $v = \SI{3}{\metre\per\second«→\squared»}$ is measured.
  \[ \SI{3}{\metre} + \SI{2}{«\centi\metre→\second»} = d \]
  \[ 12\,\mathrm{J} = 12\,\mathrm{«N\,m→N}»\]
  We measure $s$ in \si{\metre}, $u$ in \si{\metre\per\second} and $\tau$ in \si{\second}. \[ s = u \tau«→^2» \]
`)('units give dimensions in %s', async (text) => {
  await caught('dimension-mismatch', text);
});

test.each(rows`
  Let $m$ be the mass, $p$ the momentum and $E$ the energy. \[ E^2 = p^2 + m^2 \]
  We set $c = 1$. Let $m$ be the mass, $v$ the speed and $E$ the energy. \[ E = m + m v^2 + m v \]
  The mass $m = 511\,\mathrm{keV}$ is small, and so is the temperature $T = 2\,\mathrm{eV}$.
  Let $m$ be the mass, $v$ the speed and $E$ the energy. In nondimensional form, \[ E = \frac{1}{2} m v + v^2. \]
  At the time $t$ the height $h$ is \[ h = 96 t - 16 t^2, \] and the speed $v$ is \[ v = 96 - 32 t. \]
  Let $n$ be the length of the sequence, and $t$ the time. \[ s = \exp(t + n) \]
  A rod has the mass per unit length $\mu$, the tension $F$ and the wave speed $c$. \[ c^2 = \frac{F}{\mu} \]
  Let $m$ be the mass, $v$ the speed and $E$ the energy. \[ E = \unknown m v \]
`)('nothing is reported in %s', expectSilence);

test('so are nouns that cannot be added, whichever one were misread', async () => {
  await caught(
    'dimension-mismatch',
    r`It covers the distance $x$ in the time $t$ at the speed $v$: \[ x = v «→+ »t \]`,
  );
});
