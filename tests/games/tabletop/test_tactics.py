"""How well the tactics play, and what must not move their odds."""
import math
import subprocess

import pytest
from games.tabletop.table import ONLY_A, figure, first_turn, piece, table
from program import PROGRAM, ROOT, assert_told, sets

RIFLES = {
    "class": "police",
    "figures": {"l": {"rep": 5, "weapon": "AR-3"}, "g": {"rep": 4, "weapon": "AR-3", "count": 4}},
}
TWINS = {"game": "tabletop", "sides": {"a": RIFLES, "b": RIFLES}}


def five(weapon, **more):
    return {"class": "police", "figures": {"o": {"rep": 4, "weapon": weapon, "count": 5}}, **more}


PISTOLS_IN_A_WOOD = {
    "game": "tabletop",
    "table": {
        "pieces": {"south": piece("woods", 12, 25, 12, 11), "north": piece("woods", 12, 0, 12, 11)}
    },
    "sides": {"b": five("P-1", tactic="hold"), "a": five("SR-1")},
}


def score(daybreak, scenario, *changes, trials):
    outcomes = daybreak.run(daybreak.write(scenario), *sets(*changes), trials=trials)["outcomes"]
    assert outcomes["unresolved"]["p"] < 0.005
    return outcomes["a"]["p"] + outcomes["draw"]["p"] / 2


@pytest.mark.heavy
def test_adaptive_beats_advance(daybreak):
    assert score(daybreak, TWINS, "sides.b.tactic=advance", trials=5000) > 0.58


@pytest.mark.heavy
@pytest.mark.parametrize("scenario", [TWINS, PISTOLS_IN_A_WOOD])
def test_adaptive_attacks_a_holder_better_than_advance_does(daybreak, scenario):
    adaptive, advance = (
        score(daybreak, scenario, "sides.b.tactic=hold", f"sides.a.tactic={tactic}", trials=5000)
        for tactic in ("adaptive", "advance")
    )
    assert adaptive > advance


def test_adaptive_holds_a_shot_that_would_only_draw_fire(daybreak):
    """At the farmhouse only the lookout is in sight at first: far off, in cover and well armed."""

    def losses(tactic):
        changes = sets(f"sides.police.tactic={tactic}", "rulings.max_turns=1")
        metrics = daybreak.run("tabletop/farmhouse", *changes, trials=1000)["metrics"]
        return metrics["police.dead"]["mean"] + metrics["police.out_of_fight"]["mean"]

    assert losses("adaptive") < 0.8 * losses("advance")


def test_adaptive_enters_near_cover_and_waits_there(daybreak):
    wood = piece("woods", 26, 26, 10, 10)
    scenario = table({"rep": 4, "weapon": "P-1"}, figure(18, 1), wood, tactic="adaptive")
    story = first_turn(daybreak, scenario, ONLY_A, "light=night")
    assert "a.one" not in assert_told(story, "is at (30, 35.5) in woods", "Active: a.one")


@pytest.mark.heavy
@pytest.mark.parametrize("tactic", ["adaptive", "advance", "melee"])
def test_the_order_of_a_list_does_not_move_the_odds(daybreak, tactic):
    figures = {
        "chief": {"rep": 5, "weapon": "P-1"},
        "rifle": {"rep": 4, "weapon": "AR-3"},
        "thrower": {"rep": 4, "weapon": "grenade_launcher"},
        "pistol": {"rep": 3, "weapon": "BAP-2"},
        "club": {"rep": 2, "weapon": "unarmed"},
    }
    sides = {
        "a": {"class": "police", "tactic": tactic, "figures": figures},
        "b": {"class": "police", "tactic": tactic, "figures": dict(reversed(figures.items()))},
    }
    found = score(daybreak, {"game": "tabletop", "sides": sides}, trials=4000)
    assert abs(found - 0.5) < 3.5 * math.sqrt(0.25 / 4000)


def test_sides_that_always_tie_the_action_test_are_even(daybreak):
    band = {"class": "military", "figures": {"x": {"rep": 6, "weapon": "A-3", "count": 5}}}
    rulings = {"action_roll": "every_activation"}
    scenario = {"game": "tabletop", "rulings": rulings, "sides": {"a": band, "b": band}}
    assert 0.4 < score(daybreak, scenario, trials=400) < 0.6


@pytest.mark.heavy
def test_fitted_weights_are_a_scenario(daybreak):
    words = ["--program", PROGRAM, "--rounds", "1", "--tries", "4", "--trials", "10"]
    weights = subprocess.check_output([ROOT / "scripts/fit_weights.py", "tabletop:army", *words])
    fitted = daybreak.json("check", daybreak.write(b"extends: tabletop\n" + weights))["adaptive"]
    assert fitted != daybreak.json("check", "tabletop")["adaptive"]
