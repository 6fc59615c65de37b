import { describe, expect, test } from 'vitest';
import { reportOn } from '../fixture';

const slip = String.raw`Let $A \in \mathbb{R}^{m \times n}$ and $b \in \mathbb{R}^m$. Then $g = A b$.`;
const longLead = Array.from({ length: 420 }, (_, at) => `Item ${at} costs $${at}$.`).join('\n\n');

async function severitiesIn(text, severity = {}) {
  const { findings } = await reportOn({ 'main.tex': text, 'eqlens.json': JSON.stringify({ severity }) });
  return findings.map((finding) => `${finding.code} ${finding.severity}`);
}

describe('a suspicion that may be chance', () => {
  test('is a warning in a short text, and a note among hundreds of formulas', async () => {
    expect(await severitiesIn(slip)).toEqual(['shape-mismatch warning']);
    expect(await severitiesIn(`${longLead}\n\n${slip}`)).toEqual(['shape-mismatch information']);
  });

  test.each(['error', 'hint'])('is the %s that its code was set to', async (severity) => {
    expect(await severitiesIn(`${longLead}\n\n${slip}`, { 'shape-mismatch': severity })).toEqual([
      `shape-mismatch ${severity}`,
    ]);
  });
});

test('a near-miss that was raised to a warning stays one', async () => {
  const text = String.raw`${longLead} \[ T = \frac{u + \sqrt{u^2 + 2 g h}}{g} \] Recall that \[ T = \frac{u + \sqrt{u^2 - 2 g h}}{g} \]`;
  expect(await severitiesIn(text, { 'near-miss': 'warning' })).toEqual(['near-miss warning']);
});

test('a wrong step and a lost bracket are warnings however long the file is', async () => {
  const text = String.raw`${longLead} \[ y = (x+3)^2 - 6x = x^2 + 6x + 9 - 6x = x^2 - 9 \] and $z = (1 + x$.`;
  expect(await severitiesIn(text)).toEqual(['wrong-step warning', 'unbalanced warning']);
});
