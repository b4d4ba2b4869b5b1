"""A band from a roster plays as the same side written out."""
import pytest
from program import sets

SOLDIERS = {"class": "military", "figures": {"sarge": {"rep": 5}, "grunt": {"count": 2}}}
GANG = {"class": "ganger", "figures": {"boss": {"weapon": "P-1"}, "thug": {"count": 3}}}
BANDS = {
    "encounter": {"red": SOLDIERS, "green": {"class": "police", "size": 3}, "blue": GANG},
    "tabletop": {"red": SOLDIERS, "green": {"class": "police", "size": 3}, "blue": GANG},
    "factions": {
        "red": {"crew": "institute"},
        "green": {"crew": "pack"},
        "blue": {"models": {"boss": {"class": "boss"}, "thug": {"class": "made_man", "count": 2}}},
    },
}
FIELDED = sets("sides.a.band=Blue", "sides.b.band=red")


def digest(daybreak, *words):
    return daybreak.run(*words, trials=10)["digest"]


@pytest.fixture
def roster(daybreak):
    return daybreak.write({"game": "encounter", "bands": BANDS["encounter"]}, "roster.yaml")


@pytest.mark.parametrize("game", BANDS)
def test_plays_as_the_sides_written_out(daybreak, game):
    bands = BANDS[game]
    roster = daybreak.write({"game": game, "bands": bands}, "roster.yaml")
    assert list(daybreak.json("check", roster)["bands"]) == list(bands)
    plain = daybreak.write({"game": game, "sides": {"a": bands["blue"], "b": bands["red"]}})
    assert digest(daybreak, roster, *FIELDED) == digest(daybreak, plain)


def test_a_side_s_changes_to_its_band_survive_being_written_out(daybreak, roster):
    changes = sets("sides.a.figures.boss=null", "sides.a.figures.thug.rep=2")
    written = daybreak("check", roster, *FIELDED, *changes).stdout
    assert daybreak("check", daybreak.write(written)).stdout == written
    checked = daybreak.json("check", "scenario.yaml")
    assert checked["sides"]["a"]["figures"]["boss"] is None
    assert checked["sides"]["a"]["figures"]["thug"]["rep"] == 2
    assert checked["bands"]["blue"]["figures"]["thug"]["rep"] == 4


def test_a_band_takes_the_place_of_a_side_s_figures(daybreak, roster):
    file = daybreak.write("extends: [firefight, roster.yaml]\nsides: {army: {band: blue}}")
    army = daybreak.json("check", file)["sides"]["army"]
    assert (army["class"], list(army["figures"]), army["cover"]) == (
        "ganger",
        ["boss", "thug"],
        True,
    )
    assert (
        "figures"
        not in daybreak.json("check", file, *sets("sides.army.band=green"))["sides"]["army"]
    )


def test_a_band_s_defaults_follow_its_side(daybreak, roster):
    sides = daybreak.json("check", roster, *FIELDED, "--set", "situation=raid")["sides"]
    assert (sides["a"]["cover"], sides["b"]["cover"]) == (False, True)
    assert "cover" not in daybreak.json("check", roster)["bands"]["red"]


def test_a_roster_does_not_change_the_game_that_it_is_mixed_into(daybreak, roster):
    file = daybreak.write("extends: [tabletop, roster.yaml]\nsides: {army: {band: blue}}")
    assert daybreak.json("check", file)["game"] == "tabletop"


def test_a_roster_alone_plays_its_first_two_bands(daybreak, roster):
    sides = daybreak.json("check", roster, "--set", "sides.green.cover=true")["sides"]
    assert list(sides) == ["red", "green"] and sides["green"]["cover"]


def test_a_sweep_tries_each_band(daybreak, roster):
    words = ["sweep", roster, *FIELDED, "--vary", "sides.a.band=red,green,blue", "-n", 10, "--csv"]
    assert [row.split(",")[0] for row in daybreak(*words).stdout.splitlines()[1:]] == list(
        BANDS["encounter"]
    )


@pytest.mark.parametrize(
    "change, message",
    [
        ("bands.blue.figures.boss.rep=9", "1 to 6"),
        ("bands.red.figures.sarge.rep=9", "1 to 6"),
        ("bands.blue.figures.thug.count=16", "band 'blue' has 17 figures"),
        ("sides.red.figures.sarg.rep=3", "Did you mean 'sarge'?"),
    ],
)
def test_a_mistake_in_any_band_is_reported_once(daybreak, roster, change, message):
    assert daybreak.refuses("check", roster, "--set", change).count(message) == 1


def test_an_unknown_band(daybreak, roster):
    assert "Did you mean 'blue'?" in daybreak.refuses(
        "check", roster, "--set", "sides.red.band=blu"
    )
