import { spawn, spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { describe, expect, inject, onTestFinished, test } from 'vitest';
import { createProtocolConnection } from 'vscode-languageserver-protocol/node';
import { folderWith } from './command';

const r = String.raw;
const command = ['--require', join(__dirname, 'windows.cjs'), join(inject('build'), 'node/eqlens.js'), '--no-model'];

/** The restatement shows only if eqlens.json, its macro file and an include are all read. */
const project = {
  '.git/config': '',
  '.gitignore': 'old.tex',
  'eqlens.json': '{ "macroFiles": ["style/defs.tex"], "exclude": ["drafts"], "severity": { "duplicate": "error" } }',
  'style/defs.tex': r`\def\kinetic{\frac12 m v^2}`,
  'main.tex': r`\documentclass{book}\input{shared}\begin{document}\[ E = \frac12 m v^2 + m g h \]\input{parts/b c}\end{document}`,
  'shared.tex': r`\def\potential{m g h}`,
  'parts/b c.tex': r`\[ E = \potential + \kinetic \]`,
  'old.tex': r`\[ (a \]`,
  'drafts/a.tex': r`\[ (a \]`,
};

describe.each([
  ['in a folder of a share', r`\\wsl.localhost\Ubuntu`, 'home/paper', 'file://wsl.localhost/Ubuntu/home/paper'],
  ['at the top of a share', r`\\server\papers$`, '', 'file://server/papers%24'],
])('on Windows, %s', (_, share, folder, uri) => {
  const files = Object.fromEntries(Object.entries(project).map(([name, text]) => [join(folder, name), text]));
  if (folder) {
    files['home/outside.tex'] = project['shared.tex'];
    files[`${folder}/shared.tex`] = r`\input{../outside}`;
  }
  const options = { cwd: folderWith(files), env: { SHARE: share, FOLDER: folder } };
  const check = (...args: string[]) =>
    spawnSync(process.execPath, [...command, 'check', ...args], { ...options, encoding: 'utf8' }).stdout;

  test.each(['.', r`parts\b c.tex`, join(share, folder).replaceAll('/', '\\')])('the command checks %s', (path) => {
    expect(JSON.parse(check(path, '--format', 'json'))).toMatchObject({
      findings: [{ file: 'parts/b c.tex', severity: 'error', related: [{ file: 'main.tex' }] }],
      skipped: [],
    });
  });

  test("annotations count from the repository's root", () => {
    expect(check('--format', 'github')).toMatch(/^::error file=parts\/b c.tex,/);
  });

  test('the server names files as the editor does, and follows their edits', async () => {
    const server = spawn(process.execPath, [...command, 'lsp', '--stdio'], options);
    onTestFinished(() => void server.kill());
    const connection = createProtocolConnection(server.stdout, server.stdin);
    const sent = new Map();
    connection.onNotification(
      'textDocument/publishDiagnostics',
      ({ uri, diagnostics }) => void sent.set(uri, diagnostics),
    );
    connection.onClose(() => connection.dispose());
    connection.listen();
    const workspaceFolders = [{ uri, name: 'paper' }];
    await connection.sendRequest('initialize', { processId: null, capabilities: {}, workspaceFolders });
    await connection.sendNotification('initialized', {});

    const part = `${uri}/parts/b%20c.tex`;
    const diagnostics = () => expect.poll(() => sent.get(part), { timeout: 30_000 });
    await diagnostics().toMatchObject([
      { severity: 1, relatedInformation: [{ location: { uri: `${uri}/main.tex` } }] },
    ]);
    await connection.sendNotification('textDocument/didOpen', {
      textDocument: { uri: `${uri}/main.tex`, languageId: 'latex', version: 1, text: r`\input{parts/b c}` },
    });
    await diagnostics().toEqual([]);
  });
});
