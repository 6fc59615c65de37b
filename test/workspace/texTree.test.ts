import { chmodSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, posix } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { listRegions } from '../../server/src/features/list';
import { texTreeOf } from '../../server/src/host/texTree';
import { Project } from '../../server/src/project/project';
import { inMemory, root } from '../fixture';
import { printed, tex } from '../formula/reading';

/** A project of one file, on a machine whose TeX has `installed` in /texmf. Other paths are absolute. */
async function withTree(main: string, installed: Record<string, string>, { trusted = true, searchPath = [''] } = {}) {
  const texts = new Map(Object.entries(installed).map(([name, text]) => [posix.resolve('/texmf', name), text]));
  texts.set(`${root}/main.tex`, main);
  const asked: string[][] = [];
  const locate = async (names: readonly string[]) => {
    asked.push([...names]);
    return names.map((name) => `/texmf/${name}`).filter((path) => texts.has(path));
  };
  const project = new Project({ files: inMemory(texts), folders: [root], texTree: { searchPath, locate } });
  project.trusted = trusted;
  await project.load();
  const readings = () =>
    listRegions(project.snapshot(), project.snapshot().documents[0])
      .flatMap(({ formulas }) => formulas)
      .map(({ standardized, problem }) => problem ?? standardized);
  return { project, texts, asked, readings };
}

const lab = { 'lab.sty': tex`\newcommand\sq[1]{(#1)^2}` };

test('a class of the installation gives its macros, and those of the packages that it loads', async () => {
  const { readings, asked, project } = await withTree(
    tex`\documentclass{journal}\usepackage{amsmath,tikz,gone} \be \half{\sq{a+b}} \d x + \od{y}{x} \ee`,
    {
      ...lab,
      'journal.cls': tex`\RequirePackage{lab,commath}\def\j@over#1#2{\frac{#1}{#2}}\def\half#1{\j@over{#1}2}
        \renewcommand\d{\mathrm{d}}\def\be{\begin{equation}}\def\ee{\end{equation}}`,
    },
  );
  expect(readings()).toEqual([printed(tex`\frac{(a+b)^2}{2} \mathrm{d} x + \frac{dy}{dx}`)]);
  expect(asked).toEqual([['journal.cls', 'gone.sty'], ['lab.sty']]);
  expect(project.snapshot().missingPackages.map(({ name }) => name)).toEqual(['gone.sty']);
});

test("what is known of LaTeX, of a shipped package or from the author is kept against a package's code", async () => {
  const { readings } = await withTree(
    tex`\usepackage{physics}\def\mine{m}\usepackage{raw}
    \begin{equation} \binom{n}{k} \abs{x} \mine \coloneqq \sin y \end{equation}`,
    {
      'raw.sty': tex`\def\binom#1#2{#1} \def\abs#1{#1} \def\mine{z} \def\sin{s} \def\coloneqq{<}
        \renewenvironment{equation}{\begin{verbatim}}{\end{verbatim}}`,
    },
  );
  expect(readings()).toEqual([printed(tex`\binom{n}{k} |x| m := \sin y`)]);
});

test('a macro that hides, computes or depends on an option is not taken', async () => {
  const { readings } = await withTree(tex`\usepackage{raw} \note{$a$} $\twice{2}$ $\vect{x}$`, {
    'raw.sty': tex`\def\note#1{} \def\twice#1{\the\numexpr2*#1\relax}
      \newcommand\vect[1]{\vec{#1}} \DeclareOption{bold}{\renewcommand\vect[1]{\mathbf{#1}}}`,
  });
  expect(readings()).toEqual(['a', '\\twice is not defined', '\\vect is not defined']);
});

test('an untrusted workspace does not ask TeX', async () => {
  const options = { trusted: false, searchPath: ['/texmf'] };
  const { readings, asked } = await withTree(tex`\usepackage{lab} $\sq{x}$`, lab, options);
  expect([readings(), asked]).toEqual([['\\sq is not defined'], []]);
});

test('only plain names are looked up', async () => {
  const { asked } = await withTree(tex`\usepackage{-help,../up,/abs,$HOME,~x,a b,lab}`, lab);
  expect(asked).toEqual([['lab.sty']]);
});

test('TEXINPUTS comes first, with relative and recursive folders', async () => {
  const installed = { ...lab, '/group/deep/lab.sty': tex`\def\sq#1{#1^3}`, '/flat/deep/lab.sty': tex`\def\sq#1{#1^4}` };
  const { readings, asked } = await withTree(tex`\usepackage{lab} $\sq{x}$`, installed, {
    searchPath: ['/none', '/flat', '../group//'],
  });
  expect([readings(), asked]).toEqual([[printed('x^3')], []]);
});

test('an edit does not ask again, and a change of the installed file is followed', async () => {
  const { project, texts, readings, asked } = await withTree(tex`\usepackage{lab,gone} $\sq{x}$`, lab);
  project.open(`${root}/main.tex`, tex`\usepackage{lab,gone} $\sq{y}$`);
  await project.followIncludes();
  expect(asked).toHaveLength(1);
  texts.set('/texmf/lab.sty', tex`\def\sq#1{#1^5}`);
  expect(await project.isAffectedBy('/texmf/lab.sty')).toBe(true);
  await project.refresh(['/texmf/lab.sty']);
  expect(readings()).toEqual([printed('y^5')]);
});

test.skipIf(process.platform === 'win32')('kpsewhich is asked if there is one, and may fail', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'eqlens-tex-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const tree = texTreeOf({ PATH: folder, TEXINPUTS: '.:/styles//:' });
  expect(tree.searchPath).toEqual(['.', '/styles//']);
  expect(await tree.locate(['a.sty'])).toEqual([]);
  writeFileSync(join(folder, 'kpsewhich'), '#!/bin/sh\necho "/texmf/$1"; echo "./$2"; exit 1\n');
  chmodSync(join(folder, 'kpsewhich'), 0o755);
  expect(await tree.locate(['a.sty', 'b.sty', 'c.sty'])).toEqual(['/texmf/a.sty']);
});

test('a file that the preamble inputs is looked for too', async () => {
  const main = tex`\documentclass{article}\input{lab}\begin{document}\input{one} $\sq{x}$\end{document}`;
  const { readings, asked } = await withTree(main, { 'lab.tex': lab['lab.sty'] });
  expect([readings(), asked]).toEqual([[printed('x^2')], [['lab.tex']]]);
});
