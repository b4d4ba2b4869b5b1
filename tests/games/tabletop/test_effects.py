"""Users' effects at the table's own moments and on its facts, with scripted dice."""
import re

import pytest
from games.tabletop.table import A_ACTS, B_ACTS, ONLY_A, ONLY_B, figure, first_turn, piece, table
from program import assert_told

NEAR, FAR = figure(18, 24, attributes=["mine"]), figure(18, 12)
A_SHOOTS = f"{ONLY_A}  {A_ACTS}  1 1  1"


def against(story, test):
    """The numbers that each such test was rolled against."""
    return [int(rep) for rep in re.findall(test + r".*? against (\d)", story)]


@pytest.mark.parametrize("x, rep", [(25, 5), (26, 4)])
def test_a_banner_steadies_the_friends_within_its_reach(daybreak, x, rep):
    scenario = {
        "extends": "rules/banner",
        "advantage": "guard",
        "table": {"terrain": "drawn"},
        "sides": {
            "guard": {
                "figures": {
                    "captain": {"x": 18, "y": 24},
                    "ensign": {"x": x, "y": 24},
                    "guardsman": None,
                }
            },
            "rebels": {"figures": {"rebel": {"count": 1, "x": 18, "y": 12}}},
        },
    }
    story = first_turn(daybreak, scenario, f"{ONLY_B}  1 1  6 6  1 1  1")
    assert against(story, "Will to Fight: guard") == [rep]


HOUSE = piece("building", 14, 23, 8, 8)


@pytest.mark.parametrize(
    "fact, holds, pieces, changes",
    [
        ("within.11", True, [], []),
        ("within.10", False, [], []),
        ("beyond_range", False, [], []),
        ("other.beyond_range", True, [], ["weapons.P-1.range=6", "sides.b.figures.one.weapon=P-1"]),
        ("higher", True, [piece("hill", 10, 20, 16, 8)], []),
        ("other.higher", False, [piece("hill", 10, 20, 16, 8)], []),
        ("on_a_hill", True, [piece("hill", 10, 20, 16, 8)], []),
        ("indoors", True, [HOUSE], []),
        ("upstairs", False, [HOUSE], []),
        ("in_cover", True, [HOUSE], []),
        ("other.in_cover", False, [HOUSE], []),
        ("other.in_cover", True, [piece("scatter", 16, 13, 4, 1)], []),
        ("in_woods", True, [piece("woods", 14, 23, 8, 8)], []),
        ("on_a_road", True, [piece("road", 17, 0, 2, 36)], []),
        ("night", True, [], ["light=night"]),
        ("inclement", False, [], ["light=night"]),
        ("moved", False, [], []),
        ("active", True, [], []),
    ],
)
def test_the_facts_of_a_table(daybreak, fact, holds, pieces, changes):
    mine = {"shooting": {"rep": 1, "if": fact}}
    scenario = table(NEAR, FAR, *pieces, attributes={"mine": mine})
    assert against(first_turn(daybreak, scenario, A_SHOOTS, *changes), "Shooting")[0] == 4 + holds


def test_a_figure_that_has_moved(daybreak):
    mine = {"shooting": {"rep": -1, "if": "moved"}}
    runner = figure(18, 30, attributes=["mine"])
    scenario = table(runner, FAR, tactic="advance", light="night", attributes={"mine": mine})
    assert against(first_turn(daybreak, scenario, f"1 5  1 1  {A_ACTS}  1 1  6"), "Shooting") == [3]


@pytest.mark.parametrize(
    "mine, dice, y",
    [
        ({"move": {"inches": 2}}, "6 6", 25),
        ({"move": {"inches": -4, "if": "night"}}, "1 6", 27),
        ({"fast_move": {"dice": 1}}, "6 6 1", 23),
        ({"fast_move": {"change": {"pass_0": "pass_2"}}}, "6 6", 19),
    ],
)
def test_effects_on_moving(daybreak, mine, dice, y):
    runner = figure(18, 35, attributes=["mine"])
    scenario = table(
        runner, figure(18, 1), tactic="advance", light="night", attributes={"mine": mine}
    )
    assert_told(first_turn(daybreak, scenario, f"{ONLY_A} {dice}"), f"a.one moves to (18, {y})")


@pytest.mark.parametrize("rep, die, active", [(1, 5, True), (0, 5, False), (-1, 4, False)])
def test_an_effect_on_activation(daybreak, rep, die, active):
    scenario = table(NEAR, FAR, attributes={"mine": {"activation": {"rep": rep}}})
    assert ("Active: a.one" in first_turn(daybreak, scenario, f"{die} 6")) == active


@pytest.mark.parametrize("moment, effect", [("move", {"inches": 1}), ("activation", {"rep": 1})])
def test_nothing_is_spent_at_a_moment_with_no_roll(daybreak, moment, effect):
    scenario = table(NEAR, FAR, attributes={"mine": {moment: {**effect, "uses": 1}}})
    assert f"uses cannot go with {moment}" in daybreak.refuses("check", daybreak.write(scenario))


@pytest.mark.parametrize(
    "moment, dice", [("pef_resolution", f"5  {ONLY_A}"), ("pef_movement", f"2  {ONLY_B}")]
)
def test_the_leader_changes_the_tests_of_pefs(daybreak, moment, dice):
    scenario = table(NEAR, FAR, light="night", attributes={"mine": {moment: {"rep": -2}}})
    scenario["sides"]["b"] = {"class": "police", "pefs": 1}
    assert against(first_turn(daybreak, scenario, dice), "  PEF ")[0] == 2


@pytest.mark.parametrize("weapon, reps", [("hand_grenade", [5, 4]), ("P-1", [4, 5])])
def test_a_weapons_attributes_hold_only_while_it_is_used(daybreak, weapon, reps):
    pair = {"left": figure(17, 12), "right": figure(19, 12)}
    scenario = table(figure(18, 18, 4, "P-1", grenades=1), pair)
    scenario["attributes"] = {"mine": {"shooting": {"rep": 1}}}
    scenario["weapons"] = {weapon: {"attributes": ["mine"]}}
    dice = f"{ONLY_A}  {A_ACTS}  1 1  1 1  1 1  {ONLY_A}"
    story = daybreak.story(daybreak.write(scenario), dice)
    assert_told(story, "with hand_grenade, at", "with P-1, at")
    assert against(story, "Shooting")[:2] == reps


@pytest.mark.parametrize(
    "mine, dice",
    [
        ({"turn_starts": {"hit": "self"}}, f"{ONLY_A}  6"),
        ({"action": {"hit": "self"}}, f"{ONLY_A}  {A_ACTS}  6"),
        ({"shooting": {"hit": "self"}}, f"{ONLY_A}  {A_ACTS}  6 6  6"),
        ({"wounded": {"hit": "self"}}, f"{ONLY_A}  {B_ACTS}  1 1  1  6"),
    ],
)
def test_a_hit_is_dealt_at_once(daybreak, mine, dice):
    scenario = daybreak.write(table(NEAR, FAR, attributes={"mine": mine}))
    assert_told(daybreak.story(scenario, dice), "Outcome: b", "turns = 1", "a.dead = 1")


def test_a_shooter_passes_over_a_target_that_it_cannot_harm(daybreak):
    proof = {"wounded": {"change": dict.fromkeys(["dead", "out_of_fight", "duck_back"], "nothing")}}
    pair = {"chief": figure(16, 12, 5, attributes=["mine"]), "other": figure(20, 12)}
    for mine, target in [({"about": "Nothing."}, "chief"), (proof, "other")]:
        scenario = table(figure(18, 24, 5, "AR-3"), pair, attributes={"mine": mine})
        assert_told(first_turn(daybreak, scenario, A_SHOOTS), f"a.one shoots at b.{target}")
