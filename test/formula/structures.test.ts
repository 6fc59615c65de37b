import { describe } from 'vitest';
import { readsAs, readsLike, readsUnlike, tex } from './reading';

describe('linear algebra and vector calculus', () => {
  readsAs(
    'a dot or a cross means what its operands allow',
    tex`
    \vec a \cdot \vec b + a \cdot b ⟹ (add (dot \vec{a} \vec{b}) (mul a b))
    \mathbf u \times \mathbf v ⟹ (cross \mathbf{u} \mathbf{v})
    \mathbb{R}^{m \times n} ⟹ (pow \mathbb{R} (\times m n))
    \nabla \cdot \vec F + \nabla^2 f ⟹ (add (divergence \vec{F}) (laplacian f))
    \nabla f(x)^T ⟹ (transpose (grad (call f x)))
    \vec\nabla^2 f ⟹ (laplacian f)
    \nabla \vec x^T \vec y ⟹ (grad (mul (transpose \vec{x}) \vec{y}))
    \vec x^T \cdot \vec u \vec u^T \cdot \vec x ⟹ (mul (transpose \vec{x}) (mul \vec{u} (transpose \vec{u})) \vec{x})
    \|x\|_2^2 ⟹ (pow (norm x 2) 2)
    \begin{vmatrix} a & b \\ c & 1 \end{vmatrix} ⟹ (det (matrix (row a b) (row c 1)))`,
  );
  readsLike(
    'matrices and inner products read alike in any brackets',
    tex`
    \left[\begin{array}{cc} 1 & 2 \\ 3 & 4 \\ \end{array}\right] ⟹ \begin{pmatrix} 1 & 2 \\ 3 & 4 \end{pmatrix}
    [a \quad b \quad -c] ⟹ \begin{bmatrix} a & b & -c \end{bmatrix}
    <\vec u, \vec v> ⟹ \langle \vec u, \vec v \rangle
    A^T + B^{\mathsf T} ⟹ A^\top + B^\intercal`,
  );
});

describe('probability, sets and logic', () => {
  readsAs(
    'a bar is "given", and statements nest inside operators',
    tex`
    P(A \mid B, C) ⟹ (call P (\mid A (list B C)))
    P(|X| > 1 | Y) ⟹ (call P (\mid (> (abs X) 1) Y))
    \mathbb{E}[X] + \operatorname{Var}(X) ⟹ (add (expectation X) (variance X))
    \{x : x > 0 \text{ and } x < 1\} ⟹ (list:\{ \} (\mid x (\land (> x 0) (< x 1))))
    \mathbb{E}_p[X + 1] + \mathbb{E} X ⟹ (add (call \mathbb{E}_{p} (add X 1)) (expectation X))
    \{2c ; c > 0\} ⟹ (list:\{ \} (\mid (mul 2 c) (> c 0)))
    S = \{1/n\} ⟹ (= S (list:\{ \} (div 1 n)))
    X/{\sim} ⟹ (div X \sim)
    x, y \in [0, 1) ⟹ (\in (list x y) (list:[ ) 0 1))
    \forall x \in A, \exists y : x < y ⟹ (\forall (\in x A) (\exists y (< x y)))
    f : A \times B \to C ⟹ (: f (\to (\times A B) C))`,
  );
  readsAs(
    'a binder of type theory reaches over arrows, and a sum over a condition does not',
    tex`
    \lambda x.\, f(x) ⟹ (\lambda x (call f x))
    \prod_{x:A} B \to C ⟹ (bigOperator:\prod (\to B C) (: x A) _)
    \sum_{j : j < i} a = 1 ⟹ (= (bigOperator:\sum a (: j (< j i)) _) 1)`,
  );
});

describe('bras and kets', () => {
  readsAs(
    'a ket may hold a label or a relation, and stand inside bars',
    tex`
    |\!\uparrow\rangle \langle +| ⟹ (mul (\ket \uparrow) (\bra +))
    |x + 1 \pmod n\rangle ⟹ (\ket (mod (add x 1) n))
    |n=1\rangle ⟹ (\ket (= n 1))
    |\langle a|V|b\rangle|^2 ⟹ (pow (abs (mul (\bra a) V (\ket b))) 2)
    \langle -|x|, 1\rangle ⟹ (list:\langle \rangle (neg (abs x)) 1)`,
  );
  readsLike(
    'the braket package reads like the brackets',
    tex`\braket{a}{b} + \ket\psi ⟹ \langle a|b\rangle + |\psi\rangle`,
  );
});

describe('signs', () => {
  readsAs(
    'a sign with no operands is itself the operand',
    tex`
    (G, +, \le) ⟹ (list:( ) G + \le)
    + : V \to V ⟹ (: + (\to V V))
    f(\cdot, y) + \|.\| ⟹ (add (call f \cdot y) (norm .))
    (- \circ f) ⟹ (group (\circ - f))`,
  );
  readsAs(
    'an author may make a sign of anything',
    tex`
    a \mathrel{R} b ⟹ (\mathrel{R} a b)
    p \mathbin{\centerdot} q ⟹ (\mathbin{\centerdot} p q)
    a \mathbin{+} b ⟹ (add a b)`,
  );
  readsUnlike(
    'the scripts of a sign are part of it',
    tex`
    a \sim_\epsilon b ⟹ a \sim_\delta b
    A \xrightarrow{f} B ⟹ A \xrightarrow{g} B
    M \otimes_R N ⟹ M \otimes N
    a +_n b ⟹ a + b
    X \overset{d}{=} Y ⟹ X = Y`,
  );
  readsLike(
    'a reason over a relation is not',
    tex`
    a \overset{(3)}{=} b \stackrel{\text{Jensen}}{\le} c ⟹ a = b \le c
    a \overset{\text{def}}{=} b ⟹ a \coloneqq b`,
  );
});

describe('notation that looks like another', () => {
  readsAs(
    'what is stacked is a column or a binomial by its entries',
    tex`
    \binom{\vec u}{\vec v} ⟹ (matrix (row \vec{u}) (row \vec{v}))
    \binom{f(\vec u)}{1} ⟹ (matrix (row (call f \vec{u})) (row 1))
    f\binom{s}{t} ⟹ (call f (matrix (row s) (row t)))
    a\binom{s}{t} ⟹ (mul a (binom s t))
    \left(\begin{array}{c} n+1 \\ j \end{array}\right) ⟹ (binom (add n 1) j)
    \begin{pmatrix} m \\ n \end{pmatrix} ⟹ (matrix (row m) (row n))
    [\vec a \; \vec b] ⟹ (matrix (row \vec{a} \vec{b}))`,
  );
  readsAs(
    'the rest of the statement tells an operation from a product',
    tex`
    (u*v)*w ⟹ (* (group (* u v)) w)
    u*v*w ⟹ (mul u v w)
    h \circ k = k(h(s)) ⟹ (= (\circ h k) (call? k (call? h s)))
    T(h \circ k)(0) ⟹ (call (call T (\circ h k)) 0)
    \log^* m ⟹ (call (^{*} \mathrm{log}) m)
    \frac{d3}{d4} ⟹ (div (mul d 3) (mul d 4))`,
  );
  readsAs(
    'scripts and stars keep the meaning that they have in physics and signals',
    tex`
    g^{\mu\nu} \gamma^\mu z^\nu ⟹ (mul (^{\mu\nu} g) (^{\mu} \gamma) (pow z \nu))
    k_\nu z^\nu ⟹ (mul k_{\nu} (^{\nu} z))
    z^\nu J_\nu(z) ⟹ (mul (pow z \nu) (call? J_{\nu} z))
    \delta_j^k ⟹ (index \delta j k)
    (B)_{p \times q} ⟹ (index (group B) (\times p q))
    \delta^2(\vec q - \vec p) ⟹ (call? (pow \delta 2) (add \vec{q} (neg \vec{p})))
    \theta(s - 1) ⟹ (call? \theta (add s (neg 1)))
    \delta(s) * e^s ⟹ (* (call? \delta s) (pow e s))
    U^\dagger \cdot V^\dagger ⟹ (mul (adjoint U) (adjoint V))`,
  );
  readsLike(
    'a pair of bounds holds for each variable, and a late quantifier is a condition',
    tex`
    \iint_0^1 uv \,du\,dv ⟹ \int_0^1 \int_0^1 uv \,du\,dv
    \{s \mid s > b \;\forall b\} ⟹ \{s \mid s > b \text{ for } \forall b\}`,
  );
  readsLike(
    'an operator reaches the last term that uses one of its variables',
    tex`
    \min_{u, v} u^2 + v^2 + c ⟹ c + \min_{u, v} (u^2 + v^2)
    p = \lambda s.\, s = q ⟹ p = (\lambda s.\, s) = q`,
  );
  readsUnlike('a hatted letter keeps its side of a state', tex`\bra{s} \hat b ⟹ \hat b \bra{s}`);
  readsLike(
    'a word that joins two cases is part of neither',
    tex`\begin{cases} a \text{ and} & s > 0 \\ b & s > 0 \end{cases} ⟹ \begin{cases} a & s > 0 \\ b & s > 0 \end{cases}`,
  );
});

readsLike('an interval may face outwards', tex`x \in ]0, 1[ \cup ]2, 3] ⟹ x \in (0, 1) \cup (2, 3]`);
