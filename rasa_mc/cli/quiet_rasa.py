"""Stock Rasa with its telemetry off and its libraries' deprecation warnings hidden.

`python -m rasa_mc.cli.quiet_rasa shell` takes the arguments of `rasa`.
"""

from __future__ import annotations

import os
import warnings
from importlib import import_module
from typing import Any

ENVIRONMENT = {
    "RASA_TELEMETRY_ENABLED": "false",
    "SQLALCHEMY_SILENCE_UBER_WARNING": "1",
    "TF_CPP_MIN_LOG_LEVEL": "3",
}
# Deprecation notices that come as plain warnings, whatever the bot does.
_DISGUISED = ("pkg_resources", "Slot auto-fill has been removed")


def silence() -> None:
    """Call before Rasa is imported."""
    os.environ.update(ENVIRONMENT)
    show = warnings.showwarning

    # A filter would not last: Sanic resets the filters.
    def show_unless_deprecation(
        message: Warning | str, category: type[Warning], *rest: Any, **named: Any
    ) -> None:
        noise = issubclass(category, DeprecationWarning | PendingDeprecationWarning | FutureWarning)
        if not noise and not any(words in str(message) for words in _DISGUISED):
            show(message, category, *rest, **named)

    warnings.showwarning = show_unless_deprecation


def prepare() -> None:
    """Call before a model is trained or loaded."""
    silence()
    # Rasa's scikit-learn classifiers need it, and it searches every loaded module as it is
    # imported: after TensorFlow that takes ten seconds.
    import_module("skops.io")


if __name__ == "__main__":
    prepare()
    import_module("rasa.__main__").main()
