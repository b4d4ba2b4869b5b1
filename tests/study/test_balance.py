import itertools

import numpy
import pytest
import yaml
from program import standard_error

FIVE = "encounter/five-bands"


def band(count, rep, weapon="A-3", **more):
    figure = {"count": count, "rep": rep, "weapon": weapon, "attributes": [], **more}
    return {"class": "military", "figures": {"men": figure}}


def roster(daybreak, **bands):
    return daybreak.write({"game": "encounter", "bands": bands}, "roster.yaml")


def means(result):
    return numpy.array([[one["mean"] for one in row.values()] for row in result["scores"].values()])


def test_a_score_is_that_of_runs_from_both_places(daybreak):
    sides = {"a": {"band": "Cops"}, "b": {"band": "Mob"}}
    raid = daybreak.write({"extends": FIVE, "situation": "raid", "sides": sides})
    result = daybreak.json("balance", raid, "-n", 4000)
    first = daybreak.run(raid, trials=20000)["score"]["mean"]
    swapped = ["--set", "sides.a.band=Mob", "--set", "sides.b.band=Cops"]
    second = 1 - daybreak.run(raid, *swapped, trials=20000)["score"]["mean"]
    score = result["scores"]["Cops"]["Mob"]
    assert second - first > 0.03
    assert abs(score["mean"] - (first + second) / 2) < 4 * standard_error(score)
    assert means(result) + means(result).T == pytest.approx(numpy.ones((5, 5)))
    assert result["first_place"]["high"] < 0.47


def test_a_ladder_has_one_band_worth_fielding(daybreak):
    file = roster(daybreak, few=band(2, 4), many=band(5, 4), some=band(3, 4))
    result = daybreak.json("balance", file, "-n", 2000)
    assert result["ranking"] == ["many", "some", "few"] and not result["circles"]
    assert result["equilibrium"] == pytest.approx({"few": 0, "many": 1, "some": 0})
    assert result["never_worth_fielding"] == ["few", "some"]


def test_a_circle_of_your_own_rules_is_fielded_whole(daybreak):
    beats = {"rock": "scissors", "scissors": "paper", "paper": "rock"}
    attributes = {
        name: {"shooting": {"rep": bonus, "if": f"other.has.{prey}"}}
        for bonus, (name, prey) in zip((1, 2, 2), beats.items())
    }
    bands = {name: band(4, 3, attributes=[name]) for name in beats}
    bands["weak"] = band(2, 3)
    file = daybreak.write({"game": "encounter", "attributes": attributes, "bands": bands})
    result = daybreak.json("balance", file, "-n", 5000)
    assert result["circles"] == [["rock", "scissors", "paper"]]
    assert result["never_worth_fielding"] == ["weak"]
    # Each is fielded in proportion to the lead in the match-up that it has no part in.
    lead = means(result) - 0.5
    shares = numpy.array([lead[1, 2], lead[2, 0], lead[0, 1], 0])
    assert list(result["equilibrium"].values()) == pytest.approx(shares / shares.sum(), abs=1e-6)


@pytest.mark.heavy
def test_the_five_bands_are_evened_out(daybreak):
    result = daybreak.json("balance", FIVE, "--even", "--write", "even.yaml")
    assert result["reached"] and 0 < len(result["changes"]) <= 11
    written = yaml.safe_load((daybreak.folder / "even.yaml").read_text())
    assert "sides" not in written
    for path, change in result["changes"].items():
        _, name, _, figure, key = path.split(".")
        assert written["bands"][name]["figures"][figure][key] == change["to"] != change["from"]
    again = daybreak("balance", "even.yaml", "--seed", 2, "-o", "again.h5").stdout
    assert abs(means(daybreak.json("show", "again.h5")) - 0.5).max() < 0.055
    assert float(again.split("% are draws")[0].split()[-1]) < 10.5  # from 5.5
    for name in ("Marines", "Cultists", "Mob"):  # whose first figures had the highest Rep alone
        reps = [figure["rep"] for figure in written["bands"][name]["figures"].values()]
        assert reps[0] == max(reps)


def test_the_smallest_change_is_found_and_kept_bands_stay(daybreak):
    file = roster(daybreak, a=band(4, 4), b=band(4, 4), odd=band(4, 3, melee_weapon=True))
    words = ["balance", file, "--even", "--rounds", 10, "-n", 4000]
    result = daybreak.json(*words)
    assert result["changes"] == {"bands.odd.figures.men.rep": {"from": 3, "to": 4}}
    assert result["before"]["a"]["odd"]["low"] > 0.6 and result["reached"]
    changes = daybreak.json(*words, "--keep", "odd", "--keep", "count")["changes"]
    assert set(changes) <= {"bands.a.figures.men.rep", "bands.b.figures.men.rep"}


@pytest.mark.heavy
def test_bands_are_not_made_alike(daybreak):
    file = roster(daybreak, elite=band(3, 5), horde=band(6, 2))
    result = daybreak.json("balance", file, "--even", "--keep", "count", "--rounds", 10, "-n", 2000)
    sizes = daybreak.json(
        "balance", file, "--even", "--rounds", 10, "-n", 2000, "--write", "e.yaml"
    )
    elite, horde = (
        one["figures"]["men"]
        for one in yaml.safe_load((daybreak.folder / "e.yaml").read_text())["bands"].values()
    )
    assert sizes["reached"] and horde["count"] / elite["count"] >= 2**0.5
    assert not [path for path in result["changes"] if path.endswith("count")]
    twins = roster(daybreak, a=band(4, 5), b=band(4, 2))
    assert not daybreak.json("balance", twins, "--even", "--keep", "count", "-n", 2000)["reached"]


def test_evenness_is_not_bought_with_unfinished_fights(daybreak):
    file = roster(daybreak, a=band(4, 4), b=band(3, 4))
    vary = ["--vary", "rulings.max_activations=1,2"]
    result = daybreak.json("balance", file, "--even", *vary, "--tolerance", "12%", "-n", 2000)
    assert not result["changes"]


def test_a_rule_that_all_share_can_be_varied(daybreak):
    bands = {"plain": band(4, 4), "armoured": band(4, 4, attributes=["armour"])}
    armour = {"wounded": {"change": {"dead": "nothing", "out_of_fight": "nothing"}, "on_a": "3+"}}
    file = daybreak.write({"game": "encounter", "attributes": {"armour": armour}, "bands": bands})
    path = "attributes.armour.wounded.on_a"
    words = ["--even", "--vary", f"{path}=4+,5+,6", "--tolerance", "8%", "-n", 4000]
    result = daybreak.json("balance", file, *words)
    assert result["reached"] and list(result["changes"]) == [path]


def test_an_illegal_crew_is_named(daybreak):
    bands = {"a": {"crew": "pack"}, "b": {"crew": "pack", "models": {"pup": {"count": 2}}}}
    result = daybreak.json("balance", daybreak.write({"game": "factions", "bands": bands}), "-n", 2)
    assert len(result["illegal"]) == 1 and "band 'b'" in result["illegal"][0]


def test_shards_add_up(daybreak):
    for i in range(2):
        daybreak("balance", FIVE, "-n", 100, "--shard", f"{i}/2", "-o", f"{i}.h5")
    whole = daybreak.json("balance", FIVE, "-n", 100)
    assert daybreak.json("merge", "0.h5", "1.h5")["digest"] == whole["digest"]


@pytest.mark.parametrize(
    "words, said",
    [
        (["firefight"], "needs a roster"),
        (["dog-soldiers"], "has no rosters"),
        ([FIVE, "--keep", "Mob"], "goes with --even"),
        ([FIVE, "--even", "--keep", "Mobb"], "Did you mean 'Mob'"),
        ([FIVE, "--even", "--keep", "rep", "--keep", "count"], "Nothing is left"),
        ([FIVE, "--even", "--tolerance", "50%"], "less than 50%"),
        ([FIVE, "-n", "2e9"], "1e9 at most"),
        ([FIVE, "--set", "bands.Mob.size=3"], "'Mob' cannot play"),
    ],
)
def test_mistakes(daybreak, words, said):
    assert said in daybreak.refuses("balance", *words)


def test_too_many_bands_are_refused(daybreak):
    bands = dict(zip(map("b{}".format, range(65)), itertools.repeat(band(1, 3))))
    assert "at most 64" in daybreak.refuses("balance", roster(daybreak, **bands))
