"""The network that EqLens ships."""

from torch import Tensor, nn

from fscmgnn.comparator import Comparator
from fscmgnn.encoder import Encoder
from fscmgnn.formulas import Batch

# Every display is encoded, but few pairs are compared, so the encoder is the smaller half.
_ENCODER_WIDTH, _CONVOLUTIONS = 64, 4
_COMPARATOR_WIDTH, _EXCHANGES = 64, 2


class Fscmgnn(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        self.encoder = Encoder(_ENCODER_WIDTH, _CONVOLUTIONS)
        self.comparator = Comparator(_ENCODER_WIDTH, _COMPARATOR_WIDTH, _EXCHANGES)

    def forward(self, both: Batch) -> Tensor:
        """The batch holds the first trees of some pairs, and then the second."""
        logits: Tensor = self.comparator(both, self.encoder(both)).logits
        return logits
