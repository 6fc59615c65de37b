"""Mixed precision, where it helps."""

import torch


def mixed_precision(device: torch.device) -> torch.autocast:
    """bfloat16 is about four times as fast on hardware that has it, and many times slower where it is emulated."""
    is_native = torch.cuda.is_bf16_supported() if device.type == "cuda" else torch.cpu._is_avx512_bf16_supported()
    return torch.autocast(device.type, torch.bfloat16, enabled=is_native)
