"""The public encoder that the one-pass reader starts from."""

from __future__ import annotations

from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer

from rasa_mc.networks.one_pass import OnePassConfig, OnePassNetwork

ENCODER = "cross-encoder/ms-marco-MiniLM-L6-v2"
_EMBEDDINGS = {
    "words": "word_embeddings",
    "positions": "position_embeddings",
    "segments": "token_type_embeddings",
}
_LAYER_PARTS = {
    "qkv": ["attention.self.query", "attention.self.key", "attention.self.value"],
    "attention_out": ["attention.output.dense"],
    "attention_norm": ["attention.output.LayerNorm"],
    "expand": ["intermediate.dense"],
    "contract": ["output.dense"],
    "output_norm": ["output.LayerNorm"],
}


def load_pretrained(warm_start: Path | None = None) -> tuple[OnePassNetwork, Tokenizer]:
    """The encoder's weights under new heads, overlaid with those in `warm_start`."""
    network = OnePassNetwork(OnePassConfig())
    bert = load_file(hf_hub_download(ENCODER, "model.safetensors"))
    weights = network.state_dict()
    for ours, theirs in _EMBEDDINGS.items():
        weights[f"{ours}.weight"] = bert[f"bert.embeddings.{theirs}.weight"]
    for kind in ("weight", "bias"):
        weights[f"embedding_norm.{kind}"] = bert[f"bert.embeddings.LayerNorm.{kind}"]
        for index in range(network.config.layers):
            for ours, parts in _LAYER_PARTS.items():
                weights[f"layers.{index}.{ours}.{kind}"] = torch.cat(
                    [bert[f"bert.encoder.layer.{index}.{part}.{kind}"] for part in parts]
                )
    network.load_state_dict(weights | (load_file(warm_start) if warm_start else {}))
    tokenizer = Tokenizer.from_file(hf_hub_download(ENCODER, "tokenizer.json"))
    tokenizer.no_truncation()
    tokenizer.no_padding()
    return network, tokenizer
