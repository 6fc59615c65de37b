import { expect, test } from 'vitest';
import { loadedUnder } from '../../server/src/tex/loaded';
import { open } from '../fixture';
import { paper, regionsOf } from './project';

const loadedIn = (files) => loadedUnder(regionsOf(files)[0].macros);

test('a formula knows the class and packages of its root, through local files too', () => {
  expect(
    loadedIn({
      'main.tex': '\\documentclass[a4paper]{thesis}\\input{preamble}\\begin{document}\\input{one}\\end{document}',
      'thesis.cls': '\\LoadClass{book}\\RequirePackage{graphicx}',
      'preamble.tex': '\\usepackage[final]{styles/mine, % ours\n bm,}',
      'styles/mine.sty': '\\RequirePackage{mathtools}',
      'one.tex': '$x$',
    }),
  ).toEqual({ classes: ['book', 'thesis'], packages: ['amsmath', 'bm', 'graphicx', 'mathtools', 'mine'] });
});

test('a package in a comment or in a branch that is not taken is not loaded', () => {
  const preamble = '% \\usepackage{amsmath}\n\\newif\\ifdraft \\ifdraft\\usepackage{showkeys}\\fi';
  expect(loadedIn({ 'main.tex': paper(preamble, '$x$') })).toEqual({ classes: ['article'], packages: [] });
});

test('a file without a root has loaded nothing', () => {
  expect(loadedIn({ 'a.tex': '$x$' })).toEqual({ classes: [], packages: [] });
});

test('a package is missing if it is not in the project, not shipped and not known to be without mathematics', async () => {
  const { snapshot } = await open({
    'main.tex': `\\documentclass{journal}
      \\usepackage{amsmath,graphicx,tikz-3dplot,mine}
      \\iffalse\\usepackage{old}\\fi \\newif\\ifdraft \\ifdraft\\usepackage{notes}\\fi \\usepackage{\\unknown}
      \\usepackage{../lab,../lab}`,
    'mine.sty': '\n\\RequirePackage{inner}',
  });
  const [root, file] = ['/project/main.tex', '/project/main.tex'];
  expect(snapshot.missingPackages).toEqual([
    { name: 'journal.cls', file, line: 1, root },
    { name: 'inner.sty', file: '/project/mine.sty', line: 2, root },
    { name: '../lab.sty', file, line: 4, root },
  ]);
});

test('an input of the preamble is missing as a package is, but a chapter is not', async () => {
  const { snapshot } = await open(paper('\\input{lab}\\input{glyphtounicode}', '\\input{chapter}'));
  expect(snapshot.missingPackages.map(({ name, line }) => [name, line])).toEqual([['lab.tex', 2]]);
});
