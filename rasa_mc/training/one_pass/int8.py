"""Eight-bit weights, stored under their own names so that one file serves inference and tuning."""

from __future__ import annotations

import copy
from collections.abc import Mapping
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional as F

from rasa_mc.networks.one_pass import OnePassNetwork

# Unsigned weights, because signed ones overflow on x86 processors that lack VNNI.
_ZERO = 128


def _rounded(weight: Tensor) -> tuple[Tensor, Tensor]:
    """Codes and one scale a row."""
    scale = weight.detach().abs().amax(1).clamp(min=1e-12) / 127
    return ((weight / scale[:, None]).round() + _ZERO).to(torch.uint8), scale


def _restored(codes: Tensor, scale: Tensor) -> Tensor:
    return (codes.float() - _ZERO) * scale[:, None]


class _Product(torch.autograd.Function):
    @staticmethod
    def forward(_: Any, inputs: Tensor, codes: Tensor, scale: Tensor, bias: Tensor) -> Tensor:
        return F.linear(inputs, _restored(codes.T, scale), bias)

    @staticmethod
    def symbolic(graph: Any, inputs: Any, codes: Any, scale: Any, bias: Any) -> Any:
        zero = graph.op("Constant", value_t=torch.tensor(_ZERO, dtype=torch.uint8))
        product = graph.op("com.microsoft::DynamicQuantizeMatMul", inputs, codes, scale, zero, bias)
        return product.setType(inputs.type().with_sizes([None, codes.type().sizes()[1]]))


class _Linear(nn.Module):
    def __init__(self, linear: nn.Linear) -> None:
        super().__init__()
        codes, scale = _rounded(linear.weight)
        self.codes, self.scale, self.bias = (
            nn.Buffer(codes.T.contiguous()),
            nn.Buffer(scale),
            linear.bias,
        )

    def forward(self, inputs: Tensor) -> Any:
        return _Product.apply(inputs, self.codes, self.scale, self.bias)


class _Embedding(nn.Module):
    def __init__(self, embedding: nn.Embedding) -> None:
        super().__init__()
        self.codes, self.scale = map(nn.Buffer, _rounded(embedding.weight))

    def forward(self, ids: Tensor) -> Tensor:
        return _restored(self.codes[ids], self.scale[ids])


def quantized(network: OnePassNetwork) -> OnePassNetwork:
    """A copy for export, with eight-bit word vectors and encoder layers."""
    network = copy.deepcopy(network)
    network.set_submodule("words", _Embedding(network.words))
    for name, module in list(network.layers.named_modules()):
        if isinstance(module, nn.Linear):
            network.layers.set_submodule(name, _Linear(module))
    return network


def dequantized(stored: Mapping[str, Tensor], network: OnePassNetwork) -> dict[str, Tensor]:
    """The state of `network`, from the tensors of its exported copy."""
    state = {}
    for name in network.state_dict():
        if name in stored:
            state[name] = stored[name]
        else:
            module = name.removesuffix(".weight")
            codes = stored[f"{module}.codes"]
            state[name] = _restored(
                codes if module == "words" else codes.T, stored[f"{module}.scale"]
            )
    return state
