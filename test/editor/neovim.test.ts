import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, describe, expect, inject, it } from 'vitest';

describe('in Neovim', () => {
  let seen;

  beforeAll(() => {
    const script = [join(__dirname, 'neovim.lua'), join(inject('scratch'), 'dist/node/eqlens.js')];
    const args = ['--headless', '--clean', '-n', '-l', ...script, join(__dirname, 'workspace/energy.tex')];
    const env = { PATH: process.env.PATH, HOME: join(inject('scratch'), 'neovim') };
    seen = JSON.parse(execFileSync(join(inject('editors'), 'nvim'), args, { env, encoding: 'utf8' }));
  });

  it('there are diagnostics for the open file and the others', () => {
    expect(seen.diagnostics).toEqual(expect.arrayContaining(['energy.tex:11 wrong-step', 'summary.md:6 equivalent']));
  });

  it('a hover shows the standardized form as LaTeX, and the other places', () => {
    expect(seen.hover).toMatch(/Standardized form[^]*\\frac[^]*summary\.md:6/);
  });

  it('references are the equivalent formulas', () => {
    expect(seen.references.sort()).toEqual(['energy.tex:4', 'lab.ipynb:1', 'summary.md:12', 'summary.md:6']);
  });

  it('a quick fix mends the wrong step', () => {
    expect(seen.fixed).toContain('x^2 + 6x + 9');
  });
});
