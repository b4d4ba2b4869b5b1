"""Each row of the campaign's tables, and each of its rulings, with scripted dice."""
import random
import re

import pytest
from program import assert_told, sets

# No footnotes, attributes or Clues, so that only the table under test takes dice.
PLAIN = {
    "game": "campaign",
    "classes": {"thug": {"leavers": 1, "list": {"all": {"rep": 4, "weapon": "P-1"}}}},
    "band": {"class": "thug", "size": 1, "tactic": "spread"},
    "enemy": {"class": "thug"},
    "plan": {"encounter": "confrontation", "chill_when_short": 0},
    "clues": {"most": 0},
}
CHILL, CLUES = "plan.encounter=chillin", "clues.most=5"

ONE_PEF = TWO_PEFS = "1  "  # in Cruisin' or Chillin', and in a fight
CONTACT, NOTHING = "1 1  ", "6 6  "
FEWER, AS_MANY = "1  ", "3  "
BAND_FIRST, ENEMY_FIRST = "1  1 1  6 6  ", "1  6 6  1 1  "
KILL, FELL, DUCK = "1 1 6  ", "1 1 5  ", "1 1 1  "
HOLDS, BREAKS = "1 1  ", "6 6  "
FAVOURABLE, IGNORED, UNFAVOURABLE = "1 1  6 6  ", "1 1  1 1  ", "6 6  1 1  "

# Whole encounters, up to what follows them.
CHAT = ONE_PEF + FEWER + IGNORED
WIN = TWO_PEFS + NOTHING + CONTACT + FEWER + BAND_FIRST + KILL  # by a band of one or two
LEVEL_AFTER_WIN, LEVEL_AFTER_LOSS = "1 1 6  1 1  ", "1 1  1 1 6  "


def duel(*dice):
    return TWO_PEFS + NOTHING + CONTACT + FEWER + "".join(dice)


@pytest.fixture
def play(daybreak):
    return lambda dice, *changes: daybreak.story(daybreak.write(PLAIN), dice, *changes)


def first_encounter(story):
    return story.split("== Encounter 2")[0]


@pytest.mark.heavy
@pytest.mark.parametrize(
    "die, attribute",
    list(
        enumerate(
            "slow_to_react tough quick_reflexes crack_shot nerves_of_steel resilient".split(), 1
        )
    ),
)
def test_random_attribute(play, die, attribute):
    assert f"attribute [{die}]: {attribute}." in play(die, "band.leader.attributes=random")


def test_a_rolled_attribute_is_used(play):
    story = play("4  " + duel(BAND_FIRST, "6 1 1"), "band.leader.attributes=random")
    assert "[6 1 1] against 5, Crack Shot: pass 2" in story


def test_random_class_and_weapon(play):
    story = play("3  6  " + duel(BAND_FIRST), "band.class=random")
    assert_told(story, "The band (police)", "leader [6]: Rep 5, A-3.", "leader shoots", "3 shots")


LISTS = {
    "citizen": "4 P-1, 4 P-1, 3 unarmed, 3 unarmed, 3 unarmed",
    "ganger": "5 A-3, 4 A-3, 4 BAP-2, 4 BAP-2, 3 BAP-2",
    "police": "5 BAP-2, 4 BAP-2, 4 A-3, 4 BAP-2, 4 BAP-2",
    "mercenary": "5 A-3, 4 A-3, 4 A-3, 4 BAP-2, 3 BAP-2",
    "military": "5 A-3, 4 A-3, 4 A-3, 4 A-3, 3 A-3",
}


def profiles(story, name, count):
    found = re.findall(rf"{name}#\d(?: \[.*\])?: Rep (\d), (\S+)\.", story)
    return [" ".join(profile) for profile in found[:count]]


@pytest.mark.heavy
@pytest.mark.parametrize("name", LISTS)
def test_a_contact_takes_its_class_list_in_order_and_the_last_row_repeats(play, name):
    story = play(ONE_PEF + "5  6 6", CHILL, "band.size=5", f"enemy.class={name}")
    rows = LISTS[name].split(", ")
    assert profiles(story, "contact", 6) == rows + rows[-1:]


def test_a_contacts_footnotes(play):
    story = play(ONE_PEF + AS_MANY + "3 3", CHILL, "band.size=4", "enemy.class=ganger")
    assert profiles(story, "contact", 4) == ["4 A-3", "4 A-3", "4 BAP-2", "3 BAP-2"]


def test_the_individual_table(play):
    changes = CHILL, "band.size=5", "rulings.contact_figures=individual_table"
    story = play(ONE_PEF + "5  1 2 3 4 5 6", *changes)
    assert profiles(story, "contact", 6) == ["3 P-1"] * 3 + ["4 BAP-2"] * 2 + ["5 A-3"]


@pytest.mark.heavy
@pytest.mark.parametrize("band, die, size", [(3, 2, 2), (3, 3, 3), (3, 4, 3), (3, 5, 4), (1, 1, 1)])
def test_how_many(play, band, die, size):
    assert f"How many [{die}]: {size}." in play(f"{ONE_PEF} {die}", CHILL, f"band.size={band}")


@pytest.mark.heavy
@pytest.mark.parametrize(
    "own, row",
    [
        ("citizen", ["citizen", "ganger", "police"]),
        ("ganger", ["ganger", "police", "citizen"]),
        ("mercenary", ["military", "mercenary", "police"]),
        ("military", ["mercenary", "military", "ganger"]),
        ("police", ["ganger", "citizen", "mercenary"]),
    ],
)
def test_the_class_table(play, own, row):
    rulings = "rulings.contacts=class_table", "rulings.contact_figures=individual_table"
    for dice in (1, 2, 3), (4, 5, 6):
        script = "5  " + "".join(f"{FEWER} {die} 4 {IGNORED}" for die in dice)
        story = play(script, CHILL, f"band.class={own}", *rulings)
        assert_told(story, *(f"Who [{die}]: {row[(die > 3) + (die > 5)]}." for die in dice))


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
    assert_told(play("3  " + dice), "PEFs [3]: 3.", *told)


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
    rest = assert_told(story, "Slow to React, Extraordinary Effort", "Resilient saves", "Contact!")
    assert_told(rest, "Shooting [6 6] against 5: pass 0", "rolls [4 4]", "Out of the Fight: leader")


def test_it_is_renewed_for_the_next_encounter(play):
    shot = duel(BAND_FIRST, "1 1 1  6  ")
    changes = "band.leader.attributes=[slow_to_react]", "band.leader.star=true"
    story = play(shot + LEVEL_AFTER_WIN + "6 6  " + shot, *changes)
    assert_told(story, "Encounter 2", "[1 1 1] against 4, Slow to React, Extraordinary Effort")


def test_cover_taken_in_one_fight_is_gone_in_the_next(play):
    first = CONTACT + FEWER + BAND_FIRST + DUCK + HOLDS * 3 + BREAKS
    script = TWO_PEFS + first + CONTACT + FEWER + BAND_FIRST + "1 6  6"
    story = play(script, "rulings.cover_after_first_activation=true")
    assert_told(story, "holds the board", "Shooting [1 6]", "Damage to contact#1 [6]")


def test_a_lost_fight_ends_the_encounter(play):
    story = play("6  " + CONTACT + FEWER + ENEMY_FIRST + FELL + "1 1  " + LEVEL_AFTER_LOSS)
    assert "The enemy holds the board.\n  The encounter is lost." in story
    assert first_encounter(story).count("PEF [") == 1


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
        line = assert_told(story, "  Recovery: ").split("\n")[0]
        assert f"({case}) rolls [{dice}]" in line and line.endswith(f". {result}.")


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


@pytest.mark.parametrize("pick, kind", list(enumerate(["Chillin'", "Raid", "Defend", "Confr"], 1)))
def test_random_play_may_choose_any_encounter(play, pick, kind):
    assert f"The band chooses: {kind}" in first_encounter(play(pick, "plan.style=random"))


@pytest.mark.parametrize(
    "changes, advice",
    [
        (["band.size=6"], "band.size"),
        (["band.figures.mob={count: 5, rep: 3, weapon: P-1}"], "has 6 members"),
        (["band.figures.mob={count: 2, rep: 3, weapon: P-1}", "band.size=2"], "make 3"),
        (["band.full_strength=3"], "starts with 5"),
        (["band.class=pirate"], "not in classes"),
        (["band.leader.weapon=A-4"], "A-3"),
        (["band=null"], "band.class is missing"),
        (["band.leader=7"], "keys and values"),
        (["clues.most=2", "clues.at_start=3"], "clues.most is 2"),
        (["tables.how_many=[0, 1]"], "It needs 3"),
        (["tables.attributes=[tough]"], "It needs 6"),
        (["tables.who.police=[ganger]"], "It needs 6"),
        (["tables.individuals.seasoned.up_to=2"], "above the one before"),
        (["tables.individuals.veteran=null"], "the last must be 6"),
        (["tables.who.mercenary=null", "rulings.contacts=class_table"], "no row for 'mercenary'"),
        (["weapons.random.targets=2"], "means rolled"),
        (["weapons.A-3=null"], "'A-3' is removed"),
        (["classes=null"], "classes"),
        (["tables=null"], "tables.pef_rep is missing"),
    ],
)
def test_mistakes_are_explained(daybreak, changes, advice):
    assert advice in daybreak.refuses("check", "campaign", *sets(*changes))


def test_the_game_alone_is_the_stock_scenario(daybreak):
    alone = daybreak.run(daybreak.write("game: campaign"), trials=200)
    assert alone["digest"] == daybreak.run("campaign", trials=200)["digest"]
