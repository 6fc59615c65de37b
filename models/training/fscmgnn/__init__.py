"""FSCMGNN in PyTorch: as the paper has it, and as EqLens ships it."""
