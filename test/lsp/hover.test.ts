import { describe, expect, it } from 'vitest';
import { editorOn, energy, energyReordered, pendulum, slip, uriOf } from './editor';

describe('a hover', () => {
  it('shows the standardized form, and each other place with its label and evidence', async () => {
    const editor = await editorOn({
      'a.tex': energy,
      'b.tex': energyReordered.replace('\\]', '\\label{eq:energy} \\]'),
      'c.tex': String.raw`\[ E = m \left( \frac{v^2}{2} + g h \right) \]`,
      'd.tex': energy.replace('v^2', 'u^2'),
      'e.tex': energy,
    });
    const hover = await editor.hover('a.tex', 'E');
    expect(hover).toMatch(/Standardized form\*\*\n\n```latex\n.*v\^\{?2.*\n```/);
    expect(hover).toContain(`[b.tex:1](${uriOf('b.tex')}#L1,4) \`eq:energy\` — same up to order`);
    expect(hover).toMatch(/c\.tex:1.* — checked numerically/);
    expect(hover).toMatch(/d\.tex:1.* — with u for v/);
    expect(hover).toMatch(/e\.tex:1.* — same as written/);
  });

  it('writes Greek letters as such, and names the definitions that a match rests on', async () => {
    const editor = await editorOn(String.raw`Let $\kappa := \frac{1}{2} m v^2$.
      ${energy}
      \[ E = \kappa + m g h \]
      ${energy.replace('v^2', '\\omega^2')}`);
    const hover = await editor.hover('main.tex', 'E');
    expect(hover).toMatch(/line 3.* — using the definition of κ/);
    expect(hover).toMatch(/line 4.* — with ω for v/);
  });

  it('gives a renaming in the direction of the finding that stands beside it', async () => {
    const law = (a: string) => String.raw`c^2 = ${a}^2 + b^2 - 2 ${a} b \cos\gamma + \frac{${a}}{b + 1}`;
    const editor = await editorOn(`\\[ ${law('v_0')} \\]\n\\[ ${law('p')} \\]\n$${law('v_0')}$`);
    expect(editor.diagnostics.get('main.tex')[0].message).toContain('with p for v_0');
    const plain = async (words: string) => (await editor.hover('main.tex', words)).replaceAll('\\_', '_');
    expect((await plain('p^2')).match(/— .*/g)).toEqual(['— here with p for v_0', '— here with p for v_0']);
    expect(await plain('v_0')).toMatch(/line 2.* — with p for v_0/);
  });

  it('spells a defined name as its author does', async () => {
    const editor = await editorOn('Let $v_0 := a t$. Then $K = m v_0^2$ and $K = m a^2 t^2$.');
    const hover = (await editor.hover('main.tex', 'v_0^2')).replaceAll('\\_', '_');
    expect(hover).toMatch(/^`v_0` is defined at[^]*using the definition of v_0/);
  });

  it('names no other place for a formula that stands once', async () => {
    const editor = await editorOn(`${energy}\n${pendulum}`);
    expect(await editor.hover('main.tex', 'T')).not.toContain('Also in');
  });

  it.each(['q', 'x_i', '42', 'prose'])('is not given for a lone %s', async (words) => {
    const editor = await editorOn('$q$, $x_i$, $42$ and prose');
    expect(await editor.hover('main.tex', words)).toBeUndefined();
  });

  it('says of a step whether it was verified', async () => {
    const editor = await editorOn(`${slip}\n\\[ w = (a + b)^2 = a^2 + 2ab + b^2 = \\lambda \\mu + 7 \\]`);
    expect(await editor.hover('main.tex', '2ab')).toContain('Step verified');
    expect(await editor.hover('main.tex', '6x')).toContain('Wrong step');
    expect(await editor.hover('main.tex', '\\mu')).toContain('Step not checked');
    expect(await editor.hover('main.tex', 'w')).not.toContain('Step');
  });

  it('on a step shows that step standardized, and on the first side the whole chain', async () => {
    const editor = await editorOn(slip);
    const formAt = async (words: string) => /```latex\n(.*)/.exec(await editor.hover('main.tex', words))[1];
    expect((await formAt('2x + 9')).split(' = ')).toEqual((await formAt('y')).split(' = ').slice(2));
  });

  it('is plain text for an editor that shows no Markdown', async () => {
    const capabilities = { textDocument: { hover: { contentFormat: ['plaintext'] } } };
    const editor = await editorOn({ 'a.tex': energy, 'b_1.tex': energy }, { capabilities });
    expect(await editor.hover('a.tex', 'E')).toMatch(/^Standardized form\n[^`]*- b_1\.tex:1 — same as written$/);
  });
});

describe('a defined symbol', () => {
  const files = {
    'main.tex': '\\documentclass{article}\\begin{document}\\input{one}\n\\input{two}\\end{document}',
    'one.tex': 'Let\n\\[ \\kappa := \\frac{a}{b + 1} \\]',
    'two.tex': 'So $\\kappa$ is small, and $z$ is not.',
  };

  it('shows its definition on hover, even alone', async () => {
    const hover = await (await editorOn(files)).hover('two.tex', '\\kappa');
    expect(hover).toMatch(/is defined at \[one\.tex:2\][^]*\\frac\{a\}/);
  });

  it('leads to its definition, and another symbol nowhere', async () => {
    const editor = await editorOn(files);
    const found = await editor.request('textDocument/definition', editor.at('two.tex', '\\kappa'));
    expect(found).toEqual({ uri: uriOf('one.tex'), range: editor.at('one.tex', '\\kappa').range });
    expect(await editor.request('textDocument/definition', editor.at('two.tex', 'z'))).toBeNull();
  });
});
