import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { codes } from '../../server/src/checks/registry';
import { check, type Report } from '../../server/src/features/check';
import { countStats } from '../../server/src/features/stats';
import { symbolsIn } from '../../server/src/features/symbols';
import { loadScorer } from '../../server/src/host/model/loadScorer';
import type { Project } from '../../server/src/project/project';
import { Model } from '../../server/src/workspace/model';
import { open, root } from '../fixture';

const r = String.raw;
const model = new Model(loadScorer, (notice) => expect.fail(notice));
afterAll(() => model.close());

const names = ['main.tex', 'a.tex', 'b.tex', 'part/c.tex', 'notes.md'];
const lines = [
  r`\documentclass{book}`,
  r`\input{a}`,
  r`\input{b}`,
  r`\input{part/c}`,
  r`$$\newcommand{\k}{2}$$`,
  r`\renewcommand{\k}{3}`,
  r`$$E = \frac{1}{\k} m v^2 + m g h + k x^2$$`,
  r`$$E = m g h + \frac12 m v^2 + k x^2$$`,
  r`$$E = m g h - \frac12 m v^2 + k x^2$$`,
  r`$$2E - 2mgh - 2 k x^2 = m v^2$$`,
  r`$$w = (p + q)(p - q) e^{p + 2q} + \ln(3 p)$$`,
  r`$$z = e^{x + 2y} x^2 - e^{x + 2y} y^2 + \ln(3 x)$$`,
  r`$$(x+1)^2 - x = x^2 + 2x + 1 - x = x^2 + \k x + 1$$`,
  r`$$f(t) = t^3 + \k t$$`,
  r`$$f'(t) = 3 t^2 + 2$$`,
  r`$$y = (a + b$$`,
  r`$$s = \sum_{i=1}^n q_j + + c$$`,
  r`Let $A \in \mathbb{R}^{n \times d}$ and $b \in \mathbb{R}^n$. $$u = A b, \quad \Delta x = a_x - x, \quad \Delta y = a_x - y$$`,
  r`Let $m$ be the mass, $v$ the speed and $K$ the energy. $$K = m v$$ The rate has a gamma prior, $$p(\tau) = \frac{b^a}{\Gamma(a)} \tau^{a + 1} e^{-b\tau}$$`,
  '% eqlens-ignore',
  '% eqlens-assume x > 0',
  '$',
];
const configurations = [
  '{}',
  '{ "minSize": 3 }',
  '{ "exclude": ["part"] }',
  r`{ "macros": { "\\k": "1" } }`,
  '{ "symbols": { "constants": ["p"] } }',
  '{',
];

const name = fc.constantFrom(...names);
const text = fc.array(fc.constantFrom(...lines), { maxLength: 8, size: 'max' }).map((chosen) => chosen.join('\n\n'));
const change = fc.oneof(
  fc.record({ kind: fc.constant('save' as const), name, text }),
  fc.record({
    kind: fc.constant('save' as const),
    name: fc.constant('eqlens.json'),
    text: fc.constantFrom(...configurations),
  }),
  fc.record({ kind: fc.constant('type' as const), name, text }),
  fc.record({ kind: fc.constantFrom('close' as const, 'delete' as const), name }),
  fc.record({ kind: fc.constant('rename' as const), name, to: name }),
);
type Change = typeof change extends fc.Arbitrary<infer Value> ? Value : never;

async function apply(change: Change, project: Project, disk: Map<string, string>, typed: Map<string, string>) {
  const path = `${root}/${change.name}`;
  if (change.kind === 'type') {
    typed.set(path, change.text);
    project.open(path, change.text);
    return project.followIncludes();
  }
  if (change.kind === 'close') {
    typed.delete(path);
    return project.close(path);
  }
  const old = disk.get(path);
  disk.delete(path);
  if (change.kind === 'save') disk.set(path, change.text);
  if (change.kind !== 'rename' || old === undefined) return project.refresh([path]);
  disk.set(`${root}/${change.to}`, old);
  return project.refresh([path, `${root}/${change.to}`]);
}

const outcomeOf = (report: Report) => ({
  findings: report.findings,
  skipped: report.skipped,
  stats: countStats(report),
});

test('after any edits, renames and deletions the findings are those of a fresh start', async () => {
  const codesSeen = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.dictionary(name, text), fc.array(change, { maxLength: 10 }), async (files, changes) => {
      const { project, texts } = await open({ ...files }, model);
      const typed = new Map<string, string>();
      await check(project.snapshot());
      for (const each of changes) {
        await apply(each, project, texts, typed);
        const fresh = await open(Object.fromEntries([...texts, ...typed]), model);
        const report = await check(project.snapshot());
        expect(outcomeOf(report)).toEqual(outcomeOf(await check(fresh.snapshot)));
        for (const { code } of report.findings) codesSeen.add(code);
      }
    }),
    { seed: 9, numRuns: 60 },
  );
  expect([...codesSeen].sort()).toEqual(codes.toSorted());
}, 360_000);

const paper = {
  'main.tex': r`\documentclass{article}
% eqlens-assume P, Q matrices; z > 0
Let $A, B \in \mathbb{R}^{n \times n}$, and let $r = r(t)$ be the radius.
\input{a}

\section{More}
We had \[ q = (x+3)(x-3) + 2x \] and so \[ = x^2 + 2x + 9. \]
\[ M = ABC + 2B + 3C \]
\input{b}`,
  'a.tex': r`Then \[ S = (A+B)(A+B) = A^2 + 2AB + B^2 \]
\[ M = CBA + 2B + 3C \]

Let $f(x) = x^2 + 1$, where $x$ is a number. So \[ f(3) = 9 \]
\begin{example} Let $A$ and $B$ be numbers. \[ M = CBA + 2B + 3C \] \end{example}`,
  'b.tex': r`It is false that \[ w = (z+1)^2 = z^2 + 1 \]

\[ u = \frac{d}{dt}(t^2 r) = 2 t r \]
\[ T = (P+Q)(P-Q) = P^2 - Q^2 \qquad v = \sqrt{z^2} + z = 2z \]`,
};

/** One character is taken out, put in or replaced. Every other edit stands in the first lines, which declare. */
const keystroke = fc.record({
  name: fc.constantFrom(...(Object.keys(paper) as (keyof typeof paper)[])),
  place: fc.oneof(fc.noBias(fc.nat(140)), fc.noBias(fc.nat(1000))),
  removed: fc.constantFrom(0, 1),
  typed: fc.constantFrom('', '', ...'ABPrtsx2-=$%.,{\n '),
  isUndone: fc.boolean(),
});

async function everythingIn(project: Project) {
  const report = await check(project.snapshot());
  const steps = [...report.steps.values()].flat().map(({ state, reason }) => [state, reason]);
  return { ...outcomeOf(report), mistakes: report.mistakes, steps, symbols: await symbolsIn(report.snapshot) };
}

test('so are the findings, steps and symbols after edits of single characters, in prose and declarations too', async () => {
  const outcomes = new Set<string>();
  await fc.assert(
    fc.asyncProperty(fc.array(keystroke, { minLength: 6, maxLength: 6 }), async (keystrokes) => {
      const texts = { ...paper };
      const { project } = await open(texts, model);
      await check(project.snapshot());
      for (const { name, place, removed, typed, isUndone } of keystrokes) {
        const [old, at] = [texts[name], place % texts[name].length];
        for (const text of [old.slice(0, at) + typed + old.slice(at + removed), ...(isUndone ? [old] : [])]) {
          project.open(`${root}/${name}`, (texts[name] = text));
          await project.followIncludes();
          const now = await everythingIn(project);
          expect(now).toEqual(await everythingIn((await open(texts, model)).project));
          outcomes.add(now.findings.map(({ code, line }) => code + line).join());
        }
      }
    }),
    { seed: 13, numRuns: 40 },
  );
  expect(outcomes.size).toBeGreaterThan(15);
}, 360_000);
