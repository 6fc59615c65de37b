import { describe, expect, test } from 'vitest';
import { inForceAt } from '../../server/src/definitions/inForce';
import { printLatex } from '../../server/src/formula/print';
import { Pace } from '../../server/src/query/pace';
import { findingsIn, open, reportOn, type Fixture } from '../fixture';

const tex = String.raw;

async function assumedIn(fixture: Fixture) {
  const { snapshot, cursor } = await open(fixture);
  await snapshot.readAll(new Pace());
  const { assumptions } = inForceAt(snapshot, snapshot.occurrenceAt(cursor)!.occurrence);
  return assumptions.map((condition) => printLatex(condition)).sort();
}

describe('eqlens-assume', () => {
  test.each([
    ['x > 0, n integer', [tex`n \in \mathbb{Z}`, 'x > 0']],
    ['a, b >= 1', [tex`a \ge 1`, tex`b \ge 1`]],
    ['m and n are positive integers', ['m > 0', tex`m \in \mathbb{Z}`, 'n > 0', tex`n \in \mathbb{Z}`]],
    [tex`0 < \theta < \pi; a != b`, [tex`0 < \theta < \pi`, tex`a \ne b`]],
    [tex`$t \in [0, 1)$`, [tex`t \in [0, 1)`]],
  ])('"%s" is read', async (text, conditions) => {
    expect(await assumedIn(`% eqlens-assume ${text}\n$‸x$`)).toEqual(conditions);
  });

  test('it holds from its place to the end of its scope', async () => {
    expect(await assumedIn('$‸x$\n% eqlens-assume x > 0\n')).toEqual([]);
    expect(await assumedIn('\\begin{proof}\n% eqlens-assume x > 0\n$‸x$ \\end{proof}')).toEqual(['x > 0']);
    expect(await assumedIn('\\begin{proof}\n% eqlens-assume x > 0\n\\end{proof} $‸x$')).toEqual([]);
    expect(await assumedIn({ 'a.md': '<!-- eqlens-assume x > 0 -->\n\n$‸x$' })).toEqual(['x > 0']);
  });

  test('it reaches included files', async () => {
    const main = '\\documentclass{article}\\begin{document}\n% eqlens-assume x > 0\n\\input{a}\\end{document}';
    expect(await assumedIn({ 'main.tex': main, 'a.tex': '$‸x$' })).toEqual(['x > 0']);
  });

  test('a later comment replaces what was said of the same variable', async () => {
    const text = '% eqlens-assume x > 0, y > 0, x integer\n% eqlens-assume x < 0\n$‸x$';
    expect(await assumedIn(text)).toEqual(['x < 0', tex`x \in \mathbb{Z}`, 'y > 0']);
  });

  test('a step that rests on it is verified', async () => {
    const chain = tex`\[ \cos(\pi n) + \sin(\pi n) = \cos(\pi n) = \cos(-\pi n) \]`;
    const firstStep = async (text: string) => [...(await reportOn(text)).steps.values()][0][0].state;
    expect(await firstStep(`% eqlens-assume n integer\n${chain}`)).toBe('verified');
  });

  test('a step that holds for one sign only is wrong once the other is assumed', async () => {
    const chain = tex`\[ y = \sqrt{x^2} + x^3 = x + x^3 \]`;
    expect(await findingsIn(chain)).toEqual([]);
    expect(await findingsIn(`% eqlens-assume x < 0\n${chain}`)).toEqual(['main.tex:2 wrong-step']);
  });

  test.each(['x is smallish', 'x >', 'x = 2y', '1 < 2', 'x'])(
    '"%s" is named as unreadable, and the rest holds',
    async (part) => {
      const text = `Text\n% eqlens-assume y > 0, ${part}\n$‸x$`;
      const { mistakes } = await reportOn(text);
      expect(mistakes).toMatchObject([
        { line: 2, message: expect.stringContaining(`"${part}" cannot be read. Allowed`) },
      ]);
      expect(await assumedIn(text)).toEqual(['y > 0']);
    },
  );

  test('a comment that states nothing is a mistake', async () => {
    expect((await reportOn('% eqlens-assume\n$x$')).mistakes).toHaveLength(1);
  });
});
