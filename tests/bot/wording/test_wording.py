"""The catalogue is whole, nothing in it is unused, and a language is one folder."""

import ast
import re
from dataclasses import fields
from importlib.resources import files
from itertools import product
from pathlib import Path

import pytest
from fluent.syntax import ast as ftl
from fluent.syntax import parse, serialize
from fluent.syntax.visitor import Transformer, Visitor

import bot
from bot.app import GoFishBot
from bot.features.account.screens import HIDDEN, SWITCHES
from bot.features.scores.leaderboard import Absence
from bot.features.tournament.controls import TournamentAction
from bot.games.gofish.highlights import Feat
from bot.games.gofish.screens.guide import Idea
from bot.games.gofish.screens.remarks import Occasion
from bot.games.gofish.screens.rules_pages import Topic
from bot.runtime.settings import Settings
from bot.table.controls import Action
from bot.table.steps.choices import PACES, TURN_TIMES
from bot.table.steps.refusal import Cause
from bot.transport.install import PERMISSIONS
from bot.wording import catalogue
from bot.wording.catalogue import Catalogue, language_name
from engine import Ending, Preset, Rank, Reason, Rules, Suit
from engine.coach import Why
from engine.coach.verdict import KEY_VERDICTS, Verdict
from engine.computer import Level
from engine.events import Finish
from storage.model import Board, Calls, Closure, Happening, Order, Pause
from storage.model.nights import RoleTrouble
from tests.bot.world import answer, buttons, parts


def source_of(language):
    folder = files("bot.wording") / "locales" / language
    return "\n".join(file.read_text("utf-8") for file in folder.iterdir())


def write_language(folder, language, source):
    (folder / language).mkdir()
    (folder / language / "all.ftl").write_text(source, encoding="utf-8")


ENGLISH = source_of("en")
SOURCE = [ast.parse(f.read_text(encoding="utf-8")) for f in Path(bot.__file__).parent.rglob("*.py")]
SWITCHED = [field.name for field in fields(Rules) if field.name != "ending"]

# The keys that the code builds from a value, and every value that it can build them from.
FAMILIES = {
    "board-{}": (*Board, *Absence, "take_off", "put_back"),
    "board-{}.done": ("take_off", "put_back"),
    "calls-{}": Calls,
    "calls-{}.about": Calls,
    "button-{}": Action,
    "champion-role-{}": RoleTrouble,
    "choice-{}": (*Order, "season"),
    "choice-clock-{}": [seconds or 0 for seconds in TURN_TIMES],
    "closed-{}": Closure,
    "computer-{}": range(1, 7),
    "computer-{}.{}": list(product(range(1, 7), Occasion)),
    "refused-{}": {*Reason, *Cause} - {Cause.PAUSED},
    "ending-{}": Ending,
    "ending-{}.about": Ending,
    "finish-{}": set(Finish) - {Finish.ALL_BOOKS},
    "guide-{}": Idea,
    "highlight-{}": Feat,
    "level-{}": Level,
    "level-{}.about": Level,
    "note-{}": set(Happening) - {Happening.OPENED, Happening.ENDED},
    "order-{}": Order,
    "pace-{}": PACES,
    "pause-{}": Pause,
    "period-{}": ("week", "month"),
    "permission-{}": [
        "view_channel",
        *(n for n, on in PERMISSIONS if on and n != "read_messages"),
    ],
    "preference-{}": (*SWITCHES, HIDDEN),
    "preset-{}": Preset,
    "preset-{}.about": Preset,
    "rank-{:d}.letter": Rank,
    "review-step.{}": ("first", "back", "on", "last", "mine"),
    "rule-{}": SWITCHED,
    "rule-{}.about": SWITCHED,
    "deck-pictures.{}": ("about",),
    "rank-{:d}.also": Rank,
    "family-{:d}.also": (Rank.TWO, Rank.TEN, Rank.JACK),
    "topic-{}": Topic,
    "topic-{}.page": set(Topic) - {Topic.THIS_TABLE, Topic.HOUSE_RULES},
    "tournament-button-{}": TournamentAction,
    "tournament-closed-{}": (
        "ended",
        "deserted",
        "expired",
        "channel_gone",
        "bot_removed",
        "never_shown",
        "replaced",
    ),
    "tournament-pause-{}": (Pause.NO_PERMISSION, Pause.THREAD_LOCKED, Pause.POST_REFUSED),
    "tournament-won.{}": ("final", "tie", "no-final", "no-finalist", "as-it-stood"),
    "verdict-{}": Verdict,
    "verdict-{}.label": KEY_VERDICTS,
    "why-{}": set(Why) - {Why.SURE_BOOK, Why.STARTS_A_BOOK, Why.SURE_CATCH, Why.ELIMINATION},
    **{f"{d}-{{:d}}{a}": Rank for d in ("rank", "family") for a in ("", ".one", ".many")},
    **{f"{d}-{{:d}}{a}": Suit for d in ("suit", "member") for a in ("", ".also")},
}


def patterns(source):
    found = {}
    for message in parse(source).body:
        assert not isinstance(message, ftl.Junk), message.content
        if isinstance(message, ftl.Message):
            assert message.id.name not in found
            if message.value:
                found[message.id.name] = message.value
            found |= {f"{message.id.name}.{a.id.name}": a.value for a in message.attributes}
    return found


class Uses(Visitor):
    """The variables of a pattern, each with values that between them reach every variant."""

    def __init__(self, pattern, others):
        self.variables, self.choices, self.others = {}, {}, others
        self.messages, self.shown, self.forms = set(), set(), set()
        self.visit(pattern)

    def visit_VariableReference(self, node):  # noqa: N802
        self.variables.setdefault(node.id.name, {9})

    def visit_Placeable(self, node):  # noqa: N802
        if isinstance(node.expression, ftl.VariableReference):
            self.shown.add(node.expression.id.name)
        self.generic_visit(node)

    def visit_MessageReference(self, node):  # noqa: N802
        key = f"{node.id.name}.{node.attribute.name}" if node.attribute else node.id.name
        self.messages.add(key)
        self.visit(self.others[key])

    def visit_FunctionReference(self, node):  # noqa: N802
        if node.id.name == "FORM":
            self.forms.add(node.arguments.positional[1].value)
        self.generic_visit(node)

    def visit_SelectExpression(self, node):  # noqa: N802
        self.generic_visit(node)
        if isinstance(node.selector, ftl.VariableReference):
            keys = {getattr(v.key, "name", None) or int(v.key.value) for v in node.variants}
            keys = {COUNTS.get(key, key) for key in keys}
            self.variables[node.selector.id.name] |= keys
            if node.selector.id.name in CHOSEN_BY_NAME or not keys & {"other"}:
                self.choices.setdefault(node.selector.id.name, set()).update(keys)


def is_a_short_form(key):
    """English's own forms of cards, which other languages need not have."""
    return key.startswith(("rank-", "some-cards")) and key.endswith("short")


COUNTS = {"one": 1, "few": 2, "many": 5}
CHOSEN_BY_NAME = ("who", "unit", "deck", "asking")
PATTERNS = {k: pattern for k, pattern in patterns(ENGLISH).items() if not is_a_short_form(k)}


def command_keys():
    tree = GoFishBot(Settings(database_url="sqlite:///unused")).tree
    for command in tree.walk_commands():
        yield f"command-{command.name}"
        for option in getattr(command, "parameters", ()):
            name = option.display_name.replace("_", "-")
            yield from (f"command-{command.name}.{name}", f"option-{name}")


def built_keys():
    return {*command_keys()} | {
        key.format(*(value if isinstance(value, tuple) else [value])).replace("_", "-")
        for key, values in FAMILIES.items()
        for value in values
    }


def literals(node):
    return {
        n.value for n in ast.walk(node) if isinstance(n, ast.Constant) and isinstance(n.value, str)
    }


def keys_called_for():
    """The first arguments of the calls that look a line up."""
    for node in (node for tree in SOURCE for node in ast.walk(tree)):
        if isinstance(node, ast.Call) and node.args:
            name = getattr(node.func, "id", None) or getattr(node.func, "attr", None)
            if name in ("voice", "words", "say", "Refusal"):
                key = node.args[0]
                for option in (key.body, key.orelse) if isinstance(key, ast.IfExp) else (key,):
                    if isinstance(option, ast.Constant):
                        yield option.value


def test_no_message_is_missing():
    assert {*keys_called_for(), *built_keys()} - set(PATTERNS) == set()


def test_no_message_is_unused():
    named = {text for tree in SOURCE for text in literals(tree)}
    referenced = {key for pattern in PATTERNS.values() for key in Uses(pattern, PATTERNS).messages}
    used = named | referenced | built_keys()
    assert set(PATTERNS) - used - set(map(buttons_form, used)) == set()


def buttons_form(key):
    return f"{key}-buttons" if "." in key else f"{key}.buttons"


class Pseudo(Transformer):
    """Turns each Latin letter into a Greek one, so that any English left over stands out."""

    def visit_TextElement(self, node):  # noqa: N802
        node.value = re.sub("[A-Za-z]", lambda m: chr(0x3B1 + ord(m[0]) % 17), node.value)
        return node

    visit_StringLiteral = visit_TextElement  # noqa: N815


@pytest.fixture
def folder(tmp_path):
    folder = tmp_path / "locales"
    folder.mkdir()
    write_language(folder, "en", ENGLISH)
    return folder


def test_a_locale_falls_back_to_its_language_and_then_to_english(folder):
    write_language(folder, "pt", "button-join = Entrar\nbutton-deal = Dar")
    write_language(folder, "pt-BR", "button-deal = Distribuir")
    words = Catalogue(folder).words("pt-BR")
    assert [words(f"button-{b}") for b in ("deal", "join", "leave")] == [
        "Distribuir",
        "Entrar",
        "Leave",
    ]
    assert Catalogue(folder).words("de")("button-join") == "Join"


async def test_with_one_more_language_no_english_is_left_on_any_screen(world, folder, monkeypatch):
    # SimCord gives everyone the locale en-US.
    write_language(folder, "en-US", serialize(Pseudo().visit(parse(ENGLISH))))
    monkeypatch.setitem(catalogue._DATES, "en-US", "el")  # Babel names the months.
    monkeypatch.setattr("bot.app.Catalogue", lambda: Catalogue(folder))
    await world.restart()
    words, ada, bram = Catalogue(folder).words("en-US"), world.ada, world.bram

    await world.run(ada, "start", preset="quick", computers=1)
    for person, key in ((bram, "join"), (ada, "house-rules"), (ada, "computers"), (ada, "options")):
        await world.tap(person, words(f"button-{key}"))
    await world.tap(ada, words("button-deal"))
    await world.tap(bram, words("button-rules"))
    await world.wait(3600)
    await world.tap(ada, words("button-resume"))
    await world.ask(ada, ada, "7")
    game = answer(await world.run(ada, "practice", preset="quick"))
    while words("button-review") not in buttons(game):
        await world.click(ada, game, next(iter(buttons(game).values())))
    for command in (
        "help",
        "rules",
        "leaderboard",
        "stats",
        "review",
        "preferences",
        "privacy",
        "puzzle",
        "tournament",
        "end",
    ):
        await world.run(ada, command)

    review = answer(await world.run(ada, "review"))
    for key in ("button-share", "review-step.all", "review-step.mine"):
        await world.tap(ada, words(key), review)

    shown = []
    for message in world.channel.history(viewer=ada):
        for part in parts(message):
            for item in (part, *part.get("options", []), *part.get("items", [])):
                shown += [
                    item.get(k) or "" for k in ("content", "label", "placeholder", "description")
                ]
    assert len(shown) > 300
    languages = set(map(language_name, words.languages))  # Each is named in itself.
    left = " ".join(line for line in shown if line not in languages)
    assert set(re.findall("[A-Za-z]{2,}", left)) == {"Ada", "Bram"}
