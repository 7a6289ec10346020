"""A resumable training loop for any network, on a CPU or a GPU."""

from __future__ import annotations

import json
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, TypeVar

import torch
from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from tqdm import tqdm

from rasa_mc.errors import ConfigError
from rasa_mc.networks.devices import best_device, fast_precision, moved
from rasa_mc.training.plots import plot_progress
from rasa_mc.training.updates import Schedule, Updater
from rasa_mc.training.workers import Gradients, Share, sharing

BatchT = TypeVar("BatchT")
NetworkT = TypeVar("NetworkT", bound=nn.Module)
_CHECKPOINT_SECONDS = 60


@dataclass
class Progress:
    step: int = 0
    seconds: float = 0.0
    loss: float = 0.0  # a moving average
    reports: list[dict[str, float]] = field(default_factory=list)  # step, loss and scores


@dataclass(frozen=True)
class Reporting:
    plot: Path
    scores: Callable[[], Mapping[str, float]] = dict
    times: int = 10
    held_out: bool = True  # whether the scores are of data that is not trained on


def train(
    network: NetworkT,
    loss_of: Callable[[NetworkT, BatchT], Tensor],
    streams: Sequence[Callable[[int], Iterator[BatchT]]],
    schedule: Schedule,
    *,
    checkpoint: Path | None = None,
    settings: Mapping[str, Any] | None = None,
    reporting: Reporting | None = None,
    label: str = "Training",
) -> Progress:
    """Train in place, going on from `checkpoint` if it exists and has the same `settings`.

    Each stream runs in a process of its own. Given a step, it yields the batches from there on,
    always the same ones, so that a resumed run ends where an unbroken one would.
    """
    device = best_device()
    network.to(device).train()
    updater = Updater(network, schedule)
    weights = list(updater.weights.values())
    identity = json.loads(json.dumps({**asdict(schedule), **(settings or {})}))
    progress = Progress()
    if checkpoint and checkpoint.exists():
        progress = _resume(checkpoint, network, updater, identity)

    def gradients(batch: BatchT, seed: int) -> Gradients:
        torch.manual_seed(seed)
        with fast_precision(device):
            loss = loss_of(network, moved(batch, device))
        return loss.item(), torch.autograd.grad(loss, weights, materialize_grads=True)

    def share(index: int, first: int) -> Share:
        for step, batch in enumerate(streams[index](first), first):
            yield partial(gradients, batch, hash((schedule.seed, index, step)) % 2**32)

    steps = range(progress.step + 1, schedule.steps + 1)
    saved_at = time.monotonic()
    started = saved_at - progress.seconds
    with sharing(weights, [share(i, progress.step) for i in range(len(streams))]) as backward:
        bar = tqdm(steps, label, schedule.steps, initial=progress.step, unit="step", mininterval=1)
        for step in bar:
            progress.loss += (backward() - progress.loss) / min(step, 50)
            updater.step(step - 1)
            progress.step, progress.seconds = step, time.monotonic() - started
            if reporting and step * reporting.times % schedule.steps < reporting.times:
                _report(network, updater, progress, reporting)
            shown = {**(progress.reports or [{}])[-1], "loss": progress.loss}
            bar.set_postfix({key: shown[key] for key in shown if key != "step"}, refresh=False)
            due = step == schedule.steps or time.monotonic() - saved_at > _CHECKPOINT_SECONDS
            if checkpoint and due:
                _save(checkpoint, network, updater, identity, progress)
                saved_at = time.monotonic()
    updater.swap_average()
    network.cpu().eval()
    return progress


def _report(network: nn.Module, updater: Updater, progress: Progress, reporting: Reporting) -> None:
    updater.swap_average()
    network.eval()
    progress.reports.append({"step": progress.step, "loss": progress.loss, **reporting.scores()})
    network.train()
    updater.swap_average()
    plot_progress(progress.reports, reporting.plot, held_out=reporting.held_out)


def _save(
    path: Path, network: nn.Module, updater: Updater, identity: dict[str, Any], progress: Progress
) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    unfinished = path.with_suffix(".partial")
    # On a GPU the weights of a recurrent layer share one buffer, which safetensors refuses.
    tensors = {key: each.cpu() for key, each in (network.state_dict() | updater.state()).items()}
    metadata = {"settings": json.dumps(identity), "progress": json.dumps(asdict(progress))}
    save_file(tensors, unfinished, metadata)
    unfinished.replace(path)


def _resume(path: Path, network: nn.Module, updater: Updater, identity: dict[str, Any]) -> Progress:
    file: Any = safe_open(path, "pt")  # its stub lacks `metadata`
    metadata = file.metadata()
    before = json.loads(metadata.get("settings", "{}"))
    changed = [
        f"{key} was {before.get(key)}" for key in identity if before.get(key) != identity[key]
    ]
    if changed:
        raise ConfigError(
            f"{path} is from a run with other settings ({', '.join(changed)}). "
            "Repeat those settings to resume it, or name a new run folder."
        )
    tensors = load_file(path)
    network.load_state_dict({key: each for key, each in tensors.items() if "/" not in key})
    updater.restore({key: each for key, each in tensors.items() if "/" in key})
    return Progress(**json.loads(metadata["progress"]))
