import { describe, expect, test } from 'vitest';
import { definitionAt } from '../../server/src/features/definition';
import { Pace } from '../../server/src/query/pace';
import { sourceOf } from '../../server/src/workspace/occurrence';
import { open, type Fixture } from '../fixture';

const tex = String.raw;

/** The source of the formula that defines the symbol at the cursor. */
async function definitionIn(fixture: Fixture) {
  const { snapshot, cursor } = await open(fixture);
  await snapshot.readAll(new Pace());
  const found = definitionAt(snapshot, cursor);
  return found && sourceOf(found.occurrence);
}

describe('what defines a name', () => {
  test.each([
    ['a colon before the sign', tex`Write $u := x+1$.`, 'u := x+1'],
    ['a colon after the sign', tex`Write $x+1 =: u$.`, 'x+1 =: u'],
    ['three bars', tex`Write $u \equiv x+1$.`, tex`u \equiv x+1`],
    ['a formula for a function', tex`Consider $u(x) = x+1$.`, 'u(x) = x+1'],
    ['a display', tex`\[ u = x+1 \]`, 'u = x+1'],
    ['the square of a name', tex`\[ u^2 = x+1 \]`, 'u^2 = x+1'],
    ['"let"', tex`Let $u = x+1$.`, 'u = x+1'],
    ['a list after "let"', tex`Let $v = 2$, $w = 3$ and $u = x+1$.`, 'u = x+1'],
    ['"where"', tex`It is $2u$, where $u = x+1$.`, 'u = x+1'],
    ['the German for "let"', tex`Sei $u = x+1$.`, 'u = x+1'],
    ['the Chinese for "let"', tex`于是令$u = x+1$。`, 'u = x+1'],
  ])('%s does', async (_, text, source) => {
    expect(await definitionIn(tex`${text} Then $2‸u$ is even.`)).toBe(source);
  });

  test.each([
    ['a plain inline equation', tex`It vanishes at $u = 1$.`],
    ['a "let" in the sentence before', tex`Let us see. It vanishes at $u = 1$.`],
    ['an equation to solve', tex`Set $u(x) = 0$.`],
    ['a value at a point', tex`\[ u(2) = 5 \]`],
    ['a recursion', tex`\[ u = 2u + 1 \]`],
    ['a pair of roots', tex`\[ u = 1 \pm \sqrt{2} \]`],
    ['a congruence', tex`\[ u \equiv 3 \pmod{7} \]`],
    ['an approximation', tex`\[ u \approx 3 \]`],
  ])('%s does not', async (_, text) => {
    expect(await definitionIn(tex`${text} Then $2‸u$ is even.`)).toBeUndefined();
  });

  test('a formula for a sequence defines its terms, and not its bare letter', async () => {
    expect(await definitionIn(tex`Let $a_n = 2^n$. Then $‸a_{n+1}$`)).toBe('a_n = 2^n');
    expect(await definitionIn(tex`Let $a_n = 2^n$. Then $‸a_3$`)).toBe('a_n = 2^n');
    expect(await definitionIn(tex`Let $a_n = 2^n$. Then $‸a$`)).toBeUndefined();
  });

  test('a derivative leads to its function', async () => {
    expect(await definitionIn(tex`Let $f(x) = x^2$. Then $‸f'(x) = 2x$.`)).toBe('f(x) = x^2');
  });

  test('a bound variable and a parameter are not the defined name', async () => {
    expect(await definitionIn(tex`Let $k = 2$. \[ \sum_{k=1}^n ‸k \]`)).toBeUndefined();
    expect(await definitionIn(tex`Let $k = 2$. \[ \sum_{j=1}^‸k j \]`)).toBe('k = 2');
    expect(await definitionIn(tex`Let $x = 2$. \[ f(x) = ‸x^2 \]`)).toBeUndefined();
  });

  test('the places are those of the symbol and of the defined name', async () => {
    const { snapshot, cursor } = await open(tex`Let $\phi(t) = t^2$. Then $1+\p‸hi(2)$.`);
    const found = definitionAt(snapshot, cursor)!;
    expect(sourceOf(found.occurrence, found.span)).toBe(tex`\phi(t)`);
    expect(found).toMatchObject({ symbol: tex`\phi`, symbolPlace: { column: 30, endColumn: 34 } });
  });
});

describe('how long a definition holds', () => {
  test('it holds from its place until it is replaced', async () => {
    expect(await definitionIn(tex`$‸u$. Let $u = 1$.`)).toBeUndefined();
    expect(await definitionIn(tex`Let $u = 1$. \section{Next} $‸u$. Let $u = 2$.`)).toBe('u = 1');
    expect(await definitionIn(tex`Let $u = 1$. Let $u = 2$. So $‸u$`)).toBe('u = 2');
  });

  test('declaring the name anew ends it, and referring back does not', async () => {
    expect(await definitionIn(tex`Let $f(x) = x^2$. Let $f$ be continuous. So $‸f(1)$`)).toBeUndefined();
    expect(await definitionIn(tex`Let $f(x) = x^2$. Let $f$ be as above. So $‸f(1)$`)).toBe('f(x) = x^2');
  });

  test('a "where" clause covers the display before it, up to the end of its sentence', async () => {
    const before = tex`Let $v = 0$. \[ y = u + ‸v \]`;
    expect(await definitionIn(tex`${before} where $u = 1$ and $v = 2$.`)).toBe('v = 2');
    expect(await definitionIn(tex`${before} where we use \[ v = 2 \]`)).toBe('v = 2');
    expect(await definitionIn(tex`${before} where $u = 1$. Let $v = 2$.`)).toBe('v = 0');
    expect(await definitionIn(tex`\[ y = 2‸v \quad\text{where}\quad v = 2 \]`)).toBe('v = 2');
  });

  test.each(['example', 'proof', 'exercise', 'beispiel'])('one made in an environment "%s" is local', async (name) => {
    const inside = tex`Let $u = 1$. \begin{${name}} Let $u = 2$.`;
    expect(await definitionIn(tex`${inside} So $‸u$ \end{${name}}`)).toBe('u = 2');
    expect(await definitionIn(tex`${inside} \end{${name}} So $‸u$`)).toBe('u = 1');
  });

  test('one made in a theorem or a definition holds on', async () => {
    expect(await definitionIn(tex`\begin{definition} Let $u = 2$. \end{definition} So $‸u$`)).toBe('u = 2');
  });

  test('a solution goes on from its question, part by part', async () => {
    const parts = (a: string, b: string) => tex`\begin{enumerate} \item ${a} \item ${b} \end{enumerate}`;
    const question = tex`\begin{question} ${parts('$f(x) = x^2$', '$f(x) = x^3$')} \end{question}`;
    expect(await definitionIn(tex`${question} \begin{solution} ${parts('$‸f$', '')} \end{solution}`)).toBe(
      'f(x) = x^2',
    );
    expect(await definitionIn(tex`${question} \begin{solution} ${parts('', '$‸f$')} \end{solution}`)).toBe(
      'f(x) = x^3',
    );
    expect(await definitionIn(tex`${question} \begin{question} $‸f$ \end{question}`)).toBeUndefined();
  });

  test('in Markdown, a section of examples and each exercise in a list keep their definitions', async () => {
    expect(await definitionIn({ 'a.md': '## Example 1\nLet $u = 2$.\n\n## Theory\n$‸u$' })).toBeUndefined();
    expect(await definitionIn({ 'a.md': '## Exercises\n1. Let $u = 2$.\n2. Find $‸u$.' })).toBeUndefined();
    expect(await definitionIn({ 'a.md': '## Notation\n1. Let $u = 2$.\n2. Find $‸u$.' })).toBe('u = 2');
  });

  test('in a notebook it passes from cell to cell, but not out of an example', async () => {
    const notebook = (...cells: string[]) =>
      JSON.stringify({ cells: cells.map((source) => ({ cell_type: 'markdown', source })) });
    const cells = ['Let $u = 1$.', '## Example', 'Let $u = 2$.', '$u$', '## Theory', '$u$'];
    const { snapshot } = await open({ 'a.ipynb': notebook(...cells) });
    const inCell = (cell: number) => definitionAt(snapshot, { file: '/project/a.ipynb', cell, line: 1, column: 2 })!;
    expect([4, 6].map((cell) => sourceOf(inCell(cell).occurrence))).toEqual(['u = 2', 'u = 1']);
  });

  test('it follows reading order through includes, and does not reach another document', async () => {
    const main = tex`\documentclass{article}\begin{document} \input{z} \input{a} Let $u = 3$. \end{document}`;
    expect(await definitionIn({ 'main.tex': main, 'z.tex': 'Let $u = 2$.', 'a.tex': '$‸u$' })).toBe('u = 2');
    expect(await definitionIn({ 'a.md': 'Let $u = 2$.', 'b.md': '$‸u$' })).toBeUndefined();
  });

  test('a hover parses no other file, and knows its definitions once it is read', async () => {
    const main = tex`\documentclass{article}\begin{document} \input{a} $‸u$ \end{document}`;
    const { snapshot, cursor } = await open({ 'main.tex': main, 'a.tex': 'Let $u = 2$.' });
    expect(definitionAt(snapshot, cursor)).toBeUndefined();
    expect(snapshot.hasRead(snapshot.document('/project/a.tex')!)).toBe(false);
    await snapshot.readAll(new Pace());
    expect(definitionAt(snapshot, cursor)?.symbol).toBe('u');
  });
});
