import { expect } from 'vitest';
import { fingerprints } from '../../server/src/evaluate/fingerprint';
import { tex, treeOf } from '../equivalence/verdicts';
import { table } from '../formula/reading';

function shareKey(a: string, b: string) {
  return fingerprints(treeOf(a)).some((key) => fingerprints(treeOf(b)).includes(key));
}

table(
  'rewritten forms share a key',
  tex`
    (x+y)^2 ⟹ x^2+2xy+y^2
    \ln x^2 ⟹ 2\ln x
    \sqrt{-x}^2 ⟹ \sqrt{-x}\sqrt{-x}
    \int x\cos x\,dx ⟹ x\sin x+\cos x+C
    2f(x)+a_n ⟹ f(x)+a_n+f(x)
    (\mathbf A\mathbf B)^T ⟹ \mathbf B^T\mathbf A^T
    \sum_{n=1}^\infty\frac{2}{n^2} ⟹ 2\sum_{k=1}^\infty k^{-2}
    y-3=2(x-1) ⟹ 4x+2=2y
    F=ma ⟹ a=\frac Fm
    \sin 2x=2\sin x\cos x ⟹ 2\cos x\sin x=\sin(x+x)
  `,
  (a, b) => expect.soft(shareKey(a, b), a).toBe(true),
);

table(
  'other formulas share none, nor do those that merely come to 0 or 1',
  tex`
    (x+y)^2 ⟹ x^2+y^2
    x^2 ⟹ y^2
    F=ma ⟹ F=2ma^2
    \sin^2x+\cos^2x ⟹ \frac xx
    x-x ⟹ \ln1
    \sin 2x=2\sin x\cos x ⟹ (x+1)^2=x^2+2x+1
  `,
  (a, b) => expect.soft(shareKey(a, b), a).toBe(false),
);
