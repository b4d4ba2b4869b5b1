"""The readings of the rules, the numbers in the tables, and what a run says that it assumed."""
import pytest
import yaml
from games.night.stories import REACTING_CAMERA
from program import ROOT, sets

TABLES = yaml.safe_load((ROOT / "scenarios/data/night.yaml").read_text())["tables"]
FIGURES = ["squad.wells", "squad.cooper", "squad.spoon", "squad.joe", "pack.alpha", "pack.youth_2"]
BUSY = [
    "plan.search=[loo, shed, second_bedroom]",
    "plan.searchers=[joe, terry]",
    "plan.carry_wounded=true",
    "squad.cooper.items=camera",
    "shed.distance=30",
    "outdoors.woods=30",
    "rulings.star_power=true",
    "house_rules.acid.wounded={hit: other, if: [werewolf, in_melee]}",
]
FAR_OFF = {"special_on": 7, "passes_to_hotwire": 1, "concealed": 13, "pips_a_bottle": 6}


@pytest.mark.heavy
@pytest.mark.parametrize("camera, survives", [([], 0.919), ([REACTING_CAMERA], 0.975)])
def test_each_reading_of_the_camera_has_a_plan_that_suits_it(daybreak, camera, survives):
    survived = daybreak.run("dog-soldiers", *sets(*camera), trials=50_000)["outcomes"]["survived"]
    assert survived["p"] == pytest.approx(survives, abs=0.005)


@pytest.mark.heavy
@pytest.mark.parametrize("night", ["dog-soldiers", "night/film", "night/from-2am"])
def test_no_rep_stalls_a_stock_night(daybreak, night):
    for figure in FIGURES:
        for rep in (1, 2, 6):
            outcomes = daybreak.run(night, *sets(f"{figure}.rep={rep}"), trials=600)["outcomes"]
            assert outcomes["unresolved"]["p"] <= 0.005, (figure, rep)


@pytest.mark.heavy
@pytest.mark.parametrize("table", TABLES)
def test_every_number_in_a_table_is_played(daybreak, table):
    def digest(*changes):
        return daybreak.run("night/film", *sets(*BUSY, *changes), trials=2000)["digest"]

    printed = digest()
    for key, number in TABLES[table].items():
        other = 100 if number > 100 else FAR_OFF.get(key, number + 1)
        assert digest(f"tables.{table}.{key}={other}") != printed, key


def test_margins_must_rise(daybreak):
    said = daybreak.refuses("check", "dog-soldiers", *sets("tables.melee.beats_by=4"))
    assert "tables.melee.kills_by" in said


def description(daybreak, scenario):
    return daybreak("run", daybreak.write({"game": "night", **scenario}), "-n", 10).stdout


def test_a_late_start_says_what_it_assumed(daybreak):
    late = {"start": {"hour": "2am"}}
    said = description(daybreak, late)
    assert "wells is still Rep 1" in said and "no room has been searched" in said
    late = {"start": {"hour": "2am", "searched": []}, "squad": {"wells": {"rep": 4}}}
    said = description(daybreak, late)
    assert "4 of its 10 hours" in said and "squad.wells.rep" not in said and "searched" not in said


def test_a_run_says_what_was_added_to_the_stock_night(daybreak):
    said = description(daybreak, {"pack": {"queen": {"rep": 6, "impact": 4}}, "hours": {"wave": 3}})
    assert "7 werewolves" in said and "11 hours" in said and "added to the stock" in said
    assert "added" not in description(daybreak, {})
