import { describe, expect, test } from 'vitest';
import { paper, toll, withEntries } from '../standardFormulas';
import { eqlens, folderWith } from './command';

const run = (args: string[], files: Record<string, string> = withEntries(toll)) =>
  eqlens([...args, '--no-model'], folderWith(files));

const normal = {
  name: 'normal density',
  isPart: false,
  roles: [{ role: 'mean', latex: 'Wz' }],
  setToOne: [],
  description: 'the normal density, with mean $Wz$',
};

describe('explain', () => {
  test('names a standard formula, in text and in JSON', () => {
    expect(run(['explain', 'a.tex:3']).stdout).toContain('\n  It is the normal density, with mean $Wz$.\n');
    expect(run(['explain', 'a.tex:3', '--format', 'json']).json.formulas[0].standard).toEqual(normal);
  });

  test('names nothing else', () => {
    const { formulas } = run(['explain', 'a.tex:12', '--format', 'json'], { 'a.tex': paper }).json;
    expect(formulas).toEqual([expect.not.objectContaining({ standard: expect.anything() })]);
  });
});

describe('find', () => {
  test('takes a name', () => {
    const { status, json } = run(['find', 'the Bell Curve', '--format', 'json']);
    expect(status).toBe(0);
    expect(json.matches).toMatchObject([
      { file: 'a.tex', line: 3, kind: 'standard', verdict: 'unknown', score: null, standard: normal },
    ]);
  });

  test('keeps to the files that are named and to the limit, and prefers the words of --about', () => {
    const files = { 'a.tex': paper, 'b.tex': paper, 'c.tex': paper.replace('Model', 'Sensors'), 'd.tex': paper };
    const args = ['find', 'Schwarzschild', 'b.tex', 'c.tex', '--about', 'sensors', '--limit', '1', '--format', 'json'];
    expect(run(args, files).json).toMatchObject({ matches: [{ file: 'c.tex', line: 7 }], total: 2 });
  });

  test.each([
    ["Snell's law", "No formula is recognized as Snell's law."],
    ['normel densty', 'No standard formula is called "normel densty". Nearest: "normal density"'],
    ['apple strudel', 'No standard formula is called "apple strudel". You can add your own'],
  ])('says why it has nothing for %s', (query, words) => {
    const { status, stdout, stderr } = run(['find', query]);
    expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(words)]);
  });

  test.each([
    ['MSE', 'a.tex:1:2: part of a larger formula'],
    ['arcsin x', 'a.tex:1:13: equivalent with t for x'],
  ])('still finds the formula %s, which spells a name or a word', (query, words) => {
    const { stdout, stderr } = run(['find', query], { 'a.tex': '$MSE + 2$, $arcsin t$' });
    expect([stdout, stderr]).toEqual([expect.stringContaining(words), '']);
  });
});

test('a faulty entry is named with its line, the rest holds, and its words cannot steer the terminal', () => {
  const entries = [
    { ...toll, name: 'bad\u001b[2J', symbols: 3 },
    { ...toll, name: 'toll\u001b[31m\u202e' },
  ];
  const { status, stdout, stderr } = run(['find', 'bridge toll'], withEntries(...entries));
  expect(status).toBe(2);
  expect(stderr).toMatch(/^eqlens: .*eqlens\.json:1: The entry "bad�\[2J": "symbols": .*\n$/);
  expect(stdout).toMatch(/^a\.tex:12:8: the toll�\[31m, with span \$n \+ 1\$, in "Costs"\n/);
});
