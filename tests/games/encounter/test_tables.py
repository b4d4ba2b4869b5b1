"""Each row of the encounter's tables, each attribute, switch and tactic, with scripted dice."""
import pytest
from program import assert_told

A_FIRST = "1 1  6 6  "  # the Action test, won by side a
STEADY = "1 1  1 1  "  # both sides' Will to Fight
KILL = "1 1 6  "  # one shot


def figure(rep=4, weapon="P-1", *attributes, **more):
    return {"rep": rep, "weapon": weapon, "attributes": list(attributes), **more}


def brawler(rep=4, *attributes, **more):
    return figure(rep, "unarmed", *attributes, **more)


def side(*figures, of="military", **more):
    names = "pqrstu"
    return {"class": of, "figures": dict(zip(names, figures or [figure()])), **more}


@pytest.fixture
def fight(daybreak):
    """Tells a fight up to the end of the script. Side a has the Advantage."""

    def tell(dice, a=None, b=None, **more):
        sides = {"a": a or side(), "b": b or side()}
        scenario = {"game": "encounter", "advantage": "a", "sides": sides, **more}
        return daybreak.story(daybreak.write(scenario), dice)

    return tell


def next_line(story, *parts):
    return assert_told(story, *parts).split("\n")[1].strip()


@pytest.mark.parametrize("die, holder", [(3, "a"), (4, "b")])
def test_advantage_settles_a_tied_action_test(fight, die, holder):
    story = fight(f"{die}  1 5  5 1", advantage="roll")
    assert_told(story, f"Advantage [{die}]: {holder}.", f"Activation 1: {holder}.")


def test_passing_more_dice_beats_the_advantage(fight):
    assert "Activation 1: b." in fight("4 5  4 4")


def test_quick_reflexes_add_one_to_the_leaders_action_test(fight):
    story = fight("4 5  5 5", b=side(figure(4, "P-1", "quick_reflexes")))
    assert_told(story, "[5 5] against 5, Quick Reflexes: pass 2", "Activation 1: b.")


@pytest.mark.parametrize("marked, leader", [(False, "a.q"), (True, "a.p")])
def test_the_highest_rep_leads_unless_another_is_marked(fight, marked, leader):
    assert f"Action: {leader} " in fight("1", side(figure(3, leader=marked), figure(5), figure(5)))


@pytest.mark.heavy
@pytest.mark.parametrize(
    "die, result",
    [(3, "Duck Back"), (4, "Out of the Fight"), (5, "Out of the Fight"), (6, "Obviously Dead")],
)
def test_shooting_damage(fight, die, result):
    assert next_line(fight(f"{A_FIRST} 1 1 {die}"), "Damage to b.p") == f"{result}: b.p."


def test_pass_2_hits_every_target_even_in_cover(fight):
    story = fight(A_FIRST + "4 4  6 6 6", side(figure(4, "A-3")), side(figure(count=3), cover=True))
    assert "Obviously Dead: b.p#1, b.p#2, b.p#3." in story


def test_pass_1_hits_the_first_target_and_the_second_returns_fire(fight):
    story = fight(A_FIRST + "4 5  6  1 1 1", side(figure(4, "BAP-2")), side(figure(), figure()))
    assert_told(story, "Dead: b.p.", "Missed: b.q.", "b.q returns fire at a.p", "Duck Back: a.p.")


@pytest.mark.parametrize(
    "change",
    [{"a": side(of="citizen")}, {"b": side(cover=True)}, {"situation": "raid"}],
    ids=["citizen", "cover", "raid"],
)
def test_pass_1_misses(fight, change):
    assert next_line(fight(A_FIRST + "4 5", **change), "[4 5] against 4: pass 1") == "Missed: b.p."


def test_defend_covers_only_the_first_side(fight):
    story = fight("1", situation="defend")
    assert_told(story, "a: a.p; in cover.", "b: b.p.\n")


def test_pass_0_draws_return_fire_without_limit(fight):
    story = fight(A_FIRST + "5 6  " * 4 + KILL)
    assert_told(story, *["b.p returns fire", "a.p returns fire"] * 2, "Dead: b.p.", "Outcome: a.")


def test_who_has_already_returned_fire_ducks_on_a_pass_1(fight):
    story = fight(A_FIRST + "4 5  " * 3, side(cover=True), side(cover=True))
    assert next_line(story, "b.p returns", "a.p returns", "Missed: b.p") == "Duck Back: b.p."


def test_a_missed_figure_without_a_gun_ducks(fight):
    assert next_line(fight(A_FIRST + "6 6", b=side(brawler())), "Missed") == "Duck Back: b.p."


def test_the_ducked_cannot_be_shot_and_spend_an_activation_getting_up(fight):
    story = fight(A_FIRST + "1 1 1  " + STEADY, side(figure(), figure()))
    assert next_line(story, "Duck Back: b.p").startswith("Will to Fight")
    assert next_line(story, "Recover from Duck Back: b.p").startswith("Will to Fight")


def test_spare_shots_go_on_the_first_target_and_the_worst_counts(fight):
    story = fight(A_FIRST + "1 1  1 1 5", side(figure(4, "A-3")), side(figure(), figure()))
    assert_told(story, "b.p [1]", "b.q [1]", "b.p [5]", "Duck Back: b.q.", "Fight: b.p.")


def test_crack_shot_counts_the_best_two_of_three(fight):
    story = fight(A_FIRST + "6 4 4", side(figure(4, "P-1", "crack_shot")))
    assert "[6 4 4] against 4, Crack Shot: pass 2" in story


def test_slow_to_react_costs_one_rep_once_and_only_after_winning_the_action(fight):
    slow = side(figure(4, "P-1", "slow_to_react"))
    story = fight(A_FIRST + "4 4  6 6  4 4", slow)
    assert_told(story, "[4 4] against 3, Slow to React: pass 0", "[4 4] against 4: pass 2")
    assert "[4 4] against 4: pass 2" in fight(A_FIRST + "6 6  4 4", b=slow)


def test_resilient_saves_once_from_one_die(fight):
    hardy = side(figure(4, "P-1", "resilient"))
    story = fight(A_FIRST + "1 1 5  " + STEADY * 2 + "1 1 5", b=hardy)
    assert_told(story, "Resilient", "Duck Back: b.p.", "Out of the Fight: b.p.")
    assert "Out of the Fight: b.p." in fight(A_FIRST + "1 1  4 5", side(figure(4, "BAP-2")), hardy)
    assert "Resilient" not in fight(A_FIRST + KILL, b=hardy)


@pytest.mark.parametrize(
    "dice, then", [("4 5", "Melee: a.p"), ("5 5", "Melee: a.p"), ("4 4 1", "Damage to a.p")]
)
def test_only_a_pass_2_stops_a_charge(fight, dice, then):
    story = fight(A_FIRST + dice, side(brawler()))
    assert next_line(story, "a.p charges b.p", "fires at the charger", "Shooting").startswith(then)


def test_a_charger_who_ducks_does_not_reach_melee(fight):
    story = fight(A_FIRST + "4 4 1", side(brawler()))
    assert next_line(story, "Duck Back: a.p").startswith("Will to Fight")


@pytest.mark.parametrize(
    "dice, told",
    [
        ("2 2  5 6", ["Doubles.", "Obviously Dead: b.p.", "Outcome: a."]),
        ("1 2  5 6", ["Out of the Fight: b.p.", "Outcome: a."]),
        ("5 6  3 3", ["Obviously Dead: a.p.", "Outcome: b."]),
        ("1 2  1 6  4", ["One more: [4]", "Out of the Fight: b.p."]),
        ("1 2  1 6  3  4 4 4 4", ["-1 Rep: b.p.", "[4 4] against 4", "[4 4] against 3"]),
        ("1 6  1 6  4 4 4 4", ["-1 Rep: a.p, b.p.", "[4 4] against 3", "[4 4] against 3"]),
        ("6 6  6 6  " * 4, ["Out of the Fight: a.p, b.p.", "Outcome: draw."]),
    ],
)
def test_melee(fight, dice, told):
    assert_told(fight(A_FIRST + dice, side(brawler()), side(brawler())), "Melee", *told)


@pytest.mark.heavy
@pytest.mark.parametrize(
    "charger, dice",
    [
        (brawler(4, "rage"), "1 2 3"),
        (brawler(4, "runt"), "1"),
        (brawler(melee_weapon=True), "1 2 3"),
        (brawler(4, "rage", melee_weapon=True), "1 2 3 4"),
    ],
)
def test_melee_dice(fight, charger, dice):
    story = fight(A_FIRST + dice, side(charger), side(brawler()))
    assert assert_told(story, f"a.p rolls [{dice}] against 4", ": pass ")[0] == str(
        len(dice.split())
    )


def test_resilient_in_melee_costs_a_rep(fight):
    story = fight(A_FIRST + "1 2  5 6", side(brawler()), side(brawler(4, "resilient")))
    assert_told(story, "Resilient", "-1 Rep: b.p.", "Melee: b.p", "against 3")


def will_to_fight(fight, dice, *figures, **more):
    """Side b tests, after a's shot has made its first figure duck."""
    story = fight(A_FIRST + "1 1 1  1 1  " + dice, b=side(*figures, **more))
    told = [line for line in story.splitlines() if " to leave: " not in line]
    return next_line("\n".join(told), "Will to Fight: b.")


@pytest.mark.heavy
@pytest.mark.parametrize(
    "of, dice, leave",
    [
        ("citizen", "1 6", "b.p, b.q, b.r"),
        ("ganger", "1 6", "b.p, b.r"),
        ("military", "1 6", "b.p"),
        ("mercenary", "1 6", "b.p"),
        ("police", "1 6", "b.p"),
        ("police", "6 6", "b.p, b.q, b.r"),
    ],
)
def test_will_to_fight_sends_off_the_ducked_and_then_the_lowest_rep(fight, of, dice, leave):
    line = will_to_fight(fight, dice, figure(5), figure(4), figure(3), of=of)
    assert line == f"Leave the Battle Board: {leave}."


def test_pass_2_carries_on_until_more_than_half_are_gone(fight):
    for size, shaken in [(4, False), (3, True)]:
        story = fight(
            A_FIRST + "1 1 6 6  " + STEADY, side(figure(4, "BAP-2")), side(figure(count=size))
        )
        assert next_line(story, "Will to Fight: b.").startswith("More than half") == shaken


def test_who_leaves(fight):
    coward, steely = figure(5, "P-1", "coward"), figure(3, "P-1", "nerves_of_steel")
    assert will_to_fight(fight, "1 6", figure(), coward).endswith("Board: b.q.")
    assert will_to_fight(fight, "1 6", steely, figure()).endswith("Board: b.q.")
    for pick, name in [(1, "b.q"), (2, "b.r")]:
        assert name in will_to_fight(fight, f"1 6  {pick}", steely, figure(), figure())


def test_tough_stays_once(fight):
    story = fight(A_FIRST + "1 1 1  " + "1 1  6 6  " * 2, b=side(figure(4, "P-1", "tough")))
    assert_told(story, "Tough: Leave becomes Duck Back for b.p.", "Leave the Battle Board: b.p.")


def test_both_sides_can_leave_at_once(fight):
    assert "Outcome: draw." in fight(A_FIRST + "1 1 1  6 6  6 6")


@pytest.mark.parametrize(
    "ruling, dice, told",
    [
        ({"will_to_fight": "inactive_side"}, "1 1 1  6 6", ["b.p rolls [6 6]", "Outcome: a."]),
        ({"action_roll": "every_activation"}, "1 1 1  " + STEADY + A_FIRST, ["Activation 2: a."]),
        ({"max_activations": 1}, "1 1 1  " + STEADY, ["Outcome: unresolved."]),
        (
            {"cover_after_first_activation": True},
            "1 5 1  " + STEADY * 2 + "1 5",
            ["Duck Back: b.p", "Activation 3", "[1 5] against 4: pass 1.\n    Missed"],
        ),
    ],
)
def test_rulings(fight, ruling, dice, told):
    assert_told(fight(A_FIRST + dice, rulings=ruling), "Activation 1", *told)


@pytest.mark.parametrize("ruling, passed", [(False, 2), (True, 0)])
def test_six_always_fails(fight, ruling, passed):
    story = fight("6 6", side(figure(6)), rulings={"six_always_fails": ruling})
    assert assert_told(story, "a.p rolls [6 6]", "pass ").startswith(str(passed))


def test_best_two_melee_dice(fight):
    sides = side(brawler(4, "rage")), side(brawler())
    story = fight(A_FIRST + "1 2 3  1 2", *sides, rulings={"melee_dice": "best_two"})
    assert_told(story, "[1 2 3] against 4, Rage: pass 2", "-1 Rep: a.p, b.p.")


@pytest.mark.parametrize(
    "tactic, told",
    [
        ("spread", "shoots at b.p, then b.q, 2 shots"),
        ("focus", "shoots at b.p, 2 shots"),
        ("leader_first", "shoots at b.q, 2 shots"),
        ("weakest_first", "shoots at b.r, 2 shots"),
        ("charge", "charges b.p"),
    ],
)
def test_tactics(fight, tactic, told):
    sides = side(figure(4, "BAP-2"), tactic=tactic), side(figure(4), figure(5), figure(3))
    assert next_line(fight(A_FIRST, *sides), "Activation 1") == f"a.p {told}."


def test_the_next_shooter_takes_a_target_whom_nobody_has_picked(fight):
    story = fight(
        A_FIRST + "6 6  6 6  6 6  1 1 1", side(figure(), figure()), side(figure(), figure())
    )
    assert_told(story, "a.p shoots at b.p", "Duck Back: a.p.", "a.q shoots at b.q")


def test_a_side_withdraws_when_it_is_next_active(fight):
    story = fight(A_FIRST + KILL + STEADY, b=side(figure(), figure(), withdraw_after=1))
    assert_told(story, "Activation 2: b.", "lost enough, and leave: b.q.", "Outcome: a.")


@pytest.mark.heavy
@pytest.mark.parametrize(
    "of, dice, reps",
    [
        ("citizen", "4", [3]),
        ("citizen", "5", [4]),
        ("ganger", "3 4", [4, 4]),
        ("ganger", "4 3", [5, 3]),
        ("police", "2", [4]),
        ("police", "3", [5]),
        ("mercenary", "2 3", [4, 4]),
        ("mercenary", "3 2", [5, 3]),
        ("military", "2 3", [4, 4]),
        ("military", "3 2", [5, 3]),
    ],
)
def test_class_list_footnotes(fight, of, dice, reps):
    story = fight(dice, {"class": of, "size": 5})
    assert [int(line[-2]) for line in story.splitlines() if line.startswith("Class list")] == reps


STAR = side(figure(star=True))


@pytest.mark.parametrize(
    "dice, then",
    [
        ("4 5 5 4", "Obviously Dead: b.p."),
        ("3 4 5 4", "Out of the Fight: b.p."),
        ("3 1 5 4", "Duck Back: b.p."),
        ("3 1 2 4", "Will to Fight: a.p"),
    ],
)
def test_star_power_lowers_damage_a_step_for_each_1_to_3(fight, dice, then):
    story = fight(A_FIRST + KILL + dice, b=STAR)
    assert next_line(story, f"Star Power: b.p rolls [{dice}]").startswith(then)


def test_star_power_loses_its_sixes(fight):
    story = fight(A_FIRST + "1 1 1  6 6 1 4  1 1 1  2 5", side(figure(), figure()), STAR)
    assert_told(story, "so no harm. Dice left: 2.", "Star Power: b.p rolls [2 5]")


def test_star_power_in_melee(fight):
    story = fight(A_FIRST + "2 2  5 6 6  1 2 4 5", side(brawler()), side(brawler(star=True)))
    assert_told(story, "[5 6 6] against 4, Extraordinary Effort", "2 steps less", "-1 Rep: b.p.")


def test_a_star_who_shrugs_off_a_hit_charges_home(fight):
    story = fight(A_FIRST + "1 1 1  1 4 4 4", side(brawler(star=True)))
    assert next_line(story, "so no harm").startswith("Melee: a.p")


def test_extraordinary_effort_is_one_die_once(fight):
    story = fight(A_FIRST + "6 6 6  6 6  1 1 6", STAR)
    assert_told(story, "[6 6 6] against 4, Extraordinary Effort: pass 0", "[1 1] against 4: pass 2")
    story = fight(A_FIRST + "6 1 1 1", side(figure(4, "P-1", "crack_shot", star=True)))
    assert "[6 1 1 1] against 4, Extraordinary Effort, Crack Shot: pass 2" in story


def test_free_will_carries_on_or_withdraws_as_the_tactic_says(fight):
    for after, then in [(0, ""), (1, "They have lost enough, and leave: b.q.")]:
        b = side(figure(), figure(star=True), withdraw_after=after)
        assert next_line(fight(A_FIRST + KILL + "1 1", b=b), "b.q has Free Will") == then


def test_free_will_goes_with_the_star(fight):
    story = fight(A_FIRST + KILL + "4 4 4 4  1 1  6 6", b=side(figure(star=True), figure()))
    assert_told(story, "Will to Fight: b.q rolls [6 6]", "Outcome: a.")
