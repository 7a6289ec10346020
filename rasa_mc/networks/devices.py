"""Where a network runs, and at what precision."""

from __future__ import annotations

from typing import Any

import torch


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def fast_precision(device: torch.device) -> torch.autocast:
    """bfloat16 where the hardware has it. Elsewhere it is many times slower than float32."""
    if device.type == "cuda":
        native = torch.cuda.is_bf16_supported(including_emulation=False)
    else:
        native = bool(torch.cpu.get_capabilities().get("avx512_bf16"))
    return torch.autocast(device.type, torch.bfloat16, enabled=native)


def moved(batch: Any, device: torch.device) -> Any:
    """A tensor, or a named tuple of them, on `device`."""
    if isinstance(batch, torch.Tensor):
        return batch.to(device)
    return type(batch)(*(moved(part, device) for part in batch))
