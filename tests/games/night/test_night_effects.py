"""Attributes, gear and house rules in a night: each moment and verb, on scripted dice."""
import pytest
import yaml
from games.night.stories import (
    AT_FRONT_DOOR,
    CHARGES,
    COMES_IN,
    IN_CONTACT,
    JOE,
    MISS,
    PASS,
    RUN,
    SHED_DOOR,
    SMALL,
    SQUAD_ONLY,
    TO_THE_SHED,
    WOLF_ONLY,
    melee,
    told,
)
from program import ROOT, assert_told, sets

IN_THE_OPEN = AT_FRONT_DOOR + WOLF_ONLY + PASS[2]
ONE_HIT = IN_THE_OPEN + "6 2 2 "
CHARGES_TERRY = COMES_IN + PASS[0] + WOLF_ONLY + "1 " + PASS[2] + PASS[1]  # with Joe beside him


def stock_file(name):
    return yaml.safe_load((ROOT / f"scenarios/{name}.yaml").read_text())


def on(bearer, effects):
    return [f"attributes.own={effects}", f"{bearer}.attributes=own"]


def terry(effects):
    return on("squad.terry", effects)


def wolf(effects):
    return on("pack.youth_1", effects)


# name: (dice, changes, what must be told, in order)
ROWS = {
    "a third die on a test": (
        AT_FRONT_DOOR + WOLF_ONLY + "6 1 1",
        terry("{in_sight: {dice: 1}}"),
        ["[6 1 1] against 4, Own: pass 2", "terry fires"],
    ),
    "a test is rerolled": (
        CHARGES + PASS[0] + PASS[2],
        terry("{being_charged: {reroll: failed}}"),
        ["rerolls [1 1]: pass 2", "terry fires"],
    ),
    "a barricade that bites": (
        "3 4 4 1 " + PASS[0],
        ["house_rules.wired.barricade={rep: -1, hit: self}"],
        ["[4] against 3", "It holds", "youth_1 is out of the game", "Outcome: survived"],
    ),
    "a score to hit, with 1s still bare": (
        IN_THE_OPEN + "3 1 1",
        terry("{shooting: {score: 1}}"),
        ["needing 8: 1 hit", "Out of ammunition"],
    ),
    "one more shot": (
        IN_THE_OPEN + "6 6 6 6 5 5 5 1",
        terry("{shooting: {dice: 1}}"),
        ["4 hits", "[5 5 5 1] against Impact 2: out of the fight"],
    ),
    "misses are rerolled": (
        IN_THE_OPEN + "6 1 1 6 2 6 6",
        terry("{shooting: {reroll: failed}}"),
        ["rerolls [6 2], for 2 in all.\n    Damage to youth_1 [6 6]"],
    ),
    "cover is ignored": (
        AT_FRONT_DOOR + SQUAD_ONLY,
        terry("{shooting: {ignore: other.in_cover}}"),
        ["needing 8"],
    ),
    "a gun that jams, but only that gun": (
        IN_THE_OPEN + "1 2 2 " + SQUAD_ONLY + "1 2",
        [*on("weapons.mp5", "{shooting: {ammunition: -1}}"), "squad.terry.weapons=[mp5, pistol]"],
        ["Out of ammunition", "pistol at youth_1: [1 2] + Rep 4, needing 8: 0 hits.\nTurn 3"],
    ),
    "heavy rounds": (
        ONE_HIT + "4",
        on("weapons.mp5", "{damage: {impact: 2}}"),
        ["[4] against Impact 4, Own: it retires"],
    ),
    "the best of two damage dice": (
        ONE_HIT + "6 1",
        terry("{damage: {dice: 1}}"),
        ["[6 1] against Impact 2, Own: out of the fight"],
    ),
    "each die is a wound, before the worst is taken": (
        IN_THE_OPEN + "6 6 2 1 2",
        wolf("{wounded: {change: {out_of_fight: nothing}}}"),
        ["becomes Nothing", "it retires", "Recover From Retire"],
    ),
    "melee dice come before dividing": (IN_CONTACT, wolf("{melee: {dice: 2}}"), ["youth_1 8d6"]),
    "a better success": (
        IN_CONTACT + "4 4 4 5 5 5 5 5 5 5",
        terry("{melee: {rep: 1}}"),
        ["terry wins by 3"],
    ),
    "a melee reroll": (
        IN_CONTACT + "6 6 6 6 1 1 6 6 6 6 6 6 6 6",
        terry("{melee: {reroll: failed}}"),
        ["terry wins by 2"],
    ),
    "only while charging": (
        IN_CONTACT + melee(0, wolf=7) + SQUAD_ONLY,
        wolf("{melee: {dice: 1, if: charging}}"),
        ["youth_1 7d6", "fights on", "youth_1 6d6"],
    ),
    "in one room, from one hour": (
        "1 1 6 " + WOLF_ONLY,
        [
            "hours.9pm=1",
            "start.hour=9pm",
            "house_rules.stout.barricade={rep: -2, if: [master_bedroom, from.9pm], unless: 8pm}",
        ],
        ["against 2"],
    ),
    "acid blood": (
        IN_CONTACT + melee(2) + PASS[2] + "1",
        wolf("{wounded: {hit: other, if: in_melee}}"),
        ["back to the pool", "Damage to terry [1]", "terry is dead", "Outcome: wiped_out"],
    ),
    "but not at range": (
        ONE_HIT + "2 " + PASS[2],
        wolf("{wounded: {hit: other, if: in_melee}}"),
        ["back to the pool.\n\n6 AM"],
    ),
    "a medic helps a friend": (
        CHARGES_TERRY + melee(-1) + "6 1 1",
        [JOE, *on("squad.joe", "{recover_from_knock_down: {for: friends, dice: 1}}")],
        ["terry is stunned"],
    ),
    "rage when a friend falls": (
        CHARGES_TERRY + melee(-3) + PASS[2] + WOLF_ONLY + PASS[2] + PASS[1],
        [JOE, *on("squad.joe", "{falls: {for: friends, gain: brawler}}")],
        ["terry is dead", "joe has 6d6"],
    ),
    "a wound that makes him retire": (
        IN_CONTACT + melee(-2),
        terry("{wounded: {change: {out_of_fight: retire}}}"),
        ["terry retires to the kitchen.\nTurn 3"],
    ),
    "poison as an hour starts": (
        AT_FRONT_DOOR + "2",
        terry("{hour_starts: {hit: self}}"),
        ["terry is out of the fight", "Outcome: wiped_out"],
    ),
    "a mechanic": (
        TO_THE_SHED + SHED_DOOR + SQUAD_ONLY * 2,
        [RUN, *terry("{hotwire: {take: pass_2}}")],
        ["takes pass 2", "It starts"],
    ),
}


@pytest.mark.parametrize("name", ROWS)
def test_row(daybreak, name):
    dice, changes, parts = ROWS[name]
    assert_told(told(daybreak, dice, *changes), *parts)


def told_with(daybreak, design, dice, *changes):
    """The small night, with a shipped design's rules and items."""
    parts = ("attributes", "house_rules", "weapons")
    rules = {key: part for key, part in stock_file(f"rules/{design}").items() if key in parts}
    return daybreak.story(daybreak.write({**SMALL, **rules}), dice, *changes)


def test_a_pack_that_never_howls(daybreak):
    story = told_with(daybreak, "silent-pack", COMES_IN + WOLF_ONLY + PASS[0] + PASS[0])
    assert_told(story, "He does not fire", "Wanting To Charge", "terry retires")
    assert "howls" not in story


def test_a_medkit_has_two_uses_whoever_carries_it(daybreak):
    saved_then_killed = CHARGES_TERRY + melee(-3) + PASS[2] + SQUAD_ONLY + MISS
    saved_again = WOLF_ONLY + PASS[2] + PASS[1] + melee(-2) + SQUAD_ONLY
    not_saved = WOLF_ONLY + PASS[2] + PASS[1] + melee(-2)
    dice = saved_then_killed + saved_again + not_saved
    story = told_with(
        daybreak, "medkit", dice, JOE, "squad.terry.items=medkit", "squad.joe.attributes=[]"
    )
    assert_told(story, "terry is out of the fight", "joe picks up the medkit", "joe is stunned")
    assert_told(story, "joe gets up", "wins by 2.\n    joe is out of the fight")


def test_only_a_stake_kills_a_vampire(daybreak):
    vampire = "pack.youth_1.attributes=undying"

    def is_killed(dice, item):
        holds = [f"squad.terry.items={item}", f"plan.items.{item}.use=always"] if item else []
        return "werewolves_removed = 1" in told_with(daybreak, "vampire", dice, vampire, *holds)

    assert not is_killed(ONE_HIT + "1 " + PASS[0], None)
    assert not is_killed(IN_CONTACT + melee(1, wolf=5) + PASS[0], "letter_opener")
    assert is_killed(IN_CONTACT + melee(1), "stake")


def test_even_a_star_may_run_from_a_fearsome_monster(daybreak):
    changes = ["pack.youth_1.attributes=fearsome", "squad.terry.attributes=star"]
    story = told_with(daybreak, "fearsome", CHARGES + "4 4", *changes)
    assert_told(story, "Being Charged: terry rolls [4 4] against 3", "terry retires")


@pytest.mark.parametrize("night", ["dog-soldiers", "night/film"])
def test_the_printed_attributes_play_the_same_under_other_names(daybreak, night):
    printed = stock_file("data/night")
    changes = [f"attributes.my_{name}={rule}" for name, rule in printed["attributes"].items()]
    changes += [
        f"squad.{name}.attributes={['my_' + attribute for attribute in man.get('attributes', [])]}"
        for name, man in printed["squad"].items()
    ]
    runs = [
        daybreak.run(night, *sets("rulings.star_power=true", *one), trials=3000)
        for one in ([], changes)
    ]
    assert runs[0]["outcomes"] == runs[1]["outcomes"] and runs[0]["metrics"] == runs[1]["metrics"]
    assert "warning" not in daybreak("check", night, *sets(*changes)).stderr


def test_a_rule_that_cannot_be_gained_is_said_aloud(daybreak):
    bites = sets(*wolf("{melee: {gain: bitten, to: other}}"))
    assert (
        "only for a squaddie who starts with it" in daybreak("check", "dog-soldiers", *bites).stderr
    )


EVERYTHING = {
    "a": {"in_sight": {"for": "friends", "lend_die": True}, "focus": {"dice": 1, "on_a": "4+"}},
    "b": {"shooting": {"dice": 2, "reroll": "passed", "uses": 3, "hit": "self", "on_a": "6"}},
    "c": {"damage": {"for": "other", "reroll": "passed"}, "falls": {"hit": "other"}},
    "d": {"melee": [{"rep": -1, "if": "being_charged"}, {"dice": 5, "lose": "d"}]},
    "e": {"wounded": {"for": ["self", "friends"], "change": {"dead": "knocked_down"}, "uses": 3}},
    "f": {"barricade": {"for": "enemies", "hit": "self", "on_a": "5+"}},
    "g": {"hour_starts": {"gain": "d", "unless": "alone"}, "rally": {"take": "pass_0", "uses": 1}},
}


@pytest.mark.heavy
@pytest.mark.parametrize("style", ["stronghold", "film"])
def test_many_effects_at_once_have_one_digest(daybreak, style):
    night = {
        "game": "night",
        "plan": style,
        "attributes": EVERYTHING,
        "weapons": {"kit": {"kind": "gear", "attributes": ["e", "d"]}, "mp5": {"attributes": "b"}},
        "squad": {"terry": {"items": "kit", "attributes": ["a", "f", "g"]}},
        "pack": {name: {"attributes": ["c", "g", "e"]} for name in ("alpha", "youth_1")},
    }
    ways = [("--isa", isa, "--threads", threads) for threads, isa in enumerate(daybreak.isas(), 1)]
    assert len({daybreak.run(daybreak.write(night), *way)["digest"] for way in ways}) == 1


def test_the_checked_night_has_one_digest(daybreak):
    night = ROOT / "tests/checks/effects-night.yaml"
    ways = [("--isa", isa, "--threads", threads) for threads, isa in enumerate(daybreak.isas(), 1)]
    assert len({daybreak.run(night, *way, trials=500)["digest"] for way in ways}) == 1
