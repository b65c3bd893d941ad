"""Dates, zones and lengths of time as people write them. Nothing ambiguous is guessed."""

import re
from contextlib import suppress
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from firstfit.errors import CourseError
from firstfit.words import count

EXAMPLE = '"2027-02-01 17:00 Europe/London"'
ANY_TIME = datetime(2000, 1, 1), datetime(2100, 1, 1)
"""The earliest and the latest instant of a time about which nothing is known."""

_OFFSET = r"(?:UTC|GMT)?([+-])(\d\d?)(?::?(\d\d))?"
_ENDING = re.compile(
    rf"(?P<clock>.*\d(?: ?[ap]\.?m\.?)?)"
    rf"(?:,? (?P<name>(?![ap]\.?m\.?$)[a-z][\w/+-]*)| ?(?P<offset>{_OFFSET}|Z))",
    re.IGNORECASE,
)
_TIME_OF_DAY = re.compile(r"\d:\d\d|\d ?[ap]\.?m\b", re.IGNORECASE)
_DOTTED_TIME = re.compile(r"(\d{4}\b[^:]*?[ ,](?:[01]?\d|2[0-3]))\.([0-5]\d)(?![\d.:])")
_DAY_AND_MONTH = re.compile(r"(?<![\d:])(\d\d?)[-/. ]+(\d\d?)[-/. ]+(\d{4})")
_ZONE_BEFORE_YEAR = re.compile(r"(\d:\d\d(?: [AP]M)?) (?![AP]M)([A-Z]{3,5}|[+-]\d+) (\d{4})$")
_WIDEST_OFFSET = timedelta(hours=14)
_LENGTHS = {"w": 604800, "d": 86400, "h": 3600, "m": 60}


@cache
def read_zone(text: str) -> tzinfo:
    """Returns the zone for a place such as Europe/London, for UTC, or for an offset: -0500."""
    if text.upper() in ("UTC", "GMT", "Z"):
        return UTC
    if found := re.fullmatch(_OFFSET, text, re.IGNORECASE):
        hours, minutes = int(found[2]), int(found[3] or 0)
        if hours <= 14 and minutes < 60:
            return timezone(int(found[1] + "1") * timedelta(hours=hours, minutes=minutes))
    for name in _places():
        if name.lower() == text.lower():
            return ZoneInfo(name)
    raise CourseError(
        f"{text!r} does not fix one time zone. Name a place, such as Europe/London or "
        "America/Los_Angeles, or give an offset, such as -0800."
    )


@cache
def _places() -> list[str]:
    return [name for name in available_timezones() if "/" in name]


@cache
def _parser() -> Any:
    from dateparser.date import DateDataParser

    return DateDataParser(settings={"PARSERS": ["absolute-time"], "STRICT_PARSING": True})


def read_clock(text: str) -> datetime:
    """Returns a date and a time of day with no zone. The month's name may be in any language."""
    text = _tidy(text)
    if not _TIME_OF_DAY.search(text):
        raise CourseError(f"{text!r} has no time of day. Write it like {EXAMPLE}.")
    if not re.search(r"(?<![\d:+-])20\d\d|-20\d\d[ ,]", text):
        raise CourseError(
            f"{text!r} needs a four-digit year in this century. Write it like {EXAMPLE}."
        )
    if figures := _either_order(text):
        raise CourseError(
            f"{figures[0]!r} could have the day or the month first. Write it like {EXAMPLE}."
        )
    with suppress(ValueError):  # This form is common, and spares the import of dateparser.
        if not (plain := datetime.fromisoformat(text)).tzinfo:
            return plain
    year_first = re.search(r"\d{4}[-/.](\d\d?)[-/.]", text)
    clock: datetime | None = None
    if not year_first or int(year_first[1]) <= 12:
        clock = _parser().get_date_data(text).date_obj
    if clock is None or clock.tzinfo:
        raise CourseError(f"{text!r} cannot be read as a date. Write it like {EXAMPLE}.")
    return clock


def _tidy(text: str) -> str:
    """Returns the text with a colon in its time of day, its zone last, and no bracketed weekday."""
    text = " ".join(re.sub(r"(?<=日) ?[(（]\D{1,3}[)）]", " ", text).split())
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)T(\d\d)(\d\d)(\d\d)", r"\1-\2-\3 \4:\5:\6", text)
    return _ZONE_BEFORE_YEAR.sub(r"\1 \3 \2", _DOTTED_TIME.sub(r"\1:\2", text, count=1))


def _either_order(text: str) -> re.Match[str] | None:
    """Returns a date in figures whose day and month could change places."""
    figures = _DAY_AND_MONTH.search(text)
    if figures and int(figures[1]) != int(figures[2]):
        return figures if max(int(figures[1]), int(figures[2])) <= 12 else None
    return None


def _split_zone(text: str) -> tuple[str, str]:
    """Returns the text without its zone, and the zone, which is empty where none is written."""
    found = _ENDING.fullmatch(text := _tidy(text))
    if found and _TIME_OF_DAY.search(found["clock"]) and re.search(r"\d{4}", found["clock"]):
        return found["clock"], found["name"] or found["offset"]
    return text, ""


def read_instant(text: str, zone: str) -> tuple[datetime, str]:
    """Returns the instant in UTC, and the zone that it was read in: its own, or else ``zone``."""
    text, own = _split_zone(text)
    clock, zone = read_clock(text), own or zone
    if not zone:
        raise CourseError(f"{text!r} has no time zone. Write it like {EXAMPLE}.")
    local = clock.replace(tzinfo=read_zone(zone))
    if local.utcoffset() != local.replace(fold=1).utcoffset():
        raise CourseError(
            f"The clocks change at {text} in {zone}, so that time comes twice or never. "
            f"Choose another, or give an offset such as {local:%z}."
        )
    return _in_utc(local), zone


def place_clock(clock: datetime, zone: str, abbreviation: str = "") -> datetime | None:
    """Returns the instant in UTC at which the clocks in ``zone`` showed this time.

    Returns None if the zone did not go by this ``abbreviation``, such as PST, on that date.
    """
    for fold in (0, 1):
        local = clock.replace(tzinfo=read_zone(zone), fold=fold)
        name = (local.tzname() or "").replace("UTC", "GMT")
        if not abbreviation or abbreviation.replace("UTC", "GMT") == name:
            return _in_utc(local)
    return None


def read_timestamp(text: str, exchange_zone: str) -> tuple[datetime, datetime]:
    """Returns the earliest and the latest instant, in UTC, that a ``timestamp.txt`` can mean.

    They are equal when the text is clear. As in nbgrader, a time with no zone is in UTC, and
    the exchange writes the abbreviation of its own zone.
    """
    if figures := _either_order(text):
        one, other, year = (int(part) for part in figures.groups())
        dates = (f"{year}-{one:02}-{other:02}", f"{year}-{other:02}-{one:02}")
        spans = [read_timestamp(text.replace(figures[0], date), exchange_zone) for date in dates]
        return min(span[0] for span in spans), max(span[1] for span in spans)
    with suppress(CourseError):
        instant, _ = read_instant(text, "UTC")
        return instant, instant
    written, abbreviation = _split_zone(text)
    with suppress(CourseError):
        clock = read_clock(written)
        with suppress(CourseError):
            if placed := place_clock(clock, exchange_zone, abbreviation):
                return placed, placed
        return clock - _WIDEST_OFFSET, clock + _WIDEST_OFFSET
    with suppress(CourseError):
        day = read_clock(f"{written} 00:00")
        if not _TIME_OF_DAY.search(written):
            return day - _WIDEST_OFFSET, day + timedelta(days=1) + _WIDEST_OFFSET
    return ANY_TIME


def as_timestamp(instant: datetime) -> str:
    """Returns an instant in UTC as nbgrader writes it in ``timestamp.txt``."""
    return f"{instant:%Y-%m-%d %H:%M:%S.%f} UTC"


def _in_utc(local: datetime) -> datetime:
    return local.astimezone(UTC).replace(tzinfo=None)


def show_instant(instant: datetime, zone: str) -> str:
    """Returns an instant in UTC as the clocks in ``zone`` show it."""
    local = instant.replace(tzinfo=UTC).astimezone(read_zone(zone or "UTC"))
    return f"{local:%a} {local.day} {local:%b %Y, %H:%M} {local.tzname()}"


def read_length(text: str) -> timedelta:
    """Returns the length of time in a text such as ``2d``, ``15 min`` or ``1 day 6 hours``."""
    part = r"\s*(\d{1,4}(?:\.\d+)?)\s*(w(?:eeks?)?|d(?:ays?)?|h(?:ours?|rs?)?|m(?:in(?:ute)?s?)?)"
    words = text.strip().removeprefix("+").lower()
    if words != "0" and not re.fullmatch(f"(?:{part})+", words):
        raise CourseError(f"{text!r} is not a length of time. Write it like 2d, 36h or 15m.")
    return timedelta(seconds=sum(float(n) * _LENGTHS[u[0]] for n, u in re.findall(part, words)))


def show_length(seconds: float) -> str:
    """Returns the two largest parts, with seconds rounded up to a minute."""
    hours, minutes = divmod(-int(-seconds // 60), 60)
    parts = [(hours // 24, "day"), (hours % 24, "hour"), (minutes, "minute")]
    return " ".join([count(n, noun) for n, noun in parts if n][:2]) or "0 minutes"
