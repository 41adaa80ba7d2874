"""/gofish help and /gofish rules."""

import pytest

from tests.bot.world import answer, menus, said, text


async def test_help_gets_a_newcomer_playing(world):
    page = answer(await world.run(world.ada, "help"))
    for phrase in ("/gofish start", "Join", "Deal", "/ask", "My hand"):
        assert phrase in text(page)
    assert "Your hand" in said(await world.tap(world.ada, "practice", page))
    assert world.public() == []


async def test_helps_rules_lead_back_to_help_and_on_to_practice(world):
    page = answer(await world.run(world.ada, "help"))
    help_text = text(page)
    assert "How to play" in said(await world.tap(world.ada, "Rules", page))
    assert said(await world.tap(world.ada, "Back to help", page)) == help_text
    await world.tap(world.ada, "Rules", page)
    await world.choose(world.ada, "Tips", page)
    assert "Your hand" in said(await world.tap(world.ada, "practice", page))


TOPICS = {
    "basics": ("How to play", ["seven cards", "lucky draw", "13 books"]),
    "house_rules": ("House rules", ["Authors", "Happy Families", "First out", "Refill"]),
    "questions": ("Common questions", ["another turn", "run out of cards"]),
    "tips": ("Tips", ["she has one", "keep a secret"]),
    "mistakes": ("Beginners’ mistakes", ["that you do not have", "three of a kind"]),
    "glossary": ("Glossary", ["stock", "pond", "Rank", "quartet", "Go fish"]),
}


@pytest.mark.parametrize("by_menu", [False, True])
async def test_the_rules_are_read_by_topic(world, by_menu):
    page = answer(await world.run(world.ada, "rules", topic="tips"))
    for topic, (title, phrases) in TOPICS.items():
        if by_menu:
            page = answer(await world.choose(world.ada, title, page))
        else:
            page = answer(await world.run(world.ada, "rules", topic=topic))
        assert [phrase for phrase in (title, *phrases) if phrase not in text(page)] == []
        assert len(menus(page)[0]["options"]) == len(TOPICS) - 1
    assert len(world.private(world.ada)) == (1 if by_menu else 1 + len(TOPICS))
