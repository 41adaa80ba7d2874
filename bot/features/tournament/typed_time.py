"""Reading a time as people type it. It is slow at first, so it belongs in a thread.

``dateparser`` does the reading. It takes "20 Uhr" for the 20th and "demain 20h" for twenty hours
after tomorrow, so the time of day is first rewritten as 20:00.
"""

import re
import unicodedata
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass
from datetime import datetime, timedelta
from threading import Lock
from typing import Literal
from zoneinfo import ZoneInfo

from bot.wording import Refusal

MOST_DAYS = 60

_TIMESTAMP = re.compile(r"<t:(-?\d{1,15})(?::[a-z])?>")
_FROM_NOW = re.compile(r"^(?:in|dans|en|dentro de|em|через) |後$")
_CLOCK = re.compile(
    r"""(?<![\d/:-]) (?<!\d\.) (?P<at> (?<!\w)(?:at|um|à|a\ las?|[àa]s|в)\ |@\ ?)?
    (?P<hour>\d{1,2})
    (?: (?: :|\.(?=\d\d(?![./]))|\ ?(?:h|uhr)\ ?|時 ) (?P<minute>\d\d|\d(?=分))(?::00|分)? )?
    (?!\d|[/-]|\.\d)
    (?P<unit> \ ?(?:[ap]\.?m\b\.?|(?:uhr|h|hs|heures?|horas?|час(?:а|ов)?|o['’]?clock)\b) | 時半?)?
    """,
    re.VERBOSE,
)
_EVENING = re.compile(
    r"tonight|(?:in the |this )?(?:evening|afternoon)|(?:at )?\bnight|(?:am )?(?:\b|(?<=tag))"
    r"(?:abends?|nachmittags?)|(?:du |ce )?soir|(?:de la |por la |esta )(?:noche|tarde)"
    r"|(?:da |à |de |esta )(?:noite|tarde)|вечер(?:а|ом)|(?<=\d )дня$|午後|今?[夜晩]"
)
_TONIGHT = re.compile(r"tonight|\bthis (?:eve|aft)|ce soir|\besta |今[夜晩]")
_MORNING = re.compile(r"(?:in the )?morning|morgens|du matin|de la mañana|da manhã|утра|午前|朝")
_NEXT = re.compile(
    r"\b(?:next|nächste[nr]?|prochain|pr[óo]xim[oa]|que viene|следующ\w+)\b(?! (?:we|wo|sem|нед))"
)
_RESPELLED = (
    (r"(?<=[月火水木金土日]曜)(?!日)", "日"),
    (r"\b(?:every|this|on|jeden|diesen|el|este|ce|na|no|nesta|neste)\b|\bam\b(?= \w)|の|から", " "),
)
"""Forms and small words that ``dateparser`` does not know."""
_SLASHED = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)\b")
_DOTTED = re.compile(r"\d\.\d")
_YEAR = re.compile(r"\d{4}")
_PARSING = Lock()
"""``dateparser`` keeps its state in objects that all threads share."""


def read(typed: str, now: float, zone: str | None, languages: Sequence[str]) -> float:
    """The typist's own language comes first. Only a time of day needs a ``zone``."""
    text = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    stamp = _TIMESTAMP.fullmatch(text)
    when = float(stamp[1]) if stamp else _Reader(now, zone, languages).read(text)
    if when <= now:
        raise Refusal("time-past")
    if when > now + timedelta(MOST_DAYS).total_seconds():
        raise Refusal("time-too-far", days=MOST_DAYS)
    return when


@dataclass(frozen=True, slots=True)
class _Reader:
    now: float
    zone: str | None
    languages: Sequence[str]

    def read(self, text: str) -> float:
        text, has_clock = self._with_plain_clock(text.replace("daqui a ", "em "))
        text, says_next = _NEXT.subn("", text)
        for old, new in _RESPELLED:
            text = re.sub(old, new, text)
        base = datetime.fromtimestamp(self.now, ZoneInfo(self.zone or "UTC")).replace(tzinfo=None)
        wall = self._parse(text, base)
        # A length of time moves with the present, and is the same in every zone.
        if not has_clock and self._parse(text, base + timedelta(minutes=1)) != wall:
            return float(int(self.now + (wall - base).total_seconds()))
        if self.zone is None:
            raise Refusal("zone-needed")
        if not says_next and wall.date() == base.date() + timedelta(7):
            # "Friday 8pm" on a Friday afternoon is tonight.
            sooner = self._parse(text, base - timedelta(1))
            wall = sooner if sooner > base and sooner.date() == base.date() else wall
        is_a_date = not (_YEAR.search(text) or _FROM_NOW.search(text))
        if is_a_date and wall > base + timedelta(365 - MOST_DAYS):
            raise Refusal("time-past")  # It was read as the same date next year.
        return _instant(wall, ZoneInfo(self.zone))

    def _with_plain_clock(self, text: str) -> tuple[str, bool]:
        is_length = bool(_FROM_NOW.search(text))
        clock = next((c for c in _CLOCK.finditer(text) if _is_a_clock(c, is_length)), None)
        if clock is None:
            return re.sub(r"(\d)h(\d\d)$", r"\1h \2 min", text), False
        hour, unit = int(clock["hour"]), (clock["unit"] or "").strip()
        minute = 30 if unit == "時半" else int(clock["minute"] or 0)
        if hour > 23 or minute > 59:
            raise Refusal("time-unreadable")
        if unit.startswith("a") or _MORNING.search(text):
            hour = 0 if hour == 12 else hour
        elif unit.startswith("p") or _EVENING.search(text):
            hour += 12 if hour < 12 else 0
        elif self._could_be_either(clock["hour"], text):
            raise Refusal("time-am-or-pm", hour=hour, late=hour + 12)
        today = _TONIGHT.search(text)
        before, after = (
            _MORNING.sub("", _EVENING.sub("", part))
            for part in (text[: clock.start()], text[clock.end() :])
        )
        return f"{'today' if today else before} {hour:02}:{minute:02} {after}".strip(), True

    def _could_be_either(self, hour: str, text: str) -> bool:
        """Those who write 08:00, or a date with its year first, use the 24-hour clock."""
        latest = 11 if self.languages[0] == "en" else 9
        return hour[0] != "0" and int(hour) <= latest and not _YEAR.match(text)

    def _parse(self, text: str, base: datetime) -> datetime:
        order = self._date_order(text)
        # It takes a third of a second and much memory to load, which most bots need never spend.
        from dateparser.date import DateDataParser

        for language in self.languages:
            with _PARSING, suppress(ValueError, OverflowError):
                parser = DateDataParser(
                    [language.partition("-")[0]],
                    settings={
                        "RELATIVE_BASE": base,
                        "TIMEZONE": "UTC",
                        "PREFER_DATES_FROM": "future",
                        "RETURN_TIME_AS_PERIOD": True,
                        "PARSERS": ["relative-time", "absolute-time"],
                        "DATE_ORDER": order or ("DMY" if language not in ("en", "ja") else "MDY"),
                    },
                )
                found = parser.get_date_data(text)
                if (wall := found.date_obj) is None:
                    continue
                if wall.tzinfo:
                    raise Refusal("time-has-zone")
                if found.period != "time":
                    raise Refusal("time-no-hour")
                return wall
        raise Refusal("time-unreadable")

    def _date_order(self, text: str) -> Literal["YMD", "DMY", "MDY"] | None:
        """English is written both ways round, so only the numbers can tell."""
        if _YEAR.match(text):
            return "YMD"
        if (date := _SLASHED.search(text)) is None:
            return "DMY" if _DOTTED.search(text) else None
        first, second = map(int, date.groups())
        if self.languages[0] == "en" and first != second and max(first, second) <= 12:
            raise Refusal("time-day-or-month")
        return "MDY" if second > 12 or (self.languages[0] == "ja" and first <= 12) else "DMY"


def _is_a_clock(found: re.Match[str], is_length: bool) -> bool:
    """In "dans 2h30" it is not, though it is in "demain 20h30"."""
    if is_length:
        return bool(found["at"] or re.search(r":|[ap]\.?m|uhr", found[0]))
    is_hours = found.string.startswith("間", found.end())
    return not is_hours and bool(
        found["at"] or found["minute"] or found["unit"] or _has_part(found)
    )


def _has_part(found: re.Match[str]) -> bool:
    """Whether a bare number goes with a part of the day, as in "tonight 8"."""
    is_last = not re.search(r"\d", found.string[found.end() :])
    return is_last and bool(_EVENING.search(found.string) or _MORNING.search(found.string))


def _instant(wall: datetime, zone: ZoneInfo) -> float:
    first, second = (wall.replace(tzinfo=zone, fold=fold) for fold in (0, 1))
    if first.utcoffset() != second.utcoffset():
        skipped = first.timestamp() > second.timestamp()
        raise Refusal("time-skipped" if skipped else "time-twice")
    return first.timestamp()
