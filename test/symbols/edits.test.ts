import fc from 'fast-check';
import { expect, test } from 'vitest';
import { traitsIn } from '../../server/src/formula/letters/marks';
import { Workspace } from '../../server/src/project/workspace';
import type { Sense } from '../../server/src/symbols/entry';
import type { Table } from '../../server/src/symbols/table';
import { tableAt } from '../../server/src/workspace/tables';

const r = String.raw;

function tablesIn(workspace: Workspace): Table[] {
  const snapshot = workspace.snapshot();
  return snapshot.order.roots.flatMap(({ stretches }) => stretches.map((stretch) => tableAt(snapshot, stretch)!));
}

function workspaceOf(texts: Record<string, string>): Workspace {
  const workspace = new Workspace();
  for (const [name, text] of Object.entries(texts)) workspace.set(`/p/${name}`, { text });
  return workspace;
}

function contentsOf({ regions, senses, sensesAt, formulas, entries, commented }: Table): string {
  const told = (sense: Sense['before']): unknown =>
    sense && ('first' in sense ? senses.indexOf(sense) : [sense.kind, sense.isSure, sense.noun]);
  return JSON.stringify({
    regions: regions.map(({ region, syntax, index, within: { start, paragraph, previous, next } }) => [
      [region.start, syntax.source, index, start, paragraph.gaps],
      [previous?.start, previous?.paragraph.gaps, next?.start, next?.paragraph.gaps],
    ]),
    senses: senses.map((sense) => ({ ...sense, before: told(sense.before) })),
    sensesAt: sensesAt.map((row) => row.map(told)),
    traits: formulas.flat().map(({ tree }) => [...traitsIn(tree)]),
    entries: [...entries],
    commented: [...commented],
  });
}

const pieces = [
  r`Let $A$ and $B$ be symmetric matrices, and $x$ a vector.`,
  r`Here $e$ is the charge and $r = r(t)$ the radius.`,
  r`\[ C = A B + D \]`,
  r`\[ y = C x, \quad z = y + x_1 \]`,
  r`so $x_i > 0$ and $x^* = \frac{1}{x}$,`,
  r`$\mathbf{u} = \frac{2}{\mathbf{v}}$ and $\mathbf{w}^T \mathbf{M}$`,
  r`where $\mathbf{u}$ is a tensor.`,
  r`$\frac{d}{dt} r e^t = D(t)$`,
  r`\begin{example} Let $A$ be a number. $y = A x$ \end{example}`,
  r`\section{More}`,
  '% eqlens-assume D matrix\n',
  '% eqlens-ignore\n',
  'Only words.',
  '\n',
  '\n',
  `${'A long line of words. '.repeat(70)}$z$.`,
];
const text = fc
  .array(fc.constantFrom(...pieces), { minLength: 4, maxLength: 14, size: 'max' })
  .map((each) => each.join('\n'));
const edit = fc.record({
  name: fc.constantFrom('main.tex', 'a.tex'),
  formula: fc.noBias(fc.nat(100)),
  offset: fc.noBias(fc.integer({ min: -4, max: 12 })),
  removed: fc.constantFrom(0, 1),
  typed: fc.constantFrom('', '', ...'ABCDexyz1_/$.\n', '\n\n', '^T', 'vector '),
});

test('after any edits the paragraphs and the table are those of a fresh start', () => {
  fc.assert(
    fc.property(text, text, text, fc.array(edit, { minLength: 8, maxLength: 8 }), (before, included, after, edits) => {
      const texts = { 'main.tex': `\\documentclass{article}\n${before}\n\\input{a}\n${after}`, 'a.tex': included };
      const workspace = workspaceOf(texts);
      tablesIn(workspace);
      for (const { name, formula, offset, removed, typed } of edits) {
        const marks = [...texts[name].matchAll(/\$|\\\[|^/g)];
        const at = Math.max(0, marks[formula % marks.length]!.index + offset);
        texts[name] = texts[name].slice(0, at) + typed + texts[name].slice(at + removed);
        workspace.set(`/p/${name}`, { text: texts[name] });
        expect(tablesIn(workspace).map(contentsOf)).toEqual(tablesIn(workspaceOf(texts)).map(contentsOf));
      }
    }),
    { seed: 3, numRuns: 100 },
  );
}, 120_000);

test('an edit follows only the symbols that it touched', () => {
  const sections = Array.from({ length: 20 }, (_, i) => `\\section{S}\n\nHere $a + b = ${i}$.\n\n`).join('');
  const workspace = workspaceOf({ 'a.tex': `${sections}$a + c$\n\n${sections}` });
  const before = new Set(tablesIn(workspace)[0]!.senses);
  workspace.set('/p/a.tex', { text: `${sections}$a + c + d$\n\n${sections}` });
  expect(tablesIn(workspace)[0]!.senses.flatMap((sense) => (before.has(sense) ? [] : sense.name))).toEqual(['d']);
});
