"""A resumable training loop for any network, on a CPU or a GPU."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from tqdm import tqdm

from rasa_mc.errors import ConfigError

BatchT = TypeVar("BatchT")
_CHECKPOINT_SECONDS = 120


@dataclass(frozen=True)
class Schedule:
    steps: int
    learning_rate: float = 1e-4
    warmup: float = 0.04  # share of the steps; the rate then falls in a line to zero
    weight_decay: float = 0.01
    fast_parts: tuple[str, ...] = ("head", "shapes")  # new weights, which learn four times as fast

    def rate(self, step: int) -> float:
        rising = (step + 1) / max(1.0, self.warmup * self.steps)
        return self.learning_rate * min(rising, (1 - step / self.steps) / (1 - self.warmup))


def train(
    network: nn.Module,
    loss_of: Callable[[nn.Module, BatchT], Tensor],
    batches_from: Callable[[int], Iterator[BatchT]],
    schedule: Schedule,
    *,
    checkpoint: Path | None = None,
    label: str = "Training",
) -> None:
    """Train in place, going on from `checkpoint` if it exists.

    `batches_from(step)` must give the same batches whenever it is called, so that a resumed run
    ends where an unbroken one would.
    """
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    network.to(device).train()
    optimizer = _optimizer(network, schedule)
    first = (
        _resume(checkpoint, network, optimizer, schedule)
        if checkpoint and checkpoint.exists()
        else 0
    )
    saved_at, recent_loss = time.monotonic(), None
    steps = range(first, schedule.steps)
    progress = tqdm(steps, label, schedule.steps, initial=first, unit="step", mininterval=1)
    for step, batch in zip(progress, batches_from(first), strict=False):
        for group in optimizer.param_groups:
            group["lr"] = schedule.rate(step) * group["speed"]
        with torch.autocast(device.type, torch.bfloat16, enabled=_has_bfloat16(device)):
            loss = loss_of(network, _moved(batch, device))
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(network.parameters(), 1.0)
        optimizer.step()
        optimizer.zero_grad()
        recent_loss = (
            loss.item() if recent_loss is None else 0.99 * recent_loss + 0.01 * loss.item()
        )
        progress.set_postfix(loss=f"{recent_loss:.3f}", refresh=False)
        if checkpoint and (step == steps[-1] or time.monotonic() - saved_at > _CHECKPOINT_SECONDS):
            _save(checkpoint, network, optimizer, schedule, step + 1)
            saved_at = time.monotonic()
    network.cpu().eval()


def _has_bfloat16(device: torch.device) -> bool:
    """Where the hardware lacks it, bfloat16 is many times slower than float32."""
    if device.type == "cuda":
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))


def _moved(batch: Any, device: torch.device) -> Any:
    if isinstance(batch, Tensor):
        return batch.to(device)
    return type(batch)(*(_moved(part, device) for part in batch))


def _optimizer(network: nn.Module, schedule: Schedule) -> torch.optim.AdamW:
    groups: dict[int, list[nn.Parameter]] = {1: [], 4: []}
    for name, parameter in network.named_parameters():
        if parameter.requires_grad:
            groups[4 if any(part in name for part in schedule.fast_parts) else 1].append(parameter)
    return torch.optim.AdamW(
        [{"params": parameters, "speed": speed} for speed, parameters in groups.items()],
        weight_decay=schedule.weight_decay,
        fused=True,
    )


def _save(
    path: Path, network: nn.Module, optimizer: torch.optim.Optimizer, schedule: Schedule, step: int
) -> None:
    tensors = dict(network.state_dict())
    for name, parameter in network.named_parameters():
        for key, value in optimizer.state.get(parameter, {}).items():
            tensors[f"{name}/{key}"] = value
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_suffix(".partial")
    save_file(tensors, partial, {"step": str(step), "schedule": json.dumps(asdict(schedule))})
    partial.replace(path)


def _resume(
    path: Path, network: nn.Module, optimizer: torch.optim.Optimizer, schedule: Schedule
) -> int:
    file: Any = safe_open(path, "pt")  # its stub lacks `metadata`
    metadata = file.metadata()
    if metadata["schedule"] != json.dumps(asdict(schedule)):
        raise ConfigError(
            f"{path} is from a run with other settings ({metadata['schedule']}). "
            "Repeat those settings to resume it, or name a new run folder."
        )
    parameters = dict(network.named_parameters())
    weights = {}
    for key, value in load_file(path).items():
        name, _, moment = key.partition("/")
        if moment:
            optimizer.state[parameters[name]][moment] = value.to(parameters[name].device)
        else:
            weights[name] = value
    network.load_state_dict(weights)
    return int(metadata["step"])
