"""The exact odds of a Chain Reaction volley or melee, by hand and against play."""
import math

import pytest
from games.tabletop.table import figure, piece, table


def odds(daybreak, scenario, *words):
    answer = daybreak.json("odds", "--scenario", daybreak.write(scenario), *words)
    assert all(sum(one["results"].values()) == pytest.approx(1) for one in answer["figures"])
    return {one["name"]: one["results"] for one in answer["figures"]}


def encounter(a, b, **more):
    sides = {
        name: {"class": "police", "figures": {"one": {"attributes": [], **one}}}
        for name, one in zip("ab", (a, b))
    }
    return {"game": "encounter", "advantage": "a", "sides": sides, **more}


GUN, UNARMED = {"rep": 4, "weapon": "A-3"}, {"rep": 4, "weapon": "unarmed"}


@pytest.mark.parametrize("cover, hits", [("false", 8 / 9), ("true", 4 / 9)])
def test_a_volley_in_an_encounter(daybreak, cover, hits):
    found = odds(daybreak, encounter(GUN, GUN), "a.one", "b.one", "--set", f"sides.b.cover={cover}")
    assert found["b.one"]["dead"] == pytest.approx(hits * (1 - (5 / 6) ** 3))
    assert found["b.one"]["ducked"] == pytest.approx(hits / 8)


def test_only_a_pass_two_hits_a_second_target(daybreak):
    found = odds(daybreak, encounter(GUN, {**GUN, "count": 2}), "a.one", "b.one", "b.one")
    assert found["b.one#1"]["dead"] == pytest.approx(8 / 9 * 11 / 36)
    assert found["b.one#2"]["dead"] == pytest.approx(4 / 9 / 6)


def test_a_volley_on_a_table_goes_by_range_and_cover(daybreak):
    guns = figure(18, 35, 5, "P-1", dual_wield=True)
    scenario = table(guns, figure(18, 12), piece("woods", 14, 5, 8, 8))
    missed = (1 - (3 / 6) ** 2) * (1 - (2 / 6) ** 2)
    assert odds(daybreak, scenario, "a.one", "b.one")["b.one"]["standing"] == pytest.approx(missed)


ARMOUR = {"wounded": {"change": {"out_of_fight": "duck_back"}, "on_a": "4+", "uses": 1}}
ACID = {"falls": {"hit": "other"}}


@pytest.mark.parametrize(
    "a, b",
    [
        ({**UNARMED, "attributes": ["rage"], "melee_weapon": True}, {**UNARMED, "rep": 5}),
        ({**UNARMED, "star": True}, {**UNARMED, "attributes": ["armour", "acid"]}),
        ({**GUN, "attributes": ["crack_shot"]}, {**UNARMED, "attributes": ["armour", "acid"]}),
        (GUN, {**UNARMED, "star": True}),
    ],
)
def test_exact_odds_agree_with_play(daybreak, a, b):
    """The first side always acts first, and the fight stops after that."""
    first = {"action": {"change": {"pass_0": "pass_2", "pass_1": "pass_2"}}}
    scenario = encounter(
        {**a, "attributes": [*a.get("attributes", []), "first"]},
        b,
        attributes={"armour": ARMOUR, "acid": ACID, "first": first},
        rulings={"max_activations": 1},
    )
    melee = ["--melee"] * (a["weapon"] == "unarmed")
    exact, trials = odds(daybreak, scenario, "a.one", "b.one", *melee), 50000
    played = daybreak.run(daybreak.write(scenario), trials=trials)["metrics"]
    for name, results in exact.items():
        for fate in ("dead", "out_of_fight"):
            margin = 4 * math.sqrt(results[fate] / trials)
            assert played[f"{name[0]}.{fate}"]["mean"] == pytest.approx(results[fate], abs=margin)


@pytest.mark.parametrize(
    "words, message",
    [
        (["police.sergeant"], "Name an attacker and its targets"),
        (["police.sargeant", "gang.boss"], "Did you mean 'police.sergeant'"),
        (["police.sergeant", "police.marksman"], "cannot attack"),
        (["police.marksman", "gang.boss", "gang.cousin"], "Name no more"),
        (["police.sergeant", "gang.boss", "gang.boss"], "named twice"),
        (
            ["gang.boss", "police.marksman", "--set", "sides.gang.figures.boss.state=dead"],
            "standing",
        ),
    ],
)
def test_mistakes(daybreak, words, message):
    assert message in daybreak.refuses("odds", "--scenario", "tabletop/farmhouse", *words)
