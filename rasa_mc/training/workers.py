"""Processes that each take a share of every batch.

These networks' operations are too small for threads to share, so on a CPU this comes far closer
to using every core. The weights and gradients lie in shared memory.
"""

from __future__ import annotations

import multiprocessing
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.connection import Connection

import torch
from torch import Tensor

from rasa_mc.errors import ConfigError
from rasa_mc.networks.devices import best_device

Gradients = tuple[float, Sequence[Tensor]]  # the loss, and a gradient for each weight
# Each item is the work of one step. Getting it may overlap the update of the weights.
Share = Iterator[Callable[[], Gradients]]


def check_workers(count: int) -> None:
    if count > 1 and (sys.platform != "linux" or best_device().type != "cpu"):
        raise ConfigError("--workers is for Linux machines without a GPU. Leave it out.")


@contextmanager
def sharing(weights: Sequence[Tensor], shares: Sequence[Share]) -> Iterator[Callable[[], float]]:
    """Gives a function that sets the weights' gradients for the next step and returns its loss."""
    own, *others = shares
    threads = torch.get_num_threads()
    lines: list[Connection] = []
    boards = [[torch.zeros_like(each).share_memory_() for each in weights] for _ in others]
    processes = []
    if others:
        torch.set_num_threads(1)
        for weight in weights:
            weight.share_memory_()
    for share, board in zip(others, boards, strict=True):
        near, far = multiprocessing.Pipe()
        lines.append(near)
        fork = multiprocessing.get_context("fork")
        processes.append(fork.Process(target=_work, args=(share, board, far, lines), daemon=True))
        processes[-1].start()
        far.close()

    def step() -> float:
        for line in lines:
            line.send_bytes(b"")
        loss, gradients = next(own)()
        loss += sum(float(line.recv_bytes()) for line in lines)
        for weight, gradient, *more in zip(weights, gradients, *boards, strict=True):
            weight.grad = sum(more, gradient) / len(shares) if more else gradient.contiguous()
        return loss / len(shares)

    try:
        yield step
    finally:
        for process in processes:
            process.terminate()
            process.join()
        torch.set_num_threads(threads)


def _work(share: Share, board: list[Tensor], line: Connection, inherited: list[Connection]) -> None:
    for each in inherited:  # so that the line ends when the trainer does, even if it is killed
        each.close()
    with suppress(EOFError, ConnectionError, KeyboardInterrupt):
        for work in share:
            line.recv_bytes()
            loss, gradients = work()
            for place, gradient in zip(board, gradients, strict=True):
                place.copy_(gradient)
            line.send_bytes(repr(loss).encode())
