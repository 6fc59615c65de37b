import fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { check, type Report } from '../../server/src/features/check';
import { countStats } from '../../server/src/features/stats';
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
  expect([...codesSeen].sort()).toEqual([
    'conflict',
    'duplicate',
    'equivalent',
    'near-miss',
    'unbalanced',
    'wrong-step',
  ]);
});
