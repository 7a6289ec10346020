"""`rasa-mc evaluate` on a Rasa NLU file: each slot's scores, and a chart of the thresholds."""

from __future__ import annotations

import json
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from rasa_mc.cli import project
from rasa_mc.errors import ConfigError
from rasa_mc.extras import require_rasa

if TYPE_CHECKING:
    from rasa_mc.training.scoring.slots import Outcome

_THRESHOLDS = (0.4, 0.5, 0.6, 0.7, 0.8, 0.85, 0.9, 0.95, 0.98, 0.99)


def evaluate_bot(file: Path, options: Namespace) -> None:
    require_rasa("Scoring a Rasa NLU file")
    from rasa_mc.cli import quiet_rasa

    quiet_rasa.silence()
    from rasa_mc.components.scoring import configured_filler, outcomes_on, stored_filler
    from rasa_mc.training.plots import plot_tradeoffs
    from rasa_mc.training.scoring.slots import mean_f1, slot_scores, tradeoff

    if options.model:
        setup, filler = stored_filler(options.model)
    else:
        setup, filler = configured_filler(
            project.first_present("config.yml"), project.domain(), Path(options.data)
        )
    outcomes = outcomes_on(file, setup, filler)
    if not outcomes:
        raise ConfigError(
            f"{file} annotates none of the slots {', '.join(filler.slots)}. "
            "Mark their entities, as in `- fly to [Rome](destination)`."
        )
    current = tradeoff(outcomes, filler.accept_threshold)
    curve = [tradeoff(outcomes, each) for each in _THRESHOLDS if each >= filler.confirm_threshold]
    plot_tradeoffs(curve, current, options.plot)
    errors = sorted(
        (each for each in outcomes if not each.right), key=lambda each: -each.confidence
    )
    report = {
        "slots": {
            slot: asdict(score) for slot, score in slot_scores(outcomes, match="right").items()
        },
        "mean_f1": mean_f1(outcomes, match="right"),
        "errors": [_error(each) for each in errors[: options.errors]],
        "current": asdict(current),
        "thresholds": [asdict(point) for point in curve],
        "plot": str(options.plot),
    }
    print(json.dumps(report, indent=2) if options.json else _tables(report))


def _error(outcome: Outcome) -> dict[str, Any]:
    return {
        "slot": outcome.slot,
        "text": outcome.text,
        "expected": outcome.words(outcome.expected),
        "found": outcome.words(outcome.found),
        "confidence": outcome.confidence,
    }


def _tables(report: dict[str, Any]) -> str:
    width = max(len(slot) for slot in [*report["slots"], "mean"])
    lines = [f"{'slot':{width}}  precision  recall     F1  examples"]
    lines += [
        "{:{width}}  {precision:9.1f}  {recall:6.1f}  {f1:5.1f}  {support:8}".format(
            slot, width=width, **score
        )
        for slot, score in report["slots"].items()
    ]
    lines += [
        f"{'mean':{width}}  {report['mean_f1']:24.1f}",
        "",
        "accept_threshold  confirmed  accepted and right",
    ]
    lines += [
        "{threshold:16g}  {confirmed:8.1f}%  {accuracy:17.1f}%".format(**point)
        + "  (now)" * (point == report["current"])
        for point in report["thresholds"]
    ]
    lines += [
        f"Drawn in {report['plot']}",
        *(["", "Worst errors, surest first:"] if report["errors"] else []),
    ]
    lines += [
        "  {text!r}\n    {slot}: expected {expected!r}, found {found!r} ({confidence:.2f})".format(
            **error
        )
        for error in report["errors"]
    ]
    return "\n".join(lines)
