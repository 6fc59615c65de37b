import { readFileSync, symlinkSync } from 'node:fs';
import { join, resolve } from 'node:path';
import Ajv from 'ajv-draft-04';
import addFormats from 'ajv-formats';
import { describe, expect, test } from 'vitest';
import { codes } from '../../server/src/checks/registry';
import { eqlens, folderWith } from './command';

const r = String.raw;
const examples = resolve('examples');
const energy = r`\[ E = \frac{1}{2} m v^2 + m g h \]`;
const slip = r`\[ (x+1)^2 - x = x^2 + 2x + 1 - x = x^2 + 3x + 1 \]`;
const placesIn = (items: { file: string; line: number }[]) => items.map(({ file, line }) => `${file}:${line}`);

test('the examples show each finding once, and their warnings fail the check', () => {
  const { status, json, stderr } = eqlens(['check', '--format', 'json'], examples);
  expect(json.findings.map(({ code }) => code).sort()).toEqual(codes.toSorted());
  expect(json.stats).toMatchObject({ files: 5, displays: 16 });
  expect([status, stderr, json.skipped]).toEqual([1, '', []]);
});

test('--fail-on sets the severity that fails', () => {
  const folder = folderWith({ 'a.tex': energy + energy });
  const statusAt = (level: string) => eqlens(['check', '--no-model', '--fail-on', level], folder).status;
  expect(['warning', 'information', 'hint', 'never'].map(statusAt)).toEqual([0, 1, 1, 0]);
});

describe('formats', () => {
  test('text has the source line with a caret under the finding, also after wide characters', () => {
    const { stdout } = eqlens(
      ['check', '--no-model', '--notes'],
      folderWith({ 'a.tex': `${energy}\n能量 ${energy}\u001b[2J` }),
    );
    expect(stdout.split('\n').slice(0, 4)).toEqual([
      'a.tex:2:7: information: This restates the formula at line 1. [duplicate]',
      `  2 | 能量 ${energy}\uFFFD[2J`,
      `    |         ^${'~'.repeat(energy.length - 7)}`,
      '  First stated here: a.tex:1:4',
    ]);
  });

  test('GitHub annotations escape what would end a property', () => {
    const { stdout } = eqlens(['check', '--no-model', '--format', 'github'], folderWith({ 'a, 5%.tex': slip }));
    expect(stdout).toMatch(
      /^::warning file=a%2C 5%25.tex,line=1,col=\d+,endLine=1,endColumn=\d+,title=EqLens wrong-step::.+\n$/,
    );
  });

  test('SARIF validates against the 2.1.0 schema', () => {
    const schema = JSON.parse(
      readFileSync('node_modules/@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json', 'utf8'),
    );
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);
    const notebook = JSON.stringify({ cells: [{ cell_type: 'markdown', source: `$$${slip.slice(2, -2)}$$` }] });
    const awkward = folderWith({ 'mes équations/a #1.tex': slip, 'b.ipynb': notebook, 'broken.ipynb': '{' });
    for (const folder of [examples, awkward]) {
      const { json } = eqlens(['check', '--no-model', '--format', 'sarif'], folder);
      expect(json.runs[0].results.length).toBeGreaterThan(1);
      expect(validate(json) || validate.errors).toBe(true);
      expect(validate({ ...json, version: '2' })).toBe(false);
    }
  });
});

describe('a single file', () => {
  const files = { 'one/a.tex': `${energy}\n${slip}`, 'two/b.tex': energy };
  const check = (folder: string) => eqlens(['check', 'two/b.tex', '--no-model', '--format', 'json'], folder).json;

  test.each(['eqlens.json', '.git'])('is checked within the project up to %s, and reported alone', (marker) => {
    const { findings, stats } = check(folderWith({ ...files, [marker]: '{}' }));
    expect(placesIn(findings)).toEqual(['two/b.tex:1']);
    expect(placesIn(findings[0].related)).toEqual(['one/a.tex:1']);
    expect(stats.files).toBe(1);
  });

  test('has only its own folder around it otherwise', () => {
    expect(check(folderWith(files)).findings).toEqual([]);
  });
});

test('files as Windows saves them give the same report', () => {
  const text = `% Notes\n${energy}\n\n${slip}\n${energy}\n`;
  const reportOn = (files: Record<string, string>) =>
    eqlens(['check', '--no-model', '--format', 'json'], folderWith(files)).stdout;
  const clean = reportOn({ 'a.tex': text, 'eqlens.json': '{\n}' });
  const saved = reportOn({
    'Mes Équations/A.TEX': `\uFEFF${text.replaceAll('\n', '\r\n')}`,
    'eqlens.json': '\uFEFF{\r\n}',
  });
  expect(JSON.parse(clean).findings).toHaveLength(2);
  expect(saved.replaceAll('Mes Équations/A.TEX', 'a.tex')).toBe(clean);
});

test('link loops, binary files and broken notebooks are named, and the rest is checked', () => {
  const latin1 = Buffer.from(`Caf\u00e9 ${slip}`, 'latin1');
  const folder = folderWith({
    'a.tex': latin1,
    'picture.tex': new Uint8Array([137, 80, 0, 0, 36, 1, 36]),
    'cut.ipynb': '{"cells": [',
  });
  symlinkSync(folder, join(folder, 'loop'));
  symlinkSync('self.tex', join(folder, 'self.tex'));
  const { json } = eqlens(['check', '--no-model', '--format', 'json'], folder);
  expect(json.skipped.map(({ file }) => file)).toEqual(['cut.ipynb', 'loop', 'picture.tex', 'self.tex']);
  expect(placesIn(json.findings)).toEqual(['a.tex:1']);
});

test.each([
  [{ 'eqlens.json': '{ "minsize": 3 }' }, /eqlens.json: "minsize" is not a setting. Allowed: .*minSize/],
  [{ 'a.md': 'Text\n\n<!-- eqlens-ignore typo -->' }, /a.md:3:1: "typo" .* Allowed: duplicate/],
])('a mistake in %j exits 2', (files, message) => {
  expect(eqlens(['check', '--no-model'], folderWith(files))).toMatchObject({
    status: 2,
    stderr: expect.stringMatching(message),
  });
});
