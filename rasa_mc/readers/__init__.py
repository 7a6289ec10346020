"""Questions and a passage -> ranked spans."""

from rasa_mc.readers.base import Reader, Span
from rasa_mc.readers.loading import load_reader

__all__ = ["Reader", "Span", "load_reader"]
