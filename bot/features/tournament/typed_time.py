"""Reading a time as people type it. It is slow at first, so it belongs in a thread.

``dateparser`` does the reading. It takes "20 Uhr" for the 20th and "demain 20h" for twenty hours
after tomorrow, so the time of day is first rewritten as 20:00. It also drops or guesses at what it
cannot place, so its reading is checked against the words that it found.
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
    (?P<unit> \ ?(?:[ap](?:\.\ ?)?m\b\.?|(?:uhr|h|hs|heures?|horas?|час(?:а|ов)?|o['’]?clock)\b)
        | 時半?)?
    """,
    re.VERBOSE,
)
_EVENING = re.compile(
    r"tonight|(?:in the |this )?(?:evening|afternoon)|(?:at )?\bnight|(?:am )?(?:\b|(?<=tag))"
    r"(?:abends?|nachmittags?)|(?:du |ce )?soir|(?:de la |por la |esta )(?:noche|tarde)"
    r"|(?:da |à |de |esta )(?:noite|tarde)|вечер(?:а|ом)|\bдня$|午後|今?深?[夜晩]"
    r"|(?:de l['’])?après-midi|\bnachts?\b|\bночи|\bночью"
)
_AFTERNOON = re.compile(r"afternoon|nachmittag|tarde|après-midi|дня|午後")
_MIDNIGHT = re.compile(r"midnight|mitternacht|minuit|medianoche|meia.noite|полночь")
_TODAY = re.compile(r"tonight|\bthis (?:eve|aft|morn)|ce soir|\besta |今[夜晩]")
_MORNING = re.compile(
    r"(?:in the |this )?morning|morgens|früh|(?:du )?matin|de la mañana|da manhã|утра|午前|朝"
)
_NEXT_WEEK = re.compile(
    r"next week|nächste woche|(?:la )?semaine prochaine"
    r"|(?:de )?la (?:próxima semana|semana que viene)"
    r"|(?:da )?(?:próxima semana|semana que vem)|на следующей неделе|следующ\w+|来週"
)
_NEXT = re.compile(r"\b(?:next|nächste[nr]?|prochain|pr[óo]xim[oa]|que viene|que vem)\b")
_LENGTHS = (
    (r"\bdaqui (?:a )?", "em "),
    (r"half an hour|einer halben stunde|media hora|une demi.heure|meia hora", "30 min"),
    (r"時間半", "時間30分"),
)
"""Respelled before the time of day is looked for, since they could be taken for one."""
_RESPELLED = (
    (r"(?<=day)s\b|(?<=[^ ]tag)s\b|(?<=mittwoch)s\b|(?<=\bthu)rs?\b|今週", ""),
    (r"\btmrw?\b", "tomorrow"),
    (r"pasado mañana", "en 2 días"),
    (r"depois de amanhã", "em 2 dias"),
    (r"(?<![\d.])(\d\d?\.\d\d?)(?= +\d\d:)", r"\1."),
    (r"(?<=[月火水木金土日]曜)(?!日)", "日"),
    (r"\b(?:every|this|on|jeden|diesen|el|este|ce|na|no|nesta|neste)\b|\bam\b(?= \w)|の|から", " "),
)
"""Forms and small words that ``dateparser`` does not know."""
_SLASHED = re.compile(r"(?<![\d/-])(\d\d?)[/-](\d\d?)\b")
_DOTTED = re.compile(r"\d\.\d")
_WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
_MONTH = re.compile(r"jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec")
_PLAIN_CLOCK = re.compile(r"\d\d:\d\d")
_FROM_TO = re.compile(r"\d[-–]\d\d?(?::\d| ?(?:[ap]m|uhr|h)\b)")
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
        if _MIDNIGHT.search(text):
            raise Refusal("time-which-night")
        if _FROM_TO.search(text):
            raise Refusal("time-unreadable")
        text, has_clock = self._with_plain_clock(_respelled(text, _LENGTHS))
        text, says_next_week = _NEXT_WEEK.subn("", text)
        text, says_next = _NEXT.subn("", text)
        text = _respelled(text, _RESPELLED)
        base = datetime.fromtimestamp(self.now, ZoneInfo(self.zone or "UTC")).replace(tzinfo=None)
        if _PLAIN_CLOCK.fullmatch(clock := text.strip()):
            # On the last day of a month, dateparser would go back to its first.
            text = f"today {clock}" if clock > f"{base:%H:%M}" else f"tomorrow {clock}"
        wall = self._parse(text, base)
        # A length of time moves with the present, and is the same in every zone.
        if not has_clock and self._parse(text, base + timedelta(minutes=1)) != wall:
            return float(int(self.now + (wall - base).total_seconds()))
        if self.zone is None:
            raise Refusal("zone-needed")
        this_week = wall.isocalendar()[:2] == base.isocalendar()[:2]
        if (says_next_week and this_week) or (says_next and wall.date() == base.date()):
            wall += timedelta(7)
        elif not (says_next or says_next_week) and wall.date() == base.date() + timedelta(7):
            # "Friday 8pm" on a Friday afternoon is tonight.
            sooner = self._parse(text, base - timedelta(1))
            wall = sooner if sooner > base and sooner.date() == base.date() else wall
        is_a_date = not (_YEAR.search(text) or _FROM_NOW.search(text))
        if is_a_date and wall > base + timedelta(365 - MOST_DAYS):
            raise Refusal("time-past")  # It was read as the same date next year.
        return _instant(wall, ZoneInfo(self.zone))

    def _with_plain_clock(self, text: str) -> tuple[str, bool]:
        is_length = bool(_FROM_NOW.search(text))
        clocks = (each for each in _CLOCK.finditer(text) if _is_a_clock(each, is_length))
        # In "12.03 20 Uhr", the first is the date.
        clock = min(clocks, key=lambda each: bool(_DOTTED.search(each[0])), default=None)
        if clock is None:
            return re.sub(r"(\d)h(\d\d)$", r"\1h \2 min", text), False
        hour, unit = int(clock["hour"]), (clock["unit"] or "").strip()
        minute = 30 if unit == "時半" else int(clock["minute"] or 0)
        if hour > 23 or minute > 59:
            raise Refusal("time-unreadable")
        is_night = _EVENING.search(text) and not _AFTERNOON.search(text)
        if is_night and hour % 12 < 4 and hour <= 12 and not unit.startswith("p"):
            raise Refusal("time-which-night")
        if unit.startswith("a") or _MORNING.search(text):
            hour = 0 if hour == 12 else hour
        elif unit.startswith("p") or _EVENING.search(text):
            hour += 12 if hour < 12 else 0
        elif self._could_be_either(clock, text):
            raise Refusal("time-am-or-pm", hour=hour, late=hour + 12)
        before, after = (
            _MORNING.sub("", _EVENING.sub("", part))
            for part in (text[: clock.start()], text[clock.end() :])
        )
        if _TODAY.search(text) and re.search(r"\w", _respelled(before + after, _RESPELLED)):
            raise Refusal("time-unreadable")  # As in "half 8 tonight".
        day = "today" if _TODAY.search(text) else before
        return f"{day} {hour:02}:{minute:02} {after}".strip(), True

    def _could_be_either(self, clock: re.Match[str], text: str) -> bool:
        """08:00 is on the 24-hour clock. So are 10:30 and 10h, outside English, but not "um 10"."""
        is_formal = self.languages[0] != "en" and (clock["minute"] or clock[0].endswith("h"))
        hour, latest = clock["hour"], 9 if is_formal else 11
        return hour[0] != "0" and int(hour) <= latest and not _YEAR.match(text)

    def _parse(self, text: str, base: datetime) -> datetime:
        order = self._date_order(text)
        # It takes a third of a second and much memory to load, which most bots need never spend.
        from dateparser.conf import settings
        from dateparser.date import DateDataParser
        from dateparser.languages.loader import default_loader

        for language in self.languages:
            code = language.partition("-")[0]
            with _PARSING, suppress(ValueError, OverflowError):
                parser = DateDataParser(
                    [code],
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
                locale = default_loader.get_locale(code)
                _check(wall, locale.translate(text, settings=settings))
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


def _respelled(text: str, spellings: Sequence[tuple[str, str]]) -> str:
    for old, new in spellings:
        text = re.sub(old, new, text)
    return text


def _check(wall: datetime, english: str) -> None:
    """``english`` is the text in ``dateparser``'s own words."""
    rest = _PLAIN_CLOCK.sub("", english)
    if re.search(r"\b(?:in|ago|hour|minute)\b", rest):
        guessed = bool(re.search(r"\d\s*$", rest))  # It drops the 30 of "in 1 hour 30".
    else:
        # A day needs its month and a month its day: "a las 20 y 30" is not on the 30th.
        parts = len(re.findall(r"\d+", rest)) + bool(_MONTH.search(rest))
        guessed = parts == 1
    if guessed:
        raise Refusal("time-unreadable")
    if any(day in rest for day in _WEEKDAYS if day != _WEEKDAYS[wall.weekday()]):
        raise Refusal("time-wrong-weekday")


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
