"""The network that EqLens ships."""

from dataclasses import dataclass

from torch import Tensor, nn

from fscmgnn.comparators import ShippedComparator
from fscmgnn.encoders import ShippedEncoder
from fscmgnn.formulas import Batch


@dataclass(frozen=True)
class Configuration:
    width: int
    layers: int
    structure_embedding: bool = True


SHIPPED = Configuration(width=64, layers=4)


class Fscmgnn(nn.Module):
    def __init__(self, configuration: Configuration) -> None:
        super().__init__()
        width = configuration.width
        self.encoder = ShippedEncoder(width, configuration.layers, configuration.structure_embedding)
        self.comparator = ShippedComparator(width)

    def forward(self, a: Batch, b: Batch) -> Tensor:
        logits: Tensor = self.comparator(a, self.encoder(a), b, self.encoder(b)).logits
        return logits
