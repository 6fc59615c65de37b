import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { loadScorer } from '../../server/src/host/model/loadScorer';
import { eqlens, folderWith } from '../cli/command';
import { editorOn, uriOf } from './editor';

const r = String.raw;
const [third, half] = [r`A = \int_0^1 x^2\,dx = \frac13`, r`A = \int_0^1 x^2\,dx = \frac12`];
const chain = r`E = \frac{p^2}{2m} + V = \hbar \omega`;
const labelled = readFileSync('test/cases/compare.jsonl', 'utf8')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line))
  .filter(({ macros }) => !macros);
const pairs = [
  [third, half],
  ['y = (x+1)^2 = x^2 + 2x + 1', 'y = (x+1)^2 = x^2 + 2x + 2'],
  [chain, r`E = V + \frac{p^2}{2m}`],
  [chain, r`E = T + V = \hbar \omega`],
  [r`a^2 < b + 1 \le c`, 'a^2 < c'],
  [r`a^p \equiv a \pmod 5`, r`a^p \equiv a \pmod 7`],
  [r`a^p \equiv a \pmod 5`, r`b^q \equiv b \pmod 5`],
  [r`z = |w| + 1, \quad w > 0`, r`z = |w| + 1, \quad w < 0`],
  [r`z = |w| + 1 = 1 + |w|, \quad w > 0`, r`z - 1 = |w| \quad (0 < w)`],
  ['1^x = 1', r`\sin^2\theta + \cos^2\theta = 1`],
  [r`\sqrt{s} + 1`, r`\sqrt{s} + 1 + 10^{-30}`],
  ['b y + a x', 'z = a x + c + b y'],
  ['x^3', 'x^3 _'],
  [r`\int_0^\infty\frac{2\sin x}{x}dx`, r`2\int_0^\infty\frac{\sin x}{x}dx`],
  ...labelled.map(({ a, b }) => [a, b]),
];

function commandOn(asked: string[][]) {
  const folder = folderWith({ 'pairs.jsonl': asked.map(([a, b]) => JSON.stringify({ a, b })).join('\n') });
  const { stdout } = eqlens(['compare', '--pairs', 'pairs.jsonl', '--format', 'json'], folder);
  return stdout
    .trim()
    .split('\n')
    .map((line) => verdictIn(JSON.parse(line)));
}

function verdictIn({ verdict, evidence }) {
  return evidence === 'model' ? 'likely' : verdict;
}

describe('the compare view', () => {
  it('gives the verdict of the command on every pair', async () => {
    const editor = await editorOn({}, { folders: [], loadScorer });
    const inView = [];
    for (const [a, b] of pairs) {
      inView.push(verdictIn((await editor.request('eqlens/compare', { a: { latex: a }, b: { latex: b } })).judgement));
    }
    const named = (verdicts) => verdicts.map((verdict, i) => `${pairs[i].join(' and ')}: ${verdict}`);
    expect(named(inView)).toEqual(named(commandOn(pairs)));
  });

  it('tells two chains apart by their ends, and draws all of both', async () => {
    const editor = await editorOn({}, { folders: [] });
    const { headline, explanation, a, b } = await editor.request('eqlens/compare', {
      a: { latex: third },
      b: { latex: half },
    });
    expect([headline, explanation]).toEqual(['Different', expect.stringContaining('a step in common')]);
    const marked = [a, b].map(({ nodes }) => nodes.filter(({ differs }) => differs).map(({ label }) => label.latex));
    expect(marked).toEqual([['3'], ['2']]);
  });

  it('gives no verdict on a formula that cannot be read', async () => {
    const editor = await editorOn({}, { folders: [], loadScorer });
    expect(await editor.request('eqlens/compare', { a: { latex: 'x' }, b: { latex: 'x^' } })).toMatchObject({
      headline: 'Could not be decided',
      explanation: 'The second formula could not be read: an argument is missing.',
    });
  });

  it('opens the conclusion of a chain that a finding is about', async () => {
    const editor = await editorOn(`\\[ ${chain} \\]\n\\[ E = V + \\frac{p^2}{2m} \\]`);
    const actions = await editor.actionsAt('main.tex', { line: 1, character: 5 });
    const [a, b] = actions.find(({ command }) => command).command.arguments[0].pair;
    expect((await editor.request('eqlens/compare', { a, b })).headline).toBe('Equivalent');
  });

  it('opens the same from the list of restated formulas', async () => {
    const editor = await editorOn(`\\[ ${chain} \\]\n\\[ E = V + \\frac{p^2}{2m} \\]`);
    const [group] = await editor.request('eqlens/overview', { parent: '["restated"]' });
    const [a, b] = (await editor.request('eqlens/overview', { parent: group.id })).at(-1).pair;
    expect((await editor.request('eqlens/compare', { a, b })).headline).toBe('Equivalent');
  });

  it('shows the conditions of a formula that is taken from a document', async () => {
    const editor = await editorOn(r`$a \equiv b \pmod 5$ $a \equiv c \pmod 7, \quad c > 0$`);
    const { position } = editor.at('main.tex', 'c');
    const b = await editor.request('eqlens/excerpt', {
      uri: uriOf('main.tex'),
      range: { start: position, end: position },
    });
    expect(b.latex).toBe(r`a \equiv c \pmod{7}, \quad \text{for } c > 0`);
    expect(commandOn([[b.latex, r`c \equiv a \pmod 7`]])).toEqual(['equivalent']);
  });
});

it('every row of a search claims what the view and the command say of its pair', async () => {
  const editor = await editorOn(pairs.map(([, b]) => `$${b}$\n\n`).join(''), { loadScorer });
  const claims = [];
  for (const [latex] of pairs) {
    for (const { id, children } of (await editor.request('eqlens/find', { latex })).rows) {
      if (id !== 'similar') claims.push(...children.slice(0, 4).map(({ pair }) => ({ id, pair })));
    }
  }
  const groupFor = (verdict: string) => ({ equivalent: 'same', renamed: 'same', likely: 'likely' })[verdict] ?? verdict;
  const named = (groups) =>
    groups.map((group, i) => `${claims[i].pair.map(({ latex }) => latex).join(' and ')}: ${group}`);
  const inRows = named(claims.map(({ id }) => (id === 'inside' ? 'same' : id)));
  const inView = [];
  for (const { pair } of claims) {
    inView.push(verdictIn((await editor.request('eqlens/compare', { a: pair[0], b: pair[1] })).judgement));
  }
  expect(claims.length).toBeGreaterThan(80);
  expect(named(inView.map(groupFor))).toEqual(inRows);
  expect(named(commandOn(claims.map(({ pair }) => pair.map(({ latex }) => latex))).map(groupFor))).toEqual(inRows);
  expect(inRows.filter((claim) => claim.startsWith(`${third} and ${half}`))).toEqual([]);
});
