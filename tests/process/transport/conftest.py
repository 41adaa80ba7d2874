import pytest

from tests.process.friends import Friends


@pytest.fixture
async def friends(bot):
    """People in a group chat."""
    await bot.start()
    yield Friends(bot)
    assert "Traceback" not in bot.output
