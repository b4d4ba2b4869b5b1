"""The night's tables and turn order, row by row, with scripted dice."""
import pytest
from games.night.stories import (
    AT_FRONT_DOOR,
    CHARGES,
    COMES_IN,
    COOPER,
    DOUBLES,
    HELD_AT_BEDROOM,
    HELD_AT_FRONT_DOOR,
    IN_CONTACT,
    JOE,
    MISS,
    PASS,
    SECOND_WOLF,
    SPOON,
    SQUAD_ONLY,
    WELLS,
    WOLF_ONLY,
    melee,
    told,
)
from program import assert_told

IN_THE_OPEN = AT_FRONT_DOOR + WOLF_ONLY + PASS[2]
ONE_HIT = IN_THE_OPEN + "6 2 2 "
TWO_WOLVES = AT_FRONT_DOOR + "3 4 "
OPENINGS = {
    "1 1": "window (master bedroom)",
    "1 2": "window (master bedroom)",
    "1 3": "window by the loo",
    "1 4": "front window",
    "1 5": "window by the kitchen door",
    "1 6": "front door",
    "2 6": "window by the front door",
    "3 6": "window (second bedroom)",
    "4 6": "kitchen door",
    "5 6": "kitchen door",
    "6 6": "kitchen door",
}

# name: (dice, changes, what must be told, in order)
ROWS = {
    "barricade falls at Rep": ("3 4 4", [], ["[4] against 4: it is down"]),
    "barricade holds over Rep": (
        "3 4 5 " + WOLF_ONLY + "4 " + WOLF_ONLY,
        [],
        ["it holds", "Turn 1", "it is down", "Turn 2", "comes into"],
    ),
    "no try on arrival": (
        "3 4 " + WOLF_ONLY + "2",
        ["rulings.try_on_arrival=false"],
        ["[3 4].\nTurn 1", "[2] against 4: it is down"],
    ),
    "six passes at Rep 6": ("3 4 6", ["pack.youth_1.rep=6"], ["[6] against 6: it is down"]),
    "six always fails": (
        "3 4 6",
        ["pack.youth_1.rep=6", "rulings.six_always_fails=true"],
        ["[6] against 5: it holds"],
    ),
    "no shots through a barricade": (
        HELD_AT_FRONT_DOOR + SQUAD_ONLY,
        [],
        ["the werewolves first.\n  No werewolf has the Rep to act.\nTurn 2"],
    ),
    "higher die goes first": (
        AT_FRONT_DOOR + "4 3 " + MISS,
        [],
        ["the squad first", "terry fires", "youth_1 comes into"],
    ),
    "nobody acts over Rep": (
        AT_FRONT_DOOR + "6 5",
        [],
        ["the squad first.\n  No werewolf has the Rep to act.\nTurn 2"],
    ),
    "the room acts on its best Rep": (
        AT_FRONT_DOOR + "5 6 " + MISS + MISS,
        [COOPER],
        ["cooper fires", "terry fires", "Turn 2"],
    ),
    "doubles": (AT_FRONT_DOOR + DOUBLES, [], ["nobody acts.\nTurn 2"]),
    "wells turns": (
        HELD_AT_FRONT_DOOR + DOUBLES * 4 + WOLF_ONLY + "6",
        [WELLS],
        ["Rep 2", "Rep 5", "turns into a werewolf", "wells (turned) comes into the living room"],
    ),
    "wells stays put": ("", [WELLS, "squad.wells.rep=2"], ["In the master bedroom: wells."]),
    "wells can move": (
        "",
        [WELLS, "squad.wells.rep=2", "rulings.wells_can_move=true"],
        ["In the living room: wells, terry."],
    ),
    "cover needs 10": (
        AT_FRONT_DOOR + SQUAD_ONLY + "6 5 4",
        [],
        ["(in cover): [6 5 4] + Rep 4, needing 10: 1 hit"],
    ),
    "in sight pass 2 needs 8": (IN_THE_OPEN + "5 4 3", [], ["terry fires", "needing 8: 2 hits"]),
    "in sight pass 1 snap fires": (
        AT_FRONT_DOOR + WOLF_ONLY + PASS[1] + "6 5 4",
        [],
        ["snap fires", "needing 10: 1 hit"],
    ),
    "in sight pass 0 halts": (COMES_IN, [], ["pass 0.\n    He does not fire.\nTurn 2"]),
    "prone needs 9": (
        ONE_HIT + "6 " + PASS[1] + SQUAD_ONLY + "5 4 4",
        [],
        ["is stunned", "(prone)", "needing 9: 1 hit"],
    ),
    "two ones empty the gun": (
        IN_THE_OPEN + "1 1 2 " + SQUAD_ONLY,
        [],
        ["Out of ammunition", "Reloading: terry"],
    ),
    "then the second gun": (
        IN_THE_OPEN + "1 1 2 " + SQUAD_ONLY + "2 2",
        ["squad.terry.weapons=[mp5, pistol]"],
        ["fires the pistol at youth_1: [2 2] +"],
    ),
    "six shotgun dice": (
        IN_THE_OPEN + "6 6 6 6 1 1",
        ["squad.terry.weapons=shotgun", "rulings.shotgun_dice=6"],
        ["3 hits", "Out of ammunition"],
    ),
    "single shot": (
        IN_THE_OPEN + "5",
        ["squad.terry.weapons=g3", "plan.single_shot=g3"],
        ["g3 at youth_1: [5] +"],
    ),
    "the lowest damage die counts": (
        IN_THE_OPEN + "6 6 6 5 1 4",
        [],
        ["[5 1 4] against Impact 2: out of the fight"],
    ),
    "or each hit does": (
        IN_THE_OPEN + "6 6 2 5 4 " + PASS[2] + PASS[1],
        ["rulings.volley_damage=every_hit"],
        ["no worse for that.\n    Recover From Knock Down", "is stunned.\nTurn 2"],
    ),
    "a score to hit of one's own": (
        IN_THE_OPEN + "3 2 2",
        ["tables.ranged_combat.in_the_open=7"],
        ["needing 7: 1 hit"],
    ),
    "one 1 may empty the gun": (
        IN_THE_OPEN + "1 2 2",
        ["tables.ranged_combat.ones_to_empty=1"],
        ["Out of ammunition"],
    ),
    "more than eight melee dice": (
        IN_CONTACT + melee(-10, wolf=10),
        ["tables.melee.werewolf=6"],
        ["youth_1 10d6", "wins by 10"],
    ),
    "a success of one's own": (
        IN_CONTACT + "4 4 5 5 5 5 5 5 5 5",
        ["tables.melee.success_on=4"],
        ["terry wins by 2"],
    ),
    "a margin too small to count": (
        IN_CONTACT + melee(-1),
        ["tables.melee.knocks_down_by=2"],
        ["Evenly matched"],
    ),
    "damage at Impact": (ONE_HIT + "2", [], ["it retires"]),
    "damage over Impact": (ONE_HIT + "3", [], ["knocked down"]),
    "retire pass 2": (ONE_HIT + "2 " + PASS[2], [], ["back to the pool"]),
    "retire pass 1": (ONE_HIT + "2 " + PASS[1], [], ["back to the pool"]),
    "retire pass 0": (ONE_HIT + "2 " + PASS[0], [], ["out of the game", "werewolves_removed = 1"]),
    "knock down pass 2": (ONE_HIT + "6 " + PASS[2], [], ["no worse"]),
    "knock down pass 1": (
        ONE_HIT + "6 " + PASS[1] + WOLF_ONLY,
        [],
        ["is stunned", "recovers.\nTurn 3"],
    ),
    "knock down pass 0": (ONE_HIT + "6 " + PASS[0], [], ["Recover From Out of Fight"]),
    "out of fight pass 2": (
        ONE_HIT + "1 " + PASS[2],
        ["pack.youth_1.regenerated=true"],
        ["back to the pool"],
    ),
    "out of fight pass 1": (ONE_HIT + "1 " + PASS[1], [], ["back to the pool"]),
    "out of fight pass 1 again": (
        ONE_HIT + "1 " + PASS[2] + ONE_HIT + "1 " + PASS[1],
        ["hours.9pm=3"],
        ["pool", "9pm", "once already", "out of the game"],
    ),
    "out of fight pass 0": (
        ONE_HIT + "1 " + PASS[0],
        ["hours.9pm=3"],
        ["out of the game", "9pm", "A quiet hour", "Outcome: survived"],
    ),
    "focus pass 2": (TWO_WOLVES + SQUAD_ONLY + PASS[2], [SECOND_WOLF], ["Focus", "mp5 at youth_1"]),
    "focus pass 1": (
        TWO_WOLVES + SQUAD_ONLY + PASS[1] + "2",
        [SECOND_WOLF],
        ["Focus", "mp5 at youth_2"],
    ),
    "focus pass 0": (
        TWO_WOLVES + SQUAD_ONLY + PASS[0] + "2 2 5",
        [SECOND_WOLF],
        ["For youth_1: [2 2]", "For youth_2: [5]", "mp5 at youth_2"],
    ),
    "focus pass 0 tie": (
        TWO_WOLVES + SQUAD_ONLY + PASS[0] + "2 2 4",
        [SECOND_WOLF],
        ["For youth_2: [4].\n    terry fires the mp5 at youth_1"],
    ),
    "a star passes focus": (
        TWO_WOLVES + SQUAD_ONLY,
        [SECOND_WOLF, "squad.terry.attributes=star"],
        ["Focus: terry takes pass 2"],
    ),
    "wanting to charge pass 1": (
        COMES_IN + WOLF_ONLY + PASS[1],
        [],
        ["Wanting To Charge", "pass 1.\n    Being Charged"],
    ),
    "being charged pass 2": (
        CHARGES + PASS[2] + MISS,
        [],
        ["terry fires", "Melee: terry has 4d6, and youth_1 6d6"],
    ),
    "fire that stuns ends a charge": (
        CHARGES + PASS[2] + "6 2 2 6 " + PASS[1],
        [],
        ["is stunned.\nTurn 3"],
    ),
    "being charged pass 1": (IN_CONTACT, [], ["pass 1.\n    Melee"]),
    "being charged pass 0": (CHARGES + PASS[0], [], ["terry retires to the kitchen.\nTurn 3"]),
    "caught while retiring": (
        CHARGES + PASS[0],
        ["squad.terry.attributes=bitten", "bite.turns_at=7"],
        ["cannot get out", "terry has 2d6"],
    ),
    "rally pass 1": (CHARGES + PASS[0] + SQUAD_ONLY + PASS[1], [], ["Rally", "ready again"]),
    "rally pass 0": (
        CHARGES + PASS[0] + SQUAD_ONLY + PASS[0],
        [],
        ["Rally: terry rolls [6 6] against 4: pass 0.\nTurn 4"],
    ),
    "the leader's die": (
        COMES_IN + PASS[0] + WOLF_ONLY + "2 " + PASS[2] + PASS[0] + "5",
        [COOPER],
        ["goes for terry", "[5] against 5, making pass 1"],
    ),
    "a lower Impact": (IN_CONTACT, ["pack.youth_1.impact=3"], ["terry has 3d6, and youth_1 6d6"]),
    "a brawler": (IN_CONTACT, ["squad.terry.attributes=brawler"], ["terry has 6d6"]),
    "successes are rolled again": (
        IN_CONTACT + "1 2 3 4 1 4 4 4 4 4 3 3 6 5",
        [],
        ["keeps 3", "keeps 1", "keeps 2", "keeps 0", "terry wins by 2"],
    ),
    "a single roll": (
        IN_CONTACT + "1 2 3 4 1 4 4 4 4 4",
        ["rulings.melee=single_roll"],
        ["keeps 1.\n    terry wins by 2"],
    ),
    "evenly matched": (
        IN_CONTACT + melee(0) + SQUAD_ONLY,
        [],
        ["Evenly matched", "terry fights on"],
    ),
    "wins by 1": (IN_CONTACT + melee(1), [], ["Recover From Knock Down: youth_1"]),
    "wins by 2": (IN_CONTACT + melee(2), [], ["Recover From Retire: youth_1"]),
    "wins by 3": (IN_CONTACT + melee(3), [], ["Recover From Out of Fight: youth_1"]),
    "loses by 1, pass 2": (
        IN_CONTACT + melee(-1) + PASS[2] + SQUAD_ONLY,
        [],
        ["terry is stunned", "terry gets up.\nTurn 4"],
    ),
    "loses by 1, pass 1": (IN_CONTACT + melee(-1) + PASS[1], [], ["terry is out of the fight"]),
    "loses by 1, pass 0": (IN_CONTACT + melee(-1) + PASS[0], [], ["terry is dead"]),
    "loses by 2": (
        IN_CONTACT + melee(-2),
        [],
        ["terry is out of the fight", "Nobody is left", "wiped_out", "terry.alive = 0"],
    ),
    "loses by 3": (IN_CONTACT + melee(-3), [], ["terry is dead"]),
    "luck works once": (
        IN_CONTACT + melee(-3) + WOLF_ONLY,
        ["squad.terry.attributes=lucky"],
        ["Lucky: Dead becomes Stunned", "finishes off terry", "terry is dead"],
    ),
    "no finishing off": (
        IN_CONTACT + melee(-1) + PASS[2] + WOLF_ONLY + PASS[2],
        ["rulings.finish_off=false"],
        ["is stunned", "pass 2.\n    Melee: terry has 2d6"],
    ),
    "star power": (
        CHARGES + MISS + melee(-3) + "1 3 4 6",
        ["squad.terry.attributes=star", "rulings.star_power=true"],
        ["Star Power: terry rolls [1 3 4 6]", "terry is stunned"],
    ),
    "two on one divide his dice": (
        TWO_WOLVES + WOLF_ONLY + PASS[0] * 2 + WOLF_ONLY + PASS[2] + PASS[1] + melee(0) + PASS[2],
        [SECOND_WOLF],
        ["youth_2 goes for terry", "pass 2.\n    Melee: terry has 2d6, and youth_2 6d6"],
    ),
    "man down pass 0": (
        COMES_IN + PASS[0] + WOLF_ONLY + "1 " + PASS[2] + PASS[1] + melee(-3) + PASS[0],
        [JOE],
        ["Man Down: joe", "joe retires"],
    ),
    "man down pass 1": (
        COMES_IN + PASS[0] + WOLF_ONLY + "1 " + PASS[2] + PASS[1] + melee(-3) + PASS[1],
        [JOE],
        ["Man Down: joe rolls [1 6] against 4: pass 1.\nTurn"],
    ),
    "leader lost": (
        COMES_IN + PASS[0] + WOLF_ONLY + "1 " + PASS[2] + MISS + melee(-3, man=5),
        [COOPER],
        ["cooper is dead", "Leader Lost: terry"],
    ),
    "right place, right time": (
        AT_FRONT_DOOR + WOLF_ONLY,
        [COOPER, "plan.posts.cooper=kitchen"],
        ["cooper is there", "In Sight: cooper"],
    ),
    "one room at a time": (
        "1 1 1 " + WOLF_ONLY * 4,
        ["plan.post=pantry"],
        ["into the master bedroom", "into the living room", "into the kitchen", "into the pantry"],
    ),
    "a cunning pack takes the weakest": (
        COMES_IN + PASS[0] + WOLF_ONLY,
        [SPOON, "tactic=cunning"],
        ["Turn 2", "first.\n  youth_1 goes for terry"],
    ),
    "an hour that does not end": (
        HELD_AT_BEDROOM + DOUBLES * 2,
        ["rulings.max_turns=2"],
        ["Outcome: unresolved", "turns = 2"],
    ),
}


@pytest.mark.parametrize("name", ROWS)
def test_row(daybreak, name):
    dice, changes, parts = ROWS[name]
    assert_told(told(daybreak, dice, *changes), *parts)


@pytest.mark.parametrize("dice", OPENINGS)
def test_where_werewolves_attack(daybreak, dice):
    assert_told(told(daybreak, dice), f"youth_1 comes to the {OPENINGS[dice]}")


def test_a_howl_brings_another_on_a_later_go(daybreak):
    first_is_driven_off = TWO_WOLVES + WOLF_ONLY + PASS[2] + "6 2 2 2 " + PASS[2] + PASS[0]
    story = told(daybreak, first_is_driven_off + WOLF_ONLY + PASS[0] + "6 5", SECOND_WOLF)
    assert_told(
        story, "halts and howls.\nTurn 3", "youth_1 answers the howl, at the front door", "Turn 4"
    )


@pytest.mark.parametrize("hour, most", [("8pm", 3), ("11pm", 3), ("midnight", 5), ("5am", 5)])
def test_werewolves_about(daybreak, hour, most):
    story = daybreak.story("dog-soldiers", "1", f"start.hour={hour}")
    assert assert_told(story, f"== {hour} ==").split("Turn 1,")[0].count(" comes to the ") == most


def test_one_alpha_at_a_time(daybreak):
    story = told(daybreak, "2", SECOND_WOLF, "pack.youth_1.alpha=true", "pack.youth_2.alpha=true")
    assert "youth_2 comes to" in story and "youth_1 comes to" not in story
