"""Dates, times and durations, as people type them."""

from __future__ import annotations

import calendar
import random
from collections.abc import Callable

from num2words import num2words

from rasa_mc.training.generator.templates import expand

Maker = Callable[[random.Random], str]


def _fields(rng: random.Random) -> dict[str, object]:
    day, month, weekday = rng.randint(1, 28), rng.randint(1, 12), rng.randrange(7)
    hour, amount = rng.randint(1, 12), rng.choice([rng.randint(2, 6), rng.randint(2, 21)])
    minute = rng.choice([0, 15, 30, 30, 45, rng.randrange(5, 60, 5)])
    return {
        "d": rng.choice([day, day, f"{day:02}"]),
        "dth": num2words(day, to="ordinal" if rng.random() < 0.12 else "ordinal_num"),
        "m": rng.choice([month, f"{month:02}"]),
        "month": (calendar.month_abbr if rng.random() < 0.25 else calendar.month_name)[month],
        "weekday": (calendar.day_abbr if rng.random() < 0.18 else calendar.day_name)[weekday],
        "year": rng.randint(2010, 2032),
        "yy": rng.randint(10, 32),
        "born": rng.randint(1940, 2015),
        "iso": f"{month:02}-{day:02}",
        "n": rng.choice([amount, amount, num2words(amount)]),
        "h": rng.choice([hour] * 6 + [f"{hour:02}"]),
        "hour": rng.choice([hour, hour, num2words(hour)]),
        "hour_word": num2words(hour),
        "h24": rng.choice([f"{rng.randint(0, 23):02}", rng.randint(13, 22)]),
        "mm": f"{minute:02}",
        "minutes": rng.choice([10, 15, 20, 25, 30, 40, 45, 60, 90]),
        "ampm": rng.choice(
            ["am", "pm", "pm", " am", " pm", " pm", "AM", "PM", " AM", " PM", " a.m.", " p.m."]
        ),
    }


def _maker(*weighted: tuple[int, str]) -> Maker:
    weights, patterns = zip(*weighted, strict=True)
    return lambda rng: expand(rng.choices(patterns, weights)[0], rng).format(**_fields(rng))


_CALENDAR_DATES = (
    (5, "{month} {dth}"),
    (3, "{month} {d}"),
    (4, "{dth} of {month}"),
    (2, "{dth} {month}"),
    (2, "{d} {month}"),
    (1, "{month} the {dth}"),
    (2, "{month} {dth}[,|] {year}"),
    (1, "{month} {d}[,|] {year}"),
    (1, "{d} {month} {year}"),
    (1, "{dth} [of |]{month}[,|] {year}"),
    (2, "{weekday}[,|] {month} {dth}"),
    (1, "{weekday}[,|] {month} {d}"),
    (1, "{weekday}[,|] {d} {month} {year}"),
    (1, "{weekday}[,|] [the |]{dth} [of |]{month}"),
    (1, "{weekday} the {dth}"),
    (2, "{m}/{d}"),
    (1, "{d}/{m}/{year}"),
    (1, "{m}/{d}/{yy}"),
    (1, "{d}[.|-]{m}[.|-]{year}"),
    (1, "{year}-{iso}"),
    (2, "{dth}"),
)

MAKERS: dict[str, Maker] = {
    "date": _maker(
        *_CALENDAR_DATES,
        (7, "[today|tomorrow|tomorrow|tomorrow|today|tonight|tmrw|day after tomorrow]"),
        (6, "{weekday}"),
        (5, "[next|this|next|this coming|coming] {weekday}"),
        (1, "{weekday} [next|this] week"),
        (1, "[next week|a week on|a week from] {weekday}"),
        (4, "in {n} [days|days|days|weeks][|||| time]"),
        (2, "{n} [days|weeks] from [now|today]"),
        (1, "{dth} of [this|next] month"),
        (1, "[in a week|in a fortnight|next week|this weekend|Christmas Eve|New Year's Day]"),
    ),
    "past_date": _maker(
        *_CALENDAR_DATES,
        (8, "[yesterday|yesterday|today|last night|day before yesterday|this morning]"),
        (7, "[last |last |this past |]{weekday}"),
        (6, "{n} [days|weeks|months] ago"),
        (2, "last [week|month|weekend]"),
    ),
    "birth_date": _maker(
        (3, "{d}/{m}/{born}"),
        (1, "{m}-{d}-{born}"),
        (1, "{born}-{iso}"),
        (3, "{dth} [of |]{month} {born}"),
        (3, "{month} {d}[,|] {born}"),
    ),
    "day": _maker((4, "{dth}"), (1, "{d}")),
    "day_of_month": _maker((3, "{dth} [of |]{month}"), (1, "{d} {month}")),
    "weekday": _maker((1, "{weekday}")),
    "month": _maker((1, "{month}")),
    "year": _maker((2, "{year}"), (1, "{born}")),
    "period": _maker(
        (5, "[last|this|next] [week|month|year|quarter|summer|weekend|spring]"),
        (2, "[last|past] {n} [days|weeks|months]"),
        (2, "{month}"),
        (1, "{month} {year}"),
    ),
    "time": _maker(
        (9, "{h}{ampm}"),
        (9, "{h}:{mm}{ampm}"),
        (5, "{h}:{mm}"),
        (4, "{h24}:{mm}"),
        (1, "{h}.{mm}[pm|am|]"),
        (1, "{h24}[|.|h]{mm}"),
        (2, "{hour}"),
        (1, "{hour_word} [am|pm]"),
        (2, "{hour} [o'clock|oclock]"),
        (2, "[half past|quarter past|quarter to|half|ten to|twenty past] {hour}"),
        (1, "{hour_word} [thirty|fifteen|forty five][| pm| am]"),
        (2, "{hour} in the [morning|afternoon|evening]"),
        (1, "{h}:{mm} [in the morning|in the afternoon|in the evening|at night]"),
        (1, "[noon|midday|midnight|12 noon]"),
        (1, "{hour}[ish|-ish| ish]"),
        (1, "[half past|quarter past|quarter to|ten past] {hour} in the [morning|evening]"),
    ),
    "hour": _maker((4, "{hour}"), (1, "{h}:{mm}")),
    "part_of_day": _maker((1, "[|||early |late ][morning|afternoon|evening]")),
    "duration": _maker(
        (6, "{n} [days|days|nights|weeks|months|years]"),
        (2, "[a|one|1] [day|week|month|year|fortnight]"),
        (1, "[a couple of|a few] [days|weeks|months]"),
    ),
    "short_duration": _maker(
        (3, "{minutes} [minutes|mins|min]"),
        (3, "{hour} [hours|hrs]"),
        (2, "[an hour|half an hour|an hour and a half|1.5 hours|2h|1 hour 15 minutes]"),
    ),
    "frequency": _maker(
        (3, "[every|every other|once a|twice a] [day|week|month|year]"),
        (2, "[daily|weekly|monthly|fortnightly|quarterly|annually]"),
        (1, "{n} times a [day|week|month]"),
        (1, "every {weekday}"),
    ),
}
