"""Each row of the tabletop sheet, with scripted dice."""
import re

import pytest
from games.tabletop.table import (
    A_ACTS,
    B_ACTS,
    ONLY_A,
    ONLY_B,
    drawn,
    figure,
    first_turn,
    piece,
    table,
)
from program import assert_told, sets

NEAR, FAR = figure(18, 24), figure(18, 12)
ROLLED = {**table(NEAR, FAR), "table": {"scatter": 0}}


def boxes(daybreak, dice, look, *changes):
    terrain = drawn(daybreak, daybreak.write(ROLLED), "--dice", dice, *sets(*changes))["terrain"]
    return sorted(tuple(n / 4 for n in one["box"]) for one in terrain if one["look"] == look)


def test_rolled_terrain_fills_what_its_table_says(daybreak):
    dice = "1 1 1  1 4 1  1 1 1"
    assert boxes(daybreak, dice, "woods", "tables.terrain_fills=25") == [(15, 15, 21, 21)]


def test_country_terrain(daybreak):
    story = first_turn(daybreak, ROLLED, "1 2 3 4 5  6 2 2  6 1 2  6 2 1 3  6 2 1 4")
    kinds = ["clear"] * 3 + ["wooded"] * 2 + ["hilly", "hilly, with woods", "hilly", "hilly"]
    assert [line.split(": ")[1] for line in story.splitlines() if line.startswith("Section")] == [
        kind + "." for kind in kinds
    ]
    assert_told(story, "Section 8", "road [3] runs north to south", "road [4] runs west to east")


def test_like_sections_join_except_the_middle_one(daybreak):
    assert boxes(daybreak, "4 4 1  4 4 1  1 1 4", "woods") == [
        (0.75, 0.75, 11.25, 23.25),
        (0.75, 0.75, 23.25, 11.25),
        (12.75, 12.75, 23.25, 23.25),  # 77% of its section
        (24.75, 24.75, 35.25, 35.25),
    ]


def test_a_road_crosses_the_whole_table(daybreak):
    assert boxes(daybreak, "6 2 1 1  1 1 1 1 1 1 1 1", "road") == [(4.5, 0, 7.5, 36)]


def test_city_terrain(daybreak):
    story = first_turn(daybreak, ROLLED, "1 2 3 4 5 6", "table.terrain=city")
    assert_told(story, *[f"[{i}]: goods" for i in "123"], "[4]: services", "[5]: services", "home")
    assert len(boxes(daybreak, "1", "building", "table.terrain=city")) == 9


WOOD, HILL = piece("woods", 6, 6, 24, 16), piece("hill", 6, 12, 24, 12)
HOUSE = piece("building", 12, 12, 12, 10, levels=2)
NIGHT, RAIN = "light=night", "weather=inclement"


@pytest.mark.parametrize(
    "sees, a, b, pieces, changes",
    [
        (True, (1, 35), (35, 1), [], []),
        (True, (18, 25), (18, 12), [], [NIGHT]),
        (False, (18, 26), (18, 12), [], [NIGHT]),
        (True, (18, 25), (18, 12), [], [RAIN]),
        (False, (18, 26), (18, 12), [], [RAIN]),
        (True, (18, 19), (18, 12), [], [NIGHT, RAIN]),
        (False, (18, 20), (18, 12), [], [NIGHT, RAIN]),
        (True, (18, 35), (18, 21), [WOOD], []),
        (False, (18, 35), (18, 20), [WOOD], []),
        (False, (18, 35), (18, 2), [WOOD], []),
        (True, (10, 14), (23, 14), [WOOD], []),
        (False, (10, 14), (24, 14), [WOOD], []),
        (True, (10, 14), (17, 14), [WOOD], [NIGHT]),
        (False, (10, 14), (18, 14), [WOOD], [NIGHT]),
        (True, (18, 10), (18, 23), [WOOD, piece("woods", 6, 22, 24, 8)], []),
        (True, (18, 35), (18, 17), [HILL], []),
        (False, (18, 35), (18, 16), [HILL], []),
        (True, (18, 35), (18, 21), [HOUSE], []),
        (False, (18, 35), (18, 20), [HOUSE], []),
        (False, (18, 35), (18, 2), [HOUSE], []),
        (True, (14, 14), (22, 20), [HOUSE], []),
        (True, (18, 35), (18, 16), [piece("scatter", 16, 17, 4, 1)], []),
    ],
)
def test_line_of_sight(daybreak, sees, a, b, pieces, changes):
    story = first_turn(daybreak, table(figure(*a), figure(*b), *pieces), ONLY_A, *changes)
    assert ("Active: a.one.\n  In sight: b.one." in story) == sees


def test_a_figure_blocks_sight(daybreak):
    band = {"front": NEAR, "back": figure(18, 26)}
    story = first_turn(
        daybreak, table(band, FAR), f"{ONLY_A}  {B_ACTS}  1 1  1", "weapons.SR-1.targets=2"
    )
    assert_told(story, "b.one shoots at a.front with")


def test_a_figure_sees_only_ahead_under_front_180(daybreak):
    scenario = table(figure(18, 2), FAR, rulings={"sight": "front_180"})
    story = first_turn(daybreak, scenario, f"{ONLY_A}  6 6")
    assert_told(story, "Taken by surprise: b.one", "a.one shoots", "b.one has no shot. Duck Back")
    assert "Action:" not in story


@pytest.mark.parametrize(
    "covered, at, terrain",
    [
        (True, 21, WOOD),
        (True, 17, HILL),
        (False, 20, HILL),
        (True, 21, HOUSE),
        (True, 16, piece("scatter", 16, 17, 4, 1)),
        (False, 15, piece("scatter", 16, 17, 4, 1)),
        (False, 19, piece("scatter", 16, 17, 4, 1)),
        (False, 18, piece("road", 16, 0, 4, 36)),
    ],
)
def test_pass_one_misses_in_cover(daybreak, covered, at, terrain):
    scenario = table(figure(18, 35, rep=5), figure(18, at), terrain)
    story = first_turn(daybreak, scenario, f"{ONLY_A}  {A_ACTS}  1 6")
    assert_told(story, "pass 1.\n    " + ("Missed: b.one" if covered else "Damage to b.one"))


def test_a_figure_moving_in_woods_has_no_cover(daybreak):
    scenario = table(figure(18, 18), figure(18, 35), WOOD, tactic="advance")
    story = first_turn(daybreak, scenario, f"1 5  1 1  {B_ACTS}  1 6")
    assert_told(story, "a.one comes into sight", "in woods", "b.one shoots", "pass 1.\n    Damage")


@pytest.mark.parametrize(
    "dice, told",
    [
        ("3 3", "doubles, so nobody.\n"),
        ("4 2", "first a.\n Active: a.one."),
        ("2 4", "first b.\n Active: b.one."),
        ("5 2", "Not active on a 5: a.one.\n Active: b.one."),
    ],
)
def test_activation(daybreak, dice, told):
    assert told in first_turn(daybreak, table(NEAR, FAR), dice)


def test_a_six_activates_nobody(daybreak):
    story = first_turn(daybreak, table(figure(18, 35, rep=6), figure(18, 1)), "6 1", NIGHT)
    assert "Active: b.one" in story and "Active: a.one" not in story


def test_the_die_that_activates_nobody_is_a_setting(daybreak):
    scenario = table(figure(18, 35, rep=6), figure(18, 1))
    assert "Active: a.one" in first_turn(daybreak, scenario, "6 1", "tables.nobody_activates_on=7")
    assert "Active" not in first_turn(daybreak, scenario, "4 3", "tables.nobody_activates_on=3")


def test_groups_chain_and_activate_from_the_highest_rep(daybreak):
    band = {
        "stray": figure(2, 35, rep=4),
        "green": figure(34, 35, rep=2),
        "chief": figure(12, 35, rep=5),
        "link": figure(17, 35, rep=1),
        "last": figure(22, 35, rep=1),
    }
    story = first_turn(daybreak, table(band, figure(18, 1)), "3 6", NIGHT)
    assert_told(story, "Active: a.chief, a.link, a.last.", "Active: a.stray.", "on a 3: a.green.")


RUNNER = table(figure(18, 35), figure(18, 1), tactic="advance", light="night")


@pytest.mark.parametrize("dice, y", [("5 6", 27), ("4 5", 23), ("4 4", 19)])
def test_fast_move(daybreak, dice, y):
    assert_told(first_turn(daybreak, RUNNER, f"{ONLY_A} {dice}"), f"a.one moves to (18, {y})")


@pytest.mark.parametrize(
    "terrain, dice, told",
    [
        (piece("road", 17, 0, 2, 36), "5 1 1", '(18, 19), using 16"'),
        (piece("road", 17, 0, 2, 36), "1 1 1", '(18, 19), using 16"'),
        (piece("road", 17, 30, 2, 6), "5 1 1", '(18, 23), using 12"'),
        (piece("woods", 0, 10, 36, 26), "5 5", '(18, 31) in woods, using 8"'),
        (piece("scatter", 0, 31, 36, 1), "5 5", '(18, 28), using 8"'),
    ],
)
def test_terrain_changes_a_move(daybreak, terrain, dice, told):
    scenario = table(figure(18, 35), figure(18, 1), terrain, tactic="advance", light="night")
    assert_told(first_turn(daybreak, scenario, f"{ONLY_A} {dice}"), "a.one moves to " + told)


@pytest.mark.parametrize(
    "terrain, change, dice, y",
    [
        (piece("road", 17, 0, 2, 36), "road_dice=0", "5 1 1", 23),
        (piece("road", 17, 0, 2, 36), "road_dice=2", "5 5 1 1", 19),
        (piece("woods", 0, 10, 36, 26), "woods_cost=4", "5 5", 33),
    ],
)
def test_what_terrain_does_to_a_move_is_a_setting(daybreak, terrain, change, dice, y):
    scenario = table(figure(18, 35), figure(18, 1), terrain, tactic="advance", light="night")
    story = first_turn(daybreak, scenario, f"{ONLY_A} {dice}", "tables." + change)
    assert_told(story, f"a.one moves to (18, {y})")


def test_cheap_stairs_leave_some_of_the_move(daybreak):
    scenario = table(figure(18, 35), figure(18, 16), HOUSE)
    assert "b.one moves" not in first_turn(daybreak, scenario, ONLY_B)
    story = first_turn(daybreak, scenario, ONLY_B, "distances.stairs=2")
    assert_told(story, "b.one goes up a level", "b.one ", "upstairs, using")


@pytest.mark.parametrize("entry, x", [("left", 6), ("middle", 18), ("right", 30)])
def test_a_band_enters_through_section_7_8_or_9(daybreak, entry, x):
    scenario = table({"rep": 4, "weapon": "P-1"}, FAR)
    assert_told(first_turn(daybreak, scenario, "1 1", f"sides.a.entry={entry}"), f"({x}, 35.5)")


def test_a_door_takes_half_a_move(daybreak):
    house = piece("building", 14, 28, 8, 8)
    scenario = table(
        figure(18, 29, weapon="unarmed"), figure(18, 1), house, tactic="melee", light="night"
    )
    assert_told(first_turn(daybreak, scenario, f"{ONLY_A} 5 5"), 'to (18, 24), using 8"')


def test_a_level_takes_a_whole_move_and_is_out_of_sight_of_the_one_below(daybreak):
    scenario = table(figure(18, 27, weapon="unarmed"), figure(18, 16), HOUSE, tactic="melee")
    story = daybreak.story(daybreak.write(scenario), f"{ONLY_B}  {ONLY_A} 1 1  {ONLY_A}")
    assert_told(story, "b.one goes up a level.\n\nTurn 2", "indoors", "Turn 3", "a.one goes up")
    assert "In sight" not in story.split("Turn 3")[0]


def test_a_move_halts_on_coming_into_sight(daybreak):
    scenario = table(figure(18, 30), FAR, tactic="advance", light="night")
    story = first_turn(daybreak, scenario, f"1 5  1 1  {A_ACTS}  1 1  6")
    assert_told(story, "a.one comes into sight", "In sight: b.one", "a acts", "SR-1, at 1")
    assert 11 <= float(story.split("SR-1, at ")[1].split('"')[0]) <= 12


@pytest.mark.parametrize("inches, follows", [(8, True), (0, False)])
def test_the_rest_of_the_group_moves_into_sight_too(daybreak, inches, follows):
    band = {"fast": figure(18, 35, rep=5), "slow": figure(21, 35)}
    scenario = table(band, figure(18, 11), tactic="advance", light="night")
    dice = f"1 5  1 1  6 6  {A_ACTS}  6 6"
    story = first_turn(daybreak, scenario, dice, f"distances.into_sight={inches}")
    before_the_test = story.split("Action:")[0]
    assert "a.fast comes into sight" in before_the_test
    assert ("a.slow follows into sight" in before_the_test) == follows


@pytest.mark.parametrize("ruling, winners", [("each_test", ["a", "b"]), ("once", ["a", "a"])])
def test_advantage_is_rolled_for_each_action_test(daybreak, ruling, winners):
    rulings = {"action_roll": "every_activation", "advantage_roll": ruling}
    out_of_range = figure(18, 35, 2, "P-1"), figure(18, 1, 2, "P-1")
    scenario = table(*out_of_range, rulings=rulings, advantage="roll")
    tie = "1 1  1 1"
    dice = f"1  2 1  {tie}  {tie}" if ruling == "once" else f"2 1  1 {tie}  6 {tie}"
    assert re.findall(r"(\w) acts", first_turn(daybreak, scenario, dice)) == winners


@pytest.mark.parametrize("ruling, tests", [("on_sight", 2), ("every_activation", 4)])
def test_the_action_test_is_for_coming_into_sight(daybreak, ruling, tests):
    scenario = table(
        figure(18, 35, 2, "P-1"), figure(18, 1, 2, "P-1"), rulings={"action_roll": ruling}
    )
    assert first_turn(daybreak, scenario, "2 1").count("Action:") == tests


@pytest.mark.parametrize(
    "weapon, inches, dice",
    [
        ("P-1", 12, 1),
        ("B-2", 12, 2),
        ("BAP-2", 12, 2),
        ("A-3", 18, 3),
        ("SR-1", 48, 1),
        ("BR-2", 60, 2),
        ("AR-3", 48, 3),
    ],
)
def test_ranges_and_targets(daybreak, weapon, inches, dice):
    places = [(18, 35, 18, 34 - inches, 5), (18, 35, 18, 33 - inches, 3)]
    if inches > 36:
        places = [(1, 35, 35, 1, 5), (0, 36, 36, 0, 5 if inches > 50 else 3)]
    for x, y, *target, rep in places:
        scenario = table(figure(x, y, 5, weapon), figure(*target))
        story = first_turn(daybreak, scenario, f"{ONLY_A}  {A_ACTS}  1 1  1 1 1")
        assert_told(story, f"Shooting [1 1] against {rep}")
        assert story.count("Damage to b.one") == dice


def test_dual_wield(daybreak):
    scenario = table(figure(18, 24, 5, "P-1", dual_wield=True), FAR)
    story = first_turn(daybreak, scenario, f"{ONLY_A}  {A_ACTS}  6 6  1 1  6")
    assert_told(story, "two of P-1", "against 5: pass 0", "against 4: pass 2", "Dead: b.one")


@pytest.mark.parametrize(
    "die, result", [(6, "Out of the Fight"), (5, "Out of the Fight"), (4, "Duck Back")]
)
def test_non_lethal_fire(daybreak, die, result):
    scenario = table(figure(18, 24, non_lethal=True), FAR)
    assert_told(
        first_turn(daybreak, scenario, f"{ONLY_A}  {A_ACTS}  1 1  {die}"), f"{result}: b.one"
    )


CROWD = {
    "left": figure(16, 12),
    "mid": figure(18, 12),
    "right": figure(20, 12),
    "apart": figure(24, 12),
}


@pytest.mark.parametrize(
    "weapon, y, rep",
    [("hand_grenade", 19, 5), ("hand_grenade", 21, 3), ("grenade_launcher", 35, 5)],
)
def test_a_grenade_hits_all_under_its_circle(daybreak, weapon, y, rep):
    story = first_turn(
        daybreak, table(figure(18, y, 5, weapon), CROWD), f"{ONLY_A}  {A_ACTS}  1 1  6 6 6"
    )
    assert_told(story, f"Shooting [1 1] against {rep}", "Obviously Dead: b.left, b.mid, b.right.")


def test_a_grenade_catches_friends_too(daybreak):
    band = {"one": figure(14, 17, 5, "hand_grenade"), "friend": figure(18, 13, 3, "P-1")}
    huddle = {"left": figure(17, 12), "mid": figure(18, 12), "right": figure(19, 12)}
    story = first_turn(daybreak, table(band, huddle), f"{ONLY_A}  {A_ACTS}  1 1  6 6 6 6")
    assert_told(story, "Obviously Dead: a.friend, b.left, b.mid, b.right.")


def test_a_thrower_steps_out_of_its_own_circle(daybreak):
    scenario = table(figure(18, 14, 5, "hand_grenade"), figure(18, 12, 1, "unarmed"))
    story = daybreak.story(daybreak.write(scenario), f"{ONLY_A}  {A_ACTS}  {ONLY_A}")
    assert_told(
        story,
        "a.one holds its fire.\n\nTurn 2",
        "a.one moves",
        "a.one shoots at b.one with hand_grenade",
    )


def test_carried_grenades_run_out(daybreak):
    scenario = daybreak.write(table(figure(18, 18, 6, "P-1", grenades=1), CROWD))
    story = daybreak.story(
        scenario, f"{ONLY_A}  {A_ACTS}  1 1  1 1 1  1 1  {ONLY_A}", "sides.b.figures.apart=null"
    )
    assert story.count("with hand_grenade, at") == 1
    assert_told(story, "with hand_grenade, at", "Turn 2", "with P-1, at")


def test_duck_back_goes_to_the_nearest_cover_and_costs_an_activation(daybreak):
    scenario = table(NEAR, FAR, piece("woods", 21, 6, 10, 10), piece("woods", 2, 6, 10, 10))
    story = first_turn(daybreak, scenario, f"2 1  {A_ACTS}  1 1  1  1 1  1 1  6 6")
    rest = assert_told(story, "b.one ducks back to (21.", "in woods", "Active: b.one", "Recover")
    assert_told(rest, "b acts")
    assert "b.one shoots" not in rest and "b.one moves" not in rest


def test_a_figure_with_no_cover_to_duck_into_can_still_be_shot(daybreak):
    scenario = table({"one": NEAR, "two": figure(20, 24)}, FAR)
    story = first_turn(daybreak, scenario, f"{ONLY_A}  {A_ACTS}  1 1  1")
    assert_told(story, "b.one finds no cover", "a.two shoots at b.one")


def test_only_a_side_that_was_shot_at_tests_and_leavers_run_for_the_edge(daybreak):
    story = first_turn(daybreak, table(NEAR, FAR), f"{ONLY_A}  {A_ACTS}  1 1  1  6 6  1 6")
    assert story.count("Will to Fight") == 1
    assert_told(
        story, "Leave the Battle Board: b.one", "Fast Move", "runs to (18, 0.5)", "off the table"
    )


@pytest.mark.parametrize(
    "dice, told",
    [
        (
            "1 6  1 6  1 2  6 6",
            ["charges b.one", "(18, 13)", "Missed: a.one", "Melee", "Fight: b.one"],
        ),
        ("1 6  1 1  6", ["fires at the charger", "Obviously Dead: a.one"]),
        ("6 6", ["falls short of a charge"]),
    ],
)
def test_move_into_melee(daybreak, dice, told):
    scenario = table(figure(18, 24, weapon="unarmed"), FAR, tactic="melee")
    assert_told(first_turn(daybreak, scenario, f"{ONLY_A}  {A_ACTS}  {dice}"), *told)


def with_pefs(count=1, band=figure(18, 35), *pieces):
    scenario = table(band, FAR, *pieces, light="night")
    scenario["sides"]["b"] = {"class": "police", "pefs": count}
    return scenario


@pytest.mark.parametrize("die, count", [(2, 2), (3, 3), (6, 4)])
def test_pefs_are_generated_and_placed(daybreak, die, count):
    story = first_turn(
        daybreak, with_pefs(), f"{die}  1 6", "sides.b.pefs=null", "sides.b.deployment=pefs"
    )
    assert_told(story, f"PEFs [{die}]: {count}.", "section 1, at (6, 6)", "section 6, at (30, 18)")


def test_a_pef_takes_cover(daybreak):
    scenario = with_pefs(1, figure(18, 35), piece("woods", 0, 0, 4, 4))
    assert_told(first_turn(daybreak, scenario, "1"), "section 1, at (3.5, 3.5) in woods")


@pytest.mark.parametrize(
    "section, dice, told",
    [
        (2, "4 4", "comes on to section 5"),
        (1, "4 4", "comes on to section 5"),
        (2, "4 5", "stays in section 2"),
        (5, "5 5", "falls back to section 2"),
        (2, "5 5", "stays in section 2"),
    ],
)
def test_pef_movement(daybreak, section, dice, told):
    assert told in first_turn(daybreak, with_pefs(), f"{section}  {ONLY_B}  {dice}")


def test_pefs_move_farthest_first_and_activate_on_rep_4(daybreak):
    assert_told(first_turn(daybreak, with_pefs(2), "5 1  6 4  4 5"), "PEF 2 rolls", "PEF 1 rolls")
    assert_told(first_turn(daybreak, with_pefs(2), "5 1  6 5") + "END", "so only b.\nEND")


TRIO = {"one": figure(18, 24, count=3)}


@pytest.mark.parametrize(
    "dice, told",
    [
        ("1 1  1", ["pass 2", "Contact!", "How many [1]: 2."]),
        ("1 1  4", ["How many [4]: 3."]),
        ("1 1  5", ["How many [5]: 4.", "b#1.leader", "Action:"]),
        ("1 6  6 1 1", ["Something's out there", "[6 1 1] against 4: pass 2", "Contact!"]),
        ("6 6  6 6", ["pass 0", "Nothing.", "The last one, and nothing so far: Contact!"]),
    ],
)
def test_pefs_resolve_on_sight(daybreak, dice, told):
    assert_told(first_turn(daybreak, with_pefs(2, TRIO), f"5 5  {ONLY_A}  {dice}"), *told)


def test_the_pef_tables_are_settings(daybreak):
    rolled = ["sides.b.pefs=null", "sides.b.deployment=pefs", "tables.pefs_added=3"]
    assert_told(first_turn(daybreak, with_pefs(), "6", *rolled), "PEFs [6]: 6.")
    story = first_turn(daybreak, with_pefs(), f"2  {ONLY_B}  4 5", "tables.pef_movement.pass_1=1")
    assert_told(story, "comes on to section 5")
    story = first_turn(
        daybreak, with_pefs(1, TRIO), f"5  {ONLY_A}  1 1  6", "tables.how_many=[0, 0, 3]"
    )
    assert_told(story, "How many [6]: 6.")


@pytest.mark.parametrize("pieces, is_shot", [([], True), ([piece("woods", 14, 5, 8, 8)], False)])
def test_a_figure_that_starts_ducked_is_hidden_if_it_has_cover(daybreak, pieces, is_shot):
    scenario = table(NEAR, figure(18, 12, state="ducked"), *pieces)
    story = first_turn(daybreak, scenario, f"{ONLY_A}  {A_ACTS}")
    assert ("a.one shoots at b.one" in story) == is_shot
    assert_told(first_turn(daybreak, scenario, ONLY_B), "Recover from Duck Back: b.one")


@pytest.mark.parametrize("state", ["out_of_fight", "dead", "left"])
def test_figures_that_start_lost_count_as_losses(daybreak, state):
    band = {"lost": figure(18, 14, 6, state=state, count=2), "one": FAR}
    story = daybreak.story(daybreak.write(table(NEAR, band)), f"{ONLY_A}  {A_ACTS}  1 1  1  1 1")
    assert_told(
        story, "a.one shoots at b.one", "More than half are gone", "Outcome: a", "turns = 1"
    )
    assert_told(story, f"b.{state} = {3 if state == 'left' else 2}")
