"""One network, two configurations."""

from dataclasses import dataclass

from torch import Tensor, nn

from fscmgnn.comparators import PaperComparator, ShippedComparator
from fscmgnn.encoders import PaperEncoder, ShippedEncoder
from fscmgnn.formulas import Batch


@dataclass(frozen=True)
class Configuration:
    width: int
    layers: int
    # Roles, values and agreements, which the paper lacks.
    extended: bool
    # Switching one off gives the paper's ablation -ff, -node or -score. The last two apply to its own network only.
    structure_embedding: bool = True
    node_interaction: bool = True
    attention_decoder: bool = True


PAPER = Configuration(width=64, layers=3, extended=False)
SHIPPED = Configuration(width=64, layers=4, extended=True)


class Fscmgnn(nn.Module):
    def __init__(self, configuration: Configuration) -> None:
        super().__init__()
        width = configuration.width
        encoder = ShippedEncoder if configuration.extended else PaperEncoder
        self.encoder = encoder(width, configuration.layers, configuration.structure_embedding)
        self.comparator = (
            ShippedComparator(width)
            if configuration.extended
            else PaperComparator(width, configuration.node_interaction, configuration.attention_decoder)
        )

    def forward(self, a: Batch, b: Batch) -> Tensor:
        logits: Tensor = self.comparator(a, self.encoder(a), b, self.encoder(b)).logits
        return logits
