import h5py
import pytest
from program import sets

WEAKER = "sides.army.figures.recruit.rep=2"


def test_a_scenario_against_itself_is_exactly_zero(daybreak):
    result = daybreak.json("compare", "dog-soldiers", "dog-soldiers", "--trials", 1000)
    assert result["verdict"] == "identical"
    for difference in [*result["differences"].values(), *result["metric_differences"].values()]:
        assert difference == {"delta": 0, "low": 0, "high": 0}


def test_a_change_that_never_mattered_keeps_some_doubt(daybreak):
    change = ["--change", "rulings.max_activations=199"]
    result = daybreak.json("compare", "firefight", *change, "--trials", 1000)
    army = result["differences"]["army"]
    assert result["verdict"] == "unclear" and army["low"] < army["delta"] == 0 < army["high"]


def test_it_is_the_difference_of_two_runs_trial_by_trial(daybreak):
    shared = ["--seed", 7, "--first-trial", 123, "--threads", 1]
    trials = 40000  # more than one block of rows
    rows = []
    for changes in [], sets(WEAKER):
        daybreak.run("firefight", *shared, *changes, "--keep-trials", trials=trials)
        with h5py.File(daybreak.folder / "run.h5") as file:
            rows.append((file["trials/outcome"][:] == 0).astype(int))
    steps = rows[1] - rows[0]
    result = daybreak.json("compare", "firefight", "--change", WEAKER, *shared, "-n", trials)
    army = result["differences"]["army"]
    assert army["delta"] == pytest.approx(steps.mean())
    assert army["high"] - army["low"] == pytest.approx(3.92 * steps.std() / trials**0.5, rel=0.03)
    assert result["saving"] == pytest.approx((rows[0].var() + rows[1].var()) / steps.var())
    assert [result[side]["outcomes"]["army"]["count"] for side in "ab"] == [r.sum() for r in rows]
    assert result["verdict"] == "lower"
    assert daybreak("show", result["file"]).stdout.startswith("B is clearly lower.")


def test_sides_are_matched_by_name(daybreak):
    strong, weak = {"class": "military", "size": 5}, {"class": "citizen", "size": 2}
    daybreak.write({"game": "encounter", "sides": {"x": strong, "y": weak}}, "a.yaml")
    daybreak.write({"game": "encounter", "sides": {"y": weak, "x": strong}}, "b.yaml")
    result = daybreak.json("compare", "a.yaml", "b.yaml", "--trials", 2000)
    assert abs(result["differences"]["x"]["delta"]) < 0.05
    assert result["paired_by_order"] == {}


def test_sides_of_other_names_pair_off_with_their_metrics_and_it_says_so(daybreak):
    sides = {"robbers": {"class": "ganger", "size": 2}, "army": {"class": "military", "size": 5}}
    other = daybreak.write({"game": "encounter", "sides": sides})
    alone = daybreak.run(other)
    result = daybreak.json("compare", "firefight", other, "-n", 2000, "--outcome", "gang.dead")
    for name, in_b in ("army", "army"), ("gang", "robbers"):
        assert result["b"]["outcomes"][name] == alone["outcomes"][in_b]
        assert result["b"]["metrics"][f"{name}.dead"] == alone["metrics"][f"{in_b}.dead"]
    assert result["paired_by_order"] == {"gang": "robbers"}
    shown = " ".join(daybreak("show", result["file"]).stdout.split())
    assert "paired by order: B's robbers is shown as gang." in shown


def test_it_stops_when_clear_or_within_the_margin(daybreak):
    def until(change, *words):
        result = daybreak.json("compare", "firefight", "--change", change, *words)
        return result["verdict"], result["trials"]

    assert until("sides.army.figures.privates.rep=2", "--until-clear") == ("lower", 1000)
    verdict, trials = until("rulings.max_activations=199", "--margin", "0.5%")
    assert verdict == "within_margin" and 1000 < trials < 10000
    assert until("sides.army.tactic=focus", "--margin", 1e-6, "-n", 1500) == ("unclear", 1500)


def test_precision_is_that_of_the_difference(daybreak):
    result = daybreak.json("compare", "firefight", "--change", WEAKER, "--precision", 0.004)
    widest = max(one["high"] - one["delta"] for one in result["differences"].values())
    assert 0.0034 < widest <= 0.004


@pytest.mark.parametrize(
    "words, advice",
    [
        ([], "Say what to compare"),
        (["dog-soldiers"], "different outcomes"),
        (["--change", "sides.army.covr=1"], "Did you mean 'cover'?"),
        (["firefight", "--margin", "5"], "between 0 and 1"),
        (["firefight", "--until-clear", "--precision", "0.1"], "Keep one"),
        (["firefight", "--until-clear", "--outcome", "activations"], "is a metric"),
    ],
)
def test_mistakes(daybreak, words, advice):
    assert advice in daybreak.refuses("compare", "firefight", *words)


def test_a_lead_is_not_compared_with_its_opposite(daybreak):
    crews = {"north": {"crew": "operators"}, "south": {"crew": "pack"}}
    a = daybreak.write({"game": "factions", "sides": crews}, "a.yaml")
    b = daybreak.write({"game": "factions", "sides": dict(reversed(crews.items()))}, "b.yaml")

    def compared(other):
        result = daybreak.json("compare", a, other, "--trials", 10, "--force")
        return {
            name for name, by in result["metric_differences"].items() if by["delta"] is not None
        }

    assert compared(a) - compared(b) == {"margin"}
