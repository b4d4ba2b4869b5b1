"""Interactions, recruits and Rep dice, with scripted dice."""
import pytest
from games.campaign.stories import (
    AS_MANY,
    BAND_FIRST,
    CHILL,
    CONTACT,
    FAVOURABLE,
    FEWER,
    IGNORED,
    KILL,
    ONE_PEF,
    TWO_PEFS,
    UNFAVOURABLE,
    first_encounter,
)
from program import assert_told


@pytest.mark.parametrize(
    "dice, told",
    [
        (IGNORED, ["Ignored.\n  The encounter is won."]),
        (UNFAVOURABLE + "2", ["Decreasing Rep die.\n  The encounter", "Decreasing Rep dice [2]"]),
        (FAVOURABLE + IGNORED + "2", ["Nothing more comes of it.", "Increasing Rep dice [2]"]),
        (FAVOURABLE + UNFAVOURABLE + "2", ["Nothing more comes of it.", "Increasing Rep dice [2]"]),
        (FAVOURABLE * 2 + "2 3", ["gives the band a Job.", "Increasing Rep dice [2 3]"]),
        ("5 6  5 6  " + IGNORED, ["against 5: pass 1", "against 4: pass 0", "Favourable"]),
    ],
)
def test_interaction(play, dice, told):
    assert_told(first_encounter(play(ONE_PEF + FEWER + dice, CHILL)), "Interaction", *told)


def test_further_interaction_by_the_plan(play):
    script = ONE_PEF + FEWER + UNFAVOURABLE * 2 + "2 3"
    assert "Decreasing Rep dice [2 3]" in play(script, CHILL, "plan.further_interaction=always")
    story = play(ONE_PEF + FEWER + FAVOURABLE, CHILL, "plan.further_interaction=never")
    assert "Further" not in first_encounter(story)


def test_a_short_handed_band_goes_chillin_and_its_recruit_fights(play):
    changes = "band.full_strength=2", "plan.chill_when_short=1", "enemy.class=military"
    recruiting = ONE_PEF + FEWER + "6  " + FAVOURABLE * 2 + "1 1  "
    fight = "6 6  " + TWO_PEFS + CONTACT + AS_MANY + "6  " + BAND_FIRST + KILL + "6 1 1"
    story = play(recruiting + fight, *changes)
    assert_told(story, "chooses: Chillin'", "contact#1 joins the band as recruit#1.")
    assert_told(story, "recruit#1 shoots at contact#2, 3 shots", "against 5, Crack Shot")


@pytest.mark.heavy
@pytest.mark.parametrize(
    "rep, talk, dice, result",
    [
        (4, FAVOURABLE * 2, "4 4", "stays Rep 4"),
        (4, FAVOURABLE * 2, "1 5", "rises to Rep 5"),
        (4, FAVOURABLE * 2, "6 6", "rises to Rep 5"),
        (6, FAVOURABLE * 2, "1 6", "rises to Rep 7"),
        (4, UNFAVOURABLE, "2", "stays Rep 4"),
        (4, UNFAVOURABLE, "1", "falls to Rep 3"),
        (2, UNFAVOURABLE, "1", "stays Rep 2"),
    ],
)
def test_rep_dice(play, rep, talk, dice, result):
    story = play(ONE_PEF + FEWER + talk + dice, CHILL, f"band.leader.rep={rep}")
    assert f"Rep dice [{dice}]: leader {result}." in story


def test_rep_dice_cancel_and_stop_at_the_limit(play):
    script = "3  " + FEWER + FAVOURABLE * 2 + FEWER + UNFAVOURABLE + "6"
    assert "Increasing Rep dice [6]: leader stays Rep 5." in play(
        script, CHILL, "rulings.max_rep=5"
    )


def test_a_star_spends_his_effort_on_the_first_interaction_in_chillin(play):
    story = play("3  " + FEWER + "6 1 1  1 1  " + FEWER + "2 2", CHILL, "band.leader.star=true")
    assert_told(story, "[6 1 1] against 5, Extraordinary Effort: pass 2", "[2 2] against 5: pass")
