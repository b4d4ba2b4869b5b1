"""The yard, the shed and the Land Rover, with scripted dice."""
import pytest
from games.night.stories import (
    AT_FRONT_DOOR,
    CROSSES,
    HELD_AT_BEDROOM,
    HELD_AT_FRONT_DOOR,
    JOE,
    MISS,
    PASS,
    RUN,
    SECOND_WOLF,
    SHED_DOOR,
    SPOON,
    SQUAD_ONLY,
    TO_THE_SHED,
    WELLS,
    WOLF_ONLY,
    melee,
    told,
)
from program import assert_told

ABOARD = TO_THE_SHED + SHED_DOOR + SQUAD_ONLY
# He is 6" out, the werewolf 15" round the house sees him and runs 12", and he misses it.
IN_THE_YARD = HELD_AT_BEDROOM + SQUAD_ONLY + PASS[1] + PASS[2] + MISS


# name: (dice, changes, what must be told, in order)
ROWS = {
    "fast move pass 2": (
        TO_THE_SHED,
        [RUN],
        ["goes out by the front door", "terry goes into the shed"],
    ),
    "one who crosses in a move is seen, and may go on in": (
        HELD_AT_BEDROOM + SQUAD_ONLY + PASS[2] + PASS[2],
        [RUN],
        ["In Sight: youth_1", 'is 15" short', "terry goes into the shed"],
    ),
    "or is caught at the door": (
        HELD_AT_FRONT_DOOR + SQUAD_ONLY + PASS[2] + PASS[2] + PASS[1] + melee(0),
        [RUN],
        ["In Sight: youth_1", "youth_1 goes for terry", "Evenly matched.\nTurn 2"],
    ),
    "a werewolf in the shed does not stop the Land Rover": (
        ABOARD + SQUAD_ONLY + PASS[2] + (WOLF_ONLY + PASS[2]) + WOLF_ONLY + PASS[0] + SQUAD_ONLY,
        [RUN],
        ["youth_1 comes into the shed", "drives off with terry"],
    ),
    "fast move pass 1 from cover": (
        IN_THE_YARD,
        [RUN],
        ['terry is in the yard, 6" from the shed', 'runs, and is 9" short', "needing 8"],
    ),
    "fast move pass 0 in cover": (
        HELD_AT_BEDROOM + SQUAD_ONLY + PASS[0],
        [RUN],
        ["stays in cover"],
    ),
    "fast move pass 1 in the open": (
        IN_THE_YARD + SQUAD_ONLY + PASS[1],
        [RUN, "shed.distance=40"],
        ['34" from the shed', '22" from the shed', "needing 10"],
    ),
    "fast move pass 0 in the open": (
        IN_THE_YARD + SQUAD_ONLY + PASS[0],
        [RUN, "shed.distance=40"],
        ['26" from the shed', "needing 8"],
    ),
    "a window ends the move": (
        HELD_AT_BEDROOM + SQUAD_ONLY + PASS[0],
        [RUN, "plan.way_out=window_by_the_front_door"],
        ['15" from the shed', "terry fires"],
    ),
    "out of range": (
        IN_THE_YARD[: -len(MISS)],
        [RUN, "weapons.mp5.range=8"],
        ["short.\nTurn 2"],
    ),
    "it charges within its move": (
        IN_THE_YARD + WOLF_ONLY,
        [RUN],
        ['makes for terry, 9" away.\n  youth_1 goes for terry'],
    ),
    "its fast move": (
        TO_THE_SHED + SHED_DOOR + WOLF_ONLY + PASS[1],
        [RUN],
        ['27" away', "Fast Move: youth_1", '3" short'],
    ),
    "its failed fast move": (TO_THE_SHED + SHED_DOOR + WOLF_ONLY + PASS[0], [RUN], ['15" short']),
    "a target that moved fast": (
        HELD_AT_BEDROOM + SQUAD_ONLY + PASS[1] + PASS[0] + MISS + WOLF_ONLY + PASS[2] * 3,
        [RUN],
        ['21" away', "Being Charged", "needing 9"],
    ),
    "a werewolf in the shed": (
        "2 " + TO_THE_SHED + "1 1",
        [RUN, SECOND_WOLF, "hours.8pm=1"],
        ["is a window", "the board has all that it may"],
    ),
    "hotwiring pass 2": (
        ABOARD + SQUAD_ONLY + PASS[2] + SQUAD_ONLY,
        [RUN],
        [
            "Turn 2",
            "boards",
            "Turn 3",
            "It starts",
            "Turn 4",
            "drives off with terry",
            "Outcome: escaped",
            "terry.alive = 1",
        ],
    ),
    "hotwiring pass 1": (
        ABOARD + SQUAD_ONLY + PASS[1] + SQUAD_ONLY,
        [RUN],
        ["Not yet", "tries to hotwire"],
    ),
    "hotwiring pass 0": (
        ABOARD + SQUAD_ONLY + PASS[0] + SQUAD_ONLY,
        [RUN],
        ["He never will", "terry heads for the living room"],
    ),
    "one try a turn": (
        TO_THE_SHED + SHED_DOOR + CROSSES + SHED_DOOR + SQUAD_ONLY * 2 + PASS[0] + SQUAD_ONLY,
        [RUN, JOE],
        ["He never will.\nTurn 4", "joe tries"],
    ),
    "spoon cannot start it": (
        HELD_AT_FRONT_DOOR + SQUAD_ONLY,
        [RUN, SPOON, "squad.terry=null"],
        ["first.\n  No werewolf has the Rep to act.\nTurn 2"],
    ),
    "those left behind play on": (
        ABOARD + SQUAD_ONLY + PASS[2] + SQUAD_ONLY,
        [RUN, WELLS],
        ["drives off with terry.\nTurn 5", "Outcome: escaped"],
    ),
    "the wounded slow him": (
        HELD_AT_BEDROOM + SQUAD_ONLY + PASS[2] + MISS + WOLF_ONLY + PASS[2] + PASS[1],
        [RUN, JOE, "squad.joe.state=out_of_fight", "plan.carry_wounded=true"],
        ["terry lifts joe.\n  terry goes out", '6" from the shed', "terry has 2d6"],
    ),
    "the wounded go too": (
        HELD_AT_BEDROOM
        + SQUAD_ONLY
        + PASS[0]
        + MISS
        + SQUAD_ONLY
        + SHED_DOOR
        + SQUAD_ONLY * 2
        + PASS[2]
        + SQUAD_ONLY,
        [RUN, JOE, "squad.joe.state=out_of_fight", "plan.carry_wounded=true"],
        ["boards the Land Rover with joe", "drives off with terry, joe"],
    ),
    "those beside it climb in first": (
        TO_THE_SHED
        + SHED_DOOR
        + PASS[0]
        + SQUAD_ONLY
        + PASS[0]
        + SQUAD_ONLY
        + PASS[2]
        + CROSSES
        + SHED_DOOR
        + SQUAD_ONLY,
        [RUN, "squad.last={rep: 4, weapons: []}"],
        ["It starts", "Turn 4", "last boards", "drives off with terry, last"],
    ),
}


@pytest.mark.parametrize("name", ROWS)
def test_row(daybreak, name):
    dice, changes, parts = ROWS[name]
    assert_told(told(daybreak, dice, *changes), *parts)


def two_wolves_and_one_sent_back():
    """The first is driven off at the door, which leaves the hour room for it to return."""
    return AT_FRONT_DOOR + HELD_AT_BEDROOM + WOLF_ONLY + PASS[2] + "6 2 2 2 " + PASS[2] + "6 "


def test_a_window_puts_a_werewolf_in_the_shed(daybreak):
    dice = two_wolves_and_one_sent_back() + SQUAD_ONLY + CROSSES + "1 1"
    assert_told(
        told(daybreak, dice, RUN, SECOND_WOLF), "youth_1 is lurking there", "In Sight: youth_1"
    )


@pytest.mark.parametrize("die, side", [(3, "towards the house"), (4, "away from the house")])
def test_a_howl_outdoors(daybreak, die, side):
    dice = two_wolves_and_one_sent_back() + SQUAD_ONLY + PASS[1] + PASS[0] + MISS + f"6 5 {die}"
    assert_told(
        told(daybreak, dice, RUN, SECOND_WOLF), "halts and howls", f'6" from the prey, {side}'
    )


def test_one_who_falls_in_the_yard_is_left_behind(daybreak):
    falls = (
        TO_THE_SHED
        + SHED_DOOR
        + PASS[1]
        + PASS[2]
        + MISS
        + WOLF_ONLY
        + PASS[2]
        + PASS[1]
        + melee(-2)
    )
    returns = SQUAD_ONLY + SQUAD_ONLY + PASS[2] + SQUAD_ONLY
    story = told(daybreak, falls + returns, RUN, JOE, "squad.joe.luck_used=true")
    assert_told(
        story, "joe is out of the fight", "drives off with terry", "Nobody is left to protect joe"
    )
