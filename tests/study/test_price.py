import itertools

import h5py
import numpy
import pytest
from program import ROOT

GUNS = ["unarmed", "P-1", "BAP-2", "A-3"]
DRAWBACKS = ["slow_to_react", "runt", "coward"]
UPGRADES = ["tough", "quick_reflexes", "crack_shot", "nerves_of_steel", "resilient", "rage"]


def cost_of(prices, rep, weapon, attributes=(), leader=False, star=False):
    """By the manual: the sum of the lines that a figure has."""
    upgrades = [f"attributes: {name}" for name in attributes]
    roles = ["leader"] * leader + ["star"] * star + ["unarmed"] * (weapon == "unarmed")
    lines = [
        "figure (rep 4, unarmed)",
        f"rep {rep}",
        f"weapon: {weapon}",
        f"rep {rep} with weapon: {weapon}",
        *[f"leader with rep {rep}"] * leader,
        *["star", f"star with rep {rep} and weapon: {weapon}"] * star,
        *upgrades,
        *(f"{role} with {upgrade}" for role in roles for upgrade in upgrades),
    ]
    return sum(prices[line]["cost"] for line in lines if line in prices)


def assert_printable(result):
    prices = result["prices"]
    assert all(type(line["cost"]) is int for line in prices.values())
    assert all(line["low"] <= line["cost"] <= line["high"] for line in prices.values())
    least = []
    for rep, weapon, (leader, star) in itertools.product(
        range(2, 7), GUNS, [(0, 0), (1, 0), (1, 1)]
    ):
        if star and weapon == "unarmed":
            continue

        def cost(*attributes):
            return cost_of(prices, rep, weapon, attributes, leader, star)

        assert all(cost(one) > cost() for one in UPGRADES)
        assert all(cost(one) <= cost() for one in DRAWBACKS)
        assert not star or cost() > cost_of(prices, rep, weapon, leader=True)
        least += [cost(*some) for some in itertools.combinations(DRAWBACKS, 2)]
    assert min(least) == result["cheapest_figure"] >= 1
    table = numpy.array([[cost_of(prices, rep, gun) for gun in GUNS] for rep in range(2, 7)])
    assert numpy.diff(table, axis=0).min() >= 1 and numpy.diff(table, axis=1).min() >= 1


@pytest.mark.parametrize("points, seed", [(5, 1), (20, 2), (200, 3)])
def test_even_a_rough_list_can_be_printed(daybreak, points, seed):
    words = ["--match-ups", 250, "-n", 5, "--points", points, "--seed", seed]
    assert_printable(daybreak.json("price", "firefight", *words))


@pytest.mark.heavy
def test_prices_even_the_bands_and_survive_a_fresh_attack(daybreak):
    result = daybreak.json("price", "firefight", "--match-ups", 4000, "-n", 100, "-o", "p.h5")
    assert_printable(result)
    prices = result["prices"]
    assert prices["rep 3"]["high"] < 0 < prices["rep 5"]["low"] < prices["rep 6"]["low"]
    assert prices["attributes: crack_shot"]["low"] > 0
    assert prices["leader with attributes: quick_reflexes"]["cost"] > 0  # only leaders test
    equal, unpriced = result["held_out"]["equal_points"], result["held_out"]["any_points"]
    assert equal["match_ups"] == 200 and abs(equal["mean"] - 0.5) < 0.03
    assert equal["within_ten_points"] > 0.65 * 200 and equal["miss"] < 0.35 * unpriced["miss"]

    with h5py.File(daybreak.folder / "p.h5") as file:
        held = {name: values[:] for name, values in file["held_out"].items()}
    lead = held["first_points"] - held["second_points"]
    assert abs(lead[held["even"] == 1]).max() <= 2
    assert numpy.corrcoef(lead, held["wins"] / held["decided"])[0, 1] > 0.85

    attack = ["build", "firefight", "--against", "field", "--candidates", 300, "-n", 100]
    best = daybreak.json(*attack, "--prices", "p.h5", "--seed", 9)["best"]
    assert 0.55 < best["score"]["mean"] < 0.75
    assert abs(result["strongest"]["score"]["mean"] - best["score"]["mean"]) < 0.08
    first = ROOT / "tests/formats/1/price.h5"  # which had figures for less than nothing
    old = daybreak.json(*attack, "--prices", first, "--points", 100)["best"]
    assert old["score"]["low"] > 0.85


@pytest.mark.heavy
def test_a_list_reads_back_from_its_csv(daybreak):
    made = daybreak.json("price", "firefight", "--match-ups", 250, "-n", 5, "-o", "p.h5")
    rows = daybreak.write(daybreak("show", "p.h5", "--csv").stdout, "p.csv")
    words = ["build", "firefight", "--points", 100, "--candidates", 12, "-n", 2, "--prices"]
    assert daybreak.json(*words, rows)["offers"] == daybreak.json(*words, "p.h5")["offers"]
    again = daybreak.json("price", "firefight", "--prices", rows, "--match-ups", 100, "-n", 2)
    assert again["cheapest_figure"] == made["cheapest_figure"]
    assert again["limits"] == made["limits"]


@pytest.mark.heavy
def test_a_list_of_your_own_is_attacked(daybreak):
    rows = "item,cost\nrep 3,0\nrep 4,10\nrep 5,20\nunarmed,0\nP-1,1\nA-3,10\n"
    words = ["--prices", daybreak.write(rows, "mine.csv"), "--budget", 80]
    result = daybreak.json("price", "firefight", *words, "--match-ups", 1500, "-n", 20)
    assert result["prices"]["rep 5"]["cost"] == 20 and result["cheapest_figure"] == 0
    assert "A figure can cost 0" in " ".join(result["warnings"])
    strongest = result["strongest"]
    assert strongest["score"]["low"] > 0.75 and strongest["points"] <= 80
    assert sum(one.get("count", 1) for one in strongest["figures"].values()) > 6


@pytest.mark.heavy
def test_points_set_the_scale(daybreak):
    def worths(points):
        words = ["--match-ups", 250, "--trials", 10, "--rounds", 0, "--points", points]
        return [
            line["worth"] for line in daybreak.json("price", "firefight", *words)["prices"].values()
        ]

    assert worths(100) == pytest.approx([10 * worth for worth in worths(10)])


@pytest.mark.heavy
def test_factions_bands_are_legal_crews(daybreak):
    result = daybreak.json("price", "factions", "--match-ups", 400, "-n", 2, "-o", "p.h5")
    prices = result["prices"]
    assert len(prices) == 1 + 17 + 17 and result["cheapest_figure"] >= 1
    assert prices["boss (weapons: combat_rifle)"]["cost"] > 30
    with h5py.File(daybreak.folder / "p.h5") as file:
        assert file["held_out/second_points"][:].max() <= 250
    words = ["--prices", "p.h5", "--candidates", 3, "-n", 1, "--write", "crew.yaml"]
    points = daybreak.json("build", "factions", *words)["best"]["points"]
    assert f"legal, {points} of 250" in daybreak.run("crew.yaml", trials=1)["description"][0]


@pytest.mark.parametrize(
    "words, said",
    [
        (["--match-ups", 50], "or more"),
        (["--precision", 0.01], "Give --trials"),
        (["--sizes", "8..4"], "such as 4..8"),
        (["--prices", "mine.csv", "--points", 10], "Leave one out"),
    ],
)
def test_mistakes(daybreak, words, said):
    assert said in daybreak.refuses("price", "firefight", *words)
