"""Effects over many trials: their counts, and the builds that play them."""
import h5py
import pytest
import yaml
from effects.duels import duel, figure
from program import ROOT

PRINTED = yaml.safe_load((ROOT / "scenarios/data/encounter.yaml").read_text())["attributes"]


def table(daybreak, path):
    with h5py.File(daybreak.folder / "run.h5") as file:
        return file[path][...].tolist()


def rows(daybreak, scenario, *words, trials=600):
    daybreak.run(daybreak.write(scenario), "--keep-trials", *words, trials=trials)
    return table(daybreak, "trials/outcome"), table(daybreak, "trials/metrics")


def bands_with(name):
    mixed = {
        "gun": figure([name], "A-3", count=2),
        "fist": figure([name], "unarmed"),
        "plain": figure(),
    }
    return {"a": mixed, "b": {"gun": figure(count=2), "fist": figure([], "unarmed", count=2)}}


@pytest.mark.parametrize("name", PRINTED)
def test_a_printed_attribute_under_another_name_plays_the_same(daybreak, name):
    printed = rows(daybreak, duel(**bands_with(name), rulings={}))
    assert (
        rows(daybreak, duel({"mine": PRINTED[name]}, **bands_with("mine"), rulings={})) == printed
    )
    assert table(daybreak, "effects/trials")[0] > 0
    assert rows(daybreak, duel({"mine": {}}, **bands_with("mine"), rulings={})) != printed


def test_and_so_it_does_in_a_campaign(daybreak):
    renamed = {
        "extends": "campaign",
        "attributes": {"mine": PRINTED["tough"], "yours": PRINTED["quick_reflexes"]},
        "classes": {"ganger": {"attribute": "mine"}, "mercenary": {"attribute": "yours"}},
    }
    assert rows(daybreak, renamed, trials=200) == rows(
        daybreak, {"extends": "campaign"}, trials=200
    )


def test_times_and_trials_are_counted(daybreak):
    attributes = {
        "both_leaders": {"action": {"rep": 1}},
        "never": {"melee": {"dice": 1}},
        "nobodys": {"action": {"rep": 1}},
    }
    a, b = {"ann": figure(["both_leaders", "never"])}, {"bob": figure(["both_leaders"])}
    path = daybreak.write(duel(attributes, a, b))
    printed = daybreak("run", path, "--trials", 500, "-o", "run.h5").stdout
    printed = " ".join(printed.split())
    assert table(daybreak, "effects/times") == [1000, 0, 0]
    assert table(daybreak, "effects/trials") == [500, 0, 0]
    assert "never came into play" in printed and "given to nobody: nobodys" in printed


EXAMPLES = ["../tests/checks/effects-fight", "rules/sniper", "rules/medic", "rules/berserker"]


@pytest.mark.parametrize("name", EXAMPLES)
def test_the_quick_way_counts_what_the_full_way_does(daybreak, name):
    """A reroll is never quick, and this one never happens."""
    scenario = {"extends": str(ROOT / "scenarios" / f"{name}.yaml")}
    quick = rows(daybreak, scenario), table(daybreak, "effects/times")
    scenario["house_rules"] = {"idle": {"action": {"reroll": "failed", "if": "in_melee"}}}
    assert (rows(daybreak, scenario), table(daybreak, "effects/times")[:-1]) == quick


def test_one_digest_at_every_width_and_thread_count(daybreak):
    ways = [("--isa", isa, "--threads", 1) for isa in daybreak.isas()] + [("--threads", 3)]
    check = ROOT / "tests/checks/effects-fight.yaml"
    assert len({daybreak.run(check, *way, trials=3001)["digest"] for way in ways}) == 1
