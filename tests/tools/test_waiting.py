"""The waiting scenario runs, and its people behave as the model says. Targets are not judged."""

import re
from dataclasses import replace

from typer.testing import CliRunner

from tools.benchmark import __main__ as command_line
from tools.benchmark import people
from tools.benchmark.simulation import simulation
from tools.benchmark.sizes import QUICK


def test_each_way_of_playing_is_reported(monkeypatch):
    monkeypatch.setattr(command_line, "QUICK", replace(QUICK, deals=1))
    result = CliRunner().invoke(command_line.app, ["waiting", "--quick"], env={"COLUMNS": "120"})
    assert result.exit_code == 0, result.output

    def figure(name):
        return float(re.search(rf"{name} +([\d.]+)", result.output)[1])

    for habit in ("attentive", "away"):
        assert 0 < figure(f"All at once, {habit}: minutes") < figure(f"In turn, {habit}: minutes")
    assert figure("In turn, attentive: pings each") == 0
    assert 0 < figure("In turn, away, planning: pings each") < figure("In turn, away: pings each")
    assert 0 < figure("Two friends, planning: visits") < figure("Two friends: visits")


async def test_two_tables_play_side_by_side_and_each_ask_takes_the_time_of_the_model(tmp_path):
    async with simulation(tmp_path) as simulated:
        seated = [
            await people.deal(simulated, ("Ada", "Bram"), people.ATTENTIVE, 1, preset="quick")
            for _ in range(2)
        ]
        dealt_at = simulated.env.now().timestamp()
        await simulated.run()
        first, second = [await simulated.bot.tables.get(each[0].table_id) for each in seated]
    assert first.deals[-1].score
    assert first.deals[-1].actions == second.deals[-1].actions
    assert abs(first.updated_at - second.updated_at) < 0.01
    assert 4 < (first.updated_at - dealt_at) / len(first.deals[-1].moves) < 14
