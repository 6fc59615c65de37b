import { expect, test } from 'vitest';
import { findingsIn } from '../fixture';
import { bothVersions, marked, rows } from './marked';

const r = String.raw;
const energy = r`\[ E = \frac{p^2}{2m} + m g h \]`;
const flipped = r`\[ E = \frac{p^2}{2m} - m g h \]`;

test.each(rows`
  \[ E = \frac{p^2}{2m} «-|+» m g h \]
  \[ E = \frac{p^«3|2»}{2m} + m g h \]
  \[ E = h g m + \frac{p^2}{«4|2»m} \]
  \[ E = \frac{p^2}{«|2»m} + m g h \]
  \[ E = \frac{p«|^2»}{2m} + m g h \]
  \[ E = \frac{p^2}{2m} + «p|m» g h \]
`)('the fix restores the earlier formula in %s', async (copy) => {
  const { wrong, right } = bothVersions(`${energy}\n\nThe total energy is\n${copy}`);
  expect((await marked('near-miss', wrong)).map(({ fixed }) => fixed)).toEqual([right]);
});

test('it underlines the one token, and names the first formula and a point where they differ', async () => {
  const first = r`\begin{equation} E = \frac{p^2}{2m} + m g h \label{eq:energy} \end{equation}`;
  const [found] = await marked('near-miss', `${first}\nThe total energy is\n${flipped}`);
  expect(found.underlined).toBe('-');
  expect(found.message).toMatch(
    /^This is eq:energy \(line 1\) but for one sign\. At g = \d.* Change - m g h to \+ m g h/,
  );
});

test('a symbol that is declared a constant still has a value', async () => {
  const files = { 'eqlens.json': '{"symbols": {"constants": ["g"]}}', 'a.tex': energy, 'b.tex': flipped };
  expect(await findingsIn(files)).toEqual(['b.tex:1 near-miss']);
});

test('words in a comment are no prose', async () => {
  expect(await marked('near-miss', `${energy}\nThe total energy is\n% if needed\n${flipped}`)).toHaveLength(1);
});

test.each([
  ['two edits', r`${energy} The total energy is \[ E = \frac{p^3}{2m} - m g h \]`],
  ['another left side', r`${energy} The Lagrangian is \[ L = \frac{p^2}{2m} - m g h \]`],
  ['another case', r`${energy} If the axis points down, ${flipped}`],
  ['a condition after it', r`${energy} The total energy is ${flipped} when the axis points down.`],
  ['a pair', r`${energy} or ${flipped}`],
  ['the other root', r`\[ s = -b + \sqrt{b^2 - c} \] The last root is \[ s = -b - \sqrt{b^2 - c} \]`],
  ['a new letter', r`${energy} The total energy is \[ E = \frac{p^2}{2m} + m g z \]`],
  ['a family', r`${energy} Then ${flipped} Then \[ E = \frac{p^2}{3m} + m g h \]`],
  ['a variant that is used again', r`${energy} Then ${flipped} Then ${flipped}`],
  ['examples', r`\[ f(x) = x^3 + 2x^2 + 1 \] Here is \[ f(x) = x^3 - 2x^2 + 1 \]`],
  ['exercises', r`\begin{exercise} ${energy} \end{exercise} \begin{exercise} ${flipped} \end{exercise}`],
  ['an edit that changes no value', r`\[ E = m g \cos(a h) + p^2 \] We found \[ E = m g \cos(-a h) + p^2 \]`],
])('%s is no near-miss', async (_, text) => {
  expect(await marked('near-miss', text)).toEqual([]);
});
