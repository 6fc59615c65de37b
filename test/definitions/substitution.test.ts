import { describe, expect, test } from 'vitest';
import { judgeInPlace, withDefinitions } from '../../server/src/definitions/judgeInPlace';
import { printLatex } from '../../server/src/formula/print';
import { parseFormula } from '../../server/src/formula/read';
import { open, reportOn } from '../fixture';

const tex = String.raw;

/** The first step of the last formula. */
async function lastStep(text: string) {
  const { snapshot, steps } = await reportOn(text);
  return steps.get(snapshot.occurrencesIn(snapshot.documents[0]).at(-1)!)![0];
}

describe('a step that only substitutes', () => {
  test.each([
    ['a name', '$u = x+1$', 'u^2 - 1 = x^2 + 2x = x(x+2)', 'u'],
    ['a name inside a name', '$u = x+1$ and $v = u^2$', 'v - 1 = x^2 + 2x = x(x+2)', 'v and u'],
    ['a function', '$f(x) = x^2$', 'f(x+h) - f(x) = 2xh + h^2 = h(2x+h)', 'f'],
    ['a function that looks like a factor', '$c(x) = x^2$', '1 + c(x+1) = 1 + (x+1)^2 = x^2+2x+2', 'c'],
    ['swapped arguments', '$f(x,y) = x - 2y$', '2f(y,x) = 2(y - 2x) = 2y - 4x', 'f'],
    [
      'a derivative at another function',
      tex`$f(x) = x^3$ and $g(x) = \sin x$`,
      tex`f'(g(x)) = 3\sin^2 x = 3 - 3\cos^2 x`,
      'f and g',
    ],
    ['a term of a sequence', '$a_n = 2^n$', 'a_{n+1} - a_1 = 2^{n+1} - 2 = 2(2^n - 1)', 'a_n'],
    ['a name that depends on the variable of an integral', '$y = x^2$', tex`\int_0^1 y\,dx = \frac13 = \frac26`, 'y'],
    ['a change of variable', '$u = x^2+1$', tex`\int 2x (x^2+1)^3\,dx = \int u^3\,du = \frac{u^4}{4} + C`, 'u'],
    [
      'a curve with a parameter',
      '$x = t^2$ and $y = t^3$',
      tex`\frac{dy}{dx} = \frac{3t^2}{2t} = \frac{3t}{2}`,
      'y and x',
    ],
    ['cases given in prose', '$s = -x$ for $x < 0$ and $s = x$ for $x > 0$', '2s = 2|x| = |2x|', 's'],
  ])('%s is verified, and the step says what it used', async (_, definitions, chain, names) => {
    const step = await lastStep(tex`Let ${definitions}. \[ ${chain} \]`);
    expect(step.state).toBe('verified');
    expect(step.reason).toContain(` of ${names}`);
  });

  test.each([
    ['a link that defines a name', tex`Let $u = x+1$. Let \[ u = 1 + x = x + 1 \]`],
    ['a definition stated again', tex`Let $f(x) = x^2-1$. \[ f(x) = x^2-1 = (x-1)(x+1) \]`],
    ['a slip that an old value of its variable would hide', tex`Let $x = 0$. \[ x^2 + x = x^2 - 3x = x(x-3) \]`],
    ['a link between circular definitions', tex`Let $a = b+1$ and $b = a+1$. \[ 2a = 2c + 2 = 2(c+1) \]`],
  ])('%s is not verified', async (_, text) => {
    expect((await lastStep(text)).state).not.toBe('verified');
  });
});

describe('comparing and searching', () => {
  const treeOf = (latex: string) => parseFormula(latex).standardized;

  async function at(text: string) {
    const { snapshot, cursor } = await open(text);
    const { occurrence } = snapshot.occurrenceAt(cursor)!;
    const tree = occurrence.formula.standardized;
    const judged = (latex: string) => {
      const options = { renaming: false };
      const { verdict, definitions } = judgeInPlace(snapshot, { tree, occurrence }, { tree: treeOf(latex) }, options);
      return [verdict, ...definitions.map(({ symbol }) => symbol)];
    };
    return { judged, substituted: withDefinitions(snapshot, occurrence, tree) };
  }

  test('definitions are used only when the plain check fails', async () => {
    const { judged } = await at('Let $u = x+1$. $‸u^2 - 1$');
    expect(judged('(u-1)(u+1)')).toEqual(['equivalent']);
    expect(judged('x^2 + 2x')).toEqual(['equivalent', 'u']);
    expect(judged('x^2 + 3x')).toEqual(['different']);
  });

  test('what an equation is about stays in it', async () => {
    const { judged, substituted } = await at(tex`Let $E = 2$ and $p = mv$. \[ ‸E = \frac{p^2}{2m} \]`);
    expect(judged(tex`E = \frac12 m v^2`)).toEqual(['equivalent', 'p']);
    expect(printLatex(substituted!.tree)).toBe(printLatex(treeOf(tex`E = \frac{(mv)^2}{2m}`)));
  });

  test('a formula without defined names has no substituted form', async () => {
    expect((await at('Let $u = x+1$. $‸x^2$')).substituted).toBeUndefined();
  });
});

describe('a definition from under another heading', () => {
  const example = tex`\begin{example} Let $u = \sin t$. \end{example}`;

  test('verifies a step if its letter has had no other meaning', async () => {
    const text = tex`Let $u = t + 1$. \section{Next} \[ u^2 - 1 = t^2 + 2t = t(t+2) \]`;
    expect(await lastStep(text)).toMatchObject({ state: 'verified', reason: 'using the definition of u' });
  });

  test.each([
    [
      'the number of a letter that is reused',
      tex`Let $y = 1$. Let $y = 0$. \section{Next} \[ x + 3y = x = 1 \cdot x \]`,
      'y',
    ],
    [
      'a formula that an example has replaced',
      tex`Let $u = t + 1$. \section{Next} ${example} \[ u^2 - 1 = t^2 + 2t = t(t+2) \]`,
      'u',
    ],
  ])('verifies nothing, and draws no warning, if it is %s', async (_, text, name) => {
    const reason = `it holds only using the definition of ${name} from under another heading`;
    expect(await lastStep(text)).toMatchObject({ state: 'unchecked', reason });
    expect((await reportOn(text)).findings).toEqual([]);
  });

  test('is not named where the step holds without it', async () => {
    const text = tex`Let $f(t) = t^2$. \section{Next} \begin{example} Let $f(t) = t^3$. \end{example}
      Let $v = 2t$. \[ f(v) + v = f(2t) + 2t = 2t + f(2t) \]`;
    expect(await lastStep(text)).toMatchObject({ state: 'verified', reason: 'using the definition of v' });
  });
});
