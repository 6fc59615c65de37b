import { different, equivalent, neverMatched, neverRefuted, tex } from './verdicts';

equivalent(
  'gradients and fields: what holds is confirmed',
  tex`
    \nabla\times(\nabla f) ⟹ \mathbf 0
    \nabla\cdot(\nabla\times\mathbf F) ⟹ 0
    \nabla(fg) ⟹ f\nabla g+g\nabla f
    \nabla\times(\nabla\times\mathbf E) ⟹ \nabla(\nabla\cdot\mathbf E)-\nabla^2\mathbf E
    \nabla_{\mathbf x}(\mathbf a^T\mathbf x) ⟹ \mathbf a
    \nabla_{\mathbf x}\mathbf x^\top\mathbf A\mathbf x ⟹ (\mathbf A+\mathbf A^\top)\mathbf x
    \frac{\partial}{\partial\mathbf w}\frac12\|\mathbf X\mathbf w-\mathbf y\|^2 ⟹ \mathbf X^\top(\mathbf X\mathbf w-\mathbf y)
    \nabla_{\mathbf X}\|\mathbf X\|_F^2 ⟹ 2\mathbf X
    \nabla_{\mathbf w}(f(\mathbf w)+g(\mathbf w)) ⟹ \nabla_{\mathbf w}f(\mathbf w)+\nabla_{\mathbf w}g(\mathbf w)
    \nabla\cdot(f\mathbf F) ⟹ f\nabla\cdot\mathbf F+\mathbf F\cdot\nabla f
    \nabla\cdot(\rho\mathbf v) ⟹ \rho\nabla\cdot\mathbf v+\mathbf v\cdot\nabla\rho
  `,
);

neverMatched(
  'gradients and fields: what fails is never matched',
  tex`
    \nabla\cdot\mathbf E ⟹ 0
    \nabla r ⟹ \mathbf 0
    \nabla\cdot(\rho\mathbf v) ⟹ \rho\nabla\cdot\mathbf v
    \nabla\cdot(k\nabla T) ⟹ \nabla T
    \nabla(x\phi) ⟹ \phi\nabla x
    \nabla_\theta(\alpha f(\theta))\beta ⟹ \nabla_\theta f(\theta)
    \nabla_{\mathbf w}(L+\|\mathbf w\|^2) ⟹ 2\mathbf w
  `,
);

neverRefuted(
  'gradients and fields: what may hold is never refuted',
  tex`
    \nabla^2\phi ⟹ \Delta\phi
    \nabla^2u ⟹ \frac{\partial^2u}{\partial x^2}+\frac{\partial^2u}{\partial y^2}
  `,
);

equivalent(
  'vectors and matrices: what holds is confirmed',
  tex`
    (\mathbf{AB})^T ⟹ \mathbf B^T\mathbf A^T
    (\mathbf A\mathbf B)^{-1} ⟹ \mathbf B^{-1}\mathbf A^{-1}
    (AB)^T ⟹ B^TA^T
    \det(AB) ⟹ \det A\det B
    \operatorname{tr}(ABC) ⟹ \operatorname{tr}(CAB)
    \|\mathbf x-\mathbf y\|^2 ⟹ \|\mathbf x\|^2-2\mathbf x^\top\mathbf y+\|\mathbf y\|^2
    \|\mathbf y-\mathbf X\mathbf w\|_2^2 ⟹ \mathbf y^T\mathbf y-2\mathbf w^T\mathbf X^T\mathbf y+\mathbf w^T\mathbf X^T\mathbf X\mathbf w
    \vec a\times(\vec b\times\vec c) ⟹ (\vec a\cdot\vec c)\vec b-(\vec a\cdot\vec b)\vec c
    \vec a\times\vec b ⟹ -\vec b\times\vec a
    \begin{pmatrix}a&b\\c&d\end{pmatrix}^{-1} ⟹ \frac1{ad-bc}\begin{pmatrix}d&-b\\-c&a\end{pmatrix}
    \begin{vmatrix}1&a&a^2\\1&b&b^2\\1&c&c^2\end{vmatrix} ⟹ (b-a)(c-a)(c-b)
    \begin{bmatrix}1&2\\3&4\end{bmatrix}\begin{bmatrix}x\\y\end{bmatrix} ⟹ \begin{bmatrix}x+2y\\3x+4y\end{bmatrix}
    \langle1,2,3\rangle ⟹ \hat i+2\hat j+3\hat k
    (\mathbf A\mathbf B)^\dagger ⟹ \mathbf B^\dagger\mathbf A^\dagger
    (UV)^\dagger ⟹ V^\dagger U^\dagger
    [\hat A,\hat B] ⟹ \hat A\hat B-\hat B\hat A
    [\mathbf A,\mathbf B] ⟹ -[\mathbf B,\mathbf A]
    [A,B] ⟹ AB-BA
    [\hat x,\hat p] ⟹ \hat x\hat p-\hat p\hat x
    (AB-BA)C ⟹ ABC-BAC
    \hat x\hat p-\hat p\hat x ⟹ -(\hat p\hat x-\hat x\hat p)
    ab-ba ⟹ 0
    2AB-3CA ⟹ A(2B-3C)
    \det(A^T) ⟹ |A|
    AA^{-1} ⟹ I
    \mathbf 1^T\mathbf x ⟹ \mathbf x^T\mathbf 1
  `,
);

different(
  'vectors and matrices: what fails is refuted',
  tex`
    (\mathbf A+\mathbf B)^2 ⟹ \mathbf A^2+2\mathbf A\mathbf B+\mathbf B^2
    (AB)^{-1}(A+B) ⟹ A^{-1}+2B^{-1}
    PDP^{-1} ⟹ D
    A^{-1}BA ⟹ B
    \det(A+B) ⟹ \det A+\det B
    \det(2A) ⟹ 8\det A
    \operatorname{tr}(\mathbf I) ⟹ 3
    \|\mathbf x\|_1 ⟹ \|\mathbf x\|_2
    \mathbf x^T\mathbf A\mathbf y ⟹ \mathbf y^T\mathbf A\mathbf x+0\cdot\mathbf x^T\mathbf x+\mathbf{x}^T\mathbf{x}
    \mathbf A\odot\mathbf B ⟹ \mathbf A\mathbf B
    \mathbf x\mathbf x^T ⟹ \mathbf x^T\mathbf x
    |\mathbf A|^2 ⟹ \|\mathbf A\|_F^2
    \mathbf a\cdot(\mathbf b\times\mathbf c) ⟹ 0
  `,
);

neverMatched(
  'vectors and matrices: what fails is never matched',
  tex`
    \|\mathbf A\|_2 ⟹ \|\mathbf A\|_F
    A^\dagger ⟹ A^T
    \mathbf A^\dagger ⟹ \mathbf A^T
    \mathbf U^H\mathbf U ⟹ \mathbf U^T\mathbf U
    \langle\phi|\psi\rangle ⟹ \langle\psi|\phi\rangle^2
    \langle\phi|\psi\rangle-\langle\psi|\phi\rangle ⟹ 0
    \hat A\hat B-\hat B\hat A ⟹ 0
    AB-BA ⟹ 0
    -BA+AB ⟹ 0
    (x+AB)-(BA) ⟹ x
    A_iA_j-A_jA_i ⟹ 0
    \hat x^2\hat p-\hat p\hat x^2 ⟹ 0
    \hat x\hat p\psi-\hat p\hat x\psi ⟹ 0
    (AB-BA)C ⟹ C(AB-BA)
    [A,B] ⟹ 2[B,A]+[A,A]
    e^{\mathbf A+\mathbf B} ⟹ e^{\mathbf A}e^{\mathbf B}
    [a,b] ⟹ \langle a,b\rangle
    \mathbf x\mathbf y ⟹ \mathbf x\cdot\mathbf y+\mathbf x\cdot\mathbf x
    x^Ty ⟹ yx^T
    x^TAx ⟹ Ax^Tx+x
    Wx+b ⟹ xW^T+b
  `,
);

neverRefuted(
  'vectors and matrices: what may hold is never refuted',
  tex`
    [A,B] ⟹ -[B,A]
    \|\mathbf x\|^2 ⟹ x_1^2+x_2^2+x_3^2
    |\vec v| ⟹ \sqrt{v_x^2+v_y^2+v_z^2}
    \hat{\mathbf r} ⟹ \frac{\mathbf r}{|\mathbf r|}
    \mathbf A\mathbf A^{-1} ⟹ \mathbf I_n
    \mathbf I_n\mathbf x ⟹ \mathbf x
  `,
);
