"""How a run updates the weights."""

from __future__ import annotations

from dataclasses import dataclass

import torch
from torch import Tensor, nn

_WARMUP = 0.04  # share of the steps; the rate then falls in a line to zero
_FAST_PARTS = ("head", "shapes")  # new weights of the one-pass network learn four times as fast


@dataclass(frozen=True)
class Schedule:
    steps: int
    learning_rate: float = 1e-4
    weight_decay: float = 0.01
    muon: bool = False  # for the matrices, in place of AdamW; it suits a network trained from zero
    average_decay: float = 0.0  # of the moving average that the run ends with; 0 for none
    seed: int = 0  # of dropout

    def rate(self, step: int) -> float:
        rising = (step + 1) / max(1.0, _WARMUP * self.steps)
        return self.learning_rate * min(rising, (1 - step / self.steps) / (1 - _WARMUP))


class Updater:
    """The optimizers and the moving average of a network's trainable weights."""

    def __init__(self, network: nn.Module, schedule: Schedule) -> None:
        self._schedule = schedule
        self.weights = {
            name: each for name, each in network.named_parameters() if each.requires_grad
        }
        tables = {each.weight for each in network.modules() if isinstance(each, nn.Embedding)}
        matrices: list[Tensor] = []
        groups: dict[int, list[Tensor]] = {1: [], 4: []}
        for name, weight in self.weights.items():
            if schedule.muon and weight.ndim == 2 and len(weight) > 1 and weight not in tables:
                matrices.append(weight)
            else:
                groups[4 if any(part in name for part in _FAST_PARTS) else 1].append(weight)
        decay = schedule.weight_decay
        by_speed = [{"params": weights, "speed": speed} for speed, weights in groups.items()]
        self._optimizers: list[torch.optim.Optimizer] = [
            torch.optim.AdamW(by_speed, weight_decay=decay, fused=True)
        ]
        if matrices:
            self._optimizers.append(
                torch.optim.Muon(matrices, weight_decay=decay, adjust_lr_fn="match_rms_adamw")
            )
        averaged = self.weights if schedule.average_decay else {}
        self._average = {name: weight.detach().clone() for name, weight in averaged.items()}

    @torch.no_grad()
    def step(self, step: int) -> None:
        nn.utils.clip_grad_norm_(self.weights.values(), 1.0)
        for optimizer in self._optimizers:
            for group in optimizer.param_groups:
                group["lr"] = self._schedule.rate(step) * group.get("speed", 1)
            optimizer.step()
            optimizer.zero_grad()
        # The average forgets faster at first, or it would hold on to the random start.
        decay = min(self._schedule.average_decay, (1 + step) / (10 + step))
        for name, average in self._average.items():
            average.lerp_(self.weights[name], 1 - decay)

    @torch.no_grad()
    def swap_average(self) -> None:
        """Exchange the network's weights with their average."""
        for name, average in self._average.items():
            self._average[name] = self.weights[name].detach().clone()
            self.weights[name].copy_(average)

    def state(self) -> dict[str, Tensor]:
        state = {f"{name}/average": average for name, average in self._average.items()}
        for optimizer in self._optimizers:
            for name, weight in self.weights.items():
                moments = optimizer.state.get(weight, {})
                state |= {f"{name}/{key}": moment for key, moment in moments.items()}
        return state

    def restore(self, state: dict[str, Tensor]) -> None:
        owners = {
            weight: optimizer
            for optimizer in self._optimizers
            for group in optimizer.param_groups
            for weight in group["params"]
        }
        for key, value in state.items():
            name, moment = key.split("/")
            weight = self.weights[name]
            if moment == "average":
                self._average[name].copy_(value)
            else:
                owners[weight].state[weight][moment] = value.to(weight.device)
