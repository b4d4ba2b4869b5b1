"""daybreak odds"""
import itertools
from fractions import Fraction

import pytest
from pytest import approx

KNOWN = [
    (["--pool", 4, "--stat", 4, "--luck", 2], 0.1296, 1.92, 0.114688, 0.64),
    (["--pool", 4, "--stat", 4, "--luck", 2, "--unlucky"], 0.1296, 1.60, 0.0256, 0),
    (["--pool", 4, "--stat", 5, "--luck", 2], 0.0625, 2.50, 0.234375, 0.75),
    (["--pool", 5, "--stat", 6, "--luck", 3], 0.01024, 4.08, 0.63058176, 0.936),
    (["operators_scavver", "handmade_rifle", 4], 0.1296, 1.92, 0.114688, 0.64),
    (["boss", "combat_rifle", "alpha", "--visible"], 0.01024, 4.08, 0.63058176, 0.936),
]


@pytest.mark.parametrize("words, none, mean, four, critical", KNOWN)
def test_known_odds(daybreak, words, none, mean, four, critical):
    test = daybreak.json("odds", *words)["test"]
    found = (test["hits"][0], test["mean_hits"], sum(test["hits"][4:]), test["critical"])
    assert found == approx((none, mean, four, critical), abs=1e-13)


def rolls(dice, faces):
    """Each way in which so many dice can hit or miss, with its chance."""
    for hits in itertools.product((0, 1), repeat=dice):
        yield hits, Fraction(faces ** sum(hits) * (10 - faces) ** (dice - sum(hits)), 10**dice)


def test_an_attack_is_what_counting_every_roll_gives(daybreak):
    """A syringer, 2P + 2 Harm at 6 with Luck 2, on Endurance 3 and Health 2."""
    results = dict.fromkeys(["nothing", "harm", "injury", "incapacitated"], 0)
    for pool, first in rolls(4, 6):
        for extra, second in rolls(sum(pool[:2]), 6):
            for poison, third in rolls(3 if any(pool[:2]) else 0, 7):
                damage = sum(pool) + sum(extra)
                injuries = 2 if damage >= 6 else (damage >= 3) + any(poison)
                results[list(results)[bool(damage) + injuries]] += first * second * third
    found = daybreak.json("odds", "made_man", "syringer", 3, "--health", 2, "--harm", 2)
    assert found["results"] == approx({key: float(p) for key, p in results.items()}, abs=1e-13)


@pytest.mark.parametrize(
    "words, pool, stat",
    [
        (["marksmans_handmade", 4, "--aim", "--support", 2, "--harm", 1], 8, 4),
        (["sawn_off_shotgun", 4, "--close", "--chem", "psycho", "--chem", "psycho"], 8, 4),
        (["blue.boss", "combat_rifle", "red.butcher", "--chem", "steady", "--bonus", 1], 5, 7),
        (["top_dog", "sledgehammer", 4, "--charge", "--visible"], 6, 5),
        (["pack_psycho", "sledgehammer", 4, "--charge"], 4, 4),
        (["flamer", 4, "--visible", "--harm", 3], 4, 4),
        (["combat_rifle", 4, "--unlucky", "--visible"], 4, 4),
        (["zip", 4, "--set", "weapons.zip={type: pistol, range: 6, dice: 7}", "--stat", 9], 7, 9),
    ],
)
def test_bonuses(daybreak, words, pool, stat):
    test = daybreak.json("odds", *words)["test"]
    assert (test["pool"], test["stat"]) == (pool, stat)


def test_the_table_has_every_weapon_against_each_endurance(daybreak):
    attacks = daybreak.json("odds", "made_man", "--table")["attacks"]
    weapons = daybreak.json("check", "factions")["weapons"]
    assert [(one["weapon"], one["endurance"]) for one in attacks] == list(
        itertools.product(weapons, range(1, 8))
    )
    assert all(sum(one["results"].values()) == approx(1) for one in attacks)
    assert daybreak.json("odds", "made_man", "flamer", 5) in attacks
    row = next(
        line for line in daybreak("odds", "--table").stdout.splitlines() if "machete" in line
    )
    assert row.split()[:6] == ["machete", "4", "87.0%", "59.4%", "30.8%", "11.5%"]


@pytest.mark.parametrize(
    "words, advice",
    [
        ([], "Name a weapon and a target"),
        (["boss", "combat_rifel", 4], "Did you mean 'combat_rifle'?"),
        (["bos", "combat_rifle", 4], "Did you mean 'boss'?"),
        (["combat_rifle", 11], "from 1 to 10"),
        (["combat_rifle", "alpha", "--injuries", 3], "from 0 to 2"),
        (["10mm_pistol", 4, "--unlucky"], "cannot attack beyond its range"),
        (["machete", 4, "--chem", "jet"], "does not change an attack's dice"),
        (["combat_rifle", 4, "--charge"], "--charge is for a Brawl"),
        (["nuka_grenade", "nuka_grenade", 4], "only once a game"),
        (["machete"] * 9 + [4], "at most 8 attacks"),
        (["--pool", 4, "--harm", 1], "no weapon or target"),
        (["machete", 4, "--melee"], "--melee is not for Factions"),
    ],
)
def test_refusals(daybreak, words, advice):
    assert advice in daybreak.refuses("odds", *words)


def test_a_bare_pool_refuses_a_targets_options(daybreak):
    assert "no weapon or target" in daybreak.refuses("odds", "--pool", 3, "--health", 2)


def test_bladed_gives_the_makeshift_weapon_pierce(daybreak):
    """2S at 5 with Luck 2 fells Endurance 4 on three Hits with Pierce, and on four without."""

    def fells(*words):
        return daybreak.json("odds", *words, "makeshift", 4)["results"]["incapacitated"]

    assert fells("red.stalker") == fells("disciples_psycho", "--attribute", "bladed") == 0.1875
    assert fells("disciples_psycho") == 0.0625


def test_several_attacks_on_one_target(daybreak):
    """One die at 5 does 1 Harm half the time. Harm adds a die, and two Hits fell Endurance 2."""
    words = ["--set", "weapons.dart={type: pistol, range: 9, dice: 1}", "--stat", 5, "--luck", 0]
    odds = daybreak.json("odds", "dart", "boss", "dart", 2, *words)
    assert [one["incapacitated"] for one in odds["sequence"]] == [0, 0.125]
    assert odds["results"] == {"nothing": 0.25, "harm": 0.625, "injury": 0, "incapacitated": 0.125}


def test_a_sides_model_starts_as_the_scenario_says(daybreak):
    odds = daybreak.json(
        "odds", "machete", "red.butcher", "--set", "sides.red.models.butcher={harm: 2, injuries: 1}"
    )
    assert (odds["harm"], odds["injuries"], odds["test"]["pool"]) == (2, 1, 6)


def test_an_option_that_changes_nothing_is_named(daybreak):
    odds = daybreak.json("odds", "combat_rifle", 4, "--aim", "--visible", "--close")
    assert odds["idle_options"] == ["--aim", "--close"]
