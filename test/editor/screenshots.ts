// npm run screenshots: each view in each kind of theme, from real VS Code. The light ones are also those of the docs.
// Names after -- choose among the tours.
import { cpSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { repository } from '../../scripts/bundles';
import { writePackages } from '../../scripts/vsix';
import { factors } from '../standardFormulas';
import { installBrowser, installEditors } from './programs';
import { startVsCode, type Workbench } from './vsCode';

const output = join(repository, '.cache/screenshots');
const themes = {
  light: ['Light Modern', 'vs'],
  dark: ['Dark Modern', 'vs-dark'],
  'high-contrast': ['Dark High Contrast', 'hc-black'],
  'high-contrast-light': ['Light High Contrast', 'hc-light'],
} as const;

const fit = String.raw`\section{Weighted least squares}

Let $X \in \mathbb{R}^{n \times p}$ be the design,
$y \in \mathbb{R}^n$ the response, and
$W \in \mathbb{R}^{n \times n}$ the weights.

The weighted residuals are orthogonal to the columns
of the design.

So the estimate is
\begin{equation}
  \hat\beta = (X^\top W X)^{-1} X W y.
\end{equation}
`;

const lens = String.raw`\section{The mirror}

An object at the distance $u$ has its image at $v$, where
\begin{equation}
  \frac{1}{u} + \frac{1}{v} = \frac{2}{R}. \label{eq:mirror}
\end{equation}
A concave mirror has a positive radius $R$,
and a real image has a positive $v$.

The magnification is $M = -v / u$.
To find it, we first solve \eqref{eq:mirror} for $v$, which gives
\[
  v = \frac{R u}{3u - R}.
\]
`;

const flow = String.raw`\documentclass{article}
\usepackage{labmath}
\begin{document}
The velocity $\vect{u}$ has no divergence:
\[ \nabla \cdot \vect{u} = 0. \]
Its curl is the vorticity $\vect{\omega}$,
and the flow is laminar for $\Rey < 2000$.
\end{document}
`;

async function views(code: Workbench, workspace: string, folder: string) {
  const { page } = code;
  const save = (name: string, clip?) => page.screenshot({ path: join(folder, `${name}.png`), clip });
  const editor = page.locator('.part.editor');
  const topOfEditor = async () => ({ ...(await editor.boundingBox()), height: 370 });

  await code.run('View: Close All Editors');
  await code.open('energy.tex');
  await page.locator('.squiggly-warning').waitFor();
  await code.hoverOver('6x');
  await save('wrong-step', await topOfEditor());
  await code.hoverOver('m g h');
  await save('hover', { ...(await topOfEditor()), width: 560 });

  await code.hover.getByText('Find equivalent formulas').click();
  await code.row(/^Equivalent/).waitFor();
  for (const name of [/^Findings/, /^Restated/, /^Not checked/]) await code.expand(name);
  await code.expand(/^energy\.tex/);
  await code.expand(/^1 · (?!It follows)/);
  await code.row(/λμ/).waitFor();
  await code.dismissHover();
  await save('formulas', { ...(await page.locator('.part.activitybar').boundingBox()), width: 900, height: 660 });

  await code.hoverOver('6x');
  await code.hover.getByText('Compare', { exact: true }).click();
  await code.compareView.locator('.plot').waitFor();
  await page.locator('.tab', { hasText: 'energy.tex' }).click({ button: 'middle' });
  await code.dismissHover();
  await code.compareView.locator('.node').first().focus();
  await save('compare', await page.locator('iframe.webview.ready').boundingBox());

  await code.run('View: Close All Editors');
  const saveWarning = async (name: string, file: string, text: string, at: string) => {
    writeFileSync(join(workspace, file), text);
    await code.open(file);
    await page.locator('.squiggly-warning').waitFor();
    await code.hoverOver(at);
    await save(name, await topOfEditor());
    await code.dismissHover();
    await code.run('View: Close All Editors');
    rmSync(join(workspace, file));
  };
  await saveWarning('does-not-follow', 'mirror.tex', lens, '3u');
  await saveWarning('shape-mismatch', 'fit.tex', fit, 'W y');

  writeFileSync(join(workspace, 'flow.tex'), flow);
  await code.open('flow.tex');
  await code.status.getByText('not read').click();
  await code.row(/^Not read/).waitFor();
  await page.getByRole('button', { name: 'Collapse All' }).click();
  for (const name of [/^Not read/, /^Undefined commands/]) await code.expand(name);
  await code.row(/^\\Rey/).waitFor();
  await code.dismissHover();
  await save('not-read', { ...(await page.locator('.part.activitybar').boundingBox()), width: 900, height: 380 });
  await code.run('View: Close All Editors');
  rmSync(join(workspace, 'flow.tex'));
}

async function standard(code: Workbench, workspace: string, folder: string) {
  writeFileSync(join(workspace, 'factors.tex'), factors);
  await code.open('factors.tex');
  await code.hoverOver('Wz');
  await code.hover.getByText('Standard formula').waitFor();
  const clip = { ...(await code.page.locator('.part.editor').boundingBox()), width: 860, height: 280 };
  await code.page.screenshot({ path: join(folder, 'standard-formula.png'), clip });
  await code.dismissHover();
  await code.run('View: Close All Editors');
  rmSync(join(workspace, 'factors.tex'));
}

const asked = process.argv.slice(2);
const tours = [views, standard].filter(({ name }) => asked.length === 0 || asked.includes(name));

async function main() {
  const home = mkdtempSync(join(tmpdir(), 'eqlens-screenshots-'));
  try {
    const folder = join(home, 'mechanics');
    cpSync(join(__dirname, 'workspace'), folder, { recursive: true });
    const [vsix] = await writePackages(home, ['universal']);
    const programs = { editors: installEditors(), browser: installBrowser() };
    const { workbench, stop } = await startVsCode({ ...programs, vsix, home, folder });
    try {
      await workbench.page.setViewportSize({ width: 1280, height: 1040 });
      await workbench.waitUntilRead();
      for (const [name, [theme, kind]] of Object.entries(themes)) {
        await workbench.setTheme(theme, kind);
        for (const tour of tours) await tour(workbench, folder, join(output, name));
      }
    } finally {
      await stop();
    }
  } finally {
    rmSync(home, { recursive: true });
  }
  cpSync(join(output, 'light'), join(repository, 'docs/images'), { recursive: true });
}

void main();
