import pytest

from tests.engine import golden


@pytest.mark.parametrize("name", golden.TABLES)
def test_a_stored_deal_replays_as_it_was_played(name):
    record = golden.load()[name]
    assert golden.outcome(record) == record["outcome"]
