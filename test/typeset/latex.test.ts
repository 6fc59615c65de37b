import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fixedBy, ignoreHere, ignoreInFile, refer, repair } from '../fixes/applying';
import { latexToIgnore, latexToRefer, latexToRepair, paper } from '../fixes/documents';

/** What pdflatex makes of a document. Without dates and names, equal pages give equal bytes. */
function typeset(text: string) {
  const folder = mkdtempSync(join(tmpdir(), 'eqlens-typeset-'));
  const read = (ending: string) => readFileSync(join(folder, `a.${ending}`), 'latin1');
  const start = String.raw`\pdfinfoomitdate=1 \pdftrailerid{} \makeindex \input{a.tex}`;
  const run = () => {
    const options = ['-interaction=nonstopmode', '-halt-on-error', '-no-shell-escape', '-jobname=a'];
    const { status, stdout } = spawnSync('pdflatex', [...options, start], { cwd: folder, encoding: 'utf8' });
    expect(status, stdout).toBe(0);
  };
  try {
    writeFileSync(join(folder, 'a.tex'), text);
    run();
    if (read('log').includes('Rerun')) run();
    expect(read('log')).not.toMatch(/undefined|multiply.defined/i);
    const pages = createHash('sha256').update(read('pdf')).digest('hex');
    return { pages, labels: read('aux').match(/^\\newlabel.*/gm), index: read('idx') };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

test('one more space makes other pages', () => {
  expect(typeset(paper('a b')).pages).not.toBe(typeset(paper('a%\nb')).pages);
});

test.each(Object.entries(latexToIgnore))('ignoring changes nothing with %s', async (_, text) => {
  const before = typeset(text);
  const [inFile] = await fixedBy(ignoreInFile, 'a.tex', text);
  for (const { after } of [inFile, ...(await fixedBy(ignoreHere, 'a.tex', text))]) {
    expect(typeset(after)).toEqual(before);
  }
});

const repaired = Object.entries(latexToRepair).map(
  ([what, texts]) => [what, texts.map((text) => paper(text))] as const,
);

test.each([
  ...Object.entries(latexToRefer).map(([what, texts]) => [`a reference ${what}`, refer, ...texts] as const),
  ...repaired.map(([what, texts]) => [`the repair of ${what}`, repair, ...texts] as const),
])('%s compiles to the intended pages, with the same labels and index', async (_, title, text, intended) => {
  const [{ after }] = await fixedBy(title, 'a.tex', text);
  const [before, fixed] = [typeset(text), typeset(after)];
  expect(fixed.pages).not.toBe(before.pages);
  expect(fixed).toEqual({ ...before, pages: typeset(intended).pages });
});
