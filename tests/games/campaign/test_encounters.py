"""The rotation of encounters, their PEFs and their fights, with scripted dice."""
import random
import re

import pytest
from games.campaign.stories import (
    AS_MANY,
    BAND_FIRST,
    BREAKS,
    CHAT,
    CHILL,
    CONTACT,
    DUCK,
    ENEMY_FIRST,
    FELL,
    FEWER,
    HOLDS,
    IGNORED,
    KILL,
    LEVEL_AFTER_LOSS,
    LEVEL_AFTER_WIN,
    ONE_PEF,
    TWO_PEFS,
    duel,
    first_encounter,
)
from program import assert_told


@pytest.mark.heavy
@pytest.mark.parametrize(
    "dice, kind, pefs",
    [
        ("2", "Cruisin'", 3),
        ("3", "Chillin'", 3),
        ("5 2", "Raid", 4),
        ("6 4", "Defend", 4),
        ("6 5", "Confrontation", 4),
    ],
)
def test_involuntary_encounters(play, dice, kind, pefs):
    story = play(f"{CHAT} {dice} 6", CHILL)
    assert_told(story, "2, involuntary", f"Encounter [{dice}]: {kind}.\n  PEFs [6]: {pefs}.")


@pytest.mark.parametrize(
    "dice, kind", [("1 1", "Raid"), ("4", "Chillin'"), ("5 6", "Confrontation")]
)
def test_a_cruise_has_interactions_and_then_a_destination(play, dice, kind):
    story = play(CHAT + "1  " + ONE_PEF + CONTACT + FEWER + IGNORED + dice, CHILL)
    assert_told(story, "Cruisin'", "Contact!", "Ignored.", f"Destination [{dice}]: {kind}.")


def test_the_rotation_goes_on_after_a_cruise(play):
    cruise = "1  " + ONE_PEF + CONTACT + FEWER + IGNORED + "3  " + CHAT
    story = play(CHAT + cruise + CHAT, CHILL)
    assert_told(story, "1, voluntary", "2, involuntary", "Destination", "3, voluntary", "4, invol")


@pytest.mark.heavy
@pytest.mark.parametrize(
    "kind, band_hits, enemy_hits",
    [("confrontation", True, True), ("raid", False, True), ("defend", True, False)],
)
def test_who_has_cover(play, kind, band_hits, enemy_hits):
    for action, hits in (BAND_FIRST, band_hits), (ENEMY_FIRST, enemy_hits):
        story = play(duel(action, "1 6"), f"plan.encounter={kind}")
        assert assert_told(story, "Shooting [1 6]", "\n    ").startswith("Damage") == hits


@pytest.mark.heavy
@pytest.mark.parametrize(
    "dice, told",
    [
        ("4 4", ["[4 4] against 4: pass 2. Contact!"]),
        ("5 5  6 5", ["[5 5] against 4: pass 0. Nothing.", "PEF [6 5] against"]),
        ("4 5  6 4 4", ["pass 1. Something's out there.", "[6 4 4] against 4: pass 2. Contact!"]),
        ("4 5  6 6 6  5 5 1", ["[6 6 6] against 4: pass 0. Nothing.", "PEF [5 5 1] against"]),
        ("6 6  6 6  6 6", ["Nothing.", "Nothing.", "pass 0. The last one, and nothing so far"]),
        ("6 6  6 6  1 6", ["Nothing.", "Nothing.", "pass 1. The last one, and nothing so far"]),
    ],
)
def test_pef_resolution(play, dice, told):
    assert_told(" ".join(play("3  " + dice).split()), "PEFs [3]: 3.", *told)


@pytest.mark.parametrize("dice, result", [("6 6", "Nothing."), ("1 6", "Something's out there.")])
def test_after_a_contact_the_last_pef_may_be_nothing(play, dice, result):
    story = play(TWO_PEFS + CONTACT + FEWER + BAND_FIRST + KILL + dice)
    assert_told(story, "holds the board", f"{result}\n  The encounter is won.")


def test_the_third_die_lasts_only_for_that_encounter(play):
    first = TWO_PEFS + "1 6  6 6 6  " + FEWER + BAND_FIRST + KILL + LEVEL_AFTER_WIN
    assert_told(play(first + "6 6  1  5 5"), "Encounter 2", "PEF [5 5] against")


def test_a_fight_is_the_encounters_own(daybreak, play):
    luck = random.Random(7)
    dice = " ".join(str(luck.randint(1, 6)) for _ in range(300))
    classes = {"thug": {"leavers": 16, "list": {"all": {"rep": 4, "weapon": "P-1"}}}}
    leader = {"rep": 5, "leader": True}
    sides = {
        "a": {"class": "thug", "figures": {"leader": leader, "rest": {"count": 4}}},
        "b": {"class": "thug", "size": 5},
    }
    alone = daybreak.write({"game": "encounter", "classes": classes, "sides": sides}, "one.yaml")
    fights = [
        daybreak.story(alone, dice).split("Outcome")[0],
        play(TWO_PEFS + CONTACT + AS_MANY + dice, "band.size=5", "classes.thug.leavers=16"),
    ]
    one, other = (re.findall(r"\[.*", story[story.index("Advantage") :])[1:] for story in fights)
    assert len(one) > 10 and one == other[: len(one)]


def test_losses_carry_to_the_next_fight(play):
    first = CONTACT + FEWER + ENEMY_FIRST + FELL + HOLDS + HOLDS + KILL
    story = play(TWO_PEFS + first + CONTACT + AS_MANY, "band.size=2")
    assert_told(story, "with grunt#2.", "How many [3]: 1.", "Action: grunt#2")


def test_what_is_used_once_an_encounter_is_not_renewed_for_its_next_fight(play):
    first = CONTACT + FEWER + BAND_FIRST + "6 6 6  " + FELL + "6 6 6 5 5  " + BREAKS
    second = CONTACT + FEWER + BAND_FIRST + "6 6  " + FELL + "4 4  "
    attributes = "band.leader.attributes=[slow_to_react, resilient]"
    story = play(TWO_PEFS + first + second, attributes, "band.leader.star=true")
    rest = assert_told(story, "Extraordinary Effort, Slow to React", "Resilient", "Contact!")
    assert_told(rest, "Shooting [6 6] against 5: pass 0", "rolls [4 4]", "Out of the Fight: leader")


def test_it_is_renewed_for_the_next_encounter(play):
    shot = duel(BAND_FIRST, "1 1 1  6  ")
    changes = "band.leader.attributes=[slow_to_react]", "band.leader.star=true"
    story = play(shot + LEVEL_AFTER_WIN + "6 6  " + shot, *changes)
    assert_told(story, "Encounter 2", "[1 1 1] against 4, Extraordinary Effort, Slow to React")


def test_cover_taken_in_one_fight_is_gone_in_the_next(play):
    first = CONTACT + FEWER + BAND_FIRST + DUCK + HOLDS * 3 + BREAKS
    script = TWO_PEFS + first + CONTACT + FEWER + BAND_FIRST + "1 6  6"
    story = play(script, "rulings.cover_after_first_activation=true")
    assert_told(story, "holds the board", "Shooting [1 6]", "Damage to contact#1 [6]")


def test_a_lost_fight_ends_the_encounter(play):
    story = play("6  " + CONTACT + FEWER + ENEMY_FIRST + FELL + "1 1  " + LEVEL_AFTER_LOSS)
    assert "The enemy holds the board.\n  The encounter is lost." in story
    assert first_encounter(story).count("PEF [") == 1


@pytest.mark.parametrize("pick, kind", list(enumerate(["Chillin'", "Raid", "Defend", "Confr"], 1)))
def test_random_play_may_choose_any_encounter(play, pick, kind):
    assert f"The band chooses: {kind}" in first_encounter(play(pick, "plan.style=random"))
