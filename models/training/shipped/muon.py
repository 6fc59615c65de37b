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


def orthogonalized(matrix: Tensor) -> Tensor:
    if len(matrix) > matrix.shape[1]:
        return orthogonalized(matrix.T).T
    linear, cubic, quintic = _COEFFICIENTS
    matrix = matrix / matrix.norm().clamp(min=1e-7)
    for _ in range(_ITERATIONS):
        gram = matrix @ matrix.T
        matrix = linear * matrix + (cubic * gram + quintic * gram @ gram) @ matrix
    return matrix


class Muon(torch.optim.Optimizer):
    def __init__(self, matrices: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(matrices, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self) -> None:  # type: ignore[override]
        [group] = self.param_groups
        for matrix in group["params"]:
            velocity = self.state[matrix].setdefault("velocity", torch.zeros_like(matrix))
            velocity.lerp_(matrix.grad, 1 - _MOMENTUM)
            direction = orthogonalized(matrix.grad.lerp(velocity, _MOMENTUM))
            matrix.mul_(1 - group["lr"] * group["weight_decay"])
            matrix.sub_(direction, alpha=group["lr"] * _STEP_SIZE * max(matrix.shape) ** 0.5)
