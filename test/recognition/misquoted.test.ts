import { describe, expect, test } from 'vitest';
import { alarmsIn, repaired } from '../derivations/passages';
import { findingsIn } from '../fixture';
import { caught, expectSilence, mended, slipped, sound } from '../misfits/passages';
import { misquotes, variants } from './misquotes';

const r = String.raw;
const passage = (lead: string, formula: string) => `${lead}\n\\[ ${formula} \\]\n`;

test.each(misquotes)(
  'a slip in the %s is reported, and its fix leaves nothing to report',
  async (name, lead, formula) => {
    const text = passage(lead, formula);
    const found = await caught('misquoted', text);
    expect(found).toMatchObject({ severity: 'warning', message: expect.stringContaining(name) });
    await expectSilence(repaired(slipped(text), found));
  },
);

test.each(variants)('"%s" leads up to no misquote', (lead, formula) => expectSilence(passage(lead, formula)));

describe('a misquote', () => {
  const gamma = passage('The rate has a gamma prior,', r`p(\tau) = \frac{b^a}{\Gamma(a)} \tau^{a «-→+» 1} e^{-b\tau}`);

  test('is told with the standard form in the letters of its author, and with the edit', async () => {
    expect((await mended('misquoted', gamma)).message).toBe(
      r`This is the gamma density but for one sign. In these letters it reads \frac{b^a}{\Gamma(a)} \tau^{a - 1} e^{-b\tau}. Change + 1 to - 1 to match it.`,
    );
  });

  test('of a small formula needs its name', async () => {
    const formula = r`\gamma = \frac{1}{\sqrt{1 + v^2/c^2}}`;
    expect(await findingsIn(passage('The Lorentz factor is', formula))).toEqual(['main.tex:2 misquoted']);
    await expectSilence(passage('Let', formula));
  });

  test('is never one of an entry that varies', async () => {
    const text = passage('The cost of a walk is', r`K = \frac{a^3 \tanh b}{1 - a b^2}`);
    const entry = { name: 'cost of a walk', latex: r`\frac{a^3 \tanh b}{1 + a b^2}`, symbols: { a: { is: 'number' } } };
    const findingsWith = (own) => findingsIn({ 'eqlens.json': JSON.stringify({ library: [own] }), 'main.tex': text });
    expect(await findingsWith(entry)).toEqual(['main.tex:2 misquoted']);
    expect(await findingsWith({ ...entry, varies: true })).toEqual([]);
  });

  test('is no matter of a font', async () => {
    const formula = r`L = (2\pi)^{-m/2} (\det \Sigma)^{-1/2} \exp(-\frac{1}{2} \mathbf{r}^T \mathbf{\Sigma}^{-1} \mathbf{r})`;
    expect(await findingsIn(passage('The likelihood is Gaussian,', formula))).not.toContain('main.tex:2 misquoted');
  });

  test('of a large formula needs none', async () => {
    await mended(
      'misquoted',
      passage('Then', r`f = \frac{\Gamma(a + b)}{\Gamma(a)\Gamma(b)} q^{a-1} (1 «-→+» q)^{b-1}`),
    );
  });

  test('of an identity is told once, by the counterexample', async () => {
    await caught(
      'wrong-step',
      passage(
        'By the Woodbury identity,',
        r`(A + U C V)^{-1} = A^{-1} «-→+» A^{-1} U (C^{-1} + V A^{-1} U)^{-1} V A^{-1}`,
      ),
    );
  });

  test('is found in Markdown, and can be ignored', async () => {
    const text = slipped(gamma).replace(/\\[[\]]/g, () => '$$');
    expect(await findingsIn({ 'notes.md': text })).toEqual(['notes.md:2 misquoted']);
    expect(await alarmsIn(slipped(gamma).replace('\n', '\n% eqlens-ignore misquoted\n'))).toEqual([]);
  });

  test("may be one of a project's own entries", async () => {
    const entry = {
      name: 'Okafor flux',
      latex: r`\frac{k a^3}{1 + 5 a^2} e^{-a/k}`,
      symbols: { a: { is: 'number' }, k: { is: 'number' } },
    };
    const text = passage('The Okafor flux is', r`J = \frac{m u^3}{1 + «5→4» u^2} e^{-u/m}`);
    const findingsFor = (main: string, library: object[]) =>
      findingsIn({ 'eqlens.json': JSON.stringify({ library }), 'main.tex': main });
    expect(await findingsFor(slipped(text), [entry])).toEqual(['main.tex:2 misquoted']);
    expect(await findingsFor(sound(text), [entry])).toEqual([]);
    expect(await findingsFor(slipped(text), [])).toEqual([]);
  });
});
