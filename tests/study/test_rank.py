import pytest
from program import ROOT

DUEL = ROOT / "tests" / "checks" / "duel.yaml"


def steps_of(daybreak, *words, trials=1000):
    return {step["name"]: step for step in daybreak.json("rank", *words, "-n", trials)["steps"]}


def test_each_step_is_its_own_comparison_and_the_largest_comes_first(daybreak):
    steps = steps_of(daybreak, DUEL, trials=4000)
    effects = [abs(step["differences"]["officer"]["delta"]) for step in steps.values()]
    assert effects == sorted(effects, reverse=True)
    for name, expected in [
        ("sides.officer.figures.constable.rep 4 to 5", 1),
        ("sides.thug.figures.thug.rep 4 to 5", -1),
        ("weapons.BAP-2.targets 2 to 1", -1),
        ("sides.officer.figures.constable.attributes with coward", -1),
        ("sides.thug.figures.thug.attributes without tough", 1),
        ("sides.thug.cover false to true", -1),
    ]:
        step = steps[name]
        change = f"{step['path']}={step['to']}"
        alone = daybreak.json("compare", DUEL, "--change", change, "-n", 4000)
        assert (step["differences"], step["expected"]) == (alone["differences"], expected)


def test_it_leaves_out_what_nobody_has_and_what_is_illegal(daybreak):
    names = " ".join(steps_of(daybreak, DUEL, trials=10))
    assert "classes.police.leavers" in names and "count 1 to 2" in names
    for absent in "A-3", "classes.military", "list.leader", "count 1 to 0", "rulings":
        assert absent not in names


def test_a_rolled_side_is_ranked_by_its_class_list(daybreak):
    side = {"class": "police", "size": 2}
    daybreak.write({"game": "encounter", "sides": {"a": side, "b": {**side, "class": "ganger"}}})
    steps = steps_of(daybreak, "scenario.yaml", trials=10)
    assert steps["classes.ganger.list.second.rep 4 to 5"]["expected"] == -1
    assert steps["weapons.BAP-2.targets 2 to 3"]["expected"] == 0  # both sides have it


def test_rulings_and_only(daybreak):
    steps = steps_of(daybreak, "dog-soldiers", "--rulings", trials=10)
    assert {"rulings.finish_off true to false", "rulings.melee reroll to single_roll"} <= set(steps)
    assert all(name.startswith("rulings.") and "max_turns" not in name for name in steps)
    steps = steps_of(daybreak, "dog-soldiers", "--only", "hours.8pm", trials=10)
    assert set(steps) == {"hours.8pm 3 to 2", "hours.8pm 3 to 4"}
    assert "has no 'squad.tery'" in daybreak.refuses("rank", "dog-soldiers", "--only", "squad.tery")
    assert "no number or switch" in daybreak.refuses("rank", "dog-soldiers", "--only", "dawn")


@pytest.mark.heavy
def test_it_flags_a_step_that_backfires_and_no_other(daybreak):
    """Under the hold plan, appearing alone wherever a werewolf comes in gets Cooper killed."""
    only = ["--only", "squad.cooper.attributes", "--only", "squad.terry.rep"]
    result = daybreak.json("rank", "dog-soldiers", "--set", "plan.style=hold", *only, "-n", 5000)
    flagged = [step["name"] for step in result["steps"] if step["backfires"]]
    assert flagged == ["squad.cooper.attributes without right_place_right_time"]
    assert "Steps that backfire" in daybreak("show", result["file"]).stdout
