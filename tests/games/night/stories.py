"""A small night whose dice are easy to script: one man and one werewolf, for one hour."""
LATER_HOURS = ["9pm", "10pm", "11pm", "midnight", "1am", "2am", "3am", "4am", "5am"]
SMALL = {
    "game": "night",
    "plan": {"style": "hold"},
    "squad": dict.fromkeys(["wells", "cooper", "spoon", "joe"]),
    "pack": dict.fromkeys(["alpha", "adult_1", "adult_2", "adult_3", "youth_2"]),
    "hours": dict.fromkeys(LATER_HOURS),
}

# Rolls for the werewolf's arrival, and for a turn.
AT_FRONT_DOOR = "3 4 1 "  # and the barricade falls
HELD_AT_FRONT_DOOR = "3 4 6 "
HELD_AT_BEDROOM = "1 1 6 "
SQUAD_ONLY = "1 6 "
WOLF_ONLY = "6 1 "
DOUBLES = "2 2 "
PASS = {2: "1 1 ", 1: "1 6 ", 0: "6 6 "}
MISS = "2 2 2 "
# The werewolf comes in and Terry freezes; then it charges, and he passes one die.
COMES_IN = AT_FRONT_DOOR + WOLF_ONLY + PASS[0]
CHARGES = COMES_IN + WOLF_ONLY + PASS[2]
IN_CONTACT = CHARGES + PASS[1]
CROSSES = PASS[2] + PASS[0]  # he moves fast, and the werewolf that sees him only howls
TO_THE_SHED = HELD_AT_BEDROOM + SQUAD_ONLY + CROSSES
SHED_DOOR = "3 4 "  # so nothing lurks in the shed

JOE = "squad.joe={rep: 4, weapons: [shotgun]}"
SPOON = "squad.spoon={rep: 4, weapons: [g3]}"
COOPER = "squad.cooper={rep: 5, weapons: [mp5]}"
WELLS = "squad.wells={rep: 1, weapons: [mp5, pistol]}"
CHARGER = "plan.charge.terry=always"
REACTING_CAMERA = "rulings.camera_stops_charge=true"
RUN = "plan.escape.from=8pm"
SECOND_WOLF = "pack.youth_2={rep: 4, impact: 2}"


def melee(margin, man=4, wolf=6):
    """One roll each, in which the squaddie wins by this much."""
    won, lost = max(margin, 0), max(-margin, 0)
    return "1 " * won + "6 " * (man - won) + "1 " * lost + "6 " * (wolf - lost)


def told(daybreak, dice, *changes):
    story = daybreak.story(daybreak.write(SMALL), dice, *changes)
    return story.replace("  No squaddie has the Rep to act.\n", "")
