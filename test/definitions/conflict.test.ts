import { describe, expect, test } from 'vitest';
import { check } from '../../server/src/features/check';
import { applyEdits, findingsIn, open, reportOn, type Fixture } from '../fixture';

const tex = String.raw;

async function conflictsIn(fixture: Fixture) {
  return (await reportOn(fixture)).findings.filter(({ code }) => code === 'conflict');
}

/** The text after the quick fix of its one conflict. */
async function fixed(text: string) {
  const found = await conflictsIn(text);
  expect(found).toHaveLength(1);
  return applyEdits(text, found[0].fix!.edits);
}

describe('a formula against the definitions that it uses', () => {
  test.each([
    ['a derivative', tex`Let $f(x) = x^3 + 2x$. Then $f'(x) = 3x^2 + #$.`, '3', '2'],
    ['a derivative that loses a constant', tex`\[ s(t) = h + u t + a t^2 \] so \[ s'(t) = u + #a t \]`, '3', '2'],
    ['a fall under gravity', tex`\[ s(t) = h - g t^2 \] so \[ s'(t) = -#g t \]`, '3', '2'],
    ['a constant derivative', tex`Let $s(t) = 5t^2 + b t$. Then $s''(t) = #$.`, '5', '10'],
    ['a value that is set against another', tex`Let $f(x) = x^2 + x$. Then $f(-x) = x^2 # x \ne f(x)$.`, '+', '-'],
    ['a differential', tex`Set $u = \sin(2x)$, $du = #\cos(2x)\,dx$.`, '3', '2'],
    ['a length', tex`Let $\vec w = (3, 4)$. Then $\|\vec w\| = #$.`, '7', '5'],
    ['a value before a warning', tex`Let $f(x) = x^2 + 1$. Then \[ f(3) = #. \] It is tempting to stop.`, '9', '10'],
    [
      'a value in a solution',
      tex`\begin{question} Let $f(x) = x^2 + 1$; find the root, if any \end{question} \begin{solution} $f(3) = #$ \end{solution}`,
      '9',
      '10',
    ],
    [
      'a parametric derivative',
      tex`Let $x = t^2$ and $y = t^5$. Then \[ \frac{d^2y}{dx^2} = \frac{#t}{4} \]`,
      '20',
      '15',
    ],
    ['a second derivative', tex`Let $f(x) = x^4$. Then \[ f''(x) = #x^2 \]`, '16', '12'],
    ["Leibniz's notation", tex`\[ y = \sin(3t) \] so \[ \frac{dy}{dt} = #\cos(3t) \]`, '2', '3'],
    ['a partial derivative', tex`Let $f(x,y) = x^2 y^3$. Then $f_y(x,y) = #x^2 y^2$.`, '2', '3'],
    ['a value at a point', tex`Let $f(x) = x^2 + 1$. Then $f(3) = #$.`, '9', '10'],
    [
      'a value of a function with cases',
      tex`\[ f(x) = \begin{cases} -x & x < 0 \\ x^2 & x \ge 0 \end{cases} \] So $f(3) = #$.`,
      '3',
      '9',
    ],
    ['a value of an integral', tex`Let $F(x) = \int_0^x 3t^2\,dt$. Then $F(2) = #$.`, '6', '8'],
    ['a substitution', tex`Let $u = x^2 + 1$. \[ u^3 \sin x + 4u = (x^2+1)^3 \sin x + #(x^2+1) \]`, '2', '4'],
  ])('%s is reported if wrong, fixed, and quiet if right', async (_, text, wrong, right) => {
    expect(await fixed(text.replace('#', wrong))).toBe(text.replace('#', right));
    expect(await findingsIn(text.replace('#', right))).toEqual([]);
  });

  test('the finding names the definition, links to it and gives a counterexample', async () => {
    const [finding] = await conflictsIn('Let $f(x) = x^2 + 1$.\nThen $f(3) = 9$.');
    expect(finding).toMatchObject({ line: 2, column: 14, severity: 'warning', related: [{ line: 1, column: 6 }] });
    expect(finding.message).toMatch(/definition of f.*line 1.*\b10\b/);
  });

  test('a slip in the definition is reported at the later place, without a fix', async () => {
    const [finding] = await conflictsIn(tex`Let $f(x) = x^4 + \sin(2x)$.` + '\n' + tex`So $f'(x) = 3x^2 + 2\cos(2x)$.`);
    expect(finding.line).toBe(2);
    expect(finding.fix).toBeUndefined();
  });

  test.each([
    ['an equation to solve', tex`Let $f(x) = x^3 - 3x$. We solve \[ f'(x) = 0 \]`],
    ['an equation without a solution', tex`Let $f(x) = 3x + 1$. A critical point has \[ f'(x) = 0 \]`],
    ['a supposition', tex`Let $f(x) = x^2 + 1$. Suppose that $f(3) = 9$.`],
    ['a denial', tex`Let $f(x) = x^2 + 1$. It is not true that $f(3) = 9$.`],
    ['a mistake to be found', tex`Find and correct the error. \[ f(x) = x^3 + 2x \] \[ f'(x) = 3x^2 - 2 \]`],
    [
      'a letter with a new value',
      tex`Let $h = 0.3$ and $E = 0.6$. \[ \text{new } h = 0.2 \] \[ r = \frac{E}{h} = \frac{0.6}{0.2} \]`,
    ],
    ['a redefinition', tex`Let $f(x) = x^2 + 1$. Now let $f(x) = x^2 + 2$. Then $f(1) = 3$.`],
    ['a name declared anew', tex`Let $f(x) = x^2 + 1$. Now let $f$ be any function. Then $f(3) = 9$ may hold.`],
    ['a name from another example', tex`\begin{example} $f(x) = x^2$ \end{example} We have $f(3) = 8$.`],
    ['a small formula under another heading', tex`$f(x) = x^2$ \section{Data} We have $f(3) = 8$.`],
    ['a rounded value', tex`Let $f(x) = e^x$. Then $f(2) = 7.39$.`],
    ['a condition that fixes a constant', tex`Let $y(t) = C e^{2t}$. We have $y(0) = 3$.`],
    ['a differential equation', tex`\[ y = e^{2x} \] The next equation is \[ y' = 3y \]`],
    ['a formula that no small edit mends', tex`Let $f(x) = x^3 + 2x$. Then $f'(x) = \sin x + e^x$.`],
    ['circular definitions', tex`Let $f(x) = g(x) + 1$ and $g(x) = f(x) + x$. Then $f(3) = 9$.`],
  ])('%s is no conflict', async (_, text) => {
    expect(await conflictsIn(text)).toEqual([]);
  });

  test('definitions that double at every level stop at the budget', async () => {
    const name = (i: number) => `f_{${i}}`;
    const levels = Array.from({ length: 60 }, (_, i) => `$${name(i + 1)}(x) = ${name(i)}(x) + ${name(i)}(x+1)$.`);
    expect(await findingsIn(`$f_{0}(x) = x$. ${levels.join(' ')} So $f_{60}(1) = 3$.`)).toEqual([]);
  });

  test('changing a definition in one file updates the findings in another', async () => {
    const { project, snapshot } = await open({
      'main.tex': tex`\documentclass{article}\begin{document}\input{notation}\input{results}\end{document}`,
      'notation.tex': 'Let $f(x) = x^3 + 2x$.',
      'results.tex': "Then $f'(x) = 3x^2 + 2$.",
    });
    const findingsWith = async (definition: string) => {
      project.open('/project/notation.tex', definition);
      return (await check(project.snapshot())).findings.map(({ file, code }) => `${file} ${code}`);
    };
    expect((await check(snapshot)).findings).toEqual([]);
    expect(await findingsWith('Let $f(x) = x^3 + 5x$.')).toEqual(['/project/results.tex conflict']);
    expect(await findingsWith('Let $f(x) = x^3 + 2x + 7$.')).toEqual([]);
  });
});

test('a formula with an undefined command is in no conflict', async () => {
  const text = (name: string) => tex`Let $${name}(x) = x^2 + 1$. Then \[ ${name}(3) = 9. \]`;
  expect(await conflictsIn(text('f'))).toHaveLength(1);
  expect(await conflictsIn(text(tex`\loss`))).toEqual([]);
});

describe('two results for one left side', () => {
  const first = tex`Let $s = a + b$. \[ V = \frac{s^3 - 3ab\,s}{2c} \]`;

  test('they conflict if one small edit reconciles them after substitution', async () => {
    const text = tex`${first} Expanding, \[ V = \frac{a^3 + b^3 #}{2c} \]`;
    expect(await fixed(text.replace('#', '- 3'))).toMatch(/a\^3 \+ b\^3 ?\}/);
    expect(await findingsIn(text.replace('#', ''))).toEqual([]);
  });

  test('a "where" clause after the later one counts, and so does a definition by an integral', async () => {
    const text = tex`Let \[ M_n(a) = \int_0^1 (a + t)^n \, dt. \]
      Then \[ \frac{\partial P}{\partial a} = n \left[ M_{n+1} + (a^2 - a) M_n \right]. \]
      Another form is \[ \frac{\partial P}{\partial a} = n \left[ (a^2 - 3) M_n + N_n \right], \]
      where \[ N_n(a) = \int_0^1 t (a + t)^n \, dt. \]`;
    expect((await conflictsIn(text)).map(({ line, related }) => [line, related[0].line])).toEqual([[3, 2]]);
    expect(await conflictsIn(text.replace('(a^2 - 3)', 'a^2'))).toEqual([]);
  });

  test('a near-miss as written stays a near-miss only', async () => {
    const text = tex`${first}` + '\n' + tex`Recall \[ V = \frac{s^3 + 3ab\,s}{2c} \]`;
    expect(await findingsIn(text)).toEqual(['main.tex:2 near-miss']);
  });

  test.each([
    ['a new definition', tex`${first} Now let \[ V = \frac{a^3 + b^3 - 3}{2c} \]`],
    ['a result after a small one', tex`${first} \[ V = a \] \[ V = \frac{a^3 + b^3 - 3}{2c} \]`],
    ['another case', tex`${first} \[ V = \frac{a^3 + b^3 - 3}{2c} \] for $a < 0$.`],
    ['another example', tex`${first} \begin{example} \[ V = \frac{a^3 + b^3 - 3}{2c} \] \end{example}`],
    ['an unrelated formula', tex`${first} \[ V = \frac{a^2 c + \sin b}{2 + c} \]`],
    [
      'the other root',
      tex`Let $D = b^2 - 4ac$. \[ x = \frac{-b + \sqrt{D}}{2a} \] \[ x = \frac{-b - \sqrt{b^2-4ac}}{2a} \]`,
    ],
  ])('%s is no conflict', async (_, text) => {
    expect(await conflictsIn(text)).toEqual([]);
  });
});

describe('a boundary case', () => {
  const kernel = (middle: string, above = tex`\frac{\sin(w t)}{w}`) => tex`\[ k(t) = \begin{cases}
    \frac{\sinh(w t)}{w} & q < 1 \\ ${middle} & q = 1 \\ ${above} & 1 < q \end{cases} \] where $w = |1 - q^2|^{1/2}$.`;

  test('it conflicts with the limit on which the cases on both sides agree', async () => {
    expect(await fixed(kernel('2t'))).toBe(kernel('t'));
    expect(await conflictsIn(kernel('t'))).toEqual([]);
  });

  test('it is free where the two sides do not agree', async () => {
    expect(await conflictsIn(kernel('2t', tex`\frac{3\sin(w t)}{w}`))).toEqual([]);
  });

  test('a number out of line is a slip, unless it shows a discontinuity or a spike', async () => {
    const sinc = tex`\[ s(x) = \begin{cases} \frac{\sin x}{x} & x \ne 0 \\ 0 & x = 0 \end{cases} \]`;
    expect(await conflictsIn(sinc)).toHaveLength(1);
    expect(await conflictsIn(`This function is not continuous: ${sinc}`)).toEqual([]);
    expect(await conflictsIn(tex`\begin{exercise} ${sinc} \end{exercise}`)).toEqual([]);
    expect(await conflictsIn(tex`\[ d(n) = \begin{cases} a & n = 0 \\ 2a & n \ne 0 \end{cases} \]`)).toEqual([]);
  });
});

describe('an answer and its worked solution', () => {
  const exercise = (answer: string, solution: string) => tex`\begin{question} Differentiate. \end{question}
    \begin{answer} ${answer} \end{answer}
    \begin{solution} ${solution} \end{solution}`;
  const worked = tex`\[ \frac{d}{dx} (x^2 e^{3x}) = 2x e^{3x} + 3x^2 e^{3x} \]`;

  test('they conflict if one small edit reconciles them', async () => {
    const found = await conflictsIn(exercise('$(2x - 3x^2) e^{3x}$', worked));
    expect(found.map(({ line, related }) => [line, related[0].line])).toEqual([[3, 2]]);
    expect(await conflictsIn(exercise('$(2x + 3x^2) e^{3x}$', worked))).toEqual([]);
  });

  test('each part is held against its own solution', async () => {
    const parts = (...texts: string[]) => tex`\begin{enumerate} \item ${texts.join(tex` \item `)} \end{enumerate}`;
    const solution = parts(worked, '$y = x^3 + 4x^2 - 5x$');
    expect(await conflictsIn(exercise(parts('$(2x + 3x^2) e^{3x}$', '$x^3 + 4x^2 - 5x$'), solution))).toEqual([]);
    expect(await conflictsIn(exercise(parts('$(2x - 3x^2) e^{3x}$', '$x^3 + 4x^2 - 5x$'), solution))).toHaveLength(1);
  });

  test('a solution may go on after it has reached the answer', async () => {
    const remark = tex`${worked} For $e^{-3x}$ we would get \[ (2x - 3x^2) e^{3x} \]`;
    expect(await conflictsIn(exercise('$(2x + 3x^2) e^{3x}$', remark))).toEqual([]);
  });

  test('two numbers for different things are no conflict', async () => {
    expect(await conflictsIn(exercise('$12$', 'The area is twelve, at $x = 3$.'))).toEqual([]);
  });
});
