"""The rules, by topic."""

from enum import StrEnum, auto

from discord import SelectOption

from bot.games.gofish.controls import RulesMenu
from bot.games.gofish.options import SWITCHES
from bot.games.gofish.screens.house_rules import differences, headline, terms
from bot.table.screens.status import practice_button
from bot.ui import Screen, button, control_id, small
from bot.wording import Voice, Words
from engine import Ending, Preset, View
from storage.model import Options, Table


class Topic(StrEnum):
    THIS_TABLE = auto()
    BASICS = auto()
    HOUSE_RULES = auto()
    QUESTIONS = auto()
    TIPS = auto()
    MISTAKES = auto()
    GLOSSARY = auto()


def rules_page(words: Words, topic: Topic, table: Table[View] | None = None) -> Screen:
    topics = [other for other in Topic if table or other is not Topic.THIS_TABLE]
    topic = topic if topic in topics else Topic.BASICS
    screen = Screen().text(f"## {words(f'topic-{topic}')}")
    if table and topic is Topic.THIS_TABLE:
        screen.text(*_this_table(Voice(words, table.options), table))
    elif topic is Topic.HOUSE_RULES:
        screen.text(*_house_rules(Voice(words, Options())))
    else:
        screen.text(words(f"topic-{topic}.page"))
    choices = (
        SelectOption(label=words(f"topic-{other}"), value=other)
        for other in topics
        if other != topic
    )
    screen.menu(RulesMenu(table.id if table else None), words("topics-more"), choices)
    if table is None:
        screen.buttons(practice_button(words), button(words("button-to-help"), control_id("help")))
    return screen


def _this_table(voice: Voice, table: Table[View]) -> list[str]:
    rules, changed = voice.options.rules, differences(voice)
    miss = "no-pile" if rules.deal_all else "lucky" if rules.lucky_draw else "draw"
    gives = "it" if rules.exact_card or rules.pairs else "one" if rules.hand_over_one else "all"
    in_turn = (
        voice("how-catch", gives=gives),
        voice("how-miss", miss=miss, passes="asked" if rules.pass_to_asked else "left"),
    )
    at_once = (voice("how-round", gives=gives, miss=miss), voice("how-round.too-late"))
    when = "round" if rules.at_once else "turn"
    steps = (
        voice("how-ask", when=when, held="any" if rules.ask_any_rank else "held"),
        *(at_once if rules.at_once else in_turn),
        voice("how-book"),
        voice("how-win", ending=rules.ending.value),
    )
    return [
        f"**{headline(voice)}**",
        *(f"{number}. {step}" for number, step in enumerate(steps, 1)),
        *([voice("how-differs"), *changed] if changed else []),
        "" if table.practice else small(terms(voice)),
    ]


def _house_rules(voice: Voice) -> list[str]:
    def item(key: str) -> str:
        return voice("page-item", name=voice(key), about=voice(f"{key}.about"))

    return [
        voice("page-presets"),
        *(item(f"preset-{preset}") for preset in Preset),
        voice("page-switches"),
        *(item(f"rule-{name}") for name in SWITCHES),
        item("deck-pictures"),
        *(item(f"ending-{ending}") for ending in Ending if ending is not Ending.ALL_BOOKS),
    ]
