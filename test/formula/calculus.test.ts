import { describe } from 'vitest';
import { readsAs, readsLike, tex } from './reading';

describe('derivatives', () => {
  readsAs(
    'Leibniz, prime, dot and partial forms each give their operands',
    tex`
    \frac{d^2y}{dx^2} ⟹ (derivative:d y x 2)
    \frac{\partial^2 f}{\partial x \partial y} ⟹ (derivative:\partial f x 1 y 1)
    \frac{d}{dx} x^2 + 1 ⟹ (add (derivative:d (pow x 2) x 1) 1)
    f''(x) + f^{(4)}(x) ⟹ (add (call (prime:2 f) x) (call (prime:4 f) x))
    \vec r\,'(t) ⟹ (call (prime:1 \vec{r}) t)
    \ddot x ⟹ (derivative:d x t 2)
    \frac{df}{dx}(x+h) ⟹ (call (derivative:d f x 1) (add x h))
    D_1 D_2 f(x) ⟹ (call D_{1} (call D_{2} (call f x)))
    \partial_t u ⟹ (derivative:\partial u t 1)`,
  );
  readsAs(
    'a d or a partial sign is not always a derivative',
    tex`
    d^2 + d x ⟹ (add (pow d 2) (mul d x))
    ax^3 + bx^2 + cx + d ⟹ (add (mul a (pow x 3)) (mul b (pow x 2)) (mul c x) d)
    D x ⟹ (mul D x)
    \partial_\mu A ⟹ (call (index \partial \mu) A)`,
  );
  readsLike(
    'one line, an upright d and the physics package read like a fraction',
    tex`
    dy/dx ⟹ \frac{\mathrm{d}y}{\mathrm{d}x}
    \dv[2]{y}{x} ⟹ \frac{d^2y}{dx^2}
    \pdv{f}{x}{y} ⟹ \frac{\partial^2 f}{\partial x\,\partial y}`,
  );
});

describe('integrals, sums and limits', () => {
  readsAs(
    'each has its body, its variable and its bounds',
    tex`
    \int_0^1 x + 1 \, dx + C ⟹ (add (integral:\int (add x 1) x 0 1) C)
    \int_0^1 \int_0^x y \,dy\,dx ⟹ (integral:\int (integral:\int y y 0 x) x 0 1)
    \sum_{k=1}^n k^2 + 1 ⟹ (add (series:\sum (pow k 2) k 1 n) 1)
    \sum_{k=1}^n k^2 + k ⟹ (series:\sum (add (pow k 2) k) k 1 n)
    \sum_{x \in S} x ⟹ (bigOperator:\sum x (\in x S) _)
    \lim_{x \to 0^+} x \ln x ⟹ (limit:+ (mul x (ln x)) x 0)
    f(c-) ⟹ (call f (^{-} c))
    x^2 - x \Big|_0^1 ⟹ (at (add (pow x 2) (neg x)) x 0 1)`,
  );
  readsLike(
    'the differential and the limits may stand in any of their usual places',
    tex`
    \int \frac{dx}{x} ⟹ \int \frac1x \,dx
    \int_R x y \,dx\,dy ⟹ \iint_R x y \,dx\,dy
    \int dx\; x^2 ⟹ \int x^2 \dd x
    \left[ x^2 \right]_0^1 ⟹ \left. x^2 \right|_{x=0}^{1}
    \underset{x}{\arg\min}\, f(x) ⟹ \operatorname*{arg\,min}_x f(x)
    \cup_i A_i ⟹ \bigcup\limits_{i} A_i
    \sum_{a<b \atop b<c} x ⟹ \sum_{\substack{a<b \\ b<c}} x`,
  );
});
