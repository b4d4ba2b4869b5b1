"""Recovery, Campaign Morale and Replacements, with scripted dice."""
import pytest
from games.campaign.stories import (
    AS_MANY,
    BREAKS,
    CHAT,
    CHILL,
    CONTACT,
    DUCK,
    ENEMY_FIRST,
    FELL,
    HOLDS,
    KILL,
    LEVEL_AFTER_LOSS,
    LEVEL_AFTER_WIN,
    TWO_PEFS,
    WIN,
    duel,
    first_encounter,
    profiles,
)
from program import assert_told

RECOVERY = {
    "recovered": (duel(ENEMY_FIRST, FELL, HOLDS, HOLDS, KILL), []),
    "not recovered": (duel(ENEMY_FIRST, FELL, BREAKS, HOLDS), []),
    "fled": (duel(ENEMY_FIRST, DUCK, BREAKS, HOLDS), []),
    "ordered to leave": (duel(ENEMY_FIRST, KILL, HOLDS, HOLDS), ["band.withdraw_after=1"]),
}


@pytest.mark.heavy
@pytest.mark.parametrize(
    "case, on_pass_1",
    [
        ("recovered", "Returns"),
        ("not recovered", "Captured"),
        ("fled", "Does not return"),
        ("ordered to leave", "Returns"),
    ],
)
def test_recovery(play, case, on_pass_1):
    script, changes = RECOVERY[case]
    for dice, result in ("4 4", "Returns"), ("4 6", on_pass_1), ("6 6", "Does not return"):
        story = play(script + dice, "band.size=2", *changes)
        roll, fate = assert_told(story, "  Recovery: ").split("\n")[:2]
        assert f"({case}) rolls [{dice}]" in roll and fate.strip() == f"{result}."


def test_the_dead_stay_dead_and_a_band_with_nobody_left_loses(play):
    story = play(duel(ENEMY_FIRST, KILL) + LEVEL_AFTER_LOSS)
    assert "Recovery" not in story and "Replacements" not in story
    assert_told(story, "Nobody is left", "Outcome: enemy.", "leader.alive = 0", "band.dead = 1")


def test_a_ruling_lets_a_whole_band_be_replaced(play):
    script = duel(ENEMY_FIRST, KILL) + LEVEL_AFTER_LOSS + "4 5  1"
    story = play(script, "rulings.nobody_left=rolls_replacements")
    assert_told(story, "Replacements, at 0 of 1", "replacement#1 now leads", "Encounter 2")


@pytest.mark.heavy
@pytest.mark.parametrize(
    "dice, after",
    [
        ("5 5 5  5 5", "Band 5, enemy 4."),
        ("5 5 5  6 6", "Band 5, enemy 2."),
        ("5 5 6  5 5", "Band 5, enemy 5."),
        ("5 6 6  5 5", "Band 4, enemy 5."),
        ("6 6 6  5 5", "Band 3, enemy 5."),
    ],
)
def test_campaign_morale(play, dice, after):
    assert after in first_encounter(play(WIN + dice))


def test_the_enemy_has_the_extra_die_when_it_wins_and_nobody_after_a_draw(play):
    story = play(duel(ENEMY_FIRST, FELL) + "1 1  6 6  1 2 3")
    assert_told(story, "band rolls [6 6]", "enemy rolls [1 2 3]", "Band 2, enemy 5.")
    story = play(duel(ENEMY_FIRST, DUCK, BREAKS, BREAKS) + "1 1  1 2  3 4")
    assert_told(story, "no victor", "drawn", "band rolls [1 2]", "enemy rolls [3 4]")


def test_there_is_no_campaign_morale_roll_without_a_fight(play):
    assert "Campaign Morale:" not in first_encounter(play(CHAT, CHILL))


@pytest.mark.parametrize(
    "script, change, outcome",
    [
        (WIN + "1 1 1  6 6", "enemy.campaign_morale=2", "band"),
        (WIN + "6 6 6  1 1", "band.campaign_morale=2", "enemy"),
        (duel(ENEMY_FIRST, KILL) + "1 1  6 6 6", "enemy.campaign_morale=2", "draw"),
        (WIN + LEVEL_AFTER_WIN, "rulings.max_encounters=1", "unresolved"),
    ],
)
def test_how_a_campaign_ends(play, script, change, outcome):
    assert_told(play(script, change), f"Outcome: {outcome}.", "encounters = 1\n")


def after_deaths(dead):
    """Of a band of four, the first so many are killed, and the rest flee and return."""
    shots = KILL * dead + DUCK * (4 - dead)
    fight = TWO_PEFS + CONTACT + AS_MANY + ENEMY_FIRST + shots + BREAKS + HOLDS
    return fight + "1 1  " * (4 - dead) + LEVEL_AFTER_LOSS


@pytest.mark.heavy
@pytest.mark.parametrize(
    "dead, dice, count",
    [
        (1, "4 5", 1),
        (1, "5 5", 0),
        (1, "5 6", 0),
        (2, "4 5", 2),
        (3, "4 5", 3),
        (2, "5 5", 1),
        (2, "4 6", 1),
        (2, "5 6", 0),
    ],
)
def test_replacements(play, dead, dice, count):
    story = first_encounter(play(after_deaths(dead) + dice, "band.size=4"))
    assert f"at {4 - dead} of 4: [{dice}] against Rep 4 and Campaign Morale 5" in story
    assert len(profiles(story, "replacement", 5)) == count


def test_replacements_use_a_living_leaders_rep(play):
    script = duel(ENEMY_FIRST, DUCK, BREAKS, HOLDS) + "1 1  6 6  " + LEVEL_AFTER_LOSS + "5 6"
    assert "[5 6] against Rep 5 and Campaign Morale 5: pass 1." in play(script, "band.size=2")


def test_a_replacement_is_rolled_on_the_class_list_or_the_individual_table(play):
    grunts = "band.figures.grunts={count: 3, rep: 4, weapon: P-1, attributes: []}"
    band = "band.class=mercenary", "band.size=4", "band.leader.attributes=[]", grunts
    script = after_deaths(3) + "1 1  "
    story = play(script + "1 3  4 2  6", *band)
    assert profiles(story, "replacement", 3) == ["5 A-3", "3 BAP-2", "3 BAP-2"]
    assert "replacement#1 now leads the band." in story
    story = play(script + "1 4 6", *band, "plan.replacements=individual_table")
    assert profiles(story, "replacement", 3) == ["3 P-1", "4 BAP-2", "5 A-3"]


def test_when_replacements_are_rolled(play):
    def rolls(script, *changes):
        return "Replacements" in first_encounter(play(script, *changes))

    assert not rolls(CHAT, CHILL, "band.full_strength=3")
    assert rolls(CHAT, CHILL, "band.full_strength=3", "rulings.replacements=when_short")
    assert not rolls(after_deaths(2), "band.size=4", "plan.replacements=none")
