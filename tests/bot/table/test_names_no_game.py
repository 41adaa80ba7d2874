"""What all games share names none of them, in its code or in the lines that it asks for."""

import ast
import re
from pathlib import Path

import bot
from tests.bot.wording.test_wording import PATTERNS, Uses, literals

ROOT = Path(bot.__file__).parent
SHARED = [file for part in ("table", "transport", "ui") for file in (ROOT / part).rglob("*.py")]
OF_A_GAME = re.compile(r"go[ _-]?fish|old[ _-]?maid|(?<![a-z])(books?|queens?)(?![a-z])", re.I)


def test_the_shared_code_names_no_game():
    assert [file.name for file in SHARED if OF_A_GAME.search(file.read_text("utf-8"))] == []


def test_the_lines_that_it_asks_for_name_no_game_but_in_a_command():
    keys = {key for file in SHARED for key in literals(ast.parse(file.read_text("utf-8")))}
    keys &= PATTERNS.keys()
    keys |= {other for key in keys for other in Uses(PATTERNS[key], PATTERNS).messages}
    assert len(keys) > 100
    said = {key: re.sub("`/[^`]*`", "", str(PATTERNS[key].to_json())) for key in keys}
    assert [key for key, line in said.items() if OF_A_GAME.search(line)] == []
