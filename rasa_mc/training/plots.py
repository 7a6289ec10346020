"""Charts."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path

from matplotlib.figure import Figure

from rasa_mc.training.scoring.slots import Tradeoff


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
    _write(figure, path)


def plot_progress(reports: Sequence[Mapping[str, float]], path: Path, *, held_out: bool) -> None:
    """The training loss, and beside it any scores."""
    scores = [name for name in reports[0] if name not in ("step", "loss")]
    panels = {"Training loss": ["loss"]} | (
        {f"{'Held-out' if held_out else 'Training'} score (%)": scores} if scores else {}
    )
    figure = Figure(figsize=(5 * len(panels), 4), layout="constrained")
    steps = [each["step"] for each in reports]
    for axes, (title, names) in zip(
        figure.subplots(1, len(panels), squeeze=False)[0], panels.items(), strict=True
    ):
        for name in names:
            axes.plot(steps, [each[name] for each in reports], marker=".", label=name)
        axes.set(title=title, xlabel="Step")
        axes.legend()
        axes.grid(alpha=0.3)
    _write(figure, path)


def _write(figure: Figure, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=120)
