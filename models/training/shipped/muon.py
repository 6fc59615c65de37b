"""The Muon optimizer in single precision. PyTorch's works in bfloat16, which many processors only emulate."""

from collections.abc import Iterable

import torch
from torch import Tensor

_MOMENTUM = 0.95
# An odd polynomial which, applied a few times, takes every singular value near to 1 (Jordan and others, 2024).
_COEFFICIENTS = (3.4445, -4.775, 2.0315)
_ITERATIONS = 5
# The root mean square of an AdamW step, so that one learning rate serves both.
_STEP_SIZE = 0.2


def orthogonalized(matrices: Tensor) -> Tensor:
    if matrices.shape[1] > matrices.shape[2]:
        return orthogonalized(matrices.mT).mT
    linear, cubic, quintic = _COEFFICIENTS
    matrices = matrices / matrices.norm(dim=(1, 2), keepdim=True).clamp(min=1e-7)
    for _ in range(_ITERATIONS):
        gram = matrices @ matrices.mT
        matrices = torch.baddbmm(matrices, gram.baddbmm(gram, gram, beta=cubic, alpha=quintic), matrices, beta=linear)
    return matrices


class Muon(torch.optim.Optimizer):
    """Matrices of one shape take their step together."""

    def __init__(self, matrices: Iterable[Tensor], weight_decay: float) -> None:
        alike: dict[torch.Size, list[Tensor]] = {}
        for matrix in matrices:
            alike.setdefault(matrix.shape, []).append(matrix)
        super().__init__([{"params": group} for group in alike.values()], {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        for group in self.param_groups:
            matrices = group["params"]
            gradients = torch.stack([matrix.grad for matrix in matrices])
            velocity = self.state[matrices[0]].setdefault("velocity", torch.zeros_like(gradients))
            velocity.lerp_(gradients, 1 - _MOMENTUM)
            directions = orthogonalized(gradients.lerp(velocity, _MOMENTUM))
            size = group["lr"] * _STEP_SIZE * max(matrices[0].shape) ** 0.5
            torch._foreach_mul_(matrices, 1 - group["lr"] * group["weight_decay"])
            torch._foreach_sub_(matrices, directions.contiguous().unbind(), alpha=size)
