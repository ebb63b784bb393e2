"""A day as people write it, where that has one meaning."""

import re
import unicodedata
from collections.abc import Iterator
from contextlib import suppress
from datetime import date, datetime, timedelta

from pig_box.errors import Problem

_FORMATS = ("%Y %m %d", "%d %m %Y", "%d %B %Y", "%d %b %Y", "%B %d %Y", "%b %d %Y")
_WITH_DOTS = ("%d %m %y",)  # then the day comes first
_WITHOUT_DOTS = ("%m %d %Y",)  # with slashes, countries differ
_CZECH_MONTHS = "ledna unora brezna dubna kvetna cervna cervence srpna zari rijna listopadu prosince"
_MONTHS = {name: str(at + 1) for at, name in enumerate(_CZECH_MONTHS.split())} | {"sept": "sep"}
_DAYS_AGO = {"today": 0, "dnes": 0, "yesterday": 1, "vcera": 1}
_FIRST_YEAR = 1900
NO_DATE = "none"
_ADVICE = "Write it as 2026-03-27, 27. 3. 2026 or 27 March 2026."


def typed_date(text: str, today: str | None) -> str | None:
    """As 2026-03-27, or None for no date. `today` is None without a clock. Raises Problem.

    >>> [typed_date(text, None) for text in ("4. 3. 2026", "March 4th, 2026", "4. března 2026")]
    ['2026-03-04', '2026-03-04', '2026-03-04']
    """
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFKD", text)).strip().lower()
    if plain == NO_DATE:
        return None
    if plain in _DAYS_AGO:
        if today is None:
            raise Problem(f"the box's clock is not set, so it does not know {text!r}. {_ADVICE}")
        return str(date.fromisoformat(today) - timedelta(_DAYS_AGO[plain]))
    days = sorted({str(day) for day in _readings(plain) if day.year >= _FIRST_YEAR})
    if not days:
        raise Problem(f"{text[:40]!r} is not a day with its month and year. {_ADVICE}")
    if len(days) > 1:
        raise Problem(f"{text!r} may be {days[0]} or {days[1]}. Write the one that you mean.")
    return days[0]


def _readings(text: str) -> Iterator[date]:
    formats = _FORMATS + (_WITH_DOTS if "." in text else _WITHOUT_DOTS)
    text = re.sub(r"^(\d{4})(\d\d)(\d\d)$", r"\1 \2 \3", text)
    words = re.findall(r"[^\s.,/-]+", re.sub(r"(?<=\d)(st|nd|rd|th)\b|\bof\b", "", text))
    for format in formats:
        with suppress(ValueError):
            yield datetime.strptime(" ".join(_MONTHS.get(word, word) for word in words), format).date()
