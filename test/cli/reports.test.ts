import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { codes } from '../../server/src/checks/registry';
import { eqlens, folderWith } from './command';

const r = String.raw;
const energy = r`\[ E = \frac{1}{2} m v^2 + m g h \]`;
const slip = r`\[ (x+1)^{2} - x = x^{2} + 2x + 1 - x = x^{3} + x + 1 \]`;

const sarifIn = (folder: string, ...paths: string[]) =>
  eqlens(['check', '--no-model', '--format', 'sarif', ...paths], folder).json.runs[0];

describe('SARIF', () => {
  test('doubles the braces of messages, and not those of the text that a fix puts in', () => {
    const folder = folderWith({
      'a.tex': r`\[ \{ x \] \[ z = x^{5} x^{7} = x^9 \] \begin{align}`,
    });
    const { findings, skipped } = eqlens(['check', '--no-model', '--format', 'json'], folder).json;
    const { results, invocations } = sarifIn(folder);
    const doubled = (text: string) => text.replaceAll('{', '{{').replaceAll('}', '}}');
    expect(results.map(({ message }) => message.text)).toEqual(findings.map(({ message }) => doubled(message)));
    expect(results.map(({ message }) => message.text)).toContain(r`This \{{ is never closed.`);
    expect(invocations[0].toolExecutionNotifications[0].message.text).toBe(
      skipped[0].reason.replace('{align}', '{{align}}'),
    );
    const [fix] = results.at(-1).fixes;
    expect(fix.description.text).toContain('{{12}}');
    expect(fix.artifactChanges[0].replacements[0].insertedContent.text).toBe('{12}');
  });

  test('describes each rule in full, with help', () => {
    const { rules } = sarifIn(folderWith({})).tool.driver;
    expect(rules.map(({ id }) => id)).toEqual(codes);
    for (const { id, shortDescription, fullDescription, help } of rules) {
      expect(fullDescription.text.length).toBeGreaterThan(shortDescription.text.length);
      expect(help.text).toContain(`eqlens-ignore ${id}`);
    }
  });

  const fingerprintsIn = (files: Record<string, string>, cwd = '.') =>
    sarifIn(join(folderWith({ '.git': '', ...files }), cwd)).results.map(({ partialFingerprints }) =>
      Object.values(partialFingerprints).join(),
    );

  test('keeps a fingerprint through edits elsewhere, and from any working folder', () => {
    const rows = (more: string) => `\\begin{align}\n a &= (b + c${more}\n\\end{align}`;
    const before = fingerprintsIn({ 'p/a.tex': `${energy}\n${energy}\n${slip}\n${rows('')}` });
    const text = `Intro\r\n\\[ (z \\]\n\n${energy}\n\nAgain ${energy} here.\n   ${slip}\n${rows(' \\\\\n d &= e')}`;
    expect(new Set(before).size).toBe(3);
    expect(fingerprintsIn({ 'p/a.tex': text }, 'p').slice(1)).toEqual(before);
  });

  test('keeps a fingerprint when its cell moves', () => {
    const notebook = (...cells: string[]) => ({
      'a.ipynb': JSON.stringify({ cells: cells.map((source) => ({ cell_type: 'markdown', source })) }),
    });
    const [first, second] = fingerprintsIn(notebook('$$(a$$', '$$(b$$'));
    expect(fingerprintsIn(notebook('Text', '$$(b$$', '$$(a$$'))).toEqual([second, first]);
    expect(first).not.toBe(second);
  });

  test('gives like findings different fingerprints', () => {
    const text = '\\[ (a \\]\n\n\\[ (a \\]\n';
    expect(new Set(fingerprintsIn({ 'a.tex': text, 'b.tex': text })).size).toBe(4);
  });
});

describe('paths for a code host', () => {
  const files = { 'paper/a.tex': `${energy}\n${energy}\n$x` };
  const pathsIn = (folder: string, ...paths: string[]) => {
    const sarif = JSON.stringify(sarifIn(folder, ...paths)).matchAll(/"uri":"(.*?)"/g);
    const github = eqlens(['check', '--no-model', '--format', 'github', ...paths], folder).stdout.matchAll(
      /file=(.*?),/g,
    );
    return [...new Set([...sarif, ...github].map((match) => match[1]))];
  };

  test.each(['.git', '.git/HEAD'])('count from the folder with %s, while JSON and text do not', (marker) => {
    const paper = join(folderWith({ ...files, [marker]: '' }), 'paper');
    expect(pathsIn(paper)).toEqual(['paper/a.tex']);
    expect(eqlens(['check', '--no-model', '--format', 'json'], paper).json.findings[0].file).toBe('a.tex');
    expect(eqlens(['check', '--no-model', '--notes'], paper).stdout).toMatch(/^a.tex:2/);
  });

  test("count from the file's repository when the command runs outside it", () => {
    expect(pathsIn(folderWith({ ...files, 'paper/.git': '' }), 'paper')).toEqual(['a.tex']);
  });

  test('name the submodule when the command runs in the repository around it', () => {
    expect(pathsIn(folderWith({ ...files, '.git': '', 'paper/.git': '' }))).toEqual(['paper/a.tex']);
  });

  test('count from the working folder where there is no repository', () => {
    expect(pathsIn(join(folderWith(files), 'paper'))).toEqual(['a.tex']);
  });
});
