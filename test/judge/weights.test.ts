import { describe, expect, test } from 'vitest';
import { creditLeft, creditsWhenLeftOut, fitted } from '../../bench/judge/fit';
import { labelAt, labelsOf } from '../../bench/judge/labels';
import { works } from '../../bench/judge/works';
import { doubtsAbout } from '../../server/src/findings/doubts/registry';
import weights from '../../server/src/findings/weights.json';
import { findingsIn } from '../fixture';

describe('the shipped weights', () => {
  test.each(Object.entries(weights))('of %s are those of its doubts, and none speaks for a slip', (sort, scale) => {
    const reasons = doubtsAbout(sort).map(([reason]) => reason);
    expect(new Set(reasons).size).toBe(reasons.length);
    expect(reasons).toEqual(expect.arrayContaining(Object.keys(scale.weights)));
    expect(Object.values(scale.weights).filter((weight) => weight <= 0)).toEqual([]);
    expect(scale.credit).toBeGreaterThan(0);
  });

  test('uphold a large agreement that the text recalls, and not a small one in passing', async () => {
    const restated = (value) => String.raw`\[ T = ${value} - a \] Hence $T = ${value} - b$.`;
    expect(await findingsIn(restated('c'))).toEqual([]);
    const large = String.raw`\[ T = \frac{u + \sqrt{u^2 + 2 g h}}{g} \label{eq:t} \] Recall from \eqref{eq:t} that \[ T = \frac{u + \sqrt{u^2 - 2 g h}}{g} \]`;
    expect(await findingsIn(large)).toEqual(['main.tex:1 near-miss']);
  });
});

describe('fitting', () => {
  const [telling, idle, rare] = doubtsAbout('copy').map(([reason]) => reason);
  const example = (work, isReal, doubts) => ({
    work,
    origin: 'published',
    sort: 'copy',
    isNote: false,
    isReal,
    doubts,
  });
  const examples = ['a', 'b', 'c', 'd', 'e'].flatMap((work) =>
    Array.from({ length: 20 }, (_, at) =>
      example(work, at < 10, [...(at < 10 ? [] : [telling]), ...(at % 2 ? [idle] : [])]),
    ),
  );

  test('gives a doubt that marks the false suspicions a weight that silences them, and an idle one hardly any', () => {
    const scales = fitted(examples);
    expect(examples.map((each) => creditLeft(scales, each) >= 0)).toEqual(examples.map(({ isReal }) => isReal));
    expect(scales.copy.weights[idle] ?? 0).toBeLessThan(scales.copy.weights[telling] / 5);
  });

  test('learns nothing from a work that is left out', () => {
    const odd = Array.from({ length: 20 }, () => example('a', false, [rare]));
    expect(creditLeft(fitted([...examples, ...odd]), odd[0])).toBeLessThan(0);
    expect(creditsWhenLeftOut([...examples, ...odd]).get(odd[0])).toBeGreaterThan(0);
  });
});

describe('the works', () => {
  test('that the judge learns from have no non-commercial, no-derivatives or GPL terms', () => {
    const licences = works.filter(({ trains }) => trains).map(({ licence }) => licence);
    expect(
      licences.filter((licence) => !/^(?:CC0 1\.0|CC BY(?:-SA)? \d\.0|MIT|Apache-2\.0|Modified BSD)$/.test(licence)),
    ).toEqual([]);
  });

  test('have labels that are found by any place around them, and by their code alone', () => {
    const [label] = labelsOf('control-frc');
    const place = {
      file: `/works/diffyqs/${label.file}`,
      line: label.line,
      column: 1,
      endLine: label.line + 1,
      endColumn: 1,
    };
    expect(labelAt([label], '/works/diffyqs', place, label.code)).toBe(label);
    expect(labelAt([label], '/works/diffyqs', place, 'duplicate')).toBeUndefined();
    expect(labelAt([label], '/works/diffyqs', { ...place, line: label.line + 1 }, label.code)).toBeUndefined();
  });
});
