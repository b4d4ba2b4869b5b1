"""`why` finds what was planted, and its counts agree with a run's own tables."""
import shlex

import h5py
import pytest
import xarray
from program import ROOT, sets

STOCK = sorted(path.stem for path in ROOT.glob("scenarios/*.yaml"))
FEW = {"factions": 40, "tabletop": 100, "campaign": 200}


def shown(daybreak, sentence):
    """In how many of these trials, and of the rest."""
    with xarray.open_dataset(daybreak.folder / "why.h5", group="signs") as signs:
        return list(signs["count"][list(signs.sentence.values).index(sentence)].values)


def table(daybreak, path):
    group, name = path.split("/")
    with xarray.open_dataset(daybreak.folder / "run.h5", group=group) as data:
        return data[name].load()


@pytest.mark.parametrize("scenario", STOCK)
def test_every_game_has_signs_and_an_example_that_replays(daybreak, scenario):
    words = [scenario, "--seed", 3, "-n", FEW.get(scenario, 600)]
    why = daybreak.json("why", *words)
    run = daybreak.json("run", *words, "--where", why["measure"])
    assert why["these"]["outcomes"] == run["outcomes"] and why["share"] == run["where"]["share"]
    assert {sign["topic"] for sign in why["signs"]} >= {"losses", "first_loss", "test"}
    gaps = [abs(sign["gap"]["mean"]) for sign in why["signs"]]
    assert gaps == sorted(gaps, reverse=True)
    replay = daybreak.json(*shlex.split(why["example"]["command"])[1:])
    assert replay["story"] == why["example"]["story"]
    assert f"Outcome: {why['measure'].split('=')[1]}." in replay["story"]


def test_a_night_s_signs_are_those_of_its_tables(daybreak):
    daybreak("why", "dog-soldiers", "-n", 1500, "-o", "why.h5")
    daybreak.run("dog-soldiers", trials=1500)
    found = table(daybreak, "items/found").sel(item="hair_spray")
    lost = int(found.sel(outcome="wiped_out"))
    assert shown(daybreak, "the hair spray is found") == [lost, int(found.sum()) - lost]
    turned = table(daybreak, "morale/turned").sel(figure="wells").sum()
    assert sum(shown(daybreak, "wells turns into a werewolf")) == turned


@pytest.mark.parametrize("scenario", ["firefight", "tabletop"])
def test_losses_come_to_the_dead_and_those_out_of_the_fight(daybreak, scenario):
    why = daybreak.json("why", scenario, "-n", 100, "-o", "why.h5")
    with xarray.open_dataset(daybreak.folder / "why.h5", group="losses") as losses:
        last = losses["mean"][-1].sel(group="these").load()
    for side in last.side.values:
        means = [why["these"]["metrics"][f"{side}.{loss}"] for loss in ("dead", "out_of_fight")]
        assert float(last.sel(side=side)) == pytest.approx(sum(m["mean"] for m in means), abs=0.03)


def test_a_rule_of_one_s_own_that_decides_fights_is_a_clear_sign(daybreak):
    rule = "attributes.panic={action: {on_a: 1, dice: -1, gain: doomed}}"
    doom = "attributes.doomed={will_to_fight: {rep: -5}}"
    words = ["firefight", *sets(rule, doom, "classes.military.attribute=panic"), "-n", 2000]
    why = daybreak.json("why", *words, "-o", "why.h5")
    sign = next(one for one in why["signs"] if one["sentence"] == "doomed comes into play")
    assert sign["is_clear"] and sign["topic"] == "own_rule" and sign["gap"]["low"] > 0.1
    effects = daybreak.json("run", *words)["effects"]
    assert sum(shown(daybreak, sign["sentence"])) == effects["doomed"]["trials"]


def test_a_rule_that_changes_nothing_that_matters_is_not(daybreak):
    rule = "house_rules.omen={hour_starts: {if: hour.8pm, on_a: 1, gain: marked}}"
    why = daybreak.json("why", "dog-soldiers", *sets(rule, "attributes.marked={}"), "-n", 2000)
    sign = next(one for one in why["signs"] if one["sentence"] == "omen comes into play")
    assert 0.2 < sign["rest"]["mean"] < 0.9 and not sign["is_clear"]


def test_a_large_group_is_sampled_and_a_small_one_watched_whole(daybreak):
    words = ["why", "firefight", "--outcome", "draw", "-n", 40_000]
    why = daybreak.json(*words, "--threads", 3, "-o", "why.h5")
    assert why["these"]["watched"] == why["these"]["trials"]
    assert 5000 <= why["rest"]["watched"] < 7000 < why["rest"]["trials"]
    assert daybreak.json(*words, "--threads", 1)["digest"] == why["digest"]
    with h5py.File(daybreak.folder / "why.h5") as file:
        assert file["outcomes/trials"][...].sum() == 40_000


def test_there_must_be_two_groups(daybreak):
    none = daybreak("why", "dog-soldiers", "--outcome", "unresolved", "-n", 50, status=1)
    assert "None of the 50 nights" in none.stderr
    every = daybreak("why", "dog-soldiers", "--where", "turns>=0", "-n", 50, status=1)
    assert "All of the 50 nights" in every.stderr
    assert "Did you mean 'wiped_out'?" in daybreak.refuses(
        "why", "dog-soldiers", "--outcome=wipd_out"
    )
