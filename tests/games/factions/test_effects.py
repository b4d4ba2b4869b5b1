"""Attributes and house rules in whole games."""
import h5py
import numpy as np
import pytest
from program import assert_told, sets

TRAITS = "aim area bladed cqb fast irradiate one_and_done slow storm unwieldy wind_up".split()


def rows(daybreak, scenario, trials):
    daybreak.run(scenario, "--keep-trials", trials=trials)
    with h5py.File(daybreak.folder / "run.h5") as file:
        return np.column_stack([file["trials/outcome"], file["trials/metrics"]])


@pytest.mark.parametrize("name", ["factions", "factions/last-model", "factions/institute"])
def test_printed_attributes_under_other_names_play_the_same(daybreak, name):
    scenario = daybreak.json("check", name)
    printed = scenario["attributes"]
    scenario["attributes"] = {f"my_{key}": effects for key, effects in printed.items()}
    for key, weapon in scenario["weapons"].items():
        held = {f"my_{trait}": int(weapon.pop(trait)) for trait in TRAITS if trait in weapon}
        if "critical" in weapon:
            held[f"my_{weapon.pop('critical')}"] = weapon.pop("critical_x", 1)
        weapon.update(attributes=list(held), x_of=held, critical="none", **dict.fromkeys(TRAITS))
    for chem in scenario["chems"].values():
        chem["effect"] = f"my_{chem['effect']}"
    scenario["attributes"]["natural_leader"] = None
    for one in scenario["classes"].values():
        one["attributes"] = ["my_natural_leader"] * (one["rank"] == "leader")
    assert (rows(daybreak, daybreak.write(scenario), 25) == rows(daybreak, name, 25)).all()


OWN = """
extends: factions
attributes:
  deadeye: {shooting: {stat: 2, if: aimed}}
  charmed: {wounded: {change: {incapacitated: nothing}, on_a: 6+, uses: 1}}
  never: {brawl: {dice: 1, if: from_round.9}}
house_rules:
  grim: {confusion: {dice: -1}}
classes:
  operators_scavver: {attributes: [deadeye, never]}
  tormentor: {attributes: charmed}
"""


def test_a_users_own_are_counted_and_told(daybreak):
    daybreak.run(daybreak.write(OWN), trials=30)
    with h5py.File(daybreak.folder / "run.h5") as file:
        times, trials = file["effects/times"][...], file["effects/trials"][...]
    assert list(times > 0) == [True, True, False, True]
    assert (trials <= np.minimum(times, 30)).all() and times[1] == trials[1]
    assert_told(daybreak("replay", "scenario.yaml").stdout, "+3 Aim, +2 stat for Deadeye")


@pytest.mark.heavy
def test_one_digest_at_every_width_and_thread_count(daybreak):
    ways = [("--isa", isa, "--threads", 1) for isa in daybreak.isas()] + [("--threads", 3)]
    assert len({daybreak.run(daybreak.write(OWN), *way, trials=150)["digest"] for way in ways}) == 1


@pytest.mark.parametrize(
    "effects, words",
    [
        ("{melee: {dice: 1}}", "brawl"),
        ("{shooting: {rep: 1}}", "stat"),
        ("{shooting: {dice: 1, if: ducked}}", "not a fact"),
        ("{always: {fast: true, if: harmed}}", "not a verb of 'always'"),
        ("{critical: {damage: 1, harm: 1}}", "different steps"),
        ("{shooting: {hit: other}}", "under damage"),
        ("{move: {inches: 2, on_a: 5+}}", "beforehand"),
        ("{damage: {harm: 1, resist_dice: 3}}", "needs resist"),
    ],
)
def test_mistakes(daybreak, effects, words):
    assert words in daybreak.refuses("check", "factions", *sets(f"attributes.ours={effects}"))
