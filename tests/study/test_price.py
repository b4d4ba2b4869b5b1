import h5py
import numpy
import pytest


@pytest.mark.heavy
def test_prices_follow_the_rules_and_even_the_bands(daybreak):
    result = daybreak.json(
        "price",
        "firefight",
        "--set",
        "sides.gang.class=military",
        "--match-ups",
        1200,
        "--trials",
        100,
    )
    prices = result["prices"]
    assert prices["rep 3"]["high"] < 0 < prices["rep 5"]["low"] < prices["rep 6"]["low"]
    assert (
        0 < prices["weapon: P-1"]["low"]
        and prices["weapon: P-1"]["high"] < prices["weapon: A-3"]["low"]
    )
    assert prices["attributes: crack_shot"]["low"] > 0
    assert abs(prices["handicap"]["cost"]) < 3  # the sides are alike in all that is not priced
    equal, unpriced = result["held_out"]["equal_points"], result["held_out"]["any_points"]
    assert equal["match_ups"] == 60 and abs(equal["mean"] - 0.5) < 0.07
    assert equal["miss"] < 0.6 * unpriced["miss"]

    with h5py.File(daybreak.folder / result["file"]) as file:
        held = {name: values[:] for name, values in file["held_out"].items()}
    lead = held["first_points"] - held["second_points"]
    assert abs(lead[held["even"] == 1]).max() <= 2.001
    assert numpy.corrcoef(lead, held["wins"] / held["decided"])[0, 1] > 0.75
    figures = (held["first_points"] + held["second_points"])[held["even"] == 0].mean() / 20
    assert figures == pytest.approx(9, abs=1)  # bands of 3 to 6


@pytest.mark.heavy
def test_points_set_the_scale_alone(daybreak):
    def prices(points):
        words = ["--match-ups", 250, "--trials", 10, "--points", points]
        return [
            price["cost"]
            for price in daybreak.json("price", "firefight", *words)["prices"].values()
        ]

    assert prices(100) == pytest.approx([10 * cost for cost in prices(10)])


def test_mistakes(daybreak):
    assert "or more" in daybreak.refuses("price", "firefight", "--match-ups", 50)
    assert "Give --trials" in daybreak.refuses("price", "firefight", "--precision", 0.01)
