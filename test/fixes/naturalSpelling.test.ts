import fc from 'fast-check';
import { expect, test } from 'vitest';
import { bothVersions, rows } from '../findings/marked';
import { findingsIn } from '../fixture';
import { fixedBy, repair } from './applying';

const tex = String.raw;

async function isTypedSo(text: string) {
  const { wrong, right } = bothVersions(text);
  expect(await fixedBy(repair, 'a.tex', wrong)).toMatchObject([{ after: right }]);
}

test.each(rows`
  \[ y = 1.5x + 2x = «8|3.5»x \]
  \[ y = 1.25x + 2.5x = «4.5|3.75»x \]
  \[ y = 0.125x + 0.25x + z = «|0.375»x + z \]
  \[ y = 0.5x + 0.5x + z = «2.5|»x + z \]
  \[ y = \frac{x}{2} + 3x = «8|\frac{7}{2}»x \]
  \[ y = \frac{x}{2} + \frac{x}{2} + z = «\frac{1}{2}|»x + z \]
  \[ y = \frac{x}{4} + \frac{x}{4} + z = «\frac{3x}{4}|\frac{x}{2}» + z \]
  \[ y = \frac{x}{4} + \frac{7x}{4} + z = «\frac{3x}{4}|2x» + z \]
  \[ y = \frac{x}{4} + \frac{x}{8} + z = \tfrac{«5|3»}{«7|8»}x + z \]
  \[ y = \frac{2a}{x} + \frac{a}{x} + z = \frac{«|3»a}{x} + z \]
  \[ y = \frac{a}{2x} + \frac{a}{4x} + z = \frac{«|3»a}{«|4»x} + z \]
  \[ y = \frac{x}{3} + \frac{x}{6} + z = \frac{«3x}{6|x}{3»} + \frac{x}{6} + z \]
  \[ y = x/4 + x/4 + z = «3x/4|x/2» + z \]
  \[ y = \sqrt{x} \cdot x + z = x^«2|{\frac{3}{2}}» + z \]
  \[ y = \int x^2 dx + \int x^2 dx = \frac{«|2»x^3}{3} + C \]
  \[ 3.2 \times 10^3 / 3.2 = «2.0|1.0» \times 10^3 \]
  \[ \sum_{k=1}^{10} k = \frac{10 \cdot 11}{«3|2»} \]
`)('a number is worked into the coefficient: %s', isTypedSo);

test.each(rows`
  \[ y = (x + 3)^2 = x^2 «- 5|+ 6»x + 9 \]
  \[ y = (x + 1)(x - 2) = x^2 «+ 3|- »x - 2 \]
  \[ y = (x + 1)(x - 4) = x^2 «+ |- 3»x - 4 \]
  \[ y = (x + 1)(x - 4) = x^2 - 3x «+ 3|- 4» \]
  \[ y = (x + 1)(x - 4) = x^2 «+ x \cdot 5|- x \cdot 3» - 4 \]
  \[ y = x^3 \cdot x^{-2} + 2x = x«^{-1}|» + 2x \]
  \[ y = x^3 \cdot x^{-5} + 2x = x^«3|{-2}» + 2x \]
  \[ y = a - (x + 1) = «+|-»x + a - 1 \]
  \[ y = \frac{-3x}{4} + \frac{5x}{4} = \frac{«-3x}{4|x}{2»} \]
  \[ \frac{1}{3} - \frac{1}{2} = «\frac{2}{5}|-\frac{1}{6}» \]
  \[ y = e^{\sin(x - 3x)} + x = e^{«\sin 2x|-\sin 2x»} + x \]
`)('a sign is worked into the one before it: %s', isTypedSo);

/** Ways to write `above / below` times some letters, without its sign. */
const styles: Record<string, (above: number, below: number, letters: string) => string> = {
  decimals: (above, below, letters) => `${above === below && letters ? '' : above / below}${letters}`,
  'a fraction in front': (above, below, letters) =>
    below > 1 ? tex`\frac{${above}}{${below}}${letters}` : `${above === 1 && letters ? '' : above}${letters}`,
  'one fraction': (above, below, letters) => {
    const numerator = `${above === 1 && letters ? '' : above}${letters}`;
    return below > 1 ? tex`\frac{${numerator}}{${below}}` : numerator;
  },
  dots: (above, below, letters) =>
    above === below && letters ? letters : `${above / below}${letters && tex` \cdot ${letters}`}`,
};

function divisorOf(a: number, b: number): number {
  return b === 0 ? a : divisorOf(b, a % b);
}

/** A sum whose coefficients are given in quarters. */
function sumOf(style: string, terms: readonly (readonly [quarters: number, letters: string])[]) {
  const written = terms.map(([quarters, letters]) => {
    const divisor = divisorOf(Math.abs(quarters), 4);
    return `${quarters < 0 ? '-' : '+'} ${styles[style](Math.abs(quarters) / divisor, 4 / divisor, letters)}`;
  });
  return written.join(' ').replace(/^\+ |(?<=^-) /, '');
}

const neverTyped = {
  'two signs': /(?:[-+]|\\cdot)[\s{(]*[-+]/,
  'a factor of 1': /(?<![\d.])1(?:\.0*)?\s*(?:[a-z(]|\\cdot)/,
  'a denominator or an exponent of 1': /\}\{1\}|\^\{?1\b/,
  'two numbers in a product': /[\d}]\s*(?:\\cdot\s*\d|\\frac)|\\frac\{\\frac/,
  'two constant terms': /[-+] (?:[\d.]+|\\frac\{\d+\}\{\d+\}) [-+]/,
};

test('no fix of a planted typo has a spelling that nobody types', async () => {
  const quarters = fc.oneof(fc.constantFrom(-4, 4, -8, 8), fc.integer({ min: -24, max: 24 })).filter(Boolean);
  const three = fc.tuple(quarters, quarters, quarters);
  const cases = fc.record({
    style: fc.constantFrom(...Object.keys(styles)),
    a: three,
    b: three,
    at: fc.nat(2),
    quarters,
  });
  let fixes = 0;
  for (const { style, a, b, at, quarters: typo } of fc.sample(cases, { seed: 1, numRuns: 200 })) {
    const sums = a.map((each, i) => each + b[i]);
    if (sums.includes(0) || sums[at] === typo) continue;
    const termsOf = (coefficients: readonly number[]) =>
      coefficients.map((each, i) => [each, ['x^2', 'x z', ''][i]] as const);
    const lead = `$y = ${sumOf(style, [...termsOf(a), ...termsOf(b)])} = `;
    const text = `${lead}${sumOf(style, termsOf(sums.with(at, typo)))}$`;
    for (const { after } of await fixedBy(repair, 'a.tex', text)) {
      expect(after, text).toBeDefined();
      const [, left, right] = after!.split('=');
      const faults = Object.keys(neverTyped).filter((fault) =>
        (fault === 'two constant terms' ? [right] : [left, right]).some((side) =>
          neverTyped[fault as keyof typeof neverTyped].test(side),
        ),
      );
      const unreduced = [...after!.matchAll(/\\frac\{(\d+)[^{}\d]*(?:\^2)?\}\{(\d+)\}/g)].filter(
        ([, above, below]) => divisorOf(Number(above), Number(below)) > 1,
      );
      if (unreduced.length > 0) faults.push('a fraction that is not in lowest terms');
      if (after!.includes('.') && after!.includes('\\frac')) faults.push('a fraction among decimals');
      expect(faults, `${text} became ${after}`).toEqual([]);
      expect(await findingsIn(after!), after).toEqual([]);
      fixes++;
    }
  }
  expect(fixes).toBeGreaterThan(150);
});
