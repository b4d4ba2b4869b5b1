"""Each key of an effect, on scripted dice."""
import pytest
from effects.duels import A_FIRST, B_FIRST, BREAKS, DEAD, DUCK, HITS, HOLDS, MISSES, OUT, PASS_1
from effects.duels import FELLED, FLED, KILLED, UNHURT, Trial, duel, figure

ANN, BOB = {"ann": figure(["x"])}, {"bob": figure(["x"])}


def ann_shoots(daybreak, x, dice, *changes, a=ANN, b=None):
    return Trial(daybreak, duel({"x": x}, a, b), A_FIRST + dice, *changes)


@pytest.mark.parametrize(
    "effect, dice, rolled, fate",
    [
        ({"dice": 2}, "6 6 1 1" + " 6", [6, 6, 1, 1], KILLED),
        ({"dice": -5}, "1" + " 6", [1], KILLED),
        ({"rep": 1}, "5 5" + " 6", [5, 5], KILLED),
        ([{"rep": 2}, {"rep": -1}], "5 6" + " 6", [5, 6], KILLED),
        ({"change": {"pass_0": "pass_2"}}, "6 6" + " 6", [6, 6], KILLED),
        ({"reroll": "failed"}, "6 5  1 1" + " 6", [6, 5], KILLED),
        ({"reroll": "passed"}, "1 1  6 6" + "  6 6  1 1 1", [1, 1], UNHURT),
    ],
)
def test_a_test(daybreak, effect, dice, rolled, fate):
    trial = ann_shoots(daybreak, {"shooting": effect}, dice)
    assert (trial.rolls("Shooting")[0], trial.losses("b")) == (rolled, fate)


def test_a_change_is_made_once_and_in_the_order_of_the_attributes(daybreak):
    up = {"wounded": {"change": {"duck_back": "out_of_fight", "out_of_fight": "dead"}}}
    down = {"wounded": {"change": {"out_of_fight": "nothing"}}}
    bob = {"bob": figure(["down", "up"])}
    for attributes, fate in (
        ({"up": up, "down": down}, UNHURT),
        ({"down": down, "up": up}, FELLED),
    ):
        assert Trial(daybreak, duel(attributes, b=bob), A_FIRST + HITS + DUCK).losses("b") == fate


@pytest.mark.parametrize(
    "effect, dice, fate",
    [
        ({"score": 1}, "3", FELLED),
        ({"score": 3}, "5", KILLED),
        ({"score": -1}, "6", FELLED),
        ({"rep": -1}, "3", FELLED),
        ({"dice": 1}, "2 6", KILLED),
        ({"reroll": "failed"}, "2 4", FELLED),
        ({"reroll": "passed"}, "6 1", UNHURT),
        ({"change": {"out_of_fight": "dead"}}, "4", KILLED),
        ({"score": 3, "if": "other.in_cover"}, "3", UNHURT),
    ],
)
def test_a_damage_die(daybreak, effect, dice, fate):
    assert ann_shoots(daybreak, {"damage": effect}, HITS + dice).losses("b") == fate


@pytest.mark.parametrize(
    "on_a, works", [("5+", [5, 6]), ("1-3", [1, 2, 3]), (6, [6]), ("2–3", [2, 3])]
)
def test_on_a(daybreak, on_a, works):
    x = {"wounded": {"change": {"dead": "nothing"}, "on_a": on_a}}
    trials = {
        die: ann_shoots(daybreak, x, f"{HITS}{DEAD}{die}", a=None, b=BOB) for die in range(1, 7)
    }
    assert [die for die, trial in trials.items() if trial.losses("b") == UNHURT] == works


@pytest.mark.parametrize("uses", [1, 2, 3, 5])
def test_a_use_is_spent_only_when_it_alters_something(daybreak, uses):
    x = {"wounded": {"change": {"dead": "duck_back"}, "uses": uses}}
    gun = ["weapons.P-1.targets=6"]
    for sixes, fate in ((uses, UNHURT), (uses + 1, KILLED)):
        dice = HITS + DUCK * (6 - sixes) + DEAD * sixes
        assert ann_shoots(daybreak, x, dice, *gun, a=None, b=BOB).losses("b") == fate


def test_friends_are_not_the_bearer_and_do_not_stack(daybreak):
    x = {"shooting": {"dice": 1, "for": "friends"}}
    for bearers, dice in ((1, 2), (2, 3), (3, 3)):
        trial = ann_shoots(daybreak, x, "", a={"ann": figure(["x"], count=bearers)})
        assert len(trial.rolls("Shooting")[0]) == dice


def test_a_bearer_who_is_off_the_board_lends_nothing(daybreak):
    x = {"wounded": {"for": "friends", "change": {"dead": "nothing"}}}
    b = {"medic": figure(["x"]), "bob": figure()}
    a = {"ann": figure(count=2)}
    assert ann_shoots(daybreak, x, (HITS + DEAD) * 2, a=a, b=b).losses("b") == (2, 0, 0)
    assert ann_shoots(daybreak, x, HITS + DUCK + HITS + DEAD, a=a, b=b).losses("b") == UNHURT


def test_other_and_enemies(daybreak):
    b = {"bob": figure(), "ogre": figure(["x"])}
    for whom, dice in (("other", [2, 1]), ("enemies", [1, 1])):
        x = {"shooting": {"dice": -1, "for": whom}}
        trial = ann_shoots(daybreak, x, "", a={"ann": figure(count=2)}, b=b)
        assert [len(roll) for roll in trial.rolls("Shooting")] == dice


def test_a_weapons_attribute_holds_only_for_its_shots(daybreak):
    x = {"shooting": {"dice": 1}, "melee": {"dice": 3}}
    scenario = duel({"x": x}, b={"bob": figure(weapon="unarmed")})
    trial = Trial(daybreak, scenario, B_FIRST + "6 6 6", "weapons.P-1.attributes=x")
    assert (len(trial.rolls("Shooting")[0]), len(trial.rolls("Melee")[1])) == (3, 2)


def test_a_house_rule_holds_for_everyone(daybreak):
    rules = {"steady": {"will_to_fight": {"change": {"pass_0": "pass_2"}}}}
    dice = A_FIRST + HITS + DUCK + BREAKS * 2
    assert Trial(daybreak, duel(), dice).losses("a") == FLED
    trial = Trial(daybreak, duel(house_rules=rules), dice)
    assert trial.losses("a") == trial.losses("b") == UNHURT


def test_to_ignore_an_attribute_is_to_ignore_its_effects(daybreak):
    x = {"wounded": {"for": "other", "ignore": "has.resilient"}}
    bob = {"bob": figure(["resilient"])}
    assert ann_shoots(daybreak, x, HITS + OUT, a=None, b=bob).losses("b") == UNHURT
    assert ann_shoots(daybreak, x, HITS + OUT, b=bob).losses("b") == FELLED


def test_a_shield_breaks_only_when_it_stops_a_blow(daybreak):
    x = {"wounded": {"change": {"dead": "nothing"}, "lose": "x"}}
    for dice, fate in ((DUCK + DEAD + DUCK, UNHURT), (DUCK + DEAD + DEAD, KILLED)):
        trial = ann_shoots(daybreak, x, HITS + dice, "weapons.P-1.targets=3", a=None, b=BOB)
        assert trial.losses("b") == fate


@pytest.mark.parametrize(
    "fact, changes, holds",
    [
        ("leader", [], True),
        ("leader", ["sides.a.figures.al={rep: 5, weapon: P-1}"], False),
        ("alone", [], True),
        ("outnumbered", [], False),
        ("outnumbered", ["sides.b.figures.bob.count=2"], True),
        ("other.in_cover", ["sides.b.cover=true"], True),
        ("in_cover", ["sides.b.cover=true"], False),
        ("won_action", [], True),
        ("other.active", [], False),
        ("rep.4", [], True),
        ("other.rep.5", [], False),
        ("Other Has Tough", ["sides.b.figures.bob.attributes=tough"], True),
        ("has.tough", ["sides.b.figures.bob.attributes=tough"], False),
        ("returning_fire", [], False),
        ("has_fired", [], False),
    ],
)
def test_facts(daybreak, fact, changes, holds):
    for key, wanted in (("if", holds), ("unless", not holds)):
        trial = ann_shoots(daybreak, {"shooting": {"dice": 1, key: fact}}, "", *changes)
        assert len(trial.rolls("Shooting")[0]) == 2 + wanted


def test_return_fire_and_the_first_round_of_a_charge(daybreak):
    x = {"shooting": {"dice": 1, "if": "returning_fire"}}
    assert ann_shoots(daybreak, x, MISSES, a=ANN, b=BOB).rolls("Shooting") == [[6, 6], [1, 1, 1]]
    x = {"melee": {"dice": 1, "if": ["charging", "first_round"]}}
    a, b = ({name: figure(["x"], "unarmed")} for name in ("ann", "bob"))
    trial = ann_shoots(daybreak, x, "1 1 6  1 1", a=a, b=b)
    assert [len(roll) for roll in trial.rolls("Melee")[:4]] == [3, 2, 2, 2]


def test_leaving(daybreak):
    b = {"bob": figure(["x"]), "cy": figure(rep=3)}
    dice = HITS + "1  " + HOLDS + PASS_1
    assert (
        "Board: b.bob"
        in ann_shoots(daybreak, {"leaving": {"order": "first"}}, dice, a=None, b=b).story
    )
    assert (
        "Board: b.cy"
        in ann_shoots(daybreak, {"leaving": {"order": "last"}}, dice, a=None, b=b).story
    )
    stays = {"leaving": {"change": {"leave": "nothing"}}}
    assert (
        ann_shoots(daybreak, stays, HITS + DUCK + HOLDS + BREAKS, a=None, b=b).losses("b") == FLED
    )


@pytest.mark.parametrize(
    "rule",
    [
        {"shooting": {"rep": -6}},
        {
            "wounded": {
                "change": {"dead": "nothing", "out_of_fight": "nothing", "duck_back": "nothing"}
            }
        },
        {"falls": {"hit": "other"}, "wounded": {"hit": ["other", "self"]}},
    ],
)
def test_no_rule_goes_on_for_ever(daybreak, rule):
    a = {"ann": figure(), "giant": figure(["rage"], "unarmed", rep=6, melee_weapon=True)}
    scenario = daybreak.write(duel(a=a, b={"bob": figure(count=2)}, house_rules={"x": rule}))
    assert daybreak.run(scenario, "--set", "rulings.max_activations=4", trials=200)["trials"] == 200


@pytest.mark.parametrize(
    "change, dice, fate",
    [
        ("tables.damage.dead_on=5", HITS + OUT, KILLED),
        ("tables.damage.dead_on=7", HITS + DEAD, FELLED),
        ("tables.shooting.dice=3", "6 1 1 " + DEAD, KILLED),
        ("tables.will_to_fight.dice=3", HITS + DUCK + "1 1 1  6 1 1", UNHURT),
        ("attributes.crack_shot.shooting.dice=2", HITS + DEAD, KILLED),
    ],
)
def test_the_tables_numbers_are_settings(daybreak, change, dice, fate):
    assert Trial(daybreak, duel(), A_FIRST + dice, change).losses("b") == fate


def test_the_share_that_shakes_a_side_is_a_setting(daybreak):
    scenario = duel(b={"bob": figure(count=3)})
    dice = A_FIRST + HITS + DEAD + HOLDS * 2
    assert Trial(daybreak, scenario, dice).losses("b") == KILLED
    assert Trial(daybreak, scenario, dice, "tables.will_to_fight.shaken_over=33").losses("b") == (
        1,
        0,
        1,
    )


def test_a_replay_names_the_effect_at_its_roll(daybreak):
    scenario = duel({"eagle_eye": {"shooting": {"rep": 1}}}, {"ann": figure(["eagle_eye"])})
    assert "[5 5] against 5, Eagle Eye" in Trial(daybreak, scenario, A_FIRST + "5 5").story
