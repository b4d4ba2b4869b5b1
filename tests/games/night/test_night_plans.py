"""The squad's posts and its choices in a fight, with scripted dice."""
import pytest
from games.night.stories import (
    AT_FRONT_DOOR,
    CHARGER,
    CHARGES,
    COMES_IN,
    COOPER,
    IN_CONTACT,
    JOE,
    PASS,
    SECOND_WOLF,
    SQUAD_ONLY,
    WELLS,
    WOLF_ONLY,
    melee,
    told,
)
from program import assert_told

HELPS = COMES_IN + PASS[0] + WOLF_ONLY + "1 " + PASS[2] + PASS[1] + melee(0) + SQUAD_ONLY + melee(0)


# name: (dice, changes, what must be told, in order)
ROWS = {
    "an opening left open": (
        "3 4 " + WOLF_ONLY,
        ["plan.leave_open=front_door"],
        ["[3 4].\nTurn 1", "youth_1 comes into"],
    ),
    "posts by the hour": (
        "",
        ["hours.8pm=0", "hours.9pm=0", "plan.posts_from.9pm.terry=loo"],
        ["In the living room", "9pm", "In the loo: terry"],
    ),
    "guarding wells": (
        "",
        [WELLS, "squad.wells.rep=4", "plan.bitten.posts.terry=master_bedroom"],
        ["In the master bedroom: wells, terry"],
    ),
    "not guarding him yet": (
        "",
        [WELLS, "squad.wells.rep=3", "plan.bitten.posts.terry=master_bedroom"],
        ["In the living room: terry"],
    ),
    "a second target needs 9": (
        AT_FRONT_DOOR + "3 4 " + WOLF_ONLY + PASS[0] * 2 + SQUAD_ONLY + PASS[2] + "5 4 2",
        [SECOND_WOLF, "plan.spread_fire=true"],
        [
            "youth_2: [5] + Rep 4, needing 9: a hit",
            "youth_1: [4 2] + Rep 4, needing 8: 1 hit",
            "Damage to youth_1",
            "Damage to youth_2",
        ],
    ),
    "a third target needs 10": (
        AT_FRONT_DOOR + "3 4 3 4 " + WOLF_ONLY + PASS[0] * 3 + SQUAD_ONLY + PASS[2] + "5 5",
        [SECOND_WOLF, "pack.third={rep: 4, impact: 2}", "plan.spread_fire=true"],
        ["third: [5] + Rep 4, needing 10: a miss"],
    ),
    "he charges on pass 2": (
        COMES_IN + SQUAD_ONLY + PASS[2] + PASS[1],
        [CHARGER],
        ["terry goes for youth_1", "Being Charged: youth_1", "pass 1.\n    Melee"],
    ),
    "he snap fires on pass 1": (
        COMES_IN + SQUAD_ONLY + PASS[1],
        [CHARGER],
        ["He halts", "terry snap fires"],
    ),
    "he halts on pass 0": (COMES_IN + SQUAD_ONLY + PASS[0], [CHARGER], ["He halts.\nTurn 3"]),
    "a charged werewolf retires on pass 0": (
        COMES_IN + SQUAD_ONLY + PASS[2] + PASS[0],
        [CHARGER],
        ["Recover From Retire: youth_1"],
    ),
    "a stunned werewolf is prone": (
        AT_FRONT_DOOR + WOLF_ONLY + PASS[2] + "6 2 2 6 " + PASS[1] + SQUAD_ONLY + PASS[2],
        [CHARGER],
        ["and youth_1 4d6"],
    ),
    "helping divides its dice": (
        HELPS + PASS[2],
        [JOE, "plan.charge.joe=to_help"],
        ["joe goes for youth_1", "joe has 4d6, and youth_1 3d6"],
    ),
    "nobody shoots into a melee": (HELPS, [JOE], ["terry fights on", "Evenly matched.\nTurn 4"]),
    "breaking off": (
        IN_CONTACT + melee(0) + SQUAD_ONLY,
        ["plan.break_off=terry"],
        ["breaks off", "goes into the kitchen.\nTurn 4"],
    ),
    "walking in on it": (
        CHARGES + PASS[0] + SQUAD_ONLY + PASS[2] + SQUAD_ONLY + PASS[1],
        ["plan.regroup=true"],
        ["goes into the living room", "In Sight: youth_1", "goes for terry.\n    Being Charged"],
    ),
    "it howls on pass 0": (
        CHARGES + PASS[0] + SQUAD_ONLY + PASS[2] + SQUAD_ONLY + PASS[0],
        ["plan.regroup=true"],
        ["In Sight: youth_1", "halts and howls", "terry fires"],
    ),
    "starting hurt": (
        "",
        [COOPER, "squad.cooper.state=dead", WELLS, "squad.wells.state=turned"],
        ["In the living room: terry.\n", "wells (turned) comes to"],
    ),
    "stunned on the move, he stays down": (
        CHARGES + PASS[0] + SQUAD_ONLY + PASS[2] + SQUAD_ONLY + PASS[1] * 2 + melee(-1) + PASS[2],
        ["plan.regroup=true"],
        ["terry is stunned.\nTurn 5"],
    ),
    "charged on the move, he fights once": (
        CHARGES + PASS[0] + SQUAD_ONLY + PASS[2] + SQUAD_ONLY + PASS[1] * 2 + melee(0),
        ["plan.regroup=true"],
        ["Evenly matched.\nTurn 5"],
    ),
    "right place at a charge": (
        AT_FRONT_DOOR
        + "1 1 1 "
        + WOLF_ONLY
        + PASS[0] * 2
        + "1 6 "
        + "6 2 2 2 "
        + PASS[2]
        + WOLF_ONLY
        + PASS[2],
        [
            COOPER,
            SECOND_WOLF,
            "plan.posts.cooper=master_bedroom",
            "squad.terry.weapons=[]",
            "rulings.right_place=charging_too",
        ],
        ["goes for terry", "pass 2.\n    Right place, right time: cooper"],
    ),
    "luck that is used": (
        IN_CONTACT + melee(-3),
        ["squad.terry.attributes=lucky", "squad.terry.luck_used=true"],
        ["by 3.\n    terry is dead"],
    ),
}


@pytest.mark.parametrize("name", ROWS)
def test_row(daybreak, name):
    dice, changes, parts = ROWS[name]
    assert_told(told(daybreak, dice, *changes), *parts)
