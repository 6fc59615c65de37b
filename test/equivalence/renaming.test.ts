import { expect, test } from 'vitest';
import { evaluationLimits } from '../../server/src/settings/limits/evaluation';
import { different, equivalent, renamed, tex, verdictOn } from './verdicts';

renamed(
  'a renaming is found through a rewriting',
  tex`
    a^2+b^2=c^2 ⟹ z^2-x^2=y^2
    \frac{-b+\sqrt{b^2-4ac}}{2a} ⟹ \frac{\sqrt{q^2-4pr}-q}{2p}
    x-y ⟹ y-x
    (u+v)^2 ⟹ a^2+2ab+b^2
    F=G\frac{m_1m_2}{r^2} ⟹ Ed^2=kqQ
    \sum_{i=1}^ni ⟹ \frac{m(m+1)}2
    \int t\cos t\,dt ⟹ x\sin x+\cos x
    f(x)+f(y) ⟹ g(b)+g(a)
    \frac{d}{dt}\sin^2t ⟹ \sin2x
    \frac{1}{\sigma\sqrt{2\pi}}e^{-\frac12\left(\frac{x-\mu}\sigma\right)^2} ⟹ \frac{\exp(-(t-m)^2/(2s^2))}{\sqrt{2\pi}s}
    (AB)^T ⟹ A^TB^T
  `,
);

different(
  'a renaming is one to one, and leaves constants and kinds alone',
  tex`
    x+y ⟹ 2x
    x^2+y ⟹ a^2+a
    e^x ⟹ a^x
    x+\pi ⟹ x+y
    2\vec a ⟹ b+b
  `,
);

equivalent(
  'bound variables never count',
  tex`
    \int_0^x t^2\,dt ⟹ \int_0^x s^2\,ds
    \sum_{i=1}^n a_i ⟹ \sum_{k=1}^n a_k
    \lim_{h\to0}\frac{\sin(ah)}{h} ⟹ \lim_{t\to0}\frac{\sin(at)}{t}
  `,
);

test('the mapping goes from the first formula to the second, and lists only changes', () => {
  expect(verdictOn('x(a+1)^2', 'x(t^2+2t+1)').renaming).toEqual({ a: 't' });
  expect(verdictOn('x(t^2+2t+1)', 'x(a+1)^2').renaming).toEqual({ t: 'a' });
});

test('eight variables are paired one by one, without trying their 40,320 orders', () => {
  let tried = 0;
  const [a, b] = ['(a+2b+3c+4d)(p+5q+6r+7s)', '(t+2u+3v+4w)x+(t+2u+3v+4w)(5y+6z+7k)'];
  const { renaming } = verdictOn(a, b, { onRenaming: () => tried++ });
  expect(renaming).toEqual({ a: 't', b: 'u', c: 'v', d: 'w', p: 'x', q: 'y', r: 'z', s: 'k' });
  expect(tried).toBe(1);
});

test('a search that is cut short refutes nothing', () => {
  let tried = 0;
  const [a, b] = [tex`\int (a+b+c+p+q)x\,dx`, tex`(r+s+u+v+w)y^3`];
  const { verdict, reason } = verdictOn(a, b, { thorough: false, onRenaming: () => tried++ });
  expect({ verdict, tried }).toEqual({ verdict: 'unknown', tried: evaluationLimits.renamings });
  expect(reason).toContain('too many renamings');
});

test('costly comparisons share one budget, however many renamings are left', () => {
  let tried = 0;
  const sum = tex`\sum_{i=1}^{9000}\sum_{j=1}^{9000}ij`;
  const { verdict } = verdictOn(tex`${sum}+a\pm bcpq`, tex`${sum}+rs\pm uvw`, { onRenaming: () => tried++ });
  expect(verdict).toBe('unknown');
  expect(tried).toBeLessThan(10);
});

test('no renaming is tried unless one is asked for', () => {
  expect(verdictOn('x^2', 'y^2', { renaming: false }).verdict).toBe('different');
});

renamed(
  'a component and its coordinate are renamed together',
  tex`
  \frac{\partial B_z}{\partial z} ⟹ \frac{\partial v_x}{\partial x}
  \frac{\partial B_z}{\partial y} ⟹ \frac{\partial v_x}{\partial z}
  \frac{\partial B_z}{\partial z} ⟹ \frac{\partial u}{\partial x}
  `,
);
