import { beforeEach, describe, expect, it } from 'vitest';
import { countOf, textOf, vsCodeOn } from './session';
import type { Workbench } from './vsCode';

const r = String.raw;
const lines = (...all: string[]) => `${all.join('\n')}\n`;

const files = {
  'typing.tex': lines(r`\[ 0 \]`, 'Text.'),
  'paper.tex': lines(
    r`\newcommand{\kinetic}{\frac{1}{2} m v_0^2}`,
    r`Let $p = m v_0$, so that $2 p$ is twice that.`,
    r`\[ E = \kinetic + m g h \]`,
    r`\[ E = m g h + \frac{m v_0^2}{2} \]`,
    r`\[ A = \int_0^1 x^2\,dx = \frac13 \]`,
    r`\[ A = \int_0^1 x^2\,dx = \frac12 \]`,
    r`\[ a^2 + b^2 + c \equiv 3 n \pmod 5 \]`,
    r`\[ a^2 + b^2 + c \equiv 3 n \pmod 7 \]`,
  ),
  'renamed.tex': lines(
    ...['v_0', 'p'].map((v) => r`\[ s = ${v} t + \frac{${v}^2}{2 g} + \sqrt{g t^3 + 4 ${v}} + \sin(t g) \]`),
  ),
  'README.md': lines(r`$$U = \frac{1}{2} k q^2 + c q^4 + b$$`),
  'spring.tex': lines(r`\begin{equation}\label{eq:spring} U = \frac{1}{2} k q^2 + c q^4 + b \end{equation}`),
  'many.md': lines(...Array.from({ length: 130 }, () => r`$\sqrt{w + 1}$`)),
  'unclosed.tex': lines('One.', '', 'Two.', '', r`\[ x`),
  'rows.tex': lines(r`\begin{gather}`, r`144 + 25 = 168 \\`, '121 + 25 = 145', r`\end{gather}`),
  'table.md': lines('| Sum |', '| --- |', '| $169 + 25 = 195$ |', '| more |'),
};

describe('in VS Code, while writing', () => {
  const session = vsCodeOn('writing', ({ write }) => write(files));
  let code: Workbench;

  const verdict = () => textOf(code.compareView.locator('#verdict'));
  async function compareTyped(a: string, b: string) {
    await code.run('EqLens: Compare Formulas');
    await code.compareView.locator('#latex-a:focus').waitFor();
    await code.compareView.locator('#latex-a').fill(a);
    await code.compareView.locator('#latex-b').fill(b);
  }
  async function compareAt(a: string, b: string, between = async () => {}) {
    await code.open('paper.tex');
    await code.click(a);
    await code.run('EqLens: Select Formula for Compare');
    await code.page.getByText('Formula selected').waitFor();
    await between();
    await code.click(b);
    await code.run('EqLens: Compare with Selected Formula');
  }

  beforeEach(async () => {
    ({ code } = session);
    await code.waitUntilRead();
    await code.closeAll();
  });

  it('no warning shows while a sound line is typed, and a slip shows once the typing ends', async () => {
    const { page } = code;
    await code.open('typing.tex');
    await code.click('0');
    await page.keyboard.press('End');
    for (const key of ['ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'Backspace']) await page.keyboard.press(key);
    const shown = await page.evaluateHandle(() => {
      const seen = { warnings: 0 };
      const look = () => (seen.warnings += document.querySelectorAll('.squiggly-warning').length);
      new MutationObserver(look).observe(document.querySelector('.view-overlays'), { childList: true, subtree: true });
      return seen;
    });
    await page.keyboard.type(r`12 \cdot 12 + 25 = 144 + 25 = 169`, { delay: 120 });
    expect(await shown.jsonValue()).toEqual({ warnings: 0 });
    await page.keyboard.type('0');
    await countOf(code.warnings).toBe(1);
    expect((await shown.jsonValue()).warnings).toBeGreaterThan(0);
  });

  it('Go to Definition works with the caret just after a symbol', async () => {
    await code.open('paper.tex');
    await code.click('twice');
    for (const key of ['End', ...Array(16).fill('ArrowLeft'), 'F12']) await code.page.keyboard.press(key);
    await textOf(code.caret).toMatch(/Ln 2, Col 6\b/);
  });

  it('a row of what was not read leads to its line', async () => {
    await code.run('EqLens: Focus on Formulas View');
    await code.expand(/^Not read/);
    await code.clickRow(code.row(/^unclosed\.tex/), code.caret);
    await textOf(code.caret).toMatch(/Ln 5,/);
  });

  it.each([
    ['rows.tex', '168', 2, /\\begin\{gather\}\n144 \+ 25 = 168 \\\\\n121/],
    ['table.md', '195', 1, /\| --- \|\n\|.*195.*\|\n\| more \|/],
  ])('Ignore here silences one slip in %s, and keeps the text whole', async (name, words, slips, kept) => {
    await code.open(name);
    await countOf(code.warnings).toBe(slips);
    await code.click(words);
    await code.offerFix('Ignore wrong-step here');
    const { x, y } = await code.page.locator('.action-widget').getByText('Ignore wrong-step here').boundingBox();
    await code.page.mouse.move(x + 5, y + 5, { steps: 3 });
    await code.page.mouse.click(x + 6, y + 6);
    await countOf(code.warnings).toBe(slips - 1);
    expect(await code.text()).toMatch(kept);
  });

  it('a hover gives a renaming in one direction, spelt as the author spells it', async () => {
    await code.open('renamed.tex');
    await code.page.locator('.squiggly-info').first().waitFor();
    await code.hoverOver('p t');
    await textOf(code.hover).toMatch(/with p for v_0[^]*with p for v_0/);
    expect(await code.hover.innerText()).not.toMatch(/v_0 for|v_\{0\}/);
    await code.dismissHover();
  });

  it('a README that quotes a labelled equation restates it', async () => {
    await code.open('README.md');
    await code.page.locator('.squiggly-info').first().waitFor();
    await code.hoverOver('k q');
    await textOf(code.hover).toContain('This restates eq:spring (spring.tex');
    await code.dismissHover();
  });

  it('a search says what it could not read', async () => {
    await code.search('x + + =');
    await textOf(code.searchResults).toContain('could not be read');
    expect(await code.searchResults.getByRole('treeitem').count()).toBe(0);
  });

  it("a search takes delimiters and the project's macros, whichever file is active", async () => {
    await code.open('table.md');
    await code.search(r`\[ E = m g h + \kinetic \]`);
    await textOf(code.searchResults).toMatch(/Equivalent\s*2[^]*paper\.tex:3/);
  });

  it('search results follow an edit above them', async () => {
    await code.open('paper.tex');
    await code.click('m g h');
    await code.run('EqLens: Find Equivalent Formulas');
    await textOf(code.searchResults).toMatch(/Equivalent\s*1[^]*paper\.tex:4/);
    await code.click('Let');
    for (const key of ['Home', 'Enter', 'Enter']) await code.page.keyboard.press(key);
    await code.clickRow(code.row(/paper\.tex:6/), code.caretInLine(6));
    await textOf(code.searchResults).toMatch(/Equivalent\s*1\b/);
  });

  it('a search counts all its results, and shows the rest on request', async () => {
    await code.search(r`\sqrt{1 + w}`);
    await textOf(code.searchResults).toMatch(/Equivalent\s*130/);
    const row = (name: RegExp) => code.searchResults.getByRole('treeitem', { name });
    await code.searchResults.getByRole('tree').focus();
    await code.page.keyboard.press('End');
    await code.expand(/^30 more/);
    await expect.poll(async () => (await code.page.keyboard.press('End'), row(/many\.md:130\b/).count())).toBe(1);
    await code.clickRow(row(/many\.md:130\b/), code.caret);
    await textOf(code.caret).toMatch(/Ln 130,/);
  });

  it('chains that end differently are different, and are drawn whole', async () => {
    await compareAt(r`\frac13`, r`\frac12`);
    await verdict().toMatch(/^\W*Different/);
    await textOf(code.compareView.locator('#tree-a')).toContain('3');
    expect(await code.compareView.locator('#tree-b .node.differs').allTextContents()).toContain('2');
  });

  it('statements with another modulus are not the same', async () => {
    await compareAt(r`\pmod 5`, r`\pmod 7`);
    await verdict().toMatch(/Different[^]*moduli differ/);
    expect(await code.compareView.locator('#tree-b .picture').getAttribute('aria-label')).toContain(r`\pmod{7}`);
  });

  it('the selected formula is compared as it stands now', async () => {
    await compareAt('+ m g h', r`\frac{m v_0^2}`, async () => {
      await code.click('+ m g h');
      for (const key of ['End', 'ArrowLeft', 'ArrowLeft', 'ArrowLeft']) await code.page.keyboard.press(key);
      await code.page.keyboard.type('^2');
      for (const key of ['Home', 'Enter']) await code.page.keyboard.press(key);
      await textOf(code.caret).toMatch(/Ln 4,/);
    });
    await expect.poll(() => code.compareView.locator('#latex-a').inputValue()).toBe(r`E = \kinetic + m g h^2`);
    await textOf(code.compareView.locator('#where-a')).toBe('paper.tex:4');
    await verdict().toMatch(/Different/);
  });

  it('a plot shows where two formulas part', async () => {
    await compareTyped('|x - 10|', '10 - x');
    await verdict().toMatch(/Different/);
    const curves = code.compareView.locator('.plot .curve');
    const [a, b] = await curves.evaluateAll((all) =>
      all.map((curve) => curve.getBBox()).map(({ y, height }) => y + height),
    );
    expect(Math.abs(a - b)).toBeGreaterThan(10);
  });

  it('a sum to n is plotted', async () => {
    await compareTyped(r`\sum_{k=1}^n k`, r`\frac{n (n - 1)}{2}`);
    await verdict().toMatch(/Different/);
    for (const side of ['a', 'b'])
      expect(await code.compareView.locator(`.plot circle.side-${side}`).count()).toBeGreaterThan(5);
  });

  it('the compare view keeps the focus in its tree when it is drawn again', async () => {
    await compareTyped('x + 1', 'x + 2');
    await verdict().toMatch(/Different/);
    await code.compareView.locator('#latex-b').focus();
    // The new comparison is asked for only after the focus has moved on.
    await code.compareView.locator('#latex-b').evaluate((area) => {
      area.value = '1 + x';
      area.dispatchEvent(new Event('input'));
      document.querySelectorAll('.tree')[1].querySelector('.node').focus();
    });
    await verdict().toMatch(/Equivalent/);
    expect(await code.compareView.locator('.tree').last().locator('.node:focus').count()).toBe(1);
  });

  it('and it fits a narrow pane', async () => {
    await code.open('paper.tex');
    await code.page.setViewportSize({ width: 800, height: 860 });
    await compareTyped(r`\frac{(x + 1)^2 + \sin^2 x}{1 + x^4} + \int_0^x t\,dt`, 'x^2 + 2 x + 1');
    await code.compareView.locator('.plot').waitFor();
    const { clientWidth, scrollWidth } = await code.compareView
      .locator('html')
      .evaluate(({ clientWidth, scrollWidth }) => ({ clientWidth, scrollWidth }));
    expect(clientWidth).toBeLessThan(260);
    expect(scrollWidth).toBe(clientWidth);
  });
});
