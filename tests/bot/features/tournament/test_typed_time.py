"""Times and time zones as people type them."""

import subprocess
import sys
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from bot.features.tournament import typed_time, zones
from bot.wording import Refusal

BERLIN = ZoneInfo("Europe/Berlin")
WEDNESDAY = datetime(2027, 3, 3, 17, tzinfo=BERLIN).timestamp()
LANGUAGES = ("en", "de", "es", "fr", "ja", "pt-BR", "ru")
TYPED = {
    "03-05 20:00": {
        "en": "friday 8pm|Fri at 8 P.M.|this friday 20:00|next friday 8pm|5 March 8pm|"
        "8pm on friday|2027-03-05 20:00|friday night at 8|in 2 days at 8pm|march 5th, 8pm|"
        "fridays 8pm",
        "de": "Freitag 20 Uhr|am Freitag um 20:00|5.3. 20:00|5. März 20 Uhr|Freitagabend um 8",
        "es": "el viernes a las 20|viernes 8pm|el viernes a las 8 de la tarde|5/3 20:00",
        "fr": "vendredi 20h|vendredi à 20 heures|le 5 mars à 20h00|vendredi prochain à 20h",
        "ja": "金曜20時|金曜日の午後8時|3月5日 ２０：００|3/5 20:00",
        "pt-BR": "sexta 20h|sexta-feira às 20:00|na sexta às 8 da noite",
        "ru": "в пятницу в 20:00|в пятницу в 8 вечера|5 марта в 20 часов",
    },
    "03-03 20:30": {
        "en": "20:30|8.30pm|tonight at 8:30|wednesday 8:30pm|today 20.30",
        "de": "heute Abend 20:30 Uhr|20 Uhr 30",
        "es": "esta noche a las 8:30",
        "fr": "ce soir à 20h30",
        "ja": "今夜8時半|20時30分",
        "pt-BR": "hoje às 20h30",
        "ru": "сегодня в 20:30",
    },
    "03-03 19:00": {
        "en": "in 2 hours|in 120 min|2 hours|in 2h",
        "de": "in 2 Stunden",
        "es": "en 2 horas|dentro de 2 horas",
        "fr": "dans 2 heures|dans 2h",
        "ja": "2時間後",
        "pt-BR": "daqui a 2 horas|em 2h",
        "ru": "через 2 часа",
    },
    "03-04 09:00": {"en": "9am|09:00|tomorrow 9 am", "es": "mañana a las 9 de la mañana"},
    "03-04 12:00": {"en": "noon|tomorrow 12pm", "de": "morgen um 12"},
    "03-03 18:30": {"en": "in 1.5 hours|in 1h30", "ja": "1時間半後"},
    "03-03 17:30": {"en": "in half an hour", "fr": "dans une demi-heure", "pt-BR": "daqui 30 min"},
    "03-04 15:00": {"fr": "demain 3h de l'après-midi", "ru": "завтра в 3 часа дня"},
    "03-10 20:00": {"en": "next wednesday 8pm"},
    "03-12 20:00": {
        "en": "friday next week 8pm|friday 12 march 8pm|march 12 - 20:00",
        "de": "12.03 20 Uhr|nächste Woche Freitag 20 Uhr",
        "ja": "来週の金曜20時",
        "ru": "12.03 в 20|12.03 20:00|в следующую пятницу в 20:00",
    },
    "03-10 15:00": {"en": "wednesday 3pm|next wednesday 3pm"},
    "03-13 20:00": {"en": "13/3 8pm|3/13 8pm"},
}


def read(typed, language="en", zone="Europe/Berlin", now=WEDNESDAY):
    return typed_time.read(typed, now, zone, list(dict.fromkeys((language, *LANGUAGES))))


def refusal(call, *args, **options):
    with pytest.raises(Refusal) as raised:
        call(*args, **options)
    return raised.value.key


@pytest.mark.parametrize(
    ("typed", "language", "meant"),
    [
        (typed, language, meant)
        for meant, ways in TYPED.items()
        for language, texts in ways.items()
        for typed in texts.split("|")
    ],
)
def test_a_time_is_read_as_it_was_meant(typed, language, meant):
    assert f"{datetime.fromtimestamp(read(typed, language), BERLIN):%m-%d %H:%M}" == meant


def test_someone_whose_discord_is_in_english_can_type_in_another_language():
    assert read("Freitag 20 Uhr") == read("vendredi 20h") == read("friday 8pm")


@pytest.mark.parametrize(
    ("typed", "cause"),
    [
        *((typed, "time-am-or-pm") for typed in ("friday at 8", "8:00", "tomorrow 10:30")),
        *((typed, "time-no-hour") for typed in ("friday", "tomorrow", "in 2 days", "friday 8")),
        *((typed, "time-past") for typed in ("today 3pm", "2 hours ago", "1 March 8pm", "<t:5>")),
        *((typed, "time-too-far") for typed in ("1 June 8pm", "<t:99999999999999:F>")),
        *((typed, "time-unreadable") for typed in ("", "banana", "25:00", "31 February 8pm")),
        ("in 99999999999999 hours", "time-unreadable"),
        ("3/4 20:00", "time-day-or-month"),
        ("8pm EST", "time-has-zone"),
        ("28 March 2:30am", "time-skipped"),
    ],
)
def test_a_time_that_will_not_do_is_refused_with_its_cause(typed, cause):
    assert refusal(read, typed) == cause


@pytest.mark.parametrize(
    ("typed", "language", "cause"),
    [
        ("friday night at 1", "en", "time-which-night"),
        ("friday midnight", "en", "time-which-night"),
        ("a las 12 de la noche", "es", "time-which-night"),
        ("saturday 5 march 8pm", "en", "time-wrong-weekday"),
        ("viernes a las 10", "es", "time-am-or-pm"),
        ("um 10", "de", "time-am-or-pm"),
        ("in 1 hour 30", "en", "time-unreadable"),
        ("half 8 tonight", "en", "time-unreadable"),
        ("friday 8-10pm", "en", "time-unreadable"),
        ("8 - 10pm", "en", "time-unreadable"),
        ("the 4th at 8pm", "en", "time-unreadable"),
        ("march 8pm", "en", "time-unreadable"),
        ("a las 20 y 30", "es", "time-unreadable"),
        ("в 20 30", "ru", "time-unreadable"),
        ("5日20時", "ja", "time-unreadable"),
    ],
)
def test_a_time_is_refused_and_not_guessed_at(typed, language, cause):
    assert refusal(read, typed, language) == cause


def test_a_time_of_day_that_has_gone_by_on_the_last_of_the_month_is_on_the_first():
    late = datetime(2027, 12, 31, 22, tzinfo=BERLIN).timestamp()
    assert read("20:00", now=late) == late + 22 * 3600


def test_a_time_that_happens_twice_is_refused():
    october = datetime(2027, 10, 20, tzinfo=BERLIN).timestamp()
    assert refusal(read, "31 October 02:30", now=october) == "time-twice"


def test_only_a_time_of_day_needs_a_zone():
    assert read("in 2 hours", zone=None) == WEDNESDAY + 7200
    assert read(f"<t:{int(WEDNESDAY) + 60}:F>", zone=None) == WEDNESDAY + 60
    assert refusal(read, "friday 8pm", zone=None) == "zone-needed"


def test_a_length_of_time_is_not_stretched_by_a_change_of_clocks():
    eve = datetime(2027, 3, 28, 1, tzinfo=BERLIN).timestamp()
    assert read("in 2 hours", now=eve) == eve + 7200


@pytest.mark.parametrize(
    ("typed", "language", "zone"),
    [
        ("new york", "en", "America/New_York"),
        ("EST", "en", "America/New_York"),
        ("sao paulo", "en", "America/Sao_Paulo"),
        ("europe/london", "en", "Europe/London"),
        ("Japan", "en", "Asia/Tokyo"),
        ("utc", "en", "UTC"),
        ("Wien", "de", "Europe/Vienna"),
        ("Москва", "ru", "Europe/Moscow"),
        ("東京", "ja", "Asia/Tokyo"),
    ],
)
def test_a_zone_is_found_by_a_city_a_country_or_its_name(typed, language, zone):
    assert zones.find(typed, language) == zones.suggest(typed, language, None)[0].zone == zone


def test_a_country_whose_zones_have_the_same_clocks_is_one_zone():
    assert zones.find("Germany", "en") == zones.find("Deutschland", "de") == "Europe/Berlin"


def test_a_place_with_no_one_zone_is_refused():
    assert refusal(zones.find, "Etc/GMT+2", "en") == "zone-unknown"
    assert refusal(zones.find, "United States", "en") == "zone-several"
    assert refusal(zones.find, "../../nowhere", "en") == "zone-unknown"


def test_the_bot_starts_without_loading_dateparser():
    code = "import sys, bot.app; sys.exit('dateparser' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
