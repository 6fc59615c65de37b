"""FSCMGNN in PyTorch: the paper's modules, and the network that EqLens ships."""
