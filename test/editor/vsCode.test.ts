import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { beforeAll, describe, expect, it } from 'vitest';
import { factors } from '../standardFormulas';
import { textOf, vsCodeOn } from './session';
import { nativeTarget } from './setup';
import type { Workbench } from './vsCode';

describe.each([nativeTarget, 'universal'])('in VS Code, with the %s package', (target) => {
  const fill = ({ folder }) => cpSync(join(__dirname, 'workspace'), folder, { recursive: true });
  const session = vsCodeOn(target, fill, { target });
  let code: Workbench;

  const verdict = () => textOf(code.compareView.locator('#verdict'));

  beforeAll(async () => {
    ({ code } = session);
    await code.waitUntilRead();
    await code.open('energy.tex');
  });

  it('a wrong step has a squiggle', async () => {
    await expect.poll(() => code.warnings.count()).toBe(1);
  });

  it('a hover typesets the standardized form, and its links lead to the other places', async () => {
    await code.hoverOver('m g h');
    await expect.poll(() => code.hover.locator('img').evaluate((image) => image.naturalWidth)).toBeGreaterThan(50);
    await textOf(code.hover).toMatch(/summary\.md:6 — checked numerically/);
    await code.hover.getByText('summary.md:12').click();
    await textOf(code.caret).toMatch(/Ln 12,/);
  });

  it('a hover names a standard formula, and a search takes its name', async () => {
    session.write({ 'factors.tex': factors });
    await code.open('factors.tex');
    await code.hoverOver('Wz');
    await textOf(code.hover).toMatch(/Standard formula: the normal density, with mean Wz\./);
    await code.dismissHover();
    await code.search('normal density');
    await textOf(code.searchResults).toMatch(/Results for the normal density[^]*Recognized[^]*factors\.tex:3/);
    await code.run('View: Close Editor');
    rmSync(join(session.folder, 'factors.tex'));
  });

  it('Find Equivalent Formulas lists the equivalents, with their evidence and section', async () => {
    await code.open('energy.tex');
    await code.click('m g h');
    await code.run('EqLens: Find Equivalent Formulas');
    await textOf(code.page.getByRole('tree', { name: 'Search Results' })).toMatch(
      /Equivalent[^]*summary\.md:12 · with u for v · Summary/,
    );
  });

  it("two chosen formulas are compared, with the model's score", async () => {
    await code.click('m g h');
    await code.run('EqLens: Select Formula for Compare');
    await code.page.getByText('Formula selected').waitFor();
    await code.open('summary.md');
    await code.click('u^2');
    await code.run('EqLens: Compare with Selected Formula');
    await verdict().toMatch(/other letters[^]*u for v/);
    await textOf(code.compareView.locator('#score')).toMatch(/^[01]\.\d\d$/);
  });

  it('the compare view works by keyboard alone', async () => {
    const { keyboard } = code.page;
    const retype = async (side: string, latex: string) => {
      const field = code.compareView.locator(`#latex-${side}:focus`);
      // A typeset formula is a stop for Tab only while it is wide enough to scroll.
      for (let stops = 0; stops < 4 && (await field.count()) === 0; stops++) await keyboard.press('Tab');
      await keyboard.press('ControlOrMeta+A');
      await expect.poll(() => field.evaluate((area) => area.selectionEnd - area.selectionStart)).toBeGreaterThan(0);
      await keyboard.insertText(latex);
      expect(await field.inputValue()).toBe(latex);
    };
    await code.compareView.locator('#latex-a:focus').waitFor();
    await retype('a', '(x + 1)^2');
    await retype('b', 'x^2 + 1');
    await verdict().toMatch(/Different[^]*At x = /);
    expect(await code.compareView.locator('.plot .curve').count()).toBe(2);
    await keyboard.press('Tab');
    await keyboard.press('ArrowDown');
    expect(await code.compareView.locator('.node:focus').getAttribute('aria-label')).toContain('sum');
    await textOf(code.compareView.locator('#match')).toContain('The model matched + (sum)');
  });

  it('markup in a compared formula stays text', async () => {
    const markup = '<script>alert(1)</script> <img src=x> [x](command:workbench.action.quit)';
    await code.compareView.locator('#latex-b').fill(`\\text{${markup}} + \\href{javascript:alert(1)}{x}`);
    await textOf(code.compareView.locator('#details')).toContain('<script>');
    expect(await code.compareView.locator('main :is(script, img, a)').count()).toBe(0);
  });

  it('the formulas view counts the steps, and says why one was not checked', async () => {
    await code.run('View: Close All Editors');
    await textOf(code.row(/^Steps/)).toMatch(/\d of 5 verified/);
    await code.expand(/^Not checked/);
    await code.expand(/^1 · (?!It follows)/);
    await code.clickRow(code.row(/λμ/), code.caretInLine(14));
  });

  it('a quick fix mends the wrong step', async () => {
    await code.open('energy.tex');
    await code.click('6x');
    await code.offerFix('Ignore wrong-step here');
    await code.page.keyboard.press('Enter');
    await textOf(code.page.locator('.view-lines').first()).toMatch(/x\^2\s\+\s6x/);
    await expect.poll(() => code.warnings.count()).toBe(0);
  });

  it("a notebook's cell has squiggles and hovers", async () => {
    await code.hoverOver('m g h');
    await code.hover.getByText('lab.ipynb, cell 2').click();
    await code.page.locator('.notebookOverlay .squiggly-info').waitFor();
    await code.hoverOver('m g h');
    await textOf(code.hover).toMatch(/energy\.tex:4 eq:energy — same up to order/);
  });
});
