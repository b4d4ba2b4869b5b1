"""Whole games: the AI, fairness, and what is counted."""
import subprocess

import h5py
import numpy as np
import pytest
from games.tabletop.table import drawn
from program import PROGRAM, ROOT, sets
from widths.foreign import BUILDS, plays_the_same

GANGS = ["operators", "disciples", "pack"]
KIT = "{rad_x: 1, psycho: 1, nuka_cola: 1, stimpak: 1, steady: 1, jet: 1}"


def wins(daybreak, gang, *changes, trials):
    mirror = sets(f"sides.blue.crew={gang}", f"sides.red.crew={gang}", *changes)
    outcomes = daybreak.run("factions", *mirror, trials=trials)["outcomes"]
    return np.array([outcomes["blue"]["count"], outcomes["red"]["count"]])


def read(daybreak, path):
    with h5py.File(daybreak.folder / "run.h5") as file:
        table = file[path]
        return dict(zip(table.dims[0][0].asstr()[...], table[...]))


@pytest.mark.heavy
def test_mirrored_crews_are_even(daybreak):
    blue, red = sum(wins(daybreak, gang, trials=700) for gang in GANGS)
    assert abs(blue - red) < 3.5 * np.sqrt(blue + red)


@pytest.mark.heavy
@pytest.mark.parametrize("gang", GANGS)
def test_greedy_beats_random(daybreak, gang):
    assert wins(daybreak, gang, "sides.red.ai=random", trials=100)[0] >= 80


@pytest.mark.heavy
def test_expert_beats_greedy_even_without_retreating(daybreak):
    changes = ["sides.blue.ai=expert", "sides.blue.retreats=false", "sides.red.retreats=false"]
    blue, red = sum(wins(daybreak, gang, *changes, trials=250) for gang in GANGS)
    assert blue >= 0.58 * (blue + red)


@pytest.mark.heavy
def test_the_master_plays_the_same_at_every_width_and_thread_count(daybreak):
    levels = sets("sides.patrol={ai: master, effort: 8}", "sides.institute.ai=expert")
    ways = [("--isa", isa, "--threads", 1) for isa in daybreak.isas()] + [("--threads", 3)]
    runs = [daybreak.run("factions/institute", *levels, *way, trials=4) for way in ways]
    assert len({run["digest"] for run in runs}) == 1


@pytest.mark.heavy
def test_fitted_weights_are_a_scenario(daybreak):
    words = ["--program", PROGRAM, "--rounds", "1", "--tries", "4", "--trials", "10"]
    words += ["--level", "expert", "--only", "harm,fatigue,orders", "factions:red"]
    weights = subprocess.check_output([ROOT / "scripts/fit_weights.py", *words])
    fitted = daybreak.json("check", daybreak.write(b"extends: factions\n" + weights))["expert"]
    stock = daybreak.json("check", "factions")["expert"]
    assert (
        set() < {key for key in stock if fitted[key] != stock[key]} <= {"harm", "fatigue", "orders"}
    )


def test_a_sides_own_weights_are_laid_over_its_levels(daybreak):
    def digest(*changes):
        return daybreak.run("factions", *sets(*changes), trials=5)["digest"]

    reckless = [f"sides.{side}.weights.caution=0" for side in ("blue", "red")]
    assert digest(*reckless) == digest("greedy.caution=0") != digest(reckless[0])
    assert digest(reckless[0], "sides.blue.weights.caution=null") == digest()


@pytest.mark.heavy
def test_the_ai_uses_everything(daybreak):
    """Between them these crews carry every trait and critical effect."""
    uses = {}
    for blue, red in [("operators", "pack"), ("institute", "disciples")]:
        changes = [f"sides.blue={{crew: {blue}, tier: 3, chems: {KIT}}}", f"sides.red.crew={red}"]
        if blue == "operators":
            changes.append("sides.blue.models.boss.weapons=[plasma_pistol, shishkebab]")
            changes.append("sides.blue.models.scavver.perception=1")  # better off supporting
        daybreak.run("factions", *sets(*changes), trials=500)
        for name, by_side in read(daybreak, "/play/uses").items():
            uses[name] = uses.get(name, 0) + by_side.sum()
    assert len(uses) == 34
    assert [name for name in uses if not uses[name]] == []


def test_the_counts_agree_with_each_other(daybreak):
    trials = 20
    metrics = daybreak.run("factions", trials=trials)["metrics"]
    total = {name: round(metric["mean"] * trials) for name, metric in metrics.items()}
    fates = read(daybreak, "/casualties/fates")
    assert all(sum(row) == trials for row in fates.values())
    red = sum(row for name, row in fates.items() if name.startswith("red."))
    champions = sum(fates[f"red.{name}"][0] for name in ["tormentor", "butcher", "bomber"])
    assert (red[0], red[1]) == (total["red.incapacitated"], total["red.fled"])
    assert total["blue.score"] == 2 * red[0] + champions + red[1]
    assert total["margin"] == total["blue.score"] - total["red.score"]
    kills = read(daybreak, "/weapons/kills")
    blue_kills = sum(kills[name] for name in kills if name.startswith("blue."))
    assert 0.95 * red[0] <= blue_kills <= red[0]  # a grenade may take a friend
    assert read(daybreak, "/weapons/rating")["blue.combat_rifle"] == (50 + 33) * trials
    with h5py.File(daybreak.folder / "run.h5") as file:
        assert file["morale/confusion"][:, 1, 2].sum() == total["red.fled"]
        assert file["morale/running"][...].sum() == total["rounds"]
        assert file["outcomes/by_margin"][...].sum() == trials


@pytest.mark.parametrize("ai", ["greedy", "expert"])
def test_a_fight_to_the_last_model_ends(daybreak, ai):
    levels = sets(f"sides.blue.ai={ai}", f"sides.red.ai={ai}")
    result = daybreak.run("factions/last-model", *levels, trials=15)
    assert result["outcomes"]["unresolved"]["count"] == 0
    assert result["metrics"]["blue.retreated"]["mean"] == 0


def test_the_largest_game_fits(daybreak):
    horde = "{class: alpha, count: 16, luck: 10, charisma: 10, weapons: [big, nuka_grenade]}"
    changes = sets(
        "weapons.big={type: rifle, range: 60, dice: 10, aim: 6, storm: 6, irradiate: true}",
        *[f"sides.{side}={{crew: null, models: {{all: {horde}}}}}" for side in ("blue", "red")],
        "table={base: 8, large_pieces: {least: 8, most: 8, longest: 10}}",
        "missions.skirmish.zone=10",
    )
    outcomes = daybreak.run("factions", *changes, trials=4)["outcomes"]
    assert sum(outcome["count"] for outcome in outcomes.values()) == 4
    assert not any(row[1] for row in read(daybreak, "/casualties/fates").values())  # all deployed


@pytest.mark.heavy
@pytest.mark.parametrize("build", BUILDS)
def test_other_machines_count_the_same(daybreak, build):
    sources = [
        "src/games/factions/play.c",
        "src/games/factions/rules/exact.c",
        "src/games/factions/rules/kits.c",
    ]
    scenarios = ["factions", "factions/institute"]
    assert plays_the_same(daybreak.folder, build, sources, "play_factions", scenarios, trials=10)


def test_the_map_tells_who_fled_from_who_fell(daybreak):
    frames = drawn(daybreak, "factions", "--where", "red.fled>0")["frames"]
    places = [place for frame in frames for place in frame.get("places", [])]
    assert {(one["pose"], one["note"]) for one in places if one["pose"] != "standing"} == {
        ("absent", "has fled"),
        ("fallen", "Incapacitated"),
    }


def duel(daybreak, first, second, *words, trials):
    sides = {"a": {"models": first}, "b": {"models": second}}
    scenario = daybreak.write({"game": "factions", "attacker": "lot", "sides": sides})
    return daybreak.run(scenario, *words, trials=trials)


@pytest.mark.heavy
def test_the_order_of_a_list_does_not_move_the_odds(daybreak):
    crew = {"boss": {"class": "boss", "weapons": "combat_rifle"}}
    crew["batter"] = {"class": "operators_waster", "weapons": "baseball_bat", "count": 2}
    outcomes = duel(daybreak, crew, dict(reversed(crew.items())), trials=10000)["outcomes"]
    first, second = outcomes["a"]["count"], outcomes["b"]["count"]
    assert abs(first - second) < 3.5 * np.sqrt(first + second)


@pytest.mark.parametrize("ai", ["greedy", "expert", "master"])
def test_a_rating_does_not_move_the_ai(daybreak, ai):
    def play(rating):
        crews = [{"x": {"class": "pack_scavver", "count": 4, "rating": r}} for r in (rating, 23)]
        result = duel(
            daybreak,
            *crews,
            *sets(f"sides.a.ai={ai}", "sides.a.effort=8"),
            trials=4 if ai == "master" else 40,
        )
        return result["outcomes"], result["metrics"]

    assert play(10) == play(50)


def test_useful_damage_leaves_out_overkill(daybreak):
    """A model of Endurance 2 and Health 1 falls to 2 Damage, however much is rolled."""
    victims = {"x": {"class": "pack_waster", "endurance": 2, "count": 3}}
    gun = sets("weapons.combat_rifle={dice: 10, range: 60}")
    boss = {"boss": {"class": "boss", "weapons": "combat_rifle", "perception": 9}}
    duel(daybreak, boss, victims, *gun, trials=20)
    damage, useful, kills = (
        read(daybreak, f"/weapons/{name}")["a.combat_rifle"]
        for name in ("damage", "useful_damage", "kills")
    )
    assert kills < useful <= 2 * kills < damage / 3


def test_a_game_from_its_middle(daybreak):
    changes = [
        "tormentor.state=incapacitated",
        "hunter.state=fled",
        "butcher={harm: 2, injuries: 1, fatigue: 2}",
    ]
    words = sets(*[f"sides.red.models.{one}" for one in changes], "missions.skirmish.rounds=1")
    daybreak.run("factions", *words, trials=10)
    fates = read(daybreak, "/casualties/fates")
    assert (list(fates["red.tormentor"]), list(fates["red.hunter"])) == ([10, 0, 0], [0, 10, 0])
    frames = drawn(daybreak, "factions", *words)["frames"]
    assert "Harm 2, Injuries 1 of 2, Fatigue 2" in [one["note"] for one in frames[0]["places"]]
    assert daybreak.run("factions", *words, trials=10)["metrics"]["blue.score"]["mean"] >= 4
