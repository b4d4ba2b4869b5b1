"""Frequencies that follow exactly from the tables, and what must hold of any night."""
import random

import h5py
import pytest
from games.night.stories import SMALL
from program import sets

STYLES = ["stronghold", "hold", "scavenge", "escape", "film"]
ROOMS = ["living_room", "kitchen", "master_bedroom", "second_bedroom", "loo", "closet", "pantry"]


def tables(daybreak, *paths):
    with h5py.File(daybreak.folder / "run.h5") as file:
        return [file[path][...] for path in paths]


def assert_share(count, trials, chance):
    assert abs(count - trials * chance) <= 4.5 * (trials * chance * (1 - chance)) ** 0.5


@pytest.mark.heavy
def test_items_turn_up_as_often_as_the_table_implies(daybreak):
    quiet = [f"hours.{hour}=0" for hour in ("8pm", "9pm", "10pm", "11pm", "midnight", "1am", "2am")]
    plan = f"plan={{style: hold, search: [{', '.join(ROOMS)}], searchers: terry}}"
    daybreak.run("dog-soldiers", *sets(plan, *quiet), trials=200_000)
    found, names = tables(daybreak, "items/found", "items/item")
    # For each room that can hold it, the ways in 36 to roll it.
    ways = {
        "letter_opener": [1] * 7,
        "axe": [20, 3, 15],
        "sword": [15, 6],
        "hot_water": [30],
        "hair_spray": [33, 5],
        "camera": [6, 15, 21],
        "petrol": [],
    }
    for name, counts in zip(names, found):
        missed = 1
        for way in ways[name.decode()]:
            missed *= 1 - way / 36
        assert_share(counts.sum(), 200_000, 1 - missed)


@pytest.mark.heavy
def test_hotwiring_has_the_odds_of_two_dice(daybreak):
    daybreak.run("dog-soldiers", *sets("plan.style=escape"), trials=100_000)
    wells, cooper, spoon, terry, joe = tables(daybreak, "items/hotwiring")[0]
    assert wells.sum() == spoon.sum() == 0
    for tries, p in ((cooper, 5 / 6), (terry, 4 / 6), (joe, 4 / 6)):
        assert tries.sum() > 1000
        for count, chance in zip(tries, ((1 - p) ** 2, 2 * p * (1 - p), p**2)):
            assert_share(count, tries.sum(), chance)


@pytest.mark.heavy
def test_the_stock_plan_beats_holding_the_living_room(daybreak):
    stock = daybreak.run(daybreak.write("game: night"), trials=50_000)["outcomes"]
    assert stock["wiped_out"]["high"] < 0.12


@pytest.mark.heavy
@pytest.mark.parametrize("style", STYLES)
@pytest.mark.parametrize("tactic", ["printed", "cunning"])
def test_every_plan_ends_and_has_one_digest(daybreak, style, tactic):
    changes = sets(f"plan.style={style}", f"tactic={tactic}")
    ways = [("--isa", isa, "--threads", threads) for threads, isa in enumerate(daybreak.isas(), 1)]
    results = [daybreak.run("dog-soldiers", *changes, *way, trials=1500) for way in ways]
    assert len({result["digest"] for result in results}) == 1
    assert results[0]["outcomes"]["unresolved"]["count"] == 0


def random_night(seed):
    rng = random.Random(seed)

    def some(names):
        return rng.sample(names, rng.randint(0, len(names)))

    attributes = ["star", "leader", "right_place_right_time", "brawler", "lucky", "ham_fisted"]
    guns = ["pistol", "mp5", "shotgun", "g3"]
    squad = {
        f"recruit {i}": {
            "rep": rng.randint(2, 6),
            "weapons": some(guns)[:2],
            "attributes": some(attributes),
        }
        for i in range(rng.choice([0, 1, 3]))
    }
    men = ["wells", "cooper", "spoon", "terry", "joe", *squad]
    items = ["letter_opener", "axe", "sword", "hot_water", "hair_spray", "camera", "petrol"]
    for item in some(items):
        squad.setdefault(rng.choice(men), {}).setdefault("items", []).append(item)
    pack = {
        f"stray {i}": {"rep": rng.randint(2, 6), "impact": rng.randint(1, 4), "alpha": i == 0}
        for i in range(rng.choice([0, 1, 6, 9]))
    }
    switches = ["six_always_fails", "wells_can_move", "star_power", "try_on_arrival", "finish_off"]
    plan = {
        "style": "hold",
        "posts": {man: rng.choice(ROOMS) for man in some(men)},
        "search": some([*ROOMS, "shed"]),
        "searchers": some(men) or ["joe"],
        "search_by": rng.choice(["posting", "walking"]),
        "items": {
            item: {"to": some(men), "use": rng.choice(["when_active", "always"])} for item in items
        },
        "charge": {man: rng.choice(["to_help", "when_armed", "always"]) for man in some(men)[:2]},
        "break_off": some(men),
        "way_out": rng.choice(["front_door", "kitchen_door", "second_bedroom.window"]),
        "escape": {"when_down_to": rng.choice([0, 2, 8]), "wait_for_all": rng.random() < 0.5},
        **{key: rng.random() < 0.5 for key in ("regroup", "spread_fire", "carry_wounded")},
    }
    rulings = {switch: rng.random() < 0.5 for switch in switches}
    tactic = rng.choice(["printed", "cunning"])
    return dict(game="night", squad=squad, pack=pack, plan=plan, rulings=rulings, tactic=tactic)


@pytest.mark.parametrize("seed", range(24))
def test_any_night_adds_up_at_any_width(daybreak, seed):
    night = daybreak.write(random_night(seed))
    one_lane = daybreak.run(night, "--isa", "scalar", trials=300)
    result = daybreak.run(night, trials=300)
    assert result["digest"] == one_lane["digest"]
    assert result["outcomes"]["unresolved"]["count"] <= 3
    fates, deaths, removed, states, surviving, escapes, found, used = tables(
        daybreak,
        "casualties/fates",
        "casualties/deaths",
        "casualties/werewolves_removed",
        "morale/squaddies",
        "morale/surviving",
        "morale/escaped",
        "items/found",
        "items/used",
    )
    assert (fates.sum(axis=1) == 300).all()
    assert (deaths.sum(axis=(1, 2)) == fates[:, 4]).all()
    assert removed.sum() == round(300 * result["metrics"]["werewolves_removed"]["mean"])
    assert (states[-1] == fates.sum(axis=0)).all()
    assert surviving[-1] == 300 - result["outcomes"]["wiped_out"]["count"]
    assert escapes.sum() >= result["outcomes"]["escaped"]["count"]
    assert (used <= found).all()


def test_a_house_of_ones_own(daybreak):
    house = {
        **dict.fromkeys(ROOMS),
        "bothy": {"openings": {"door": {"attacked_on": [*range(2, 13)]}}},
    }
    story = daybreak("replay", daybreak.write({**SMALL, "house": house})).stdout
    assert "In the bothy: terry" in story and "comes to the door (bothy)" in story


@pytest.mark.parametrize(
    "change, message",
    [
        ("house.second_bedroom=null", "a score of 9 attacks no opening"),
        ("house.loo.openings.vent.attacked_on=7", "a score of 7 attacks both"),
        ("house.attic={}", "no way from 'attic'"),
        ("house.loo.finds.axe=2", "finds both 'hair_spray' and 'axe'"),
        ("weapons.g3=null", "'g3' is removed, but squad.spoon.weapons still names it"),
        ("squad.terry.weapons=axe", "'axe' is used as a gun"),
        ("weapons.axe.copies=11", "more than 16 items"),
        ("squad.terry.count=5", "the squad has 9 figures"),
        ("pack.adult={rep: 3, impact: 2, count: 2}", "would be called 'adult_1'"),
        ("words.werewolf=100%", "words.werewolf takes a noun"),
        ("squad.terry.state=turned", "he is not bitten"),
        ("plan.leave_open=window", "more than one opening"),
        ("plan.single_shot=mp5", "cannot fire single shots"),
        ("plan.posts.tery=kitchen", "Did you mean 'terry'?"),
        ("start.hour=noon", "is not in hours"),
    ],
)
def test_mistakes(daybreak, change, message):
    assert message in daybreak.refuses("check", "dog-soldiers", "--set", change)
