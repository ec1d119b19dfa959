"""Lengths of time: reading an exam's, and putting one into words."""

import re

_CLOCK = re.compile(r"(\d{1,2}):([0-5]\d)(?:\s*h\w*)?")
_AMOUNT = r"(\d{1,4}(?:[.,]\d+)?)\s*"
_SPELT = re.compile(
    rf"(?:{_AMOUNT}(?:h|hrs?|hours?|saat|sa)\.?,?\s*(?:and\s+)?)?"
    rf"(?:{_AMOUNT}(?:m|mins?|minutes?|dakika|dk)?\.?)?"
)
_UNITS = (("month", 30 * 86400), ("day", 86400), ("hour", 3600), ("minute", 60))


def minutes_in(text: str) -> float | None:
    """None unless all of the text is one length of time. A bare number is minutes.

    >>> [minutes_in(text) for text in ("90 minutes", "1,5 h", "1 hour 30", "1:30", "one sitting")]
    [90.0, 90.0, 90.0, 90.0, None]
    """
    text = text.strip().lower()
    found = _CLOCK.fullmatch(text) or _SPELT.fullmatch(text)
    if not found:
        return None
    hours, minutes = (float((amount or "0").replace(",", ".")) for amount in found.groups())
    return 60 * hours + minutes or None


def in_words(seconds: float) -> str:
    """When something falls that is so far ahead.

    >>> [in_words(seconds) for seconds in (-5, 599, 3500, 86000, 3 * 86400)]
    ['now', 'in 10 minutes', 'in 1 hour', 'in 1 day', 'in 3 days']
    """
    for unit, length in _UNITS:
        if seconds >= 0.95 * length:
            count = round(seconds / length)
            return f"in {count} {unit}{'s' * (count != 1)}"
    return "now"


def on_the_clock(seconds: float) -> str:
    """
    >>> on_the_clock(5400), on_the_clock(61.5), on_the_clock(-3)
    ('90:00', '1:02', '0:00')
    """
    minutes, rest = divmod(round(max(seconds, 0)), 60)
    return f"{minutes}:{rest:02}"
