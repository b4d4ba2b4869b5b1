"""Odds worked out independently: exactly, from a Markov chain, or where the JSON gives `trials`,
by two other simulators."""
import json
from pathlib import Path

import pytest
from program import standard_error

TRIALS = 1_000_000


@pytest.mark.heavy
@pytest.mark.parametrize("path", sorted(Path(__file__).parent.glob("*.yaml")), ids=lambda p: p.stem)
def test_known_odds(daybreak, path):
    known = json.loads(path.with_suffix(".json").read_text())
    result = daybreak.run(path, trials=TRIALS)
    slack = 4.5 * (1 + TRIALS / known.get("trials", float("inf"))) ** 0.5
    for group, field in (("outcomes", "p"), ("metrics", "mean")):
        for name, value in known[group].items():
            estimate = result[group][name]
            assert abs(estimate[field] - value) <= slack * standard_error(estimate), name
    assert sum(result["outcomes"][name]["count"] for name in known["outcomes"]) == TRIALS
