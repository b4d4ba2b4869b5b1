"""Items, the outdoors and the choices of a plan, with scripted dice."""
import pytest
from games.night_stories import (
    AT_FRONT_DOOR,
    CHARGES,
    COMES_IN,
    COOPER,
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

# What each score from 2 to 11 finds, by the item's first letter; "." is nothing.
FINDS = {
    "closet": "cccaaaa...",
    "kitchen": "wwwwwwwwa.",
    "living_room": "sssss.....",
    "loo": "hhhhhhhhh.",
    "master_bedroom": "cccccsh...",
    "pantry": "aaaaa.....",
    "second_bedroom": "cccccc....",
    "shed": "pppppaaa..",
}
ITEMS = {
    "c": "camera",
    "a": "axe",
    "w": "hot_water",
    "s": "sword",
    "h": "hair_spray",
    "p": "petrol",
    ".": "nothing",
}

RUN = "plan.escape.from=8pm"
DOOR = "3 4 "  # so nothing lurks in the shed
TO_THE_SHED = HELD_AT_BEDROOM + SQUAD_ONLY + PASS[2]
ABOARD = TO_THE_SHED + DOOR + SQUAD_ONLY
# He is 6" out, the werewolf 15" round the house sees him and runs 12", and he misses it.
IN_THE_YARD = HELD_AT_BEDROOM + SQUAD_ONLY + PASS[1] + PASS[2] + MISS
SEARCH = ["plan.search=[closet, loo]", "plan.searchers=terry"]
PETROL = ["squad.terry.items=petrol", "plan.post=kitchen"]
AT_KITCHEN_DOOR = "5 5 1 "
THROWS = AT_KITCHEN_DOOR + SQUAD_ONLY
INDOORS = [*PETROL, "plan.items.petrol.use=always"]
THROWS_INDOORS = AT_KITCHEN_DOOR + WOLF_ONLY + PASS[0] + SQUAD_ONLY
CHARGER = "plan.charge.terry=always"
HELPS = COMES_IN + PASS[0] + WOLF_ONLY + "1 " + PASS[2] + PASS[1] + melee(0) + SQUAD_ONLY + melee(0)


def holding(item):
    return [f"squad.terry.items={item}", f"plan.items.{item}.use=always"]


# name: (dice, changes, what must be told, in order)
ROWS = {
    "boxcars, once a night": (
        "6 6 6 6",
        [JOE, *SEARCH, "plan.searchers=[terry, joe]"],
        ["the loo [6 6]: letter_opener", "the closet [6 6]: nothing"],
    ),
    "an item is found once": (
        "1 1",
        [*SEARCH, "squad.terry.items=camera"],
        ["the closet [1 1]: nothing"],
    ),
    "searched before the start": ("1 1", [*SEARCH, "start.searched=closet"], ["In the loo: terry"]),
    "searching stops at what is sought": (
        "1 1",
        [*SEARCH, "plan.search_for=camera", "hours.8pm=0", "hours.9pm=0"],
        ["camera", "9pm ==\nIn the living room"],
    ),
    "the searcher walks back": (
        "5 5 " + HELD_AT_BEDROOM + SQUAD_ONLY,
        SEARCH,
        ["In the closet", "goes into the living room", "searches the living room"],
    ),
    "searching on foot": (
        "5 5 " + HELD_AT_BEDROOM + SQUAD_ONLY + "5 5 " + SQUAD_ONLY * 2,
        [*SEARCH, "plan.search_by=walking"],
        [
            "In the living room",
            "into the closet",
            "Turn 2",
            "into the living room",
            "Turn 3",
            "into the loo",
        ],
    ),
    "petrol comes as 1/2d6": (
        "5 5 " + TO_THE_SHED + DOOR + "1 1 3",
        ["plan.search=shed", "plan.searchers=terry"],
        ["petrol", "Bottles [3]: 2"],
    ),
    "an axe takes both hands": (
        AT_FRONT_DOOR + WOLF_ONLY + PASS[2],
        holding("axe"),
        ["takes the axe in hand", "pass 2.\nTurn 2"],
    ),
    "he changes hands on his own turn": (
        AT_FRONT_DOOR + SQUAD_ONLY,
        holding("axe"),
        ["Turn 1", "terry fires the mp5"],
    ),
    "a pistol leaves a hand": (
        AT_FRONT_DOOR + WOLF_ONLY + PASS[2],
        [*holding("letter_opener"), "squad.terry.weapons=[mp5, pistol]"],
        ["pass 2.\n    terry fires the pistol"],
    ),
    "the axe outweighs Impact 2": (
        IN_CONTACT,
        holding("axe"),
        ["4d6 with the axe, and youth_1 5d6"],
    ),
    "the sword matches Impact 3": (
        IN_CONTACT,
        [*holding("sword"), "pack.youth_1.impact=3"],
        ["4d6 with the sword, and youth_1 6d6"],
    ),
    "he draws it when active": (
        IN_CONTACT + melee(0) + SQUAD_ONLY,
        ["squad.terry.items=axe"],
        ["has 4d6, and", "takes the axe in hand", "with the axe"],
    ),
    "water lasts one round": (
        IN_CONTACT + melee(0) + SQUAD_ONLY,
        holding("hot_water"),
        ["4d6 with the hot_water, and youth_1 6d6", "fights on.\n    Melee: terry has 4d6, and"],
    ),
    "silver kills": (
        IN_CONTACT + melee(1, wolf=5),
        holding("letter_opener"),
        ["wins by 1", "Silver kills it", "out of the game"],
    ),
    "the camera costs it a turn": (
        AT_FRONT_DOOR + WOLF_ONLY + PASS[1] + WOLF_ONLY,
        holding("camera"),
        ["turns the camera on youth_1", "recovers.\nTurn 3"],
    ),
    "the camera stops a charge": (CHARGES + PASS[2], holding("camera"), ["which halts.\nTurn 3"]),
    "or only blinds the charger": (
        CHARGES + PASS[2],
        [*holding("camera"), "rulings.camera_stops_charge=false"],
        ["turns the camera", "and youth_1 4d6"],
    ),
    "the camera costs it two dice": (
        AT_FRONT_DOOR + WOLF_ONLY + PASS[2] + SQUAD_ONLY + PASS[2],
        [*holding("camera"), CHARGER],
        ["terry has 4d6, and youth_1 4d6"],
    ),
    "the spray halts and hits": (
        CHARGES + PASS[2] + "2 3 " + PASS[2],
        holding("hair_spray"),
        ["which halts", "there is more", "[3] against Impact 2", "no worse for that.\nTurn 3"],
    ),
    "the spray gives out": (
        CHARGES + PASS[2] + "1 3 " + PASS[2] + SQUAD_ONLY,
        holding("hair_spray"),
        ["it is used up", "Turn 3", "terry fires the mp5"],
    ),
    "an item that is never used": (
        COMES_IN + SQUAD_ONLY,
        ["squad.terry.items=hair_spray", "plan.items.hair_spray.use=never"],
        ["first.\n  terry takes aim"],
    ),
    "petrol pass 2": (
        THROWS + PASS[2] + "5 " + PASS[1],
        PETROL,
        ["on target", "against Impact 5: it retires", "pass 1", "out of the game"],
    ),
    "retiring from petrol on pass 2": (
        THROWS + PASS[2] + "5 " + PASS[2],
        PETROL,
        ["back to the pool"],
    ),
    "petrol pass 1": (
        THROWS + PASS[1] + SQUAD_ONLY,
        [*PETROL, "start.bottles=1"],
        ["a miss.\nTurn 2", "terry fires"],
    ),
    "petrol pass 0, burn 1": (THROWS + PASS[0] + "1", PETROL, ["at his feet", "terry is dead"]),
    "burn 5": (THROWS + PASS[0] + "5", PETROL, ["terry is out of the fight"]),
    "burn 6": (THROWS + PASS[0] + "6", PETROL, ["Recover From Knock Down: terry"]),
    "petrol needs a light": (
        AT_FRONT_DOOR + SQUAD_ONLY,
        ["squad.terry.items=petrol"],
        ["no stove or lighter", "terry takes aim"],
    ),
    "the lighter is one": (
        AT_FRONT_DOOR + SQUAD_ONLY,
        ["squad.terry.items=[petrol, hair_spray]"],
        ["terry throws petrol"],
    ),
    "caught on a 3": (
        THROWS_INDOORS + PASS[2] + "3",
        INDOORS,
        ["terry [3] is caught", "Damage to youth_1", "Burn to terry"],
    ),
    "clear on a 4": (THROWS_INDOORS + PASS[2] + "4", INDOORS, ["terry [4] is clear"]),
    "handing over": (
        "",
        [JOE, "squad.terry.items=axe", "plan.items.axe.to=joe"],
        ["terry hands the axe to joe"],
    ),
    "dropping and picking up": (
        COMES_IN
        + PASS[0]
        + WOLF_ONLY
        + "1 "
        + PASS[2]
        + PASS[1]
        + melee(-3)
        + PASS[2]
        + SQUAD_ONLY,
        [JOE, "squad.terry.items=axe"],
        ["terry drops the axe", "joe picks up the axe"],
    ),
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
    "fast move pass 2": (
        TO_THE_SHED,
        [RUN],
        ["goes out by the front door", "terry goes into the shed"],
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
        TO_THE_SHED + DOOR + WOLF_ONLY + PASS[1],
        [RUN],
        ['27" away', "Fast Move: youth_1", '3" short'],
    ),
    "its failed fast move": (TO_THE_SHED + DOOR + WOLF_ONLY + PASS[0], [RUN], ['15" short']),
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
            "it starts",
            "Turn 4",
            "drives off with terry",
            "Outcome: escaped",
            "terry.alive = 1",
        ],
    ),
    "hotwiring pass 1": (
        ABOARD + SQUAD_ONLY + PASS[1] + SQUAD_ONLY,
        [RUN],
        ["not yet", "tries to hotwire"],
    ),
    "hotwiring pass 0": (
        ABOARD + SQUAD_ONLY + PASS[0] + SQUAD_ONLY,
        [RUN],
        ["he never will", "terry heads for the living room"],
    ),
    "one try a turn": (
        TO_THE_SHED + DOOR + PASS[2] + DOOR + SQUAD_ONLY * 2 + PASS[0] + SQUAD_ONLY,
        [RUN, JOE],
        ["he never will.\nTurn 4", "joe tries"],
    ),
    "spoon cannot start it": (
        HELD_AT_FRONT_DOOR + SQUAD_ONLY,
        [RUN, SPOON, "squad.terry=null"],
        ["first.\nTurn 2"],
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
        + DOOR
        + SQUAD_ONLY * 2
        + PASS[2]
        + SQUAD_ONLY,
        [RUN, JOE, "squad.joe.state=out_of_fight", "plan.carry_wounded=true"],
        ["boards the Land Rover with joe", "drives off with terry, joe"],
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
    "those beside it climb in first": (
        TO_THE_SHED
        + DOOR
        + PASS[0]
        + SQUAD_ONLY
        + PASS[0]
        + SQUAD_ONLY
        + PASS[2] * 2
        + DOOR
        + SQUAD_ONLY,
        [RUN, "squad.last={rep: 4, weapons: []}"],
        ["it starts", "Turn 4", "last boards", "drives off with terry, last"],
    ),
    "between hours items cross the house": (
        "",
        [WELLS, "squad.wells.items=camera", "plan.items.camera.to=terry"],
        ["wells hands the camera to terry"],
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
    "a searcher leaves the wounded": (
        "5 5 " + HELD_AT_BEDROOM + SQUAD_ONLY + "5 5",
        [
            JOE,
            "squad.joe.state=out_of_fight",
            *SEARCH,
            "plan.search_by=walking",
            "plan.carry_wounded=true",
        ],
        ["heads for the closet.\n  terry goes into the closet"],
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


@pytest.mark.heavy
@pytest.mark.parametrize("place", FINDS)
def test_item_location(daybreak, place):
    on_the_way = "5 6 " + TO_THE_SHED + DOOR if place == "shed" else ""
    for score, letter in enumerate(FINDS[place], 2):
        dice = f"{score // 2} {score - score // 2}"
        story = told(daybreak, on_the_way + dice, f"plan.search={place}", "plan.searchers=terry")
        assert_told(story, f"searches the {place.replace('_', ' ')} [{dice}]: {ITEMS[letter]}.")


def two_wolves_and_one_sent_back():
    """The first is driven off at the door, which leaves the hour room for it to return."""
    return AT_FRONT_DOOR + HELD_AT_BEDROOM + WOLF_ONLY + PASS[2] + "6 2 2 2 " + PASS[2] + "6 "


def test_a_window_puts_a_werewolf_in_the_shed(daybreak):
    dice = two_wolves_and_one_sent_back() + SQUAD_ONLY + PASS[2] + "1 1"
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
        TO_THE_SHED + DOOR + PASS[1] + PASS[2] + MISS + WOLF_ONLY + PASS[2] + PASS[1] + melee(-2)
    )
    returns = SQUAD_ONLY + SQUAD_ONLY + PASS[2] + SQUAD_ONLY
    story = told(daybreak, falls + returns, RUN, JOE, "squad.joe.luck_used=true")
    assert_told(
        story, "joe is out of the fight", "drives off with terry", "Nobody is left to protect joe"
    )
