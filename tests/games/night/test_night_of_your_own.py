"""A supplement from a blank page: counts, words, items of any number, and a plan for it."""
import re

import pytest
import yaml
from games.night.stories import (
    AT_FRONT_DOOR,
    JOE,
    MISS,
    PASS,
    SQUAD_ONLY,
    WOLF_ONLY,
    told,
)
from program import assert_told, sets

ANY_SCORE = [*range(2, 13)]
OWN = {
    "game": "night",
    "stock": "none",
    "hours": {"first": 2, "second": 4},
    "squad": {"marine": {"rep": 4, "weapons": ["mp5"], "count": 4}},
    "pack": {"drone": {"rep": 4, "impact": 2, "count": 6}},
    "house": {
        "store": {"finds": {"flamer": [2, 3, 4, 5, 6, 7, 8, 9]}},
        "kitchen": {"joins": ["store"], "openings": {"lock": {"attacked_on": ANY_SCORE}}},
    },
    "weapons": {"flamer": {"kind": "flame", "impact": 4}},
}
STOCK_WORDS = r"(?i)werewol|squaddie|land.rover|howl|petrol|\bshed\b|\bwells\b|hair.spray"


def filled_in(daybreak, scenario, *changes):
    done = daybreak("check", daybreak.write(scenario), *sets(*changes))
    assert "warning" not in done.stderr
    return yaml.safe_load(done.stdout)


def test_nothing_of_the_stock_night_is_left(daybreak):
    night = filled_in(daybreak, OWN)
    assert [list(night[part]) for part in ("squad", "pack", "house", "hours")] == [
        list(OWN[part]) for part in ("squad", "pack", "house", "hours")
    ]
    assert not night["house"]["kitchen"]["stove"] and not night["vehicle"]
    assert "axe" not in night["weapons"] and "boxcars" not in night


def test_a_count_plays_as_that_many_figures(daybreak):
    one_by_one = {
        **OWN,
        "squad": {f"marine_{i}": {"rep": 4, "weapons": ["mp5"]} for i in range(1, 5)},
        "pack": {f"drone_{i}": {"rep": 4, "impact": 2} for i in range(1, 7)},
        "plan": {"searchers": ["marine_1"]},
    }
    runs = [daybreak.run(daybreak.write(night)) for night in (OWN, one_by_one)]
    assert runs[0]["digest"] == runs[1]["digest"] and "marine_4.alive" in runs[0]["metrics"]


@pytest.mark.parametrize("words, own", [({}, "monsters"), ({"werewolf": "eel"}, "eels")])
def test_no_output_has_the_stock_nouns(daybreak, words, own):
    night = daybreak.write({**OWN, "words": words})
    said = daybreak("run", night, "-n", 200, "-o", "run.h5").stdout
    story = "".join(daybreak("replay", night, "--trial", trial).stdout for trial in range(5))
    assert own in said and own in story
    assert not re.findall(STOCK_WORDS, said + story)


def test_words_keep_their_grammar(daybreak):
    words = "words={werewolf: imp, night: sortie, squaddie: ally, land_rover: Ark}"
    said = daybreak("run", "dog-soldiers", "-n", 99, *sets(words, "plan.style=escape")).stdout
    assert "of sorties" in said and "allies dead" in said and "The Ark gets away" in said
    assert "Is an imp in the shed?" in daybreak.story("dog-soldiers", "1", words, "plan=escape")


def test_a_plan_that_names_nothing_holds_the_best_room_and_fetches_what_helps(daybreak):
    plan = filled_in(daybreak, OWN)["plan"]
    assert (plan["post"], plan["search"], plan["most_searchers"]) == ("kitchen", ["store"], 1)
    assert plan["items"]["flamer"]["use"] == "always" and plan["break_off"] == ["marine"]
    assert filled_in(daybreak, OWN, "plan.post=store")["plan"]["post"] == "store"


@pytest.mark.heavy
def test_that_plan_does_nearly_as_well_as_the_best_in_the_stock_house(daybreak):
    run = daybreak.run("dog-soldiers", *sets("plan.style=dig_in"), trials=20_000)
    assert run["outcomes"]["survived"]["low"] > 0.9


def test_there_is_no_shed_or_vehicle_unless_it_is_given(daybreak):
    night = daybreak.write(OWN)
    assert "no shed to search" in daybreak.refuses("check", night, *sets("plan.search=shed"))
    runs = sets("plan.escape.from=first")
    assert "nothing to escape in" in daybreak("check", night, *runs).stderr
    assert daybreak.run(night, *runs)["outcomes"]["escaped"]["count"] == 0
    assert daybreak.run(night, *runs, *sets("vehicle=true"))["outcomes"]["escaped"]["count"] > 0


RIFLE = ["weapons.rifle={targets: 4, impact: 4}", "squad.terry.items=rifle"]
BOMBS = [
    f"weapons.{name}={{kind: bomb, impact: 5, needs_light: false}}" for name in ("grenade", "flask")
]
SEARCHES = ["plan.search=[living_room]", "plan.searchers=terry"]

# name: (dice, changes, what must be told, in order)
ROWS = {
    "a gun is found, and fired": (
        "3 4 " + AT_FRONT_DOOR + SQUAD_ONLY + "2 2 2 2",
        [RIFLE[0], "house.living_room.finds.rifle=7", *SEARCHES],
        ["[3 4]: rifle", "fires the rifle at youth_1 (in cover): [2 2 2 2] +"],
    ),
    "when it is empty he fires his own, and then reloads both": (
        AT_FRONT_DOOR + SQUAD_ONLY + "1 1 2 2 " + SQUAD_ONLY + "1 1 2 " + SQUAD_ONLY * 2,
        RIFLE,
        ["the rifle", "Out of amm", "the mp5", "Out of amm", "Reloading", "fires the rifle"],
    ),
    "he keeps to his own gun if that is better": (
        AT_FRONT_DOOR + SQUAD_ONLY + MISS,
        ["squad.terry.items=pistol"],
        ["Turn 1", "takes aim.\n    terry fires the mp5"],
    ),
    "one with no gun reacts with a found one": (
        AT_FRONT_DOOR + WOLF_ONLY + PASS[2],
        ["squad.terry={weapons: [], items: pistol}"],
        ["pass 2.\n    terry fires the pistol"],
    ),
    "each bomb has its own bottles": (
        AT_FRONT_DOOR + (SQUAD_ONLY + PASS[1]) * 2 + SQUAD_ONLY,
        [*BOMBS, "squad.terry.items=[grenade, flask]", "start.bottles=1"],
        ["throws grenade", "Turn 2", "throws flask", "Turn 3", "fires the mp5"],
    ),
    "two may start with the same item": (
        "",
        [JOE, "squad.terry.items=axe", "squad.joe.items=axe", "plan.items.axe.use=always"],
        ["takes the axe in hand", "takes the axe in hand"],
    ),
    "a second copy can be found": (
        "1 1",
        ["squad.terry.items=sword", "weapons.sword.copies=2", *SEARCHES],
        ["[1 1]: sword"],
    ),
}


@pytest.mark.parametrize("name", ROWS)
def test_row(daybreak, name):
    dice, changes, parts = ROWS[name]
    assert_told(told(daybreak, dice, *changes), *parts)


def test_the_ninth_item_plays_the_same_at_every_width(daybreak):
    many = sets("weapons.axe.copies=9", "plan.style=scavenge")
    ways = [("--isa", isa) for isa in daybreak.isas()]
    assert (
        len({daybreak.run("dog-soldiers", *many, *way, trials=300)["digest"] for way in ways}) == 1
    )
