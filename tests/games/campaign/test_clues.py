"""The Clues tables and the target, with scripted dice."""
import pytest
from games.campaign.stories import (
    CHAT,
    CHILL,
    CLUES,
    ENEMY_FIRST,
    FELL,
    LEVEL_AFTER_LOSS,
    LEVEL_AFTER_WIN,
    WIN,
    duel,
    first_encounter,
)
from program import assert_told


@pytest.mark.heavy
@pytest.mark.parametrize(
    "dice, found",
    [
        ("{0} {0}", True),
        ("{0} 6  {0} {0}", True),
        ("{0} 6  {0} 6", False),
        ("{0} 6  6 6", False),
        ("6 6", False),
    ],
)
def test_both_clues_tables(play, dice, found):
    story = first_encounter(play(CHAT + dice.format(5), CHILL, CLUES))
    assert "Look for a Clue [" in story and ("Found one. Clues: 1." in story) == found
    story = play(dice.format(3), CLUES, "clues.at_start=3")
    assert assert_told(story, "against 3", "The band ").startswith("goes to its target") == found


def test_a_new_clue_is_tried_at_once_and_five_is_the_most(play):
    story = play("6 6  " + CHAT + "1 1  5 5  3  " + CHAT, CHILL, CLUES, "clues.at_start=5")
    assert_told(story, "Clues: 5.\n  Locate the target [5 5] against 5", "located", "3, voluntary")
    assert "goes to its target: Confrontation." in story


def test_only_a_win_gives_a_clue(play):
    story = play(duel(ENEMY_FIRST, FELL) + "1 1  " + LEVEL_AFTER_LOSS, CLUES)
    assert "Clue" not in first_encounter(story)


def test_taking_the_target_spends_the_clues(play):
    changes = CLUES, "clues.at_start=3", "clues.target=raid", "clues.worth=2"
    story = play("1 1  " + WIN + LEVEL_AFTER_WIN + "1 1", *changes)
    assert_told(story, "target: Raid.", "has its target.", "Morale falls to 3.", "Clues: 1.")


def test_a_plan_may_pass_the_target_by(play):
    story = play("1 1", CLUES, "clues.at_start=3", "plan.go_to_target=false")
    assert "The target is located.\n  The band chooses: Confrontation." in story
