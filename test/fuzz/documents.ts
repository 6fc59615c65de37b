import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { DocumentSet } from '../../server/src/document/documentSet';
import { expand } from '../../server/src/tex/expand';
import { spell } from '../../server/src/tex/tokenize';
import { documentSet } from '../document/project';

/** Short and seeded, or with a new seed for FUZZ_SECONDS, which the properties share. */
export function fuzz(properties: Record<string, fc.IProperty<unknown>>) {
  const seconds = Number(process.env.FUZZ_SECONDS ?? 0) / Object.keys(properties).length;
  const options = seconds ? { numRuns: 1e9, interruptAfterTimeLimit: seconds * 1000 } : { numRuns: 60, seed: 1 };
  for (const [name, property] of Object.entries(properties)) {
    test(name, { timeout: 0 }, () => {
      const run = fc.check(property, options);
      if (run.failed) throw new Error(fc.defaultReportMessage(run), { cause: run.errorInstance });
      if (seconds) console.log(`${run.numRuns} cases: ${name}`);
    });
  }
}

/** Texts of the given fragments, with now and then any character. In `fragments`, · is a space and ⏎ a line end. */
export function textsOf(fragments: string) {
  const words = fragments.split(/\s+/).map((word) => word.replaceAll('·', ' ').replaceAll('⏎', '\n'));
  const fragment = fc.oneof(
    { weight: 30, arbitrary: fc.constantFrom(...words) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
  );
  return fc.array(fragment, { maxLength: 40, size: 'max' }).map((parts) => parts.join(''));
}

/** Regions lie in order inside their text, around their bodies, and the runs hold each of them once. */
export function expectSound(documents: DocumentSet) {
  const reading = documents.read();
  const passages = reading.documents.flatMap((document) => document.passages);
  for (const { text, regions, blocks, directives } of passages) {
    const offsets = [0, ...regions.flatMap(({ start, body, end }) => [start, body.start, body.end, end]), text.length];
    expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
    for (const { body, source } of regions) expect(source).toHaveLength(body.end - body.start);
    expect([...blocks, ...directives].filter(({ start, end }) => start > end || end > text.length)).toEqual([]);
  }
  const inRuns = reading.runs.flatMap(({ passage, from, to }) => passage.regions.slice(from, to));
  expect(new Set(inRuns).size).toBe(inRuns.length);
  expect(inRuns).toHaveLength(passages.flatMap(({ regions }) => regions).length);
}

function summaryOf(documents: DocumentSet) {
  const reading = documents.read();
  return {
    problems: reading.documents.map(({ problems }) => problems),
    runs: reading.runs.map(({ document, passage, from, to, root }) => ({
      path: document.path,
      root,
      blocks: passage.blocks,
      regions: passage.regions
        .slice(from, to)
        .map(({ macros, ...region }) => ({ ...region, expanded: spell(expand(region.source, macros).tokens) })),
    })),
  };
}

/** Each edit puts a text into the middle of a file, or deletes the file. */
export function editsReadLikeAFreshStart(paths: string[], texts: fc.Arbitrary<string>) {
  const edit = fc.tuple(fc.constantFrom(...paths), fc.nat(), fc.option(texts, { freq: 12 }));
  return fc.property(fc.array(edit, { maxLength: 10 }), (edits) => {
    const files: Record<string, string> = {};
    const documents = documentSet({});
    for (const [path, place, text] of edits) {
      const old = files[path] ?? '';
      const at = place % (old.length + 1);
      if (text === null) {
        Reflect.deleteProperty(files, path);
        documents.delete(`/project/${path}`);
      } else {
        documents.set(`/project/${path}`, (files[path] = old.slice(0, at) + text + old.slice(at)));
      }
      expectSound(documents);
    }
    expect(summaryOf(documents)).toEqual(summaryOf(documentSet(files)));
  });
}

export function lineEndsChangeNothing(path: string, texts: fc.Arbitrary<string>) {
  const read = (text: string) =>
    documentSet({ [path]: text })
      .read()
      .documents[0].passages.flatMap(({ regions }) => regions.map(({ source }) => source.replaceAll('\r', '')));
  return fc.property(texts, (text) => {
    const clean = text.replace(/[\r\uFEFF]/g, '');
    expect(read(`\uFEFF${clean.replaceAll('\n', '\r\n')}`)).toEqual(read(clean));
  });
}

/** Parts are texts with X where a formula stands and H where a hidden one does, in any order. */
export function findsWhatWasPut(path: string, head: string, parts: string[], separators: string[]) {
  const part = fc.tuple(fc.constantFrom(...parts), fc.constantFrom(...separators));
  return fc.property(fc.array(part, { maxLength: 12 }), (chosen) => {
    const put: string[] = [];
    const formula = () => put[put.push(`x_{${put.length}}`) - 1];
    const text = head + chosen.flat().join('').replaceAll('⏎', '\n').replaceAll('X', formula);
    const [{ passages, problems }] = documentSet({ [path]: text }).read().documents;
    expect({ found: passages[0].regions.map(({ source }) => source), problems }).toEqual({ found: put, problems: [] });
  });
}
