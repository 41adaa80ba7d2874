"""Text that a careless program would trip over."""

from random import Random

LONGEST_OPTION = 6000
"""Characters that Discord takes in a command's option."""

NAMES = (
    *("@everyone", "@here", "<@1>", "<@&1>", "<#1>", "</ask:1>", "<t:1:R>", ":fish:"),
    *("**", "`", "```", "||", "# Big", "-# small", "> quote", "[a](http://b.invalid)", "\\"),
    *("\u3164", "\u2800", "\u200b", "\u200d", "\ufe0f", " ", "a\nb", "\x00", "a\x00b", "\x1b[31m"),
    *("مرحبا بالعالم", "שלום", "\u202eadA", "\u2068", "山田太郎", "नमस्ते", "ß", "İ", "ǅ"),
    *("🤖", "🤖 Finn", "👩‍👩‍👧‍👦" * 4, "🇯🇵" * 16, "🐟" * 32, "e" + "\u0301" * 31, "﷽" * 32),
    *("W" * 32, "_" * 32, "You", "Ada", "Аda", "Ada (2)", "{ $name }", "{0}", "%s", "'; --"),
)
"""None names a card, since the audit could not tell that from a leak."""

ASKS = (
    *("7", "7s", "Sevens?", "q", "T", "10", "ace", "sevn", "gimme 7s", "7 8", "hearts", "s"),
    *("queen of hearts", "Q♥", "10♣️", "7♠ 7♥", "Mama Crab", "Papa", "Crabs", "🦀", "🃏", "🂡"),
    *("Dame", "D", "R", "un as", "семёрки", "７", "七", "٧", "Ⅶ", "²", "½"),
)

NUMBERS = (
    *("", "0", "1", "2", "3", "5", "6", "13", "14", "99", "-1", "1.5", "1e3", "٧", "²", "True"),
    *(str(2**31), str(2**63 - 1), str(2**63), "9" * 30, "0001-01-01", "9999-12-31"),
)

TIMES = ("in 20 minutes", "in 3 days", "tomorrow 8pm", "Friday 19:30", "yesterday", "25:61")
ZONES = ("Europe/London", "Tokyo", "UTC", "Atlantis")
_LIKELY = {"starts": TIMES, "time_zone": ZONES, "zone": ZONES}
"""By the name of an option or a form's field. Odd text alone would never get past these."""


def text_for(name: str, rng: Random, longest: int) -> str:
    if name in _LIKELY and rng.random() < 0.7:
        return rng.choice(_LIKELY[name])
    return text(rng, longest)


def text(rng: Random, longest: int = LONGEST_OPTION) -> str:
    one, other = (rng.choice(rng.choice((NAMES, ASKS, ASKS, NUMBERS))) for _ in range(2))
    made = rng.choice([one, one, one, f"{one} {other}", one + other, f"{one} " * longest])
    return made[:longest] or " "
