"""Finding a time zone by a city, a country or its own name. The first use reads files."""

import re
import unicodedata
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from babel import Locale
from babel.core import get_global

from bot.wording import Refusal

MOST_SUGGESTIONS = 25

_ALSO = {
    "America/Chicago": "Houston, Dallas, Austin, Minneapolis, Central, CT, CST, CDT",
    "America/Denver": "Salt Lake City, Mountain, MST, MDT",
    "America/Edmonton": "Calgary",
    "America/Los_Angeles": "San Francisco, Seattle, San Diego, Las Vegas, Pacific, PT, PST, PDT",
    "America/Mexico_City": "Guadalajara",
    "America/New_York": (
        "Boston, Washington, Miami, Atlanta, Philadelphia, NYC, Eastern, ET, EST, EDT"
    ),
    "America/Sao_Paulo": "Rio de Janeiro, Brasília, Belo Horizonte",
    "America/Toronto": "Montreal, Ottawa",
    "Asia/Kolkata": "Delhi, New Delhi, Mumbai, Bengaluru, Bangalore, Chennai",
    "Asia/Shanghai": "Beijing",
    "Asia/Tokyo": "Osaka, Kyoto, 大阪, JST",
    "Australia/Sydney": "Canberra",
    "Europe/Berlin": "Munich, München, Hamburg, Cologne, Köln, Frankfurt, CET, CEST",
    "Europe/Kyiv": "Kiev",
    "Europe/London": "Manchester, Edinburgh, Glasgow, England, Scotland, Wales, UK",
    "Europe/Madrid": "Barcelona",
    "Europe/Moscow": "Saint Petersburg, St Petersburg, Санкт-Петербург, MSK, МСК",
    "Europe/Paris": "Lyon, Marseille",
    "Europe/Rome": "Milan",
    "UTC": "GMT",
}
"""What people type that the time zone database does not list. Whoever types EST in July means
New York's clocks, and not a fixed offset."""


@dataclass(frozen=True, slots=True)
class Place:
    zone: str
    label: str
    names: frozenset[str]
    countries: frozenset[str]


def find(typed: str, language: str) -> str:
    """The name of the one zone that is meant."""
    wanted, places = _folded(typed), _places(language)
    if zone := _zones().get(wanted):
        return zone
    found = [p for p in places if wanted in p.names] or [p for p in places if wanted in p.countries]
    if len({_rules(place.zone) for place in found}) != 1:
        raise Refusal("zone-several" if found else "zone-unknown")
    return found[0].zone


def suggest(typed: str, language: str, known: str | None) -> list[Place]:
    """The best match comes first or, with nothing typed, the zone that is ``known``."""
    wanted = _folded(typed)

    def order(place: Place) -> tuple[bool, ...]:
        begins = any(name.startswith(wanted) for name in place.names | place.countries)
        return wanted not in place.names, not begins, place.zone != known, place.zone not in _ALSO

    found = (p for p in _places(language) if any(wanted in n for n in p.names | p.countries))
    return sorted(found, key=order)[:MOST_SUGGESTIONS]


def city(zone: str, language: str) -> str:
    names = Locale.parse(language, sep="-").time_zones
    own = names.get(zone) or names.get(get_global("zone_aliases").get(zone)) or {}
    return str(own.get("city") or zone.rpartition("/")[2].replace("_", " "))


def _rules(zone: str) -> bytes:
    """The last line of a zone's file says how its clocks run now. Germany's two have the same."""
    return (files("tzdata") / "zoneinfo" / zone).read_bytes().splitlines()[-1]


@cache
def _places(language: str) -> list[Place]:
    table = (files("tzdata") / "zoneinfo" / "zone.tab").read_text("utf-8")
    rows = (line.split("\t") for line in table.splitlines() if not line.startswith("#"))
    lands = [Locale.parse(each, sep="-").territories for each in (language, "en")]
    places = [Place("UTC", "UTC", frozenset({"utc", _folded(_ALSO["UTC"])}), frozenset())]
    for code, _, zone, *_ in rows:
        own, countries = city(zone, language), [land.get(code, code) for land in lands]
        label, others = f"{own}, {countries[0]}", filter(None, _ALSO.get(zone, "").split(", "))
        names = frozenset(map(_folded, (zone, label, own, city(zone, "en"), *others)))
        places.append(Place(zone, label, names, frozenset(map(_folded, countries))))
    return places


@cache
def _zones() -> dict[str, str]:
    names = (files("tzdata") / "zones").read_text("utf-8").split()
    # Etc/GMT+2 is two hours behind GMT, which is the opposite of what anyone means by it.
    return {_folded(name): name for name in names if "/" in name and "/GMT" not in name}


def _folded(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.casefold())
    bare = "".join(each for each in letters if not unicodedata.combining(each))
    return re.sub(r"[\s_.,]+", " ", bare).strip()
