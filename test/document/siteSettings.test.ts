import { expect, test } from 'vitest';
import { open } from '../fixture';
import { readingsIn } from '../formula/listed';
import { printed, tex } from '../formula/reading';

const page = tex`$\sq{a} + \one$`;

test.each([
  ['myst.yml', `project:\n  math:\n    '\\sq': '#1^2'\n    '\\one': '\\mathbf{1}'`],
  ['_config.yml', tex`sphinx: {config: {mathjax3_config: {tex: {macros: {sq: ["#1^2", 1], one: "\\mathbf{1}"}}}}}`],
  ['_quarto.yml', `include-in-header:\n  text: |\n    \\newcommand{\\sq}[1]{#1^2}\n    \\def\\one{\\mathbf{1}}`],
  ['docs/conf.py', tex`config = {"macros": {"sq": [r"#1^2", 1], "one": r"\mathbf{1}"}}`],
  ['js/mathjax.js', `tex: { macros: {\n // ours\n sq: ['#1^2', 1],\n one: "\\\\mathbf{1}" } }`],
  ['_includes/head.html', tex`<div hidden>$$\newcommand{\sq}[1]{#1^2} \def\one{\mathbf{1}}$$</div>`],
])('the macros in %s hold in the pages of the site', async (name, settings) => {
  expect(await readingsIn({ 'page.md': page, [name]: settings })).toEqual([printed(tex`a^2 + \mathbf{1}`)]);
});

test('a change of those settings is followed, and they are no document', async () => {
  const { project, texts } = await open({ 'page.md': page });
  texts.set('/project/myst.yml', `math:\n  sq: '#1^3'`);
  expect(await project.isAffectedBy('/project/myst.yml')).toBe(true);
  await project.refresh(['/project/myst.yml']);
  const { documents } = project.snapshot();
  expect(documents.map(({ path }) => path)).toEqual(['/project/page.md']);
  expect(documents[0].passages[0].regions[0].macros.get('\\sq')?.parameters).toHaveLength(1);
});
