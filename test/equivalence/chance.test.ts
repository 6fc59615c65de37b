import { different, equivalent, neverMatched, neverRefuted, tex } from './verdicts';

equivalent(
  'probabilities: what holds is confirmed',
  tex`
    P(A\mid B) ⟹ \frac{P(B\mid A)P(A)}{P(B)}
    P(A\cup B) ⟹ P(A)+P(B)-P(A\cap B)
    P(A^c) ⟹ 1-P(A)
    p(x,y) ⟹ p(x\mid y)p(y)
    P(\bar A) ⟹ 1-P(A)
    P(A) ⟹ P(A\mid B)P(B)+P(A\mid B^c)P(B^c)
    P(A) ⟹ P(A\mid B)P(B)+P(A\mid \bar B)P(\bar B)
    \log p(x\mid z)+\log p(z) ⟹ \log p(x,z)
  `,
);

different(
  'probabilities: what fails is refuted',
  tex`
    P(A\cap B) ⟹ P(A)P(B)
  `,
);

neverMatched(
  'probabilities: what fails is never matched',
  tex`
    p(x,y\mid z) ⟹ p(x\mid z)p(y\mid z)
    P(X<a) ⟹ P(X\le a)
    D_{KL}(p\|q) ⟹ 2D_{KL}(q\|p)
    p(x\mid y) ⟹ p(x,y)
  `,
);

neverRefuted(
  'probabilities: what may hold is never refuted',
  tex`
    P(n,k) ⟹ \frac{n!}{(n-k)!}
    P(X>a) ⟹ 1-P(X\le a)
    P(A') ⟹ 1-P(A)
    P(A)+P(B) ⟹ P(A\cup B)+P(AB)
    P(\emptyset) ⟹ 0
    P(\Omega) ⟹ 1
  `,
);

equivalent(
  'expectations: what holds is confirmed',
  tex`
    \mathbb E[aX+b] ⟹ a\mathbb E[X]+b
    \operatorname{Var}(X) ⟹ E[X^2]-E[X]^2
    \operatorname{Var}(X+Y) ⟹ \operatorname{Var}(X)+\operatorname{Var}(Y)+2\operatorname{Cov}(X,Y)
    \operatorname{Cov}(X,X) ⟹ \operatorname{Var}(X)
    \mathbb E\left[\sum_{i=1}^nX_i\right] ⟹ \sum_{i=1}^n\mathbb E[X_i]
    \mathbb E[ax+b] ⟹ a\mathbb E[x]+b
    \mathrm{Var}[aX+b] ⟹ a^2\mathrm{Var}[X]
  `,
);

different(
  'expectations: what fails is refuted',
  tex`
    \mathbb E[XY] ⟹ \mathbb E[X]\mathbb E[Y]
    \mathbb E[X^2] ⟹ (\mathbb E[X])^2
    \operatorname{Var}(aX) ⟹ a\operatorname{Var}(X)
    \mathbb E[\log X] ⟹ \log\mathbb E[X]
    \mathbb E[X\epsilon] ⟹ \epsilon\mathbb E[X]
    \mathbb E[Xy] ⟹ y^2\mathbb E[X]
    \mathbb E[A\mathbf x] ⟹ \mathbb E[A]\mathbf x+\mathbf{x}
    \mathbb E[X_1X_2] ⟹ \mathbb E[X_1]\mathbb E[X_2]
    \mathbb E[Yf(x)] ⟹ f(x)\mathbb E[Y]+Y
    \mathbb E[\hat\theta X] ⟹ \hat\theta\mathbb E[X]
    \mathbb E[\bar X Y] ⟹ \bar X\mathbb E[Y]
    \mathbb E[\mathbf X Y] ⟹ \mathbf X\mathbb E[Y]
    |\mathbb E[X]| ⟹ \mathbb E[|X|]
  `,
);

neverMatched(
  'expectations: what fails is never matched',
  tex`
    \mathbb E[X\mid Y] ⟹ \mathbb E[X]
    \mathbb E_{x\sim p}[f(x)] ⟹ \mathbb E_{x\sim q}[f(x)]+\mathbb E_{x\sim p}[g(x)]
    \mathbb E_x[f(x,y)] ⟹ \mathbb E_y[f(x,y)]+f(x,y)
    \mathbb E_{x\sim p}[\nabla_\theta \log p_\theta(x) R(x)] ⟹ R(x)\mathbb E_{x\sim p}[\nabla_\theta \log p_\theta(x)]
    \mathbb E_{p}[X] ⟹ \mathbb E_q[X]+p
    \mathbb E[\mathbf X\mathbf w] ⟹ \mathbf X\mathbb E[\mathbf w]
    \mathbb E[\hat\theta-\theta] ⟹ \hat\theta-\theta
    \langle x^2\rangle ⟹ \langle x\rangle^2
  `,
);

neverRefuted(
  'expectations: what may hold is never refuted',
  tex`
    \mathbb E[\mathbb E[X\mid Y]] ⟹ \mathbb E[X]
    \operatorname{Var}(X) ⟹ E[(X-\mu)^2]
    E[X] ⟹ \sum_xxp(x)
    V(X) ⟹ E(X^2)-E(X)^2
  `,
);
