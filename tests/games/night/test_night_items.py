"""Searching the house and using what is found, with scripted dice."""
import pytest
from games.night.stories import (
    AT_FRONT_DOOR,
    CHARGER,
    CHARGES,
    COMES_IN,
    HELD_AT_BEDROOM,
    IN_CONTACT,
    JOE,
    MISS,
    PASS,
    REACTING_CAMERA,
    SECOND_WOLF,
    SHED_DOOR,
    SQUAD_ONLY,
    TO_THE_SHED,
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

SEARCH = ["plan.search=[closet, loo]", "plan.searchers=terry"]
PETROL = ["squad.terry.items=petrol", "plan.post=kitchen"]
AT_KITCHEN_DOOR = "5 5 1 "
THROWS = AT_KITCHEN_DOOR + SQUAD_ONLY
INDOORS = [*PETROL, "plan.items.petrol.use=always"]
THROWS_INDOORS = AT_KITCHEN_DOOR + WOLF_ONLY + PASS[0] + SQUAD_ONLY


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
        "5 5 " + TO_THE_SHED + SHED_DOOR + "1 1 3",
        ["plan.search=shed", "plan.searchers=terry"],
        ["petrol", "How many [3]: 2"],
    ),
    "an axe takes both hands": (
        AT_FRONT_DOOR + WOLF_ONLY + PASS[2],
        holding("axe"),
        ["takes the axe in hand", "pass 2.\n    He has nothing ready to fire.\nTurn 2"],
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
        COMES_IN + PASS[0] + SQUAD_ONLY + MISS + WOLF_ONLY,
        [JOE, *holding("camera")],
        ["turns the camera on youth_1", "recovers.\nTurn 4"],
    ),
    "he meets a charge with his gun, not the camera": (
        CHARGES + PASS[2] + MISS,
        holding("camera"),
        ["pass 2.\n    terry fires the mp5", "and youth_1 6d6"],
    ),
    "unless the camera stops a charge": (
        CHARGES + PASS[2],
        [*holding("camera"), REACTING_CAMERA],
        ["which halts.\nTurn 3"],
    ),
    "the camera costs it two dice": (
        AT_FRONT_DOOR + WOLF_ONLY + PASS[2] + SQUAD_ONLY + PASS[2],
        [*holding("camera"), CHARGER, REACTING_CAMERA],
        ["terry has 4d6, and youth_1 4d6"],
    ),
    "he fires, and has the spray in hand again": (
        AT_FRONT_DOOR + SQUAD_ONLY + MISS + WOLF_ONLY + PASS[2],
        holding("hair_spray"),
        ["terry fires the mp5", "In Sight", "terry turns the hair_spray on"],
    ),
    "or is left holding his gun": (
        AT_FRONT_DOOR + SQUAD_ONLY + MISS + WOLF_ONLY + PASS[2],
        [*holding("hair_spray"), "rulings.change_hands=before_acting"],
        ["puts the hair_spray away", "terry fires the mp5", "pass 2.\n    terry fires the mp5"],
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
        ["first.\n  No werewolf has the Rep to act.\n  terry takes aim"],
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
    "between hours items cross the house": (
        "",
        [WELLS, "squad.wells.items=camera", "plan.items.camera.to=terry"],
        ["wells hands the camera to terry"],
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
}


@pytest.mark.parametrize("name", ROWS)
def test_row(daybreak, name):
    dice, changes, parts = ROWS[name]
    assert_told(told(daybreak, dice, *changes), *parts)


@pytest.mark.heavy
@pytest.mark.parametrize("place", FINDS)
def test_item_location(daybreak, place):
    on_the_way = "5 6 " + TO_THE_SHED + SHED_DOOR if place == "shed" else ""
    for score, letter in enumerate(FINDS[place], 2):
        dice = f"{score // 2} {score - score // 2}"
        story = told(daybreak, on_the_way + dice, f"plan.search={place}", "plan.searchers=terry")
        assert_told(story, f"searches the {place.replace('_', ' ')} [{dice}]: {ITEMS[letter]}.")


def test_nothing_is_handed_to_a_man_in_melee(daybreak):
    """Terry picks up the fallen Joe's axe, which is meant for Spoon."""
    both_come_in = AT_FRONT_DOOR + "3 4 " + WOLF_ONLY + PASS[0] * 6
    on_spoon = "1 " + PASS[2] + PASS[1] + melee(0)
    kills_joe = "2 " + PASS[2] + PASS[1] + melee(-3) + PASS[2]
    story = told(
        daybreak,
        both_come_in + WOLF_ONLY + on_spoon + kills_joe + SQUAD_ONLY + melee(0),
        "squad={spoon: {rep: 4, weapons: [], attributes: []}}",
        "squad.joe={rep: 4, weapons: [], attributes: [bitten], items: axe}",
        "plan.items.axe.to=[joe, spoon]",
        SECOND_WOLF,
    )
    turn = assert_told(story, "joe drops the axe", "terry picks up the axe").split("Turn")[0]
    assert "hands" not in turn
