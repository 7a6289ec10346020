"""Charts."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from matplotlib.figure import Figure

from rasa_mc.training.metrics import Tradeoff


def plot_tradeoffs(curve: Sequence[Tradeoff], current: Tradeoff, path: Path) -> None:
    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    axes.plot([point.confirmed for point in curve], [point.accuracy for point in curve], marker="o")
    # Thresholds that give the same point share one label: the lowest.
    for place, point in {(each.confirmed, each.accuracy): each for each in reversed(curve)}.items():
        axes.annotate(f"{point.threshold:g}", place, xytext=(5, -12), textcoords="offset points")
    axes.plot(
        current.confirmed,
        current.accuracy,
        "r*",
        markersize=14,
        label=f"now: {current.threshold:g}",
    )
    axes.set(
        title="Each accept_threshold",
        xlabel="Values that are confirmed (%)",
        ylabel="Accepted values that are right (%)",
    )
    axes.legend(loc="lower right")
    axes.grid(alpha=0.3)
    figure.savefig(path, dpi=120)
