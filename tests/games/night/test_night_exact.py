"""`odds` for a night, against sums done by hand from the sheet."""
from functools import cache
from math import comb

import pytest
from program import sets


def odds(daybreak, *words):
    answer = daybreak.json("odds", "--scenario", "dog-soldiers", *words)
    return {figure["name"]: figure["results"] for figure in answer["figures"]}


def binomial(dice, p):
    return [comb(dice, k) * p**k * (1 - p) ** (dice - k) for k in range(dice + 1)]


def harmed_wolf(rep, knocked_down, retires, out):
    fails, one, two = binomial(2, rep / 6)
    out += knocked_down * fails
    results = {
        "stunned": knocked_down * one,
        "back_in_the_pool": (retires + out) * (one + two),
        "out_of_the_game": (retires + out) * fails,
    }
    return {"unharmed": 1 - sum(results.values()), **results}


@pytest.mark.parametrize(
    "changes, shots, to_hit",
    [
        ([], 3, 3 / 6),
        (["attributes.keen.shooting={dice: 3, score: 1}", "squad.terry.attributes=keen"], 6, 4 / 6),
    ],
)
def test_a_volley(daybreak, changes, shots, to_hit):
    def no_die_up_to(face):
        return (1 - to_hit * face / 6) ** shots

    expected = harmed_wolf(
        4, no_die_up_to(2) - no_die_up_to(6), no_die_up_to(1) - no_die_up_to(2), 1 - no_die_up_to(1)
    )
    found = odds(daybreak, "terry", "youth_1", *sets(*changes))
    assert found["youth_1"] == pytest.approx(expected, abs=1e-12)
    empties = sum(binomial(shots, 1 / 6)[2:])
    assert found["terry"]["out_of_ammunition"] == pytest.approx(empties, abs=1e-12)


@cache
def chance_of_margin(man, wolf, margin):
    if not man or not wolf:
        return float(man - wolf == margin)
    ways = {
        (his, its): p * q
        for his, p in enumerate(binomial(man, 0.5))
        for its, q in enumerate(binomial(wolf, 0.5))
    }
    again = ways.pop((man, wolf))
    return sum(p * chance_of_margin(*kept, margin) for kept, p in ways.items()) / (1 - again)


@pytest.mark.parametrize("man, dice", [("terry", 4), ("spoon", 6)])
def test_a_round_of_melee(daybreak, man, dice):
    def by(*margins):
        return sum(chance_of_margin(dice, 6, margin) for margin in margins)

    found = odds(daybreak, "youth_1", man, "--melee")
    assert found["youth_1"] == pytest.approx(
        harmed_wolf(4, by(1), by(2), by(3, 4, 5, 6)), abs=1e-11
    )
    assert found[man]["dead"] == pytest.approx(by(-3, -4, -5, -6) + by(-1) / 9, abs=1e-11)
    assert sum(found[man].values()) == pytest.approx(1, abs=1e-11)


def test_luck_and_silver_count(daybreak):
    found = odds(daybreak, "joe", "youth_1", "--melee", *sets("squad.joe.items=letter_opener"))
    assert set(found["joe"]) == {"unharmed", "stunned"}
    assert set(found["youth_1"]) == {"unharmed", "out_of_the_game"}


@pytest.mark.parametrize(
    "words, message",
    [
        (["tery", "alpha"], "Did you mean 'terry'?"),
        (["alpha", "terry"], "alpha cannot shoot"),
        (["terry"], "Name a squaddie and a werewolf"),
        (["terry", "alpha", "--set", "squad.terry.weapons=[]"], "terry has no gun"),
    ],
)
def test_mistakes(daybreak, words, message):
    assert message in daybreak.refuses("odds", "--scenario", "dog-soldiers", *words)
