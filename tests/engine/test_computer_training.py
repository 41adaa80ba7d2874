"""The trainer's simulator plays, sees and scores as the engine does."""

import os
from importlib import import_module
from random import Random
from unittest.mock import patch

import pytest

from engine import Preset
from engine.computer.features import Features
from engine.computer.weights import duel, pairs, quick, table


@pytest.fixture(scope="module")
def agreement():
    # Compiling takes far longer than playing these few deals as plain Python.
    with patch.dict(os.environ, NUMBA_DISABLE_JIT="1"):
        pytest.importorskip("numba", reason="needs the train extra")
        yield import_module("tools.train.agreement")


@pytest.mark.parametrize("preset", [Preset.STANDARD, Preset.PAIRS, Preset.QUICK])
@pytest.mark.parametrize("players", [2, 5])
def test_the_simulator_agrees_with_the_engine(agreement, preset, players):
    agreement.check(preset.rules, players, Random(players))


@pytest.mark.parametrize("weights", [duel, pairs, quick, table])
def test_every_network_has_a_weight_for_each_feature(weights):
    assert {len(unit.inputs) for unit in weights.NETWORK} == {len(Features._fields)}
