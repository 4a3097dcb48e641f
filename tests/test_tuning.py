"""scripts/tuning.py, on a made-up contest whose best weights are known, and on a real game."""

import sys
from dataclasses import dataclass, replace
from random import Random
from types import SimpleNamespace

import pytest

from greenroom.kernel.hooks.expert import weight
from scripts import tuning


@dataclass(frozen=True)
class Weights:
    free: float = weight(0.0, 1.0)
    capped: float = weight(0.0, 0.5, most=1)


class Contest:
    """Best at 4 and 3, though the second may not pass 1."""

    def __init__(self):
        self.luck = Random(1)

    def expert(self, weights):
        return SimpleNamespace(weights=replace(Weights(), **weights))

    def fitness(self, deal, ours, theirs):
        tried = self.expert(ours).weights
        return self.luck.gauss(0, 1) - (tried.free - 4) ** 2 - (tried.capped - 3) ** 2


def test_tuning_finds_the_best_weights_within_their_limits():
    *_, tuned = tuning.tune(Contest(), range(500), {}, [], 0.1)
    assert tuned == {"free": pytest.approx(4, abs=0.3), "capped": pytest.approx(1, abs=0.1)}


def test_a_weight_that_is_set_but_not_tuned_stays():
    *_, tuned = tuning.tune(Contest(), range(50), {"capped": 0.25}, ["free"], 0.1)
    assert tuned["capped"] == 0.25
    assert tuned["free"] > 1


def run(monkeypatch, words):
    monkeypatch.setattr(sys, "argv", ["tuning.py", *words.split()])
    tuning.main()


@pytest.mark.parametrize(
    ("job", "says"), [("tune --only par", "2: par="), ("measure", "leads by"), ("calibrate", "log loss")]
)
def test_each_job_runs(monkeypatch, capsys, job, says):
    name, _, more = job.partition(" ")
    run(monkeypatch, f"{name} bebop --players 2 --deals 2 --budget 0.1 --against casual {more}")
    assert says in capsys.readouterr().out


@pytest.mark.parametrize(
    ("words", "why"),
    [
        ("--seed 999999", "seeds from 0 to 999999"),
        ("--set luck=1", "no weight 'luck'"),
        ("--players 9", "2 to 4"),
    ],
)
def test_bad_settings_are_refused(monkeypatch, capsys, words, why):
    with pytest.raises(SystemExit):
        run(monkeypatch, f"tune bebop {words}")
    assert why in capsys.readouterr().err
