"""`advise` finds plans that are known to be better, and writes what it measured."""
import pytest
from program import ROOT, sets, standard_error

HUT = """
game: night
stock: none
hours: {dusk: 5, dawn: 6}
squad:
  "o'neil, jr": {rep: 4, weapons: [mp5]}
  guard: {rep: 4, weapons: [mp5], count: 2}
pack:
  ghoul: {rep: 4, impact: 2, count: 5}
house:
  hall: {openings: {door: {attacked_on: [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12]}}}
  "St. Mary's": {joins: [hall]}
plan: {style: hold, post: hall, posts: {"o'neil, jr": "St. Mary's"}}
"""


def assert_written_as_measured(daybreak, advice, trials):
    """On other dice, the written plan scores what was promised."""
    score = daybreak.run("best.yaml", "--seed", 9, trials=trials)["score"]
    promised = advice["best"]["score"]
    doubt = standard_error(score) + standard_error(promised)
    assert score["mean"] == pytest.approx(promised["mean"], abs=3 * doubt)
    return score["mean"]


def test_it_stops_a_side_from_giving_up_and_drops_what_gains_nothing(daybreak):
    words = ["firefight", *sets("sides.gang.withdraw_after=1"), "--side", "Gang", "-n", 4000]
    advice = daybreak.json("advise", *words, "--write", "best.yaml")
    tip = advice["advice"][0]
    assert list(tip["settings"]) == ["sides.gang.withdraw_after"] and tip["gain"]["low"] > 0.02
    assert all(path.startswith("sides.gang.") for path in advice["best"]["settings"])
    assert all(one["gain"]["low"] > 0 for one in advice["advice"])
    best, unchanged = advice["best"], advice["unchanged"]
    assert best["level"]["mean"] == pytest.approx(1 - best["score"]["mean"])
    assert best["gain"]["mean"] == pytest.approx(best["level"]["mean"] - unchanged["level"]["mean"])
    assert_written_as_measured(daybreak, advice, 4000)


def test_a_plan_that_cannot_be_bettered_is_kept(daybreak):
    duel = ROOT / "tests/checks/duel.yaml"
    advice = daybreak.json("advise", duel, "-n", 500, "--write", "best.yaml", "-o", "a.h5")
    assert advice["advice"] == [] and advice["best"]["settings"] == {}
    assert daybreak("show", "a.h5").stdout.startswith("Keep to the plan")
    assert daybreak.run("best.yaml")["digest"] == daybreak.run(duel)["digest"]


def test_it_gathers_the_defenders_of_a_house_of_one_s_own(daybreak):
    advice = daybreak.json("advise", daybreak.write(HUT), "-n", 3000, "--write", "best.yaml")
    gains = [tip["gain"]["mean"] for tip in advice["advice"]]
    assert gains == sorted(gains, reverse=True)
    assert advice["advice"][0]["sentence"] == "Move everyone to the hall"
    score = assert_written_as_measured(daybreak, advice, 3000)
    assert score > advice["unchanged"]["score"]["high"]


@pytest.mark.heavy
def test_it_mends_a_split_squad(daybreak):
    split = ROOT / "tests/checks/night-split.yaml"
    advice = daybreak.json("advise", split, "-n", 6000, "--write", "best.yaml")
    assert advice["unchanged"]["outcomes"]["wiped_out"]["p"] > 0.4
    assert assert_written_as_measured(daybreak, advice, 50_000) >= 0.91


@pytest.mark.heavy
@pytest.mark.parametrize(
    "scenario, side, folly, trials",
    [
        ("campaign", "band", "band.withdraw_after=1", 1500),
        ("tabletop", "army", "sides.army.withdraw_after=1", 250),
    ],
)
def test_it_undoes_a_folly(daybreak, scenario, side, folly, trials):
    advice = daybreak.json("advise", scenario, *sets(folly), "--side", side, "-n", trials)
    assert folly.split("=")[0] in advice["best"]["settings"]


@pytest.mark.heavy
def test_a_crew_s_ploys_and_style_are_tried(daybreak):
    """Only alternatives that are sound, and that change some game, are counted."""
    assert daybreak.json("advise", "factions", "--side", "red", "-n", 8)["candidates"] >= 10


@pytest.mark.heavy
def test_it_can_raise_something_other_than_the_score(daybreak):
    words = ["advise", daybreak.write(HUT), "--outcome", "oneil, jr.alive", "-n", 2000]
    advice = daybreak.json(*words)
    assert advice["best"]["level"] == advice["best"]["metrics"]["o'neil, jr.alive"]
    assert advice["best"]["level"]["low"] > advice["unchanged"]["level"]["high"]


def test_the_side_and_its_aim_must_make_sense(daybreak):
    assert "defeat" in daybreak.refuses("advise", "dog-soldiers", "--outcome", "wiped_out")
    assert "a yes or a no" in daybreak.refuses("advise", "dog-soldiers", "--outcome", "turns")
    assert "Did you mean 'gang'?" in daybreak.refuses("advise", "firefight", "--side", "gnag")
