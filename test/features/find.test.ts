import { afterAll, expect, test } from 'vitest';
import { equivalentsOf, find, prepareSearch } from '../../server/src/features/find';
import { readTyped } from '../../server/src/features/search/typedFormula';
import { loadScorer } from '../../server/src/host/model/loadScorer';
import { Pace } from '../../server/src/query/pace';
import { Model } from '../../server/src/workspace/model';
import { placeOf, sourceOf } from '../../server/src/workspace/occurrence';
import { open, type Fixture } from '../fixture';

const r = String.raw;
const model = new Model(loadScorer, (notice) => expect.fail(notice));
afterAll(() => model.close());

async function found(fixture: Fixture, latex: string, options: { about?: string; model?: Model } = {}) {
  const { snapshot } = await open(fixture, options.model);
  const formula = latex ? readTyped(snapshot, latex).standardized : undefined;
  const matches = await find(snapshot, { formula, about: options.about });
  return matches.map(({ kind, occurrence, span }) => `${kind}: ${sourceOf(occurrence, span)}`);
}

test('equivalents come before renamings, parts of larger formulas and look-alikes', async () => {
  const text = r`$x^2 + 2x + 3$, $\sqrt{1 + x^2 + 2x}$, $t^2 + 2t + 1$, $(x+1)^2$, $\det \mathbf{A}$`;
  expect(await found(text, 'x^2 + 2x + 1')).toEqual([
    'same: (x+1)^2',
    'same: t^2 + 2t + 1',
    'inside: 1 + x^2 + 2x',
    'similar: x^2 + 2x + 3',
  ]);
});

test('an expression is found as one side of an equation, and as some terms of a sum', async () => {
  expect(await found(r`$K = \frac{m v^2}{2}$`, r`\frac12 m v^2`)).toEqual([r`same: \frac{m v^2}{2}`]);
  expect(await found('$z = c + b y + a x$', 'ax + by')).toEqual(['inside: b y + a x']);
});

test('an identity does not match every other identity', async () => {
  const matches = await found('$(a+b)(a-b) = a^2 - b^2$', '(a+b)^2 = a^2 + 2ab + b^2');
  expect(matches.filter((match) => match.startsWith('same'))).toEqual([]);
});

test('a lone letter is found by its name alone', async () => {
  expect(await found('$x$, $y$', 'x')).toEqual(['same: x']);
});

test('a typed formula may use the macros of the project', async () => {
  expect(await found(r`\newcommand{\half}{\frac12} $\frac{x + y}{2}$`, r`\half (x + y)`)).toEqual([
    r`same: \frac{x + y}{2}`,
  ]);
});

test('the model finds what was both rewritten and renamed, and evaluation confirms it', async () => {
  const text = r`$\ln(a + b) - a$, $(p + q)(p - q) e^{p}$, $\sin u \cos v$`;
  const query = 'e^x x^2 - e^x y^2';
  expect(await found(text, query, { model })).toContain('same: (p + q)(p - q) e^{p}');
});

const padding = ' Some other words.'.repeat(30);
const lookAlikes = r`\section{Springs} The stored work is \[ \frac12 k x^2 \] ${padding}
  \section{Motion} The kinetic energies add up to \[ \frac12 m v^2 \] ${padding}`;

test('words order the matches and do not change their verdicts', async () => {
  const [spring, motion] = [r`same: \frac12 k x^2`, r`same: \frac12 m v^2`];
  expect(await found(lookAlikes, r`\frac12 a b^2`, { about: 'Kinetic energy' })).toEqual([motion, spring]);
  expect(await found(lookAlikes, r`\frac12 a b^2`, { about: 'spring' })).toEqual([spring, motion]);
});

test('words alone find the displays near them', async () => {
  expect(await found(lookAlikes, '', { about: 'kinetic' })).toEqual([r`similar: \frac12 m v^2`]);
  expect(await found(lookAlikes, '', { about: 'entropy' })).toEqual([]);
});

test('the equivalents of a formula leave out itself and mere look-alikes', async () => {
  const { snapshot, cursor } = await open({ 'a.tex': '$‸a^2 - b^2$\n$a^2 + b^2$', 'b.md': '$(a-b)(a+b)$' });
  await prepareSearch(snapshot, new Pace());
  const matches = await equivalentsOf(snapshot, snapshot.occurrenceAt(cursor)!.occurrence);
  expect(matches.map(({ occurrence }) => placeOf(occurrence).file)).toEqual(['/project/b.md']);
});

test('a match may rest on the definitions in force, and then names them', async () => {
  const { snapshot, cursor } =
    await open(r`Let $v = a t$. Then \[ ‸K = \frac{m v^2}{2} \] and \[ K = \frac{m a^2 t^2}{2} \]
    but not \[ K = \frac{m a^2 t}{2} \]`);
  await prepareSearch(snapshot, new Pace());
  const matches = await equivalentsOf(snapshot, snapshot.occurrenceAt(cursor)!.occurrence);
  expect(matches.map(({ occurrence, definitions }) => [sourceOf(occurrence), definitions?.[0].symbol])).toEqual([
    [r`K = \frac{m a^2 t^2}{2}`, 'v'],
  ]);
});

test('the model finds the lone letter or number that a formula comes to', async () => {
  expect(await found(r`$7$, $1$, $y^2$`, r`\cosh^2 t - \sinh^2 t`, { model })).toEqual(['same: 1']);
  expect(await found('$x$, $y$', 'x', { model })).toEqual(['same: x']);
});

test('attention leads to a renaming that the roles of the letters do not', async () => {
  const product = (letters: string) => [...letters].map((letter) => r`\mathbf{${letter}}`).join('');
  const text = `$z = p ${product('ZYXWV')} + p ${product('U')}$`;
  expect(await found(text, `y = s (${product('ABCDK')} + ${product('M')})`, { model })).toEqual([
    `same: ${text.slice(1, -1)}`,
  ]);
});

test.each([
  ['rewritten', r`y = (x + 1)^2`, r`y - 1 = x^2 + 2x`, true],
  ['rewritten and renamed', r`a x^2 + \sin x + 2(b + 3)`, r`u t^2 + \sin t + 2v + 6`, true],
  ['solved for another letter', r`v = u + a t`, r`a = \frac{v - u}{t}`, true],
  ['cross-multiplied', r`\frac{\sin A}{\sin B} = \frac{p}{q}`, r`\frac{\sin A}{p} = \frac{\sin B}{q}`, true],
  ['off by a sign', r`y = (x + 1)^2`, r`y = x^2 - 2x + 1`, false],
])('a search judges a formula that is %s', async (_, query, written, isSame) => {
  const { snapshot } = await open(`$${written}$`);
  const formula = readTyped(snapshot, query).standardized;
  expect((await find(snapshot, { formula })).some(({ kind }) => kind === 'same')).toBe(isSame);
});

test.each([
  ['N = PQR + 2Q + 3R', ['same: M = ABC + 2B + 3C']],
  ['N = 3P + 2Q + RQP', ['same: M = ABC + 2B + 3C']],
  ['N = QPR + 2Q + 3R', []],
  ['M = BAC + 2B + 3C', []],
])('the letters of %s may stand for declared matrices, in their order', async (query, expected) => {
  const text = r`Let $A$, $B$ and $C$ be matrices. \[ M = ABC + 2B + 3C \]`;
  expect((await found(text, query)).filter((match) => match.startsWith('same'))).toEqual(expected);
});
